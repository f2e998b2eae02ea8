package java.lang.reflect;

import java.util.Arrays;

/**
 * Defines a class for each pair of a loader and a list of interfaces. An instance holds its Class object, that holds
 * its loader, and the loader holds all its classes: while any of them is reachable, the class stays loaded.
 */
public class Proxy implements java.io.Serializable {
    /** The layout of every proxy. The compiler gives it each interface method, as a call of dispatch(). */
    private static final class Instance extends Proxy {
        /** What getClass() gives. On a JVM the object's header leads there. */
        private Class<?> type;

        @Keep
        Instance(InvocationHandler handler, Class<?> type) {
            super(handler);
            this.type = type;
        }

        Object dispatch(int number, Object[] arguments) {
            Method method = Method.numbered(number);
            try {
                return h.invoke(this, method, arguments);
            } catch (Throwable thrown) {
                if (method.mayThrow(thrown)) throw thrown;
                throw new UndeclaredThrowableException(thrown);
            }
        }
    }

    /** Each list of interfaces is kept once, outside the heap. */
    private static final class InterfaceList {
        Class<?>[] interfaces;
        InterfaceList older;
    }

    /** Never called: a Class object needs the layout to be in the program, even with no instance. */
    @Keep
    private static Class<?> layout() { return Instance.class; }

    private static InterfaceList lists;
    /** What ClassLoader.classes is, for the boot loader. */
    private static Class<?> bootClasses;

    protected InvocationHandler h;

    protected Proxy(InvocationHandler handler) { h = handler; }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler) {
        if (handler == null) throw new NullPointerException();
        Class<?> type = getProxyClass(loader, interfaces);
        return new Instance(handler, type);
    }

    public static synchronized Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        Class<?>[] list = checkedCopyOf(interfaces);
        Class<?> newest = loader == null ? bootClasses : loader.classes;
        for (Class<?> known = newest; known != null; known = known.definedBefore)
            if (known.interfaces == list) return known;

        Class<?> type = new Class<Object>();
        type.classLoader = loader;
        type.interfaces = list;
        define(type, newest == null);
        if (newest != null) type.definedBefore = newest;
        return loader == null ? (bootClasses = type) : (loader.classes = type);
    }

    public static boolean isProxyClass(Class<?> type) { return type.interfaces != null; }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) throw new IllegalArgumentException("not a proxy instance");
        return ((Proxy)proxy).h;
    }

    private static Class<?>[] checkedCopyOf(Class<?>[] interfaces) {
        for (InterfaceList known = lists; known != null; known = known.older)
            if (Arrays.equals(known.interfaces, interfaces)) return known.interfaces;
        for (int i = 0; i < interfaces.length; i++) {
            if (!interfaces[i].isInterface())
                throw new IllegalArgumentException(interfaces[i].getName() + " is not an interface");
            for (int j = 0; j < i; j++)
                if (interfaces[j] == interfaces[i])
                    throw new IllegalArgumentException("repeated interface: " + interfaces[i].getName());
        }
        boolean wasOutside = Vm.allocateOutsideHeap(true);
        try {
            InterfaceList added = new InterfaceList();
            added.interfaces = new Class<?>[interfaces.length];
            for (int i = 0; i < interfaces.length; i++) added.interfaces[i] = interfaces[i];
            added.older = lists;
            lists = added;
            return added.interfaces;
        } finally {
            Vm.allocateOutsideHeap(wasOutside);
        }
    }

    /** Takes the class's metadata, which may set off a collection, and enters it in the class table. */
    private static native void define(Class<?> type, boolean isLoadersFirst);
}
