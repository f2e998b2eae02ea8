class Batch {
  static Node[] jobs = new Node[8];

  public static void main(
      String[] args) {
    for (int i = 0; i < 160; i++)
      jobs[i % 8] = new Node(4);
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
