format: 1
title: How does Parallel Old compact?
summary: The summary, and the dense prefix that stays.
pages:
  - run: Archive.java
    flags: >
      -XX:+UseParallelGC -XX:ParallelGCThreads=2 -Xmx2k -Xmn1k -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
      -XX:-ScavengeBeforeFullGC -XX:-UseMaximumCompactionOnSystemGC
    show: objects, program
    at: collected 1
    let: {small: stamp, large: c}
    point: old
    say: >
      Parallel Old is the full collection of the Parallel collector. Some books call it mark and sweep, but it [compacts](compaction).

      Sliding is hard to share among threads, since each object's new place depends on all before it. Here are five arrays in Old, to see how it is done.

  - at: [collection 2, marking-ended]
    show: objects
    point: small, large
    check: garbage == (small, large)
    say: >
      The program has dropped two of them, and collects again.

      Step one is [marking](marking), on all workers. It leaves {small} ({small.size}) and {large} ({large.size}) white.

  - at: before dense-prefix
    play: true
    point: panel("ribbon")
    let: {sums: events("summarised") where it.collection == 2}
    say: >
      Step two is the **summary**. Old is cut into equal regions, and one thread adds up the live bytes of each: {sums.live}.

      With these few sums, the new address of every region is known. Workers can then move different regions at the same time.

  - point: small, large
    say: The summary also tells what closing each hole would cost. Everything above a hole has to move.
    ask: Whose memory will be free after this collection?
    pick-all: small, large
    answer: (small, large) where it.size == event.freed or event.deadKept == 0
    wrong:
      - if: it == small
        why: To win its {it.size}, every array above it would have to move. That is not worth it.
      - why: Only one small array lies above {it}, so this hole is cheap to close.
    then:
      at: compacted
      let: {prefix: events("dense-prefix").last}
      check: event.deadKept == small.size
      point: old
      say: >
        The first {prefix.regions} regions are nearly all alive. They form the [dense prefix](dense-prefix), which does not move.

        The {event.deadKept} of garbage in it become a filler, and still count as used.

  - at: collected
    point: d
    check: (events("slid") where it.collection == 2).object == d
    say: >
      Step three was the compaction itself. Only {d} had to move.

      This pays off because long-lived objects sink to the bottom of Old, collection by collection. In a real heap the prefix can be gigabytes.

  - at: collection 3
    point: old
    say: The program collects a third time. Nothing has died since, and the filler is as costly to remove as before.
    ask: Does the filler stay for ever?
    choices:
      - text: Yes, it is never worth moving everything
        if: event.deadKept > 0
        why: Fillers would pile up. So the collector sometimes ignores the cost.
      - text: No, it goes now
        if: event.deadKept == 0
    then:
      at: compacted
      play: true
      check: event.moved == 3
      say: >
        It moved {event.moved} objects to win {event.freed}.

        Parallel Old compacts fully at its third collection, about every twentieth after that, and before an `OutOfMemoryError`.
        Normally it does so for `System.gc()` too. We switched that off, to show the prefix.

  - flags: -XX:+UseSerialGC
    at: [collection 2, marking-ended]
    point: garbage.first
    say: Here is the second collection again, under Serial Old. It has no regions and no summary.
    ask: Does Serial Old leave garbage in place too?
    choices:
      - text: "Yes"
        if: event.deadKept > 0
      - text: No, it always closes every hole
        if: event.deadKept == 0
        why: The textbook algorithm does. HotSpot's has the same thought as Parallel Old.
    then:
      at: compacted
      point: old
      say: >
        It kept {event.deadKept}. Serial Old may leave 5% of Old as dead space at the bottom, except at every fourth collection.

        So "used after a full collection" can be a little more than what is alive.

try:
  run: Archive.java
  flags: >
    -XX:+UseParallelGC -XX:ParallelGCThreads=2 -Xmx2k -Xmn1k -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
    -XX:-ScavengeBeforeFullGC -XX:-UseMaximumCompactionOnSystemGC
  show: objects, program
  say: >
    Change `stamp = null` to `a = null`, and press Ctrl+R. Is there still a dense prefix in the second collection?

    Or put the default back, with `-XX:+UseMaximumCompactionOnSystemGC`, and count the objects that move.
  stop: compacted 2
  solution: >
    With a large hole near the bottom, moving everything pays, so there is no dense prefix. With the default flag, `System.gc()` never leaves garbage, and all three live arrays move.
