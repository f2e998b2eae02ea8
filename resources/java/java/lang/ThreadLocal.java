package java.lang;

import java.util.function.Supplier;

public class ThreadLocal<T> {
    /** One thread's value of one ThreadLocal. A thread's entries form a list, from Thread.threadLocals. */
    private static final class Entry {
        ThreadLocal<?> key;
        Object value;
        Entry next;
    }

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        return new ThreadLocal<S>() {
            protected S initialValue() {
                return supplier.get();
            }
        };
    }

    protected T initialValue() { return null; }

    public T get() {
        Entry entry = find();
        if (entry != null) return (T)entry.value;
        T value = initialValue();
        store(value);
        return value;
    }

    public void set(T value) { store(value); }

    public void remove() {
        Thread thread = Thread.currentThread();
        Entry entry = find();
        if (entry == null) return;
        if (thread.threadLocals == entry) thread.threadLocals = entry.next;
        for (Entry at = (Entry)thread.threadLocals; at != null; at = at.next)
            if (at.next == entry) at.next = entry.next;
    }

    private void store(T value) {
        Entry entry = find();
        if (entry == null) {
            entry = new Entry();
            entry.key = this;
            entry.next = (Entry)Thread.currentThread().threadLocals;
            Thread.currentThread().threadLocals = entry;
        }
        entry.value = value;
    }

    private Entry find() {
        Entry entry = (Entry)Thread.currentThread().threadLocals;
        while (entry != null && entry.key != this) entry = entry.next;
        return entry;
    }
}
