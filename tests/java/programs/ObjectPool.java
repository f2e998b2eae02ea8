import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** A pool trades short-lived garbage for a few objects that grow old. */
public class ObjectPool<T> {
    private final Deque<T> idle = new ArrayDeque<>();
    private final Supplier<? extends T> factory;

    ObjectPool(Supplier<? extends T> factory) { this.factory = factory; }

    synchronized T borrow() { return idle.isEmpty() ? factory.get() : idle.pop(); }
    synchronized void release(T item) { idle.push(item); }

    public static void main(String[] args) {
        AtomicInteger created = new AtomicInteger();
        ObjectPool<StringBuilder> pool = new ObjectPool<>(() -> new StringBuilder(64 * created.incrementAndGet()));
        int characters = 0;
        for (int i = 0; i < 3000; i++) {
            StringBuilder first = pool.borrow(), second = pool.borrow();
            characters += first.append(i).insert(0, '#').length() + second.append(first).length();
            first.setLength(0);
            second.delete(0, second.length());
            pool.release(first);
            pool.release(second);
        }
        System.out.println(created + " builders wrote " + characters + "; capacity " + pool.borrow().capacity());
    }
}
