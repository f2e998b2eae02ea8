//JAVA_OPTIONS --algorithm=conservative -Xmx1k
class LuckyNumber {
  public static void main(
      String[] args) {
    // As a reference, 8,388,608
    // is the start of the heap.
    int lucky = 8_388_620;

    byte[] photo = new byte[400];
    photo = null;
    System.gc(); // the photo stays

    lucky = 7;
    System.gc(); // now it goes
  }
}
