//JAVA_OPTIONS -Xmx4k -Xmn2k -XX:-UseTLAB
import java.lang.ref.*;

class References {
  public static void main(
      String[] args) {
    var queue =
        new ReferenceQueue<Cat>();
    var soft = new SoftReference<>(
        new Cat());
    var weak = new WeakReference<>(
        new Cat());
    var phantom =
        new PhantomReference<>(
            new Cat(), queue);
    // Only the soft cat survives,
    System.gc();
    // until memory runs out.
    try {
      byte[] all = new byte[4000];
    } catch (OutOfMemoryError e) {}
  }
}

class Cat {}
