class Store {
  static byte[][] kept =
      new byte[11][];

  static void work(int times)
      throws Exception {
    for (int i = 0; i < times; i++) {
      int n = new byte[110].length;
      Thread.sleep(500);
    }
  }

  public static void main(
      String[] args)
      throws Exception {
    for (int i = 0; i < 11; i++)
      kept[i] = new byte[64];
    System.gc(); // now all are old
    for (int i = 2; i < 7; i++)
      kept[i] = null;
    kept[8] = null;
    System.out.println("Ready");
    work(60);
  }
}
