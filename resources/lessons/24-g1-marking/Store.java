class Store {
  static byte[][] kept =
      new byte[12][];

  public static void main(
      String[] args)
      throws Exception {
    for (int i = 0; i < 12; i++)
      kept[i] = new byte[64];
    System.gc(); // now all are old
    kept[2] = kept[3] = null;
    kept[4] = kept[5] = null;
    kept[8] = kept[9] = null;
    System.out.println("Ready");

    for (int i = 0; i < 60; i++) {
      int n = new byte[110].length;
      Thread.sleep(100);
    }
  }
}
