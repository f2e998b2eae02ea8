//JAVA_OPTIONS -XX:+UseParallelGC -XX:ParallelGCThreads=2 -Xms1k -Xmx4k -XX:-UseTLAB
// Collections take more than 1%
// of the time, so Eden grows.
// Try -XX:MaxGCPauseMillis=1.
class Adaptive {
  static byte[] last;

  public static void main(
      String[] args) {
    for (int i = 0; i < 500; i++)
      last = new byte[24];
  }
}
