# A lesson as a teacher wrote it in format 1, with every key. It must open in every later release: never edit it.
format: 1
title: The <b>&" café
summary: Every key once.
pages:
  - run: Cafe.java
    flags: -Xmx3k -Xmn1280 -XX:-UseTLAB
    at: printed "Open"
    let: {seated: table.guest}
    show: objects, program
    point: eden, root("guest"), panel("ribbon")
    select: guest
    say: >
      [Eden](eden) holds {eden.used} in <b>&" **{objects.count} objects**.

      - `a{b}`

  - say: "{guest} is alive."
    ask: Where does it go?
    pick: eden, to, old
    answer: guest.space
    wrong:
      - if: it == old
        why: Too young.
      - why: It must leave {it}.
    then:
      at: [collection 1, copied guest]
      play: true
      check: guest.age == 1
      say: To {guest.space}.

  - at: [collected, allocated]
    quote: log
    mark: "->{from.used}B"
    show: graph, tools
    say: Now you.
    task: Cut the arrow to {seated}.
    until: seated.garbage
    then:
      do: table.guest = null
      say: It is garbage.

  - say: Once more.
    ask: Which survive?
    pick-all: table, guest, seated
    answer: objects
    wrong:
      - if: it.freed
        why: "{it} was cut off."
      - why: A root holds {it}.
    then:
      at: collected
      say: Two do.

  - say: With no ageing.
    ask: Is the guest promoted at once?
    choices:
      - text: "No"
        if: guest.space != old
        why: The threshold is {threshold}.
      - text: "Yes"
        if: guest.space == old
    then:
      flags: -XX:MaxTenuringThreshold=0
      at: collected 1
      say: It is.

try:
  say: Run it with `-XX:+UseParallelGC`.
  solution: Eden is smaller.
