import java.lang.ref.*;

/** A weak reference is cleared and queued once; one that is itself garbage is never queued. */
public class WeakQueue {
    public static void main(String[] args) throws Exception {
        ReferenceQueue<int[]> queue = new ReferenceQueue<int[]>();
        int[] strong = {42};
        WeakReference<int[]> weak = new WeakReference<int[]>(strong, queue);
        new WeakReference<int[]>(strong, queue);
        System.gc();
        System.out.println(weak.get()[0] + " " + weak.isEnqueued() + " " + queue.poll());
        strong = null;
        System.gc();
        Reference<? extends int[]> queued = queue.remove();
        System.out.println(weak.get() + " " + (queued == weak) + " " + weak.enqueue() + " " + queue.remove(10));

        WeakReference<int[]> manual = new WeakReference<>(strong = new int[1], queue);
        System.out.println(manual.enqueue() + " " + (queue.poll() == manual));
    }
}
