/** Runtime's figures rise with an allocation and fall after a collection. */
public class MemoryFigures {
    private static final int KB = 1 << 10;

    static long used() {
        Runtime runtime = Runtime.getRuntime();
        runtime.gc();
        return runtime.totalMemory() - runtime.freeMemory();
    }

    public static void main(String[] args) {
        long start = System.currentTimeMillis();
        used();
        long before = used();
        byte[] block = new byte[400 * KB];
        long during = used();
        block = null;
        long after = 0;
        for (int i = 0; i < 5; i++) after = used();
        System.out.println("rose: " + (during - before > 200 * KB) + ", fell: " + (during - after > 200 * KB));
        System.out.println(Runtime.getRuntime().maxMemory() >= during && Runtime.getRuntime().availableProcessors() > 0);
        System.out.println(String.format("%.1f MB", 400 * KB / 1024.0 / 1024) + " " + (System.currentTimeMillis() >= start));
    }
}
