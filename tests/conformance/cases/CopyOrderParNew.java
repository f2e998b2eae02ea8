//JAVA_OPTIONS -XX:+UseParNewGC -Xmx14m -Xms14m -Xmn7m -XX:MaxTenuringThreshold=8 -XX:ParallelGCThreads=1 -XX:MinHeapFreeRatio=25 -XX:MarkSweepAlwaysCompactCount=2
import java.util.*;

public class CopyOrderParNew {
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
        put(6, blocks(71, 2000));
        put(7, new int[24870]);
        churn(17950, 200);
        put(6, tree(6));
        put(0, list(7682));
        churn(8322, 200);
        put(2, new Object[410969]);
        churn(15122, 200);
        put(2, new char[1152]);
        put(3, blocks(8997, 100));
        put(4, tree(11));
        put(3, blocks(68, 100));
        put(0, new Object[2110]);
        put(2, new char[1503]);
        churn(157, 18000);
        put(7, new char[1064516]);
        churn(5686, 1000);
        churn(108, 18000);
        churn(50, 18000);
        put(7, null);
        put(5, new long[114862]);
        churn(129, 18000);
        put(7, new Object[2127]);
        churn(318, 18000);
        put(3, blocks(87, 100));
        put(1, new Object[33812]);
        System.gc();
        put(4, new char[1072064]);
        churn(24663, 200);
        System.gc();
        for (int slot = 0; slot < keep.length; slot++) sum = sum * 31 + digest(keep[slot ^ flip]);
    }

    static void compute(int i, long l, double d) {
        try { System.out.println((i -= (l -= ((long) l)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((((l -= -699207208.343) - (i -= -1)) < ((l - 0.1f) - (-869547817.249 * l)) ? ((l >>> i) ^ (i == i ? Integer.MIN_VALUE : l)) : ((l -= 1135516244) ^ ((long) 499774943.523)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((((byte) (d >= 'x' ? Integer.MIN_VALUE : Integer.MIN_VALUE)) < ((long) (-723120726.274 - 33)) ? (('x' % i) | (i % 33)) : ((l -= -1) == (l < 0.1f ? 2131761482 : 183944573) ? (Long.MAX_VALUE + Integer.MIN_VALUE) : (0.1f * 0.1f)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println(((l -= (l *= 1e-7)) * (('x' / 33) + (33 % Integer.MIN_VALUE)))); }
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
        compute(19, 3726094924857879463L, -5.8662);
    }
}
