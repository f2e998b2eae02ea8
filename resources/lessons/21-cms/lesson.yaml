format: 1
title: Why does CMS pause twice?
summary: Its phases, incremental update, and floating garbage.
pages:
  - run: Album.java
    flags: -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn768 -XX:-UseTLAB
    show: graph, program
    at: [collected, assigned]
    let:
      one: page
      two: page.next
      oldPhoto: page.photo
      newPhoto: page.next.photo
      junk: garbage.first
    point: junk
    say: >
      [CMS](cms) collects Old while the program runs. Yet it is not true that it never stops the program. Each cycle has two pauses.

      Here are five objects in Old. One of them, {junk}, is garbage. We will start a cycle by hand.

  - do: collect cycle
    at: before phase "initial-mark"
    show: graph
    point: panel("chip")
    check: stopped
    say: The first pause is the **initial mark**. A thread's roots change with every instruction, so they can be read only while it stands still.
    ask: Which objects are marked in this pause?
    pick-all: one, two, oldPhoto, newPhoto, junk
    answer: objects where it.colour != "white"
    wrong:
      - if: it == one
        why: A root points straight to {it}.
      - if: it == junk
        why: Nothing leads to {it}.
      - why: "{it} is alive, but no root points to it directly. Following references is the long part, and is left for later."
    then:
      at: collected
      point: one
      say: Only what the roots point to, and what young objects do. That is why this pause is short, however large Old is.

  - at: step where one.colour == "black" and not stopped
    point: panel("chip")
    check: phase == "concurrent-mark" and newPhoto.colour == "white" and oldPhoto.colour == "grey"
    say: >
      The program runs again. Beside it, the CMS thread follows the references. This **concurrent mark** is most of the work.

      It has finished with {one}, which is black.

  - do: [one.photo = newPhoto, two.photo = null]
    point: one, newPhoto
    check: dirtyCards > 0 and newPhoto.colour == "white"
    say: >
      Now we play the program's part, and move {newPhoto} to the first page, in place of {oldPhoto}.

      The marker has passed that page, and would miss the new photo. But the [write barrier](barrier) has marked the page's [card](card) dirty.

  - at: marked newPhoto
    play: true
    point: newPhoto
    check: phase == "preclean" and not stopped
    say: >
      In the **preclean** phase, CMS scans the marked objects on dirty cards again, and finds the photo.
      That is [incremental update](incremental-update).

      The program still runs.

  - say: All dirty cards have been dealt with, and the program happens to be asleep.
    ask: Can CMS start to free objects now?
    choices:
      - text: Yes, marking is complete
        if: event.phase == "sweep"
        why: It cannot be sure. While it scans one card, a running program can dirty another, or move a reference into a local variable.
      - text: No, it must stop the program first
        if: event.phase == "remark" and stopped
    then:
      at: phase ("remark", "sweep")
      point: panel("chip")
      say: >
        This second pause is the [remark](remark). CMS scans the roots, the young generation and the last dirty cards once more.

        Only with the program stopped can it catch up for good. Precleaning keeps this pause short.

  - at: phase "sweep"
    check: garbage == (junk, oldPhoto) and not stopped
    say: The program runs again, and CMS begins to [sweep](sweeping). Two objects are unreachable.
    ask: Which objects will it free?
    pick-all: oldPhoto, newPhoto, junk
    answer: (oldPhoto, newPhoto, junk) where it.freed
    wrong:
      - if: it == oldPhoto
        why: "{it} was marked before it died, and a mark is never taken back."
      - if: it == junk
        why: "{it} was never reached, so it is still white."
      - why: "{it} is alive. The barrier saw to it that it was marked."
    then:
      at: cycle-ended
      point: oldPhoto
      say: "{oldPhoto} is [floating garbage](floating-garbage). It died during the cycle, and has to wait for the next one."

  - show: objects, threads
    point: panel("threads")
    check: stats.cycle_pauses == 2
    say: >
      The lanes show the whole cycle: two pauses, and the rest on a thread of its own.

      The first pause gives marking a start, and the second gives it an end. Young collections stop the program too, as ever.

  - do: collect cycle
    at: cycle-ended
    show: objects
    point: old
    check: oldPhoto.freed and holes > 1
    say: >
      A second cycle has freed the floating photo.

      Nothing has moved, since the program was using the objects all the time. So the free memory now lies in {holes} pieces.
      The next lesson shows where that leads.

try:
  run: Album.java
  flags: -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn768 -XX:-UseTLAB
  do:
    - at collected
    - at assigned
    - collect cycle
  at: phase "concurrent-mark"
  show: graph, tools
  say: >
    Make floating garbage yourself. A cycle has just begun. Take a few steps with the right arrow key, click an arrow to cut it, and press Space.

    How early must you cut for the object to be freed in the same cycle?
  solution: >
    You must cut before the marker reaches the object, while it is still white. Once it is grey or black, it floats until the next cycle.
