//JAVA_OPTIONS -XX:+UseParNewGC -XX:ParallelGCThreads=1 -Xms20m -Xmx20m -Xmn5m -XX:SurvivorRatio=8

/** A long array is scanned from its front, so those elements stay young, and are not promoted after they die. */
public class SlicesParNew {
    static final int KB = 1024, MB = 1024 * KB;
    static byte[] ballast = new byte[0];
    static byte[][] kept;
    static byte[] garbage;

    public static void main(String[] args) {
        System.gc();
        kept = new byte[1000][];
        for (int i = 0; i < 1000; i++) kept[i] = new byte[1500];
        for (int i = 0; i < 3 * KB; i++) garbage = new byte[KB - 16];
        for (int i = 0; i < 500; i++) kept[i] = null;
        for (int i = 0; i < 4 * KB; i++) garbage = new byte[KB - 16];
    }
}
