package java.lang;

public final class StackTraceElement {
    private final int method;
    private final int line;

    StackTraceElement(int method, int line) {
        this.method = method;
        this.line = line;
    }

    public String getClassName() { return classOf(method).getName(); }
    public String getMethodName() { return nameOf(method); }
    public String getFileName() { return fileOf(method); }
    public int getLineNumber() { return line; }
    public boolean isNativeMethod() { return line < 0; }
    public String toString() { return describe("", method, line); }

    static native String describe(String prefix, int method, int line);
    private static native Class<?> classOf(int method);
    private static native String nameOf(int method);
    private static native String fileOf(int method);
}
