//JAVA_OPTIONS -XX:+UseSerialGC -Xmx21m -Xms21m -Xmn9m -XX:TargetSurvivorRatio=90
import java.util.*;

public class CardOrderSerial {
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
        churn(165, 18000);
        put(2, null);
        put(6, blocks(12, 100));
        put(3, blocks(4, 9000));
        churn(53, 18000);
        put(1, null);
        put(2, null);
        put(6, blocks(112, 9000));
        renew(2, 7);
        churn(185, 18000);
        put(0, new char[41189]);
        put(2, blocks(8, 9000));
        put(7, new long[324]);
        put(5, null);
        put(6, new long[157110]);
        put(2, tree(7));
        put(7, blocks(23, 2000));
        put(2, blocks(224, 2000));
        renew(7, 1);
        churn(9928, 200);
        churn(2147, 1000);
        put(3, list(17066));
        put(6, blocks(200, 500));
        churn(431, 18000);
        put(6, new int[279335]);
        put(3, new long[68702]);
        put(4, null);
        put(7, new Object[111964]);
        put(2, map(5120));
        put(0, new byte[458382]);
        churn(1297, 4000);
        put(1, null);
        put(0, tree(12));
        put(5, new byte[1453301]);
        System.gc();
        put(0, text(17066));
        put(0, new long[1104]);
        put(2, new int[24888]);
        for (int slot = 0; slot < keep.length; slot++) sum = sum * 31 + digest(keep[slot ^ flip]);
    }

    static void compute(int i, long l, double d) {
        try { System.out.println((((int) ('x' - Integer.MIN_VALUE)) | (i *= ((short) -1)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println(((long) (((long) 33) << (l += 1483214939)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((((l -= 'x') | ('x' % l)) & ((short) ((int) d)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((((char) (d * 1e-7)) / ((416160699 << -1) * (-1 == i ? Long.MAX_VALUE : 'x')))); }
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
        compute(87, 1652945140758657518L, -3.1598);
    }
}
