class Sliding {
  static Note first = new Note();

  public static void main(
      String[] args) {
    int n = new byte[200].length;
    first.next = new Note();
    n = new byte[300].length;
    first.next.next = new Note();
    n = new byte[200].length;

    byte[] page = new byte[800];
  }
}

class Note { Note next; long date; }
