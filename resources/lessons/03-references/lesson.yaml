format: 1
title: Soft, weak, phantom?
summary: Three ways to hold an object loosely, and when each lets go.
pages:
  - run: Refs.java
    flags: -Xmx4k -Xmn2k -XX:SurvivorRatio=2 -XX:-UseTLAB
    show: graph, program
    at: printed "Ready"
    let:
      photo: soft.referent
      label: weak.referent
      file: phantom.referent
    point: soft, weak, phantom
    say: >
      An ordinary reference is **strong**: it keeps its object alive. Java has three weaker kinds.

      Each is a small object of its own, which points to the real one. The collector may clear that pointer.

  - show: graph
    point: photo, label, file
    check:
      - photo.heldBy == "soft"
      - label.heldBy == "weak"
      - file.heldBy == "phantom"
    say: >
      Nothing strong leads to these three objects.

      - A [soft reference](soft-reference) holds {photo}.

      - A [weak reference](weak-reference) holds {label}.

      - A [phantom reference](phantom-reference) holds {file}.

  - say: The heap has plenty of room. We now ask for an ordinary, quick [young collection](young-collection).
    ask: Which of them will it free?
    pick-all: photo, label, file
    answer: (photo, label, file) where it.freed
    wrong:
      - if: it == photo
        why: A soft reference holds on while memory is plentiful and the object was used lately.
      - if: it == label
        why: A weak reference never keeps its object alive, however much room there is.
      - why: A phantom reference is the weakest of all. It does not keep {it} either.
    then:
      do: collect young
      at: collected
      check: weak.referent == null and soft.referent == photo
      point: weak, phantom
      say: >
        The weak and the phantom reference are cleared. From now on `weak.get()` returns `null`.

        That suits a table whose entries should go when their keys do, such as `WeakHashMap`.

  - point: queue
    say: >
      The `get()` of a phantom reference always returns `null`. So what is it good for?

      This one was made with a [queue](reference-queue), and `main` is about to read that queue.
    ask: What will `main` find there?
    choices:
      - text: The file
        if: queue.head == file
        why: The file's memory is free already. Nobody can get it back.
      - text: The phantom reference
        if: queue.head == phantom
      - text: Nothing
        if: queue.head == null
        why: The collector hands each cleared reference to a thread of the JVM, which puts it on its queue.
    then:
      at: milestone phantom where event.reason == "enqueued"
      point: queue, phantom
      say: >
        The reference on the queue is a message: "your object is gone". The program can now close what the object
        stood for, such as a file of the operating system.

  - at: requested
    point: photo
    say: Only {photo} is left. The program calls `System.gc()`, which collects the whole heap.
    ask: Does the photo survive?
    choices:
      - text: "Yes"
        if: not photo.freed
      - text: "No"
        if: photo.freed
        why: What counts is not the kind of collection. It is how long the object has lain unused, against how much memory is free.
    then:
      at: collected
      point: photo
      say: >
        HotSpot keeps an unused soft object for about one second for each free megabyte. This one is fresh, so it stays.

        That makes soft references a simple kind of cache.

  - at: allocation-failed
    point: photo
    say: Now the program asks for an array of {event.size}. That can never fit, so an [OutOfMemoryError](out-of-memory) is on its way.
    ask: What happens to the photo?
    choices:
      - text: It stays, since freeing it would not be enough
        if: not photo.freed
        why: The JVM does not work that out. It promises to clear every soft reference before it gives up.
      - text: It is freed before the error is thrown
        if: photo.freed
    then:
      at: out-of-memory
      check: (events("reference-decided") where it.reason == "cleared-for-room").count == 1
      point: soft
      say: The last collection before the error clears all soft references, fresh or not.

  - run: OldLabel.java
    flags: -Xmx2k -Xmn1k -XX:-UseTLAB
    show: objects, program, arrows
    at: printed "Dropped"
    let: {label: weak.referent}
    check: label.space == old and label.heldBy == "weak"
    point: label
    say: >
      One more case. This label was held strongly for a while, and has moved to [Old](old), the space for long-lived objects.

      Now only a weak reference holds it. We ask for a young collection again.
    ask: Is the weak reference cleared?
    choices:
      - text: Yes, any collection clears a weak reference
        if: weak.referent == null
        why: Many tutorials say so. But a young collection does not look at the objects in Old.
      - text: No, not by this collection
        if: weak.referent == label
    then:
      do: collect young
      at: collected
      point: label
      say: A weak reference is cleared only by a collection that covers its object. In Old, that can take a long time.

  - at: collected
    check: label.freed and weak.referent == null
    say: >
      A [full collection](full-collection) has cleared it. To sum up:

      | Kind | Cleared when | Used for |

      | Soft | long unused, or memory runs out | caches |

      | Weak | a collection finds nothing stronger | lookup tables |

      | Phantom | the object is gone for good | cleaning up |

try:
  run: Refs.java
  flags: -Xmx4k -Xmn2k -XX:SurvivorRatio=2 -XX:-UseTLAB
  show: graph, program, tools
  at: printed "Ready"
  say: >
    Here is the first program again, with all three objects in place.

    Choose **Collect**, then the full collection, and step through the phase **References** with the right arrow key.
    In which order does the collector decide about the three kinds?
  solution: >
    It lists the weak reference and the phantom one while marking, and then clears them in that order. The fresh soft reference is followed like a strong one.
