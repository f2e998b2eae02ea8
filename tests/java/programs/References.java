import java.lang.ref.*;
import java.util.*;

/** Weak, soft and phantom references, their queues, and the classes that are built on them. */
public class References {
    static class Tagged extends WeakReference<Object> {
        final int tag;

        Tagged(int tag, Object referent, ReferenceQueue<Object> queue) {
            super(referent, queue);
            this.tag = tag;
        }
    }

    static Object kept = new Object();

    static void queues() throws InterruptedException {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        List<Tagged> all = new ArrayList<>();
        for (int i = 0; i < 2000; i++) all.add(new Tagged(i, i % 100 == 0 ? kept : new int[20], queue));
        System.gc();
        int sum = 0, alive = 0;
        for (int i = 0; i < 1980; i++) sum += ((Tagged)queue.remove()).tag;
        for (Tagged each : all) alive += each.get() == kept ? 1 : 0;
        System.out.println(sum + " " + alive + " " + queue.poll() + " " + queue.remove(5));

        Tagged byHand = all.get(0);
        System.out.println(byHand.isEnqueued() + " " + byHand.enqueue() + " " + byHand.isEnqueued() + " " + byHand.enqueue());
        System.out.println((queue.poll() == byHand) + " " + byHand.isEnqueued() + " " + byHand.enqueue() + " " + byHand.get());

        Object doomed = new Object();
        Reference<Object> cleared = new WeakReference<>(doomed, queue), phantom = new PhantomReference<>(doomed, queue);
        cleared.clear();
        System.out.println(phantom.get());
        doomed = null;
        System.gc();
        System.out.println((queue.remove() == phantom) + " " + queue.remove(5));
    }

    static void softCache() {
        List<SoftReference<byte[]>> cache = new ArrayList<>();
        for (int i = 0; i < 400; i++) cache.add(new SoftReference<>(new byte[20_000]));
        System.out.println("the oldest gave way: " + (cache.get(0).get() == null));
    }

    static void weakMap() throws InterruptedException {
        Map<Object, String> map = new WeakHashMap<>();
        for (int i = 0; i < 30; i++) map.put(i * 4, "v" + i);
        for (int i = 0; i < 500; i++) map.put(new StringBuilder(), "goes");
        map.put(null, "null");
        System.gc();
        while (map.size() > 31) Thread.sleep(1);
        System.out.println(map.get(null) + " " + map.remove(8) + " " + map.containsKey(8) + " " + map.containsValue("goes"));

        Map<String, Integer> ordered = new WeakHashMap<>();
        for (String key : new String[] {"eden", "from", "to", "old", "perm", "code"}) ordered.put(key, key.length());
        ordered.keySet().removeIf(key -> key.equals("perm"));
        System.out.println(ordered + " " + ordered.equals(new HashMap<>(ordered)));
    }

    static void threadLocals() {
        ThreadLocal<Object> local = new ThreadLocal<>();
        local.set(new Object());
        Reference<Object> key = new WeakReference<>(local), value = new WeakReference<>(local.get());
        local = null;
        System.gc();
        System.out.println("key gone " + (key.get() == null) + ", value leaked " + (value.get() != null));

        List<ThreadLocal<Integer>> many = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            ThreadLocal<Integer> each = new ThreadLocal<>();
            each.set(i);
            if (i % 30 == 0) many.add(each);
            if (i % 60 == 0) each.remove();
            if (i % 1000 == 0) System.gc();
        }
        int sum = 0;
        for (ThreadLocal<Integer> each : many) sum += each.get() == null ? 0 : each.get();
        System.out.println(sum);
    }

    public static void main(String[] args) throws InterruptedException {
        threadLocals();
        queues();
        softCache();
        weakMap();
    }
}
