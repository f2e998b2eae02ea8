import java.lang.ref.WeakReference;

/** The string table: one object for each text, whether the literal or intern() comes first, and none kept for ever. */
public class Interning {
    static String join(String first, String second) { return first.concat(second); }
    static String lateLiteral() { return "tenured"; }

    public static void main(String[] args) {
        String literal = "survivor", copy = join("sur", "vivor");
        System.out.println((copy == literal) + " " + (copy.intern() == literal));

        String early = join("ten", "ured");
        System.out.println((early.intern() == early) + " " + (early == lateLiteral()));
        WeakReference<String> constant = new WeakReference<>(early);
        WeakReference<String> dead = new WeakReference<>(join("un", "used").intern());
        early = null;
        System.gc();
        System.out.println((constant.get() == lateLiteral()) + " " + dead.get());
        String again = join("un", "used"), known = join("ma", "in");
        System.out.println((again.intern() == again) + " " + (known.intern() == known));

        String[] kept = new String[40];
        for (int i = 0; i < 40_000; i++) {
            String interned = ("#" + i).intern();
            if (i % 1000 == 0) kept[i / 1000] = interned;
        }
        int same = 0;
        for (int i = 0; i < kept.length; i++) same += ("#" + i * 1000).intern() == kept[i] ? 1 : 0;
        System.out.println(same);
    }
}
