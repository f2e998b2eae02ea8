format: 1
title: Where do large objects go?
summary: One program, and three collectors with three answers.
pages:
  - run: Films.java
    flags: -Xmx4k -Xmn1280 -XX:SurvivorRatio=8 -XX:-UseTLAB
    show: objects, program
    point: panel("program")
    say: >
      "Large objects go straight to Old", say many tutorials. Let us test that.

      This program makes three large arrays. [Eden](eden) has {eden.capacity}. The first two arrays take more than half of
      that each, and the third is larger than Eden.

  - say: We begin with the Serial collector.
    ask: Where is the first array made?
    pick: eden, to, old
    answer: event.object.space
    wrong:
      - if: it == old
        why: By default, size alone sends nothing to Old, as long as it fits Eden.
      - why: Nothing is made in the to-space. It is only for copies.
    then:
      at: allocated
      point: event.object
      say: It takes {percent(event.size / eden.capacity)} of Eden, but it fits, so it goes there like any other object.

  - at: allocated
    play: true
    show: objects
    point: first, event.object
    check: collections == 1 and first.space == old and event.object.space == eden
    say: >
      The second array did not fit the rest of Eden. So Serial ran a young collection, and made it in Eden after all.

      That collection had to copy all {first.size} of {first}, which was too large for a survivor space. Large objects are costly to move.

  - at: allocated
    point: event.object
    check: event.placement == "larger-than-eden" and collections == 1
    say: The third array is larger than all of Eden. No collection could help, so it is made in [Old](old) directly.

  - flags: -XX:+UseParallelGC
    at: allocated
    point: panel("collector")
    check: event.object.space == eden
    say: Now the same program under Parallel. The first array is in Eden again, and the second will not fit beside it.
    ask: What happens to the second array?
    choices:
      - text: A young collection makes room in Eden
        if: collections == 1
        why: That is Serial's way. Parallel has a rule of its own for large objects.
      - text: It is made in Old, with no collection
        if: collections == 0 and event.object.space == old
    then:
      at: allocated
      point: event.object
      check: event.placement == "half-of-eden"
      say: If an object does not fit, and is at least **half of Eden**, Parallel puts it in Old. That saves a collection.

  - run: Films.java
    flags: -Xmx4k -XX:+UseG1GC -XX:G1HeapRegionSize=256 -XX:-UseTLAB
    point: panel("collector")
    say: >
      [G1](g1) cuts the heap into equal [regions](region), of {spaces.first.capacity} here. Each becomes Eden, survivor or old as needed.

      The first array is larger than two regions.
    ask: Where does G1 make it?
    choices:
      - text: In Eden regions
        if: event.object.space.kind == "eden"
        why: Eden's regions need not be neighbours, and an array must be in one piece.
      - text: In regions of its own
        if: event.object.space.kind == "humongous"
      - text: Nowhere, since it fits no region
        if: event.object.space == null
        why: G1 can join regions that lie side by side.
    then:
      at: allocated
      let: {taken: spaces where it.kind == "humongous"}
      point: taken
      say: >
        An object of more than **half a region** is [humongous](humongous). This one gets {taken.count} regions in a row, and will never move.

        The last {sum(taken.capacity) - event.size} of them are lost to other objects.

  - run: Films.java
    flags: -Xmx4k -Xmn1280 -XX:SurvivorRatio=8 -XX:-UseTLAB -XX:PretenureSizeThreshold=512
    at: allocated
    point: event.object
    check: event.placement == "pretenured"
    say: >
      So where does the saying come from? From a flag. This is Serial with `-XX:PretenureSizeThreshold=512`.

      Now every object of {event.limit} or more is made in Old. That is [pretenuring](pretenuring).
    ask: We keep the flag, and switch to Parallel. Where is the first array made?
    pick: eden, old
    answer: event.object.space
    wrong:
      - why: Parallel ignores this flag without a word, and so does G1.
    then:
      flags: -XX:+UseParallelGC
      at: allocated
      point: event.object
      say: The flag works only for Serial and ParNew, which is also the young collector of CMS.

  - say: >
      An object skips Eden in these cases:

      | Collector | If the object |

      | Serial, ParNew | is larger than Eden, or reaches the flag's size |

      | Parallel | does not fit, and is at least half of Eden |

      | G1 | is more than half a region |

      Large objects that die soon are bad for all three. They fill Old, or they bring collections forward.

try:
  run: Films.java
  flags: -Xmx4k -XX:+UseG1GC -XX:G1HeapRegionSize=256 -XX:-UseTLAB
  show: objects, program
  say: >
    Find G1's limit. Change the first array to `new byte[112]`, and then to `new byte[113]`. Press Ctrl+R each time.

    An array has a header of 16 bytes, and half a region is 128. Which of the two is humongous?
  solution: >
    `byte[112]` takes exactly half a region, and is made in Eden. `byte[113]` is rounded up to 136 bytes, which is more than half, so it is humongous.
