/** Every operator and conversion, once folded by the compiler and once computed at run time. */
public class LanguageOperators {
    static int calls;

    static int next() { return ++calls; }
    static int[] logged(int[] array) { calls += 100; return array; }
    static void show(Object value) { System.out.println(value); }

    static void integers(int a, int b, long c, long d) {
        show(a + b + " " + (a - b) + " " + a * b + " " + a / b + " " + a % b + " " + (a & b) + " " + (a | b) + " " + (a ^ b));
        show((a << b) + " " + (a >> b) + " " + (a >>> b) + " " + (a << d) + " " + -a + " " + ~a + " " + +a);
        show(c + d + " " + (c - d) + " " + c * d + " " + c / d + " " + c % d + " " + (c & d) + " " + (c | d) + " " + (c ^ d));
        show((c << b) + " " + (c >> b) + " " + (c >>> d) + " " + -c + " " + ~c);
        show(a + 7 + " " + (7 - a) + " " + 7 * a + " " + a / 7 + " " + a % -7 + " " + a / -1 + " " + (a << 33) + " " + (a >>> -1));
        show(c + 7 + " " + (c - 5000000000L) + " " + c / -1 + " " + c % 7 + " " + (c & -256) + " " + (c << 65) + " " + (c >>> 33));
        show((a < b) + " " + (a >= 70000) + " " + (a != -70000) + " " + (c <= d) + " " + (c > -5) + " " + (c == 1L << 40));
    }

    static void reals(float a, double b) {
        show(a + 1 + " " + a * a + " " + a / 3 + " " + a % 2 + " " + -a + " " + (b - a) + " " + b % 2 + " " + -b);
        show((a < b) + " " + (a <= b) + " " + (a > b) + " " + (a >= b) + " " + (a == b) + " " + (a != b) + " " + !(a < 1));
        show((int) a + " " + (long) a + " " + (byte) b + " " + (int) (char) b + " " + (short) b + " " + (long) b + " " + (float) b);
    }

    public static void main(String[] args) {
        integers(-70000, 35, 1L << 40, -3);
        integers(Integer.MIN_VALUE, -1, Long.MIN_VALUE, -1);
        reals(7.5f, 7.5);
        reals(Float.NaN, 1e30);
        reals(-1e20f, -0.0);
        show(-2147483648 + " " + -9223372036854775808L + " " + 0xFFFFFFFF + " " + 0777L + " " + 0x1p-2 + " " + 1e-5f + " " + .5d);
        show((byte) 1e10 + " " + (int) Float.NaN + " " + (long) -1e30 + " " + 16777217 * 1f + " " + 5 % -3 + " " + -5.5 % 2);
        show((-1 >>> 1) + " " + (-1L >>> 65) + " " + (1 << 35L) + " " + (char) ('a' + 1) + ('a' + 1) + 0.1f + 0.1 + (0.1f + 0.2f));
        show("\101\t\u0042\\\'\"" + '\0' + '\377' == "A\tB\\'\"\u0000\u00ff");

        int i = 1;
        i += i++ * (i = 5) + i--;
        int[] array = {10, 20, 30, 40};
        int j = 0;
        array[j++] = array[j++] + j;
        array[j] = j = 3;
        logged(array)[next() - 100] += next();
        show(i + " " + j + " " + array[0] + " " + array[1] + " " + array[2] + " " + calls + " " + (j + (j = 1) + j));
        int[] first = array;
        show(array[(array = new int[] {1, 2})[0]] + " " + (first == array));

        byte small = 127;
        small++;
        short half = -1;
        half >>>= 10;
        char letter = 'x';
        letter *= 1.01;
        long wide = 5;
        wide <<= 33;
        wide /= 2.5;
        boolean flag = true;
        flag ^= true;
        flag |= !flag & small < 0;
        String text = null;
        text += null;
        text += 1 + 2;
        text += 'c';
        show(small + " " + half + " " + letter + " " + wide + " " + flag + " " + text);

        Integer boxed = 41;
        Integer before = boxed++;
        Character character = 'a';
        character++;
        Byte boxedByte = 12;
        Long[] longs = {1L, null};
        longs[0] += 2;
        double widened = boxed;
        show(before + " " + boxed + " " + character + " " + ++boxedByte + " " + longs[0] + " " + widened + " " + (boxed == 42L));
        show((flag ? 1 : 'a') + " " + (flag ? 'b' : i) + " " + (flag ? boxed : 2.0) + " " + (flag ? null : 0) + " " + (flag ? 'c' : 0));
        try {
            show(flag ? longs[1] : 0);
        } catch (NullPointerException e) {
            show("unboxed null");
        }
        try {
            show(1 / 0);
        } catch (ArithmeticException e) {
            show(e.getMessage());
        }
        int[][][] cube = new int[2][3][];
        cube[1][2] = new int[] {4, 5,};
        long[] ragged[] = {{}, {1, 2}, null};
        show(cube[1].length + " " + cube[0][0] + " " + cube[1][2].clone()[1] + " " + ragged[1][1] + " " + ragged.getClass().getName());
        try {
            show(new int[0][-1].length);
        } catch (NegativeArraySizeException e) {
            show("negative");
        }
        Object strings = new String[1][1];
        show((strings instanceof Object[][]) + " " + (strings instanceof Comparable[][]) + " " + (strings instanceof Cloneable[])
             + " " + (strings instanceof String[]) + " " + (strings instanceof java.io.Serializable) + " " + ((Object) array instanceof Object[]));
    }
}
