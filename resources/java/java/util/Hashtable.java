package java.util;

/** Chains in a table that starts at 11 and grows to 2n + 1. New entries go first, and iteration runs from the end. */
public class Hashtable<K, V> extends AbstractMap<K, V> implements java.io.Serializable {
    private HashMap.Node<K, V>[] table;
    private int count, threshold, modCount;
    private final float loadFactor;
    private Set<Map.Entry<K, V>> entrySet;

    public Hashtable() { this(11, 0.75f); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        this.loadFactor = loadFactor;
        rehash(Math.max(capacity, 1));
    }

    public synchronized int size() { return count; }
    public synchronized V get(Object key) { return super.get(key); }
    public synchronized V putIfAbsent(K key, V value) { return super.putIfAbsent(key, value); }
    public synchronized void clear() { super.clear(); }
    public synchronized String toString() { return super.toString(); }
    public boolean contains(Object value) { return containsValue(value); }
    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
    public Enumeration<V> elements() { return Collections.enumeration(values()); }

    public synchronized V put(K key, V value) {
        Objects.requireNonNull(value);
        Map.Entry<K, V> present = find(key);
        if (present != null) return present.setValue(value);
        if (count >= threshold) rehash(table.length * 2 + 1);
        HashMap.Node<K, V> node = new HashMap.Node<K, V>(key, value);
        node.hash = key.hashCode();
        prepend(node);
        count++;
        modCount++;
        return null;
    }

    public synchronized V remove(Object key) {
        HashMap.Node<K, V> node = (HashMap.Node<K, V>)find(key);
        if (node == null) return null;
        HashMap.Node<K, V> at = table[indexFor(node.hash)];
        if (at == node) table[indexFor(node.hash)] = node.next;
        for (; at != node && at != null; at = at.next)
            if (at.next == node) at.next = node.next;
        count--;
        modCount++;
        return node.value;
    }

    public synchronized Set<Map.Entry<K, V>> entrySet() {
        if (entrySet != null) return entrySet;
        return entrySet = new AbstractMap.EntrySet<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new Enumerator();
            }
        };
    }

    synchronized Map.Entry<K, V> find(Object key) {
        int hash = key.hashCode();
        for (HashMap.Node<K, V> node = table[indexFor(hash)]; node != null; node = node.next)
            if (node.hash == hash && node.key.equals(key)) return node;
        return null;
    }

    private int indexFor(int hash) { return (hash & Integer.MAX_VALUE) % table.length; }

    private void prepend(HashMap.Node<K, V> node) {
        node.next = table[indexFor(node.hash)];
        table[indexFor(node.hash)] = node;
    }

    private void rehash(int length) {
        HashMap.Node<K, V>[] old = table;
        table = new HashMap.Node[length];
        threshold = (int)(length * loadFactor);
        for (int i = old == null ? -1 : old.length - 1; i >= 0; i--) {
            for (HashMap.Node<K, V> node = old[i], following; node != null; node = following) {
                following = node.next;
                prepend(node);
            }
        }
    }

    private final class Enumerator implements Iterator<Map.Entry<K, V>> {
        private int index = table.length, expectedModCount = modCount;
        private HashMap.Node<K, V> upcoming, current;

        public boolean hasNext() {
            while (upcoming == null && index > 0) upcoming = table[--index];
            return upcoming != null;
        }

        public Map.Entry<K, V> next() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            upcoming = (current = upcoming).next;
            return current;
        }

        public void remove() {
            if (current == null || Hashtable.this.remove(current.key) == null) throw new IllegalStateException();
            expectedModCount++;
        }
    }
}
