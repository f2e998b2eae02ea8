format: 1
title: ParNew or Parallel Scavenge?
summary: Work stealing, goals, adaptive sizing, and which collectors pair.
pages:
  - run: Tree.java
    flags: -Xmx4k -Xmn2k -XX:SurvivorRatio=2 -XX:-UseTLAB -XX:+UseSerialGC
    show: objects, program
    at: collected 1
    let: {alone: event.pause, nodes: all("Node").count}
    point: from
    say: >
      The Serial collector has just copied this tree of {nodes} nodes, on one thread. The pause took {alone}, while the other cores stood idle.

      HotSpot has two young collectors that use several threads: **ParNew** and **Parallel Scavenge**. First, what they share.

  - flags: -XX:+UseParNewGC -XX:ParallelGCThreads=3
    at: copied
    show: objects, threads
    point: event.object
    say: This is ParNew, with three workers. Only one root leads to the tree, so one worker has found all the work.
    ask: What do the other two do?
    choices:
      - text: They wait for it to finish
        if: events("stolen").count == 0
        why: Then one deep structure would make the whole pause serial.
      - text: They take work from its queue
        if: events("stolen").count > 0
    then:
      at: stolen
      play: true
      say: Each worker has a queue of objects to look at. One that runs dry takes from another's. That is [work stealing](work-stealing).

  - at: collected
    play: true
    point: panel("threads")
    check: event.pause < alone and event.pause > alone / 3
    say: >
      The lanes show all three at work. The pause took {event.pause} instead of {alone}.

      That is not a third, since starting, stealing and stopping cost time too. And it is still a pause: [parallel](parallel) does not mean [concurrent](concurrent).

  - run: Churn.java
    flags: -Xms1k -Xmx4k -XX:ParallelGCThreads=2 -XX:-UseTLAB -XX:+UseParallelGC
    show: objects, program
    at: collection 1
    let: {start: eden.capacity}
    point: eden
    say: >
      Now the difference. Parallel Scavenge has a goal: [throughput](throughput).

      `GCTimeRatio` is 99 by default. That means 1 part of collecting to 99 parts of program, or 1%.
      This program makes garbage so fast that collections take far more.
    ask: What will Parallel Scavenge do with Eden's {start}?
    choices:
      - text: Make Eden smaller
        if: eden.capacity < start
        why: A smaller Eden fills sooner, so there would be even more collections.
      - text: Leave it as it is
        if: eden.capacity == start
        why: That is ParNew's way. Parallel Scavenge measures its pauses, and acts on them.
      - text: Make Eden larger
        if: eden.capacity > start
    then:
      at: collected 3
      point: eden
      check: (events("resized") where it.reason == "throughput-goal").count >= 2
      say: After three collections Eden has {eden.capacity}. This is [adaptive sizing](adaptive-sizing). You name a goal, and the collector finds the sizes.

  - at: end
    show: objects, visual-gc
    let: {count: collections, paused: stats.total_pause_ms}
    say: >
      The whole run had {count} collections, with {paused} of pauses.

      Now we add a [pause goal](pause-goal), `-XX:MaxGCPauseMillis=1`. That is shorter than the pauses so far.
    ask: What happens to the total time in pauses?
    choices:
      - text: It falls, since each pause is to be shorter
        if: stats.total_pause_ms < paused
        why: A common belief. But the collector cannot work faster. All it can do is collect less at a time.
      - text: It rises
        if: stats.total_pause_ms > paused
    then:
      flags: -XX:MaxGCPauseMillis=1
      at: end
      point: panel("visual-gc")
      check: eden.capacity < start and event.status == 0
      say: >
        The pause goal comes first, so Eden shrank to {eden.capacity}. There were {collections} collections, with {stats.total_pause_ms} of pauses.

        Short pauses are paid for with throughput.

  - flags: -XX:+UseParNewGC
    at: end
    point: panel("visual-gc")
    check: (events("resized") where it.reason in ("throughput-goal", "pause-goal")).count == 0
    say: >
      Here is the same program under ParNew. It has no goals, and never resizes to meet one. It is simply Serial's young collector on several threads.

      So why does it exist?

  - show: objects
    point: panel("collector")
    say: >
      Because of its partner. Parallel Scavenge was built apart from the others, and cannot work with [CMS](cms). ParNew can.

      | Young | Old, in JDK 8 |

      | Serial | Serial Old, or CMS |

      | ParNew | CMS, or Serial Old |

      | Parallel Scavenge | Parallel Old, or Serial Old |

      The first of each row is the usual pair. Open the collector menu to see them as a chart.
      Parallel Scavenge was JDK 8's default. ParNew went with CMS, in JDK 14.

try:
  run: Tree.java
  flags: -Xmx4k -Xmn2k -XX:SurvivorRatio=2 -XX:-UseTLAB -XX:+UseParallelGC -XX:-UseAdaptiveSizePolicy -XX:ParallelGCThreads=3
  show: objects, threads
  say: >
    Do more workers always help? Compare the first pause with `-XX:ParallelGCThreads=1` and with `-XX:ParallelGCThreads=8`.

    The modelled machine has four cores. How many workers find anything to do?
  stop: collected
  solution: >
    One worker takes longest. Eight are far from eight times as fast: they share four cores, and the tree is too small to keep them all busy.
