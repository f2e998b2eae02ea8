/** What makes a class initialise, and in which order its statics get their values. */
public class LazyHolder {
    static class Counter {
        static Counter instance = new Counter();
        static int untouched;
        static int reset = 0;

        private Counter() { untouched++; reset++; }
    }

    static class Heavy {
        static final String NAME = "constant";
        static final byte[] DATA = new byte[2048];
        static { System.out.println("Heavy is initialised"); }
    }

    static class Broken {
        static int value = Integer.parseInt("one");
    }

    public static void main(String[] args) {
        System.out.println(Counter.untouched + " " + Counter.reset);
        System.out.println(Heavy.NAME + " " + new Heavy[3].length + " " + Heavy.class.getSimpleName());
        System.out.println(Heavy.DATA.length);
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                System.out.println(Broken.value);
            } catch (LinkageError e) {
                System.out.println(e.getClass().getName() + " / " + e.getCause());
            }
        }
    }
}
