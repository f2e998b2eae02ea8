import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

/** Locks, waiting, interrupts and atomics, while collections move the objects that they are on. */
public class Threads {
    static class Slow {
        static int value;

        static {
            for (int i = 0; i < 300; i++) value += new int[1 + i % 2].length;
        }
    }

    static class Mailbox {
        private Integer letter;

        synchronized void put(int value) throws InterruptedException {
            while (letter != null) wait();
            letter = value;
            notifyAll();
        }

        synchronized int take() throws InterruptedException {
            synchronized (this) {
                while (letter == null) wait();
            }
            int value = letter;
            letter = null;
            notifyAll();
            return value;
        }
    }

    interface Job {
        void run(int index) throws Exception;
    }

    static int counter;
    static volatile boolean stop;

    static void inParallel(int count, Job job) throws InterruptedException {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int index = i;
            threads.add(new Thread(() -> {
                try {
                    job.run(index);
                } catch (Exception e) {
                    System.out.println(e);
                }
            }));
        }
        for (Thread thread : threads) thread.start();
        for (Thread thread : threads) thread.join();
    }

    static void interruptWhen(Thread.State state, Job job) throws InterruptedException {
        Thread thread = new Thread(() -> {
            try {
                job.run(0);
            } catch (Exception e) {
                System.out.println(e + " " + Thread.interrupted());
            }
        });
        thread.start();
        while (thread.getState() != state) Thread.yield();
        thread.interrupt();
        thread.join();
        System.out.println(thread.getName() + " " + thread.getState() + " " + thread.isAlive());
    }

    public static void main(String[] args) throws Exception {
        Object lock = new Object();
        int hash = lock.hashCode();
        AtomicLong total = new AtomicLong();
        AtomicReference<Integer> boxed = new AtomicReference<>(0);
        ThreadLocal<int[]> own = ThreadLocal.withInitial(() -> new int[1]);
        inParallel(4, index -> {
            total.addAndGet(Slow.value);
            for (int i = 0; i < 500; i++) {
                synchronized (lock) {
                    counter += new byte[100].length;
                }
                own.get()[0]++;
                boxed.updateAndGet(n -> n + 1);
            }
            total.addAndGet(own.get()[0]);
        });
        System.out.println(counter + " " + total + " " + boxed + " " + (hash == lock.hashCode()) + " " +
                           Thread.holdsLock(lock));

        Mailbox mailbox = new Mailbox();
        AtomicInteger received = new AtomicInteger();
        inParallel(4, index -> {
            for (int i = 0; i < 50; i++) {
                if (index % 2 == 0)
                    mailbox.put(new byte[1000 + i].length);
                else
                    received.addAndGet(mailbox.take());
            }
        });
        System.out.println(received);

        Thread main = Thread.currentThread();
        interruptWhen(Thread.State.TIMED_WAITING, index -> Thread.sleep(Long.MAX_VALUE));
        interruptWhen(Thread.State.WAITING, index -> mailbox.take());
        interruptWhen(Thread.State.WAITING, index -> main.join());
        inParallel(1, index -> lock.notify());
        inParallel(2, index -> {
            if (index == 0) stop = true;
            while (!stop) {
            }
        });
        System.out.println(new CountDownLatch(1).await(2, TimeUnit.MILLISECONDS) + " " + main + " " + main.getId());

        Thread failing = new Thread(() -> { throw new IllegalStateException("lost"); }, "failing");
        failing.setUncaughtExceptionHandler((thread, e) -> System.out.println(thread.getName() + " " + e));
        failing.start();
        failing.join();
        Thread daemon = new Thread(() -> {
            while (true) new Object();
        });
        daemon.setDaemon(true);
        daemon.start();
        new Thread(() -> {
            try {
                main.join();
                System.out.println("after main");
            } catch (InterruptedException e) {
                System.out.println(e);
            }
        }).start();
    }
}
