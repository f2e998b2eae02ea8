package java.lang.reflect;

/** Generated code passes the arguments of Method.invoke() through these, which unbox and widen but never narrow. */
final class ReflectiveArgument {
    /** Tells a wrong argument from whatever the called method throws. It never leaves invoke(). */
    static final class Mismatch extends RuntimeException {
        Mismatch(Object argument) { super(argument == null ? null : "argument type mismatch"); }
    }

    static Object instanceOf(Object value, Class<?> type) {
        if (value == null || type.isInstance(value)) return value;
        throw new Mismatch(value);
    }

    static boolean booleanOf(Object value) {
        if (value instanceof Boolean) return (Boolean)value;
        throw new Mismatch(value);
    }

    static char charOf(Object value) {
        if (value instanceof Character) return (Character)value;
        throw new Mismatch(value);
    }

    static byte byteOf(Object value) {
        if (value instanceof Byte) return (Byte)value;
        throw new Mismatch(value);
    }

    static short shortOf(Object value) { return value instanceof Short ? (Short)value : byteOf(value); }

    static int intOf(Object value) {
        if (value instanceof Integer) return (Integer)value;
        return value instanceof Character ? charOf(value) : shortOf(value);
    }

    static long longOf(Object value) { return value instanceof Long ? (Long)value : intOf(value); }
    static float floatOf(Object value) { return value instanceof Float ? (Float)value : longOf(value); }

    static double doubleOf(Object value) {
        if (value instanceof Double) return (Double)value;
        if (value instanceof Float) return (Float)value;
        return longOf(value);
    }
}
