package java.lang;

import java.io.PrintStream;

public class Throwable implements java.io.Serializable {
    /** A method's number and a line for each frame, innermost first; null if there is no trace. */
    private int[] backtrace;
    private String detailMessage;
    private Throwable cause;
    private StackTraceElement[] stackTrace;
    /** Null while there are none; the throwable itself if it takes none. */
    private Object suppressedExceptions;

    public Throwable() { fillInStackTrace(); }

    public Throwable(String message) {
        fillInStackTrace();
        detailMessage = message;
    }

    public Throwable(String message, Throwable cause) { this(message, cause, true, true); }
    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause, true, true); }

    protected Throwable(String message, Throwable cause, boolean suppression, boolean writableStackTrace) {
        if (writableStackTrace) fillInStackTrace();
        if (!suppression) suppressedExceptions = this;
        detailMessage = message;
        this.cause = cause;
    }

    public String getMessage() { return detailMessage; }
    public String getLocalizedMessage() { return getMessage(); }
    public Throwable getCause() { return cause; }

    public Throwable initCause(Throwable cause) {
        if (this.cause != null) throw new IllegalStateException("Can't overwrite cause with " + cause, this);
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        return this;
    }

    public String toString() {
        String message = getLocalizedMessage();
        return message == null ? getClass().getName() : getClass().getName().concat(": ").concat(message);
    }

    public Throwable fillInStackTrace() {
        backtrace = captureTrace();
        stackTrace = null;
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        if (stackTrace == null) {
            StackTraceElement[] elements = new StackTraceElement[depth()];
            for (int i = 0; i < elements.length; i++)
                elements[i] = new StackTraceElement(backtrace[2 * i], backtrace[2 * i + 1]);
            stackTrace = elements;
        }
        return stackTrace.clone();
    }

    public final synchronized void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (suppressedExceptions == this) return;
        int count = suppressedCount();
        Throwable[] longer = new Throwable[count + 1];
        if (count > 0) System.arraycopy(suppressedExceptions, 0, longer, 0, count);
        longer[count] = other;
        suppressedExceptions = longer;
    }

    public final Throwable[] getSuppressed() {
        return suppressedCount() == 0 ? new Throwable[0] : ((Throwable[])suppressedExceptions).clone();
    }

    public void printStackTrace() { printStackTrace(System.err); }

    /** Takes nothing from the heap, which may be full. */
    public void printStackTrace(PrintStream out) {
        boolean wasOutside = Vm.allocateOutsideHeap(true);
        try {
            synchronized (out) {
                print(out, "", "", null);
            }
        } finally {
            Vm.allocateOutsideHeap(wasOutside);
        }
    }

    /** The throwables whose traces enclose the one being printed, innermost first. */
    private static final class Enclosing {
        Throwable throwable;
        Enclosing outer;
    }

    private void print(PrintStream out, String indent, String caption, Enclosing enclosing) {
        for (Enclosing link = enclosing; link != null; link = link.outer) {
            if (link.throwable != this) continue;
            out.println(indent + caption + "[CIRCULAR REFERENCE: " + this + "]");
            return;
        }
        out.println(indent.concat(caption).concat(String.valueOf(toString())));
        int shared = enclosing == null ? 0 : framesSharedWith(enclosing.throwable);
        String prefix = indent.concat("\tat ");
        for (int i = 0; i < depth() - shared; i++)
            out.println(StackTraceElement.describe(prefix, backtrace[2 * i], backtrace[2 * i + 1]));
        if (shared > 0) out.println(indent + "\t... " + shared + " more");

        Throwable reason = getCause();
        if (reason == null && suppressedCount() == 0) return;
        Enclosing here = new Enclosing();
        here.throwable = this;
        here.outer = enclosing;
        for (int i = 0; i < suppressedCount(); i++)
            ((Throwable[])suppressedExceptions)[i].print(out, indent.concat("\t"), "Suppressed: ", here);
        if (reason != null) reason.print(out, indent, "Caused by: ", here);
        here.throwable = null; // `here` is outside the heap and never dies
    }

    private int framesSharedWith(Throwable other) {
        int mine = 2 * depth(), theirs = 2 * other.depth(), equal = 0;
        while (mine > 0 && theirs > 0 && backtrace[--mine] == other.backtrace[--theirs]) equal++;
        return equal / 2;
    }

    private int depth() { return backtrace == null ? 0 : backtrace.length / 2; }

    private int suppressedCount() {
        return suppressedExceptions instanceof Throwable[] ? ((Throwable[])suppressedExceptions).length : 0;
    }

    private native int[] captureTrace();
}
