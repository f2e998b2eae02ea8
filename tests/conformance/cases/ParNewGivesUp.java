//JAVA_OPTIONS -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100 -Xms16m -Xmx16m -Xmn10m -XX:MaxTenuringThreshold=0 -XX:SurvivorRatio=8 -XX:PretenureSizeThreshold=4m

/** Once the large array has found no room in CMS's Old, ParNew does not promote the smaller one that would fit. */
public class ParNewGivesUp {
    static final int KB = 1024, MB = 1024 * KB;
    static byte[] ballast = new byte[0];
    static byte[][] kept = new byte[2][];
    static byte[] garbage;

    public static void main(String[] args) {
        System.gc();
        garbage = new byte[4 * MB];
        kept[0] = new byte[2 * MB];
        kept[1] = new byte[MB];
        for (int i = 0; i < 6 * KB; i++) garbage = new byte[KB - 16];
    }
}
