<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CardStrip</name>
    <message>
        <source>card %1</source>
        <translation>卡 %1</translation>
    </message>
    <message>
        <source>card %1 · worker %2 is scanning</source>
        <translation>卡 %1 · 工作线程 %2 正在扫描</translation>
    </message>
    <message>
        <source>card %1 · being scanned</source>
        <translation>卡 %1 · 正在扫描</translation>
    </message>
    <message>
        <source>scanning %1</source>
        <translation>扫描 %1</translation>
    </message>
    <message>
        <source>card %1 · precleaned</source>
        <translation>卡 %1 · 已预清理</translation>
    </message>
    <message>
        <source>precleaned</source>
        <translation>已预清理</translation>
    </message>
    <message>
        <source>card %1 · mod-union</source>
        <translation>卡 %1 · mod-union</translation>
    </message>
    <message>
        <source>mod-union</source>
        <translation>mod-union</translation>
    </message>
    <message>
        <source>card %1 · dirty</source>
        <translation>卡 %1 · 脏</translation>
    </message>
    <message>
        <source>%1 · dirty</source>
        <translation>%1 · 脏</translation>
    </message>
    <message>
        <source>card %1 · clean</source>
        <translation>卡 %1 · 干净</translation>
    </message>
    <message>
        <source>cards %1–%2</source>
        <translation>卡 %1–%2</translation>
    </message>
    <message>
        <source>%1 · %2 dirty</source>
        <translation>%1 · %2 张脏卡</translation>
    </message>
    <message>
        <source>%1 · clean</source>
        <translation>%1 · 干净</translation>
    </message>
    <message>
        <source>%1 dirty</source>
        <translation>%1 张脏卡</translation>
    </message>
    <message>
        <source>dense prefix</source>
        <translation>稠密前缀</translation>
    </message>
    <message>
        <source>worker %1</source>
        <translation>工作线程 %1</translation>
    </message>
    <message>
        <source>%1 live</source>
        <translation>存活 %1</translation>
    </message>
    <message>
        <source>region %1 · %2</source>
        <translation>Region %1 · %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Region %1: %2 are live.
It is in the dense prefix, which does not move.</source>
        <translation>Region %1：存活 %2。
它位于稠密前缀中，不会移动。</translation>
    </message>
    <message>
        <source>Region %1: %2 are live.</source>
        <translation>Region %1：存活 %2。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Precleaned: CMS has scanned it again, but a young collection still must.</source>
        <translation>卡 %1 对应从 %3 起的 %2。
已预清理：CMS 已重新扫描过它，但新生代收集仍须扫描。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Dirty: it waits to be refined into the remembered sets.</source>
        <translation>卡 %1 对应从 %3 起的 %2。
脏卡：等待细化后记入记忆集。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Clean, but the mod-union table tells CMS to scan it again.</source>
        <translation>卡 %1 对应从 %3 起的 %2。
干净，但 mod-union 表要求 CMS 重新扫描它。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Dirty: it may hold a reference to a young object.</source>
        <translation>卡 %1 对应从 %3 起的 %2。
脏卡：其中可能有指向新生代对象的引用。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Clean: a young collection skips it.</source>
        <translation>卡 %1 对应从 %3 起的 %2。
干净：新生代收集会跳过它。</translation>
    </message>
</context>
<context>
    <name>CycleStrip</name>
    <message>
        <source>Mark stack</source>
        <translation>标记栈</translation>
    </message>
    <message>
        <source>grey objects, the next at the right</source>
        <translation>灰色对象，最右边的最先处理</translation>
    </message>
    <message>
        <source>grey objects</source>
        <translation>灰色对象</translation>
    </message>
    <message>
        <source>SATB buffers</source>
        <translation>SATB 缓冲区</translation>
    </message>
    <message>
        <source>the barrier is off</source>
        <translation>屏障已关闭</translation>
    </message>
    <message>
        <source>overwritten references</source>
        <translation>被覆盖的引用</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Free lists</source>
        <translation>空闲列表</translation>
    </message>
    <message>
        <source>%1 free · the largest hole has %2</source>
        <translation>空闲 %1 · 最大的空闲块为 %2</translation>
    </message>
    <message>
        <source>%1 free · largest %2</source>
        <translation>空闲 %1 · 最大 %2</translation>
    </message>
    <message>
        <source>largest %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>region: garbage for predicted time · ✓ taken, ✗ left</source>
        <translation>Region：垃圾量 / 预计耗时 · ✓ 选中，✗ 未选</translation>
    </message>
    <message>
        <source>garbage for predicted time</source>
        <translation>垃圾量 / 预计耗时</translation>
    </message>
    <message>
        <source>%1 left of the pause goal</source>
        <translation>停顿目标还剩 %1</translation>
    </message>
    <message>
        <source>predicted pause %1 · goal %2</source>
        <translation>预计停顿 %1 · 目标 %2</translation>
    </message>
    <message>
        <source>Garbage first</source>
        <translation>垃圾优先</translation>
    </message>
    <message>
        <source>%1 · threshold %2</source>
        <translation>%1 · 阈值 %2</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>Next cycle</source>
        <translation>下一周期</translation>
    </message>
    <message>
        <source>old and humongous regions take %1 · marking starts above %2</source>
        <translation>老年代和巨型 Region 占 %1 · 超过 %2 开始标记</translation>
    </message>
    <message>
        <source>Old holds %1 · threshold %2</source>
        <translation>老年代已用 %1 · 阈值 %2</translation>
    </message>
    <message>
        <source>Region %1: %2 for %3</source>
        <translation>Region %1：%2 / %3</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Adaptive sizing</source>
        <translation>自适应调节</translation>
    </message>
    <message>
        <source>Parallel Scavenge resizes its spaces after each collection. It tries to meet its [pause goal](pause-goal) first, then its goal for [throughput](throughput), and then to save memory.</source>
        <translation>Parallel Scavenge 在每次收集后调整各空间的大小。它先力求达到[停顿目标](pause-goal)，其次是[吞吐量](throughput)目标，最后才是节省内存。</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>How many [young collections](young-collection) have copied an object to a [survivor space](survivor). It is kept in four bits of the [mark word](mark-word), so it is at most 15.</source>
        <translation>对象被[新生代收集](young-collection)复制到 [Survivor 区](survivor)的次数。它保存在 [Mark Word](mark-word) 的 4 个比特中，所以最大是 15。</translation>
    </message>
    <message>
        <source>Write barrier</source>
        <translation>写屏障</translation>
    </message>
    <message>
        <source>A few instructions that run with every store of a reference, and leave a note for the collector. See [card](card), [incremental update](incremental-update) and [snapshot at the beginning](satb).</source>
        <translation>每次写入引用时都会执行的几条指令，用来给收集器留下记录。参见[卡](card)、[增量更新](incremental-update)和[原始快照](satb)。</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡</translation>
    </message>
    <message>
        <source>A small stretch of the heap (512 bytes in HotSpot) with one byte in a table. The [write barrier](barrier) marks a card dirty when a reference on it is written.</source>
        <translation>堆中的一小段（在 HotSpot 中是 512 字节），对应卡表中的一个字节。卡上的引用被写入时，[写屏障](barrier)就把它标为脏卡。</translation>
    </message>
    <message>
        <source>Class loader</source>
        <translation>类加载器</translation>
    </message>
    <message>
        <source>The object that loads classes. Its classes can be unloaded only all together, once the loader is no longer [reachable](reachable).</source>
        <translation>负责加载类的对象。只有加载器不再[可达](reachable)时，它加载的类才能卸载，而且只能一起卸载。</translation>
    </message>
    <message>
        <source>CMS</source>
        <translation>CMS</translation>
    </message>
    <message>
        <source>Concurrent Mark Sweep. It [marks](marking) and [sweeps](sweeping) Old while the program runs, and does not move objects. JDK 14 removed it.</source>
        <translation>Concurrent Mark Sweep，即并发标记清除。它在程序运行的同时[标记](marking)并[清除](sweeping)老年代，不移动对象。JDK 14 移除了它。</translation>
    </message>
    <message>
        <source>Collection set</source>
        <translation>回收集</translation>
    </message>
    <message>
        <source>The [regions](region) that one pause of [G1](g1) empties. It has all young regions, and in a [mixed collection](mixed-collection) some old ones.</source>
        <translation>[G1](g1) 在一次停顿中要清空的那些 [Region](region)。其中包含全部新生代 Region，[混合收集](mixed-collection)时还有部分老年代 Region。</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Sliding the live objects together, so that the free memory is in one piece. Every reference to a moved object must be rewritten.</source>
        <translation>让存活对象滑到一起，使空闲内存连成一片。指向被移动对象的引用都必须改写。</translation>
    </message>
    <message>
        <source>Concurrent</source>
        <translation>并发</translation>
    </message>
    <message>
        <source>The collector works on its own thread while the program runs. Compare [parallel](parallel) and [incremental](incremental).</source>
        <translation>收集器在自己的线程上工作，程序同时运行。对比[并行](parallel)和[增量式](incremental)。</translation>
    </message>
    <message>
        <source>Concurrent mode failure</source>
        <translation>并发模式失败</translation>
    </message>
    <message>
        <source>Old runs out of room before a cycle of [CMS](cms) has freed any. The cycle is given up, and a [full collection](full-collection) on one thread takes over.</source>
        <translation>[CMS](cms) 的周期还没释放出空间，老年代就满了。周期被放弃，改由单线程的 [Full GC](full-collection) 接手。</translation>
    </message>
    <message>
        <source>Conservative collector</source>
        <translation>保守式收集器</translation>
    </message>
    <message>
        <source>One that cannot tell references from numbers on a stack. It keeps whatever a word might point to, and may not move it. Compare [precise](precise).</source>
        <translation>分不清栈上哪些是引用、哪些是数字的收集器。凡是可能被某个值指向的对象，它都保留，而且不能移动。对比[准确式](precise)。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>复制算法</translation>
    </message>
    <message>
        <source>Moving every live object into an empty space, and then reusing the old space whole. The garbage is never looked at.</source>
        <translation>把所有存活对象移到一个空的空间，然后整个重用原来的空间。对垃圾看都不用看。</translation>
    </message>
    <message>
        <source>Dense prefix</source>
        <translation>稠密前缀</translation>
    </message>
    <message>
        <source>The bottom part of Old that Parallel Old leaves where it is, because it is nearly all alive. The garbage in it stays too.</source>
        <translation>老年代底部几乎全是存活对象的部分，Parallel Old 让它留在原地。其中的垃圾也一并留下。</translation>
    </message>
    <message>
        <source>Eden</source>
        <translation>Eden 区</translation>
    </message>
    <message>
        <source>The space where new objects are made. When it is full, a [young collection](young-collection) empties it.</source>
        <translation>创建新对象的空间。它满了之后，由[新生代收集](young-collection)清空。</translation>
    </message>
    <message>
        <source>Evacuation</source>
        <translation>疏散</translation>
    </message>
    <message>
        <source>Copying the live objects out of a space or a [region](region), so that all of it becomes free.</source>
        <translation>把一个空间或 [Region](region) 中的存活对象复制出去，使它整个变为空闲。</translation>
    </message>
    <message>
        <source>Evacuation failure</source>
        <translation>疏散失败</translation>
    </message>
    <message>
        <source>G1 finds no free [region](region) to copy a live object to. The object stays, and its region becomes old. The log says &quot;to-space exhausted&quot;.</source>
        <translation>G1 找不到空闲的 [Region](region) 来复制存活对象。对象留在原地，所在的 Region 成为老年代。日志中写作“to-space exhausted”。</translation>
    </message>
    <message>
        <source>Finalizer</source>
        <translation>Finalizer</translation>
    </message>
    <message>
        <source>The object that the JVM makes beside each object with a `finalize()` method; also the thread that runs those methods. Finalization is deprecated since JDK 9.</source>
        <translation>JVM 为每个带有 `finalize()` 方法的对象额外创建的对象；也指执行这些方法的线程。终结机制从 JDK 9 起已不推荐使用。</translation>
    </message>
    <message>
        <source>Floating garbage</source>
        <translation>浮动垃圾</translation>
    </message>
    <message>
        <source>Objects that die during a [concurrent](concurrent) cycle but count as live in it. The next cycle frees them.</source>
        <translation>在[并发](concurrent)周期中死亡，却在该周期中算作存活的对象。下一周期会释放它们。</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>内存占用</translation>
    </message>
    <message>
        <source>The memory that the heap takes from the machine.</source>
        <translation>堆从机器上占用的内存。</translation>
    </message>
    <message>
        <source>Forwarding pointer</source>
        <translation>转发指针</translation>
    </message>
    <message>
        <source>The new address of a copied object, written over the [mark word](mark-word) of the original. Later references find the copy through it.</source>
        <translation>对象被复制后的新地址，写在原对象的 [Mark Word](mark-word) 上。后来的引用通过它找到副本。</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>内存碎片</translation>
    </message>
    <message>
        <source>Free memory that lies in small holes. A large object may fit none of them, although enough is free in all.</source>
        <translation>空闲内存分散成许多小块。即使空闲总量足够，大对象也可能哪一块都放不下。</translation>
    </message>
    <message>
        <source>Free list</source>
        <translation>空闲列表</translation>
    </message>
    <message>
        <source>A list of the holes that [sweeping](sweeping) has left. To allocate, the JVM searches it for a hole that is large enough.</source>
        <translation>记录[清除](sweeping)后留下的空闲块的列表。分配时，JVM 从中查找足够大的一块。</translation>
    </message>
    <message>
        <source>Full collection</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>A collection of the whole heap, young and old, in one [pause](pause). It also unloads classes.</source>
        <translation>在一次[停顿](pause)中收集整个堆，包括新生代和老年代。它还会卸载类。</translation>
    </message>
    <message>
        <source>G1</source>
        <translation>G1</translation>
    </message>
    <message>
        <source>Garbage First, the default collector since JDK 9. It cuts the heap into [regions](region), and collects first the old ones that give most room for the least work.</source>
        <translation>Garbage First，JDK 9 起的默认收集器。它把堆分成许多 [Region](region)，优先收集那些花费最少、腾出空间最多的老年代 Region。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>An object that is not [reachable](reachable). The program can never use it again. It keeps its memory until a collection frees it.</source>
        <translation>不[可达](reachable)的对象。程序再也无法使用它。被收集释放之前，它仍占着内存。</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>分代</translation>
    </message>
    <message>
        <source>A part of the heap for objects of like age. The young generation ([Eden](eden) and the [survivor spaces](survivor)) is collected often, and [Old](old) seldom.</source>
        <translation>堆中存放年龄相近的对象的部分。新生代（[Eden 区](eden)和 [Survivor 区](survivor)）经常收集，[老年代](old)很少收集。</translation>
    </message>
    <message>
        <source>Promotion guarantee</source>
        <translation>分配担保</translation>
    </message>
    <message>
        <source>The test before a young collection. Old must have room for all young objects, or at least for the expected [promotion](promotion). If not, a [full collection](full-collection) runs.</source>
        <translation>新生代收集之前的检查。老年代必须放得下全部新生代对象，或者至少放得下预计的[晋升](promotion)量；否则改为执行 [Full GC](full-collection)。</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>The memory in which all Java objects live. Its largest size is set by `-Xmx`.</source>
        <translation>所有 Java 对象所在的内存。大小的上限由 `-Xmx` 设置。</translation>
    </message>
    <message>
        <source>Humongous object</source>
        <translation>巨型对象</translation>
    </message>
    <message>
        <source>Under [G1](g1), an object larger than half a [region](region). It gets one or more neighbouring regions to itself, and never moves.</source>
        <translation>在 [G1](g1) 中，大于半个 [Region](region) 的对象。它独占一个或多个相邻的 Region，且从不移动。</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>增量式</translation>
    </message>
    <message>
        <source>The collector&apos;s work is cut into slices, and the program runs between them. Each [pause](pause) is short, but there are more of them.</source>
        <translation>收集器的工作分成许多小片，程序在其间运行。每次[停顿](pause)都很短，但次数更多。</translation>
    </message>
    <message>
        <source>Incremental update</source>
        <translation>增量更新</translation>
    </message>
    <message>
        <source>How [CMS](cms) keeps its marking right. The [write barrier](barrier) notes each object that is written to, and the collector scans it again.</source>
        <translation>[CMS](cms) 保证标记正确的办法。[写屏障](barrier)记下每个被写过的对象，收集器再重新扫描它们。</translation>
    </message>
    <message>
        <source>Initiating occupancy</source>
        <translation>触发占用率</translation>
    </message>
    <message>
        <source>How full Old must be for a [concurrent](concurrent) cycle to start. Too high, and the cycle ends too late. Too low, and cycles run all the time.</source>
        <translation>老年代要多满才启动[并发](concurrent)周期。太高，周期结束得太晚；太低，周期就跑个不停。</translation>
    </message>
    <message>
        <source>Interned string</source>
        <translation>驻留字符串</translation>
    </message>
    <message>
        <source>A string in the JVM&apos;s string table, which has one object for each text. Since JDK 7 these are ordinary objects in the [heap](heap).</source>
        <translation>位于 JVM 字符串常量池中的字符串，池中每种内容只有一个对象。从 JDK 7 起，它们是[堆](heap)中的普通对象。</translation>
    </message>
    <message>
        <source>JNI handle</source>
        <translation>JNI 句柄</translation>
    </message>
    <message>
        <source>A reference that native code, such as a C library, holds to a Java object. It is a [root](root) until that code releases it.</source>
        <translation>本地代码（例如 C 语言库）持有的、指向 Java 对象的引用。在本地代码释放它之前，它都是[根](root)。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>How long one request has to wait. For a collector, it comes down to the longest [pauses](pause).</source>
        <translation>一个请求要等待多久。对收集器来说，这取决于最长的[停顿](pause)。</translation>
    </message>
    <message>
        <source>Memory leak</source>
        <translation>内存泄漏</translation>
    </message>
    <message>
        <source>Objects that the program will never use again but still holds on to. They are [reachable](reachable), so no collector can free them.</source>
        <translation>程序再也不会使用，却仍然持有的对象。它们是[可达](reachable)的，所以任何收集器都无法释放。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>An object is live if it is [reachable](reachable). All live objects together are the live set.</source>
        <translation>[可达](reachable)的对象就是存活的。全部存活对象合称存活集。</translation>
    </message>
    <message>
        <source>Mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>The first 8 bytes of each object. They hold its [age](age), its lock and its identity hash, or during a collection a [forwarding pointer](forwarding-pointer).</source>
        <translation>每个对象开头的 8 个字节，存放它的[年龄](age)、锁和哈希码，收集期间也可能存放[转发指针](forwarding-pointer)。</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Following references from the [roots](root), and noting each object that is reached. Whatever is left unmarked is [garbage](garbage). See [three colours](three-colours).</source>
        <translation>从[根](root)出发追踪引用，记下到达的每个对象。没有被标记的就是[垃圾](garbage)。参见[三色标记](three-colours)。</translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation>元空间</translation>
    </message>
    <message>
        <source>Memory outside the heap where JDK 8 and later keep what they know about classes. It has no limit unless you set one. It replaced [PermGen](permgen).</source>
        <translation>堆之外的一块内存，JDK 8 及以后用它存放类的信息。除非你设置，否则没有上限。它取代了[永久代](permgen)。</translation>
    </message>
    <message>
        <source>Mixed collection</source>
        <translation>混合收集</translation>
    </message>
    <message>
        <source>A pause of [G1](g1) that empties all young [regions](region) and also a few old ones.</source>
        <translation>[G1](g1) 的一种停顿，清空全部新生代 [Region](region) 以及少量老年代 Region。</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>The [generation](generation) for objects that have lived long. Also called tenured.</source>
        <translation>存放长期存活对象的[分代](generation)。英文也叫 Tenured。</translation>
    </message>
    <message>
        <source>OutOfMemoryError</source>
        <translation>OutOfMemoryError</translation>
    </message>
    <message>
        <source>Thrown when an allocation fails even after a last [full collection](full-collection), which clears all [soft references](soft-reference).</source>
        <translation>最后一次 [Full GC](full-collection) 会清除所有[软引用](soft-reference)；如果此后分配仍然失败，就抛出这个错误。</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>并行</translation>
    </message>
    <message>
        <source>Several collector threads share the work of one [pause](pause). The program still stands still. Compare [concurrent](concurrent).</source>
        <translation>多个收集器线程分担一次[停顿](pause)中的工作。程序仍然是停止的。对比[并发](concurrent)。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>A time in which all the program&apos;s threads stand still at [safepoints](safepoint), so that the collector can work. Also called &quot;stop the world&quot;.</source>
        <translation>程序的所有线程都停在[安全点](safepoint)，以便收集器工作的一段时间。也叫全局停顿（Stop The World）。</translation>
    </message>
    <message>
        <source>Pause goal</source>
        <translation>停顿目标</translation>
    </message>
    <message>
        <source>The longest [pause](pause) that you wish for, set by `-XX:MaxGCPauseMillis`. Parallel Scavenge and G1 aim at it, but promise nothing.</source>
        <translation>你期望的最长[停顿](pause)时间，由 `-XX:MaxGCPauseMillis` 设置。Parallel Scavenge 和 G1 会力求达到，但不作保证。</translation>
    </message>
    <message>
        <source>PermGen</source>
        <translation>永久代</translation>
    </message>
    <message>
        <source>The permanent generation, where JDK 7 and earlier kept what they knew about classes. It could grow only up to `-XX:MaxPermSize`.</source>
        <translation>即 PermGen，JDK 7 及以前用它存放类的信息。它最大只能扩容到 `-XX:MaxPermSize`。</translation>
    </message>
    <message>
        <source>Phantom reference</source>
        <translation>虚引用</translation>
    </message>
    <message>
        <source>A reference that never gives its object back. It is put on a [queue](reference-queue) once the object is gone for good, so that the program can clean up.</source>
        <translation>永远取不回对象的引用。对象彻底消亡后，它被放入[引用队列](reference-queue)，好让程序做清理工作。</translation>
    </message>
    <message>
        <source>Precise collector</source>
        <translation>准确式收集器</translation>
    </message>
    <message>
        <source>One that knows exactly which slots hold references, so it may rewrite them. All of HotSpot&apos;s collectors are precise. Compare [conservative](conservative).</source>
        <translation>确切知道哪些位置存放着引用，因而可以改写它们的收集器。HotSpot 的收集器都是准确式的。对比[保守式](conservative)。</translation>
    </message>
    <message>
        <source>Pretenuring</source>
        <translation>直接进入老年代</translation>
    </message>
    <message>
        <source>Making a large object directly in [Old](old), so that it is never copied. `-XX:PretenureSizeThreshold` sets the size for Serial and ParNew.</source>
        <translation>直接在[老年代](old)创建大对象，免得复制它。对于 Serial 和 ParNew，大小界限由 `-XX:PretenureSizeThreshold` 设置。</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>晋升</translation>
    </message>
    <message>
        <source>Moving an object from the young generation to [Old](old). It happens at the [tenuring threshold](threshold), or earlier if the [survivor space](survivor) is full.</source>
        <translation>把对象从新生代移到[老年代](old)。达到[晋升阈值](threshold)时发生；如果 [Survivor 区](survivor)已满，则会提前。</translation>
    </message>
    <message>
        <source>Promotion failure</source>
        <translation>晋升失败</translation>
    </message>
    <message>
        <source>In the middle of a young collection, a live object fits neither the survivor space nor Old. A [full collection](full-collection) follows in the same pause.</source>
        <translation>新生代收集进行到一半，某个存活对象既放不进 Survivor 区，也放不进老年代。同一次停顿中会接着进行 [Full GC](full-collection)。</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>An object is reachable if a chain of references leads to it from a [root](root).</source>
        <translation>如果有一条引用链从[根](root)通往某个对象，它就是可达的。</translation>
    </message>
    <message>
        <source>Reference counting</source>
        <translation>引用计数</translation>
    </message>
    <message>
        <source>Each object counts the references to it, and is freed when the count is zero. It cannot free a cycle. Compare [tracing](tracing).</source>
        <translation>每个对象记录指向自己的引用数，归零时就被释放。它无法释放循环引用。对比[追踪式收集](tracing)。</translation>
    </message>
    <message>
        <source>Reference queue</source>
        <translation>引用队列</translation>
    </message>
    <message>
        <source>Where the JVM puts a soft, weak or phantom reference after the collector has cleared it. The program reads the queue to learn which objects are gone.</source>
        <translation>收集器清除软引用、弱引用或虚引用之后，JVM 把它放入这个队列。程序读取队列，就知道哪些对象已经消亡。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>One of the equal pieces of [G1](g1)&apos;s heap. At any time it is free, Eden, survivor, old or [humongous](humongous).</source>
        <translation>[G1](g1) 把堆分成的大小相等的区域。任一时刻，它或是空闲，或是 Eden、Survivor、老年代或[巨型](humongous) Region。</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>重新标记</translation>
    </message>
    <message>
        <source>The [pause](pause) that ends concurrent marking. The collector catches up with what the program changed meanwhile.</source>
        <translation>结束并发标记的那次[停顿](pause)。收集器补上程序在此期间改动的部分。</translation>
    </message>
    <message>
        <source>Remembered set</source>
        <translation>记忆集</translation>
    </message>
    <message>
        <source>For each [region](region), the list of [cards](card) elsewhere that may point into it. With it, G1 can collect that region without walking the rest.</source>
        <translation>每个 [Region](region) 都有一份，列出别处可能指向它的[卡](card)。有了它，G1 不必遍历其余部分就能收集这个 Region。</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根（GC Roots）</translation>
    </message>
    <message>
        <source>A reference that the program can use without going through an object. Local variables, static fields, constants and [JNI handles](jni) are roots.</source>
        <translation>程序不必经过任何对象就能使用的引用。局部变量、静态字段、常量和 [JNI 句柄](jni)都是根。</translation>
    </message>
    <message>
        <source>Safepoint</source>
        <translation>安全点</translation>
    </message>
    <message>
        <source>A place in the code where the JVM knows exactly which of a thread&apos;s slots and registers hold references. Threads stop only there for a [pause](pause).</source>
        <translation>代码中的特定位置，JVM 在那里确切知道线程的哪些栈槽和寄存器存放着引用。[停顿](pause)时，线程只会停在这些位置。</translation>
    </message>
    <message>
        <source>Snapshot at the beginning</source>
        <translation>原始快照</translation>
    </message>
    <message>
        <source>How [G1](g1) keeps its marking right (SATB for short). The [write barrier](barrier) saves each reference that is overwritten, so all that was reachable at the start gets marked.</source>
        <translation>[G1](g1) 保证标记正确的办法（简称 SATB）。[写屏障](barrier)保存每个被覆盖的引用，所以开始时可达的对象都会被标记。</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>串行</translation>
    </message>
    <message>
        <source>One collector thread does all the work of a [pause](pause). It is also the name of HotSpot&apos;s simplest collector.</source>
        <translation>一次[停顿](pause)中的全部工作由一个收集器线程完成。HotSpot 最简单的收集器 Serial 也因此得名。</translation>
    </message>
    <message>
        <source>Soft reference</source>
        <translation>软引用</translation>
    </message>
    <message>
        <source>A reference that keeps its object while memory is plentiful and the object was used lately. It is always cleared before an [OutOfMemoryError](out-of-memory).</source>
        <translation>只要内存充足且对象最近用过，就会留住对象的引用。抛出 [OutOfMemoryError](out-of-memory) 之前，它一定会被清除。</translation>
    </message>
    <message>
        <source>Survivor space</source>
        <translation>Survivor 区</translation>
    </message>
    <message>
        <source>One of two small spaces beside [Eden](eden). The from-space holds the young objects that have survived so far. The to-space is empty, ready for the next copies.</source>
        <translation>[Eden 区](eden)旁边的两个小空间。From 空间存放至今存活的新生代对象；To 空间是空的，等着接收下一批副本。</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Walking through the heap after [marking](marking), and putting each unmarked object&apos;s memory on a [free list](free-list). Nothing moves.</source>
        <translation>[标记](marking)之后遍历整个堆，把每个未标记对象的内存放入[空闲列表](free-list)。对象不移动。</translation>
    </message>
    <message>
        <source>TAMS</source>
        <translation>TAMS</translation>
    </message>
    <message>
        <source>Top at mark start. It is how far a [region](region) was filled when G1&apos;s marking began. Objects above it count as live without being marked.</source>
        <translation>Top at Mark Start，即 G1 开始标记时 [Region](region) 已用到的位置。在它之上的对象不用标记就算存活。</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>三色标记</translation>
    </message>
    <message>
        <source>A way to picture [marking](marking). White is not reached yet. Grey is reached, but its references are still to be followed. Black is done.</source>
        <translation>描述[标记](marking)过程的一种方式。白色：尚未访问。灰色：已访问，但它的引用尚待追踪。黑色：已完成。</translation>
    </message>
    <message>
        <source>Tenuring threshold</source>
        <translation>晋升阈值</translation>
    </message>
    <message>
        <source>The [age](age) at which a young collection [promotes](promotion) an object. The JVM works it out again after each collection, up to `-XX:MaxTenuringThreshold`.</source>
        <translation>对象达到这个[年龄](age)，新生代收集就让它[晋升](promotion)。JVM 在每次收集后重新计算它，上限是 `-XX:MaxTenuringThreshold`。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>The share of all time that goes to the program, and not to collecting.</source>
        <translation>全部时间中，用于运行程序而不是收集的比例。</translation>
    </message>
    <message>
        <source>TLAB</source>
        <translation>TLAB</translation>
    </message>
    <message>
        <source>Thread-local allocation buffer. It is a piece of [Eden](eden) that one thread fills without a lock. The GC log counts all of it as used.</source>
        <translation>线程本地分配缓冲区。它是 [Eden 区](eden)的一部分，由一个线程独自使用，无须加锁。GC 日志把它整个算作已用。</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>追踪式收集</translation>
    </message>
    <message>
        <source>Finding the live objects by following references from the [roots](root). All of HotSpot&apos;s collectors trace.</source>
        <translation>从[根](root)出发追踪引用，找出存活对象。HotSpot 的收集器都是追踪式的。</translation>
    </message>
    <message>
        <source>Weak reference</source>
        <translation>弱引用</translation>
    </message>
    <message>
        <source>A reference that does not keep its object alive. A collection that finds nothing stronger leading to the object clears it.</source>
        <translation>不能让对象存活的引用。收集时如果没有更强的引用通往该对象，它就被清除。</translation>
    </message>
    <message>
        <source>Work stealing</source>
        <translation>工作窃取</translation>
    </message>
    <message>
        <source>A collector thread that has run out of work takes some from another&apos;s queue. It keeps all threads of a [parallel](parallel) collection busy.</source>
        <translation>做完自己任务的收集器线程，从别的线程的队列中取走一些。这样，[并行](parallel)收集的所有线程都不会闲着。</translation>
    </message>
    <message>
        <source>Young collection</source>
        <translation>新生代收集</translation>
    </message>
    <message>
        <source>A collection of [Eden](eden) and the [survivor spaces](survivor) alone, by [copying](copying). Also called a minor GC.</source>
        <translation>只收集 [Eden 区](eden)和 [Survivor 区](survivor)，使用[复制算法](copying)。也叫 Minor GC。</translation>
    </message>
</context>
<context>
    <name>GraphData</name>
    <message>
        <source>At %1: compiling for %2 of the time</source>
        <translation>%1 时：编译占 %2 的时间</translation>
    </message>
    <message>
        <source>At %1: collecting for %2 of the time</source>
        <translation>%1 时：收集占 %2 的时间</translation>
    </message>
    <message>
        <source>At %1: a pause</source>
        <translation>%1 时：停顿</translation>
    </message>
    <message>
        <source>At %1: the program runs</source>
        <translation>%1 时：程序运行</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2, %3): %4</source>
        <translation>%1（%2，%3）：%4</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n collection(s), %1</source>
        <translation>
            <numerusform>%n 次收集，%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GC(s)</source>
        <translation>
            <numerusform>%n 次 GC</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cycle(s)</source>
        <translation>
            <numerusform>%n 个周期</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pause(s), %2 full</source>
        <translation>
            <numerusform>%1，%n 次停顿，%2 次 Full GC</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pause(s), %1</source>
        <translation>
            <numerusform>%n 次停顿，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>GC time: %1</source>
        <translation>GC 时间：%1</translation>
    </message>
    <message>
        <source>Classes: %1 loaded, %2 unloaded</source>
        <translation>类：已加载 %1，已卸载 %2</translation>
    </message>
</context>
<context>
    <name>GraphPicture</name>
    <message>
        <source>Garbage not shown: %1</source>
        <translation>未显示的垃圾：%1</translation>
    </message>
    <message>
        <source>%1 of %2 objects: those near the roots, the step and the selection</source>
        <translation>%2 个对象中的 %1 个：靠近根、当前步骤和所选对象的部分</translation>
    </message>
    <message>
        <source>other roots</source>
        <translation>其他根</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>GC Roots</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>At full speed single objects are not recorded. Pause to see them.</source>
        <translation>全速运行时不记录单个对象，暂停后即可查看。</translation>
    </message>
    <message>
        <source>Not shown: %1</source>
        <translation>未显示：%1</translation>
    </message>
    <message>
        <source>The JVM&apos;s own objects, and the roots that there is no room for</source>
        <translation>JVM 自身的对象，以及显示不下的根</translation>
    </message>
</context>
<context>
    <name>HandRules</name>
    <message>
        <source>Nothing is running.</source>
        <translation>当前没有程序在运行。</translation>
    </message>
    <message>
        <source>The run is over. Go back to act by hand.</source>
        <translation>运行已结束。后退之后才能手动操作。</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>运行已结束。</translation>
    </message>
    <message>
        <source>The world is stopped, and your thread with it. Step on to the end of the pause.</source>
        <translation>正处于全局停顿，你的线程也已停下。请单步执行到停顿结束。</translation>
    </message>
    <message>
        <source>The world is stopped, and your thread too.</source>
        <translation>全局停顿中，你的线程也已停下。</translation>
    </message>
    <message>
        <source>The world is stopped.</source>
        <translation>正处于全局停顿。</translation>
    </message>
    <message>
        <source>A stretch at full speed cannot be run again, so after it you can act only at the latest step.</source>
        <translation>全速运行的部分无法重放，所以在它之后只能在最新一步操作。</translation>
    </message>
    <message>
        <source>After full speed, act at the latest step.</source>
        <translation>全速运行后，只能在最新一步操作。</translation>
    </message>
    <message>
        <source>Only at the latest step.</source>
        <translation>仅限最新一步。</translation>
    </message>
    <message>
        <source>This is part of a folded step. Close it (O) to act after it.</source>
        <translation>这是折叠步骤的一部分。请先收起（O），再在它之后操作。</translation>
    </message>
    <message>
        <source>Close the folded step (O) first.</source>
        <translation>请先收起折叠的步骤（O）。</translation>
    </message>
    <message>
        <source>Your thread is in the middle of what you asked for. Step or play to watch it.</source>
        <translation>你的线程正在执行你的操作。请单步或播放来观察。</translation>
    </message>
    <message>
        <source>Step or play to watch it.</source>
        <translation>请单步或播放来观察。</translation>
    </message>
    <message>
        <source>%1 is no longer in the heap.</source>
        <translation>%1 已不在堆中。</translation>
    </message>
    <message>
        <source>%1 is garbage: no thread can reach it.</source>
        <translation>%1 是垃圾：任何线程都无法访问它。</translation>
    </message>
    <message>
        <source>Only a Reference reaches %1.</source>
        <translation>只有 Reference 对象能到达 %1。</translation>
    </message>
    <message>
        <source>%1 has no reference field that you may set.</source>
        <translation>%1 没有可供你设置的引用字段。</translation>
    </message>
    <message>
        <source>Point %1 at an object</source>
        <translation>让 %1 指向一个对象</translation>
    </message>
    <message>
        <source>The type of %1 does not allow %2.</source>
        <translation>%1 的类型不能容纳 %2。</translation>
    </message>
    <message>
        <source>No field of %1 can hold %2.</source>
        <translation>%1 没有能保存 %2 的字段。</translation>
    </message>
    <message>
        <source>Point a field of %1 at %2</source>
        <translation>让 %1 的一个字段指向 %2</translation>
    </message>
    <message>
        <source>%1 is the library&apos;s, and you may not set it.</source>
        <translation>%1 属于类库，不能修改。</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>切断 %1</translation>
    </message>
    <message>
        <source>This root is null already.</source>
        <translation>这个根已经是 null。</translation>
    </message>
    <message>
        <source>Only the program&apos;s own variables can be dropped.</source>
        <translation>只能清空程序自己的变量。</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>清空 %1</translation>
    </message>
</context>
<context>
    <name>HeapShape</name>
    <message>
        <source>Eden</source>
        <translation>Eden 区</translation>
    </message>
    <message>
        <source>Young</source>
        <translation>新生代</translation>
    </message>
    <message>
        <source>Half %1</source>
        <translation>半区 %1</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Survivor 区</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Survivor 区</translation>
    </message>
    <message>
        <source>Survivor %1</source>
        <translation>Survivor %1</translation>
    </message>
    <message>
        <source>S%1</source>
        <translation>S%1</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Perm</source>
        <translation>永久代</translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation>元空间</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Meta</translation>
    </message>
</context>
<context>
    <name>JvmGraphs</name>
    <message>
        <source>full collections and pauses of cycles: %1, %2</source>
        <translation>Full GC 与周期内停顿：%1，%2</translation>
    </message>
    <message>
        <source>pauses of cycles: %1, %2</source>
        <translation>周期内停顿：%1，%2</translation>
    </message>
    <message>
        <source>Compile time: %1 · methods compiled: %2</source>
        <translation>编译时间：%1 · 已编译方法：%2</translation>
    </message>
    <message>
        <source>Class loader time: %1 · %2</source>
        <translation>类加载时间：%1 · %2</translation>
    </message>
    <message>
        <source>GC time, with concurrent work: %1 · cycles and pauses: %2</source>
        <translation>GC 时间（含并发工作）：%1 · 周期与停顿：%2</translation>
    </message>
</context>
<context>
    <name>JvmReport</name>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Used (KB)</source>
        <translation>已用（KB）</translation>
    </message>
    <message>
        <source>Capacity (KB)</source>
        <translation>容量（KB）</translation>
    </message>
    <message>
        <source>Maximum (KB)</source>
        <translation>最大（KB）</translation>
    </message>
    <message>
        <source>Class space</source>
        <translation>类空间</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间（s）</translation>
    </message>
    <message>
        <source>Young collections</source>
        <translation>新生代收集</translation>
    </message>
    <message>
        <source>Pauses of young cycles</source>
        <translation>新生代周期内停顿</translation>
    </message>
    <message>
        <source>Cycles and pauses</source>
        <translation>周期与停顿</translation>
    </message>
    <message>
        <source>Full and cycle pauses</source>
        <translation>Full GC 与周期停顿</translation>
    </message>
    <message>
        <source>Full collections</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Pauses of cycles</source>
        <translation>周期内停顿</translation>
    </message>
    <message>
        <source>Methods compiled</source>
        <translation>已编译方法</translation>
    </message>
    <message>
        <source>Classes loaded</source>
        <translation>已加载类</translation>
    </message>
    <message>
        <source>Classes unloaded</source>
        <translation>已卸载类</translation>
    </message>
    <message>
        <source>Process %1: %2</source>
        <translation>进程 %1：%2</translation>
    </message>
    <message>
        <source>Java %1 with %2, running for %3</source>
        <translation>Java %1，使用 %2，已运行 %3</translation>
    </message>
    <message>
        <source>Flags: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message>
        <source>Last cause: no collection yet</source>
        <translation>最近原因：尚未发生收集</translation>
    </message>
    <message>
        <source>Last cause: %1</source>
        <translation>最近原因：%1</translation>
    </message>
    <message>
        <source>Tenuring threshold %1, at most %2; desired survivor size %3 KB</source>
        <translation>晋升阈值 %1，上限 %2；期望的 Survivor 大小 %3 KB</translation>
    </message>
    <message>
        <source>Age %1: %2 KB</source>
        <translation>年龄 %1：%2 KB</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>reachable</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>leaked: unreachable, but never freed</source>
        <translation>泄漏：不可达，却永不释放</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>garbage, not yet collected</source>
        <translation>尚未回收的垃圾</translation>
    </message>
    <message>
        <source>moved: holds a forwarding pointer</source>
        <translation>已移走：留有转发指针</translation>
    </message>
    <message>
        <source>references still to follow</source>
        <translation>引用尚待追踪</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>空闲块</translation>
    </message>
    <message>
        <source>planned address</source>
        <translation>目标地址</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>At full speed the bars show how full each space really is.</source>
        <translation>全速运行时，各横条显示每个空间的实际占用。</translation>
    </message>
    <message>
        <source>white: not reached</source>
        <translation>白色：尚未访问</translation>
    </message>
    <message>
        <source>grey: reached, references still to follow</source>
        <translation>灰色：已访问，引用尚待追踪</translation>
    </message>
    <message>
        <source>black: done</source>
        <translation>黑色：已完成</translation>
    </message>
    <message>
        <source>soft, weak, final or phantom</source>
        <translation>软、弱、终结或虚引用</translation>
    </message>
    <message>
        <source>held only by those</source>
        <translation>仅由这些引用持有</translation>
    </message>
    <message>
        <source>grey: to be scanned</source>
        <translation>灰色：待扫描</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>dirty card</source>
        <translation>脏卡</translation>
    </message>
    <message>
        <source>above TAMS: live</source>
        <translation>TAMS 之上：存活</translation>
    </message>
    <message>
        <source>this step&apos;s reference</source>
        <translation>本步的引用</translation>
    </message>
    <message>
        <source>from Old to young</source>
        <translation>老年代指向新生代</translation>
    </message>
    <message>
        <source>Red corner: in the collection set   ·   Dashed box: moved   ·   ▶ points into the outlined region</source>
        <translation>红角：在回收集中   ·   虚线框：已移走   ·   ▶ 指向加框的 Region</translation>
    </message>
    <message>
        <source>A region&apos;s bar: in use, black where counted live   ·   ▶ points into the outlined region</source>
        <translation>Region 的横条：已用部分，黑色为计作存活的部分   ·   ▶ 指向加框的 Region</translation>
    </message>
    <message>
        <source>moved by that worker</source>
        <translation>由该工作线程移动</translation>
    </message>
    <message>
        <source>dense prefix: stays in place</source>
        <translation>稠密前缀：原地不动</translation>
    </message>
</context>
<context>
    <name>Lesson cards</name>
    <message>
        <source>What does a card record?</source>
        <translation>卡表记录了什么？</translation>
    </message>
    <message>
        <source>How a young collection finds references from Old, without walking it.</source>
        <translation>新生代收集怎样不遍历老年代就找到来自它的引用。</translation>
    </message>
    <message>
        <source>A [young collection](young-collection) is quick because it leaves [Old](old) alone. But here is a problem.
{theBoard} lies in Old, and is about to point to the young {note}. No root will. How can the collector know that the note is alive, without searching all of Old?</source>
        <translation>[新生代收集](young-collection)之所以快，是因为它不管[老年代](old)。但这里有个问题。
{theBoard} 在老年代，即将指向新生代的 {note}，而没有根会指向后者。不搜索整个老年代，收集器怎么知道这张便笺是存活的？</translation>
    </message>
    <message>
        <source>The program tells it. Old is divided into [cards](card), the strip under the boxes. Each covers {cardSize} here, and 512 bytes in a real JVM.
With every store of a reference runs a [write barrier](barrier). It has just marked card {card} as **dirty**.</source>
        <translation>由程序告诉它。老年代被划分成一张张[卡](card)，也就是方框下面的横条。这里每张卡对应 {cardSize}，在真实的 JVM 中是 512 字节。
每次写入引用都会执行[写屏障](barrier)。它刚把卡 {card} 标为**脏卡**。</translation>
    </message>
    <message>
        <source>On how many cards will the collector look for references?</source>
        <translation>收集器会在多少张卡上查找引用？</translation>
    </message>
    <message>
        <source>On none</source>
        <translation>一张也不查</translation>
    </message>
    <message>
        <source>Then it would miss the note, and free a live object.</source>
        <translation>那就会漏掉便笺，释放一个存活对象。</translation>
    </message>
    <message>
        <source>On one</source>
        <translation>一张</translation>
    </message>
    <message>
        <source>On all {total}, since the array has changed</source>
        <translation>全部 {total} 张，因为数组变了</translation>
    </message>
    <message>
        <source>For an array, the barrier marks only the card of the element that was written.</source>
        <translation>对于数组，屏障只标记被写入的元素所在的那张卡。</translation>
    </message>
    <message>
        <source>The collector has scanned card {card}, and the note is now in a survivor space.</source>
        <translation>收集器已扫描了卡 {card}，便笺现在位于 Survivor 区。</translation>
    </message>
    <message>
        <source>Is the card clean after this collection?</source>
        <translation>这次收集之后，这张卡是干净的吗？</translation>
    </message>
    <message>
        <source>Yes, it has been dealt with</source>
        <translation>是，已经处理过了</translation>
    </message>
    <message>
        <source>Then the next collection would miss the note. The program will not store it again.</source>
        <translation>那样下一次收集就会漏掉便笺。程序不会再写入一次。</translation>
    </message>
    <message>
        <source>No, it is dirty</source>
        <translation>不是，仍是脏卡</translation>
    </message>
    <message>
        <source>The note is still young, so the next collection needs this card too. It stays dirty for as long as it points to a young object.</source>
        <translation>便笺还在新生代，下一次收集仍需要这张卡。只要它还指向新生代对象，就一直是脏卡。</translation>
    </message>
    <message>
        <source>The program has set `board` to `null`. The board and the note are both garbage, and another young collection begins.</source>
        <translation>程序已把 `board` 置为 `null`，公告板和便笺都成了垃圾。又一次新生代收集开始了。</translation>
    </message>
    <message>
        <source>What happens to the note?</source>
        <translation>便笺会怎样？</translation>
    </message>
    <message>
        <source>It is freed</source>
        <translation>被释放</translation>
    </message>
    <message>
        <source>To know that the board is dead, the collector would have to trace Old. A young collection never does.</source>
        <translation>要知道公告板已经死亡，收集器就得追踪老年代，而新生代收集从不这样做。</translation>
    </message>
    <message>
        <source>It is copied, as if it were alive</source>
        <translation>像存活对象一样被复制</translation>
    </message>
    <message>
        <source>A young collection takes every object in Old for alive. So a dead old object keeps a young one, and may even get it promoted.</source>
        <translation>新生代收集把老年代的所有对象都当作存活。所以死亡的老年代对象也能留住新生代对象，甚至让它晋升。</translation>
    </message>
    <message>
        <source>Only a collection of Old finds out the truth. `System.gc()` has now freed both.</source>
        <translation>只有收集老年代才能发现真相。现在 `System.gc()` 把两者都释放了。</translation>
    </message>
    <message>
        <source>In this program Old holds {old.used}, on {few} cards. None is dirty. Soon Old will hold much more, and still no card will be dirty.</source>
        <translation>在这个程序中，老年代已用 {old.used}，跨 {few} 张卡，没有一张是脏卡。很快老年代会存放多得多的对象，但仍然没有脏卡。</translation>
    </message>
    <message>
        <source>Does that make young collections slower?</source>
        <translation>这会让新生代收集变慢吗？</translation>
    </message>
    <message>
        <source>No, clean cards cost nothing</source>
        <translation>不会，干净的卡没有代价</translation>
    </message>
    <message>
        <source>To find the dirty cards, the collector must read the byte of every card.</source>
        <translation>为了找出脏卡，收集器必须读取每张卡对应的字节。</translation>
    </message>
    <message>
        <source>Yes, a little</source>
        <translation>会，慢一点</translation>
    </message>
    <message>
        <source>See what the barrier is for. Run the first program without it: `--barrier-off card`.
A real JVM would go on with a broken heap. gclab stops when a live object is about to be freed, and shows you the store that was missed.</source>
        <translation>看看屏障有什么用。关闭它再运行第一个程序：`--barrier-off card`。
真实的 JVM 会带着损坏的堆继续运行。gclab 则会在存活对象即将被释放时停下，并指出被漏掉的那次写入。</translation>
    </message>
    <message>
        <source>Eden is full, and a collection has begun. No root points straight to {note}. The board lies on {total} cards.</source>
        <translation>Eden 区满了，收集已经开始。没有根直接指向 {note}。公告板跨了 {total} 张卡。</translation>
    </message>
    <message>
        <source>The references on dirty cards count as extra roots. That is how the note is found.
Each card has just one byte in the **card table**. It says only &quot;something was written here&quot;. It does not say what, or where it points.</source>
        <translation>脏卡上的引用算作额外的根，便笺就是这样被找到的。
每张卡在**卡表**中只占一个字节，只表示“这里被写过”，不说明写了什么，也不说明指向哪里。</translation>
    </message>
    <message>
        <source>Now it reads {many} bytes of the card table, instead of {few}. That is far less than reading Old. But 32 GB of Old have 64 MB of cards.
So young pauses grow with the size of Old, even if nothing there changes.</source>
        <translation>现在它要读卡表的 {many} 个字节，而原来是 {few} 个。这比读整个老年代少得多，但 32 GB 的老年代有 64 MB 的卡表。
所以即使老年代毫无变化，新生代停顿也会随它的大小而变长。</translation>
    </message>
    <message>
        <source>The card stays clean, so the first young collection does not find the note. It is about to be freed while the board still points to it.</source>
        <translation>卡一直是干净的，所以第一次新生代收集找不到便笺。公告板还指向它，它却即将被释放。</translation>
    </message>
</context>
<context>
    <name>Lesson choosing</name>
    <message>
        <source>Which collector should I use?</source>
        <translation>该用哪种收集器？</translation>
    </message>
    <message>
        <source>Three workloads, three answers, and the defaults.</source>
        <translation>三种负载，三个答案，以及默认的选择。</translation>
    </message>
    <message>
        <source>The first is a **small tool**, with a tiny heap, in a container with one core. Almost nothing stays alive.
Under Serial, its pauses add up to {serial}.</source>
        <translation>第一个是**小工具**，堆很小，运行在只有一个核心的容器中。几乎没有对象长期存活。
使用 Serial 时，它总共停顿 {serial}。</translation>
    </message>
    <message>
        <source>Will Parallel, with four workers, do better?</source>
        <translation>有四个工作线程的 Parallel 会更好吗？</translation>
    </message>
    <message>
        <source>Yes, about four times better</source>
        <translation>会，大约快四倍</translation>
    </message>
    <message>
        <source>The four workers have to share the one core, and there is hardly any work to share.</source>
        <translation>四个工作线程只能共用一个核心，而且几乎没有任务可分。</translation>
    </message>
    <message>
        <source>No, a little worse</source>
        <translation>不会，还略差一些</translation>
    </message>
    <message>
        <source>Its pauses take {stats.total_pause_ms}. Keeping workers in step costs time. For a small heap or a single core, **Serial** is the right choice.</source>
        <translation>它总共停顿 {stats.total_pause_ms}。协调工作线程是要花时间的。堆很小或只有单核时，应当选 **Serial**。</translation>
    </message>
    <message>
        <source>The second is a **batch job** on four cores. Much is alive at each collection. Nobody waits for an answer, so only the total time counts.
Under Serial it spends {serial} in pauses, which leaves a throughput of {share}.</source>
        <translation>第二个是运行在四个核心上的**批处理作业**。每次收集都有大量对象存活。没有人在等结果，所以只看总时间。
使用 Serial 时，它总共停顿 {serial}，吞吐量为 {share}。</translation>
    </message>
    <message>
        <source>And under Parallel?</source>
        <translation>换成 Parallel 呢？</translation>
    </message>
    <message>
        <source>Worse again</source>
        <translation>还是更差</translation>
    </message>
    <message>
        <source>This time there is much to copy, and there are cores to do it.</source>
        <translation>这一次要复制的很多，也有足够的核心来做。</translation>
    </message>
    <message>
        <source>Much less time in pauses</source>
        <translation>停顿时间少得多</translation>
    </message>
    <message>
        <source>The pauses take {stats.total_pause_ms}, for a throughput of {stats.throughput_percent}.
**Parallel** suits such jobs. Between its pauses it costs almost nothing: a cheap barrier, and no threads in the background.</source>
        <translation>总共停顿 {stats.total_pause_ms}，吞吐量为 {stats.throughput_percent}。
**Parallel** 适合这类作业。两次停顿之间它几乎没有开销：屏障很轻，也没有后台线程。</translation>
    </message>
    <message>
        <source>Most pauses are short, from {min(served.pause)}. But dead sessions fill Old, and then a full collection has to mark the whole catalogue. That took {longest}.
Such a pause grows with the live data. With gigabytes, it is seconds.</source>
        <translation>多数停顿都很短，最短 {min(served.pause)}。但死亡的会话会填满老年代，这时 Full GC 必须标记整个目录，耗时 {longest}。
这种停顿随存活数据的增加而变长。存活数据达到数 GB 时，就要好几秒。</translation>
    </message>
    <message>
        <source>What will G1 change?</source>
        <translation>G1 会带来什么变化？</translation>
    </message>
    <message>
        <source>There will be fewer pauses</source>
        <translation>停顿次数更少</translation>
    </message>
    <message>
        <source>There are more, since each marking cycle adds two.</source>
        <translation>次数反而更多，因为每个标记周期会增加两次。</translation>
    </message>
    <message>
        <source>The longest pause will be much shorter</source>
        <translation>最长停顿短得多</translation>
    </message>
    <message>
        <source>Nothing, it has the same catalogue to mark</source>
        <translation>没有变化，它要标记同样的目录</translation>
    </message>
    <message>
        <source>It does mark it, but while the program runs.</source>
        <translation>它确实要标记，但那是在程序运行的同时进行的。</translation>
    </message>
    <message>
        <source>| Collector | Pauses | Longest |
| Parallel | {served.count} | {longest} |
| G1 | {servedByG1.count} | {max(servedByG1.pause)} |
Where latency counts, **G1** is the choice.</source>
        <translation>| 收集器 | 停顿次数 | 最长 |
| Parallel | {served.count} | {longest} |
| G1 | {servedByG1.count} | {max(servedByG1.pause)} |
看重延迟时，应当选 **G1**。</translation>
    </message>
    <message>
        <source>G1 pays for that in ways that pauses do not show. It marked the catalogue {cycles} times, on a core that the program could have used.
Its barrier is slower, and its remembered sets take memory. gclab&apos;s modelled clock leaves the barrier out, so G1 looks a little better here than it is.</source>
        <translation>G1 为此付出的代价从停顿中看不出来。它把目录标记了 {cycles} 次，占用了程序本可以使用的核心。
它的屏障更慢，记忆集也要占内存。gclab 的模拟时钟没有计入屏障，所以 G1 在这里显得比实际略好。</translation>
    </message>
    <message>
        <source>If you name no collector, the JVM picks one by the machine.
| | JDK 8 | JDK 9 and later |
| Client | Serial | Serial |
| Server | Parallel | G1 |
A &quot;server&quot; has at least two cores and about 2 GB of memory. A small container may not, and then gets Serial without a word.</source>
        <translation>如果你不指定收集器，JVM 会根据机器来选。
| | JDK 8 | JDK 9 及以后 |
| 客户端 | Serial | Serial |
| 服务器 | Parallel | G1 |
“服务器”是指至少有两个核心和约 2 GB 内存的机器。小容器可能达不到，于是会悄悄用上 Serial。</translation>
    </message>
    <message>
        <source>So, as a rule:
- Small heap, or one core: **Serial**.
- Only the total time counts: **Parallel**.
- Someone is waiting: **G1**. CMS had this role until JDK 8.
- Even G1&apos;s pauses are too long: ZGC or Shenandoah, which also move objects concurrently. gclab does not have those.
Then measure with your own program. You know how to read the log now.</source>
        <translation>所以，一般来说：
- 堆很小，或只有一个核心：**Serial**。
- 只看总时间：**Parallel**。
- 有人在等：**G1**。到 JDK 8 为止，担任这个角色的是 CMS。
- 连 G1 的停顿也嫌长：ZGC 或 Shenandoah，它们连移动对象也是并发的。gclab 没有这两种。
然后用你自己的程序实测。现在你已经会读日志了。</translation>
    </message>
    <message>
        <source>Press **Compare** to run this service under every collector, and see the results in one table.
Then paste in a program of your own, and compare that.</source>
        <translation>点击**比较**，用所有收集器运行这个服务，在一张表中查看结果。
然后粘贴你自己的程序，也比较一下。</translation>
    </message>
    <message>
        <source>No collector is best at everything. There are three things to wish for:
- [Throughput](throughput): little time spent on collecting.
- [Latency](latency): no long pause.
- [Footprint](footprint): little memory.
You can have about two. So start from the program. We will try three. Their times are modelled, each on a scale of its own, so compare only the runs of one program.</source>
        <translation>没有哪种收集器样样最好。值得追求的有三件事：
- [吞吐量](throughput)：花在收集上的时间少。
- [延迟](latency)：没有长时间的停顿。
- [内存占用](footprint)：用的内存少。
三者大致只能得其二，所以要从程序出发。我们来试三个程序。它们的时间都是模拟的，尺度各不相同，所以只能比较同一个程序的各次运行。</translation>
    </message>
    <message>
        <source>The third is a **service**. It keeps a large catalogue in Old, and sessions that last a while.
Users wait for each answer. So what counts is the longest pause. We start with Parallel again.</source>
        <translation>第三个是**在线服务**。它在老年代中存放着庞大的商品目录，还有会持续一段时间的会话。
用户在等每一次响应，所以要看的是最长停顿。我们还是先用 Parallel。</translation>
    </message>
</context>
<context>
    <name>Lesson classes</name>
    <message>
        <source>Are classes and constants collected?</source>
        <translation>类和常量会被回收吗？</translation>
    </message>
    <message>
        <source>Interned strings, class unloading, PermGen and Metaspace.</source>
        <translation>驻留字符串、类卸载、永久代和元空间。</translation>
    </message>
    <message>
        <source>Besides your objects, the JVM keeps classes and constants. Can those become garbage too?
We start with strings. `intern()` enters a string in the JVM&apos;s string table, so that equal texts can share one object.</source>
        <translation>除了你的对象，JVM 还保存着类和常量。它们也会变成垃圾吗？
先看字符串。`intern()` 把字符串登记到 JVM 的字符串常量池中，让相同的内容共用一个对象。</translation>
    </message>
    <message>
        <source>Where does an [interned string](interned) live?</source>
        <translation>[驻留字符串](interned)存放在哪里？</translation>
    </message>
    <message>
        <source>Outside the heap, with the classes</source>
        <translation>在堆之外，和类在一起</translation>
    </message>
    <message>
        <source>That was so up to JDK 6. Since JDK 7 the table only points to the string.</source>
        <translation>JDK 6 及以前确实如此。从 JDK 7 起，常量池只是指向字符串。</translation>
    </message>
    <message>
        <source>In Old, since it is meant to last</source>
        <translation>在老年代，因为它要长期存在</translation>
    </message>
    <message>
        <source>Some tutorials say so, but `intern()` moves nothing.</source>
        <translation>有些教程这么说，但 `intern()` 不会移动任何对象。</translation>
    </message>
    <message>
        <source>In Eden, like any new object</source>
        <translation>在 Eden 区，和其他新对象一样</translation>
    </message>
    <message>
        <source>It is an ordinary object, in the space where it was made.</source>
        <translation>它是普通对象，就在创建它的那个空间里。</translation>
    </message>
    <message>
        <source>The program has interned two strings, and has dropped {dropped}. The string table still lists it.</source>
        <translation>程序对两个字符串调用了 intern()，又丢弃了 {dropped}。字符串常量池中仍登记着它。</translation>
    </message>
    <message>
        <source>Does `System.gc()` free it?</source>
        <translation>`System.gc()` 会释放它吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>会</translation>
    </message>
    <message>
        <source>No, the table keeps it alive</source>
        <translation>不会，常量池让它保持存活</translation>
    </message>
    <message>
        <source>In a full collection the table is weak. It is no [root](root).</source>
        <translation>在 Full GC 中，常量池的引用是弱的，不算[根](root)。</translation>
    </message>
    <message>
        <source>The string is freed, and its entry is removed. A literal is different, because its class holds it for as long as that is loaded.</source>
        <translation>字符串被释放，它的条目也被移除。字面量则不同：只要类没有卸载，类就一直持有它。</translation>
    </message>
    <message>
        <source>Now for classes. This program has made a new class while running, as frameworks and plug-ins do.
Follow the arrows. The instance, {instance}, holds its class, {mirror}. That holds its [class loader](class-loader), {owner}. And the loader holds all its classes.</source>
        <translation>再来看类。这个程序在运行时生成了一个新类，框架和插件常这样做。
沿着箭头看：实例 {instance} 持有它的类 {mirror}，类持有它的[类加载器](class-loader) {owner}，加载器又持有它加载的所有类。</translation>
    </message>
    <message>
        <source>The program has dropped the only instance, and its reference to the class. It collects again.</source>
        <translation>程序丢弃了唯一的实例和对类的引用，再次进行收集。</translation>
    </message>
    <message>
        <source>Is the class unloaded?</source>
        <translation>这个类会被卸载吗？</translation>
    </message>
    <message>
        <source>Yes, nothing uses it</source>
        <translation>会，已经没人用它了</translation>
    </message>
    <message>
        <source>The variable `loader` is still there, and a loader holds all its classes.</source>
        <translation>变量 `loader` 还在，而加载器持有它加载的所有类。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不会</translation>
    </message>
    <message>
        <source>The loader could still be asked for this class, and must then give the same one, with the same static fields.</source>
        <translation>程序仍可能向加载器索取这个类，那时它必须给出同一个类，连静态字段都要相同。</translation>
    </message>
    <message>
        <source>Now the loader is dropped too, and the class goes. That frees {event.freed} outside the heap.
So there are three conditions:
- No instance of the class is reachable.
- Its `Class` object is not reachable.
- Its loader is not reachable.
The JVM&apos;s own loaders never die, so your ordinary classes stay for good.</source>
        <translation>现在加载器也被丢弃，类随之卸载，在堆之外释放了 {event.freed}。
所以条件有三个：
- 该类的所有实例都不可达。
- 它的 `Class` 对象不可达。
- 它的加载器不可达。
JVM 自带的加载器永远不会消亡，所以普通的类会一直留着。</translation>
    </message>
    <message>
        <source>What the JVM knows about classes lies in [Metaspace](metaspace), outside the heap. It holds {metaspace.used} now.
This program makes class after class, and keeps them all. Eden is large enough for all its objects.</source>
        <translation>JVM 把类的信息存放在堆之外的[元空间](metaspace)中，现在已用 {metaspace.used}。
这个程序不断生成新的类，并且全都留着。Eden 区足以容纳它的所有对象。</translation>
    </message>
    <message>
        <source>Will there be a collection?</source>
        <translation>会发生收集吗？</translation>
    </message>
    <message>
        <source>No, the heap never fills up</source>
        <translation>不会，堆始终没满</translation>
    </message>
    <message>
        <source>Metaspace has a threshold of its own, and can start a collection by itself.</source>
        <translation>元空间有自己的阈值，可以自行触发收集。</translation>
    </message>
    <message>
        <source>Yes, a young collection</source>
        <translation>会，发生新生代收集</translation>
    </message>
    <message>
        <source>A young collection never unloads classes, so it would not help.</source>
        <translation>新生代收集从不卸载类，所以无济于事。</translation>
    </message>
    <message>
        <source>Yes, a full collection</source>
        <translation>会，发生 Full GC</translation>
    </message>
    <message>
        <source>Metaspace reached {limit}, so the JVM looked for classes to unload. `-XX:MetaspaceSize` is this first threshold. It is not a starting size.</source>
        <translation>元空间达到了 {limit}，于是 JVM 去找可以卸载的类。`-XX:MetaspaceSize` 就是这第一个阈值，而不是初始大小。</translation>
    </message>
    <message>
        <source>No class could go, so the threshold was raised. The program has ended well, with {metaspace.used} in Metaspace.
Unless you set a limit, Metaspace grows for as long as the machine has memory.</source>
        <translation>没有类可以卸载，于是阈值被调高。程序正常结束，元空间已用 {metaspace.used}。
除非你设置上限，否则只要机器还有内存，元空间就会一直增长。</translation>
    </message>
    <message>
        <source>This is the same program on JDK 7. There, classes lay in the permanent generation, [PermGen](permgen).
It could grow too, but always had a limit: about 82 MB by default, and {metaspace.maximum} here. Servers that reloaded their applications often ended in this `OutOfMemoryError`.</source>
        <translation>这是同一个程序在 JDK 7 上的情形。那时类存放在[永久代](permgen)中。
永久代也能扩容，但总有上限：默认约 82 MB，这里是 {metaspace.maximum}。反复重新加载应用的服务器，常以这个 `OutOfMemoryError` 告终。</translation>
    </message>
    <message>
        <source>Give Metaspace a limit, with `-XX:MaxMetaspaceSize=64k`. Which error do you get?
Then keep the limit, and change `kept[i]` to `kept[0]`, so that earlier classes can go. Press Ctrl+R.</source>
        <translation>用 `-XX:MaxMetaspaceSize=64k` 给元空间设一个上限。会得到什么错误？
然后保留这个上限，把 `kept[i]` 改成 `kept[0]`，让先前的类可以卸载。按 Ctrl+R。</translation>
    </message>
    <message>
        <source>With the limit, the program ends in `OutOfMemoryError: Metaspace`, although the heap is nearly empty. With `kept[0]`, full collections unload the earlier classes, and it ends well.</source>
        <translation>设了上限，程序会以 `OutOfMemoryError: Metaspace` 告终，尽管堆几乎是空的。改成 `kept[0]` 后，Full GC 会卸载先前的类，程序正常结束。</translation>
    </message>
</context>
<context>
    <name>Lesson cms</name>
    <message>
        <source>Why does CMS pause twice?</source>
        <translation>CMS 为什么要停顿两次？</translation>
    </message>
    <message>
        <source>Its phases, incremental update, and floating garbage.</source>
        <translation>它的各个阶段、增量更新和浮动垃圾。</translation>
    </message>
    <message>
        <source>[CMS](cms) collects Old while the program runs. Yet it is not true that it never stops the program. Each cycle has two pauses.
Here are five objects in Old. One of them, {junk}, is garbage. We will start a cycle by hand.</source>
        <translation>[CMS](cms) 在程序运行的同时收集老年代。但要说它从不让程序停下，那并不对：每个周期有两次停顿。
这里的老年代中有五个对象，其中 {junk} 是垃圾。我们手动启动一个周期。</translation>
    </message>
    <message>
        <source>The first pause is the **initial mark**. A thread&apos;s roots change with every instruction, so they can be read only while it stands still.</source>
        <translation>第一次停顿是**初始标记**。线程的根随每条指令而变，只有线程停下时才能读取。</translation>
    </message>
    <message>
        <source>Which objects are marked in this pause?</source>
        <translation>这次停顿会标记哪些对象？</translation>
    </message>
    <message>
        <source>A root points straight to {it}.</source>
        <translation>有根直接指向 {it}。</translation>
    </message>
    <message>
        <source>Nothing leads to {it}.</source>
        <translation>没有路径通往 {it}。</translation>
    </message>
    <message>
        <source>{it} is alive, but no root points to it directly. Following references is the long part, and is left for later.</source>
        <translation>{it} 是存活的，但没有根直接指向它。追踪引用很耗时，留到后面再做。</translation>
    </message>
    <message>
        <source>Only what the roots point to, and what young objects do. That is why this pause is short, however large Old is.</source>
        <translation>只标记根和新生代对象直接指向的对象。所以不管老年代多大，这次停顿都很短。</translation>
    </message>
    <message>
        <source>The program runs again. Beside it, the CMS thread follows the references. This **concurrent mark** is most of the work.
It has finished with {one}, which is black.</source>
        <translation>程序恢复运行，CMS 线程同时追踪引用。大部分工作都在这个**并发标记**阶段。
它已处理完 {one}，这个对象是黑色的。</translation>
    </message>
    <message>
        <source>Now we play the program&apos;s part, and move {newPhoto} to the first page, in place of {oldPhoto}.
The marker has passed that page, and would miss the new photo. But the [write barrier](barrier) has marked the page&apos;s [card](card) dirty.</source>
        <translation>现在我们扮演程序，把 {newPhoto} 移到第一页，替换 {oldPhoto}。
标记线程已经走过那一页，本会漏掉新照片。但[写屏障](barrier)已把那一页所在的[卡](card)标为脏卡。</translation>
    </message>
    <message>
        <source>In the **preclean** phase, CMS scans the marked objects on dirty cards again, and finds the photo. That is [incremental update](incremental-update).
The program still runs.</source>
        <translation>在**预清理**阶段，CMS 重新扫描脏卡上已标记的对象，找到了照片。这就是[增量更新](incremental-update)。
程序仍在运行。</translation>
    </message>
    <message>
        <source>All dirty cards have been dealt with, and the program happens to be asleep.</source>
        <translation>所有脏卡都处理完了，而程序恰好在休眠。</translation>
    </message>
    <message>
        <source>Can CMS start to free objects now?</source>
        <translation>CMS 现在可以开始释放对象了吗？</translation>
    </message>
    <message>
        <source>Yes, marking is complete</source>
        <translation>可以，标记已经完成</translation>
    </message>
    <message>
        <source>It cannot be sure. While it scans one card, a running program can dirty another, or move a reference into a local variable.</source>
        <translation>它无法确定。在它扫描一张卡时，运行中的程序可能弄脏另一张，或把引用移到局部变量中。</translation>
    </message>
    <message>
        <source>No, it must stop the program first</source>
        <translation>不行，必须先让程序停下</translation>
    </message>
    <message>
        <source>This second pause is the [remark](remark). CMS scans the roots, the young generation and the last dirty cards once more.
Only with the program stopped can it catch up for good. Precleaning keeps this pause short.</source>
        <translation>这第二次停顿就是[重新标记](remark)。CMS 再扫描一遍根、新生代和最后的脏卡。
只有程序停下，它才能彻底赶上。预清理让这次停顿保持短暂。</translation>
    </message>
    <message>
        <source>The program runs again, and CMS begins to [sweep](sweeping). Two objects are unreachable.</source>
        <translation>程序恢复运行，CMS 开始[清除](sweeping)。有两个对象不可达。</translation>
    </message>
    <message>
        <source>Which objects will it free?</source>
        <translation>它会释放哪些对象？</translation>
    </message>
    <message>
        <source>{it} was marked before it died, and a mark is never taken back.</source>
        <translation>{it} 在死亡之前就被标记了，而标记从不撤回。</translation>
    </message>
    <message>
        <source>{it} was never reached, so it is still white.</source>
        <translation>{it} 从未被访问到，所以仍是白色。</translation>
    </message>
    <message>
        <source>{it} is alive. The barrier saw to it that it was marked.</source>
        <translation>{it} 是存活的。屏障保证了它被标记。</translation>
    </message>
    <message>
        <source>{oldPhoto} is [floating garbage](floating-garbage). It died during the cycle, and has to wait for the next one.</source>
        <translation>{oldPhoto} 是[浮动垃圾](floating-garbage)。它在周期中死亡，只能等下一周期。</translation>
    </message>
    <message>
        <source>The lanes show the whole cycle: two pauses, and the rest on a thread of its own.
The first pause gives marking a start, and the second gives it an end. Young collections stop the program too, as ever.</source>
        <translation>时间轴显示了整个周期：两次停顿，其余都在单独的线程上进行。
第一次停顿给标记一个起点，第二次给它一个终点。新生代收集照例也会让程序停下。</translation>
    </message>
    <message>
        <source>A second cycle has freed the floating photo.
Nothing has moved, since the program was using the objects all the time. So the free memory now lies in {holes} pieces. The next lesson shows where that leads.</source>
        <translation>第二个周期释放了那张浮动的照片。
程序一直在使用对象，所以对象都没有移动，空闲内存现在分成了 {holes} 块。下一课讲这会带来什么后果。</translation>
    </message>
    <message>
        <source>Make floating garbage yourself. A cycle has just begun. Take a few steps with the right arrow key, click an arrow to cut it, and press Space.
How early must you cut for the object to be freed in the same cycle?</source>
        <translation>自己制造浮动垃圾。一个周期刚刚开始。用右方向键前进几步，点击一个箭头切断它，然后按空格键。
要多早切断，对象才能在同一周期中被释放？</translation>
    </message>
    <message>
        <source>You must cut before the marker reaches the object, while it is still white. Once it is grey or black, it floats until the next cycle.</source>
        <translation>必须在标记线程到达对象之前，趁它还是白色时切断。一旦变成灰色或黑色，它就成了浮动垃圾，要等到下一周期。</translation>
    </message>
</context>
<context>
    <name>Lesson cms-fails</name>
    <message>
        <source>Why did CMS fail?</source>
        <translation>CMS 为什么会失败？</translation>
    </message>
    <message>
        <source>A race that it can lose, holes that it cannot close, and the cores that it takes.</source>
        <translation>可能输掉的赛跑、填不上的碎片，以及被它占去的核心。</translation>
    </message>
    <message>
        <source>Other collectors wait until Old is full. CMS cannot, because the program goes on filling Old during the cycle.
So it starts at an [initiating occupancy](initiating-occupancy). We have set 85%, and Old has just passed that, with {event.used} of {old.capacity}.</source>
        <translation>其他收集器都等到老年代满了才动手。CMS 不行，因为周期进行时程序还在往老年代里放对象。
所以它在达到[触发占用率](initiating-occupancy)时就启动。我们设的是 85%，老年代刚刚超过：已用 {event.used}，共 {old.capacity}。</translation>
    </message>
    <message>
        <source>The race is on. Only {old.free} are free, and nothing is freed until the sweep. The program keeps making frames in Old.</source>
        <translation>赛跑开始了。空闲的只有 {old.free}，而且到清除阶段才会释放内存。程序不断在老年代创建帧。</translation>
    </message>
    <message>
        <source>What happens if Old fills up first?</source>
        <translation>如果老年代先满了，会怎样？</translation>
    </message>
    <message>
        <source>The program waits for the cycle to end</source>
        <translation>程序等待周期结束</translation>
    </message>
    <message>
        <source>That would be gentle, but CMS does not do it.</source>
        <translation>那样倒是温和，但 CMS 不这么做。</translation>
    </message>
    <message>
        <source>The cycle is given up, for a full collection</source>
        <translation>放弃周期，改为 Full GC</translation>
    </message>
    <message>
        <source>An `OutOfMemoryError`</source>
        <translation>抛出 `OutOfMemoryError`</translation>
    </message>
    <message>
        <source>Most of Old is garbage, so there is a way out.</source>
        <translation>老年代里大多是垃圾，所以还有出路。</translation>
    </message>
    <message>
        <source>This is a [concurrent mode failure](concurrent-mode-failure). The cycle&apos;s work is thrown away, and Serial Old compacts the whole heap **on one thread**.
In a large heap that takes many seconds: just what CMS was chosen to avoid.</source>
        <translation>这就是[并发模式失败](concurrent-mode-failure)。周期已做的工作作废，改由 Serial Old **用一个线程**整理整个堆。
堆很大时，这要花许多秒，而当初选用 CMS 正是为了避免这种情况。</translation>
    </message>
    <message>
        <source>We run the same program again, but let the cycles start at 50%.</source>
        <translation>我们再运行一次同一个程序，但让周期在 50% 时启动。</translation>
    </message>
    <message>
        <source>What changes?</source>
        <translation>会有什么变化？</translation>
    </message>
    <message>
        <source>Nothing, the program makes just as much garbage</source>
        <translation>没有变化，程序制造的垃圾一样多</translation>
    </message>
    <message>
        <source>The amount is the same, but now there is room for it while a cycle runs.</source>
        <translation>垃圾量是一样，但现在周期进行时有地方存放它们了。</translation>
    </message>
    <message>
        <source>No failures, but more cycles</source>
        <translation>不再失败，但周期更多</translation>
    </message>
    <message>
        <source>All {cycles} cycles ended in time. The price is more work, and half of Old kept in reserve.
With no flags, CMS starts its first cycle at 50%. After that it predicts when to start, and waits until 92% at most.</source>
        <translation>全部 {cycles} 个周期都及时结束了。代价是工作更多，还要预留一半的老年代。
不加参数时，CMS 在 50% 时启动第一个周期，此后靠预测决定启动时机，最晚等到 92%。</translation>
    </message>
    <message>
        <source>The second weakness cannot be tuned away. CMS never moves an object, so each dead one leaves a hole.
This cycle has gone well. Old has {old.free} free, in {holes} holes.</source>
        <translation>第二个弱点无法靠调优消除。CMS 从不移动对象，所以每个死亡对象都留下一个空闲块。
这个周期很顺利。老年代有 {old.free} 空闲，分成 {holes} 个空闲块。</translation>
    </message>
    <message>
        <source>A young collection begins, and must promote {big}. It takes {big.size}, and Old has {old.free} free.</source>
        <translation>一次新生代收集开始了，它必须晋升 {big}。这个对象占 {big.size}，而老年代有 {old.free} 空闲。</translation>
    </message>
    <message>
        <source>Does the promotion succeed?</source>
        <translation>晋升会成功吗？</translation>
    </message>
    <message>
        <source>Yes, there is enough room</source>
        <translation>会，空间足够</translation>
    </message>
    <message>
        <source>Enough in all. But an object must lie in one piece.</source>
        <translation>总量是够的。但对象必须占用连续的内存。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不会</translation>
    </message>
    <message>
        <source>The largest hole has only {largestHole}. That is [fragmentation](fragmentation).</source>
        <translation>最大的空闲块只有 {largestHole}。这就是[内存碎片](fragmentation)。</translation>
    </message>
    <message>
        <source>Once more Serial Old has to compact everything, on one thread.
A server could run well for days, and then stand still like this without warning.</source>
        <translation>又得由 Serial Old 用一个线程整理整个堆。
服务器可能正常运行好几天，然后毫无征兆地像这样停住。</translation>
    </message>
    <message>
        <source>Third, concurrent work is not free. This program has two busy threads, and the machine has {event.cores} cores.
While the CMS thread worked, the program ran at {percent(onTwo)} of its speed.</source>
        <translation>第三，并发工作不是免费的。这个程序有两个繁忙的线程，而机器有 {event.cores} 个核心。
CMS 线程工作期间，程序的速度降到了 {percent(onTwo)}。</translation>
    </message>
    <message>
        <source>And on a machine with 8 cores?</source>
        <translation>如果机器有 8 个核心呢？</translation>
    </message>
    <message>
        <source>The program loses just as much</source>
        <translation>程序的损失一样大</translation>
    </message>
    <message>
        <source>CMS needs processor time there too, but it no longer has to take it from the program.</source>
        <translation>CMS 在那里同样需要 CPU 时间，但不必再从程序手里抢了。</translation>
    </message>
    <message>
        <source>It loses nothing</source>
        <translation>没有损失</translation>
    </message>
    <message>
        <source>It runs at {percent(event.programSpeed)}, since CMS&apos;s {event.concurrentThreads} threads find idle cores.
CMS takes a quarter of the cores, but at least one. On two cores that is half of the machine.</source>
        <translation>程序的速度是 {percent(event.programSpeed)}，因为 CMS 的 {event.concurrentThreads} 个线程找得到闲置的核心。
CMS 占用四分之一的核心，但至少一个。只有两个核心时，这就是半台机器。</translation>
    </message>
    <message>
        <source>So CMS had short pauses on most days, but:
- It could lose the race against the program.
- It left holes.
- Its only cure for both was the slowest collection of all.
It was deprecated in JDK 9, and removed in JDK 14. Its heir, [G1](g1), also marks concurrently, but frees memory by copying.</source>
        <translation>可见 CMS 平时停顿很短，但是：
- 它可能输掉与程序的赛跑。
- 它会留下碎片。
- 对这两个问题，它唯一的办法是最慢的那种收集。
它在 JDK 9 中被标为不推荐使用，在 JDK 14 中被移除。继任者 [G1](g1) 同样并发标记，但靠复制来释放内存。</translation>
    </message>
    <message>
        <source>Find the highest occupancy at which this program has no failure. Start with `-XX:CMSInitiatingOccupancyFraction=70`, and change the number in the Flags panel.
What does CMS do all day with `-XX:CMSInitiatingOccupancyFraction=10`?</source>
        <translation>找出让这个程序不失败的最高占用率。从 `-XX:CMSInitiatingOccupancyFraction=70` 开始，在“参数”面板中修改数字。
使用 `-XX:CMSInitiatingOccupancyFraction=10` 时，CMS 整天都在做什么？</translation>
    </message>
    <message>
        <source>At 70% the cycles still end in time, and at 85% they do not. The limit depends on how fast the program fills Old. At 10%, one cycle follows another, with hardly a break.</source>
        <translation>70% 时周期仍能及时结束，85% 时就不行了。界限取决于程序填满老年代的速度。10% 时，周期一个接一个，几乎没有间歇。</translation>
    </message>
</context>
<context>
    <name>Lesson conservative</name>
    <message>
        <source>Precise or conservative?</source>
        <translation>准确式还是保守式？</translation>
    </message>
    <message>
        <source>A number that looks like an address keeps garbage, and forbids moving.</source>
        <translation>一个像地址的数字会留住垃圾，还让对象不能移动。</translation>
    </message>
    <message>
        <source>A collector starts from the references on the stack. But a stack is just a row of words. Which of them are references, and which are numbers?
In C nobody knows. A collector for C has to guess, and is called [conservative](conservative). We will run Java with one.</source>
        <translation>收集器从栈上的引用出发。但栈里只是一串值，哪些是引用，哪些是数字？
在 C 语言里没人知道。C 的收集器只能靠猜，这叫[保守式](conservative)收集器。我们用这样的收集器来运行 Java。</translation>
    </message>
    <message>
        <source>The program has dropped its photo, and asks for a collection.
It also has an `int`, the price 8,388,620. In this heap, references start at 8,388,608 and count in steps of 8 bytes. Read as a reference, the price leads 96 bytes into the heap.</source>
        <translation>程序丢弃了照片，并请求一次收集。
它还有一个 `int`，是价格 8,388,620。在这个堆中，引用从 8,388,608 开始，每加 1 表示 8 个字节。把价格当作引用来看，它指向堆中第 96 字节处。</translation>
    </message>
    <message>
        <source>That is somewhere inside {pixels}. The collector&apos;s rule is that any word which **might** be a reference counts as one.</source>
        <translation>那个位置在 {pixels} 内部。收集器的规则是：凡是**可能**是引用的值，都算作引用。</translation>
    </message>
    <message>
        <source>Which objects survive the collection?</source>
        <translation>哪些对象能熬过这次收集？</translation>
    </message>
    <message>
        <source>The price looks like a pointer into {it}, and the collector cannot tell that it is not.</source>
        <translation>价格看起来像指向 {it} 内部的指针，收集器无法断定它不是。</translation>
    </message>
    <message>
        <source>No word leads to {it}. It points to the pixels, but they do not point back.</source>
        <translation>没有任何值通往 {it}。它指向像素数组，但像素数组并不指回来。</translation>
    </message>
    <message>
        <source>The variable `note` really does point to {it}.</source>
        <translation>变量 `note` 确实指向 {it}。</translation>
    </message>
    <message>
        <source>A price keeps {pixels.size} of garbage alive.
Guessing this way round is safe, since it never frees a live object. But it leaks, by sheer chance.</source>
        <translation>一个价格让 {pixels.size} 的垃圾活了下来。
朝这个方向猜是安全的，因为绝不会释放存活对象。但它会造成泄漏，而且纯属偶然。</translation>
    </message>
    <message>
        <source>There is a hole below {pixels} now. A compacting collector would slide the array down, and rewrite each reference to it.</source>
        <translation>现在 {pixels} 下方有一个空闲块。整理式的收集器会把数组向下滑，并改写指向它的每个引用。</translation>
    </message>
    <message>
        <source>Does this collector move it?</source>
        <translation>这个收集器会移动它吗？</translation>
    </message>
    <message>
        <source>Yes, to close the hole</source>
        <translation>会，为了填上空隙</translation>
    </message>
    <message>
        <source>It would have to rewrite the word that points there. If that word is a price, the price has changed.</source>
        <translation>那就得改写指向那里的值。如果那个值是价格，价格就被改掉了。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不会</translation>
    </message>
    <message>
        <source>It may keep too much, but it must never **change** a word that could be a number. So what such a word points to cannot move.</source>
        <translation>它可以多留一些对象，但绝不能**修改**可能是数字的值。所以这种值指向的对象不能移动。</translation>
    </message>
    <message>
        <source>The price is now 7, and the next collection has freed the array. {theNote} stays where it is, between two holes.</source>
        <translation>价格现在是 7，下一次收集释放了数组。{theNote} 留在原地，夹在两个空闲块之间。</translation>
    </message>
    <message>
        <source>Here is the first collection again, with the same price. This collector is [precise](precise), as all of HotSpot&apos;s are.</source>
        <translation>再看一遍第一次收集，价格不变。这个收集器是[准确式](precise)的，HotSpot 的收集器都是如此。</translation>
    </message>
    <message>
        <source>Which objects survive now?</source>
        <translation>现在哪些对象能存活？</translation>
    </message>
    <message>
        <source>The variable `note` points to {it}.</source>
        <translation>变量 `note` 指向 {it}。</translation>
    </message>
    <message>
        <source>The collector knows that `price` is an `int`, and does not look at its value.</source>
        <translation>收集器知道 `price` 是 `int`，不会去看它的值。</translation>
    </message>
    <message>
        <source>The garbage is gone at once, and {theNote} has slid to the bottom. Knowing every reference is what makes moving possible.</source>
        <translation>垃圾立刻消失了，{theNote} 滑到了底部。正因为知道每一个引用，对象才可以移动。</translation>
    </message>
    <message>
        <source>How does HotSpot know? Its compiler writes **maps**: at this instruction, these stack slots and registers hold references.
A map for every instruction would be huge. So there are maps only at certain places, such as calls and the ends of loops. These are the [safepoints](safepoint), and each thread must run on to one before a collection can begin.</source>
        <translation>HotSpot 是怎么知道的？它的编译器会生成**映射表**（OopMap）：执行到这条指令时，哪些栈槽和寄存器存放着引用。
每条指令都配一张表就太大了，所以只有特定位置才有，例如方法调用处和循环末尾。这些位置就是[安全点](safepoint)，每个线程都必须运行到安全点，收集才能开始。</translation>
    </message>
    <message>
        <source>Find a price that keeps the `Photo` itself alive. It is the first object in the heap. Change the number, and press Ctrl+R.
How much garbage does that one word hold now?</source>
        <translation>找一个能让 `Photo` 本身存活的价格。它是堆中的第一个对象。修改数字，按 Ctrl+R。
现在这一个值留住了多少垃圾？</translation>
    </message>
    <message>
        <source>8,388,608 leads to the first byte of the heap. It keeps the photo, and with it the pixels that the photo points to.</source>
        <translation>8,388,608 指向堆的第一个字节。它留住了照片，连同照片指向的像素数组。</translation>
    </message>
</context>
<context>
    <name>Lesson copying</name>
    <message>
        <source>How does copying work?</source>
        <translation>复制算法是怎样工作的？</translation>
    </message>
    <message>
        <source>Forwarding pointers, the scan pointer, and half the heap idle.</source>
        <translation>转发指针、scan 指针，以及闲置的半个堆。</translation>
    </message>
    <message>
        <source>Four nodes are alive, in the shape of a diamond. Note that **two** references lead to {shared}.
The plan is to copy these four into the empty half, and forget the rest.</source>
        <translation>有四个节点存活，连成菱形。注意，有**两个**引用指向 {shared}。
接下来要把这四个节点复制到空着的一半，其余的不再理会。</translation>
    </message>
    <message>
        <source>The scan pointer is at {a}. Its left child, {b}, has just been copied.</source>
        <translation>scan 指针位于 {a}。它的左子节点 {b} 刚刚复制完。</translation>
    </message>
    <message>
        <source>Which node is copied next?</source>
        <translation>接下来复制哪个节点？</translation>
    </message>
    <message>
        <source>{it} is a child of {b}. The scan pointer has not got there yet, since it is still at {a}.</source>
        <translation>{it} 是 {b} 的子节点。scan 指针还在 {a}，尚未走到那里。</translation>
    </message>
    <message>
        <source>The copies that are not scanned yet form a queue, so the tree is copied level by level. The collector needs no stack at all.</source>
        <translation>尚未扫描的副本构成一个队列，所以整棵树是逐层复制的。收集器完全不需要栈。</translation>
    </message>
    <message>
        <source>Scanning {b} has led to {shared}, which is now copied. Next the scan pointer comes to {c}, which points to the **old** place of the same node.</source>
        <translation>扫描 {b} 时找到了 {shared}，它已被复制。接着 scan 指针来到 {c}，它指向同一个节点的**原**位置。</translation>
    </message>
    <message>
        <source>What does the collector do there?</source>
        <translation>收集器这时会怎么做？</translation>
    </message>
    <message>
        <source>It copies the node again</source>
        <translation>再复制一次这个节点</translation>
    </message>
    <message>
        <source>Then there would be two nodes where the program made one. A change to one would not show in the other.</source>
        <translation>那样的话，程序创建的一个节点就变成了两个，修改其中一个，另一个不会跟着变。</translation>
    </message>
    <message>
        <source>It only changes the reference</source>
        <translation>只修改引用</translation>
    </message>
    <message>
        <source>It finds the forwarding pointer, and takes the new address from it. That is how shared objects stay shared, and why cycles do no harm.</source>
        <translation>它发现了转发指针，从中取得新地址。共享的对象因此仍然是共享的，循环引用也因此不会造成问题。</translation>
    </message>
    <message>
        <source>That collection copied {copied}. We run the program again in a heap four times as large, so that far more garbage piles up.</source>
        <translation>那次收集复制了 {copied}。我们用四倍大的堆再运行一次，让垃圾积累得多得多。</translation>
    </message>
    <message>
        <source>How much does the first collection copy there?</source>
        <translation>这回第一次收集会复制多少？</translation>
    </message>
    <message>
        <source>Four times as much</source>
        <translation>原来的四倍</translation>
    </message>
    <message>
        <source>Only live objects are copied, and there is no sweep.</source>
        <translation>只复制存活对象，而且没有清除阶段。</translation>
    </message>
    <message>
        <source>Just the same</source>
        <translation>和原来一样</translation>
    </message>
    <message>
        <source>The price is in plain view: half of the memory is always idle. And if most objects are alive, they are all copied, again and again.
So copying is best where nearly everything is dead. HotSpot uses it for new objects, with a trick that idles far less than half. Lesson 12 shows it.</source>
        <translation>代价一目了然：总有一半内存闲置。而且如果多数对象都存活，它们就要一遍又一遍地复制。
所以复制算法最适合对象几乎全部死亡的地方。HotSpot 用它处理新对象，还用一个技巧让闲置的内存远少于一半。详见第 12 课。</translation>
    </message>
    <message>
        <source>How large an array fits this heap of 1,024 bytes? Change the first `new byte[100]` to `new byte[600]`, and press Ctrl+R.
Then choose mark and compact in the collector menu, and see whether it fits there.</source>
        <translation>这个 1,024 字节的堆能放下多大的数组？把第一个 `new byte[100]` 改成 `new byte[600]`，按 Ctrl+R。
然后在收集器菜单中选择“标记-整理”，看看是否放得下。</translation>
    </message>
    <message>
        <source>A [copying](copying) collector cuts the heap into two halves, and the program uses only one.
To allocate, it just moves the pointer &quot;top&quot; on. Now this half, the **from-space**, is full. The other {empty.capacity}, the **to-space**, are empty.</source>
        <translation>[复制](copying)收集器把堆分成两半，程序只使用其中一半。
分配时只需前移“top”指针。现在这一半（**From 空间**）满了，另外的 {empty.capacity}（**To 空间**）还空着。</translation>
    </message>
    <message>
        <source>First the collector copies what the roots point to. Each copy goes to the **free pointer** of the to-space. In the old place it leaves a [forwarding pointer](forwarding-pointer): the dashed box.
The copy&apos;s fields still point into the old half. So a **scan pointer** walks along the copies, and copies what each one points to.</source>
        <translation>收集器先复制根指向的对象。每个副本都放在 To 空间的 **free 指针**处，原位置则留下[转发指针](forwarding-pointer)，也就是虚线框。
副本的字段仍指向原来的半区。于是 **scan 指针**依次走过各个副本，复制它们指向的对象。</translation>
    </message>
    <message>
        <source>The scan pointer has caught up with the free pointer. Every copy has been scanned, so all that is alive is here.</source>
        <translation>scan 指针追上了 free 指针。每个副本都已扫描过，所以存活对象全在这里了。</translation>
    </message>
    <message>
        <source>The halves swap roles, and the program goes on.
The nodes lie side by side, with **no holes**. And {freed} of garbage have gone without a single look.</source>
        <translation>两个半区互换角色，程序继续运行。
各节点紧挨在一起，**没有碎片**。{freed} 的垃圾看都没看一眼就消失了。</translation>
    </message>
    <message>
        <source>It copied {stats.bytes_copied} again, and leaves {sum(garbage.size)} of garbage behind. **Copying costs only by what is alive.**</source>
        <translation>它还是复制了 {stats.bytes_copied}，丢下了 {sum(garbage.size)} 的垃圾。**复制的代价只取决于存活对象。**</translation>
    </message>
    <message>
        <source>Under copying it ends in an `OutOfMemoryError`, because the array is larger than one half. Under mark and compact it fits.</source>
        <translation>使用复制算法时会抛出 `OutOfMemoryError`，因为数组比一个半区还大。使用标记-整理则放得下。</translation>
    </message>
</context>
<context>
    <name>Lesson counting</name>
    <message>
        <source>Why not count references?</source>
        <translation>为什么不用引用计数？</translation>
    </message>
    <message>
        <source>A simpler idea, and the cycle that breaks it.</source>
        <translation>一个更简单的想法，以及让它失灵的循环引用。</translation>
    </message>
    <message>
        <source>There is a simpler way to find garbage. Give each object a counter of the references to it. When the counter reaches zero, free the object.
That is [reference counting](reference-counting). Python and Swift use it, and Java does not. Let us run Java with it anyway.</source>
        <translation>找垃圾有一种更简单的办法：给每个对象一个计数器，记录指向它的引用数。计数器归零，就释放对象。
这就是[引用计数](reference-counting)。Python 和 Swift 用它，Java 不用。我们不妨用它来运行 Java 试试。</translation>
    </message>
    <message>
        <source>Here is a train of three cars. Each box shows its count.
Two arrows lead to {three}, so its count is {three.counter}. The others have {one.counter}.</source>
        <translation>这是一列有三节车厢的火车。每个方框都标着自己的计数。
有两个箭头指向 {three}，所以它的计数是 {three.counter}。其他的是 {one.counter}。</translation>
    </message>
    <message>
        <source>Next, the program runs `train = null`.</source>
        <translation>接下来，程序执行 `train = null`。</translation>
    </message>
    <message>
        <source>Which cars are freed?</source>
        <translation>哪些车厢会被释放？</translation>
    </message>
    <message>
        <source>The variable was the only reference to {it}, so its count falls to zero.</source>
        <translation>这个变量是指向 {it} 的唯一引用，所以它的计数降为零。</translation>
    </message>
    <message>
        <source>When {one} is freed, its reference goes too. That takes the count of {it} to zero.</source>
        <translation>{one} 被释放时，它的引用也随之消失，于是 {it} 的计数降为零。</translation>
    </message>
    <message>
        <source>The variable `last` still points to {it}. Its count only falls to {it.counter}.</source>
        <translation>变量 `last` 仍指向 {it}，它的计数只降到 {it.counter}。</translation>
    </message>
    <message>
        <source>One free led to the next. It all happened **at once**, with no collection and no pause.
That is the charm of counting: memory comes back the moment it is not needed.</source>
        <translation>一次释放引发了下一次。这一切都是**立即**发生的，没有收集，也没有停顿。
这正是引用计数的好处：内存一旦不再需要，马上就能收回。</translation>
    </message>
    <message>
        <source>Now two people point to each other. That is a **cycle**. Each has a count of {first.counter}, from a variable and from the friend.</source>
        <translation>现在两个人互相指向对方，这就是**循环引用**。每人的计数都是 {first.counter}，分别来自变量和朋友。</translation>
    </message>
    <message>
        <source>The program sets both variables to `null`. It can never reach either person again.</source>
        <translation>程序把两个变量都置为 `null`，从此再也无法访问这两个人。</translation>
    </message>
    <message>
        <source>What are their counts then?</source>
        <translation>这时他们的计数是多少？</translation>
    </message>
    <message>
        <source>Both 0, so both are freed</source>
        <translation>都是 0，所以都被释放</translation>
    </message>
    <message>
        <source>Each loses one reference, the variable. The friend&apos;s reference is still there.</source>
        <translation>每人只少了变量这一个引用。朋友的引用还在。</translation>
    </message>
    <message>
        <source>Both 1</source>
        <translation>都是 1</translation>
    </message>
    <message>
        <source>One is 0, and the other 1</source>
        <translation>一个是 0，另一个是 1</translation>
    </message>
    <message>
        <source>The two are alike. Each is still held by the other.</source>
        <translation>两者的情况完全一样，都仍被对方持有。</translation>
    </message>
    <message>
        <source>Each keeps the other&apos;s count above zero. They are [garbage](garbage), but no counter shows it.</source>
        <translation>他们让彼此的计数保持在零以上。他们已是[垃圾](garbage)，计数器却反映不出来。</translation>
    </message>
    <message>
        <source>Here is the same moment under a [tracing](tracing) collector. It has no counters. It starts at the roots, and follows the arrows.</source>
        <translation>这是同一时刻在[追踪式](tracing)收集器下的情形。它没有计数器，而是从根出发，沿着箭头走。</translation>
    </message>
    <message>
        <source>What happens to the two people?</source>
        <translation>这两个人会怎样？</translation>
    </message>
    <message>
        <source>They stay, since each is pointed to</source>
        <translation>留下，因为都有引用指向他们</translation>
    </message>
    <message>
        <source>Being pointed to is not enough. The pointer must come from something that is reachable.</source>
        <translation>仅仅被指向还不够，引用必须来自可达的地方。</translation>
    </message>
    <message>
        <source>They are freed</source>
        <translation>被释放</translation>
    </message>
    <message>
        <source>The collector never came to them, so it did not even notice the cycle. Whatever it does not reach is freed.</source>
        <translation>收集器根本没走到他们那里，甚至没有察觉这个循环引用。它到达不了的，都会被释放。</translation>
    </message>
    <message>
        <source>Counting has a second cost. Even this tiny program changed counters {updates} times. With several threads, each change must be atomic, and that is slow.
| | Counting | Tracing |
| Frees | at once | later |
| Cycles | leak | are freed |
| Work | at each assignment | at each collection |
All of Java&apos;s collectors trace. Python counts, and runs a tracing collector as well, just for the cycles.</source>
        <translation>引用计数还有第二项代价。这么小的程序就修改了 {updates} 次计数器。有多个线程时，每次修改都必须是原子操作，这很慢。
| | 引用计数 | 追踪 |
| 释放 | 立即 | 稍后 |
| 循环引用 | 泄漏 | 能释放 |
| 开销 | 每次赋值 | 每次收集 |
Java 的收集器都是追踪式的。Python 使用引用计数，另外还运行一个追踪式收集器，专门对付循环引用。</translation>
    </message>
    <message>
        <source>Under counting, the programmer must break each cycle. Add the line `ann.friend = null;` before `ann = null;`, and press Ctrl+R.
Is one such line enough to free both people? Which of them goes first?</source>
        <translation>使用引用计数时，程序员必须自己打破每个循环引用。在 `ann = null;` 之前加一行 `ann.friend = null;`，然后按 Ctrl+R。
只加这一行，能让两个人都被释放吗？谁先被释放？</translation>
    </message>
    <message>
        <source>Not even `System.gc()` helps. The cycle is a [leak](leak), for as long as the program runs.
Cycles are everywhere: a child that knows its parent, a doubly linked list, a listener that knows its window.</source>
        <translation>连 `System.gc()` 也无济于事。只要程序还在运行，这个循环引用就一直是[泄漏](leak)。
循环引用随处可见：记得父节点的子节点、双向链表、记得所属窗口的监听器。</translation>
    </message>
    <message>
        <source>One line is enough. Bo loses Ann&apos;s reference, and is freed with `bo = null`. That takes away the last reference to Ann, who goes next.</source>
        <translation>一行就够了。Bo 失去了来自 Ann 的引用，执行 `bo = null` 时被释放。指向 Ann 的最后一个引用随之消失，她接着被释放。</translation>
    </message>
</context>
<context>
    <name>Lesson finalize</name>
    <message>
        <source>Can an object come back?</source>
        <translation>对象能复活吗？</translation>
    </message>
    <message>
        <source>finalize() gives one rescue, and no second.</source>
        <translation>finalize() 给一次自救的机会，没有第二次。</translation>
    </message>
    <message>
        <source>A class may have a method `finalize()`. The JVM calls it before it frees an object of that class.
That is ordinary Java code, so it can do anything. This one stores `this` in the static field `nest`.
Can a dead object save itself that way?</source>
        <translation>类可以定义 `finalize()` 方法。JVM 释放这个类的对象之前会调用它。
它是普通的 Java 代码，什么都能做。这里的方法把 `this` 存入静态字段 `nest`。
死去的对象能这样自救吗？</translation>
    </message>
    <message>
        <source>The program has made two birds, but the heap holds {objects.count} objects.
Each object with a `finalize()` gets a [Finalizer](finalizer) from the JVM. It watches the object without keeping it reachable.</source>
        <translation>程序创建了两只鸟，堆中却有 {objects.count} 个对象。
JVM 为每个带有 `finalize()` 的对象创建一个 [Finalizer](finalizer)。它看守着对象，但不会让对象保持可达。</translation>
    </message>
    <message>
        <source>The program has dropped both birds, and calls `System.gc()`.</source>
        <translation>程序丢弃了两只鸟，然后调用 `System.gc()`。</translation>
    </message>
    <message>
        <source>Which object does this collection free?</source>
        <translation>这次收集会释放哪个对象？</translation>
    </message>
    <message>
        <source>Its `finalize()` has not run yet, and that needs the object. So it must stay for now.</source>
        <translation>它的 `finalize()` 还没执行，而执行时需要这个对象，所以它暂时必须留下。</translation>
    </message>
    <message>
        <source>The JVM holds each Finalizer in a list, until its work is done.</source>
        <translation>JVM 用一个列表持有每个 Finalizer，直到它完成任务。</translation>
    </message>
    <message>
        <source>The sparrow is gone. The first [marking](marking) did not reach {bird} either. But then the collector saw its Finalizer, and marked the bird after all, with everything that it points to.</source>
        <translation>麻雀消失了。第一遍[标记](marking)同样没有到达 {bird}。但收集器随后看到了它的 Finalizer，最终还是标记了这只鸟，以及它指向的所有对象。</translation>
    </message>
    <message>
        <source>The collector never runs `finalize()` itself. That could take any time, and the whole program would have to wait.
Instead, {watcher} is put on a queue. A thread of its own, also called Finalizer, works through that queue.</source>
        <translation>收集器从不亲自执行 `finalize()`。它要花多久谁也说不准，整个程序都得等着。
收集器只是把 {watcher} 放入队列，由一个专门的线程（也叫 Finalizer）逐个处理。</translation>
    </message>
    <message>
        <source>What will `main` print?</source>
        <translation>`main` 会输出什么？</translation>
    </message>
    <message>
        <source>`alive`</source>
        <translation>`alive`</translation>
    </message>
    <message>
        <source>`dead`</source>
        <translation>`dead`</translation>
    </message>
    <message>
        <source>The object was never freed, and now a root points to it again. That is all it takes.</source>
        <translation>对象从未被释放，现在又有根指向它。这就足够了。</translation>
    </message>
    <message>
        <source>The phoenix is back. It is [reachable](reachable), like any other live object.</source>
        <translation>凤凰复活了。它和其他存活对象一样是[可达](reachable)的。</translation>
    </message>
    <message>
        <source>But look at {watcher}. It has done its job, and the JVM has let go of it. It is garbage now.
A Finalizer is made only once, when its object is made.</source>
        <translation>但请看 {watcher}。它完成了任务，JVM 已不再持有它，它现在是垃圾。
Finalizer 只在对象创建时创建一次。</translation>
    </message>
    <message>
        <source>The program sets `nest` to `null` again, and collects a second time.</source>
        <translation>程序再次把 `nest` 置为 `null`，进行第二次收集。</translation>
    </message>
    <message>
        <source>What will `main` print now?</source>
        <translation>这次 `main` 会输出什么？</translation>
    </message>
    <message>
        <source>`alive`, because `finalize()` saves it again</source>
        <translation>`alive`，因为 `finalize()` 又救了它一次</translation>
    </message>
    <message>
        <source>Nothing watches the object any more, so nothing calls `finalize()`.</source>
        <translation>已经没有 Finalizer 看守这个对象，所以不会再调用 `finalize()`。</translation>
    </message>
    <message>
        <source>The second marking did not reach the phoenix, and that was final. `finalize()` runs **at most once** for each object.</source>
        <translation>第二次标记没有到达凤凰，它的命运就此注定。每个对象的 `finalize()` **最多执行一次**。</translation>
    </message>
    <message>
        <source>So `finalize()` has a price.
- The object needs at least two collections to go, and so does all that it points to.
- Nobody knows when the method runs. If the program ends first, it never does.
- One slow `finalize()` holds up the whole queue.
That is why it is deprecated. Use `try` with resources, or a [phantom reference](phantom-reference).</source>
        <translation>可见 `finalize()` 是有代价的。
- 对象至少要经过两次收集才会消失，它指向的所有对象也一样。
- 没人知道这个方法何时执行。如果程序先结束，它就永远不会执行。
- 一个缓慢的 `finalize()` 会堵住整个队列。
所以它已不推荐使用。请改用带资源的 `try` 语句，或者[虚引用](phantom-reference)。</translation>
    </message>
    <message>
        <source>Delete the line with `Thread.sleep`, and press Ctrl+R. Does the Finalizer thread get its turn before `main` looks?
Tutorials often say that this thread has a low priority. Test it: in `finalize()`, print `Thread.currentThread().getPriority()`. An ordinary thread has 5.</source>
        <translation>删除 `Thread.sleep` 那一行，按 Ctrl+R。在 `main` 查看之前，轮得到 Finalizer 线程执行吗？
教程常说这个线程的优先级很低。验证一下：在 `finalize()` 中输出 `Thread.currentThread().getPriority()`。普通线程的优先级是 5。</translation>
    </message>
    <message>
        <source>That thread is about to call `finalize()`, which runs `nest = this`.</source>
        <translation>这个线程即将调用 `finalize()`，执行 `nest = this`。</translation>
    </message>
    <message>
        <source>Without the sleep, `main` prints `dead` at once, because `finalize()` has not run yet. And the Finalizer thread&apos;s priority is 8, which is higher than normal.</source>
        <translation>去掉休眠后，`main` 立即输出 `dead`，因为 `finalize()` 还没有执行。Finalizer 线程的优先级是 8，比普通线程还高。</translation>
    </message>
</context>
<context>
    <name>Lesson four-ways</name>
    <message>
        <source>Serial, parallel, incremental, concurrent?</source>
        <translation>串行、并行、增量、并发？</translation>
    </message>
    <message>
        <source>The same work on the thread timeline, four ways.</source>
        <translation>在线程时间轴上，看同样的工作的四种做法。</translation>
    </message>
    <message>
        <source>These four words say **who** does the collector&apos;s work, and **when**. We will collect the same tree of {trees} objects in all four ways.
Watch the timeline at the bottom. It has a lane for each thread, and time runs to the right.</source>
        <translation>这四个词说的是收集器的工作由**谁**来做、**何时**做。我们用这四种方式收集同一棵有 {trees} 个对象的树。
请看底部的时间轴：每个线程一行，时间从左向右。</translation>
    </message>
    <message>
        <source>[Serial](serial): the program stops, and one thread does all the work.
That is one [pause](pause) of {serial}. It is the simplest way, and wastes no effort.</source>
        <translation>[串行](serial)：程序停下，由一个线程完成全部工作。
这是一次 {serial} 的[停顿](pause)。这种方式最简单，也没有多余的开销。</translation>
    </message>
    <message>
        <source>Next comes a [parallel](parallel) collector, with four threads.</source>
        <translation>接下来是有四个线程的[并行](parallel)收集器。</translation>
    </message>
    <message>
        <source>Does the program run while they work?</source>
        <translation>它们工作时，程序在运行吗？</translation>
    </message>
    <message>
        <source>Yes, in parallel with them</source>
        <translation>在运行，和它们并行</translation>
    </message>
    <message>
        <source>In everyday speech, yes. But among collectors, &quot;parallel&quot; only means that the collector&apos;s own threads work side by side.</source>
        <translation>按日常的说法是这样。但谈到收集器，“并行”只表示收集器自己的多个线程同时工作。</translation>
    </message>
    <message>
        <source>No, it is stopped</source>
        <translation>没有，程序是停止的</translation>
    </message>
    <message>
        <source>The workers share the job, and the program waits for all of them.</source>
        <translation>工作线程分担任务，程序要等它们全部完成。</translation>
    </message>
    <message>
        <source>It is still one pause, but a shorter one, of {parallel}. With more live objects it grows again, and cores are limited.</source>
        <translation>仍然是一次停顿，但缩短到了 {parallel}。存活对象再多，它又会变长，而核心数是有限的。</translation>
    </message>
    <message>
        <source>An [incremental](incremental) collector needs only one core. It cuts its work into slices, and lets the program run between them.</source>
        <translation>[增量式](incremental)收集器只需要一个核心。它把工作分成小片，让程序在其间运行。</translation>
    </message>
    <message>
        <source>What does that shorten?</source>
        <translation>这样会减少什么？</translation>
    </message>
    <message>
        <source>The longest pause</source>
        <translation>最长的停顿时间</translation>
    </message>
    <message>
        <source>The number of pauses</source>
        <translation>停顿的次数</translation>
    </message>
    <message>
        <source>There are more of them. Each slice is a pause of its own.</source>
        <translation>次数反而更多。每个分片都是一次停顿。</translation>
    </message>
    <message>
        <source>There were {slices} pauses, and the longest took {sliced}.
But the program now changes references in the middle of marking. So each of its stores needs a [write barrier](barrier).</source>
        <translation>共有 {slices} 次停顿，最长的一次是 {sliced}。
但现在程序会在标记的中途修改引用，所以每次写入都需要[写屏障](barrier)。</translation>
    </message>
    <message>
        <source>Last, a [concurrent](concurrent) collector. It works on a thread of its own, **while** the program runs. This one is CMS.</source>
        <translation>最后是[并发](concurrent)收集器。它在自己的线程上工作，程序**同时**运行。这里用的是 CMS。</translation>
    </message>
    <message>
        <source>How often does it stop the program?</source>
        <translation>它会让程序停下几次？</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>一次也不会</translation>
    </message>
    <message>
        <source>Many tutorials say so. But it needs the program to hold still when marking starts, and when it ends.</source>
        <translation>很多教程都这么说。但在标记开始和结束时，它都需要程序停下。</translation>
    </message>
    <message>
        <source>Briefly, twice</source>
        <translation>两次，都很短</translation>
    </message>
    <message>
        <source>For every slice</source>
        <translation>每个分片一次</translation>
    </message>
    <message>
        <source>It needs no slices, since it has a core of its own.</source>
        <translation>它有自己的核心，不需要分片。</translation>
    </message>
    <message>
        <source>The long bars of the CMS thread lie beside the program&apos;s own. The longer of its two pauses took {stats.longest_pause_ms}.</source>
        <translation>CMS 线程的长条与程序的并排在一起。两次停顿中较长的一次是 {stats.longest_pause_ms}。</translation>
    </message>
    <message>
        <source>| Way | Pauses | Longest |
| Serial | 1 | {serial} |
| Parallel | 1 | {parallel} |
| Incremental | {slices} | {sliced} |
| Concurrent | {stats.pauses} | {stats.longest_pause_ms} |
None of them makes the work go away. The last two **add** work, for their barriers. They buy [latency](latency) with [throughput](throughput).
Real collectors mix the ways. G1 marks concurrently, and empties Old bit by bit, in parallel pauses.</source>
        <translation>| 方式 | 停顿次数 | 最长 |
| 串行 | 1 | {serial} |
| 并行 | 1 | {parallel} |
| 增量 | {slices} | {sliced} |
| 并发 | {stats.pauses} | {stats.longest_pause_ms} |
哪一种都不能让工作消失。后两种因为屏障还**增加**了工作，是用[吞吐量](throughput)换取低[延迟](latency)。
实际的收集器会混用这些方式。G1 并发地标记，再在并行的停顿中一点一点清空老年代。</translation>
    </message>
    <message>
        <source>Parallel work needs cores. Compare the first pause with `--cores 4` and with `--cores 1`.
Is a parallel collector any use on one core?</source>
        <translation>并行需要多个核心。比较 `--cores 4` 和 `--cores 1` 时的第一次停顿。
只有一个核心时，并行收集器还有用吗？</translation>
    </message>
    <message>
        <source>On one core the workers only take turns, so the pause is much longer. It is then better to use Serial, which has no workers to keep in step.</source>
        <translation>只有一个核心时，工作线程只能轮流执行，停顿要长得多。这时不如用 Serial，它不需要协调工作线程。</translation>
    </message>
</context>
<context>
    <name>Lesson full-collections</name>
    <message>
        <source>What starts a full collection?</source>
        <translation>什么会触发 Full GC？</translation>
    </message>
    <message>
        <source>The triggers, the way to an OutOfMemoryError, and the shape of a leak.</source>
        <translation>各种触发条件、通往 OutOfMemoryError 之路，以及泄漏的样子。</translation>
    </message>
    <message>
        <source>A [full collection](full-collection) is the longest pause that a JVM makes. It pays to know what starts one.
The first trigger is the plainest: the program calls `System.gc()`. The heap is nearly empty, and {kept} is brand new.</source>
        <translation>[Full GC](full-collection) 是 JVM 最长的停顿，值得弄清它因何而起。
第一种最直接：程序调用 `System.gc()`。堆几乎是空的，{kept} 刚刚创建。</translation>
    </message>
    <message>
        <source>Where is it afterwards?</source>
        <translation>收集之后它在哪里？</translation>
    </message>
    <message>
        <source>A full collection is not only about Old. It covers the whole heap.</source>
        <translation>Full GC 不只针对老年代，它涵盖整个堆。</translation>
    </message>
    <message>
        <source>That is what a young collection would try. A full one does not use the survivor spaces.</source>
        <translation>那是新生代收集的做法。Full GC 不使用 Survivor 区。</translation>
    </message>
    <message>
        <source>It collects **all** spaces, and slides what is alive into Old, whatever its age.</source>
        <translation>它收集**所有**空间，把存活对象滑入老年代，不论年龄。</translation>
    </message>
    <message>
        <source>The usual trigger is this one. Young collections have promoted objects that died later, and Old has filled up with them.
Old is not quite full. But its {event.available} will not hold the {event.needed} that are expected next, so the [promotion guarantee](guarantee) fails. A [promotion failure](promotion-failure) has the same result.</source>
        <translation>最常见的是这一种：新生代收集晋升的对象后来死亡了，老年代被它们填满。
老年代还没全满，但剩下的 {event.available} 放不下预计下次晋升的 {event.needed}，所以[分配担保](guarantee)失败。[晋升失败](promotion-failure)的结果也一样。</translation>
    </message>
    <message>
        <source>Now the heap starts small, with `-Xms1k`, and may grow to 4 KB. Old has {before} so far. This young collection will promote more than is free.</source>
        <translation>现在用 `-Xms1k` 让堆从很小开始，最大可到 4 KB。老年代目前有 {before}。这次新生代收集要晋升的量超过了它的空闲空间。</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>会发生什么？</translation>
    </message>
    <message>
        <source>Old grows, and that is all</source>
        <translation>老年代扩容，仅此而已</translation>
    </message>
    <message>
        <source>It does grow. But Serial takes that as a sign that Old is due for collection.</source>
        <translation>它确实会扩容。但 Serial 认为这表明老年代该收集了。</translation>
    </message>
    <message>
        <source>Old grows, and a full collection follows</source>
        <translation>老年代扩容，随后发生 Full GC</translation>
    </message>
    <message>
        <source>A small heap that grows has full collections far below `-Xmx`. That is one reason why servers set `-Xms` to the same size.
[Metaspace](metaspace) does the same when it reaches its threshold, as lesson 5 shows.</source>
        <translation>从小开始增长的堆，远没到 `-Xmx` 就会发生 Full GC。服务器把 `-Xms` 设成同样大小，这是原因之一。
[元空间](metaspace)达到阈值时也是如此，见第 5 课。</translation>
    </message>
    <message>
        <source>Full collections are no fault, as long as they free something. This program is different.
It adds entries to a cache, and never removes one. That is a [memory leak](leak).</source>
        <translation>只要能释放内存，Full GC 就不算故障。这个程序却不同。
它不断向缓存添加条目，从不删除。这就是[内存泄漏](leak)。</translation>
    </message>
    <message>
        <source>Eden has its usual sawtooth. But Old climbs with every collection, and will soon be full.</source>
        <translation>Eden 区仍是平常的锯齿形。但老年代每收集一次就上升一些，很快就要满了。</translation>
    </message>
    <message>
        <source>How much of Old will the full collection free?</source>
        <translation>Full GC 能释放多少老年代空间？</translation>
    </message>
    <message>
        <source>Most of it</source>
        <translation>大部分</translation>
    </message>
    <message>
        <source>The program will never read these entries again, but the collector cannot know that. They are reachable.</source>
        <translation>程序再也不会读取这些条目，但收集器无从知道。它们是可达的。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>几乎没有</translation>
    </message>
    <message>
        <source>Old still holds {old.used} of {old.capacity}.
This is the shape of a leak: **what is left after each full collection keeps rising.** The peaks tell you nothing.</source>
        <translation>老年代仍占用 {old.used}，总容量是 {old.capacity}。
这就是泄漏的样子：**每次 Full GC 之后剩下的量不断上升。**峰值说明不了问题。</translation>
    </message>
    <message>
        <source>Live objects no longer fit Old, and stay behind in Eden. Each full collection frees less, so the next comes sooner.
A real program is very slow by now. It spends nearly all its time in pauses.</source>
        <translation>老年代已放不下存活对象，它们只好留在 Eden 区。每次 Full GC 释放得越来越少，下一次也就来得越来越快。
真实的程序到这时已经非常慢，时间几乎全花在停顿上。</translation>
    </message>
    <message>
        <source>Even a full collection has not made room for {event.needed}. The JVM makes one last attempt, which also clears all [soft references](soft-reference).</source>
        <translation>连 Full GC 也没能腾出 {event.needed} 的空间。JVM 做最后一次尝试，这次还会清除所有[软引用](soft-reference)。</translation>
    </message>
    <message>
        <source>If that fails too, what happens?</source>
        <translation>如果仍然失败，会发生什么？</translation>
    </message>
    <message>
        <source>The JVM keeps collecting until there is room</source>
        <translation>JVM 不停地收集，直到有空间为止</translation>
    </message>
    <message>
        <source>The program stands still meanwhile, so nothing more can die.</source>
        <translation>其间程序是停止的，不会再有对象死亡。</translation>
    </message>
    <message>
        <source>The `new` that asked throws an error</source>
        <translation>发出请求的那个 `new` 抛出错误</translation>
    </message>
    <message>
        <source>The [OutOfMemoryError](out-of-memory) hits whichever `new` comes last. That line is often innocent, as here. Look for what **holds** the memory.</source>
        <translation>[OutOfMemoryError](out-of-memory) 落在最后执行的那个 `new` 上。那一行往往是无辜的，这里就是如此。要找的是谁**持有**着内存。</translation>
    </message>
    <message>
        <source>We have selected an entry. The Object panel shows why it is alive: a chain that starts at the static field `cache`. With a real JVM, you would find that chain in a heap dump.
So a full collection starts when Old cannot take what is coming, when Old or Metaspace must grow, or when someone asks.</source>
        <translation>我们选中了一个条目。“对象”面板显示了它存活的原因：一条从静态字段 `cache` 开始的引用链。在真实的 JVM 上，可以从堆转储中找到这条链。
总之，老年代容纳不下将要到来的对象、老年代或元空间必须扩容，或者有人请求时，就会发生 Full GC。</translation>
    </message>
    <message>
        <source>Does a larger heap cure a leak? Try `-Xmx4k`, and press N to jump from collection to collection.
Then mend it: change `new Entry(cache)` to `new Entry(null)`, and press Ctrl+R.</source>
        <translation>更大的堆能治好泄漏吗？试试 `-Xmx4k`，按 N 逐次跳到各次收集。
然后修复它：把 `new Entry(cache)` 改成 `new Entry(null)`，按 Ctrl+R。</translation>
    </message>
    <message>
        <source>A larger heap only puts the `OutOfMemoryError` off. Once it is mended, Old no longer fills with live entries, and the program runs for ever.</source>
        <translation>更大的堆只是推迟了 `OutOfMemoryError`。修复之后，老年代不再被存活的条目填满，程序可以一直运行下去。</translation>
    </message>
</context>
<context>
    <name>Lesson g1-marking</name>
    <message>
        <source>What is G1&apos;s marking for?</source>
        <translation>G1 的标记有什么用？</translation>
    </message>
    <message>
        <source>It finds the regions that are worth collecting.</source>
        <translation>它找出值得收集的 Region。</translation>
    </message>
    <message>
        <source>These {olds.count} old regions hold live arrays and dead ones. We can see which, but G1 cannot.
Evacuating a region that is all alive would be much work for no gain. So G1 needs to know **how much is alive in each**. That is what its marking is for.</source>
        <translation>这 {olds.count} 个老年代 Region 中既有存活的数组，也有死亡的。我们看得出来，G1 却看不出。
疏散一个全部存活的 Region，费力而无所得。所以 G1 需要知道**每个 Region 有多少存活**。这就是标记的用处。</translation>
    </message>
    <message>
        <source>A marking cycle is due when old regions fill a share of the heap: 45% by default, and 20% here. Young regions do not count.
It begins with the next young pause, which has to read the roots anyway.</source>
        <translation>老年代 Region 占堆达到一定比例时，就该启动标记周期了：默认是 45%，这里是 20%。新生代 Region 不计入。
它随下一次新生代停顿开始，因为那次停顿反正要读取根。</translation>
    </message>
    <message>
        <source>Will it be marked?</source>
        <translation>它会被标记吗？</translation>
    </message>
    <message>
        <source>No, nothing leads to it any more</source>
        <translation>不会，已经没有路径通往它</translation>
    </message>
    <message>
        <source>G1&apos;s barrier saved the reference just before it was overwritten.</source>
        <translation>就在这个引用被覆盖之前，G1 的屏障把它保存了下来。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>会</translation>
    </message>
    <message>
        <source>G1 marks a [snapshot](satb) of the heap as it was at the start. So its [remark](remark) pause only has to empty the barrier&apos;s buffers.
What dies meanwhile floats until the next cycle.</source>
        <translation>G1 标记的是堆在开始时的[快照](satb)。所以它的[重新标记](remark)停顿只需处理完屏障的缓冲区。
其间死亡的对象成为浮动垃圾，留到下一周期。</translation>
    </message>
    <message>
        <source>The last pause of the cycle is **cleanup**. It adds up the live bytes of each region, and copies nothing.</source>
        <translation>周期的最后一次停顿是**清理**。它统计每个 Region 的存活字节数，不复制任何对象。</translation>
    </message>
    <message>
        <source>Which garbage can it free at once?</source>
        <translation>它能立即释放哪些垃圾？</translation>
    </message>
    <message>
        <source>All that marking has found</source>
        <translation>标记找出的全部垃圾</translation>
    </message>
    <message>
        <source>G1 keeps no free lists, so it cannot use a hole between live objects.</source>
        <translation>G1 没有空闲列表，所以无法利用存活对象之间的空隙。</translation>
    </message>
    <message>
        <source>Only regions in which nothing is alive</source>
        <translation>只有不含存活对象的 Region</translation>
    </message>
    <message>
        <source>None</source>
        <translation>都不能释放</translation>
    </message>
    <message>
        <source>A region that is all garbage needs no copying.</source>
        <translation>全是垃圾的 Region 不需要复制。</translation>
    </message>
    <message>
        <source>A region with nothing alive costs nothing to free. All the other garbage is still there. Marking by itself frees very little.</source>
        <translation>没有存活对象的 Region，释放起来毫无代价。其他垃圾都还在。标记本身释放的内存很少。</translation>
    </message>
    <message>
        <source>Cleanup also ranks the regions that are left. Later pauses will evacuate them in that order.
| Region | Counts as alive |
| {candidates[0]} | {candidates[0].live} |
| {candidates[1]} | {candidates[1].live} |
| {candidates[2]} | {candidates[2].live} |</source>
        <translation>清理还会给剩下的 Region 排序，以后的停顿将按这个顺序疏散它们。
| Region | 算作存活 |
| {candidates[0]} | {candidates[0].live} |
| {candidates[1]} | {candidates[1].live} |
| {candidates[2]} | {candidates[2].live} |</translation>
    </message>
    <message>
        <source>Which comes first?</source>
        <translation>先做哪一件？</translation>
    </message>
    <message>
        <source>More is alive in {it}. That is more to copy, for less room.</source>
        <translation>{it} 中的存活对象更多，要复制的更多，腾出的空间却更少。</translation>
    </message>
    <message>
        <source>Emptying {best} gives {best.garbage} for a predicted {best.predicted}: the most room for the time. **Garbage first**, hence the name.
Regions that are over 85% alive are not ranked at all.</source>
        <translation>清空 {best} 预计耗时 {best.predicted}，可腾出 {best.garbage}，单位时间的收益最高。**垃圾优先**（Garbage First）的名字由此而来。
存活率超过 85% 的 Region 根本不参加排序。</translation>
    </message>
    <message>
        <source>With `-XX:G1HeapWastePercent=0`, G1 tolerates no garbage in its candidates. How many old regions does it take now?
With `-XX:InitiatingHeapOccupancyPercent=45`, is the garbage in Old ever collected?</source>
        <translation>使用 `-XX:G1HeapWastePercent=0` 时，G1 不容许候选 Region 中留有垃圾。现在它会选多少个老年代 Region？
使用 `-XX:InitiatingHeapOccupancyPercent=45` 时，老年代的垃圾还会被回收吗？</translation>
    </message>
    <message>
        <source>Now the marker works while the program runs. Each region has noted how full it was at the start: the dashed line, [TAMS](tams).
Any object that arrives later lies to the right of that line, and counts as alive. Only those to its left are marked.</source>
        <translation>现在标记线程与程序同时运行。每个 Region 都记下了开始时用到的位置，即那条虚线 [TAMS](tams)。
此后到来的对象都在虚线右边，算作存活。只有左边的才需要标记。</translation>
    </message>
    <message>
        <source>The marker has not reached {victim} yet. Acting as the program, we now drop the only reference to it.</source>
        <translation>标记线程还没有到达 {victim}。现在我们扮演程序，删除指向它的唯一引用。</translation>
    </message>
    <message>
        <source>This is a [mixed collection](mixed-collection): all young regions, and the best of the old ones.
G1 adds old regions while its prediction stays within the [pause goal](pause-goal). It predicts {event.predicted}, and the goal is {event.goal}.
The next in line, {left.region}, would fit too. But its {left.garbage} of garbage are under 5% of the heap, and G1 lets that much lie.</source>
        <translation>这是一次[混合收集](mixed-collection)：全部新生代 Region，加上最值得收集的老年代 Region。
只要预计的耗时不超过[停顿目标](pause-goal)，G1 就继续加入老年代 Region。它预计 {event.predicted}，目标是 {event.goal}。
排在下一位的 {left.region} 其实也来得及收集。但它的 {left.garbage} 垃圾不到堆的 5%，这么一点 G1 可以容许。</translation>
    </message>
    <message>
        <source>The region is free, after a pause of {event.pause}. Its one live array was copied to {rescued.space}.
That is G1&apos;s idea. It collects Old **a few regions at a time**, at most as many as fit a pause. Marking tells it which ones.</source>
        <translation>停顿 {event.pause} 之后，这个 Region 空了出来。其中唯一存活的数组被复制到了 {rescued.space}。
这就是 G1 的思路：**每次只收集几个**老年代 Region，以一次停顿容得下为限。该收集哪些，由标记告诉它。</translation>
    </message>
    <message>
        <source>With no waste allowed, the mixed collection takes two old regions instead of one. At 45%, marking never starts, so the garbage in Old stays there.</source>
        <translation>不容许浪费时，混合收集会选两个老年代 Region，而不是一个。设为 45% 时，标记始终不会开始，老年代的垃圾就一直留着。</translation>
    </message>
</context>
<context>
    <name>Lesson gc-log</name>
    <message>
        <source>How do I read a GC log?</source>
        <translation>怎样读 GC 日志？</translation>
    </message>
    <message>
        <source>Each field of a line, and why your JVM&apos;s log differs from the book&apos;s.</source>
        <translation>一行日志的各个字段，以及你的 JVM 的日志为什么与书上不同。</translation>
    </message>
    <message>
        <source>With `-XX:+PrintGCDetails`, a JVM writes a line for each collection. We will read one, field by field.
First remember the picture. A young collection is about to begin, and Eden holds **{edenBefore}**. Two objects are alive.</source>
        <translation>加上 `-XX:+PrintGCDetails`，JVM 每次收集都会输出一行日志。我们来逐个字段地读一行。
先记住这个画面：新生代收集即将开始，Eden 区已用 **{edenBefore}**，有两个对象存活。</translation>
    </message>
    <message>
        <source>Here is its line. `GC` is a pause that began as a young collection, and the brackets give the cause.
&quot;Allocation Failure&quot; sounds bad, but is the normal case. It only means that Eden was full.</source>
        <translation>这就是它的日志。`GC` 表示这次停顿是以新生代收集开始的，括号里是原因。
“Allocation Failure”听起来不妙，其实是正常情况，只表示 Eden 区满了。</translation>
    </message>
    <message>
        <source>`DefNew` is Serial&apos;s name for the young generation. Others write `ParNew` or `PSYoungGen`, so the name tells you the collector.
Then comes its use **before** and **after**. The {from.used} that are left are {kept}, in the survivor space. A real log counts in K.</source>
        <translation>`DefNew` 是 Serial 对新生代的叫法。其他收集器写作 `ParNew` 或 `PSYoungGen`，所以从名称就能看出收集器。
接着是收集**前**和收集**后**的用量。剩下的 {from.used} 是 Survivor 区中的 {kept}。真实的日志以 K 为单位。</translation>
    </message>
    <message>
        <source>The number in brackets is the young generation&apos;s capacity.</source>
        <translation>括号里的数字是新生代的容量。</translation>
    </message>
    <message>
        <source>Which spaces does it count?</source>
        <translation>它包含哪些空间？</translation>
    </message>
    <message>
        <source>Eden alone</source>
        <translation>只有 Eden 区</translation>
    </message>
    <message>
        <source>Eden has {eden.capacity}, which is less.</source>
        <translation>Eden 区只有 {eden.capacity}，比它小。</translation>
    </message>
    <message>
        <source>Eden and one survivor space</source>
        <translation>Eden 区加一个 Survivor 区</translation>
    </message>
    <message>
        <source>Eden and both survivor spaces</source>
        <translation>Eden 区加两个 Survivor 区</translation>
    </message>
    <message>
        <source>That would be {young.capacity}. The to-space is always empty, so it is left out.</source>
        <translation>那应该是 {young.capacity}。To 空间总是空的，所以不计入。</translation>
    </message>
    <message>
        <source>{eden.capacity} and {from.capacity}. That is why the log always shows less than your `-Xmn`.</source>
        <translation>{eden.capacity} 加 {from.capacity}。所以日志显示的总比你设的 `-Xmn` 小。</translation>
    </message>
    <message>
        <source>The next three numbers are the same for the **whole heap**. The line says nothing about Old, but you can work it out.</source>
        <translation>接下来的三个数字含义相同，但针对的是**整个堆**。这一行没有提到老年代，不过可以算出来。</translation>
    </message>
    <message>
        <source>How much was promoted?</source>
        <translation>晋升了多少？</translation>
    </message>
    <message>
        <source>{heap.used}</source>
        <translation>{heap.used}</translation>
    </message>
    <message>
        <source>That is all that is left in the heap. Part of it is still young.</source>
        <translation>那是堆中剩下的总量，其中一部分还在新生代。</translation>
    </message>
    <message>
        <source>{heap.used - from.used}</source>
        <translation>{heap.used - from.used}</translation>
    </message>
    <message>
        <source>{heapFreed}</source>
        <translation>{heapFreed}</translation>
    </message>
    <message>
        <source>That is what the heap lost, so it is the garbage.</source>
        <translation>那是堆减少的量，也就是垃圾。</translation>
    </message>
    <message>
        <source>Young lost {youngFreed}, but the heap lost only {heapFreed}. The difference went to Old. It is {large}.</source>
        <translation>新生代减少了 {youngFreed}，整个堆却只减少了 {heapFreed}。差额进入了老年代，它就是 {large}。</translation>
    </message>
    <message>
        <source>The `secs` figures are the pause: first the young generation&apos;s part, then all of it.
Under `Times`, `user` and `sys` are processor time, summed over all threads, and `real` is the time on the clock. With four busy workers, `user` is about four times `real`. If `real` is the largest, the machine was busy with something else.</source>
        <translation>`secs` 前的数字是停顿时间：先是新生代部分，再是总计。
`Times` 中的 `user` 和 `sys` 是所有线程的 CPU 时间之和，`real` 是实际经过的时间。四个工作线程都在忙时，`user` 约为 `real` 的四倍。如果 `real` 最大，说明机器在忙别的事。</translation>
    </message>
    <message>
        <source>This line is a [full collection](full-collection). `Tenured` is Serial&apos;s name for Old, and [Metaspace](metaspace) is listed too.
The heap&apos;s &quot;after&quot; figure of such a line is close to what is really alive. Watch that one to find a leak.</source>
        <translation>这一行是 [Full GC](full-collection)。`Tenured` 是 Serial 对老年代的叫法，[元空间](metaspace)也列在其中。
这种日志里堆在收集后的用量，接近真正存活的量。要找泄漏，就盯住这个数字。</translation>
    </message>
    <message>
        <source>This program is in many books, at full size. Three arrays of 2 MB make 6144K, and the fourth causes a collection. The numbers are just as you would work them out.</source>
        <translation>这是很多书上都有的程序，大小也照原样。三个 2 MB 的数组共 6144K，第四个触发收集。数字和你算出来的完全一样。</translation>
    </message>
    <message>
        <source>Does a real JVM print the same?</source>
        <translation>真实的 JVM 会输出同样的数字吗？</translation>
    </message>
    <message>
        <source>Yes, the same program gives the same numbers</source>
        <translation>会，程序相同，数字就相同</translation>
    </message>
    <message>
        <source>Your program is not alone in the heap.</source>
        <translation>堆里不只有你的程序。</translation>
    </message>
    <message>
        <source>No, its numbers are higher</source>
        <translation>不会，它的数字更大</translation>
    </message>
    <message>
        <source>This run has the objects that JDK 8 makes before `main` starts. {from.used} of them survive. The amount differs from one JDK to the next.
A real log also counts each thread&apos;s whole [TLAB](tlab) as used.</source>
        <translation>这次运行带上了 JDK 8 在 `main` 开始之前创建的对象，其中有 {from.used} 存活。这个量因 JDK 而异。
真实的日志还把每个线程的整个 [TLAB](tlab) 都算作已用。</translation>
    </message>
    <message>
        <source>The other usual cause is the collector. Books mostly assume Serial, but JDK 8 picks Parallel, and later JDKs pick G1.
Under Parallel, this program has **no collection at all**: the large array goes straight to Old. So add `-XX:+UseSerialGC` before you compare with a book.</source>
        <translation>另一个常见原因是收集器。书上大多假定使用 Serial，但 JDK 8 会选 Parallel，更新的 JDK 会选 G1。
在 Parallel 下，这个程序**根本不会发生收集**：大数组直接进入了老年代。所以与书对照之前，请加上 `-XX:+UseSerialGC`。</translation>
    </message>
    <message>
        <source>Click a line in the GC log to jump to that collection.
Then find the same fields in other logs: under `-XX:+UseParallelGC`, and in the format of JDK 9 and later, with `-Xlog:gc*`.</source>
        <translation>点击 GC 日志中的一行，可跳到对应的收集。
然后在其他日志中找出同样的字段：一是 `-XX:+UseParallelGC` 的日志，二是用 `-Xlog:gc*` 得到的 JDK 9 及以后的格式。</translation>
    </message>
    <message>
        <source>Parallel writes `PSYoungGen` and `ParOldGen`, with the same three numbers each. The newer format spreads a collection over several lines, which all start with its number, such as `GC(0)`.</source>
        <translation>Parallel 写作 `PSYoungGen` 和 `ParOldGen`，各带同样的三个数字。新格式把一次收集分成多行，每行都以收集的编号开头，例如 `GC(0)`。</translation>
    </message>
</context>
<context>
    <name>Lesson generations</name>
    <message>
        <source>Why generations? Why the sawtooth?</source>
        <translation>为什么要分代？为什么是锯齿形？</translation>
    </message>
    <message>
        <source>Most objects die young, and the heap is built around that.</source>
        <translation>多数对象朝生夕灭，堆正是据此设计的。</translation>
    </message>
    <message>
        <source>This shop makes a cart and a page for each visit. Now and then a visit ends in an order, which is kept.
Most programs are like that. They make many objects for a moment, and keep a few.</source>
        <translation>这家商店为每次来访创建一个购物车和一个页面。偶尔有一次来访会留下订单，订单要保留。
多数程序都是这样：创建许多只用一会儿的对象，留下少数几个。</translation>
    </message>
    <message>
        <source>New objects are made side by side in [Eden](eden). It is full now.
Of its {made} objects, only {alive} are still alive. The faint ones are already garbage.</source>
        <translation>新对象一个挨一个地创建在 [Eden 区](eden)。现在它满了。
其中的 {made} 个对象只有 {alive} 个仍然存活。颜色暗淡的已经是垃圾。</translation>
    </message>
    <message>
        <source>So far that is one glance. We will let the shop serve all its visits, and measure how long each object stays reachable.</source>
        <translation>这还只是一瞥。我们让商店接待完所有来访，测量每个对象能保持可达多久。</translation>
    </message>
    <message>
        <source>How many objects are still alive once 8 more have been made?</source>
        <translation>再创建 8 个对象之后，还有多少对象存活？</translation>
    </message>
    <message>
        <source>More than half</source>
        <translation>一半以上</translation>
    </message>
    <message>
        <source>A cart and a page die when `serve()` returns. Only the orders last.</source>
        <translation>`serve()` 一返回，购物车和页面就死了。只有订单能留下。</translation>
    </message>
    <message>
        <source>About a quarter</source>
        <translation>大约四分之一</translation>
    </message>
    <message>
        <source>Fewer still. Only one visit in twelve leaves anything behind.</source>
        <translation>还要更少。十二次来访中只有一次会留下东西。</translation>
    </message>
    <message>
        <source>Fewer than one in seven</source>
        <translation>不到七分之一</translation>
    </message>
    <message>
        <source>Only {surviving(8)} are. But then the dying stops: once 64 more have been made, the figure is still {surviving(64)}.
**Most objects die young, and those that do not tend to live long.** Measurements of real programs show the same.</source>
        <translation>只有 {surviving(8)}。但此后就不再死亡了：再创建 64 个之后，这个数字仍是 {surviving(64)}。
**多数对象朝生夕灭，没有早死的往往活得很久。**对真实程序的测量也得出同样的结论。</translation>
    </message>
    <message>
        <source>So HotSpot splits the heap into two [generations](generation).
The young one is Eden and two small [survivor spaces](survivor). It is collected often.
Objects that stay alive there move to [Old](old), which is collected seldom. See what has gathered in it: only orders.</source>
        <translation>于是 HotSpot 把堆分成两个[分代](generation)。
新生代由 Eden 区和两个较小的 [Survivor 区](survivor)组成，经常收集。
在那里一直存活的对象移入[老年代](old)，老年代很少收集。看看那里积累了什么：全是订单。</translation>
    </message>
    <message>
        <source>A [young collection](young-collection) copies the live objects out of Eden, and never touches the dead ones.
This run has made {allocated} of objects, and has had {youngCollections} young collections.</source>
        <translation>[新生代收集](young-collection)把存活对象从 Eden 区复制出去，从不理会死亡的对象。
这次运行共创建了 {allocated} 的对象，经历了 {youngCollections} 次新生代收集。</translation>
    </message>
    <message>
        <source>How much did they copy in all?</source>
        <translation>它们一共复制了多少？</translation>
    </message>
    <message>
        <source>About as much as was made</source>
        <translation>和创建的差不多</translation>
    </message>
    <message>
        <source>Only what is alive at a collection is copied, and that is little.</source>
        <translation>只有收集时仍存活的对象才会复制，而这样的对象很少。</translation>
    </message>
    <message>
        <source>About half as much</source>
        <translation>大约一半</translation>
    </message>
    <message>
        <source>Less than that. Nearly all of Eden is dead by the time it is full.</source>
        <translation>没有那么多。等到 Eden 区填满时，其中的对象几乎都死了。</translation>
    </message>
    <message>
        <source>Less than a quarter as much</source>
        <translation>不到四分之一</translation>
    </message>
    <message>
        <source>They copied {copied}, or {percent(copied / allocated)}. The rest was freed for nothing, and Old never had to be collected.</source>
        <translation>共复制了 {copied}，即 {percent(copied / allocated)}。其余的释放起来毫无代价，老年代也始终不需要收集。</translation>
    </message>
    <message>
        <source>Now look at the graph of Eden. It climbs as the program allocates, and drops to zero at each young collection.
That is the **sawtooth** that you see in every monitoring tool. It is the sign of a healthy program, and not of a leak.
Old&apos;s graph climbs in small steps, as orders arrive.</source>
        <translation>现在看 Eden 区的图表。程序分配时它上升，每次新生代收集时降到零。
这就是各种监控工具里都能看到的**锯齿**。它是程序健康的表现，不是泄漏。
随着订单到来，老年代的图表小步上升。</translation>
    </message>
    <message>
        <source>We run the same shop again, with a young generation twice as large.</source>
        <translation>我们把新生代扩大到两倍，再运行一次这家商店。</translation>
    </message>
    <message>
        <source>What happens to the total amount that is copied?</source>
        <translation>复制的总量会怎样变化？</translation>
    </message>
    <message>
        <source>It doubles, since each collection has more to do</source>
        <translation>加倍，因为每次收集的工作更多</translation>
    </message>
    <message>
        <source>A larger Eden holds more garbage, but garbage costs nothing.</source>
        <translation>更大的 Eden 区装着更多垃圾，但垃圾没有代价。</translation>
    </message>
    <message>
        <source>It stays about the same</source>
        <translation>基本不变</translation>
    </message>
    <message>
        <source>Each collection copies the carts that are in use just then. With fewer collections, more carts die unseen.</source>
        <translation>每次收集都要复制当时正在使用的购物车。收集次数少了，就有更多购物车不经复制便已死亡。</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>The teeth are twice as wide. There were {youngCollections} collections instead of {pauses}, and they copied {stats.bytes_copied} instead of {copied}.
The longer a collector waits, the more objects have died. Memory buys time.</source>
        <translation>锯齿的宽度加倍了。收集从 {pauses} 次减到 {youngCollections} 次，复制量从 {copied} 减到 {stats.bytes_copied}。
收集器等得越久，死亡的对象就越多。这是用内存换时间。</translation>
    </message>
    <message>
        <source>Break the rule. Change `visit % 12` to `visit % 1`, so that every visit leaves an order, and press Ctrl+R.
What happens to the survivor spaces, and to Old? Press N to jump from one collection to the next.</source>
        <translation>打破这条规律：把 `visit % 12` 改成 `visit % 1`，让每次来访都留下订单，按 Ctrl+R。
Survivor 区会怎样？老年代呢？按 N 可以跳到下一次收集。</translation>
    </message>
    <message>
        <source>The survivor spaces overflow, and Old fills with orders. Young collections have more to copy, and soon full collections begin. In the end the heap is too small.</source>
        <translation>Survivor 区溢出，老年代被订单填满。新生代收集要复制的更多，很快就开始发生 Full GC。最后，堆不够用了。</translation>
    </message>
</context>
<context>
    <name>Lesson large-objects</name>
    <message>
        <source>Where do large objects go?</source>
        <translation>大对象去哪里？</translation>
    </message>
    <message>
        <source>One program, and three collectors with three answers.</source>
        <translation>一个程序，三种收集器，三个答案。</translation>
    </message>
    <message>
        <source>&quot;Large objects go straight to Old&quot;, say many tutorials. Let us test that.
This program makes three large arrays. [Eden](eden) has {eden.capacity}. The first two arrays take more than half of that each, and the third is larger than Eden.</source>
        <translation>很多教程都说“大对象直接进入老年代”。我们来验证一下。
这个程序创建三个大数组。[Eden 区](eden)有 {eden.capacity}。前两个数组各占它的一半以上，第三个比 Eden 区还大。</translation>
    </message>
    <message>
        <source>We begin with the Serial collector.</source>
        <translation>先用 Serial 收集器。</translation>
    </message>
    <message>
        <source>Where is the first array made?</source>
        <translation>第一个数组创建在哪里？</translation>
    </message>
    <message>
        <source>By default, size alone sends nothing to Old, as long as it fits Eden.</source>
        <translation>默认情况下，只要 Eden 区放得下，对象就不会仅仅因为大而进入老年代。</translation>
    </message>
    <message>
        <source>Nothing is made in the to-space. It is only for copies.</source>
        <translation>对象从不在 To 空间创建。那里只存放副本。</translation>
    </message>
    <message>
        <source>It takes {percent(event.size / eden.capacity)} of Eden, but it fits, so it goes there like any other object.</source>
        <translation>它占了 Eden 区的 {percent(event.size / eden.capacity)}，但既然放得下，就和其他对象一样放在那里。</translation>
    </message>
    <message>
        <source>The second array did not fit the rest of Eden. So Serial ran a young collection, and made it in Eden after all.
That collection had to copy all {first.size} of {first}, which was too large for a survivor space. Large objects are costly to move.</source>
        <translation>Eden 区剩余的空间放不下第二个数组。于是 Serial 做了一次新生代收集，最终还是把它创建在 Eden 区。
那次收集不得不复制 {first} 的全部 {first.size}，而它大得连 Survivor 区都放不下。移动大对象的代价很高。</translation>
    </message>
    <message>
        <source>The third array is larger than all of Eden. No collection could help, so it is made in [Old](old) directly.</source>
        <translation>第三个数组比整个 Eden 区还大，收集也无济于事，所以直接创建在[老年代](old)。</translation>
    </message>
    <message>
        <source>Now the same program under Parallel. The first array is in Eden again, and the second will not fit beside it.</source>
        <translation>现在用 Parallel 运行同一个程序。第一个数组还是在 Eden 区，旁边放不下第二个。</translation>
    </message>
    <message>
        <source>What happens to the second array?</source>
        <translation>第二个数组会怎样？</translation>
    </message>
    <message>
        <source>A young collection makes room in Eden</source>
        <translation>新生代收集为它在 Eden 区腾出空间</translation>
    </message>
    <message>
        <source>That is Serial&apos;s way. Parallel has a rule of its own for large objects.</source>
        <translation>那是 Serial 的做法。Parallel 对大对象有自己的规则。</translation>
    </message>
    <message>
        <source>It is made in Old, with no collection</source>
        <translation>不经收集，直接创建在老年代</translation>
    </message>
    <message>
        <source>If an object does not fit, and is at least **half of Eden**, Parallel puts it in Old. That saves a collection.</source>
        <translation>如果对象放不下，而且大小达到 **Eden 区的一半**，Parallel 就把它放入老年代，省去一次收集。</translation>
    </message>
    <message>
        <source>[G1](g1) cuts the heap into equal [regions](region), of {spaces.first.capacity} here. Each becomes Eden, survivor or old as needed.
The first array is larger than two regions.</source>
        <translation>[G1](g1) 把堆分成大小相等的 [Region](region)，这里每个是 {spaces.first.capacity}。每个 Region 按需要成为 Eden、Survivor 或老年代。
第一个数组比两个 Region 还大。</translation>
    </message>
    <message>
        <source>Where does G1 make it?</source>
        <translation>G1 把它创建在哪里？</translation>
    </message>
    <message>
        <source>In Eden regions</source>
        <translation>在 Eden Region 中</translation>
    </message>
    <message>
        <source>Eden&apos;s regions need not be neighbours, and an array must be in one piece.</source>
        <translation>Eden 的各个 Region 未必相邻，而数组必须是连续的。</translation>
    </message>
    <message>
        <source>In regions of its own</source>
        <translation>在它独占的 Region 中</translation>
    </message>
    <message>
        <source>Nowhere, since it fits no region</source>
        <translation>无处可放，因为哪个 Region 都放不下</translation>
    </message>
    <message>
        <source>G1 can join regions that lie side by side.</source>
        <translation>G1 可以把相邻的 Region 连起来用。</translation>
    </message>
    <message>
        <source>An object of more than **half a region** is [humongous](humongous). This one gets {taken.count} regions in a row, and will never move.
The last {sum(taken.capacity) - event.size} of them are lost to other objects.</source>
        <translation>超过**半个 Region** 的对象是[巨型对象](humongous)。这个对象得到连续的 {taken.count} 个 Region，而且永远不会移动。
其中最后的 {sum(taken.capacity) - event.size} 无法再给其他对象使用。</translation>
    </message>
    <message>
        <source>So where does the saying come from? From a flag. This is Serial with `-XX:PretenureSizeThreshold=512`.
Now every object of {event.limit} or more is made in Old. That is [pretenuring](pretenuring).</source>
        <translation>那么这种说法从何而来？来自一个参数。这是加上 `-XX:PretenureSizeThreshold=512` 的 Serial。
现在，达到 {event.limit} 的对象都创建在老年代。这就是[直接进入老年代](pretenuring)。</translation>
    </message>
    <message>
        <source>We keep the flag, and switch to Parallel. Where is the first array made?</source>
        <translation>保留这个参数，换成 Parallel。第一个数组创建在哪里？</translation>
    </message>
    <message>
        <source>Parallel ignores this flag without a word, and so does G1.</source>
        <translation>Parallel 会悄悄忽略这个参数，G1 也一样。</translation>
    </message>
    <message>
        <source>The flag works only for Serial and ParNew, which is also the young collector of CMS.</source>
        <translation>这个参数只对 Serial 和 ParNew 有效，后者也是 CMS 的新生代收集器。</translation>
    </message>
    <message>
        <source>An object skips Eden in these cases:
| Collector | If the object |
| Serial, ParNew | is larger than Eden, or reaches the flag&apos;s size |
| Parallel | does not fit, and is at least half of Eden |
| G1 | is more than half a region |
Large objects that die soon are bad for all three. They fill Old, or they bring collections forward.</source>
        <translation>在以下情况下，对象会跳过 Eden 区：
| 收集器 | 条件 |
| Serial、ParNew | 比 Eden 区大，或达到参数指定的大小 |
| Parallel | 放不下，且达到 Eden 区的一半 |
| G1 | 超过半个 Region |
短命的大对象对三者都不利：不是填满老年代，就是让收集提前发生。</translation>
    </message>
    <message>
        <source>Find G1&apos;s limit. Change the first array to `new byte[112]`, and then to `new byte[113]`. Press Ctrl+R each time.
An array has a header of 16 bytes, and half a region is 128. Which of the two is humongous?</source>
        <translation>找出 G1 的界限。把第一个数组改成 `new byte[112]`，再改成 `new byte[113]`，每次都按 Ctrl+R。
数组的对象头是 16 字节，半个 Region 是 128 字节。哪一个是巨型对象？</translation>
    </message>
    <message>
        <source>`byte[112]` takes exactly half a region, and is made in Eden. `byte[113]` is rounded up to 136 bytes, which is more than half, so it is humongous.</source>
        <translation>`byte[112]` 正好占半个 Region，创建在 Eden 区。`byte[113]` 对齐后是 136 字节，超过了一半，所以是巨型对象。</translation>
    </message>
</context>
<context>
    <name>Lesson lost-object</name>
    <message>
        <source>How can marking lose an object?</source>
        <translation>标记怎么会漏掉对象？</translation>
    </message>
    <message>
        <source>Three colours. You hide an object from the collector.</source>
        <translation>三色标记。由你来让一个对象躲过收集器。</translation>
    </message>
    <message>
        <source>Marking is under way. It uses [three colours](three-colours):
- **Black**, like {first}: reached, and all its references followed.
- **Grey**, like {second}: reached, but not looked into yet.
- **White**, like {ball}: not reached so far.
When nothing is grey, whatever is white is freed.</source>
        <translation>标记正在进行，它使用[三种颜色](three-colours)：
- **黑色**，如 {first}：已访问，它的引用也都已追踪。
- **灰色**，如 {second}：已访问，但还没有扫描。
- **白色**，如 {ball}：至今尚未访问。
没有灰色对象时，白色的就会被释放。</translation>
    </message>
    <message>
        <source>The marker takes one step at a time.</source>
        <translation>标记线程一次走一步。</translation>
    </message>
    <message>
        <source>Which object will it look into next?</source>
        <translation>它接下来会扫描哪个对象？</translation>
    </message>
    <message>
        <source>Black means done. The marker never looks at a black object again. Remember that.</source>
        <translation>黑色表示已完成。标记线程不会再看黑色对象。请记住这一点。</translation>
    </message>
    <message>
        <source>The marker does not know of a white object. It can only find it through a grey one.</source>
        <translation>标记线程还不知道白色对象的存在，只能通过灰色对象找到它。</translation>
    </message>
    <message>
        <source>It looks into the grey one, and finds the ball there. Left alone, marking works. Now let us go back, and get in its way.</source>
        <translation>它扫描灰色对象，在那里找到了球。没人干扰时，标记是正确的。现在我们退回去，给它捣个乱。</translation>
    </message>
    <message>
        <source>Here is the plan. While the marker is between the two hands, you will pass the ball from one to the other:
`left.ball = left.other.ball;`
`left.other.ball = null;`
Any program might do that. The ball is reachable all the time.</source>
        <translation>计划是这样的：趁标记线程处理完一只手、还没处理另一只手时，把球从一只手传到另一只手：
`left.ball = left.other.ball;`
`left.other.ball = null;`
任何程序都可能这样做。球始终是可达的。</translation>
    </message>
    <message>
        <source>The marker has just finished with {first}. First, give that black hand the white ball.</source>
        <translation>标记线程刚处理完 {first}。首先，把白色的球交给这只黑色的手。</translation>
    </message>
    <message>
        <source>Drag from {first} to {ball}.</source>
        <translation>从 {first} 拖到 {ball}。</translation>
    </message>
    <message>
        <source>A black object now points to a white one. That alone does no harm, since the grey hand still leads to the ball.</source>
        <translation>现在有一个黑色对象指向白色对象。仅仅这样还无妨，因为从灰色的手仍能到达球。</translation>
    </message>
    <message>
        <source>Now take the ball out of the grey hand.</source>
        <translation>现在把球从灰色的手中拿走。</translation>
    </message>
    <message>
        <source>Click the arrow from {second} to {ball}, to cut it.</source>
        <translation>点击从 {second} 指向 {ball} 的箭头，切断它。</translation>
    </message>
    <message>
        <source>The only path to the ball now leads through a black object.</source>
        <translation>现在，通往球的唯一路径要经过黑色对象。</translation>
    </message>
    <message>
        <source>The marker goes on from where it was.</source>
        <translation>标记线程从刚才的位置继续。</translation>
    </message>
    <message>
        <source>What colour has the ball when marking ends?</source>
        <translation>标记结束时，球是什么颜色？</translation>
    </message>
    <message>
        <source>Black, since it is reachable</source>
        <translation>黑色，因为它是可达的</translation>
    </message>
    <message>
        <source>It is reachable. But the marker is done with {first}, and finds nothing in {second}.</source>
        <translation>它确实可达。但标记线程已处理完 {first}，在 {second} 中又什么也找不到。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>You have hidden a live object. A real JVM would free it, and crash some time later. gclab stops here.
It took **both** stores: a black object got a reference to a white one, and the last path from a grey one was cut. A collector needs to catch only one of the two.</source>
        <translation>你藏起了一个存活对象。真实的 JVM 会释放它，过一阵就崩溃。gclab 则停在这里。
这需要**两次**写入，缺一不可：黑色对象得到了指向白色对象的引用，而且来自灰色对象的最后一条路径被切断。收集器只要捕捉到其中一次就够了。</translation>
    </message>
    <message>
        <source>The dirty card makes CMS look into the black object again, as if it were grey. This is called [incremental update](incremental-update).</source>
        <translation>脏卡让 CMS 重新扫描这个黑色对象，就好像它是灰色的。这叫[增量更新](incremental-update)。</translation>
    </message>
    <message>
        <source>Does this cycle count the ball as alive?</source>
        <translation>本周期会把球算作存活吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>会</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不会</translation>
    </message>
    <message>
        <source>The barrier cannot know whether the ball was stored somewhere else. So it plays safe.</source>
        <translation>屏障无从知道球是否被存到了别处，所以宁可保守。</translation>
    </message>
    <message>
        <source>G1 keeps all that was reachable when marking began: a [snapshot at the beginning](satb). The ball is [floating garbage](floating-garbage), until the next cycle.
Keeping garbage a little longer is harmless. Losing a live object is not.</source>
        <translation>标记开始时可达的对象，G1 全都保留，这就是[原始快照](satb)。在下一周期之前，球是[浮动垃圾](floating-garbage)。
让垃圾多留一会儿没有害处，丢失存活对象则不然。</translation>
    </message>
    <message>
        <source>Marking a large heap takes long. So the collectors [CMS](cms) and [G1](g1) mark [concurrently](concurrent), while the program runs on.
That is dangerous, because the program changes references behind the collector&apos;s back. In this lesson you are the program. We have switched the collector&apos;s protection off.</source>
        <translation>标记很大的堆需要很长时间。所以 [CMS](cms) 和 [G1](g1) 这两种收集器[并发](concurrent)地标记，程序照常运行。
这很危险，因为程序会背着收集器修改引用。在这一课中，你来扮演程序。我们已关闭了收集器的保护措施。</translation>
    </message>
    <message>
        <source>The protection is a [write barrier](barrier): a few instructions that run with every store of a reference.
We have started again with the barrier on, and have made your two stores. CMS catches the **first** one. Its barrier has noted that {first} was written to, by marking its [card](card).</source>
        <translation>保护措施就是[写屏障](barrier)：每次写入引用时都会执行的几条指令。
我们已打开屏障重新开始，并做了同样的两次写入。CMS 捕捉的是**第一次**。它的屏障标记了 {first} 所在的[卡](card)，记下这个对象被写过。</translation>
    </message>
    <message>
        <source>What does CMS do with that note?</source>
        <translation>CMS 拿这条记录做什么？</translation>
    </message>
    <message>
        <source>It starts marking all over again</source>
        <translation>从头重新标记一遍</translation>
    </message>
    <message>
        <source>A running program writes all the time, so marking would never end.</source>
        <translation>运行中的程序一直在写入，那样标记永远不会结束。</translation>
    </message>
    <message>
        <source>It looks into the black hand once more</source>
        <translation>再扫描一次黑色的那只手</translation>
    </message>
    <message>
        <source>G1 has another way. It catches the **second** store, the one that takes a reference away.
Just before the arrow from {second} was cut, G1&apos;s barrier saved its old value, {ball}, in a buffer for the marker.</source>
        <translation>G1 用另一种办法。它捕捉的是**第二次**写入，也就是删除引用的那一次。
就在来自 {second} 的箭头被切断之前，G1 的屏障把旧值 {ball} 存入缓冲区，交给标记线程。</translation>
    </message>
    <message>
        <source>The marker has emptied that buffer, and has found the ball there. It never looked at the black hand again.</source>
        <translation>标记线程处理完了那个缓冲区，在其中找到了球。它没有再看黑色的那只手。</translation>
    </message>
    <message>
        <source>One more run under G1. This time we have only cut the arrow, so the ball really is garbage.</source>
        <translation>再用 G1 运行一次。这次我们只切断了箭头，所以球真的成了垃圾。</translation>
    </message>
    <message>
        <source>Now hide the ball from G1, whose barrier is off here. Make the two stores, and press Space.
Then come back to this page, and press the right arrow key twice before you make them. Does the trick still work?</source>
        <translation>现在让球躲过 G1，这里它的屏障已关闭。做那两次写入，然后按空格键。
再回到这一页，先按两次右方向键再写入。这个把戏还灵吗？</translation>
    </message>
    <message>
        <source>Yes, G1 loses the ball too, and gclab stops the run. Two steps later the trick fails: the marker has looked into the second hand, and the ball is already grey.</source>
        <translation>是的，G1 同样会丢失这个球，gclab 随即停止运行。晚两步就不灵了：标记线程已扫描过第二只手，球已经是灰色。</translation>
    </message>
</context>
<context>
    <name>Lesson mark-compact</name>
    <message>
        <source>How does mark and compact work?</source>
        <translation>标记-整理是怎样工作的？</translation>
    </message>
    <message>
        <source>How references are fixed when objects move.</source>
        <translation>对象移动时，引用怎样修正。</translation>
    </message>
    <message>
        <source>Three notes are alive, with garbage between them, and the program wants {wanted} in one piece.
Sweeping would leave holes that are too small. Copying would need a second half. [Compaction](compaction) needs neither: it slides the live objects together.</source>
        <translation>有三张便笺存活，中间夹着垃圾，而程序需要连续的 {wanted}。
清除留下的空闲块太小，复制又需要另一半空间。[整理](compaction)没有这两个问题：它让存活对象滑到一起。</translation>
    </message>
    <message>
        <source>It takes four passes, which you see in the ribbon. The first is the usual [marking](marking).
The hard part is still ahead. A reference is just an address. If an object moves, every reference to it is wrong.</source>
        <translation>整理需要四遍，见上方的阶段条。第一遍是通常的[标记](marking)。
难的还在后面。引用只是一个地址，对象一移动，指向它的引用就全错了。</translation>
    </message>
    <message>
        <source>Pass two **plans**. It goes through the live objects from left to right, and gives each the lowest address that is not taken.
{a} starts at {a.address}, takes {a.size}, and can stay.</source>
        <translation>第二遍**计算地址**。它从左到右走过存活对象，把尚未占用的最低地址分给每个对象。
{a} 从 {a.address} 开始，占 {a.size}，可以留在原地。</translation>
    </message>
    <message>
        <source>{b} lies at {b.address}. Which address does it get?</source>
        <translation>{b} 位于 {b.address}。它会得到哪个地址？</translation>
    </message>
    <message>
        <source>{a.address}</source>
        <translation>{a.address}</translation>
    </message>
    <message>
        <source>That is where {a} stays.</source>
        <translation>那是 {a} 所在的位置。</translation>
    </message>
    <message>
        <source>{a.address + a.size}, right behind the first note</source>
        <translation>{a.address + a.size}，紧跟在第一张便笺之后</translation>
    </message>
    <message>
        <source>{b.address}, as now</source>
        <translation>{b.address}，和现在一样</translation>
    </message>
    <message>
        <source>Then the garbage below it would remain as a hole.</source>
        <translation>那样的话，它下方的垃圾就会留下一个空隙。</translation>
    </message>
    <message>
        <source>The new address is only written down. Nothing has moved yet, and the objects will keep their order.</source>
        <translation>新地址只是先记下来。对象还没有移动，而且会保持原来的顺序。</translation>
    </message>
    <message>
        <source>Two jobs are left. The objects must move, and the references must be rewritten.</source>
        <translation>还剩两件事：移动对象，改写引用。</translation>
    </message>
    <message>
        <source>Which comes first?</source>
        <translation>先做哪一件？</translation>
    </message>
    <message>
        <source>Moving the objects</source>
        <translation>移动对象</translation>
    </message>
    <message>
        <source>To rewrite a reference, the collector looks up the new address at the object&apos;s **old** place. Sliding would overwrite that place.</source>
        <translation>改写引用时，收集器要到对象的**原**位置去查新地址，而滑动会覆盖那个位置。</translation>
    </message>
    <message>
        <source>Rewriting the references</source>
        <translation>改写引用</translation>
    </message>
    <message>
        <source>Pass three **adjusts**. For each reference, in the roots and in every live object, it looks up the target&apos;s new address and writes that in.</source>
        <translation>第三遍**调整引用**。对于根和每个存活对象中的引用，查出目标的新地址并写入。</translation>
    </message>
    <message>
        <source>The field of {a} now holds {b.planned}, although {b} still lies at {b.address}.
For the moment, that reference leads into garbage. This is why the program must stand still for the whole collection.</source>
        <translation>{a} 的字段现在保存的是 {b.planned}，而 {b} 仍位于 {b.address}。
此刻这个引用指向的是垃圾。正因如此，整个收集期间程序都必须停止。</translation>
    </message>
    <message>
        <source>Pass four **moves** the objects, from left to right, so that none is overwritten before its turn.</source>
        <translation>第四遍从左到右**移动**对象，这样每个对象在轮到它之前都不会被覆盖。</translation>
    </message>
    <message>
        <source>Which notes move?</source>
        <translation>哪些便笺会移动？</translation>
    </message>
    <message>
        <source>No garbage lay below {it}, so it was in the right place already.</source>
        <translation>{it} 下方没有垃圾，它本来就在正确的位置上。</translation>
    </message>
    <message>
        <source>Garbage lay below {it}. Everything above the first hole has to move.</source>
        <translation>{it} 下方有垃圾。第一个空隙之上的对象都得移动。</translation>
    </message>
    <message>
        <source>Each has arrived where the references already point. All {heap.free} of free memory are in one piece.</source>
        <translation>每个对象都到达了引用早已指向的位置。全部 {heap.free} 空闲内存连成了一片。</translation>
    </message>
    <message>
        <source>The large array fits, and making it only moved the top pointer. It takes {percent(wanted / heap.capacity)} of the heap, which copying could never offer.</source>
        <translation>大数组放得下了，而且创建它只需移动 top 指针。它占了堆的 {percent(wanted / heap.capacity)}，这是复制算法永远做不到的。</translation>
    </message>
    <message>
        <source>Now you know the three classic algorithms.
| | Holes | Spare room | Pause |
| Sweep | yes | none | medium |
| Copy | no | half | short, if few live |
| Compact | no | none | long |
HotSpot combines them. It copies young objects, since few are alive, and compacts the old ones, as seldom as it can.</source>
        <translation>现在你认识了三种经典算法。
| | 碎片 | 备用空间 | 停顿 |
| 清除 | 有 | 不需要 | 中等 |
| 复制 | 无 | 一半 | 存活少则短 |
| 整理 | 无 | 不需要 | 长 |
HotSpot 把它们结合起来：新生代存活的少，所以用复制；老年代用整理，并且尽量少做。</translation>
    </message>
    <message>
        <source>Does the same program work with `--algorithm mark-sweep`, or with `--algorithm semispace`?
Predict each result before you run it.</source>
        <translation>同一个程序用 `--algorithm mark-sweep` 能运行吗？用 `--algorithm semispace` 呢？
运行之前先预测结果。</translation>
    </message>
    <message>
        <source>Both end in an `OutOfMemoryError`. Under mark and sweep no hole is large enough, and under copying the array is larger than a half.</source>
        <translation>两者都会抛出 `OutOfMemoryError`。标记-清除没有足够大的空闲块；使用复制算法时，数组比一个半区还大。</translation>
    </message>
</context>
<context>
    <name>Lesson mark-sweep</name>
    <message>
        <source>How does mark and sweep work?</source>
        <translation>标记-清除是怎样工作的？</translation>
    </message>
    <message>
        <source>The oldest algorithm, what it costs, and the holes that it leaves.</source>
        <translation>最古老的算法、它的代价，以及它留下的空闲块。</translation>
    </message>
    <message>
        <source>Mark and sweep dates from 1960, and every other tracing collector builds on it.
This heap holds {live.count} small notes in a list, with dead arrays between them. The program asks for a collection.</source>
        <translation>标记-清除算法诞生于 1960 年，其他追踪式收集器都以它为基础。
这个堆中有 {live.count} 张小便笺连成链表，中间夹着已死亡的数组。程序请求一次收集。</translation>
    </message>
    <message>
        <source>Phase one is [marking](marking). All objects start white. One that is reached turns grey, and waits on a stack.
The root points to {event.object}, so that is the first.</source>
        <translation>第一阶段是[标记](marking)。所有对象起初都是白色。被访问到的对象变灰，进入栈中等待。
根指向 {event.object}，所以它是第一个。</translation>
    </message>
    <message>
        <source>The collector takes a grey object, marks all that it points to, and makes it black. It stops when nothing is grey.
It has visited {events(&quot;marked&quot;).count} objects: just the live ones.</source>
        <translation>收集器取出一个灰色对象，标记它指向的所有对象，再把它变黑。没有灰色对象时就结束。
它访问了 {events(&quot;marked&quot;).count} 个对象，全是存活的。</translation>
    </message>
    <message>
        <source>Phase two is the [sweep](sweeping), which frees the white objects.</source>
        <translation>第二阶段是[清除](sweeping)，释放白色对象。</translation>
    </message>
    <message>
        <source>How many objects must the sweep look at?</source>
        <translation>清除必须查看多少个对象？</translation>
    </message>
    <message>
        <source>The {drafts.count} dead ones</source>
        <translation>已死亡的 {drafts.count} 个</translation>
    </message>
    <message>
        <source>It has no list of them. Nothing points to garbage, so the only way to find it is to walk past everything.</source>
        <translation>它没有死亡对象的清单。没有引用指向垃圾，要找到垃圾只能把所有对象走一遍。</translation>
    </message>
    <message>
        <source>All {total}</source>
        <translation>全部 {total} 个</translation>
    </message>
    <message>
        <source>It walks the heap from end to end. Each dead object becomes a **hole**, and goes on a [free list](free-list).
Nothing has moved, so no reference had to change.</source>
        <translation>它从头到尾遍历整个堆。每个死亡对象都变成一个**空闲块**，放入[空闲列表](free-list)。
对象没有移动，所以引用都不用改。</translation>
    </message>
    <message>
        <source>To make a new object, the JVM searches the free list for a hole that is large enough. What is left of the hole goes back on the list.</source>
        <translation>创建新对象时，JVM 在空闲列表中查找足够大的空闲块。用剩的部分放回列表。</translation>
    </message>
    <message>
        <source>Does the program get its array?</source>
        <translation>程序能得到它的数组吗？</translation>
    </message>
    <message>
        <source>Yes, more than enough is free</source>
        <translation>能，空闲内存绰绰有余</translation>
    </message>
    <message>
        <source>An object must lie in one piece, and the notes are in the way.</source>
        <translation>对象必须占用连续的内存，而那些便笺挡在中间。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不能</translation>
    </message>
    <message>
        <source>The largest hole has only {largestHole}. The program gets an `OutOfMemoryError`, with {percent(heap.free / heap.capacity)} of the heap free.
That is [fragmentation](fragmentation), the weakness of this algorithm.</source>
        <translation>最大的空闲块只有 {largestHole}。堆还有 {percent(heap.free / heap.capacity)} 空闲，程序却得到了 `OutOfMemoryError`。
这就是[内存碎片](fragmentation)，也是这个算法的弱点。</translation>
    </message>
    <message>
        <source>What does a collection cost? This program keeps one array, and throws away all others.
Its first collection marked {marked} object, and swept {swept} blocks. Now we make the heap four times as large.</source>
        <translation>一次收集的代价是多少？这个程序只留一个数组，其余的全都丢弃。
它的第一次收集标记了 {marked} 个对象，清除时走过了 {swept} 个块。现在我们把堆扩大到四倍。</translation>
    </message>
    <message>
        <source>What grows in the first collection?</source>
        <translation>第一次收集中，哪项工作会增加？</translation>
    </message>
    <message>
        <source>The marking</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Marking visits only what is alive, and that is still one array.</source>
        <translation>标记只访问存活对象，而存活的仍然只有一个数组。</translation>
    </message>
    <message>
        <source>The sweeping</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者都增加</translation>
    </message>
    <message>
        <source>The sweep does grow. But marking never sees the garbage, however much there is.</source>
        <translation>清除确实会增加。但不管垃圾有多少，标记都看不到它们。</translation>
    </message>
    <message>
        <source>| Heap | Marked | Swept |
| 1 KB | {marked} | {swept} |
| 4 KB | {stats.objects_marked} | {stats.blocks_swept} |
**Marking costs by what is alive. Sweeping costs by the size of the heap.**</source>
        <translation>| 堆 | 标记 | 清除 |
| 1 KB | {marked} | {swept} |
| 4 KB | {stats.objects_marked} | {stats.blocks_swept} |
**标记的代价取决于存活对象，清除的代价取决于堆的大小。**</translation>
    </message>
    <message>
        <source>Mark and sweep is simple, needs no spare memory, and never moves an object. [CMS](cms) uses it for that last reason.
But it pays for the garbage, allocation has to search, and the holes add up. The next two lessons get rid of the holes.</source>
        <translation>标记-清除很简单，不需要备用内存，也从不移动对象。[CMS](cms) 采用它，正是因为最后这一点。
但它要为垃圾付出代价，分配时需要查找，碎片还会越积越多。接下来的两课将消除碎片。</translation>
    </message>
    <message>
        <source>Let some notes die: change `new Note(notes)` to `new Note(null)`, and press Ctrl+R. Neighbouring holes merge. Does the page fit now?
Or leave the program as it is, and run it with `--algorithm mark-compact`.</source>
        <translation>让一些便笺死亡：把 `new Note(notes)` 改成 `new Note(null)`，按 Ctrl+R。相邻的空闲块会合并。现在 page 放得下了吗？
也可以不改程序，用 `--algorithm mark-compact` 运行。</translation>
    </message>
    <message>
        <source>Next the program wants an array of 300 bytes. The heap has {heap.free} free.</source>
        <translation>接下来程序需要一个 300 字节的数组。堆有 {heap.free} 空闲。</translation>
    </message>
    <message>
        <source>Both work. With only the last note alive, the holes merge into one that is large enough. Mark and compact slides the notes together, so the free memory is in one piece.</source>
        <translation>两种办法都行。只有最后一张便笺存活时，空闲块合并成足够大的一块。标记-整理则让便笺滑到一起，空闲内存连成一片。</translation>
    </message>
</context>
<context>
    <name>Lesson overflow</name>
    <message>
        <source>What if survivors do not fit?</source>
        <translation>存活对象放不下怎么办？</translation>
    </message>
    <message>
        <source>Overflow, the promotion guarantee, and promotion failure.</source>
        <translation>溢出、分配担保和晋升失败。</translation>
    </message>
    <message>
        <source>A [survivor space](survivor) is small, because few objects are expected to survive. That is a bet, and it can be lost.
Here {guests.count} guests are alive. They take {sum(guests.size)}, and the to-space has {to.capacity}.</source>
        <translation>[Survivor 区](survivor)很小，因为预计存活的对象很少。这是在打赌，而打赌可能会输。
这里有 {guests.count} 位客人存活，共占 {sum(guests.size)}，而 To 空间只有 {to.capacity}。</translation>
    </message>
    <message>
        <source>All guests have the age 0, far below the [tenuring threshold](threshold) of {threshold}.</source>
        <translation>所有客人的年龄都是 0，远低于[晋升阈值](threshold) {threshold}。</translation>
    </message>
    <message>
        <source>What does the collector do?</source>
        <translation>收集器会怎么做？</translation>
    </message>
    <message>
        <source>It promotes them all to Old</source>
        <translation>把他们全部晋升到老年代</translation>
    </message>
    <message>
        <source>It cannot know beforehand how much is alive. It finds out one object at a time.</source>
        <translation>它无法预先知道有多少对象存活，只能一个一个地发现。</translation>
    </message>
    <message>
        <source>It fills the to-space, and promotes the rest</source>
        <translation>先填满 To 空间，其余的晋升</translation>
    </message>
    <message>
        <source>It leaves the rest in Eden</source>
        <translation>把其余的留在 Eden 区</translation>
    </message>
    <message>
        <source>Eden must be empty afterwards, or its top pointer could not go back to the start.</source>
        <translation>收集之后 Eden 区必须是空的，否则 top 指针无法拨回起点。</translation>
    </message>
    <message>
        <source>{to.objects.count} guests fit. The other {old.objects.count} **overflow** into Old, at the age 0.
If they die a moment later, they stay there as garbage until Old is collected. This is called premature promotion.</source>
        <translation>放下了 {to.objects.count} 位客人。另外 {old.objects.count} 位在年龄为 0 时就**溢出**到了老年代。
即使他们随即死亡，也会作为垃圾留在那里，直到老年代被收集。这叫过早晋升。</translation>
    </message>
    <message>
        <source>So Old is the safety net. But what if Old is full too?
Before each young collection the JVM checks: this is the [promotion guarantee](guarantee). Here Old has {event.available} free, and all young objects together take {event.youngUsed}. Nothing can go wrong.</source>
        <translation>可见老年代是后盾。但如果老年代也满了呢？
每次新生代收集之前，JVM 都会先检查，这就是[分配担保](guarantee)。这里老年代有 {event.available} 空闲，而全部新生代对象共占 {event.youngUsed}，万无一失。</translation>
    </message>
    <message>
        <source>The first collection promoted {promoted}. Now Eden is full again, with {eden.used}, and Old has {old.free} free.</source>
        <translation>第一次收集晋升了 {promoted}。现在 Eden 区又满了，已用 {eden.used}，而老年代有 {old.free} 空闲。</translation>
    </message>
    <message>
        <source>What happens now?</source>
        <translation>现在会发生什么？</translation>
    </message>
    <message>
        <source>The young collection runs, and hopes for the best</source>
        <translation>照常进行新生代收集，碰碰运气</translation>
    </message>
    <message>
        <source>It would, if earlier promotions had been small. But the only one so far would not fit.</source>
        <translation>如果以往的晋升量很小，确实会这样。但至今唯一的那次晋升量就放不下。</translation>
    </message>
    <message>
        <source>The whole heap is collected instead</source>
        <translation>改为收集整个堆</translation>
    </message>
    <message>
        <source>An `OutOfMemoryError`</source>
        <translation>抛出 `OutOfMemoryError`</translation>
    </message>
    <message>
        <source>It is too early to give up. Old is full of garbage.</source>
        <translation>现在放弃还太早。老年代里满是垃圾。</translation>
    </message>
    <message>
        <source>The JVM expected {test.expected} to be promoted, and Old had {test.available}. So it refused the young collection, and ran a [full collection](full-collection).
The estimate is an average of earlier promotions, plus a margin for how much they varied.</source>
        <translation>JVM 预计会晋升 {test.expected}，而老年代只有 {test.available}。于是它放弃新生代收集，改为执行 [Full GC](full-collection)。
这个估计值是以往晋升量的平均值，再加上反映其波动的余量。</translation>
    </message>
    <message>
        <source>The third collection looks the same: {event.youngUsed} in Eden, and {event.available} free in Old.
But the refused collection promoted nothing, and that has pulled the estimate down to {event.expected}. So this time the JVM takes the risk.</source>
        <translation>第三次收集的情形看起来一样：Eden 区有 {event.youngUsed}，老年代有 {event.available} 空闲。
但被放弃的那次收集没有晋升任何对象，把估计值拉低到了 {event.expected}。所以这一次 JVM 决定冒险。</translation>
    </message>
    <message>
        <source>The first array has gone to Old. {stuck} is alive too, and takes {stuck.size}. Old has {old.free} left.</source>
        <translation>第一个数组已进入老年代。{stuck} 也是存活的，占 {stuck.size}，而老年代只剩 {old.free}。</translation>
    </message>
    <message>
        <source>Where is it when the young collection has done what it can?</source>
        <translation>新生代收集尽力而为之后，它会在哪里？</translation>
    </message>
    <message>
        <source>Old is full of dead arrays, but a young collection cannot free those.</source>
        <translation>老年代里满是死亡的数组，但新生代收集无法释放它们。</translation>
    </message>
    <message>
        <source>The to-space has only {it.capacity}.</source>
        <translation>To 空间只有 {it.capacity}。</translation>
    </message>
    <message>
        <source>It fits nowhere, so it stays where it is. This is a [promotion failure](promotion-failure).
The heap is now half moved, and Eden cannot be emptied.</source>
        <translation>哪里都放不下，它只好留在原地。这就是[晋升失败](promotion-failure)。
现在堆里的对象只移了一半，Eden 区无法清空。</translation>
    </message>
    <message>
        <source>A full collection cleans up, in the same pause. The work of the young collection was wasted.
This pause took {failed}. The one that went straight to a full collection took {refused}. The guarantee is there to avoid that waste.</source>
        <translation>同一次停顿中，由 Full GC 来收拾残局。新生代收集的工作白做了。
这次停顿耗时 {failed}，而直接进行 Full GC 的那次是 {refused}。分配担保正是为了避免这种浪费。</translation>
    </message>
    <message>
        <source>To sum up, when survivors do not fit:
- They overflow into Old.
- If Old will probably not hold them, a full collection runs instead.
- If that guess was wrong, promotion fails, and a full collection runs as well.
Older books describe a flag `HandlePromotionFailure` that allows the risk. It is gone since JDK 6: the JVM always takes it.</source>
        <translation>小结一下，存活对象放不下时：
- 它们溢出到老年代。
- 如果老年代多半也放不下，就改为执行 Full GC。
- 如果估计错了，晋升就会失败，随后还要执行 Full GC。
较早的书会介绍允许冒险的参数 `HandlePromotionFailure`。它从 JDK 6 起已经取消：JVM 总是会冒这个险。</translation>
    </message>
    <message>
        <source>Back at the party, make the survivor spaces large enough for all guests: `-XX:SurvivorRatio=1`.
Do the guests stay young for long? Watch the threshold at the end of the first collection, and think of the last lesson.</source>
        <translation>回到那场聚会，把 Survivor 区调大到能容纳所有客人：`-XX:SurvivorRatio=1`。
客人们能在新生代待很久吗？注意第一次收集结束时的阈值，并回想上一课。</translation>
    </message>
    <message>
        <source>All guests fit now, but they fill more than half of the survivor space. So the threshold drops to 1, and the next collection promotes them all.</source>
        <translation>现在所有客人都放得下了，但他们占了 Survivor 区的一半以上。于是阈值降到 1，下一次收集让他们全部晋升。</translation>
    </message>
</context>
<context>
    <name>Lesson parallel</name>
    <message>
        <source>ParNew or Parallel Scavenge?</source>
        <translation>ParNew 还是 Parallel Scavenge？</translation>
    </message>
    <message>
        <source>Work stealing, goals, adaptive sizing, and which collectors pair.</source>
        <translation>工作窃取、目标、自适应调节，以及收集器怎样搭配。</translation>
    </message>
    <message>
        <source>The Serial collector has just copied this tree of {nodes} nodes, on one thread. The pause took {alone}, while the other cores stood idle.
HotSpot has two young collectors that use several threads: **ParNew** and **Parallel Scavenge**. First, what they share.</source>
        <translation>Serial 收集器刚用一个线程复制了这棵有 {nodes} 个节点的树。停顿耗时 {alone}，其他核心都闲着。
HotSpot 有两种多线程的新生代收集器：**ParNew** 和 **Parallel Scavenge**。先看它们的共同点。</translation>
    </message>
    <message>
        <source>This is ParNew, with three workers. Only one root leads to the tree, so one worker has found all the work.</source>
        <translation>这是有三个工作线程的 ParNew。只有一个根通往这棵树，所以全部任务都落到了一个线程手里。</translation>
    </message>
    <message>
        <source>What do the other two do?</source>
        <translation>另外两个线程做什么？</translation>
    </message>
    <message>
        <source>They wait for it to finish</source>
        <translation>等它做完</translation>
    </message>
    <message>
        <source>Then one deep structure would make the whole pause serial.</source>
        <translation>那样的话，一个很深的结构就会让整次停顿变成串行。</translation>
    </message>
    <message>
        <source>They take work from its queue</source>
        <translation>从它的队列中取走任务</translation>
    </message>
    <message>
        <source>Each worker has a queue of objects to look at. One that runs dry takes from another&apos;s. That is [work stealing](work-stealing).</source>
        <translation>每个工作线程都有一个待处理对象的队列。自己的空了，就从别人的队列中取。这就是[工作窃取](work-stealing)。</translation>
    </message>
    <message>
        <source>The lanes show all three at work. The pause took {event.pause} instead of {alone}.
That is not a third, since starting, stealing and stopping cost time too. And it is still a pause: [parallel](parallel) does not mean [concurrent](concurrent).</source>
        <translation>时间轴显示三个线程都在工作。停顿从 {alone} 缩短到 {event.pause}。
这并没有降到三分之一，因为启动、窃取和结束也要花时间。而且它仍是停顿：[并行](parallel)不等于[并发](concurrent)。</translation>
    </message>
    <message>
        <source>Now the difference. Parallel Scavenge has a goal: [throughput](throughput).
`GCTimeRatio` is 99 by default. That means 1 part of collecting to 99 parts of program, or 1%. This program makes garbage so fast that collections take far more.</source>
        <translation>再看区别。Parallel Scavenge 有一个目标：[吞吐量](throughput)。
`GCTimeRatio` 默认为 99，即收集与程序的时间之比为 1 比 99，收集占 1%。这个程序制造垃圾太快，收集所占的时间远不止这些。</translation>
    </message>
    <message>
        <source>What will Parallel Scavenge do with Eden&apos;s {start}?</source>
        <translation>Eden 区现在有 {start}，Parallel Scavenge 会怎么做？</translation>
    </message>
    <message>
        <source>Make Eden smaller</source>
        <translation>缩小 Eden 区</translation>
    </message>
    <message>
        <source>A smaller Eden fills sooner, so there would be even more collections.</source>
        <translation>Eden 区越小，满得越快，收集次数只会更多。</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>That is ParNew&apos;s way. Parallel Scavenge measures its pauses, and acts on them.</source>
        <translation>那是 ParNew 的做法。Parallel Scavenge 会测量自己的停顿，并据此调整。</translation>
    </message>
    <message>
        <source>Make Eden larger</source>
        <translation>扩大 Eden 区</translation>
    </message>
    <message>
        <source>After three collections Eden has {eden.capacity}. This is [adaptive sizing](adaptive-sizing). You name a goal, and the collector finds the sizes.</source>
        <translation>三次收集之后，Eden 区有 {eden.capacity}。这就是[自适应调节](adaptive-sizing)：你给出目标，由收集器去找合适的大小。</translation>
    </message>
    <message>
        <source>The whole run had {count} collections, with {paused} of pauses.
Now we add a [pause goal](pause-goal), `-XX:MaxGCPauseMillis=1`. That is shorter than the pauses so far.</source>
        <translation>整次运行共有 {count} 次收集，总计停顿 {paused}。
现在加上[停顿目标](pause-goal) `-XX:MaxGCPauseMillis=1`，它比目前的停顿都短。</translation>
    </message>
    <message>
        <source>What happens to the total time in pauses?</source>
        <translation>停顿的总时间会怎样变化？</translation>
    </message>
    <message>
        <source>It falls, since each pause is to be shorter</source>
        <translation>减少，因为每次停顿都要变短</translation>
    </message>
    <message>
        <source>A common belief. But the collector cannot work faster. All it can do is collect less at a time.</source>
        <translation>很多人这样以为。但收集器没法做得更快，只能每次少收集一些。</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>The pause goal comes first, so Eden shrank to {eden.capacity}. There were {collections} collections, with {stats.total_pause_ms} of pauses.
Short pauses are paid for with throughput.</source>
        <translation>停顿目标优先，所以 Eden 区缩小到 {eden.capacity}。共有 {collections} 次收集，总计停顿 {stats.total_pause_ms}。
短停顿是用吞吐量换来的。</translation>
    </message>
    <message>
        <source>Here is the same program under ParNew. It has no goals, and never resizes to meet one. It is simply Serial&apos;s young collector on several threads.
So why does it exist?</source>
        <translation>这是同一个程序在 ParNew 下的情形。它没有目标，也从不为目标调整大小，只是 Serial 新生代收集器的多线程版本。
那它为什么存在？</translation>
    </message>
    <message>
        <source>Because of its partner. Parallel Scavenge was built apart from the others, and cannot work with [CMS](cms). ParNew can.
| Young | Old, in JDK 8 |
| Serial | Serial Old, or CMS |
| ParNew | CMS, or Serial Old |
| Parallel Scavenge | Parallel Old, or Serial Old |
The first of each row is the usual pair. Open the collector menu to see them as a chart. Parallel Scavenge was JDK 8&apos;s default. ParNew went with CMS, in JDK 14.</source>
        <translation>因为它的搭档。Parallel Scavenge 是独立于其他收集器开发的，不能与 [CMS](cms) 配合，而 ParNew 可以。
| 新生代 | 老年代（JDK 8） |
| Serial | Serial Old 或 CMS |
| ParNew | CMS 或 Serial Old |
| Parallel Scavenge | Parallel Old 或 Serial Old |
排在前面的是常用的搭配。打开收集器菜单可以看到搭配图。Parallel Scavenge 是 JDK 8 的默认收集器。ParNew 在 JDK 14 中随 CMS 一起被移除。</translation>
    </message>
    <message>
        <source>Do more workers always help? Compare the first pause with `-XX:ParallelGCThreads=1` and with `-XX:ParallelGCThreads=8`.
The modelled machine has four cores. How many workers find anything to do?</source>
        <translation>工作线程越多就越好吗？比较 `-XX:ParallelGCThreads=1` 和 `-XX:ParallelGCThreads=8` 时的第一次停顿。
模拟的机器有四个核心。有几个工作线程找得到事做？</translation>
    </message>
    <message>
        <source>One worker takes longest. Eight are far from eight times as fast: they share four cores, and the tree is too small to keep them all busy.</source>
        <translation>一个工作线程耗时最长。八个也远远快不了八倍：它们共用四个核心，而且这棵树太小，不够让它们都忙起来。</translation>
    </message>
</context>
<context>
    <name>Lesson parallel-old</name>
    <message>
        <source>How does Parallel Old compact?</source>
        <translation>Parallel Old 怎样整理？</translation>
    </message>
    <message>
        <source>The summary, and the dense prefix that stays.</source>
        <translation>汇总，以及留在原地的稠密前缀。</translation>
    </message>
    <message>
        <source>Parallel Old is the full collection of the Parallel collector. Some books call it mark and sweep, but it [compacts](compaction).
Sliding is hard to share among threads, since each object&apos;s new place depends on all before it. Here are five arrays in Old, to see how it is done.</source>
        <translation>Parallel Old 负责 Parallel 收集器的 Full GC。有些书说它是标记-清除，其实它会[整理](compaction)。
滑动很难分给多个线程去做，因为每个对象的新位置取决于它前面的所有对象。这里的老年代中有五个数组，看看它是怎么做到的。</translation>
    </message>
    <message>
        <source>The program has dropped two of them, and collects again.
Step one is [marking](marking), on all workers. It leaves {small} ({small.size}) and {large} ({large.size}) white.</source>
        <translation>程序丢弃了其中两个，再次进行收集。
第一步是[标记](marking)，由所有工作线程一起做。{small}（{small.size}）和 {large}（{large.size}）仍是白色。</translation>
    </message>
    <message>
        <source>Step two is the **summary**. Old is cut into equal regions, and one thread adds up the live bytes of each: {sums.live}.
With these few sums, the new address of every region is known. Workers can then move different regions at the same time.</source>
        <translation>第二步是**汇总**。老年代被分成大小相等的 Region，由一个线程统计各自的存活字节数：{sums.live}。
有了这几个数，每个 Region 的新地址就确定了，工作线程便能同时移动不同的 Region。</translation>
    </message>
    <message>
        <source>The summary also tells what closing each hole would cost. Everything above a hole has to move.</source>
        <translation>汇总还能算出填上每个空隙的代价：空隙之上的对象都得移动。</translation>
    </message>
    <message>
        <source>Whose memory will be free after this collection?</source>
        <translation>这次收集之后，谁占的内存会被释放？</translation>
    </message>
    <message>
        <source>To win its {it.size}, every array above it would have to move. That is not worth it.</source>
        <translation>为了收回它的 {it.size}，上方的所有数组都得移动，不值得。</translation>
    </message>
    <message>
        <source>Only one small array lies above {it}, so this hole is cheap to close.</source>
        <translation>{it} 上方只有一个小数组，填上这个空隙的代价很小。</translation>
    </message>
    <message>
        <source>The first {prefix.regions} regions are nearly all alive. They form the [dense prefix](dense-prefix), which does not move.
The {event.deadKept} of garbage in it become a filler, and still count as used.</source>
        <translation>前 {prefix.regions} 个 Region 几乎全是存活对象。它们构成[稠密前缀](dense-prefix)，不会移动。
其中 {event.deadKept} 的垃圾变成填充对象，仍算作已用。</translation>
    </message>
    <message>
        <source>Step three was the compaction itself. Only {d} had to move.
This pays off because long-lived objects sink to the bottom of Old, collection by collection. In a real heap the prefix can be gigabytes.</source>
        <translation>第三步才是整理本身。只有 {d} 需要移动。
这样做很划算，因为长期存活的对象会随着一次次收集沉到老年代底部。在真实的堆中，前缀可达数 GB。</translation>
    </message>
    <message>
        <source>The program collects a third time. Nothing has died since, and the filler is as costly to remove as before.</source>
        <translation>程序进行第三次收集。这期间没有对象死亡，去掉填充对象的代价也和之前一样高。</translation>
    </message>
    <message>
        <source>Does the filler stay for ever?</source>
        <translation>填充对象会永远留着吗？</translation>
    </message>
    <message>
        <source>Yes, it is never worth moving everything</source>
        <translation>会，移动所有对象总是不值得</translation>
    </message>
    <message>
        <source>Fillers would pile up. So the collector sometimes ignores the cost.</source>
        <translation>那样填充对象会越积越多。所以收集器有时会不计代价。</translation>
    </message>
    <message>
        <source>No, it goes now</source>
        <translation>不会，这次就会去掉</translation>
    </message>
    <message>
        <source>It moved {event.moved} objects to win {event.freed}.
Parallel Old compacts fully at its third collection, about every twentieth after that, and before an `OutOfMemoryError`. Normally it does so for `System.gc()` too. We switched that off, to show the prefix.</source>
        <translation>它移动了 {event.moved} 个对象，收回 {event.freed}。
Parallel Old 在第三次收集时、此后大约每二十次，以及抛出 `OutOfMemoryError` 之前，会进行完全整理。通常 `System.gc()` 也会如此；为了展示前缀，我们把这一点关掉了。</translation>
    </message>
    <message>
        <source>Here is the second collection again, under Serial Old. It has no regions and no summary.</source>
        <translation>再看一遍第二次收集，这回用 Serial Old。它没有 Region，也没有汇总。</translation>
    </message>
    <message>
        <source>Does Serial Old leave garbage in place too?</source>
        <translation>Serial Old 也会把垃圾留在原地吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>会</translation>
    </message>
    <message>
        <source>No, it always closes every hole</source>
        <translation>不会，它总是填上所有空隙</translation>
    </message>
    <message>
        <source>The textbook algorithm does. HotSpot&apos;s has the same thought as Parallel Old.</source>
        <translation>教科书上的算法确实如此。HotSpot 的实现则和 Parallel Old 想法相同。</translation>
    </message>
    <message>
        <source>It kept {event.deadKept}. Serial Old may leave 5% of Old as dead space at the bottom, except at every fourth collection.
So &quot;used after a full collection&quot; can be a little more than what is alive.</source>
        <translation>它留下了 {event.deadKept}。Serial Old 可以在底部留下占老年代 5% 的垃圾，但每四次收集中有一次例外。
所以“Full GC 之后的已用量”可能比实际存活的略多。</translation>
    </message>
    <message>
        <source>Change `stamp = null` to `a = null`, and press Ctrl+R. Is there still a dense prefix in the second collection?
Or put the default back, with `-XX:+UseMaximumCompactionOnSystemGC`, and count the objects that move.</source>
        <translation>把 `stamp = null` 改成 `a = null`，按 Ctrl+R。第二次收集中还有稠密前缀吗？
或者用 `-XX:+UseMaximumCompactionOnSystemGC` 恢复默认行为，数一数有多少对象移动。</translation>
    </message>
    <message>
        <source>With a large hole near the bottom, moving everything pays, so there is no dense prefix. With the default flag, `System.gc()` never leaves garbage, and all three live arrays move.</source>
        <translation>靠近底部有一大块空隙时，移动所有对象是划算的，所以没有稠密前缀。使用默认参数时，`System.gc()` 不留任何垃圾，三个存活的数组都会移动。</translation>
    </message>
</context>
<context>
    <name>Lesson promotion</name>
    <message>
        <source>When is an object promoted?</source>
        <translation>对象何时晋升？</translation>
    </message>
    <message>
        <source>The age limit, and why the JVM often lowers it.</source>
        <translation>年龄上限，以及 JVM 为什么常常调低它。</translation>
    </message>
    <message>
        <source>This program keeps one tortoise, and makes garbage to cause collections.
Each young collection copies {pet} to the other survivor space, and adds 1 to its [age](age). Copying it for ever would be a waste. At some point it should move to [Old](old). That is [promotion](promotion).</source>
        <translation>这个程序养着一只乌龟，同时制造垃圾来触发收集。
每次新生代收集都把 {pet} 复制到另一个 Survivor 区，并把它的[年龄](age)加 1。一直这样复制下去太浪费，到了某个时候，它应当移入[老年代](old)。这就是[晋升](promotion)。</translation>
    </message>
    <message>
        <source>The age limit is called the [tenuring threshold](threshold). We have set it to {threshold}. Collection 1 has just ended.</source>
        <translation>这个年龄界限叫作[晋升阈值](threshold)。我们把它设为 {threshold}。第 1 次收集刚刚结束。</translation>
    </message>
    <message>
        <source>Which collection promotes the tortoise?</source>
        <translation>乌龟会在第几次收集中晋升？</translation>
    </message>
    <message>
        <source>Collection 2</source>
        <translation>第 2 次</translation>
    </message>
    <message>
        <source>It finds the age 1, which is below the threshold.</source>
        <translation>那时它的年龄是 1，低于阈值。</translation>
    </message>
    <message>
        <source>Collection 3</source>
        <translation>第 3 次</translation>
    </message>
    <message>
        <source>Close. That one finds the age 2, copies the object, and makes the age 3.</source>
        <translation>很接近了。那时它的年龄是 2，收集器复制它，并把年龄变为 3。</translation>
    </message>
    <message>
        <source>Collection 4</source>
        <translation>第 4 次</translation>
    </message>
    <message>
        <source>The collector compares the age **before** it copies. With a threshold of {event.threshold}, an object is copied {event.threshold} times, and the next collection promotes it.</source>
        <translation>收集器在复制**之前**比较年龄。阈值为 {event.threshold} 时，对象先被复制 {event.threshold} 次，到下一次收集才晋升。</translation>
    </message>
    <message>
        <source>Without the flag, Serial&apos;s limit is {threshold}. Here is the tortoise after {collections} collections, one short of its promotion.
The limit cannot be higher, because the age has only four bits in the object&apos;s [mark word](mark-word).</source>
        <translation>不加这个参数时，Serial 的上限是 {threshold}。这是经历了 {collections} 次收集的乌龟，再有一次就会晋升。
上限不能再高了，因为年龄在对象的 [Mark Word](mark-word) 中只占 4 个比特。</translation>
    </message>
    <message>
        <source>But 15 is only a ceiling. After each collection the JVM works out the threshold again.
It wants the survivor space to be at most about half full, which is {desired} here. Two pupils of different ages take {from.used}, so the threshold stays at {threshold}.</source>
        <translation>但 15 只是上限。每次收集之后，JVM 都会重新计算阈值。
它希望 Survivor 区最多只用到一半左右，这里是 {desired}。两个不同年龄的学生共占 {from.used}，所以阈值保持为 {threshold}。</translation>
    </message>
    <message>
        <source>Now there are three pupils, of ages 1, 2 and 3. Each takes {ann.size}. No single age comes near {desired}.</source>
        <translation>现在有三个学生，年龄分别是 1、2 和 3，各占 {ann.size}。任何一个年龄单独来看都远不到 {desired}。</translation>
    </message>
    <message>
        <source>What is the new threshold?</source>
        <translation>新的阈值是多少？</translation>
    </message>
    <message>
        <source>Still 15</source>
        <translation>仍是 15</translation>
    </message>
    <message>
        <source>Many books say that objects of **one** age must fill half the space. HotSpot adds the ages up.</source>
        <translation>很多书上说，要**同一**年龄的对象占满一半空间才行。其实 HotSpot 是把各年龄累加起来的。</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Age 1 alone fits well. The JVM lowers the threshold only as far as it must.</source>
        <translation>只算年龄 1 的话完全放得下。JVM 只把阈值降到必要的程度。</translation>
    </message>
    <message>
        <source>The JVM sums the ages from the youngest up, and stops where the sum passes {event.desired}.
| Ages | Sum |
| 1 | {cy.size} |
| 1 and 2 | {cy.size + bo.size} |
| 1 to 3 | {event.total}: too much |</source>
        <translation>JVM 从最小的年龄开始累加，总和超过 {event.desired} 时停下。
| 年龄 | 总和 |
| 1 | {cy.size} |
| 1 和 2 | {cy.size + bo.size} |
| 1 到 3 | {event.total}：超出 |</translation>
    </message>
    <message>
        <source>Nothing has been promoted yet. The new threshold of {threshold} is for the **next** collection.</source>
        <translation>现在还没有对象晋升。新的阈值 {threshold} 用于**下一次**收集。</translation>
    </message>
    <message>
        <source>Which pupils will that promote?</source>
        <translation>那次收集会让哪些学生晋升？</translation>
    </message>
    <message>
        <source>{it} has the age 3, which has reached the threshold.</source>
        <translation>{it} 的年龄是 3，已达到阈值。</translation>
    </message>
    <message>
        <source>{it} was younger than the threshold, so it is copied once more.</source>
        <translation>{it} 的年龄低于阈值，所以再复制一次。</translation>
    </message>
    <message>
        <source>Only the oldest goes. That makes room, and the threshold is back at {threshold}.</source>
        <translation>只有最年长的离开了。空间腾了出来，阈值又回到 {threshold}。</translation>
    </message>
    <message>
        <source>&quot;Objects are promoted at 15&quot; is wrong in one more way: it depends on the collector.
Under CMS, which is running now, the ceiling is {cms} by default.</source>
        <translation>“对象到 15 岁晋升”的说法还有一处不对：这取决于收集器。
现在运行的是 CMS，它的上限默认是 {cms}。</translation>
    </message>
    <message>
        <source>Parallel Scavenge starts at {threshold}. It does not sum ages at all. It moves its threshold up or down, by what its collections cost.
And under every collector, an object that does not fit the survivor space is promoted at any age. That is the next lesson.</source>
        <translation>Parallel Scavenge 从 {threshold} 开始。它根本不累加年龄，而是根据收集的代价调高或调低阈值。
此外，不论哪种收集器，Survivor 区放不下的对象不管年龄多大都会晋升。这是下一课的内容。</translation>
    </message>
    <message>
        <source>The GC log now prints the table of ages at each collection.
The &quot;half full&quot; is a flag. With `-XX:TargetSurvivorRatio=90`, is any pupil promoted? And what does `-XX:MaxTenuringThreshold=0` do to the survivor spaces?</source>
        <translation>现在 GC 日志会在每次收集时输出年龄表。
“一半”也是一个参数。使用 `-XX:TargetSurvivorRatio=90` 时，还有学生晋升吗？`-XX:MaxTenuringThreshold=0` 又会让 Survivor 区怎样？</translation>
    </message>
    <message>
        <source>With 90%, the three pupils fit, so the threshold stays at 15 and none is promoted. With a threshold of 0, every survivor goes straight to Old, and the survivor spaces stay empty.</source>
        <translation>设为 90% 时，三个学生都放得下，阈值保持为 15，没有学生晋升。阈值为 0 时，存活对象全部直接进入老年代，Survivor 区始终是空的。</translation>
    </message>
</context>
<context>
    <name>Lesson references</name>
    <message>
        <source>Soft, weak, phantom?</source>
        <translation>软引用、弱引用、虚引用？</translation>
    </message>
    <message>
        <source>Three ways to hold an object loosely, and when each lets go.</source>
        <translation>三种松散地持有对象的方式，以及各自何时放手。</translation>
    </message>
    <message>
        <source>An ordinary reference is **strong**: it keeps its object alive. Java has three weaker kinds.
Each is a small object of its own, which points to the real one. The collector may clear that pointer.</source>
        <translation>普通的引用是**强引用**，它让对象保持存活。Java 还有三种较弱的引用。
每一种本身都是一个小对象，指向真正的目标。收集器可以清除这个指针。</translation>
    </message>
    <message>
        <source>Nothing strong leads to these three objects.
- A [soft reference](soft-reference) holds {photo}.
- A [weak reference](weak-reference) holds {label}.
- A [phantom reference](phantom-reference) holds {file}.</source>
        <translation>没有强引用通往这三个对象。
- [软引用](soft-reference)持有 {photo}。
- [弱引用](weak-reference)持有 {label}。
- [虚引用](phantom-reference)持有 {file}。</translation>
    </message>
    <message>
        <source>The heap has plenty of room. We now ask for an ordinary, quick [young collection](young-collection).</source>
        <translation>堆的空间很充足。现在我们请求一次普通的、快速的[新生代收集](young-collection)。</translation>
    </message>
    <message>
        <source>Which of them will it free?</source>
        <translation>它会释放其中哪些对象？</translation>
    </message>
    <message>
        <source>A soft reference holds on while memory is plentiful and the object was used lately.</source>
        <translation>只要内存充足且对象最近用过，软引用就不放手。</translation>
    </message>
    <message>
        <source>A weak reference never keeps its object alive, however much room there is.</source>
        <translation>不管有多少空间，弱引用都不能让对象存活。</translation>
    </message>
    <message>
        <source>A phantom reference is the weakest of all. It does not keep {it} either.</source>
        <translation>虚引用是最弱的一种，同样留不住 {it}。</translation>
    </message>
    <message>
        <source>The weak and the phantom reference are cleared. From now on `weak.get()` returns `null`.
That suits a table whose entries should go when their keys do, such as `WeakHashMap`.</source>
        <translation>弱引用和虚引用都被清除了。从现在起，`weak.get()` 返回 `null`。
这适合那种键消失后条目也应随之消失的表，例如 `WeakHashMap`。</translation>
    </message>
    <message>
        <source>The `get()` of a phantom reference always returns `null`. So what is it good for?
This one was made with a [queue](reference-queue), and `main` is about to read that queue.</source>
        <translation>虚引用的 `get()` 总是返回 `null`。那它有什么用？
这个虚引用创建时关联了一个[队列](reference-queue)，`main` 即将读取这个队列。</translation>
    </message>
    <message>
        <source>What will `main` find there?</source>
        <translation>`main` 会在队列中取到什么？</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>那个文件对象</translation>
    </message>
    <message>
        <source>The file&apos;s memory is free already. Nobody can get it back.</source>
        <translation>文件对象的内存已经释放，谁也拿不回来了。</translation>
    </message>
    <message>
        <source>The phantom reference</source>
        <translation>虚引用本身</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>什么也没有</translation>
    </message>
    <message>
        <source>The collector hands each cleared reference to a thread of the JVM, which puts it on its queue.</source>
        <translation>收集器把每个已清除的引用交给 JVM 的一个线程，由它放入对应的队列。</translation>
    </message>
    <message>
        <source>The reference on the queue is a message: &quot;your object is gone&quot;. The program can now close what the object stood for, such as a file of the operating system.</source>
        <translation>队列中的引用是一条通知：“你的对象已经消亡。”程序这时就可以关闭该对象所代表的资源，例如操作系统的文件。</translation>
    </message>
    <message>
        <source>Only {photo} is left. The program calls `System.gc()`, which collects the whole heap.</source>
        <translation>只剩下 {photo} 了。程序调用 `System.gc()`，收集整个堆。</translation>
    </message>
    <message>
        <source>Does the photo survive?</source>
        <translation>照片会存活吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>会</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不会</translation>
    </message>
    <message>
        <source>What counts is not the kind of collection. It is how long the object has lain unused, against how much memory is free.</source>
        <translation>起决定作用的不是收集的种类，而是对象闲置了多久，以及还有多少空闲内存。</translation>
    </message>
    <message>
        <source>HotSpot keeps an unused soft object for about one second for each free megabyte. This one is fresh, so it stays.
That makes soft references a simple kind of cache.</source>
        <translation>每有 1 MB 空闲内存，HotSpot 就把未使用的软可达对象多保留约一秒。这个对象刚用过，所以留下了。
因此，软引用可以用作简单的缓存。</translation>
    </message>
    <message>
        <source>Now the program asks for an array of {event.size}. That can never fit, so an [OutOfMemoryError](out-of-memory) is on its way.</source>
        <translation>现在程序要申请一个 {event.size} 的数组。这无论如何也放不下，[OutOfMemoryError](out-of-memory) 就要来了。</translation>
    </message>
    <message>
        <source>What happens to the photo?</source>
        <translation>照片会怎样？</translation>
    </message>
    <message>
        <source>It stays, since freeing it would not be enough</source>
        <translation>留下，因为释放它也不够用</translation>
    </message>
    <message>
        <source>The JVM does not work that out. It promises to clear every soft reference before it gives up.</source>
        <translation>JVM 不会去算这笔账。它保证在放弃之前清除所有软引用。</translation>
    </message>
    <message>
        <source>It is freed before the error is thrown</source>
        <translation>在抛出错误之前被释放</translation>
    </message>
    <message>
        <source>The last collection before the error clears all soft references, fresh or not.</source>
        <translation>抛出错误前的最后一次收集会清除所有软引用，不论是否刚用过。</translation>
    </message>
    <message>
        <source>One more case. This label was held strongly for a while, and has moved to [Old](old), the space for long-lived objects.
Now only a weak reference holds it. We ask for a young collection again.</source>
        <translation>再看一种情况。这个标签曾被强引用持有一段时间，已经移入[老年代](old)，也就是存放长期存活对象的空间。
现在只有一个弱引用持有它。我们再请求一次新生代收集。</translation>
    </message>
    <message>
        <source>Is the weak reference cleared?</source>
        <translation>弱引用会被清除吗？</translation>
    </message>
    <message>
        <source>Yes, any collection clears a weak reference</source>
        <translation>会，任何收集都会清除弱引用</translation>
    </message>
    <message>
        <source>Many tutorials say so. But a young collection does not look at the objects in Old.</source>
        <translation>很多教程都这么说。但新生代收集并不查看老年代中的对象。</translation>
    </message>
    <message>
        <source>No, not by this collection</source>
        <translation>不会，这次收集不会</translation>
    </message>
    <message>
        <source>A weak reference is cleared only by a collection that covers its object. In Old, that can take a long time.</source>
        <translation>只有涵盖目标对象的收集才会清除弱引用。如果对象在老年代，可能要等很久。</translation>
    </message>
    <message>
        <source>A [full collection](full-collection) has cleared it. To sum up:
| Kind | Cleared when | Used for |
| Soft | long unused, or memory runs out | caches |
| Weak | a collection finds nothing stronger | lookup tables |
| Phantom | the object is gone for good | cleaning up |</source>
        <translation>一次 [Full GC](full-collection) 清除了它。小结：
| 种类 | 何时清除 | 用途 |
| 软引用 | 长期未用，或内存耗尽 | 缓存 |
| 弱引用 | 收集时没有更强的引用 | 查找表 |
| 虚引用 | 对象彻底消亡 | 清理资源 |</translation>
    </message>
    <message>
        <source>Here is the first program again, with all three objects in place.
Choose **Collect**, then the full collection, and step through the phase **References** with the right arrow key. In which order does the collector decide about the three kinds?</source>
        <translation>这又是第一个程序，三个对象都已就位。
点击**收集**，选择 Full GC，再用右方向键单步走过**引用处理**阶段。收集器按什么顺序处理这三种引用？</translation>
    </message>
    <message>
        <source>It lists the weak reference and the phantom one while marking, and then clears them in that order. The fresh soft reference is followed like a strong one.</source>
        <translation>它在标记时登记弱引用和虚引用，随后按这个顺序清除。刚用过的软引用则像强引用一样被追踪。</translation>
    </message>
</context>
<context>
    <name>Lesson regions</name>
    <message>
        <source>How do G1&apos;s regions work?</source>
        <translation>G1 的 Region 是怎样工作的？</translation>
    </message>
    <message>
        <source>Evacuation, remembered sets, and humongous objects.</source>
        <translation>疏散、记忆集和巨型对象。</translation>
    </message>
    <message>
        <source>[G1](g1) has no fixed Eden and Old. It cuts the heap into equal [regions](region): {spaces.count} of {spaces.first.capacity} here, and about 2,000 of 1 MB or more in a real JVM.
All are free now. Each gets a role when it is needed, and loses it when it is emptied.</source>
        <translation>[G1](g1) 没有固定的 Eden 区和老年代。它把堆分成大小相等的 [Region](region)：这里有 {spaces.count} 个，每个 {spaces.first.capacity}；真实的 JVM 中约有 2,000 个，每个至少 1 MB。
现在它们全是空闲的。每个 Region 在需要时获得角色，清空后又失去角色。</translation>
    </message>
    <message>
        <source>The program has filled {edens.count} regions, which are its Eden for now. That is all it may take, so a pause begins.
One region is old. It holds {box}, which points to the young {mail}.</source>
        <translation>程序填满了 {edens.count} 个 Region，它们就是眼下的 Eden 区。不能再多用了，于是停顿开始。
有一个 Region 属于老年代，其中的 {box} 指向新生代的 {mail}。</translation>
    </message>
    <message>
        <source>A pause works on a chosen set of regions, the [collection set](collection-set).</source>
        <translation>一次停顿只处理选定的一组 Region，即[回收集](collection-set)。</translation>
    </message>
    <message>
        <source>Which regions are in it?</source>
        <translation>哪些 Region 在其中？</translation>
    </message>
    <message>
        <source>A young pause leaves old regions alone.</source>
        <translation>新生代停顿不动老年代 Region。</translation>
    </message>
    <message>
        <source>Every young region is always in it, even one with nothing alive.</source>
        <translation>每个新生代 Region 总是在其中，哪怕里面没有存活对象。</translation>
    </message>
    <message>
        <source>All young regions. G1 will copy their live objects out, which is called [evacuation](evacuation).</source>
        <translation>全部新生代 Region。G1 将把其中的存活对象复制出去，这叫[疏散](evacuation)。</translation>
    </message>
    <message>
        <source>No root points to {mail}. Only {box} does, from outside the set.
To find such references, each region has a [remembered set](remembered-set), a list of [cards](card).</source>
        <translation>没有根指向 {mail}，只有回收集之外的 {box} 指向它。
为了找到这类引用，每个 Region 都有一个[记忆集](remembered-set)，即一份[卡](card)的清单。</translation>
    </message>
    <message>
        <source>Whose remembered set gets the entry for this reference?</source>
        <translation>这个引用会记入哪个 Region 的记忆集？</translation>
    </message>
    <message>
        <source>Many tutorials say so. But then G1 would have to read every region&apos;s list, to collect just one.</source>
        <translation>很多教程都这么说。但那样的话，G1 只收集一个 Region，也得读遍所有 Region 的清单。</translation>
    </message>
    <message>
        <source>A remembered set says **who points in**. The write barrier queued the card, and G1 has now filed it under the target&apos;s region.
So any region can be collected by itself. The price is memory, and a costly barrier.</source>
        <translation>记忆集记录的是**谁指向我**。写屏障把这张卡放入队列，G1 现在已把它记到目标所在的 Region 名下。
这样任何 Region 都能单独收集。代价是占用内存，屏障的开销也较大。</translation>
    </message>
    <message>
        <source>G1 scans the listed card, finds {mail}, and copies it. It took a free region for that, which is now {mail.space}.</source>
        <translation>G1 扫描所列的卡，找到 {mail} 并复制它。为此它取用了一个空闲 Region，也就是现在的 {mail.space}。</translation>
    </message>
    <message>
        <source>The Eden regions are free again, each in one piece. They may be old or survivor next time.
So G1 frees memory by **copying between regions**, and leaves no small holes as CMS does.</source>
        <translation>Eden Region 又整块整块地空了出来，下次可能成为老年代或 Survivor。
可见 G1 靠**在 Region 之间复制**来释放内存，不会像 CMS 那样留下细小的碎片。</translation>
    </message>
    <message>
        <source>Next the program makes an array of 300 bytes, with a header of 16. A region has {spaces.first.capacity}.</source>
        <translation>接下来程序创建一个 300 字节的数组，外加 16 字节的对象头。一个 Region 有 {spaces.first.capacity}。</translation>
    </message>
    <message>
        <source>How much of the heap can others no longer use?</source>
        <translation>堆中有多少空间不能再给其他对象使用？</translation>
    </message>
    <message>
        <source>Just the array&apos;s own size</source>
        <translation>只有数组本身的大小</translation>
    </message>
    <message>
        <source>Nothing else may be put in the rest of its last region.</source>
        <translation>它最后一个 Region 的剩余部分不能再放别的对象。</translation>
    </message>
    <message>
        <source>Two whole regions</source>
        <translation>整整两个 Region</translation>
    </message>
    <message>
        <source>An object of over half a region is [humongous](humongous). It needs free regions **side by side**, and here wastes {sum(taken.capacity) - big.size}.
So G1 can fragment after all. There may be many free regions, but no row of them.</source>
        <translation>超过半个 Region 的对象是[巨型对象](humongous)。它需要**相邻**的空闲 Region，这里浪费了 {sum(taken.capacity) - big.size}。
所以 G1 终究也会有碎片：空闲 Region 可能很多，却没有连成一排的。</translation>
    </message>
    <message>
        <source>The program has dropped the array. Humongous regions count as old, and this is only a young pause.</source>
        <translation>程序丢弃了这个数组。巨型 Region 算作老年代，而这只是一次新生代停顿。</translation>
    </message>
    <message>
        <source>Is the array freed?</source>
        <translation>数组会被释放吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>会</translation>
    </message>
    <message>
        <source>No, that needs a collection of Old</source>
        <translation>不会，那需要收集老年代</translation>
    </message>
    <message>
        <source>That was so in early G1. But the remembered set shows that nothing points in, and no root does either.</source>
        <translation>早期的 G1 确实如此。但记忆集表明没有引用指向它，也没有根指向它。</translation>
    </message>
    <message>
        <source>Any pause can free a humongous array of primitives in this way. An array of references has to wait for marking, which is the next lesson.</source>
        <translation>任何一次停顿都能这样释放基本类型的巨型数组。引用数组则要等到标记，这是下一课的内容。</translation>
    </message>
    <message>
        <source>Larger regions make fewer objects humongous. Where does the film go with `-XX:G1HeapRegionSize=1k -Xmx8k -Xmn2k`?
While it runs, click any region to see its objects, and who points into it.</source>
        <translation>Region 越大，巨型对象就越少。使用 `-XX:G1HeapRegionSize=1k -Xmx8k -Xmn2k` 时，film 会放在哪里？
运行时点击任意 Region，可以看到其中的对象，以及谁指向它。</translation>
    </message>
    <message>
        <source>The film is now less than half a region, so it is made in Eden like any other object.</source>
        <translation>现在 film 不到半个 Region，所以和其他对象一样创建在 Eden 区。</translation>
    </message>
</context>
<context>
    <name>Lesson roots</name>
    <message>
        <source>What are GC roots?</source>
        <translation>什么是 GC Roots？</translation>
    </message>
    <message>
        <source>How the collector tells what is still needed.</source>
        <translation>收集器怎样判断哪些对象还有用。</translation>
    </message>
    <message>
        <source>A Java program makes objects with `new`, and never frees them. The garbage collector does that.
But how can it know which objects the program still needs?
We will run this small program on a real [heap](heap), and see. Press **Next**, or Enter. Underlined words open the glossary.</source>
        <translation>Java 程序用 `new` 创建对象，却从不释放它们。这件事由垃圾收集器来做。
可是，它怎么知道程序还需要哪些对象？
我们在一个真正的[堆](heap)上运行这个小程序，看看就知道了。请按**下一页**或 Enter。带下划线的词可以打开术语表。</translation>
    </message>
    <message>
        <source>On the left are the [roots](root): references that the program can use directly.
- **Local variables** of running methods, such as `ada`. They lie on a thread&apos;s stack, or in a register.
- **Static fields**, such as `shelf`.
An object is [reachable](reachable) if arrows lead to it from a root. All else is [garbage](garbage).</source>
        <translation>左边是[根](root)（GC Roots），即程序可以直接使用的引用。
- 正在执行的方法的**局部变量**，例如 `ada`。它们位于线程的栈上或寄存器中。
- **静态字段**，例如 `shelf`。
从根出发沿箭头能到达的对象是[可达](reachable)的，其余的都是[垃圾](garbage)。</translation>
    </message>
    <message>
        <source>Which object becomes garbage?</source>
        <translation>哪个对象会变成垃圾？</translation>
    </message>
    <message>
        <source>The variable `ada` belongs to `main()`, which is still running.</source>
        <translation>变量 `ada` 属于 `main()`，而 `main()` 还在运行。</translation>
    </message>
    <message>
        <source>Next, the program runs `ada = null`.</source>
        <translation>接下来，程序执行 `ada = null`。</translation>
    </message>
    <message>
        <source>Which objects become garbage?</source>
        <translation>哪些对象会变成垃圾？</translation>
    </message>
    <message>
        <source>{it} is lost too. Its only path went through {theReader}.</source>
        <translation>{it} 也成了垃圾。通往它的唯一路径要经过 {theReader}。</translation>
    </message>
    <message>
        <source>The variable `ada` was the only way to {it}.</source>
        <translation>变量 `ada` 是通往 {it} 的唯一途径。</translation>
    </message>
    <message>
        <source>The static field `shelf` still leads to {it}.</source>
        <translation>从静态字段 `shelf` 仍能到达 {it}。</translation>
    </message>
    <message>
        <source>Dropping one root can cut off a whole group of objects.
They are still in the heap, though. Setting a variable to `null` frees nothing. Only a collection does.</source>
        <translation>去掉一个根，可能切断整整一组对象。
不过它们仍在堆中。把变量置为 `null` 不会释放任何内存，只有收集才会。</translation>
    </message>
    <message>
        <source>There are two more kinds of root. We have just added one of each by hand.
- A **constant**, such as a string literal in a loaded class, holds {theSign}.
- A [JNI handle](jni) holds {theBook}. That is how native code keeps a Java object.</source>
        <translation>根还有另外两种。我们刚刚手动各添加了一个。
- 一个**常量**（例如已加载的类中的字符串字面量）持有 {theSign}。
- 一个 [JNI 句柄](jni)持有 {theBook}。本地代码就是这样留住 Java 对象的。</translation>
    </message>
    <message>
        <source>Now the program runs `shelf = null`.</source>
        <translation>现在程序执行 `shelf = null`。</translation>
    </message>
    <message>
        <source>The static field was the only way to {it}.</source>
        <translation>这个静态字段是通往 {it} 的唯一途径。</translation>
    </message>
    <message>
        <source>{it} has a root of its own now. Every kind of root counts the same.</source>
        <translation>{it} 现在有了自己的根。各种根的效力都一样。</translation>
    </message>
    <message>
        <source>Only {theShelf} is lost. A static field is a root for as long as its class is loaded, but you can set it to `null`.</source>
        <translation>只有 {theShelf} 成了垃圾。只要类没有卸载，静态字段就一直是根，但你可以把它置为 `null`。</translation>
    </message>
    <message>
        <source>The native code is done with {theBook}, and releases its handle.</source>
        <translation>本地代码用完了 {theBook}，要释放它的句柄。</translation>
    </message>
    <message>
        <source>Click the arrow that leads from the JNI handle to {theBook}, to cut it.</source>
        <translation>点击从 JNI 句柄指向 {theBook} 的箭头，切断它。</translation>
    </message>
    <message>
        <source>That was its last root. Garbage objects still point to {theBook}, but they cannot keep it alive.</source>
        <translation>那是它的最后一个根。仍有垃圾对象指向 {theBook}，但它们不能让它存活。</translation>
    </message>
    <message>
        <source>We drop the constant too, and {theSign} is lost. Now the program asks for a collection, with `System.gc()`.</source>
        <translation>我们把常量也去掉，{theSign} 就成了垃圾。现在程序用 `System.gc()` 请求一次收集。</translation>
    </message>
    <message>
        <source>The heap holds {objects.count} objects. How many will the collector visit to find the garbage?</source>
        <translation>堆中有 {objects.count} 个对象。为了找出垃圾，收集器要访问哪些？</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>It does not ask each object whether it is needed. It only follows arrows from the roots.</source>
        <translation>它不会逐个去问对象还有没有用，只是从根出发沿着箭头走。</translation>
    </message>
    <message>
        <source>Only the garbage</source>
        <translation>只访问垃圾</translation>
    </message>
    <message>
        <source>It has no way to get there. No arrow from a root leads to garbage.</source>
        <translation>它没办法到达那里。从根出发的箭头都不通往垃圾。</translation>
    </message>
    <message>
        <source>Only the reachable ones</source>
        <translation>只访问可达的对象</translation>
    </message>
    <message>
        <source>The collector starts at the roots, and [marks](marking) what it reaches. Here that is only {theDesk}.</source>
        <translation>收集器从根出发，[标记](marking)它到达的对象。这里只有 {theDesk}。</translation>
    </message>
    <message>
        <source>Press Home to go to the start of the run, and then the right arrow key to take it a step at a time.
Click any box. The Object panel shows the chain of references that keeps it alive.
Then edit the program: delete the line `ada = null;` and press Ctrl+R. Which objects survive the collection now?</source>
        <translation>按 Home 回到运行的起点，再按右方向键一步一步地看。
点击任意方框，“对象”面板会显示让它存活的引用链。
然后修改程序：删除 `ada = null;` 这一行，按 Ctrl+R。现在哪些对象能熬过收集？</translation>
    </message>
    <message>
        <source>The method `visit()` is about to return. Its local variable, `note`, will be gone.</source>
        <translation>方法 `visit()` 即将返回，它的局部变量 `note` 将随之消失。</translation>
    </message>
    <message>
        <source>{it} loses one path. But {theShelf} still leads to it, and one path is enough.</source>
        <translation>{it} 少了一条路径。但从 {theShelf} 仍能到达它，只要有一条路径就够了。</translation>
    </message>
    <message>
        <source>No root leads to {theNote} now. It still points to the sign, which is alive, but that does not help it. Only the arrows that lead **to** an object count.</source>
        <translation>现在从根已到达不了 {theNote}。它仍指向存活的告示牌，但这救不了它。只有**指向**一个对象的箭头才算数。</translation>
    </message>
    <message>
        <source>The program has made {objects.count} objects. Each box is one of them, with its class and a number.
Each arrow is a reference. For example, {theReader} has a field that points to {theCard}.
Ignore the words Eden, Old and age for now. They are the subject of lesson 11.</source>
        <translation>程序已创建了 {objects.count} 个对象。每个方框是一个对象，标着它的类和编号。
每个箭头是一个引用。例如，{theReader} 有一个字段指向 {theCard}。
暂时不用理会“Eden 区”“老年代”和“年龄”这些词，它们是第 11 课的内容。</translation>
    </message>
    <message>
        <source>Everything that was not marked is gone. The collection has freed {event.usedBefore - event.usedAfter}. It has also moved {theDesk} to another part of the heap, hence its new colour.
So a collector does not look for garbage. It looks for what is **alive**, and takes back the rest.</source>
        <translation>没有被标记的都消失了。这次收集释放了 {event.usedBefore - event.usedAfter}。它还把 {theDesk} 移到了堆的另一部分，所以颜色变了。
可见，收集器并不寻找垃圾。它寻找的是**存活**的对象，然后收回其余的部分。</translation>
    </message>
    <message>
        <source>The desk, the reader, her card and the book survive. The variable `ada` is still a root, and the reader points to the other two.</source>
        <translation>书桌、读者、她的借书卡和那本书都存活。变量 `ada` 仍是根，而读者指向后两者。</translation>
    </message>
</context>
<context>
    <name>Lesson survivors</name>
    <message>
        <source>Why two survivor spaces?</source>
        <translation>为什么要有两个 Survivor 区？</translation>
    </message>
    <message>
        <source>One young collection, step by step.</source>
        <translation>一步一步看一次新生代收集。</translation>
    </message>
    <message>
        <source>The program needs {event.size}, and Eden has only {event.edenFree} left. That starts a [young collection](young-collection).
The program stops for it. Three small objects are alive, and the arrays are garbage.</source>
        <translation>程序需要 {event.size}，而 Eden 区只剩 {event.edenFree}，于是触发[新生代收集](young-collection)。
程序为此停下。有三个小对象存活，那些数组都是垃圾。</translation>
    </message>
    <message>
        <source>Where does that object go?</source>
        <translation>这个对象会去哪里？</translation>
    </message>
    <message>
        <source>Eden is to be emptied, so every live object must leave it.</source>
        <translation>Eden 区要清空，所以存活对象都必须离开。</translation>
    </message>
    <message>
        <source>It is too young for that. It may still die soon, and garbage in Old stays for long.</source>
        <translation>它还太年轻，可能很快就会死亡，而老年代中的垃圾会留很久。</translation>
    </message>
    <message>
        <source>That is the from-space. Copies always go to the one that is marked &quot;to&quot;.</source>
        <translation>那是 From 空间。副本总是放到标着“To”的那个空间。</translation>
    </message>
    <message>
        <source>It is copied to the **to-space**, and its [age](age) becomes 1. In its old place stays a [forwarding pointer](forwarding-pointer), for any other reference to it.</source>
        <translation>它被复制到 **To 空间**，[年龄](age)变为 1。原位置留下[转发指针](forwarding-pointer)，供指向它的其他引用使用。</translation>
    </message>
    <message>
        <source>After the roots, the collector looks through the copies. {theGuest} points to {theHat}, so that is copied too.
The copies lie side by side, with no gaps.</source>
        <translation>处理完根之后，收集器检查各个副本。{theGuest} 指向 {theHat}，所以后者也被复制。
副本紧挨在一起，没有空隙。</translation>
    </message>
    <message>
        <source>Nothing more is reachable, so the collector moves Eden&apos;s top pointer back to the start.
That frees {event.freed} at a stroke. It never looked at the garbage.</source>
        <translation>再没有别的可达对象了，于是收集器把 Eden 区的 top 指针拨回起点。
这就一举释放了 {event.freed}。它对垃圾看都没看。</translation>
    </message>
    <message>
        <source>Last, the survivor spaces swap their roles. {first} holds the survivors, and is now the from-space. The empty {second} is the to-space.</source>
        <translation>最后，两个 Survivor 区互换角色。{first} 存放着存活对象，现在是 From 空间；空着的 {second} 是 To 空间。</translation>
    </message>
    <message>
        <source>Eden is full again. Meanwhile {theCup} has died, in the middle of {first}.</source>
        <translation>Eden 区又满了。其间，位于 {first} 中间的 {theCup} 死亡了。</translation>
    </message>
    <message>
        <source>Where will {theGuest} be after this collection?</source>
        <translation>这次收集之后，{theGuest} 会在哪里？</translation>
    </message>
    <message>
        <source>If it stayed, the dead cup would leave a hole beside it. Holes need lists and searching, which copying avoids.</source>
        <translation>如果它留在原地，死去的杯子就会在旁边留下空隙。有空隙就需要列表和查找，而复制算法正是要避免这些。</translation>
    </message>
    <message>
        <source>Its age is only 1. It needs to be much older for that.</source>
        <translation>它的年龄才 1，还差得远。</translation>
    </message>
    <message>
        <source>Nothing is ever copied into Eden.</source>
        <translation>对象从不会被复制到 Eden 区。</translation>
    </message>
    <message>
        <source>The live objects of Eden **and** of {first} went to {second}, packed tight. Eden and {first} are empty now.
That is why there are two. Survivors die too, and copying needs an empty space to copy into.</source>
        <translation>Eden 区**和** {first} 中的存活对象都进入了 {second}，紧密排列。Eden 区和 {first} 现在都空了。
这就是要有两个的原因：存活下来的对象也会死亡，而复制需要一个空的空间作为目的地。</translation>
    </message>
    <message>
        <source>The heap was given {heap.capacity}, with `-Xmx3k`. At its end, the program prints `Runtime.maxMemory()`.</source>
        <translation>`-Xmx3k` 给了堆 {heap.capacity}。程序在最后输出 `Runtime.maxMemory()`。</translation>
    </message>
    <message>
        <source>What will it print?</source>
        <translation>它会输出多少？</translation>
    </message>
    <message>
        <source>All {heap.capacity}</source>
        <translation>全部 {heap.capacity}</translation>
    </message>
    <message>
        <source>One survivor space is always empty, so the program can never fill it.</source>
        <translation>总有一个 Survivor 区是空的，程序永远用不到它。</translation>
    </message>
    <message>
        <source>{heap.capacity - to.capacity}: one survivor space less</source>
        <translation>{heap.capacity - to.capacity}：少一个 Survivor 区</translation>
    </message>
    <message>
        <source>{heap.capacity - 2 * to.capacity}: both survivor spaces less</source>
        <translation>{heap.capacity - 2 * to.capacity}：少两个 Survivor 区</translation>
    </message>
    <message>
        <source>The from-space does hold objects. Only the to-space is always empty.</source>
        <translation>From 空间是存放对象的。只有 To 空间总是空着。</translation>
    </message>
    <message>
        <source>The to-space does not count, here or in the GC log. That is why a JVM reports less than its `-Xmx`.
It is a small price. Plain copying would keep half of the memory idle, and this keeps a tenth of the young generation.</source>
        <translation>无论在这里还是在 GC 日志中，To 空间都不计入。所以 JVM 报告的大小总比 `-Xmx` 小。
这个代价很小：单纯的复制算法要闲置一半内存，这里只闲置新生代的十分之一。</translation>
    </message>
    <message>
        <source>`SurvivorRatio` is the size of Eden, counted in survivor spaces. What do you expect of `-XX:SurvivorRatio=2`?
And is it always 8 : 1 : 1? Look at the sizes under `-XX:+UseParallelGC`, which was the default of JDK 8.</source>
        <translation>`SurvivorRatio` 表示 Eden 区相当于几个 Survivor 区。你预计 `-XX:SurvivorRatio=2` 会怎样？
比例总是 8 : 1 : 1 吗？看看 JDK 8 默认的 `-XX:+UseParallelGC` 下各空间的大小。</translation>
    </message>
    <message>
        <source>The young generation has three spaces. [Eden](eden) has {eden.capacity}, and each [survivor space](survivor) has {to.capacity}.
That is 8 : 1 : 1, the default of the Serial collector. So a survivor space is a tenth of the young generation.
One is marked &quot;to&quot;: it is empty, and receives the survivors. The other is marked &quot;from&quot;. Why two? Let us follow a collection.</source>
        <translation>新生代有三个空间。[Eden 区](eden)有 {eden.capacity}，每个 [Survivor 区](survivor)有 {to.capacity}。
比例是 8 : 1 : 1，这是 Serial 收集器的默认值。所以一个 Survivor 区占新生代的十分之一。
一个标着“To”，它是空的，用来接收存活对象；另一个标着“From”。为什么要两个？我们跟着一次收集看看。</translation>
    </message>
    <message>
        <source>The collector begins with the [roots](root). The variable `guest` points to {theGuest}.</source>
        <translation>收集器从[根](root)开始。变量 `guest` 指向 {theGuest}。</translation>
    </message>
    <message>
        <source>With a ratio of 2, Eden is half of the young generation, and each survivor space a quarter. Parallel starts at 6 : 1 : 1, and changes the sizes as it runs.</source>
        <translation>比值为 2 时，Eden 区占新生代的一半，每个 Survivor 区占四分之一。Parallel 从 6 : 1 : 1 开始，并在运行中调整大小。</translation>
    </message>
</context>
<context>
    <name>Lesson to-space</name>
    <message>
        <source>What is &quot;to-space exhausted&quot;?</source>
        <translation>什么是“to-space exhausted”？</translation>
    </message>
    <message>
        <source>G1 runs out of regions to copy to.</source>
        <translation>G1 没有 Region 可供复制了。</translation>
    </message>
    <message>
        <source>G1 frees memory by copying, so it needs free memory to free any.
Here a pause begins with {edens.count} Eden regions, in which everything is alive. Only {spare.count} regions are free.</source>
        <translation>G1 靠复制来释放内存，所以先得有空闲内存，才能释放内存。
这里，停顿开始时有 {edens.count} 个 Eden Region，其中的对象全部存活，而空闲的 Region 只有 {spare.count} 个。</translation>
    </message>
    <message>
        <source>G1 has copied {events(&quot;copied&quot;).count} objects, and both regions are full. The heap cannot grow. More live objects are waiting.</source>
        <translation>G1 已复制了 {events(&quot;copied&quot;).count} 个对象，两个 Region 都满了。堆无法扩容，却还有存活对象在等待。</translation>
    </message>
    <message>
        <source>What happens to the next one?</source>
        <translation>下一个对象会怎样？</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>留在原地</translation>
    </message>
    <message>
        <source>G1 undoes the copies, and gives up the pause</source>
        <translation>G1 撤销已做的复制，放弃这次停顿</translation>
    </message>
    <message>
        <source>References already point to the copies. There is no way back.</source>
        <translation>已有引用指向副本，没有回头路了。</translation>
    </message>
    <message>
        <source>An `OutOfMemoryError`</source>
        <translation>抛出 `OutOfMemoryError`</translation>
    </message>
    <message>
        <source>The object has a place already. It only cannot move.</source>
        <translation>这个对象本来就有位置，只是无法移动。</translation>
    </message>
    <message>
        <source>This is an [evacuation failure](evacuation-failure). {stuck} gets a [forwarding pointer](forwarding-pointer) to itself, and the pause goes on.</source>
        <translation>这就是[疏散失败](evacuation-failure)。{stuck} 得到一个指向自身的[转发指针](forwarding-pointer)，停顿继续进行。</translation>
    </message>
    <message>
        <source>In all, {trapped.count} objects could not move.</source>
        <translation>共有 {trapped.count} 个对象没能移走。</translation>
    </message>
    <message>
        <source>What becomes of the Eden regions that they lie in?</source>
        <translation>它们所在的 Eden Region 会怎样？</translation>
    </message>
    <message>
        <source>They stay Eden</source>
        <translation>仍是 Eden</translation>
    </message>
    <message>
        <source>After a pause no Eden region is left. The program needs empty ones.</source>
        <translation>停顿之后不会留下 Eden Region。程序需要的是空的 Region。</translation>
    </message>
    <message>
        <source>They become old regions</source>
        <translation>变成老年代 Region</translation>
    </message>
    <message>
        <source>They are freed anyway</source>
        <translation>照样被释放</translation>
    </message>
    <message>
        <source>That would destroy live objects.</source>
        <translation>那会毁掉存活对象。</translation>
    </message>
    <message>
        <source>{event.failedRegions} regions turn old where they lie, with objects that were never meant to be old.
One stuck object is enough to lose a whole region.</source>
        <translation>{event.failedRegions} 个 Region 就地变成老年代，其中的对象本不该进入老年代。
只要有一个对象移不走，整个 Region 就收不回来。</translation>
    </message>
    <message>
        <source>This is how the log puts it. In a real JVM such a pause is many times longer than usual, since G1 has to repair each failed region.</source>
        <translation>日志中是这样写的。在真实的 JVM 中，这种停顿比平常长许多倍，因为 G1 必须修复每个失败的 Region。</translation>
    </message>
    <message>
        <source>Does a full collection follow at once?</source>
        <translation>会立即发生 Full GC 吗？</translation>
    </message>
    <message>
        <source>Yes, it always does</source>
        <translation>会，总是如此</translation>
    </message>
    <message>
        <source>That is so after a promotion failure in Serial. G1 first tries to go on.</source>
        <translation>Serial 晋升失败之后是这样。G1 会先试着继续。</translation>
    </message>
    <message>
        <source>No, the program goes on</source>
        <translation>不会，程序继续运行</translation>
    </message>
    <message>
        <source>One region did become free, and the program is using it. If a marking cycle were about to free more, G1 might still recover.</source>
        <translation>确实有一个 Region 空了出来，程序正在使用它。如果恰好有标记周期即将释放更多空间，G1 还有可能恢复。</translation>
    </message>
    <message>
        <source>But that region is soon full. The next pause has nowhere to copy to at all, and frees {event.freed}.
There is garbage in the old regions by now, but a young pause cannot reach it.</source>
        <translation>但那个 Region 很快就满了。下一次停顿完全无处可复制，释放了 {event.freed}。
这时老年代 Region 中已经有垃圾，但新生代停顿碰不到它们。</translation>
    </message>
    <message>
        <source>Now the allocation fails, and G1 falls back on a [full collection](full-collection). It slides objects together, which needs no free region. That freed {event.usedBefore - event.usedAfter}.
In JDK 8 it runs on one thread. Later JDKs use all workers, but it is still the pause that G1 exists to avoid.</source>
        <translation>现在分配失败了，G1 只好退回到 [Full GC](full-collection)。它让对象滑到一起，不需要空闲 Region，释放了 {event.usedBefore - event.usedAfter}。
在 JDK 8 中它是单线程的。较新的 JDK 会用上所有工作线程，但这仍是 G1 生来就要避免的那种停顿。</translation>
    </message>
    <message>
        <source>The same program in a larger heap has no failure. The cures all give G1 more room to copy to:
- A larger heap, or a larger reserve (`G1ReservePercent`).
- An earlier start of marking.
- No `-Xmn`. A fixed young size, as we set here, overrides the reserve.</source>
        <translation>同一个程序在更大的堆中就不会失败。各种对策都是给 G1 更多可供复制的空间：
- 加大堆，或加大预留空间（`G1ReservePercent`）。
- 更早开始标记。
- 不用 `-Xmn`。像这里这样固定新生代的大小，会让预留空间失效。</translation>
    </message>
    <message>
        <source>Keep the small heap, and let Eden have only one region: `-Xmn256`. Does the first pause still fail? Does a later one?
The live data take more than half of this heap. How much room does G1 need, to get by with no failure at all?</source>
        <translation>仍用小堆，让 Eden 区只有一个 Region：`-Xmn256`。第一次停顿还会失败吗？后面的呢？
存活数据占了这个堆的一半以上。G1 需要多少空间，才能完全不失败？</translation>
    </message>
    <message>
        <source>With one Eden region the first pauses succeed. But the old regions fill up, and a later pause fails all the same. G1 needs room for all live objects, and free regions to copy to besides.</source>
        <translation>只有一个 Eden Region 时，最初几次停顿会成功。但老年代 Region 越来越多，后来的停顿还是会失败。G1 既要放得下所有存活对象，还要有空闲的 Region 可供复制。</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>This expression is too long: the limit is %1 words and signs.</source>
        <translation>此表达式太长：上限是 %1 个词和符号。</translation>
    </message>
    <message>
        <source>The expression &apos;%1&apos; ends too soon.</source>
        <translation>表达式“%1”不完整。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is out of place in the expression &apos;%2&apos;.</source>
        <translation>“%1”不应出现在表达式“%2”的这个位置。</translation>
    </message>
    <message>
        <source>%1 Did you mean &apos;%2&apos;?</source>
        <translation>%1是不是“%2”？</translation>
    </message>
    <message>
        <source>%1 These exist: %2.</source>
        <translation>%1可用的有：%2。</translation>
    </message>
    <message>
        <source>A lesson has from 1 to %1 pages.</source>
        <translation>一课应有 1 到 %1 页。</translation>
    </message>
    <message>
        <source>This is not a gclab lesson: it has no line &apos;format: %1&apos;.</source>
        <translation>这不是 gclab 的课程文件：其中没有“format: %1”这一行。</translation>
    </message>
    <message>
        <source>This lesson is in format %1, which needs a newer gclab. This one reads format %2.</source>
        <translation>这一课的格式为 %1，需要更新的 gclab。当前版本能读取格式 %2。</translation>
    </message>
    <message>
        <source>The format must be %1.</source>
        <translation>格式必须是 %1。</translation>
    </message>
    <message>
        <source>The file ends before &apos;try&apos;, the last part of a lesson. It may have been cut off.</source>
        <translation>文件在最后一部分“try”之前就结束了。它可能被截断了。</translation>
    </message>
    <message>
        <source>There is no moment &apos;%1&apos;.</source>
        <translation>没有名为“%1”的时刻。</translation>
    </message>
    <message>
        <source>A lesson can do these by hand: %1.</source>
        <translation>课程可以执行这些手动操作：%1。</translation>
    </message>
    <message>
        <source>There is no panel &apos;%1&apos;.</source>
        <translation>没有名为“%1”的面板。</translation>
    </message>
    <message>
        <source>A lesson cannot use a flag that writes a file.</source>
        <translation>课程不能使用会写文件的参数。</translation>
    </message>
    <message>
        <source>Name a .java file in the lesson&apos;s own folder.</source>
        <translation>请指定这一课所在文件夹中的 .java 文件。</translation>
    </message>
    <message>
        <source>The first page must name a program with &apos;run&apos;.</source>
        <translation>第一页必须用“run”指定程序。</translation>
    </message>
    <message>
        <source>A question has from 2 to %1 choices.</source>
        <translation>一道题应有 2 到 %1 个选项。</translation>
    </message>
    <message>
        <source>A page has only one of &apos;choices&apos;, &apos;pick&apos; and &apos;task&apos;.</source>
        <translation>一页只能有“choices”“pick”和“task”之一。</translation>
    </message>
    <message>
        <source>A second YAML document begins here. A file holds one.</source>
        <translation>这里开始了第二个 YAML 文档。一个文件只能有一个。</translation>
    </message>
    <message>
        <source>A lesson cannot use YAML aliases. Put a text that starts with * in quotes.</source>
        <translation>课程不能使用 YAML 别名。以 * 开头的文本请加上引号。</translation>
    </message>
    <message>
        <source>This is nested too deeply: the limit is %1 levels.</source>
        <translation>嵌套太深：上限是 %1 层。</translation>
    </message>
    <message>
        <source>A text belongs here. Put it in quotes if it starts with { or [, or has a colon in it.</source>
        <translation>此处应为文本。如果它以 { 或 [ 开头，或含有冒号，请加上引号。</translation>
    </message>
    <message>
        <source>A value is missing just before this place.</source>
        <translation>此处之前缺少一个值。</translation>
    </message>
    <message>
        <source>Write true or false here.</source>
        <translation>此处请写 true 或 false。</translation>
    </message>
    <message>
        <source>Lines of the form &apos;key: value&apos; belong here.</source>
        <translation>此处应为“key: value”形式的行。</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is missing here.</source>
        <translation>此处缺少键“%1”。</translation>
    </message>
    <message>
        <source>There is no key &apos;%1&apos; here.</source>
        <translation>此处不能有键“%1”。</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; comes twice. A new page or item starts with a dash.</source>
        <translation>键“%1”出现了两次。新的一页或一项要以短横线开头。</translation>
    </message>
    <message>
        <source>The file ends in the middle of something. It may have been cut off.</source>
        <translation>文件在内容中途结束。它可能被截断了。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Indent with spaces, and put a text that has a colon in it in quotes.</source>
        <translation>这不是有效的 YAML（%1）。请用空格缩进，含有冒号的文本请加上引号。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The glossary has no term &apos;%1&apos;.</source>
        <translation>术语表中没有术语“%1”。</translation>
    </message>
    <message>
        <source>The translation lacks %1: %2</source>
        <translation>译文缺少 %1：%2</translation>
    </message>
    <message>
        <source>The translation adds %1: %2</source>
        <translation>译文多出 %1：%2</translation>
    </message>
    <message>
        <source>%1 (pages: %2, questions: %3, claims: %4)</source>
        <translation>%1（%2 页，%3 道题，%4 条论断）</translation>
    </message>
    <message>
        <source>A condition belongs here, but this comes to &apos;%1&apos;.</source>
        <translation>此处应为条件，但结果是“%1”。</translation>
    </message>
    <message>
        <source>An object belongs here, but this comes to &apos;%1&apos;.</source>
        <translation>此处应为对象，但结果是“%1”。</translation>
    </message>
    <message>
        <source>A number belongs here, but this comes to &apos;%1&apos;.</source>
        <translation>此处应为数字，但结果是“%1”。</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <translation>这个数太大。</translation>
    </message>
    <message>
        <source>A word in quotes belongs here, but this comes to &apos;%1&apos;.</source>
        <translation>此处应为带引号的词，但结果是“%1”。</translation>
    </message>
    <message>
        <source>The program has no variable &apos;%1&apos; at this moment.</source>
        <translation>此刻程序中没有变量“%1”。</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos; that holds a reference.</source>
        <translation>%1 没有保存引用的字段“%2”。</translation>
    </message>
    <message>
        <source>There is no element %1 here.</source>
        <translation>此处没有元素 %1。</translation>
    </message>
    <message>
        <source>Nothing is called &apos;%1&apos; at this moment.</source>
        <translation>此刻没有名为“%1”的东西。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no &apos;%2&apos;.</source>
        <translation>“%1”没有“%2”。</translation>
    </message>
    <message>
        <source>A task&apos;s goal cannot look at past events.</source>
        <translation>任务的目标不能查看过去的事件。</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;.</source>
        <translation>没有函数“%1”。</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>此处除以了零。</translation>
    </message>
    <message>
        <source>This does not come within %1 steps, the limit for a lesson&apos;s run.</source>
        <translation>在 %1 步之内没有等到它，而这是课程运行的上限。</translation>
    </message>
    <message>
        <source>This takes too long to work out. Use a shorter run or a simpler expression.</source>
        <translation>计算耗时太长。请缩短运行，或简化表达式。</translation>
    </message>
    <message>
        <source>{%1} comes to nothing at this moment.</source>
        <translation>此刻 {%1} 没有值。</translation>
    </message>
    <message>
        <source>A lesson can do at most %1 things by hand.</source>
        <translation>一课最多只能有 %1 次手动操作。</translation>
    </message>
    <message>
        <source>The run ends before this can be done.</source>
        <translation>还没来得及执行此操作，运行就结束了。</translation>
    </message>
    <message>
        <source>The run ends before the moment &apos;%1&apos; comes.</source>
        <translation>时刻“%1”还没到，运行就结束了。</translation>
    </message>
    <message>
        <source>The claim &apos;%1&apos; is false.</source>
        <translation>论断“%1”不成立。</translation>
    </message>
    <message>
        <source>The claim &apos;%1&apos; is false: the run gives %2.</source>
        <translation>论断“%1”不成立：运行的结果是 %2。</translation>
    </message>
    <message>
        <source>This must name objects, spaces, roots or panels that are there at this moment.</source>
        <translation>此处必须指定此刻存在的对象、空间、根或面板。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the quoted text: %2</source>
        <translation>“%1”不在引文中：%2</translation>
    </message>
    <message>
        <source>Only objects and spaces can be picked.</source>
        <translation>只能选择对象和空间。</translation>
    </message>
    <message>
        <source>There must be from 2 to %1 things to pick from, but there are %2.</source>
        <translation>候选项应有 2 到 %1 个，实际有 %2 个。</translation>
    </message>
    <message>
        <source>This choice is wrong in the run, so it needs a &apos;why&apos;.</source>
        <translation>这个选项在运行中是错的，所以需要“why”。</translation>
    </message>
    <message>
        <source>Nothing under &apos;wrong&apos; explains a mistake about %1.</source>
        <translation>“wrong”下没有解释关于 %1 的错误。</translation>
    </message>
    <message>
        <source>The run makes none of the answers right.</source>
        <translation>根据运行结果，没有一个答案是对的。</translation>
    </message>
    <message>
        <source>The run makes more than one answer right.</source>
        <translation>根据运行结果，正确答案不止一个。</translation>
    </message>
    <message>
        <source>The task is done before it begins.</source>
        <translation>任务还没开始就已完成。</translation>
    </message>
    <message>
        <source>What &apos;then&apos; does by hand does not reach this goal.</source>
        <translation>“then”中的手动操作达不到这个目标。</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a lesson is %1 KB.</source>
        <translation>文件太大：一课的上限是 %1 KB。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请把文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Nobody can act by hand during a collection. Go on to a later moment first.</source>
        <translation>收集期间无法手动操作。请先前进到之后的时刻。</translation>
    </message>
</context>
<context>
    <name>MapPicture</name>
    <message>
        <source>%1 from %2</source>
        <translation>从 %2 起的 %1</translation>
    </message>
    <message>
        <source>top · %1 free</source>
        <translation>top · 空闲 %1</translation>
    </message>
    <message>
        <source>top</source>
        <translation>top</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>No JVM of yours is running.</source>
        <translation>你没有正在运行的 JVM。</translation>
    </message>
    <message>
        <source>Watch a real JVM.</source>
        <translation>观察真实的 JVM。</translation>
    </message>
    <message>
        <source>No window: print one sample as text, or with no PID list the JVMs.</source>
        <translation>不打开窗口：以文本输出一次采样；不给 PID 则列出各个 JVM。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不带值。</translation>
    </message>
    <message>
        <source>%1 needs a value after it.</source>
        <translation>%1 后面需要一个值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a command. The commands are: %2.</source>
        <translation>“%1”既不是文件，也不是命令。可用的命令：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one word too many for: %2</source>
        <translation>多出了“%1”。用法：%2</translation>
    </message>
    <message>
        <source>Name a Java file: %1</source>
        <translation>请指定一个 Java 文件：%1</translation>
    </message>
    <message>
        <source>%1 is not an option of: %2</source>
        <translation>%1 不是此命令的选项：%2</translation>
    </message>
    <message>
        <source>%1 belongs to gclab %2.</source>
        <translation>%1 是 gclab %2 的选项。</translation>
    </message>
    <message>
        <source>%1 needs a number, counted from 1, not &apos;%2&apos;.</source>
        <translation>%1 需要一个从 1 起的数字，而不是“%2”。</translation>
    </message>
    <message>
        <source>The window: an example, playing; or the file, paused at its start.</source>
        <translation>打开窗口：播放一个示例；或打开文件，暂停在起点。</translation>
    </message>
    <message>
        <source>Start in presenter mode.</source>
        <translation>以演示模式启动。</translation>
    </message>
    <message>
        <source>gclab warning: %1</source>
        <translation>gclab 警告：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>%1:%2:%3: error: %4</source>
        <translation>%1:%2:%3: 错误：%4</translation>
    </message>
    <message>
        <source>The log&apos;s file is the program itself, %1, which would be lost.</source>
        <translation>日志文件就是程序本身（%1），写入会使它丢失。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>The narration as text, one step a line.</source>
        <translation>以文本输出解说，每步一行。</translation>
    </message>
    <message>
        <source>Only collection N, counted from 1.</source>
        <translation>仅第 N 次收集，从 1 数起。</translation>
    </message>
    <message>
        <source>Turns off: %1</source>
        <translation>关闭：%1</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1默认：%2。</translation>
    </message>
    <message>
        <source>gclab shows how Java&apos;s garbage collectors work, by running them.</source>
        <translation>gclab 通过实际运行 Java 的垃圾收集器，展示它们的工作原理。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Options. A //JAVA_OPTIONS line in the file holds defaults, and the command line wins.</source>
        <translation>选项。文件中的 //JAVA_OPTIONS 行提供默认值，命令行优先。</translation>
    </message>
    <message>
        <source>Decides the order in which threads take turns in a recorded run. Default: 1.</source>
        <translation>决定记录运行时各线程轮流执行的顺序。默认：1。</translation>
    </message>
    <message>
        <source>Run that method of a listing that has no main.</source>
        <translation>代码清单没有 main 时，运行指定的方法。</translation>
    </message>
    <message>
        <source>The encoding of the file, such as GBK. Default: UTF-8.</source>
        <translation>文件的编码，例如 GBK。默认：UTF-8。</translation>
    </message>
    <message>
        <source>Switch a barrier off, to see a reachable object get lost.</source>
        <translation>关闭一种屏障，观察可达对象如何丢失。</translation>
    </message>
    <message>
        <source>Check the heap before and after every collection.</source>
        <translation>在每次收集前后校验堆。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Print this text, or the version.</source>
        <translation>显示本帮助或版本。</translation>
    </message>
    <message>
        <source>The size of the young generation: Eden and both survivor spaces.</source>
        <translation>新生代的大小：Eden 区加两个 Survivor 区。</translation>
    </message>
    <message>
        <source>The unified log of later JDKs, short or detailed. Add :file=FILE for a file.</source>
        <translation>较新 JDK 的统一日志，简略或详细。加上 :file=FILE 可写入文件。</translation>
    </message>
    <message>
        <source>Write the log to a file, with time stamps.</source>
        <translation>把日志写入文件，并带时间戳。</translation>
    </message>
    <message>
        <source>A SIZE is in bytes, or has k, m or g after it. A heap can be as small as 1k.</source>
        <translation>SIZE 以字节为单位，也可以后接 k、m 或 g。堆最小可到 1k。</translation>
    </message>
    <message>
        <source>gclab does not have the language &apos;%1&apos;. It has: %2.</source>
        <translation>gclab 不支持语言“%1”。支持的语言：%2。</translation>
    </message>
    <message>
        <source>No window: output, GC log and exit status as java gives them.</source>
        <translation>不打开窗口：输出、GC 日志和退出状态与 java 一致。</translation>
    </message>
    <message>
        <source>The window writes no log file: it shows the log in a panel.</source>
        <translation>窗口不写日志文件，而是在面板中显示日志。</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>%1 的值应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>--allocation needs a size such as 500m or 4g, not &apos;%1&apos;.</source>
        <translation>--allocation 需要一个大小，如 500m 或 4g，而不是“%1”。</translation>
    </message>
    <message>
        <source>gclab compare writes no GC log, so -Xloggc is ignored.</source>
        <translation>gclab compare 不写 GC 日志，因此忽略 -Xloggc。</translation>
    </message>
    <message>
        <source>One table: the program under each collector.</source>
        <translation>用一张表列出程序在各收集器下的表现。</translation>
    </message>
    <message>
        <source>What to print. CSV and JSON have every figure.</source>
        <translation>输出格式。CSV 和 JSON 包含全部数据。</translation>
    </message>
    <message>
        <source>The textbook algorithms too.</source>
        <translation>同时包含教科书算法。</translation>
    </message>
    <message>
        <source>Stop each run when it has allocated this much. Default: 16 heaps.</source>
        <translation>每次运行分配到这个量就停止。默认：堆大小的 16 倍。</translation>
    </message>
    <message>
        <source>Stop each run after this long. Default: 10.</source>
        <translation>每次运行到这个时长就停止。默认：10。</translation>
    </message>
    <message>
        <source>Runs of each collector on the real clock. Default: 3, or fewer if they are slow.</source>
        <translation>按真实时钟运行每个收集器的次数。默认：3，较慢时会减少。</translation>
    </message>
    <message>
        <source>Default: real, but modelled for a heap of up to 64 KB.</source>
        <translation>默认：真实时间；堆不超过 64 KB 时用模拟时间。</translation>
    </message>
    <message>
        <source>An empty heap has no program to compare the collectors on.</source>
        <translation>空堆没有程序，无法比较收集器。</translation>
    </message>
    <message>
        <source>Open a lesson of the course.</source>
        <translation>打开课程中的一课。</translation>
    </message>
    <message>
        <source>Play the lesson, or all of them, with no window, and test what it claims.</source>
        <translation>不打开窗口，播放一课或全部课程，并检验其中的论断。</translation>
    </message>
    <message>
        <source>The steps of collection %1 are no longer in the history, which keeps only the latest.</source>
        <translation>第 %1 次收集的步骤已不在历史记录中，历史记录只保留最近的部分。</translation>
    </message>
    <message>
        <source>There is no collection %1: the run had %2 in all.</source>
        <translation>没有第 %1 次收集：这次运行共有 %2 次。</translation>
    </message>
    <message>
        <source>--size needs a width and a height from %1x%2 to %3x%4, not &apos;%5&apos;.</source>
        <translation>--size 需要宽和高，范围从 %1x%2 到 %3x%4，而不是“%5”。</translation>
    </message>
    <message>
        <source>--hold needs a number of seconds from 0.1 to 60, not &apos;%1&apos;.</source>
        <translation>--hold 需要 0.1 到 60 之间的秒数，而不是“%1”。</translation>
    </message>
    <message>
        <source>--gc needs the number of a collection, counted from 1, or a range such as 2-4, not &apos;%1&apos;.</source>
        <translation>--gc 需要收集的序号（从 1 数起）或 2-4 这样的范围，而不是“%1”。</translation>
    </message>
    <message>
        <source>Name the file to write with -o. It must end in .png, .svg, .pdf, .gif or .csv.</source>
        <translation>请用 -o 指定输出文件，文件名须以 .png、.svg、.pdf、.gif 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>Name a collection, as in --gc 1.</source>
        <translation>请指定一次收集，例如 --gc 1。</translation>
    </message>
    <message>
        <source>--hold is for a GIF only.</source>
        <translation>--hold 只用于 GIF。</translation>
    </message>
    <message>
        <source>The run has not got there in %1 s; collections so far: %2. Give it longer with --wait, or name an earlier collection with --gc.</source>
        <translation>运行 %1 秒后仍未到达该处；目前已收集 %2 次。请用 --wait 延长时间，或用 --gc 指定更早的收集。</translation>
    </message>
    <message>
        <source>Running the program. Collections so far: %1.</source>
        <translation>正在运行程序。目前已收集 %1 次。</translation>
    </message>
    <message>
        <source>--step is for a PNG or an SVG only.</source>
        <translation>--step 只用于 PNG 或 SVG。</translation>
    </message>
    <message>
        <source>gclab render writes no log file.</source>
        <translation>gclab render 不写日志文件。</translation>
    </message>
    <message>
        <source>There is no step %1: --gc %2 has %3 in all.</source>
        <translation>没有第 %1 步：--gc %2 共有 %3 步。</translation>
    </message>
    <message>
        <source>Drawn %1 of %2 steps.</source>
        <translation>已绘制 %1 步，共 %2 步。</translation>
    </message>
    <message>
        <source>No window: a step as PNG or SVG, a collection as PDF or GIF, or the graphs as CSV.</source>
        <translation>不打开窗口：把一步存为 PNG 或 SVG，把一次收集存为 PDF 或 GIF，或把图表存为 CSV。</translation>
    </message>
    <message>
        <source>The file to write. Its ending chooses the format.</source>
        <translation>输出文件。格式由扩展名决定。</translation>
    </message>
    <message>
        <source>Collection N, or N to M. A CSV without it has the whole run.</source>
        <translation>第 N 次收集，或第 N 到 M 次。CSV 不加此项则包含整次运行。</translation>
    </message>
    <message>
        <source>For PNG and SVG: which line of gclab explain --gc N. Default: 1.</source>
        <translation>用于 PNG 和 SVG：对应 gclab explain --gc N 的第几行。默认：1。</translation>
    </message>
    <message>
        <source>In pixels. Default: 1280x720.</source>
        <translation>单位为像素。默认：1280x720。</translation>
    </message>
    <message>
        <source>The colours. Default: light.</source>
        <translation>配色。默认：light。</translation>
    </message>
    <message>
        <source>How the heap is drawn. Default: objects.</source>
        <translation>堆的绘制方式。默认：objects。</translation>
    </message>
    <message>
        <source>Show the references of every live object.</source>
        <translation>显示所有存活对象的引用。</translation>
    </message>
    <message>
        <source>How long a GIF rests on each step. Default: time to read it.</source>
        <translation>GIF 在每一步停留多久。默认：足够读完解说。</translation>
    </message>
    <message>
        <source>How long the program may take to get there. Default: 60.</source>
        <translation>等待程序运行到该处的最长时间。默认：60。</translation>
    </message>
    <message>
        <source>%1 exists already. To replace it, give its whole name.</source>
        <translation>%1 已存在。若要替换，请给出完整的文件名。</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 by %2 pixels.</source>
        <translation>内存不足，无法生成 %1 × %2 像素的图片。</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened. gclab --help lists the commands that need none.</source>
        <translation>窗口需要图形显示环境，但无法打开。gclab --help 列出了不需要它的命令。</translation>
    </message>
    <message>
        <source>Young collections</source>
        <translation>新生代收集</translation>
    </message>
    <message>
        <source>Full collections</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Threads and parallel collectors</source>
        <translation>线程与并行收集器</translation>
    </message>
    <message>
        <source>Without a barrier</source>
        <translation>如果没有屏障</translation>
    </message>
    <message>
        <source>How objects and classes die</source>
        <translation>对象和类如何消亡</translation>
    </message>
    <message>
        <source>Textbook algorithms</source>
        <translation>教科书算法</translation>
    </message>
    <message>
        <source>Objects grow old</source>
        <translation>对象逐渐变老</translation>
    </message>
    <message>
        <source>Most objects die young. The rest age, and move to Old.</source>
        <translation>多数对象朝生夕灭，其余的年龄增长，进入老年代。</translation>
    </message>
    <message>
        <source>Dirty cards</source>
        <translation>脏卡</translation>
    </message>
    <message>
        <source>How a young object is found when only Old points to it.</source>
        <translation>只被老年代引用的新生代对象是怎样被找到的。</translation>
    </message>
    <message>
        <source>Survivor overflow</source>
        <translation>Survivor 区溢出</translation>
    </message>
    <message>
        <source>Too many survivors: early promotion, and a lower threshold.</source>
        <translation>存活对象太多：提前晋升，阈值降低。</translation>
    </message>
    <message>
        <source>Mark and compact</source>
        <translation>标记与整理</translation>
    </message>
    <message>
        <source>White, grey and black; then live objects slide together.</source>
        <translation>白、灰、黑三色标记，然后存活对象滑到一起。</translation>
    </message>
    <message>
        <source>Promotion failure</source>
        <translation>晋升失败</translation>
    </message>
    <message>
        <source>Old runs out of room in the middle of a young collection.</source>
        <translation>新生代收集进行到一半，老年代的空间用完了。</translation>
    </message>
    <message>
        <source>A memory leak</source>
        <translation>内存泄漏</translation>
    </message>
    <message>
        <source>What is reachable stays, all the way to an OutOfMemoryError.</source>
        <translation>可达的对象一直留着，直到 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>TLABs and safepoints</source>
        <translation>TLAB 与安全点</translation>
    </message>
    <message>
        <source>Each thread has its own buffer, and all stop for a collection.</source>
        <translation>每个线程有自己的缓冲区，收集时全都要停下。</translation>
    </message>
    <message>
        <source>Work stealing</source>
        <translation>工作窃取</translation>
    </message>
    <message>
        <source>Workers copy into their own buffers, and an idle one steals.</source>
        <translation>工作线程复制到各自的缓冲区，空闲的线程去窃取任务。</translation>
    </message>
    <message>
        <source>Two workers race</source>
        <translation>两个工作线程竞争</translation>
    </message>
    <message>
        <source>Both copy one object, and a compare-and-swap picks the winner.</source>
        <translation>两者复制同一个对象，由 CAS 决出胜者。</translation>
    </message>
    <message>
        <source>The dense prefix</source>
        <translation>稠密前缀</translation>
    </message>
    <message>
        <source>Parallel Old leaves the nearly full regions where they are.</source>
        <translation>Parallel Old 让几乎全满的 Region 留在原地。</translation>
    </message>
    <message>
        <source>Adaptive sizing</source>
        <translation>自适应调节</translation>
    </message>
    <message>
        <source>Parallel grows Eden to meet its throughput goal.</source>
        <translation>Parallel 扩大 Eden 区，以达到吞吐量目标。</translation>
    </message>
    <message>
        <source>A deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Two threads each hold the lock that the other wants.</source>
        <translation>两个线程各自持有对方想要的锁。</translation>
    </message>
    <message>
        <source>A CMS cycle</source>
        <translation>CMS 周期</translation>
    </message>
    <message>
        <source>Seven phases, two pauses, and garbage that floats.</source>
        <translation>七个阶段、两次停顿，还有浮动垃圾。</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>内存碎片</translation>
    </message>
    <message>
        <source>Enough is free, but no hole is large enough for a promotion.</source>
        <translation>空闲总量足够，却没有一块大到能容纳晋升的对象。</translation>
    </message>
    <message>
        <source>Concurrent mode failure</source>
        <translation>并发模式失败</translation>
    </message>
    <message>
        <source>Old fills before the cycle ends, and Serial Old steps in.</source>
        <translation>周期结束前老年代就满了，只好由 Serial Old 接手。</translation>
    </message>
    <message>
        <source>Remembered sets</source>
        <translation>记忆集</translation>
    </message>
    <message>
        <source>A store, its card, and the young pause that finds it.</source>
        <translation>一次引用写入、对应的卡，以及找到它的新生代停顿。</translation>
    </message>
    <message>
        <source>Humongous objects</source>
        <translation>巨型对象</translation>
    </message>
    <message>
        <source>Regions of their own, which a young pause can free.</source>
        <translation>它们独占 Region，新生代停顿就能回收。</translation>
    </message>
    <message>
        <source>Garbage first</source>
        <translation>垃圾优先</translation>
    </message>
    <message>
        <source>A marking cycle ranks the regions for the mixed pauses.</source>
        <translation>标记周期给 Region 排序，供混合收集选用。</translation>
    </message>
    <message>
        <source>To-space exhausted</source>
        <translation>To 空间耗尽</translation>
    </message>
    <message>
        <source>No region is left to copy to, and a full collection follows.</source>
        <translation>没有 Region 可供复制，随后发生 Full GC。</translation>
    </message>
    <message>
        <source>The lost object: CMS</source>
        <translation>对象消失：CMS</translation>
    </message>
    <message>
        <source>The program hides an object from the marker.</source>
        <translation>程序让一个对象躲过了标记。</translation>
    </message>
    <message>
        <source>The lost object: G1</source>
        <translation>对象消失：G1</translation>
    </message>
    <message>
        <source>The same, with no SATB buffer to save it.</source>
        <translation>同样的情形，且没有 SATB 缓冲区来补救。</translation>
    </message>
    <message>
        <source>The lost card</source>
        <translation>漏记的卡</translation>
    </message>
    <message>
        <source>A young collection misses a reference from Old.</source>
        <translation>新生代收集漏掉了来自老年代的引用。</translation>
    </message>
    <message>
        <source>Soft, weak and phantom</source>
        <translation>软引用、弱引用和虚引用</translation>
    </message>
    <message>
        <source>Three references that do not keep their objects for ever.</source>
        <translation>三种不会永远留住对象的引用。</translation>
    </message>
    <message>
        <source>finalize()</source>
        <translation>finalize()</translation>
    </message>
    <message>
        <source>An object rescues itself, but only once.</source>
        <translation>对象可以自救，但只有一次机会。</translation>
    </message>
    <message>
        <source>The string table</source>
        <translation>字符串常量池</translation>
    </message>
    <message>
        <source>An interned string dies like any other.</source>
        <translation>驻留的字符串也和其他对象一样会消亡。</translation>
    </message>
    <message>
        <source>Class unloading</source>
        <translation>类卸载</translation>
    </message>
    <message>
        <source>A class goes when its instances and its loader have gone.</source>
        <translation>实例和类加载器都消失后，类才会卸载。</translation>
    </message>
    <message>
        <source>Reference counting</source>
        <translation>引用计数</translation>
    </message>
    <message>
        <source>One null frees a whole list, but a cycle leaks.</source>
        <translation>一个 null 就能释放整条链表，但循环引用会泄漏。</translation>
    </message>
    <message>
        <source>Mark-sweep</source>
        <translation>标记-清除</translation>
    </message>
    <message>
        <source>Enough is free in all, but no hole is large enough.</source>
        <translation>空闲总量足够，却没有一块足够大。</translation>
    </message>
    <message>
        <source>Semispace copying</source>
        <translation>半区复制</translation>
    </message>
    <message>
        <source>The scan pointer chases the free pointer.</source>
        <translation>scan 指针追赶 free 指针。</translation>
    </message>
    <message>
        <source>Mark-compact</source>
        <translation>标记-整理</translation>
    </message>
    <message>
        <source>Mark, plan, adjust and move, pass by pass.</source>
        <translation>标记、计算地址、调整引用、移动，一遍接一遍。</translation>
    </message>
    <message>
        <source>Incremental marking</source>
        <translation>增量标记</translation>
    </message>
    <message>
        <source>Short pauses, and a barrier that turns objects grey.</source>
        <translation>短暂的停顿，加上把对象变灰的屏障。</translation>
    </message>
    <message>
        <source>Conservative marking</source>
        <translation>保守式标记</translation>
    </message>
    <message>
        <source>A number that looks like a reference keeps garbage alive.</source>
        <translation>一个看起来像引用的数字让垃圾活了下来。</translation>
    </message>
    <message>
        <source>Empty heap</source>
        <translation>空堆</translation>
    </message>
    <message>
        <source>Make and link objects by hand.</source>
        <translation>手动创建对象，并用引用连接它们。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>无法读取 %1：它是文件夹。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>There is no encoding named &apos;%1&apos;. Some that exist: GBK, Big5, Shift_JIS, windows-1252, UTF-16.</source>
        <translation>没有名为“%1”的编码。可用的有 GBK、Big5、Shift_JIS、windows-1252、UTF-16 等。</translation>
    </message>
    <message>
        <source>The file has bytes that are not %1. Try another --encoding.</source>
        <translation>文件中有不属于 %1 的字节。请用 --encoding 换一种编码。</translation>
    </message>
    <message>
        <source>The program has characters that %1 cannot hold, so it was not saved.</source>
        <translation>程序中有 %1 无法表示的字符，因此没有保存。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The counter file %1 is cut short: it has only %2 bytes.</source>
        <translation>计数器文件 %1 不完整：只有 %2 字节。</translation>
    </message>
    <message>
        <source>The counter file %1 is damaged at byte %2.</source>
        <translation>计数器文件 %1 在第 %2 字节处损坏。</translation>
    </message>
    <message>
        <source>The JVM is still starting, and has not filled %1 yet. Try again.</source>
        <translation>JVM 仍在启动，还没有写好 %1。请重试。</translation>
    </message>
    <message>
        <source>The counter file %1 has format %2, and gclab reads only format %3.</source>
        <translation>计数器文件 %1 的格式为 %2，而 gclab 只能读取格式 %3。</translation>
    </message>
    <message>
        <source>You have no permission to read the counters of process %1. Run gclab as the user who started it.</source>
        <translation>你无权读取进程 %1 的计数器。请以启动该进程的用户身份运行 gclab。</translation>
    </message>
    <message>
        <source>Process %1 has no counter file under %2, which GCLAB_PERFDATA_ROOT names.</source>
        <translation>在 GCLAB_PERFDATA_ROOT 指定的 %2 下，没有进程 %1 的计数器文件。</translation>
    </message>
    <message>
        <source>The counter file of JVM %1, %2, has been deleted, perhaps by a cleaner of temporary files. Only a restart brings it back.</source>
        <translation>JVM %1 的计数器文件 %2 已被删除，可能是临时文件清理程序所为。只有重启该 JVM 才能恢复。</translation>
    </message>
    <message>
        <source>Process %1 is a JVM, but it publishes no counters. Start it without -XX:-UsePerfData and -XX:+PerfDisableSharedMem, and with room in /tmp.</source>
        <translation>进程 %1 是 JVM，但没有发布计数器。启动时请去掉 -XX:-UsePerfData 和 -XX:+PerfDisableSharedMem，并确保 /tmp 有剩余空间。</translation>
    </message>
    <message>
        <source>JVM %1 has ended. Its counter file, %2, is stale: it was left behind.</source>
        <translation>JVM %1 已结束。它的计数器文件 %2 是遗留的过期文件。</translation>
    </message>
    <message>
        <source>There is no process %1.</source>
        <translation>进程 %1 不存在。</translation>
    </message>
    <message>
        <source>Process %1 (%2) is not a JVM.</source>
        <translation>进程 %1（%2）不是 JVM。</translation>
    </message>
    <message>
        <source>JVM %1 publishes no counters of its heap.</source>
        <translation>JVM %1 没有发布堆的计数器。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a process id, which is a number such as 4711.</source>
        <translation>“%1”不是进程号。进程号是 4711 这样的数字。</translation>
    </message>
    <message>
        <source>This machine cannot reserve %1 KB of memory. Try a smaller -Xmx.</source>
        <translation>本机无法保留 %1 KB 内存。请减小 -Xmx。</translation>
    </message>
    <message>
        <source>The system has no thread to give to the collector.</source>
        <translation>系统无法为收集器提供线程。</translation>
    </message>
    <message>
        <source>The verifier found that the reachable object at byte %1 of the heap was about to be freed.</source>
        <translation>校验器发现，堆中第 %1 字节处的可达对象即将被释放。</translation>
    </message>
    <message>
        <source>A reachable object (%1) was lost: with the card mark off, the collector never saw a reference to it.</source>
        <translation>一个可达对象（%1）丢失了：卡标记已关闭，收集器没有看到指向它的引用。</translation>
    </message>
    <message>
        <source>A reachable object (%1) was lost: with the marking barrier off, the program hid it from the marker.</source>
        <translation>一个可达对象（%1）丢失了：标记屏障已关闭，程序让它躲过了标记。</translation>
    </message>
    <message>
        <source>The verifier found no valid header at byte %1 of the heap.</source>
        <translation>校验器在堆中第 %1 字节处没有找到有效的对象头。</translation>
    </message>
    <message>
        <source>The verifier found a forwarding pointer left at byte %1 of the heap.</source>
        <translation>校验器在堆中第 %1 字节处发现残留的转发指针。</translation>
    </message>
    <message>
        <source>The verifier found a reference to byte %1 of the heap, where no object starts.</source>
        <translation>校验器发现一个指向堆中第 %1 字节的引用，但那里不是对象的起点。</translation>
    </message>
    <message>
        <source>The verifier found a reference at byte %1 of the heap that no card remembers.</source>
        <translation>校验器在堆中第 %1 字节处发现一个没有被任何卡记录的引用。</translation>
    </message>
    <message>
        <source>Frees an object when nothing points to it. Cycles leak.</source>
        <translation>没有引用指向对象时就释放它。循环引用会泄漏。</translation>
    </message>
    <message>
        <source>Marks what is alive, and leaves holes where the garbage was.</source>
        <translation>标记存活对象，垃圾所在之处留下空闲块。</translation>
    </message>
    <message>
        <source>Copies what is alive to the other half of the heap.</source>
        <translation>把存活对象复制到堆的另一半。</translation>
    </message>
    <message>
        <source>Marks what is alive, and slides it together.</source>
        <translation>标记存活对象，再让它们滑到一起。</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>增量式</translation>
    </message>
    <message>
        <source>Mark-sweep in short slices between the program&apos;s steps.</source>
        <translation>把标记-清除分成小片，穿插在程序的执行之间。</translation>
    </message>
    <message>
        <source>Conservative</source>
        <translation>保守式</translation>
    </message>
    <message>
        <source>Mark-sweep that takes any stack variable for a possible reference.</source>
        <translation>把栈上的任何变量都当作可能的引用的标记-清除。</translation>
    </message>
    <message>
        <source>A program can have at most %1 classes.</source>
        <translation>一个程序最多只能有 %1 个类。</translation>
    </message>
    <message>
        <source>The program is too large to compile.</source>
        <translation>程序太大，无法编译。</translation>
    </message>
    <message>
        <source>%1 does not implement %2 of %3.</source>
        <translation>%1 没有实现 %3 的 %2。</translation>
    </message>
    <message>
        <source>This method is too large to compile. Split it into smaller ones.</source>
        <translation>此方法太大，无法编译。请拆成几个较小的方法。</translation>
    </message>
    <message>
        <source>%1 has no main method. Choose the method to run with --method: %2</source>
        <translation>%1 没有 main 方法。请用 --method 选择要运行的方法：%2</translation>
    </message>
    <message>
        <source>%1 has no method %3 that can be run. Choose one of these: %2</source>
        <translation>%1 没有可运行的方法 %3。请从中选择：%2</translation>
    </message>
    <message>
        <source>%1 has several methods named %3. Choose one of these: %2</source>
        <translation>%1 有多个名为 %3 的方法。请从中选择：%2</translation>
    </message>
    <message>
        <source>%1 has no main method. Add one: public static void main(String[] args)</source>
        <translation>%1 没有 main 方法。请添加：public static void main(String[] args)</translation>
    </message>
    <message>
        <source>The system has no thread left to run the program on.</source>
        <translation>系统已没有可用来运行程序的线程。</translation>
    </message>
    <message>
        <source>This method is void, so it gives no value.</source>
        <translation>此方法是 void，没有返回值。</translation>
    </message>
    <message>
        <source>%1 is not static, so it needs an instance of %2.</source>
        <translation>%1 不是 static，需要 %2 的实例。</translation>
    </message>
    <message>
        <source>%1 is abstract in %2, so there is nothing to call.</source>
        <translation>%1 在 %2 中是抽象方法，无法调用。</translation>
    </message>
    <message>
        <source>%1 is not a class.</source>
        <translation>%1 不是类。</translation>
    </message>
    <message>
        <source>%1 is an enum, so its only instances are its constants.</source>
        <translation>%1 是枚举，它的实例只有它的常量。</translation>
    </message>
    <message>
        <source>%1 is final, so it cannot be extended.</source>
        <translation>%1 是 final，不能被继承。</translation>
    </message>
    <message>
        <source>%1 is abstract, so it cannot be instantiated.</source>
        <translation>%1 是抽象的，不能实例化。</translation>
    </message>
    <message>
        <source>%1 is an inner class, so it needs an instance of %2. Declare it static if it has no use for one.</source>
        <translation>%1 是内部类，需要 %2 的实例。如果用不到，请把它声明为 static。</translation>
    </message>
    <message>
        <source>%1 is static, so it takes no outer instance.</source>
        <translation>%1 是 static，不需要外部实例。</translation>
    </message>
    <message>
        <source>%1 is already declared.</source>
        <translation>%1 已经声明过。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; repeats or contradicts an earlier modifier.</source>
        <translation>“%1”与前面的修饰符重复或冲突。</translation>
    </message>
    <message>
        <source>The package %1 is reserved for the library.</source>
        <translation>包 %1 是为类库保留的。</translation>
    </message>
    <message>
        <source>There are too many imports: the limit is %1.</source>
        <translation>import 太多：上限是 %1。</translation>
    </message>
    <message>
        <source>This is outside any class. There may be one &apos;}&apos; too many before it.</source>
        <translation>此处不在任何类中。前面可能多了一个“}”。</translation>
    </message>
    <message>
        <source>This library file must declare %1 and nothing else.</source>
        <translation>此类库文件必须声明且只能声明 %1。</translation>
    </message>
    <message>
        <source>There are too many parameters here: the limit is %1.</source>
        <translation>此处的参数太多：上限是 %1。</translation>
    </message>
    <message>
        <source>The program has too many classes and lambdas: the limit is %1.</source>
        <translation>程序中的类和 lambda 太多：上限是 %1。</translation>
    </message>
    <message>
        <source>The method %1 needs a return type, such as void.</source>
        <translation>方法 %1 需要返回类型，例如 void。</translation>
    </message>
    <message>
        <source>gclab does not support native methods.</source>
        <translation>gclab 不支持 native 方法。</translation>
    </message>
    <message>
        <source>The method %1 is abstract, so it cannot have a body.</source>
        <translation>方法 %1 是抽象的，不能有方法体。</translation>
    </message>
    <message>
        <source>The method %1 needs a body.</source>
        <translation>方法 %1 需要方法体。</translation>
    </message>
    <message>
        <source>%1 cannot be abstract, because nothing could override it.</source>
        <translation>%1 不能是抽象的，因为它无法被重写。</translation>
    </message>
    <message>
        <source>A constructor cannot be static or synchronized.</source>
        <translation>构造方法不能是 static 或 synchronized。</translation>
    </message>
    <message>
        <source>Too many methods are named %1: the limit is %2.</source>
        <translation>名为 %1 的方法太多：上限是 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be a bound of %2.</source>
        <translation>%1 不能作为 %2 的边界。</translation>
    </message>
    <message>
        <source>%1 inherits from itself.</source>
        <translation>%1 继承了自身。</translation>
    </message>
    <message>
        <source>%1 is a class, but an interface is needed here.</source>
        <translation>%1 是类，但此处需要接口。</translation>
    </message>
    <message>
        <source>%1 is an interface: write &apos;implements&apos;, not &apos;extends&apos;.</source>
        <translation>%1 是接口：应写“implements”，而不是“extends”。</translation>
    </message>
    <message>
        <source>An interface has &apos;extends&apos;, not &apos;implements&apos;.</source>
        <translation>接口应使用“extends”，而不是“implements”。</translation>
    </message>
    <message>
        <source>A class can extend only one class.</source>
        <translation>一个类只能继承一个类。</translation>
    </message>
    <message>
        <source>This class has too many supertypes: the limit is %1.</source>
        <translation>此类的超类型太多：上限是 %1。</translation>
    </message>
    <message>
        <source>No parameter can follow one with &apos;...&apos;.</source>
        <translation>带“...”的参数后面不能再有参数。</translation>
    </message>
    <message>
        <source>%1 is not an exception class.</source>
        <translation>%1 不是异常类。</translation>
    </message>
    <message>
        <source>%1(...) can only be the first statement of a constructor.</source>
        <translation>%1(...) 只能是构造方法的第一条语句。</translation>
    </message>
    <message>
        <source>An expression is expected here, not &apos;%1&apos;.</source>
        <translation>此处应为表达式，而不是“%1”。</translation>
    </message>
    <message>
        <source>An object is needed here, but this is of type %1.</source>
        <translation>此处需要对象，但它的类型是 %1。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one char. Use double quotes for a string.</source>
        <translation>单引号中只能有一个 char。字符串请用双引号。</translation>
    </message>
    <message>
        <source>%1 is a class, but a value is needed here.</source>
        <translation>%1 是类，但此处需要值。</translation>
    </message>
    <message>
        <source>%1 is used before its declaration.</source>
        <translation>%1 在声明之前就被使用。</translation>
    </message>
    <message>
        <source>An array is needed here, but this is of type %1.</source>
        <translation>此处需要数组，但它的类型是 %1。</translation>
    </message>
    <message>
        <source>An array of the type parameter %1 cannot be created.</source>
        <translation>不能创建类型参数 %1 的数组。</translation>
    </message>
    <message>
        <source>Values in braces can only initialise something declared as an array.</source>
        <translation>花括号中的值只能用来初始化声明为数组的变量。</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2.</source>
        <translation>%1 不能转换为 %2。</translation>
    </message>
    <message>
        <source>%1 can never be an instance of %2.</source>
        <translation>%1 不可能是 %2 的实例。</translation>
    </message>
    <message>
        <source>A return statement is missing: this can end without returning %1.</source>
        <translation>缺少 return 语句：此处可能没有返回 %1 就结束。</translation>
    </message>
    <message>
        <source>The final field %1 may be left without a value.</source>
        <translation>final 字段 %1 可能没有被赋值。</translation>
    </message>
    <message>
        <source>This can throw %1, which must be caught, or declared with &apos;throws&apos;.</source>
        <translation>此处可能抛出 %1，必须捕获它，或用“throws”声明。</translation>
    </message>
    <message>
        <source>This method has too many variables.</source>
        <translation>此方法的变量太多。</translation>
    </message>
    <message>
        <source>%1 is final, so it can be assigned only once.</source>
        <translation>%1 是 final，只能赋值一次。</translation>
    </message>
    <message>
        <source>%1 is assigned more than once, so a lambda or an inner class cannot use it. Copy it to a final variable.</source>
        <translation>%1 被赋值不止一次，lambda 或内部类不能使用它。请把它复制到 final 变量中。</translation>
    </message>
    <message>
        <source>%1 may not have been given a value yet.</source>
        <translation>%1 可能尚未赋值。</translation>
    </message>
    <message>
        <source>This statement can never be reached.</source>
        <translation>这条语句永远执行不到。</translation>
    </message>
    <message>
        <source>A lambda or method reference can stand only where an interface with one abstract method is needed.</source>
        <translation>lambda 或方法引用只能用在需要函数式接口（只有一个抽象方法）的地方。</translation>
    </message>
    <message>
        <source>The number of this lambda&apos;s parameters must be %1, not %2.</source>
        <translation>此 lambda 的参数个数应为 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>This is of type %1, but %2 is needed here.</source>
        <translation>它的类型是 %1，但此处需要 %2。</translation>
    </message>
    <message>
        <source>This lambda gives a value, but its interface takes none.</source>
        <translation>此 lambda 有返回值，但它的接口不需要返回值。</translation>
    </message>
    <message>
        <source>The class %1 is not public.</source>
        <translation>类 %1 不是 public。</translation>
    </message>
    <message>
        <source>A type argument cannot be %1. Use a class, such as %2.</source>
        <translation>类型实参不能是 %1。请使用类，例如 %2。</translation>
    </message>
    <message>
        <source>The number of type arguments for %1 must be %2, not %3.</source>
        <translation>%1 的类型实参个数应为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 has no class named %2.</source>
        <translation>%1 中没有名为 %2 的类。</translation>
    </message>
    <message>
        <source>void can only be the result of a method.</source>
        <translation>void 只能用作方法的返回类型。</translation>
    </message>
    <message>
        <source>An array can have at most %1 dimensions.</source>
        <translation>数组最多只能有 %1 维。</translation>
    </message>
    <message>
        <source>&apos;var&apos; can be used only for a local variable with a value.</source>
        <translation>“var”只能用于带初始值的局部变量。</translation>
    </message>
    <message>
        <source>%1 is not imported. Add: import %2;</source>
        <translation>没有导入 %1。请添加：import %2;</translation>
    </message>
    <message>
        <source>There is no class %1 in this file or in gclab&apos;s library. Did you mean %2?</source>
        <translation>此文件和 gclab 的类库中都没有类 %1。是不是 %2？</translation>
    </message>
    <message>
        <source>There is no class %1 in this file or in gclab&apos;s library.</source>
        <translation>此文件和 gclab 的类库中都没有类 %1。</translation>
    </message>
    <message>
        <source>An enum&apos;s constructor cannot call super(...).</source>
        <translation>枚举的构造方法不能调用 super(...)。</translation>
    </message>
    <message>
        <source>This constructor ends up calling itself.</source>
        <translation>此构造方法最终会调用自身。</translation>
    </message>
    <message>
        <source>Too many outer variables are used here: the limit is %1.</source>
        <translation>此处使用的外部变量太多：上限是 %1。</translation>
    </message>
    <message>
        <source>%1 is private in %2.</source>
        <translation>%1 在 %2 中是 private。</translation>
    </message>
    <message>
        <source>%1 is protected in %2.</source>
        <translation>%1 在 %2 中是 protected。</translation>
    </message>
    <message>
        <source>%1 is not public in %2.</source>
        <translation>%1 在 %2 中不是 public。</translation>
    </message>
    <message>
        <source>%1 needs an instance of %2, but this code is static.</source>
        <translation>%1 需要 %2 的实例，但这段代码是 static 的。</translation>
    </message>
    <message>
        <source>%1 cannot be used before the superclass&apos;s constructor has run.</source>
        <translation>父类的构造方法执行之前，不能使用 %1。</translation>
    </message>
    <message>
        <source>%1 is not a class around this code.</source>
        <translation>%1 不是包含这段代码的类。</translation>
    </message>
    <message>
        <source>The local variable %1 cannot be reached from here.</source>
        <translation>此处无法访问局部变量 %1。</translation>
    </message>
    <message>
        <source>%1 is a method of %2. Write %1() to call it.</source>
        <translation>%1 是 %2 的方法。调用它请写 %1()。</translation>
    </message>
    <message>
        <source>%1 has no field named %2. Did you mean %3?</source>
        <translation>%1 没有名为 %2 的字段。是不是 %3？</translation>
    </message>
    <message>
        <source>%1 has no field named %2.</source>
        <translation>%1 没有名为 %2 的字段。</translation>
    </message>
    <message>
        <source>There is no variable named %1. Did you mean %2?</source>
        <translation>没有名为 %1 的变量。是不是 %2？</translation>
    </message>
    <message>
        <source>There is no variable named %1.</source>
        <translation>没有名为 %1 的变量。</translation>
    </message>
    <message>
        <source>The operator %1 cannot be applied to %2 and %3.</source>
        <translation>运算符 %1 不能用于 %2 和 %3。</translation>
    </message>
    <message>
        <source>The operator %1 cannot be applied to %2.</source>
        <translation>运算符 %1 不能用于 %2。</translation>
    </message>
    <message>
        <source>Only a variable, a field or an array element can be assigned.</source>
        <translation>只能给变量、字段或数组元素赋值。</translation>
    </message>
    <message>
        <source>%1 is a local variable from outside this lambda or class, so it cannot be assigned here.</source>
        <translation>%1 是此 lambda 或类之外的局部变量，不能在此赋值。</translation>
    </message>
    <message>
        <source>%1 is final, so it cannot be assigned.</source>
        <translation>%1 是 final，不能赋值。</translation>
    </message>
    <message>
        <source>This call is ambiguous: both %1 and %2 match.</source>
        <translation>此调用有歧义：%1 和 %2 都匹配。</translation>
    </message>
    <message>
        <source>There is no method named %1.</source>
        <translation>没有名为 %1 的方法。</translation>
    </message>
    <message>
        <source>There is no method named %1. Did you mean %2?</source>
        <translation>没有名为 %1 的方法。是不是 %2？</translation>
    </message>
    <message>
        <source>%1 has no method named %2. Did you mean %3?</source>
        <translation>%1 没有名为 %2 的方法。是不是 %3？</translation>
    </message>
    <message>
        <source>%1 in gclab&apos;s library has no method %2.</source>
        <translation>gclab 类库中的 %1 没有方法 %2。</translation>
    </message>
    <message>
        <source>%1 has no method named %2.</source>
        <translation>%1 没有名为 %2 的方法。</translation>
    </message>
    <message>
        <source>No form of %1 takes (%2).</source>
        <translation>%1 没有接受 (%2) 的重载。</translation>
    </message>
    <message>
        <source>This lambda or method reference does not fit %1.</source>
        <translation>此 lambda 或方法引用与 %1 不匹配。</translation>
    </message>
    <message>
        <source>%1 takes (%2), but is given (%3).</source>
        <translation>%1 接受 (%2)，传入的却是 (%3)。</translation>
    </message>
    <message>
        <source>%1 is final in %2, so it cannot be overridden.</source>
        <translation>%1 在 %2 中是 final，不能重写。</translation>
    </message>
    <message>
        <source>%1 must be public, as it is in %2.</source>
        <translation>%1 必须是 public，与 %2 中一致。</translation>
    </message>
    <message>
        <source>%1 cannot be less visible than it is in %2.</source>
        <translation>%1 的可见性不能低于它在 %2 中的可见性。</translation>
    </message>
    <message>
        <source>%1 must return %2, as it does in %3.</source>
        <translation>%1 必须返回 %2，与 %3 中一致。</translation>
    </message>
    <message>
        <source>%1 cannot throw %2, because it does not in %3.</source>
        <translation>%1 不能抛出 %2，因为它在 %3 中不抛出。</translation>
    </message>
    <message>
        <source>%1 cannot be static or private, because it overrides a method of %2.</source>
        <translation>%1 重写了 %2 的方法，不能是 static 或 private。</translation>
    </message>
    <message>
        <source>%1 must be static, as it is in %2.</source>
        <translation>%1 必须是 static，与 %2 中一致。</translation>
    </message>
    <message>
        <source>%1 is marked @Override, but overrides nothing.</source>
        <translation>%1 标有 @Override，却没有重写任何方法。</translation>
    </message>
    <message>
        <source>%1 is abstract, so its class must be abstract too.</source>
        <translation>%1 是抽象的，所以它所在的类也必须是抽象的。</translation>
    </message>
    <message>
        <source>A local variable cannot be %1.</source>
        <translation>局部变量不能是 %1。</translation>
    </message>
    <message>
        <source>&apos;var&apos; cannot take its type from null.</source>
        <translation>“var”无法从 null 推断类型。</translation>
    </message>
    <message>
        <source>This is not a statement: nothing is done with its value.</source>
        <translation>这不是语句：它的值没有被使用。</translation>
    </message>
    <message>
        <source>An array or an Iterable is needed here, but this is of type %1.</source>
        <translation>此处需要数组或 Iterable，但它的类型是 %1。</translation>
    </message>
    <message>
        <source>There is no loop labelled %1 around this.</source>
        <translation>外层没有标签为 %1 的循环。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not inside a loop.</source>
        <translation>“%1”不在循环中。</translation>
    </message>
    <message>
        <source>&apos;return&apos; cannot be used in an initialiser.</source>
        <translation>初始化块中不能使用“return”。</translation>
    </message>
    <message>
        <source>A value of type %1 must be returned here.</source>
        <translation>此处必须返回 %1 类型的值。</translation>
    </message>
    <message>
        <source>This method is void, so it cannot return a value.</source>
        <translation>此方法是 void，不能返回值。</translation>
    </message>
    <message>
        <source>The plain name of a constant of %1 is needed here.</source>
        <translation>此处需要 %1 的常量名，且不加限定。</translation>
    </message>
    <message>
        <source>The value of a case must be a constant.</source>
        <translation>case 的值必须是常量。</translation>
    </message>
    <message>
        <source>A switch needs an int, a char, a String or an enum, but this is of type %1.</source>
        <translation>switch 需要 int、char、String 或枚举，但它的类型是 %1。</translation>
    </message>
    <message>
        <source>This switch already has this case.</source>
        <translation>此 switch 中已有这个 case。</translation>
    </message>
    <message>
        <source>%1 is already caught before this.</source>
        <translation>%1 已在前面被捕获。</translation>
    </message>
    <message>
        <source>A resource must be one AutoCloseable variable with a value.</source>
        <translation>资源必须是一个带初始值的 AutoCloseable 变量。</translation>
    </message>
    <message>
        <source>This string constant is too long: the limit is %1 characters.</source>
        <translation>此字符串常量太长：上限是 %1 个字符。</translation>
    </message>
    <message>
        <source>The program&apos;s string constants are too long in total.</source>
        <translation>程序中字符串常量的总长度太大。</translation>
    </message>
    <message>
        <source>This is of type %1, which may not fit in %2. Add a cast if the loss is intended.</source>
        <translation>它的类型是 %1，%2 可能容纳不下。如果可以接受损失，请加上强制转换。</translation>
    </message>
    <message>
        <source>This byte is not UTF-8. Save the file as UTF-8, or name its encoding with --encoding.</source>
        <translation>此字节不是 UTF-8。请把文件另存为 UTF-8，或用 --encoding 指定编码。</translation>
    </message>
    <message>
        <source>This string has no closing quote on its line.</source>
        <translation>此字符串在本行缺少结束引号。</translation>
    </message>
    <message>
        <source>This character literal has no closing quote.</source>
        <translation>此字符字面量缺少结束引号。</translation>
    </message>
    <message>
        <source>gclab supports Unicode escapes only inside string and character literals.</source>
        <translation>gclab 只支持字符串和字符字面量中的 Unicode 转义。</translation>
    </message>
    <message>
        <source>%1 is a typographic quote. Java needs straight quotes.</source>
        <translation>%1 是弯引号。Java 需要半角直引号。</translation>
    </message>
    <message>
        <source>%1 is a full-width character. Java needs the plain %2 here.</source>
        <translation>%1 是全角字符。Java 在此处需要半角的 %2。</translation>
    </message>
    <message>
        <source>The control character %1 cannot be used in Java code.</source>
        <translation>Java 代码中不能使用控制字符 %1。</translation>
    </message>
    <message>
        <source>The character %1 (%2) cannot be used in Java code.</source>
        <translation>Java 代码中不能使用字符 %1（%2）。</translation>
    </message>
    <message>
        <source>This comment is never closed with */.</source>
        <translation>此注释没有用 */ 结束。</translation>
    </message>
    <message>
        <source>gclab does not support text blocks.</source>
        <translation>gclab 不支持文本块。</translation>
    </message>
    <message>
        <source>The number %1 is outside the range of its type.</source>
        <translation>数字 %1 超出了其类型的范围。</translation>
    </message>
    <message>
        <source>%1 is not a valid number.</source>
        <translation>%1 不是有效的数字。</translation>
    </message>
    <message>
        <source>This is not an escape that Java knows. A backslash itself is written twice.</source>
        <translation>Java 没有这种转义。反斜杠本身要写两次。</translation>
    </message>
    <message>
        <source>%1 is too large for an int. Write %1L for a long.</source>
        <translation>%1 超出了 int 的范围。long 请写成 %1L。</translation>
    </message>
    <message>
        <source>A name is expected here, not &apos;%1&apos;.</source>
        <translation>此处应为名称，而不是“%1”。</translation>
    </message>
    <message>
        <source>A type is expected here, not &apos;%1&apos;.</source>
        <translation>此处应为类型，而不是“%1”。</translation>
    </message>
    <message>
        <source>A statement cannot start with &apos;%1&apos;.</source>
        <translation>语句不能以“%1”开头。</translation>
    </message>
    <message>
        <source>A class, field or method is expected here, not &apos;%1&apos;. Statements belong inside a method; check the braces.</source>
        <translation>此处应为类、字段或方法，而不是“%1”。语句应写在方法内，请检查花括号。</translation>
    </message>
    <message>
        <source>&apos;case&apos; or &apos;default&apos; is expected here, not &apos;%1&apos;.</source>
        <translation>此处应为“case”或“default”，而不是“%1”。</translation>
    </message>
    <message>
        <source>A try block needs &apos;catch&apos; or &apos;finally&apos; after it.</source>
        <translation>try 块后面需要“catch”或“finally”。</translation>
    </message>
    <message>
        <source>A new array needs a length, or its elements in braces.</source>
        <translation>新建数组需要给出长度，或在花括号中列出元素。</translation>
    </message>
    <message>
        <source>A method cannot be declared inside another method. A &apos;}&apos; may be missing before this.</source>
        <translation>不能在方法内部声明方法。前面可能少了一个“}”。</translation>
    </message>
    <message>
        <source>A variable can be declared here only inside braces.</source>
        <translation>此处只有加上花括号才能声明变量。</translation>
    </message>
    <message>
        <source>gclab does not support records. Use a class.</source>
        <translation>gclab 不支持 record。请改用类。</translation>
    </message>
    <message>
        <source>gclab does not support sealed classes.</source>
        <translation>gclab 不支持密封类。</translation>
    </message>
    <message>
        <source>gclab does not support modules.</source>
        <translation>gclab 不支持模块。</translation>
    </message>
    <message>
        <source>gclab does not support switch expressions.</source>
        <translation>gclab 不支持 switch 表达式。</translation>
    </message>
    <message>
        <source>gclab does not support case labels with &apos;-&gt;&apos;, several values or patterns. Write &apos;case value:&apos; for each value.</source>
        <translation>gclab 不支持带“-&gt;”、多个值或模式的 case 标签。请为每个值写一个“case 值:”。</translation>
    </message>
    <message>
        <source>gclab does not support patterns in instanceof. Use a cast.</source>
        <translation>gclab 不支持 instanceof 模式匹配。请使用强制转换。</translation>
    </message>
    <message>
        <source>gclab does not support the form outer.super(...).</source>
        <translation>gclab 不支持 outer.super(...) 这种写法。</translation>
    </message>
    <message>
        <source>The file ends too early. A &apos;}&apos; may be missing.</source>
        <translation>文件意外结束。可能少了一个“}”。</translation>
    </message>
    <message>
        <source>This &apos;}&apos; has no matching &apos;{&apos;.</source>
        <translation>这个“}”没有对应的“{”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is expected here.</source>
        <translation>此处应为“%1”。</translation>
    </message>
    <message>
        <source>The file is too large: gclab compiles at most %1 MB.</source>
        <translation>文件太大：gclab 最多编译 %1 MB。</translation>
    </message>
    <message>
        <source>This is nested or chained too deeply: the limit is %1 levels.</source>
        <translation>嵌套或链式调用太深：上限是 %1 层。</translation>
    </message>
    <message>
        <source>gclab does not have this collector.</source>
        <translation>gclab 没有这个收集器。</translation>
    </message>
    <message>
        <source>This machine has no memory left for gclab&apos;s own tables. Try a smaller -Xmx.</source>
        <translation>本机已没有内存存放 gclab 自己的表。请减小 -Xmx。</translation>
    </message>
    <message>
        <source>Deadlock: every thread waits, and none can wake another: %1</source>
        <translation>死锁：所有线程都在等待，谁也无法唤醒别的线程：%1</translation>
    </message>
    <message>
        <source>-Xloggc: needs the name of a file after its colon.</source>
        <translation>-Xloggc: 的冒号后面需要文件名。</translation>
    </message>
    <message>
        <source>%1 changes nothing here, and is ignored.</source>
        <translation>%1 在这里不起作用，已忽略。</translation>
    </message>
    <message>
        <source>%1 is one of HotSpot&apos;s collectors: choose it with %2.</source>
        <translation>%1 是 HotSpot 的收集器：请用 %2 选择它。</translation>
    </message>
    <message>
        <source>--algorithm does not know &apos;%1&apos;. It takes one of: %2.</source>
        <translation>--algorithm 不能是“%1”。可选值：%2。</translation>
    </message>
    <message>
        <source>--barrier-off takes marking, card or none, not &apos;%1&apos;.</source>
        <translation>--barrier-off 的值应为 marking、card 或 none，而不是“%1”。</translation>
    </message>
    <message>
        <source>Of %1, gclab follows only the selectors gc and gc*, and the name of a file.</source>
        <translation>对于 %1，gclab 只采用选择器 gc、gc* 和文件名。</translation>
    </message>
    <message>
        <source>--seed needs a whole number, not &apos;%1&apos;.</source>
        <translation>--seed 需要整数，而不是“%1”。</translation>
    </message>
    <message>
        <source>VM option &apos;%1&apos; is a switch: write -XX:+%1 or -XX:-%1.</source>
        <translation>JVM 参数“%1”是开关：请写成 -XX:+%1 或 -XX:-%1。</translation>
    </message>
    <message>
        <source>VM option &apos;%1&apos; takes a value, and no + or -: write -XX:%1=&lt;value&gt;.</source>
        <translation>JVM 参数“%1”需要值，不带 + 或 -：请写成 -XX:%1=&lt;value&gt;。</translation>
    </message>
    <message>
        <source>Unrecognized VM option &apos;%1&apos;. gclab --help lists the options.</source>
        <translation>无法识别 JVM 参数“%1”。gclab --help 会列出所有参数。</translation>
    </message>
    <message>
        <source>Unrecognized VM option &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation>无法识别 JVM 参数“%1”。是不是“%2”？</translation>
    </message>
    <message>
        <source>%1 would change the result, but gclab does not model it. Leave it out.</source>
        <translation>%1 会改变结果，但 gclab 没有模拟它。请去掉此参数。</translation>
    </message>
    <message>
        <source>%1 is obsolete: JDK 8 no longer has it. It is ignored.</source>
        <translation>%1 已废弃：JDK 8 中已没有它。已忽略。</translation>
    </message>
    <message>
        <source>%1 is ignored: gclab writes only the lines of JDK 8&apos;s -XX:+PrintGCDetails and -XX:+PrintTenuringDistribution.</source>
        <translation>已忽略 %1：gclab 只输出 JDK 8 的 -XX:+PrintGCDetails 和 -XX:+PrintTenuringDistribution 的日志行。</translation>
    </message>
    <message>
        <source>Unrecognized option &apos;%1&apos;. gclab --help lists the options.</source>
        <translation>无法识别选项“%1”。gclab --help 会列出所有选项。</translation>
    </message>
    <message>
        <source>Unrecognized option &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation>无法识别选项“%1”。是不是“%2”？</translation>
    </message>
    <message>
        <source>The flags are longer than the limit of %1 KB.</source>
        <translation>参数的长度超过了 %1 KB 的上限。</translation>
    </message>
    <message>
        <source>This option writes a file, so a //JAVA_OPTIONS line may not hold it. Give it on the command line.</source>
        <translation>此选项会写文件，不能放在 //JAVA_OPTIONS 行中。请在命令行上给出。</translation>
    </message>
    <message>
        <source>--lang is the reader&apos;s choice, so a //JAVA_OPTIONS line may not hold it.</source>
        <translation>--lang 由读者自己选择，不能放在 //JAVA_OPTIONS 行中。</translation>
    </message>
    <message>
        <source>Invalid size in &apos;%1&apos;. Write a whole number of bytes, or one with k, m or g after it, such as 20m.</source>
        <translation>“%1”中的大小无效。请写整数字节数，或在整数后加 k、m 或 g，例如 20m。</translation>
    </message>
    <message>
        <source>Invalid value in &apos;%1&apos;. Write a whole number.</source>
        <translation>“%1”中的值无效。请写整数。</translation>
    </message>
    <message>
        <source>%1 of %2 is invalid; must be between %3 and %4</source>
        <translation>%1 的值 %2 无效；必须介于 %3 和 %4 之间</translation>
    </message>
    <message>
        <source>gclab does not have the collector that -XX:+%1 asks for. It has:%2</source>
        <translation>gclab 没有 -XX:+%1 指定的收集器。可用的有：%2</translation>
    </message>
    <message>
        <source>Conflicting collector combinations in option list: -XX:+%1 and -XX:+%2. Keep one of them.</source>
        <translation>收集器参数相互冲突：-XX:+%1 和 -XX:+%2。请只保留一个。</translation>
    </message>
    <message>
        <source>VM option &apos;%1&apos; is experimental and must be enabled via -XX:+UnlockExperimentalVMOptions.</source>
        <translation>JVM 参数“%1”是实验性的，必须先用 -XX:+UnlockExperimentalVMOptions 启用。</translation>
    </message>
    <message>
        <source>MinHeapFreeRatio (%1) must be less than or equal to MaxHeapFreeRatio (%2)</source>
        <translation>MinHeapFreeRatio（%1）必须小于或等于 MaxHeapFreeRatio（%2）</translation>
    </message>
    <message>
        <source>disabling UseAdaptiveSizePolicy; it is incompatible with UseParNewGC.</source>
        <translation>已禁用 UseAdaptiveSizePolicy：它与 UseParNewGC 不兼容。</translation>
    </message>
    <message>
        <source>Using the %1 young collector with the %2 collector is deprecated and will likely be removed in a future release</source>
        <translation>%1 新生代收集器与 %2 收集器的组合已不推荐使用，将来的版本可能会移除</translation>
    </message>
    <message>
        <source>ignoring option %1; support was removed in 8.0. --jdk 7 has it.</source>
        <translation>已忽略参数 %1：8.0 起不再支持。--jdk 7 支持它。</translation>
    </message>
    <message>
        <source>ignoring option %1; JDK 7 has no Metaspace.</source>
        <translation>已忽略参数 %1：JDK 7 没有元空间。</translation>
    </message>
    <message>
        <source>%1 does not apply to %2, and is ignored.</source>
        <translation>%1 不适用于 %2，已忽略。</translation>
    </message>
    <message>
        <source>--barrier-off marking changes nothing: only CMS, G1 and the incremental algorithm have that barrier.</source>
        <translation>--barrier-off marking 不起作用：只有 CMS、G1 和增量式算法有这种屏障。</translation>
    </message>
    <message>
        <source>--barrier-off card changes nothing: no textbook algorithm has cards.</source>
        <translation>--barrier-off card 不起作用：教科书算法都没有卡表。</translation>
    </message>
    <message>
        <source>Serial with Serial Old: one thread collects.</source>
        <translation>Serial 加 Serial Old：单线程收集。</translation>
    </message>
    <message>
        <source>ParNew: Serial&apos;s young collection on several threads.</source>
        <translation>ParNew：Serial 新生代收集的多线程版本。</translation>
    </message>
    <message>
        <source>Parallel Scavenge with Parallel Old, JDK 8&apos;s default.</source>
        <translation>Parallel Scavenge 加 Parallel Old，JDK 8 的默认组合。</translation>
    </message>
    <message>
        <source>Turn it off to pair Parallel Scavenge with Serial Old.</source>
        <translation>关闭后，Parallel Scavenge 与 Serial Old 搭配。</translation>
    </message>
    <message>
        <source>CMS: Old is marked and swept while the program runs.</source>
        <translation>CMS：在程序运行的同时标记并清除老年代。</translation>
    </message>
    <message>
        <source>G1: a heap of regions, the default from JDK 9.</source>
        <translation>G1：堆由 Region 组成，JDK 9 起的默认收集器。</translation>
    </message>
    <message>
        <source>ZGC: objects move while the program runs.</source>
        <translation>ZGC：在程序运行的同时移动对象。</translation>
    </message>
    <message>
        <source>Shenandoah: objects move while the program runs.</source>
        <translation>Shenandoah：在程序运行的同时移动对象。</translation>
    </message>
    <message>
        <source>Epsilon: nothing is ever collected.</source>
        <translation>Epsilon：从不回收。</translation>
    </message>
    <message>
        <source>Begin with the objects that a real JDK 8 starts with. Try it if your log differs from the book&apos;s.</source>
        <translation>启动时带上真实 JDK 8 启动时就有的对象。日志与书上不一致时可以试试。</translation>
    </message>
    <message>
        <source>7 has a permanent generation in place of Metaspace.</source>
        <translation>选 7 时使用永久代，而不是元空间。</translation>
    </message>
    <message>
        <source>In a recorded run, the cores that a concurrent cycle shares with the program.</source>
        <translation>记录运行时，并发周期与程序共用的核心数。</translation>
    </message>
    <message>
        <source>The most that the heap may grow to.</source>
        <translation>堆大小的上限。</translation>
    </message>
    <message>
        <source>The size that the heap starts with.</source>
        <translation>堆的初始大小。</translation>
    </message>
    <message>
        <source>The size that the young generation starts with. -Xmn sets this and MaxNewSize.</source>
        <translation>新生代的初始大小。-Xmn 同时设置它和 MaxNewSize。</translation>
    </message>
    <message>
        <source>The most that the young generation may grow to.</source>
        <translation>新生代大小的上限。</translation>
    </message>
    <message>
        <source>Old is this many times the young generation, unless that has a size of its own.</source>
        <translation>老年代是新生代的多少倍；单独指定了新生代大小时无效。</translation>
    </message>
    <message>
        <source>Eden is this many times one survivor space.</source>
        <translation>Eden 区是一个 Survivor 区的多少倍。</translation>
    </message>
    <message>
        <source>At the start, the young generation is this many times one survivor space.</source>
        <translation>开始时，新生代是一个 Survivor 区的多少倍。</translation>
    </message>
    <message>
        <source>The young generation stays at least this many times one survivor space.</source>
        <translation>新生代至少是一个 Survivor 区的多少倍。</translation>
    </message>
    <message>
        <source>Old grows if less than this percentage is free after a full collection.</source>
        <translation>Full GC 后空闲比例低于此百分比，老年代就扩容。</translation>
    </message>
    <message>
        <source>Old shrinks if more than this percentage is free after a full collection.</source>
        <translation>Full GC 后空闲比例高于此百分比，老年代就收缩。</translation>
    </message>
    <message>
        <source>The least that Old grows or shrinks by.</source>
        <translation>老年代每次扩容或收缩的最小幅度。</translation>
    </message>
    <message>
        <source>An object of this age is promoted to Old, at the latest.</source>
        <translation>对象最迟在这个年龄晋升到老年代。</translation>
    </message>
    <message>
        <source>The tenuring threshold of the first collection.</source>
        <translation>第一次收集的晋升阈值。</translation>
    </message>
    <message>
        <source>The threshold drops if survivors fill more than this percentage of their space.</source>
        <translation>存活对象占 Survivor 区的比例超过此百分比，阈值就降低。</translation>
    </message>
    <message>
        <source>Objects of at least this size are allocated in Old. 0 turns it off.</source>
        <translation>达到此大小的对象直接在老年代分配。0 表示关闭。</translation>
    </message>
    <message>
        <source>Promote every object that survives a young collection.</source>
        <translation>熬过一次新生代收集的对象全部晋升。</translation>
    </message>
    <message>
        <source>Promote only what does not fit the survivor space.</source>
        <translation>只晋升 Survivor 区放不下的对象。</translation>
    </message>
    <message>
        <source>The number of workers that share a pause.</source>
        <translation>停顿期间分担工作的线程数。</translation>
    </message>
    <message>
        <source>The number of threads that mark while the program runs.</source>
        <translation>在程序运行的同时进行标记的线程数。</translation>
    </message>
    <message>
        <source>Each thread allocates from a buffer of its own in Eden.</source>
        <translation>每个线程在 Eden 区中用自己的缓冲区分配对象。</translation>
    </message>
    <message>
        <source>The size of a thread&apos;s allocation buffer.</source>
        <translation>线程分配缓冲区的大小。</translation>
    </message>
    <message>
        <source>The size, in 8-byte words, of a worker&apos;s buffer in the survivor space.</source>
        <translation>工作线程在 Survivor 区中的缓冲区大小，以 8 字节的字为单位。</translation>
    </message>
    <message>
        <source>The size, in 8-byte words, of a worker&apos;s buffer in Old.</source>
        <translation>工作线程在老年代中的缓冲区大小，以 8 字节的字为单位。</translation>
    </message>
    <message>
        <source>Fit the workers&apos; buffers to what earlier collections copied.</source>
        <translation>根据以往收集的复制量调整工作线程的缓冲区。</translation>
    </message>
    <message>
        <source>Resize the spaces after each collection, to meet the goals.</source>
        <translation>每次收集后调整各空间的大小，以达到目标。</translation>
    </message>
    <message>
        <source>The pause goal, in milliseconds.</source>
        <translation>停顿时间目标，单位为毫秒。</translation>
    </message>
    <message>
        <source>The throughput goal: the program runs this many times as long as the collector.</source>
        <translation>吞吐量目标：程序的运行时间是收集器的多少倍。</translation>
    </message>
    <message>
        <source>Throw OutOfMemoryError when collections take nearly all the time and free nearly nothing.</source>
        <translation>收集几乎占去全部时间却几乎回收不到内存时，抛出 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>For the overhead limit: the percentage of time spent collecting.</source>
        <translation>用于开销上限：收集所占时间的百分比。</translation>
    </message>
    <message>
        <source>For the overhead limit: the percentage of the heap left free.</source>
        <translation>用于开销上限：堆中剩余空闲的百分比。</translation>
    </message>
    <message>
        <source>Ignore System.gc().</source>
        <translation>忽略 System.gc()。</translation>
    </message>
    <message>
        <source>Run a young collection before a full one.</source>
        <translation>在 Full GC 之前先做一次新生代收集。</translation>
    </message>
    <message>
        <source>System.gc() leaves no garbage in place.</source>
        <translation>System.gc() 不在原地留下任何垃圾。</translation>
    </message>
    <message>
        <source>The percentage of Old that may stay as garbage, to save moving what lies above it.</source>
        <translation>为了少移动上方的对象，老年代中允许留下的垃圾百分比。</translation>
    </message>
    <message>
        <source>Serial Old leaves no garbage in place in one of this many collections.</source>
        <translation>每这么多次收集中，Serial Old 有一次不留任何垃圾。</translation>
    </message>
    <message>
        <source>The first collection in which Parallel Old leaves no garbage in place.</source>
        <translation>Parallel Old 首次不留任何垃圾是在第几次收集。</translation>
    </message>
    <message>
        <source>After this many more collections, Parallel Old again leaves no garbage in place.</source>
        <translation>再过这么多次收集，Parallel Old 再次不留任何垃圾。</translation>
    </message>
    <message>
        <source>A cycle starts when Old is this percentage full. -1 leaves it to CMSTriggerRatio.</source>
        <translation>老年代占用达到此百分比时启动周期。-1 表示由 CMSTriggerRatio 决定。</translation>
    </message>
    <message>
        <source>Start cycles by occupancy alone, never by prediction.</source>
        <translation>只按占用率启动周期，不做预测。</translation>
    </message>
    <message>
        <source>A cycle starts when this percentage of MinHeapFreeRatio has been used up.</source>
        <translation>MinHeapFreeRatio 被用掉此百分比时启动周期。</translation>
    </message>
    <message>
        <source>The first cycle starts when Old is this percentage full.</source>
        <translation>老年代占用达到此百分比时启动第一个周期。</translation>
    </message>
    <message>
        <source>The milliseconds that CMS waits for a young collection before it looks at Old.</source>
        <translation>CMS 检查老年代之前，等待新生代收集的毫秒数。</translation>
    </message>
    <message>
        <source>Run a young collection before the remark pause.</source>
        <translation>在重新标记之前先做一次新生代收集。</translation>
    </message>
    <message>
        <source>System.gc() starts a concurrent cycle instead of a full collection.</source>
        <translation>System.gc() 启动并发周期，而不是 Full GC。</translation>
    </message>
    <message>
        <source>The size of a region.</source>
        <translation>Region 的大小。</translation>
    </message>
    <message>
        <source>Marking starts when old regions take this percentage of the heap.</source>
        <translation>老年代 Region 占堆的比例达到此百分比时开始标记。</translation>
    </message>
    <message>
        <source>The percentage of the heap kept free for evacuation.</source>
        <translation>为疏散预留的空闲空间占堆的百分比。</translation>
    </message>
    <message>
        <source>Mixed collections stop when less than this percentage can be reclaimed.</source>
        <translation>可回收的比例低于此百分比时，停止混合收集。</translation>
    </message>
    <message>
        <source>The number of mixed collections that the old regions are spread over.</source>
        <translation>老年代 Region 分摊到多少次混合收集中回收。</translation>
    </message>
    <message>
        <source>The least percentage of the heap that is young.</source>
        <translation>新生代占堆的最小百分比。</translation>
    </message>
    <message>
        <source>The greatest percentage of the heap that is young.</source>
        <translation>新生代占堆的最大百分比。</translation>
    </message>
    <message>
        <source>An old region with more than this percentage live is left alone.</source>
        <translation>存活比例高于此百分比的老年代 Region 不回收。</translation>
    </message>
    <message>
        <source>A mixed collection takes at most this percentage of the regions from Old.</source>
        <translation>一次混合收集选取的老年代 Region，最多占全部 Region 的此百分比。</translation>
    </message>
    <message>
        <source>Allow the experimental flags.</source>
        <translation>允许使用实验性参数。</translation>
    </message>
    <message>
        <source>The size of each thread&apos;s stack.</source>
        <translation>每个线程的栈大小。</translation>
    </message>
    <message>
        <source>Touch the heap&apos;s pages at the start, so that no pause has to.</source>
        <translation>启动时预先访问堆的内存页，免得在停顿中才访问。</translation>
    </message>
    <message>
        <source>Ask the system for huge pages for the heap.</source>
        <translation>向系统申请用大页存放堆。</translation>
    </message>
    <message>
        <source>The amount of class metadata that first causes a collection.</source>
        <translation>类元数据首次触发收集的大小。</translation>
    </message>
    <message>
        <source>The most class metadata that there may be.</source>
        <translation>类元数据的上限。</translation>
    </message>
    <message>
        <source>The part of Metaspace that class pointers point into.</source>
        <translation>元空间中类指针所指向的部分。</translation>
    </message>
    <message>
        <source>With --jdk 7: the size that the permanent generation starts with.</source>
        <translation>配合 --jdk 7：永久代的初始大小。</translation>
    </message>
    <message>
        <source>With --jdk 7: the most that the permanent generation may grow to.</source>
        <translation>配合 --jdk 7：永久代大小的上限。</translation>
    </message>
    <message>
        <source>An unused soft reference is kept for this many milliseconds for each free megabyte.</source>
        <translation>每有 1 MB 空闲内存，未使用的软引用就多保留这么多毫秒。</translation>
    </message>
    <message>
        <source>One line for each collection. -verbose:gc is the same.</source>
        <translation>每次收集输出一行。与 -verbose:gc 相同。</translation>
    </message>
    <message>
        <source>The figures of each generation, and a summary of the heap at the end.</source>
        <translation>各分代的数据，以及结束时的堆摘要。</translation>
    </message>
    <message>
        <source>The tenuring threshold, and the bytes of each age.</source>
        <translation>晋升阈值，以及各年龄的字节数。</translation>
    </message>
    <message>
        <source>The seconds since the start, before each entry.</source>
        <translation>在每条日志前加上启动以来的秒数。</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>收集器</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Ageing and promotion</source>
        <translation>年龄与晋升</translation>
    </message>
    <message>
        <source>Threads and buffers</source>
        <translation>线程与缓冲区</translation>
    </message>
    <message>
        <source>Goals and limits</source>
        <translation>目标与限制</translation>
    </message>
    <message>
        <source>Stacks and pages</source>
        <translation>栈与内存页</translation>
    </message>
    <message>
        <source>Classes and references</source>
        <translation>类与引用</translation>
    </message>
    <message>
        <source>The modelled JVM</source>
        <translation>模拟的 JVM</translation>
    </message>
    <message>
        <source>GC log</source>
        <translation>GC 日志</translation>
    </message>
    <message>
        <source>Initial heap size set to a larger value than the maximum heap size: -Xms is %1 bytes and -Xmx is %2.</source>
        <translation>堆的初始大小超过了上限：-Xms 为 %1 字节，-Xmx 为 %2。</translation>
    </message>
    <message>
        <source>A heap of %1 bytes is too small: -Xms and -Xmx must be at least 1k. A size with no k, m or g is in bytes.</source>
        <translation>%1 字节的堆太小：-Xms 和 -Xmx 至少要 1k。不带 k、m 或 g 的大小以字节为单位。</translation>
    </message>
    <message>
        <source>A heap of %1 MB is too large: on this machine -Xmx can be at most %2m.</source>
        <translation>%1 MB 的堆太大：本机的 -Xmx 最多为 %2m。</translation>
    </message>
    <message>
        <source>Invalid young gen ratio specified: SurvivorRatio and NewRatio must be at least 1.</source>
        <translation>新生代比例无效：SurvivorRatio 和 NewRatio 至少为 1。</translation>
    </message>
    <message>
        <source>The young generation (%1 bytes) would take the whole heap (%2 bytes), so it is cut to %3 bytes.</source>
        <translation>新生代（%1 字节）会占满整个堆（%2 字节），因此缩减为 %3 字节。</translation>
    </message>
    <message>
        <source>The program caught an OutOfMemoryError.</source>
        <translation>程序捕获了 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>Collect with one of the textbook algorithms below.</source>
        <translation>用下列教科书算法之一进行收集。</translation>
    </message>
    <message>
        <source>Textbook algorithms, in place of HotSpot&apos;s collectors</source>
        <translation>教科书算法，用来代替 HotSpot 的收集器</translation>
    </message>
    <message>
        <source>A scenario has its own flags, so those given here are not used.</source>
        <translation>场景有自己的参数，所以不使用这里给出的参数。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB.</source>
        <translation>%1 太大：上限是 %2 MB。</translation>
    </message>
    <message>
        <source>%1 cannot run. %2</source>
        <translation>%1 无法运行。%2</translation>
    </message>
    <message>
        <source>There is no lesson %1: the course has lessons 1 to %2.</source>
        <translation>没有第 %1 课：课程包含第 1 到 %2 课。</translation>
    </message>
    <message>
        <source>Print it as text, with the run&apos;s numbers and the answers.</source>
        <translation>以文本输出，包含运行中的数字和答案。</translation>
    </message>
    <message>
        <source>The same, after a list of the moments that it passes.</source>
        <translation>同上，并先列出它经过的各个时刻。</translation>
    </message>
    <message>
        <source>List the texts of the course in that folder, for lupdate.</source>
        <translation>列出该文件夹中课程的文本，供 lupdate 使用。</translation>
    </message>
    <message>
        <source>These flags do not apply to %1: %2</source>
        <translation>这些参数不适用于 %1：%2</translation>
    </message>
    <message>
        <source>This command leaves out the hands-on actions of the scenario.</source>
        <translation>此命令不执行场景中的手动操作。</translation>
    </message>
    <message>
        <source>This run does not have every place that the scenario names.</source>
        <translation>场景中指定的位置在这次运行中并不都存在。</translation>
    </message>
    <message>
        <source>A real JVM&apos;s flags</source>
        <translation>真实 JVM 的参数</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>第 %1 课</translation>
    </message>
    <message>
        <source>Reference counting has no collections: it frees each object at once.</source>
        <translation>引用计数没有收集过程：它会立即释放每个对象。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>local %1</source>
        <translation>局部变量 %1</translation>
    </message>
    <message>
        <source>%1() · %2</source>
        <translation>%1() · %2</translation>
    </message>
    <message>
        <source>a temporary of its thread</source>
        <translation>所在线程的临时值</translation>
    </message>
    <message>
        <source>%1() · temporary</source>
        <translation>%1() · 临时值</translation>
    </message>
    <message>
        <source>static %1</source>
        <translation>static %1</translation>
    </message>
    <message>
        <source>static %1.%2</source>
        <translation>static %1.%2</translation>
    </message>
    <message>
        <source>the JVM</source>
        <translation>JVM</translation>
    </message>
    <message>
        <source>JVM · %1</source>
        <translation>JVM · %1</translation>
    </message>
    <message>
        <source>constant %1</source>
        <translation>常量 %1</translation>
    </message>
    <message>
        <source>JNI handle %1</source>
        <translation>JNI 句柄 %1</translation>
    </message>
    <message>
        <source>%1() · the number %2</source>
        <translation>%1() · 数字 %2</translation>
    </message>
    <message>
        <source>the string table</source>
        <translation>字符串常量池</translation>
    </message>
    <message>
        <source>the class table · %1</source>
        <translation>类表 · %1</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 (JVM)</source>
        <translation>%1（JVM）</translation>
    </message>
    <message>
        <source>a root</source>
        <translation>一个根</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Eden</source>
        <translation>Eden 区</translation>
    </message>
    <message>
        <source>S%1</source>
        <translation>S%1</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>Humongous</source>
        <translation>巨型</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Half %1</source>
        <translation>半区 %1</translation>
    </message>
    <message>
        <source>the JVM&apos;s own area</source>
        <translation>JVM 自己的区域</translation>
    </message>
    <message>
        <source>the heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Eden region %1</source>
        <translation>Eden Region %1</translation>
    </message>
    <message>
        <source>survivor region %1</source>
        <translation>Survivor Region %1</translation>
    </message>
    <message>
        <source>old region %1</source>
        <translation>老年代 Region %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>humongous region %1</source>
        <translation>巨型 Region %1</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>Your thread</source>
        <translation>你的线程</translation>
    </message>
    <message>
        <source>The refinement thread</source>
        <translation>细化线程</translation>
    </message>
    <message>
        <source>The marker</source>
        <translation>标记线程</translation>
    </message>
    <message>
        <source>The CMS thread</source>
        <translation>CMS 线程</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>工作线程 %1</translation>
    </message>
    <message>
        <source>The collector</source>
        <translation>收集器</translation>
    </message>
    <message>
        <source>Safepoint</source>
        <translation>安全点</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>根扫描</translation>
    </message>
    <message>
        <source>Dirty cards</source>
        <translation>脏卡</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计算地址</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>调整引用</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>References</source>
        <translation>引用处理</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选回收集</translation>
    </message>
    <message>
        <source>Update sets</source>
        <translation>更新记忆集</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>Mark in slices</source>
        <translation>分片标记</translation>
    </message>
    <message>
        <source>Initial mark</source>
        <translation>初始标记</translation>
    </message>
    <message>
        <source>Root regions</source>
        <translation>根区域扫描</translation>
    </message>
    <message>
        <source>Concurrent mark</source>
        <translation>并发标记</translation>
    </message>
    <message>
        <source>Preclean</source>
        <translation>预清理</translation>
    </message>
    <message>
        <source>Abortable preclean</source>
        <translation>可中止预清理</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>重新标记</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合收集</translation>
    </message>
    <message>
        <source>What locals and statics point to is copied.</source>
        <translation>复制局部变量和静态变量指向的对象。</translation>
    </message>
    <message>
        <source>Unmarked objects become holes. Nothing moves.</source>
        <translation>未标记的对象变成空闲块。对象不移动。</translation>
    </message>
    <message>
        <source>The from-space is emptied, and the halves swap roles.</source>
        <translation>清空 From 空间，两个半区互换角色。</translation>
    </message>
    <message>
        <source>Each short pause turns a few grey objects black.</source>
        <translation>每次短暂的停顿把几个灰色对象变黑。</translation>
    </message>
    <message>
        <source>Every thread stops where its references are known.</source>
        <translation>每个线程都停在引用位置已知的地方。</translation>
    </message>
    <message>
        <source>The young objects that locals and statics point to are copied.</source>
        <translation>复制局部变量和静态变量指向的新生代对象。</translation>
    </message>
    <message>
        <source>Old&apos;s dirty cards are searched for references to young objects.</source>
        <translation>在老年代的脏卡中查找指向新生代对象的引用。</translation>
    </message>
    <message>
        <source>Whatever the copies point to is copied too, until nothing is left.</source>
        <translation>副本指向的对象也要复制，直到没有剩余。</translation>
    </message>
    <message>
        <source>Eden and the from-space are emptied, and the survivor spaces swap roles.</source>
        <translation>清空 Eden 区和 From 空间，两个 Survivor 区互换角色。</translation>
    </message>
    <message>
        <source>Every object that the roots lead to is marked as live.</source>
        <translation>从根可达的对象都标记为存活。</translation>
    </message>
    <message>
        <source>Each live object is given the address that it will slide to.</source>
        <translation>为每个存活对象算出它将滑到的地址。</translation>
    </message>
    <message>
        <source>The live bytes of each region decide where its objects will go.</source>
        <translation>各 Region 的存活字节数决定其中对象的去向。</translation>
    </message>
    <message>
        <source>References are rewritten to hold the new addresses.</source>
        <translation>把引用改写为新地址。</translation>
    </message>
    <message>
        <source>The live objects slide together, over the garbage.</source>
        <translation>存活对象滑到一起，覆盖垃圾。</translation>
    </message>
    <message>
        <source>Region by region, references are rewritten and objects slide together.</source>
        <translation>逐个 Region 改写引用，并让对象滑到一起。</translation>
    </message>
    <message>
        <source>The cards are reset, and the generations may grow or shrink.</source>
        <translation>重置卡表，各分代可能扩容或收缩。</translation>
    </message>
    <message>
        <source>Soft, weak, final and phantom references are kept or cleared.</source>
        <translation>保留或清除软引用、弱引用、终结引用和虚引用。</translation>
    </message>
    <message>
        <source>G1 chooses the regions to evacuate: all young ones, and in a mixed pause some old ones.</source>
        <translation>G1 选出要疏散的 Region：全部新生代 Region，混合收集时再加上部分老年代 Region。</translation>
    </message>
    <message>
        <source>The queued cards are refined, so that each region knows who points into it.</source>
        <translation>细化队列中的卡，让每个 Region 知道谁指向它。</translation>
    </message>
    <message>
        <source>The evacuated regions become free.</source>
        <translation>疏散完的 Region 变为空闲。</translation>
    </message>
    <message>
        <source>In a short pause, the objects that the roots point to are marked.</source>
        <translation>在短暂的停顿中，标记根直接指向的对象。</translation>
    </message>
    <message>
        <source>What the survivor regions point to is marked, while the program runs.</source>
        <translation>在程序运行的同时，标记 Survivor Region 指向的对象。</translation>
    </message>
    <message>
        <source>The marking goes on beside the program.</source>
        <translation>标记与程序同时进行。</translation>
    </message>
    <message>
        <source>The objects that the program has written to are scanned again, beside the program.</source>
        <translation>在程序运行的同时，重新扫描被程序写过的对象。</translation>
    </message>
    <message>
        <source>Precleaning repeats until a good moment for the remark pause.</source>
        <translation>反复预清理，等待适合重新标记的时机。</translation>
    </message>
    <message>
        <source>In a pause, the marking catches up with what the program has changed.</source>
        <translation>在停顿中，补上程序改动过的部分的标记。</translation>
    </message>
    <message>
        <source>Unmarked objects become holes, beside the program. Nothing moves.</source>
        <translation>在程序运行的同时，未标记的对象变成空闲块。对象不移动。</translation>
    </message>
    <message>
        <source>The mark bitmap is cleared for the next cycle.</source>
        <translation>清空标记位图，供下一周期使用。</translation>
    </message>
    <message>
        <source>In a pause, regions with nothing live are freed, and the others are ranked.</source>
        <translation>在停顿中，释放没有存活对象的 Region，并给其余的排序。</translation>
    </message>
    <message>
        <source>Young pauses also evacuate the old regions that hold the most garbage.</source>
        <translation>新生代停顿顺带疏散垃圾最多的老年代 Region。</translation>
    </message>
    <message>
        <source>G1 marking</source>
        <translation>G1 标记</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Mark-sweep</source>
        <translation>标记-清除</translation>
    </message>
    <message>
        <source>Semispace copying</source>
        <translation>半区复制</translation>
    </message>
    <message>
        <source>Mark-compact</source>
        <translation>标记-整理</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>增量式</translation>
    </message>
    <message>
        <source>mixed collection %1</source>
        <translation>第 %1 次（混合收集）</translation>
    </message>
    <message>
        <source>initial mark, pause %1</source>
        <translation>第 %1 次（初始标记）</translation>
    </message>
    <message>
        <source>remark, pause %1</source>
        <translation>第 %1 次（重新标记）</translation>
    </message>
    <message>
        <source>cleanup, pause %1</source>
        <translation>第 %1 次（清理）</translation>
    </message>
    <message>
        <source>slice %1</source>
        <translation>第 %1 个分片</translation>
    </message>
    <message>
        <source>collection %1</source>
        <translation>第 %1 次收集</translation>
    </message>
    <message>
        <source>young collection %1</source>
        <translation>第 %1 次（新生代收集）</translation>
    </message>
    <message>
        <source>full collection %1</source>
        <translation>第 %1 次（Full GC）</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>sleeping</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>joining</source>
        <translation>等待结束</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>根</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>卡</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>steal</source>
        <translation>窃取</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>算地址</translation>
    </message>
    <message>
        <source>adjust</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>收尾</translation>
    </message>
    <message>
        <source>preclean</source>
        <translation>预清理</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>refine</source>
        <translation>细化</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>强</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>软</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱</translation>
    </message>
    <message>
        <source>final</source>
        <translation>终结</translation>
    </message>
    <message>
        <source>phantom</source>
        <translation>虚</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>the phase that frees regions</comment>
        <translation>释放</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The cause is an allocation that failed.</source>
        <translation>起因是一次分配失败。</translation>
    </message>
    <message>
        <source>The cause is a call of System.gc().</source>
        <translation>起因是调用了 System.gc()。</translation>
    </message>
    <message>
        <source>The collector itself has decided on it (Ergonomics).</source>
        <translation>这是收集器自己的决定（Ergonomics）。</translation>
    </message>
    <message>
        <source>CMS needs the roots to hold still for a moment.</source>
        <translation>CMS 需要根暂时保持不变。</translation>
    </message>
    <message>
        <source>CMS cannot finish marking while the program keeps changing references.</source>
        <translation>程序不断修改引用，CMS 就无法完成标记。</translation>
    </message>
    <message>
        <source>The young regions are used up.</source>
        <translation>新生代 Region 已用完。</translation>
    </message>
    <message>
        <source>The cause is a humongous allocation.</source>
        <translation>起因是分配巨型对象。</translation>
    </message>
    <message>
        <source>The marking cycle needs the heap to hold still for a moment.</source>
        <translation>标记周期需要堆暂时保持不变。</translation>
    </message>
    <message>
        <source>The classes&apos; metadata has reached its threshold.</source>
        <translation>类元数据达到了阈值。</translation>
    </message>
    <message>
        <source>It is the last attempt to make room for a class&apos;s metadata.</source>
        <translation>这是为类元数据腾出空间的最后一次尝试。</translation>
    </message>
    <message>
        <source>The program has allocated enough for the next slice.</source>
        <translation>程序分配的量已够触发下一个分片。</translation>
    </message>
    <message>
        <source>You have asked for it.</source>
        <translation>这是你请求的。</translation>
    </message>
    <message>
        <source>Pause %1 begins, as part of %2&apos;s cycle.</source>
        <translation>第 %1 次停顿开始，它是 %2 周期的一部分。</translation>
    </message>
    <message>
        <source>Collection %1 begins: a mixed collection by %2.</source>
        <translation>第 %1 次收集开始：%2 执行混合收集。</translation>
    </message>
    <message>
        <source>Collection %1 begins: a young collection by %2.</source>
        <translation>第 %1 次收集开始：%2 执行新生代收集。</translation>
    </message>
    <message>
        <source>Collection %1 begins: a full collection by %2.</source>
        <translation>第 %1 次收集开始：%2 执行 Full GC。</translation>
    </message>
    <message>
        <source>It must wait until every thread has stopped at a safepoint. Still running: %1.</source>
        <translation>必须等所有线程都停在安全点。还有 %1 个线程在运行。</translation>
    </message>
    <message>
        <source>The world is stopped, but nothing will move.</source>
        <translation>进入全局停顿，但对象不会移动。</translation>
    </message>
    <message>
        <source>The world is stopped, because objects are about to move.</source>
        <translation>对象即将移动，所以进入全局停顿。</translation>
    </message>
    <message>
        <source>%1 stops at a safepoint.</source>
        <translation>%1 停在安全点。</translation>
    </message>
    <message>
        <source>It was the last. The world is stopped, and the collector knows where every reference is.</source>
        <translation>它是最后一个。现在进入全局停顿，收集器知道每个引用的位置。</translation>
    </message>
    <message>
        <source>A thread stops only where all its references are known, so the pause waits for the slowest. Still running: %1.</source>
        <translation>线程只能停在所有引用位置都已知的地方，所以停顿要等最慢的线程。还有 %1 个线程在运行。</translation>
    </message>
    <message>
        <source>The threads are asked to stop.</source>
        <translation>要求各线程停下。</translation>
    </message>
    <message>
        <source>The collector decides about the Reference objects.</source>
        <translation>收集器处理 Reference 对象。</translation>
    </message>
    <message>
        <source>It has listed %1 without following them, and takes them in the order soft, weak, final, phantom.</source>
        <translation>它登记了 %1 而没有追踪，现在按软、弱、终结、虚的顺序处理。</translation>
    </message>
    <message>
        <source>G1 chooses the collection set.</source>
        <translation>G1 选择回收集。</translation>
    </message>
    <message>
        <source>Every young region is in it. A mixed pause adds the old regions that free the most for their cost.</source>
        <translation>所有新生代 Region 都在其中。混合收集还会加入回收性价比最高的老年代 Region。</translation>
    </message>
    <message>
        <source>G1 brings the remembered sets up to date.</source>
        <translation>G1 更新记忆集。</translation>
    </message>
    <message>
        <source>No card is waiting in the queue, so they are complete.</source>
        <translation>队列中没有待处理的卡，记忆集已经完整。</translation>
    </message>
    <message>
        <source>The refinement thread has left %1 in the queue, and the pause must deal with them first.</source>
        <translation>细化线程在队列中留下了 %1，这次停顿必须先处理完。</translation>
    </message>
    <message>
        <source>The evacuation is done.</source>
        <translation>疏散完成。</translation>
    </message>
    <message>
        <source>Every live object has left the collection set, unless there was no room for it.</source>
        <translation>除了无处可放的，所有存活对象都已离开回收集。</translation>
    </message>
    <message>
        <source>The collector follows the roots.</source>
        <translation>收集器从 GC Roots 开始追踪。</translation>
    </message>
    <message>
        <source>Locals and statics hold %1. Each young object that they point to is alive, and is copied out.</source>
        <translation>局部变量和静态变量持有 %1。它们指向的新生代对象都是存活的，要复制出去。</translation>
    </message>
    <message>
        <source>G1 scans the remembered sets of the collection set.</source>
        <translation>G1 扫描回收集的记忆集。</translation>
    </message>
    <message>
        <source>They list %1 that may point into it. The rest of the heap is not looked at.</source>
        <translation>其中列出了 %1，可能有引用指向回收集。堆的其余部分不必查看。</translation>
    </message>
    <message>
        <source>The collector looks at Old&apos;s dirty cards.</source>
        <translation>收集器查看老年代的脏卡。</translation>
    </message>
    <message>
        <source>Old is empty, so nothing in it can point to a young object.</source>
        <translation>老年代是空的，不可能有引用指向新生代对象。</translation>
    </message>
    <message>
        <source>No card is dirty, so nothing in Old points to a young object, and its %1 can be skipped.</source>
        <translation>没有脏卡，说明老年代没有引用指向新生代对象，它的 %1 都可以跳过。</translation>
    </message>
    <message>
        <source>Old objects may point to young ones, but only from a dirty card: %1 of %2. The clean ones are skipped.</source>
        <translation>老年代对象可能指向新生代对象，但只会在脏卡中：%2 中有 %1 张是脏卡。干净的卡直接跳过。</translation>
    </message>
    <message>
        <source>The collector follows the references in the copies.</source>
        <translation>收集器追踪副本中的引用。</translation>
    </message>
    <message>
        <source>Nothing has been copied, so there is nothing to follow.</source>
        <translation>没有复制任何对象，也就没有引用可追踪。</translation>
    </message>
    <message>
        <source>It has copied %1 so far. Whatever a copy points to is alive too, and is copied in turn.</source>
        <translation>目前已复制 %1。副本指向的对象也是存活的，要接着复制。</translation>
    </message>
    <message>
        <source>The copying is done.</source>
        <translation>复制完成。</translation>
    </message>
    <message>
        <source>Every reference that a live object holds has been followed.</source>
        <translation>存活对象持有的每个引用都已追踪过。</translation>
    </message>
    <message>
        <source>Marking begins: every object is white.</source>
        <translation>标记开始：所有对象都是白色。</translation>
    </message>
    <message>
        <source>The roots hold %1. What they lead to turns grey, then black; what stays white is garbage.</source>
        <translation>GC Roots 持有 %1。从它们可达的对象先变灰，再变黑；最后仍是白色的就是垃圾。</translation>
    </message>
    <message>
        <source>The collector plans the new addresses.</source>
        <translation>收集器计算新地址。</translation>
    </message>
    <message>
        <source>It will pack the %1 still alive from the bottom of Old, keeping their order. Nothing moves yet.</source>
        <translation>仍然存活的 %1 将从老年代底部起按原顺序紧密排列。现在还不移动。</translation>
    </message>
    <message>
        <source>The collector sums up the live data, region by region.</source>
        <translation>收集器逐个 Region 汇总存活数据。</translation>
    </message>
    <message>
        <source>The sums tell where each region&apos;s objects will go, so that workers can move them independently. Regions in use: %1.</source>
        <translation>由汇总结果可知各 Region 中对象的去向，工作线程便能各自独立地移动它们。使用中的 Region：%1。</translation>
    </message>
    <message>
        <source>The collector rewrites the references.</source>
        <translation>收集器改写引用。</translation>
    </message>
    <message>
        <source>The roots get the new addresses now. The references inside the %1 still alive follow during compaction.</source>
        <translation>现在先把根改为新地址。仍然存活的 %1 内部的引用，到整理时再改。</translation>
    </message>
    <message>
        <source>The roots and the %1 still alive must hold the new addresses before anything moves.</source>
        <translation>移动之前，根和仍然存活的 %1 都必须改用新地址。</translation>
    </message>
    <message>
        <source>The live objects slide together.</source>
        <translation>存活对象滑到一起。</translation>
    </message>
    <message>
        <source>The collector takes the %1 in address order, so nothing is overwritten before it has moved.</source>
        <translation>收集器按地址顺序处理这 %1，所以对象不会在移走之前被覆盖。</translation>
    </message>
    <message>
        <source>The heap is compacted, region by region.</source>
        <translation>逐个 Region 整理堆。</translation>
    </message>
    <message>
        <source>A worker claims a region, rewrites its objects&apos; references and slides them. Regions in use: %1.</source>
        <translation>工作线程认领一个 Region，改写其中对象的引用，再滑动对象。使用中的 Region：%1。</translation>
    </message>
    <message>
        <source>The collector checks the generations&apos; sizes.</source>
        <translation>收集器检查各分代的大小。</translation>
    </message>
    <message>
        <source>Old now holds %1. A generation may grow if it is too full, or shrink if it is too empty.</source>
        <translation>老年代现在已用 %1。分代过满时可能扩容，过于空旷时可能收缩。</translation>
    </message>
    <message>
        <source>The next phase is %1.</source>
        <translation>下一阶段是 %1。</translation>
    </message>
    <message>
        <source>That is what was asked for, however much room there is.</source>
        <translation>这是明确请求的，与剩余多少空间无关。</translation>
    </message>
    <message>
        <source>A young collection is too risky: Old might not hold what it would promote.</source>
        <translation>新生代收集风险太大：老年代可能容纳不下要晋升的对象。</translation>
    </message>
    <message>
        <source>The young collection could not move every live object, so Eden cannot simply be emptied.</source>
        <translation>新生代收集没能移走所有存活对象，所以不能直接清空 Eden 区。</translation>
    </message>
    <message>
        <source>The request is for %1, and Eden has only %2 free even now.</source>
        <translation>请求的大小是 %1，而 Eden 区到现在也只有 %2 空闲。</translation>
    </message>
    <message>
        <source>A new object of %1 must go to Old, which has only %2 free.</source>
        <translation>一个 %1 的新对象必须进入老年代，而老年代只有 %2 空闲。</translation>
    </message>
    <message>
        <source>Old has only %1 free, under the limit of %2.</source>
        <translation>老年代只有 %1 空闲，低于 %2 的下限。</translation>
    </message>
    <message>
        <source>Old had to grow from %1 to %2 in this pause, which is a sign that it needs collecting.</source>
        <translation>这次停顿中老年代不得不从 %1 扩容到 %2，说明它需要收集了。</translation>
    </message>
    <message>
        <source>The last full collection could not empty Eden, so a young one would have no chance.</source>
        <translation>上一次 Full GC 都没能清空 Eden 区，新生代收集更不可能成功。</translation>
    </message>
    <message>
        <source>Old has %1 free, less than the %2 that the next young collection is expected to promote.</source>
        <translation>老年代有 %1 空闲，少于下一次新生代收集预计晋升的 %2。</translation>
    </message>
    <message>
        <source>Even after a pause, no free region, or run of them, can take %1. G1&apos;s last resort is a single-threaded compaction.</source>
        <translation>停顿之后，仍没有单个或连续的空闲 Region 能容纳 %1。G1 的最后手段是单线程整理。</translation>
    </message>
    <message>
        <source>A young collection cannot unload classes, and their metadata needs room.</source>
        <translation>新生代收集不能卸载类，而类元数据需要空间。</translation>
    </message>
    <message>
        <source>%1 still fit nowhere. This is the last attempt before an OutOfMemoryError, so no garbage is left in place.</source>
        <translation>%1 仍然无处可放。这是抛出 OutOfMemoryError 前的最后一次尝试，所以不留任何垃圾。</translation>
    </message>
    <message>
        <source>%1 will collect the whole heap.</source>
        <translation>%1 将收集整个堆。</translation>
    </message>
    <message>
        <source>Pause %1 is over, and the program goes on.</source>
        <translation>第 %1 次停顿结束，程序继续运行。</translation>
    </message>
    <message>
        <source>It took %1 (modelled), and was not meant to free anything.</source>
        <translation>耗时 %1（模拟），这次停顿本来就不回收内存。</translation>
    </message>
    <message>
        <source>The heap went from %1 to %2 in a pause of %3 (modelled).</source>
        <translation>堆的占用从 %1 变为 %2，停顿 %3（模拟）。</translation>
    </message>
    <message>
        <source>Collection %1 is over, and has freed %2.</source>
        <translation>第 %1 次收集结束，释放了 %2。</translation>
    </message>
    <message>
        <source>It promoted %1 to Old.</source>
        <translation>有 %1 晋升到老年代。</translation>
    </message>
    <message>
        <source>It must take %1 more, and has not reached its maximum.</source>
        <translation>它还要再容纳 %1，而且尚未达到上限。</translation>
    </message>
    <message>
        <source>Only %1 of Old was free, under MinHeapFreeRatio, %2.</source>
        <translation>老年代只有 %1 空闲，低于 MinHeapFreeRatio（%2）。</translation>
    </message>
    <message>
        <source>%1 of Old was free, over MaxHeapFreeRatio, %2.</source>
        <translation>老年代有 %1 空闲，高于 MaxHeapFreeRatio（%2）。</translation>
    </message>
    <message>
        <source>The young generation follows Old&apos;s size: NewRatio makes Old %1 times as large.</source>
        <translation>新生代的大小跟随老年代：按 NewRatio，老年代是它的 %1 倍。</translation>
    </message>
    <message>
        <source>The pause goal is missed: pauses average %1, over MaxGCPauseMillis, %2. A smaller space is collected sooner and faster.</source>
        <translation>未达到停顿目标：平均停顿 %1，超过 MaxGCPauseMillis（%2）。空间越小，收集得越早，也越快。</translation>
    </message>
    <message>
        <source>The throughput goal is missed: collections take %1 of the time, and GCTimeRatio allows %2. A larger space fills less often.</source>
        <translation>未达到吞吐量目标：收集占了 %1 的时间，而 GCTimeRatio 只允许 %2。空间越大，填满的次数越少。</translation>
    </message>
    <message>
        <source>Collections take %1 of the time, within the %2 allowed, so the footprint goal gives memory back.</source>
        <translation>收集占 %1 的时间，在允许的 %2 以内，所以按内存占用目标归还内存。</translation>
    </message>
    <message>
        <source>It is sized for the %1 that are expected to survive the next collection.</source>
        <translation>它的大小按下一次收集预计存活的 %1 确定。</translation>
    </message>
    <message>
        <source>%1 grows from %2 to %3.</source>
        <translation>%1 从 %2 扩容到 %3。</translation>
    </message>
    <message>
        <source>%1 shrinks from %2 to %3.</source>
        <translation>%1 从 %2 收缩到 %3。</translation>
    </message>
    <message>
        <source>%1 takes %2 of %3 as a promotion buffer (PLAB).</source>
        <translation>%1 从 %3 取 %2 作为晋升缓冲区（PLAB）。</translation>
    </message>
    <message>
        <source>Inside it the worker can place copies with no lock.</source>
        <translation>工作线程在其中放置副本无须加锁。</translation>
    </message>
    <message>
        <source>The last %1 of its previous buffer go unused.</source>
        <translation>上一个缓冲区末尾的 %1 就此闲置。</translation>
    </message>
    <message>
        <source>%1 and %2 race to copy %3.</source>
        <translation>%1 和 %2 争相复制 %3。</translation>
    </message>
    <message>
        <source>Neither saw a forwarding pointer, so each has made a copy. The first to install its pointer by compare-and-swap wins.</source>
        <translation>双方都没看到转发指针，于是各复制了一份。谁先用 CAS 写入转发指针，谁就获胜。</translation>
    </message>
    <message>
        <source>%1 loses the race for %2.</source>
        <translation>%1 在对 %2 的竞争中落败。</translation>
    </message>
    <message>
        <source>Its compare-and-swap found the forwarding pointer of %1. It takes back its own copy, and points “%2” at the winner&apos;s.</source>
        <translation>它执行 CAS 时发现了 %1 写入的转发指针，于是撤回自己的副本，让“%2”指向胜者的副本。</translation>
    </message>
    <message>
        <source>%1 steals work from %2.</source>
        <translation>%1 从 %2 窃取任务。</translation>
    </message>
    <message>
        <source>Its own queue is empty, so it takes what is waiting in the other&apos;s.</source>
        <translation>自己的队列空了，于是取走对方队列中等待的任务。</translation>
    </message>
    <message>
        <source>Its own queue is empty, so it takes the oldest %1 of the %2 entries in the other&apos;s.</source>
        <translation>自己的队列空了，于是从对方队列的 %2 项中取走最早的 %1 项。</translation>
    </message>
    <message>
        <source>The workers agree that nothing is left.</source>
        <translation>各工作线程确认已没有任务。</translation>
    </message>
    <message>
        <source>Nothing is left to follow.</source>
        <translation>已没有可追踪的引用。</translation>
    </message>
    <message>
        <source>Every queue is empty and no worker is busy, so no new work can appear. Steals on the way: %1.</source>
        <translation>所有队列都空了，也没有线程在忙，不会再有新任务。期间的窃取次数：%1。</translation>
    </message>
    <message>
        <source>The queue is empty, so every live object has been found.</source>
        <translation>队列已空，说明所有存活对象都已找到。</translation>
    </message>
    <message>
        <source>A black object now points to a white one.</source>
        <translation>现在有一个黑色对象指向白色对象。</translation>
    </message>
    <message>
        <source>The pre-write barrier saves the old value, %1, in the SATB buffer, so marking will still find it.</source>
        <translation>写前屏障把旧值 %1 存入 SATB 缓冲区，所以标记仍能找到它。</translation>
    </message>
    <message>
        <source>G1 allows that: it acts only when a path to the white one is erased.</source>
        <translation>G1 允许这样：只有通往白色对象的路径被删除时，它才会处理。</translation>
    </message>
    <message>
        <source>The write barrier dirties card %1, so CMS will scan %2 again before it sweeps.</source>
        <translation>写屏障把卡 %1 变脏，所以 CMS 会在清除前重新扫描 %2。</translation>
    </message>
    <message>
        <source>%1 was white, and could have been hidden from the marking. So the write barrier turns it grey.</source>
        <translation>%1 原是白色，有可能躲过标记，所以写屏障把它变灰。</translation>
    </message>
    <message>
        <source>The write barrier has nothing to do: no reference to a white object has been stored.</source>
        <translation>写屏障无事可做：没有写入指向白色对象的引用。</translation>
    </message>
    <message>
        <source>The marking barrier is off, so nothing notes that white %1 has lost this path.</source>
        <translation>标记屏障已关闭，白色的 %1 失去了这条路径，却没有留下记录。</translation>
    </message>
    <message>
        <source>The marking barrier is off, so the marker will not learn of this store.</source>
        <translation>标记屏障已关闭，标记线程不会知道这次写入。</translation>
    </message>
    <message>
        <source>Old and humongous regions take %1, over the threshold of %2 (InitiatingHeapOccupancyPercent).</source>
        <translation>老年代和巨型 Region 占 %1，超过了阈值 %2（InitiatingHeapOccupancyPercent）。</translation>
    </message>
    <message>
        <source>Old holds %1, over the threshold of %2. CMS must start early, as the program allocates while it works.</source>
        <translation>老年代已用 %1，超过了阈值 %2。CMS 工作时程序还在分配，所以必须提早开始。</translation>
    </message>
    <message>
        <source>Old holds %1. With no statistics yet, CMS starts its first cycle from %2 on.</source>
        <translation>老年代已用 %1。由于还没有统计数据，CMS 在达到 %2 时启动第一个周期。</translation>
    </message>
    <message>
        <source>Old holds %1 of %2, and at this rate would fill before a later cycle could end.</source>
        <translation>老年代已用 %1，共 %2；照此速度，再晚启动周期，不等结束就会填满。</translation>
    </message>
    <message>
        <source>Old had to grow for an allocation.</source>
        <translation>为了一次分配，老年代不得不扩容。</translation>
    </message>
    <message>
        <source>Old has %1 free, and the next young collection is expected to promote %2.</source>
        <translation>老年代有 %1 空闲，而下一次新生代收集预计晋升 %2。</translation>
    </message>
    <message>
        <source>A concurrent cycle has been asked for.</source>
        <translation>收到了启动并发周期的请求。</translation>
    </message>
    <message>
        <source>The classes&apos; metadata has reached its threshold, and a cycle can unload classes.</source>
        <translation>类元数据达到了阈值，而并发周期可以卸载类。</translation>
    </message>
    <message>
        <source>A marking cycle is due, and will begin with the next young pause.</source>
        <translation>该启动标记周期了，它将随下一次新生代停顿开始。</translation>
    </message>
    <message>
        <source>CMS starts a cycle.</source>
        <translation>CMS 启动一个周期。</translation>
    </message>
    <message>
        <source>Initial mark: every old object is white.</source>
        <translation>初始标记：所有老年代对象都是白色。</translation>
    </message>
    <message>
        <source>Each old region notes its top as TAMS; what is put above it counts as live. What the roots point to turns grey.</source>
        <translation>每个老年代 Region 把当前的 top 记为 TAMS，此后放在它之上的对象都算存活。根指向的对象变灰。</translation>
    </message>
    <message>
        <source>Only the old objects that a root or a young object points to are marked now, which keeps the pause short.</source>
        <translation>现在只标记根或新生代对象直接指向的老年代对象，所以停顿很短。</translation>
    </message>
    <message>
        <source>The marker has no survivor region to scan.</source>
        <translation>标记线程没有 Survivor Region 可扫描。</translation>
    </message>
    <message>
        <source>Nothing young survived the pause, so no young object can point to an old one.</source>
        <translation>这次停顿后没有新生代对象存活，也就不会有新生代对象指向老年代。</translation>
    </message>
    <message>
        <source>The marker scans the survivor regions, while the program runs.</source>
        <translation>标记线程扫描 Survivor Region，程序同时运行。</translation>
    </message>
    <message>
        <source>The old objects that they point to turn grey. It must be through the %1 before the next pause moves their objects.</source>
        <translation>它们指向的老年代对象变灰。必须赶在下一次停顿移动其中的对象之前，扫描完这 %1。</translation>
    </message>
    <message>
        <source>Concurrent marking begins, and the program keeps running.</source>
        <translation>并发标记开始，程序继续运行。</translation>
    </message>
    <message>
        <source>It starts from %1 on the mark stack. The program may change references meanwhile, so a barrier watches each store.</source>
        <translation>从标记栈上的 %1 开始。其间程序可能修改引用，所以每次写入都有屏障监视。</translation>
    </message>
    <message>
        <source>CMS precleans, while the program runs.</source>
        <translation>CMS 进行预清理，程序同时运行。</translation>
    </message>
    <message>
        <source>The program has dirtied no card during marking, so there is nothing to catch up with.</source>
        <translation>标记期间程序没有产生脏卡，没有需要补的标记。</translation>
    </message>
    <message>
        <source>The program has dirtied %1 during marking. Scanning them now leaves less for the remark pause.</source>
        <translation>标记期间程序把 %1 变脏了。现在先扫描，可以减少重新标记的工作。</translation>
    </message>
    <message>
        <source>CMS keeps precleaning, and waits for a good moment.</source>
        <translation>CMS 继续预清理，等待合适的时机。</translation>
    </message>
    <message>
        <source>The remark pause must scan all of Eden, and should not follow a young pause at once. Waiting to be scanned: %1.</source>
        <translation>重新标记要扫描整个 Eden 区，又不宜紧跟在新生代停顿之后。待扫描：%1。</translation>
    </message>
    <message>
        <source>Remark: the marking catches up with the program.</source>
        <translation>重新标记：补上程序改动过的部分。</translation>
    </message>
    <message>
        <source>The SATB buffers still hold %1. With the world stopped, no more can arrive.</source>
        <translation>SATB 缓冲区中还有 %1。全局停顿期间不会再增加。</translation>
    </message>
    <message>
        <source>CMS scans the roots, the young generation and %1 again. With the world stopped, nothing can change.</source>
        <translation>CMS 重新扫描根、新生代和 %1。全局停顿期间，一切都不会变。</translation>
    </message>
    <message>
        <source>CMS sweeps Old, while the program runs.</source>
        <translation>CMS 清除老年代的垃圾，程序同时运行。</translation>
    </message>
    <message>
        <source>White objects become holes on the free lists. Nothing moves, so no reference has to change.</source>
        <translation>白色对象变成空闲列表上的空闲块。对象不移动，所以引用都不用改。</translation>
    </message>
    <message>
        <source>CMS resets its marks.</source>
        <translation>CMS 重置标记。</translation>
    </message>
    <message>
        <source>The mark bitmap is cleared, ready for the next cycle.</source>
        <translation>清空标记位图，为下一周期做好准备。</translation>
    </message>
    <message>
        <source>Cleanup: G1 counts what is live in each region.</source>
        <translation>清理：G1 统计每个 Region 的存活量。</translation>
    </message>
    <message>
        <source>That is the marked objects plus all above TAMS. Nothing is copied in this pause.</source>
        <translation>即已标记的对象加上 TAMS 之上的全部对象。这次停顿不复制对象。</translation>
    </message>
    <message>
        <source>Mixed collections are next.</source>
        <translation>接下来是混合收集。</translation>
    </message>
    <message>
        <source>After one more young pause, each pause also evacuates some of the %1 in the ranking.</source>
        <translation>再经过一次新生代停顿后，每次停顿还会从排好序的 %1 中疏散一部分。</translation>
    </message>
    <message>
        <source>%1 scans card %2 again.</source>
        <translation>%1 重新扫描卡 %2。</translation>
    </message>
    <message>
        <source>A young collection cleaned it, but the mod-union table remembers that it was dirty.</source>
        <translation>新生代收集已把它变干净，但 mod-union 表记得它曾是脏卡。</translation>
    </message>
    <message>
        <source>The program has written to it since marking began.</source>
        <translation>标记开始后，程序写过这张卡。</translation>
    </message>
    <message>
        <source>It covers no marked object, so nothing can have been missed.</source>
        <translation>它的范围内没有已标记的对象，所以不会有遗漏。</translation>
    </message>
    <message>
        <source>Its marked objects (%1) may now point to white ones.</source>
        <translation>其中已标记的 %1 个对象现在可能指向白色对象。</translation>
    </message>
    <message>
        <source>CMS saves %1 in the mod-union table.</source>
        <translation>CMS 把 %1 记入 mod-union 表。</translation>
    </message>
    <message>
        <source>The young collection is about to clean the dirty cards, but the marking still needs to know of those stores.</source>
        <translation>新生代收集即将把脏卡变干净，但标记还需要知道这些写入。</translation>
    </message>
    <message>
        <source>Precleaning ends, and the remark pause is next.</source>
        <translation>预清理结束，接下来是重新标记。</translation>
    </message>
    <message>
        <source>Eden holds %1, so the pause falls midway between two young collections.</source>
        <translation>Eden 区已用 %1，所以这次停顿正好落在两次新生代收集的中间。</translation>
    </message>
    <message>
        <source>It has waited as long as it may, and Eden holds %1.</source>
        <translation>等待时间已到上限，Eden 区已用 %1。</translation>
    </message>
    <message>
        <source>Old is too full for the next young collection, so the cycle must hurry.</source>
        <translation>老年代太满，经不起下一次新生代收集，周期必须加快。</translation>
    </message>
    <message>
        <source>CMS skips the abortable preclean.</source>
        <translation>CMS 跳过可中止预清理。</translation>
    </message>
    <message>
        <source>Eden holds only %1, so the remark pause will be short anyway.</source>
        <translation>Eden 区只用了 %1，重新标记的停顿本来就会很短。</translation>
    </message>
    <message>
        <source>%1 takes over an SATB buffer.</source>
        <translation>%1 接手一个 SATB 缓冲区。</translation>
    </message>
    <message>
        <source>It holds %1 that the program has overwritten. Each white object among them turns grey.</source>
        <translation>其中有被程序覆盖的 %1。它们指向的白色对象都变灰。</translation>
    </message>
    <message>
        <source>Marked as live: %1 (%2). Garbage: %3 (%4).</source>
        <translation>标记为存活：%1（%2）。垃圾：%3（%4）。</translation>
    </message>
    <message>
        <source>Marking is complete: whatever is still white is garbage.</source>
        <translation>标记完成：仍是白色的就是垃圾。</translation>
    </message>
    <message>
        <source>Floating garbage, which is dead but must wait for the next cycle: %1 (%2).</source>
        <translation>浮动垃圾（已经死亡，但要等到下一周期）：%1（%2）。</translation>
    </message>
    <message>
        <source>%1 frees %2 at %3.</source>
        <translation>%1 释放 %3 处的 %2。</translation>
    </message>
    <message>
        <source>That leaves a hole of %1, which goes on the free list for its size.</source>
        <translation>留下一个 %1 的空闲块，放入对应大小的空闲列表。</translation>
    </message>
    <message>
        <source>The %1 merge with the free memory beside them into one hole of %2.</source>
        <translation>这 %1 与相邻的空闲内存合并成一个 %2 的空闲块。</translation>
    </message>
    <message>
        <source>It took %1, and with %2 cores did not slow the program.</source>
        <translation>耗时 %1；有 %2 个核心，没有拖慢程序。</translation>
    </message>
    <message>
        <source>For %1 it shared the cores (%2) with the program, which ran at %3 of its speed.</source>
        <translation>在 %1 的时间里，它与程序共用 %2 个核心，程序的速度降到 %3。</translation>
    </message>
    <message>
        <source>The marking cycle is over, and cleanup has freed %1.</source>
        <translation>标记周期结束，清理阶段释放了 %1。</translation>
    </message>
    <message>
        <source>The CMS cycle is over, and has freed %1.</source>
        <translation>CMS 周期结束，释放了 %1。</translation>
    </message>
    <message>
        <source>Old has %1 free, and its largest hole has %2.</source>
        <translation>老年代有 %1 空闲，最大的空闲块为 %2。</translation>
    </message>
    <message>
        <source>The cycle is interrupted.</source>
        <translation>周期被中断。</translation>
    </message>
    <message>
        <source>A full collection has been asked for during the phase “%1”, so the cycle&apos;s work is dropped.</source>
        <translation>在“%1”阶段收到了 Full GC 的请求，本周期的工作作废。</translation>
    </message>
    <message>
        <source>Concurrent mode failure: the cycle has lost the race.</source>
        <translation>并发模式失败：周期没能赶上程序的分配。</translation>
    </message>
    <message>
        <source>The marking cycle is abandoned.</source>
        <translation>标记周期被放弃。</translation>
    </message>
    <message>
        <source>Memory ran out during the phase “%1”. Its work is lost, and one thread compacts the whole heap with the world stopped.</source>
        <translation>内存在“%1”阶段耗尽。已做的工作作废，改由一个线程在全局停顿中整理整个堆。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 more %2</source>
        <translation>另外 %1 个 %2</translation>
    </message>
    <message>
        <source>%1 more objects</source>
        <translation>另外 %1 个对象</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Among them: %1.</source>
        <translation>其中有：%1。</translation>
    </message>
    <message>
        <source>Also in this step: %1.</source>
        <translation>这一步还包括：%1。</translation>
    </message>
    <message>
        <source>The program allocates %1.</source>
        <translation>程序分配 %1。</translation>
    </message>
    <message>
        <source>That is %1, and %2 now holds %3.</source>
        <translation>共 %1，%2 现在已用 %3。</translation>
    </message>
    <message>
        <source>The collector copies %1.</source>
        <translation>收集器复制 %1。</translation>
    </message>
    <message>
        <source>The free pointer moves up by %1.</source>
        <translation>free 指针前移 %1。</translation>
    </message>
    <message>
        <source>That is %1, the last of it to %2. The survivor spaces now hold %3, and Old %4.</source>
        <translation>共 %1，最后一个复制到 %2。现在 Survivor 区已用 %3，老年代已用 %4。</translation>
    </message>
    <message>
        <source>The collector marks %1.</source>
        <translation>收集器标记 %1。</translation>
    </message>
    <message>
        <source>A root or a marked object points to each, so these %1 are alive.</source>
        <translation>每个都被根或已标记的对象引用，所以这 %1 是存活的。</translation>
    </message>
    <message>
        <source>The collector plans addresses for %1.</source>
        <translation>收集器为 %1 计算地址。</translation>
    </message>
    <message>
        <source>These %1 will lie one after another, in their present order.</source>
        <translation>这 %1 将按现有顺序紧密排列。</translation>
    </message>
    <message>
        <source>The collector moves %1.</source>
        <translation>收集器移动 %1。</translation>
    </message>
    <message>
        <source>These %1 go to their new addresses, closing the gaps that garbage left.</source>
        <translation>这 %1 移到新地址，填上垃圾留下的空隙。</translation>
    </message>
    <message>
        <source>Folded into this step: %1.</source>
        <translation>这一步折叠了：%1。</translation>
    </message>
    <message>
        <source>More of the same: %1.</source>
        <translation>更多同类步骤：%1。</translation>
    </message>
    <message>
        <source>The last of them: %1</source>
        <translation>其中最后一步：%1</translation>
    </message>
    <message>
        <source>allocations (%1)</source>
        <translation>分配（%1）</translation>
    </message>
    <message>
        <source>objects copied (%1)</source>
        <translation>复制对象（%1）</translation>
    </message>
    <message>
        <source>objects marked (%1)</source>
        <translation>标记对象（%1）</translation>
    </message>
    <message>
        <source>objects scanned (%1)</source>
        <translation>扫描对象（%1）</translation>
    </message>
    <message>
        <source>addresses planned (%1)</source>
        <translation>计算地址（%1）</translation>
    </message>
    <message>
        <source>objects moved (%1)</source>
        <translation>移动对象（%1）</translation>
    </message>
    <message>
        <source>reference stores (%1)</source>
        <translation>写入引用（%1）</translation>
    </message>
    <message>
        <source>assignments to roots (%1)</source>
        <translation>给根赋值（%1）</translation>
    </message>
    <message>
        <source>lines printed (%1)</source>
        <translation>输出行（%1）</translation>
    </message>
    <message>
        <source>exceptions thrown (%1)</source>
        <translation>抛出异常（%1）</translation>
    </message>
    <message>
        <source>stretches of computing (%1)</source>
        <translation>纯计算（%1）</translation>
    </message>
    <message>
        <source>buffers taken (%1)</source>
        <translation>取得缓冲区（%1）</translation>
    </message>
    <message>
        <source>waits (%1)</source>
        <translation>等待（%1）</translation>
    </message>
    <message>
        <source>cards scanned (%1)</source>
        <translation>扫描卡（%1）</translation>
    </message>
    <message>
        <source>cards left dirty (%1)</source>
        <translation>保留脏卡（%1）</translation>
    </message>
    <message>
        <source>forwarding pointers followed (%1)</source>
        <translation>跟随转发指针（%1）</translation>
    </message>
    <message>
        <source>failed promotions (%1)</source>
        <translation>晋升失败（%1）</translation>
    </message>
    <message>
        <source>steps of races (%1)</source>
        <translation>竞争的步骤（%1）</translation>
    </message>
    <message>
        <source>steals (%1)</source>
        <translation>窃取（%1）</translation>
    </message>
    <message>
        <source>objects with references rewritten (%1)</source>
        <translation>改写对象的引用（%1）</translation>
    </message>
    <message>
        <source>fillers left (%1)</source>
        <translation>留下填充对象（%1）</translation>
    </message>
    <message>
        <source>regions summed up (%1)</source>
        <translation>汇总 Region（%1）</translation>
    </message>
    <message>
        <source>cards scanned again (%1)</source>
        <translation>重新扫描卡（%1）</translation>
    </message>
    <message>
        <source>cards refined (%1)</source>
        <translation>细化卡（%1）</translation>
    </message>
    <message>
        <source>runs of garbage swept (%1)</source>
        <translation>清除成片的垃圾（%1）</translation>
    </message>
    <message>
        <source>regions taken for Eden (%1)</source>
        <translation>为 Eden 区取得 Region（%1）</translation>
    </message>
    <message>
        <source>old regions considered (%1)</source>
        <translation>评估老年代 Region（%1）</translation>
    </message>
    <message>
        <source>regions freed (%1)</source>
        <translation>释放 Region（%1）</translation>
    </message>
    <message>
        <source>Reference objects met (%1)</source>
        <translation>发现 Reference 对象（%1）</translation>
    </message>
    <message>
        <source>Reference objects decided (%1)</source>
        <translation>处理 Reference 对象（%1）</translation>
    </message>
    <message>
        <source>objects freed (%1)</source>
        <translation>释放对象（%1）</translation>
    </message>
    <message>
        <source>classes loaded (%1)</source>
        <translation>加载类（%1）</translation>
    </message>
    <message>
        <source>regions claimed (%1)</source>
        <translation>认领 Region（%1）</translation>
    </message>
    <message>
        <source>other steps (%1)</source>
        <translation>其他步骤（%1）</translation>
    </message>
    <message>
        <source>%1 marks %2 grey.</source>
        <translation>%1 把 %2 标为灰色。</translation>
    </message>
    <message>
        <source>It was reachable when marking began, so it counts as live.</source>
        <translation>标记开始时它是可达的，所以算作存活。</translation>
    </message>
    <message>
        <source>The cycle does not mark young objects, so it treats each of them as a root.</source>
        <translation>周期不标记新生代对象，所以把它们都当作根。</translation>
    </message>
    <message>
        <source>So it is alive, and waits on the mark stack for its own references to be followed.</source>
        <translation>所以它是存活的，进入标记栈，等待追踪它自己的引用。</translation>
    </message>
    <message>
        <source>%1 has scanned %2, which turns black.</source>
        <translation>%1 扫描完 %2，它变为黑色。</translation>
    </message>
    <message>
        <source>It points to nothing, so there is nothing to follow.</source>
        <translation>它不指向任何对象，没有引用可追踪。</translation>
    </message>
    <message>
        <source>It holds %1, but none to a white object.</source>
        <translation>它持有 %1，但都不指向白色对象。</translation>
    </message>
    <message>
        <source>It holds %1, and following them has turned %2 grey.</source>
        <translation>它持有 %1，追踪之后有 %2 变灰。</translation>
    </message>
    <message>
        <source>Nothing is grey, so whatever is still white is garbage.</source>
        <translation>已没有灰色对象，仍是白色的就是垃圾。</translation>
    </message>
    <message>
        <source>This time there is none. Alive: %1 (%2).</source>
        <translation>这次没有垃圾。存活：%1（%2）。</translation>
    </message>
    <message>
        <source>Alive: %1 (%2). Garbage: %3 (%4).</source>
        <translation>存活：%1（%2）。垃圾：%3（%4）。</translation>
    </message>
    <message>
        <source>%1 of garbage low in %2 stay, as a filler.</source>
        <translation>%2 底部的 %1 垃圾留在原地，成为填充对象。</translation>
    </message>
    <message>
        <source>That is cheaper than moving everything above. MarkSweepDeadRatio allows %1 more of such waste.</source>
        <translation>这比移动上方的所有对象划算。MarkSweepDeadRatio 还允许再浪费 %1。</translation>
    </message>
    <message>
        <source>%1 will stay where it is.</source>
        <translation>%1 将留在原地。</translation>
    </message>
    <message>
        <source>There is no gap below it to close.</source>
        <translation>它的下方没有空隙可填。</translation>
    </message>
    <message>
        <source>%1 will move to %2 in %3.</source>
        <translation>%1 将移到 %3 的 %2。</translation>
    </message>
    <message>
        <source>That is the next free place, %1 lower. The address is noted in its mark word.</source>
        <translation>这是下一个空位，比原来低 %1。新地址记在它的 Mark Word 中。</translation>
    </message>
    <message>
        <source>A full collection slides objects across regions, and every region that it fills becomes old.</source>
        <translation>Full GC 跨 Region 滑动对象，被填入对象的 Region 都成为老年代。</translation>
    </message>
    <message>
        <source>A full collection moves live young objects to Old whatever their age, while there is room.</source>
        <translation>只要还有空间，Full GC 就把存活的新生代对象移入老年代，不论年龄。</translation>
    </message>
    <message>
        <source>Old has no room for it, so it is packed into the young generation.</source>
        <translation>老年代放不下它，所以把它整理到新生代中。</translation>
    </message>
    <message>
        <source>%1 rewrites the roots.</source>
        <translation>%1 改写根中的引用。</translation>
    </message>
    <message>
        <source>%1 rewrites the references in %2.</source>
        <translation>%1 改写 %2 中的引用。</translation>
    </message>
    <message>
        <source>None of their targets moves, so nothing changes.</source>
        <translation>它们指向的对象都不移动，所以没有变化。</translation>
    </message>
    <message>
        <source>It changes %1. A changed reference holds the address that its target has after compaction.</source>
        <translation>改写了 %1。改写后的引用保存的是目标对象整理后的地址。</translation>
    </message>
    <message>
        <source>It goes from %1 to %2, where every reference to it will look.</source>
        <translation>它从 %1 移到 %2，所有指向它的引用都会到那里找它。</translation>
    </message>
    <message>
        <source>%1 slides %2 down by %3.</source>
        <translation>%1 把 %2 向下滑动 %3。</translation>
    </message>
    <message>
        <source>%1 moves %2 from %3 to %4.</source>
        <translation>%1 把 %2 从 %3 移到 %4。</translation>
    </message>
    <message>
        <source>Its mark word held the new address, so its age, %1, is lost.</source>
        <translation>它的 Mark Word 曾用来存放新地址，所以年龄（%1）丢失了。</translation>
    </message>
    <message>
        <source>Moving %1 has freed %2.</source>
        <translation>移动了 %1，释放了 %2。</translation>
    </message>
    <message>
        <source>Nothing had to move, and %1 are freed.</source>
        <translation>无须移动任何对象，释放了 %1。</translation>
    </message>
    <message>
        <source>The collector has moved %1, and freed nothing.</source>
        <translation>收集器移动了 %1，没有释放任何内存。</translation>
    </message>
    <message>
        <source>%1 of garbage stay as fillers.</source>
        <translation>有 %1 垃圾作为填充对象留下。</translation>
    </message>
    <message>
        <source>The heap is compact: each space&apos;s free memory is in one piece.</source>
        <translation>堆已整理完毕：每个空间的空闲内存都连成一片。</translation>
    </message>
    <message>
        <source>%1 did not fit Old and stay young, so all of Old&apos;s used cards are dirty.</source>
        <translation>有 %1 放不进老年代，仍留在新生代，所以老年代已用部分的卡全是脏卡。</translation>
    </message>
    <message>
        <source>No young object is left, so every card is clean.</source>
        <translation>新生代已没有对象，所以每张卡都是干净的。</translation>
    </message>
    <message>
        <source>Region %1, in %2, holds %3 of live data.</source>
        <translation>Region %1（位于 %2）有 %3 存活数据。</translation>
    </message>
    <message>
        <source>The mark bitmap gives the sum for its %1. Adding up the regions before it tells where its objects go.</source>
        <translation>由标记位图可算出它这 %1 中的存活量。把前面各 Region 累加起来，就知道其中对象的去向。</translation>
    </message>
    <message>
        <source>Old is empty, so there is nothing to leave in place.</source>
        <translation>老年代是空的，没有什么可留在原地。</translation>
    </message>
    <message>
        <source>Compacting from the very bottom frees the most for the copying that it takes.</source>
        <translation>从最底部开始整理，回收量与复制量之比最高。</translation>
    </message>
    <message>
        <source>Moving it would take much copying and free little. It keeps %1 of garbage; up to %2 are allowed.</source>
        <translation>移动它要复制很多，却回收很少。它留下 %1 垃圾，最多允许 %2。</translation>
    </message>
    <message>
        <source>System.gc() compacts as far as it can, so only regions with no garbage stay.</source>
        <translation>System.gc() 会尽量整理，所以只有不含垃圾的 Region 留在原地。</translation>
    </message>
    <message>
        <source>This is the last attempt before an OutOfMemoryError, so only regions with no garbage stay.</source>
        <translation>这是抛出 OutOfMemoryError 前的最后一次尝试，所以只有不含垃圾的 Region 留在原地。</translation>
    </message>
    <message>
        <source>More is alive than Old can hold, so only regions with no garbage stay.</source>
        <translation>存活对象超出了老年代的容量，所以只有不含垃圾的 Region 留在原地。</translation>
    </message>
    <message>
        <source>Every so often a full collection compacts as far as it can, so only regions with no garbage stay.</source>
        <translation>每隔若干次，Full GC 会尽量整理一次，所以只有不含垃圾的 Region 留在原地。</translation>
    </message>
    <message>
        <source>Old gets no dense prefix: any object may move.</source>
        <translation>老年代没有稠密前缀：任何对象都可能移动。</translation>
    </message>
    <message>
        <source>The first %1 of Old form the dense prefix, which stays in place.</source>
        <translation>老年代开头的 %1 构成稠密前缀，留在原地。</translation>
    </message>
    <message>
        <source>%1 claims region %2.</source>
        <translation>%1 认领 Region %2。</translation>
    </message>
    <message>
        <source>It lies in the dense prefix, so its %1 of live data stay, and only their references change.</source>
        <translation>它位于稠密前缀中，其中 %1 存活数据不移动，只改写引用。</translation>
    </message>
    <message>
        <source>It will rewrite the references in the region&apos;s %1 of live data, and slide the objects.</source>
        <translation>它将改写该 Region 中 %1 存活数据里的引用，并滑动对象。</translation>
    </message>
    <message>
        <source>%1 lists %2 instead of following it.</source>
        <translation>%1 登记 %2，暂不追踪。</translation>
    </message>
    <message>
        <source>A %1 reference does not make %2 live. The collector decides once it has followed all strong references.</source>
        <translation>%1引用不能使 %2 存活。收集器要等追踪完所有强引用再做决定。</translation>
    </message>
    <message>
        <source>%1 keeps %2 alive.</source>
        <translation>%1 让 %2 继续存活。</translation>
    </message>
    <message>
        <source>The soft reference has gone unused for %1. With this much free memory it may do so for %2.</source>
        <translation>这个软引用已有 %1 未使用。按目前的空闲内存，它可以闲置 %2。</translation>
    </message>
    <message>
        <source>%1 clears %2.</source>
        <translation>%1 清除 %2。</translation>
    </message>
    <message>
        <source>%1 stays as it is.</source>
        <translation>%1 保持不变。</translation>
    </message>
    <message>
        <source>A stronger path leads to %1, so it is alive anyway.</source>
        <translation>有更强的路径通往 %1，它本来就是存活的。</translation>
    </message>
    <message>
        <source>%1 is gone for good. The phantom reference goes to its queue, to tell the program so.</source>
        <translation>%1 已彻底消亡。虚引用进入引用队列，以此通知程序。</translation>
    </message>
    <message>
        <source>Only soft references led to %1, and it has gone unused for too long. Now get() returns null.</source>
        <translation>只有软引用通往 %1，而且它太久未被使用。现在 get() 返回 null。</translation>
    </message>
    <message>
        <source>No strong or soft path leads to %1, so from now on get() returns null.</source>
        <translation>没有强引用或软引用的路径通往 %1，所以 get() 从此返回 null。</translation>
    </message>
    <message>
        <source>Before an OutOfMemoryError every soft reference is cleared, however recently %1 was used.</source>
        <translation>抛出 OutOfMemoryError 之前会清除所有软引用，不管 %1 最近是否用过。</translation>
    </message>
    <message>
        <source>%1 is unreachable, but is kept for its finalize().</source>
        <translation>%1 已不可达，但为了执行 finalize() 而保留。</translation>
    </message>
    <message>
        <source>It stays, with all that it points to, and %1 goes to the Finalizer thread&apos;s queue. Only a later collection can free it.</source>
        <translation>它和它指向的对象都留下，%1 进入 Finalizer 线程的队列。要到以后的收集才能释放它。</translation>
    </message>
    <message>
        <source>%1 gets a Finalizer.</source>
        <translation>%1 得到一个 Finalizer。</translation>
    </message>
    <message>
        <source>Its class has a finalize() method, so it will take at least two collections to disappear.</source>
        <translation>它的类有 finalize() 方法，所以至少要两次收集才会消失。</translation>
    </message>
    <message>
        <source>%1 puts %2 on its queue.</source>
        <translation>%1 把 %2 放入它的引用队列。</translation>
    </message>
    <message>
        <source>The collector has handed it over, and whoever polls the queue now finds it.</source>
        <translation>收集器已把它移交出来，现在轮询队列就能取到它。</translation>
    </message>
    <message>
        <source>%1 runs finalize() on %2.</source>
        <translation>%1 执行 %2 的 finalize()。</translation>
    </message>
    <message>
        <source>That happens only once. If the method stores “this” somewhere reachable, the object is rescued.</source>
        <translation>这只会发生一次。如果方法把“this”存到可达的地方，对象就自救成功。</translation>
    </message>
    <message>
        <source>The Finalizer lets go of %1.</source>
        <translation>Finalizer 不再持有 %1。</translation>
    </message>
    <message>
        <source>Unless finalize() has rescued it, it is garbage now. It will never be finalized again.</source>
        <translation>除非已在 finalize() 中自救，否则它现在就是垃圾。它的 finalize() 不会再执行。</translation>
    </message>
    <message>
        <source>%1 enters the string table.</source>
        <translation>%1 进入字符串常量池。</translation>
    </message>
    <message>
        <source>It stays an ordinary object in the heap. The table alone does not keep it through a full collection.</source>
        <translation>它仍是堆中的普通对象。仅靠常量池，它熬不过 Full GC。</translation>
    </message>
    <message>
        <source>The string table is pruned.</source>
        <translation>清理字符串常量池。</translation>
    </message>
    <message>
        <source>Interned strings that nothing else reaches leave it. Removed: %1. Kept: %2.</source>
        <translation>从别处不可达的驻留字符串被移出。移除：%1。保留：%2。</translation>
    </message>
    <message>
        <source>%1 loads the class %2.</source>
        <translation>%1 加载类 %2。</translation>
    </message>
    <message>
        <source>Its metadata takes %1 of PermGen, which now holds %2. In the heap, %3 stands for it.</source>
        <translation>它的元数据占用永久代 %1，永久代现在已用 %2。在堆中由 %3 代表它。</translation>
    </message>
    <message>
        <source>Its metadata takes %1 of Metaspace, which now holds %2. In the heap, %3 stands for it.</source>
        <translation>它的元数据占用元空间 %1，元空间现在已用 %2。在堆中由 %3 代表它。</translation>
    </message>
    <message>
        <source>A class is unloaded.</source>
        <translation>卸载了一个类。</translation>
    </message>
    <message>
        <source>%1 classes are unloaded.</source>
        <translation>卸载了 %1 个类。</translation>
    </message>
    <message>
        <source>Neither an instance, nor a Class object, nor the loader is reachable, so %1 of metadata are freed.</source>
        <translation>实例、Class 对象和类加载器都不可达，所以释放了 %1 元数据。</translation>
    </message>
    <message>
        <source>PermGen has no room for another class.</source>
        <translation>永久代放不下更多的类。</translation>
    </message>
    <message>
        <source>Metaspace has no room for another class.</source>
        <translation>元空间放不下更多的类。</translation>
    </message>
    <message>
        <source>It holds %1, and its maximum is %2. A collection must unload classes, or an OutOfMemoryError follows.</source>
        <translation>已用 %1，上限是 %2。收集必须卸载一些类，否则就会抛出 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>It holds %1, and its threshold is %2. A collection looks for classes to unload before it grows.</source>
        <translation>已用 %1，阈值是 %2。扩容之前，先收集一次，看有没有类可以卸载。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>step %1, line %2</source>
        <translation>第 %1 步，第 %2 行</translation>
    </message>
    <message>
        <source>a root</source>
        <translation>一个根</translation>
    </message>
    <message>
        <source>It is held by %1, unseen by the collector.</source>
        <translation>它由 %1 持有，收集器却没有看到。</translation>
    </message>
    <message>
        <source>It was stored in %1 (%2), and with the card mark off, no young collection looked there.</source>
        <translation>它被存入 %1（%2），而卡标记已关闭，新生代收集没有查看那里。</translation>
    </message>
    <message>
        <source>It was stored in %1 (%2), which the marker had finished with.</source>
        <translation>它被存入 %1（%2），而标记线程已处理完那里。</translation>
    </message>
    <message>
        <source>The path from %1 was erased (%2), and no barrier noticed.</source>
        <translation>来自 %1 的路径被删除（%2），却没有屏障察觉。</translation>
    </message>
    <message>
        <source>%1 is lost: it is reachable, yet about to be freed.</source>
        <translation>%1 丢失了：它是可达的，却即将被释放。</translation>
    </message>
    <message>
        <source>That object or root no longer exists.</source>
        <translation>该对象或根已不存在。</translation>
    </message>
    <message>
        <source>%1 is garbage, and no program could touch it.</source>
        <translation>%1 是垃圾，任何程序都碰不到它。</translation>
    </message>
    <message>
        <source>That field cannot hold an object of that type.</source>
        <translation>该字段不能保存这种类型的对象。</translation>
    </message>
    <message>
        <source>That belongs to a library class or to the JVM itself.</source>
        <translation>它属于类库中的类或 JVM 自身。</translation>
    </message>
    <message>
        <source>This collector has no concurrent cycle, or one is running already.</source>
        <translation>此收集器没有并发周期，或者已有周期在运行。</translation>
    </message>
    <message>
        <source>That cannot be done.</source>
        <translation>无法执行此操作。</translation>
    </message>
    <message>
        <source>The heap waits for you.</source>
        <translation>堆在等你操作。</translation>
    </message>
    <message>
        <source>There is no program. Allocate objects, link them, and ask for a collection.</source>
        <translation>这里没有程序。请分配对象、建立引用，再请求一次收集。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>the survivor space</source>
        <translation>Survivor 区</translation>
    </message>
    <message>
        <source>A reference to it was overwritten, and saved in an SATB buffer.</source>
        <translation>指向它的引用被覆盖，并存入了 SATB 缓冲区。</translation>
    </message>
    <message>
        <source>%1, on a card of the remembered set, points to it.</source>
        <translation>记忆集所列卡上的 %1 指向它。</translation>
    </message>
    <message>
        <source>A variable of %1() holds the number %2. Read as a reference it leads into this object, and the collector cannot tell which is meant.</source>
        <translation>%1() 的一个变量保存着数字 %2。当作引用来看，它正好指向这个对象内部，而收集器无法分辨它是数字还是引用。</translation>
    </message>
    <message>
        <source>The root “%1” points to it.</source>
        <translation>根“%1”指向它。</translation>
    </message>
    <message>
        <source>%1, on a dirty card of Old, points to it.</source>
        <translation>老年代脏卡上的 %1 指向它。</translation>
    </message>
    <message>
        <source>%1 points to it.</source>
        <translation>%1 指向它。</translation>
    </message>
    <message>
        <source>The heap is empty, and the program is about to start.</source>
        <translation>堆是空的，程序即将开始。</translation>
    </message>
    <message>
        <source>G1 has cut it into %1 of %2. Each becomes Eden, survivor, old or humongous as it is needed.</source>
        <translation>G1 把它分成 %1，每个 %2。每个 Region 按需要成为 Eden、Survivor、老年代或巨型 Region。</translation>
    </message>
    <message>
        <source>New objects will go to Eden (%1). Those that outlive a collection move to a survivor space (%2), and in the end to Old (%3).</source>
        <translation>新对象将进入 Eden 区（%1）。熬过收集的移到 Survivor 区（%2），最终进入老年代（%3）。</translation>
    </message>
    <message>
        <source>%1 allocates %2 in %3.</source>
        <translation>%1 在 %3 中分配 %2。</translation>
    </message>
    <message>
        <source>Its %1 are more than half a region, %2, so it is humongous: it gets regions of its own, and never moves.</source>
        <translation>它有 %1，超过半个 Region（%2），所以是巨型对象：独占 Region，且从不移动。</translation>
    </message>
    <message>
        <source>The region&apos;s top pointer simply moves up by %1, which leaves %2 free.</source>
        <translation>只需把 Region 的 top 指针前移 %1，还剩 %2 空闲。</translation>
    </message>
    <message>
        <source>Eden&apos;s top pointer simply moves up by %1, which leaves %2 free.</source>
        <translation>只需把 Eden 区的 top 指针前移 %1，还剩 %2 空闲。</translation>
    </message>
    <message>
        <source>It takes the next %1 of the thread&apos;s own buffer (TLAB), so no lock is needed. The buffer has %2 left.</source>
        <translation>它占用线程自己的缓冲区（TLAB）中接下来的 %1，无须加锁。缓冲区还剩 %2。</translation>
    </message>
    <message>
        <source>Its %1 do not fit the thread&apos;s own buffer (TLAB), so it goes straight to the region&apos;s top.</source>
        <translation>它有 %1，线程自己的缓冲区（TLAB）放不下，所以直接分配在 Region 的 top 处。</translation>
    </message>
    <message>
        <source>Its %1 do not fit the thread&apos;s own buffer (TLAB), so it goes straight to Eden&apos;s top. Eden has %2 left.</source>
        <translation>它有 %1，线程自己的缓冲区（TLAB）放不下，所以直接分配在 Eden 区的 top 处。Eden 区还剩 %2。</translation>
    </message>
    <message>
        <source>Eden has only %1 free even after a full collection, so these %2 spill into the from-space.</source>
        <translation>Full GC 之后 Eden 区仍只有 %1 空闲，所以这 %2 放进了 From 空间。</translation>
    </message>
    <message>
        <source>Its %1 reach PretenureSizeThreshold, %2, so it skips the young generation.</source>
        <translation>它有 %1，达到了 PretenureSizeThreshold（%2），所以跳过新生代。</translation>
    </message>
    <message>
        <source>Its %1 are more than all of Eden, %2, so no young collection could make room.</source>
        <translation>它有 %1，比整个 Eden 区（%2）还大，新生代收集也腾不出空间。</translation>
    </message>
    <message>
        <source>Its %1 do not fit what is left of Eden and are at least half of Eden (%2), so it goes to Old with no collection.</source>
        <translation>它有 %1，Eden 区剩余的空间放不下，又达到了 Eden 区的一半（%2），所以不经收集直接进入老年代。</translation>
    </message>
    <message>
        <source>Eden has only %1 free and collecting cannot make room there, so Old takes these %2.</source>
        <translation>Eden 区只有 %1 空闲，收集也腾不出空间，所以这 %2 由老年代接收。</translation>
    </message>
    <message>
        <source>The top pointer simply moves up by %1, which leaves %2 free.</source>
        <translation>只需把 top 指针前移 %1，还剩 %2 空闲。</translation>
    </message>
    <message>
        <source>It belongs to the JVM itself, and takes no room in the heap.</source>
        <translation>它属于 JVM 自身，不占用堆空间。</translation>
    </message>
    <message>
        <source>%1 sets %2 to null.</source>
        <translation>%1 把 %2 置为 null。</translation>
    </message>
    <message>
        <source>%1 points %2 at %3.</source>
        <translation>%1 让 %2 指向 %3。</translation>
    </message>
    <message>
        <source>That reference no longer holds %1.</source>
        <translation>该引用不再持有 %1。</translation>
    </message>
    <message>
        <source>The card mark is switched off, so no young collection will learn of this reference from Old.</source>
        <translation>卡标记已关闭，新生代收集不会知道这个来自老年代的引用。</translation>
    </message>
    <message>
        <source>The card mark is switched off, so card %1 stays as it is.</source>
        <translation>卡标记已关闭，所以卡 %1 保持不变。</translation>
    </message>
    <message>
        <source>The write barrier stops early: the reference leads into no other region.</source>
        <translation>写屏障提前结束：这个引用没有指向其他 Region。</translation>
    </message>
    <message>
        <source>The write barrier stops early: %1 is young, and every pause scans all live young objects.</source>
        <translation>写屏障提前结束：%1 在新生代，而每次停顿都会扫描所有存活的新生代对象。</translation>
    </message>
    <message>
        <source>The write barrier marks a card, but %1 is young, and only Old&apos;s cards are ever scanned.</source>
        <translation>写屏障标记了一张卡，但 %1 在新生代，而只有老年代的卡才会被扫描。</translation>
    </message>
    <message>
        <source>%1 lies outside the heap, so its references count as roots.</source>
        <translation>%1 在堆之外，所以它的引用算作根。</translation>
    </message>
    <message>
        <source>The reference crosses regions, so the write barrier dirties card %1 and queues it for the target&apos;s remembered set.</source>
        <translation>这个引用跨越了 Region，所以写屏障把卡 %1 变脏并放入队列，等待记入目标的记忆集。</translation>
    </message>
    <message>
        <source>Old now points to a young object. The write barrier dirties card %1, so the next young collection finds this reference without searching all of Old.</source>
        <translation>老年代现在指向一个新生代对象。写屏障把卡 %1 变脏，下一次新生代收集不必搜索整个老年代就能找到这个引用。</translation>
    </message>
    <message>
        <source>The write barrier dirties card %1. It does so after every reference store, without looking at what is stored.</source>
        <translation>写屏障把卡 %1 变脏。每次写入引用后它都这样做，不看写入的是什么。</translation>
    </message>
    <message>
        <source>The write barrier stops: card %1 is dirty and queued already.</source>
        <translation>写屏障结束：卡 %1 已是脏卡，并且已在队列中。</translation>
    </message>
    <message>
        <source>The write barrier marks card %1, which is dirty already: marking is cheaper than checking.</source>
        <translation>写屏障标记卡 %1，尽管它已是脏卡：直接标记比先检查更省事。</translation>
    </message>
    <message>
        <source>%1 copies %2 from %3 to %4.</source>
        <translation>%1 把 %2 从 %3 复制到 %4。</translation>
    </message>
    <message>
        <source>System.arraycopy runs the write barrier once for the whole range, and dirties %1.</source>
        <translation>System.arraycopy 对整个范围只执行一次写屏障，把 %1 变脏。</translation>
    </message>
    <message>
        <source>Only the references are copied, not the objects. No clean card of Old is touched.</source>
        <translation>只复制引用，不复制对象。没有改动老年代中任何干净的卡。</translation>
    </message>
    <message>
        <source>The root lets go of %1, which is garbage unless something else leads to it.</source>
        <translation>这个根不再持有 %1；如果没有别的路径通往它，它就是垃圾。</translation>
    </message>
    <message>
        <source>“%1” becomes null.</source>
        <translation>“%1”变为 null。</translation>
    </message>
    <message>
        <source>Nothing is freed until a collection runs.</source>
        <translation>收集发生之前，不会释放任何内存。</translation>
    </message>
    <message>
        <source>“%1” now points to %2.</source>
        <translation>“%1”现在指向 %2。</translation>
    </message>
    <message>
        <source>%1 prints “%2”.</source>
        <translation>%1 输出“%2”。</translation>
    </message>
    <message>
        <source>The line goes to System.err.</source>
        <translation>这一行写到 System.err。</translation>
    </message>
    <message>
        <source>The line goes to System.out.</source>
        <translation>这一行写到 System.out。</translation>
    </message>
    <message>
        <source>%1 throws %2.</source>
        <translation>%1 抛出 %2。</translation>
    </message>
    <message>
        <source>An exception is an object like any other. Each frame that it leaves takes its roots with it.</source>
        <translation>异常也是普通的对象。它每退出一个栈帧，那个栈帧中的根就随之消失。</translation>
    </message>
    <message>
        <source>Nothing in %1 catches the %2.</source>
        <translation>%1 中没有代码捕获 %2。</translation>
    </message>
    <message>
        <source>Its message is “%1”.</source>
        <translation>它的消息是“%1”。</translation>
    </message>
    <message>
        <source>The thread prints a stack trace and ends.</source>
        <translation>线程输出栈轨迹后结束。</translation>
    </message>
    <message>
        <source>%1 computes without touching the heap&apos;s references.</source>
        <translation>%1 在做计算，没有改动堆中的引用。</translation>
    </message>
    <message>
        <source>In %1 loop turns and calls it has made no object, so the collector has nothing to do.</source>
        <translation>在 %1 次循环和调用中它没有创建对象，收集器无事可做。</translation>
    </message>
    <message>
        <source>%1 takes %2 of Eden as its own buffer (TLAB).</source>
        <translation>%1 从 Eden 区取 %2 作为自己的缓冲区（TLAB）。</translation>
    </message>
    <message>
        <source>Inside it the thread can allocate with no lock.</source>
        <translation>线程在其中分配对象无须加锁。</translation>
    </message>
    <message>
        <source>There is no room for a new %1.</source>
        <translation>没有空间存放新的 %1。</translation>
    </message>
    <message>
        <source>It is humongous: %1 needs free regions side by side for its %2, and asks for a pause.</source>
        <translation>它是巨型对象：%1 需要连续的空闲 Region 来容纳这 %2，于是请求一次停顿。</translation>
    </message>
    <message>
        <source>%1 needs %2 and Eden may take no more regions, so it asks for a pause.</source>
        <translation>%1 需要 %2，而 Eden 区不能再占用更多 Region，于是请求一次停顿。</translation>
    </message>
    <message>
        <source>Old has no room for a new %1.</source>
        <translation>老年代放不下新的 %1。</translation>
    </message>
    <message>
        <source>%1 needs %2 and Old has %3 free, so it asks for a collection.</source>
        <translation>%1 需要 %2，而老年代只有 %3 空闲，于是请求一次收集。</translation>
    </message>
    <message>
        <source>Eden has no room for a new %1.</source>
        <translation>Eden 区放不下新的 %1。</translation>
    </message>
    <message>
        <source>%1 needs %2 and Eden has %3 free, so it asks for a collection.</source>
        <translation>%1 需要 %2，而 Eden 区只有 %3 空闲，于是请求一次收集。</translation>
    </message>
    <message>
        <source>The JVM gives up: GC overhead limit exceeded.</source>
        <translation>JVM 放弃了：GC overhead limit exceeded。</translation>
    </message>
    <message>
        <source>Nearly all the time goes to full collections that leave only %1 free in Old, so %2 gets an OutOfMemoryError.</source>
        <translation>时间几乎全花在 Full GC 上，老年代却只剩 %1 空闲，所以 %2 得到 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>The heap is out of memory.</source>
        <translation>堆内存耗尽。</translation>
    </message>
    <message>
        <source>After every kind of collection, %1 fit neither Eden (%2 free) nor Old (%3 free), so %4 gets an OutOfMemoryError.</source>
        <translation>各种收集都试过了，Eden 区（空闲 %2）和老年代（空闲 %3）仍放不下 %1，所以 %4 得到 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>You ask for a collection.</source>
        <translation>你请求了一次收集。</translation>
    </message>
    <message>
        <source>The heap holds %1 now.</source>
        <translation>堆现在已用 %1。</translation>
    </message>
    <message>
        <source>%1 calls System.gc().</source>
        <translation>%1 调用 System.gc()。</translation>
    </message>
    <message>
        <source>-XX:+DisableExplicitGC is set, so nothing happens.</source>
        <translation>设置了 -XX:+DisableExplicitGC，所以什么也不会发生。</translation>
    </message>
    <message>
        <source>That asks for a full collection, whether the heap needs one or not. It holds %1 now.</source>
        <translation>这会请求一次 Full GC，不管堆是否需要。堆现在已用 %1。</translation>
    </message>
    <message>
        <source>The thread %1 starts to run.</source>
        <translation>线程 %1 开始运行。</translation>
    </message>
    <message>
        <source>It shares the heap but has its own stack, whose references are roots too.</source>
        <translation>它与其他线程共享堆，但有自己的栈，栈中的引用也是根。</translation>
    </message>
    <message>
        <source>The thread %1 ends.</source>
        <translation>线程 %1 结束。</translation>
    </message>
    <message>
        <source>Its stack is gone, so whatever only it could reach is garbage.</source>
        <translation>它的栈消失了，只有它才能到达的对象都成了垃圾。</translation>
    </message>
    <message>
        <source>A waiting thread counts as stopped, so no collection has to wait for it. Its stack still holds roots.</source>
        <translation>等待中的线程视同已停止，收集不必等它。它的栈中仍然有根。</translation>
    </message>
    <message>
        <source>%1 sleeps for %2.</source>
        <translation>%1 休眠 %2。</translation>
    </message>
    <message>
        <source>%1 waits for %2 to end.</source>
        <translation>%1 等待 %2 结束。</translation>
    </message>
    <message>
        <source>%1 waits for a lock that %2 holds.</source>
        <translation>%1 等待 %2 持有的锁。</translation>
    </message>
    <message>
        <source>%1 waits for a lock.</source>
        <translation>%1 等待锁。</translation>
    </message>
    <message>
        <source>%1 waits to be notified.</source>
        <translation>%1 等待通知。</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 在等待。</translation>
    </message>
    <message>
        <source>The program runs at full speed.</source>
        <translation>程序正全速运行。</translation>
    </message>
    <message>
        <source>Collections so far: %1 young and %2 full, with pauses of %3 in all. Pause to see the objects again.</source>
        <translation>目前已有 %1 次新生代收集、%2 次 Full GC，共停顿 %3。暂停后可再次看到对象。</translation>
    </message>
    <message>
        <source>Every step is recorded again.</source>
        <translation>重新开始记录每一步。</translation>
    </message>
    <message>
        <source>A walk of the heap found %1. Objects have new numbers, and their earlier lives are unknown.</source>
        <translation>遍历堆找到了 %1。对象已重新编号，此前的经历不得而知。</translation>
    </message>
    <message>
        <source>It never needed a collection.</source>
        <translation>它自始至终不需要收集。</translation>
    </message>
    <message>
        <source>Collections: %1 young and %2 full, with pauses of %3 in all.</source>
        <translation>共有 %1 次新生代收集、%2 次 Full GC，总计停顿 %3。</translation>
    </message>
    <message>
        <source>The program has finished.</source>
        <translation>程序运行结束。</translation>
    </message>
    <message>
        <source>The program has ended with an error (exit status %1).</source>
        <translation>程序因错误而结束（退出状态 %1）。</translation>
    </message>
    <message>
        <source>The program has called System.exit(%1).</source>
        <translation>程序调用了 System.exit(%1)。</translation>
    </message>
    <message>
        <source>Every thread is waiting, so none can wake another.</source>
        <translation>所有线程都在等待，谁也无法唤醒别的线程。</translation>
    </message>
    <message>
        <source>%1 waits for %2.</source>
        <translation>%1 在等 %2。</translation>
    </message>
    <message>
        <source>The program is deadlocked.</source>
        <translation>程序发生了死锁。</translation>
    </message>
    <message>
        <source>The run stops: it has lost a reachable object.</source>
        <translation>运行停止：丢失了一个可达对象。</translation>
    </message>
    <message>
        <source>A real JVM would go on with a dangling reference. Run it again with the barrier on.</source>
        <translation>真实的 JVM 会带着悬空引用继续运行。请打开屏障再运行一次。</translation>
    </message>
    <message>
        <source>The run cannot go on.</source>
        <translation>运行无法继续。</translation>
    </message>
    <message>
        <source>%1 takes free region %2 for Eden.</source>
        <translation>%1 把空闲的 Region %2 用作 Eden 区。</translation>
    </message>
    <message>
        <source>The young generation now has %1 of the %2 that it may take before the next pause.</source>
        <translation>下一次停顿之前新生代最多可用 %2，现在已有 %1 个。</translation>
    </message>
    <message>
        <source>%1 refines card %2, in %3.</source>
        <translation>%1 细化 %3 中的卡 %2。</translation>
    </message>
    <message>
        <source>It points into no other region, so it is simply clean again.</source>
        <translation>它没有指向其他 Region，所以直接变回干净。</translation>
    </message>
    <message>
        <source>It points into %1, so it enters that region&apos;s remembered set, and is clean again.</source>
        <translation>它指向 %1，所以记入该 Region 的记忆集，然后变回干净。</translation>
    </message>
    <message>
        <source>It points into %1, such as %2. It enters the remembered set of each, and is clean again.</source>
        <translation>它指向 %1，例如 %2。它被记入其中每一个的记忆集，然后变回干净。</translation>
    </message>
    <message>
        <source>G1 adds old region %1 to the collection set.</source>
        <translation>G1 把老年代 Region %1 加入回收集。</translation>
    </message>
    <message>
        <source>G1 leaves old region %1, and all ranked below it.</source>
        <translation>G1 不选老年代 Region %1，排在它后面的也都不选。</translation>
    </message>
    <message>
        <source>It frees %1 for a predicted %2. Each mixed pause must take at least %3, whatever the cost.</source>
        <translation>可释放 %1，预计耗时 %2。不论代价多大，每次混合收集至少要选 %3。</translation>
    </message>
    <message>
        <source>It frees %1 for a predicted %2, which fits the %3 left of the pause goal.</source>
        <translation>可释放 %1，预计耗时 %2，没有超出停顿目标剩余的 %3。</translation>
    </message>
    <message>
        <source>It would take a predicted %1, and only %2 are left of the pause goal.</source>
        <translation>预计要耗时 %1，而停顿目标只剩 %2。</translation>
    </message>
    <message>
        <source>No pause takes more than %1 of Old (G1OldCSetRegionThresholdPercent).</source>
        <translation>一次停顿最多从老年代选 %1（G1OldCSetRegionThresholdPercent）。</translation>
    </message>
    <message>
        <source>Together they hold no more garbage than the %1 of the heap that G1HeapWastePercent tolerates.</source>
        <translation>它们的垃圾加起来，也没有超过 G1HeapWastePercent 容许的量（堆的 %1）。</translation>
    </message>
    <message>
        <source>The young size is fixed, so a pause takes only the minimum of %1.</source>
        <translation>新生代大小是固定的，所以一次停顿只选最低限度的 %1。</translation>
    </message>
    <message>
        <source>The collection set has %1.</source>
        <translation>回收集中有 %1。</translation>
    </message>
    <message>
        <source>Eden: %1, survivor: %2, old: %3. G1 predicts a pause of %4, against a goal of %5.</source>
        <translation>Eden：%1，Survivor：%2，老年代：%3。G1 预计停顿 %4，目标是 %5。</translation>
    </message>
    <message>
        <source>G1 frees %1 at a stroke.</source>
        <translation>G1 一举释放 %1。</translation>
    </message>
    <message>
        <source>It copied %1 out, and never looked at the garbage: %2 (%3).</source>
        <translation>它只复制出存活的 %1，完全没有查看垃圾：%2（%3）。</translation>
    </message>
    <message>
        <source>It could not empty %1, now counted as old.</source>
        <translation>有 %1 没能清空，现在算作老年代。</translation>
    </message>
    <message>
        <source>G1 frees a humongous %1 early.</source>
        <translation>G1 提前释放一个巨型的 %1。</translation>
    </message>
    <message>
        <source>The pause found no reference to its %1, so %2 can be freed with no marking cycle.</source>
        <translation>这次停顿没有发现指向这 %1 的引用，所以不经标记周期就能释放 %2。</translation>
    </message>
    <message>
        <source>Cleanup frees region %1.</source>
        <translation>清理阶段释放 Region %1。</translation>
    </message>
    <message>
        <source>Marking found nothing live in its %1, so nothing has to be copied.</source>
        <translation>标记在它的 %1 中没有发现存活对象，所以无须复制。</translation>
    </message>
    <message>
        <source>No old region is worth evacuating, so no mixed collection follows.</source>
        <translation>没有值得疏散的老年代 Region，所以不会进行混合收集。</translation>
    </message>
    <message>
        <source>They hold %1 of garbage, more than the %2 tolerated, so mixed collections follow.</source>
        <translation>它们含有 %1 垃圾，超过容许的 %2，所以接下来进行混合收集。</translation>
    </message>
    <message>
        <source>They hold %1 of garbage, within the %2 tolerated, so no mixed collection follows.</source>
        <translation>它们含有 %1 垃圾，在容许的 %2 以内，所以不会进行混合收集。</translation>
    </message>
    <message>
        <source>G1 finds no old region to rank.</source>
        <translation>G1 没有找到可排序的老年代 Region。</translation>
    </message>
    <message>
        <source>G1 ranks %1, garbage first.</source>
        <translation>G1 给 %1 排序，垃圾优先。</translation>
    </message>
    <message>
        <source>Left out as too full of live data: %1.</source>
        <translation>因存活数据太多而排除：%1。</translation>
    </message>
    <message>
        <source>That is the most whose predicted pause, %1, meets the goal of %2.</source>
        <translation>这是预计停顿（%1）不超过目标 %2 的最大规模。</translation>
    </message>
    <message>
        <source>It may not be smaller. The predicted pause is %1, against a goal of %2.</source>
        <translation>不能再小了。预计停顿 %1，目标是 %2。</translation>
    </message>
    <message>
        <source>The pause goal of %1 would allow more, but G1MaxNewSizePercent does not.</source>
        <translation>%1 的停顿目标允许更大，但 G1MaxNewSizePercent 不允许。</translation>
    </message>
    <message>
        <source>More would eat into the free regions that G1ReservePercent keeps for evacuation.</source>
        <translation>再大就会占用 G1ReservePercent 为疏散预留的空闲 Region。</translation>
    </message>
    <message>
        <source>The flags fix its size, so the pause goal has no say.</source>
        <translation>参数固定了它的大小，停顿目标不起作用。</translation>
    </message>
    <message>
        <source>Mixed collections keep it small, which leaves time in the pause for old regions.</source>
        <translation>混合收集期间它保持较小，好在停顿中给老年代 Region 留出时间。</translation>
    </message>
    <message>
        <source>The young generation stays at %1.</source>
        <translation>新生代保持为 %1。</translation>
    </message>
    <message>
        <source>The young generation goes from %1 to %2.</source>
        <translation>新生代从 %1 个变为 %2。</translation>
    </message>
    <message>
        <source>The heap grows from %1 to %2.</source>
        <translation>堆从 %1 扩容到 %2。</translation>
    </message>
    <message>
        <source>The heap shrinks from %1 to %2.</source>
        <translation>堆从 %1 收缩到 %2。</translation>
    </message>
    <message>
        <source>After a full collection, its free share must lie between MinHeapFreeRatio and MaxHeapFreeRatio.</source>
        <translation>Full GC 之后，堆的空闲比例必须介于 MinHeapFreeRatio 和 MaxHeapFreeRatio 之间。</translation>
    </message>
    <message>
        <source>Pauses take more of the time than GCTimeRatio allows, and a larger heap needs fewer.</source>
        <translation>停顿所占的时间超过了 GCTimeRatio 的限度，而堆越大，停顿次数越少。</translation>
    </message>
    <message>
        <source>A hole of exactly %1 is on the free lists.</source>
        <translation>空闲列表上正好有一个 %1 的空闲块。</translation>
    </message>
    <message>
        <source>It takes %1 of the smallest hole that fits, which leaves %2.</source>
        <translation>它从放得下的最小空闲块中取 %1，还剩 %2。</translation>
    </message>
    <message>
        <source>Its count is 0 until something points to it.</source>
        <translation>在有引用指向它之前，它的计数为 0。</translation>
    </message>
    <message>
        <source>It is black from the start, so this cycle will not free it.</source>
        <translation>它一开始就是黑色，所以本周期不会释放它。</translation>
    </message>
    <message>
        <source>%1 is freed in turn: its count is 0.</source>
        <translation>%1 随之被释放：它的计数为 0。</translation>
    </message>
    <message>
        <source>%1 is freed at once: its count is 0.</source>
        <translation>%1 立即被释放：它的计数为 0。</translation>
    </message>
    <message>
        <source>Its %1 go back on the free lists.</source>
        <translation>它占的 %1 回到空闲列表。</translation>
    </message>
    <message>
        <source>It held %1, so the count of what it pointed to drops as well.</source>
        <translation>它持有 %1，所以被它指向的对象的计数也随之减少。</translation>
    </message>
    <message>
        <source>The young collection may not run.</source>
        <translation>不能进行新生代收集。</translation>
    </message>
    <message>
        <source>%1 still holds objects, so there is nowhere to copy to.</source>
        <translation>%1 中还有对象，所以无处可复制。</translation>
    </message>
    <message>
        <source>Old can take %1, which covers neither the %2 expected to be promoted nor all %3 of the young objects.</source>
        <translation>老年代能容纳 %1，既不够预计晋升的 %2，也不够全部新生代对象的 %3。</translation>
    </message>
    <message>
        <source>Old has enough room, so the young collection may run.</source>
        <translation>老年代空间足够，可以进行新生代收集。</translation>
    </message>
    <message>
        <source>Old probably has enough room, so the young collection may run.</source>
        <translation>老年代空间多半够用，可以进行新生代收集。</translation>
    </message>
    <message>
        <source>Old can take %1. That is less than all %2 of the young objects, but nothing has been promoted so far, so the collector takes the risk.</source>
        <translation>老年代能容纳 %1，少于全部新生代对象的 %2；但至今还没有对象晋升过，所以收集器冒险一试。</translation>
    </message>
    <message>
        <source>Old can take %1, enough even if all %2 of the young objects were promoted.</source>
        <translation>老年代能容纳 %1，即使 %2 的新生代对象全部晋升也够用。</translation>
    </message>
    <message>
        <source>Old can take %1. That is less than all %2 of the young objects, but earlier collections suggest that only %3 will be promoted.</source>
        <translation>老年代能容纳 %1，少于全部新生代对象的 %2；但根据以往的收集，预计只会晋升 %3。</translation>
    </message>
    <message>
        <source>%1 scans card %2, in %3.</source>
        <translation>%1 扫描 %3 中的卡 %2。</translation>
    </message>
    <message>
        <source>A remembered set lists it. It covers %1, with %2 into the collection set.</source>
        <translation>记忆集中列有这张卡。它涵盖 %1，其中有 %2 指向回收集。</translation>
    </message>
    <message>
        <source>%1 scans dirty card %2.</source>
        <translation>%1 扫描脏卡 %2。</translation>
    </message>
    <message>
        <source>It covers %1, with no reference to a young object, so it is clean again.</source>
        <translation>它涵盖 %1，没有指向新生代对象的引用，所以变回干净。</translation>
    </message>
    <message>
        <source>It covers %1, with %2 to the young generation. Such a reference counts as a root.</source>
        <translation>它涵盖 %1，其中有 %2 指向新生代。这样的引用算作根。</translation>
    </message>
    <message>
        <source>Its age, %1, is below the threshold, %2, and %3 has room.</source>
        <translation>它的年龄是 %1，低于阈值 %2，而且 %3 还有空间。</translation>
    </message>
    <message>
        <source>Its age, %1, has reached the threshold, %2.</source>
        <translation>它的年龄是 %1，已达到阈值 %2。</translation>
    </message>
    <message>
        <source>Its age is only %1, but the survivor regions are full, so it is promoted early.</source>
        <translation>它的年龄只有 %1，但 Survivor Region 已满，所以提前晋升。</translation>
    </message>
    <message>
        <source>Its age is only %1, but the %2 left in %3 are too few for another promotion buffer.</source>
        <translation>它的年龄只有 %1，但 %3 剩下的 %2 不够再分出一个晋升缓冲区。</translation>
    </message>
    <message>
        <source>Its age is only %1, but it needs %2 and %3 has %4 free, so it is promoted early.</source>
        <translation>它的年龄只有 %1，但它需要 %2，而 %3 只有 %4 空闲，所以提前晋升。</translation>
    </message>
    <message>
        <source>Its region is being emptied, to free the garbage around it.</source>
        <translation>它所在的 Region 正被清空，以便释放它周围的垃圾。</translation>
    </message>
    <message>
        <source>-XX:+AlwaysTenure promotes every survivor at once.</source>
        <translation>-XX:+AlwaysTenure 让所有存活对象立即晋升。</translation>
    </message>
    <message>
        <source>%1 promotes %2 from %3 to %4.</source>
        <translation>%1 把 %2 从 %3 晋升到 %4。</translation>
    </message>
    <message>
        <source>%1 comes to %2 again.</source>
        <translation>%1 再次遇到 %2。</translation>
    </message>
    <message>
        <source>It could not be moved and is forwarded to itself, so “%1” stays as it is.</source>
        <translation>它没能移走，转发指针指向自身，所以“%1”保持不变。</translation>
    </message>
    <message>
        <source>%1 follows the forwarding pointer of %2.</source>
        <translation>%1 跟随 %2 的转发指针。</translation>
    </message>
    <message>
        <source>It has been copied already, so “%1” just gets its new address in %2, %3.</source>
        <translation>它已经复制过，所以只需把“%1”改为它在 %2 中的新地址 %3。</translation>
    </message>
    <message>
        <source>Evacuation fails: there is no room for %1.</source>
        <translation>疏散失败：没有空间存放 %1。</translation>
    </message>
    <message>
        <source>It needs %1 and no region is free (to-space exhausted). It stays, forwarded to itself, and its region will become old.</source>
        <translation>它需要 %1，却没有空闲的 Region（to-space exhausted）。它留在原地，转发指针指向自身，所在的 Region 将成为老年代。</translation>
    </message>
    <message>
        <source>Promotion fails: no hole fits %1.</source>
        <translation>晋升失败：没有空闲块放得下 %1。</translation>
    </message>
    <message>
        <source>It needs %1. Old has %2 free, but in pieces: the largest hole has %3. A full collection must follow.</source>
        <translation>它需要 %1。老年代有 %2 空闲，但都是碎片：最大的空闲块只有 %3。接下来必须进行 Full GC。</translation>
    </message>
    <message>
        <source>Promotion fails: there is no room for %1.</source>
        <translation>晋升失败：没有空间存放 %1。</translation>
    </message>
    <message>
        <source>It needs %1, and Old, with %2 free, cannot take it. It stays where it is, forwarded to itself, and a full collection must follow.</source>
        <translation>它需要 %1，而老年代只有 %2 空闲，容纳不下。它留在原地，转发指针指向自身，接下来必须进行 Full GC。</translation>
    </message>
    <message>
        <source>Card %1 is queued for a remembered set.</source>
        <translation>卡 %1 进入队列，等待记入记忆集。</translation>
    </message>
    <message>
        <source>%1 points to %2, in another region, which must know of that reference.</source>
        <translation>%1 指向另一个 Region 中的 %2，那个 Region 必须知道这个引用。</translation>
    </message>
    <message>
        <source>Card %1 is left dirty for the next collection.</source>
        <translation>卡 %1 保持为脏卡，留给下一次收集。</translation>
    </message>
    <message>
        <source>%1 in Old points to %2, which is still young, so that reference must be found again.</source>
        <translation>老年代中的 %1 指向仍在新生代的 %2，下次还得找到这个引用。</translation>
    </message>
    <message>
        <source>Eden and the from-space are emptied at a stroke.</source>
        <translation>Eden 区和 From 空间被一举清空。</translation>
    </message>
    <message>
        <source>Moving their top pointers back frees %1 (%2); garbage is never even looked at. %3 survived, and %4 went to Old.</source>
        <translation>把 top 指针拨回起点，就释放了 %1（%2），完全不必查看垃圾。%3 存活，%4 进入老年代。</translation>
    </message>
    <message>
        <source>The survivor spaces swap roles.</source>
        <translation>两个 Survivor 区互换角色。</translation>
    </message>
    <message>
        <source>%1 holds the survivors and is now the from-space. The next collection will copy to %2. Only the names change; nothing moves.</source>
        <translation>%1 存放着存活对象，现在是 From 空间。下一次收集将复制到 %2。变的只是名称，对象并不移动。</translation>
    </message>
    <message>
        <source>All survivors together take %1, within the desired %2, so MaxTenuringThreshold applies.</source>
        <translation>存活对象共占 %1，没有超过期望的 %2，所以采用 MaxTenuringThreshold。</translation>
    </message>
    <message>
        <source>The survivors of age 1 alone take %1, more than the desired %2.</source>
        <translation>仅年龄为 1 的存活对象就占 %1，超过了期望的 %2。</translation>
    </message>
    <message>
        <source>The survivors of ages 1 to %1 together take %2, more than the desired %3.</source>
        <translation>年龄 1 到 %1 的存活对象共占 %2，超过了期望的 %3。</translation>
    </message>
    <message>
        <source>The next collection promotes those of age %1 or more.</source>
        <translation>下一次收集将晋升年龄达到 %1 的对象。</translation>
    </message>
    <message>
        <source>The to-space overflowed, so objects should leave it sooner.</source>
        <translation>To 空间溢出了，所以对象应当早些离开。</translation>
    </message>
    <message>
        <source>The survivor spaces cannot grow further, so objects should leave them sooner.</source>
        <translation>Survivor 区不能再扩大，所以对象应当早些离开。</translation>
    </message>
    <message>
        <source>Young collections cost more time than full ones, so objects should be copied fewer times.</source>
        <translation>新生代收集比 Full GC 更耗时，所以应当减少对象的复制次数。</translation>
    </message>
    <message>
        <source>Full collections cost more time than young ones, so objects should stay young for longer.</source>
        <translation>Full GC 比新生代收集更耗时，所以对象应当在新生代多留一阵。</translation>
    </message>
    <message>
        <source>Parallel Scavenge keeps no table of ages. Only its adaptive policy moves the threshold, and it has not done so.</source>
        <translation>Parallel Scavenge 没有年龄表。只有自适应策略会调整阈值，而它这次没有调整。</translation>
    </message>
    <message>
        <source>The tenuring threshold stays at %1.</source>
        <translation>晋升阈值保持为 %1。</translation>
    </message>
    <message>
        <source>The tenuring threshold drops from %1 to %2.</source>
        <translation>晋升阈值从 %1 降到 %2。</translation>
    </message>
    <message>
        <source>The tenuring threshold rises from %1 to %2.</source>
        <translation>晋升阈值从 %1 升到 %2。</translation>
    </message>
    <message>
        <source>It gives back what it grew by in this pause, since enough is free without it.</source>
        <translation>不靠这次停顿中扩容的部分，空闲空间也已足够，所以把它归还。</translation>
    </message>
    <message>
        <source>That is a root, and whatever a root leads to stays alive.</source>
        <translation>这是一个根，从根可达的对象都会存活。</translation>
    </message>
    <message>
        <source>Pauses of marking cycles: %1 more.</source>
        <translation>另有 %1 次标记周期内的停顿。</translation>
    </message>
</context>
<context>
    <name>ObjectBox</name>
    <message>
        <source>hole</source>
        <translation>空闲块</translation>
    </message>
    <message>
        <source>filler</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>softly reachable</source>
        <translation>软可达</translation>
    </message>
    <message>
        <source>soft only</source>
        <translation>仅软引用</translation>
    </message>
    <message>
        <source>weakly reachable</source>
        <translation>弱可达</translation>
    </message>
    <message>
        <source>weak only</source>
        <translation>仅弱引用</translation>
    </message>
    <message>
        <source>awaits finalize()</source>
        <translation>等待 finalize()</translation>
    </message>
    <message>
        <source>finalizable</source>
        <translation>待终结</translation>
    </message>
    <message>
        <source>phantom reachable</source>
        <translation>虚可达</translation>
    </message>
    <message>
        <source>phantom</source>
        <translation>虚可达</translation>
    </message>
    <message>
        <source>count %1</source>
        <translation>计数 %1</translation>
    </message>
    <message>
        <source>leaked</source>
        <translation>已泄漏</translation>
    </message>
    <message>
        <source>LOST</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>floating garbage</source>
        <translation>浮动垃圾</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>浮动</translation>
    </message>
    <message>
        <source>racing</source>
        <translation>竞争中</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>不动</translation>
    </message>
    <message>
        <source>new: counts as live</source>
        <translation>新对象：算作存活</translation>
    </message>
    <message>
        <source>new: live</source>
        <translation>新：存活</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 objects, mostly %2</source>
        <translation>%1 个对象，多为 %2</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>%1 个已移走</translation>
    </message>
    <message>
        <source>all live</source>
        <translation>全部存活</translation>
    </message>
    <message>
        <source>%1 live</source>
        <translation>存活 %1</translation>
    </message>
    <message>
        <source>click to unfold</source>
        <translation>点击展开</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空闲 %1</translation>
    </message>
    <message>
        <source>%1
%2 from %3
Click to unfold.</source>
        <translation>%1
从 %3 起的 %2
点击展开。</translation>
    </message>
    <message>
        <source>%1 has %2 left in its own allocation buffer (TLAB).</source>
        <translation>%1 自己的分配缓冲区（TLAB）还剩 %2。</translation>
    </message>
    <message>
        <source>%1 has %2 left in its own promotion buffer (PLAB).</source>
        <translation>%1 自己的晋升缓冲区（PLAB）还剩 %2。</translation>
    </message>
</context>
<context>
    <name>ObjectFacts</name>
    <message>
        <source>forwarded to itself · tag 11</source>
        <translation>转发到自身 · 标志位 11</translation>
    </message>
    <message>
        <source>forwarded to %1 · tag 11</source>
        <translation>转发到 %1 · 标志位 11</translation>
    </message>
    <message>
        <source>age %1 (bits %2)</source>
        <translation>年龄 %1（二进制 %2）</translation>
    </message>
    <message>
        <source>its old place, %1, is forwarded (tag 11)</source>
        <translation>原位置 %1 已转发（标志位 11）</translation>
    </message>
    <message>
        <source>%1 · due for promotion (threshold %2)</source>
        <translation>%1 · 即将晋升（阈值 %2）</translation>
    </message>
    <message>
        <source>%1 · the threshold is %2</source>
        <translation>%1 · 阈值为 %2</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1 more that are not null</source>
        <translation>另有 %1 个不为 null</translation>
    </message>
    <message>
        <source>Alive because</source>
        <translation>存活原因</translation>
    </message>
    <message>
        <source>the JVM keeps it for good</source>
        <translation>JVM 永久持有它</translation>
    </message>
    <message>
        <source>working it out…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>select it to find out</source>
        <translation>选中它即可查看</translation>
    </message>
    <message>
        <source>Leaked</source>
        <translation>已泄漏</translation>
    </message>
    <message>
        <source>No root leads to it, but a cycle keeps its count above 0, so it is never freed.</source>
        <translation>从根已不可达，但循环引用使它的计数大于 0，所以永远不会释放。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>Floating: no root leads to it, but this cycle counts it as live, so it waits for the next.</source>
        <translation>浮动垃圾：从根已不可达，但本周期把它算作存活，要等到下一周期。</translation>
    </message>
    <message>
        <source>No root leads to it. It takes up room until its space is collected.</source>
        <translation>从根已不可达。在所在空间被收集之前，它仍占着内存。</translation>
    </message>
    <message>
        <source>its thread has just made it</source>
        <translation>线程刚刚创建了它</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Held only by</source>
        <translation>仅有的引用</translation>
    </message>
    <message>
        <source>a %1 reference:</source>
        <translation>%1引用：</translation>
    </message>
    <message>
        <source>by nothing: a full collection, or a cycle&apos;s remark, can unload it</source>
        <translation>无：Full GC 或周期中的重新标记可以卸载它</translation>
    </message>
    <message>
        <source>by its loader, %1</source>
        <translation>它的类加载器 %1</translation>
    </message>
    <message>
        <source>by an instance, %1</source>
        <translation>实例 %1</translation>
    </message>
    <message>
        <source>by a Class object, %1</source>
        <translation>Class 对象 %1</translation>
    </message>
    <message>
        <source>by the JVM</source>
        <translation>JVM</translation>
    </message>
    <message>
        <source>moved to Old by full GC %1</source>
        <translation>由 Full GC %1 移入老年代</translation>
    </message>
    <message>
        <source>promoted in GC %1: the to-space was full</source>
        <translation>在 GC %1 中晋升：To 空间已满</translation>
    </message>
    <message>
        <source>promoted in GC %1: AlwaysTenure</source>
        <translation>在 GC %1 中晋升：AlwaysTenure</translation>
    </message>
    <message>
        <source>promoted in GC %1: old enough</source>
        <translation>在 GC %1 中晋升：年龄已到</translation>
    </message>
    <message>
        <source>the heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>a humongous region</source>
        <translation>巨型 Region</translation>
    </message>
    <message>
        <source>the from-space</source>
        <translation>From 空间</translation>
    </message>
    <message>
        <source>made before recording resumed</source>
        <translation>创建于恢复记录之前</translation>
    </message>
    <message>
        <source>made in %1 before the first GC</source>
        <translation>首次 GC 之前创建于 %1</translation>
    </message>
    <message>
        <source>made in %1 after GC %2</source>
        <translation>GC %2 之后创建于 %1</translation>
    </message>
    <message>
        <source>copied to a survivor space once</source>
        <translation>复制到 Survivor 区 1 次</translation>
    </message>
    <message>
        <source>copied to a survivor space %1 times</source>
        <translation>复制到 Survivor 区 %1 次</translation>
    </message>
    <message>
        <source>last moved in GC %1</source>
        <translation>最近一次在 GC %1 中移动</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>目标地址</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>引用计数</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>none: above TAMS, so it counts as live</source>
        <translation>无：在 TAMS 之上，算作存活</translation>
    </message>
    <message>
        <source>black: new since the cycle began</source>
        <translation>黑色：周期开始后新建</translation>
    </message>
    <message>
        <source>Queued in</source>
        <translation>所在队列</translation>
    </message>
    <message>
        <source>the SATB buffer of %1</source>
        <translation>%1 的 SATB 缓冲区</translation>
    </message>
    <message>
        <source>Class held</source>
        <translation>类的持有者</translation>
    </message>
    <message>
        <source>Pointed to by</source>
        <translation>引用来源</translation>
    </message>
    <message>
        <source>Mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>对象头</translation>
    </message>
    <message>
        <source>16 B: mark word, class, length</source>
        <translation>16 B：Mark Word、类指针、长度</translation>
    </message>
    <message>
        <source>12 B: mark word, class</source>
        <translation>12 B：Mark Word、类指针</translation>
    </message>
    <message>
        <source>Made at</source>
        <translation>创建位置</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Life so far</source>
        <translation>经历</translation>
    </message>
</context>
<context>
    <name>ObjectsPicture</name>
    <message>
        <source>Click a region to open it here.</source>
        <translation>点击一个 Region，在这里展开。</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>scan</translation>
    </message>
    <message>
        <source>free</source>
        <translation>free</translation>
    </message>
    <message>
        <source>top</source>
        <translation>top</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Too few objects have been recorded yet.</source>
        <translation>记录的对象还太少。</translation>
    </message>
    <message>
        <source>age, in objects made since</source>
        <translation>年龄（此后创建的对象数）</translation>
    </message>
    <message>
        <source>No pause has ended yet.</source>
        <translation>还没有已结束的停顿。</translation>
    </message>
    <message>
        <source>young</source>
        <translation>新生代</translation>
    </message>
    <message>
        <source>full</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>No collector has paused.</source>
        <translation>没有收集器发生过停顿。</translation>
    </message>
    <message>
        <source>allocated so far</source>
        <translation>累计分配量</translation>
    </message>
    <message>
        <source>longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>percentile of the pauses</source>
        <translation>停顿的百分位</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Your progress is not being saved. %1</source>
        <translation>你的学习进度没有保存。%1</translation>
    </message>
    <message>
        <source>Your progress is not being saved, because %1 comes from a newer gclab.</source>
        <translation>你的学习进度没有保存，因为 %1 来自更新的 gclab。</translation>
    </message>
    <message>
        <source>Your saved progress was damaged, so it starts again. The old file is now %1.</source>
        <translation>已保存的学习进度损坏了，所以重新开始记录。旧文件现在是 %1。</translation>
    </message>
    <message>
        <source>Your progress is not being saved, because %1 is damaged.</source>
        <translation>你的学习进度没有保存，因为 %1 已损坏。</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>1 object</source>
        <translation>1 个对象</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>1 reference</source>
        <translation>1 个引用</translation>
    </message>
    <message>
        <source>%1 references</source>
        <translation>%1 个引用</translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1 张卡</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 张卡</translation>
    </message>
    <message>
        <source>1 region</source>
        <translation>1 个 Region</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 个 Region</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>RegionGrid</name>
    <message>
        <source>Eden %1 · Survivor %2 · Old %3 · Humongous %4 · free %5</source>
        <translation>Eden %1 · Survivor %2 · 老年代 %3 · 巨型 %4 · 空闲 %5</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>remembered set: empty</source>
        <translation>记忆集：空</translation>
    </message>
    <message>
        <source>none point in</source>
        <translation>无引用指入</translation>
    </message>
    <message>
        <source>remembered set: %1 in region %2</source>
        <translation>记忆集：Region %2 中的 %1</translation>
    </message>
    <message>
        <source>remembered set: %1 in regions %2</source>
        <translation>记忆集：Region %2 中的 %1</translation>
    </message>
    <message>
        <source>pointed into from %1</source>
        <translation>引用来自 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Region %1 is reserved, but not part of the heap yet.</source>
        <translation>Region %1 已保留，但还不是堆的一部分。</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>已用：%1</translation>
    </message>
    <message>
        <source>Live, as last counted: %1</source>
        <translation>上次统计的存活量：%1</translation>
    </message>
    <message>
        <source>It is in the collection set.</source>
        <translation>它在回收集中。</translation>
    </message>
    <message>
        <source>Click to keep it open.</source>
        <translation>点击使它保持展开。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Collector</source>
        <translation>收集器</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>For throughput</source>
        <translation>追求吞吐量</translation>
    </message>
    <message>
        <source>It ran the program in %1; the next, %3, took %2.</source>
        <translation>它运行程序用了 %1；其次是 %3，用了 %2。</translation>
    </message>
    <message>
        <source>They are too close to rank, from %1; the next, %3, took %2.</source>
        <translation>它们难分高下，最快 %1；其次是 %3，用了 %2。</translation>
    </message>
    <message>
        <source>The run times, %1 to %2, are too close to rank.</source>
        <translation>运行时间在 %1 到 %2 之间，难分高下。</translation>
    </message>
    <message>
        <source>For short pauses</source>
        <translation>追求短停顿</translation>
    </message>
    <message>
        <source>Its longest pause took %1; that of the next, %3, took %2.</source>
        <translation>它的最长停顿为 %1；其次是 %3，为 %2。</translation>
    </message>
    <message>
        <source>Their longest pauses are too close to rank, from %1; that of the next, %3, took %2.</source>
        <translation>它们的最长停顿难分高下，最短 %1；其次是 %3，为 %2。</translation>
    </message>
    <message>
        <source>The longest pauses, %1 to %2, are too close to rank.</source>
        <translation>最长停顿在 %1 到 %2 之间，难分高下。</translation>
    </message>
    <message>
        <source>For a small footprint</source>
        <translation>追求低内存占用</translation>
    </message>
    <message>
        <source>It committed %1; the next, %3, took %2.</source>
        <translation>它提交了 %1 内存；其次是 %3，用了 %2。</translation>
    </message>
    <message>
        <source>They committed about %1; the next, %3, took %2.</source>
        <translation>它们提交了约 %1 内存；其次是 %3，用了 %2。</translation>
    </message>
    <message>
        <source>All committed %1 to %2. With -Xms below -Xmx, each sizes the heap in its own way.</source>
        <translation>提交的内存都在 %1 到 %2 之间。让 -Xms 小于 -Xmx，各收集器才会按自己的方式调整堆大小。</translation>
    </message>
    <message>
        <source>No clear winner</source>
        <translation>没有明显的胜者</translation>
    </message>
    <message>
        <source>All committed %1. With -Xms below -Xmx, each sizes the heap in its own way.</source>
        <translation>提交的内存都是 %1。让 -Xms 小于 -Xmx，各收集器才会按自己的方式调整堆大小。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿次数</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Total pause</source>
        <translation>总停顿</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长停顿</translation>
    </message>
    <message>
        <source>Promoted</source>
        <translation>晋升量</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>内存占用</translation>
    </message>
    <message>
        <source>Out of time after allocating %1</source>
        <translation>分配 %1 后超时</translation>
    </message>
    <message>
        <source>Out of memory after allocating %1</source>
        <translation>分配 %1 后内存耗尽</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>Cannot start: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 Try %3</source>
        <translation>%1：%2可以试试 %3</translation>
    </message>
    <message>
        <source>The program was stopped after %1, in which it did not end and allocated only %2. That gives collectors too little to do, so the others were not tried.</source>
        <translation>程序运行 %1 后被终止，其间既没有结束，也只分配了 %2。收集器几乎无事可做，所以没有再试其他收集器。</translation>
    </message>
    <message>
        <source>No collector got through the program, so none can be recommended.</source>
        <translation>没有一个收集器能运行完程序，因此无法推荐。</translation>
    </message>
    <message>
        <source>Only %1 got through the program.</source>
        <translation>只有 %1 运行完了程序。</translation>
    </message>
    <message>
        <source>The program never filled the heap, so no collector had anything to do. Try a smaller -Xmx.</source>
        <translation>程序从未填满堆，收集器都无事可做。请减小 -Xmx。</translation>
    </message>
    <message>
        <source>The program had not ended, so it is compared over its first %1 of allocation.</source>
        <translation>程序没有结束，所以只比较它最初分配 %1 的过程。</translation>
    </message>
    <message>
        <source>A run was given %1 at most.</source>
        <translation>每次运行最多 %1。</translation>
    </message>
    <message>
        <source>Times are modelled from the work done, so they repeat exactly.</source>
        <translation>时间是按工作量模拟的，所以每次完全相同。</translation>
    </message>
    <message>
        <source>Times are real. Each row is the middle one of %1 runs, and collectors whose runs overlap are not ranked.</source>
        <translation>时间是真实的。每行取 %1 次运行的中位数，结果范围重叠的收集器不分名次。</translation>
    </message>
    <message>
        <source>Times are real, from one run each, so differences under 30% are not ranked.</source>
        <translation>时间是真实的，各只运行一次，所以差距不到 30% 的不分名次。</translation>
    </message>
    <message>
        <source>Reference counting never stops the world, so it is not ranked on pauses: it pays in run time, at every store and in cascades of frees.</source>
        <translation>引用计数从不全局停顿，所以不参与停顿的排名：它的代价体现在运行时间上，花在每次写入和连锁释放中。</translation>
    </message>
    <message>
        <source>%1, or any of the %2 others with a star</source>
        <translation>%1，或其他带星号的 %2 个</translation>
    </message>
    <message>
        <source>Times are real.</source>
        <translation>时间为真实值。</translation>
    </message>
</context>
<context>
    <name>RootsStrip</name>
    <message>
        <source>static %1</source>
        <translation>static %1</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>JNI</source>
        <translation>JNI</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱引用</translation>
    </message>
    <message>
        <source>classes (weak)</source>
        <translation>类（弱引用）</translation>
    </message>
    <message>
        <source>your locals</source>
        <translation>你的局部变量</translation>
    </message>
    <message>
        <source>JVM</source>
        <translation>JVM</translation>
    </message>
    <message>
        <source>%1: %2()</source>
        <translation>%1：%2()</translation>
    </message>
    <message>
        <source>string table</source>
        <translation>字符串常量池</translation>
    </message>
    <message>
        <source>temp</source>
        <extracomment>A value that an expression is working with, which has no name.</extracomment>
        <translation>临时值</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>GC Roots</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 文件</translation>
    </message>
</context>
<context>
    <name>ScenarioFile</name>
    <message>
        <source>The line ends too early. Expected: %1</source>
        <translation>此行不完整。应为：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here. Expected: %2</source>
        <translation>“%1”不应出现在这里。应为：%2</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>行尾</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a phase such as roots or mark, or after</source>
        <translation>roots、mark 等阶段名，或 after</translation>
    </message>
    <message>
        <source>An option here writes a file, which a scenario may not do.</source>
        <translation>这里有一个选项会写文件，场景不允许这样做。</translation>
    </message>
    <message>
        <source>--lang is the reader&apos;s choice, so a scenario may not hold it.</source>
        <translation>--lang 由读者自己选择，不能放在场景中。</translation>
    </message>
    <message>
        <source>This is not a scenario. One is UTF-8 text that begins with &apos;gclab scenario 1&apos;.</source>
        <translation>这不是场景文件。场景文件是以“gclab scenario 1”开头的 UTF-8 文本。</translation>
    </message>
    <message>
        <source>A newer gclab saved this scenario, in version %1 of the format. This gclab reads up to version %2.</source>
        <translation>此场景由更新的 gclab 保存，格式版本为 %1。当前的 gclab 最高只能读取版本 %2。</translation>
    </message>
    <message>
        <source>the name of a file</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 actions, and as many bookmarks.</source>
        <translation>一个场景最多包含 %1 个操作，书签的上限也一样。</translation>
    </message>
    <message>
        <source>The file ends here, without the line &apos;end of scenario&apos;. It may have been cut off.</source>
        <translation>文件到此结束，却没有“end of scenario”这一行。它可能被截断了。</translation>
    </message>
    <message>
        <source>The line &apos;program&apos; is missing before this one.</source>
        <translation>此行之前缺少“program”行。</translation>
    </message>
    <message>
        <source>It holds more than a scenario may.</source>
        <translation>它的内容超出了场景的上限。</translation>
    </message>
    <message>
        <source>the name of a class</source>
        <translation>类名</translation>
    </message>
</context>
<context>
    <name>Showing</name>
    <message>
        <source>Garbage: no root leads to it any more.</source>
        <translation>垃圾：从根已不可达。</translation>
    </message>
    <message>
        <source>The object has been copied. This old place holds a forwarding pointer.</source>
        <translation>对象已被复制，原位置留有转发指针。</translation>
    </message>
    <message>
        <source>One of two copies. The worker that loses the race takes its copy back.</source>
        <translation>两个副本之一。竞争落败的工作线程会撤回自己的副本。</translation>
    </message>
    <message>
        <source>A dummy array plugs this gap, so that the space can be walked object by object.</source>
        <translation>用一个占位数组填上这段空隙，以便逐个对象遍历整个空间。</translation>
    </message>
    <message>
        <source>No strong reference leads to it, only a soft, weak, final or phantom one.</source>
        <translation>没有强引用通往它，只有软引用、弱引用、终结引用或虚引用。</translation>
    </message>
    <message>
        <source>White: the marking has not reached it.</source>
        <translation>白色：标记尚未访问到它。</translation>
    </message>
    <message>
        <source>Grey: reached, but its references have not been followed yet.</source>
        <translation>灰色：已访问，但它的引用还没有追踪。</translation>
    </message>
    <message>
        <source>Black: reached, and all its references have been followed.</source>
        <translation>黑色：已访问，它的引用也都已追踪。</translation>
    </message>
    <message>
        <source>Filler</source>
        <translation>填充对象</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>空闲块</translation>
    </message>
    <message>
        <source>%1 at %2 in %3</source>
        <translation>%1，位于 %3 的 %2</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>Floating garbage: unreachable, but this cycle will not free it.</source>
        <translation>浮动垃圾：已不可达，但本周期不会释放它。</translation>
    </message>
    <message>
        <source>Moved by worker %1</source>
        <translation>由工作线程 %1 移动</translation>
    </message>
    <message>
        <source>Free memory on a free list. Only an object that fits can use it.</source>
        <translation>空闲列表上的空闲内存。只有放得下的对象才能使用它。</translation>
    </message>
</context>
<context>
    <name>SpacePanel</name>
    <message>
        <source>Region %1 · %2</source>
        <translation>Region %1 · %2</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Survivor 区</translation>
    </message>
    <message>
        <source>%1 · to</source>
        <translation>%1 · To</translation>
    </message>
    <message>
        <source>%1 · from</source>
        <translation>%1 · From</translation>
    </message>
    <message>
        <source>This algorithm keeps all objects in one space.</source>
        <translation>此算法把所有对象放在同一个空间中。</translation>
    </message>
    <message>
        <source>The to-space: it stands empty until a collection copies the live objects here.</source>
        <translation>To 空间：平时空着，收集时把存活对象复制到这里。</translation>
    </message>
    <message>
        <source>The from-space: the half that the program uses.</source>
        <translation>From 空间：程序正在使用的那一半。</translation>
    </message>
    <message>
        <source>New objects are made here, each at the top pointer.</source>
        <translation>新对象在这里创建，每个都放在 top 指针处。</translation>
    </message>
    <message>
        <source>Objects that have lived long, or fit nowhere else. A young collection leaves them alone.</source>
        <translation>存放长期存活或别处放不下的对象。新生代收集不动它们。</translation>
    </message>
    <message>
        <source>The to-space: a young collection copies live objects here, if their age is below %1.</source>
        <translation>To 空间：新生代收集把年龄小于 %1 的存活对象复制到这里。</translation>
    </message>
    <message>
        <source>The from-space: it holds the survivors of the last young collection.</source>
        <translation>From 空间：存放上一次新生代收集的存活对象。</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>已用：%1</translation>
    </message>
    <message>
        <source>It may grow to %1 (the dashed part of its bar).</source>
        <translation>最大可扩容到 %1（横条的虚线部分）。</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 of %2 is alive, so %3 full collections in a row have freed little, and the next soon follows.</source>
        <translation>%2 中有 %1 存活，所以连续 %3 次 Full GC 都回收甚少，下一次很快又会到来。</translation>
    </message>
    <message>
        <source>A request for %1 found no room in a heap of %2, of which %3 was alive at the last full collection.</source>
        <translation>%2 的堆放不下 %1 的请求；上一次 Full GC 时其中有 %3 存活。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>The share of %1 in which the world was not stopped. Work that a collector does while the program runs does not lower it.</source>
        <translation>在 %1 中，不处于全局停顿的时间占比。收集器与程序并发完成的工作不会拉低它。</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿次数</translation>
    </message>
    <message>
        <source>Young or mixed: %1. Full: %2. For a concurrent cycle: %3.</source>
        <translation>新生代或混合收集：%1。Full GC：%2。并发周期内的停顿：%3。</translation>
    </message>
    <message>
        <source>Longest pause</source>
        <translation>最长停顿</translation>
    </message>
    <message>
        <source>Half of the pauses took at most %1, and 99% at most %2.</source>
        <translation>一半的停顿不超过 %1，99% 不超过 %2。</translation>
    </message>
    <message>
        <source>Total pause</source>
        <translation>总停顿</translation>
    </message>
    <message>
        <source>All the time that the world was stopped.</source>
        <translation>全局停顿的总时间。</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>The program has allocated %1 in %2.</source>
        <translation>程序在 %2 内分配了 %1。</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>晋升</translation>
    </message>
    <message>
        <source>Young collections have moved %1 to Old in %2.</source>
        <translation>新生代收集在 %2 内把 %1 移入了老年代。</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>内存占用</translation>
    </message>
    <message>
        <source>The most memory that the heap has had committed. At most %1 of it was in use.</source>
        <translation>堆提交过的最大内存量。其中最多用到 %1。</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>内存碎片</translation>
    </message>
    <message>
        <source>Of %1 free for long-lived objects, %2 lies in pieces apart from the largest.</source>
        <translation>可供长期存活对象使用的 %1 空闲内存中，有 %2 分散在最大的一块之外。</translation>
    </message>
    <message>
        <source>The share of objects that are still reachable at each age.</source>
        <translation>各年龄上仍然可达的对象占比。</translation>
    </message>
    <message>
        <source>%1 of objects are still alive at age %2.</source>
        <translation>%1 的对象到年龄 %2 时仍然存活。</translation>
    </message>
    <message>
        <source>%1 of objects are dead by age %2.</source>
        <translation>%1 的对象到年龄 %2 时已经死亡。</translation>
    </message>
    <message>
        <source>Probably a leak</source>
        <translation>可能有内存泄漏</translation>
    </message>
    <message>
        <source>Heap too small</source>
        <translation>堆太小</translation>
    </message>
    <message>
        <source>Concurrent mode failure</source>
        <translation>并发模式失败</translation>
    </message>
    <message>
        <source>Premature promotion</source>
        <translation>过早晋升</translation>
    </message>
    <message>
        <source>What the collections leave has grown steadily from %1 to %2, of %3. A leak fills a larger heap too, only later.</source>
        <translation>收集后剩下的量从 %1 持续增长到 %2（总共 %3）。如果是泄漏，再大的堆也会被填满，只是晚一些。</translation>
    </message>
    <message>
        <source>Of %1 promoted, %2 went to Old before it had aged, and at least %3 has died there, where it costs more to collect.</source>
        <translation>晋升的 %1 中，有 %2 年龄未到就进入了老年代，其中至少 %3 已在那里死亡，而那里的回收代价更高。</translation>
    </message>
    <message>
        <source>%1 of the heap&apos;s %2 is garbage whose counts never reach zero, because it lies in cycles. A tracing collector frees it.</source>
        <translation>堆的 %2 中有 %1 是垃圾，它们处在循环引用中，计数永远不会归零。追踪式收集器可以回收它们。</translation>
    </message>
    <message>
        <source>A request for %1 found no room in a heap of %2. If a larger one fills up too, look for a leak or for garbage in cycles.</source>
        <translation>%2 的堆放不下 %1 的请求。如果更大的堆也会被填满，请查找泄漏或循环引用的垃圾。</translation>
    </message>
    <message>
        <source>A request for %1 found no room: %2 was free, but in pieces that were too small.</source>
        <translation>放不下 %1 的请求：虽有 %2 空闲，但都是太小的碎片。</translation>
    </message>
    <message>
        <source>The heap filled up before the concurrent cycle was done, and a full collection had to stop the world. Cycles cut short: %1. The longest pause took %2.</source>
        <translation>并发周期还没完成，堆就满了，只好用 Full GC 全局停顿。被中断的周期数：%1。最长停顿 %2。</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>What is garbage?</source>
        <translation>什么是垃圾？</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>分代</translation>
    </message>
    <message>
        <source>Collectors</source>
        <translation>收集器</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>实践</translation>
    </message>
</context>
<context>
    <name>TextbookNarrator</name>
    <message>
        <source>No marking is under way, so the write barrier does nothing.</source>
        <translation>当前没有在标记，所以写屏障什么也不做。</translation>
    </message>
    <message>
        <source>This algorithm needs no write barrier.</source>
        <translation>此算法不需要写屏障。</translation>
    </message>
    <message>
        <source>That reference no longer holds %1.</source>
        <translation>该引用不再持有 %1。</translation>
    </message>
    <message>
        <source>Each of them raises one count, and what it replaces lowers one.</source>
        <translation>每个引用使一个计数加一，被它替换的引用则使一个计数减一。</translation>
    </message>
    <message>
        <source>Only the references are copied, not the objects.</source>
        <translation>只复制引用，不复制对象。</translation>
    </message>
    <message>
        <source>No hole fits a new %1.</source>
        <translation>没有空闲块放得下新的 %1。</translation>
    </message>
    <message>
        <source>The from-space has no room for a new %1.</source>
        <translation>From 空间放不下新的 %1。</translation>
    </message>
    <message>
        <source>The heap has no room for a new %1.</source>
        <translation>堆放不下新的 %1。</translation>
    </message>
    <message>
        <source>Reference counting has no collection to fall back on.</source>
        <translation>引用计数没有收集可以依靠。</translation>
    </message>
    <message>
        <source>So %1 asks for a collection.</source>
        <translation>于是 %1 请求一次收集。</translation>
    </message>
    <message>
        <source>The request is refused, although enough is free in all.</source>
        <translation>空闲总量虽然足够，请求还是被拒绝了。</translation>
    </message>
    <message>
        <source>%1 gets an OutOfMemoryError.</source>
        <translation>%1 得到 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>Reference counting has no collections. What it can free is free already, and a cycle stays.</source>
        <translation>引用计数没有收集过程。能释放的早已释放，循环引用则一直留着。</translation>
    </message>
    <message>
        <source>Pause to see the objects again.</source>
        <translation>暂停后可再次看到对象。</translation>
    </message>
    <message>
        <source>Slice %1 begins.</source>
        <translation>第 %1 个分片开始。</translation>
    </message>
    <message>
        <source>The heap is about to hold more than %1, so a cycle starts while there is room.</source>
        <translation>堆的占用即将超过 %1，所以趁还有空间启动一个周期。</translation>
    </message>
    <message>
        <source>The room has run out before the cycle has ended, so this pause does all the rest.</source>
        <translation>周期还没结束，空间就用完了，所以这次停顿要做完剩下的全部工作。</translation>
    </message>
    <message>
        <source>It stops for a little of the collector&apos;s work.</source>
        <translation>程序暂时停下，让收集器做一小部分工作。</translation>
    </message>
    <message>
        <source>Collection %1 begins.</source>
        <translation>第 %1 次收集开始。</translation>
    </message>
    <message>
        <source>The program stands still until it is over.</source>
        <translation>收集结束之前，程序停止不动。</translation>
    </message>
    <message>
        <source>The sweep has reached the end of the heap, and the cycle is over.</source>
        <translation>清除已到达堆的末尾，周期结束。</translation>
    </message>
    <message>
        <source>This slice took %1 (modelled) and freed %2. The next cycle starts above %3.</source>
        <translation>这个分片耗时 %1（模拟），释放了 %2。占用超过 %3 时启动下一周期。</translation>
    </message>
    <message>
        <source>The slice is over, and the program goes on.</source>
        <translation>分片结束，程序继续运行。</translation>
    </message>
    <message>
        <source>It took %1 (modelled) and freed %2.</source>
        <translation>耗时 %1（模拟），释放了 %2。</translation>
    </message>
    <message>
        <source>It took %1 (modelled). Still grey: %2.</source>
        <translation>耗时 %1（模拟）。仍是灰色：%2。</translation>
    </message>
    <message>
        <source>This time soft references are cleared too.</source>
        <translation>这一次连软引用也清除。</translation>
    </message>
    <message>
        <source>%1 still do not fit, and this is the last attempt before an OutOfMemoryError.</source>
        <translation>%1 仍然放不下，这是抛出 OutOfMemoryError 前的最后一次尝试。</translation>
    </message>
    <message>
        <source>The scan pointer and the free pointer both start at the bottom of the to-space. What the roots point to is copied first.</source>
        <translation>scan 指针和 free 指针都从 To 空间的底部出发。先复制根指向的对象。</translation>
    </message>
    <message>
        <source>The scan pointer sets off after the free pointer.</source>
        <translation>scan 指针开始追赶 free 指针。</translation>
    </message>
    <message>
        <source>Between them lie the copies whose references are still to be followed: %1 now. So the to-space is its own queue.</source>
        <translation>两者之间是引用尚待追踪的副本，现在有 %1 个。所以 To 空间本身就是队列。</translation>
    </message>
    <message>
        <source>The scan pointer has caught up with the free pointer.</source>
        <translation>scan 指针追上了 free 指针。</translation>
    </message>
    <message>
        <source>Every live object has been copied, and every reference holds the new address.</source>
        <translation>所有存活对象都已复制，所有引用都已改为新地址。</translation>
    </message>
    <message>
        <source>It will pack the %1 still alive from the bottom of the heap, keeping their order. Nothing moves yet.</source>
        <translation>仍然存活的 %1 将从堆的底部起按原顺序紧密排列。现在还不移动。</translation>
    </message>
    <message>
        <source>The sweep begins at the bottom of the heap.</source>
        <translation>清除从堆的底部开始。</translation>
    </message>
    <message>
        <source>Nothing may move: the collector would have to rewrite what points to it, and that might be a number of the program&apos;s.</source>
        <translation>对象都不能移动：移动就得改写指向它的值，而那个值可能只是程序里的一个数字。</translation>
    </message>
    <message>
        <source>Marking looked only at the %1 alive. The sweep must look at every block in all %2.</source>
        <translation>标记只查看了存活的 %1，清除却必须查看全部 %2 中的每一块。</translation>
    </message>
    <message>
        <source>Initial mark: every object is white.</source>
        <translation>初始标记：所有对象都是白色。</translation>
    </message>
    <message>
        <source>This slice only turns grey what the roots point to. Later slices will go on from there.</source>
        <translation>这个分片只把根指向的对象变灰，后面的分片再从那里继续。</translation>
    </message>
    <message>
        <source>The marking goes on where it left off.</source>
        <translation>标记从上次中断的地方继续。</translation>
    </message>
    <message>
        <source>The mark stack has kept %1 for it. It scans only a few, to keep the pause short.</source>
        <translation>标记栈为它留着 %1。它只扫描其中几个，好让停顿保持短暂。</translation>
    </message>
    <message>
        <source>Remark: the collector looks at the roots again.</source>
        <translation>重新标记：收集器再次查看根。</translation>
    </message>
    <message>
        <source>Roots have no barrier, so the program may have moved a white object into one.</source>
        <translation>根没有屏障，程序可能已把白色对象存入某个根。</translation>
    </message>
    <message>
        <source>The next slices will sweep.</source>
        <translation>接下来的分片将进行清除。</translation>
    </message>
    <message>
        <source>Each frees the white objects in a part of the heap. New objects are black, and stay.</source>
        <translation>每个分片释放堆中一部分区域的白色对象。新对象是黑色的，会留下。</translation>
    </message>
    <message>
        <source>A number keeps %1 alive.</source>
        <translation>一个数字让 %1 活了下来。</translation>
    </message>
    <message>
        <source>The collector copies %1 to the free pointer.</source>
        <translation>收集器把 %1 复制到 free 指针处。</translation>
    </message>
    <message>
        <source>Its old place keeps a forwarding pointer to %1.</source>
        <translation>原位置留下一个指向 %1 的转发指针。</translation>
    </message>
    <message>
        <source>The scan pointer moves past %1.</source>
        <translation>scan 指针越过 %1。</translation>
    </message>
    <message>
        <source>All that it points to is in the to-space now, and its references say so.</source>
        <translation>它指向的对象现在都在 To 空间中，它的引用也已更新。</translation>
    </message>
    <message>
        <source>The from-space is emptied in one stroke.</source>
        <translation>From 空间被一举清空。</translation>
    </message>
    <message>
        <source>Its garbage, %1 (%2), was never looked at. Only the %3 alive cost any work.</source>
        <translation>其中的垃圾，即 %1（%2），根本没有被查看过。只有存活的 %3 需要花功夫。</translation>
    </message>
    <message>
        <source>The halves swap roles.</source>
        <translation>两个半区互换角色。</translation>
    </message>
    <message>
        <source>The program goes on in %1, and %2 stands idle until the next collection.</source>
        <translation>程序在 %1 中继续运行，%2 则闲置到下一次收集。</translation>
    </message>
    <message>
        <source>%1 will move to %2.</source>
        <translation>%1 将移到 %2。</translation>
    </message>
    <message>
        <source>That is the next free place, %1 lower.</source>
        <translation>这是下一个空位，比原来低 %1。</translation>
    </message>
    <message>
        <source>The heap is compact: its free memory is in one piece.</source>
        <translation>堆已整理完毕：空闲内存连成一片。</translation>
    </message>
    <message>
        <source>The collector has moved %1 and freed %2. Allocation only has to move the top pointer.</source>
        <translation>收集器移动了 %1，释放了 %2。分配时只需移动 top 指针。</translation>
    </message>
    <message>
        <source>It has %1. Each object will count the references to it, and be freed when none is left.</source>
        <translation>它有 %1。每个对象都记录指向自己的引用数，归零时就被释放。</translation>
    </message>
    <message>
        <source>The program gets only one half, %1. When that is full, the live objects move to the other.</source>
        <translation>程序只能使用一半，即 %1。用满之后，存活对象移到另一半。</translation>
    </message>
    <message>
        <source>When its %1 are full, the live objects will slide together.</source>
        <translation>它的 %1 用满之后，存活对象将滑到一起。</translation>
    </message>
    <message>
        <source>When half of its %1 is used, marking and sweeping will begin, in short slices.</source>
        <translation>它的 %1 用掉一半时，将开始分片进行标记和清除。</translation>
    </message>
    <message>
        <source>When its %1 are full, the garbage will be swept onto free lists. Nothing ever moves.</source>
        <translation>它的 %1 用满之后，垃圾将被清除，空间放入空闲列表。对象从不移动。</translation>
    </message>
    <message>
        <source>The heap holds %1.</source>
        <translation>堆已用 %1。</translation>
    </message>
    <message>
        <source>Pauses: %1, which took %2 in all.</source>
        <translation>停顿 %1 次，共耗时 %2。</translation>
    </message>
    <message>
        <source>It needs %1, and %2 are free.</source>
        <translation>它需要 %1，而空闲的有 %2。</translation>
    </message>
    <message>
        <source>It needs %1. There are %2 free, but in pieces: the largest hole has %3.</source>
        <translation>它需要 %1。空闲的有 %2，但都是碎片：最大的空闲块只有 %3。</translation>
    </message>
    <message>
        <source>It needs %1, and %2 are free. But a hole of %3 would leave a rest too small for a free list.</source>
        <translation>它需要 %1，而空闲的有 %2。但 %3 的空闲块分配后，余下的部分太小，放不进空闲列表。</translation>
    </message>
    <message>
        <source>%1 has a count of %2.</source>
        <translation>%1 的计数为 %2。</translation>
    </message>
    <message>
        <source>No count changes.</source>
        <translation>计数都没有变化。</translation>
    </message>
    <message>
        <source>The count of %1 drops to %2. No root leads to it, but a cycle holds it: it has leaked.</source>
        <translation>%1 的计数降为 %2。它从根已不可达，却被循环引用持有：它泄漏了。</translation>
    </message>
    <message>
        <source>The count of %1 drops to %2.</source>
        <translation>%1 的计数降为 %2。</translation>
    </message>
</context>
<context>
    <name>WorkStrip</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Mark stack</source>
        <translation>标记栈</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>标记栈</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
</context>
<context>
    <name>gclab::AgeHistogram</name>
    <message>
        <source>Histogram of ages</source>
        <translation>年龄直方图</translation>
    </message>
    <message>
        <source>Desired size %1 · capacity %2</source>
        <translation>期望大小 %1 · 容量 %2</translation>
    </message>
    <message>
        <source>Desired size %1</source>
        <translation>期望大小 %1</translation>
    </message>
    <message>
        <source>Counted by gclab: Parallel keeps no ages</source>
        <translation>由 gclab 统计：Parallel 没有年龄表</translation>
    </message>
    <message>
        <source>Tenuring threshold %1, at most %2</source>
        <translation>晋升阈值 %1，上限 %2</translation>
    </message>
    <message>
        <source>Age %1: %2</source>
        <translation>年龄 %1：%2</translation>
    </message>
    <message>
        <source>Parallel keeps no table of ages, so a real JVM has none to show.</source>
        <translation>Parallel 没有年龄表，所以真实的 JVM 无从显示。</translation>
    </message>
</context>
<context>
    <name>gclab::Appearance</name>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Beginner&apos;s level of detail</source>
        <translation>初学者视图（隐藏细节）</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>默认大小</translation>
    </message>
</context>
<context>
    <name>gclab::AttachFeature</name>
    <message>
        <source>Watch a real JVM…</source>
        <translation>观察真实的 JVM…</translation>
    </message>
    <message>
        <source>Watch a real JVM</source>
        <translation>观察真实的 JVM</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Left out, because the lab does not model it: %1</source>
        <translation>实验室没有模拟，已略去：%1</translation>
    </message>
</context>
<context>
    <name>gclab::Bookmarks</name>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Bookmark this step…</source>
        <translation>为这一步添加书签…</translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation>删除此书签</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一个书签</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>上一个书签</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>A name for this step:</source>
        <translation>这一步的名称：</translation>
    </message>
</context>
<context>
    <name>gclab::BreakpointList</name>
    <message>
        <source>Remove this breakpoint</source>
        <translation>删除此断点</translation>
    </message>
    <message>
        <source>Click a line&apos;s number to stop there. “Stop at”, under the heap, has phases, promotions, and the selected object&apos;s moves and death.</source>
        <translation>点击行号即可在该行停下。堆下方的“断点”还可以选阶段、晋升，以及所选对象的移动和消亡。</translation>
    </message>
    <message>
        <source>Play, Phase and Next GC stop at these. Full speed does not.</source>
        <translation>“播放”“阶段”和“下次 GC”会在这些断点停下，全速运行则不会。</translation>
    </message>
</context>
<context>
    <name>gclab::Breakpoints</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Select an object to stop when it moves or dies.</source>
        <translation>选中一个对象，可在它移动或消亡时停下。</translation>
    </message>
    <message>
        <source>Stop when %1 moves</source>
        <translation>%1 移动时停下</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 移动</translation>
    </message>
    <message>
        <source>Stop when %1 is freed</source>
        <translation>%1 被释放时停下</translation>
    </message>
    <message>
        <source>%1 is freed</source>
        <translation>%1 被释放</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>当前没有程序在运行。</translation>
    </message>
    <message>
        <source>A phase of a young collection</source>
        <translation>新生代收集的阶段</translation>
    </message>
    <message>
        <source>A phase of a full collection</source>
        <translation>Full GC 的阶段</translation>
    </message>
    <message>
        <source>A phase of the concurrent cycle</source>
        <translation>并发周期的阶段</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>阶段：%1</translation>
    </message>
    <message>
        <source>Any promotion to Old</source>
        <translation>任何对象晋升到老年代</translation>
    </message>
    <message>
        <source>A promotion</source>
        <translation>发生晋升</translation>
    </message>
    <message>
        <source>For a line, click its number, or press F9 in it.</source>
        <translation>要停在某一行，请点击行号，或在该行按 F9。</translation>
    </message>
    <message>
        <source>A phase of a collection</source>
        <translation>收集的阶段</translation>
    </message>
    <message>
        <source>A phase of the cycle</source>
        <translation>周期的阶段</translation>
    </message>
</context>
<context>
    <name>gclab::ChoiceButton</name>
    <message>
        <source>chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>(missed)</source>
        <translation>（漏选）</translation>
    </message>
</context>
<context>
    <name>gclab::CollectorChart</name>
    <message>
        <source>To JDK %1</source>
        <translation>至 JDK %1</translation>
    </message>
    <message>
        <source>Current JDKs</source>
        <translation>现行 JDK</translation>
    </message>
    <message>
        <source>Young</source>
        <translation>新生代</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>教科书</translation>
    </message>
    <message>
        <source>Pick a pair to run the program again under it. Later JDKs have dropped the dashed ones.</source>
        <translation>选择一种组合，用它重新运行程序。虚线的组合已被较新的 JDK 移除。</translation>
    </message>
</context>
<context>
    <name>gclab::CompareFeature</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>This program under every collector, or under two side by side (Ctrl+K)</source>
        <translation>用所有收集器运行此程序，或并排比较两个（Ctrl+K）</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
</context>
<context>
    <name>gclab::ComparePage</name>
    <message>
        <source>All collectors</source>
        <translation>所有收集器</translation>
    </message>
    <message>
        <source>Two side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Ways to compare</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>The other way to compare</source>
        <translation>切换比较方式</translation>
    </message>
</context>
<context>
    <name>gclab::ComparisonView</name>
    <message>
        <source>The collectors&apos; figures</source>
        <translation>各收集器的数据</translation>
    </message>
    <message>
        <source>Pause lengths</source>
        <translation>停顿时长</translation>
    </message>
    <message>
        <source>Total pause so far</source>
        <translation>累计停顿</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>收集器</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Select a row to pick out its lines and read its diagnosis. Double-click it, or press Enter, to watch it side by side.</source>
        <translation>选中一行，可突出它的曲线并查看诊断。双击或按 Enter，可并排观察。</translation>
    </message>
    <message>
        <source>Heap in use after a pause, at its peaks</source>
        <translation>停顿后的堆占用（峰值）</translation>
    </message>
</context>
<context>
    <name>gclab::CourseFeature</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Tour of the window</source>
        <translation>界面导览</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.yaml *.yml)</source>
        <translation>课程 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Preparing the lesson…</source>
        <translation>正在准备课程…</translation>
    </message>
    <message>
        <source>The lesson cannot be opened. %1</source>
        <translation>无法打开这一课。%1</translation>
    </message>
    <message>
        <source>Close this bar</source>
        <translation>关闭此栏</translation>
    </message>
</context>
<context>
    <name>gclab::CourseOverview</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Go on from page %1 of %2</source>
        <translation>从第 %1 页继续，共 %2 页</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation>已完成 %1 课，共 %2 课</translation>
    </message>
</context>
<context>
    <name>gclab::CoursePanel</name>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>本课</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Close the course</source>
        <translation>关闭课程</translation>
    </message>
</context>
<context>
    <name>gclab::Document</name>
    <message>
        <source>Save the program</source>
        <translation>保存程序</translation>
    </message>
    <message>
        <source>Java files (*.java);;All files (*)</source>
        <translation>Java 文件 (*.java);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 was not saved. It is not UTF-8, and adding characters beyond ASCII would leave it in two encodings. Remove them, or give its encoding in the flags, as in --encoding GBK.</source>
        <translation>%1 没有保存。它不是 UTF-8，加入 ASCII 以外的字符会使文件混用两种编码。请删除这些字符，或在参数中指定编码，例如 --encoding GBK。</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 有未保存的修改。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Programs, scenarios and lessons (%1);;All files (*)</source>
        <translation>程序、场景和课程 (%1);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>gclab::ExportDialog</name>
    <message>
        <source>The step on show, as a picture for a slide or a web page.</source>
        <translation>把当前步骤存为图片，用于幻灯片或网页。</translation>
    </message>
    <message>
        <source>The step on show, as a drawing that scales and can be edited.</source>
        <translation>把当前步骤存为可缩放、可编辑的矢量图。</translation>
    </message>
    <message>
        <source>A page for each step of a collection, with its narration.</source>
        <translation>一次收集的每一步各占一页，附带解说。</translation>
    </message>
    <message>
        <source>A collection as an animation, with time to read each step.</source>
        <translation>把一次收集做成动画，每一步都留有阅读时间。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>内存图</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>引用图</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>First collection</source>
        <translation>从第几次收集</translation>
    </message>
    <message>
        <source>Last collection</source>
        <translation>到第几次收集</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>收集</translation>
    </message>
    <message>
        <source>Running the program to the end of collection %1…</source>
        <translation>正在运行程序，直到第 %1 次收集结束…</translation>
    </message>
    <message>
        <source>Drawn %1 of %2 steps.</source>
        <translation>已绘制 %1 步，共 %2 步。</translation>
    </message>
</context>
<context>
    <name>gclab::ExportFeature</name>
    <message>
        <source>Copy this step as a picture</source>
        <translation>把这一步复制为图片</translation>
    </message>
    <message>
        <source>This step as PNG or SVG…</source>
        <translation>这一步（PNG 或 SVG）…</translation>
    </message>
    <message>
        <source>A collection as PDF…</source>
        <translation>一次收集（PDF）…</translation>
    </message>
    <message>
        <source>A collection as an animated GIF…</source>
        <translation>一次收集（GIF 动画）…</translation>
    </message>
    <message>
        <source>The graphs as CSV…</source>
        <translation>图表（CSV）…</translation>
    </message>
    <message>
        <source>This step is on the clipboard, as a picture.</source>
        <translation>这一步已作为图片复制到剪贴板。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
</context>
<context>
    <name>gclab::ExportJob</name>
    <message>
        <source>There is not enough memory for this export.</source>
        <translation>内存不足，无法导出。</translation>
    </message>
</context>
<context>
    <name>gclab::FigureGrid</name>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
</context>
<context>
    <name>gclab::FlagsForm</name>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>gclab::FlagsPanel</name>
    <message>
        <source>Flags to run with</source>
        <translation>运行参数</translation>
    </message>
    <message>
        <source>Paste flags or a whole java command here, such as -Xmx20m -Xmn10m</source>
        <translation>在此粘贴参数或整条 java 命令，例如 -Xmx20m -Xmn10m</translation>
    </message>
    <message>
        <source>The box wins over the program&apos;s own flags: %1</source>
        <translation>此框优先于程序自带的参数：%1</translation>
    </message>
    <message>
        <source>These flags name no collector, so gclab runs Serial. JDK 8 would pick Parallel, and later JDKs G1.</source>
        <translation>这些参数没有指定收集器，所以 gclab 使用 Serial。JDK 8 会选 Parallel，更新的 JDK 会选 G1。</translation>
    </message>
    <message>
        <source>%1 has no effect under %2.</source>
        <translation>%1 在 %2 下不起作用。</translation>
    </message>
    <message>
        <source>The window shows the log in its own panel. Only gclab run writes it to a file.</source>
        <translation>窗口在自己的面板中显示日志。只有 gclab run 会把日志写入文件。</translation>
    </message>
</context>
<context>
    <name>gclab::GlossaryView</name>
    <message>
        <source>Search the glossary</source>
        <translation>搜索术语表</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>No term has “%1” in it.</source>
        <translation>没有包含“%1”的术语。</translation>
    </message>
</context>
<context>
    <name>gclab::GraphStrips</name>
    <message>
        <source>double-click for all</source>
        <translation>双击显示全部</translation>
    </message>
    <message>
        <source>cycle at %1</source>
        <translation>%1 时启动周期</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>gclab::HandMenus</name>
    <message>
        <source>The program has no class that can be made by hand yet.</source>
        <translation>程序中还没有可以手动创建实例的类。</translation>
    </message>
    <message>
        <source>Another length…</source>
        <translation>其他长度…</translation>
    </message>
    <message>
        <source>The array&apos;s length:</source>
        <translation>数组长度：</translation>
    </message>
    <message>
        <source>Drag from one object to another, or select an object first.</source>
        <translation>请从一个对象拖到另一个对象，或先选中一个对象。</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>现为 %1</translation>
    </message>
    <message>
        <source>Another index…</source>
        <translation>其他索引…</translation>
    </message>
    <message>
        <source>The index:</source>
        <translation>索引：</translation>
    </message>
    <message>
        <source>Click an arrow, or select an object first.</source>
        <translation>请点击一个箭头，或先选中一个对象。</translation>
    </message>
    <message>
        <source>No reference to or from %1 is yours to cut.</source>
        <translation>%1 没有可供你切断的引用。</translation>
    </message>
    <message>
        <source>Select an object to give it a root.</source>
        <translation>选中一个对象，为它添加根。</translation>
    </message>
    <message>
        <source>Hold %1 in a local variable, on the stack</source>
        <translation>用栈上的局部变量持有 %1</translation>
    </message>
    <message>
        <source>Hold %1 in a static field</source>
        <translation>用静态字段持有 %1</translation>
    </message>
    <message>
        <source>Hold %1 in a constant</source>
        <translation>用常量持有 %1</translation>
    </message>
    <message>
        <source>Hold %1 in a JNI handle</source>
        <translation>用 JNI 句柄持有 %1</translation>
    </message>
    <message>
        <source>Young collection</source>
        <translation>新生代收集</translation>
    </message>
    <message>
        <source>Full collection</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Only CMS and G1 have a concurrent cycle.</source>
        <translation>只有 CMS 和 G1 有并发周期。</translation>
    </message>
    <message>
        <source>A concurrent cycle is running already.</source>
        <translation>已有并发周期在运行。</translation>
    </message>
    <message>
        <source>Concurrent cycle</source>
        <translation>并发周期</translation>
    </message>
    <message>
        <source>Run one slice</source>
        <translation>执行一个分片</translation>
    </message>
    <message>
        <source>Collect now</source>
        <translation>立即收集</translation>
    </message>
</context>
<context>
    <name>gclab::HandsOn</name>
    <message>
        <source>+ New</source>
        <translation>+ 新建</translation>
    </message>
    <message>
        <source>Allocate an object</source>
        <translation>分配一个对象</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Store a reference in the selected object</source>
        <translation>在所选对象中写入引用</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Cut a reference to or from the selected object</source>
        <translation>切断指向或来自所选对象的引用</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>根</translation>
    </message>
    <message>
        <source>Add or drop a root</source>
        <translation>添加或清空根</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>收集</translation>
    </message>
    <message>
        <source>Ask for a collection</source>
        <translation>请求一次收集</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Set a breakpoint</source>
        <translation>设置断点</translation>
    </message>
    <message>
        <source>Switch a barrier off, to see what it is for</source>
        <translation>关闭一种屏障，看看它有什么用</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Stop at (%1)</source>
        <translation>断点（%1）</translation>
    </message>
    <message>
        <source>Add a root</source>
        <translation>添加根</translation>
    </message>
    <message>
        <source>Barriers on</source>
        <translation>屏障已开启</translation>
    </message>
    <message>
        <source>As in HotSpot.</source>
        <translation>与 HotSpot 一致。</translation>
    </message>
    <message>
        <source>Marking barrier off</source>
        <translation>关闭标记屏障</translation>
    </message>
    <message>
        <source>Two stores can hide an object from the marker.</source>
        <translation>两次写入就能让对象躲过标记。</translation>
    </message>
    <message>
        <source>Card mark off</source>
        <translation>关闭卡标记</translation>
    </message>
    <message>
        <source>A young collection misses what only Old points to.</source>
        <translation>新生代收集会漏掉只被老年代引用的对象。</translation>
    </message>
    <message>
        <source>A stretch at full speed cannot be run again, so the run stands before it.</source>
        <translation>全速运行的部分无法重放，所以运行停在它之前。</translation>
    </message>
    <message>
        <source>Pause to change the heap by hand.</source>
        <translation>暂停后可以手动修改堆。</translation>
    </message>
    <message>
        <source>The heap is empty. Make an object with “+ New”.</source>
        <translation>堆是空的。请用“+ 新建”创建对象。</translation>
    </message>
    <message>
        <source>Begin with “+ New”.</source>
        <translation>从“+ 新建”开始。</translation>
    </message>
    <message>
        <source>Act here, and the run goes on differently from this step.</source>
        <translation>在此操作，运行将从这一步起走向不同的结果。</translation>
    </message>
    <message>
        <source>Act to go on differently.</source>
        <translation>操作后，运行将会不同。</translation>
    </message>
    <message>
        <source>Drag between objects to store a reference. Click an arrow to cut it.</source>
        <translation>在对象之间拖动可写入引用，点击箭头可切断它。</translation>
    </message>
    <message>
        <source>Drag to link. Click an arrow to cut.</source>
        <translation>拖动以连接，点击箭头以切断。</translation>
    </message>
    <message>
        <source>Drag to link.</source>
        <translation>拖动以连接。</translation>
    </message>
    <message>
        <source>Card mark OFF</source>
        <translation>卡标记已关闭</translation>
    </message>
    <message>
        <source>Marking barrier OFF</source>
        <translation>标记屏障已关闭</translation>
    </message>
    <message>
        <source>Running again up to this step: %1%</source>
        <translation>正在重新运行到这一步：%1%</translation>
    </message>
    <message>
        <source>Stopped at a breakpoint: %1</source>
        <translation>已停在断点：%1</translation>
    </message>
    <message>
        <source>Breakpoint: %1</source>
        <translation>断点：%1</translation>
    </message>
    <message>
        <source>This collector has none.</source>
        <translation>此收集器没有这种屏障。</translation>
    </message>
</context>
<context>
    <name>gclab::HeapPanel</name>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Each object as a box, in address order</source>
        <translation>每个对象一个方框，按地址排列</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>内存图</translation>
    </message>
    <message>
        <source>The heap to scale. Zoom with the wheel, and drag to move.</source>
        <translation>按比例绘制的堆。滚轮缩放，拖动平移。</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>引用图</translation>
    </message>
    <message>
        <source>What the roots reach, and through which references</source>
        <translation>从根能到达哪些对象，经过哪些引用</translation>
    </message>
    <message>
        <source>All arrows</source>
        <translation>全部箭头</translation>
    </message>
    <message>
        <source>Show the references of every live object</source>
        <translation>显示所有存活对象的引用</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Show the whole heap</source>
        <translation>显示整个堆</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>重排</translation>
    </message>
    <message>
        <source>Lay the graph out afresh</source>
        <translation>重新排布引用图</translation>
    </message>
    <message>
        <source>The heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Phases of the collection</source>
        <translation>收集的各个阶段</translation>
    </message>
    <message>
        <source>Views of the heap</source>
        <translation>堆的视图</translation>
    </message>
</context>
<context>
    <name>gclab::JvmChooser</name>
    <message>
        <source>Which JVM do you want to watch?</source>
        <translation>要观察哪个 JVM？</translation>
    </message>
    <message>
        <source>No JVM of yours is running. Start a Java program, and it appears here.</source>
        <translation>你没有正在运行的 JVM。启动一个 Java 程序，它就会出现在这里。</translation>
    </message>
    <message>
        <source>Back to the graphs</source>
        <translation>返回图表</translation>
    </message>
    <message>
        <source>JVMs on this machine</source>
        <translation>本机上的 JVM</translation>
    </message>
    <message>
        <source>Process id</source>
        <translation>进程号</translation>
    </message>
    <message>
        <source>Or type a process id</source>
        <translation>或输入进程号</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Every HotSpot JVM publishes counters of its heap. gclab only reads them, as jstat does, so the program is not disturbed.</source>
        <translation>每个 HotSpot JVM 都会发布堆的计数器。gclab 和 jstat 一样只读取它们，不会干扰程序。</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>收集器</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>There is no JVM to watch yet.</source>
        <translation>还没有可观察的 JVM。</translation>
    </message>
</context>
<context>
    <name>gclab::JvmView</name>
    <message>
        <source>Other JVMs</source>
        <translation>其他 JVM</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Hold the picture, or return to the present (Space). The JVM runs on, and no sample is lost.</source>
        <translation>定住画面，或回到当前（空格键）。JVM 继续运行，采样不会丢失。</translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation>刷新频率</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Save every sample as a table</source>
        <translation>把所有采样保存为表格</translation>
    </message>
    <message>
        <source>Try these flags in the lab</source>
        <translation>在实验室中试用这些参数</translation>
    </message>
    <message>
        <source>Step through collections with this JVM&apos;s collector and heap flags</source>
        <translation>用此 JVM 的收集器和堆参数，单步观察收集过程</translation>
    </message>
    <message>
        <source>This JDK may update a space&apos;s counters only when it collects, so Eden can look empty.</source>
        <translation>此 JDK 可能只在收集时才更新空间的计数器，所以 Eden 区可能看起来是空的。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Show all samples</source>
        <translation>显示全部采样</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Go back in time: drag this, click a graph, or press Left and Right</source>
        <translation>回看过去：拖动这里、点击图表，或按左右方向键</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>下一个采样</translation>
    </message>
    <message>
        <source>Previous sample</source>
        <translation>上一个采样</translation>
    </message>
    <message>
        <source>First sample</source>
        <translation>第一个采样</translation>
    </message>
    <message>
        <source>Latest sample</source>
        <translation>最新的采样</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Process %1 · Java %2 · %3</source>
        <translation>进程 %1 · Java %2 · %3</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>JVM exited · showing %1</source>
        <translation>JVM 已退出 · 正在显示 %1</translation>
    </message>
    <message>
        <source>Paused at %1 · the JVM runs on</source>
        <translation>暂停于 %1 · JVM 仍在运行</translation>
    </message>
    <message>
        <source>Live · running for %1</source>
        <translation>实时 · 已运行 %1</translation>
    </message>
    <message>
        <source>The JVM has exited. You can still go through its history, and export it.</source>
        <translation>JVM 已退出。你仍可以查看并导出它的历史记录。</translation>
    </message>
</context>
<context>
    <name>gclab::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Select an object</source>
        <translation>选择对象</translation>
    </message>
    <message>
        <source>Unfold the pile around it</source>
        <translation>展开它周围折叠的对象</translation>
    </message>
    <message>
        <source>Zoom the map</source>
        <translation>缩放内存图</translation>
    </message>
    <message>
        <source>Move along the map</source>
        <translation>平移内存图</translation>
    </message>
    <message>
        <source>Let go, or back to the heap</source>
        <translation>取消选择，或回到堆</translation>
    </message>
    <message>
        <source>Breakpoint on this line</source>
        <translation>在此行设置断点</translation>
    </message>
    <message>
        <source>Through the run</source>
        <translation>运行控制</translation>
    </message>
    <message>
        <source>Hands on</source>
        <translation>手动操作</translation>
    </message>
    <message>
        <source>In the heap</source>
        <translation>在堆中</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>在编辑器中</translation>
    </message>
    <message>
        <source>Files and tools</source>
        <translation>文件与工具</translation>
    </message>
</context>
<context>
    <name>gclab::LanguageMenu</name>
    <message>
        <source>Language</source>
        <extracomment>Keep the English word beside the translation, for whoever has chosen a language that they cannot read.</extracomment>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>gclab::LessonView</name>
    <message>
        <source>Previous</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>本课</translation>
    </message>
    <message>
        <source>Close the definition</source>
        <translation>关闭释义</translation>
    </message>
    <message>
        <source>Backspace, or Alt+Left</source>
        <translation>Backspace 或 Alt+←</translation>
    </message>
    <message>
        <source>Enter, or Alt+Right</source>
        <translation>Enter 或 Alt+→</translation>
    </message>
    <message>
        <source>Next page of the lesson</source>
        <translation>本课的下一页</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The heap has moved on from this page.</source>
        <translation>堆已不再是这一页的状态。</translation>
    </message>
    <message>
        <source>Not there yet.</source>
        <translation>还没完成。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回到该状态</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>gclab::LossNotice</name>
    <message>
        <source>The store</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>The cut</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>The loss</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Go to where the object was lost</source>
        <translation>跳到对象丢失的地方</translation>
    </message>
    <message>
        <source>Go to the store that put the object where the collector did not look</source>
        <translation>跳到那次写入：它把对象放到了收集器不会查看的地方</translation>
    </message>
    <message>
        <source>Go to the store that took away the path which the collector would have followed</source>
        <translation>跳到那次写入：它删除了收集器本会追踪的路径</translation>
    </message>
    <message>
        <source>Again, barrier on</source>
        <translation>打开屏障重来</translation>
    </message>
    <message>
        <source>The same run, with all that you did by hand, from just before the stores</source>
        <translation>保留你的全部手动操作，从这些写入之前重新运行</translation>
    </message>
    <message>
        <source>%1 is reachable, yet lost.</source>
        <translation>%1 是可达的，却丢失了。</translation>
    </message>
    <message>
        <source>A reachable object was lost at full speed, where stores are not recorded.</source>
        <translation>全速运行时丢失了一个可达对象，而全速运行不记录写入。</translation>
    </message>
</context>
<context>
    <name>gclab::MainMenu</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Move through the run</source>
        <translation>运行控制</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>gclab::MainWindow</name>
    <message>
        <source>New program</source>
        <translation>新建程序</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Run changes</source>
        <translation>运行修改</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>%1[*] – gclab</source>
        <translation>%1[*] – gclab</translation>
    </message>
    <message>
        <source>Save the scenario…</source>
        <translation>保存场景…</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>gclab::NarrationBox</name>
    <message>
        <source>Open these %1 steps</source>
        <translation>展开这 %1 步</translation>
    </message>
    <message>
        <source>%1 of %2 · Fold again</source>
        <translation>%1 / %2 · 收起</translation>
    </message>
</context>
<context>
    <name>gclab::ObjectInspector</name>
    <message>
        <source>Click an object in the heap to see its fields, why it is alive, and its life so far.</source>
        <translation>点击堆中的对象，查看它的字段、存活原因和经历。</translation>
    </message>
    <message>
        <source>Objects are not tracked at full speed. Pause to see them again.</source>
        <translation>全速运行时不跟踪对象。暂停后可再次看到。</translation>
    </message>
    <message>
        <source>Object #%1 does not exist at this step: it has been collected, or is not made yet.</source>
        <translation>对象 #%1 在这一步不存在：它已被回收，或者尚未创建。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>This follows the steps. Click an object to stay with it.</source>
        <translation>这里跟随当前步骤。点击一个对象即可固定显示它。</translation>
    </message>
    <message>
        <source>Details of the object</source>
        <translation>对象详情</translation>
    </message>
</context>
<context>
    <name>gclab::Offers</name>
    <message>
        <source>This runs %1(). The listing has other methods too.</source>
        <translation>现在运行的是 %1()。代码清单中还有其他方法。</translation>
    </message>
    <message>
        <source>A comment mentions %1</source>
        <translation>注释中提到了 %1</translation>
    </message>
    <message>
        <source>Run with these flags</source>
        <translation>用这些参数运行</translation>
    </message>
    <message>
        <source>Which method should run?</source>
        <translation>要运行哪个方法？</translation>
    </message>
    <message>
        <source>The file is not UTF-8. Read it as:</source>
        <translation>文件不是 UTF-8。按此编码读取：</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
</context>
<context>
    <name>gclab::PageStrip</name>
    <message>
        <source>Pages of the lesson</source>
        <translation>本课的各页</translation>
    </message>
</context>
<context>
    <name>gclab::Panels</name>
    <message>
        <source>Program and details</source>
        <translation>程序与详情</translation>
    </message>
    <message>
        <source>Visual GC</source>
        <translation>Visual GC</translation>
    </message>
    <message>
        <source>Threads and GC log</source>
        <translation>线程与 GC 日志</translation>
    </message>
    <message>
        <source>Fold or unfold all panels</source>
        <translation>收起或展开所有面板</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Fold the program away</source>
        <translation>收起程序</translation>
    </message>
    <message>
        <source>Fold Visual GC away</source>
        <translation>收起 Visual GC</translation>
    </message>
    <message>
        <source>Fold the threads away</source>
        <translation>收起线程</translation>
    </message>
    <message>
        <source>Show the threads and the GC log</source>
        <translation>显示线程与 GC 日志</translation>
    </message>
    <message>
        <source>Next view of the heap</source>
        <translation>堆的下一个视图</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
</context>
<context>
    <name>gclab::PhaseRibbon</name>
    <message>
        <source>Marking</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Abortable</source>
        <translation>可中止</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡</translation>
    </message>
    <message>
        <source>Refs</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>记忆集</translation>
    </message>
    <message>
        <source>Program ended</source>
        <translation>程序已结束</translation>
    </message>
    <message>
        <source>Program runs</source>
        <translation>程序运行中</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Eden is %1 full</source>
        <translation>Eden 区已用 %1</translation>
    </message>
    <message>
        <source>The from-space is %1 full</source>
        <translation>From 空间已用 %1</translation>
    </message>
    <message>
        <source>The heap is %1 full</source>
        <translation>堆已用 %1</translation>
    </message>
    <message>
        <source>%1 · an object is freed when its count reaches 0</source>
        <translation>%1 · 对象的计数归零时即被释放</translation>
    </message>
    <message>
        <source>%1 · a cycle starts above %2</source>
        <translation>%1 · 超过 %2 时启动周期</translation>
    </message>
    <message>
        <source>%1 · when it has no room, a collection starts</source>
        <translation>%1 · 放不下时开始收集</translation>
    </message>
    <message>
        <source>No pauses</source>
        <translation>没有停顿</translation>
    </message>
    <message>
        <source>Collections: %1</source>
        <translation>收集次数：%1</translation>
    </message>
    <message>
        <source>Collection %1</source>
        <translation>第 %1 次收集</translation>
    </message>
    <message>
        <source>GC %1</source>
        <translation>GC %1</translation>
    </message>
    <message>
        <source>%1: %2
Click to go there.</source>
        <translation>%1：%2
点击跳到该处。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>gclab::Presenter</name>
    <message>
        <source>Presenter mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Leave presenter mode (Escape)</source>
        <translation>退出演示模式（Esc）</translation>
    </message>
</context>
<context>
    <name>gclab::ReportTab</name>
    <message>
        <source>Textbook algorithms too</source>
        <translation>包含教科书算法</translation>
    </message>
    <message>
        <source>Run longer</source>
        <translation>运行更久</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>复制为 CSV</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Allow four times the allocation and the time</source>
        <translation>把分配量和时间放宽到四倍</translation>
    </message>
    <message>
        <source>Progress of the comparison</source>
        <translation>比较进度</translation>
    </message>
    <message>
        <source>Running the program under %1…</source>
        <translation>正在用 %1 运行程序…</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
<context>
    <name>gclab::RunColumn</name>
    <message>
        <source>More flags, such as -Xmx4k</source>
        <translation>更多参数，例如 -Xmx4k</translation>
    </message>
    <message>
        <source>Flags for this side alone. Enter starts both runs again.</source>
        <translation>仅用于这一侧的参数。按 Enter 后两侧都重新运行。</translation>
    </message>
</context>
<context>
    <name>gclab::ScenarioFiles</name>
    <message>
        <source>Stay here</source>
        <translation>留在这里</translation>
    </message>
    <message>
        <source>The scenario will hold the run on show, without the edits that have not been run.</source>
        <translation>场景将保存当前显示的运行，不含尚未运行的修改。</translation>
    </message>
    <message>
        <source>This step cannot be saved, because a stretch at full speed lies before it, and that never runs the same way twice. The scenario will open at the last step before that stretch.</source>
        <translation>这一步无法保存，因为它之前有一段全速运行，而全速运行每次都不一样。场景将从那一段之前的最后一步打开。</translation>
    </message>
    <message>
        <source>The bookmarks after the stretch at full speed will be left out.</source>
        <translation>全速运行之后的书签将不会保存。</translation>
    </message>
    <message>
        <source>Nothing runs, so there is no scenario to save.</source>
        <translation>当前没有程序在运行，没有可保存的场景。</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>gclab scenarios (*.gclab)</source>
        <translation>gclab 场景 (*.gclab)</translation>
    </message>
    <message>
        <source>Running up to the saved step…</source>
        <translation>正在运行到保存的那一步…</translation>
    </message>
    <message>
        <source>The run does not have every step that the scenario names, so this may not be what was saved. Perhaps its program or its flags have been changed.</source>
        <translation>场景中指定的步骤在这次运行中并不都存在，所以这里可能与保存时不同。它的程序或参数也许被改过。</translation>
    </message>
    <message>
        <source>This run has bookmarks that are not saved. Save them in a scenario?</source>
        <translation>这次运行有尚未保存的书签。要把它们保存到场景中吗？</translation>
    </message>
    <message>
        <source>Your bookmarks and what you did by hand end with this run. Save them in a scenario?</source>
        <translation>你的书签和手动操作会随这次运行一起结束。要把它们保存到场景中吗？</translation>
    </message>
    <message>
        <source>What you did by hand ends with this run. Save it in a scenario?</source>
        <translation>你的手动操作会随这次运行一起结束。要把它们保存到场景中吗？</translation>
    </message>
    <message>
        <source>What you did by hand after the stretch at full speed will be left out.</source>
        <translation>全速运行之后的手动操作将不会保存。</translation>
    </message>
</context>
<context>
    <name>gclab::Scrubber</name>
    <message>
        <source>Position in the run</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Drag to go back and forth. Red marks are collections.</source>
        <translation>拖动可前进或后退。红色标记表示收集。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>gclab::SideBySide</name>
    <message>
        <source>Left collector</source>
        <translation>左侧收集器</translation>
    </message>
    <message>
        <source>Left flags</source>
        <translation>左侧参数</translation>
    </message>
    <message>
        <source>Right collector</source>
        <translation>右侧收集器</translation>
    </message>
    <message>
        <source>Right flags</source>
        <translation>右侧参数</translation>
    </message>
    <message>
        <source>Place in both runs</source>
        <translation>两侧的运行位置</translation>
    </message>
    <message>
        <source>The run cannot start. %1</source>
        <translation>无法开始运行。%1</translation>
    </message>
    <message>
        <source>%1 made. The left run waits for the right.</source>
        <translation>已创建 %1。左侧正在等待右侧。</translation>
    </message>
    <message>
        <source>%1 made. The right run waits for the left.</source>
        <translation>已创建 %1。右侧正在等待左侧。</translation>
    </message>
    <message>
        <source>%1 made.</source>
        <translation>已创建 %1。</translation>
    </message>
    <message>
        <source>%1 made. Line %2: %3</source>
        <translation>已创建 %1。第 %2 行：%3</translation>
    </message>
    <message>
        <source>Modelled times</source>
        <translation>模拟时间</translation>
    </message>
    <message>
        <source>Both runs stand at the start. Press Play, or Next GC.</source>
        <translation>两侧都停在起点。请按“播放”或“下次 GC”。</translation>
    </message>
</context>
<context>
    <name>gclab::SpaceBoxes</name>
    <message>
        <source>Spaces</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>%1: %2 used; a collection is due at %3</source>
        <translation>%1：已用 %2；达到 %3 时触发收集</translation>
    </message>
    <message>
        <source>%1: %2 used, %3 committed, %4 reserved</source>
        <translation>%1：已用 %2，已提交 %3，已保留 %4</translation>
    </message>
</context>
<context>
    <name>gclab::StatisticsPanel</name>
    <message>
        <source>Object lifetimes</source>
        <translation>对象寿命</translation>
    </message>
    <message>
        <source>Pause lengths</source>
        <translation>停顿时长</translation>
    </message>
    <message>
        <source>The share of objects that are still reachable when so many more have been made. A steep fall and a low, flat tail are the generational hypothesis: most objects die young. Stretches at full speed are not counted.</source>
        <translation>又创建了这么多对象之后，仍然可达的对象占比。先陡降、再拖着低平的长尾，这就是分代假说：多数对象朝生夕灭。全速运行的部分不计入。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>last GC</source>
        <translation>上次 GC</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>While gclab records, its clock counts work, so that a run repeats exactly. Only at full speed is time real.</source>
        <translation>记录时，gclab 的时钟按工作量计时，所以每次运行完全相同。只有全速运行时才是真实时间。</translation>
    </message>
    <message>
        <source>Objects marked</source>
        <translation>标记的对象</translation>
    </message>
    <message>
        <source>Bytes copied</source>
        <translation>复制的字节</translation>
    </message>
    <message>
        <source>Blocks swept</source>
        <translation>清除的块</translation>
    </message>
    <message>
        <source>Bytes swept</source>
        <translation>清除的字节</translation>
    </message>
    <message>
        <source>Cards examined</source>
        <translation>检查的卡</translation>
    </message>
    <message>
        <source>Cards scanned</source>
        <translation>扫描的卡</translation>
    </message>
    <message>
        <source>Count updates</source>
        <translation>计数更新</translation>
    </message>
    <message>
        <source>No trouble · real and modelled times</source>
        <translation>未发现问题 · 真实与模拟时间</translation>
    </message>
    <message>
        <source>No trouble · modelled times</source>
        <translation>未发现问题 · 模拟时间</translation>
    </message>
    <message>
        <source>Real and modelled times</source>
        <translation>真实与模拟时间</translation>
    </message>
    <message>
        <source>Modelled times</source>
        <translation>模拟时间</translation>
    </message>
    <message>
        <source>%1 Full speed is not counted.</source>
        <translation>%1全速运行的部分不计入。</translation>
    </message>
</context>
<context>
    <name>gclab::Timeline</name>
    <message>
        <source>Mixed GC %1</source>
        <translation>混合 GC %1</translation>
    </message>
    <message>
        <source>GC %1</source>
        <translation>GC %1</translation>
    </message>
    <message>
        <source>Full GC %1</source>
        <translation>Full GC %1</translation>
    </message>
    <message>
        <source>G1 refiner</source>
        <translation>G1 细化线程</translation>
    </message>
    <message>
        <source>G1 marker</source>
        <translation>G1 标记线程</translation>
    </message>
    <message>
        <source>CMS thread</source>
        <translation>CMS 线程</translation>
    </message>
    <message>
        <source>GC worker %1</source>
        <translation>GC 线程 %1</translation>
    </message>
    <message>
        <source>GC thread</source>
        <translation>GC 线程</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>GC %1: %2 (%3)</source>
        <translation>GC %1：%2（%3）</translation>
    </message>
    <message>
        <source>Click to go to step %1. Ctrl and the wheel zoom.</source>
        <translation>点击跳到第 %1 步。按住 Ctrl 滚动滚轮可缩放。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>分片</translation>
    </message>
</context>
<context>
    <name>gclab::TimelineLegend</name>
    <message>
        <source>stops at a safepoint</source>
        <translation>停在安全点</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>gclab::ToolBar</name>
    <message>
        <source>Examples and files</source>
        <translation>示例与文件</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>收集器</translation>
    </message>
    <message>
        <source>Back to the lab</source>
        <translation>返回实验室</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Back to the lab (Escape)</source>
        <translation>返回实验室（Esc）</translation>
    </message>
</context>
<context>
    <name>gclab::ToolStrip</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>gclab::Tour</name>
    <message>
        <source>Each step is explained here: what happened, and why.</source>
        <translation>每一步都在这里解说：发生了什么，为什么。</translation>
    </message>
    <message>
        <source>Time is yours. Space plays and pauses, the arrow keys go a step back or on, and N jumps to the next collection.</source>
        <translation>时间由你掌控。空格键播放或暂停，方向键后退或前进一步，N 跳到下一次收集。</translation>
    </message>
    <message>
        <source>During a collection, this ribbon shows its phases. Click one to go there.</source>
        <translation>收集期间，这个阶段条显示它的各个阶段。点击即可跳转。</translation>
    </message>
    <message>
        <source>Pick another example here, or open a Java file of your own. Beside it, pick another collector for the same program.</source>
        <translation>在这里选择其他示例，或打开你自己的 Java 文件。旁边可以为同一个程序换一种收集器。</translation>
    </message>
    <message>
        <source>The lessons and the glossary are here. Each lesson takes about five minutes.</source>
        <translation>课程和术语表在这里。每课大约五分钟。</translation>
    </message>
    <message>
        <source>Start lesson 1</source>
        <translation>开始第 1 课</translation>
    </message>
    <message>
        <source>Close this bar</source>
        <translation>关闭此栏</translation>
    </message>
    <message>
        <source>Take a tour</source>
        <translation>界面导览</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>New here? Learn how it works, five minutes at a time.</source>
        <translation>第一次使用？每次五分钟，学会垃圾收集的原理。</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 / %2 · %3</translation>
    </message>
    <message>
        <source>This is a real heap. Each box is an object, and faint boxes are garbage. Pause with Space, and click one to see why it is alive.</source>
        <translation>这是一个真正的堆。每个方框是一个对象，暗淡的方框是垃圾。按空格键暂停，再点击一个，看看它为什么存活。</translation>
    </message>
</context>
<context>
    <name>gclab::TranscriptView</name>
    <message>
        <source>Copy all</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>The program has printed nothing so far.</source>
        <translation>程序还没有任何输出。</translation>
    </message>
    <message>
        <source>No collection has ended yet. A click on an entry will go to its collection.</source>
        <translation>还没有已结束的收集。点击一条日志可跳到对应的收集。</translation>
    </message>
</context>
<context>
    <name>gclab::TransportBar</name>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>A step every %1 s</source>
        <translation>每 %1 秒一步</translation>
    </message>
    <message>
        <source>%L1 steps/s</source>
        <translation>%L1 步/秒</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>每秒 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>Previous phase</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Next collection</source>
        <translation>下一次收集</translation>
    </message>
    <message>
        <source>Previous collection</source>
        <translation>上一次收集</translation>
    </message>
    <message>
        <source>Open or close a folded step</source>
        <translation>展开或收起折叠的步骤</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Restart (Home)</source>
        <translation>重新开始（Home）</translation>
    </message>
    <message>
        <source>One step back (Left or Page Up)</source>
        <translation>后退一步（← 或 Page Up）</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格键）</translation>
    </message>
    <message>
        <source>One step on (Right or Page Down)</source>
        <translation>前进一步（→ 或 Page Down）</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Next phase (P); with Shift, the previous</source>
        <translation>下一阶段（P）；加 Shift 为上一阶段</translation>
    </message>
    <message>
        <source>Next GC</source>
        <translation>下次 GC</translation>
    </message>
    <message>
        <source>Next collection (N); with Shift, the previous</source>
        <translation>下一次收集（N）；加 Shift 为上一次</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed ([ and ]). At full speed nothing is recorded but the totals.</source>
        <translation>速度（[ 和 ]）。全速运行时只记录总量。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>gclab::TroubleCard</name>
    <message>
        <source>Try these flags</source>
        <translation>试试这些参数</translation>
    </message>
    <message>
        <source>Run again with %1</source>
        <translation>用 %1 重新运行</translation>
    </message>
</context>
<context>
    <name>gclab::VisualGcPanel</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>GC at %1</source>
        <translation>%1 时 GC</translation>
    </message>
    <message>
        <source>Reserved size</source>
        <translation>保留大小</translation>
    </message>
    <message>
        <source>Scale each graph to the most that its space may grow to</source>
        <translation>按各空间可扩容到的最大值缩放图表</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>A title reads: name (maximum, capacity): used.
The pointer reads off values, the wheel zooms, and a drag moves along.</source>
        <translation>标题格式：名称（最大值，容量）：已用。
鼠标悬停可读数，滚轮缩放，拖动平移。</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>真实时间</translation>
    </message>
    <message>
        <source>real and modelled</source>
        <translation>真实与模拟时间</translation>
    </message>
    <message>
        <source>modelled time</source>
        <translation>模拟时间</translation>
    </message>
</context>
<context>
    <name>gclab::Workspace</name>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Run changes</source>
        <translation>运行修改</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Visual GC</source>
        <translation>Visual GC</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>GC log</source>
        <translation>GC 日志</translation>
    </message>
    <message>
        <source>%1
The run is over. Go back to see what led to this.</source>
        <translation>%1
运行已结束。后退可查看事情的起因。</translation>
    </message>
    <message>
        <source>Not run yet (Ctrl+R)</source>
        <translation>尚未运行（Ctrl+R）</translation>
    </message>
    <message>
        <source>The run cannot start. %1</source>
        <translation>无法开始运行。%1</translation>
    </message>
</context>
<context>
    <name>gclab::WorldChip</name>
    <message>
        <source>Nothing runs</source>
        <translation>没有程序运行</translation>
    </message>
    <message>
        <source>Full speed · totals only</source>
        <translation>全速 · 仅记录总量</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>World stopped · %1</source>
        <translation>全局停顿 · %1</translation>
    </message>
    <message>
        <source>World stopped · GC %1</source>
        <translation>全局停顿 · GC %1</translation>
    </message>
    <message>
        <source>World stopped</source>
        <translation>全局停顿</translation>
    </message>
    <message>
        <source>Stopping the world · %1 to go</source>
        <translation>正在停止线程 · 还剩 %1</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Collector runs · %1</source>
        <translation>收集器运行中 · %1</translation>
    </message>
    <message>
        <source>Collector runs</source>
        <translation>收集器运行中</translation>
    </message>
    <message>
        <source>No program · your turn</source>
        <translation>没有程序 · 请你操作</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>请你操作</translation>
    </message>
    <message>
        <source>Program runs · %1</source>
        <translation>程序运行中 · %1</translation>
    </message>
    <message>
        <source>Program and collector run</source>
        <translation>程序与收集器并发运行</translation>
    </message>
    <message>
        <source>Program runs</source>
        <translation>程序运行中</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>A reachable object was lost</source>
        <translation>丢失了一个可达对象</translation>
    </message>
    <message>
        <source>Object lost</source>
        <translation>对象丢失</translation>
    </message>
    <message>
        <source>Program finished</source>
        <translation>程序已结束</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Program failed · exit status %1</source>
        <translation>程序失败 · 退出状态 %1</translation>
    </message>
    <message>
        <source>Program failed</source>
        <translation>程序失败</translation>
    </message>
</context>
<context>
    <name>gclab::course::LessonSession</name>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Click each one, in the heap or here.</source>
        <translation>在堆中或在这里逐个点击。</translation>
    </message>
    <message>
        <source>Click it in the heap, or here.</source>
        <translation>在堆中或在这里点击它。</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>替我完成</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完成。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自己试试</translation>
    </message>
    <message>
        <source>Run with %1</source>
        <translation>用 %1 运行</translation>
    </message>
    <message>
        <source>That is the end of the lesson. Predictions right at the first go: %1 of %2.</source>
        <translation>本课到此结束。%2 道预测题中，你一次就答对了 %1 道。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>What should I see?</source>
        <translation>应该看到什么？</translation>
    </message>
</context>
</TS>
