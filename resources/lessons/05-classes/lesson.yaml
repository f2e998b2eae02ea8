format: 1
title: Are classes and constants collected?
summary: Interned strings, class unloading, PermGen and Metaspace.
pages:
  - run: Words.java
    flags: -Xmx2k -Xmn1k -XX:-UseTLAB
    show: objects, program
    say: >
      Besides your objects, the JVM keeps classes and constants. Can those become garbage too?

      We start with strings. `intern()` enters a string in the JVM's string table, so that equal texts can share one object.
    ask: Where does an [interned string](interned) live?
    choices:
      - text: Outside the heap, with the classes
        if: event.object.space == null
        why: That was so up to JDK 6. Since JDK 7 the table only points to the string.
      - text: In Old, since it is meant to last
        if: event.object.space == old
        why: Some tutorials say so, but `intern()` moves nothing.
      - text: In Eden, like any new object
        if: event.object.space == eden
    then:
      at: milestone where event.reason == "interned"
      point: event.object
      say: It is an ordinary object, in the space where it was made.

  - at: assigned where event.after == null and event.before.type == "String"
    let: {dropped: event.before}
    show: graph, program
    point: dropped
    say: The program has interned two strings, and has dropped {dropped}. The string table still lists it.
    ask: Does `System.gc()` free it?
    choices:
      - text: "Yes"
        if: dropped.freed
      - text: No, the table keeps it alive
        if: not dropped.freed
        why: In a full collection the table is weak. It is no [root](root).
    then:
      at: collected
      check: events("strings-pruned").last.removed == 1
      say: The string is freed, and its entry is removed. A literal is different, because its class holds it for as long as that is loaded.

  - run: Plugin.java
    flags: -Xmx2k -Xmn1k -XX:-UseTLAB
    at: collected
    let:
      instance: thing
      mirror: type
      owner: loader
    point: instance, mirror, owner
    check: mirror in instance.targets and owner in mirror.targets and mirror in owner.targets
    say: >
      Now for classes. This program has made a new class while running, as frameworks and plug-ins do.

      Follow the arrows. The instance, {instance}, holds its class, {mirror}. That holds its [class loader](class-loader),
      {owner}. And the loader holds all its classes.

  - at: requested
    check: instance.garbage
    point: mirror
    say: The program has dropped the only instance, and its reference to the class. It collects again.
    ask: Is the class unloaded?
    choices:
      - text: Yes, nothing uses it
        if: metaspace.unloaded == 1
        why: The variable `loader` is still there, and a loader holds all its classes.
      - text: "No"
        if: metaspace.unloaded == 0
    then:
      at: collected
      point: owner, mirror
      say: The loader could still be asked for this class, and must then give the same one, with the same static fields.

  - at: classes-unloaded
    check: event.classes == 1 and owner.garbage
    say: >
      Now the loader is dropped too, and the class goes. That frees {event.freed} outside the heap.

      So there are three conditions:

      - No instance of the class is reachable.

      - Its `Class` object is not reachable.

      - Its loader is not reachable.

      The JVM's own loaders never die, so your ordinary classes stay for good.

  - run: Plugins.java
    flags: -Xmx8k -Xmn4k -XX:-UseTLAB -XX:MetaspaceSize=40k
    show: objects, visual-gc
    at: class-loaded
    point: panel("visual-gc")
    say: >
      What the JVM knows about classes lies in [Metaspace](metaspace), outside the heap. It holds {metaspace.used} now.

      This program makes class after class, and keeps them all. Eden is large enough for all its objects.
    ask: Will there be a collection?
    choices:
      - text: No, the heap never fills up
        if: collections == 0
        why: Metaspace has a threshold of its own, and can start a collection by itself.
      - text: Yes, a young collection
        if: youngCollections > 0
        why: A young collection never unloads classes, so it would not help.
      - text: Yes, a full collection
        if: fullCollections > 0
    then:
      at: collected
      let: {limit: events("metadata-limit").first.limit}
      quote: log
      mark: Metadata GC Threshold
      say: >
        Metaspace reached {limit}, so the JVM looked for classes to unload. `-XX:MetaspaceSize` is this first
        threshold. It is not a starting size.

  - at: end
    check: event.status == 0 and metaspace.unloaded == 0
    say: >
      No class could go, so the threshold was raised. The program has ended well, with {metaspace.used} in Metaspace.

      Unless you set a limit, Metaspace grows for as long as the machine has memory.

  - flags: --jdk 7 -XX:PermSize=40k -XX:MaxPermSize=64k
    at: uncaught
    check: event.message == "PermGen space"
    quote: event.message
    say: >
      This is the same program on JDK 7. There, classes lay in the permanent generation, [PermGen](permgen).

      It could grow too, but always had a limit: about 82 MB by default, and {metaspace.maximum} here.
      Servers that reloaded their applications often ended in this `OutOfMemoryError`.

try:
  run: Plugins.java
  flags: -Xmx8k -Xmn4k -XX:-UseTLAB -XX:MetaspaceSize=40k
  show: objects, program, output
  say: >
    Give Metaspace a limit, with `-XX:MaxMetaspaceSize=64k`. Which error do you get?

    Then keep the limit, and change `kept[i]` to `kept[0]`, so that earlier classes can go. Press Ctrl+R.
  stop: end
  solution: >
    With the limit, the program ends in `OutOfMemoryError: Metaspace`, although the heap is nearly empty. With `kept[0]`, full collections unload the earlier classes, and it ends well.
