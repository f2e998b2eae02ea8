# Texts link to a term by its key: [the words](key). Teachers' lessons do too, so a key stays.
- key: adaptive-sizing
  name: Adaptive sizing
  means: Parallel Scavenge resizes its spaces after each collection. It tries to meet its [pause goal](pause-goal) first, then its goal for [throughput](throughput), and then to save memory.
- key: age
  name: Age
  means: How many [young collections](young-collection) have copied an object to a [survivor space](survivor). It is kept in four bits of the [mark word](mark-word), so it is at most 15.
- key: barrier
  name: Write barrier
  means: A few instructions that run with every store of a reference, and leave a note for the collector. See [card](card), [incremental update](incremental-update) and [snapshot at the beginning](satb).
- key: card
  name: Card
  means: A small stretch of the heap (512 bytes in HotSpot) with one byte in a table. The [write barrier](barrier) marks a card dirty when a reference on it is written.
- key: class-loader
  name: Class loader
  means: The object that loads classes. Its classes can be unloaded only all together, once the loader is no longer [reachable](reachable).
- key: cms
  name: CMS
  means: Concurrent Mark Sweep. It [marks](marking) and [sweeps](sweeping) Old while the program runs, and does not move objects. JDK 14 removed it.
- key: collection-set
  name: Collection set
  means: The [regions](region) that one pause of [G1](g1) empties. It has all young regions, and in a [mixed collection](mixed-collection) some old ones.
- key: compaction
  name: Compaction
  means: Sliding the live objects together, so that the free memory is in one piece. Every reference to a moved object must be rewritten.
- key: concurrent
  name: Concurrent
  means: The collector works on its own thread while the program runs. Compare [parallel](parallel) and [incremental](incremental).
- key: concurrent-mode-failure
  name: Concurrent mode failure
  means: Old runs out of room before a cycle of [CMS](cms) has freed any. The cycle is given up, and a [full collection](full-collection) on one thread takes over.
- key: conservative
  name: Conservative collector
  means: One that cannot tell references from numbers on a stack. It keeps whatever a word might point to, and may not move it. Compare [precise](precise).
- key: copying
  name: Copying
  means: Moving every live object into an empty space, and then reusing the old space whole. The garbage is never looked at.
- key: dense-prefix
  name: Dense prefix
  means: The bottom part of Old that Parallel Old leaves where it is, because it is nearly all alive. The garbage in it stays too.
- key: eden
  name: Eden
  means: The space where new objects are made. When it is full, a [young collection](young-collection) empties it.
- key: evacuation
  name: Evacuation
  means: Copying the live objects out of a space or a [region](region), so that all of it becomes free.
- key: evacuation-failure
  name: Evacuation failure
  means: G1 finds no free [region](region) to copy a live object to. The object stays, and its region becomes old. The log says "to-space exhausted".
- key: finalizer
  name: Finalizer
  means: The object that the JVM makes beside each object with a `finalize()` method; also the thread that runs those methods. Finalization is deprecated since JDK 9.
- key: floating-garbage
  name: Floating garbage
  means: Objects that die during a [concurrent](concurrent) cycle but count as live in it. The next cycle frees them.
- key: footprint
  name: Footprint
  means: The memory that the heap takes from the machine.
- key: forwarding-pointer
  name: Forwarding pointer
  means: The new address of a copied object, written over the [mark word](mark-word) of the original. Later references find the copy through it.
- key: fragmentation
  name: Fragmentation
  means: Free memory that lies in small holes. A large object may fit none of them, although enough is free in all.
- key: free-list
  name: Free list
  means: A list of the holes that [sweeping](sweeping) has left. To allocate, the JVM searches it for a hole that is large enough.
- key: full-collection
  name: Full collection
  means: A collection of the whole heap, young and old, in one [pause](pause). It also unloads classes.
- key: g1
  name: G1
  means: Garbage First, the default collector since JDK 9. It cuts the heap into [regions](region), and collects first the old ones that give most room for the least work.
