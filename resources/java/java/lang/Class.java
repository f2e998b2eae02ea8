package java.lang;

public final class Class<T> {
    /** The class's number in the compiled program. */
    private int number;

    // Only a class that Proxy has defined has these. Its Class object lies in the heap.
    private int proxyNumber;
    Class<?>[] interfaces;
    ClassLoader classLoader;
    Class<?> definedBefore;

    private Class() {}

    public native String getName();
    public native String getSimpleName();
    public native Class<? super T> getSuperclass();
    public native boolean isInterface();
    public native boolean isArray();
    public native boolean isPrimitive();
    public native boolean isAssignableFrom(Class<?> other);
    public boolean isInstance(Object object) { return object != null && isAssignableFrom(object.getClass()); }

    public ClassLoader getClassLoader() {
        return interfaces != null || Vm.isLibraryClass(number) ? classLoader : ClassLoader.getSystemClassLoader();
    }

    public Class<?>[] getInterfaces() {
        if (interfaces != null) return interfaces.clone();
        int count = 0;
        while (interfaceAt(count) != null) count++;
        Class<?>[] direct = new Class<?>[count];
        for (int i = 0; i < count; i++) direct[i] = interfaceAt(i);
        return direct;
    }

    /** Null past the last. */
    private native Class<?> interfaceAt(int index);

    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T)object;
        throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ").concat(getName());
    }
}
