package java.util.concurrent.atomic;

import java.util.function.UnaryOperator;

/** Writers take a lock, so that each store goes through the collector's ordinary write barrier. */
public class AtomicReference<V> implements java.io.Serializable {
    private volatile V value;

    public AtomicReference() {}
    public AtomicReference(V value) { this.value = value; }

    public final V get() { return value; }
    public final synchronized void set(V desired) { value = desired; }
    public String toString() { return String.valueOf(value); }

    public final synchronized V getAndSet(V desired) {
        V old = value;
        value = desired;
        return old;
    }

    public final synchronized boolean compareAndSet(V expected, V desired) {
        if (value != expected) return false;
        value = desired;
        return true;
    }

    public final V updateAndGet(UnaryOperator<V> change) {
        while (true) {
            V before = value, after = change.apply(before);
            if (compareAndSet(before, after)) return after;
        }
    }
}
