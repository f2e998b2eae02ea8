//JAVA_OPTIONS -Xmx2k -Xmn768 -XX:SurvivorRatio=4 -XX:-UseTLAB
// A survivor space holds 128 B.
// What does not fit goes to Old,
// and the threshold drops to 1.
class Overflow {
  static Guest party;

  public static void main(
      String[] args) {
    for (int i = 0; i < 7; i++)
      party = new Guest(party);
    for (int i = 0; i < 6; i++) {
      byte[] junk = new byte[200];
    }
  }
}

class Guest {
  Guest next;
  long ticket;

  Guest(Guest g) { next = g; }
}
