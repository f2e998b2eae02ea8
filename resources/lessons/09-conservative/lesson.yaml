format: 1
title: Precise or conservative?
summary: A number that looks like an address keeps garbage, and forbids moving.
pages:
  - run: Lucky.java
    flags: --algorithm conservative -Xmx1k
    show: objects, program
    point: panel("program")
    say: >
      A collector starts from the references on the stack. But a stack is just a row of words. Which of them are references, and which are numbers?

      In C nobody knows. A collector for C has to guess, and is called [conservative](conservative). We will run Java with one.

  - at: requested
    let: {thePhoto: all("Photo").first, pixels: all("Photo").first.pixels, theNote: note, noteWas: note.address}
    point: thePhoto, pixels
    say: >
      The program has dropped its photo, and asks for a collection.

      It also has an `int`, the price 8,388,620. In this heap, references start at 8,388,608 and count in steps of 8 bytes.
      Read as a reference, the price leads 96 bytes into the heap.

  - show: objects
    check: pixels.address - thePhoto.address <= 96 and pixels.size > 96
    say: That is somewhere inside {pixels}. The collector's rule is that any word which **might** be a reference counts as one.
    ask: Which objects survive the collection?
    pick-all: thePhoto, pixels, theNote
    answer: objects
    wrong:
      - if: it == pixels
        why: The price looks like a pointer into {it}, and the collector cannot tell that it is not.
      - if: it == thePhoto
        why: No word leads to {it}. It points to the pixels, but they do not point back.
      - why: The variable `note` really does point to {it}.
    then:
      at: collected
      play: true
      point: pixels
      say: >
        A price keeps {pixels.size} of garbage alive.

        Guessing this way round is safe, since it never frees a live object. But it leaks, by sheer chance.

  - point: pixels
    say: There is a hole below {pixels} now. A compacting collector would slide the array down, and rewrite each reference to it.
    ask: Does this collector move it?
    choices:
      - text: Yes, to close the hole
        if: events("slid").count > 0
        why: It would have to rewrite the word that points there. If that word is a price, the price has changed.
      - text: "No"
        if: events("slid").count == 0
    then:
      check: holes > 1
      point: pixels
      say: It may keep too much, but it must never **change** a word that could be a number. So what such a word points to cannot move.

  - at: collected
    show: objects, program
    check: pixels.freed and theNote.address == noteWas
    point: theNote
    say: The price is now 7, and the next collection has freed the array. {theNote} stays where it is, between two holes.

  - flags: --algorithm mark-compact
    at: requested
    point: panel("collector")
    say: Here is the first collection again, with the same price. This collector is [precise](precise), as all of HotSpot's are.
    ask: Which objects survive now?
    pick-all: thePhoto, pixels, theNote
    answer: objects
    wrong:
      - if: it == theNote
        why: The variable `note` points to {it}.
      - why: The collector knows that `price` is an `int`, and does not look at its value.
    then:
      at: collected
      play: true
      point: theNote
      check: theNote.address < noteWas
      say: The garbage is gone at once, and {theNote} has slid to the bottom. Knowing every reference is what makes moving possible.

  - show: objects
    point: root("note")
    say: >
      How does HotSpot know? Its compiler writes **maps**: at this instruction, these stack slots and registers hold references.

      A map for every instruction would be huge. So there are maps only at certain places, such as calls and the ends of loops.
      These are the [safepoints](safepoint), and each thread must run on to one before a collection can begin.

try:
  run: Lucky.java
  flags: --algorithm conservative -Xmx1k
  show: objects, program
  say: >
    Find a price that keeps the `Photo` itself alive. It is the first object in the heap. Change the number, and press Ctrl+R.

    How much garbage does that one word hold now?
  solution: >
    8,388,608 leads to the first byte of the heap. It keeps the photo, and with it the pixels that the photo points to.
