//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:MarkSweepDeadRatio=0 -XX:-UseTLAB
class Compaction {
  static Book[] shelf =
      new Book[6];

  public static void main(
      String[] args) {
    for (int i = 0; i < 6; i++)
      shelf[i] = new Book();
    // All of them move to Old.
    System.gc();

    // Leave holes, and close them.
    shelf[0] = null;
    shelf[2] = null;
    shelf[3] = null;
    System.gc();
  }
}

class Book {
  long isbn;
}
