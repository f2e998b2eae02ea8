/** The corners of Java's arithmetic, with operands that the compiler cannot fold. */
public class Numbers {
    static int[] ints = {0, 1, -1, 7, -33, 65, Integer.MIN_VALUE, Integer.MAX_VALUE};
    static long[] longs = {0, 1, -1, 97, -5000000001L, Long.MIN_VALUE, Long.MAX_VALUE};
    static double[] reals = {0, -0.0, 0.5, -2.5, 0.49999999999999994, 1e10, -1e300, 1 / 0.0, Double.NaN};

    public static void main(String[] args) {
        for (int a : ints) {
            long digest = 0;
            for (int b : ints)
                for (int r : new int[] {a + b, a - b, a * b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, a << b, a >> b,
                                        a >>> b, b == 0 ? 0 : Math.floorMod(a, b)})
                    digest = digest * 31 + r;
            System.out.println(a + " " + digest + " " + -a + " " + a / 7 + " " + a % -3 + " " + (byte)a + " " +
                               (int)(char)a + " " + (short)a + " " + Integer.toHexString(a) + " " +
                               Integer.toString(a, 7) + " " + Integer.bitCount(a) + " " + Integer.highestOneBit(a) +
                               " " + Integer.numberOfTrailingZeros(a));
        }
        for (long a : longs) {
            long digest = 0;
            for (long b : longs)
                for (long r :
                     new long[] {a + b, a - b, a * b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, a << b, a >> b, a >>> b})
                    digest = digest * 31 + r;
            System.out.println(a + " " + digest + " " + (int)a + " " + (float)a + " " + Long.toOctalString(a) + " " +
                               Long.hashCode(a) + " " + Long.highestOneBit(a) + " " + (Long.parseLong("" + a) == a));
        }
        for (double a : reals) {
            int digest = 0;
            for (double b : reals)
                for (double r : new double[] {a + b, a * b, a / b, a % b, (float)a / (float)b, Math.max(a, b),
                                              Math.min(a, b), Double.compare(a, b),
                                              a < b    ? 1
                                              : a >= b ? 2
                                                       : 3})
                    digest = digest * 31 + Double.hashCode(r);
            System.out.println(a + " " + digest + " " + -a + " " + (int)a + " " + (long)a + " " + (float)a + " " +
                               Math.round(a) + " " + Math.round((float)a) + " " + Math.abs(a) + " " + Math.rint(a) +
                               " " + Math.pow(1, a) + " " + Double.parseDouble(" " + a));
        }
        for (String text : new String[] {"2147483647", "-2147483648", "2147483648", "+5", "-", "", "1x", null}) {
            try {
                System.out.println(Integer.parseInt(text));
            } catch (NumberFormatException e) {
                System.out.println(e);
            }
        }
        System.out.println((Long.valueOf(127) == Long.valueOf(127)) + " " +
                           (Short.valueOf((short)128) == Short.valueOf((short)128)) + " " +
                           (Character.valueOf('a') == Character.valueOf('a')) + " " + Byte.valueOf((byte)-128));
        java.util.Random random = new java.util.Random(5);
        byte[] bytes = new byte[6];
        random.nextBytes(bytes);
        System.out.println(java.util.Arrays.toString(bytes) + " " + random.nextInt(64) + " " +
                           random.nextInt(1500000000) + " " + random.nextLong() + " " + random.nextFloat() + " " +
                           random.nextDouble() + " " + (float)random.nextGaussian() + " " +
                           (float)random.nextGaussian());
    }
}
