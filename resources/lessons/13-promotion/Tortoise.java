class Tortoise {
  public static void main(
      String[] args) {
    Tortoise tom = new Tortoise();
    for (int i = 0; i < 36; i++) {
      int n = new byte[280].length;
    }
  }
}
