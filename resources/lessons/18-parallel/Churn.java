class Churn {
  static byte[] last;

  public static void main(
      String[] args) {
    for (int i = 0; i < 300; i++)
      last = new byte[24];
  }
}
