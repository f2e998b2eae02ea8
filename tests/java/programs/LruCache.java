import java.util.LinkedHashMap;
import java.util.Map;

/** A bounded cache lets any amount of data pass through a small heap. */
public class LruCache<K, V> extends LinkedHashMap<K, V> {
    private static final long serialVersionUID = 1L;
    private final int capacity;
    private int evictions;

    LruCache(int capacity) {
        super(16, 0.75f, true);
        this.capacity = capacity;
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        boolean isFull = size() > capacity;
        if (isFull) evictions++;
        return isFull;
    }

    public static void main(String[] args) {
        LruCache<String, byte[]> cache = new LruCache<>(4);
        for (int i = 0; i < 1000; i++) {
            cache.computeIfAbsent("page" + i, key -> new byte[4096]);
            cache.get("page0");
        }
        System.out.println(cache.keySet() + " after " + cache.evictions + " evictions");
    }
}
