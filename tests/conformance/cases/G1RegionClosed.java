//JAVA_OPTIONS -XX:+UseG1GC -XX:ParallelGCThreads=1 -XX:InitiatingHeapOccupancyPercent=100 -Xms20m -Xmx20m -Xmn5m -XX:SurvivorRatio=8

/** The third array misses the only survivor region, whose rest is filled though no other region follows. */
public class G1RegionClosed {
    static final int KB = 1024, MB = 1024 * KB;
    static byte[] ballast = new byte[0];
    static byte[] a, b, c, garbage;

    public static void main(String[] args) {
        System.gc();
        a = new byte[350 * KB];
        b = new byte[350 * KB];
        c = new byte[350 * KB];
        for (int i = 0; i < 5 * KB; i++) garbage = new byte[KB - 16];
    }
}
