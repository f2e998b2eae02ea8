package java.lang;

import java.io.InputStream;
import java.io.PrintStream;

public final class System {
    public static final PrintStream out = new PrintStream(false);
    public static final PrintStream err = new PrintStream(true);
    public static final InputStream in = new InputStream();

    private System() {}

    public static native void gc();
    public static void runFinalization() { java.lang.ref.Finalizer.runFinalization(); }
    public static native void exit(int status);
    public static native long currentTimeMillis();
    public static native long nanoTime();
    public static native int identityHashCode(Object object);
    public static native void arraycopy(Object from, int fromIndex, Object to, int toIndex, int count);
    public static String lineSeparator() { return "\n"; }
}
