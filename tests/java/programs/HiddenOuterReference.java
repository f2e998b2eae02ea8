import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.function.Function;

/** Inner and anonymous classes hold their outer object; a lambda does so only if it uses it. */
public class HiddenOuterReference {
    private int field;

    class Inner {}
    static class Nested {}

    Object anonymous() { return new Object() {}; }
    Runnable plainLambda() { return () -> {}; }
    Runnable usingLambda() { return () -> field++; }

    static void test(String label, Function<HiddenOuterReference, Object> make) {
        HiddenOuterReference outer = new HiddenOuterReference();
        Reference<?> watch = new WeakReference<>(outer);
        Object kept = make.apply(outer);
        outer = null;
        System.gc();
        System.out.println(label + (watch.get() == null ? " lets go" : " holds on") + (kept == null ? "?" : ""));
    }

    public static void main(String[] args) {
        test("inner", outer -> outer.new Inner());
        test("nested", outer -> new Nested());
        test("anonymous", HiddenOuterReference::anonymous);
        test("plain lambda", HiddenOuterReference::plainLambda);
        test("using lambda", HiddenOuterReference::usingLambda);
    }
}
