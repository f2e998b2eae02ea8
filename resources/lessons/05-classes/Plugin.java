import java.lang.reflect.Proxy;

class Plugin {
  static Object make(Loader in) {
    return Proxy.newProxyInstance(
        in,
        new Class[] {Runnable.class},
        (p, method, args) -> null);
  }

  public static void main(
      String[] args) {
    Loader loader = new Loader();
    Object thing = make(loader);
    Class type = thing.getClass();
    System.gc();

    thing = null;
    type = null;
    System.gc();

    loader = null;
    System.gc();
  }
}

class Loader extends ClassLoader {}
