class Album {
  static Page page = new Page();

  public static void main(
      String[] args)
      throws Exception {
    page.next = new Page();
    page.photo = new Photo();
    page.next.photo = new Photo();
    Draft draft = new Draft();
    System.gc();
    draft = null;
    for (int i = 0; i < 9; i++)
      Thread.sleep(1000);
  }
}

class Page {
  Page next;
  Photo photo;
}

class Photo { long day; }
class Draft { long day; }
