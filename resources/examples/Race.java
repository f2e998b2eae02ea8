//JAVA_OPTIONS -XX:+UseParallelGC -XX:ParallelGCThreads=2 -Xmx4k -Xmn2k -XX:SurvivorRatio=2 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
// Two workers can come to a prize
// at once. Both copy it, but only
// one copy may count.
class Race {
  static Prize[] red = new Prize[4];

  public static void main(
      String[] args) {
    for (int i = 0; i < 4; i++)
      red[i] = new Prize();
    Prize[] blue = red.clone();
    for (int i = 0; i < 20; i++) {
      byte[] junk = new byte[300];
    }
  }
}

class Prize {}
