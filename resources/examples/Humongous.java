//JAVA_OPTIONS -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx4k -Xmn512 -XX:G1HeapRegionSize=256 -XX:-UseTLAB
// An object of over half a region
// gets whole regions to itself.
class Humongous {
  static byte[] film;

  public static void main(
      String[] args) {
    film = new byte[600];
    // A young pause can free the
    // first, once it is garbage.
    film = new byte[130];
    for (int i = 0; i < 8; i++) {
      byte[] junk = new byte[100];
    }
  }
}
