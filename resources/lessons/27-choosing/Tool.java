class Tool {
  static byte[] line;

  public static void main(
      String[] args) {
    for (int i = 0; i < 120; i++)
      line = new byte[40];
  }
}
