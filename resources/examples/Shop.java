//JAVA_OPTIONS -Xmx2k -Xms2k -Xmn1k
//JAVA_OPTIONS -XX:SurvivorRatio=3
//JAVA_OPTIONS -XX:MaxTenuringThreshold=2
//JAVA_OPTIONS -XX:-UseTLAB
public class Shop {
  static Order[] recent = new Order[2];

  static void serve(int id) {
    // The page is garbage at once.
    byte[] page = new byte[130];
    // An order lives a little longer.
    recent[id % 2] = new Order();
  }

  public static void main(String[] a) {
    for (int id = 0; ; id++) serve(id);
  }
}

class Order {
  Item item = new Item();
}

class Item {}
