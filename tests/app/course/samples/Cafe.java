class Cafe {
  static Table table = new Table();

  public static void main(String[] args) {
    Guest guest = new Guest();
    table.guest = new Guest();
    System.out.println("Open");
    for (int i = 0; i < 9; i++) {
      int n = new byte[300].length;
    }
  }
}

class Table { Guest guest; }

class Guest {}
