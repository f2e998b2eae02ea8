format: 1
title: Serial, parallel, incremental, concurrent?
summary: The same work on the thread timeline, four ways.
pages:
  - run: Forest.java
    flags: -Xmx8k -Xmn7k -XX:-UseTLAB -XX:+UseSerialGC
    show: objects, program, threads
    at: printed "Ready"
    let: {trees: all("Tree").count}
    point: panel("threads")
    say: >
      These four words say **who** does the collector's work, and **when**. We will collect the same tree of {trees} objects in all four ways.

      Watch the timeline at the bottom. It has a lane for each thread, and time runs to the right.

  - do: collect full
    at: [collected, allocated, allocated, allocated]
    play: true
    show: objects, threads
    point: panel("threads")
    let: {serial: stats.longest_pause_ms}
    say: >
      [Serial](serial): the program stops, and one thread does all the work.

      That is one [pause](pause) of {serial}. It is the simplest way, and wastes no effort.

  - flags: -XX:+UseParallelGC -XX:ParallelGCThreads=4 -XX:-ScavengeBeforeFullGC
    at: printed "Ready"
    say: Next comes a [parallel](parallel) collector, with four threads.
    ask: Does the program run while they work?
    choices:
      - text: Yes, in parallel with them
        if: not stopped
        why: In everyday speech, yes. But among collectors, "parallel" only means that the collector's own threads work side by side.
      - text: No, it is stopped
        if: stopped
    then:
      do: collect full
      at: marking-ended
      play: true
      point: panel("chip")
      say: The workers share the job, and the program waits for all of them.

  - at: [collected, allocated, allocated, allocated]
    point: panel("threads")
    let: {parallel: stats.longest_pause_ms}
    check: parallel < serial
    say: It is still one pause, but a shorter one, of {parallel}. With more live objects it grows again, and cores are limited.

  - run: Forest.java
    flags: --algorithm incremental -Xmx8k
    at: printed "Ready"
    say: An [incremental](incremental) collector needs only one core. It cuts its work into slices, and lets the program run between them.
    ask: What does that shorten?
    choices:
      - text: The longest pause
        if: stats.longest_pause_ms < serial and stats.pauses > 1
      - text: The number of pauses
        if: stats.pauses <= 1
        why: There are more of them. Each slice is a pause of its own.
    then:
      at: collected where event.usedAfter < event.usedBefore
      play: true
      point: panel("threads")
      let: {sliced: stats.longest_pause_ms, slices: stats.pauses}
      say: >
        There were {slices} pauses, and the longest took {sliced}.

        But the program now changes references in the middle of marking. So each of its stores needs a [write barrier](barrier).

  - run: Forest.java
    flags: -Xmx8k -Xmn7k -XX:-UseTLAB -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:PretenureSizeThreshold=24 -XX:+UseCMSInitiatingOccupancyOnly
    at: printed "Ready"
    say: Last, a [concurrent](concurrent) collector. It works on a thread of its own, **while** the program runs. This one is CMS.
    ask: How often does it stop the program?
    choices:
      - text: Never
        if: stats.pauses == 0
        why: Many tutorials say so. But it needs the program to hold still when marking starts, and when it ends.
      - text: Briefly, twice
        if: stats.pauses == 2
      - text: For every slice
        if: stats.pauses > 2
        why: It needs no slices, since it has a core of its own.
    then:
      do: collect cycle
      at: cycle-ended
      play: true
      point: panel("threads")
      check: stats.longest_pause_ms < serial
      say: The long bars of the CMS thread lie beside the program's own. The longer of its two pauses took {stats.longest_pause_ms}.

  - say: >
      | Way | Pauses | Longest |

      | Serial | 1 | {serial} |

      | Parallel | 1 | {parallel} |

      | Incremental | {slices} | {sliced} |

      | Concurrent | {stats.pauses} | {stats.longest_pause_ms} |

      None of them makes the work go away. The last two **add** work, for their barriers. They buy [latency](latency) with [throughput](throughput).

      Real collectors mix the ways. G1 marks concurrently, and empties Old bit by bit, in parallel pauses.

try:
  run: Forest.java
  flags: -Xmx3k -Xmn1k -XX:-UseTLAB -XX:+UseParallelGC -XX:ParallelGCThreads=4
  show: objects, threads
  say: >
    Parallel work needs cores. Compare the first pause with `--cores 4` and with `--cores 1`.

    Is a parallel collector any use on one core?
  stop: collected
  solution: >
    On one core the workers only take turns, so the pause is much longer. It is then better to use Serial, which has no workers to keep in step.
