class Shop {
  static Order orders;

  static void serve(int visit) {
    Cart cart = new Cart();
    byte[] page = new byte[60];
    if (visit % 12 == 0)
      orders = new Order(orders);
  }

  public static void main(
      String[] args) {
    for (int i = 0; i < 120; i++)
      serve(i);
  }
}

class Cart { long total; }

class Order {
  Order earlier;

  Order(Order o) { earlier = o; }
}
