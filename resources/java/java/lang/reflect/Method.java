package java.lang.reflect;

/** A method that has been called on a proxy. There is one object for each, outside the heap. */
public final class Method {
    private static volatile Method newest;

    /** Its index in Program::proxiedMethods. */
    private int number;
    private Method older;

    private Method() {}

    static Method numbered(int number) {
        for (Method known = newest; known != null; known = known.older)
            if (known.number == number) return known;
        synchronized (Method.class) {
            if (newest != null && newest.number == number) return newest;
            boolean wasOutside = Vm.allocateOutsideHeap(true);
            try {
                Method made = new Method();
                made.number = number;
                made.older = newest;
                return newest = made;
            } finally {
                Vm.allocateOutsideHeap(wasOutside);
            }
        }
    }

    public String getName() { return nameOf(number); }
    public Class<?> getDeclaringClass() { return ownerOf(number); }
    public Class<?> getReturnType() { return resultOf(number); }
    public int getParameterCount() { return parameterCountOf(number); }
    public String toString() { return describe(number); }
    public boolean equals(Object other) { return other instanceof Method && ((Method)other).number == number; }
    public int hashCode() { return getDeclaringClass().getName().hashCode() ^ getName().hashCode(); }
    public void setAccessible(boolean accessible) {}

    public Object invoke(Object target, Object... arguments) throws IllegalAccessException, InvocationTargetException {
        if (!getDeclaringClass().isAssignableFrom(target.getClass()))
            throw new IllegalArgumentException("object is not an instance of declaring class");
        if ((arguments == null ? 0 : arguments.length) != getParameterCount())
            throw new IllegalArgumentException("wrong number of arguments");
        try {
            return call(target, arguments, number);
        } catch (ReflectiveArgument.Mismatch wrong) {
            throw new IllegalArgumentException(wrong.getMessage());
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    boolean mayThrow(Throwable thrown) {
        return thrown instanceof RuntimeException || thrown instanceof Error || declares(number, thrown);
    }

    private static native String nameOf(int method);
    private static native String describe(int method);
    private static native Class<?> ownerOf(int method);
    private static native Class<?> resultOf(int method);
    private static native int parameterCountOf(int method);
    private static native boolean declares(int method, Object thrown);
    private static native Object call(Object target, Object[] arguments, int method);
}
