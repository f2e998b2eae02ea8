import java.util.Vector;

/** When one thread runs out of memory, only that thread ends, and what it held is freed. */
public class OutOfMemoryInAThread {
    public static void main(String[] args) throws InterruptedException {
        Thread greedy = new Thread(new Runnable() {
            @Override
            public void run() {
                Vector<byte[]> hoard = new Vector<>();
                for (;;) hoard.addElement(new byte[50 * 1024]);
            }
        });
        greedy.setName("greedy");
        greedy.setUncaughtExceptionHandler((thread, error) -> System.out.println(thread.getName() + " died of " + error));
        greedy.start();
        greedy.join();
        System.out.println("main can still have " + new byte[300 * 1024].length);
    }
}
