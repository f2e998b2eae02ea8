//JAVA_OPTIONS --barrier-off marking -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx2k -XX:G1HeapRegionSize=256
//JAVA_OPTIONS -XX:InitiatingHeapOccupancyPercent=5 -XX:-UseTLAB
// The marker looks in each hand
// while the ball is in the other.
class LostG1 {
  static Hand left = new Hand();
  static Hand right = new Hand();

  public static void main(
      String[] args) {
    left.ball = new Ball();
    System.gc(); // now all are old
    // Humongous: it starts a cycle.
    byte[] big = new byte[200];
    for (int i = 0; i < 50; i++) {
      right.ball = left.ball;
      left.ball = null;
      left.ball = right.ball;
      right.ball = null;
    }
  }
}

class Hand { Ball ball; }

class Ball {}
