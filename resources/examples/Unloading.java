//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:MetaspaceSize=64k -XX:-UseTLAB
import java.lang.reflect.Proxy;

// An instance holds its class,
// and a class holds its loader.
class Unloading {
  static Object plugin() {
    return Proxy.newProxyInstance(
        new Loader(),
        new Class[] {Runnable.class},
        (p, method, args) -> null);
  }

  public static void main(
      String[] args) {
    Object kept = plugin();
    plugin();
    System.gc();
  }
}

class Loader extends ClassLoader {}
