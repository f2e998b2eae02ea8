class Holes {
  static Note notes;

  public static void main(
      String[] args) {
    for (int i = 0; i < 4; i++) {
      int n = new byte[200].length;
      notes = new Note(notes);
    }
    System.gc();

    byte[] card = new byte[40];
    byte[] page = new byte[300];
  }
}

class Note {
  Note next;
  long date;

  Note(Note n) { next = n; }
}