- key: garbage
  name: Garbage
  means: An object that is not [reachable](reachable). The program can never use it again. It keeps its memory until a collection frees it.
- key: generation
  name: Generation
  means: A part of the heap for objects of like age. The young generation ([Eden](eden) and the [survivor spaces](survivor)) is collected often, and [Old](old) seldom.
- key: guarantee
  name: Promotion guarantee
  means: The test before a young collection. Old must have room for all young objects, or at least for the expected [promotion](promotion). If not, a [full collection](full-collection) runs.
- key: heap
  name: Heap
  means: The memory in which all Java objects live. Its largest size is set by `-Xmx`.
- key: humongous
  name: Humongous object
  means: Under [G1](g1), an object larger than half a [region](region). It gets one or more neighbouring regions to itself, and never moves.
- key: incremental
  name: Incremental
  means: The collector's work is cut into slices, and the program runs between them. Each [pause](pause) is short, but there are more of them.
- key: incremental-update
  name: Incremental update
  means: How [CMS](cms) keeps its marking right. The [write barrier](barrier) notes each object that is written to, and the collector scans it again.
- key: initiating-occupancy
  name: Initiating occupancy
  means: How full Old must be for a [concurrent](concurrent) cycle to start. Too high, and the cycle ends too late. Too low, and cycles run all the time.
- key: interned
  name: Interned string
  means: A string in the JVM's string table, which has one object for each text. Since JDK 7 these are ordinary objects in the [heap](heap).
- key: jni
  name: JNI handle
  means: A reference that native code, such as a C library, holds to a Java object. It is a [root](root) until that code releases it.
- key: latency
  name: Latency
  means: How long one request has to wait. For a collector, it comes down to the longest [pauses](pause).
- key: leak
  name: Memory leak
  means: Objects that the program will never use again but still holds on to. They are [reachable](reachable), so no collector can free them.
- key: live
  name: Live
  means: An object is live if it is [reachable](reachable). All live objects together are the live set.
- key: mark-word
  name: Mark word
  means: The first 8 bytes of each object. They hold its [age](age), its lock and its identity hash, or during a collection a [forwarding pointer](forwarding-pointer).
- key: marking
  name: Marking
  means: Following references from the [roots](root), and noting each object that is reached. Whatever is left unmarked is [garbage](garbage). See [three colours](three-colours).
- key: metaspace
  name: Metaspace
  means: Memory outside the heap where JDK 8 and later keep what they know about classes. It has no limit unless you set one. It replaced [PermGen](permgen).
- key: mixed-collection
  name: Mixed collection
  means: A pause of [G1](g1) that empties all young [regions](region) and also a few old ones.
- key: old
  name: Old
  means: The [generation](generation) for objects that have lived long. Also called tenured.
- key: out-of-memory
  name: OutOfMemoryError
  means: Thrown when an allocation fails even after a last [full collection](full-collection), which clears all [soft references](soft-reference).
- key: parallel
  name: Parallel
  means: Several collector threads share the work of one [pause](pause). The program still stands still. Compare [concurrent](concurrent).
- key: pause
  name: Pause
  means: A time in which all the program's threads stand still at [safepoints](safepoint), so that the collector can work. Also called "stop the world".
- key: pause-goal
  name: Pause goal
  means: The longest [pause](pause) that you wish for, set by `-XX:MaxGCPauseMillis`. Parallel Scavenge and G1 aim at it, but promise nothing.
- key: permgen
  name: PermGen
  means: The permanent generation, where JDK 7 and earlier kept what they knew about classes. It could grow only up to `-XX:MaxPermSize`.
- key: phantom-reference
  name: Phantom reference
  means: A reference that never gives its object back. It is put on a [queue](reference-queue) once the object is gone for good, so that the program can clean up.
- key: precise
  name: Precise collector
  means: One that knows exactly which slots hold references, so it may rewrite them. All of HotSpot's collectors are precise. Compare [conservative](conservative).
