package java.lang;

/** Owns the classes that Proxy defines in it. They can be unloaded only together, once it is unreachable. */
public abstract class ClassLoader {
    private static final class AppClassLoader extends ClassLoader {
        static final ClassLoader INSTANCE = new AppClassLoader();

        AppClassLoader() { super(null); }
    }

    private final ClassLoader parent;
    /** Its newest class; the others follow through Class.definedBefore. */
    Class<?> classes;

    protected ClassLoader() { this(getSystemClassLoader()); }
    protected ClassLoader(ClassLoader parent) { this.parent = parent; }

    public static ClassLoader getSystemClassLoader() { return AppClassLoader.INSTANCE; }
    public final ClassLoader getParent() { return parent; }
}
