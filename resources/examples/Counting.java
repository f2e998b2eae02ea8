//JAVA_OPTIONS --algorithm=refcount -Xmx1k
class Counting {
  public static void main(
      String[] args) {
    for (int i = 0; i < 99; i++) {
      Node list = new Node();
      list.next = new Node();
      list.next.next = new Node();
      list = null; // frees 3

      Node a = new Node();
      Node b = new Node();
      a.next = b;
      b.next = a;
      a = null;
      b = null; // frees none
    }
  }
}

class Node {
  Node next;
  long value;
}
