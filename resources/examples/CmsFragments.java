//JAVA_OPTIONS -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn1k -XX:MaxTenuringThreshold=0
//JAVA_OPTIONS -XX:CMSInitiatingOccupancyFraction=80 -XX:+UseCMSInitiatingOccupancyOnly -XX:-UseTLAB
// CMS frees but never moves, so
// Old's free memory lies in holes.
class CmsFragments {
  static byte[][] row =
      new byte[6][];

  public static void main(
      String[] args)
      throws Exception {
    for (int i = 0; i < 6; i++)
      row[i] = new byte[136];
    // This sends them all to Old.
    int n = new byte[80].length;
    for (int i = 0; i < 6; i += 2)
      row[i] = null;
    Thread.sleep(5000);

    // It fits none of the holes.
    row[0] = new byte[270];
    n = new byte[700].length;
  }
}
