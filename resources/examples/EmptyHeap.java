//JAVA_OPTIONS -Xms2k -Xmx2k -XX:SurvivorRatio=3 -XX:MaxTenuringThreshold=2
//EMPTY_HEAP

// No program runs here. You do,
// with the tools under the heap.
//
// Hide an object from CMS or G1,
// in the Graph tab:
// 1. Link three Nodes in a chain.
//    Drop the roots b and c.
// 2. Collect fully, and play.
// 3. Ask for a concurrent cycle.
//    Step until Node 1 is black.
// 4. Link Node 1 to Node 3, and
//    cut the arrow from Node 2.
// 5. Play. Go back, switch the
//    marking barrier off, and
//    play again.
