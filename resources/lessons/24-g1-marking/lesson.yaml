format: 1
title: What is G1's marking for?
summary: It finds the regions that are worth collecting.
pages:
  - run: Store.java
    flags: >
      -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx4k -XX:G1HeapRegionSize=256 -XX:-UseTLAB
      -XX:InitiatingHeapOccupancyPercent=20 -XX:MaxGCPauseMillis=20
    show: objects, program
    at: printed "Ready"
    let: {olds: old}
    point: olds
    say: >
      These {olds.count} old regions hold live arrays and dead ones. We can see which, but G1 cannot.

      Evacuating a region that is all alive would be much work for no gain. So G1 needs to know **how much is alive in each**. That is what its marking is for.

  - at: cycle
    show: objects
    point: olds
    check: event.used == sum(olds.capacity)
    say: >
      A marking cycle is due when old regions fill a share of the heap: 45% by default, and 20% here. Young regions do not count.

      It begins with the next young pause, which has to read the roots anyway.

  - at: phase "concurrent-mark"
    let: {victim: "kept[10]", array: kept}
    select: victim
    check: victim.colour == "white" and not stopped
    say: >
      Now the marker works while the program runs. Each region has noted how full it was at the start: the dashed line, [TAMS](tams).

      Any object that arrives later lies to the right of that line, and counts as alive. Only those to its left are marked.

  - point: victim
    select: victim
    say: The marker has not reached {victim} yet. Acting as the program, we now drop the only reference to it.
    ask: Will it be marked?
    choices:
      - text: No, nothing leads to it any more
        if: not victim.spared
        why: G1's barrier saved the reference just before it was overwritten.
      - text: "Yes"
        if: victim.spared
    then:
      do: array[10] = null
      at: marking-ended
      point: victim
      select: victim
      check: victim.garbage and (events("stored") where it.marking == "saved-old-value").count == 1
      say: >
        G1 marks a [snapshot](satb) of the heap as it was at the start. So its [remark](remark) pause only has to empty the barrier's buffers.

        What dies meanwhile floats until the next cycle.

  - at: phase "cleanup"
    say: The last pause of the cycle is **cleanup**. It adds up the live bytes of each region, and copies nothing.
    ask: Which garbage can it free at once?
    choices:
      - text: All that marking has found
        if: (garbage where it.space in olds).count <= 1
        why: G1 keeps no free lists, so it cannot use a hole between live objects.
      - text: Only regions in which nothing is alive
        if: (olds where it.kind == "free").count > 0 and (garbage where it.space in olds).count > 1
      - text: None
        if: (olds where it.kind == "free").count == 0
        why: A region that is all garbage needs no copying.
    then:
      at: before ranked
      point: olds where it.kind == "free"
      say: A region with nothing alive costs nothing to free. All the other garbage is still there. Marking by itself frees very little.

  - let: {candidates: olds where it.kind == "old"}
    say: >
      Cleanup also ranks the regions that are left. Later pauses will evacuate them in that order.

      | Region | Counts as alive |

      | {candidates[0]} | {candidates[0].live} |

      | {candidates[1]} | {candidates[1].live} |

      | {candidates[2]} | {candidates[2].live} |
    ask: Which comes first?
    pick: candidates
    answer: ranking.first
    wrong:
      - why: More is alive in {it}. That is more to copy, for less room.
    then:
      at: ranked
      let: {best: ranking.first}
      point: best
      say: >
        Emptying {best} gives {best.garbage} for a predicted {best.predicted}: the most room for the time. **Garbage first**, hence the name.

        Regions that are over 85% alive are not ranked at all.

  - at: collection-set where event.oldRegions > 0
    point: spaces where it.inCollectionSet
    let: {left: events("region-considered").last, rescued: (best.objects - garbage).first}
    check: best.inCollectionSet and left.verdict == "left-not-worth-it"
    say: >
      This is a [mixed collection](mixed-collection): all young regions, and the best of the old ones.

      G1 adds old regions while its prediction stays within the [pause goal](pause-goal). It predicts {event.predicted}, and the goal is {event.goal}.

      The next in line, {left.region}, would fit too. But its {left.garbage} of garbage are under 5% of the heap, and G1 lets that much lie.

  - at: collected
    play: true
    point: best, rescued.space
    check: best.kind == "free" and fullCollections == 1
    say: >
      The region is free, after a pause of {event.pause}. Its one live array was copied to {rescued.space}.

      That is G1's idea. It collects Old **a few regions at a time**, at most as many as fit a pause. Marking tells it which ones.

try:
  run: Store.java
  flags: >
    -XX:+UseG1GC -XX:ParallelGCThreads=1 -Xmx4k -XX:G1HeapRegionSize=256 -XX:-UseTLAB
    -XX:InitiatingHeapOccupancyPercent=20 -XX:MaxGCPauseMillis=20
  show: objects, gc-log
  say: >
    With `-XX:G1HeapWastePercent=0`, G1 tolerates no garbage in its candidates. How many old regions does it take now?

    With `-XX:InitiatingHeapOccupancyPercent=45`, is the garbage in Old ever collected?
  stop: step where phase == "remembered-sets" and (old where it.inCollectionSet).count > 0 or time > 29000
  solution: >
    With no waste allowed, the mixed collection takes two old regions instead of one. At 45%, marking never starts, so the garbage in Old stays there.
