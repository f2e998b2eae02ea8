class Book {
  static final int MB = 1024 * 1024;

  public static void main(
      String[] args) {
    byte[] a = new byte[2 * MB];
    byte[] b = new byte[2 * MB];
    byte[] c = new byte[2 * MB];
    byte[] d = new byte[4 * MB];
  }
}
