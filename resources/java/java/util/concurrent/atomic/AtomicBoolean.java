package java.util.concurrent.atomic;

public class AtomicBoolean implements java.io.Serializable {
    private volatile boolean value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean value) { this.value = value; }

    public final boolean get() { return value; }
    public final void set(boolean desired) { getAndSet(desired); }
    public final boolean getAndSet(boolean desired) { return compareAndSet(!desired, desired) != desired; }
    public String toString() { return String.valueOf(value); }

    public final synchronized boolean compareAndSet(boolean expected, boolean desired) {
        boolean matches = value == expected;
        if (matches) value = desired;
        return matches;
    }
}
