//JAVA_OPTIONS --barrier-off marking --seed 5 -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx1k -XX:PretenureSizeThreshold=16
//JAVA_OPTIONS -XX:CMSInitiatingOccupancyFraction=5 -XX:CMSWaitDuration=1 -XX:-UseTLAB
// A swap between the marker's two
// looks shows it one ball twice,
// and the other never.
class LostCms {
  static Hand left = new Hand();
  static Hand right = new Hand();

  static void swap() {
    Ball tossed = left.ball;
    left.ball = right.ball;
    right.ball = tossed;
  }

  public static void main(
      String[] args) {
    for (int i = 0; i < 99; i++)
      swap();
  }
}

class Hand {
  Ball ball = new Ball();
}

class Ball {}
