package java.lang.ref;

/** The thread that takes the References which a collection has dealt with to their queues. */
final class ReferenceHandler extends Thread {
    ReferenceHandler() {
        super("Reference Handler");
        setDaemon(true);
        setPriority(MAX_PRIORITY);
    }

    public void run() {
        takeOffice();
        for (;; awaitPending()) enqueuePending();
    }

    /** Any thread may help. When it returns, all that earlier collections found are on their queues. */
    static synchronized void enqueuePending() {
        for (Reference<?> pending; (pending = takePending()) != null;) pending.joinQueue();
    }

    /** From now on, a collection that leaves something pending wakes this thread. */
    private static native void takeOffice();
    private static native void awaitPending();
    private static native Reference<?> takePending();
}
