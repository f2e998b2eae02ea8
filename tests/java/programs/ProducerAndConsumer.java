import java.util.LinkedList;
import java.util.Queue;

/** Messages cross between threads through a bounded queue while collections move them. */
public class ProducerAndConsumer {
    private final Queue<int[]> queue = new LinkedList<>();

    synchronized void put(int[] message) throws InterruptedException {
        while (queue.size() == 20) wait();
        queue.offer(message);
        notifyAll();
    }

    synchronized int[] take() throws InterruptedException {
        while (queue.isEmpty()) wait();
        notifyAll();
        return queue.poll();
    }

    public static void main(String[] args) throws Exception {
        final ProducerAndConsumer channel = new ProducerAndConsumer();
        Thread producer = new Thread() {
            public void run() {
                try {
                    for (int i = 0; i < 400; i++) {
                        int[] message = new int[200];
                        java.util.Arrays.fill(message, i);
                        channel.put(message);
                    }
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }
        };
        producer.setDaemon(true);
        producer.start();
        long sum = 0;
        for (int i = 0; i < 400; i++) sum += channel.take()[199];
        producer.join();
        System.out.println(sum + " " + producer.isAlive());
    }
}
