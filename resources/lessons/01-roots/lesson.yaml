format: 1
title: What are GC roots?
summary: How the collector tells what is still needed.
pages:
  - run: Library.java
    flags: -Xmx2k -Xmn1k -XX:-UseTLAB
    show: graph, program
    point: panel("program")
    say: >
      A Java program makes objects with `new`, and never frees them. The garbage collector does that.

      But how can it know which objects the program still needs?

      We will run this small program on a real [heap](heap), and see. Press **Next**, or Enter.
      Underlined words open the glossary.

  - at: printed "Noted"
    play: true
    let:
      theShelf: shelf
      theBook: shelf.book
      theSign: shelf.sign
      theReader: ada
      theCard: ada.card
      theNote: note
      theDesk: desk
    point: theReader, theCard
    say: >
      The program has made {objects.count} objects. Each box is one of them, with its class and a number.

      Each arrow is a reference. For example, {theReader} has a field that points to {theCard}.

      Ignore the words Eden, Old and age for now. They are the subject of lesson 11.

  - point: root("shelf"), root("desk"), root("ada"), root("note")
    check: garbage.count == 0
    say: >
      On the left are the [roots](root): references that the program can use directly.

      - **Local variables** of running methods, such as `ada`. They lie on a thread's stack, or in a register.

      - **Static fields**, such as `shelf`.

      An object is [reachable](reachable) if arrows lead to it from a root. All else is [garbage](garbage).

  - point: root("note")
    say: The method `visit()` is about to return. Its local variable, `note`, will be gone.
    ask: Which object becomes garbage?
    pick: theSign, theNote, theReader
    answer: garbage
    wrong:
      - if: it == theSign
        why: "{it} loses one path. But {theShelf} still leads to it, and one path is enough."
      - why: The variable `ada` belongs to `main()`, which is still running.
    then:
      at: printed "Back"
      check: theNote.sign == theSign
      point: theNote
      select: theNote
      say: >
        No root leads to {theNote} now. It still points to the sign, which is alive, but that does not help it.
        Only the arrows that lead **to** an object count.

  - point: root("ada")
    let: {earlier: garbage}
    say: Next, the program runs `ada = null`.
    ask: Which objects become garbage?
    pick-all: theShelf, theBook, theReader, theCard
    answer: garbage - earlier
    wrong:
      - if: it == theCard
        why: "{it} is lost too. Its only path went through {theReader}."
      - if: it == theReader
        why: The variable `ada` was the only way to {it}.
      - why: The static field `shelf` still leads to {it}.
    then:
      at: assigned where event.before == theReader
      check: theCard.garbage and not theCard.freed
      point: theReader, theCard
      say: >
        Dropping one root can cut off a whole group of objects.

        They are still in the heap, though. Setting a variable to `null` frees nothing. Only a collection does.

  - do:
      - hold theSign in constant
      - hold theBook in jni
    show: graph, tidy
    point: root("a"), root("b")
    say: >
      There are two more kinds of root. We have just added one of each by hand.

      - A **constant**, such as a string literal in a loaded class, holds {theSign}.

      - A [JNI handle](jni) holds {theBook}. That is how native code keeps a Java object.

  - point: root("shelf")
    let: {earlier: garbage}
    say: Now the program runs `shelf = null`.
    ask: Which objects become garbage?
    pick-all: theShelf, theBook, theSign
    answer: garbage - earlier
    wrong:
      - if: it == theShelf
        why: The static field was the only way to {it}.
      - why: "{it} has a root of its own now. Every kind of root counts the same."
    then:
      at: assigned where event.before == theShelf
      point: theShelf
      say: Only {theShelf} is lost. A static field is a root for as long as its class is loaded, but you can set it to `null`.

  - show: graph, tidy
    point: root("b"), theBook
    say: The native code is done with {theBook}, and releases its handle.
    task: Click the arrow that leads from the JNI handle to {theBook}, to cut it.
    until: theBook.garbage
    then:
      do: drop b
      point: theBook
      say: That was its last root. Garbage objects still point to {theBook}, but they cannot keep it alive.

  - do: drop a
    check: theSign.garbage
    point: theSign
    say: We drop the constant too, and {theSign} is lost. Now the program asks for a collection, with `System.gc()`.
    ask: The heap holds {objects.count} objects. How many will the collector visit to find the garbage?
    let: {total: objects.count, dead: garbage.count}
    choices:
      - text: All of them
        if: events("marked").count == total
        why: It does not ask each object whether it is needed. It only follows arrows from the roots.
      - text: Only the garbage
        if: events("marked").count == dead
        why: It has no way to get there. No arrow from a root leads to garbage.
      - text: Only the reachable ones
        if: events("marked").count == total - dead
    then:
      at: marking-ended
      play: true
      check: events("marked").object == theDesk
      point: theDesk
      say: The collector starts at the roots, and [marks](marking) what it reaches. Here that is only {theDesk}.

  - at: collected
    check: objects == theDesk
    say: >
      Everything that was not marked is gone. The collection has freed {event.usedBefore - event.usedAfter}. It has also moved {theDesk} to another part of the heap, hence its new colour.

      So a collector does not look for garbage. It looks for what is **alive**, and takes back the rest.

try:
  at: end
  show: graph, program, object
  say: >
    Press Home to go to the start of the run, and then the right arrow key to take it a step at a time.

    Click any box. The Object panel shows the chain of references that keeps it alive.

    Then edit the program: delete the line `ada = null;` and press Ctrl+R. Which objects survive the collection now?
  solution: >
    The desk, the reader, her card and the book survive. The variable `ada` is still a root, and the reader points to the other two.
