format: 1
title: What is "to-space exhausted"?
summary: G1 runs out of regions to copy to.
pages:
  - run: Hoard.java
    flags: -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx1536 -Xmn1k -XX:G1HeapRegionSize=256 -XX:-UseTLAB
    show: objects, program
    at: collection 1
    let: {edens: eden, spare: spaces where it.kind == "free"}
    point: spare
    check: garbage.count == 0
    say: >
      G1 frees memory by copying, so it needs free memory to free any.

      Here a pause begins with {edens.count} Eden regions, in which everything is alive. Only {spare.count} regions are free.

  - show: objects
    at: before promotion-failed
    play: true
    check: (spaces where it.kind == "free").count == 0
    say: G1 has copied {events("copied").count} objects, and both regions are full. The heap cannot grow. More live objects are waiting.
    ask: What happens to the next one?
    choices:
      - text: It stays where it is
        if: event.object.space in edens
      - text: G1 undoes the copies, and gives up the pause
        if: (objects where it.space in spare).count == 0
        why: References already point to the copies. There is no way back.
      - text: An `OutOfMemoryError`
        if: events("out-of-memory").count > 0
        why: The object has a place already. It only cannot move.
    then:
      at: promotion-failed
      let: {stuck: event.object}
      point: stuck
      say: This is an [evacuation failure](evacuation-failure). {stuck} gets a [forwarding pointer](forwarding-pointer) to itself, and the pause goes on.

  - at: before regions-freed
    play: true
    let: {trapped: events("promotion-failed").object}
    say: In all, {trapped.count} objects could not move.
    ask: What becomes of the Eden regions that they lie in?
    choices:
      - text: They stay Eden
        if: trapped.space.kind == "eden"
        why: After a pause no Eden region is left. The program needs empty ones.
      - text: They become old regions
        if: trapped.space.kind == "old"
      - text: They are freed anyway
        if: trapped.space.kind == "free"
        why: That would destroy live objects.
    then:
      at: regions-freed
      point: edens where it.kind == "old"
      say: >
        {event.failedRegions} regions turn old where they lie, with objects that were never meant to be old.

        One stuck object is enough to lose a whole region.

  - at: collected
    quote: log
    mark: to-space exhausted
    say: This is how the log puts it. In a real JVM such a pause is many times longer than usual, since G1 has to repair each failed region.
    ask: Does a full collection follow at once?
    choices:
      - text: Yes, it always does
        if: fullCollections > 0 or stopped
        why: That is so after a promotion failure in Serial. G1 first tries to go on.
      - text: No, the program goes on
        if: fullCollections == 0 and not stopped
    then:
      at: allocated
      point: event.object
      say: One region did become free, and the program is using it. If a marking cycle were about to free more, G1 might still recover.

  - at: regions-freed
    check: event.regions == 0
    say: >
      But that region is soon full. The next pause has nowhere to copy to at all, and frees {event.freed}.

      There is garbage in the old regions by now, but a young pause cannot reach it.

  - at: collected where fullCollections == 1
    play: true
    check: event.usedAfter < event.usedBefore
    say: >
      Now the allocation fails, and G1 falls back on a [full collection](full-collection). It slides objects together, which needs no free region. That freed {event.usedBefore - event.usedAfter}.

      In JDK 8 it runs on one thread. Later JDKs use all workers, but it is still the pause that G1 exists to avoid.

  - flags: -Xmx4k
    at: end
    check: events("promotion-failed").count == 0 and fullCollections == 0
    say: >
      The same program in a larger heap has no failure. The cures all give G1 more room to copy to:

      - A larger heap, or a larger reserve (`G1ReservePercent`).

      - An earlier start of marking.

      - No `-Xmn`. A fixed young size, as we set here, overrides the reserve.

try:
  run: Hoard.java
  flags: -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx1536 -Xmn1k -XX:G1HeapRegionSize=256 -XX:-UseTLAB
  show: objects, gc-log
  say: >
    Keep the small heap, and let Eden have only one region: `-Xmn256`. Does the first pause still fail? Does a later one?

    The live data take more than half of this heap. How much room does G1 need, to get by with no failure at all?
  stop: end
  solution: >
    With one Eden region the first pauses succeed. But the old regions fill up, and a later pause fails all the same. G1 needs room for all live objects, and free regions to copy to besides.
