format: 1
title: Which collector should I use?
summary: Three workloads, three answers, and the defaults.
pages:
  - run: Tool.java
    flags: -Xmx2k -Xmn768 -XX:-UseTLAB --cores 1 -XX:ParallelGCThreads=4 -XX:+UseSerialGC
    show: objects, program
    say: >
      No collector is best at everything. There are three things to wish for:

      - [Throughput](throughput): little time spent on collecting.

      - [Latency](latency): no long pause.

      - [Footprint](footprint): little memory.

      You can have about two. So start from the program. We will try three. Their times are modelled, each on a scale of its own, so compare only the runs of one program.

  - at: end
    let: {serial: stats.total_pause_ms}
    say: >
      The first is a **small tool**, with a tiny heap, in a container with one core. Almost nothing stays alive.

      Under Serial, its pauses add up to {serial}.
    ask: Will Parallel, with four workers, do better?
    choices:
      - text: Yes, about four times better
        if: stats.total_pause_ms < serial / 2
        why: The four workers have to share the one core, and there is hardly any work to share.
      - text: No, a little worse
        if: stats.total_pause_ms >= serial
    then:
      flags: -XX:+UseParallelGC
      at: end
      show: objects, statistics
      say: Its pauses take {stats.total_pause_ms}. Keeping workers in step costs time. For a small heap or a single core, **Serial** is the right choice.

  - run: Batch.java
    flags: -Xmx32k -Xmn12k -XX:SurvivorRatio=4 -XX:-UseTLAB -XX:ParallelGCThreads=4 -XX:+UseSerialGC
    show: objects, program
    at: end
    let: {serial: stats.total_pause_ms, share: stats.throughput_percent}
    say: >
      The second is a **batch job** on four cores. Much is alive at each collection. Nobody waits for an answer, so only the total time counts.

      Under Serial it spends {serial} in pauses, which leaves a throughput of {share}.
    ask: And under Parallel?
    choices:
      - text: Worse again
        if: stats.total_pause_ms >= serial
        why: This time there is much to copy, and there are cores to do it.
      - text: Much less time in pauses
        if: stats.total_pause_ms < serial * 0.7
    then:
      flags: -XX:+UseParallelGC
      at: end
      show: objects, statistics
      say: >
        The pauses take {stats.total_pause_ms}, for a throughput of {stats.throughput_percent}.

        **Parallel** suits such jobs. Between its pauses it costs almost nothing: a cheap barrier, and no threads in the background.

  - run: Service.java
    flags: -Xmx64k -Xmn4k -XX:-UseTLAB -XX:ParallelGCThreads=4 -XX:-UseAdaptiveSizePolicy -XX:+UseParallelGC
    at: printed "Open"
    show: objects, program
    say: >
      The third is a **service**. It keeps a large catalogue in Old, and sessions that last a while.

      Users wait for each answer. So what counts is the longest pause. We start with Parallel again.

  - at: end
    show: objects, statistics
    let:
      served: events("collected")
      longest: max(served.pause)
    check: longest > 4 * min(served.pause) and fullCollections > 0
    point: panel("statistics")
    say: >
      Most pauses are short, from {min(served.pause)}. But dead sessions fill Old, and then a full collection has to mark the whole catalogue. That took {longest}.

      Such a pause grows with the live data. With gigabytes, it is seconds.
    ask: What will G1 change?
    choices:
      - text: There will be fewer pauses
        if: servedByG1.count < served.count
        why: There are more, since each marking cycle adds two.
      - text: The longest pause will be much shorter
        if: max(servedByG1.pause) < longest / 2
      - text: Nothing, it has the same catalogue to mark
        if: max(servedByG1.pause) >= longest
        why: It does mark it, but while the program runs.
    then:
      flags: -XX:+UseG1GC
      at: end
      let:
        servedByG1: events("collected")
      point: panel("statistics")
      say: >
        | Collector | Pauses | Longest |

        | Parallel | {served.count} | {longest} |

        | G1 | {servedByG1.count} | {max(servedByG1.pause)} |

        Where latency counts, **G1** is the choice.

  - check: cycles > 1
    say: >
      G1 pays for that in ways that pauses do not show. It marked the catalogue {cycles} times, on a core that the program could have used.

      Its barrier is slower, and its remembered sets take memory. gclab's modelled clock leaves the barrier out, so G1 looks a little better here than it is.

  - say: >
      If you name no collector, the JVM picks one by the machine.

      | | JDK 8 | JDK 9 and later |

      | Client | Serial | Serial |

      | Server | Parallel | G1 |

      A "server" has at least two cores and about 2 GB of memory. A small container may not, and then gets Serial without a word.

  - say: >
      So, as a rule:

      - Small heap, or one core: **Serial**.

      - Only the total time counts: **Parallel**.

      - Someone is waiting: **G1**. CMS had this role until JDK 8.

      - Even G1's pauses are too long: ZGC or Shenandoah, which also move objects concurrently. gclab does not have those.

      Then measure with your own program. You know how to read the log now.

try:
  show: objects, program
  point: panel("compare")
  say: >
    Press **Compare** to run this service under every collector, and see the results in one table.

    Then paste in a program of your own, and compare that.
