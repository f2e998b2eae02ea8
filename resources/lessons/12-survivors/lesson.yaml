format: 1
title: Why two survivor spaces?
summary: One young collection, step by step.
pages:
  - run: Cafe.java
    flags: -Xmx3k -Xmn1280 -XX:-UseTLAB
    show: objects
    point: eden, from, to
    check: eden.capacity == 8 * to.capacity
    say: >
      The young generation has three spaces. [Eden](eden) has {eden.capacity}, and each [survivor space](survivor) has {to.capacity}.

      That is 8 : 1 : 1, the default of the Serial collector. So a survivor space is a tenth of the young generation.

      One is marked "to": it is empty, and receives the survivors. The other is marked "from". Why two? Let us follow a collection.

  - at: allocation-failed
    play: true
    show: objects, program
    let: {theGuest: guest, theHat: guest.hat, theCup: cup, first: to, second: from}
    point: eden
    say: >
      The program needs {event.size}, and Eden has only {event.edenFree} left. That starts a [young collection](young-collection).

      The program stops for it. Three small objects are alive, and the arrays are garbage.

  - at: phase "roots"
    show: objects
    point: root("guest"), theGuest
    say: The collector begins with the [roots](root). The variable `guest` points to {theGuest}.
    ask: Where does that object go?
    pick: eden, from, to, old
    answer: theGuest.space
    wrong:
      - if: it == eden
        why: Eden is to be emptied, so every live object must leave it.
      - if: it == old
        why: It is too young for that. It may still die soon, and garbage in Old stays for long.
      - why: That is the from-space. Copies always go to the one that is marked "to".
    then:
      at: copied theGuest
      point: theGuest
      check: theGuest.age == 1
      say: >
        It is copied to the **to-space**, and its [age](age) becomes 1. In its old place stays a
        [forwarding pointer](forwarding-pointer), for any other reference to it.

  - at: copied theHat
    play: true
    point: theHat
    check: event.holder == theGuest
    say: >
      After the roots, the collector looks through the copies. {theGuest} points to {theHat}, so that is copied too.

      The copies lie side by side, with no gaps.

  - at: young-cleared
    point: eden
    check: eden.used == 0 and events("copied").count == 3
    say: >
      Nothing more is reachable, so the collector moves Eden's top pointer back to the start.

      That frees {event.freed} at a stroke. It never looked at the garbage.

  - at: collected
    point: first, second
    check: from == first and to == second
    say: Last, the survivor spaces swap their roles. {first} holds the survivors, and is now the from-space. The empty {second} is the to-space.

  - at: collection 2
    point: theCup
    check: theCup.garbage and theCup.space == first
    say: Eden is full again. Meanwhile {theCup} has died, in the middle of {first}.
    ask: Where will {theGuest} be after this collection?
    pick: spaces
    answer: theGuest.space
    wrong:
      - if: it == first
        why: If it stayed, the dead cup would leave a hole beside it. Holes need lists and searching, which copying avoids.
      - if: it == old
        why: Its age is only 1. It needs to be much older for that.
      - why: Nothing is ever copied into Eden.
    then:
      at: collected
      play: true
      point: first, second
      check: first.used == 0 and theCup.freed
      say: >
        The live objects of Eden **and** of {first} went to {second}, packed tight. Eden and {first} are empty now.

        That is why there are two. Survivors die too, and copying needs an empty space to copy into.

  - say: The heap was given {heap.capacity}, with `-Xmx3k`. At its end, the program prints `Runtime.maxMemory()`.
    ask: What will it print?
    choices:
      - text: All {heap.capacity}
        if: event.text == "3072"
        why: One survivor space is always empty, so the program can never fill it.
      - text: "{heap.capacity - to.capacity}: one survivor space less"
        if: event.text == "2944"
      - text: "{heap.capacity - 2 * to.capacity}: both survivor spaces less"
        if: event.text == "2816"
        why: The from-space does hold objects. Only the to-space is always empty.
    then:
      at: printed
      check: heap.capacity - to.capacity == 2944
      point: to
      say: >
        The to-space does not count, here or in the GC log. That is why a JVM reports less than its `-Xmx`.

        It is a small price. Plain copying would keep half of the memory idle, and this keeps a tenth of the young generation.

try:
  show: objects, program
  say: >
    `SurvivorRatio` is the size of Eden, counted in survivor spaces. What do you expect of `-XX:SurvivorRatio=2`?

    And is it always 8 : 1 : 1? Look at the sizes under `-XX:+UseParallelGC`, which was the default of JDK 8.
  stop: collected
  solution: >
    With a ratio of 2, Eden is half of the young generation, and each survivor space a quarter. Parallel starts at 6 : 1 : 1, and changes the sizes as it runs.
