//JAVA_OPTIONS -XX:+UseParallelGC -XX:ParallelGCThreads=3 -Xmx4k -Xmn2k -XX:SurvivorRatio=2 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
// One root holds the whole tree,
// so one worker starts with all
// the work. The others steal.
class Stealing {
  static Node tree = new Node(3);

  public static void main(
      String[] args) {
    for (int i = 0; i < 6; i++) {
      byte[] junk = new byte[300];
    }
  }
}

class Node {
  Node left, right;

  Node(int depth) {
    if (depth == 0) return;
    left = new Node(depth - 1);
    right = new Node(depth - 1);
  }
}
