//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:-UseTLAB
class Deadlock {
  public static void main(
      String[] args) {
    Fork a = new Fork();
    Fork b = new Fork();
    new Diner("ann", a, b).start();
    new Diner("bo", b, a).start();
  }
}

class Diner extends Thread {
  Fork first, second;

  Diner(String s, Fork f, Fork g) {
    super(s);
    first = f;
    second = g;
  }

  public void run() {
    synchronized (first) {
      try {
        Thread.sleep(100);
      } catch (Exception e) {}
      synchronized (second) {
        System.out.println("Ate");
      }
    }
  }
}

class Fork {}
