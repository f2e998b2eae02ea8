//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:-UseTLAB
class Deadlock {
  static Fork left = new Fork();
  static Fork right = new Fork();

  static void eat(Fork a, Fork b) {
    synchronized (a) {
      try {
        Thread.sleep(10);
      } catch (Exception e) {}
      synchronized (b) {
        System.out.println("Ate");
      }
    }
  }

  public static void main(
      String[] args) {
    new Thread(
        () -> eat(right, left),
        "guest").start();
    eat(left, right);
  }
}

class Fork {}
