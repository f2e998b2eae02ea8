class Lucky {
  public static void main(
      String[] args) {
    int price = 8_388_620;
    Photo photo = new Photo();
    Note note = new Note();
    photo = null;
    System.gc();

    price = 7;
    System.gc();
  }
}

class Photo {
  byte[] pixels = new byte[400];
}

class Note { long date; }
