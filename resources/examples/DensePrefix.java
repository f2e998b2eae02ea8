//JAVA_OPTIONS -XX:+UseParallelGC -XX:ParallelGCThreads=2 -Xmx2k -Xmn1k -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
//JAVA_OPTIONS -XX:-ScavengeBeforeFullGC -XX:-UseMaximumCompactionOnSystemGC
class DensePrefix {
  public static void main(
      String[] args) {
    byte[] stamp = new byte[0];
    byte[] a = new byte[144];
    byte[] b = new byte[144];
    byte[] c = new byte[176];
    byte[] d = new byte[40];
    System.gc();

    // Too small a hole to be
    // worth moving a and b for:
    stamp = null;
    // This one is worth closing:
    c = null;
    System.gc();
  }
}
