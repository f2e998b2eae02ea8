//JAVA_OPTIONS -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn512 -XX:PretenureSizeThreshold=100
//JAVA_OPTIONS -XX:CMSInitiatingOccupancyFraction=70 -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSWaitDuration=10 -XX:-UseTLAB
// The cycle starts too late: Old
// is full before it has swept.
class CmsTooLate {
  static byte[][] frames =
      new byte[12][];

  public static void main(
      String[] args)
      throws Exception {
    for (int i = 0; i < 12; i++) {
      frames[i % 3] = new byte[130];
      Thread.sleep(40);
    }
  }
}
