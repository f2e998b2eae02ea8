package java.lang;

public final class Class<T> {
    /** The class's number in the compiled program. */
    private int number;

    private Class() {}

    public native String getName();
    public native String getSimpleName();
    public native Class<? super T> getSuperclass();
    public native boolean isInterface();
    public native boolean isArray();
    public native boolean isPrimitive();
    public native boolean isAssignableFrom(Class<?> other);
    public boolean isInstance(Object object) { return object != null && isAssignableFrom(object.getClass()); }

    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T)object;
        throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ").concat(getName());
    }
}
