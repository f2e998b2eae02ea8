//JAVA_OPTIONS -Xms32m -Xmx32m -XX:ParallelGCThreads=2 -XX:MaxTenuringThreshold=1 -XX:+PrintGCDetails
import java.util.Random;

/**
 * What no recorded case can hold, because it depends on time. First old entries die at random, which gives G1 mixed
 * collections. Then nearly all of the heap is live and still changing, which exhausts G1's to-space and makes CMS fail.
 */
public class SlowLeaks {
    static final int SCALE = 1; // divide the heap by it too

    static void churn(int entries, int rounds, int pauseEvery) throws InterruptedException {
        byte[][] table = new byte[entries][];
        Random random = new Random(5);
        for (int i = 0; i < entries; i++) table[i] = new byte[200];
        for (int i = 0; i < rounds; i++) {
            table[random.nextInt(entries)] = new byte[200];
            if (i % pauseEvery == 0) Thread.sleep(2);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        churn(45000 / SCALE, 400000 / SCALE, 2000 / SCALE);
        churn(118000 / SCALE, 200000 / SCALE, 1000000);
        System.out.println("done");
    }
}
