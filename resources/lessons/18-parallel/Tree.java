class Tree {
  static Node tree = new Node(3);

  public static void main(
      String[] args) {
    for (int i = 0; i < 6; i++) {
      int n = new byte[300].length;
    }
  }
}

class Node {
  Node left, right;

  Node(int depth) {
    if (depth == 0) return;
    left = new Node(depth - 1);
    right = new Node(depth - 1);
  }
}
