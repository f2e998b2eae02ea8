class Post {
  static Inbox inbox = new Inbox();

  public static void main(
      String[] args) {
    System.gc(); // now it is old
    inbox.latest = new Mail();
    for (int i = 0; i < 7; i++) {
      int n = new byte[90].length;
    }

    byte[] film = new byte[300];
    film = null;
    for (int i = 0; i < 7; i++) {
      int n = new byte[90].length;
    }
  }
}

class Inbox { Mail latest; }
class Mail { long sent; }
