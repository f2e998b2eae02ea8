format: 1
title: How do I read a GC log?
summary: Each field of a line, and why your JVM's log differs from the book's.
pages:
  - run: Diary.java
    flags: -Xmx2k -Xmn800 -XX:-UseTLAB -XX:+PrintGCDetails
    show: objects, program
    at: collection 1
    let: {edenBefore: eden.used, kept: note, large: scan}
    point: eden
    say: >
      With `-XX:+PrintGCDetails`, a JVM writes a line for each collection. We will read one, field by field.

      First remember the picture. A young collection is about to begin, and Eden holds **{edenBefore}**. Two objects are alive.

  - at: collected
    play: true
    show: objects
    quote: log
    mark: GC (Allocation Failure)
    say: >
      Here is its line. `GC` is a pause that began as a young collection, and the brackets give the cause.

      "Allocation Failure" sounds bad, but is the normal case. It only means that Eden was full.

  - quote: log
    mark: "DefNew: {edenBefore}B->{from.used}B"
    point: from
    say: >
      `DefNew` is Serial's name for the young generation. Others write `ParNew` or `PSYoungGen`, so the name tells you the collector.

      Then comes its use **before** and **after**. The {from.used} that are left are {kept}, in the survivor space. A real log counts in K.

  - quote: log
    mark: "({eden.capacity + from.capacity}B)"
    say: The number in brackets is the young generation's capacity.
    ask: Which spaces does it count?
    choices:
      - text: Eden alone
        if: '"(640B)" in log'
        why: Eden has {eden.capacity}, which is less.
      - text: Eden and one survivor space
        if: '"(720B)" in log'
      - text: Eden and both survivor spaces
        if: '"(800B)" in log'
        why: That would be {young.capacity}. The to-space is always empty, so it is left out.
    then:
      quote: log
      mark: "({eden.capacity + from.capacity}B)"
      check: eden.capacity == 640 and from.capacity == 80
      point: eden, from
      say: "{eden.capacity} and {from.capacity}. That is why the log always shows less than your `-Xmn`."

  - quote: log
    mark: "{edenBefore}B->{heap.used}B({heap.capacity - to.capacity}B)"
    let: {youngFreed: edenBefore - from.used, heapFreed: edenBefore - heap.used}
    say: The next three numbers are the same for the **whole heap**. The line says nothing about Old, but you can work it out.
    ask: How much was promoted?
    choices:
      - text: "{heap.used}"
        if: event.promoted == heap.used
        why: That is all that is left in the heap. Part of it is still young.
      - text: "{heap.used - from.used}"
        if: event.promoted == heap.used - from.used
      - text: "{heapFreed}"
        if: event.promoted == heapFreed
        why: That is what the heap lost, so it is the garbage.
    then:
      quote: log
      point: large
      check: large.size == event.promoted
      say: Young lost {youngFreed}, but the heap lost only {heapFreed}. The difference went to Old. It is {large}.

  - quote: log
    mark: "[Times:"
    say: >
      The `secs` figures are the pause: first the young generation's part, then all of it.

      Under `Times`, `user` and `sys` are processor time, summed over all threads, and `real` is the time on the clock.
      With four busy workers, `user` is about four times `real`. If `real` is the largest, the machine was busy with something else.

  - at: collected
    quote: log
    mark: "Full GC (System.gc()) [Tenured: {large.size}B->{old.used}B"
    point: old
    say: >
      This line is a [full collection](full-collection). `Tenured` is Serial's name for Old, and [Metaspace](metaspace) is listed too.

      The heap's "after" figure of such a line is close to what is really alive. Watch that one to find a leak.

  - run: Book.java
    flags: -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:+PrintGCDetails -XX:+UseSerialGC -XX:-UseTLAB
    show: objects, program
    at: collected
    quote: log
    mark: 6144K->0K
    say: This program is in many books, at full size. Three arrays of 2 MB make 6144K, and the fourth causes a collection. The numbers are just as you would work them out.
    ask: Does a real JVM print the same?
    choices:
      - text: Yes, the same program gives the same numbers
        if: '"6144K->0K" in log'
        why: Your program is not alone in the heap.
      - text: No, its numbers are higher
        if: not "6144K->0K" in log
    then:
      flags: --jvm-startup
      at: collected
      quote: log
      check: from.used > 200000
      say: >
        This run has the objects that JDK 8 makes before `main` starts. {from.used} of them survive. The amount differs from one JDK to the next.

        A real log also counts each thread's whole [TLAB](tlab) as used.

  - flags: --jvm-startup -XX:+UseParallelGC
    at: end
    show: objects
    point: old
    check: collections == 0
    say: >
      The other usual cause is the collector. Books mostly assume Serial, but JDK 8 picks Parallel, and later JDKs pick G1.

      Under Parallel, this program has **no collection at all**: the large array goes straight to Old.
      So add `-XX:+UseSerialGC` before you compare with a book.

try:
  run: Diary.java
  flags: -Xmx2k -Xmn800 -XX:-UseTLAB
  at: collected 2
  show: objects, gc-log
  say: >
    Click a line in the GC log to jump to that collection.

    Then find the same fields in other logs: under `-XX:+UseParallelGC`, and in the format of JDK 9 and later, with `-Xlog:gc*`.
  stop: collected 2
  solution: >
    Parallel writes `PSYoungGen` and `ParOldGen`, with the same three numbers each. The newer format spreads a collection over several lines, which all start with its number, such as `GC(0)`.
