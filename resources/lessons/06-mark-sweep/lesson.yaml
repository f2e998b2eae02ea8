format: 1
title: How does mark and sweep work?
summary: The oldest algorithm, what it costs, and the holes that it leaves.
pages:
  - run: Holes.java
    flags: --algorithm mark-sweep -Xmx1k
    show: objects, program
    at: requested
    play: true
    let: {drafts: garbage, live: objects - garbage, total: objects.count}
    point: live
    say: >
      Mark and sweep dates from 1960, and every other tracing collector builds on it.

      This heap holds {live.count} small notes in a list, with dead arrays between them. The program asks for a collection.

  - at: marked
    show: objects, arrows
    point: event.object
    say: >
      Phase one is [marking](marking). All objects start white. One that is reached turns grey, and waits on a stack.

      The root points to {event.object}, so that is the first.

  - at: marking-ended
    play: true
    check: live.colour == "black" and drafts.colour == "white"
    say: >
      The collector takes a grey object, marks all that it points to, and makes it black. It stops when nothing is grey.

      It has visited {events("marked").count} objects: just the live ones.

  - show: objects
    say: Phase two is the [sweep](sweeping), which frees the white objects.
    ask: How many objects must the sweep look at?
    choices:
      - text: The {drafts.count} dead ones
        if: stats.blocks_swept == drafts.count
        why: It has no list of them. Nothing points to garbage, so the only way to find it is to walk past everything.
      - text: All {total}
        if: stats.blocks_swept >= total
    then:
      at: collected
      play: true
      check: live.freed == false
      say: >
        It walks the heap from end to end. Each dead object becomes a **hole**, and goes on a [free list](free-list).

        Nothing has moved, so no reference had to change.

  - at: allocated
    point: event.object
    check: event.placement == "hole"
    say: To make a new object, the JVM searches the free list for a hole that is large enough. What is left of the hole goes back on the list.

  - show: objects, program
    check: heap.free > 2 * 320
    say: Next the program wants an array of 300 bytes. The heap has {heap.free} free.
    ask: Does the program get its array?
    choices:
      - text: Yes, more than enough is free
        if: events("out-of-memory").count == 0
        why: An object must lie in one piece, and the notes are in the way.
      - text: "No"
        if: events("out-of-memory").count == 1
    then:
      at: step where events("out-of-memory").count == 1 or objects.count > 5
      say: >
        The largest hole has only {largestHole}. The program gets an `OutOfMemoryError`, with {percent(heap.free / heap.capacity)} of the heap free.

        That is [fragmentation](fragmentation), the weakness of this algorithm.

  - run: Drafts.java
    flags: --algorithm mark-sweep -Xmx1k
    at: collected 1
    let: {marked: stats.objects_marked, swept: stats.blocks_swept}
    say: >
      What does a collection cost? This program keeps one array, and throws away all others.

      Its first collection marked {marked} object, and swept {swept} blocks. Now we make the heap four times as large.
    ask: What grows in the first collection?
    choices:
      - text: The marking
        if: stats.objects_marked > marked and stats.blocks_swept == swept
        why: Marking visits only what is alive, and that is still one array.
      - text: The sweeping
        if: stats.objects_marked == marked and stats.blocks_swept > swept
      - text: Both
        if: stats.objects_marked > marked and stats.blocks_swept > swept
        why: The sweep does grow. But marking never sees the garbage, however much there is.
    then:
      flags: -Xmx4k
      at: [collected 1, allocated]
      say: >
        | Heap | Marked | Swept |

        | 1 KB | {marked} | {swept} |

        | 4 KB | {stats.objects_marked} | {stats.blocks_swept} |

        **Marking costs by what is alive. Sweeping costs by the size of the heap.**

  - show: objects
    say: >
      Mark and sweep is simple, needs no spare memory, and never moves an object. [CMS](cms) uses it for that last reason.

      But it pays for the garbage, allocation has to search, and the holes add up. The next two lessons get rid of the holes.

try:
  run: Holes.java
  flags: --algorithm mark-sweep -Xmx1k
  show: objects, program
  say: >
    Let some notes die: change `new Note(notes)` to `new Note(null)`, and press Ctrl+R. Neighbouring holes merge. Does the page fit now?

    Or leave the program as it is, and run it with `--algorithm mark-compact`.
  stop: end
  solution: >
    Both work. With only the last note alive, the holes merge into one that is large enough. Mark and compact slides the notes together, so the free memory is in one piece.
