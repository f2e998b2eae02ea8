class Frames {
  static byte[][] frames =
      new byte[3][];

  public static void main(
      String[] args)
      throws Exception {
    for (int i = 0; i < 20; i++) {
      frames[i % 3] = new byte[130];
      Thread.sleep(2);
    }
  }
}
