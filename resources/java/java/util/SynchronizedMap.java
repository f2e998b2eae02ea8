package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Passes each call on while it holds its own lock, which its views share. */
final class SynchronizedMap<K, V> implements Map<K, V> {
    private final Map<K, V> map;

    SynchronizedMap(Map<K, V> map) { this.map = Objects.requireNonNull(map); }

    public synchronized int size() { return map.size(); }
    public synchronized boolean isEmpty() { return map.isEmpty(); }
    public synchronized boolean containsKey(Object key) { return map.containsKey(key); }
    public synchronized boolean containsValue(Object value) { return map.containsValue(value); }
    public synchronized V get(Object key) { return map.get(key); }
    public synchronized V getOrDefault(Object key, V otherwise) { return map.getOrDefault(key, otherwise); }
    public synchronized V put(K key, V value) { return map.put(key, value); }
    public synchronized V putIfAbsent(K key, V value) { return map.putIfAbsent(key, value); }
    public synchronized V replace(K key, V value) { return map.replace(key, value); }
    public synchronized V remove(Object key) { return map.remove(key); }
    public synchronized void putAll(Map<? extends K, ? extends V> other) { map.putAll(other); }
    public synchronized void clear() { map.clear(); }
    public synchronized void forEach(BiConsumer<? super K, ? super V> action) { map.forEach(action); }
    public synchronized Set<K> keySet() { return new SynchronizedCollection.OfSet<>(map.keySet(), this); }
    public synchronized Collection<V> values() { return new SynchronizedCollection<>(map.values(), this); }
    public synchronized Set<Entry<K, V>> entrySet() { return new SynchronizedCollection.OfSet<>(map.entrySet(), this); }
    public synchronized String toString() { return map.toString(); }
    public synchronized boolean equals(Object other) { return other == this || map.equals(other); }
    public synchronized int hashCode() { return map.hashCode(); }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        return map.computeIfAbsent(key, make);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return map.computeIfPresent(key, change);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return map.compute(key, change);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        return map.merge(key, value, combine);
    }
}
