/** Each thread has its own value, which stays until it is removed. */
public class ThreadLocalValues {
    private static final ThreadLocal<StringBuilder> TRAIL = ThreadLocal.withInitial(StringBuilder::new);
    private static final ThreadLocal<Integer> COUNT = new ThreadLocal<Integer>() {
        @Override protected Integer initialValue() { return 0; }
    };

    static void task(String name, boolean cleansUp) {
        try {
            COUNT.set(COUNT.get() + 1);
            System.out.println(Thread.currentThread().getName() + ": " + TRAIL.get().append(name) + " " + COUNT.get());
            System.gc();
        } finally {
            if (cleansUp) TRAIL.remove();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        task("m", false);
        Thread worker = new Thread(() -> {
            task("a", false);
            task("b", true);
            task("c", true);
        }, "worker-1");
        worker.start();
        worker.join();
        task("n", true);
    }
}
