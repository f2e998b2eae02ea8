import java.lang.ref.WeakReference;

/** In the interpreter, a local out of scope is a root until its slot is reused or paths merge. */
public class SlotReuse {
    static WeakReference<Object> watch;

    static <T> T watched(T object) {
        watch = new WeakReference<>(object);
        return object;
    }

    static void report(String label) {
        System.gc();
        System.out.println(label + ": " + (watch.get() == null ? "collected" : "alive"));
    }

    static void blocks(boolean yes) {
        { byte[] block = watched(new byte[64]); }
        report("after its block");
        int reuse = 0;
        report("slot reused");
        if (yes) { Object inBranch = watched(new Object()); }
        report("after an if");
        for (int each : watched(new int[2])) reuse += each;
        report("array of a for-each");
    }

    static void handlers() {
        try {
            Object tried = watched(new Object());
            throw new IllegalStateException();
        } catch (IllegalStateException e) {
            report("in the catch");
        }
        try {
            int first = 0;
            Object second = watched(new Object());
        } finally {
            report("in the finally");
        }
    }

    static void temporaries() {
        watched(new Object());
        report("unused result");
        synchronized (watched(new Object())) {}
        report("after synchronized");
        java.util.Objects.equals(watched(new Object()), reported("waiting argument"));
    }

    static Object reported(String label) {
        report(label);
        return null;
    }

    public static void main(String[] args) {
        blocks(true);
        handlers();
        temporaries();
    }
}
