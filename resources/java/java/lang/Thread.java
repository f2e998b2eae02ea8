package java.lang;

public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable thrown);
    }

    private static final int NEW = 0, RUNNABLE = 1, TERMINATED = 5;
    private static int threadsNumbered;
    private static long threadsMade;
    private static volatile UncaughtExceptionHandler defaultHandler;

    // C++ reads and writes these four.
    private volatile String name;
    private volatile int state; // an ordinal of State
    private volatile boolean interrupted;
    private volatile int number; // its ThreadId

    private long id;
    private boolean daemon;
    private int priorityAboveNormal;
    private long stackSize;
    private Runnable target;
    private volatile UncaughtExceptionHandler handler;
    /** Its ThreadLocalMap; typed loosely so that only programs that use it pay for it. */
    Object threadLocals;

    /** Stands for the main thread, which C++ creates. */
    Thread(boolean main) {}

    public Thread() { this(null, nextName()); }
    public Thread(Runnable target) { this(target, nextName()); }
    public Thread(String name) { this(null, name); }
    public Thread(Runnable target, String name) { this(null, target, name, 0); }

    public Thread(ThreadGroup group, Runnable target, String name, long stackSize) {
        setName(name);
        this.target = target;
        this.stackSize = stackSize;
        daemon = currentThread().daemon;
        priorityAboveNormal = currentThread().priorityAboveNormal;
        id = nextId();
    }

    final void becomeMain() {
        name = "main";
        id = 1;
        state = RUNNABLE;
    }

    private static synchronized long nextId() { return ++threadsMade + 1; }

    private static synchronized String nextName() {
        boolean wasOutside = Vm.allocateOutsideHeap(true);
        try {
            return "Thread-".concat(Integer.toString(threadsNumbered++));
        } finally {
            Vm.allocateOutsideHeap(wasOutside);
        }
    }

    public static native Thread currentThread();
    public static native void yield();
    public static native void sleep(long millis) throws InterruptedException;
    public static native boolean holdsLock(Object lock);

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(nanos >= 500000 || nanos > 0 && millis == 0 ? millis + 1 : millis);
    }

    public void run() {
        if (target != null) target.run();
    }

    public synchronized void start() {
        if (state != NEW) throw new IllegalThreadStateException();
        start0(daemon, stackSize);
    }

    public final void join() throws InterruptedException { join(0); }

    public final synchronized void join(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        long start = System.nanoTime();
        while (isAlive()) {
            long left = millis - (System.nanoTime() - start) / 1000000;
            if (millis > 0 && left <= 0) return;
            awaitEnd(millis == 0 ? 0 : left);
        }
    }

    public void interrupt() {
        if (!isAlive()) return;
        interrupted = true;
        wake();
    }

    public static boolean interrupted() {
        Thread thread = currentThread();
        if (!thread.interrupted) return false;
        thread.interrupted = false;
        return true;
    }

    public boolean isInterrupted() { return interrupted; }
    public State getState() { return State.values()[state]; }
    public ClassLoader getContextClassLoader() { return ClassLoader.getSystemClassLoader(); }
    public long getId() { return id; }
    public final String getName() { return name; }
    public final boolean isDaemon() { return daemon; }
    public final int getPriority() { return NORM_PRIORITY + priorityAboveNormal; }
    public String toString() {
        return "Thread[" + name + "," + getPriority() + (state == TERMINATED ? ",]" : ",main]");
    }

    public final boolean isAlive() {
        int now = state;
        return now != NEW && now != TERMINATED;
    }

    public final void setName(String name) {
        if (name == null) throw new NullPointerException("name cannot be null");
        this.name = name;
    }

    public final void setDaemon(boolean daemon) {
        if (isAlive()) throw new IllegalThreadStateException();
        this.daemon = daemon;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        priorityAboveNormal = priority - NORM_PRIORITY;
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) { this.handler = handler; }
    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    final void dispatchUncaught(Throwable thrown) {
        try {
            UncaughtExceptionHandler chosen = handler != null ? handler : defaultHandler;
            if (chosen != null) {
                chosen.uncaughtException(this, thrown);
                return;
            }
            Vm.allocateOutsideHeap(true); // the heap may be full, and the thread has nothing more to do
            synchronized (System.err) {
                System.err.print("Exception in thread \"".concat(name).concat("\" "));
                thrown.printStackTrace(System.err);
            }
        } catch (Throwable second) {
            System.err.print("\nException: ");
            System.err.print(second.getClass().getName());
            System.err.print(" thrown from the UncaughtExceptionHandler in thread \"");
            System.err.print(name);
            System.err.println("\"");
        }
    }

    /** The last thing that a thread does. What only the thread held can die, though its Thread object lives on. */
    final synchronized void exit() {
        if (target != null) target = null;
        if (threadLocals != null) threadLocals = null;
        if (handler != null) handler = null;
        interrupted = false;
        state = TERMINATED;
        notifyAll();
    }

    private native void start0(boolean daemon, long stackSize);
    /** Object.wait, shown as a join. */
    private native void awaitEnd(long millis) throws InterruptedException;
    private native void wake();
}
