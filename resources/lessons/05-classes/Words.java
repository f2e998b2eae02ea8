class Words {
  static String word(char c) {
    char[] letters = {c, c};
    return new String(letters)
        .intern();
  }

  public static void main(
      String[] args) {
    String kept = word('a');
    String lost = word('b');
    lost = null;
    System.gc();
  }
}
