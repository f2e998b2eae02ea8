//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:SurvivorRatio=3 -XX:MaxTenuringThreshold=2 -XX:-UseTLAB
class Shop {
  static Client ada = new Client();

  static void serve(int visit) {
    Cart cart = new Cart();
    byte[] page = new byte[130];
    if (visit % 10 == 0)
      ada.order = new Order(cart);
  }

  public static void main(
      String[] args) {
    for (int i = 0; i < 999; i++)
      serve(i);
  }
}

class Client { Order order; }

class Cart { long total; }

class Order {
  Cart cart;

  Order(Cart c) { cart = c; }
}
