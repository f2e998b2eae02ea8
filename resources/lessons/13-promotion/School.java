class School {
  static void year() {
    int n = new byte[220].length;
    n = new byte[220].length;
  }

  public static void main(
      String[] args) {
    year();
    Pupil ann = new Pupil();
    year();
    Pupil bo = new Pupil();
    year();
    Pupil cy = new Pupil();
    year();
    year();
    year();
  }
}

class Pupil { long a, b, c; }
