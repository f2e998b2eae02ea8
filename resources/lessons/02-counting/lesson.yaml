format: 1
title: Why not count references?
summary: A simpler idea, and the cycle that breaks it.
pages:
  - run: Counting.java
    flags: --algorithm refcount -Xmx1k
    show: graph, program
    point: panel("collector")
    say: >
      There is a simpler way to find garbage. Give each object a counter of the references to it. When the counter reaches zero, free the object.

      That is [reference counting](reference-counting). Python and Swift use it, and Java does not. Let us run Java with it anyway.

  - at: printed "Coupled"
    play: true
    let: {one: train, two: train.next, three: last}
    point: three
    check: one.counter == 1 and two.counter == 1 and three.counter == 2
    say: >
      Here is a train of three cars. Each box shows its count.

      Two arrows lead to {three}, so its count is {three.counter}. The others have {one.counter}.

  - point: root("train")
    say: Next, the program runs `train = null`.
    ask: Which cars are freed?
    pick-all: one, two, three
    answer: (one, two, three) where it.freed
    wrong:
      - if: it == one
        why: The variable was the only reference to {it}, so its count falls to zero.
      - if: it == two
        why: When {one} is freed, its reference goes too. That takes the count of {it} to zero.
      - why: The variable `last` still points to {it}. Its count only falls to {it.counter}.
    then:
      at: printed "Uncoupled"
      play: true
      point: three
      check: collections == 0
      say: >
        One free led to the next. It all happened **at once**, with no collection and no pause.

        That is the charm of counting: memory comes back the moment it is not needed.

  - at: printed "Friends"
    play: true
    let: {first: ann, second: bo}
    point: first, second
    check: first.counter == 2 and second.counter == 2
    say: Now two people point to each other. That is a **cycle**. Each has a count of {first.counter}, from a variable and from the friend.

  - point: root("ann"), root("bo")
    say: The program sets both variables to `null`. It can never reach either person again.
    ask: What are their counts then?
    choices:
      - text: Both 0, so both are freed
        if: first.freed and second.freed
        why: Each loses one reference, the variable. The friend's reference is still there.
      - text: Both 1
        if: first.counter == 1 and second.counter == 1
      - text: One is 0, and the other 1
        if: first.freed != second.freed
        why: The two are alike. Each is still held by the other.
    then:
      at: assigned where event.before == second
      check: first.garbage and second.garbage
      say: Each keeps the other's count above zero. They are [garbage](garbage), but no counter shows it.

  - at: requested
    check: not first.freed
    let: {updates: stats.count_updates}
    say: >
      Not even `System.gc()` helps. The cycle is a [leak](leak), for as long as the program runs.

      Cycles are everywhere: a child that knows its parent, a doubly linked list, a listener that knows its window.

  - flags: --algorithm mark-sweep
    at: requested
    point: panel("collector")
    say: Here is the same moment under a [tracing](tracing) collector. It has no counters. It starts at the roots, and follows the arrows.
    ask: What happens to the two people?
    choices:
      - text: They stay, since each is pointed to
        if: not first.freed
        why: Being pointed to is not enough. The pointer must come from something that is reachable.
      - text: They are freed
        if: first.freed and second.freed
    then:
      at: collected
      play: true
      check: events("marked").object == three
      say: The collector never came to them, so it did not even notice the cycle. Whatever it does not reach is freed.

  - check: stats.count_updates == 0
    say: >
      Counting has a second cost. Even this tiny program changed counters {updates} times. With several threads, each change must be atomic, and that is slow.

      | | Counting | Tracing |

      | Frees | at once | later |

      | Cycles | leak | are freed |

      | Work | at each assignment | at each collection |

      All of Java's collectors trace. Python counts, and runs a tracing collector as well, just for the cycles.

try:
  run: Counting.java
  flags: --algorithm refcount -Xmx1k
  say: >
    Under counting, the programmer must break each cycle. Add the line `ann.friend = null;` before `ann = null;`, and press Ctrl+R.

    Is one such line enough to free both people? Which of them goes first?
  solution: >
    One line is enough. Bo loses Ann's reference, and is freed with `bo = null`. That takes away the last reference to Ann, who goes next.
