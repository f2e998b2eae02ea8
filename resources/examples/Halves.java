//JAVA_OPTIONS --algorithm=semispace -Xmx1k
class Halves {
  static Tree root = new Tree();

  public static void main(
      String[] args) {
    root.left = new Tree();
    root.right = new Tree();
    for (int i = 0; i < 99; i++) {
      Tree shared = new Tree();
      root.left.right = shared;
      root.right.left = shared;
      byte[] draft = new byte[80];
    }
  }
}

class Tree { Tree left, right; }
