package java.util.concurrent;

public class CountDownLatch {
    private int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public synchronized long getCount() { return count; }

    public synchronized void countDown() {
        if (count > 0 && --count == 0) notifyAll();
    }

    public synchronized void await() throws InterruptedException {
        while (count > 0) wait();
    }

    public synchronized boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        long start = System.nanoTime(), allowed = unit.toNanos(timeout);
        for (long left = allowed; count > 0 && left > 0; left = allowed - (System.nanoTime() - start))
            TimeUnit.NANOSECONDS.timedWait(this, left);
        return count == 0;
    }
}
