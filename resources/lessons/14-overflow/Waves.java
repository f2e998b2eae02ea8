class Waves {
  static byte[] a, b;

  public static void main(
      String[] args) {
    for (int i = 0; i < 6; i++) {
      a = new byte[220];
      b = new byte[220];
    }
  }
}
