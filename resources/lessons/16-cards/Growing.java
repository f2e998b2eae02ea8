class Growing {
  static void fillEden() {
    for (int i = 0; i < 3; i++) {
      int n = new byte[200].length;
    }
  }

  public static void main(
      String[] args) {
    byte[] small = new byte[490];
    fillEden();

    byte[] large = new byte[2600];
    fillEden();
    fillEden();
  }
}
