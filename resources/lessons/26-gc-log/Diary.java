class Diary {
  public static void main(
      String[] args) {
    Note note = new Note();
    byte[] scan = new byte[200];
    for (int i = 0; i < 3; i++) {
      int n = new byte[160].length;
    }
    scan = null;
    System.gc();
  }
}

class Note { long day; }
