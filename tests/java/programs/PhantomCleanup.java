import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.HashSet;
import java.util.Set;

/** A phantom reference carries what is needed to clean up after its object. */
public class PhantomCleanup {
    static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<>();
    static final Set<Cleanup> PENDING = new HashSet<>();

    static class Cleanup extends PhantomReference<Object> {
        final int handle;

        Cleanup(Object owner, int handle) {
            super(owner, QUEUE);
            this.handle = handle;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Object[] owners = {new Object(), new Object(), new Object()};
        for (int i = 0; i < owners.length; i++) PENDING.add(new Cleanup(owners[i], i));
        for (int i = owners.length - 1; i >= 0; i--) {
            owners[i] = null;
            System.gc();
            Reference<?> reference = QUEUE.remove(60_000);
            System.out.println("closing " + ((Cleanup) reference).handle + ", get() gives " + reference.get());
            reference.clear();
            PENDING.remove(reference);
        }
        System.out.println(PENDING.isEmpty() + " " + QUEUE.poll());
    }
}
