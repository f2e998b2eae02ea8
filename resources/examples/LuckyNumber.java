//JAVA_OPTIONS --algorithm=conservative -Xmx1k
class LuckyNumber {
  public static void main(
      String[] args) {
    // References count words of 8 bytes,
    // and the heap begins at 8,388,608.
    int lucky = 8_388_620;

    byte[] photo = new byte[400];
    photo = null;
    System.gc(); // the photo stays

    lucky = 7;
    System.gc(); // now it goes
  }
}
