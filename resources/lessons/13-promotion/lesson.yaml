format: 1
title: When is an object promoted?
summary: The age limit, and why the JVM often lowers it.
pages:
  - run: Tortoise.java
    flags: -Xmx2k -Xmn1000 -XX:SurvivorRatio=3 -XX:-UseTLAB -XX:MaxTenuringThreshold=3
    show: objects, program, object
    at: collected 1
    let: {pet: tom}
    select: pet
    point: pet
    check: pet.age == 1
    say: >
      This program keeps one tortoise, and makes garbage to cause collections.

      Each young collection copies {pet} to the other survivor space, and adds 1 to its [age](age).
      Copying it for ever would be a waste. At some point it should move to [Old](old). That is [promotion](promotion).

  - show: objects
    point: pet
    say: The age limit is called the [tenuring threshold](threshold). We have set it to {threshold}. Collection 1 has just ended.
    ask: Which collection promotes the tortoise?
    choices:
      - text: Collection 2
        if: collections == 2
        why: It finds the age 1, which is below the threshold.
      - text: Collection 3
        if: collections == 3
        why: Close. That one finds the age 2, copies the object, and makes the age 3.
      - text: Collection 4
        if: collections == 4
    then:
      at: copied pet where event.reason == "old-enough"
      play: true
      point: pet
      say: >
        The collector compares the age **before** it copies. With a threshold of {event.threshold}, an object is copied
        {event.threshold} times, and the next collection promotes it.

  - run: Tortoise.java
    flags: -Xmx2k -Xmn1000 -XX:SurvivorRatio=3 -XX:-UseTLAB
    at: collected 15
    show: objects, object
    select: tom
    point: tom
    check: tom.age == 15 and threshold == 15
    say: >
      Without the flag, Serial's limit is {threshold}. Here is the tortoise after {collections} collections, one short of its promotion.

      The limit cannot be higher, because the age has only four bits in the object's [mark word](mark-word).

  - run: School.java
    flags: -Xmx2k -Xmn1000 -XX:SurvivorRatio=3 -XX:-UseTLAB
    at: collected 2
    show: objects, visual-gc
    point: from
    let: {desired: events("threshold-set").last.desired}
    check: threshold == 15 and from.used <= desired
    say: >
      But 15 is only a ceiling. After each collection the JVM works out the threshold again.

      It wants the survivor space to be at most about half full, which is {desired} here.
      Two pupils of different ages take {from.used}, so the threshold stays at {threshold}.

  - at: before threshold-set where all("Pupil").count == 3
    point: ann, bo, cy
    check:
      - ann.size < desired and from.used > desired
      - ann.age == 3 and bo.age == 2 and cy.age == 1
    say: Now there are three pupils, of ages 1, 2 and 3. Each takes {ann.size}. No single age comes near {desired}.
    ask: What is the new threshold?
    choices:
      - text: Still 15
        if: threshold == 15
        why: Many books say that objects of **one** age must fill half the space. HotSpot adds the ages up.
      - text: "3"
        if: threshold == 3
      - text: "1"
        if: threshold == 1
        why: Age 1 alone fits well. The JVM lowers the threshold only as far as it must.
    then:
      at: threshold-set
      point: panel("visual-gc")
      say: >
        The JVM sums the ages from the youngest up, and stops where the sum passes {event.desired}.

        | Ages | Sum |

        | 1 | {cy.size} |

        | 1 and 2 | {cy.size + bo.size} |

        | 1 to 3 | {event.total}: too much |

  - at: collected
    show: objects
    check: old.used == 0
    say: Nothing has been promoted yet. The new threshold of {threshold} is for the **next** collection.
    ask: Which pupils will that promote?
    pick-all: ann, bo, cy
    answer: old.objects
    wrong:
      - if: it == ann
        why: "{it} has the age 3, which has reached the threshold."
      - why: "{it} was younger than the threshold, so it is copied once more."
    then:
      at: collected
      play: true
      point: ann
      check: threshold == 15
      say: Only the oldest goes. That makes room, and the threshold is back at {threshold}.

  - run: Tortoise.java
    flags: -Xmx2k -Xmn1000 -XX:-UseTLAB -XX:+UseConcMarkSweepGC
    at: collected 1
    let: {cms: threshold}
    check: cms == 6
    point: panel("collector")
    say: >
      "Objects are promoted at 15" is wrong in one more way: it depends on the collector.

      Under CMS, which is running now, the ceiling is {cms} by default.

  - flags: -XX:+UseParallelGC
    at: collected 1
    check: threshold == 7
    point: panel("collector")
    say: >
      Parallel Scavenge starts at {threshold}. It does not sum ages at all. It moves its threshold up or down, by what its
      collections cost.

      And under every collector, an object that does not fit the survivor space is promoted at any age. That is the next lesson.

try:
  run: School.java
  flags: -Xmx2k -Xmn1000 -XX:SurvivorRatio=3 -XX:-UseTLAB -XX:+PrintTenuringDistribution -XX:+PrintGCDetails
  show: objects, gc-log
  say: >
    The GC log now prints the table of ages at each collection.

    The "half full" is a flag. With `-XX:TargetSurvivorRatio=90`, is any pupil promoted?
    And what does `-XX:MaxTenuringThreshold=0` do to the survivor spaces?
  stop: end
  solution: >
    With 90%, the three pupils fit, so the threshold stays at 15 and none is promoted. With a threshold of 0, every survivor goes straight to Old, and the survivor spaces stay empty.
