/** Endless recursion ends in StackOverflowError, sooner with larger frames. */
public class StackDepth {
    private int depth = 0;

    void small() {
        depth++;
        small();
    }

    void large(long a, long b, long c, long d) {
        long e = a + b, f = c + d, g = e * f, h = g - a;
        depth++;
        large(e, f, g, h);
    }

    static int measure(java.util.function.Consumer<StackDepth> dive) {
        StackDepth probe = new StackDepth();
        try {
            dive.accept(probe);
        } catch (Throwable t) {
            System.out.println(t + " in " + t.getStackTrace()[0].getMethodName() + ", message " + t.getMessage());
        }
        return probe.depth;
    }

    public static void main(String[] args) {
        System.out.println(measure(StackDepth::small) > 1000);
        System.out.println(measure(probe -> probe.large(1, 2, 3, 4)) > 1000);
    }
}
