//JAVA_OPTIONS -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100 -Xms10m -Xmx30m -Xmn6m -XX:MaxTenuringThreshold=0 -XX:SurvivorRatio=4 -XX:MinHeapFreeRatio=0

/** The array would fit in Old's free space, but 128 KB of that are kept aside, so Old grows. */
public class CmsReserve {
    static final int KB = 1024, MB = 1024 * KB;
    static byte[] ballast = new byte[0];
    static byte[] kept, garbage;

    public static void main(String[] args) {
        System.gc();
        kept = new byte[3780 * KB];
        for (int i = 0; i < 1 * KB; i++) garbage = new byte[KB - 16];
    }
}
