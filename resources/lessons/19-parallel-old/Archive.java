class Archive {
  public static void main(
      String[] args) {
    byte[] stamp = new byte[0];
    byte[] a = new byte[144];
    byte[] b = new byte[144];
    byte[] c = new byte[176];
    byte[] d = new byte[40];
    System.gc();

    stamp = null;
    c = null;
    System.gc();
    System.gc();
  }
}
