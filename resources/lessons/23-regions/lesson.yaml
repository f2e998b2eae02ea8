format: 1
title: How do G1's regions work?
summary: Evacuation, remembered sets, and humongous objects.
pages:
  - run: Post.java
    flags: -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx4k -Xmn768 -XX:G1HeapRegionSize=256 -XX:-UseTLAB
    show: objects
    check: spaces.count == 16
    say: >
      [G1](g1) has no fixed Eden and Old. It cuts the heap into equal [regions](region): {spaces.count} of {spaces.first.capacity} here,
      and about 2,000 of 1 MB or more in a real JVM.

      All are free now. Each gets a role when it is needed, and loses it when it is emptied.

  - at: allocation-failed
    play: true
    show: objects, program
    let: {box: inbox, mail: inbox.latest, home: inbox.space, cradle: inbox.latest.space, edens: eden}
    point: edens
    say: >
      The program has filled {edens.count} regions, which are its Eden for now. That is all it may take, so a pause begins.

      One region is old. It holds {box}, which points to the young {mail}.

  - show: objects
    say: A pause works on a chosen set of regions, the [collection set](collection-set).
    ask: Which regions are in it?
    pick-all: home, edens
    answer: spaces where it.inCollectionSet
    wrong:
      - if: it == home
        why: A young pause leaves old regions alone.
      - why: Every young region is always in it, even one with nothing alive.
    then:
      at: collection-set
      say: All young regions. G1 will copy their live objects out, which is called [evacuation](evacuation).

  - point: box, mail
    select: box
    say: >
      No root points to {mail}. Only {box} does, from outside the set.

      To find such references, each region has a [remembered set](remembered-set), a list of [cards](card).
    ask: Whose remembered set gets the entry for this reference?
    pick: home, cradle
    answer: (home, cradle) where it.pointedFrom.count > 0
    wrong:
      - why: Many tutorials say so. But then G1 would have to read every region's list, to collect just one.
    then:
      at: card-refined
      point: cradle
      select: mail
      check: cradle.pointedFrom == home
      say: >
        A remembered set says **who points in**. The write barrier queued the card, and G1 has now filed it under the target's region.

        So any region can be collected by itself. The price is memory, and a costly barrier.

  - at: copied mail
    point: mail
    check: event.viaCard and mail.space.kind == "survivor"
    say: G1 scans the listed card, finds {mail}, and copies it. It took a free region for that, which is now {mail.space}.

  - at: collected
    point: edens
    check: edens.kind == "free"
    say: >
      The Eden regions are free again, each in one piece. They may be old or survivor next time.

      So G1 frees memory by **copying between regions**, and leaves no small holes as CMS does.

  - at: before allocated where event.size > 256
    show: objects, program
    say: Next the program makes an array of 300 bytes, with a header of 16. A region has {spaces.first.capacity}.
    ask: How much of the heap can others no longer use?
    choices:
      - text: Just the array's own size
        if: sum((spaces where it.kind == "humongous").capacity) == event.size
        why: Nothing else may be put in the rest of its last region.
      - text: Two whole regions
        if: (spaces where it.kind == "humongous").count == 2
    then:
      at: allocated
      let: {big: event.object, taken: spaces where it.kind == "humongous"}
      point: taken
      say: >
        An object of over half a region is [humongous](humongous). It needs free regions **side by side**, and here wastes {sum(taken.capacity) - big.size}.

        So G1 can fragment after all. There may be many free regions, but no row of them.

  - at: collection
    show: objects
    point: taken
    check: big.garbage
    say: The program has dropped the array. Humongous regions count as old, and this is only a young pause.
    ask: Is the array freed?
    choices:
      - text: "Yes"
        if: big.freed
      - text: No, that needs a collection of Old
        if: not big.freed
        why: That was so in early G1. But the remembered set shows that nothing points in, and no root does either.
    then:
      at: collected
      point: taken
      say: Any pause can free a humongous array of primitives in this way. An array of references has to wait for marking, which is the next lesson.

try:
  run: Post.java
  flags: -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx4k -Xmn768 -XX:G1HeapRegionSize=256 -XX:-UseTLAB
  show: objects, program
  say: >
    Larger regions make fewer objects humongous. Where does the film go with `-XX:G1HeapRegionSize=1k -Xmx8k -Xmn2k`?

    While it runs, click any region to see its objects, and who points into it.
  stop: allocated where event.size > 256
  solution: >
    The film is now less than half a region, so it is made in Eden like any other object.
