//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:-UseTLAB
// finalize() can save its object,
// but it runs only once.
class Phoenix {
  static Phoenix nest;

  protected void finalize() {
    nest = this;
  }

  public static void main(
      String[] args)
      throws Exception {
    nest = new Phoenix();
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
