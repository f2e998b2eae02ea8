package java.lang.ref;

/**
 * Made with each object that has a finalize(). A collection that finds the object reachable only from here keeps it,
 * and hands this Reference over instead of clearing it. That happens once, so finalize() runs once.
 */
final class Finalizer extends Reference<Object> {
    private static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<Object>();
    /** How long runFinalization() waits for one finalize(), in milliseconds. */
    private static final long PATIENCE = 1000;

    /** The newest Finalizer. The list keeps them all alive, or no collection would meet them. */
    private static Finalizer unfinalized;
    private static volatile long finished;

    static {
        new Worker(QUEUE).start();
    }

    private Finalizer older, newer;

    private Finalizer(Object object) { super(object, QUEUE); }

    /** Generated code calls this for each `new` of a class with a finalize(), and clone() for each copy. */
    @Keep
    static Object register(Object object) {
        new Finalizer(object).link();
        noteRegistered(object);
        return object;
    }

    /** Waits for the Finalizer thread to catch up. If that is stuck in a finalize(), the caller does the rest. */
    static void runFinalization() {
        ReferenceHandler.enqueuePending();
        long due = QUEUE.added;
        try {
            synchronized (Finalizer.class) {
                for (long before = -1; finished < due && finished != before;) {
                    before = finished;
                    if (!(Thread.currentThread() instanceof Worker)) Finalizer.class.wait(PATIENCE);
                }
            }
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
        for (Reference<?> waiting; finished < due && (waiting = QUEUE.poll()) != null;) ((Finalizer)waiting).run();
    }

    private void run() {
        unlink();
        noteBegins(referent);
        try {
            referent.finalize();
        } catch (Throwable ignored) {
            // The language specification says so.
        }
        noteEnded(referent);
        referent = null;
        synchronized (Finalizer.class) {
            finished++;
            Finalizer.class.notifyAll();
        }
    }

    private void link() {
        synchronized (QUEUE) {
            if (unfinalized != null) {
                older = unfinalized;
                older.newer = this;
            }
            unfinalized = this;
        }
    }

    private void unlink() {
        synchronized (QUEUE) {
            if (older != null) older.newer = newer;
            if (newer != null)
                newer.older = older;
            else
                unfinalized = older;
            if (older != null) older = null;
            if (newer != null) newer = null;
        }
    }

    private static final class Worker extends Thread {
        private final ReferenceQueue<Object> queue;

        Worker(ReferenceQueue<Object> queue) {
            super("Finalizer");
            this.queue = queue;
            setDaemon(true);
            setPriority(MAX_PRIORITY - 2);
        }

        public void run() {
            for (;;) {
                try {
                    ((Finalizer)queue.remove()).run();
                } catch (InterruptedException | OutOfMemoryError ignored) {
                    // A finalize() has interrupted this thread, which must outlast it.
                }
            }
        }
    }

    private static native void noteRegistered(Object object);
    private static native void noteBegins(Object object);
    private static native void noteEnded(Object object);
}
