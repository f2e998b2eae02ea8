//JAVA_OPTIONS -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx4k -Xmn768 -XX:G1HeapRegionSize=256 -XX:-UseTLAB
// A region's remembered set says
// which cards may point into it.
class G1Young {
  static Inbox inbox = new Inbox();

  public static void main(
      String[] args) {
    System.gc(); // now it is old
    for (int i = 0; i < 30; i++) {
      inbox.latest = new Mail();
      byte[] spam = new byte[90];
    }
  }
}

class Inbox { Mail latest; }

class Mail { long sent; }
