/** Stack traces, the errors that the runtime throws, and class initialisation. */
public class Traces {
    static class Broken { static int value = 1 / Integer.parseInt("0"); }

    static class Parent {
        static { System.out.println("parent sees " + Child.value); }
    }

    static class Child extends Parent implements Cloneable {
        static int value = 7;
        long wide = 1L << 40;
        byte narrow = -3;
        int[] shared = {4};

        Child copy() throws CloneNotSupportedException { return (Child)clone(); }
    }

    static class Own extends RuntimeException {
        Own(Throwable cause) { super("own", cause); }
    }

    static void fail() {
        try {
            Object text = "text";
            System.out.println((Integer)text);
        } catch (Exception e) {
            e.addSuppressed(new IllegalStateException("closing"));
            throw new Own(e);
        }
    }

    static int dive(int[] held) { return dive(new int[1]) + held[0]; }

    public static void main(String[] args) throws Exception {
        try {
            fail();
        } catch (Own e) {
            e.printStackTrace(System.out);
            System.out.println(e.getStackTrace()[1].getMethodName() + e.getStackTrace()[1].getLineNumber());
        }
        for (int i = 0; i < 2; i++) {
            try {
                System.out.println(Broken.value);
            } catch (LinkageError e) {
                System.out.println(e + (i == 0 ? " " + e.getCause() + " " + e.getCause().getStackTrace()[0] : ""));
            }
        }
        Child copy = new Child().copy();
        System.out.println(Child.value + " " + copy.wide + " " + copy.narrow + " " + copy.shared[0]);
        try {
            new Traces().clone();
        } catch (CloneNotSupportedException e) {
            e.printStackTrace(System.out);
        }
        try {
            dive(null);
        } catch (StackOverflowError e) {
            System.out.println(e + " " + e.getStackTrace().length);
        }
        try {
            System.out.println(new long[Integer.MAX_VALUE].length);
        } catch (OutOfMemoryError e) {
            e.printStackTrace(System.out);
        }
        System.out.println(Child.class + " " + Child.class.getSuperclass().getSimpleName() + " " +
                           int[].class.getName() + " " + int.class + " [" + new Object() {}.getClass().getSimpleName() +
                           "] " + Runnable.class.isInstance(new Thread()));
    }
}
