format: 1
title: Why did CMS fail?
summary: A race that it can lose, holes that it cannot close, and the cores that it takes.
pages:
  - run: Frames.java
    flags: >
      -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn512 -XX:PretenureSizeThreshold=100 -XX:-UseTLAB
      -XX:CMSWaitDuration=1 -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=85
    show: objects, program
    at: cycle
    point: old
    say: >
      Other collectors wait until Old is full. CMS cannot, because the program goes on filling Old during the cycle.

      So it starts at an [initiating occupancy](initiating-occupancy). We have set 85%, and Old has just passed that, with {event.used} of {old.capacity}.

  - show: objects
    point: old
    say: The race is on. Only {old.free} are free, and nothing is freed until the sweep. The program keeps making frames in Old.
    ask: What happens if Old fills up first?
    choices:
      - text: The program waits for the cycle to end
        if: events("cycle-ended").count == 1
        why: That would be gentle, but CMS does not do it.
      - text: The cycle is given up, for a full collection
        if: events("cycle-abandoned").count == 1
      - text: An `OutOfMemoryError`
        if: events("out-of-memory").count == 1
        why: Most of Old is garbage, so there is a way out.
    then:
      at: collected where fullCollections == 1
      quote: log
      mark: concurrent mode failure
      say: >
        This is a [concurrent mode failure](concurrent-mode-failure). The cycle's work is thrown away, and Serial Old compacts the whole heap **on one thread**.

        In a large heap that takes many seconds: just what CMS was chosen to avoid.

  - at: end
    let: {failures: events("cycle-abandoned").count}
    say: We run the same program again, but let the cycles start at 50%.
    ask: What changes?
    choices:
      - text: Nothing, the program makes just as much garbage
        if: events("cycle-abandoned").count == failures
        why: The amount is the same, but now there is room for it while a cycle runs.
      - text: No failures, but more cycles
        if: events("cycle-abandoned").count == 0 and cycles > failures
    then:
      flags: -XX:CMSInitiatingOccupancyFraction=50
      at: end
      show: objects, visual-gc
      point: panel("visual-gc")
      say: >
        All {cycles} cycles ended in time. The price is more work, and half of Old kept in reserve.

        With no flags, CMS starts its first cycle at 50%. After that it predicts when to start, and waits until 92% at most.

  - run: Holes.java
    flags: >
      -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn1k -XX:MaxTenuringThreshold=0 -XX:-UseTLAB
      -XX:CMSInitiatingOccupancyFraction=80 -XX:+UseCMSInitiatingOccupancyOnly
    show: objects, program
    at: cycle-ended
    point: old
    say: >
      The second weakness cannot be tuned away. CMS never moves an object, so each dead one leaves a hole.

      This cycle has gone well. Old has {old.free} free, in {holes} holes.

  - at: collection
    show: objects
    let: {big: "row[0]"}
    point: big
    check: big.size < old.free
    say: A young collection begins, and must promote {big}. It takes {big.size}, and Old has {old.free} free.
    ask: Does the promotion succeed?
    choices:
      - text: Yes, there is enough room
        if: big.space == old
        why: Enough in all. But an object must lie in one piece.
      - text: "No"
        if: big.space == eden
    then:
      at: step where big.space == old or events("promotion-failed").count > 0
      point: old
      say: The largest hole has only {largestHole}. That is [fragmentation](fragmentation).

  - at: collected
    play: true
    quote: log
    mark: promotion failed
    check: holes == 1
    say: >
      Once more Serial Old has to compact everything, on one thread.

      A server could run well for days, and then stand still like this without warning.

  - run: Busy.java
    flags: >
      -XX:+UseConcMarkSweepGC -Xmx4k -Xmn2k -XX:PretenureSizeThreshold=500 -XX:-UseTLAB -XX:CMSWaitDuration=1
      -XX:CMSInitiatingOccupancyFraction=40 --cores 2 -XX:ParallelGCThreads=2
    show: objects, threads
    at: cycle-ended
    point: panel("threads")
    let: {onTwo: event.programSpeed}
    check: event.concurrentThreads == 1 and onTwo < 1
    say: >
      Third, concurrent work is not free. This program has two busy threads, and the machine has {event.cores} cores.

      While the CMS thread worked, the program ran at {percent(onTwo)} of its speed.
    ask: And on a machine with 8 cores?
    choices:
      - text: The program loses just as much
        if: event.programSpeed <= onTwo
        why: CMS needs processor time there too, but it no longer has to take it from the program.
      - text: It loses nothing
        if: event.programSpeed == 1
    then:
      flags: --cores 8 -XX:ParallelGCThreads=8
      at: cycle-ended
      check: event.concurrentThreads == 2
      say: >
        It runs at {percent(event.programSpeed)}, since CMS's {event.concurrentThreads} threads find idle cores.

        CMS takes a quarter of the cores, but at least one. On two cores that is half of the machine.

  - show: objects
    say: >
      So CMS had short pauses on most days, but:

      - It could lose the race against the program.

      - It left holes.

      - Its only cure for both was the slowest collection of all.

      It was deprecated in JDK 9, and removed in JDK 14. Its heir, [G1](g1), also marks concurrently, but frees memory by copying.

try:
  run: Frames.java
  flags: >
    -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn512 -XX:PretenureSizeThreshold=100 -XX:-UseTLAB
    -XX:CMSWaitDuration=1 -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=85
  show: objects, flags, gc-log
  say: >
    Find the highest occupancy at which this program has no failure. Start with `-XX:CMSInitiatingOccupancyFraction=70`, and
    change the number in the Flags panel.

    What does CMS do all day with `-XX:CMSInitiatingOccupancyFraction=10`?
  stop: end
  solution: >
    At 70% the cycles still end in time, and at 85% they do not. The limit depends on how fast the program fills Old. At 10%, one cycle follows another, with hardly a break.
