class Party {
  static Guest last;

  public static void main(
      String[] args) {
    for (int i = 0; i < 7; i++)
      last = new Guest(last);
    for (int i = 0; i < 6; i++) {
      int n = new byte[200].length;
    }
  }
}

class Guest {
  Guest next;
  long ticket;

  Guest(Guest g) { next = g; }
}
