package java.util;

/** Chains in a table whose length is a power of two. Sizes and order are JDK 8's, but a long chain stays a list. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable, java.io.Serializable {
    static class Node<K, V> extends AbstractMap.SimpleEntry<K, V> {
        int hash;
        Node<K, V> next;

        Node(K key, V value) { super(key, value); }
    }

    Node<K, V>[] table;
    private Set<Map.Entry<K, V>> entrySet;
    int size, modCount;
    /** The size past which the table doubles; while there is no table, the length that it will have. */
    int threshold;
    final float loadFactor;

    public HashMap() { this(16, 0.75f); }
    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = 1;
        while (threshold < capacity && threshold < 1 << 30) threshold *= 2;
    }

    public HashMap(Map<? extends K, ? extends V> other) {
        this(other.isEmpty() ? 16 : (int)(other.size() / 0.75f + 1));
        putAll(other);
    }

    public int size() { return size; }
    public Object clone() { return new HashMap<K, V>(this); }

    public V get(Object key) {
        Node<K, V> node = nodeFor(hash(key), key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        int hash = hash(key), chain = 0;
        if (table == null) resize(threshold);
        Node<K, V> last = null;
        for (Node<K, V> node = table[hash & table.length - 1]; node != null; node = node.next, chain++) {
            if (node.hash == hash && Objects.equals(key, node.key)) return used(node).setValue(value);
            last = node;
        }
        Node<K, V> added = newNode(key, value);
        added.hash = hash;
        if (last == null)
            table[hash & table.length - 1] = added;
        else
            last.next = added;
        modCount++;
        if (chain >= 8 && table.length < 64) resize(table.length * 2);
        if (++size > threshold) resize(table.length * 2);
        afterInsertion();
        return null;
    }

    public V remove(Object key) {
        Node<K, V> node = nodeFor(hash(key), key);
        if (node == null) return null;
        unlink(node);
        return node.value;
    }

    public void clear() {
        for (int i = 0; size > 0 && i < table.length; i++)
            if (table[i] != null) table[i] = null;
        size = 0;
        modCount++;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entrySet == null) entrySet = new Entries();
        return entrySet;
    }

    private static int hash(Object key) {
        int code = key == null ? 0 : key.hashCode();
        return code ^ code >>> 16;
    }

    Map.Entry<K, V> find(Object key) { return nodeFor(hash(key), key); }

    private Node<K, V> nodeFor(int hash, Object key) {
        Node<K, V>[] chains = table;
        Node<K, V> node = chains == null ? null : chains[hash & chains.length - 1];
        while (node != null && !(node.hash == hash && Objects.equals(key, node.key))) node = node.next;
        return node;
    }

    /** Each chain splits in two, keeping its order. */
    private void resize(int length) {
        Node<K, V>[] old = table, chains = new Node[length];
        for (int i = 0; old != null && i < old.length; i++) {
            Node<K, V> low = null, high = null;
            for (Node<K, V> node = old[i], following; node != null; node = following) {
                following = node.next;
                if (following != null) node.next = null;
                boolean moves = (node.hash & old.length) != 0;
                Node<K, V> tail = moves ? high : low;
                if (tail == null)
                    chains[node.hash & length - 1] = node;
                else
                    tail.next = node;
                if (moves)
                    high = node;
                else
                    low = node;
            }
        }
        table = chains;
        threshold = (int)(length * loadFactor);
    }

    // LinkedHashMap overrides the rest.

    Node<K, V> newNode(K key, V value) { return new Node<K, V>(key, value); }
    Node<K, V> used(Node<K, V> node) { return node; }
    void afterInsertion() {}

    void unlink(Node<K, V> node) {
        int index = node.hash & table.length - 1;
        Node<K, V> before = null;
        for (Node<K, V> at = table[index]; at != node && at != null; at = at.next) before = at;
        if (before == null)
            table[index] = node.next;
        else
            before.next = node.next;
        size--;
        modCount++;
    }

    /** The next node in the order of iteration; the first one after null. */
    Node<K, V> after(Node<K, V> node) {
        if (node != null && node.next != null) return node.next;
        for (int i = node == null ? 0 : (node.hash & table.length - 1) + 1; size > 0 && i < table.length; i++)
            if (table[i] != null) return table[i];
        return null;
    }

    private final class Entries extends AbstractMap.EntrySet<K, V> {
        Entries() { super(HashMap.this); }

        public Iterator<Map.Entry<K, V>> iterator() { return new EntryIterator(); }
    }

    private final class EntryIterator implements Iterator<Map.Entry<K, V>> {
        private Node<K, V> next = after(null), current;
        private int expectedModCount = modCount;

        public boolean hasNext() { return next != null; }

        public Map.Entry<K, V> next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            current = next;
            next = after(current);
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (modCount != expectedModCount++) throw new ConcurrentModificationException();
            unlink(current);
            current = null;
        }
    }
}
