import java.util.concurrent.CountDownLatch;

/** How many objects are eligible for collection at this line? */
public class CountFinalized {
    static final CountDownLatch THREE = new CountDownLatch(3);
    static final boolean[] FINALIZED = new boolean[5];

    final int id;
    CountFinalized next;

    CountFinalized(int id) { this.id = id; }

    static CountFinalized make() {
        CountFinalized local = new CountFinalized(0);
        return new CountFinalized(1);
    }

    @Override
    protected void finalize() throws Throwable {
        super.finalize();
        FINALIZED[id] = true;
        THREE.countDown();
    }

    public static void main(String[] args) throws InterruptedException {
        CountFinalized first = make();
        CountFinalized second = new CountFinalized(2);
        first.next = new CountFinalized(3);
        second.next = new CountFinalized(4);
        second = first;
        first = null;
        System.gc();
        THREE.await();
        Runtime.getRuntime().runFinalization();
        System.out.println(java.util.Arrays.toString(FINALIZED) + " " + second.next.id);
    }
}
