class Hoard {
  static byte[][] kept =
      new byte[7][];

  public static void main(
      String[] args) {
    for (int i = 0; i < 12; i++)
      kept[i % 7] = new byte[100];
  }
}
