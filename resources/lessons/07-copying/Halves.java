class Halves {
  static Node top = new Node();

  public static void main(
      String[] args) {
    int n = new byte[100].length;
    top.left = new Node();
    top.right = new Node();
    n = new byte[100].length;
    top.left.right = new Node();
    top.right.left = top.left.right;

    for (int i = 0; i < 30; i++)
      n = new byte[100].length;
  }
}

class Node { Node left, right; }
