format: 1
title: What starts a full collection?
summary: The triggers, the way to an OutOfMemoryError, and the shape of a leak.
pages:
  - run: Server.java
    flags: -Xmx1536 -Xmn768 -XX:-UseTLAB
    show: objects, program
    at: requested
    let: {kept: session}
    point: kept
    say: >
      A [full collection](full-collection) is the longest pause that a JVM makes. It pays to know what starts one.

      The first trigger is the plainest: the program calls `System.gc()`. The heap is nearly empty, and {kept} is brand new.
    ask: Where is it afterwards?
    pick: eden, to, old
    answer: kept.space
    wrong:
      - if: it == eden
        why: A full collection is not only about Old. It covers the whole heap.
      - why: That is what a young collection would try. A full one does not use the survivor spaces.
    then:
      at: collected
      point: kept
      say: It collects **all** spaces, and slides what is alive into Old, whatever its age.

  - at: full
    show: objects
    point: old
    check: event.reason == "guarantee" and old.free > 0
    say: >
      The usual trigger is this one. Young collections have promoted objects that died later, and Old has filled up with them.

      Old is not quite full. But its {event.available} will not hold the {event.needed} that are expected next, so the
      [promotion guarantee](guarantee) fails. A [promotion failure](promotion-failure) has the same result.

  - flags: -Xms1k -Xmx4k
    at: collection 2
    point: old
    let: {before: old.capacity}
    say: Now the heap starts small, with `-Xms1k`, and may grow to 4 KB. Old has {before} so far. This young collection will promote more than is free.
    ask: What happens?
    choices:
      - text: Old grows, and that is all
        if: fullCollections == 1
        why: It does grow. But Serial takes that as a sign that Old is due for collection.
      - text: Old grows, and a full collection follows
        if: fullCollections == 2 and events("full").last.reason == "old-grew"
    then:
      at: collected
      say: >
        A small heap that grows has full collections far below `-Xmx`. That is one reason why servers set `-Xms` to the same size.

        [Metaspace](metaspace) does the same when it reaches its threshold, as lesson 5 shows.

  - run: Leak.java
    flags: -Xmx2k -Xmn768 -XX:-UseTLAB
    show: objects, program
    at: collected 2
    point: root("cache")
    say: >
      Full collections are no fault, as long as they free something. This program is different.

      It adds entries to a cache, and never removes one. That is a [memory leak](leak).

  - at: collected 9
    show: objects, visual-gc
    point: panel("visual-gc")
    check: fullCollections == 0
    say: Eden has its usual sawtooth. But Old climbs with every collection, and will soon be full.
    ask: How much of Old will the full collection free?
    choices:
      - text: Most of it
        if: old.used < old.capacity / 2
        why: The program will never read these entries again, but the collector cannot know that. They are reachable.
      - text: Nothing
        if: (events("allocated").object where it.freed and it.size == cache.size).count == 0
    then:
      at: collected where fullCollections == 1
      point: old
      say: >
        Old still holds {old.used} of {old.capacity}.

        This is the shape of a leak: **what is left after each full collection keeps rising.** The peaks tell you nothing.

  - at: collected where fullCollections == 5
    show: objects, gc-log
    point: panel("gc-log")
    check: eden.used > 0
    say: >
      Live objects no longer fit Old, and stay behind in Eden. Each full collection frees less, so the next comes sooner.

      A real program is very slow by now. It spends nearly all its time in pauses.

  - at: full where event.reason == "last-attempt"
    show: objects
    say: Even a full collection has not made room for {event.needed}. The JVM makes one last attempt, which also clears all [soft references](soft-reference).
    ask: If that fails too, what happens?
    choices:
      - text: The JVM keeps collecting until there is room
        if: events("out-of-memory").count == 0
        why: The program stands still meanwhile, so nothing more can die.
      - text: The `new` that asked throws an error
        if: events("out-of-memory").count == 1
    then:
      at: uncaught
      quote: event.message
      check: event.exception == "OutOfMemoryError"
      say: The [OutOfMemoryError](out-of-memory) hits whichever `new` comes last. That line is often innocent, as here. Look for what **holds** the memory.

  - show: objects, object
    select: old.objects.first
    point: panel("object")
    say: >
      We have selected an entry. The Object panel shows why it is alive: a chain that starts at the static field `cache`.
      With a real JVM, you would find that chain in a heap dump.

      So a full collection starts when Old cannot take what is coming, when Old or Metaspace must grow, or when someone asks.

try:
  run: Leak.java
  flags: -Xmx2k -Xmn768 -XX:-UseTLAB
  show: objects, program
  say: >
    Does a larger heap cure a leak? Try `-Xmx4k`, and press N to jump from collection to collection.

    Then mend it: change `new Entry(cache)` to `new Entry(null)`, and press Ctrl+R.
  stop: end
  solution: >
    A larger heap only puts the `OutOfMemoryError` off. Once it is mended, Old no longer fills with live entries, and the program runs for ever.
