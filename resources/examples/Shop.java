//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:SurvivorRatio=3 -XX:MaxTenuringThreshold=2 -XX:-UseTLAB
class Shop {
  static Order[] recent =
      new Order[3];

  static void serve(int id) {
    // Garbage at once:
    byte[] page = new byte[180];
    // Kept for three rounds:
    recent[id % 3] = new Order();
  }

  public static void main(
      String[] args) {
    for (int i = 0; i < 999; i++)
      serve(i);
  }
}

class Order {}
