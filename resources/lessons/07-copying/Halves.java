class Halves {
  static Node tree = new Node();

  public static void main(
      String[] args) {
    int n = new byte[100].length;
    tree.left = new Node();
    tree.right = new Node();
    n = new byte[100].length;
    tree.left.right = new Node();
    tree.right.left =
        tree.left.right;

    for (int i = 0; i < 30; i++)
      n = new byte[100].length;
  }
}

class Node { Node left, right; }
