format: 1
title: Can an object come back?
summary: finalize() gives one rescue, and no second.
pages:
  - run: Phoenix.java
    flags: -Xmx2k -Xmn1k -XX:-UseTLAB
    show: graph, program
    point: panel("program")
    say: >
      A class may have a method `finalize()`. The JVM calls it before it frees an object of that class.

      That is ordinary Java code, so it can do anything. This one stores `this` in the static field `nest`.

      Can a dead object save itself that way?

  - at: allocated where event.type == "Sparrow"
    let:
      bird: nest
      plain: event.object
      watcher: all("Finalizer").first
    check: watcher.referent == bird
    point: watcher
    say: >
      The program has made two birds, but the heap holds {objects.count} objects.

      Each object with a `finalize()` gets a [Finalizer](finalizer) from the JVM. It watches the object without keeping it reachable.

  - at: requested
    check: plain.garbage and bird.heldBy == "final"
    say: The program has dropped both birds, and calls `System.gc()`.
    ask: Which object does this collection free?
    pick: bird, plain, watcher
    answer: (bird, plain, watcher) where it.freed
    wrong:
      - if: it == bird
        why: Its `finalize()` has not run yet, and that needs the object. So it must stay for now.
      - why: The JVM holds each Finalizer in a list, until its work is done.
    then:
      at: collected
      point: bird
      check: events("reference-decided").last.reason == "revived"
      say: >
        The sparrow is gone. The first [marking](marking) did not reach {bird} either. But then the collector saw its
        Finalizer, and marked the bird after all, with everything that it points to.

  - at: milestone watcher where event.reason == "enqueued"
    show: graph, threads
    point: watcher
    check: not stopped
    say: >
      The collector never runs `finalize()` itself. That could take any time, and the whole program would have to wait.

      Instead, {watcher} is put on a queue. A thread of its own, also called Finalizer, works through that queue.

  - show: graph, program
    point: bird
    say: That thread is about to call `finalize()`, which runs `nest = this`.
    ask: What will `main` print?
    choices:
      - text: "`alive`"
        if: event.text == "alive"
      - text: "`dead`"
        if: event.text == "dead"
        why: The object was never freed, and now a root points to it again. That is all it takes.
    then:
      at: printed
      check: nest == bird
      point: bird, root("nest")
      say: The phoenix is back. It is [reachable](reachable), like any other live object.

  - point: watcher
    check: watcher.garbage
    say: >
      But look at {watcher}. It has done its job, and the JVM has let go of it. It is garbage now.

      A Finalizer is made only once, when its object is made.

  - at: requested
    point: bird
    say: The program sets `nest` to `null` again, and collects a second time.
    ask: What will `main` print now?
    choices:
      - text: "`alive`, because `finalize()` saves it again"
        if: event.text == "alive"
        why: Nothing watches the object any more, so nothing calls `finalize()`.
      - text: "`dead`"
        if: event.text == "dead"
    then:
      at: printed
      show: graph, program, output
      check:
        - bird.freed
        - (events("milestone") where it.reason == "finalize-begins").count == 1
      say: The second marking did not reach the phoenix, and that was final. `finalize()` runs **at most once** for each object.

  - check: collections == 2
    say: >
      So `finalize()` has a price.

      - The object needs at least two collections to go, and so does all that it points to.

      - Nobody knows when the method runs. If the program ends first, it never does.

      - One slow `finalize()` holds up the whole queue.

      That is why it is deprecated. Use `try` with resources, or a [phantom reference](phantom-reference).

try:
  say: >
    Delete the line with `Thread.sleep`, and press Ctrl+R. Does the Finalizer thread get its turn before `main` looks?

    Tutorials often say that this thread has a low priority. Test it: in `finalize()`, print
    `Thread.currentThread().getPriority()`. An ordinary thread has 5.
  solution: >
    Without the sleep, `main` prints `dead` at once, because `finalize()` has not run yet. And the Finalizer thread's priority is 8, which is higher than normal.
