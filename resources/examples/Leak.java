//JAVA_OPTIONS -Xmx1k -Xmn512 -XX:-UseTLAB
// No session is ever removed, so
// no collection can free one.
class Leak {
  static Session all;

  public static void main(
      String[] args) {
    while (true)
      all = new Session(all);
  }
}

class Session {
  Session older;
  byte[] data = new byte[240];

  Session(Session s) { older = s; }
}
