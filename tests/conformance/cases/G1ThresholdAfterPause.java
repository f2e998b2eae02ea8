//JAVA_OPTIONS -XX:+UseG1GC -XX:ParallelGCThreads=1 -XX:InitiatingHeapOccupancyPercent=100 -Xms12m -Xmx12m -Xmn4m -XX:MaxTenuringThreshold=0

/** A humongous array that needed a pause takes the last regions and so passes the threshold: the next pause marks. */
public class G1ThresholdAfterPause {
    static final int KB = 1024, MB = 1024 * KB;
    static byte[] ballast = new byte[0];
    static byte[] a, b, garbage;

    public static void main(String[] args) throws Exception {
        System.gc();
        a = new byte[6 * MB + 500 * KB];
        for (int i = 0; i < 1500; i++) garbage = new byte[KB];
        b = new byte[2 * MB + 500 * KB];
        a = null;
        garbage = new byte[KB];
        Thread.sleep(500);
    }
}
