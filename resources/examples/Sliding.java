//JAVA_OPTIONS --algorithm=mark-compact -Xmx1k
class Sliding {
  static Note notes;

  public static void main(
      String[] args) {
    for (int i = 0; i < 99; i++) {
      byte[] draft = new byte[150];
      Note note = new Note();
      if (i % 6 != 0) note.next = notes;
      notes = note;
    }
  }
}

class Note {
  Note next;
  long date;
}
