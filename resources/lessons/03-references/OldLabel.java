import java.lang.ref.*;

class OldLabel {
  public static void main(
      String[] args) {
    Label label = new Label();
    var weak =
        new WeakReference<>(label);
    System.gc();
    label = null;
    System.out.println("Dropped");
    System.gc();
  }
}

class Label {}
