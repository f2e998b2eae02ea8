class Busy extends Thread {
  static byte[] frame, shown;

  public void run() {
    for (int i = 0; i < 60; i++) {
      shown = frame;
      shown = null;
    }
  }

  public static void main(
      String[] args) {
    frame = new byte[1000];
    new Busy().start();
    new Busy().run();
  }
}
