package java.lang.ref;

/** As in the JDK it is really a stack, chained through Reference.next. */
public class ReferenceQueue<T> {
    private static final class EnqueuedMark extends ReferenceQueue<Object> {}

    static final ReferenceQueue<Object> ENQUEUED = new EnqueuedMark();

    private final Object lock = new Object();
    private volatile Reference<? extends T> head;
    /** How many References have ever joined it. */
    volatile long added;

    public ReferenceQueue() {}

    final boolean add(Reference<? extends T> reference) {
        synchronized (lock) {
            if (this == ENQUEUED || reference.queue != this) return false;
            Reference<?> following = head == null ? reference : head;
            if (reference.next != following) reference.next = following;
            reference.queue = ENQUEUED;
            head = reference;
            added++;
            noteEnqueued(reference);
            lock.notifyAll();
            return true;
        }
    }

    public Reference<? extends T> poll() { return head == null ? null : take(); }
    public Reference<? extends T> remove() throws InterruptedException { return remove(0); }

    /** A timeout of 0 is none. */
    public Reference<? extends T> remove(long timeout) throws InterruptedException {
        if (timeout < 0) throw new IllegalArgumentException("Negative timeout value");
        long start = System.nanoTime();
        synchronized (lock) {
            while (head == null) {
                long left = timeout - (System.nanoTime() - start) / 1000000;
                if (timeout > 0 && left <= 0) return null;
                lock.wait(timeout == 0 ? 0 : left);
            }
            return take();
        }
    }

    private Reference<? extends T> take() {
        synchronized (lock) {
            Reference<? extends T> first = head;
            if (first == null) return null;
            head = first.next == first ? null : (Reference<? extends T>)first.next;
            if (first.next != first) first.next = first;
            first.queue = null;
            return first;
        }
    }

    private static native void noteEnqueued(Object reference);
}
