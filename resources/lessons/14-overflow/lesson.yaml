format: 1
title: What if survivors do not fit?
summary: Overflow, the promotion guarantee, and promotion failure.
pages:
  - run: Party.java
    flags: -Xmx2k -Xmn768 -XX:SurvivorRatio=4 -XX:-UseTLAB
    show: objects, program
    at: collection 1
    let: {guests: all("Guest")}
    point: to
    check: sum(guests.size) > to.capacity
    say: >
      A [survivor space](survivor) is small, because few objects are expected to survive. That is a bet, and it can be lost.

      Here {guests.count} guests are alive. They take {sum(guests.size)}, and the to-space has {to.capacity}.

  - show: objects
    say: All guests have the age 0, far below the [tenuring threshold](threshold) of {threshold}.
    ask: What does the collector do?
    choices:
      - text: It promotes them all to Old
        if: guests in old.objects
        why: It cannot know beforehand how much is alive. It finds out one object at a time.
      - text: It fills the to-space, and promotes the rest
        if: old.objects.count > 0 and to.objects.count > 0
      - text: It leaves the rest in Eden
        if: (guests where it.space == eden).count > 0
        why: Eden must be empty afterwards, or its top pointer could not go back to the start.
    then:
      at: young-cleared
      play: true
      point: old.objects
      check: old.objects.age == 0
      say: >
        {to.objects.count} guests fit. The other {old.objects.count} **overflow** into Old, at the age 0.

        If they die a moment later, they stay there as garbage until Old is collected. This is called premature promotion.

  - run: Waves.java
    flags: -Xmx1536 -Xmn768 -XX:-UseTLAB
    show: objects, program
    at: guarantee
    point: old
    check: event.passed and event.available >= event.youngUsed
    say: >
      So Old is the safety net. But what if Old is full too?

      Before each young collection the JVM checks: this is the [promotion guarantee](guarantee).
      Here Old has {event.available} free, and all young objects together take {event.youngUsed}. Nothing can go wrong.

  - at: collection 2
    show: objects
    point: old
    let: {promoted: events("collected").first.promoted}
    say: The first collection promoted {promoted}. Now Eden is full again, with {eden.used}, and Old has {old.free} free.
    ask: What happens now?
    choices:
      - text: The young collection runs, and hopes for the best
        if: events("guarantee").last.passed
        why: It would, if earlier promotions had been small. But the only one so far would not fit.
      - text: The whole heap is collected instead
        if: events("full").count == 1 and not events("guarantee").last.passed
      - text: An `OutOfMemoryError`
        if: events("out-of-memory").count > 0
        why: It is too early to give up. Old is full of garbage.
    then:
      at: collected
      let: {test: events("guarantee").last}
      say: >
        The JVM expected {test.expected} to be promoted, and Old had {test.available}. So it refused the young
        collection, and ran a [full collection](full-collection).

        The estimate is an average of earlier promotions, plus a margin for how much they varied.

  - at: guarantee
    point: old
    check: event.passed and event.available < event.youngUsed
    say: >
      The third collection looks the same: {event.youngUsed} in Eden, and {event.available} free in Old.

      But the refused collection promoted nothing, and that has pulled the estimate down to {event.expected}.
      So this time the JVM takes the risk.

  - at: copied
    point: b
    let: {stuck: b}
    say: The first array has gone to Old. {stuck} is alive too, and takes {stuck.size}. Old has {old.free} left.
    ask: Where is it when the young collection has done what it can?
    pick: eden, to, old
    answer: stuck.space
    wrong:
      - if: it == old
        why: Old is full of dead arrays, but a young collection cannot free those.
      - why: The to-space has only {it.capacity}.
    then:
      at: promotion-failed
      point: stuck
      say: >
        It fits nowhere, so it stays where it is. This is a [promotion failure](promotion-failure).

        The heap is now half moved, and Eden cannot be emptied.

  - at: collected
    play: true
    quote: log
    mark: promotion failed
    let: {failed: event.pause, refused: "events(\"collected\")[1].pause"}
    check: failed > refused and eden.used == 0
    say: >
      A full collection cleans up, in the same pause. The work of the young collection was wasted.

      This pause took {failed}. The one that went straight to a full collection took {refused}.
      The guarantee is there to avoid that waste.

  - show: objects, gc-log
    say: >
      To sum up, when survivors do not fit:

      - They overflow into Old.

      - If Old will probably not hold them, a full collection runs instead.

      - If that guess was wrong, promotion fails, and a full collection runs as well.

      Older books describe a flag `HandlePromotionFailure` that allows the risk. It is gone since JDK 6: the JVM always takes it.

try:
  run: Party.java
  flags: -Xmx2k -Xmn768 -XX:SurvivorRatio=4 -XX:-UseTLAB
  show: objects, program
  say: >
    Back at the party, make the survivor spaces large enough for all guests: `-XX:SurvivorRatio=1`.

    Do the guests stay young for long? Watch the threshold at the end of the first collection, and think of the last lesson.
  stop: threshold-set
  solution: >
    All guests fit now, but they fill more than half of the survivor space. So the threshold drops to 1, and the next collection promotes them all.
