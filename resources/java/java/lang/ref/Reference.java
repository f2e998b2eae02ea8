package java.lang.ref;

/**
 * A reference that the collector does not follow. It is active until a collection finds its referent otherwise
 * unreachable; it is then pending, until the Reference Handler thread has put it on its queue.
 */
public abstract class Reference<T> {
    static {
        new ReferenceHandler().start();
    }

    // The collector knows the offsets of `referent` and `next`.
    T referent;
    /** Null if it has none, or has been taken off it; ReferenceQueue.ENQUEUED while it is on it. */
    volatile ReferenceQueue<? super T> queue;
    /** Null while it is active. Afterwards the next in its queue, or itself. */
    volatile Reference<?> next;
    /** Where HotSpot chains the References that it has met. gclab lists them outside the heap. */
    private Reference<?> discovered;

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        if (queue != null) this.queue = queue;
    }

    public T get() { return (T)loadReferent(); }
    public void clear() { referent = null; }
    public boolean isEnqueued() { return queue == ReferenceQueue.ENQUEUED; }

    public boolean enqueue() {
        referent = null;
        return joinQueue();
    }

    final boolean joinQueue() {
        ReferenceQueue<? super T> chosen = queue;
        return chosen != null && chosen.add(this);
    }

    /** Also tells a concurrent marker that the referent is in use again. */
    private native Object loadReferent();
}
