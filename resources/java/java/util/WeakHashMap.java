package java.util;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/**
 * Each entry is a WeakReference to its key, and holds its value strongly. A collection only clears the key: the entry
 * and its value stay until the map is next used. Sizes and order are JDK 8's.
 */
public class WeakHashMap<K, V> extends AbstractMap<K, V> {
    /** Stands for the key null, which would look like a cleared one. */
    private static final Object NULL_KEY = new Object();

    private static final class Entry<K, V> extends WeakReference<Object> implements Map.Entry<K, V> {
        V value;
        int hash;
        Entry<K, V> chain;

        Entry(Object key, ReferenceQueue<Object> queue) { super(key, queue); }

        public V getValue() { return value; }
        public int hashCode() { return Objects.hashCode(getKey()) ^ Objects.hashCode(value); }
        public boolean equals(Object other) { return new AbstractMap.SimpleEntry<K, V>(getKey(), value).equals(other); }
        public String toString() { return getKey() + "=" + value; }

        public K getKey() {
            Object key = get();
            return key == NULL_KEY ? null : (K)key;
        }

        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }
    }

    private Entry<K, V>[] table;
    private final ReferenceQueue<Object> queue = new ReferenceQueue<Object>();
    private Set<Map.Entry<K, V>> entrySet;
    private int size, modCount, threshold;
    private final float loadFactor;

    public WeakHashMap() { this(16, 0.75f); }
    public WeakHashMap(int capacity) { this(capacity, 0.75f); }

    public WeakHashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Initial Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        int length = 1;
        while (length < capacity && length < 1 << 30) length *= 2;
        resize(length);
    }

    public WeakHashMap(Map<? extends K, ? extends V> other) {
        this(Math.max((int)(other.size() / 0.75f) + 1, 16));
        putAll(other);
    }

    public int size() {
        dropStaleEntries();
        return size;
    }

    public V put(K key, V value) {
        Map.Entry<K, V> known = find(key);
        if (known != null) return known.setValue(value);
        Entry<K, V> added = new Entry<K, V>(masked(key), queue);
        added.value = value;
        added.hash = hash(masked(key));
        push(added, table);
        modCount++;
        if (++size >= threshold) resize(table.length * 2);
        return null;
    }

    public V remove(Object key) {
        Entry<K, V> entry = (Entry<K, V>)find(key);
        if (entry == null) return null;
        unlink(entry);
        modCount++;
        return entry.value;
    }

    public void clear() {
        for (int i = 0; i < table.length; i++)
            if (table[i] != null) table[i] = null;
        size = 0;
        modCount++;
        dropStaleEntries();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entrySet == null) entrySet = new Entries();
        return entrySet;
    }

    Map.Entry<K, V> find(Object key) {
        dropStaleEntries();
        Object wanted = masked(key);
        int hash = hash(wanted);
        Entry<K, V> entry = table[hash & table.length - 1];
        while (entry != null && !(entry.hash == hash && Objects.equals(wanted, entry.get()))) entry = entry.chain;
        return entry;
    }

    private static Object masked(Object key) { return key == null ? NULL_KEY : key; }

    private static int hash(Object key) {
        int code = key.hashCode();
        code ^= code >>> 20 ^ code >>> 12;
        return code ^ code >>> 7 ^ code >>> 4;
    }

    private void dropStaleEntries() {
        for (Entry<K, V> stale; (stale = (Entry<K, V>)queue.poll()) != null;) {
            synchronized (queue) { // even threads that only read the map come here
                if (unlink(stale)) stale.value = null;
            }
        }
    }

    private void push(Entry<K, V> entry, Entry<K, V>[] chains) {
        int index = entry.hash & chains.length - 1;
        entry.chain = chains[index];
        chains[index] = entry;
    }

    /** The entry keeps its own link, since an iterator may stand on it. */
    private boolean unlink(Entry<K, V> entry) {
        int index = entry.hash & table.length - 1;
        Entry<K, V> before = null;
        for (Entry<K, V> at = table[index]; at != entry; before = at, at = at.chain)
            if (at == null) return false;
        if (before == null)
            table[index] = entry.chain;
        else
            before.chain = entry.chain;
        size--;
        return true;
    }

    private void resize(int length) {
        Entry<K, V>[] chains = new Entry[length];
        for (int i = 0; table != null && i < table.length; i++) {
            for (Entry<K, V> entry = table[i], following; entry != null; entry = following) {
                following = entry.chain;
                push(entry, chains);
            }
        }
        table = chains;
        threshold = (int)(length * loadFactor);
    }

    private final class Entries extends AbstractMap.EntrySet<K, V> {
        Entries() { super(WeakHashMap.this); }

        public Iterator<Map.Entry<K, V>> iterator() { return new EntryIterator(); }
    }

    /** Holds the key that it has promised and the one that it last gave, so that neither can vanish. */
    private final class EntryIterator implements Iterator<Map.Entry<K, V>> {
        private int index = table.length, expectedModCount = modCount;
        private Entry<K, V> next, current;
        private Object nextKey, currentKey;

        public boolean hasNext() {
            while (nextKey == null) {
                if (next != null) next = next.chain;
                while (next == null && index > 0) next = table[--index];
                if (next == null) return false;
                nextKey = next.get();
            }
            return true;
        }

        public Map.Entry<K, V> next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            currentKey = nextKey;
            nextKey = null;
            return current = next;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            unlink(current);
            expectedModCount = ++modCount;
            current = null;
            currentKey = null;
        }
    }
}
