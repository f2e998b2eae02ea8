import java.lang.ref.*;

class OldLabel {
  public static void main(
      String[] args)
      throws Exception {
    Label label = new Label();
    var weak =
        new WeakReference<>(label);
    System.gc();
    label = null;
    System.out.println("Dropped");
    Thread.sleep(1000);
    System.gc();
  }
}

class Label {}
