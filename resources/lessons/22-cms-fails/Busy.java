class Busy extends Thread {
  static byte[] frame;

  public void run() {
    for (int i = 0; i < 60; i++)
      frame = frame;
  }

  public static void main(
      String[] args) {
    // One busy thread on each core.
    int cores = Runtime.getRuntime()
        .availableProcessors();
    frame = new byte[1000];
    for (int i = 1; i < cores; i++)
      new Busy().start();
    new Busy().run();
  }
}
