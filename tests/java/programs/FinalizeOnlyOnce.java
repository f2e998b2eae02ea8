import java.lang.ref.WeakReference;

/** Calling finalize() by hand counts for nothing; the collector calls it once, even after a rescue. */
public class FinalizeOnlyOnce {
    static volatile FinalizeOnlyOnce saved;
    static volatile int calls;

    @Override
    public void finalize() {
        calls++;
        saved = this;
    }

    public static void main(String[] args) throws InterruptedException {
        new FinalizeOnlyOnce().finalize();
        System.out.println("by hand: " + calls);
        saved = null;
        System.gc();
        while (saved == null) Thread.sleep(1);
        System.out.println("rescued: " + calls);

        WeakReference<Object> watch = new WeakReference<>(saved);
        saved = null;
        for (int i = 0; i < 500 && watch.get() != null; i++) {
            Thread.sleep(1);
            System.gc();
        }
        System.runFinalization();
        System.out.println("for good: " + calls + " " + saved + " " + watch.get());
    }
}
