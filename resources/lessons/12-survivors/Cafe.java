class Cafe {
  static void chat(int times) {
    for (int i = 0; i < times; i++) {
      int n = new byte[300].length;
    }
  }

  public static void main(
      String[] args) {
    Guest guest = new Guest();
    Cup cup = new Cup();
    chat(4);
    cup = null;
    Cake cake = new Cake();
    chat(9);
    System.out.println(
        Runtime.getRuntime()
            .maxMemory());
  }
}

class Guest { Hat hat = new Hat(); }
class Hat {}
class Cup {}
class Cake {}
