//JAVA_OPTIONS -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx1536 -Xmn1k -XX:G1HeapRegionSize=256 -XX:-UseTLAB
// Four regions are live, and only
// two are free to copy them to.
class G1Exhausted {
  static byte[][] kept =
      new byte[7][];

  public static void main(
      String[] args) {
    for (int i = 0; i < 7; i++)
      kept[i] = new byte[100];
    byte[] more = new byte[100];
  }
}
