import java.lang.ref.*;
import java.util.concurrent.atomic.AtomicInteger;

/** finalize(): who gets it, that it runs once, and its place between weak and phantom references. */
public class Finalizers {
    static final AtomicInteger finalized = new AtomicInteger();
    static volatile Object rescued;

    static class Counted implements Cloneable {
        Counted partner;

        Counted(long weight) {
            if (weight < 0) throw new IllegalArgumentException();
        }

        Counted copy() throws CloneNotSupportedException { return (Counted)clone(); }
        protected void finalize() { finalized.incrementAndGet(); }
    }

    static class Heir extends Counted {
        Heir() { super(1); }
    }

    static class Exempt extends Heir {
        protected void finalize() {}
    }

    static class Phoenix {
        protected void finalize() {
            rescued = this;
            finalized.incrementAndGet();
            throw new Error("ignored");
        }
    }

    static void expect(String what, int count) throws InterruptedException {
        System.gc();
        while (finalized.get() < count) Thread.sleep(1);
        System.runFinalization();
        Thread.sleep(10);
        System.out.println(what + " " + finalized.getAndSet(0));
    }

    static long fail() { throw new IllegalStateException(); }

    static void makeCycle() {
        Counted first = new Counted(1);
        first.partner = new Counted(2);
        first.partner.partner = first;
    }

    static void failToConstruct() {
        try { new Counted(-1); } catch (IllegalArgumentException e) {}
        try { new Counted(fail()); } catch (IllegalStateException e) {}
    }

    public static void main(String[] args) throws Exception {
        makeCycle();
        expect("cycle", 2);
        new Heir().copy();
        new Exempt().copy();
        expect("inherited and cloned", 2);
        failToConstruct();
        expect("half made", 1);
        for (int i = 0; i < 3000; i++) new Counted(i);
        expect("many", 3000);

        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        rescued = new Phoenix();
        Reference<Object> weak = new WeakReference<>(rescued), phantom = new PhantomReference<>(rescued, queue);
        rescued = null;
        expect("rescue", 1);
        System.out.println((rescued != null) + " " + weak.get() + " " + queue.poll());
        rescued = null;
        expect("no second", 0);
        System.out.println((rescued != null) + " " + (queue.remove() == phantom));
    }
}
