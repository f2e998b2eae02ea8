//JAVA_OPTIONS -Xms64m -Xmx64m -Xmn16m

/** Far more threads than cores, each with a ring of recent messages: safepoints, TLABs and many stacks. */
public class ManyThreads {
    static class Message {
        byte[] body;
        int number;
    }

    static long total;

    static synchronized void report(long sum) { total += sum; }

    static void work(int scale) {
        Message[] recent = new Message[2000 * scale];
        for (int i = 0; i < 100000 * scale; i++) {
            Message message = new Message();
            message.body = new byte[16 + i % 48];
            message.number = i;
            recent[i % recent.length] = message;
        }
        long sum = 0;
        for (Message message : recent) sum += message.number + message.body.length;
        report(sum);
    }

    public static void main(String[] args) throws InterruptedException {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        Thread[] threads = new Thread[32];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = new Thread(() -> work(scale));
            threads[i].start();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(total);
    }
}
