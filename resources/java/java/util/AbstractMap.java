package java.util;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    private Set<K> keySet;
    private Collection<V> values;

    protected AbstractMap() {}

    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public boolean containsValue(Object value) { return values().contains(value); }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public void clear() { entrySet().clear(); }
    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new KeySet()); }
    public Collection<V> values() { return values != null ? values : (values = new Values()); }
    public int hashCode() { return entrySet().hashCode(); }
    public boolean equals(Object other) {
        return other instanceof Map && entrySet().equals(((Map<?, ?>)other).entrySet());
    }

    public V get(Object key) {
        Map.Entry<K, V> entry = find(key);
        return entry == null ? null : entry.getValue();
    }

    public V remove(Object key) {
        V old = get(key);
        entrySet().remove(find(key));
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<K, V> entry : ((Map<K, V>)other).entrySet()) put(entry.getKey(), entry.getValue());
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Map.Entry<K, V> entry : entrySet()) text.add(shown(entry.getKey()) + "=" + shown(entry.getValue()));
        return text.toString();
    }

    private Object shown(Object part) { return part == this ? "(this Map)" : part; }

    /** The entry with this key, or null. */
    Map.Entry<K, V> find(Object key) {
        for (Map.Entry<K, V> entry : entrySet())
            if (Objects.equals(key, entry.getKey())) return entry;
        return null;
    }

    public static class SimpleEntry<K, V> implements Map.Entry<K, V> {
        K key;
        V value;

        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public K getKey() { return key; }
        public V getValue() { return value; }
        public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
        public String toString() { return key + "=" + value; }

        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }

        public boolean equals(Object other) {
            if (!(other instanceof Map.Entry)) return false;
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>)other;
            return Objects.equals(key, entry.getKey()) && Objects.equals(value, entry.getValue());
        }
    }

    /** The entries of a map that has its own size() and find(). */
    abstract static class EntrySet<K, V> extends AbstractSet<Map.Entry<K, V>> {
        final AbstractMap<K, V> map;

        EntrySet(AbstractMap<K, V> map) { this.map = map; }

        public int size() { return map.size(); }

        public boolean contains(Object entry) {
            return entry instanceof Map.Entry && entry.equals(map.find(((Map.Entry<?, ?>)entry).getKey()));
        }
    }

    /** Goes through the keys or the values. */
    private static final class PartIterator<K, V, T> implements Iterator<T> {
        private final Iterator<Map.Entry<K, V>> entries;
        private final boolean keys;

        PartIterator(Map<K, V> map, boolean keys) {
            entries = map.entrySet().iterator();
            this.keys = keys;
        }

        public boolean hasNext() { return entries.hasNext(); }
        public void remove() { entries.remove(); }

        public T next() {
            if (keys) return (T)entries.next().getKey();
            return (T)entries.next().getValue();
        }
    }

    private final class KeySet extends AbstractSet<K> {
        public int size() { return AbstractMap.this.size(); }
        public boolean contains(Object key) { return containsKey(key); }
        public Iterator<K> iterator() { return new PartIterator<K, V, K>(AbstractMap.this, true); }

        public boolean remove(Object key) {
            boolean present = containsKey(key);
            if (present) AbstractMap.this.remove(key);
            return present;
        }
    }

    private final class Values extends AbstractCollection<V> {
        public int size() { return AbstractMap.this.size(); }
        public Iterator<V> iterator() { return new PartIterator<K, V, V>(AbstractMap.this, false); }
    }
}
