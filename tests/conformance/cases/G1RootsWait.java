//JAVA_OPTIONS -XX:+UseG1GC -XX:ParallelGCThreads=1 -XX:InitiatingHeapOccupancyPercent=100 -Xms20m -Xmx20m -Xmn5m -XX:SurvivorRatio=8

/** What a card points to is copied before the children of a root's object, so it is those that overflow. */
public class G1RootsWait {
    static final int KB = 1024, MB = 1024 * KB;
    static byte[] ballast = new byte[0];
    static byte[][] old = new byte[3][];
    static byte[] garbage;

    public static void main(String[] args) {
        System.gc();
        byte[][] local = new byte[3][];
        for (int i = 0; i < 3; i++) old[i] = new byte[300 * KB];
        for (int i = 0; i < 3; i++) local[i] = new byte[300 * KB];
        for (int i = 0; i < 4 * KB; i++) garbage = new byte[KB - 16];
        local = null;
        for (int i = 0; i < 4 * KB; i++) garbage = new byte[KB - 16];
    }
}
