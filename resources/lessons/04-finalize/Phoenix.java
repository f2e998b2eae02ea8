class Phoenix {
  static Phoenix nest;

  protected void finalize() {
    nest = this;
  }

  public static void main(
      String[] args)
      throws Exception {
    nest = new Phoenix();
    Sparrow sparrow = new Sparrow();
    sparrow = null;
    for (int i = 0; i < 2; i++) {
      nest = null;
      System.gc();
      Thread.sleep(100);
      System.out.println(
          nest != null ? "alive"
                       : "dead");
    }
  }
}

class Sparrow {}
