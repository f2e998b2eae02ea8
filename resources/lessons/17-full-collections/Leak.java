class Leak {
  static Entry cache;

  public static void main(
      String[] args) {
    while (true) {
      int n = new byte[150].length;
      cache = new Entry(cache);
    }
  }
}

class Entry {
  Entry next;
  long a, b, c, d, e, f;

  Entry(Entry e) { next = e; }
}
