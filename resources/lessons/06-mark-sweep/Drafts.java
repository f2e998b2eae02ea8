class Drafts {
  static byte[] kept = new byte[40];

  public static void main(
      String[] args) {
    for (int i = 0; i < 80; i++) {
      int n = new byte[40].length;
    }
  }
}
