format: 1
title: How can marking lose an object?
summary: Three colours. You hide an object from the collector.
pages:
  - run: Juggler.java
    flags: -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn768 -XX:-UseTLAB --barrier-off marking
    show: graph, program
    at: printed "Ready"
    let: {first: left, second: left.other, ball: left.other.ball}
    point: first, second, ball
    say: >
      Marking a large heap takes long. So the collectors [CMS](cms) and [G1](g1) mark [concurrently](concurrent), while the program runs on.

      That is dangerous, because the program changes references behind the collector's back.
      In this lesson you are the program. We have switched the collector's protection off.

  - do: collect cycle
    at: step where first.colour == "black" and not stopped
    show: graph
    point: first, second, ball
    check: second.colour == "grey" and ball.colour == "white"
    say: >
      Marking is under way. It uses [three colours](three-colours):

      - **Black**, like {first}: reached, and all its references followed.

      - **Grey**, like {second}: reached, but not looked into yet.

      - **White**, like {ball}: not reached so far.

      When nothing is grey, whatever is white is freed.

  - say: The marker takes one step at a time.
    ask: Which object will it look into next?
    pick: first, second, ball
    answer: event.object
    wrong:
      - if: it == first
        why: Black means done. The marker never looks at a black object again. Remember that.
      - why: The marker does not know of a white object. It can only find it through a grey one.
    then:
      at: scanned
      point: second, ball
      say: It looks into the grey one, and finds the ball there. Left alone, marking works. Now let us go back, and get in its way.

  - run: Juggler.java
    flags: -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -Xmx2k -Xmn768 -XX:-UseTLAB --barrier-off marking
    at: printed "Ready"
    show: graph, program
    point: root("left")
    say: >
      Here is the plan. While the marker is between the two hands, you will pass the ball from one to the other:

      `left.ball = left.other.ball;`

      `left.other.ball = null;`

      Any program might do that. The ball is reachable all the time.

  - do: collect cycle
    at: step where first.colour == "black" and not stopped
    show: graph, tools
    point: first, ball
    say: The marker has just finished with {first}. First, give that black hand the white ball.
    task: Drag from {first} to {ball}.
    until: first.ball == ball and ball.colour == "white"
    then:
      do: first.ball = ball
      point: ball
      say: A black object now points to a white one. That alone does no harm, since the grey hand still leads to the ball.

  - point: second, ball
    say: Now take the ball out of the grey hand.
    task: Click the arrow from {second} to {ball}, to cut it.
    until: first.ball == ball and second.ball == null and ball.colour == "white"
    then:
      do: second.ball = null
      point: ball
      say: The only path to the ball now leads through a black object.

  - show: graph
    point: ball
    check: not ball.garbage
    say: The marker goes on from where it was.
    ask: What colour has the ball when marking ends?
    choices:
      - text: Black, since it is reachable
        if: ball.colour == "black"
        why: It is reachable. But the marker is done with {first}, and finds nothing in {second}.
      - text: White
        if: ball.colour == "white"
    then:
      at: lost ball
      point: ball
      say: >
        You have hidden a live object. A real JVM would free it, and crash some time later. gclab stops here.

        It took **both** stores: a black object got a reference to a white one, and the last path from a grey one was cut.
        A collector needs to catch only one of the two.

  - flags: --barrier-off none
    do:
      - at printed "Ready"
      - collect cycle
      - at step where first.colour == "black" and not stopped
      - first.ball = ball
      - second.ball = null
    point: first
    check: ball.colour == "white" and dirtyCards > 0
    say: >
      The protection is a [write barrier](barrier): a few instructions that run with every store of a reference.

      We have started again with the barrier on, and have made your two stores. CMS catches the **first** one.
      Its barrier has noted that {first} was written to, by marking its [card](card).
    ask: What does CMS do with that note?
    choices:
      - text: It starts marking all over again
        if: events("cycle").count > 1
        why: A running program writes all the time, so marking would never end.
      - text: It looks into the black hand once more
        if: event.holder == first and events("card-rescanned").count > 0
    then:
      at: marked ball
      point: first, ball
      say: The dirty card makes CMS look into the black object again, as if it were grey. This is called [incremental update](incremental-update).

  - flags: -XX:+UseG1GC -XX:G1HeapRegionSize=256 --barrier-off none
    do:
      - at printed "Ready"
      - collect cycle
      - at step where first.colour == "black" and not stopped
      - first.ball = ball
      - second.ball = null
    point: second, ball
    check: ball in satb
    say: >
      G1 has another way. It catches the **second** store, the one that takes a reference away.

      Just before the arrow from {second} was cut, G1's barrier saved its old value, {ball}, in a buffer for the marker.

  - at: marked ball
    point: ball
    check: event.viaSatb
    say: The marker has emptied that buffer, and has found the ball there. It never looked at the black hand again.

  - flags: -XX:+UseG1GC -XX:G1HeapRegionSize=256 --barrier-off none
    do:
      - at printed "Ready"
      - collect cycle
      - at step where first.colour == "black" and not stopped
      - second.ball = null
    point: ball
    say: One more run under G1. This time we have only cut the arrow, so the ball really is garbage.
    ask: Does this cycle count the ball as alive?
    choices:
      - text: "Yes"
        if: ball.spared
      - text: "No"
        if: not ball.spared
        why: The barrier cannot know whether the ball was stored somewhere else. So it plays safe.
    then:
      at: marking-ended
      point: ball
      check: ball.garbage
      say: >
        G1 keeps all that was reachable when marking began: a [snapshot at the beginning](satb).
        The ball is [floating garbage](floating-garbage), until the next cycle.

        Keeping garbage a little longer is harmless. Losing a live object is not.

try:
  run: Juggler.java
  flags: -XX:+UseG1GC -XX:G1HeapRegionSize=256 -XX:ParallelGCThreads=1 -Xmx2k -XX:-UseTLAB --barrier-off marking
  do:
    - at printed "Ready"
    - collect cycle
  at: step where first.colour == "black" and not stopped
  show: graph, tools
  say: >
    Now hide the ball from G1, whose barrier is off here. Make the two stores, and press Space.

    Then come back to this page, and press the right arrow key twice before you make them. Does the trick still work?
  solution: >
    Yes, G1 loses the ball too, and gclab stops the run. Two steps later the trick fails: the marker has looked into the second hand, and the ball is already grey.
