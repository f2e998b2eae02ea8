package java.lang;

/** The library's door to the interpreter. Stack traces leave its frames out, and programs cannot name it. */
final class Vm {
    /** The bottom frame of the main thread. */
    @Keep
    static void runMain(int argumentCount, int mainClass, int mainMethod) {
        try {
            allocateOutsideHeap(true);
            Thread.currentThread().becomeMain();
            String[] arguments = new String[argumentCount];
            for (int i = 0; i < argumentCount; i++) arguments[i] = argument(i);
            allocateOutsideHeap(false);
            initialize(mainClass);
            invoke(arguments, mainMethod);
        } catch (Throwable uncaught) {
            setExitStatus(1);
            Thread.currentThread().dispatchUncaught(uncaught);
        }
        Thread.currentThread().exit();
    }

    /** Initialises a class and its superclasses, as section 12.4.2 of the language specification lays down. */
    @Keep
    static void initialize(int type) throws Throwable {
        if (!beginInitialization(type)) return;
        boolean wasOutside = allocateOutsideHeap(isLibraryClass(type));
        try {
            if (superclassOf(type) >= 0) initialize(superclassOf(type));
            if (initializerOf(type) >= 0) invoke(null, initializerOf(type));
        } catch (Throwable failure) {
            endInitialization(type, false);
            allocateOutsideHeap(wasOutside);
            if (failure instanceof Error) throw failure;
            throw new ExceptionInInitializerError(failure);
        }
        endInitialization(type, true);
        allocateOutsideHeap(wasOutside);
    }

    /** Never called: it tells the compiler which objects C++ creates. */
    @Keep
    static Object[] createdByInterpreter() {
        return new Object[] {new ArithmeticException(),          new ArrayIndexOutOfBoundsException(),
                             new ArrayStoreException(),          new ClassCastException(),
                             new CloneNotSupportedException(),   new IllegalArgumentException(),
                             new IllegalMonitorStateException(), new InterruptedException(),
                             new NegativeArraySizeException(),   new NoClassDefFoundError(),
                             new NullPointerException(),         new OutOfMemoryError(),
                             new StackOverflowError(),           new Thread(true)};
    }

    /**
     * While this is on, the thread's new objects go to the runtime area, where they take no room in the heap and never
     * die; once that has had its share, they go to the heap again. Returns the previous setting.
     */
    static native boolean allocateOutsideHeap(boolean outside);

    /** Calls a static method that takes this one argument, or none. */
    private static native void invoke(Object argument, int method);
    private static native String argument(int index);
    private static native void setExitStatus(int status);

    /** Whether this thread is the one to initialise the class. Waits while another thread is at it. */
    private static native boolean beginInitialization(int type);
    private static native void endInitialization(int type, boolean succeeded);
    static native boolean isLibraryClass(int type);
    private static native int superclassOf(int type);
    private static native int initializerOf(int type);

    /** An array of the same class as the model. */
    static native Object newArrayLike(Object model, int length);

    /** The run's seed, from which all chance in a program comes. */
    static native long seed();

    /** The bottom frame of every other thread. */
    @Keep
    static void runThread(Thread thread) {
        try {
            thread.run();
        } catch (Throwable uncaught) {
            thread.dispatchUncaught(uncaught);
        }
        thread.exit();
    }
}
