/** Jumps through finally blocks and monitors, switches of every kind, and resources. */
public class LanguageControl {
    enum Phase { MARK, SWEEP, COMPACT }

    static final StringBuilder LOG = new StringBuilder();

    static void log(Object event) { LOG.append(event).append(' '); }

    static void flush() {
        System.out.println(LOG);
        LOG.setLength(0);
    }

    static class Resource implements AutoCloseable {
        final String name;

        Resource(String name) { log("open" + (this.name = name)); }

        public void close() {
            log("close" + name);
            if (name.equals("Bad")) throw new IllegalStateException("closing");
        }
    }

    static long nested(int way) {
        long result = 1;
        outer:
        for (int i = 0; i < 2; i++) {
            try {
                try {
                    synchronized (LOG) {
                        if (way == 0) continue;
                        if (way == 1) break outer;
                        if (way == 2) return result;
                        if (way == 3) throw new IllegalArgumentException("three");
                    }
                } catch (IllegalArgumentException | IllegalStateException e) {
                    log(e.getMessage());
                    throw e;
                } finally {
                    result += 10;
                    log("inner");
                    if (way == 4) throw new IllegalStateException("four");
                }
            } catch (RuntimeException e) {
                log("caught " + e.getMessage());
            } finally {
                try {
                    log("outer");
                } finally {
                    result += 100;
                }
            }
        }
        return result;
    }

    @SuppressWarnings("finally")
    static int overridden() {
        try {
            throw new Exception();
        } finally {
            return 7;
        }
    }

    static void finalizerThrowsOnce() {
        try {
            return;
        } catch (RuntimeException e) {
            log("wrong");
        } finally {
            log("once");
            if (LOG != null) throw new RuntimeException("out");
        }
    }

    static synchronized int locked(int depth) {
        if (depth == 0) throw new Error("bottom");
        return locked(depth - 1);
    }

    static String classify(int value) {
        final int big = 1 << 30;
        switch (value) {
            case Integer.MIN_VALUE:
                String shared = "least";
                return shared;
            default:
                log("default");
            case big:
                shared = "big";
                return shared;
            case -1:
        }
        return "none";
    }

    static int weigh(String word) {
        switch (word) {
            case "Aa": return 1;
            case "BB": return 2;
            case "": case "x" + "y": return 3;
            default: return 4;
        }
    }

    public static void main(String[] args) {
        for (int way = 0; way < 6; way++) {
            log(nested(way));
            flush();
        }
        log(overridden());
        try {
            finalizerThrowsOnce();
        } catch (RuntimeException e) {
            log(e.getMessage());
        }
        try {
            locked(3);
        } catch (Error e) {
            log(e.getMessage());
        }
        for (int value : new int[] {Integer.MIN_VALUE, 1 << 30, -1, 5}) log(classify(value));
        for (String word : new String[] {"Aa", "BB", "C#", "", "xy"}) log(weigh(word));
        for (Phase phase : Phase.values()) {
            switch (phase) {
                case MARK: continue;
                case COMPACT: log("last");
            }
            log(phase);
        }
        Character letter = 'b';
        switch (letter) {
            case 'a': log("a"); break;
            case 'b': log("b");
        }
        flush();

        try (Resource a = new Resource("A"); Resource none = null; Resource b = new Resource("Bad")) {
            throw new RuntimeException("body");
        } catch (RuntimeException e) {
            log(e.getMessage() + "+" + e.getSuppressed()[0].getMessage());
        } finally {
            log("done");
        }
        block: {
            try (Resource c = new Resource("C")) {
                if (args.length == 0) break block;
            }
            log("skipped");
        }
        int assigned;
        while (true) {
            if (args.length == 0 && (assigned = 3) > 0) break;
        }
        int never;
        if (false) log(never);
        do log(assigned); while (--assigned > 0);
        for (int i = 0, k = 5; i < k; i++, k--) log(i * k);
        assert assigned++ > 100 : "off";
        log(assigned);
        flush();
    }
}
