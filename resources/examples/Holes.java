//JAVA_OPTIONS --algorithm=mark-sweep -Xmx1k
class Holes {
  static Note notes;

  public static void main(
      String[] args) {
    for (int i = 0; i < 7; i++) {
      Note note = new Note();
      note.next = notes;
      notes = note;
      byte[] draft = new byte[100];
    }
    byte[] page = new byte[300];
  }
}

class Note {
  Note next;
  long date;
}
