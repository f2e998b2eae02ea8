import static java.lang.Math.*;

/** Initialisation order, dispatch, enums, and every kind of nested class. */
public class LanguageClasses {
    static <T> T say(T text) {
        System.out.println(text);
        return text;
    }

    static class Base {
        static final int CONSTANT = 6 * 7;
        static String shared = say("Base static");
        String hidden = say("Base field");

        Base() { say("Base sees " + describe()); }
        String describe() { return "base"; }
        private String secret() { return "base secret"; }
        String reveal() { return secret(); }
        Object copy() { return this; }
        static String which() { return "Base"; }
    }

    static class Derived extends Base {
        static { say("Derived static"); }
        final int early = 1;
        int late = 2;
        String hidden = "derived";
        { say("Derived block " + late); }

        Derived() { this(3); say("Derived()"); }
        Derived(long late) { this.late = (int) late; }
        @Override String describe() { return early + "/" + late + "/" + super.describe(); }
        String secret() { return "derived secret"; }
        @Override Derived copy() { return this; }
        static String which() { return "Derived"; }
    }

    interface Left {
        Object TOKEN = say("Left static");
        default String name() { return "left"; }
        static int answer() { return 42; }
    }
    interface Right { default String name() { return "right"; } }
    interface Lower extends Left { default String name() { return "lower"; } }
    static class Both implements Left, Right {
        public String name() { return Left.super.name() + Right.super.name(); }
    }
    static class Diamond implements Left, Lower {}

    enum Operation implements Right {
        ADD("+") { int apply(int a, int b) { return a + b; } },
        LARGER("max", 2) {
            int apply(int a, int b) { return max(a, b) * weight; }
            @Override public String toString() { return "larger"; }
        };

        static int made = values().length;
        final String sign;
        final int weight;

        Operation(String sign) { this(sign, 1); }
        Operation(String sign, int weight) { this.sign = sign; this.weight = weight; }
        abstract int apply(int a, int b);
    }

    private int count = 1;

    class Inner {
        int count = 10;

        class Innermost {
            int count = 100;
            int total() { return count + Inner.this.count + LanguageClasses.this.count++; }
        }
    }

    class Special extends Inner {
        int outer() { return new Innermost().total(); }
    }

    Object locals(final int start, String label) {
        long step = 5;
        class Counter {
            long value = start;
            Counter next() {
                Counter next = new Counter();
                next.value = value + step + count;
                return next;
            }
            Runnable printer() { return () -> say(label + new Counter().value + value); }
        }
        class Doubler extends Counter {
            { value *= 2; }
        }
        new Doubler().next().next().printer().run();
        return new Counter() {
            @Override public String toString() {
                return new Object() { String text() { return label + value + step; } }.text();
            }
        };
    }

    static class Holder {
        final Object held;
        Holder(Object held) { this.held = held; }
        Holder(int number) { this(new Object() { public String toString() { return "#" + number; } }); }
    }

    static String pick(long value) { return "long"; }
    static String pick(Integer value) { return "Integer"; }
    static String pick(Object value) { return "Object"; }
    static String pick(char[] value) { return "char[]"; }
    static String pick(int... values) { return "int..." + values.length; }
    static String pick(String first, Object... rest) { return "rest" + (rest == null ? -1 : rest.length); }

    public static void main(String... args) {
        say(Derived.CONSTANT);
        say(Derived.shared);
        Base base = new Derived();
        say(base.describe() + " " + base.hidden + " " + ((Derived) base).hidden + " " + base.reveal() + " " + base.which());
        say(((Derived) base).copy().late + " " + (base.copy() == base));
        Base none = null;
        none.shared += "!";
        say(none.shared);

        Left.TOKEN.hashCode();
        say(new Both().name() + " " + new Diamond().name() + " " + Left.answer());
        for (Operation each : Operation.values()) {
            say(each + " " + each.name() + each.ordinal() + each.sign + each.apply(3, 4) + " " + each.getClass().getName());
        }
        say(Operation.valueOf("ADD").compareTo(Operation.LARGER) + " " + Operation.made + " " + (Operation.values() != Operation.values()));

        LanguageClasses outer = new LanguageClasses();
        Inner.Innermost innermost = outer.new Inner().new Innermost();
        say(innermost.total() + " " + outer.new Special().outer() + " " + outer.new Inner() { int twice = count * 2; }.twice);
        say(outer.locals(7, "n="));
        say(new Holder(5).held);
        say(pick(1) + pick((Integer) 1) + pick(1.0) + pick() + pick(1, 2) + pick("a") + pick("a", 1, 2) + pick("a", (Object[]) null)
            + pick('c') + pick((Short) (short) 1));
        say(int[].class.getName() + " " + Inner.class.getName() + " " + (base.getClass() == Derived.class) + " " + int.class.getName());
        int 新生代 = 3, $größe = 4;
        say(新生代 * $größe);
    }
}
