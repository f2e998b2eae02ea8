format: 1
title: Why generations? Why the sawtooth?
summary: Most objects die young, and the heap is built around that.
pages:
  - run: Shop.java
    flags: -Xmx2k -Xmn1k -XX:SurvivorRatio=6 -XX:MaxTenuringThreshold=2 -XX:-UseTLAB
    show: objects, program
    point: panel("program")
    say: >
      This shop makes a cart and a page for each visit. Now and then a visit ends in an order, which is kept.

      Most programs are like that. They make many objects for a moment, and keep a few.

  - at: allocation-failed
    play: true
    show: objects
    point: eden
    let: {made: eden.objects.count, alive: (eden.objects - garbage).count}
    check: alive * 3 < made
    say: >
      New objects are made side by side in [Eden](eden). It is full now.

      Of its {made} objects, only {alive} are still alive. The faint ones are already garbage.

  - say: So far that is one glance. We will let the shop serve all its visits, and measure how long each object stays reachable.
    ask: How many objects are still alive once 8 more have been made?
    choices:
      - text: More than half
        if: surviving(8) > 50
        why: A cart and a page die when `serve()` returns. Only the orders last.
      - text: About a quarter
        if: surviving(8) <= 50 and surviving(8) >= 15
        why: Fewer still. Only one visit in twelve leaves anything behind.
      - text: Fewer than one in seven
        if: surviving(8) < 15
    then:
      at: end
      show: objects, statistics
      point: panel("statistics")
      check: surviving(64) * 2 >= surviving(8)
      say: >
        Only {surviving(8)} are. But then the dying stops: once 64 more have been made, the figure is still {surviving(64)}.

        **Most objects die young, and those that do not tend to live long.** Measurements of real programs show the same.

  - show: objects
    point: eden, survivors, old
    check: old.objects.type == "Order"
    say: >
      So HotSpot splits the heap into two [generations](generation).

      The young one is Eden and two small [survivor spaces](survivor). It is collected often.

      Objects that stay alive there move to [Old](old), which is collected seldom. See what has gathered in it: only orders.

  - let: {allocated: stats.allocated_bytes}
    say: >
      A [young collection](young-collection) copies the live objects out of Eden, and never touches the dead ones.

      This run has made {allocated} of objects, and has had {youngCollections} young collections.
    ask: How much did they copy in all?
    choices:
      - text: About as much as was made
        if: stats.bytes_copied > allocated * 0.7
        why: Only what is alive at a collection is copied, and that is little.
      - text: About half as much
        if: stats.bytes_copied <= allocated * 0.7 and stats.bytes_copied >= allocated / 4
        why: Less than that. Nearly all of Eden is dead by the time it is full.
      - text: Less than a quarter as much
        if: stats.bytes_copied < allocated / 4
    then:
      check: fullCollections == 0
      let: {copied: stats.bytes_copied, pauses: youngCollections}
      say: They copied {copied}, or {percent(copied / allocated)}. The rest was freed for nothing, and Old never had to be collected.

  - show: objects, visual-gc
    point: panel("visual-gc")
    say: >
      Now look at the graph of Eden. It climbs as the program allocates, and drops to zero at each young collection.

      That is the **sawtooth** that you see in every monitoring tool. It is the sign of a healthy program, and not of a leak.

      Old's graph climbs in small steps, as orders arrive.

  - say: We run the same shop again, with a young generation twice as large.
    ask: What happens to the total amount that is copied?
    choices:
      - text: It doubles, since each collection has more to do
        if: stats.bytes_copied > copied * 1.2
        why: A larger Eden holds more garbage, but garbage costs nothing.
      - text: It stays about the same
        if: stats.bytes_copied <= copied * 1.2 and stats.bytes_copied >= copied * 0.8
        why: Each collection copies the carts that are in use just then. With fewer collections, more carts die unseen.
      - text: It falls
        if: stats.bytes_copied < copied * 0.8
    then:
      flags: -Xmx3k -Xmn2k
      at: end
      point: panel("visual-gc")
      say: >
        The teeth are twice as wide. There were {youngCollections} collections instead of {pauses}, and they copied
        {stats.bytes_copied} instead of {copied}.

        The longer a collector waits, the more objects have died. Memory buys time.

try:
  run: Shop.java
  flags: -Xmx2k -Xmn1k -XX:SurvivorRatio=6 -XX:MaxTenuringThreshold=2 -XX:-UseTLAB
  show: objects, program
  say: >
    Break the rule. Change `visit % 12` to `visit % 1`, so that every visit leaves an order, and press Ctrl+R.

    What happens to the survivor spaces, and to Old? Press N to jump from one collection to the next.
  solution: >
    The survivor spaces overflow, and Old fills with orders. Young collections have more to copy, and soon full collections begin. In the end the heap is too small.
