//JAVA_OPTIONS -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=1 -XX:ParallelGCThreads=2 --verify
import java.util.Random;

/** Four threads keep moving subtrees between old parents while main asks for one marking cycle after another. */
public class Rewiring {
    static final int CYCLES = 1000, DEPTH = 9;

    static class Node {
        Node left, right;
        int[] payload;
    }

    static volatile boolean done;
    static volatile int damaged;

    static Node tree(int depth) {
        Node node = new Node();
        node.payload = new int[] {depth};
        if (depth > 0) {
            node.left = tree(depth - 1);
            node.right = tree(depth - 1);
        }
        return node;
    }

    static boolean whole(Node node, int depth) {
        return node.payload[0] == depth && (depth == 0 || whole(node.left, depth - 1) && whole(node.right, depth - 1));
    }

    static Node descend(Node node, int steps, Random random) {
        for (int i = 0; i < steps; i++) node = random.nextBoolean() ? node.left : node.right;
        return node;
    }

    static void rewire(int seed) {
        Random random = new Random(seed);
        Node root = tree(DEPTH);
        while (!done) {
            int steps = 1 + random.nextInt(DEPTH - 1);
            Node a = descend(root, steps, random), b = descend(root, steps, random);
            Node moved = a.left;
            a.left = b.right;
            b.right = moved;
            if (random.nextInt(16) == 0) descend(root, DEPTH - 1, random).left = tree(0);
            if (random.nextInt(256) == 0) Thread.yield();
        }
        if (!whole(root, DEPTH)) damaged++;
    }

    public static void main(String[] args) throws InterruptedException {
        Thread[] threads = new Thread[4];
        for (int i = 0; i < threads.length; i++) {
            int seed = i;
            threads[i] = new Thread(() -> rewire(seed));
            threads[i].start();
        }
        for (int cycle = 0; cycle < CYCLES; cycle++) System.gc();
        done = true;
        for (Thread thread : threads) thread.join();
        System.out.println("damaged trees: " + damaged);
    }
}
