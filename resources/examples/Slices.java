//JAVA_OPTIONS --algorithm=incremental -Xmx1k
class Slices {
  static Node first;

  public static void main(
      String[] args) {
    for (int i = 0; i < 9; i++) {
      Node node = new Node();
      node.next = first;
      first = node;
    }
    for (int i = 0; i < 99; i++) {
      byte[] draft = new byte[40];
      moveLastToFront();
    }
  }

  static void moveLastToFront() {
    Node n = first;
    while (n.next.next != null)
      n = n.next;
    Node last = n.next;
    last.next = first.next;
    first.next = last;
    n.next = null;
  }
}

class Node { Node next; long value; }
