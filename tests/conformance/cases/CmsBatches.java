//JAVA_OPTIONS -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100 -Xms10m -Xmx30m -Xmn6m -XX:MaxTenuringThreshold=0 -XX:SurvivorRatio=4 -XX:MinHeapFreeRatio=0

/** One small array makes ParNew cut a whole batch of blocks. The rest stay small holes, so Old grows for a large one. */
public class CmsBatches {
    static final int KB = 1024, MB = 1024 * KB;
    static byte[] ballast = new byte[0];
    static byte[] small, large, garbage;

    public static void main(String[] args) {
        System.gc();
        small = new byte[2000];
        for (int i = 0; i < 4 * KB; i++) garbage = new byte[KB - 16];
        large = new byte[3400 * KB];
        for (int i = 0; i < 1 * KB; i++) garbage = new byte[KB - 16];
    }
}
