class Forest {
  static Tree tree = new Tree(4);
  static Object leaf;

  public static void main(
      String[] args) {
    System.out.println("Ready");
    for (int i = 0; i < 480; i++) {
      leaf = new Object();
      leaf = null;
    }
  }
}

class Tree {
  Tree left, right;

  Tree(int depth) {
    if (depth == 0) return;
    left = new Tree(depth - 1);
    right = new Tree(depth - 1);
  }
}
