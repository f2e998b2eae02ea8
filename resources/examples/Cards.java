//JAVA_OPTIONS -Xmx2k -Xmn768 -XX:SurvivorRatio=4 -XX:PretenureSizeThreshold=400 -XX:-UseTLAB
// A young collection never walks
// Old. It scans only the cards
// that stores have made dirty.
class Cards {
  // Large, so it is born in Old.
  static Note[] board =
      new Note[120];

  public static void main(
      String[] args) {
    for (int i = 0; i < 9; i++) {
      board[i * 70 % 120] =
          new Note();
      byte[] junk = new byte[200];
    }
  }
}

class Note {}
