//JAVA_OPTIONS -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn5m -XX:SurvivorRatio=8

/** While a StringBuilder grows, its old array is a root, so it gets into the survivor space before what cards point to. */
public class BuilderGrows {
    static final int KB = 1024, MB = 1024 * KB;
    static byte[] ballast = new byte[0];
    static byte[][] kept = new byte[1][];
    static byte[] garbage;

    public static void main(String[] args) {
        System.gc();
        kept[0] = new byte[400 * KB];
        StringBuilder text = new StringBuilder(150 * KB);
        for (int i = 0; i < 3 * KB; i++) garbage = new byte[KB - 16];
        text.ensureCapacity(400 * KB);
    }
}
