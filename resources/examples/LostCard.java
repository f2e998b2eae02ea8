//JAVA_OPTIONS --barrier-off card -Xmx2k -Xmn768 -XX:PretenureSizeThreshold=400 -XX:-UseTLAB
// With no card mark, a young
// collection cannot know that
// Old points to the note.
class LostCard {
  // Large, so it is born in Old.
  static Note[] board =
      new Note[120];

  public static void main(
      String[] args) {
    board[0] = new Note();
    for (int i = 0; i < 6; i++) {
      byte[] junk = new byte[200];
    }
  }
}

class Note {}
