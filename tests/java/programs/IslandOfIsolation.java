import java.lang.ref.WeakReference;

/** Two objects that point only at each other are garbage: the collector does not count references. */
public class IslandOfIsolation {
    public Object partner = null;
    private byte[] weight = new byte[10 * 1024];

    public static void main(String[] args) {
        IslandOfIsolation a = new IslandOfIsolation();
        IslandOfIsolation b = new IslandOfIsolation();
        a.partner = b;
        b.partner = a;
        WeakReference<IslandOfIsolation> watch = new WeakReference<>(a);
        a = null;
        System.gc();
        System.out.println("through b: " + (watch.get() != null));
        b = null;
        System.gc();
        System.out.println("alone: " + (watch.get() != null));
    }
}
