class Holes {
  static byte[][] row =
      new byte[6][];

  public static void main(
      String[] args)
      throws Exception {
    for (int i = 0; i < 6; i++)
      row[i] = new byte[136];
    // This sends them all to Old.
    int n = new byte[80].length;
    for (int i = 0; i < 6; i += 2)
      row[i] = null;
    Thread.sleep(5000);

    row[0] = new byte[270];
    n = new byte[700].length;
  }
}
