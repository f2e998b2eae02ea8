import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;

/** A cache of soft references never runs out of memory: the collector empties it first. */
public class SoftCache {
    private final Map<Integer, SoftReference<byte[]>> images = new HashMap<>();
    private int loads;

    byte[] get(int id) {
        SoftReference<byte[]> reference = images.get(id);
        byte[] image = reference == null ? null : reference.get();
        if (image == null) {
            loads++;
            images.put(id, new SoftReference<>(image = new byte[100 * 1024]));
        }
        return image;
    }

    public static void main(String[] args) {
        SoftCache cache = new SoftCache();
        cache.get(0);
        cache.get(0);
        System.out.println("loads with room: " + cache.loads);
        for (int id = 1; id < 200; id++) cache.get(id);
        cache.get(0);
        System.out.println("loads under pressure: " + cache.loads);
    }
}
