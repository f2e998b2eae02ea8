package java.lang;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;

/** Each thread holds its own values, in a map whose keys are weak references to the ThreadLocals. */
public class ThreadLocal<T> {
    private static int lastHash;

    private final int hash = nextHash();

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
        Entry entry = find();
        if (entry == null) return;
        entry.clear();
        entry.value = null;
    }

    /** Steps of the golden ratio spread evenly over a table whose length is a power of two. */
    private static synchronized int nextHash() { return lastHash += 0x61c88647; }

    private Entry find() {
        ThreadLocalMap map = (ThreadLocalMap)Thread.currentThread().threadLocals;
        return map == null ? null : map.find(this);
    }

    private void store(T value) {
        Thread thread = Thread.currentThread();
        if (thread.threadLocals == null) thread.threadLocals = new ThreadLocalMap();
        Entry entry = find();
        if (entry == null) entry = ((ThreadLocalMap)thread.threadLocals).add(this);
        entry.value = value;
    }

    /** Stale once its key is cleared. Its value then stays reachable until the map comes across it: the famous leak. */
    private static final class Entry extends WeakReference<ThreadLocal<?>> {
        Object value;

        Entry(ThreadLocal<?> key) { super(key); }

        boolean isStale() { return referent == null; }
    }

    /** An entry lies in the first free place from its key's hash on. */
    private static final class ThreadLocalMap {
        private static final int FIRST_LENGTH = 16;

        private Entry[] table = new Entry[FIRST_LENGTH];
        private int size; // stale entries included

        Entry find(ThreadLocal<?> key) {
            int mask = table.length - 1, at = key.hash & mask;
            while (table[at] != null && table[at].referent != key) at = at + 1 & mask;
            return table[at];
        }

        Entry add(ThreadLocal<?> key) {
            int mask = table.length - 1, at = key.hash & mask;
            while (table[at] != null && !table[at].isStale()) at = at + 1 & mask;
            if (table[at] == null && (size >= table.length * 2 / 3 || seesStaleEntry(at))) {
                rebuild();
                return add(key);
            }
            Entry added = new Entry(key);
            if (table[at] == null) size++;
            return table[at] = added;
        }

        /** Looks at only the next few places, so that adding stays quick. */
        private boolean seesStaleEntry(int from) {
            for (int i = 1; i <= FIRST_LENGTH / 2; i++) {
                Entry entry = table[from + i & table.length - 1];
                if (entry != null && entry.isStale()) return true;
            }
            return false;
        }

        /** Leaves out the stale entries. */
        private void rebuild() {
            int live = 0, length = FIRST_LENGTH;
            for (Entry entry : table)
                if (entry != null && !entry.isStale()) live++;
            while (length < live * 2) length *= 2;
            Entry[] fresh = new Entry[length];
            live = 0;
            for (Entry entry : table) {
                ThreadLocal<?> key = entry == null ? null : entry.get();
                if (key == null) continue;
                int at = key.hash & length - 1;
                while (fresh[at] != null) at = at + 1 & length - 1;
                fresh[at] = entry;
                live++;
            }
            table = fresh;
            size = live;
        }
    }
}
