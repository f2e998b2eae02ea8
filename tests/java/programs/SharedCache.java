import java.util.*;

/** Threads share a cache and a log through synchronized wrappers. */
public class SharedCache {
    public static void main(String[] args) throws InterruptedException {
        Map<Integer, Integer> hits = Collections.synchronizedMap(new HashMap<>());
        Set<String> seen = Collections.synchronizedSet(Collections.newSetFromMap(new LinkedHashMap<>()));
        List<Integer> finished = Collections.synchronizedList(new LinkedList<>());
        List<Thread> threads = new ArrayList<>();
        for (int t = 0; t < 3; t++) {
            int id = t;
            threads.add(new Thread(() -> {
                for (int i = 0; i < 1000; i++) {
                    hits.merge(i % 4, 1, Integer::sum);
                    seen.add("key" + i % 4);
                }
                finished.add(id);
            }));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads) thread.join();
        Collections.sort(finished);
        hits.keySet().remove(0);
        System.out.println(hits + " " + seen.remove("key1") + " " + seen + " " + finished.subList(1, 3) + " " + finished.equals(Arrays.asList(0, 1, 2)));
    }
}
