//JAVA_OPTIONS -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx1536 -Xmn1k -XX:G1HeapRegionSize=256 -XX:-UseTLAB
// Four regions are in use, and
// only two are free to copy to.
class G1Exhausted {
  static byte[][] kept =
      new byte[7][];

  public static void main(
      String[] args) {
    for (int i = 0; i < 12; i++)
      kept[i % 7] = new byte[100];
  }
}
