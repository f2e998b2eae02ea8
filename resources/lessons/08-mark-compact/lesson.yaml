format: 1
title: How does mark and compact work?
summary: How references are fixed when objects move.
pages:
  - run: Sliding.java
    flags: --algorithm mark-compact -Xmx1k
    show: objects, program, arrows
    at: allocation-failed
    play: true
    let: {a: first, b: first.next, c: first.next.next, wanted: event.size, bWas: first.next.address}
    point: a, b, c
    say: >
      Three notes are alive, with garbage between them, and the program wants {wanted} in one piece.

      Sweeping would leave holes that are too small. Copying would need a second half. [Compaction](compaction) needs neither: it slides the live objects together.

  - at: marking-ended
    play: true
    show: objects, arrows
    point: panel("ribbon")
    say: >
      It takes four passes, which you see in the ribbon. The first is the usual [marking](marking).

      The hard part is still ahead. A reference is just an address. If an object moves, every reference to it is wrong.

  - at: before planned b
    point: b
    say: >
      Pass two **plans**. It goes through the live objects from left to right, and gives each the lowest address that is not taken.

      {a} starts at {a.address}, takes {a.size}, and can stay.
    ask: "{b} lies at {b.address}. Which address does it get?"
    choices:
      - text: "{a.address}"
        if: b.planned == a.address
        why: That is where {a} stays.
      - text: "{a.address + a.size}, right behind the first note"
        if: b.planned == a.address + a.size
      - text: "{b.address}, as now"
        if: b.planned == bWas
        why: Then the garbage below it would remain as a hole.
    then:
      at: planned c
      point: b, c
      check: b.address == bWas
      say: The new address is only written down. Nothing has moved yet, and the objects will keep their order.

  - say: Two jobs are left. The objects must move, and the references must be rewritten.
    ask: Which comes first?
    choices:
      - text: Moving the objects
        if: event.phase == "move"
        why: To rewrite a reference, the collector looks up the new address at the object's **old** place. Sliding would overwrite that place.
      - text: Rewriting the references
        if: event.phase == "adjust"
    then:
      at: phase
      point: panel("ribbon")
      say: Pass three **adjusts**. For each reference, in the roots and in every live object, it looks up the target's new address and writes that in.

  - at: adjusted a
    point: a, b
    check: event.changed == 1 and b.address == bWas
    say: >
      The field of {a} now holds {b.planned}, although {b} still lies at {b.address}.

      For the moment, that reference leads into garbage. This is why the program must stand still for the whole collection.

  - at: phase "move"
    say: Pass four **moves** the objects, from left to right, so that none is overwritten before its turn.
    ask: Which notes move?
    pick-all: a, b, c
    answer: events("slid").object
    wrong:
      - if: it == a
        why: No garbage lay below {it}, so it was in the right place already.
      - why: Garbage lay below {it}. Everything above the first hole has to move.
    then:
      at: compacted
      play: true
      check: a.next == b and b.next == c
      point: a, b, c
      say: Each has arrived where the references already point. All {heap.free} of free memory are in one piece.

  - at: allocated
    show: objects
    point: event.object
    check: event.size == wanted
    say: The large array fits, and making it only moved the top pointer. It takes {percent(wanted / heap.capacity)} of the heap, which copying could never offer.

  - say: >
      Now you know the three classic algorithms.

      | | Holes | Spare room | Pause |

      | Sweep | yes | none | medium |

      | Copy | no | half | short, if few live |

      | Compact | no | none | long |

      HotSpot combines them. It copies young objects, since few are alive, and compacts the old ones, as seldom as it can.

try:
  run: Sliding.java
  flags: --algorithm mark-compact -Xmx1k
  show: objects, program
  say: >
    Does the same program work with `--algorithm mark-sweep`, or with `--algorithm semispace`?

    Predict each result before you run it.
  stop: end
  solution: >
    Both end in an `OutOfMemoryError`. Under mark and sweep no hole is large enough, and under copying the array is larger than a half.
