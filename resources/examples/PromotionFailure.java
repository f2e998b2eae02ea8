//JAVA_OPTIONS -Xmx1k -Xmn640 -XX:-UseTLAB
// Nothing was promoted so far,
// so the collector takes the
// risk. Then too much survives.
class PromotionFailure {
  static byte[][] kept =
      new byte[4][];

  public static void main(
      String[] args) {
    for (int i = 0; i < 4; i++)
      kept[i] = new byte[88];
    byte[] more = new byte[88];
  }
}
