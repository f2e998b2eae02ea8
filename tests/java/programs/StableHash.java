/** An identity hash and a lock belong to the object, wherever it moves. */
public class StableHash {
    public static void main(String[] args) {
        Object[] objects = new Object[50];
        int[] hashes = new int[objects.length];
        for (int i = 0; i < objects.length; i++) hashes[i] = System.identityHashCode(objects[i] = new Object());
        String text = objects[0].toString();
        synchronized (objects[0]) {
            for (int i = 0; i < 300; i++) {
                byte[] garbage = new byte[1024];
            }
            System.gc();
            System.out.println(Thread.holdsLock(objects[0]) + " " + Thread.holdsLock(objects[1]));
        }
        int same = 0;
        for (int i = 0; i < objects.length; i++) same += objects[i].hashCode() == hashes[i] ? 1 : 0;
        System.out.println(same + " " + text.equals("java.lang.Object@" + Integer.toHexString(hashes[0])));
    }
}
