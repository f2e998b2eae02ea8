class Service {
  static Node catalogue = new Node(9);
  static byte[][] sessions =
      new byte[8][];

  public static void main(
      String[] args)
      throws Exception {
    System.out.println("Open");
    for (int i = 0; i < 300; i++) {
      sessions[i % 8] = new byte[400];
      Thread.sleep(20);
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
