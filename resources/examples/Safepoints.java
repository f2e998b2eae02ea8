//JAVA_OPTIONS -Xmx2k -Xmn1200 -XX:SurvivorRatio=3 -XX:TLABSize=128
// Each thread fills a buffer of
// its own. When Eden is full, all
// must stop at a safepoint.
class Safepoints {
  public static void main(
      String[] args) {
    new Baker("ann").start();
    new Baker("bo").start();
    Baker.bake();
  }
}

class Baker extends Thread {
  Baker(String s) { super(s); }

  public void run() { bake(); }

  static void bake() {
    for (int i = 0; i < 60; i++) {
      Loaf loaf = new Loaf();
    }
  }
}

class Loaf { long flour, salt; }
