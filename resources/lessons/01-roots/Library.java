class Library {
  static Shelf shelf = new Shelf();

  static void visit() {
    Note note = new Note();
    note.sign = shelf.sign;
    System.out.println("Noted");
  }

  public static void main(
      String[] args)
      throws Exception {
    Desk desk = new Desk();
    Reader ada = new Reader();
    ada.book = shelf.book;
    visit();
    System.out.println("Back");
    ada = null;
    Thread.sleep(1000);
    shelf = null;
    Thread.sleep(1000);
    System.gc();
  }
}

class Shelf {
  Book book = new Book();
  Sign sign = new Sign();
}

class Reader {
  Card card = new Card();
  Book book;
}

class Note { Sign sign; }
class Book {}
class Card {}
class Desk {}
class Sign {}
