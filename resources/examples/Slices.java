//JAVA_OPTIONS --algorithm=incremental -Xmx1k
class Slices {
  static Node left = chain(5);
  static Node right = chain(5);

  public static void main(
      String[] args) {
    for (int i = 0; i < 99; i++) {
      byte[] draft = new byte[40];
      if (i % 4 == 1) swapTails();
    }
  }

  static void swapTails() {
    Node tail = left.next;
    left.next = right.next;
    right.next = tail;
  }

  static Node chain(int n) {
    Node node = new Node();
    if (n > 1)
      node.next = chain(n - 1);
    return node;
  }
}

class Node {
  Node next;
  long value;
}
