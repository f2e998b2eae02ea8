package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public interface Map<K, V> {
    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);
    }

    int size();
    boolean isEmpty();
    boolean containsKey(Object key);
    boolean containsValue(Object value);
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    void putAll(Map<? extends K, ? extends V> other);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    Set<Entry<K, V>> entrySet();

    default V getOrDefault(Object key, V otherwise) {
        V value = get(key);
        return value != null || containsKey(key) ? value : otherwise;
    }

    default void forEach(BiConsumer<? super K, ? super V> action) {
        for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
    }

    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old != null ? old : put(key, value);
    }

    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        V value = get(key);
        if (value == null && (value = make.apply(key)) != null) put(key, value);
        return value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return get(key) == null ? null : compute(key, change);
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        V value = change.apply(key, get(key));
        if (value == null)
            remove(key);
        else
            put(key, value);
        return value;
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        V old = get(key);
        if (old != null) value = combine.apply(old, value);
        if (value != null)
            put(key, value);
        else
            remove(key);
        return value;
    }
}
