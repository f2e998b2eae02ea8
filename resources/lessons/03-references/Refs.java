import java.lang.ref.*;

class Refs {
  public static void main(
      String[] args)
      throws Exception {
    var soft = new SoftReference<>(
        new Photo());
    var weak = new WeakReference<>(
        new Label());
    var queue =
        new ReferenceQueue<File>();
    var phantom =
        new PhantomReference<>(
            new File(), queue);
    System.out.println("Ready");
    Thread.sleep(1000);

    if (queue.poll() == phantom)
      System.out.println("Closed");

    System.gc();
    try {
      byte[] all = new byte[4000];
    } catch (OutOfMemoryError e) {
      System.out.println("Full");
    }
  }
}

class Photo {}
class Label {}
class File {}
