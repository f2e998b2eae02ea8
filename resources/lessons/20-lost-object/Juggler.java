class Juggler {
  static Hand left = new Hand();

  public static void main(
      String[] args)
      throws Exception {
    left.other = new Hand();
    left.other.ball = new Ball();
    System.gc();
    System.out.println("Ready");
    for (int i = 0; i < 9; i++)
      Thread.sleep(1000);
  }
}

class Hand {
  Hand other;
  Ball ball;
}

class Ball {}
