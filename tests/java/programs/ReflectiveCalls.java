import java.lang.reflect.*;

/** Method.invoke() widens its arguments, and tells a wrong one from an exception of the method that it calls. */
public class ReflectiveCalls {
    interface Sink {
        String flag(boolean value);
        String letter(char value);
        String tiny(byte value);
        String small(short value);
        String whole(int value);
        String wide(long value);
        String single(float value);
        String real(double value);
        String text(CharSequence value);
        String cast(Object value);
    }

    static class Echo implements Sink {
        public String flag(boolean value) { return "" + value; }
        public String letter(char value) { return "" + value; }
        public String tiny(byte value) { return "" + value; }
        public String small(short value) { return "" + value; }
        public String whole(int value) { return "" + value; }
        public String wide(long value) { return "" + value; }
        public String single(float value) { return "" + value; }
        public String real(double value) { return "" + value; }
        public String text(CharSequence value) { return "" + value; }
        public String cast(Object value) { return (String)value; }
    }

    static Object tryEach(Object proxy, Method method, Object[] unused) throws Exception {
        System.out.println(method.getName());
        for (Object argument : new Object[] {true, 'a', (byte)1, (short)2, 16777217, 4L, 5.5f, 6.5, "text", null}) {
            try {
                System.out.println("  " + method.invoke(new Echo(), new Object[] {argument}));
            } catch (IllegalArgumentException e) {
                System.out.println("  " + e);
            } catch (InvocationTargetException e) {
                System.out.println("  threw " + e.getCause().getClass().getName());
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Sink sink = (Sink)Proxy.newProxyInstance(Sink.class.getClassLoader(), new Class<?>[] {Sink.class},
                                                 ReflectiveCalls::tryEach);
        sink.flag(true);
        sink.letter('a');
        sink.tiny((byte)0);
        sink.small((short)0);
        sink.whole(0);
        sink.wide(0);
        sink.single(0);
        sink.real(0);
        sink.text("");
        sink.cast("");
    }
}
