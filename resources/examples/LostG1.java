//JAVA_OPTIONS --barrier-off marking --seed 21 -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx2k -XX:G1HeapRegionSize=256
//JAVA_OPTIONS -XX:InitiatingHeapOccupancyPercent=5 -XX:-UseTLAB
// A swap between the marker's two
// looks shows it one ball twice,
// and the other never.
class LostG1 {
  static Hand left = new Hand();
  static Hand right = new Hand();

  static void swap() {
    Ball tossed = left.ball;
    left.ball = right.ball;
    right.ball = tossed;
  }

  public static void main(
      String[] args) {
    System.gc(); // now all are old
    // Humongous: it starts a cycle.
    byte[] big = new byte[200];
    for (int i = 0; i < 99; i++)
      swap();
  }
}

class Hand {
  Ball ball = new Ball();
}

class Ball {}
