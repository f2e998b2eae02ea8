import java.util.Map;
import java.util.WeakHashMap;

/** An entry goes with its key, unless the key is a literal, a cached box, or held by its own value. */
public class WeakKeys {
    public static void main(String[] args) throws InterruptedException {
        Map<Object, Object> map = new WeakHashMap<>();
        map.put(new String("fresh"), "a new string");
        map.put("literal", "a literal");
        map.put(100, "a cached box");
        map.put(1000, "a new box");
        Object key = new StringBuilder("self").toString();
        map.put(key, new Object[] {key});
        key = null;
        System.gc();
        for (int i = 0; i < 500 && map.size() > 3; i++) Thread.sleep(2);
        for (Object each : new Object[] {new String("fresh"), "literal", 100, 1000, new String("self")}) {
            System.out.println(each + " " + map.containsKey(each));
        }
    }
}
