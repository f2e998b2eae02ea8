format: 1
title: What does a card record?
summary: How a young collection finds references from Old, without walking it.
pages:
  - run: Board.java
    flags: -Xmx2k -Xmn768 -XX:SurvivorRatio=4 -XX:PretenureSizeThreshold=400 -XX:-UseTLAB
    show: objects, program
    at: allocated where event.type == "Note"
    let: {theBoard: board, note: event.object}
    point: theBoard, note
    check: theBoard.space == old
    say: >
      A [young collection](young-collection) is quick because it leaves [Old](old) alone. But here is a problem.

      {theBoard} lies in Old, and is about to point to the young {note}. No root will. How can the collector know that
      the note is alive, without searching all of Old?

  - at: stored theBoard
    let: {card: event.card}
    check: event.effect == "dirtied" and dirtyCards == 1
    show: objects
    point: old
    say: >
      The program tells it. Old is divided into [cards](card), the strip under the boxes. Each covers {cardSize} here, and 512 bytes in a real JVM.

      With every store of a reference runs a [write barrier](barrier). It has just marked card {card} as **dirty**.

  - at: before phase "cards"
    let: {total: round(theBoard.size / cardSize)}
    check: note.space == eden
    point: note
    say: Eden is full, and a collection has begun. No root points straight to {note}. The board lies on {total} cards.
    ask: On how many cards will the collector look for references?
    choices:
      - text: On none
        if: events("card-scanned").count == 0
        why: Then it would miss the note, and free a live object.
      - text: On one
        if: events("card-scanned").count == 1
      - text: On all {total}, since the array has changed
        if: events("card-scanned").count == total
        why: For an array, the barrier marks only the card of the element that was written.
    then:
      at: copied note
      check: event.viaCard
      point: note
      say: >
        The references on dirty cards count as extra roots. That is how the note is found.

        Each card has just one byte in the **card table**. It says only "something was written here". It does not say what, or where it points.

  - point: old
    say: The collector has scanned card {card}, and the note is now in a survivor space.
    ask: Is the card clean after this collection?
    choices:
      - text: Yes, it has been dealt with
        if: dirtyCards == 0
        why: Then the next collection would miss the note. The program will not store it again.
      - text: No, it is dirty
        if: dirtyCards == 1
    then:
      at: collected
      point: old
      check: events("card-kept").count == 1
      say: The note is still young, so the next collection needs this card too. It stays dirty for as long as it points to a young object.

  - at: [assigned where event.before == theBoard, collection]
    show: objects, program
    check: theBoard.garbage and note.garbage
    point: theBoard, note
    say: The program has set `board` to `null`. The board and the note are both garbage, and another young collection begins.
    ask: What happens to the note?
    choices:
      - text: It is freed
        if: note.freed
        why: To know that the board is dead, the collector would have to trace Old. A young collection never does.
      - text: It is copied, as if it were alive
        if: not note.freed
    then:
      at: collected
      point: note
      say: A young collection takes every object in Old for alive. So a dead old object keeps a young one, and may even get it promoted.

  - at: collected where fullCollections == 1
    show: objects
    check: note.freed and theBoard.freed and dirtyCards == 0
    say: Only a collection of Old finds out the truth. `System.gc()` has now freed both.

  - run: Growing.java
    flags: -Xmx4k -Xmn768 -XX:SurvivorRatio=4 -XX:PretenureSizeThreshold=400 -XX:-UseTLAB
    at: collected
    let: {few: (events("phase") where it.phase == "cards").last.total}
    check: dirtyCards == 0 and cardSize == 64
    show: objects, program
    point: old
    say: In this program Old holds {old.used}, on {few} cards. None is dirty. Soon Old will hold much more, and still no card will be dirty.
    ask: Does that make young collections slower?
    choices:
      - text: No, clean cards cost nothing
        if: many == few
        why: To find the dirty cards, the collector must read the byte of every card.
      - text: Yes, a little
        if: many > few
    then:
      at: collected 3
      let: {many: (events("phase") where it.phase == "cards").last.total}
      check: dirtyCards == 0
      point: old
      say: >
        Now it reads {many} bytes of the card table, instead of {few}. That is far less than reading Old. But 32 GB of Old have 64 MB of cards.

        So young pauses grow with the size of Old, even if nothing there changes.

try:
  run: Board.java
  flags: -Xmx2k -Xmn768 -XX:SurvivorRatio=4 -XX:PretenureSizeThreshold=400 -XX:-UseTLAB
  show: objects, program
  say: >
    See what the barrier is for. Run the first program without it: `--barrier-off card`.

    A real JVM would go on with a broken heap. gclab stops when a live object is about to be freed, and shows you the store that was missed.
  stop: lost
  solution: >
    The card stays clean, so the first young collection does not find the note. It is about to be freed while the board still points to it.
