//JAVA_OPTIONS -XX:+UseParallelGC -Xmx31m -Xms31m -Xmn17m -XX:MaxTenuringThreshold=2 -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy
import java.util.*;

public class ScavengeFailed {
    static byte[] ballast = new byte[0];
    static Object[] keep = new Object[8];
    static int flip, step;
    static long sum;

    static class Node {
        Node left, right;
        int value;
    }

    static void put(int slot, Object value) {
        keep[slot ^ flip] = value;
        step++;
    }

    static void churn(int count, int size) {
        for (int i = 0; i < count; i++) sum += new byte[size].length;
    }

    static Object blocks(int count, int size) {
        byte[][] all = new byte[count][];
        for (int i = 0; i < count; i++) (all[i] = new byte[size])[0] = (byte) i;
        return all;
    }

    static void renew(int slot, int stride) {
        if (!(keep[slot ^ flip] instanceof byte[][])) return;
        byte[][] all = (byte[][]) keep[slot ^ flip];
        for (int i = 0; i < all.length; i += stride) (all[i] = all[i].clone())[0]++;
    }

    static Node tree(int depth) {
        Node node = new Node();
        node.value = depth;
        if (depth > 0) node.left = tree(depth - 1);
        if (depth > 1) node.right = tree(depth - 1);
        return node;
    }

    static Object list(int count) {
        List<Integer> list = new ArrayList<>();
        for (int i = 0; i < count; i++) list.add(1000 + i);
        return list;
    }

    static Object map(int count) {
        Map<Integer, int[]> map = new HashMap<>();
        for (int i = 0; i < count; i++) map.put(1000 + i * 7, new int[] {i});
        return map;
    }

    static Object text(int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.append(i).append(',');
        return text.toString();
    }

    static long digest(Object value) {
        long hash = 1;
        if (value instanceof Node) return ((Node) value).value + 3 * digest(((Node) value).left) + digest(((Node) value).right);
        if (value instanceof byte[][]) for (byte[] block : (byte[][]) value) hash = hash * 31 + block[0];
        if (value instanceof Map) for (Object each : ((Map<?, ?>) value).values()) hash = hash * 31 + ((int[]) each)[0];
        return value instanceof List || value instanceof String ? value.hashCode() : hash;
    }

    static void work() {
        put(6, new Object[249390]);
        put(2, new int[1330814]);
        renew(0, 2);
        put(6, null);
        churn(2990, 4000);
        System.gc();
        put(1, text(17066));
        churn(1460, 4000);
        put(6, map(5120));
        put(6, blocks(3, 2000));
        churn(262, 18000);
        churn(11779, 1000);
        churn(3482, 1000);
        churn(3183, 4000);
        put(1, new Object[995843]);
        put(3, tree(13));
        put(4, blocks(164, 9000));
        put(0, blocks(765, 9000));
        churn(10688, 200);
        put(1, map(1967));
        churn(13026, 200);
        churn(442, 4000);
        put(2, new long[1114523]);
        put(4, tree(14));
        renew(2, 7);
        churn(27864, 200);
        put(7, text(12172));
        put(1, tree(14));
        put(0, new Object[75907]);
        put(0, new long[870868]);
        put(1, new byte[4014392]);
        for (int slot = 0; slot < keep.length; slot++) sum = sum * 31 + digest(keep[slot ^ flip]);
    }

    static void compute(int i, long l, double d) {
        try { System.out.println((((d >= Long.MAX_VALUE ? Integer.MIN_VALUE : 1585068497) >= (Integer.MIN_VALUE == 824870062.903 ? Integer.MIN_VALUE : 'x') ? (i -= Long.MAX_VALUE) : ('x' % 202050871.738)) / ((byte) (Integer.MIN_VALUE << Long.MAX_VALUE)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((((float) ((long) 33)) >= ((l *= 33) << (-1 % -1)) ? (l += (1e-7 / 1e-7)) : (i -= (i ^ Integer.MIN_VALUE)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println(((((long) -1) < (734118615.224 + -1) ? (i -= 943344670) : (i >>> Integer.MIN_VALUE)) >= (((long) 1e-7) & (Integer.MIN_VALUE * Long.MAX_VALUE)) ? ((l >> i) ^ (-1 - -1)) : ((l / 'x') + (33 | -1)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println(((i += (l - -1)) - (l -= ((char) -427380302.024)))); }
        catch (ArithmeticException e) { System.out.println(e); }
    }

    public static void main(String[] args) {
        if (args.length > 0) ballast = new byte[Integer.parseInt(args[0])];
        if (args.length > 0) flip = Integer.parseInt(args[2]);
        digest(tree(0)); digest(list(1)); digest(map(1)); digest(text(1)); digest(blocks(1, 1)); // loads classes
        System.gc();
        if (args.length > 0) ballast[0] = (byte) new byte[Integer.parseInt(args[1])].length;
        try {
            work();
        } catch (OutOfMemoryError error) {
            sum = -step;
        }
        keep = null;
        System.gc();
        System.out.println(sum < 0 && sum == -step ? "out of memory after step " + step : "sum " + sum);
        compute(8, 2149987187454881900L, -0.6600);
    }
}
