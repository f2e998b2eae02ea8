//JAVA_OPTIONS -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn768 -XX:PretenureSizeThreshold=48
//JAVA_OPTIONS -XX:CMSInitiatingOccupancyFraction=30 -XX:-UseTLAB
// What dies after it was marked
// floats until the next cycle.
class CmsCycle {
  // Large objects are born in Old.
  static byte[][] album =
      new byte[8][];

  public static void main(
      String[] args)
      throws Exception {
    for (int i = 0; i < 24; i++) {
      Note note = new Note();
      album[i % 3] = new byte[56];
      Thread.sleep(1000);
    }
  }
}

class Note { long day, page; }
