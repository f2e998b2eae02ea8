//JAVA_OPTIONS --barrier-off marking -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx1k -XX:PretenureSizeThreshold=16
//JAVA_OPTIONS -XX:CMSInitiatingOccupancyFraction=5 -XX:CMSWaitDuration=1 -XX:-UseTLAB
// The marker looks in each hand
// while the ball is in the other.
class LostCms {
  static Hand left = new Hand();
  static Hand right = new Hand();

  public static void main(
      String[] args) {
    left.ball = new Ball();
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
