//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:-UseTLAB
// The string table does not keep
// its strings alive.
class Interning {
  static String word(char c) {
    char[] letters = {c, c};
    return new String(letters)
        .intern();
  }

  public static void main(
      String[] args) {
    String kept = word('a');
    word('b');
    System.gc();
  }
}
