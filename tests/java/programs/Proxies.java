import java.io.IOException;
import java.lang.ref.WeakReference;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.*;

/** Proxies pass their calls to the handler, and their classes live as long as their loaders. */
public class Proxies {
    interface Account {
        long add(int times, long amount, double rate);
        void close() throws IOException;
        default String owner() { return "nobody"; }
    }

    static class Savings implements Account {
        long balance;

        public long add(int times, long amount, double rate) { return balance += times * amount * rate; }
        public void close() throws IOException { throw new IOException("still " + balance); }
        public String toString() { return "savings"; }
    }

    static Object logging(Object target) {
        Class<?> type = target.getClass();
        return Proxy.newProxyInstance(Proxies.class.getClassLoader(), type.getInterfaces(), (proxy, method, arguments) -> {
            System.out.println(method + " " + method.getName() + Arrays.toString(arguments));
            try {
                return method.invoke(target, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }

    static Object proxy(ClassLoader loader, InvocationHandler handler, Class<?>... interfaces) {
        return Proxy.newProxyInstance(loader, interfaces, handler);
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + " " + e.getCause());
        }
    }

    static void dispatch() {
        Account account = (Account)logging(new Savings());
        System.out.println(account.add(2, 1L << 40, 0.5) + " " + account.owner() + " " + account);
        try {
            account.close();
        } catch (IOException e) {
            System.out.println(e);
        }
        Class<?> type = account.getClass();
        System.out.println(type.getName() + " " + type.getSuperclass().getName() + " " + Proxy.isProxyClass(type) + " " +
                           Account.class.isInstance(account) + " " + (type == logging(new Savings()).getClass()));
    }

    static void types() {
        InvocationHandler seven = (proxy, method, arguments) -> 7;
        Object list = proxy(null, seven, List.class, Runnable.class);
        System.out.println(list.getClass().getName() + " " + ((Collection<?>)list).size() + " " + list.hashCode() + " " +
                           (list instanceof Iterable) + " " + (list instanceof Account) + " " +
                           (Proxy.getInvocationHandler(list) == seven) + " " + list.getClass().getClassLoader());
        Object[] tasks = new Runnable[1], accounts = new Account[1];
        tasks[0] = list;
        attempt(() -> accounts[0] = list);
        attempt(() -> ((Account)list).owner());
        attempt(() -> ((List<?>)list).isEmpty());
        attempt(() -> proxy(null, (p, m, a) -> null, Runnable.class).hashCode());
        attempt((Runnable)proxy(null, (p, m, a) -> { throw new IOException("undeclared"); }, Runnable.class));
        attempt(() -> proxy(null, seven, Savings.class));
        attempt(() -> proxy(null, seven, List.class, List.class));
    }

    static void unloading() {
        ClassLoader loader = new URLClassLoader(new URL[0]);
        Object instance = proxy(loader, (p, m, a) -> null, Runnable.class);
        WeakReference<Class<?>> sibling = new WeakReference<>(Proxy.getProxyClass(loader, Comparable.class));
        System.out.println((instance.getClass().getClassLoader() == loader) + " " +
                           (loader.getParent() == ClassLoader.getSystemClassLoader()));
        loader = null;
        System.gc();
        System.out.println(sibling.get() != null);
        instance = null;
        System.gc();
        System.out.println(sibling.get() != null);
    }

    public static void main(String[] args) {
        dispatch();
        types();
        unloading();
    }
}
