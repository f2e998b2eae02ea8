class Server {
  static byte[] session;

  public static void main(
      String[] args) {
    session = new byte[130];
    System.gc();
    for (int i = 0; i < 40; i++)
      session = new byte[130];
  }
}
