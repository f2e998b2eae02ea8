import java.lang.reflect.Proxy;

class Plugins {
  static Object[] kept =
      new Object[12];

  public static void main(
      String[] args) {
    Class[] job = {Runnable.class};
    for (int i = 0; i < 12; i++)
      kept[i] =
          Proxy.newProxyInstance(
              new Loader(), job,
              (p, m, a) -> null);
  }
}

class Loader extends ClassLoader {}
