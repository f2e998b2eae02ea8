class Counting {
  public static void main(
      String[] args) {
    Car train = new Car();
    train.next = new Car();
    train.next.next = new Car();
    Car last = train.next.next;
    System.out.println("Coupled");
    train = null;
    System.out.println("Uncoupled");

    Person ann = new Person();
    Person bo = new Person();
    ann.friend = bo;
    bo.friend = ann;
    System.out.println("Friends");
    ann = null;
    bo = null;
    System.gc();
  }
}

class Car { Car next; long load; }

class Person {
  Person friend;
  long born;
}