- key: pretenuring
  name: Pretenuring
  means: Making a large object directly in [Old](old), so that it is never copied. `-XX:PretenureSizeThreshold` sets the size for Serial and ParNew.
- key: promotion
  name: Promotion
  means: Moving an object from the young generation to [Old](old). It happens at the [tenuring threshold](threshold), or earlier if the [survivor space](survivor) is full.
- key: promotion-failure
  name: Promotion failure
  means: In the middle of a young collection, a live object fits neither the survivor space nor Old. A [full collection](full-collection) follows in the same pause.
- key: reachable
  name: Reachable
  means: An object is reachable if a chain of references leads to it from a [root](root).
- key: reference-counting
  name: Reference counting
  means: Each object counts the references to it, and is freed when the count is zero. It cannot free a cycle. Compare [tracing](tracing).
- key: reference-queue
  name: Reference queue
  means: Where the JVM puts a soft, weak or phantom reference after the collector has cleared it. The program reads the queue to learn which objects are gone.
- key: region
  name: Region
  means: One of the equal pieces of [G1](g1)'s heap. At any time it is free, Eden, survivor, old or [humongous](humongous).
- key: remark
  name: Remark
  means: The [pause](pause) that ends concurrent marking. The collector catches up with what the program changed meanwhile.
- key: remembered-set
  name: Remembered set
  means: For each [region](region), the list of [cards](card) elsewhere that may point into it. With it, G1 can collect that region without walking the rest.
- key: root
  name: Root
  means: A reference that the program can use without going through an object. Local variables, static fields, constants and [JNI handles](jni) are roots.
- key: safepoint
  name: Safepoint
  means: A place in the code where the JVM knows exactly which of a thread's slots and registers hold references. Threads stop only there for a [pause](pause).
- key: satb
  name: Snapshot at the beginning
  means: How [G1](g1) keeps its marking right (SATB for short). The [write barrier](barrier) saves each reference that is overwritten, so all that was reachable at the start gets marked.
- key: serial
  name: Serial
  means: One collector thread does all the work of a [pause](pause). It is also the name of HotSpot's simplest collector.
- key: soft-reference
  name: Soft reference
  means: A reference that keeps its object while memory is plentiful and the object was used lately. It is always cleared before an [OutOfMemoryError](out-of-memory).
- key: survivor
  name: Survivor space
  means: One of two small spaces beside [Eden](eden). The from-space holds the young objects that have survived so far. The to-space is empty, ready for the next copies.
- key: sweeping
  name: Sweeping
  means: Walking through the heap after [marking](marking), and putting each unmarked object's memory on a [free list](free-list). Nothing moves.
- key: tams
  name: TAMS
  means: Top at mark start. It is how far a [region](region) was filled when G1's marking began. Objects above it count as live without being marked.
- key: three-colours
  name: Three colours
  means: A way to picture [marking](marking). White is not reached yet. Grey is reached, but its references are still to be followed. Black is done.
- key: threshold
  name: Tenuring threshold
  means: The [age](age) at which a young collection [promotes](promotion) an object. The JVM works it out again after each collection, up to `-XX:MaxTenuringThreshold`.
- key: throughput
  name: Throughput
  means: The share of all time that goes to the program, and not to collecting.
- key: tlab
  name: TLAB
  means: Thread-local allocation buffer. It is a piece of [Eden](eden) that one thread fills without a lock. The GC log counts all of it as used.
- key: tracing
  name: Tracing
  means: Finding the live objects by following references from the [roots](root). All of HotSpot's collectors trace.
- key: weak-reference
  name: Weak reference
  means: A reference that does not keep its object alive. A collection that finds nothing stronger leading to the object clears it.
- key: work-stealing
  name: Work stealing
  means: A collector thread that has run out of work takes some from another's queue. It keeps all threads of a [parallel](parallel) collection busy.
- key: young-collection
  name: Young collection
  means: A collection of [Eden](eden) and the [survivor spaces](survivor) alone, by [copying](copying). Also called a minor GC.
