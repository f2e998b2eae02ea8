//JAVA_OPTIONS -Xmx1k -Xmn512 -XX:-UseTLAB
// Nothing ever leaves the cache,
// so no collection frees a byte.
class Leak {
  static byte[][] cache =
      new byte[8][];

  public static void main(
      String[] args) {
    for (int i = 0; i < 8; i++)
      cache[i] = new byte[120];
  }
}
