class Board {
  // Large, so it is born in Old.
  static Note[] board =
      new Note[120];

  static void fillEden() {
    for (int i = 0; i < 3; i++) {
      int n = new byte[200].length;
    }
  }

  public static void main(
      String[] args) {
    board[36] = new Note();
    fillEden();

    board = null;
    fillEden();
    System.gc();
  }
}

class Note {}
