package java.io;

/** Standard output or standard error. Strings and primitives are printed without allocating. */
public final class PrintStream {
    private final boolean isError;

    PrintStream(boolean isError) { this.isError = isError; }

    public void print(String text) { write(isError, text, false); }
    public void print(Object object) { write(isError, String.valueOf(object), false); }
    public void print(char[] text) { write(isError, new String(text), false); }
    public void print(boolean value) { write(isError, String.valueOf(value), false); }
    public void print(char value) { writeChar(isError, value, false); }
    public void print(int value) { writeLong(isError, value, false); }
    public void print(long value) { writeLong(isError, value, false); }
    public void print(float value) { writeFloat(isError, value, false); }
    public void print(double value) { writeDouble(isError, value, false); }

    public void println() { write(isError, "", true); }
    public void println(String text) { write(isError, text, true); }
    public void println(Object object) { write(isError, String.valueOf(object), true); }
    public void println(char[] text) { write(isError, new String(text), true); }
    public void println(boolean value) { write(isError, String.valueOf(value), true); }
    public void println(char value) { writeChar(isError, value, true); }
    public void println(int value) { writeLong(isError, value, true); }
    public void println(long value) { writeLong(isError, value, true); }
    public void println(float value) { writeFloat(isError, value, true); }
    public void println(double value) { writeDouble(isError, value, true); }

    public PrintStream printf(String format, Object... arguments) { return format(format, arguments); }

    public PrintStream format(String format, Object... arguments) {
        java.util.Formatter text = new java.util.Formatter();
        try {
            text.format(format, arguments);
        } finally {
            print(text); // what came before a bad specifier too
        }
        return this;
    }

    public void flush() {}

    private static native void write(boolean isError, String text, boolean endLine);
    private static native void writeChar(boolean isError, char value, boolean endLine);
    private static native void writeLong(boolean isError, long value, boolean endLine);
    private static native void writeFloat(boolean isError, float value, boolean endLine);
    private static native void writeDouble(boolean isError, double value, boolean endLine);
}
