format: 1
title: How does copying work?
summary: Forwarding pointers, the scan pointer, and half the heap idle.
pages:
  - run: Halves.java
    flags: --algorithm semispace -Xmx1k
    show: objects, program
    at: allocation-failed
    play: true
    let:
      a: tree
      b: tree.left
      c: tree.right
      shared: tree.left.right
      full: tree.space
      empty: (spaces - tree.space).first
    point: full
    check: empty.used == 0
    say: >
      A [copying](copying) collector cuts the heap into two halves, and the program uses only one.

      To allocate, it just moves the pointer "top" on. Now this half, the **from-space**, is full. The other {empty.capacity}, the **to-space**, are empty.

  - show: graph
    point: shared
    say: >
      Four nodes are alive, in the shape of a diamond. Note that **two** references lead to {shared}.

      The plan is to copy these four into the empty half, and forget the rest.

  - at: copied a
    show: objects
    point: a
    say: >
      First the collector copies what the roots point to. Each copy goes to the **free pointer** of the to-space. In the old place it leaves a [forwarding pointer](forwarding-pointer): the dashed box.

      The copy's fields still point into the old half. So a **scan pointer** walks along the copies, and copies what each one points to.

  - at: copied b
    point: b
    say: The scan pointer is at {a}. Its left child, {b}, has just been copied.
    ask: Which node is copied next?
    pick: c, shared
    answer: event.object
    wrong:
      - why: "{it} is a child of {b}. The scan pointer has not got there yet, since it is still at {a}."
    then:
      at: copied
      point: c
      say: The copies that are not scanned yet form a queue, so the tree is copied level by level. The collector needs no stack at all.

  - at: copied shared
    point: shared
    check: event.holder == b
    say: Scanning {b} has led to {shared}, which is now copied. Next the scan pointer comes to {c}, which points to the **old** place of the same node.
    ask: What does the collector do there?
    choices:
      - text: It copies the node again
        if: events("copied").count == 5
        why: Then there would be two nodes where the program made one. A change to one would not show in the other.
      - text: It only changes the reference
        if: events("copied").count == 4 and events("forwarded").count == 1
    then:
      at: step where events("forwarded").count + events("copied").count == 5
      point: shared
      say: It finds the forwarding pointer, and takes the new address from it. That is how shared objects stay shared, and why cycles do no harm.

  - at: phase "flip"
    play: true
    point: empty
    say: The scan pointer has caught up with the free pointer. Every copy has been scanned, so all that is alive is here.

  - at: collected
    point: empty
    let: {copied: stats.bytes_copied, freed: event.usedBefore - event.usedAfter}
    check: full.used == 0 and garbage.count == 0
    say: >
      The halves swap roles, and the program goes on.

      The nodes lie side by side, with **no holes**. And {freed} of garbage have gone without a single look.

  - say: That collection copied {copied}. We run the program again in a heap four times as large, so that far more garbage piles up.
    ask: How much does the first collection copy there?
    choices:
      - text: Four times as much
        if: stats.bytes_copied > copied
        why: Only live objects are copied, and there is no sweep.
      - text: Just the same
        if: stats.bytes_copied == copied
    then:
      flags: -Xmx4k
      at: phase "flip"
      say: It copied {stats.bytes_copied} again, and leaves {sum(garbage.size)} of garbage behind. **Copying costs only by what is alive.**

  - at: [collected, allocated]
    point: spaces where it.used == 0
    say: >
      The price is in plain view: half of the memory is always idle. And if most objects are alive, they are all copied, again and again.

      So copying is best where nearly everything is dead. HotSpot uses it for new objects, with a trick that idles far less than half. Lesson 12 shows it.

try:
  run: Halves.java
  flags: --algorithm semispace -Xmx1k
  show: objects, program
  say: >
    How large an array fits this heap of 1,024 bytes? Change the first `new byte[100]` to `new byte[600]`, and press Ctrl+R.

    Then choose mark and compact in the collector menu, and see whether it fits there.
  solution: >
    Under copying it ends in an `OutOfMemoryError`, because the array is larger than one half. Under mark and compact it fits.
