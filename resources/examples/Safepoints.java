//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:TLABSize=128
// Each thread fills a buffer of
// its own. When Eden is full, all
// must reach a safepoint.
class Safepoints {
  static void bake() {
    for (int i = 0; i < 60; i++) {
      Loaf loaf = new Loaf();
    }
  }

  public static void main(
      String[] args) {
    Runnable job = () -> bake();
    new Thread(job, "ann").start();
    new Thread(job, "bo").start();
    bake();
  }
}

class Loaf {
  long flour, water, salt;
}
