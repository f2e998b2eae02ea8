//JAVA_OPTIONS -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx4k -XX:G1HeapRegionSize=256 -XX:InitiatingHeapOccupancyPercent=15 -XX:MaxTenuringThreshold=0 -XX:-UseTLAB
// Marking finds the old regions
// with the most garbage. Mixed
// pauses then collect those first.
class G1Mixed {
  static byte[][] kept =
      new byte[8][];

  public static void main(
      String[] args) {
    for (int i = 0; i < 8; i++)
      kept[i] = new byte[96];
    for (int i = 0; i < 60; i++) {
      byte[] junk = new byte[110];
      if (i < 4)
        kept[2 * i + 1] = null;
    }
  }
}
