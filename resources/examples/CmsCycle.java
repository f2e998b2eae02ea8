//JAVA_OPTIONS -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn768 -XX:PretenureSizeThreshold=48
//JAVA_OPTIONS -XX:CMSInitiatingOccupancyFraction=40 -XX:CMSWaitDuration=1 -XX:-UseTLAB
// What dies after it was marked
// floats until the next cycle.
class CmsCycle {
  // Large objects are born in Old.
  static byte[][] album =
      new byte[8][];

  public static void main(
      String[] args) {
    for (int i = 0; i < 99; i++) {
      album[i % 3] = new byte[40];
      Note note = new Note();
    }
  }
}

class Note { long a, b; }
