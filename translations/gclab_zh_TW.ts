<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>CardStrip</name>
    <message>
        <source>card %1</source>
        <translation>卡 %1</translation>
    </message>
    <message>
        <source>card %1 · worker %2 is scanning</source>
        <translation>卡 %1 · 工作執行緒 %2 正在掃描</translation>
    </message>
    <message>
        <source>card %1 · being scanned</source>
        <translation>卡 %1 · 正在掃描</translation>
    </message>
    <message>
        <source>scanning %1</source>
        <translation>掃描 %1</translation>
    </message>
    <message>
        <source>card %1 · precleaned</source>
        <translation>卡 %1 · 已預清理</translation>
    </message>
    <message>
        <source>precleaned</source>
        <translation>已預清理</translation>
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
        <translation>卡 %1 · 髒</translation>
    </message>
    <message>
        <source>%1 · dirty</source>
        <translation>%1 · 髒</translation>
    </message>
    <message>
        <source>card %1 · clean</source>
        <translation>卡 %1 · 乾淨</translation>
    </message>
    <message>
        <source>cards %1–%2</source>
        <translation>卡 %1–%2</translation>
    </message>
    <message>
        <source>%1 · %2 dirty</source>
        <translation>%1 · %2 張髒卡</translation>
    </message>
    <message>
        <source>%1 · clean</source>
        <translation>%1 · 乾淨</translation>
    </message>
    <message>
        <source>%1 dirty</source>
        <translation>%1 張髒卡</translation>
    </message>
    <message>
        <source>dense prefix</source>
        <translation>稠密前綴</translation>
    </message>
    <message>
        <source>worker %1</source>
        <translation>工作執行緒 %1</translation>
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
它位於稠密前綴中，不會移動。</translation>
    </message>
    <message>
        <source>Region %1: %2 are live.</source>
        <translation>Region %1：存活 %2。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Precleaned: CMS has scanned it again, but a young collection still must.</source>
        <translation>卡 %1 對應從 %3 起的 %2。
已預清理：CMS 已重新掃描過它，但新生代回收仍須掃描。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Dirty: it waits to be refined into the remembered sets.</source>
        <translation>卡 %1 對應從 %3 起的 %2。
髒卡：等待細化後記入記憶集。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Clean, but the mod-union table tells CMS to scan it again.</source>
        <translation>卡 %1 對應從 %3 起的 %2。
乾淨，但 mod-union 表要求 CMS 重新掃描它。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Dirty: it may hold a reference to a young object.</source>
        <translation>卡 %1 對應從 %3 起的 %2。
髒卡：其中可能有指向新生代物件的參考。</translation>
    </message>
    <message>
        <source>Card %1 stands for the %2 from %3.
Clean: a young collection skips it.</source>
        <translation>卡 %1 對應從 %3 起的 %2。
乾淨：新生代回收會跳過它。</translation>
    </message>
</context>
<context>
    <name>CycleStrip</name>
    <message>
        <source>Mark stack</source>
        <translation>標記堆疊</translation>
    </message>
    <message>
        <source>grey objects, the next at the right</source>
        <translation>灰色物件，最右邊的最先處理</translation>
    </message>
    <message>
        <source>grey objects</source>
        <translation>灰色物件</translation>
    </message>
    <message>
        <source>SATB buffers</source>
        <translation>SATB 緩衝區</translation>
    </message>
    <message>
        <source>the barrier is off</source>
        <translation>屏障已關閉</translation>
    </message>
    <message>
        <source>overwritten references</source>
        <translation>被覆寫的參考</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Free lists</source>
        <translation>可用串列</translation>
    </message>
    <message>
        <source>%1 free · the largest hole has %2</source>
        <translation>可用 %1 · 最大的可用區塊為 %2</translation>
    </message>
    <message>
        <source>%1 free · largest %2</source>
        <translation>可用 %1 · 最大 %2</translation>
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
        <translation>Region：垃圾量 / 預計耗時 · ✓ 選取，✗ 未選</translation>
    </message>
    <message>
        <source>garbage for predicted time</source>
        <translation>垃圾量 / 預計耗時</translation>
    </message>
    <message>
        <source>%1 left of the pause goal</source>
        <translation>停頓目標還剩 %1</translation>
    </message>
    <message>
        <source>predicted pause %1 · goal %2</source>
        <translation>預計停頓 %1 · 目標 %2</translation>
    </message>
    <message>
        <source>Garbage first</source>
        <translation>垃圾優先</translation>
    </message>
    <message>
        <source>%1 · threshold %2</source>
        <translation>%1 · 門檻 %2</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>週期 %1</translation>
    </message>
    <message>
        <source>Next cycle</source>
        <translation>下一週期</translation>
    </message>
    <message>
        <source>old and humongous regions take %1 · marking starts above %2</source>
        <translation>老年代和巨型 Region 佔 %1 · 超過 %2 開始標記</translation>
    </message>
    <message>
        <source>Old holds %1 · threshold %2</source>
        <translation>老年代已用 %1 · 門檻 %2</translation>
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
        <translation>自適應調整</translation>
    </message>
    <message>
        <source>Parallel Scavenge resizes its spaces after each collection. It tries to meet its [pause goal](pause-goal) first, then its goal for [throughput](throughput), and then to save memory.</source>
        <translation>Parallel Scavenge 在每次回收後調整各空間的大小。它先力求達到[停頓目標](pause-goal)，其次是[吞吐量](throughput)目標，最後才是節省記憶體。</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年齡</translation>
    </message>
    <message>
        <source>How many [young collections](young-collection) have copied an object to a [survivor space](survivor). It is kept in four bits of the [mark word](mark-word), so it is at most 15.</source>
        <translation>物件被[新生代回收](young-collection)複製到 [Survivor 區](survivor)的次數。它存放在 [Mark Word](mark-word) 的 4 個位元中，所以最大是 15。</translation>
    </message>
    <message>
        <source>Write barrier</source>
        <translation>寫入屏障</translation>
    </message>
    <message>
        <source>A few instructions that run with every store of a reference, and leave a note for the collector. See [card](card), [incremental update](incremental-update) and [snapshot at the beginning](satb).</source>
        <translation>每次寫入參考時都會執行的幾條指令，用來給回收器留下紀錄。參見[卡](card)、[增量更新](incremental-update)和[起始快照](satb)。</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡</translation>
    </message>
    <message>
        <source>A small stretch of the heap (512 bytes in HotSpot) with one byte in a table. The [write barrier](barrier) marks a card dirty when a reference on it is written.</source>
        <translation>堆積中的一小段（在 HotSpot 中是 512 位元組），對應卡表中的一個位元組。卡上的參考被寫入時，[寫入屏障](barrier)就把它標為髒卡。</translation>
    </message>
    <message>
        <source>Class loader</source>
        <translation>類別載入器</translation>
    </message>
    <message>
        <source>The object that loads classes. Its classes can be unloaded only all together, once the loader is no longer [reachable](reachable).</source>
        <translation>負責載入類別的物件。只有載入器不再[可達](reachable)時，它載入的類別才能卸載，而且只能一起卸載。</translation>
    </message>
    <message>
        <source>CMS</source>
        <translation>CMS</translation>
    </message>
    <message>
        <source>Concurrent Mark Sweep. It [marks](marking) and [sweeps](sweeping) Old while the program runs, and does not move objects. JDK 14 removed it.</source>
        <translation>Concurrent Mark Sweep，即並行標記清除。它在程式執行的同時[標記](marking)並[清除](sweeping)老年代，不移動物件。JDK 14 移除了它。</translation>
    </message>
    <message>
        <source>Collection set</source>
        <translation>回收集合</translation>
    </message>
    <message>
        <source>The [regions](region) that one pause of [G1](g1) empties. It has all young regions, and in a [mixed collection](mixed-collection) some old ones.</source>
        <translation>[G1](g1) 在一次停頓中要清空的那些 [Region](region)。其中包含全部新生代 Region，[混合回收](mixed-collection)時還有部分老年代 Region。</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Sliding the live objects together, so that the free memory is in one piece. Every reference to a moved object must be rewritten.</source>
        <translation>讓存活物件滑到一起，使可用記憶體連成一片。指向被移動物件的參考都必須改寫。</translation>
    </message>
    <message>
        <source>Concurrent</source>
        <translation>並行</translation>
    </message>
    <message>
        <source>The collector works on its own thread while the program runs. Compare [parallel](parallel) and [incremental](incremental).</source>
        <translation>回收器在自己的執行緒上工作，程式同時執行。對照[平行](parallel)和[增量式](incremental)。</translation>
    </message>
    <message>
        <source>Concurrent mode failure</source>
        <translation>並行模式失敗</translation>
    </message>
    <message>
        <source>Old runs out of room before a cycle of [CMS](cms) has freed any. The cycle is given up, and a [full collection](full-collection) on one thread takes over.</source>
        <translation>[CMS](cms) 的週期還沒釋放出空間，老年代就滿了。週期被放棄，改由單一執行緒的 [Full GC](full-collection) 接手。</translation>
    </message>
    <message>
        <source>Conservative collector</source>
        <translation>保守式回收器</translation>
    </message>
    <message>
        <source>One that cannot tell references from numbers on a stack. It keeps whatever a word might point to, and may not move it. Compare [precise](precise).</source>
        <translation>分不清堆疊上哪些是參考、哪些是數字的回收器。凡是可能被某個值指向的物件，它都保留，而且不能移動。對照[精確式](precise)。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>複製演算法</translation>
    </message>
    <message>
        <source>Moving every live object into an empty space, and then reusing the old space whole. The garbage is never looked at.</source>
        <translation>把所有存活物件移到一個空的空間，然後整個重複使用原來的空間。對垃圾看都不用看。</translation>
    </message>
    <message>
        <source>Dense prefix</source>
        <translation>稠密前綴</translation>
    </message>
    <message>
        <source>The bottom part of Old that Parallel Old leaves where it is, because it is nearly all alive. The garbage in it stays too.</source>
        <translation>老年代底部幾乎全是存活物件的部分，Parallel Old 讓它留在原地。其中的垃圾也一併留下。</translation>
    </message>
    <message>
        <source>Eden</source>
        <translation>Eden 區</translation>
    </message>
    <message>
        <source>The space where new objects are made. When it is full, a [young collection](young-collection) empties it.</source>
        <translation>建立新物件的空間。它滿了之後，由[新生代回收](young-collection)清空。</translation>
    </message>
    <message>
        <source>Evacuation</source>
        <translation>疏散</translation>
    </message>
    <message>
        <source>Copying the live objects out of a space or a [region](region), so that all of it becomes free.</source>
        <translation>把一個空間或 [Region](region) 中的存活物件複製出去，使它整個變為可用。</translation>
    </message>
    <message>
        <source>Evacuation failure</source>
        <translation>疏散失敗</translation>
    </message>
    <message>
        <source>G1 finds no free [region](region) to copy a live object to. The object stays, and its region becomes old. The log says &quot;to-space exhausted&quot;.</source>
        <translation>G1 找不到可用的 [Region](region) 來複製存活物件。物件留在原地，所在的 Region 成為老年代。日誌中寫作「to-space exhausted」。</translation>
    </message>
    <message>
        <source>Finalizer</source>
        <translation>Finalizer</translation>
    </message>
    <message>
        <source>The object that the JVM makes beside each object with a `finalize()` method; also the thread that runs those methods. Finalization is deprecated since JDK 9.</source>
        <translation>JVM 為每個帶有 `finalize()` 方法的物件額外建立的物件；也指執行這些方法的執行緒。終結機制從 JDK 9 起已不建議使用。</translation>
    </message>
    <message>
        <source>Floating garbage</source>
        <translation>浮動垃圾</translation>
    </message>
    <message>
        <source>Objects that die during a [concurrent](concurrent) cycle but count as live in it. The next cycle frees them.</source>
        <translation>在[並行](concurrent)週期中死亡，卻在該週期中算作存活的物件。下一週期會釋放它們。</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>記憶體佔用</translation>
    </message>
    <message>
        <source>The memory that the heap takes from the machine.</source>
        <translation>堆積從機器上佔用的記憶體。</translation>
    </message>
    <message>
        <source>Forwarding pointer</source>
        <translation>轉送指標</translation>
    </message>
    <message>
        <source>The new address of a copied object, written over the [mark word](mark-word) of the original. Later references find the copy through it.</source>
        <translation>物件被複製後的新位址，寫在原物件的 [Mark Word](mark-word) 上。後來的參考透過它找到副本。</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>記憶體碎片</translation>
    </message>
    <message>
        <source>Free memory that lies in small holes. A large object may fit none of them, although enough is free in all.</source>
        <translation>可用記憶體分散成許多小塊。即使可用總量足夠，大物件也可能哪一塊都放不下。</translation>
    </message>
    <message>
        <source>Free list</source>
        <translation>可用串列</translation>
    </message>
    <message>
        <source>A list of the holes that [sweeping](sweeping) has left. To allocate, the JVM searches it for a hole that is large enough.</source>
        <translation>記錄[清除](sweeping)後留下的可用區塊的串列。配置時，JVM 從中尋找足夠大的一塊。</translation>
    </message>
    <message>
        <source>Full collection</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>A collection of the whole heap, young and old, in one [pause](pause). It also unloads classes.</source>
        <translation>在一次[停頓](pause)中回收整個堆積，包括新生代和老年代。它還會卸載類別。</translation>
    </message>
    <message>
        <source>G1</source>
        <translation>G1</translation>
    </message>
    <message>
        <source>Garbage First, the default collector since JDK 9. It cuts the heap into [regions](region), and collects first the old ones that give most room for the least work.</source>
        <translation>Garbage First，JDK 9 起的預設回收器。它把堆積分成許多 [Region](region)，優先回收那些花費最少、騰出空間最多的老年代 Region。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>An object that is not [reachable](reachable). The program can never use it again. It keeps its memory until a collection frees it.</source>
        <translation>不[可達](reachable)的物件。程式再也無法使用它。被回收釋放之前，它仍佔著記憶體。</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>A part of the heap for objects of like age. The young generation ([Eden](eden) and the [survivor spaces](survivor)) is collected often, and [Old](old) seldom.</source>
        <translation>堆積中存放年齡相近的物件的部分。新生代（[Eden 區](eden)和 [Survivor 區](survivor)）經常回收，[老年代](old)很少回收。</translation>
    </message>
    <message>
        <source>Promotion guarantee</source>
        <translation>配置擔保</translation>
    </message>
    <message>
        <source>The test before a young collection. Old must have room for all young objects, or at least for the expected [promotion](promotion). If not, a [full collection](full-collection) runs.</source>
        <translation>新生代回收之前的檢查。老年代必須放得下全部新生代物件，或者至少放得下預計的[晉升](promotion)量；否則改為執行 [Full GC](full-collection)。</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆積</translation>
    </message>
    <message>
        <source>The memory in which all Java objects live. Its largest size is set by `-Xmx`.</source>
        <translation>所有 Java 物件所在的記憶體。大小的上限由 `-Xmx` 設定。</translation>
    </message>
    <message>
        <source>Humongous object</source>
        <translation>巨型物件</translation>
    </message>
    <message>
        <source>Under [G1](g1), an object larger than half a [region](region). It gets one or more neighbouring regions to itself, and never moves.</source>
        <translation>在 [G1](g1) 中，大於半個 [Region](region) 的物件。它獨佔一個或多個相鄰的 Region，且從不移動。</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>增量式</translation>
    </message>
    <message>
        <source>The collector&apos;s work is cut into slices, and the program runs between them. Each [pause](pause) is short, but there are more of them.</source>
        <translation>回收器的工作分成許多小片，程式在其間執行。每次[停頓](pause)都很短，但次數更多。</translation>
    </message>
    <message>
        <source>Incremental update</source>
        <translation>增量更新</translation>
    </message>
    <message>
        <source>How [CMS](cms) keeps its marking right. The [write barrier](barrier) notes each object that is written to, and the collector scans it again.</source>
        <translation>[CMS](cms) 保證標記正確的辦法。[寫入屏障](barrier)記下每個被寫過的物件，回收器再重新掃描它們。</translation>
    </message>
    <message>
        <source>Initiating occupancy</source>
        <translation>觸發佔用率</translation>
    </message>
    <message>
        <source>How full Old must be for a [concurrent](concurrent) cycle to start. Too high, and the cycle ends too late. Too low, and cycles run all the time.</source>
        <translation>老年代要多滿才啟動[並行](concurrent)週期。太高，週期結束得太晚；太低，週期就跑個不停。</translation>
    </message>
    <message>
        <source>Interned string</source>
        <translation>已 intern 的字串</translation>
    </message>
    <message>
        <source>A string in the JVM&apos;s string table, which has one object for each text. Since JDK 7 these are ordinary objects in the [heap](heap).</source>
        <translation>位於 JVM 字串池中的字串，池中每種內容只有一個物件。從 JDK 7 起，它們是[堆積](heap)中的普通物件。</translation>
    </message>
    <message>
        <source>JNI handle</source>
        <translation>JNI 控制代碼</translation>
    </message>
    <message>
        <source>A reference that native code, such as a C library, holds to a Java object. It is a [root](root) until that code releases it.</source>
        <translation>原生程式碼（例如 C 語言函式庫）持有的、指向 Java 物件的參考。在原生程式碼釋放它之前，它都是[根](root)。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>How long one request has to wait. For a collector, it comes down to the longest [pauses](pause).</source>
        <translation>一個請求要等待多久。對回收器來說，這取決於最長的[停頓](pause)。</translation>
    </message>
    <message>
        <source>Memory leak</source>
        <translation>記憶體洩漏</translation>
    </message>
    <message>
        <source>Objects that the program will never use again but still holds on to. They are [reachable](reachable), so no collector can free them.</source>
        <translation>程式再也不會使用，卻仍然持有的物件。它們是[可達](reachable)的，所以任何回收器都無法釋放。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>An object is live if it is [reachable](reachable). All live objects together are the live set.</source>
        <translation>[可達](reachable)的物件就是存活的。全部存活物件合稱存活集。</translation>
    </message>
    <message>
        <source>Mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>The first 8 bytes of each object. They hold its [age](age), its lock and its identity hash, or during a collection a [forwarding pointer](forwarding-pointer).</source>
        <translation>每個物件開頭的 8 個位元組，存放它的[年齡](age)、鎖和雜湊碼，回收期間也可能存放[轉送指標](forwarding-pointer)。</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>Following references from the [roots](root), and noting each object that is reached. Whatever is left unmarked is [garbage](garbage). See [three colours](three-colours).</source>
        <translation>從[根](root)出發追蹤參考，記下到達的每個物件。沒有被標記的就是[垃圾](garbage)。參見[三色標記](three-colours)。</translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation>元空間</translation>
    </message>
    <message>
        <source>Memory outside the heap where JDK 8 and later keep what they know about classes. It has no limit unless you set one. It replaced [PermGen](permgen).</source>
        <translation>堆積之外的一塊記憶體，JDK 8 及以後用它存放類別的資訊。除非你設定，否則沒有上限。它取代了[永久代](permgen)。</translation>
    </message>
    <message>
        <source>Mixed collection</source>
        <translation>混合回收</translation>
    </message>
    <message>
        <source>A pause of [G1](g1) that empties all young [regions](region) and also a few old ones.</source>
        <translation>[G1](g1) 的一種停頓，清空全部新生代 [Region](region) 以及少量老年代 Region。</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>The [generation](generation) for objects that have lived long. Also called tenured.</source>
        <translation>存放長期存活物件的[世代](generation)。英文也叫 Tenured。</translation>
    </message>
    <message>
        <source>OutOfMemoryError</source>
        <translation>OutOfMemoryError</translation>
    </message>
    <message>
        <source>Thrown when an allocation fails even after a last [full collection](full-collection), which clears all [soft references](soft-reference).</source>
        <translation>最後一次 [Full GC](full-collection) 會清除所有[軟參考](soft-reference)；如果此後配置仍然失敗，就拋出這個錯誤。</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行</translation>
    </message>
    <message>
        <source>Several collector threads share the work of one [pause](pause). The program still stands still. Compare [concurrent](concurrent).</source>
        <translation>多個回收器執行緒分擔一次[停頓](pause)中的工作。程式仍然是停止的。對照[並行](concurrent)。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停頓</translation>
    </message>
    <message>
        <source>A time in which all the program&apos;s threads stand still at [safepoints](safepoint), so that the collector can work. Also called &quot;stop the world&quot;.</source>
        <translation>程式的所有執行緒都停在[安全點](safepoint)，以便回收器工作的一段時間。也叫全域停頓（Stop The World）。</translation>
    </message>
    <message>
        <source>Pause goal</source>
        <translation>停頓目標</translation>
    </message>
    <message>
        <source>The longest [pause](pause) that you wish for, set by `-XX:MaxGCPauseMillis`. Parallel Scavenge and G1 aim at it, but promise nothing.</source>
        <translation>你期望的最長[停頓](pause)時間，由 `-XX:MaxGCPauseMillis` 設定。Parallel Scavenge 和 G1 會力求達到，但不作保證。</translation>
    </message>
    <message>
        <source>PermGen</source>
        <translation>永久代</translation>
    </message>
    <message>
        <source>The permanent generation, where JDK 7 and earlier kept what they knew about classes. It could grow only up to `-XX:MaxPermSize`.</source>
        <translation>即 PermGen，JDK 7 及以前用它存放類別的資訊。它最大只能擴充到 `-XX:MaxPermSize`。</translation>
    </message>
    <message>
        <source>Phantom reference</source>
        <translation>虛參考</translation>
    </message>
    <message>
        <source>A reference that never gives its object back. It is put on a [queue](reference-queue) once the object is gone for good, so that the program can clean up.</source>
        <translation>永遠取不回物件的參考。物件徹底消亡後，它被放入[參考佇列](reference-queue)，好讓程式做清理工作。</translation>
    </message>
    <message>
        <source>Precise collector</source>
        <translation>精確式回收器</translation>
    </message>
    <message>
        <source>One that knows exactly which slots hold references, so it may rewrite them. All of HotSpot&apos;s collectors are precise. Compare [conservative](conservative).</source>
        <translation>確切知道哪些位置存放著參考，因而可以改寫它們的回收器。HotSpot 的回收器都是精確式的。對照[保守式](conservative)。</translation>
    </message>
    <message>
        <source>Pretenuring</source>
        <translation>直接進入老年代</translation>
    </message>
    <message>
        <source>Making a large object directly in [Old](old), so that it is never copied. `-XX:PretenureSizeThreshold` sets the size for Serial and ParNew.</source>
        <translation>直接在[老年代](old)建立大物件，免得複製它。對於 Serial 和 ParNew，大小界限由 `-XX:PretenureSizeThreshold` 設定。</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>晉升</translation>
    </message>
    <message>
        <source>Moving an object from the young generation to [Old](old). It happens at the [tenuring threshold](threshold), or earlier if the [survivor space](survivor) is full.</source>
        <translation>把物件從新生代移到[老年代](old)。達到[晉升門檻](threshold)時發生；如果 [Survivor 區](survivor)已滿，則會提前。</translation>
    </message>
    <message>
        <source>Promotion failure</source>
        <translation>晉升失敗</translation>
    </message>
    <message>
        <source>In the middle of a young collection, a live object fits neither the survivor space nor Old. A [full collection](full-collection) follows in the same pause.</source>
        <translation>新生代回收進行到一半，某個存活物件既放不進 Survivor 區，也放不進老年代。同一次停頓中會接著進行 [Full GC](full-collection)。</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>可達</translation>
    </message>
    <message>
        <source>An object is reachable if a chain of references leads to it from a [root](root).</source>
        <translation>如果有一條參考鏈從[根](root)通往某個物件，它就是可達的。</translation>
    </message>
    <message>
        <source>Reference counting</source>
        <translation>參考計數</translation>
    </message>
    <message>
        <source>Each object counts the references to it, and is freed when the count is zero. It cannot free a cycle. Compare [tracing](tracing).</source>
        <translation>每個物件記錄指向自己的參考數，歸零時就被釋放。它無法釋放循環參考。對照[追蹤式回收](tracing)。</translation>
    </message>
    <message>
        <source>Reference queue</source>
        <translation>參考佇列</translation>
    </message>
    <message>
        <source>Where the JVM puts a soft, weak or phantom reference after the collector has cleared it. The program reads the queue to learn which objects are gone.</source>
        <translation>回收器清除軟參考、弱參考或虛參考之後，JVM 把它放入這個佇列。程式讀取佇列，就知道哪些物件已經消亡。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>One of the equal pieces of [G1](g1)&apos;s heap. At any time it is free, Eden, survivor, old or [humongous](humongous).</source>
        <translation>[G1](g1) 把堆積分成的大小相等的區域。任一時刻，它或是可用，或是 Eden、Survivor、老年代或[巨型](humongous) Region。</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>重新標記</translation>
    </message>
    <message>
        <source>The [pause](pause) that ends concurrent marking. The collector catches up with what the program changed meanwhile.</source>
        <translation>結束並行標記的那次[停頓](pause)。回收器補上程式在此期間改動的部分。</translation>
    </message>
    <message>
        <source>Remembered set</source>
        <translation>記憶集</translation>
    </message>
    <message>
        <source>For each [region](region), the list of [cards](card) elsewhere that may point into it. With it, G1 can collect that region without walking the rest.</source>
        <translation>每個 [Region](region) 都有一份，列出別處可能指向它的[卡](card)。有了它，G1 不必走訪其餘部分就能回收這個 Region。</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根（GC Roots）</translation>
    </message>
    <message>
        <source>A reference that the program can use without going through an object. Local variables, static fields, constants and [JNI handles](jni) are roots.</source>
        <translation>程式不必經過任何物件就能使用的參考。區域變數、靜態欄位、常數和 [JNI 控制代碼](jni)都是根。</translation>
    </message>
    <message>
        <source>Safepoint</source>
        <translation>安全點</translation>
    </message>
    <message>
        <source>A place in the code where the JVM knows exactly which of a thread&apos;s slots and registers hold references. Threads stop only there for a [pause](pause).</source>
        <translation>程式碼中的特定位置，JVM 在那裡確切知道執行緒的哪些堆疊槽位和暫存器存放著參考。[停頓](pause)時，執行緒只會停在這些位置。</translation>
    </message>
    <message>
        <source>Snapshot at the beginning</source>
        <translation>起始快照</translation>
    </message>
    <message>
        <source>How [G1](g1) keeps its marking right (SATB for short). The [write barrier](barrier) saves each reference that is overwritten, so all that was reachable at the start gets marked.</source>
        <translation>[G1](g1) 保證標記正確的辦法（簡稱 SATB）。[寫入屏障](barrier)保存每個被覆寫的參考，所以開始時可達的物件都會被標記。</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>循序</translation>
    </message>
    <message>
        <source>One collector thread does all the work of a [pause](pause). It is also the name of HotSpot&apos;s simplest collector.</source>
        <translation>一次[停頓](pause)中的全部工作由一個回收器執行緒完成。HotSpot 最簡單的回收器 Serial 也因此得名。</translation>
    </message>
    <message>
        <source>Soft reference</source>
        <translation>軟參考</translation>
    </message>
    <message>
        <source>A reference that keeps its object while memory is plentiful and the object was used lately. It is always cleared before an [OutOfMemoryError](out-of-memory).</source>
        <translation>只要記憶體充足且物件最近用過，就會留住物件的參考。拋出 [OutOfMemoryError](out-of-memory) 之前，它一定會被清除。</translation>
    </message>
    <message>
        <source>Survivor space</source>
        <translation>Survivor 區</translation>
    </message>
    <message>
        <source>One of two small spaces beside [Eden](eden). The from-space holds the young objects that have survived so far. The to-space is empty, ready for the next copies.</source>
        <translation>[Eden 區](eden)旁邊的兩個小空間。From 空間存放至今存活的新生代物件；To 空間是空的，等著接收下一批副本。</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Walking through the heap after [marking](marking), and putting each unmarked object&apos;s memory on a [free list](free-list). Nothing moves.</source>
        <translation>[標記](marking)之後走訪整個堆積，把每個未標記物件的記憶體放入[可用串列](free-list)。物件不移動。</translation>
    </message>
    <message>
        <source>TAMS</source>
        <translation>TAMS</translation>
    </message>
    <message>
        <source>Top at mark start. It is how far a [region](region) was filled when G1&apos;s marking began. Objects above it count as live without being marked.</source>
        <translation>Top at Mark Start，即 G1 開始標記時 [Region](region) 已用到的位置。在它之上的物件不用標記就算存活。</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>三色標記</translation>
    </message>
    <message>
        <source>A way to picture [marking](marking). White is not reached yet. Grey is reached, but its references are still to be followed. Black is done.</source>
        <translation>描述[標記](marking)過程的一種方式。白色：尚未走訪。灰色：已走訪，但它的參考尚待追蹤。黑色：已完成。</translation>
    </message>
    <message>
        <source>Tenuring threshold</source>
        <translation>晉升門檻</translation>
    </message>
    <message>
        <source>The [age](age) at which a young collection [promotes](promotion) an object. The JVM works it out again after each collection, up to `-XX:MaxTenuringThreshold`.</source>
        <translation>物件達到這個[年齡](age)，新生代回收就讓它[晉升](promotion)。JVM 在每次回收後重新計算它，上限是 `-XX:MaxTenuringThreshold`。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>The share of all time that goes to the program, and not to collecting.</source>
        <translation>全部時間中，用於執行程式而不是回收的比例。</translation>
    </message>
    <message>
        <source>TLAB</source>
        <translation>TLAB</translation>
    </message>
    <message>
        <source>Thread-local allocation buffer. It is a piece of [Eden](eden) that one thread fills without a lock. The GC log counts all of it as used.</source>
        <translation>執行緒區域配置緩衝區。它是 [Eden 區](eden)的一部分，由一個執行緒獨自使用，無須上鎖。GC 日誌把它整個算作已用。</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>追蹤式回收</translation>
    </message>
    <message>
        <source>Finding the live objects by following references from the [roots](root). All of HotSpot&apos;s collectors trace.</source>
        <translation>從[根](root)出發追蹤參考，找出存活物件。HotSpot 的回收器都是追蹤式的。</translation>
    </message>
    <message>
        <source>Weak reference</source>
        <translation>弱參考</translation>
    </message>
    <message>
        <source>A reference that does not keep its object alive. A collection that finds nothing stronger leading to the object clears it.</source>
        <translation>不能讓物件存活的參考。回收時如果沒有更強的參考通往該物件，它就被清除。</translation>
    </message>
    <message>
        <source>Work stealing</source>
        <translation>工作竊取</translation>
    </message>
    <message>
        <source>A collector thread that has run out of work takes some from another&apos;s queue. It keeps all threads of a [parallel](parallel) collection busy.</source>
        <translation>做完自己工作的回收器執行緒，從別的執行緒的佇列中取走一些。這樣，[平行](parallel)回收的所有執行緒都不會閒著。</translation>
    </message>
    <message>
        <source>Young collection</source>
        <translation>新生代回收</translation>
    </message>
    <message>
        <source>A collection of [Eden](eden) and the [survivor spaces](survivor) alone, by [copying](copying). Also called a minor GC.</source>
        <translation>只回收 [Eden 區](eden)和 [Survivor 區](survivor)，使用[複製演算法](copying)。也叫 Minor GC。</translation>
    </message>
</context>
<context>
    <name>GraphData</name>
    <message>
        <source>At %1: compiling for %2 of the time</source>
        <translation>%1 時：編譯佔 %2 的時間</translation>
    </message>
    <message>
        <source>At %1: collecting for %2 of the time</source>
        <translation>%1 時：回收佔 %2 的時間</translation>
    </message>
    <message>
        <source>At %1: a pause</source>
        <translation>%1 時：停頓</translation>
    </message>
    <message>
        <source>At %1: the program runs</source>
        <translation>%1 時：程式執行</translation>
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
            <numerusform>%n 次回收，%1</numerusform>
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
            <numerusform>%n 個週期</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pause(s), %2 full</source>
        <translation>
            <numerusform>%1，%n 次停頓，%2 次 Full GC</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pause(s), %1</source>
        <translation>
            <numerusform>%n 次停頓，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>GC time: %1</source>
        <translation>GC 時間：%1</translation>
    </message>
    <message>
        <source>Classes: %1 loaded, %2 unloaded</source>
        <translation>類別：已載入 %1，已卸載 %2</translation>
    </message>
</context>
<context>
    <name>GraphPicture</name>
    <message>
        <source>Garbage not shown: %1</source>
        <translation>未顯示的垃圾：%1</translation>
    </message>
    <message>
        <source>%1 of %2 objects: those near the roots, the step and the selection</source>
        <translation>%2 個物件中的 %1 個：靠近根、目前步驟和所選物件的部分</translation>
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
        <translation>可達</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>At full speed single objects are not recorded. Pause to see them.</source>
        <translation>全速執行時不記錄單一物件，暫停後即可查看。</translation>
    </message>
    <message>
        <source>Not shown: %1</source>
        <translation>未顯示：%1</translation>
    </message>
    <message>
        <source>The JVM&apos;s own objects, and the roots that there is no room for</source>
        <translation>JVM 自身的物件，以及顯示不下的根</translation>
    </message>
</context>
<context>
    <name>HandRules</name>
    <message>
        <source>Nothing is running.</source>
        <translation>目前沒有程式在執行。</translation>
    </message>
    <message>
        <source>The run is over. Go back to act by hand.</source>
        <translation>執行已結束。後退之後才能手動操作。</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>執行已結束。</translation>
    </message>
    <message>
        <source>The world is stopped, and your thread with it. Step on to the end of the pause.</source>
        <translation>正處於全域停頓，你的執行緒也已停下。請單步執行到停頓結束。</translation>
    </message>
    <message>
        <source>The world is stopped, and your thread too.</source>
        <translation>全域停頓中，你的執行緒也已停下。</translation>
    </message>
    <message>
        <source>The world is stopped.</source>
        <translation>正處於全域停頓。</translation>
    </message>
    <message>
        <source>A stretch at full speed cannot be run again, so after it you can act only at the latest step.</source>
        <translation>全速執行的部分無法重播，所以在它之後只能在最新一步操作。</translation>
    </message>
    <message>
        <source>After full speed, act at the latest step.</source>
        <translation>全速執行後，只能在最新一步操作。</translation>
    </message>
    <message>
        <source>Only at the latest step.</source>
        <translation>僅限最新一步。</translation>
    </message>
    <message>
        <source>This is part of a folded step. Close it (O) to act after it.</source>
        <translation>這是摺疊步驟的一部分。請先收合（O），再在它之後操作。</translation>
    </message>
    <message>
        <source>Close the folded step (O) first.</source>
        <translation>請先收合摺疊的步驟（O）。</translation>
    </message>
    <message>
        <source>Your thread is in the middle of what you asked for. Step or play to watch it.</source>
        <translation>你的執行緒正在執行你的操作。請單步或播放來觀察。</translation>
    </message>
    <message>
        <source>Step or play to watch it.</source>
        <translation>請單步或播放來觀察。</translation>
    </message>
    <message>
        <source>%1 is no longer in the heap.</source>
        <translation>%1 已不在堆積中。</translation>
    </message>
    <message>
        <source>%1 is garbage: no thread can reach it.</source>
        <translation>%1 是垃圾：任何執行緒都無法存取它。</translation>
    </message>
    <message>
        <source>Only a Reference reaches %1.</source>
        <translation>只有 Reference 物件能到達 %1。</translation>
    </message>
    <message>
        <source>%1 has no reference field that you may set.</source>
        <translation>%1 沒有可供你設定的參考欄位。</translation>
    </message>
    <message>
        <source>Point %1 at an object</source>
        <translation>讓 %1 指向一個物件</translation>
    </message>
    <message>
        <source>The type of %1 does not allow %2.</source>
        <translation>%1 的型別不能容納 %2。</translation>
    </message>
    <message>
        <source>No field of %1 can hold %2.</source>
        <translation>%1 沒有能存放 %2 的欄位。</translation>
    </message>
    <message>
        <source>Point a field of %1 at %2</source>
        <translation>讓 %1 的一個欄位指向 %2</translation>
    </message>
    <message>
        <source>%1 is the library&apos;s, and you may not set it.</source>
        <translation>%1 屬於類別庫，不能修改。</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>切斷 %1</translation>
    </message>
    <message>
        <source>This root is null already.</source>
        <translation>這個根已經是 null。</translation>
    </message>
    <message>
        <source>Only the program&apos;s own variables can be dropped.</source>
        <translation>只能清空程式自己的變數。</translation>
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
        <translation>Eden 區</translation>
    </message>
    <message>
        <source>Young</source>
        <translation>新生代</translation>
    </message>
    <message>
        <source>Half %1</source>
        <translation>半區 %1</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Survivor 區</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Survivor 區</translation>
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
        <translation>堆積</translation>
    </message>
    <message>
        <source>Perm</source>
        <translation>永久代</translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation>元空間</translation>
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
        <translation>Full GC 與週期內停頓：%1，%2</translation>
    </message>
    <message>
        <source>pauses of cycles: %1, %2</source>
        <translation>週期內停頓：%1，%2</translation>
    </message>
    <message>
        <source>Compile time: %1 · methods compiled: %2</source>
        <translation>編譯時間：%1 · 已編譯方法：%2</translation>
    </message>
    <message>
        <source>Class loader time: %1 · %2</source>
        <translation>類別載入時間：%1 · %2</translation>
    </message>
    <message>
        <source>GC time, with concurrent work: %1 · cycles and pauses: %2</source>
        <translation>GC 時間（含並行工作）：%1 · 週期與停頓：%2</translation>
    </message>
</context>
<context>
    <name>JvmReport</name>
    <message>
        <source>Space</source>
        <translation>空間</translation>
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
        <translation>類別空間</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>時間（s）</translation>
    </message>
    <message>
        <source>Young collections</source>
        <translation>新生代回收</translation>
    </message>
    <message>
        <source>Pauses of young cycles</source>
        <translation>新生代週期內停頓</translation>
    </message>
    <message>
        <source>Cycles and pauses</source>
        <translation>週期與停頓</translation>
    </message>
    <message>
        <source>Full and cycle pauses</source>
        <translation>Full GC 與週期停頓</translation>
    </message>
    <message>
        <source>Full collections</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Pauses of cycles</source>
        <translation>週期內停頓</translation>
    </message>
    <message>
        <source>Methods compiled</source>
        <translation>已編譯方法</translation>
    </message>
    <message>
        <source>Classes loaded</source>
        <translation>已載入類別</translation>
    </message>
    <message>
        <source>Classes unloaded</source>
        <translation>已卸載類別</translation>
    </message>
    <message>
        <source>Process %1: %2</source>
        <translation>行程 %1：%2</translation>
    </message>
    <message>
        <source>Java %1 with %2, running for %3</source>
        <translation>Java %1，使用 %2，已執行 %3</translation>
    </message>
    <message>
        <source>Flags: %1</source>
        <translation>參數：%1</translation>
    </message>
    <message>
        <source>Last cause: no collection yet</source>
        <translation>最近原因：尚未發生回收</translation>
    </message>
    <message>
        <source>Last cause: %1</source>
        <translation>最近原因：%1</translation>
    </message>
    <message>
        <source>Tenuring threshold %1, at most %2; desired survivor size %3 KB</source>
        <translation>晉升門檻 %1，上限 %2；期望的 Survivor 大小 %3 KB</translation>
    </message>
    <message>
        <source>Age %1: %2 KB</source>
        <translation>年齡 %1：%2 KB</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>reachable</source>
        <translation>可達</translation>
    </message>
    <message>
        <source>leaked: unreachable, but never freed</source>
        <translation>洩漏：不可達，卻永不釋放</translation>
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
        <translation>已移走：留有轉送指標</translation>
    </message>
    <message>
        <source>references still to follow</source>
        <translation>參考尚待追蹤</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>可用區塊</translation>
    </message>
    <message>
        <source>planned address</source>
        <translation>目標位址</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>參考</translation>
    </message>
    <message>
        <source>At full speed the bars show how full each space really is.</source>
        <translation>全速執行時，各長條顯示每個空間的實際佔用。</translation>
    </message>
    <message>
        <source>white: not reached</source>
        <translation>白色：尚未走訪</translation>
    </message>
    <message>
        <source>grey: reached, references still to follow</source>
        <translation>灰色：已走訪，參考尚待追蹤</translation>
    </message>
    <message>
        <source>black: done</source>
        <translation>黑色：已完成</translation>
    </message>
    <message>
        <source>soft, weak, final or phantom</source>
        <translation>軟、弱、終結或虛參考</translation>
    </message>
    <message>
        <source>held only by those</source>
        <translation>僅由這些參考持有</translation>
    </message>
    <message>
        <source>grey: to be scanned</source>
        <translation>灰色：待掃描</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>已刪除</translation>
    </message>
    <message>
        <source>dirty card</source>
        <translation>髒卡</translation>
    </message>
    <message>
        <source>above TAMS: live</source>
        <translation>TAMS 之上：存活</translation>
    </message>
    <message>
        <source>this step&apos;s reference</source>
        <translation>本步的參考</translation>
    </message>
    <message>
        <source>from Old to young</source>
        <translation>老年代指向新生代</translation>
    </message>
    <message>
        <source>Red corner: in the collection set   ·   Dashed box: moved   ·   ▶ points into the outlined region</source>
        <translation>紅角：在回收集合中   ·   虛線框：已移走   ·   ▶ 指向加框的 Region</translation>
    </message>
    <message>
        <source>A region&apos;s bar: in use, black where counted live   ·   ▶ points into the outlined region</source>
        <translation>Region 的長條：已用部分，黑色為計作存活的部分   ·   ▶ 指向加框的 Region</translation>
    </message>
    <message>
        <source>moved by that worker</source>
        <translation>由該工作執行緒移動</translation>
    </message>
    <message>
        <source>dense prefix: stays in place</source>
        <translation>稠密前綴：原地不動</translation>
    </message>
</context>
<context>
    <name>Lesson cards</name>
    <message>
        <source>What does a card record?</source>
        <translation>卡表記錄了什麼？</translation>
    </message>
    <message>
        <source>How a young collection finds references from Old, without walking it.</source>
        <translation>新生代回收如何不走訪老年代就找到來自它的參考。</translation>
    </message>
    <message>
        <source>A [young collection](young-collection) is quick because it leaves [Old](old) alone. But here is a problem.
{theBoard} lies in Old, and is about to point to the young {note}. No root will. How can the collector know that the note is alive, without searching all of Old?</source>
        <translation>[新生代回收](young-collection)之所以快，是因為它不管[老年代](old)。但這裡有個問題。
{theBoard} 在老年代，即將指向新生代的 {note}，而沒有根會指向後者。不搜尋整個老年代，回收器怎麼知道這張便條是存活的？</translation>
    </message>
    <message>
        <source>The program tells it. Old is divided into [cards](card), the strip under the boxes. Each covers {cardSize} here, and 512 bytes in a real JVM.
With every store of a reference runs a [write barrier](barrier). It has just marked card {card} as **dirty**.</source>
        <translation>由程式告訴它。老年代被劃分成一張張[卡](card)，也就是方框下面的長條。這裡每張卡對應 {cardSize}，在真實的 JVM 中是 512 位元組。
每次寫入參考都會執行[寫入屏障](barrier)。它剛把卡 {card} 標為**髒卡**。</translation>
    </message>
    <message>
        <source>On how many cards will the collector look for references?</source>
        <translation>回收器會在多少張卡上尋找參考？</translation>
    </message>
    <message>
        <source>On none</source>
        <translation>一張也不查</translation>
    </message>
    <message>
        <source>Then it would miss the note, and free a live object.</source>
        <translation>那就會漏掉便條，釋放一個存活物件。</translation>
    </message>
    <message>
        <source>On one</source>
        <translation>一張</translation>
    </message>
    <message>
        <source>On all {total}, since the array has changed</source>
        <translation>全部 {total} 張，因為陣列變了</translation>
    </message>
    <message>
        <source>For an array, the barrier marks only the card of the element that was written.</source>
        <translation>對於陣列，屏障只標記被寫入的元素所在的那張卡。</translation>
    </message>
    <message>
        <source>The collector has scanned card {card}, and the note is now in a survivor space.</source>
        <translation>回收器已掃描了卡 {card}，便條現在位於 Survivor 區。</translation>
    </message>
    <message>
        <source>Is the card clean after this collection?</source>
        <translation>這次回收之後，這張卡是乾淨的嗎？</translation>
    </message>
    <message>
        <source>Yes, it has been dealt with</source>
        <translation>是，已經處理過了</translation>
    </message>
    <message>
        <source>Then the next collection would miss the note. The program will not store it again.</source>
        <translation>那樣下一次回收就會漏掉便條。程式不會再寫入一次。</translation>
    </message>
    <message>
        <source>No, it is dirty</source>
        <translation>不是，仍是髒卡</translation>
    </message>
    <message>
        <source>The note is still young, so the next collection needs this card too. It stays dirty for as long as it points to a young object.</source>
        <translation>便條還在新生代，下一次回收仍需要這張卡。只要它還指向新生代物件，就一直是髒卡。</translation>
    </message>
    <message>
        <source>The program has set `board` to `null`. The board and the note are both garbage, and another young collection begins.</source>
        <translation>程式已把 `board` 設為 `null`，布告欄和便條都成了垃圾。又一次新生代回收開始了。</translation>
    </message>
    <message>
        <source>What happens to the note?</source>
        <translation>便條會怎樣？</translation>
    </message>
    <message>
        <source>It is freed</source>
        <translation>被釋放</translation>
    </message>
    <message>
        <source>To know that the board is dead, the collector would have to trace Old. A young collection never does.</source>
        <translation>要知道布告欄已經死亡，回收器就得追蹤老年代，而新生代回收從不這樣做。</translation>
    </message>
    <message>
        <source>It is copied, as if it were alive</source>
        <translation>像存活物件一樣被複製</translation>
    </message>
    <message>
        <source>A young collection takes every object in Old for alive. So a dead old object keeps a young one, and may even get it promoted.</source>
        <translation>新生代回收把老年代的所有物件都當作存活。所以死亡的老年代物件也能留住新生代物件，甚至讓它晉升。</translation>
    </message>
    <message>
        <source>Only a collection of Old finds out the truth. `System.gc()` has now freed both.</source>
        <translation>只有回收老年代才能發現真相。現在 `System.gc()` 把兩者都釋放了。</translation>
    </message>
    <message>
        <source>In this program Old holds {old.used}, on {few} cards. None is dirty. Soon Old will hold much more, and still no card will be dirty.</source>
        <translation>在這個程式中，老年代已用 {old.used}，跨 {few} 張卡，沒有一張是髒卡。很快老年代會存放多得多的物件，但仍然沒有髒卡。</translation>
    </message>
    <message>
        <source>Does that make young collections slower?</source>
        <translation>這會讓新生代回收變慢嗎？</translation>
    </message>
    <message>
        <source>No, clean cards cost nothing</source>
        <translation>不會，乾淨的卡沒有代價</translation>
    </message>
    <message>
        <source>To find the dirty cards, the collector must read the byte of every card.</source>
        <translation>為了找出髒卡，回收器必須讀取每張卡對應的位元組。</translation>
    </message>
    <message>
        <source>Yes, a little</source>
        <translation>會，慢一點</translation>
    </message>
    <message>
        <source>See what the barrier is for. Run the first program without it: `--barrier-off card`.
A real JVM would go on with a broken heap. gclab stops when a live object is about to be freed, and shows you the store that was missed.</source>
        <translation>看看屏障有什麼用。關閉它再執行第一個程式：`--barrier-off card`。
真實的 JVM 會帶著損壞的堆積繼續執行。gclab 則會在存活物件即將被釋放時停下，並指出被漏掉的那次寫入。</translation>
    </message>
    <message>
        <source>Eden is full, and a collection has begun. No root points straight to {note}. The board lies on {total} cards.</source>
        <translation>Eden 區滿了，回收已經開始。沒有根直接指向 {note}。布告欄跨了 {total} 張卡。</translation>
    </message>
    <message>
        <source>The references on dirty cards count as extra roots. That is how the note is found.
Each card has just one byte in the **card table**. It says only &quot;something was written here&quot;. It does not say what, or where it points.</source>
        <translation>髒卡上的參考算作額外的根，便條就是這樣被找到的。
每張卡在**卡表**中只佔一個位元組，只表示「這裡被寫過」，不說明寫了什麼，也不說明指向哪裡。</translation>
    </message>
    <message>
        <source>Now it reads {many} bytes of the card table, instead of {few}. That is far less than reading Old. But 32 GB of Old have 64 MB of cards.
So young pauses grow with the size of Old, even if nothing there changes.</source>
        <translation>現在它要讀卡表的 {many} 個位元組，而原來是 {few} 個。這比讀整個老年代少得多，但 32 GB 的老年代有 64 MB 的卡表。
所以即使老年代毫無變化，新生代停頓也會隨它的大小而變長。</translation>
    </message>
    <message>
        <source>The card stays clean, so the first young collection does not find the note. It is about to be freed while the board still points to it.</source>
        <translation>卡一直是乾淨的，所以第一次新生代回收找不到便條。布告欄還指向它，它卻即將被釋放。</translation>
    </message>
</context>
<context>
    <name>Lesson choosing</name>
    <message>
        <source>Which collector should I use?</source>
        <translation>該用哪種回收器？</translation>
    </message>
    <message>
        <source>Three workloads, three answers, and the defaults.</source>
        <translation>三種工作負載，三個答案，以及預設的選擇。</translation>
    </message>
    <message>
        <source>The first is a **small tool**, with a tiny heap, in a container with one core. Almost nothing stays alive.
Under Serial, its pauses add up to {serial}.</source>
        <translation>第一個是**小工具**，堆積很小，執行在只有一個核心的容器中。幾乎沒有物件長期存活。
使用 Serial 時，它總共停頓 {serial}。</translation>
    </message>
    <message>
        <source>Will Parallel, with four workers, do better?</source>
        <translation>有四個工作執行緒的 Parallel 會更好嗎？</translation>
    </message>
    <message>
        <source>Yes, about four times better</source>
        <translation>會，大約快四倍</translation>
    </message>
    <message>
        <source>The four workers have to share the one core, and there is hardly any work to share.</source>
        <translation>四個工作執行緒只能共用一個核心，而且幾乎沒有工作可分。</translation>
    </message>
    <message>
        <source>No, a little worse</source>
        <translation>不會，還略差一些</translation>
    </message>
    <message>
        <source>Its pauses take {stats.total_pause_ms}. Keeping workers in step costs time. For a small heap or a single core, **Serial** is the right choice.</source>
        <translation>它總共停頓 {stats.total_pause_ms}。協調工作執行緒是要花時間的。堆積很小或只有單核心時，應當選 **Serial**。</translation>
    </message>
    <message>
        <source>The second is a **batch job** on four cores. Much is alive at each collection. Nobody waits for an answer, so only the total time counts.
Under Serial it spends {serial} in pauses, which leaves a throughput of {share}.</source>
        <translation>第二個是執行在四個核心上的**批次作業**。每次回收都有大量物件存活。沒有人在等結果，所以只看總時間。
使用 Serial 時，它總共停頓 {serial}，吞吐量為 {share}。</translation>
    </message>
    <message>
        <source>And under Parallel?</source>
        <translation>換成 Parallel 呢？</translation>
    </message>
    <message>
        <source>Worse again</source>
        <translation>還是更差</translation>
    </message>
    <message>
        <source>This time there is much to copy, and there are cores to do it.</source>
        <translation>這一次要複製的很多，也有足夠的核心來做。</translation>
    </message>
    <message>
        <source>Much less time in pauses</source>
        <translation>停頓時間少得多</translation>
    </message>
    <message>
        <source>The pauses take {stats.total_pause_ms}, for a throughput of {stats.throughput_percent}.
**Parallel** suits such jobs. Between its pauses it costs almost nothing: a cheap barrier, and no threads in the background.</source>
        <translation>總共停頓 {stats.total_pause_ms}，吞吐量為 {stats.throughput_percent}。
**Parallel** 適合這類作業。兩次停頓之間它幾乎沒有開銷：屏障很輕，也沒有背景執行緒。</translation>
    </message>
    <message>
        <source>Most pauses are short, from {min(served.pause)}. But dead sessions fill Old, and then a full collection has to mark the whole catalogue. That took {longest}.
Such a pause grows with the live data. With gigabytes, it is seconds.</source>
        <translation>多數停頓都很短，最短 {min(served.pause)}。但死亡的工作階段會填滿老年代，這時 Full GC 必須標記整個目錄，耗時 {longest}。
這種停頓隨存活資料的增加而變長。存活資料達到數 GB 時，就要好幾秒。</translation>
    </message>
    <message>
        <source>What will G1 change?</source>
        <translation>G1 會帶來什麼變化？</translation>
    </message>
    <message>
        <source>There will be fewer pauses</source>
        <translation>停頓次數更少</translation>
    </message>
    <message>
        <source>There are more, since each marking cycle adds two.</source>
        <translation>次數反而更多，因為每個標記週期會增加兩次。</translation>
    </message>
    <message>
        <source>The longest pause will be much shorter</source>
        <translation>最長停頓短得多</translation>
    </message>
    <message>
        <source>Nothing, it has the same catalogue to mark</source>
        <translation>沒有變化，它要標記同樣的目錄</translation>
    </message>
    <message>
        <source>It does mark it, but while the program runs.</source>
        <translation>它確實要標記，但那是在程式執行的同時進行的。</translation>
    </message>
    <message>
        <source>| Collector | Pauses | Longest |
| Parallel | {served.count} | {longest} |
| G1 | {servedByG1.count} | {max(servedByG1.pause)} |
Where latency counts, **G1** is the choice.</source>
        <translation>| 回收器 | 停頓次數 | 最長 |
| Parallel | {served.count} | {longest} |
| G1 | {servedByG1.count} | {max(servedByG1.pause)} |
看重延遲時，應當選 **G1**。</translation>
    </message>
    <message>
        <source>G1 pays for that in ways that pauses do not show. It marked the catalogue {cycles} times, on a core that the program could have used.
Its barrier is slower, and its remembered sets take memory. gclab&apos;s modelled clock leaves the barrier out, so G1 looks a little better here than it is.</source>
        <translation>G1 為此付出的代價從停頓中看不出來。它把目錄標記了 {cycles} 次，佔用了程式本可以使用的核心。
它的屏障更慢，記憶集也要佔記憶體。gclab 的模擬時鐘沒有計入屏障，所以 G1 在這裡顯得比實際略好。</translation>
    </message>
    <message>
        <source>If you name no collector, the JVM picks one by the machine.
| | JDK 8 | JDK 9 and later |
| Client | Serial | Serial |
| Server | Parallel | G1 |
A &quot;server&quot; has at least two cores and about 2 GB of memory. A small container may not, and then gets Serial without a word.</source>
        <translation>如果你不指定回收器，JVM 會根據機器來選。
| | JDK 8 | JDK 9 及以後 |
| 用戶端 | Serial | Serial |
| 伺服器 | Parallel | G1 |
「伺服器」是指至少有兩個核心和約 2 GB 記憶體的機器。小容器可能達不到，於是會悄悄用上 Serial。</translation>
    </message>
    <message>
        <source>So, as a rule:
- Small heap, or one core: **Serial**.
- Only the total time counts: **Parallel**.
- Someone is waiting: **G1**. CMS had this role until JDK 8.
- Even G1&apos;s pauses are too long: ZGC or Shenandoah, which also move objects concurrently. gclab does not have those.
Then measure with your own program. You know how to read the log now.</source>
        <translation>所以，一般來說：
- 堆積很小，或只有一個核心：**Serial**。
- 只看總時間：**Parallel**。
- 有人在等：**G1**。到 JDK 8 為止，擔任這個角色的是 CMS。
- 連 G1 的停頓也嫌長：ZGC 或 Shenandoah，它們連移動物件也是並行的。gclab 沒有這兩種。
然後用你自己的程式實測。現在你已經會讀日誌了。</translation>
    </message>
    <message>
        <source>Press **Compare** to run this service under every collector, and see the results in one table.
Then paste in a program of your own, and compare that.</source>
        <translation>點選**比較**，用所有回收器執行這個服務，在一張表中查看結果。
然後貼上你自己的程式，也比較一下。</translation>
    </message>
    <message>
        <source>No collector is best at everything. There are three things to wish for:
- [Throughput](throughput): little time spent on collecting.
- [Latency](latency): no long pause.
- [Footprint](footprint): little memory.
You can have about two. So start from the program. We will try three. Their times are modelled, each on a scale of its own, so compare only the runs of one program.</source>
        <translation>沒有哪種回收器樣樣最好。值得追求的有三件事：
- [吞吐量](throughput)：花在回收上的時間少。
- [延遲](latency)：沒有長時間的停頓。
- [記憶體佔用](footprint)：用的記憶體少。
三者大致只能得其二，所以要從程式出發。我們來試三個程式。它們的時間都是模擬的，尺度各不相同，所以只能比較同一個程式的各次執行。</translation>
    </message>
    <message>
        <source>The third is a **service**. It keeps a large catalogue in Old, and sessions that last a while.
Users wait for each answer. So what counts is the longest pause. We start with Parallel again.</source>
        <translation>第三個是**線上服務**。它在老年代中存放著龐大的商品目錄，還有會持續一段時間的工作階段。
使用者在等每一次回應，所以要看的是最長停頓。我們還是先用 Parallel。</translation>
    </message>
</context>
<context>
    <name>Lesson classes</name>
    <message>
        <source>Are classes and constants collected?</source>
        <translation>類別和常數會被回收嗎？</translation>
    </message>
    <message>
        <source>Interned strings, class unloading, PermGen and Metaspace.</source>
        <translation>已 intern 的字串、類別卸載、永久代和元空間。</translation>
    </message>
    <message>
        <source>Besides your objects, the JVM keeps classes and constants. Can those become garbage too?
We start with strings. `intern()` enters a string in the JVM&apos;s string table, so that equal texts can share one object.</source>
        <translation>除了你的物件，JVM 還存放著類別和常數。它們也會變成垃圾嗎？
先看字串。`intern()` 把字串登記到 JVM 的字串池中，讓相同的內容共用一個物件。</translation>
    </message>
    <message>
        <source>Where does an [interned string](interned) live?</source>
        <translation>[已 intern 的字串](interned)存放在哪裡？</translation>
    </message>
    <message>
        <source>Outside the heap, with the classes</source>
        <translation>在堆積之外，和類別在一起</translation>
    </message>
    <message>
        <source>That was so up to JDK 6. Since JDK 7 the table only points to the string.</source>
        <translation>JDK 6 及以前確實如此。從 JDK 7 起，字串池只是指向字串。</translation>
    </message>
    <message>
        <source>In Old, since it is meant to last</source>
        <translation>在老年代，因為它要長期存在</translation>
    </message>
    <message>
        <source>Some tutorials say so, but `intern()` moves nothing.</source>
        <translation>有些教學文章這麼說，但 `intern()` 不會移動任何物件。</translation>
    </message>
    <message>
        <source>In Eden, like any new object</source>
        <translation>在 Eden 區，和其他新物件一樣</translation>
    </message>
    <message>
        <source>It is an ordinary object, in the space where it was made.</source>
        <translation>它是普通物件，就在建立它的那個空間裡。</translation>
    </message>
    <message>
        <source>The program has interned two strings, and has dropped {dropped}. The string table still lists it.</source>
        <translation>程式對兩個字串呼叫了 intern()，又丟棄了 {dropped}。字串池中仍登記著它。</translation>
    </message>
    <message>
        <source>Does `System.gc()` free it?</source>
        <translation>`System.gc()` 會釋放它嗎？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>會</translation>
    </message>
    <message>
        <source>No, the table keeps it alive</source>
        <translation>不會，字串池讓它保持存活</translation>
    </message>
    <message>
        <source>In a full collection the table is weak. It is no [root](root).</source>
        <translation>在 Full GC 中，字串池的參考是弱的，不算[根](root)。</translation>
    </message>
    <message>
        <source>The string is freed, and its entry is removed. A literal is different, because its class holds it for as long as that is loaded.</source>
        <translation>字串被釋放，它的項目也被移除。常值則不同：只要類別沒有卸載，類別就一直持有它。</translation>
    </message>
    <message>
        <source>Now for classes. This program has made a new class while running, as frameworks and plug-ins do.
Follow the arrows. The instance, {instance}, holds its class, {mirror}. That holds its [class loader](class-loader), {owner}. And the loader holds all its classes.</source>
        <translation>再來看類別。這個程式在執行時產生了一個新類別，框架和外掛程式常這樣做。
沿著箭頭看：實例 {instance} 持有它的類別 {mirror}，類別持有它的[類別載入器](class-loader) {owner}，載入器又持有它載入的所有類別。</translation>
    </message>
    <message>
        <source>The program has dropped the only instance, and its reference to the class. It collects again.</source>
        <translation>程式丟棄了唯一的實例和對類別的參考，再次進行回收。</translation>
    </message>
    <message>
        <source>Is the class unloaded?</source>
        <translation>這個類別會被卸載嗎？</translation>
    </message>
    <message>
        <source>Yes, nothing uses it</source>
        <translation>會，已經沒人用它了</translation>
    </message>
    <message>
        <source>The variable `loader` is still there, and a loader holds all its classes.</source>
        <translation>變數 `loader` 還在，而載入器持有它載入的所有類別。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不會</translation>
    </message>
    <message>
        <source>The loader could still be asked for this class, and must then give the same one, with the same static fields.</source>
        <translation>程式仍可能向載入器索取這個類別，那時它必須提供同一個類別，連靜態欄位都要相同。</translation>
    </message>
    <message>
        <source>Now the loader is dropped too, and the class goes. That frees {event.freed} outside the heap.
So there are three conditions:
- No instance of the class is reachable.
- Its `Class` object is not reachable.
- Its loader is not reachable.
The JVM&apos;s own loaders never die, so your ordinary classes stay for good.</source>
        <translation>現在載入器也被丟棄，類別隨之卸載，在堆積之外釋放了 {event.freed}。
所以條件有三個：
- 該類別的所有實例都不可達。
- 它的 `Class` 物件不可達。
- 它的載入器不可達。
JVM 內附的載入器永遠不會消亡，所以普通的類別會一直留著。</translation>
    </message>
    <message>
        <source>What the JVM knows about classes lies in [Metaspace](metaspace), outside the heap. It holds {metaspace.used} now.
This program makes class after class, and keeps them all. Eden is large enough for all its objects.</source>
        <translation>JVM 把類別的資訊存放在堆積之外的[元空間](metaspace)中，現在已用 {metaspace.used}。
這個程式不斷產生新的類別，並且全都留著。Eden 區足以容納它的所有物件。</translation>
    </message>
    <message>
        <source>Will there be a collection?</source>
        <translation>會發生回收嗎？</translation>
    </message>
    <message>
        <source>No, the heap never fills up</source>
        <translation>不會，堆積始終沒滿</translation>
    </message>
    <message>
        <source>Metaspace has a threshold of its own, and can start a collection by itself.</source>
        <translation>元空間有自己的門檻，可以自行觸發回收。</translation>
    </message>
    <message>
        <source>Yes, a young collection</source>
        <translation>會，發生新生代回收</translation>
    </message>
    <message>
        <source>A young collection never unloads classes, so it would not help.</source>
        <translation>新生代回收從不卸載類別，所以無濟於事。</translation>
    </message>
    <message>
        <source>Yes, a full collection</source>
        <translation>會，發生 Full GC</translation>
    </message>
    <message>
        <source>Metaspace reached {limit}, so the JVM looked for classes to unload. `-XX:MetaspaceSize` is this first threshold. It is not a starting size.</source>
        <translation>元空間達到了 {limit}，於是 JVM 去找可以卸載的類別。`-XX:MetaspaceSize` 就是這第一個門檻，而不是初始大小。</translation>
    </message>
    <message>
        <source>No class could go, so the threshold was raised. The program has ended well, with {metaspace.used} in Metaspace.
Unless you set a limit, Metaspace grows for as long as the machine has memory.</source>
        <translation>沒有類別可以卸載，於是門檻被調高。程式正常結束，元空間已用 {metaspace.used}。
除非你設定上限，否則只要機器還有記憶體，元空間就會一直成長。</translation>
    </message>
    <message>
        <source>This is the same program on JDK 7. There, classes lay in the permanent generation, [PermGen](permgen).
It could grow too, but always had a limit: about 82 MB by default, and {metaspace.maximum} here. Servers that reloaded their applications often ended in this `OutOfMemoryError`.</source>
        <translation>這是同一個程式在 JDK 7 上的情形。那時類別存放在[永久代](permgen)中。
永久代也能擴充，但總有上限：預設約 82 MB，這裡是 {metaspace.maximum}。反覆重新載入應用程式的伺服器，常以這個 `OutOfMemoryError` 告終。</translation>
    </message>
    <message>
        <source>Give Metaspace a limit, with `-XX:MaxMetaspaceSize=64k`. Which error do you get?
Then keep the limit, and change `kept[i]` to `kept[0]`, so that earlier classes can go. Press Ctrl+R.</source>
        <translation>用 `-XX:MaxMetaspaceSize=64k` 給元空間設一個上限。會得到什麼錯誤？
然後保留這個上限，把 `kept[i]` 改成 `kept[0]`，讓先前的類別可以卸載。按 Ctrl+R。</translation>
    </message>
    <message>
        <source>With the limit, the program ends in `OutOfMemoryError: Metaspace`, although the heap is nearly empty. With `kept[0]`, full collections unload the earlier classes, and it ends well.</source>
        <translation>設了上限，程式會以 `OutOfMemoryError: Metaspace` 告終，儘管堆積幾乎是空的。改成 `kept[0]` 後，Full GC 會卸載先前的類別，程式正常結束。</translation>
    </message>
</context>
<context>
    <name>Lesson cms</name>
    <message>
        <source>Why does CMS pause twice?</source>
        <translation>CMS 為什麼要停頓兩次？</translation>
    </message>
    <message>
        <source>Its phases, incremental update, and floating garbage.</source>
        <translation>它的各個階段、增量更新和浮動垃圾。</translation>
    </message>
    <message>
        <source>[CMS](cms) collects Old while the program runs. Yet it is not true that it never stops the program. Each cycle has two pauses.
Here are five objects in Old. One of them, {junk}, is garbage. We will start a cycle by hand.</source>
        <translation>[CMS](cms) 在程式執行的同時回收老年代。但要說它從不讓程式停下，那並不對：每個週期有兩次停頓。
這裡的老年代中有五個物件，其中 {junk} 是垃圾。我們手動啟動一個週期。</translation>
    </message>
    <message>
        <source>The first pause is the **initial mark**. A thread&apos;s roots change with every instruction, so they can be read only while it stands still.</source>
        <translation>第一次停頓是**初始標記**。執行緒的根隨每條指令而變，只有執行緒停下時才能讀取。</translation>
    </message>
    <message>
        <source>Which objects are marked in this pause?</source>
        <translation>這次停頓會標記哪些物件？</translation>
    </message>
    <message>
        <source>A root points straight to {it}.</source>
        <translation>有根直接指向 {it}。</translation>
    </message>
    <message>
        <source>Nothing leads to {it}.</source>
        <translation>沒有路徑通往 {it}。</translation>
    </message>
    <message>
        <source>{it} is alive, but no root points to it directly. Following references is the long part, and is left for later.</source>
        <translation>{it} 是存活的，但沒有根直接指向它。追蹤參考很耗時，留到後面再做。</translation>
    </message>
    <message>
        <source>Only what the roots point to, and what young objects do. That is why this pause is short, however large Old is.</source>
        <translation>只標記根和新生代物件直接指向的物件。所以不管老年代多大，這次停頓都很短。</translation>
    </message>
    <message>
        <source>The program runs again. Beside it, the CMS thread follows the references. This **concurrent mark** is most of the work.
It has finished with {one}, which is black.</source>
        <translation>程式恢復執行，CMS 執行緒同時追蹤參考。大部分工作都在這個**並行標記**階段。
它已處理完 {one}，這個物件是黑色的。</translation>
    </message>
    <message>
        <source>Now we play the program&apos;s part, and move {newPhoto} to the first page, in place of {oldPhoto}.
The marker has passed that page, and would miss the new photo. But the [write barrier](barrier) has marked the page&apos;s [card](card) dirty.</source>
        <translation>現在我們扮演程式，把 {newPhoto} 移到第一頁，取代 {oldPhoto}。
標記執行緒已經走過那一頁，本會漏掉新照片。但[寫入屏障](barrier)已把那一頁所在的[卡](card)標為髒卡。</translation>
    </message>
    <message>
        <source>In the **preclean** phase, CMS scans the marked objects on dirty cards again, and finds the photo. That is [incremental update](incremental-update).
The program still runs.</source>
        <translation>在**預清理**階段，CMS 重新掃描髒卡上已標記的物件，找到了照片。這就是[增量更新](incremental-update)。
程式仍在執行。</translation>
    </message>
    <message>
        <source>All dirty cards have been dealt with, and the program happens to be asleep.</source>
        <translation>所有髒卡都處理完了，而程式恰好在休眠。</translation>
    </message>
    <message>
        <source>Can CMS start to free objects now?</source>
        <translation>CMS 現在可以開始釋放物件了嗎？</translation>
    </message>
    <message>
        <source>Yes, marking is complete</source>
        <translation>可以，標記已經完成</translation>
    </message>
    <message>
        <source>It cannot be sure. While it scans one card, a running program can dirty another, or move a reference into a local variable.</source>
        <translation>它無法確定。在它掃描一張卡時，執行中的程式可能弄髒另一張，或把參考移到區域變數中。</translation>
    </message>
    <message>
        <source>No, it must stop the program first</source>
        <translation>不行，必須先讓程式停下</translation>
    </message>
    <message>
        <source>This second pause is the [remark](remark). CMS scans the roots, the young generation and the last dirty cards once more.
Only with the program stopped can it catch up for good. Precleaning keeps this pause short.</source>
        <translation>這第二次停頓就是[重新標記](remark)。CMS 再掃描一遍根、新生代和最後的髒卡。
只有程式停下，它才能徹底趕上。預清理讓這次停頓保持短暫。</translation>
    </message>
    <message>
        <source>The program runs again, and CMS begins to [sweep](sweeping). Two objects are unreachable.</source>
        <translation>程式恢復執行，CMS 開始[清除](sweeping)。有兩個物件不可達。</translation>
    </message>
    <message>
        <source>Which objects will it free?</source>
        <translation>它會釋放哪些物件？</translation>
    </message>
    <message>
        <source>{it} was marked before it died, and a mark is never taken back.</source>
        <translation>{it} 在死亡之前就被標記了，而標記從不撤回。</translation>
    </message>
    <message>
        <source>{it} was never reached, so it is still white.</source>
        <translation>{it} 從未被走訪到，所以仍是白色。</translation>
    </message>
    <message>
        <source>{it} is alive. The barrier saw to it that it was marked.</source>
        <translation>{it} 是存活的。屏障保證了它被標記。</translation>
    </message>
    <message>
        <source>{oldPhoto} is [floating garbage](floating-garbage). It died during the cycle, and has to wait for the next one.</source>
        <translation>{oldPhoto} 是[浮動垃圾](floating-garbage)。它在週期中死亡，只能等下一週期。</translation>
    </message>
    <message>
        <source>The lanes show the whole cycle: two pauses, and the rest on a thread of its own.
The first pause gives marking a start, and the second gives it an end. Young collections stop the program too, as ever.</source>
        <translation>時間軸顯示了整個週期：兩次停頓，其餘都在單獨的執行緒上進行。
第一次停頓給標記一個起點，第二次給它一個終點。新生代回收照例也會讓程式停下。</translation>
    </message>
    <message>
        <source>A second cycle has freed the floating photo.
Nothing has moved, since the program was using the objects all the time. So the free memory now lies in {holes} pieces. The next lesson shows where that leads.</source>
        <translation>第二個週期釋放了那張浮動的照片。
程式一直在使用物件，所以物件都沒有移動，可用記憶體現在分成了 {holes} 塊。下一課講這會帶來什麼後果。</translation>
    </message>
    <message>
        <source>Make floating garbage yourself. A cycle has just begun. Take a few steps with the right arrow key, click an arrow to cut it, and press Space.
How early must you cut for the object to be freed in the same cycle?</source>
        <translation>自己製造浮動垃圾。一個週期剛剛開始。用右方向鍵前進幾步，點選一個箭頭切斷它，然後按空白鍵。
要多早切斷，物件才能在同一週期中被釋放？</translation>
    </message>
    <message>
        <source>You must cut before the marker reaches the object, while it is still white. Once it is grey or black, it floats until the next cycle.</source>
        <translation>必須在標記執行緒到達物件之前，趁它還是白色時切斷。一旦變成灰色或黑色，它就成了浮動垃圾，要等到下一週期。</translation>
    </message>
</context>
<context>
    <name>Lesson cms-fails</name>
    <message>
        <source>Why did CMS fail?</source>
        <translation>CMS 為什麼會失敗？</translation>
    </message>
    <message>
        <source>A race that it can lose, holes that it cannot close, and the cores that it takes.</source>
        <translation>可能輸掉的賽跑、填不上的碎片，以及被它佔去的核心。</translation>
    </message>
    <message>
        <source>Other collectors wait until Old is full. CMS cannot, because the program goes on filling Old during the cycle.
So it starts at an [initiating occupancy](initiating-occupancy). We have set 85%, and Old has just passed that, with {event.used} of {old.capacity}.</source>
        <translation>其他回收器都等到老年代滿了才動手。CMS 不行，因為週期進行時程式還在往老年代裡放物件。
所以它在達到[觸發佔用率](initiating-occupancy)時就啟動。我們設的是 85%，老年代剛剛超過：已用 {event.used}，共 {old.capacity}。</translation>
    </message>
    <message>
        <source>The race is on. Only {old.free} are free, and nothing is freed until the sweep. The program keeps making frames in Old.</source>
        <translation>賽跑開始了。可用的只有 {old.free}，而且到清除階段才會釋放記憶體。程式不斷在老年代建立影格。</translation>
    </message>
    <message>
        <source>What happens if Old fills up first?</source>
        <translation>如果老年代先滿了，會怎樣？</translation>
    </message>
    <message>
        <source>The program waits for the cycle to end</source>
        <translation>程式等待週期結束</translation>
    </message>
    <message>
        <source>That would be gentle, but CMS does not do it.</source>
        <translation>那樣倒是溫和，但 CMS 不這麼做。</translation>
    </message>
    <message>
        <source>The cycle is given up, for a full collection</source>
        <translation>放棄週期，改為 Full GC</translation>
    </message>
    <message>
        <source>An `OutOfMemoryError`</source>
        <translation>拋出 `OutOfMemoryError`</translation>
    </message>
    <message>
        <source>Most of Old is garbage, so there is a way out.</source>
        <translation>老年代裡大多是垃圾，所以還有出路。</translation>
    </message>
    <message>
        <source>This is a [concurrent mode failure](concurrent-mode-failure). The cycle&apos;s work is thrown away, and Serial Old compacts the whole heap **on one thread**.
In a large heap that takes many seconds: just what CMS was chosen to avoid.</source>
        <translation>這就是[並行模式失敗](concurrent-mode-failure)。週期已做的工作作廢，改由 Serial Old **用一個執行緒**整理整個堆積。
堆積很大時，這要花許多秒，而當初選用 CMS 正是為了避免這種情況。</translation>
    </message>
    <message>
        <source>We run the same program again, but let the cycles start at 50%.</source>
        <translation>我們再執行一次同一個程式，但讓週期在 50% 時啟動。</translation>
    </message>
    <message>
        <source>What changes?</source>
        <translation>會有什麼變化？</translation>
    </message>
    <message>
        <source>Nothing, the program makes just as much garbage</source>
        <translation>沒有變化，程式製造的垃圾一樣多</translation>
    </message>
    <message>
        <source>The amount is the same, but now there is room for it while a cycle runs.</source>
        <translation>垃圾量是一樣，但現在週期進行時有地方存放它們了。</translation>
    </message>
    <message>
        <source>No failures, but more cycles</source>
        <translation>不再失敗，但週期更多</translation>
    </message>
    <message>
        <source>All {cycles} cycles ended in time. The price is more work, and half of Old kept in reserve.
With no flags, CMS starts its first cycle at 50%. After that it predicts when to start, and waits until 92% at most.</source>
        <translation>全部 {cycles} 個週期都及時結束了。代價是工作更多，還要預留一半的老年代。
不加參數時，CMS 在 50% 時啟動第一個週期，此後靠預測決定啟動時機，最晚等到 92%。</translation>
    </message>
    <message>
        <source>The second weakness cannot be tuned away. CMS never moves an object, so each dead one leaves a hole.
This cycle has gone well. Old has {old.free} free, in {holes} holes.</source>
        <translation>第二個弱點無法靠調校消除。CMS 從不移動物件，所以每個死亡物件都留下一個可用區塊。
這個週期很順利。老年代有 {old.free} 可用，分成 {holes} 個可用區塊。</translation>
    </message>
    <message>
        <source>A young collection begins, and must promote {big}. It takes {big.size}, and Old has {old.free} free.</source>
        <translation>一次新生代回收開始了，它必須晉升 {big}。這個物件佔 {big.size}，而老年代有 {old.free} 可用。</translation>
    </message>
    <message>
        <source>Does the promotion succeed?</source>
        <translation>晉升會成功嗎？</translation>
    </message>
    <message>
        <source>Yes, there is enough room</source>
        <translation>會，空間足夠</translation>
    </message>
    <message>
        <source>Enough in all. But an object must lie in one piece.</source>
        <translation>總量是夠的。但物件必須佔用連續的記憶體。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不會</translation>
    </message>
    <message>
        <source>The largest hole has only {largestHole}. That is [fragmentation](fragmentation).</source>
        <translation>最大的可用區塊只有 {largestHole}。這就是[記憶體碎片](fragmentation)。</translation>
    </message>
    <message>
        <source>Once more Serial Old has to compact everything, on one thread.
A server could run well for days, and then stand still like this without warning.</source>
        <translation>又得由 Serial Old 用一個執行緒整理整個堆積。
伺服器可能正常運作好幾天，然後毫無徵兆地像這樣停住。</translation>
    </message>
    <message>
        <source>Third, concurrent work is not free. This program has two busy threads, and the machine has {event.cores} cores.
While the CMS thread worked, the program ran at {percent(onTwo)} of its speed.</source>
        <translation>第三，並行工作不是免費的。這個程式有兩個繁忙的執行緒，而機器有 {event.cores} 個核心。
CMS 執行緒工作期間，程式的速度降到了 {percent(onTwo)}。</translation>
    </message>
    <message>
        <source>And on a machine with 8 cores?</source>
        <translation>如果機器有 8 個核心呢？</translation>
    </message>
    <message>
        <source>The program loses just as much</source>
        <translation>程式的損失一樣大</translation>
    </message>
    <message>
        <source>CMS needs processor time there too, but it no longer has to take it from the program.</source>
        <translation>CMS 在那裡同樣需要 CPU 時間，但不必再從程式手裡搶了。</translation>
    </message>
    <message>
        <source>It loses nothing</source>
        <translation>沒有損失</translation>
    </message>
    <message>
        <source>It runs at {percent(event.programSpeed)}, since CMS&apos;s {event.concurrentThreads} threads find idle cores.
CMS takes a quarter of the cores, but at least one. On two cores that is half of the machine.</source>
        <translation>程式的速度是 {percent(event.programSpeed)}，因為 CMS 的 {event.concurrentThreads} 個執行緒找得到閒置的核心。
CMS 佔用四分之一的核心，但至少一個。只有兩個核心時，這就是半台機器。</translation>
    </message>
    <message>
        <source>So CMS had short pauses on most days, but:
- It could lose the race against the program.
- It left holes.
- Its only cure for both was the slowest collection of all.
It was deprecated in JDK 9, and removed in JDK 14. Its heir, [G1](g1), also marks concurrently, but frees memory by copying.</source>
        <translation>可見 CMS 平時停頓很短，但是：
- 它可能輸掉與程式的賽跑。
- 它會留下碎片。
- 對這兩個問題，它唯一的辦法是最慢的那種回收。
它在 JDK 9 中被標為不建議使用，在 JDK 14 中被移除。繼任者 [G1](g1) 同樣並行標記，但靠複製來釋放記憶體。</translation>
    </message>
    <message>
        <source>Find the highest occupancy at which this program has no failure. Start with `-XX:CMSInitiatingOccupancyFraction=70`, and change the number in the Flags panel.
What does CMS do all day with `-XX:CMSInitiatingOccupancyFraction=10`?</source>
        <translation>找出讓這個程式不失敗的最高佔用率。從 `-XX:CMSInitiatingOccupancyFraction=70` 開始，在「參數」面板中修改數字。
使用 `-XX:CMSInitiatingOccupancyFraction=10` 時，CMS 整天都在做什麼？</translation>
    </message>
    <message>
        <source>At 70% the cycles still end in time, and at 85% they do not. The limit depends on how fast the program fills Old. At 10%, one cycle follows another, with hardly a break.</source>
        <translation>70% 時週期仍能及時結束，85% 時就不行了。界限取決於程式填滿老年代的速度。10% 時，週期一個接一個，幾乎沒有間歇。</translation>
    </message>
</context>
<context>
    <name>Lesson conservative</name>
    <message>
        <source>Precise or conservative?</source>
        <translation>精確式還是保守式？</translation>
    </message>
    <message>
        <source>A number that looks like an address keeps garbage, and forbids moving.</source>
        <translation>一個像位址的數字會留住垃圾，還讓物件不能移動。</translation>
    </message>
    <message>
        <source>A collector starts from the references on the stack. But a stack is just a row of words. Which of them are references, and which are numbers?
In C nobody knows. A collector for C has to guess, and is called [conservative](conservative). We will run Java with one.</source>
        <translation>回收器從堆疊上的參考出發。但堆疊裡只是一串值，哪些是參考，哪些是數字？
在 C 語言裡沒人知道。C 的回收器只能靠猜，這叫[保守式](conservative)回收器。我們用這樣的回收器來執行 Java。</translation>
    </message>
    <message>
        <source>The program has dropped its photo, and asks for a collection.
It also has an `int`, the price 8,388,620. In this heap, references start at 8,388,608 and count in steps of 8 bytes. Read as a reference, the price leads 96 bytes into the heap.</source>
        <translation>程式丟棄了照片，並請求一次回收。
它還有一個 `int`，是價格 8,388,620。在這個堆積中，參考從 8,388,608 開始，每加 1 表示 8 個位元組。把價格當作參考來看，它指向堆積中第 96 位元組處。</translation>
    </message>
    <message>
        <source>That is somewhere inside {pixels}. The collector&apos;s rule is that any word which **might** be a reference counts as one.</source>
        <translation>那個位置在 {pixels} 內部。回收器的規則是：凡是**可能**是參考的值，都算作參考。</translation>
    </message>
    <message>
        <source>Which objects survive the collection?</source>
        <translation>哪些物件能撐過這次回收？</translation>
    </message>
    <message>
        <source>The price looks like a pointer into {it}, and the collector cannot tell that it is not.</source>
        <translation>價格看起來像指向 {it} 內部的指標，回收器無法斷定它不是。</translation>
    </message>
    <message>
        <source>No word leads to {it}. It points to the pixels, but they do not point back.</source>
        <translation>沒有任何值通往 {it}。它指向像素陣列，但像素陣列並不指回來。</translation>
    </message>
    <message>
        <source>The variable `note` really does point to {it}.</source>
        <translation>變數 `note` 確實指向 {it}。</translation>
    </message>
    <message>
        <source>A price keeps {pixels.size} of garbage alive.
Guessing this way round is safe, since it never frees a live object. But it leaks, by sheer chance.</source>
        <translation>一個價格讓 {pixels.size} 的垃圾活了下來。
朝這個方向猜是安全的，因為絕不會釋放存活物件。但它會造成洩漏，而且純屬偶然。</translation>
    </message>
    <message>
        <source>There is a hole below {pixels} now. A compacting collector would slide the array down, and rewrite each reference to it.</source>
        <translation>現在 {pixels} 下方有一個可用區塊。整理式的回收器會把陣列向下滑，並改寫指向它的每個參考。</translation>
    </message>
    <message>
        <source>Does this collector move it?</source>
        <translation>這個回收器會移動它嗎？</translation>
    </message>
    <message>
        <source>Yes, to close the hole</source>
        <translation>會，為了填上空隙</translation>
    </message>
    <message>
        <source>It would have to rewrite the word that points there. If that word is a price, the price has changed.</source>
        <translation>那就得改寫指向那裡的值。如果那個值是價格，價格就被改掉了。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不會</translation>
    </message>
    <message>
        <source>It may keep too much, but it must never **change** a word that could be a number. So what such a word points to cannot move.</source>
        <translation>它可以多留一些物件，但絕不能**修改**可能是數字的值。所以這種值指向的物件不能移動。</translation>
    </message>
    <message>
        <source>The price is now 7, and the next collection has freed the array. {theNote} stays where it is, between two holes.</source>
        <translation>價格現在是 7，下一次回收釋放了陣列。{theNote} 留在原地，夾在兩個可用區塊之間。</translation>
    </message>
    <message>
        <source>Here is the first collection again, with the same price. This collector is [precise](precise), as all of HotSpot&apos;s are.</source>
        <translation>再看一遍第一次回收，價格不變。這個回收器是[精確式](precise)的，HotSpot 的回收器都是如此。</translation>
    </message>
    <message>
        <source>Which objects survive now?</source>
        <translation>現在哪些物件能存活？</translation>
    </message>
    <message>
        <source>The variable `note` points to {it}.</source>
        <translation>變數 `note` 指向 {it}。</translation>
    </message>
    <message>
        <source>The collector knows that `price` is an `int`, and does not look at its value.</source>
        <translation>回收器知道 `price` 是 `int`，不會去看它的值。</translation>
    </message>
    <message>
        <source>The garbage is gone at once, and {theNote} has slid to the bottom. Knowing every reference is what makes moving possible.</source>
        <translation>垃圾立刻消失了，{theNote} 滑到了底部。正因為知道每一個參考，物件才可以移動。</translation>
    </message>
    <message>
        <source>How does HotSpot know? Its compiler writes **maps**: at this instruction, these stack slots and registers hold references.
A map for every instruction would be huge. So there are maps only at certain places, such as calls and the ends of loops. These are the [safepoints](safepoint), and each thread must run on to one before a collection can begin.</source>
        <translation>HotSpot 是怎麼知道的？它的編譯器會產生**對照表**（OopMap）：執行到這條指令時，哪些堆疊槽位和暫存器存放著參考。
每條指令都配一張表就太大了，所以只有特定位置才有，例如方法呼叫處和迴圈結尾。這些位置就是[安全點](safepoint)，每個執行緒都必須執行到安全點，回收才能開始。</translation>
    </message>
    <message>
        <source>Find a price that keeps the `Photo` itself alive. It is the first object in the heap. Change the number, and press Ctrl+R.
How much garbage does that one word hold now?</source>
        <translation>找一個能讓 `Photo` 本身存活的價格。它是堆積中的第一個物件。修改數字，按 Ctrl+R。
現在這一個值留住了多少垃圾？</translation>
    </message>
    <message>
        <source>8,388,608 leads to the first byte of the heap. It keeps the photo, and with it the pixels that the photo points to.</source>
        <translation>8,388,608 指向堆積的第一個位元組。它留住了照片，連同照片指向的像素陣列。</translation>
    </message>
</context>
<context>
    <name>Lesson copying</name>
    <message>
        <source>How does copying work?</source>
        <translation>複製演算法是如何運作的？</translation>
    </message>
    <message>
        <source>Forwarding pointers, the scan pointer, and half the heap idle.</source>
        <translation>轉送指標、scan 指標，以及閒置的半個堆積。</translation>
    </message>
    <message>
        <source>Four nodes are alive, in the shape of a diamond. Note that **two** references lead to {shared}.
The plan is to copy these four into the empty half, and forget the rest.</source>
        <translation>有四個節點存活，連成菱形。注意，有**兩個**參考指向 {shared}。
接下來要把這四個節點複製到空著的一半，其餘的不再理會。</translation>
    </message>
    <message>
        <source>The scan pointer is at {a}. Its left child, {b}, has just been copied.</source>
        <translation>scan 指標位於 {a}。它的左子節點 {b} 剛剛複製完。</translation>
    </message>
    <message>
        <source>Which node is copied next?</source>
        <translation>接下來複製哪個節點？</translation>
    </message>
    <message>
        <source>{it} is a child of {b}. The scan pointer has not got there yet, since it is still at {a}.</source>
        <translation>{it} 是 {b} 的子節點。scan 指標還在 {a}，尚未走到那裡。</translation>
    </message>
    <message>
        <source>The copies that are not scanned yet form a queue, so the tree is copied level by level. The collector needs no stack at all.</source>
        <translation>尚未掃描的副本構成一個佇列，所以整棵樹是逐層複製的。回收器完全不需要堆疊。</translation>
    </message>
    <message>
        <source>Scanning {b} has led to {shared}, which is now copied. Next the scan pointer comes to {c}, which points to the **old** place of the same node.</source>
        <translation>掃描 {b} 時找到了 {shared}，它已被複製。接著 scan 指標來到 {c}，它指向同一個節點的**原**位置。</translation>
    </message>
    <message>
        <source>What does the collector do there?</source>
        <translation>回收器這時會怎麼做？</translation>
    </message>
    <message>
        <source>It copies the node again</source>
        <translation>再複製一次這個節點</translation>
    </message>
    <message>
        <source>Then there would be two nodes where the program made one. A change to one would not show in the other.</source>
        <translation>那樣的話，程式建立的一個節點就變成了兩個，修改其中一個，另一個不會跟著變。</translation>
    </message>
    <message>
        <source>It only changes the reference</source>
        <translation>只修改參考</translation>
    </message>
    <message>
        <source>It finds the forwarding pointer, and takes the new address from it. That is how shared objects stay shared, and why cycles do no harm.</source>
        <translation>它發現了轉送指標，從中取得新位址。共享的物件因此仍然是共享的，循環參考也因此不會造成問題。</translation>
    </message>
    <message>
        <source>That collection copied {copied}. We run the program again in a heap four times as large, so that far more garbage piles up.</source>
        <translation>那次回收複製了 {copied}。我們用四倍大的堆積再執行一次，讓垃圾累積得多得多。</translation>
    </message>
    <message>
        <source>How much does the first collection copy there?</source>
        <translation>這回第一次回收會複製多少？</translation>
    </message>
    <message>
        <source>Four times as much</source>
        <translation>原來的四倍</translation>
    </message>
    <message>
        <source>Only live objects are copied, and there is no sweep.</source>
        <translation>只複製存活物件，而且沒有清除階段。</translation>
    </message>
    <message>
        <source>Just the same</source>
        <translation>和原來一樣</translation>
    </message>
    <message>
        <source>The price is in plain view: half of the memory is always idle. And if most objects are alive, they are all copied, again and again.
So copying is best where nearly everything is dead. HotSpot uses it for new objects, with a trick that idles far less than half. Lesson 12 shows it.</source>
        <translation>代價一目了然：總有一半記憶體閒置。而且如果多數物件都存活，它們就要一遍又一遍地複製。
所以複製演算法最適合物件幾乎全部死亡的地方。HotSpot 用它處理新物件，還用一個技巧讓閒置的記憶體遠少於一半。詳見第 12 課。</translation>
    </message>
    <message>
        <source>How large an array fits this heap of 1,024 bytes? Change the first `new byte[100]` to `new byte[600]`, and press Ctrl+R.
Then choose mark and compact in the collector menu, and see whether it fits there.</source>
        <translation>這個 1,024 位元組的堆積能放下多大的陣列？把第一個 `new byte[100]` 改成 `new byte[600]`，按 Ctrl+R。
然後在回收器選單中選擇「標記-整理」，看看是否放得下。</translation>
    </message>
    <message>
        <source>A [copying](copying) collector cuts the heap into two halves, and the program uses only one.
To allocate, it just moves the pointer &quot;top&quot; on. Now this half, the **from-space**, is full. The other {empty.capacity}, the **to-space**, are empty.</source>
        <translation>[複製](copying)回收器把堆積分成兩半，程式只使用其中一半。
配置時只需前移「top」指標。現在這一半（**From 空間**）滿了，另外的 {empty.capacity}（**To 空間**）還空著。</translation>
    </message>
    <message>
        <source>First the collector copies what the roots point to. Each copy goes to the **free pointer** of the to-space. In the old place it leaves a [forwarding pointer](forwarding-pointer): the dashed box.
The copy&apos;s fields still point into the old half. So a **scan pointer** walks along the copies, and copies what each one points to.</source>
        <translation>回收器先複製根指向的物件。每個副本都放在 To 空間的 **free 指標**處，原位置則留下[轉送指標](forwarding-pointer)，也就是虛線框。
副本的欄位仍指向原來的半區。於是 **scan 指標**依序走過各個副本，複製它們指向的物件。</translation>
    </message>
    <message>
        <source>The scan pointer has caught up with the free pointer. Every copy has been scanned, so all that is alive is here.</source>
        <translation>scan 指標追上了 free 指標。每個副本都已掃描過，所以存活物件全在這裡了。</translation>
    </message>
    <message>
        <source>The halves swap roles, and the program goes on.
The nodes lie side by side, with **no holes**. And {freed} of garbage have gone without a single look.</source>
        <translation>兩個半區互換角色，程式繼續執行。
各節點緊靠在一起，**沒有碎片**。{freed} 的垃圾看都沒看一眼就消失了。</translation>
    </message>
    <message>
        <source>It copied {stats.bytes_copied} again, and leaves {sum(garbage.size)} of garbage behind. **Copying costs only by what is alive.**</source>
        <translation>它還是複製了 {stats.bytes_copied}，丟下了 {sum(garbage.size)} 的垃圾。**複製的代價只取決於存活物件。**</translation>
    </message>
    <message>
        <source>Under copying it ends in an `OutOfMemoryError`, because the array is larger than one half. Under mark and compact it fits.</source>
        <translation>使用複製演算法時會拋出 `OutOfMemoryError`，因為陣列比一個半區還大。使用標記-整理則放得下。</translation>
    </message>
</context>
<context>
    <name>Lesson counting</name>
    <message>
        <source>Why not count references?</source>
        <translation>為什麼不用參考計數？</translation>
    </message>
    <message>
        <source>A simpler idea, and the cycle that breaks it.</source>
        <translation>一個更簡單的想法，以及讓它失靈的循環參考。</translation>
    </message>
    <message>
        <source>There is a simpler way to find garbage. Give each object a counter of the references to it. When the counter reaches zero, free the object.
That is [reference counting](reference-counting). Python and Swift use it, and Java does not. Let us run Java with it anyway.</source>
        <translation>找垃圾有一種更簡單的辦法：給每個物件一個計數器，記錄指向它的參考數。計數器歸零，就釋放物件。
這就是[參考計數](reference-counting)。Python 和 Swift 用它，Java 不用。我們不妨用它來執行 Java 試試。</translation>
    </message>
    <message>
        <source>Here is a train of three cars. Each box shows its count.
Two arrows lead to {three}, so its count is {three.counter}. The others have {one.counter}.</source>
        <translation>這是一列有三節車廂的火車。每個方框都標著自己的計數。
有兩個箭頭指向 {three}，所以它的計數是 {three.counter}。其他的是 {one.counter}。</translation>
    </message>
    <message>
        <source>Next, the program runs `train = null`.</source>
        <translation>接下來，程式執行 `train = null`。</translation>
    </message>
    <message>
        <source>Which cars are freed?</source>
        <translation>哪些車廂會被釋放？</translation>
    </message>
    <message>
        <source>The variable was the only reference to {it}, so its count falls to zero.</source>
        <translation>這個變數是指向 {it} 的唯一參考，所以它的計數降為零。</translation>
    </message>
    <message>
        <source>When {one} is freed, its reference goes too. That takes the count of {it} to zero.</source>
        <translation>{one} 被釋放時，它的參考也隨之消失，於是 {it} 的計數降為零。</translation>
    </message>
    <message>
        <source>The variable `last` still points to {it}. Its count only falls to {it.counter}.</source>
        <translation>變數 `last` 仍指向 {it}，它的計數只降到 {it.counter}。</translation>
    </message>
    <message>
        <source>One free led to the next. It all happened **at once**, with no collection and no pause.
That is the charm of counting: memory comes back the moment it is not needed.</source>
        <translation>一次釋放引發了下一次。這一切都是**立即**發生的，沒有回收，也沒有停頓。
這正是參考計數的好處：記憶體一旦不再需要，馬上就能收回。</translation>
    </message>
    <message>
        <source>Now two people point to each other. That is a **cycle**. Each has a count of {first.counter}, from a variable and from the friend.</source>
        <translation>現在兩個人互相指向對方，這就是**循環參考**。每人的計數都是 {first.counter}，分別來自變數和朋友。</translation>
    </message>
    <message>
        <source>The program sets both variables to `null`. It can never reach either person again.</source>
        <translation>程式把兩個變數都設為 `null`，從此再也無法存取這兩個人。</translation>
    </message>
    <message>
        <source>What are their counts then?</source>
        <translation>這時他們的計數是多少？</translation>
    </message>
    <message>
        <source>Both 0, so both are freed</source>
        <translation>都是 0，所以都被釋放</translation>
    </message>
    <message>
        <source>Each loses one reference, the variable. The friend&apos;s reference is still there.</source>
        <translation>每人只少了變數這一個參考。朋友的參考還在。</translation>
    </message>
    <message>
        <source>Both 1</source>
        <translation>都是 1</translation>
    </message>
    <message>
        <source>One is 0, and the other 1</source>
        <translation>一個是 0，另一個是 1</translation>
    </message>
    <message>
        <source>The two are alike. Each is still held by the other.</source>
        <translation>兩者的情況完全一樣，都仍被對方持有。</translation>
    </message>
    <message>
        <source>Each keeps the other&apos;s count above zero. They are [garbage](garbage), but no counter shows it.</source>
        <translation>他們讓彼此的計數保持在零以上。他們已是[垃圾](garbage)，計數器卻反映不出來。</translation>
    </message>
    <message>
        <source>Here is the same moment under a [tracing](tracing) collector. It has no counters. It starts at the roots, and follows the arrows.</source>
        <translation>這是同一時刻在[追蹤式](tracing)回收器下的情形。它沒有計數器，而是從根出發，沿著箭頭走。</translation>
    </message>
    <message>
        <source>What happens to the two people?</source>
        <translation>這兩個人會怎樣？</translation>
    </message>
    <message>
        <source>They stay, since each is pointed to</source>
        <translation>留下，因為都有參考指向他們</translation>
    </message>
    <message>
        <source>Being pointed to is not enough. The pointer must come from something that is reachable.</source>
        <translation>僅僅被指向還不夠，參考必須來自可達的地方。</translation>
    </message>
    <message>
        <source>They are freed</source>
        <translation>被釋放</translation>
    </message>
    <message>
        <source>The collector never came to them, so it did not even notice the cycle. Whatever it does not reach is freed.</source>
        <translation>回收器根本沒走到他們那裡，甚至沒有察覺這個循環參考。它到達不了的，都會被釋放。</translation>
    </message>
    <message>
        <source>Counting has a second cost. Even this tiny program changed counters {updates} times. With several threads, each change must be atomic, and that is slow.
| | Counting | Tracing |
| Frees | at once | later |
| Cycles | leak | are freed |
| Work | at each assignment | at each collection |
All of Java&apos;s collectors trace. Python counts, and runs a tracing collector as well, just for the cycles.</source>
        <translation>參考計數還有第二項代價。這麼小的程式就修改了 {updates} 次計數器。有多個執行緒時，每次修改都必須是不可分割的操作，這很慢。
| | 參考計數 | 追蹤 |
| 釋放 | 立即 | 稍後 |
| 循環參考 | 洩漏 | 能釋放 |
| 開銷 | 每次指派 | 每次回收 |
Java 的回收器都是追蹤式的。Python 使用參考計數，另外還執行一個追蹤式回收器，專門對付循環參考。</translation>
    </message>
    <message>
        <source>Under counting, the programmer must break each cycle. Add the line `ann.friend = null;` before `ann = null;`, and press Ctrl+R.
Is one such line enough to free both people? Which of them goes first?</source>
        <translation>使用參考計數時，程式設計師必須自己打破每個循環參考。在 `ann = null;` 之前加一行 `ann.friend = null;`，然後按 Ctrl+R。
只加這一行，能讓兩個人都被釋放嗎？誰先被釋放？</translation>
    </message>
    <message>
        <source>Not even `System.gc()` helps. The cycle is a [leak](leak), for as long as the program runs.
Cycles are everywhere: a child that knows its parent, a doubly linked list, a listener that knows its window.</source>
        <translation>連 `System.gc()` 也無濟於事。只要程式還在執行，這個循環參考就一直是[洩漏](leak)。
循環參考隨處可見：記得父節點的子節點、雙向鏈結串列、記得所屬視窗的監聽器。</translation>
    </message>
    <message>
        <source>One line is enough. Bo loses Ann&apos;s reference, and is freed with `bo = null`. That takes away the last reference to Ann, who goes next.</source>
        <translation>一行就夠了。Bo 失去了來自 Ann 的參考，執行 `bo = null` 時被釋放。指向 Ann 的最後一個參考隨之消失，她接著被釋放。</translation>
    </message>
</context>
<context>
    <name>Lesson finalize</name>
    <message>
        <source>Can an object come back?</source>
        <translation>物件能復活嗎？</translation>
    </message>
    <message>
        <source>finalize() gives one rescue, and no second.</source>
        <translation>finalize() 給一次自救的機會，沒有第二次。</translation>
    </message>
    <message>
        <source>A class may have a method `finalize()`. The JVM calls it before it frees an object of that class.
That is ordinary Java code, so it can do anything. This one stores `this` in the static field `nest`.
Can a dead object save itself that way?</source>
        <translation>類別可以定義 `finalize()` 方法。JVM 釋放這個類別的物件之前會呼叫它。
它是普通的 Java 程式碼，什麼都能做。這裡的方法把 `this` 存入靜態欄位 `nest`。
死去的物件能這樣自救嗎？</translation>
    </message>
    <message>
        <source>The program has made two birds, but the heap holds {objects.count} objects.
Each object with a `finalize()` gets a [Finalizer](finalizer) from the JVM. It watches the object without keeping it reachable.</source>
        <translation>程式建立了兩隻鳥，堆積中卻有 {objects.count} 個物件。
JVM 為每個帶有 `finalize()` 的物件建立一個 [Finalizer](finalizer)。它看守著物件，但不會讓物件保持可達。</translation>
    </message>
    <message>
        <source>The program has dropped both birds, and calls `System.gc()`.</source>
        <translation>程式丟棄了兩隻鳥，然後呼叫 `System.gc()`。</translation>
    </message>
    <message>
        <source>Which object does this collection free?</source>
        <translation>這次回收會釋放哪個物件？</translation>
    </message>
    <message>
        <source>Its `finalize()` has not run yet, and that needs the object. So it must stay for now.</source>
        <translation>它的 `finalize()` 還沒執行，而執行時需要這個物件，所以它暫時必須留下。</translation>
    </message>
    <message>
        <source>The JVM holds each Finalizer in a list, until its work is done.</source>
        <translation>JVM 用一個串列持有每個 Finalizer，直到它完成工作。</translation>
    </message>
    <message>
        <source>The sparrow is gone. The first [marking](marking) did not reach {bird} either. But then the collector saw its Finalizer, and marked the bird after all, with everything that it points to.</source>
        <translation>麻雀消失了。第一遍[標記](marking)同樣沒有到達 {bird}。但回收器隨後看到了它的 Finalizer，最終還是標記了這隻鳥，以及它指向的所有物件。</translation>
    </message>
    <message>
        <source>The collector never runs `finalize()` itself. That could take any time, and the whole program would have to wait.
Instead, {watcher} is put on a queue. A thread of its own, also called Finalizer, works through that queue.</source>
        <translation>回收器從不親自執行 `finalize()`。它要花多久誰也說不準，整個程式都得等著。
回收器只是把 {watcher} 放入佇列，由一個專門的執行緒（也叫 Finalizer）逐一處理。</translation>
    </message>
    <message>
        <source>What will `main` print?</source>
        <translation>`main` 會輸出什麼？</translation>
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
        <translation>物件從未被釋放，現在又有根指向它。這就足夠了。</translation>
    </message>
    <message>
        <source>The phoenix is back. It is [reachable](reachable), like any other live object.</source>
        <translation>鳳凰復活了。它和其他存活物件一樣是[可達](reachable)的。</translation>
    </message>
    <message>
        <source>But look at {watcher}. It has done its job, and the JVM has let go of it. It is garbage now.
A Finalizer is made only once, when its object is made.</source>
        <translation>但請看 {watcher}。它完成了工作，JVM 已不再持有它，它現在是垃圾。
Finalizer 只在物件建立時建立一次。</translation>
    </message>
    <message>
        <source>The program sets `nest` to `null` again, and collects a second time.</source>
        <translation>程式再次把 `nest` 設為 `null`，進行第二次回收。</translation>
    </message>
    <message>
        <source>What will `main` print now?</source>
        <translation>這次 `main` 會輸出什麼？</translation>
    </message>
    <message>
        <source>`alive`, because `finalize()` saves it again</source>
        <translation>`alive`，因為 `finalize()` 又救了它一次</translation>
    </message>
    <message>
        <source>Nothing watches the object any more, so nothing calls `finalize()`.</source>
        <translation>已經沒有 Finalizer 看守這個物件，所以不會再呼叫 `finalize()`。</translation>
    </message>
    <message>
        <source>The second marking did not reach the phoenix, and that was final. `finalize()` runs **at most once** for each object.</source>
        <translation>第二次標記沒有到達鳳凰，它的命運就此注定。每個物件的 `finalize()` **最多執行一次**。</translation>
    </message>
    <message>
        <source>So `finalize()` has a price.
- The object needs at least two collections to go, and so does all that it points to.
- Nobody knows when the method runs. If the program ends first, it never does.
- One slow `finalize()` holds up the whole queue.
That is why it is deprecated. Use `try` with resources, or a [phantom reference](phantom-reference).</source>
        <translation>可見 `finalize()` 是有代價的。
- 物件至少要經過兩次回收才會消失，它指向的所有物件也一樣。
- 沒人知道這個方法何時執行。如果程式先結束，它就永遠不會執行。
- 一個緩慢的 `finalize()` 會堵住整個佇列。
所以它已不建議使用。請改用帶資源的 `try` 陳述式，或者[虛參考](phantom-reference)。</translation>
    </message>
    <message>
        <source>Delete the line with `Thread.sleep`, and press Ctrl+R. Does the Finalizer thread get its turn before `main` looks?
Tutorials often say that this thread has a low priority. Test it: in `finalize()`, print `Thread.currentThread().getPriority()`. An ordinary thread has 5.</source>
        <translation>刪除 `Thread.sleep` 那一行，按 Ctrl+R。在 `main` 查看之前，輪得到 Finalizer 執行緒執行嗎？
教學文章常說這個執行緒的優先權很低。驗證一下：在 `finalize()` 中輸出 `Thread.currentThread().getPriority()`。普通執行緒的優先權是 5。</translation>
    </message>
    <message>
        <source>That thread is about to call `finalize()`, which runs `nest = this`.</source>
        <translation>這個執行緒即將呼叫 `finalize()`，執行 `nest = this`。</translation>
    </message>
    <message>
        <source>Without the sleep, `main` prints `dead` at once, because `finalize()` has not run yet. And the Finalizer thread&apos;s priority is 8, which is higher than normal.</source>
        <translation>去掉休眠後，`main` 立即輸出 `dead`，因為 `finalize()` 還沒有執行。Finalizer 執行緒的優先權是 8，比普通執行緒還高。</translation>
    </message>
</context>
<context>
    <name>Lesson four-ways</name>
    <message>
        <source>Serial, parallel, incremental, concurrent?</source>
        <translation>循序、平行、增量、並行？</translation>
    </message>
    <message>
        <source>The same work on the thread timeline, four ways.</source>
        <translation>線上程時間軸上，看同樣的工作的四種做法。</translation>
    </message>
    <message>
        <source>These four words say **who** does the collector&apos;s work, and **when**. We will collect the same tree of {trees} objects in all four ways.
Watch the timeline at the bottom. It has a lane for each thread, and time runs to the right.</source>
        <translation>這四個詞說的是回收器的工作由**誰**來做、**何時**做。我們用這四種方式回收同一棵有 {trees} 個物件的樹。
請看底部的時間軸：每個執行緒一列，時間從左向右。</translation>
    </message>
    <message>
        <source>[Serial](serial): the program stops, and one thread does all the work.
That is one [pause](pause) of {serial}. It is the simplest way, and wastes no effort.</source>
        <translation>[循序](serial)：程式停下，由一個執行緒完成全部工作。
這是一次 {serial} 的[停頓](pause)。這種方式最簡單，也沒有多餘的開銷。</translation>
    </message>
    <message>
        <source>Next comes a [parallel](parallel) collector, with four threads.</source>
        <translation>接下來是有四個執行緒的[平行](parallel)回收器。</translation>
    </message>
    <message>
        <source>Does the program run while they work?</source>
        <translation>它們工作時，程式在執行嗎？</translation>
    </message>
    <message>
        <source>Yes, in parallel with them</source>
        <translation>在執行，和它們平行</translation>
    </message>
    <message>
        <source>In everyday speech, yes. But among collectors, &quot;parallel&quot; only means that the collector&apos;s own threads work side by side.</source>
        <translation>依日常的說法是這樣。但談到回收器，「平行」只表示回收器自己的多個執行緒同時工作。</translation>
    </message>
    <message>
        <source>No, it is stopped</source>
        <translation>沒有，程式是停止的</translation>
    </message>
    <message>
        <source>The workers share the job, and the program waits for all of them.</source>
        <translation>工作執行緒分擔工作，程式要等它們全部完成。</translation>
    </message>
    <message>
        <source>It is still one pause, but a shorter one, of {parallel}. With more live objects it grows again, and cores are limited.</source>
        <translation>仍然是一次停頓，但縮短到了 {parallel}。存活物件再多，它又會變長，而核心數是有限的。</translation>
    </message>
    <message>
        <source>An [incremental](incremental) collector needs only one core. It cuts its work into slices, and lets the program run between them.</source>
        <translation>[增量式](incremental)回收器只需要一個核心。它把工作分成小片，讓程式在其間執行。</translation>
    </message>
    <message>
        <source>What does that shorten?</source>
        <translation>這樣會減少什麼？</translation>
    </message>
    <message>
        <source>The longest pause</source>
        <translation>最長的停頓時間</translation>
    </message>
    <message>
        <source>The number of pauses</source>
        <translation>停頓的次數</translation>
    </message>
    <message>
        <source>There are more of them. Each slice is a pause of its own.</source>
        <translation>次數反而更多。每個分片都是一次停頓。</translation>
    </message>
    <message>
        <source>There were {slices} pauses, and the longest took {sliced}.
But the program now changes references in the middle of marking. So each of its stores needs a [write barrier](barrier).</source>
        <translation>共有 {slices} 次停頓，最長的一次是 {sliced}。
但現在程式會在標記的中途修改參考，所以每次寫入都需要[寫入屏障](barrier)。</translation>
    </message>
    <message>
        <source>Last, a [concurrent](concurrent) collector. It works on a thread of its own, **while** the program runs. This one is CMS.</source>
        <translation>最後是[並行](concurrent)回收器。它在自己的執行緒上工作，程式**同時**執行。這裡用的是 CMS。</translation>
    </message>
    <message>
        <source>How often does it stop the program?</source>
        <translation>它會讓程式停下幾次？</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>一次也不會</translation>
    </message>
    <message>
        <source>Many tutorials say so. But it needs the program to hold still when marking starts, and when it ends.</source>
        <translation>很多教學文章都這麼說。但在標記開始和結束時，它都需要程式停下。</translation>
    </message>
    <message>
        <source>Briefly, twice</source>
        <translation>兩次，都很短</translation>
    </message>
    <message>
        <source>For every slice</source>
        <translation>每個分片一次</translation>
    </message>
    <message>
        <source>It needs no slices, since it has a core of its own.</source>
        <translation>它有自己的核心，不需要分片。</translation>
    </message>
    <message>
        <source>The long bars of the CMS thread lie beside the program&apos;s own. The longer of its two pauses took {stats.longest_pause_ms}.</source>
        <translation>CMS 執行緒的長條與程式的並排在一起。兩次停頓中較長的一次是 {stats.longest_pause_ms}。</translation>
    </message>
    <message>
        <source>| Way | Pauses | Longest |
| Serial | 1 | {serial} |
| Parallel | 1 | {parallel} |
| Incremental | {slices} | {sliced} |
| Concurrent | {stats.pauses} | {stats.longest_pause_ms} |
None of them makes the work go away. The last two **add** work, for their barriers. They buy [latency](latency) with [throughput](throughput).
Real collectors mix the ways. G1 marks concurrently, and empties Old bit by bit, in parallel pauses.</source>
        <translation>| 方式 | 停頓次數 | 最長 |
| 循序 | 1 | {serial} |
| 平行 | 1 | {parallel} |
| 增量 | {slices} | {sliced} |
| 並行 | {stats.pauses} | {stats.longest_pause_ms} |
哪一種都不能讓工作消失。後兩種因為屏障還**增加**了工作，是用[吞吐量](throughput)換取低[延遲](latency)。
實際的回收器會混用這些方式。G1 並行地標記，再在平行的停頓中一點一點清空老年代。</translation>
    </message>
    <message>
        <source>Parallel work needs cores. Compare the first pause with `--cores 4` and with `--cores 1`.
Is a parallel collector any use on one core?</source>
        <translation>平行需要多個核心。比較 `--cores 4` 和 `--cores 1` 時的第一次停頓。
只有一個核心時，平行回收器還有用嗎？</translation>
    </message>
    <message>
        <source>On one core the workers only take turns, so the pause is much longer. It is then better to use Serial, which has no workers to keep in step.</source>
        <translation>只有一個核心時，工作執行緒只能輪流執行，停頓要長得多。這時不如用 Serial，它不需要協調工作執行緒。</translation>
    </message>
</context>
<context>
    <name>Lesson full-collections</name>
    <message>
        <source>What starts a full collection?</source>
        <translation>什麼會觸發 Full GC？</translation>
    </message>
    <message>
        <source>The triggers, the way to an OutOfMemoryError, and the shape of a leak.</source>
        <translation>各種觸發條件、通往 OutOfMemoryError 之路，以及洩漏的樣子。</translation>
    </message>
    <message>
        <source>A [full collection](full-collection) is the longest pause that a JVM makes. It pays to know what starts one.
The first trigger is the plainest: the program calls `System.gc()`. The heap is nearly empty, and {kept} is brand new.</source>
        <translation>[Full GC](full-collection) 是 JVM 最長的停頓，值得弄清它因何而起。
第一種最直接：程式呼叫 `System.gc()`。堆積幾乎是空的，{kept} 剛剛建立。</translation>
    </message>
    <message>
        <source>Where is it afterwards?</source>
        <translation>回收之後它在哪裡？</translation>
    </message>
    <message>
        <source>A full collection is not only about Old. It covers the whole heap.</source>
        <translation>Full GC 不只針對老年代，它涵蓋整個堆積。</translation>
    </message>
    <message>
        <source>That is what a young collection would try. A full one does not use the survivor spaces.</source>
        <translation>那是新生代回收的做法。Full GC 不使用 Survivor 區。</translation>
    </message>
    <message>
        <source>It collects **all** spaces, and slides what is alive into Old, whatever its age.</source>
        <translation>它回收**所有**空間，把存活物件滑入老年代，不論年齡。</translation>
    </message>
    <message>
        <source>The usual trigger is this one. Young collections have promoted objects that died later, and Old has filled up with them.
Old is not quite full. But its {event.available} will not hold the {event.needed} that are expected next, so the [promotion guarantee](guarantee) fails. A [promotion failure](promotion-failure) has the same result.</source>
        <translation>最常見的是這一種：新生代回收晉升的物件後來死亡了，老年代被它們填滿。
老年代還沒全滿，但剩下的 {event.available} 放不下預計下次晉升的 {event.needed}，所以[配置擔保](guarantee)失敗。[晉升失敗](promotion-failure)的結果也一樣。</translation>
    </message>
    <message>
        <source>Now the heap starts small, with `-Xms1k`, and may grow to 4 KB. Old has {before} so far. This young collection will promote more than is free.</source>
        <translation>現在用 `-Xms1k` 讓堆積從很小開始，最大可到 4 KB。老年代目前有 {before}。這次新生代回收要晉升的量超過了它的可用空間。</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>會發生什麼？</translation>
    </message>
    <message>
        <source>Old grows, and that is all</source>
        <translation>老年代擴充，僅此而已</translation>
    </message>
    <message>
        <source>It does grow. But Serial takes that as a sign that Old is due for collection.</source>
        <translation>它確實會擴充。但 Serial 認為這表示老年代該回收了。</translation>
    </message>
    <message>
        <source>Old grows, and a full collection follows</source>
        <translation>老年代擴充，隨後發生 Full GC</translation>
    </message>
    <message>
        <source>A small heap that grows has full collections far below `-Xmx`. That is one reason why servers set `-Xms` to the same size.
[Metaspace](metaspace) does the same when it reaches its threshold, as lesson 5 shows.</source>
        <translation>從小開始成長的堆積，遠沒到 `-Xmx` 就會發生 Full GC。伺服器把 `-Xms` 設成同樣大小，這是原因之一。
[元空間](metaspace)達到門檻時也是如此，見第 5 課。</translation>
    </message>
    <message>
        <source>Full collections are no fault, as long as they free something. This program is different.
It adds entries to a cache, and never removes one. That is a [memory leak](leak).</source>
        <translation>只要能釋放記憶體，Full GC 就不算故障。這個程式卻不同。
它不斷向快取加入項目，從不刪除。這就是[記憶體洩漏](leak)。</translation>
    </message>
    <message>
        <source>Eden has its usual sawtooth. But Old climbs with every collection, and will soon be full.</source>
        <translation>Eden 區仍是平常的鋸齒形。但老年代每回收一次就上升一些，很快就要滿了。</translation>
    </message>
    <message>
        <source>How much of Old will the full collection free?</source>
        <translation>Full GC 能釋放多少老年代空間？</translation>
    </message>
    <message>
        <source>Most of it</source>
        <translation>大部分</translation>
    </message>
    <message>
        <source>The program will never read these entries again, but the collector cannot know that. They are reachable.</source>
        <translation>程式再也不會讀取這些項目，但回收器無從知道。它們是可達的。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>幾乎沒有</translation>
    </message>
    <message>
        <source>Old still holds {old.used} of {old.capacity}.
This is the shape of a leak: **what is left after each full collection keeps rising.** The peaks tell you nothing.</source>
        <translation>老年代仍佔用 {old.used}，總容量是 {old.capacity}。
這就是洩漏的樣子：**每次 Full GC 之後剩下的量不斷上升。**峰值說明不了問題。</translation>
    </message>
    <message>
        <source>Live objects no longer fit Old, and stay behind in Eden. Each full collection frees less, so the next comes sooner.
A real program is very slow by now. It spends nearly all its time in pauses.</source>
        <translation>老年代已放不下存活物件，它們只好留在 Eden 區。每次 Full GC 釋放得越來越少，下一次也就來得越來越快。
真實的程式到這時已經非常慢，時間幾乎全花在停頓上。</translation>
    </message>
    <message>
        <source>Even a full collection has not made room for {event.needed}. The JVM makes one last attempt, which also clears all [soft references](soft-reference).</source>
        <translation>連 Full GC 也沒能騰出 {event.needed} 的空間。JVM 做最後一次嘗試，這次還會清除所有[軟參考](soft-reference)。</translation>
    </message>
    <message>
        <source>If that fails too, what happens?</source>
        <translation>如果仍然失敗，會發生什麼？</translation>
    </message>
    <message>
        <source>The JVM keeps collecting until there is room</source>
        <translation>JVM 不停地回收，直到有空間為止</translation>
    </message>
    <message>
        <source>The program stands still meanwhile, so nothing more can die.</source>
        <translation>其間程式是停止的，不會再有物件死亡。</translation>
    </message>
    <message>
        <source>The `new` that asked throws an error</source>
        <translation>發出請求的那個 `new` 拋出錯誤</translation>
    </message>
    <message>
        <source>The [OutOfMemoryError](out-of-memory) hits whichever `new` comes last. That line is often innocent, as here. Look for what **holds** the memory.</source>
        <translation>[OutOfMemoryError](out-of-memory) 落在最後執行的那個 `new` 上。那一行往往是無辜的，這裡就是如此。要找的是誰**持有**著記憶體。</translation>
    </message>
    <message>
        <source>We have selected an entry. The Object panel shows why it is alive: a chain that starts at the static field `cache`. With a real JVM, you would find that chain in a heap dump.
So a full collection starts when Old cannot take what is coming, when Old or Metaspace must grow, or when someone asks.</source>
        <translation>我們選取了一個項目。「物件」面板顯示了它存活的原因：一條從靜態欄位 `cache` 開始的參考鏈。在真實的 JVM 上，可以從堆積傾印中找到這條鏈。
總之，老年代容納不下將要到來的物件、老年代或元空間必須擴充，或者有人請求時，就會發生 Full GC。</translation>
    </message>
    <message>
        <source>Does a larger heap cure a leak? Try `-Xmx4k`, and press N to jump from collection to collection.
Then mend it: change `new Entry(cache)` to `new Entry(null)`, and press Ctrl+R.</source>
        <translation>更大的堆積能治好洩漏嗎？試試 `-Xmx4k`，按 N 逐次跳到各次回收。
然後修復它：把 `new Entry(cache)` 改成 `new Entry(null)`，按 Ctrl+R。</translation>
    </message>
    <message>
        <source>A larger heap only puts the `OutOfMemoryError` off. Once it is mended, Old no longer fills with live entries, and the program runs for ever.</source>
        <translation>更大的堆積只是延後了 `OutOfMemoryError`。修復之後，老年代不再被存活的項目填滿，程式可以一直執行下去。</translation>
    </message>
</context>
<context>
    <name>Lesson g1-marking</name>
    <message>
        <source>What is G1&apos;s marking for?</source>
        <translation>G1 的標記有什麼用？</translation>
    </message>
    <message>
        <source>It finds the regions that are worth collecting.</source>
        <translation>它找出值得回收的 Region。</translation>
    </message>
    <message>
        <source>These {olds.count} old regions hold live arrays and dead ones. We can see which, but G1 cannot.
Evacuating a region that is all alive would be much work for no gain. So G1 needs to know **how much is alive in each**. That is what its marking is for.</source>
        <translation>這 {olds.count} 個老年代 Region 中既有存活的陣列，也有死亡的。我們看得出來，G1 卻看不出。
疏散一個全部存活的 Region，費力而無所得。所以 G1 需要知道**每個 Region 有多少存活**。這就是標記的用處。</translation>
    </message>
    <message>
        <source>A marking cycle is due when old regions fill a share of the heap: 45% by default, and 20% here. Young regions do not count.
It begins with the next young pause, which has to read the roots anyway.</source>
        <translation>老年代 Region 佔堆積達到一定比例時，就該啟動標記週期了：預設是 45%，這裡是 20%。新生代 Region 不計入。
它隨下一次新生代停頓開始，因為那次停頓反正要讀取根。</translation>
    </message>
    <message>
        <source>Will it be marked?</source>
        <translation>它會被標記嗎？</translation>
    </message>
    <message>
        <source>No, nothing leads to it any more</source>
        <translation>不會，已經沒有路徑通往它</translation>
    </message>
    <message>
        <source>G1&apos;s barrier saved the reference just before it was overwritten.</source>
        <translation>就在這個參考被覆寫之前，G1 的屏障把它保存了下來。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>會</translation>
    </message>
    <message>
        <source>G1 marks a [snapshot](satb) of the heap as it was at the start. So its [remark](remark) pause only has to empty the barrier&apos;s buffers.
What dies meanwhile floats until the next cycle.</source>
        <translation>G1 標記的是堆積在開始時的[快照](satb)。所以它的[重新標記](remark)停頓只需處理完屏障的緩衝區。
其間死亡的物件成為浮動垃圾，留到下一週期。</translation>
    </message>
    <message>
        <source>The last pause of the cycle is **cleanup**. It adds up the live bytes of each region, and copies nothing.</source>
        <translation>週期的最後一次停頓是**清理**。它統計每個 Region 的存活位元組數，不複製任何物件。</translation>
    </message>
    <message>
        <source>Which garbage can it free at once?</source>
        <translation>它能立即釋放哪些垃圾？</translation>
    </message>
    <message>
        <source>All that marking has found</source>
        <translation>標記找出的全部垃圾</translation>
    </message>
    <message>
        <source>G1 keeps no free lists, so it cannot use a hole between live objects.</source>
        <translation>G1 沒有可用串列，所以無法利用存活物件之間的空隙。</translation>
    </message>
    <message>
        <source>Only regions in which nothing is alive</source>
        <translation>只有不含存活物件的 Region</translation>
    </message>
    <message>
        <source>None</source>
        <translation>都不能釋放</translation>
    </message>
    <message>
        <source>A region that is all garbage needs no copying.</source>
        <translation>全是垃圾的 Region 不需要複製。</translation>
    </message>
    <message>
        <source>A region with nothing alive costs nothing to free. All the other garbage is still there. Marking by itself frees very little.</source>
        <translation>沒有存活物件的 Region，釋放起來毫無代價。其他垃圾都還在。標記本身釋放的記憶體很少。</translation>
    </message>
    <message>
        <source>Cleanup also ranks the regions that are left. Later pauses will evacuate them in that order.
| Region | Counts as alive |
| {candidates[0]} | {candidates[0].live} |
| {candidates[1]} | {candidates[1].live} |
| {candidates[2]} | {candidates[2].live} |</source>
        <translation>清理還會給剩下的 Region 排序，以後的停頓將依這個順序疏散它們。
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
        <translation>{it} 中的存活物件更多，要複製的更多，騰出的空間卻更少。</translation>
    </message>
    <message>
        <source>Emptying {best} gives {best.garbage} for a predicted {best.predicted}: the most room for the time. **Garbage first**, hence the name.
Regions that are over 85% alive are not ranked at all.</source>
        <translation>清空 {best} 預計耗時 {best.predicted}，可騰出 {best.garbage}，單位時間的收益最高。**垃圾優先**（Garbage First）的名字由此而來。
存活率超過 85% 的 Region 根本不參加排序。</translation>
    </message>
    <message>
        <source>With `-XX:G1HeapWastePercent=0`, G1 tolerates no garbage in its candidates. How many old regions does it take now?
With `-XX:InitiatingHeapOccupancyPercent=45`, is the garbage in Old ever collected?</source>
        <translation>使用 `-XX:G1HeapWastePercent=0` 時，G1 不容許候選 Region 中留有垃圾。現在它會選多少個老年代 Region？
使用 `-XX:InitiatingHeapOccupancyPercent=45` 時，老年代的垃圾還會被回收嗎？</translation>
    </message>
    <message>
        <source>Now the marker works while the program runs. Each region has noted how full it was at the start: the dashed line, [TAMS](tams).
Any object that arrives later lies to the right of that line, and counts as alive. Only those to its left are marked.</source>
        <translation>現在標記執行緒與程式同時執行。每個 Region 都記下了開始時用到的位置，即那條虛線 [TAMS](tams)。
此後到來的物件都在虛線右邊，算作存活。只有左邊的才需要標記。</translation>
    </message>
    <message>
        <source>The marker has not reached {victim} yet. Acting as the program, we now drop the only reference to it.</source>
        <translation>標記執行緒還沒有到達 {victim}。現在我們扮演程式，刪除指向它的唯一參考。</translation>
    </message>
    <message>
        <source>This is a [mixed collection](mixed-collection): all young regions, and the best of the old ones.
G1 adds old regions while its prediction stays within the [pause goal](pause-goal). It predicts {event.predicted}, and the goal is {event.goal}.
The next in line, {left.region}, would fit too. But its {left.garbage} of garbage are under 5% of the heap, and G1 lets that much lie.</source>
        <translation>這是一次[混合回收](mixed-collection)：全部新生代 Region，加上最值得回收的老年代 Region。
只要預計的耗時不超過[停頓目標](pause-goal)，G1 就繼續加入老年代 Region。它預計 {event.predicted}，目標是 {event.goal}。
排在下一位的 {left.region} 其實也來得及回收。但它的 {left.garbage} 垃圾不到堆積的 5%，這麼一點 G1 可以容許。</translation>
    </message>
    <message>
        <source>The region is free, after a pause of {event.pause}. Its one live array was copied to {rescued.space}.
That is G1&apos;s idea. It collects Old **a few regions at a time**, at most as many as fit a pause. Marking tells it which ones.</source>
        <translation>停頓 {event.pause} 之後，這個 Region 空了出來。其中唯一存活的陣列被複製到了 {rescued.space}。
這就是 G1 的想法：**每次只回收幾個**老年代 Region，以一次停頓容得下為限。該回收哪些，由標記告訴它。</translation>
    </message>
    <message>
        <source>With no waste allowed, the mixed collection takes two old regions instead of one. At 45%, marking never starts, so the garbage in Old stays there.</source>
        <translation>不容許浪費時，混合回收會選兩個老年代 Region，而不是一個。設為 45% 時，標記始終不會開始，老年代的垃圾就一直留著。</translation>
    </message>
</context>
<context>
    <name>Lesson gc-log</name>
    <message>
        <source>How do I read a GC log?</source>
        <translation>如何讀 GC 日誌？</translation>
    </message>
    <message>
        <source>Each field of a line, and why your JVM&apos;s log differs from the book&apos;s.</source>
        <translation>一行日誌的各個欄位，以及你的 JVM 的日誌為什麼與書上不同。</translation>
    </message>
    <message>
        <source>With `-XX:+PrintGCDetails`, a JVM writes a line for each collection. We will read one, field by field.
First remember the picture. A young collection is about to begin, and Eden holds **{edenBefore}**. Two objects are alive.</source>
        <translation>加上 `-XX:+PrintGCDetails`，JVM 每次回收都會輸出一行日誌。我們來逐欄解讀一行。
先記住這個畫面：新生代回收即將開始，Eden 區已用 **{edenBefore}**，有兩個物件存活。</translation>
    </message>
    <message>
        <source>Here is its line. `GC` is a pause that began as a young collection, and the brackets give the cause.
&quot;Allocation Failure&quot; sounds bad, but is the normal case. It only means that Eden was full.</source>
        <translation>這就是它的日誌。`GC` 表示這次停頓是以新生代回收開始的，括號裡是原因。
「Allocation Failure」聽起來不妙，其實是正常情況，只表示 Eden 區滿了。</translation>
    </message>
    <message>
        <source>`DefNew` is Serial&apos;s name for the young generation. Others write `ParNew` or `PSYoungGen`, so the name tells you the collector.
Then comes its use **before** and **after**. The {from.used} that are left are {kept}, in the survivor space. A real log counts in K.</source>
        <translation>`DefNew` 是 Serial 對新生代的叫法。其他回收器寫作 `ParNew` 或 `PSYoungGen`，所以從名稱就能看出回收器。
接著是回收**前**和回收**後**的用量。剩下的 {from.used} 是 Survivor 區中的 {kept}。真實的日誌以 K 為單位。</translation>
    </message>
    <message>
        <source>The number in brackets is the young generation&apos;s capacity.</source>
        <translation>括號裡的數字是新生代的容量。</translation>
    </message>
    <message>
        <source>Which spaces does it count?</source>
        <translation>它包含哪些空間？</translation>
    </message>
    <message>
        <source>Eden alone</source>
        <translation>只有 Eden 區</translation>
    </message>
    <message>
        <source>Eden has {eden.capacity}, which is less.</source>
        <translation>Eden 區只有 {eden.capacity}，比它小。</translation>
    </message>
    <message>
        <source>Eden and one survivor space</source>
        <translation>Eden 區加一個 Survivor 區</translation>
    </message>
    <message>
        <source>Eden and both survivor spaces</source>
        <translation>Eden 區加兩個 Survivor 區</translation>
    </message>
    <message>
        <source>That would be {young.capacity}. The to-space is always empty, so it is left out.</source>
        <translation>那應該是 {young.capacity}。To 空間總是空的，所以不計入。</translation>
    </message>
    <message>
        <source>{eden.capacity} and {from.capacity}. That is why the log always shows less than your `-Xmn`.</source>
        <translation>{eden.capacity} 加 {from.capacity}。所以日誌顯示的總比你設的 `-Xmn` 小。</translation>
    </message>
    <message>
        <source>The next three numbers are the same for the **whole heap**. The line says nothing about Old, but you can work it out.</source>
        <translation>接下來的三個數字含意相同，但針對的是**整個堆積**。這一行沒有提到老年代，不過可以算出來。</translation>
    </message>
    <message>
        <source>How much was promoted?</source>
        <translation>晉升了多少？</translation>
    </message>
    <message>
        <source>{heap.used}</source>
        <translation>{heap.used}</translation>
    </message>
    <message>
        <source>That is all that is left in the heap. Part of it is still young.</source>
        <translation>那是堆積中剩下的總量，其中一部分還在新生代。</translation>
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
        <translation>那是堆積減少的量，也就是垃圾。</translation>
    </message>
    <message>
        <source>Young lost {youngFreed}, but the heap lost only {heapFreed}. The difference went to Old. It is {large}.</source>
        <translation>新生代減少了 {youngFreed}，整個堆積卻只減少了 {heapFreed}。差額進入了老年代，它就是 {large}。</translation>
    </message>
    <message>
        <source>The `secs` figures are the pause: first the young generation&apos;s part, then all of it.
Under `Times`, `user` and `sys` are processor time, summed over all threads, and `real` is the time on the clock. With four busy workers, `user` is about four times `real`. If `real` is the largest, the machine was busy with something else.</source>
        <translation>`secs` 前的數字是停頓時間：先是新生代部分，再是總計。
`Times` 中的 `user` 和 `sys` 是所有執行緒的 CPU 時間之和，`real` 是實際經過的時間。四個工作執行緒都在忙時，`user` 約為 `real` 的四倍。如果 `real` 最大，表示機器在忙別的事。</translation>
    </message>
    <message>
        <source>This line is a [full collection](full-collection). `Tenured` is Serial&apos;s name for Old, and [Metaspace](metaspace) is listed too.
The heap&apos;s &quot;after&quot; figure of such a line is close to what is really alive. Watch that one to find a leak.</source>
        <translation>這一行是 [Full GC](full-collection)。`Tenured` 是 Serial 對老年代的叫法，[元空間](metaspace)也列在其中。
這種日誌裡堆積在回收後的用量，接近真正存活的量。要找洩漏，就盯住這個數字。</translation>
    </message>
    <message>
        <source>This program is in many books, at full size. Three arrays of 2 MB make 6144K, and the fourth causes a collection. The numbers are just as you would work them out.</source>
        <translation>這是很多書上都有的程式，大小也照原樣。三個 2 MB 的陣列共 6144K，第四個觸發回收。數字和你算出來的完全一樣。</translation>
    </message>
    <message>
        <source>Does a real JVM print the same?</source>
        <translation>真實的 JVM 會輸出同樣的數字嗎？</translation>
    </message>
    <message>
        <source>Yes, the same program gives the same numbers</source>
        <translation>會，程式相同，數字就相同</translation>
    </message>
    <message>
        <source>Your program is not alone in the heap.</source>
        <translation>堆積裡不只有你的程式。</translation>
    </message>
    <message>
        <source>No, its numbers are higher</source>
        <translation>不會，它的數字更大</translation>
    </message>
    <message>
        <source>This run has the objects that JDK 8 makes before `main` starts. {from.used} of them survive. The amount differs from one JDK to the next.
A real log also counts each thread&apos;s whole [TLAB](tlab) as used.</source>
        <translation>這次執行帶上了 JDK 8 在 `main` 開始之前建立的物件，其中有 {from.used} 存活。這個量因 JDK 而異。
真實的日誌還把每個執行緒的整個 [TLAB](tlab) 都算作已用。</translation>
    </message>
    <message>
        <source>The other usual cause is the collector. Books mostly assume Serial, but JDK 8 picks Parallel, and later JDKs pick G1.
Under Parallel, this program has **no collection at all**: the large array goes straight to Old. So add `-XX:+UseSerialGC` before you compare with a book.</source>
        <translation>另一個常見原因是回收器。書上大多假定使用 Serial，但 JDK 8 會選 Parallel，更新的 JDK 會選 G1。
在 Parallel 下，這個程式**根本不會發生回收**：大陣列直接進入了老年代。所以與書對照之前，請加上 `-XX:+UseSerialGC`。</translation>
    </message>
    <message>
        <source>Click a line in the GC log to jump to that collection.
Then find the same fields in other logs: under `-XX:+UseParallelGC`, and in the format of JDK 9 and later, with `-Xlog:gc*`.</source>
        <translation>點選 GC 日誌中的一行，可跳到對應的回收。
然後在其他日誌中找出同樣的欄位：一是 `-XX:+UseParallelGC` 的日誌，二是用 `-Xlog:gc*` 得到的 JDK 9 及以後的格式。</translation>
    </message>
    <message>
        <source>Parallel writes `PSYoungGen` and `ParOldGen`, with the same three numbers each. The newer format spreads a collection over several lines, which all start with its number, such as `GC(0)`.</source>
        <translation>Parallel 寫作 `PSYoungGen` 和 `ParOldGen`，各帶同樣的三個數字。新格式把一次回收分成多行，每行都以回收的編號開頭，例如 `GC(0)`。</translation>
    </message>
</context>
<context>
    <name>Lesson generations</name>
    <message>
        <source>Why generations? Why the sawtooth?</source>
        <translation>為什麼要分世代？為什麼是鋸齒形？</translation>
    </message>
    <message>
        <source>Most objects die young, and the heap is built around that.</source>
        <translation>多數物件朝生暮死，堆積正是據此設計的。</translation>
    </message>
    <message>
        <source>This shop makes a cart and a page for each visit. Now and then a visit ends in an order, which is kept.
Most programs are like that. They make many objects for a moment, and keep a few.</source>
        <translation>這家商店為每次來訪建立一個購物車和一個頁面。偶爾有一次來訪會留下訂單，訂單要保留。
多數程式都是這樣：建立許多只用一會兒的物件，留下少數幾個。</translation>
    </message>
    <message>
        <source>New objects are made side by side in [Eden](eden). It is full now.
Of its {made} objects, only {alive} are still alive. The faint ones are already garbage.</source>
        <translation>新物件一個接一個地建立在 [Eden 區](eden)。現在它滿了。
其中的 {made} 個物件只有 {alive} 個仍然存活。顏色黯淡的已經是垃圾。</translation>
    </message>
    <message>
        <source>So far that is one glance. We will let the shop serve all its visits, and measure how long each object stays reachable.</source>
        <translation>這還只是一瞥。我們讓商店接待完所有來訪，測量每個物件能保持可達多久。</translation>
    </message>
    <message>
        <source>How many objects are still alive once 8 more have been made?</source>
        <translation>再建立 8 個物件之後，還有多少物件存活？</translation>
    </message>
    <message>
        <source>More than half</source>
        <translation>一半以上</translation>
    </message>
    <message>
        <source>A cart and a page die when `serve()` returns. Only the orders last.</source>
        <translation>`serve()` 一返回，購物車和頁面就死了。只有訂單能留下。</translation>
    </message>
    <message>
        <source>About a quarter</source>
        <translation>大約四分之一</translation>
    </message>
    <message>
        <source>Fewer still. Only one visit in twelve leaves anything behind.</source>
        <translation>還要更少。十二次來訪中只有一次會留下東西。</translation>
    </message>
    <message>
        <source>Fewer than one in seven</source>
        <translation>不到七分之一</translation>
    </message>
    <message>
        <source>Only {surviving(8)} are. But then the dying stops: once 64 more have been made, the figure is still {surviving(64)}.
**Most objects die young, and those that do not tend to live long.** Measurements of real programs show the same.</source>
        <translation>只有 {surviving(8)}。但此後就不再死亡了：再建立 64 個之後，這個數字仍是 {surviving(64)}。
**多數物件朝生暮死，沒有早死的往往活得很久。**對真實程式的測量也得出同樣的結論。</translation>
    </message>
    <message>
        <source>So HotSpot splits the heap into two [generations](generation).
The young one is Eden and two small [survivor spaces](survivor). It is collected often.
Objects that stay alive there move to [Old](old), which is collected seldom. See what has gathered in it: only orders.</source>
        <translation>於是 HotSpot 把堆積分成兩個[世代](generation)。
新生代由 Eden 區和兩個較小的 [Survivor 區](survivor)組成，經常回收。
在那裡一直存活的物件移入[老年代](old)，老年代很少回收。看看那裡累積了什麼：全是訂單。</translation>
    </message>
    <message>
        <source>A [young collection](young-collection) copies the live objects out of Eden, and never touches the dead ones.
This run has made {allocated} of objects, and has had {youngCollections} young collections.</source>
        <translation>[新生代回收](young-collection)把存活物件從 Eden 區複製出去，從不理會死亡的物件。
這次執行共建立了 {allocated} 的物件，經歷了 {youngCollections} 次新生代回收。</translation>
    </message>
    <message>
        <source>How much did they copy in all?</source>
        <translation>它們一共複製了多少？</translation>
    </message>
    <message>
        <source>About as much as was made</source>
        <translation>和建立的差不多</translation>
    </message>
    <message>
        <source>Only what is alive at a collection is copied, and that is little.</source>
        <translation>只有回收時仍存活的物件才會複製，而這樣的物件很少。</translation>
    </message>
    <message>
        <source>About half as much</source>
        <translation>大約一半</translation>
    </message>
    <message>
        <source>Less than that. Nearly all of Eden is dead by the time it is full.</source>
        <translation>沒有那麼多。等到 Eden 區填滿時，其中的物件幾乎都死了。</translation>
    </message>
    <message>
        <source>Less than a quarter as much</source>
        <translation>不到四分之一</translation>
    </message>
    <message>
        <source>They copied {copied}, or {percent(copied / allocated)}. The rest was freed for nothing, and Old never had to be collected.</source>
        <translation>共複製了 {copied}，即 {percent(copied / allocated)}。其餘的釋放起來毫無代價，老年代也始終不需要回收。</translation>
    </message>
    <message>
        <source>Now look at the graph of Eden. It climbs as the program allocates, and drops to zero at each young collection.
That is the **sawtooth** that you see in every monitoring tool. It is the sign of a healthy program, and not of a leak.
Old&apos;s graph climbs in small steps, as orders arrive.</source>
        <translation>現在看 Eden 區的圖表。程式配置時它上升，每次新生代回收時降到零。
這就是各種監控工具裡都能看到的**鋸齒**。它是程式健康的表現，不是洩漏。
隨著訂單到來，老年代的圖表小步上升。</translation>
    </message>
    <message>
        <source>We run the same shop again, with a young generation twice as large.</source>
        <translation>我們把新生代擴大到兩倍，再執行一次這家商店。</translation>
    </message>
    <message>
        <source>What happens to the total amount that is copied?</source>
        <translation>複製的總量會如何變化？</translation>
    </message>
    <message>
        <source>It doubles, since each collection has more to do</source>
        <translation>加倍，因為每次回收的工作更多</translation>
    </message>
    <message>
        <source>A larger Eden holds more garbage, but garbage costs nothing.</source>
        <translation>更大的 Eden 區裝著更多垃圾，但垃圾沒有代價。</translation>
    </message>
    <message>
        <source>It stays about the same</source>
        <translation>大致不變</translation>
    </message>
    <message>
        <source>Each collection copies the carts that are in use just then. With fewer collections, more carts die unseen.</source>
        <translation>每次回收都要複製當時正在使用的購物車。回收次數少了，就有更多購物車不經複製便已死亡。</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>減少</translation>
    </message>
    <message>
        <source>The teeth are twice as wide. There were {youngCollections} collections instead of {pauses}, and they copied {stats.bytes_copied} instead of {copied}.
The longer a collector waits, the more objects have died. Memory buys time.</source>
        <translation>鋸齒的寬度加倍了。回收從 {pauses} 次減到 {youngCollections} 次，複製量從 {copied} 減到 {stats.bytes_copied}。
回收器等得越久，死亡的物件就越多。這是用記憶體換時間。</translation>
    </message>
    <message>
        <source>Break the rule. Change `visit % 12` to `visit % 1`, so that every visit leaves an order, and press Ctrl+R.
What happens to the survivor spaces, and to Old? Press N to jump from one collection to the next.</source>
        <translation>打破這條規律：把 `visit % 12` 改成 `visit % 1`，讓每次來訪都留下訂單，按 Ctrl+R。
Survivor 區會怎樣？老年代呢？按 N 可以跳到下一次回收。</translation>
    </message>
    <message>
        <source>The survivor spaces overflow, and Old fills with orders. Young collections have more to copy, and soon full collections begin. In the end the heap is too small.</source>
        <translation>Survivor 區溢出，老年代被訂單填滿。新生代回收要複製的更多，很快就開始發生 Full GC。最後，堆積不夠用了。</translation>
    </message>
</context>
<context>
    <name>Lesson large-objects</name>
    <message>
        <source>Where do large objects go?</source>
        <translation>大物件去哪裡？</translation>
    </message>
    <message>
        <source>One program, and three collectors with three answers.</source>
        <translation>一個程式，三種回收器，三個答案。</translation>
    </message>
    <message>
        <source>&quot;Large objects go straight to Old&quot;, say many tutorials. Let us test that.
This program makes three large arrays. [Eden](eden) has {eden.capacity}. The first two arrays take more than half of that each, and the third is larger than Eden.</source>
        <translation>很多教學文章都說「大物件直接進入老年代」。我們來驗證一下。
這個程式建立三個大陣列。[Eden 區](eden)有 {eden.capacity}。前兩個陣列各佔它的一半以上，第三個比 Eden 區還大。</translation>
    </message>
    <message>
        <source>We begin with the Serial collector.</source>
        <translation>先用 Serial 回收器。</translation>
    </message>
    <message>
        <source>Where is the first array made?</source>
        <translation>第一個陣列建立在哪裡？</translation>
    </message>
    <message>
        <source>By default, size alone sends nothing to Old, as long as it fits Eden.</source>
        <translation>預設情況下，只要 Eden 區放得下，物件就不會僅僅因為大而進入老年代。</translation>
    </message>
    <message>
        <source>Nothing is made in the to-space. It is only for copies.</source>
        <translation>物件從不在 To 空間建立。那裡只存放副本。</translation>
    </message>
    <message>
        <source>It takes {percent(event.size / eden.capacity)} of Eden, but it fits, so it goes there like any other object.</source>
        <translation>它佔了 Eden 區的 {percent(event.size / eden.capacity)}，但既然放得下，就和其他物件一樣放在那裡。</translation>
    </message>
    <message>
        <source>The second array did not fit the rest of Eden. So Serial ran a young collection, and made it in Eden after all.
That collection had to copy all {first.size} of {first}, which was too large for a survivor space. Large objects are costly to move.</source>
        <translation>Eden 區剩餘的空間放不下第二個陣列。於是 Serial 做了一次新生代回收，最終還是把它建立在 Eden 區。
那次回收不得不複製 {first} 的全部 {first.size}，而它大得連 Survivor 區都放不下。移動大物件的代價很高。</translation>
    </message>
    <message>
        <source>The third array is larger than all of Eden. No collection could help, so it is made in [Old](old) directly.</source>
        <translation>第三個陣列比整個 Eden 區還大，回收也無濟於事，所以直接建立在[老年代](old)。</translation>
    </message>
    <message>
        <source>Now the same program under Parallel. The first array is in Eden again, and the second will not fit beside it.</source>
        <translation>現在用 Parallel 執行同一個程式。第一個陣列還是在 Eden 區，旁邊放不下第二個。</translation>
    </message>
    <message>
        <source>What happens to the second array?</source>
        <translation>第二個陣列會怎樣？</translation>
    </message>
    <message>
        <source>A young collection makes room in Eden</source>
        <translation>新生代回收為它在 Eden 區騰出空間</translation>
    </message>
    <message>
        <source>That is Serial&apos;s way. Parallel has a rule of its own for large objects.</source>
        <translation>那是 Serial 的做法。Parallel 對大物件有自己的規則。</translation>
    </message>
    <message>
        <source>It is made in Old, with no collection</source>
        <translation>不經回收，直接建立在老年代</translation>
    </message>
    <message>
        <source>If an object does not fit, and is at least **half of Eden**, Parallel puts it in Old. That saves a collection.</source>
        <translation>如果物件放不下，而且大小達到 **Eden 區的一半**，Parallel 就把它放入老年代，省去一次回收。</translation>
    </message>
    <message>
        <source>[G1](g1) cuts the heap into equal [regions](region), of {spaces.first.capacity} here. Each becomes Eden, survivor or old as needed.
The first array is larger than two regions.</source>
        <translation>[G1](g1) 把堆積分成大小相等的 [Region](region)，這裡每個是 {spaces.first.capacity}。每個 Region 視需要成為 Eden、Survivor 或老年代。
第一個陣列比兩個 Region 還大。</translation>
    </message>
    <message>
        <source>Where does G1 make it?</source>
        <translation>G1 把它建立在哪裡？</translation>
    </message>
    <message>
        <source>In Eden regions</source>
        <translation>在 Eden Region 中</translation>
    </message>
    <message>
        <source>Eden&apos;s regions need not be neighbours, and an array must be in one piece.</source>
        <translation>Eden 的各個 Region 未必相鄰，而陣列必須是連續的。</translation>
    </message>
    <message>
        <source>In regions of its own</source>
        <translation>在它獨佔的 Region 中</translation>
    </message>
    <message>
        <source>Nowhere, since it fits no region</source>
        <translation>無處可放，因為哪個 Region 都放不下</translation>
    </message>
    <message>
        <source>G1 can join regions that lie side by side.</source>
        <translation>G1 可以把相鄰的 Region 連起來用。</translation>
    </message>
    <message>
        <source>An object of more than **half a region** is [humongous](humongous). This one gets {taken.count} regions in a row, and will never move.
The last {sum(taken.capacity) - event.size} of them are lost to other objects.</source>
        <translation>超過**半個 Region** 的物件是[巨型物件](humongous)。這個物件得到連續的 {taken.count} 個 Region，而且永遠不會移動。
其中最後的 {sum(taken.capacity) - event.size} 無法再給其他物件使用。</translation>
    </message>
    <message>
        <source>So where does the saying come from? From a flag. This is Serial with `-XX:PretenureSizeThreshold=512`.
Now every object of {event.limit} or more is made in Old. That is [pretenuring](pretenuring).</source>
        <translation>那麼這種說法從何而來？來自一個參數。這是加上 `-XX:PretenureSizeThreshold=512` 的 Serial。
現在，達到 {event.limit} 的物件都建立在老年代。這就是[直接進入老年代](pretenuring)。</translation>
    </message>
    <message>
        <source>We keep the flag, and switch to Parallel. Where is the first array made?</source>
        <translation>保留這個參數，換成 Parallel。第一個陣列建立在哪裡？</translation>
    </message>
    <message>
        <source>Parallel ignores this flag without a word, and so does G1.</source>
        <translation>Parallel 會悄悄忽略這個參數，G1 也一樣。</translation>
    </message>
    <message>
        <source>The flag works only for Serial and ParNew, which is also the young collector of CMS.</source>
        <translation>這個參數只對 Serial 和 ParNew 有效，後者也是 CMS 的新生代回收器。</translation>
    </message>
    <message>
        <source>An object skips Eden in these cases:
| Collector | If the object |
| Serial, ParNew | is larger than Eden, or reaches the flag&apos;s size |
| Parallel | does not fit, and is at least half of Eden |
| G1 | is more than half a region |
Large objects that die soon are bad for all three. They fill Old, or they bring collections forward.</source>
        <translation>在以下情況下，物件會跳過 Eden 區：
| 回收器 | 條件 |
| Serial、ParNew | 比 Eden 區大，或達到參數指定的大小 |
| Parallel | 放不下，且達到 Eden 區的一半 |
| G1 | 超過半個 Region |
短命的大物件對三者都不利：不是填滿老年代，就是讓回收提前發生。</translation>
    </message>
    <message>
        <source>Find G1&apos;s limit. Change the first array to `new byte[112]`, and then to `new byte[113]`. Press Ctrl+R each time.
An array has a header of 16 bytes, and half a region is 128. Which of the two is humongous?</source>
        <translation>找出 G1 的界限。把第一個陣列改成 `new byte[112]`，再改成 `new byte[113]`，每次都按 Ctrl+R。
陣列的物件標頭是 16 位元組，半個 Region 是 128 位元組。哪一個是巨型物件？</translation>
    </message>
    <message>
        <source>`byte[112]` takes exactly half a region, and is made in Eden. `byte[113]` is rounded up to 136 bytes, which is more than half, so it is humongous.</source>
        <translation>`byte[112]` 正好佔半個 Region，建立在 Eden 區。`byte[113]` 對齊後是 136 位元組，超過了一半，所以是巨型物件。</translation>
    </message>
</context>
<context>
    <name>Lesson lost-object</name>
    <message>
        <source>How can marking lose an object?</source>
        <translation>標記怎麼會漏掉物件？</translation>
    </message>
    <message>
        <source>Three colours. You hide an object from the collector.</source>
        <translation>三色標記。由你來讓一個物件躲過回收器。</translation>
    </message>
    <message>
        <source>Marking is under way. It uses [three colours](three-colours):
- **Black**, like {first}: reached, and all its references followed.
- **Grey**, like {second}: reached, but not looked into yet.
- **White**, like {ball}: not reached so far.
When nothing is grey, whatever is white is freed.</source>
        <translation>標記正在進行，它使用[三種顏色](three-colours)：
- **黑色**，如 {first}：已走訪，它的參考也都已追蹤。
- **灰色**，如 {second}：已走訪，但還沒有掃描。
- **白色**，如 {ball}：至今尚未走訪。
沒有灰色物件時，白色的就會被釋放。</translation>
    </message>
    <message>
        <source>The marker takes one step at a time.</source>
        <translation>標記執行緒一次走一步。</translation>
    </message>
    <message>
        <source>Which object will it look into next?</source>
        <translation>它接下來會掃描哪個物件？</translation>
    </message>
    <message>
        <source>Black means done. The marker never looks at a black object again. Remember that.</source>
        <translation>黑色表示已完成。標記執行緒不會再看黑色物件。請記住這一點。</translation>
    </message>
    <message>
        <source>The marker does not know of a white object. It can only find it through a grey one.</source>
        <translation>標記執行緒還不知道白色物件的存在，只能透過灰色物件找到它。</translation>
    </message>
    <message>
        <source>It looks into the grey one, and finds the ball there. Left alone, marking works. Now let us go back, and get in its way.</source>
        <translation>它掃描灰色物件，在那裡找到了球。沒人干擾時，標記是正確的。現在我們退回去，給它搗個亂。</translation>
    </message>
    <message>
        <source>Here is the plan. While the marker is between the two hands, you will pass the ball from one to the other:
`left.ball = left.other.ball;`
`left.other.ball = null;`
Any program might do that. The ball is reachable all the time.</source>
        <translation>計畫是這樣的：趁標記執行緒處理完一隻手、還沒處理另一隻手時，把球從一隻手傳到另一隻手：
`left.ball = left.other.ball;`
`left.other.ball = null;`
任何程式都可能這樣做。球始終是可達的。</translation>
    </message>
    <message>
        <source>The marker has just finished with {first}. First, give that black hand the white ball.</source>
        <translation>標記執行緒剛處理完 {first}。首先，把白色的球交給這隻黑色的手。</translation>
    </message>
    <message>
        <source>Drag from {first} to {ball}.</source>
        <translation>從 {first} 拖到 {ball}。</translation>
    </message>
    <message>
        <source>A black object now points to a white one. That alone does no harm, since the grey hand still leads to the ball.</source>
        <translation>現在有一個黑色物件指向白色物件。僅僅這樣還無妨，因為從灰色的手仍能到達球。</translation>
    </message>
    <message>
        <source>Now take the ball out of the grey hand.</source>
        <translation>現在把球從灰色的手中拿走。</translation>
    </message>
    <message>
        <source>Click the arrow from {second} to {ball}, to cut it.</source>
        <translation>點選從 {second} 指向 {ball} 的箭頭，切斷它。</translation>
    </message>
    <message>
        <source>The only path to the ball now leads through a black object.</source>
        <translation>現在，通往球的唯一路徑要經過黑色物件。</translation>
    </message>
    <message>
        <source>The marker goes on from where it was.</source>
        <translation>標記執行緒從剛才的位置繼續。</translation>
    </message>
    <message>
        <source>What colour has the ball when marking ends?</source>
        <translation>標記結束時，球是什麼顏色？</translation>
    </message>
    <message>
        <source>Black, since it is reachable</source>
        <translation>黑色，因為它是可達的</translation>
    </message>
    <message>
        <source>It is reachable. But the marker is done with {first}, and finds nothing in {second}.</source>
        <translation>它確實可達。但標記執行緒已處理完 {first}，在 {second} 中又什麼也找不到。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>You have hidden a live object. A real JVM would free it, and crash some time later. gclab stops here.
It took **both** stores: a black object got a reference to a white one, and the last path from a grey one was cut. A collector needs to catch only one of the two.</source>
        <translation>你藏起了一個存活物件。真實的 JVM 會釋放它，過一陣子就當掉。gclab 則停在這裡。
這需要**兩次**寫入，缺一不可：黑色物件得到了指向白色物件的參考，而且來自灰色物件的最後一條路徑被切斷。回收器只要捕捉到其中一次就夠了。</translation>
    </message>
    <message>
        <source>The dirty card makes CMS look into the black object again, as if it were grey. This is called [incremental update](incremental-update).</source>
        <translation>髒卡讓 CMS 重新掃描這個黑色物件，就好像它是灰色的。這叫[增量更新](incremental-update)。</translation>
    </message>
    <message>
        <source>Does this cycle count the ball as alive?</source>
        <translation>本週期會把球算作存活嗎？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>會</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不會</translation>
    </message>
    <message>
        <source>The barrier cannot know whether the ball was stored somewhere else. So it plays safe.</source>
        <translation>屏障無從知道球是否被存到了別處，所以寧可保守。</translation>
    </message>
    <message>
        <source>G1 keeps all that was reachable when marking began: a [snapshot at the beginning](satb). The ball is [floating garbage](floating-garbage), until the next cycle.
Keeping garbage a little longer is harmless. Losing a live object is not.</source>
        <translation>標記開始時可達的物件，G1 全都保留，這就是[起始快照](satb)。在下一週期之前，球是[浮動垃圾](floating-garbage)。
讓垃圾多留一會兒沒有害處，遺失存活物件則不然。</translation>
    </message>
    <message>
        <source>Marking a large heap takes long. So the collectors [CMS](cms) and [G1](g1) mark [concurrently](concurrent), while the program runs on.
That is dangerous, because the program changes references behind the collector&apos;s back. In this lesson you are the program. We have switched the collector&apos;s protection off.</source>
        <translation>標記很大的堆積需要很長時間。所以 [CMS](cms) 和 [G1](g1) 這兩種回收器[並行](concurrent)地標記，程式照常執行。
這很危險，因為程式會背著回收器修改參考。在這一課中，你來扮演程式。我們已關閉了回收器的保護措施。</translation>
    </message>
    <message>
        <source>The protection is a [write barrier](barrier): a few instructions that run with every store of a reference.
We have started again with the barrier on, and have made your two stores. CMS catches the **first** one. Its barrier has noted that {first} was written to, by marking its [card](card).</source>
        <translation>保護措施就是[寫入屏障](barrier)：每次寫入參考時都會執行的幾條指令。
我們已開啟屏障重新開始，並做了同樣的兩次寫入。CMS 捕捉的是**第一次**。它的屏障標記了 {first} 所在的[卡](card)，記下這個物件被寫過。</translation>
    </message>
    <message>
        <source>What does CMS do with that note?</source>
        <translation>CMS 拿這筆紀錄做什麼？</translation>
    </message>
    <message>
        <source>It starts marking all over again</source>
        <translation>從頭重新標記一遍</translation>
    </message>
    <message>
        <source>A running program writes all the time, so marking would never end.</source>
        <translation>執行中的程式一直在寫入，那樣標記永遠不會結束。</translation>
    </message>
    <message>
        <source>It looks into the black hand once more</source>
        <translation>再掃描一次黑色的那隻手</translation>
    </message>
    <message>
        <source>G1 has another way. It catches the **second** store, the one that takes a reference away.
Just before the arrow from {second} was cut, G1&apos;s barrier saved its old value, {ball}, in a buffer for the marker.</source>
        <translation>G1 用另一種辦法。它捕捉的是**第二次**寫入，也就是刪除參考的那一次。
就在來自 {second} 的箭頭被切斷之前，G1 的屏障把舊值 {ball} 存入緩衝區，交給標記執行緒。</translation>
    </message>
    <message>
        <source>The marker has emptied that buffer, and has found the ball there. It never looked at the black hand again.</source>
        <translation>標記執行緒處理完了那個緩衝區，在其中找到了球。它沒有再看黑色的那隻手。</translation>
    </message>
    <message>
        <source>One more run under G1. This time we have only cut the arrow, so the ball really is garbage.</source>
        <translation>再用 G1 執行一次。這次我們只切斷了箭頭，所以球真的成了垃圾。</translation>
    </message>
    <message>
        <source>Now hide the ball from G1, whose barrier is off here. Make the two stores, and press Space.
Then come back to this page, and press the right arrow key twice before you make them. Does the trick still work?</source>
        <translation>現在讓球躲過 G1，這裡它的屏障已關閉。做那兩次寫入，然後按空白鍵。
再回到這一頁，先按兩次右方向鍵再寫入。這個把戲還靈嗎？</translation>
    </message>
    <message>
        <source>Yes, G1 loses the ball too, and gclab stops the run. Two steps later the trick fails: the marker has looked into the second hand, and the ball is already grey.</source>
        <translation>是的，G1 同樣會遺失這個球，gclab 隨即停止執行。晚兩步就不靈了：標記執行緒已掃描過第二隻手，球已經是灰色。</translation>
    </message>
</context>
<context>
    <name>Lesson mark-compact</name>
    <message>
        <source>How does mark and compact work?</source>
        <translation>標記-整理是如何運作的？</translation>
    </message>
    <message>
        <source>How references are fixed when objects move.</source>
        <translation>物件移動時，參考如何修正。</translation>
    </message>
    <message>
        <source>Three notes are alive, with garbage between them, and the program wants {wanted} in one piece.
Sweeping would leave holes that are too small. Copying would need a second half. [Compaction](compaction) needs neither: it slides the live objects together.</source>
        <translation>有三張便條存活，中間夾著垃圾，而程式需要連續的 {wanted}。
清除留下的可用區塊太小，複製又需要另一半空間。[整理](compaction)沒有這兩個問題：它讓存活物件滑到一起。</translation>
    </message>
    <message>
        <source>It takes four passes, which you see in the ribbon. The first is the usual [marking](marking).
The hard part is still ahead. A reference is just an address. If an object moves, every reference to it is wrong.</source>
        <translation>整理需要四遍，見上方的階段條。第一遍是通常的[標記](marking)。
難的還在後面。參考只是一個位址，物件一移動，指向它的參考就全錯了。</translation>
    </message>
    <message>
        <source>Pass two **plans**. It goes through the live objects from left to right, and gives each the lowest address that is not taken.
{a} starts at {a.address}, takes {a.size}, and can stay.</source>
        <translation>第二遍**計算位址**。它從左到右走過存活物件，把尚未佔用的最低位址分給每個物件。
{a} 從 {a.address} 開始，佔 {a.size}，可以留在原地。</translation>
    </message>
    <message>
        <source>{b} lies at {b.address}. Which address does it get?</source>
        <translation>{b} 位於 {b.address}。它會得到哪個位址？</translation>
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
        <translation>{a.address + a.size}，緊跟在第一張便條之後</translation>
    </message>
    <message>
        <source>{b.address}, as now</source>
        <translation>{b.address}，和現在一樣</translation>
    </message>
    <message>
        <source>Then the garbage below it would remain as a hole.</source>
        <translation>那樣的話，它下方的垃圾就會留下一個空隙。</translation>
    </message>
    <message>
        <source>The new address is only written down. Nothing has moved yet, and the objects will keep their order.</source>
        <translation>新位址只是先記下來。物件還沒有移動，而且會保持原來的順序。</translation>
    </message>
    <message>
        <source>Two jobs are left. The objects must move, and the references must be rewritten.</source>
        <translation>還剩兩件事：移動物件，改寫參考。</translation>
    </message>
    <message>
        <source>Which comes first?</source>
        <translation>先做哪一件？</translation>
    </message>
    <message>
        <source>Moving the objects</source>
        <translation>移動物件</translation>
    </message>
    <message>
        <source>To rewrite a reference, the collector looks up the new address at the object&apos;s **old** place. Sliding would overwrite that place.</source>
        <translation>改寫參考時，回收器要到物件的**原**位置去查新位址，而滑動會覆寫那個位置。</translation>
    </message>
    <message>
        <source>Rewriting the references</source>
        <translation>改寫參考</translation>
    </message>
    <message>
        <source>Pass three **adjusts**. For each reference, in the roots and in every live object, it looks up the target&apos;s new address and writes that in.</source>
        <translation>第三遍**調整參考**。對於根和每個存活物件中的參考，查出目標的新位址並寫入。</translation>
    </message>
    <message>
        <source>The field of {a} now holds {b.planned}, although {b} still lies at {b.address}.
For the moment, that reference leads into garbage. This is why the program must stand still for the whole collection.</source>
        <translation>{a} 的欄位現在存放的是 {b.planned}，而 {b} 仍位於 {b.address}。
此刻這個參考指向的是垃圾。正因如此，整個回收期間程式都必須停止。</translation>
    </message>
    <message>
        <source>Pass four **moves** the objects, from left to right, so that none is overwritten before its turn.</source>
        <translation>第四遍從左到右**移動**物件，這樣每個物件在輪到它之前都不會被覆寫。</translation>
    </message>
    <message>
        <source>Which notes move?</source>
        <translation>哪些便條會移動？</translation>
    </message>
    <message>
        <source>No garbage lay below {it}, so it was in the right place already.</source>
        <translation>{it} 下方沒有垃圾，它本來就在正確的位置上。</translation>
    </message>
    <message>
        <source>Garbage lay below {it}. Everything above the first hole has to move.</source>
        <translation>{it} 下方有垃圾。第一個空隙之上的物件都得移動。</translation>
    </message>
    <message>
        <source>Each has arrived where the references already point. All {heap.free} of free memory are in one piece.</source>
        <translation>每個物件都到達了參考早已指向的位置。全部 {heap.free} 可用記憶體連成了一片。</translation>
    </message>
    <message>
        <source>The large array fits, and making it only moved the top pointer. It takes {percent(wanted / heap.capacity)} of the heap, which copying could never offer.</source>
        <translation>大陣列放得下了，而且建立它只需移動 top 指標。它佔了堆積的 {percent(wanted / heap.capacity)}，這是複製演算法永遠做不到的。</translation>
    </message>
    <message>
        <source>Now you know the three classic algorithms.
| | Holes | Spare room | Pause |
| Sweep | yes | none | medium |
| Copy | no | half | short, if few live |
| Compact | no | none | long |
HotSpot combines them. It copies young objects, since few are alive, and compacts the old ones, as seldom as it can.</source>
        <translation>現在你認識了三種經典演算法。
| | 碎片 | 備用空間 | 停頓 |
| 清除 | 有 | 不需要 | 中等 |
| 複製 | 無 | 一半 | 存活少則短 |
| 整理 | 無 | 不需要 | 長 |
HotSpot 把它們結合起來：新生代存活的少，所以用複製；老年代用整理，並且盡量少做。</translation>
    </message>
    <message>
        <source>Does the same program work with `--algorithm mark-sweep`, or with `--algorithm semispace`?
Predict each result before you run it.</source>
        <translation>同一個程式用 `--algorithm mark-sweep` 能執行嗎？用 `--algorithm semispace` 呢？
執行之前先預測結果。</translation>
    </message>
    <message>
        <source>Both end in an `OutOfMemoryError`. Under mark and sweep no hole is large enough, and under copying the array is larger than a half.</source>
        <translation>兩者都會拋出 `OutOfMemoryError`。標記-清除沒有足夠大的可用區塊；使用複製演算法時，陣列比一個半區還大。</translation>
    </message>
</context>
<context>
    <name>Lesson mark-sweep</name>
    <message>
        <source>How does mark and sweep work?</source>
        <translation>標記-清除是如何運作的？</translation>
    </message>
    <message>
        <source>The oldest algorithm, what it costs, and the holes that it leaves.</source>
        <translation>最古老的演算法、它的代價，以及它留下的可用區塊。</translation>
    </message>
    <message>
        <source>Mark and sweep dates from 1960, and every other tracing collector builds on it.
This heap holds {live.count} small notes in a list, with dead arrays between them. The program asks for a collection.</source>
        <translation>標記-清除演算法誕生於 1960 年，其他追蹤式回收器都以它為基礎。
這個堆積中有 {live.count} 張小便條連成鏈結串列，中間夾著已死亡的陣列。程式請求一次回收。</translation>
    </message>
    <message>
        <source>Phase one is [marking](marking). All objects start white. One that is reached turns grey, and waits on a stack.
The root points to {event.object}, so that is the first.</source>
        <translation>第一階段是[標記](marking)。所有物件起初都是白色。被走訪到的物件變灰，進入堆疊中等待。
根指向 {event.object}，所以它是第一個。</translation>
    </message>
    <message>
        <source>The collector takes a grey object, marks all that it points to, and makes it black. It stops when nothing is grey.
It has visited {events(&quot;marked&quot;).count} objects: just the live ones.</source>
        <translation>回收器取出一個灰色物件，標記它指向的所有物件，再把它變黑。沒有灰色物件時就結束。
它走訪了 {events(&quot;marked&quot;).count} 個物件，全是存活的。</translation>
    </message>
    <message>
        <source>Phase two is the [sweep](sweeping), which frees the white objects.</source>
        <translation>第二階段是[清除](sweeping)，釋放白色物件。</translation>
    </message>
    <message>
        <source>How many objects must the sweep look at?</source>
        <translation>清除必須查看多少個物件？</translation>
    </message>
    <message>
        <source>The {drafts.count} dead ones</source>
        <translation>已死亡的 {drafts.count} 個</translation>
    </message>
    <message>
        <source>It has no list of them. Nothing points to garbage, so the only way to find it is to walk past everything.</source>
        <translation>它沒有死亡物件的清單。沒有參考指向垃圾，要找到垃圾只能把所有物件走一遍。</translation>
    </message>
    <message>
        <source>All {total}</source>
        <translation>全部 {total} 個</translation>
    </message>
    <message>
        <source>It walks the heap from end to end. Each dead object becomes a **hole**, and goes on a [free list](free-list).
Nothing has moved, so no reference had to change.</source>
        <translation>它從頭到尾走訪整個堆積。每個死亡物件都變成一個**可用區塊**，放入[可用串列](free-list)。
物件沒有移動，所以參考都不用改。</translation>
    </message>
    <message>
        <source>To make a new object, the JVM searches the free list for a hole that is large enough. What is left of the hole goes back on the list.</source>
        <translation>建立新物件時，JVM 在可用串列中尋找足夠大的可用區塊。用剩的部分放回串列。</translation>
    </message>
    <message>
        <source>Does the program get its array?</source>
        <translation>程式能得到它的陣列嗎？</translation>
    </message>
    <message>
        <source>Yes, more than enough is free</source>
        <translation>能，可用記憶體綽綽有餘</translation>
    </message>
    <message>
        <source>An object must lie in one piece, and the notes are in the way.</source>
        <translation>物件必須佔用連續的記憶體，而那些便條擋在中間。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不能</translation>
    </message>
    <message>
        <source>The largest hole has only {largestHole}. The program gets an `OutOfMemoryError`, with {percent(heap.free / heap.capacity)} of the heap free.
That is [fragmentation](fragmentation), the weakness of this algorithm.</source>
        <translation>最大的可用區塊只有 {largestHole}。堆積還有 {percent(heap.free / heap.capacity)} 可用，程式卻得到了 `OutOfMemoryError`。
這就是[記憶體碎片](fragmentation)，也是這個演算法的弱點。</translation>
    </message>
    <message>
        <source>What does a collection cost? This program keeps one array, and throws away all others.
Its first collection marked {marked} object, and swept {swept} blocks. Now we make the heap four times as large.</source>
        <translation>一次回收的代價是多少？這個程式只留一個陣列，其餘的全都丟棄。
它的第一次回收標記了 {marked} 個物件，清除時走過了 {swept} 個區塊。現在我們把堆積擴大到四倍。</translation>
    </message>
    <message>
        <source>What grows in the first collection?</source>
        <translation>第一次回收中，哪項工作會增加？</translation>
    </message>
    <message>
        <source>The marking</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>Marking visits only what is alive, and that is still one array.</source>
        <translation>標記只走訪存活物件，而存活的仍然只有一個陣列。</translation>
    </message>
    <message>
        <source>The sweeping</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>兩者都增加</translation>
    </message>
    <message>
        <source>The sweep does grow. But marking never sees the garbage, however much there is.</source>
        <translation>清除確實會增加。但不管垃圾有多少，標記都看不到它們。</translation>
    </message>
    <message>
        <source>| Heap | Marked | Swept |
| 1 KB | {marked} | {swept} |
| 4 KB | {stats.objects_marked} | {stats.blocks_swept} |
**Marking costs by what is alive. Sweeping costs by the size of the heap.**</source>
        <translation>| 堆積 | 標記 | 清除 |
| 1 KB | {marked} | {swept} |
| 4 KB | {stats.objects_marked} | {stats.blocks_swept} |
**標記的代價取決於存活物件，清除的代價取決於堆積的大小。**</translation>
    </message>
    <message>
        <source>Mark and sweep is simple, needs no spare memory, and never moves an object. [CMS](cms) uses it for that last reason.
But it pays for the garbage, allocation has to search, and the holes add up. The next two lessons get rid of the holes.</source>
        <translation>標記-清除很簡單，不需要備用記憶體，也從不移動物件。[CMS](cms) 採用它，正是因為最後這一點。
但它要為垃圾付出代價，配置時需要搜尋，碎片還會越積越多。接下來的兩課將消除碎片。</translation>
    </message>
    <message>
        <source>Let some notes die: change `new Note(notes)` to `new Note(null)`, and press Ctrl+R. Neighbouring holes merge. Does the page fit now?
Or leave the program as it is, and run it with `--algorithm mark-compact`.</source>
        <translation>讓一些便條死亡：把 `new Note(notes)` 改成 `new Note(null)`，按 Ctrl+R。相鄰的可用區塊會合併。現在 page 放得下了嗎？
也可以不改程式，用 `--algorithm mark-compact` 執行。</translation>
    </message>
    <message>
        <source>Next the program wants an array of 300 bytes. The heap has {heap.free} free.</source>
        <translation>接下來程式需要一個 300 位元組的陣列。堆積有 {heap.free} 可用。</translation>
    </message>
    <message>
        <source>Both work. With only the last note alive, the holes merge into one that is large enough. Mark and compact slides the notes together, so the free memory is in one piece.</source>
        <translation>兩種辦法都行。只有最後一張便條存活時，可用區塊合併成足夠大的一塊。標記-整理則讓便條滑到一起，可用記憶體連成一片。</translation>
    </message>
</context>
<context>
    <name>Lesson overflow</name>
    <message>
        <source>What if survivors do not fit?</source>
        <translation>存活物件放不下怎麼辦？</translation>
    </message>
    <message>
        <source>Overflow, the promotion guarantee, and promotion failure.</source>
        <translation>溢出、配置擔保和晉升失敗。</translation>
    </message>
    <message>
        <source>A [survivor space](survivor) is small, because few objects are expected to survive. That is a bet, and it can be lost.
Here {guests.count} guests are alive. They take {sum(guests.size)}, and the to-space has {to.capacity}.</source>
        <translation>[Survivor 區](survivor)很小，因為預計存活的物件很少。這是在打賭，而打賭可能會輸。
這裡有 {guests.count} 位客人存活，共佔 {sum(guests.size)}，而 To 空間只有 {to.capacity}。</translation>
    </message>
    <message>
        <source>All guests have the age 0, far below the [tenuring threshold](threshold) of {threshold}.</source>
        <translation>所有客人的年齡都是 0，遠低於[晉升門檻](threshold) {threshold}。</translation>
    </message>
    <message>
        <source>What does the collector do?</source>
        <translation>回收器會怎麼做？</translation>
    </message>
    <message>
        <source>It promotes them all to Old</source>
        <translation>把他們全部晉升到老年代</translation>
    </message>
    <message>
        <source>It cannot know beforehand how much is alive. It finds out one object at a time.</source>
        <translation>它無法預先知道有多少物件存活，只能一個一個地發現。</translation>
    </message>
    <message>
        <source>It fills the to-space, and promotes the rest</source>
        <translation>先填滿 To 空間，其餘的晉升</translation>
    </message>
    <message>
        <source>It leaves the rest in Eden</source>
        <translation>把其餘的留在 Eden 區</translation>
    </message>
    <message>
        <source>Eden must be empty afterwards, or its top pointer could not go back to the start.</source>
        <translation>回收之後 Eden 區必須是空的，否則 top 指標無法撥回起點。</translation>
    </message>
    <message>
        <source>{to.objects.count} guests fit. The other {old.objects.count} **overflow** into Old, at the age 0.
If they die a moment later, they stay there as garbage until Old is collected. This is called premature promotion.</source>
        <translation>放下了 {to.objects.count} 位客人。另外 {old.objects.count} 位在年齡為 0 時就**溢出**到了老年代。
即使他們隨即死亡，也會作為垃圾留在那裡，直到老年代被回收。這叫過早晉升。</translation>
    </message>
    <message>
        <source>So Old is the safety net. But what if Old is full too?
Before each young collection the JVM checks: this is the [promotion guarantee](guarantee). Here Old has {event.available} free, and all young objects together take {event.youngUsed}. Nothing can go wrong.</source>
        <translation>可見老年代是後盾。但如果老年代也滿了呢？
每次新生代回收之前，JVM 都會先檢查，這就是[配置擔保](guarantee)。這裡老年代有 {event.available} 可用，而全部新生代物件共佔 {event.youngUsed}，萬無一失。</translation>
    </message>
    <message>
        <source>The first collection promoted {promoted}. Now Eden is full again, with {eden.used}, and Old has {old.free} free.</source>
        <translation>第一次回收晉升了 {promoted}。現在 Eden 區又滿了，已用 {eden.used}，而老年代有 {old.free} 可用。</translation>
    </message>
    <message>
        <source>What happens now?</source>
        <translation>現在會發生什麼？</translation>
    </message>
    <message>
        <source>The young collection runs, and hopes for the best</source>
        <translation>照常進行新生代回收，碰碰運氣</translation>
    </message>
    <message>
        <source>It would, if earlier promotions had been small. But the only one so far would not fit.</source>
        <translation>如果以往的晉升量很小，確實會這樣。但至今唯一的那次晉升量就放不下。</translation>
    </message>
    <message>
        <source>The whole heap is collected instead</source>
        <translation>改為回收整個堆積</translation>
    </message>
    <message>
        <source>An `OutOfMemoryError`</source>
        <translation>拋出 `OutOfMemoryError`</translation>
    </message>
    <message>
        <source>It is too early to give up. Old is full of garbage.</source>
        <translation>現在放棄還太早。老年代裡滿是垃圾。</translation>
    </message>
    <message>
        <source>The JVM expected {test.expected} to be promoted, and Old had {test.available}. So it refused the young collection, and ran a [full collection](full-collection).
The estimate is an average of earlier promotions, plus a margin for how much they varied.</source>
        <translation>JVM 預計會晉升 {test.expected}，而老年代只有 {test.available}。於是它放棄新生代回收，改為執行 [Full GC](full-collection)。
這個估計值是以往晉升量的平均值，再加上反映其波動的餘裕。</translation>
    </message>
    <message>
        <source>The third collection looks the same: {event.youngUsed} in Eden, and {event.available} free in Old.
But the refused collection promoted nothing, and that has pulled the estimate down to {event.expected}. So this time the JVM takes the risk.</source>
        <translation>第三次回收的情形看起來一樣：Eden 區有 {event.youngUsed}，老年代有 {event.available} 可用。
但被放棄的那次回收沒有晉升任何物件，把估計值拉低到了 {event.expected}。所以這一次 JVM 決定冒險。</translation>
    </message>
    <message>
        <source>The first array has gone to Old. {stuck} is alive too, and takes {stuck.size}. Old has {old.free} left.</source>
        <translation>第一個陣列已進入老年代。{stuck} 也是存活的，佔 {stuck.size}，而老年代只剩 {old.free}。</translation>
    </message>
    <message>
        <source>Where is it when the young collection has done what it can?</source>
        <translation>新生代回收盡力而為之後，它會在哪裡？</translation>
    </message>
    <message>
        <source>Old is full of dead arrays, but a young collection cannot free those.</source>
        <translation>老年代裡滿是死亡的陣列，但新生代回收無法釋放它們。</translation>
    </message>
    <message>
        <source>The to-space has only {it.capacity}.</source>
        <translation>To 空間只有 {it.capacity}。</translation>
    </message>
    <message>
        <source>It fits nowhere, so it stays where it is. This is a [promotion failure](promotion-failure).
The heap is now half moved, and Eden cannot be emptied.</source>
        <translation>哪裡都放不下，它只好留在原地。這就是[晉升失敗](promotion-failure)。
現在堆積裡的物件只移了一半，Eden 區無法清空。</translation>
    </message>
    <message>
        <source>A full collection cleans up, in the same pause. The work of the young collection was wasted.
This pause took {failed}. The one that went straight to a full collection took {refused}. The guarantee is there to avoid that waste.</source>
        <translation>同一次停頓中，由 Full GC 來收拾殘局。新生代回收的工作白做了。
這次停頓耗時 {failed}，而直接進行 Full GC 的那次是 {refused}。配置擔保正是為了避免這種浪費。</translation>
    </message>
    <message>
        <source>To sum up, when survivors do not fit:
- They overflow into Old.
- If Old will probably not hold them, a full collection runs instead.
- If that guess was wrong, promotion fails, and a full collection runs as well.
Older books describe a flag `HandlePromotionFailure` that allows the risk. It is gone since JDK 6: the JVM always takes it.</source>
        <translation>小結一下，存活物件放不下時：
- 它們溢出到老年代。
- 如果老年代多半也放不下，就改為執行 Full GC。
- 如果估計錯了，晉升就會失敗，隨後還要執行 Full GC。
較早的書會介紹允許冒險的參數 `HandlePromotionFailure`。它從 JDK 6 起已經取消：JVM 總是會冒這個險。</translation>
    </message>
    <message>
        <source>Back at the party, make the survivor spaces large enough for all guests: `-XX:SurvivorRatio=1`.
Do the guests stay young for long? Watch the threshold at the end of the first collection, and think of the last lesson.</source>
        <translation>回到那場聚會，把 Survivor 區調大到能容納所有客人：`-XX:SurvivorRatio=1`。
客人們能在新生代待很久嗎？注意第一次回收結束時的門檻，並回想上一課。</translation>
    </message>
    <message>
        <source>All guests fit now, but they fill more than half of the survivor space. So the threshold drops to 1, and the next collection promotes them all.</source>
        <translation>現在所有客人都放得下了，但他們佔了 Survivor 區的一半以上。於是門檻降到 1，下一次回收讓他們全部晉升。</translation>
    </message>
</context>
<context>
    <name>Lesson parallel</name>
    <message>
        <source>ParNew or Parallel Scavenge?</source>
        <translation>ParNew 還是 Parallel Scavenge？</translation>
    </message>
    <message>
        <source>Work stealing, goals, adaptive sizing, and which collectors pair.</source>
        <translation>工作竊取、目標、自適應調整，以及回收器如何搭配。</translation>
    </message>
    <message>
        <source>The Serial collector has just copied this tree of {nodes} nodes, on one thread. The pause took {alone}, while the other cores stood idle.
HotSpot has two young collectors that use several threads: **ParNew** and **Parallel Scavenge**. First, what they share.</source>
        <translation>Serial 回收器剛用一個執行緒複製了這棵有 {nodes} 個節點的樹。停頓耗時 {alone}，其他核心都閒著。
HotSpot 有兩種多執行緒的新生代回收器：**ParNew** 和 **Parallel Scavenge**。先看它們的共同點。</translation>
    </message>
    <message>
        <source>This is ParNew, with three workers. Only one root leads to the tree, so one worker has found all the work.</source>
        <translation>這是有三個工作執行緒的 ParNew。只有一個根通往這棵樹，所以全部工作都落到了一個執行緒手裡。</translation>
    </message>
    <message>
        <source>What do the other two do?</source>
        <translation>另外兩個執行緒做什麼？</translation>
    </message>
    <message>
        <source>They wait for it to finish</source>
        <translation>等它做完</translation>
    </message>
    <message>
        <source>Then one deep structure would make the whole pause serial.</source>
        <translation>那樣的話，一個很深的結構就會讓整次停頓變成循序執行。</translation>
    </message>
    <message>
        <source>They take work from its queue</source>
        <translation>從它的佇列中取走工作</translation>
    </message>
    <message>
        <source>Each worker has a queue of objects to look at. One that runs dry takes from another&apos;s. That is [work stealing](work-stealing).</source>
        <translation>每個工作執行緒都有一個待處理物件的佇列。自己的空了，就從別人的佇列中取。這就是[工作竊取](work-stealing)。</translation>
    </message>
    <message>
        <source>The lanes show all three at work. The pause took {event.pause} instead of {alone}.
That is not a third, since starting, stealing and stopping cost time too. And it is still a pause: [parallel](parallel) does not mean [concurrent](concurrent).</source>
        <translation>時間軸顯示三個執行緒都在工作。停頓從 {alone} 縮短到 {event.pause}。
這並沒有降到三分之一，因為啟動、竊取和結束也要花時間。而且它仍是停頓：[平行](parallel)不等於[並行](concurrent)。</translation>
    </message>
    <message>
        <source>Now the difference. Parallel Scavenge has a goal: [throughput](throughput).
`GCTimeRatio` is 99 by default. That means 1 part of collecting to 99 parts of program, or 1%. This program makes garbage so fast that collections take far more.</source>
        <translation>再看區別。Parallel Scavenge 有一個目標：[吞吐量](throughput)。
`GCTimeRatio` 預設為 99，即回收與程式的時間之比為 1 比 99，回收佔 1%。這個程式製造垃圾太快，回收所佔的時間遠不止這些。</translation>
    </message>
    <message>
        <source>What will Parallel Scavenge do with Eden&apos;s {start}?</source>
        <translation>Eden 區現在有 {start}，Parallel Scavenge 會怎麼做？</translation>
    </message>
    <message>
        <source>Make Eden smaller</source>
        <translation>縮小 Eden 區</translation>
    </message>
    <message>
        <source>A smaller Eden fills sooner, so there would be even more collections.</source>
        <translation>Eden 區越小，滿得越快，回收次數只會更多。</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>保持不變</translation>
    </message>
    <message>
        <source>That is ParNew&apos;s way. Parallel Scavenge measures its pauses, and acts on them.</source>
        <translation>那是 ParNew 的做法。Parallel Scavenge 會測量自己的停頓，並據此調整。</translation>
    </message>
    <message>
        <source>Make Eden larger</source>
        <translation>擴大 Eden 區</translation>
    </message>
    <message>
        <source>After three collections Eden has {eden.capacity}. This is [adaptive sizing](adaptive-sizing). You name a goal, and the collector finds the sizes.</source>
        <translation>三次回收之後，Eden 區有 {eden.capacity}。這就是[自適應調整](adaptive-sizing)：你訂出目標，由回收器去找合適的大小。</translation>
    </message>
    <message>
        <source>The whole run had {count} collections, with {paused} of pauses.
Now we add a [pause goal](pause-goal), `-XX:MaxGCPauseMillis=1`. That is shorter than the pauses so far.</source>
        <translation>整次執行共有 {count} 次回收，總計停頓 {paused}。
現在加上[停頓目標](pause-goal) `-XX:MaxGCPauseMillis=1`，它比目前的停頓都短。</translation>
    </message>
    <message>
        <source>What happens to the total time in pauses?</source>
        <translation>停頓的總時間會如何變化？</translation>
    </message>
    <message>
        <source>It falls, since each pause is to be shorter</source>
        <translation>減少，因為每次停頓都要變短</translation>
    </message>
    <message>
        <source>A common belief. But the collector cannot work faster. All it can do is collect less at a time.</source>
        <translation>很多人這樣以為。但回收器沒法做得更快，只能每次少回收一些。</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>The pause goal comes first, so Eden shrank to {eden.capacity}. There were {collections} collections, with {stats.total_pause_ms} of pauses.
Short pauses are paid for with throughput.</source>
        <translation>停頓目標優先，所以 Eden 區縮小到 {eden.capacity}。共有 {collections} 次回收，總計停頓 {stats.total_pause_ms}。
短停頓是用吞吐量換來的。</translation>
    </message>
    <message>
        <source>Here is the same program under ParNew. It has no goals, and never resizes to meet one. It is simply Serial&apos;s young collector on several threads.
So why does it exist?</source>
        <translation>這是同一個程式在 ParNew 下的情形。它沒有目標，也從不為目標調整大小，只是 Serial 新生代回收器的多執行緒版本。
那它為什麼存在？</translation>
    </message>
    <message>
        <source>Because of its partner. Parallel Scavenge was built apart from the others, and cannot work with [CMS](cms). ParNew can.
| Young | Old, in JDK 8 |
| Serial | Serial Old, or CMS |
| ParNew | CMS, or Serial Old |
| Parallel Scavenge | Parallel Old, or Serial Old |
The first of each row is the usual pair. Open the collector menu to see them as a chart. Parallel Scavenge was JDK 8&apos;s default. ParNew went with CMS, in JDK 14.</source>
        <translation>因為它的搭檔。Parallel Scavenge 是獨立於其他回收器開發的，不能與 [CMS](cms) 配合，而 ParNew 可以。
| 新生代 | 老年代（JDK 8） |
| Serial | Serial Old 或 CMS |
| ParNew | CMS 或 Serial Old |
| Parallel Scavenge | Parallel Old 或 Serial Old |
排在前面的是常用的搭配。開啟回收器選單可以看到搭配圖。Parallel Scavenge 是 JDK 8 的預設回收器。ParNew 在 JDK 14 中隨 CMS 一起被移除。</translation>
    </message>
    <message>
        <source>Do more workers always help? Compare the first pause with `-XX:ParallelGCThreads=1` and with `-XX:ParallelGCThreads=8`.
The modelled machine has four cores. How many workers find anything to do?</source>
        <translation>工作執行緒越多就越好嗎？比較 `-XX:ParallelGCThreads=1` 和 `-XX:ParallelGCThreads=8` 時的第一次停頓。
模擬的機器有四個核心。有幾個工作執行緒找得到事做？</translation>
    </message>
    <message>
        <source>One worker takes longest. Eight are far from eight times as fast: they share four cores, and the tree is too small to keep them all busy.</source>
        <translation>一個工作執行緒耗時最長。八個也遠遠快不了八倍：它們共用四個核心，而且這棵樹太小，不夠讓它們都忙起來。</translation>
    </message>
</context>
<context>
    <name>Lesson parallel-old</name>
    <message>
        <source>How does Parallel Old compact?</source>
        <translation>Parallel Old 如何整理？</translation>
    </message>
    <message>
        <source>The summary, and the dense prefix that stays.</source>
        <translation>彙總，以及留在原地的稠密前綴。</translation>
    </message>
    <message>
        <source>Parallel Old is the full collection of the Parallel collector. Some books call it mark and sweep, but it [compacts](compaction).
Sliding is hard to share among threads, since each object&apos;s new place depends on all before it. Here are five arrays in Old, to see how it is done.</source>
        <translation>Parallel Old 負責 Parallel 回收器的 Full GC。有些書說它是標記-清除，其實它會[整理](compaction)。
滑動很難分給多個執行緒去做，因為每個物件的新位置取決於它前面的所有物件。這裡的老年代中有五個陣列，看看它是怎麼做到的。</translation>
    </message>
    <message>
        <source>The program has dropped two of them, and collects again.
Step one is [marking](marking), on all workers. It leaves {small} ({small.size}) and {large} ({large.size}) white.</source>
        <translation>程式丟棄了其中兩個，再次進行回收。
第一步是[標記](marking)，由所有工作執行緒一起做。{small}（{small.size}）和 {large}（{large.size}）仍是白色。</translation>
    </message>
    <message>
        <source>Step two is the **summary**. Old is cut into equal regions, and one thread adds up the live bytes of each: {sums.live}.
With these few sums, the new address of every region is known. Workers can then move different regions at the same time.</source>
        <translation>第二步是**彙總**。老年代被分成大小相等的 Region，由一個執行緒統計各自的存活位元組數：{sums.live}。
有了這幾個數，每個 Region 的新位址就確定了，工作執行緒便能同時移動不同的 Region。</translation>
    </message>
    <message>
        <source>The summary also tells what closing each hole would cost. Everything above a hole has to move.</source>
        <translation>彙總還能算出填上每個空隙的代價：空隙之上的物件都得移動。</translation>
    </message>
    <message>
        <source>Whose memory will be free after this collection?</source>
        <translation>這次回收之後，誰佔的記憶體會被釋放？</translation>
    </message>
    <message>
        <source>To win its {it.size}, every array above it would have to move. That is not worth it.</source>
        <translation>為了收回它的 {it.size}，上方的所有陣列都得移動，不值得。</translation>
    </message>
    <message>
        <source>Only one small array lies above {it}, so this hole is cheap to close.</source>
        <translation>{it} 上方只有一個小陣列，填上這個空隙的代價很小。</translation>
    </message>
    <message>
        <source>The first {prefix.regions} regions are nearly all alive. They form the [dense prefix](dense-prefix), which does not move.
The {event.deadKept} of garbage in it become a filler, and still count as used.</source>
        <translation>前 {prefix.regions} 個 Region 幾乎全是存活物件。它們構成[稠密前綴](dense-prefix)，不會移動。
其中 {event.deadKept} 的垃圾變成填充物件，仍算作已用。</translation>
    </message>
    <message>
        <source>Step three was the compaction itself. Only {d} had to move.
This pays off because long-lived objects sink to the bottom of Old, collection by collection. In a real heap the prefix can be gigabytes.</source>
        <translation>第三步才是整理本身。只有 {d} 需要移動。
這樣做很划算，因為長期存活的物件會隨著一次次回收沉到老年代底部。在真實的堆積中，前綴可達數 GB。</translation>
    </message>
    <message>
        <source>The program collects a third time. Nothing has died since, and the filler is as costly to remove as before.</source>
        <translation>程式進行第三次回收。這期間沒有物件死亡，去掉填充物件的代價也和之前一樣高。</translation>
    </message>
    <message>
        <source>Does the filler stay for ever?</source>
        <translation>填充物件會永遠留著嗎？</translation>
    </message>
    <message>
        <source>Yes, it is never worth moving everything</source>
        <translation>會，移動所有物件總是不值得</translation>
    </message>
    <message>
        <source>Fillers would pile up. So the collector sometimes ignores the cost.</source>
        <translation>那樣填充物件會越積越多。所以回收器有時會不計代價。</translation>
    </message>
    <message>
        <source>No, it goes now</source>
        <translation>不會，這次就會去掉</translation>
    </message>
    <message>
        <source>It moved {event.moved} objects to win {event.freed}.
Parallel Old compacts fully at its third collection, about every twentieth after that, and before an `OutOfMemoryError`. Normally it does so for `System.gc()` too. We switched that off, to show the prefix.</source>
        <translation>它移動了 {event.moved} 個物件，收回 {event.freed}。
Parallel Old 在第三次回收時、此後大約每二十次，以及拋出 `OutOfMemoryError` 之前，會進行完全整理。通常 `System.gc()` 也會如此；為了展示前綴，我們把這一點關掉了。</translation>
    </message>
    <message>
        <source>Here is the second collection again, under Serial Old. It has no regions and no summary.</source>
        <translation>再看一遍第二次回收，這回用 Serial Old。它沒有 Region，也沒有彙總。</translation>
    </message>
    <message>
        <source>Does Serial Old leave garbage in place too?</source>
        <translation>Serial Old 也會把垃圾留在原地嗎？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>會</translation>
    </message>
    <message>
        <source>No, it always closes every hole</source>
        <translation>不會，它總是填上所有空隙</translation>
    </message>
    <message>
        <source>The textbook algorithm does. HotSpot&apos;s has the same thought as Parallel Old.</source>
        <translation>教科書上的演算法確實如此。HotSpot 的實作則和 Parallel Old 想法相同。</translation>
    </message>
    <message>
        <source>It kept {event.deadKept}. Serial Old may leave 5% of Old as dead space at the bottom, except at every fourth collection.
So &quot;used after a full collection&quot; can be a little more than what is alive.</source>
        <translation>它留下了 {event.deadKept}。Serial Old 可以在底部留下佔老年代 5% 的垃圾，但每四次回收中有一次例外。
所以「Full GC 之後的已用量」可能比實際存活的略多。</translation>
    </message>
    <message>
        <source>Change `stamp = null` to `a = null`, and press Ctrl+R. Is there still a dense prefix in the second collection?
Or put the default back, with `-XX:+UseMaximumCompactionOnSystemGC`, and count the objects that move.</source>
        <translation>把 `stamp = null` 改成 `a = null`，按 Ctrl+R。第二次回收中還有稠密前綴嗎？
或者用 `-XX:+UseMaximumCompactionOnSystemGC` 恢復預設行為，數一數有多少物件移動。</translation>
    </message>
    <message>
        <source>With a large hole near the bottom, moving everything pays, so there is no dense prefix. With the default flag, `System.gc()` never leaves garbage, and all three live arrays move.</source>
        <translation>靠近底部有一大塊空隙時，移動所有物件是划算的，所以沒有稠密前綴。使用預設參數時，`System.gc()` 不留任何垃圾，三個存活的陣列都會移動。</translation>
    </message>
</context>
<context>
    <name>Lesson promotion</name>
    <message>
        <source>When is an object promoted?</source>
        <translation>物件何時晉升？</translation>
    </message>
    <message>
        <source>The age limit, and why the JVM often lowers it.</source>
        <translation>年齡上限，以及 JVM 為什麼常常調低它。</translation>
    </message>
    <message>
        <source>This program keeps one tortoise, and makes garbage to cause collections.
Each young collection copies {pet} to the other survivor space, and adds 1 to its [age](age). Copying it for ever would be a waste. At some point it should move to [Old](old). That is [promotion](promotion).</source>
        <translation>這個程式養著一隻烏龜，同時製造垃圾來觸發回收。
每次新生代回收都把 {pet} 複製到另一個 Survivor 區，並把它的[年齡](age)加 1。一直這樣複製下去太浪費，到了某個時候，它應當移入[老年代](old)。這就是[晉升](promotion)。</translation>
    </message>
    <message>
        <source>The age limit is called the [tenuring threshold](threshold). We have set it to {threshold}. Collection 1 has just ended.</source>
        <translation>這個年齡界限叫作[晉升門檻](threshold)。我們把它設為 {threshold}。第 1 次回收剛剛結束。</translation>
    </message>
    <message>
        <source>Which collection promotes the tortoise?</source>
        <translation>烏龜會在第幾次回收中晉升？</translation>
    </message>
    <message>
        <source>Collection 2</source>
        <translation>第 2 次</translation>
    </message>
    <message>
        <source>It finds the age 1, which is below the threshold.</source>
        <translation>那時它的年齡是 1，低於門檻。</translation>
    </message>
    <message>
        <source>Collection 3</source>
        <translation>第 3 次</translation>
    </message>
    <message>
        <source>Close. That one finds the age 2, copies the object, and makes the age 3.</source>
        <translation>很接近了。那時它的年齡是 2，回收器複製它，並把年齡變為 3。</translation>
    </message>
    <message>
        <source>Collection 4</source>
        <translation>第 4 次</translation>
    </message>
    <message>
        <source>The collector compares the age **before** it copies. With a threshold of {event.threshold}, an object is copied {event.threshold} times, and the next collection promotes it.</source>
        <translation>回收器在複製**之前**比較年齡。門檻為 {event.threshold} 時，物件先被複製 {event.threshold} 次，到下一次回收才晉升。</translation>
    </message>
    <message>
        <source>Without the flag, Serial&apos;s limit is {threshold}. Here is the tortoise after {collections} collections, one short of its promotion.
The limit cannot be higher, because the age has only four bits in the object&apos;s [mark word](mark-word).</source>
        <translation>不加這個參數時，Serial 的上限是 {threshold}。這是經歷了 {collections} 次回收的烏龜，再有一次就會晉升。
上限不能再高了，因為年齡在物件的 [Mark Word](mark-word) 中只佔 4 個位元。</translation>
    </message>
    <message>
        <source>But 15 is only a ceiling. After each collection the JVM works out the threshold again.
It wants the survivor space to be at most about half full, which is {desired} here. Two pupils of different ages take {from.used}, so the threshold stays at {threshold}.</source>
        <translation>但 15 只是上限。每次回收之後，JVM 都會重新計算門檻。
它希望 Survivor 區最多只用到一半左右，這裡是 {desired}。兩個不同年齡的學生共佔 {from.used}，所以門檻保持為 {threshold}。</translation>
    </message>
    <message>
        <source>Now there are three pupils, of ages 1, 2 and 3. Each takes {ann.size}. No single age comes near {desired}.</source>
        <translation>現在有三個學生，年齡分別是 1、2 和 3，各佔 {ann.size}。任何一個年齡單獨來看都遠不到 {desired}。</translation>
    </message>
    <message>
        <source>What is the new threshold?</source>
        <translation>新的門檻是多少？</translation>
    </message>
    <message>
        <source>Still 15</source>
        <translation>仍是 15</translation>
    </message>
    <message>
        <source>Many books say that objects of **one** age must fill half the space. HotSpot adds the ages up.</source>
        <translation>很多書上說，要**同一**年齡的物件佔滿一半空間才行。其實 HotSpot 是把各年齡累加起來的。</translation>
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
        <translation>只算年齡 1 的話完全放得下。JVM 只把門檻降到必要的程度。</translation>
    </message>
    <message>
        <source>The JVM sums the ages from the youngest up, and stops where the sum passes {event.desired}.
| Ages | Sum |
| 1 | {cy.size} |
| 1 and 2 | {cy.size + bo.size} |
| 1 to 3 | {event.total}: too much |</source>
        <translation>JVM 從最小的年齡開始累加，總和超過 {event.desired} 時停下。
| 年齡 | 總和 |
| 1 | {cy.size} |
| 1 和 2 | {cy.size + bo.size} |
| 1 到 3 | {event.total}：超出 |</translation>
    </message>
    <message>
        <source>Nothing has been promoted yet. The new threshold of {threshold} is for the **next** collection.</source>
        <translation>現在還沒有物件晉升。新的門檻 {threshold} 用於**下一次**回收。</translation>
    </message>
    <message>
        <source>Which pupils will that promote?</source>
        <translation>那次回收會讓哪些學生晉升？</translation>
    </message>
    <message>
        <source>{it} has the age 3, which has reached the threshold.</source>
        <translation>{it} 的年齡是 3，已達到門檻。</translation>
    </message>
    <message>
        <source>{it} was younger than the threshold, so it is copied once more.</source>
        <translation>{it} 的年齡低於門檻，所以再複製一次。</translation>
    </message>
    <message>
        <source>Only the oldest goes. That makes room, and the threshold is back at {threshold}.</source>
        <translation>只有最年長的離開了。空間騰了出來，門檻又回到 {threshold}。</translation>
    </message>
    <message>
        <source>&quot;Objects are promoted at 15&quot; is wrong in one more way: it depends on the collector.
Under CMS, which is running now, the ceiling is {cms} by default.</source>
        <translation>「物件到 15 歲晉升」的說法還有一處不對：這取決於回收器。
現在執行的是 CMS，它的上限預設是 {cms}。</translation>
    </message>
    <message>
        <source>Parallel Scavenge starts at {threshold}. It does not sum ages at all. It moves its threshold up or down, by what its collections cost.
And under every collector, an object that does not fit the survivor space is promoted at any age. That is the next lesson.</source>
        <translation>Parallel Scavenge 從 {threshold} 開始。它根本不累加年齡，而是根據回收的代價調高或調低門檻。
此外，不論哪種回收器，Survivor 區放不下的物件不管年齡多大都會晉升。這是下一課的內容。</translation>
    </message>
    <message>
        <source>The GC log now prints the table of ages at each collection.
The &quot;half full&quot; is a flag. With `-XX:TargetSurvivorRatio=90`, is any pupil promoted? And what does `-XX:MaxTenuringThreshold=0` do to the survivor spaces?</source>
        <translation>現在 GC 日誌會在每次回收時輸出年齡表。
「一半」也是一個參數。使用 `-XX:TargetSurvivorRatio=90` 時，還有學生晉升嗎？`-XX:MaxTenuringThreshold=0` 又會讓 Survivor 區怎樣？</translation>
    </message>
    <message>
        <source>With 90%, the three pupils fit, so the threshold stays at 15 and none is promoted. With a threshold of 0, every survivor goes straight to Old, and the survivor spaces stay empty.</source>
        <translation>設為 90% 時，三個學生都放得下，門檻保持為 15，沒有學生晉升。門檻為 0 時，存活物件全部直接進入老年代，Survivor 區始終是空的。</translation>
    </message>
</context>
<context>
    <name>Lesson references</name>
    <message>
        <source>Soft, weak, phantom?</source>
        <translation>軟參考、弱參考、虛參考？</translation>
    </message>
    <message>
        <source>Three ways to hold an object loosely, and when each lets go.</source>
        <translation>三種鬆散地持有物件的方式，以及各自何時放手。</translation>
    </message>
    <message>
        <source>An ordinary reference is **strong**: it keeps its object alive. Java has three weaker kinds.
Each is a small object of its own, which points to the real one. The collector may clear that pointer.</source>
        <translation>普通的參考是**強參考**，它讓物件保持存活。Java 還有三種較弱的參考。
每一種本身都是一個小物件，指向真正的目標。回收器可以清除這個指標。</translation>
    </message>
    <message>
        <source>Nothing strong leads to these three objects.
- A [soft reference](soft-reference) holds {photo}.
- A [weak reference](weak-reference) holds {label}.
- A [phantom reference](phantom-reference) holds {file}.</source>
        <translation>沒有強參考通往這三個物件。
- [軟參考](soft-reference)持有 {photo}。
- [弱參考](weak-reference)持有 {label}。
- [虛參考](phantom-reference)持有 {file}。</translation>
    </message>
    <message>
        <source>The heap has plenty of room. We now ask for an ordinary, quick [young collection](young-collection).</source>
        <translation>堆積的空間很充足。現在我們請求一次普通的、快速的[新生代回收](young-collection)。</translation>
    </message>
    <message>
        <source>Which of them will it free?</source>
        <translation>它會釋放其中哪些物件？</translation>
    </message>
    <message>
        <source>A soft reference holds on while memory is plentiful and the object was used lately.</source>
        <translation>只要記憶體充足且物件最近用過，軟參考就不放手。</translation>
    </message>
    <message>
        <source>A weak reference never keeps its object alive, however much room there is.</source>
        <translation>不管有多少空間，弱參考都不能讓物件存活。</translation>
    </message>
    <message>
        <source>A phantom reference is the weakest of all. It does not keep {it} either.</source>
        <translation>虛參考是最弱的一種，同樣留不住 {it}。</translation>
    </message>
    <message>
        <source>The weak and the phantom reference are cleared. From now on `weak.get()` returns `null`.
That suits a table whose entries should go when their keys do, such as `WeakHashMap`.</source>
        <translation>弱參考和虛參考都被清除了。從現在起，`weak.get()` 回傳 `null`。
這適合那種鍵消失後項目也應隨之消失的表，例如 `WeakHashMap`。</translation>
    </message>
    <message>
        <source>The `get()` of a phantom reference always returns `null`. So what is it good for?
This one was made with a [queue](reference-queue), and `main` is about to read that queue.</source>
        <translation>虛參考的 `get()` 總是回傳 `null`。那它有什麼用？
這個虛參考建立時關聯了一個[佇列](reference-queue)，`main` 即將讀取這個佇列。</translation>
    </message>
    <message>
        <source>What will `main` find there?</source>
        <translation>`main` 會在佇列中取到什麼？</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>那個檔案物件</translation>
    </message>
    <message>
        <source>The file&apos;s memory is free already. Nobody can get it back.</source>
        <translation>檔案物件的記憶體已經釋放，誰也拿不回來了。</translation>
    </message>
    <message>
        <source>The phantom reference</source>
        <translation>虛參考本身</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>什麼也沒有</translation>
    </message>
    <message>
        <source>The collector hands each cleared reference to a thread of the JVM, which puts it on its queue.</source>
        <translation>回收器把每個已清除的參考交給 JVM 的一個執行緒，由它放入對應的佇列。</translation>
    </message>
    <message>
        <source>The reference on the queue is a message: &quot;your object is gone&quot;. The program can now close what the object stood for, such as a file of the operating system.</source>
        <translation>佇列中的參考是一則通知：「你的物件已經消亡。」程式這時就可以關閉該物件所代表的資源，例如作業系統的檔案。</translation>
    </message>
    <message>
        <source>Only {photo} is left. The program calls `System.gc()`, which collects the whole heap.</source>
        <translation>只剩下 {photo} 了。程式呼叫 `System.gc()`，回收整個堆積。</translation>
    </message>
    <message>
        <source>Does the photo survive?</source>
        <translation>照片會存活嗎？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>會</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不會</translation>
    </message>
    <message>
        <source>What counts is not the kind of collection. It is how long the object has lain unused, against how much memory is free.</source>
        <translation>關鍵不是回收的種類，而是物件閒置了多久，以及還有多少可用記憶體。</translation>
    </message>
    <message>
        <source>HotSpot keeps an unused soft object for about one second for each free megabyte. This one is fresh, so it stays.
That makes soft references a simple kind of cache.</source>
        <translation>每有 1 MB 可用記憶體，HotSpot 就把未使用的軟可達物件多保留約一秒。這個物件剛用過，所以留下了。
因此，軟參考可以用作簡單的快取。</translation>
    </message>
    <message>
        <source>Now the program asks for an array of {event.size}. That can never fit, so an [OutOfMemoryError](out-of-memory) is on its way.</source>
        <translation>現在程式要申請一個 {event.size} 的陣列。這無論如何也放不下，[OutOfMemoryError](out-of-memory) 就要來了。</translation>
    </message>
    <message>
        <source>What happens to the photo?</source>
        <translation>照片會怎樣？</translation>
    </message>
    <message>
        <source>It stays, since freeing it would not be enough</source>
        <translation>留下，因為釋放它也不夠用</translation>
    </message>
    <message>
        <source>The JVM does not work that out. It promises to clear every soft reference before it gives up.</source>
        <translation>JVM 不會去算這筆帳。它保證在放棄之前清除所有軟參考。</translation>
    </message>
    <message>
        <source>It is freed before the error is thrown</source>
        <translation>在拋出錯誤之前被釋放</translation>
    </message>
    <message>
        <source>The last collection before the error clears all soft references, fresh or not.</source>
        <translation>拋出錯誤前的最後一次回收會清除所有軟參考，不論是否剛用過。</translation>
    </message>
    <message>
        <source>One more case. This label was held strongly for a while, and has moved to [Old](old), the space for long-lived objects.
Now only a weak reference holds it. We ask for a young collection again.</source>
        <translation>再看一種情況。這個標籤曾被強參考持有一段時間，已經移入[老年代](old)，也就是存放長期存活物件的空間。
現在只有一個弱參考持有它。我們再請求一次新生代回收。</translation>
    </message>
    <message>
        <source>Is the weak reference cleared?</source>
        <translation>弱參考會被清除嗎？</translation>
    </message>
    <message>
        <source>Yes, any collection clears a weak reference</source>
        <translation>會，任何回收都會清除弱參考</translation>
    </message>
    <message>
        <source>Many tutorials say so. But a young collection does not look at the objects in Old.</source>
        <translation>很多教學文章都這麼說。但新生代回收並不查看老年代中的物件。</translation>
    </message>
    <message>
        <source>No, not by this collection</source>
        <translation>不會，這次回收不會</translation>
    </message>
    <message>
        <source>A weak reference is cleared only by a collection that covers its object. In Old, that can take a long time.</source>
        <translation>只有涵蓋目標物件的回收才會清除弱參考。如果物件在老年代，可能要等很久。</translation>
    </message>
    <message>
        <source>A [full collection](full-collection) has cleared it. To sum up:
| Kind | Cleared when | Used for |
| Soft | long unused, or memory runs out | caches |
| Weak | a collection finds nothing stronger | lookup tables |
| Phantom | the object is gone for good | cleaning up |</source>
        <translation>一次 [Full GC](full-collection) 清除了它。小結：
| 種類 | 何時清除 | 用途 |
| 軟參考 | 長期未用，或記憶體耗盡 | 快取 |
| 弱參考 | 回收時沒有更強的參考 | 查詢表 |
| 虛參考 | 物件徹底消亡 | 清理資源 |</translation>
    </message>
    <message>
        <source>Here is the first program again, with all three objects in place.
Choose **Collect**, then the full collection, and step through the phase **References** with the right arrow key. In which order does the collector decide about the three kinds?</source>
        <translation>這又是第一個程式，三個物件都已就位。
點選**回收**，選擇 Full GC，再用右方向鍵單步走過**參考處理**階段。回收器依什麼順序處理這三種參考？</translation>
    </message>
    <message>
        <source>It lists the weak reference and the phantom one while marking, and then clears them in that order. The fresh soft reference is followed like a strong one.</source>
        <translation>它在標記時登記弱參考和虛參考，隨後依這個順序清除。剛用過的軟參考則像強參考一樣被追蹤。</translation>
    </message>
</context>
<context>
    <name>Lesson regions</name>
    <message>
        <source>How do G1&apos;s regions work?</source>
        <translation>G1 的 Region 是如何運作的？</translation>
    </message>
    <message>
        <source>Evacuation, remembered sets, and humongous objects.</source>
        <translation>疏散、記憶集和巨型物件。</translation>
    </message>
    <message>
        <source>[G1](g1) has no fixed Eden and Old. It cuts the heap into equal [regions](region): {spaces.count} of {spaces.first.capacity} here, and about 2,000 of 1 MB or more in a real JVM.
All are free now. Each gets a role when it is needed, and loses it when it is emptied.</source>
        <translation>[G1](g1) 沒有固定的 Eden 區和老年代。它把堆積分成大小相等的 [Region](region)：這裡有 {spaces.count} 個，每個 {spaces.first.capacity}；真實的 JVM 中約有 2,000 個，每個至少 1 MB。
現在它們全是可用的。每個 Region 在需要時獲得角色，清空後又失去角色。</translation>
    </message>
    <message>
        <source>The program has filled {edens.count} regions, which are its Eden for now. That is all it may take, so a pause begins.
One region is old. It holds {box}, which points to the young {mail}.</source>
        <translation>程式填滿了 {edens.count} 個 Region，它們就是目前的 Eden 區。不能再多用了，於是停頓開始。
有一個 Region 屬於老年代，其中的 {box} 指向新生代的 {mail}。</translation>
    </message>
    <message>
        <source>A pause works on a chosen set of regions, the [collection set](collection-set).</source>
        <translation>一次停頓只處理選定的一組 Region，即[回收集合](collection-set)。</translation>
    </message>
    <message>
        <source>Which regions are in it?</source>
        <translation>哪些 Region 在其中？</translation>
    </message>
    <message>
        <source>A young pause leaves old regions alone.</source>
        <translation>新生代停頓不動老年代 Region。</translation>
    </message>
    <message>
        <source>Every young region is always in it, even one with nothing alive.</source>
        <translation>每個新生代 Region 總是在其中，哪怕裡面沒有存活物件。</translation>
    </message>
    <message>
        <source>All young regions. G1 will copy their live objects out, which is called [evacuation](evacuation).</source>
        <translation>全部新生代 Region。G1 將把其中的存活物件複製出去，這叫[疏散](evacuation)。</translation>
    </message>
    <message>
        <source>No root points to {mail}. Only {box} does, from outside the set.
To find such references, each region has a [remembered set](remembered-set), a list of [cards](card).</source>
        <translation>沒有根指向 {mail}，只有回收集合之外的 {box} 指向它。
為了找到這類參考，每個 Region 都有一個[記憶集](remembered-set)，即一份[卡](card)的清單。</translation>
    </message>
    <message>
        <source>Whose remembered set gets the entry for this reference?</source>
        <translation>這個參考會記入哪個 Region 的記憶集？</translation>
    </message>
    <message>
        <source>Many tutorials say so. But then G1 would have to read every region&apos;s list, to collect just one.</source>
        <translation>很多教學文章都這麼說。但那樣的話，G1 只回收一個 Region，也得讀遍所有 Region 的清單。</translation>
    </message>
    <message>
        <source>A remembered set says **who points in**. The write barrier queued the card, and G1 has now filed it under the target&apos;s region.
So any region can be collected by itself. The price is memory, and a costly barrier.</source>
        <translation>記憶集記錄的是**誰指向我**。寫入屏障把這張卡放入佇列，G1 現在已把它記到目標所在的 Region 名下。
這樣任何 Region 都能單獨回收。代價是佔用記憶體，屏障的開銷也較大。</translation>
    </message>
    <message>
        <source>G1 scans the listed card, finds {mail}, and copies it. It took a free region for that, which is now {mail.space}.</source>
        <translation>G1 掃描所列的卡，找到 {mail} 並複製它。為此它取用了一個可用 Region，也就是現在的 {mail.space}。</translation>
    </message>
    <message>
        <source>The Eden regions are free again, each in one piece. They may be old or survivor next time.
So G1 frees memory by **copying between regions**, and leaves no small holes as CMS does.</source>
        <translation>Eden Region 又整塊整塊地空了出來，下次可能成為老年代或 Survivor。
可見 G1 靠**在 Region 之間複製**來釋放記憶體，不會像 CMS 那樣留下細小的碎片。</translation>
    </message>
    <message>
        <source>Next the program makes an array of 300 bytes, with a header of 16. A region has {spaces.first.capacity}.</source>
        <translation>接下來程式建立一個 300 位元組的陣列，外加 16 位元組的物件標頭。一個 Region 有 {spaces.first.capacity}。</translation>
    </message>
    <message>
        <source>How much of the heap can others no longer use?</source>
        <translation>堆積中有多少空間不能再給其他物件使用？</translation>
    </message>
    <message>
        <source>Just the array&apos;s own size</source>
        <translation>只有陣列本身的大小</translation>
    </message>
    <message>
        <source>Nothing else may be put in the rest of its last region.</source>
        <translation>它最後一個 Region 的剩餘部分不能再放別的物件。</translation>
    </message>
    <message>
        <source>Two whole regions</source>
        <translation>整整兩個 Region</translation>
    </message>
    <message>
        <source>An object of over half a region is [humongous](humongous). It needs free regions **side by side**, and here wastes {sum(taken.capacity) - big.size}.
So G1 can fragment after all. There may be many free regions, but no row of them.</source>
        <translation>超過半個 Region 的物件是[巨型物件](humongous)。它需要**相鄰**的可用 Region，這裡浪費了 {sum(taken.capacity) - big.size}。
所以 G1 終究也會有碎片：可用 Region 可能很多，卻沒有連成一排的。</translation>
    </message>
    <message>
        <source>The program has dropped the array. Humongous regions count as old, and this is only a young pause.</source>
        <translation>程式丟棄了這個陣列。巨型 Region 算作老年代，而這只是一次新生代停頓。</translation>
    </message>
    <message>
        <source>Is the array freed?</source>
        <translation>陣列會被釋放嗎？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>會</translation>
    </message>
    <message>
        <source>No, that needs a collection of Old</source>
        <translation>不會，那需要回收老年代</translation>
    </message>
    <message>
        <source>That was so in early G1. But the remembered set shows that nothing points in, and no root does either.</source>
        <translation>早期的 G1 確實如此。但記憶集表示沒有參考指向它，也沒有根指向它。</translation>
    </message>
    <message>
        <source>Any pause can free a humongous array of primitives in this way. An array of references has to wait for marking, which is the next lesson.</source>
        <translation>任何一次停頓都能這樣釋放基本型別的巨型陣列。參考陣列則要等到標記，這是下一課的內容。</translation>
    </message>
    <message>
        <source>Larger regions make fewer objects humongous. Where does the film go with `-XX:G1HeapRegionSize=1k -Xmx8k -Xmn2k`?
While it runs, click any region to see its objects, and who points into it.</source>
        <translation>Region 越大，巨型物件就越少。使用 `-XX:G1HeapRegionSize=1k -Xmx8k -Xmn2k` 時，film 會放在哪裡？
執行時點選任意 Region，可以看到其中的物件，以及誰指向它。</translation>
    </message>
    <message>
        <source>The film is now less than half a region, so it is made in Eden like any other object.</source>
        <translation>現在 film 不到半個 Region，所以和其他物件一樣建立在 Eden 區。</translation>
    </message>
</context>
<context>
    <name>Lesson roots</name>
    <message>
        <source>What are GC roots?</source>
        <translation>什麼是 GC Roots？</translation>
    </message>
    <message>
        <source>How the collector tells what is still needed.</source>
        <translation>回收器如何判斷哪些物件還有用。</translation>
    </message>
    <message>
        <source>A Java program makes objects with `new`, and never frees them. The garbage collector does that.
But how can it know which objects the program still needs?
We will run this small program on a real [heap](heap), and see. Press **Next**, or Enter. Underlined words open the glossary.</source>
        <translation>Java 程式用 `new` 建立物件，卻從不釋放它們。這件事由垃圾回收器來做。
可是，它怎麼知道程式還需要哪些物件？
我們在一個真正的[堆積](heap)上執行這個小程式，看看就知道了。請按**下一頁**或 Enter。帶底線的詞可以開啟詞彙表。</translation>
    </message>
    <message>
        <source>On the left are the [roots](root): references that the program can use directly.
- **Local variables** of running methods, such as `ada`. They lie on a thread&apos;s stack, or in a register.
- **Static fields**, such as `shelf`.
An object is [reachable](reachable) if arrows lead to it from a root. All else is [garbage](garbage).</source>
        <translation>左邊是[根](root)（GC Roots），即程式可以直接使用的參考。
- 正在執行的方法的**區域變數**，例如 `ada`。它們位於執行緒的堆疊上或暫存器中。
- **靜態欄位**，例如 `shelf`。
從根出發沿箭頭能到達的物件是[可達](reachable)的，其餘的都是[垃圾](garbage)。</translation>
    </message>
    <message>
        <source>Which object becomes garbage?</source>
        <translation>哪個物件會變成垃圾？</translation>
    </message>
    <message>
        <source>The variable `ada` belongs to `main()`, which is still running.</source>
        <translation>變數 `ada` 屬於 `main()`，而 `main()` 還在執行。</translation>
    </message>
    <message>
        <source>Next, the program runs `ada = null`.</source>
        <translation>接下來，程式執行 `ada = null`。</translation>
    </message>
    <message>
        <source>Which objects become garbage?</source>
        <translation>哪些物件會變成垃圾？</translation>
    </message>
    <message>
        <source>{it} is lost too. Its only path went through {theReader}.</source>
        <translation>{it} 也成了垃圾。通往它的唯一路徑要經過 {theReader}。</translation>
    </message>
    <message>
        <source>The variable `ada` was the only way to {it}.</source>
        <translation>變數 `ada` 是通往 {it} 的唯一途徑。</translation>
    </message>
    <message>
        <source>The static field `shelf` still leads to {it}.</source>
        <translation>從靜態欄位 `shelf` 仍能到達 {it}。</translation>
    </message>
    <message>
        <source>Dropping one root can cut off a whole group of objects.
They are still in the heap, though. Setting a variable to `null` frees nothing. Only a collection does.</source>
        <translation>去掉一個根，可能切斷整整一組物件。
不過它們仍在堆積中。把變數設為 `null` 不會釋放任何記憶體，只有回收才會。</translation>
    </message>
    <message>
        <source>There are two more kinds of root. We have just added one of each by hand.
- A **constant**, such as a string literal in a loaded class, holds {theSign}.
- A [JNI handle](jni) holds {theBook}. That is how native code keeps a Java object.</source>
        <translation>根還有另外兩種。我們剛剛手動各加入了一個。
- 一個**常數**（例如已載入的類別中的字串常值）持有 {theSign}。
- 一個 [JNI 控制代碼](jni)持有 {theBook}。原生程式碼就是這樣留住 Java 物件的。</translation>
    </message>
    <message>
        <source>Now the program runs `shelf = null`.</source>
        <translation>現在程式執行 `shelf = null`。</translation>
    </message>
    <message>
        <source>The static field was the only way to {it}.</source>
        <translation>這個靜態欄位是通往 {it} 的唯一途徑。</translation>
    </message>
    <message>
        <source>{it} has a root of its own now. Every kind of root counts the same.</source>
        <translation>{it} 現在有了自己的根。各種根的效力都一樣。</translation>
    </message>
    <message>
        <source>Only {theShelf} is lost. A static field is a root for as long as its class is loaded, but you can set it to `null`.</source>
        <translation>只有 {theShelf} 成了垃圾。只要類別沒有卸載，靜態欄位就一直是根，但你可以把它設為 `null`。</translation>
    </message>
    <message>
        <source>The native code is done with {theBook}, and releases its handle.</source>
        <translation>原生程式碼用完了 {theBook}，要釋放它的控制代碼。</translation>
    </message>
    <message>
        <source>Click the arrow that leads from the JNI handle to {theBook}, to cut it.</source>
        <translation>點選從 JNI 控制代碼指向 {theBook} 的箭頭，切斷它。</translation>
    </message>
    <message>
        <source>That was its last root. Garbage objects still point to {theBook}, but they cannot keep it alive.</source>
        <translation>那是它的最後一個根。仍有垃圾物件指向 {theBook}，但它們不能讓它存活。</translation>
    </message>
    <message>
        <source>We drop the constant too, and {theSign} is lost. Now the program asks for a collection, with `System.gc()`.</source>
        <translation>我們把常數也去掉，{theSign} 就成了垃圾。現在程式用 `System.gc()` 請求一次回收。</translation>
    </message>
    <message>
        <source>The heap holds {objects.count} objects. How many will the collector visit to find the garbage?</source>
        <translation>堆積中有 {objects.count} 個物件。為了找出垃圾，回收器要走訪哪些？</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>It does not ask each object whether it is needed. It only follows arrows from the roots.</source>
        <translation>它不會逐一去問物件還有沒有用，只是從根出發沿著箭頭走。</translation>
    </message>
    <message>
        <source>Only the garbage</source>
        <translation>只走訪垃圾</translation>
    </message>
    <message>
        <source>It has no way to get there. No arrow from a root leads to garbage.</source>
        <translation>它沒辦法到達那裡。從根出發的箭頭都不通往垃圾。</translation>
    </message>
    <message>
        <source>Only the reachable ones</source>
        <translation>只走訪可達的物件</translation>
    </message>
    <message>
        <source>The collector starts at the roots, and [marks](marking) what it reaches. Here that is only {theDesk}.</source>
        <translation>回收器從根出發，[標記](marking)它到達的物件。這裡只有 {theDesk}。</translation>
    </message>
    <message>
        <source>Press Home to go to the start of the run, and then the right arrow key to take it a step at a time.
Click any box. The Object panel shows the chain of references that keeps it alive.
Then edit the program: delete the line `ada = null;` and press Ctrl+R. Which objects survive the collection now?</source>
        <translation>按 Home 回到執行的起點，再按右方向鍵一步一步地看。
點選任意方框，「物件」面板會顯示讓它存活的參考鏈。
然後修改程式：刪除 `ada = null;` 這一行，按 Ctrl+R。現在哪些物件能撐過回收？</translation>
    </message>
    <message>
        <source>The method `visit()` is about to return. Its local variable, `note`, will be gone.</source>
        <translation>方法 `visit()` 即將返回，它的區域變數 `note` 將隨之消失。</translation>
    </message>
    <message>
        <source>{it} loses one path. But {theShelf} still leads to it, and one path is enough.</source>
        <translation>{it} 少了一條路徑。但從 {theShelf} 仍能到達它，只要有一條路徑就夠了。</translation>
    </message>
    <message>
        <source>No root leads to {theNote} now. It still points to the sign, which is alive, but that does not help it. Only the arrows that lead **to** an object count.</source>
        <translation>現在從根已到達不了 {theNote}。它仍指向存活的告示牌，但這救不了它。只有**指向**一個物件的箭頭才算數。</translation>
    </message>
    <message>
        <source>The program has made {objects.count} objects. Each box is one of them, with its class and a number.
Each arrow is a reference. For example, {theReader} has a field that points to {theCard}.
Ignore the words Eden, Old and age for now. They are the subject of lesson 11.</source>
        <translation>程式已建立了 {objects.count} 個物件。每個方框是一個物件，標著它的類別和編號。
每個箭頭是一個參考。例如，{theReader} 有一個欄位指向 {theCard}。
暫時不用理會「Eden 區」「老年代」和「年齡」這些詞，它們是第 11 課的內容。</translation>
    </message>
    <message>
        <source>Everything that was not marked is gone. The collection has freed {event.usedBefore - event.usedAfter}. It has also moved {theDesk} to another part of the heap, hence its new colour.
So a collector does not look for garbage. It looks for what is **alive**, and takes back the rest.</source>
        <translation>沒有被標記的都消失了。這次回收釋放了 {event.usedBefore - event.usedAfter}。它還把 {theDesk} 移到了堆積的另一部分，所以顏色變了。
可見，回收器並不尋找垃圾。它尋找的是**存活**的物件，然後收回其餘的部分。</translation>
    </message>
    <message>
        <source>The desk, the reader, her card and the book survive. The variable `ada` is still a root, and the reader points to the other two.</source>
        <translation>書桌、讀者、她的借書證和那本書都存活。變數 `ada` 仍是根，而讀者指向後兩者。</translation>
    </message>
</context>
<context>
    <name>Lesson survivors</name>
    <message>
        <source>Why two survivor spaces?</source>
        <translation>為什麼要有兩個 Survivor 區？</translation>
    </message>
    <message>
        <source>One young collection, step by step.</source>
        <translation>一步一步看一次新生代回收。</translation>
    </message>
    <message>
        <source>The program needs {event.size}, and Eden has only {event.edenFree} left. That starts a [young collection](young-collection).
The program stops for it. Three small objects are alive, and the arrays are garbage.</source>
        <translation>程式需要 {event.size}，而 Eden 區只剩 {event.edenFree}，於是觸發[新生代回收](young-collection)。
程式為此停下。有三個小物件存活，那些陣列都是垃圾。</translation>
    </message>
    <message>
        <source>Where does that object go?</source>
        <translation>這個物件會去哪裡？</translation>
    </message>
    <message>
        <source>Eden is to be emptied, so every live object must leave it.</source>
        <translation>Eden 區要清空，所以存活物件都必須離開。</translation>
    </message>
    <message>
        <source>It is too young for that. It may still die soon, and garbage in Old stays for long.</source>
        <translation>它還太年輕，可能很快就會死亡，而老年代中的垃圾會留很久。</translation>
    </message>
    <message>
        <source>That is the from-space. Copies always go to the one that is marked &quot;to&quot;.</source>
        <translation>那是 From 空間。副本總是放到標著「To」的那個空間。</translation>
    </message>
    <message>
        <source>It is copied to the **to-space**, and its [age](age) becomes 1. In its old place stays a [forwarding pointer](forwarding-pointer), for any other reference to it.</source>
        <translation>它被複製到 **To 空間**，[年齡](age)變為 1。原位置留下[轉送指標](forwarding-pointer)，供指向它的其他參考使用。</translation>
    </message>
    <message>
        <source>After the roots, the collector looks through the copies. {theGuest} points to {theHat}, so that is copied too.
The copies lie side by side, with no gaps.</source>
        <translation>處理完根之後，回收器檢查各個副本。{theGuest} 指向 {theHat}，所以後者也被複製。
副本緊靠在一起，沒有空隙。</translation>
    </message>
    <message>
        <source>Nothing more is reachable, so the collector moves Eden&apos;s top pointer back to the start.
That frees {event.freed} at a stroke. It never looked at the garbage.</source>
        <translation>再沒有別的可達物件了，於是回收器把 Eden 區的 top 指標撥回起點。
這就一舉釋放了 {event.freed}。它對垃圾看都沒看。</translation>
    </message>
    <message>
        <source>Last, the survivor spaces swap their roles. {first} holds the survivors, and is now the from-space. The empty {second} is the to-space.</source>
        <translation>最後，兩個 Survivor 區互換角色。{first} 存放著存活物件，現在是 From 空間；空著的 {second} 是 To 空間。</translation>
    </message>
    <message>
        <source>Eden is full again. Meanwhile {theCup} has died, in the middle of {first}.</source>
        <translation>Eden 區又滿了。其間，位於 {first} 中間的 {theCup} 死亡了。</translation>
    </message>
    <message>
        <source>Where will {theGuest} be after this collection?</source>
        <translation>這次回收之後，{theGuest} 會在哪裡？</translation>
    </message>
    <message>
        <source>If it stayed, the dead cup would leave a hole beside it. Holes need lists and searching, which copying avoids.</source>
        <translation>如果它留在原地，死去的杯子就會在旁邊留下空隙。有空隙就需要串列和搜尋，而複製演算法正是要避免這些。</translation>
    </message>
    <message>
        <source>Its age is only 1. It needs to be much older for that.</source>
        <translation>它的年齡才 1，還差得遠。</translation>
    </message>
    <message>
        <source>Nothing is ever copied into Eden.</source>
        <translation>物件從不會被複製到 Eden 區。</translation>
    </message>
    <message>
        <source>The live objects of Eden **and** of {first} went to {second}, packed tight. Eden and {first} are empty now.
That is why there are two. Survivors die too, and copying needs an empty space to copy into.</source>
        <translation>Eden 區**和** {first} 中的存活物件都進入了 {second}，緊密排列。Eden 區和 {first} 現在都空了。
這就是要有兩個的原因：存活下來的物件也會死亡，而複製需要一個空的空間作為目的地。</translation>
    </message>
    <message>
        <source>The heap was given {heap.capacity}, with `-Xmx3k`. At its end, the program prints `Runtime.maxMemory()`.</source>
        <translation>`-Xmx3k` 給了堆積 {heap.capacity}。程式在最後輸出 `Runtime.maxMemory()`。</translation>
    </message>
    <message>
        <source>What will it print?</source>
        <translation>它會輸出多少？</translation>
    </message>
    <message>
        <source>All {heap.capacity}</source>
        <translation>全部 {heap.capacity}</translation>
    </message>
    <message>
        <source>One survivor space is always empty, so the program can never fill it.</source>
        <translation>總有一個 Survivor 區是空的，程式永遠用不到它。</translation>
    </message>
    <message>
        <source>{heap.capacity - to.capacity}: one survivor space less</source>
        <translation>{heap.capacity - to.capacity}：少一個 Survivor 區</translation>
    </message>
    <message>
        <source>{heap.capacity - 2 * to.capacity}: both survivor spaces less</source>
        <translation>{heap.capacity - 2 * to.capacity}：少兩個 Survivor 區</translation>
    </message>
    <message>
        <source>The from-space does hold objects. Only the to-space is always empty.</source>
        <translation>From 空間是存放物件的。只有 To 空間總是空著。</translation>
    </message>
    <message>
        <source>The to-space does not count, here or in the GC log. That is why a JVM reports less than its `-Xmx`.
It is a small price. Plain copying would keep half of the memory idle, and this keeps a tenth of the young generation.</source>
        <translation>無論在這裡還是在 GC 日誌中，To 空間都不計入。所以 JVM 報告的大小總比 `-Xmx` 小。
這個代價很小：單純的複製演算法要閒置一半記憶體，這裡只閒置新生代的十分之一。</translation>
    </message>
    <message>
        <source>`SurvivorRatio` is the size of Eden, counted in survivor spaces. What do you expect of `-XX:SurvivorRatio=2`?
And is it always 8 : 1 : 1? Look at the sizes under `-XX:+UseParallelGC`, which was the default of JDK 8.</source>
        <translation>`SurvivorRatio` 表示 Eden 區相當於幾個 Survivor 區。你預計 `-XX:SurvivorRatio=2` 會怎樣？
比例總是 8 : 1 : 1 嗎？看看 JDK 8 預設的 `-XX:+UseParallelGC` 下各空間的大小。</translation>
    </message>
    <message>
        <source>The young generation has three spaces. [Eden](eden) has {eden.capacity}, and each [survivor space](survivor) has {to.capacity}.
That is 8 : 1 : 1, the default of the Serial collector. So a survivor space is a tenth of the young generation.
One is marked &quot;to&quot;: it is empty, and receives the survivors. The other is marked &quot;from&quot;. Why two? Let us follow a collection.</source>
        <translation>新生代有三個空間。[Eden 區](eden)有 {eden.capacity}，每個 [Survivor 區](survivor)有 {to.capacity}。
比例是 8 : 1 : 1，這是 Serial 回收器的預設值。所以一個 Survivor 區佔新生代的十分之一。
一個標著「To」，它是空的，用來接收存活物件；另一個標著「From」。為什麼要兩個？我們跟著一次回收看看。</translation>
    </message>
    <message>
        <source>The collector begins with the [roots](root). The variable `guest` points to {theGuest}.</source>
        <translation>回收器從[根](root)開始。變數 `guest` 指向 {theGuest}。</translation>
    </message>
    <message>
        <source>With a ratio of 2, Eden is half of the young generation, and each survivor space a quarter. Parallel starts at 6 : 1 : 1, and changes the sizes as it runs.</source>
        <translation>比值為 2 時，Eden 區佔新生代的一半，每個 Survivor 區佔四分之一。Parallel 從 6 : 1 : 1 開始，並在執行中調整大小。</translation>
    </message>
</context>
<context>
    <name>Lesson to-space</name>
    <message>
        <source>What is &quot;to-space exhausted&quot;?</source>
        <translation>什麼是「to-space exhausted」？</translation>
    </message>
    <message>
        <source>G1 runs out of regions to copy to.</source>
        <translation>G1 沒有 Region 可供複製了。</translation>
    </message>
    <message>
        <source>G1 frees memory by copying, so it needs free memory to free any.
Here a pause begins with {edens.count} Eden regions, in which everything is alive. Only {spare.count} regions are free.</source>
        <translation>G1 靠複製來釋放記憶體，所以先得有可用記憶體，才能釋放記憶體。
這裡，停頓開始時有 {edens.count} 個 Eden Region，其中的物件全部存活，而可用的 Region 只有 {spare.count} 個。</translation>
    </message>
    <message>
        <source>G1 has copied {events(&quot;copied&quot;).count} objects, and both regions are full. The heap cannot grow. More live objects are waiting.</source>
        <translation>G1 已複製了 {events(&quot;copied&quot;).count} 個物件，兩個 Region 都滿了。堆積無法擴充，卻還有存活物件在等待。</translation>
    </message>
    <message>
        <source>What happens to the next one?</source>
        <translation>下一個物件會怎樣？</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>留在原地</translation>
    </message>
    <message>
        <source>G1 undoes the copies, and gives up the pause</source>
        <translation>G1 撤銷已做的複製，放棄這次停頓</translation>
    </message>
    <message>
        <source>References already point to the copies. There is no way back.</source>
        <translation>已有參考指向副本，沒有回頭路了。</translation>
    </message>
    <message>
        <source>An `OutOfMemoryError`</source>
        <translation>拋出 `OutOfMemoryError`</translation>
    </message>
    <message>
        <source>The object has a place already. It only cannot move.</source>
        <translation>這個物件本來就有位置，只是無法移動。</translation>
    </message>
    <message>
        <source>This is an [evacuation failure](evacuation-failure). {stuck} gets a [forwarding pointer](forwarding-pointer) to itself, and the pause goes on.</source>
        <translation>這就是[疏散失敗](evacuation-failure)。{stuck} 得到一個指向自身的[轉送指標](forwarding-pointer)，停頓繼續進行。</translation>
    </message>
    <message>
        <source>In all, {trapped.count} objects could not move.</source>
        <translation>共有 {trapped.count} 個物件沒能移走。</translation>
    </message>
    <message>
        <source>What becomes of the Eden regions that they lie in?</source>
        <translation>它們所在的 Eden Region 會怎樣？</translation>
    </message>
    <message>
        <source>They stay Eden</source>
        <translation>仍是 Eden</translation>
    </message>
    <message>
        <source>After a pause no Eden region is left. The program needs empty ones.</source>
        <translation>停頓之後不會留下 Eden Region。程式需要的是空的 Region。</translation>
    </message>
    <message>
        <source>They become old regions</source>
        <translation>變成老年代 Region</translation>
    </message>
    <message>
        <source>They are freed anyway</source>
        <translation>照樣被釋放</translation>
    </message>
    <message>
        <source>That would destroy live objects.</source>
        <translation>那會毀掉存活物件。</translation>
    </message>
    <message>
        <source>{event.failedRegions} regions turn old where they lie, with objects that were never meant to be old.
One stuck object is enough to lose a whole region.</source>
        <translation>{event.failedRegions} 個 Region 就地變成老年代，其中的物件本不該進入老年代。
只要有一個物件移不走，整個 Region 就收不回來。</translation>
    </message>
    <message>
        <source>This is how the log puts it. In a real JVM such a pause is many times longer than usual, since G1 has to repair each failed region.</source>
        <translation>日誌中是這樣寫的。在真實的 JVM 中，這種停頓比平常長許多倍，因為 G1 必須修復每個失敗的 Region。</translation>
    </message>
    <message>
        <source>Does a full collection follow at once?</source>
        <translation>會立即發生 Full GC 嗎？</translation>
    </message>
    <message>
        <source>Yes, it always does</source>
        <translation>會，總是如此</translation>
    </message>
    <message>
        <source>That is so after a promotion failure in Serial. G1 first tries to go on.</source>
        <translation>Serial 晉升失敗之後是這樣。G1 會先試著繼續。</translation>
    </message>
    <message>
        <source>No, the program goes on</source>
        <translation>不會，程式繼續執行</translation>
    </message>
    <message>
        <source>One region did become free, and the program is using it. If a marking cycle were about to free more, G1 might still recover.</source>
        <translation>確實有一個 Region 空了出來，程式正在使用它。如果恰好有標記週期即將釋放更多空間，G1 還有可能恢復。</translation>
    </message>
    <message>
        <source>But that region is soon full. The next pause has nowhere to copy to at all, and frees {event.freed}.
There is garbage in the old regions by now, but a young pause cannot reach it.</source>
        <translation>但那個 Region 很快就滿了。下一次停頓完全無處可複製，釋放了 {event.freed}。
這時老年代 Region 中已經有垃圾，但新生代停頓碰不到它們。</translation>
    </message>
    <message>
        <source>Now the allocation fails, and G1 falls back on a [full collection](full-collection). It slides objects together, which needs no free region. That freed {event.usedBefore - event.usedAfter}.
In JDK 8 it runs on one thread. Later JDKs use all workers, but it is still the pause that G1 exists to avoid.</source>
        <translation>現在配置失敗了，G1 只好退回到 [Full GC](full-collection)。它讓物件滑到一起，不需要可用 Region，釋放了 {event.usedBefore - event.usedAfter}。
在 JDK 8 中它是單一執行緒的。較新的 JDK 會用上所有工作執行緒，但這仍是 G1 生來就要避免的那種停頓。</translation>
    </message>
    <message>
        <source>The same program in a larger heap has no failure. The cures all give G1 more room to copy to:
- A larger heap, or a larger reserve (`G1ReservePercent`).
- An earlier start of marking.
- No `-Xmn`. A fixed young size, as we set here, overrides the reserve.</source>
        <translation>同一個程式在更大的堆積中就不會失敗。各種對策都是給 G1 更多可供複製的空間：
- 加大堆積，或加大預留空間（`G1ReservePercent`）。
- 更早開始標記。
- 不用 `-Xmn`。像這裡這樣固定新生代的大小，會讓預留空間失效。</translation>
    </message>
    <message>
        <source>Keep the small heap, and let Eden have only one region: `-Xmn256`. Does the first pause still fail? Does a later one?
The live data take more than half of this heap. How much room does G1 need, to get by with no failure at all?</source>
        <translation>仍用小堆積，讓 Eden 區只有一個 Region：`-Xmn256`。第一次停頓還會失敗嗎？後面的呢？
存活資料佔了這個堆積的一半以上。G1 需要多少空間，才能完全不失敗？</translation>
    </message>
    <message>
        <source>With one Eden region the first pauses succeed. But the old regions fill up, and a later pause fails all the same. G1 needs room for all live objects, and free regions to copy to besides.</source>
        <translation>只有一個 Eden Region 時，最初幾次停頓會成功。但老年代 Region 越來越多，後來的停頓還是會失敗。G1 既要放得下所有存活物件，還要有可用的 Region 可供複製。</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>This expression is too long: the limit is %1 words and signs.</source>
        <translation>此運算式太長：上限是 %1 個詞和符號。</translation>
    </message>
    <message>
        <source>The expression &apos;%1&apos; ends too soon.</source>
        <translation>運算式「%1」不完整。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is out of place in the expression &apos;%2&apos;.</source>
        <translation>「%1」不應出現在運算式「%2」的這個位置。</translation>
    </message>
    <message>
        <source>%1 Did you mean &apos;%2&apos;?</source>
        <translation>%1是不是「%2」？</translation>
    </message>
    <message>
        <source>%1 These exist: %2.</source>
        <translation>%1可用的有：%2。</translation>
    </message>
    <message>
        <source>A lesson has from 1 to %1 pages.</source>
        <translation>一課應有 1 到 %1 頁。</translation>
    </message>
    <message>
        <source>This is not a gclab lesson: it has no line &apos;format: %1&apos;.</source>
        <translation>這不是 gclab 的課程檔案：其中沒有「format: %1」這一行。</translation>
    </message>
    <message>
        <source>This lesson is in format %1, which needs a newer gclab. This one reads format %2.</source>
        <translation>這一課的格式為 %1，需要更新的 gclab。目前版本能讀取格式 %2。</translation>
    </message>
    <message>
        <source>The format must be %1.</source>
        <translation>格式必須是 %1。</translation>
    </message>
    <message>
        <source>The file ends before &apos;try&apos;, the last part of a lesson. It may have been cut off.</source>
        <translation>檔案在最後一部分「try」之前就結束了。它可能被截斷了。</translation>
    </message>
    <message>
        <source>There is no moment &apos;%1&apos;.</source>
        <translation>沒有名為「%1」的時刻。</translation>
    </message>
    <message>
        <source>A lesson can do these by hand: %1.</source>
        <translation>課程可以執行這些手動操作：%1。</translation>
    </message>
    <message>
        <source>There is no panel &apos;%1&apos;.</source>
        <translation>沒有名為「%1」的面板。</translation>
    </message>
    <message>
        <source>A lesson cannot use a flag that writes a file.</source>
        <translation>課程不能使用會寫檔案的參數。</translation>
    </message>
    <message>
        <source>Name a .java file in the lesson&apos;s own folder.</source>
        <translation>請指定這一課所在資料夾中的 .java 檔案。</translation>
    </message>
    <message>
        <source>The first page must name a program with &apos;run&apos;.</source>
        <translation>第一頁必須用「run」指定程式。</translation>
    </message>
    <message>
        <source>A question has from 2 to %1 choices.</source>
        <translation>一道題應有 2 到 %1 個選項。</translation>
    </message>
    <message>
        <source>A page has only one of &apos;choices&apos;, &apos;pick&apos; and &apos;task&apos;.</source>
        <translation>一頁只能有「choices」「pick」和「task」之一。</translation>
    </message>
    <message>
        <source>A second YAML document begins here. A file holds one.</source>
        <translation>這裡開始了第二個 YAML 文件。一個檔案只能有一個。</translation>
    </message>
    <message>
        <source>A lesson cannot use YAML aliases. Put a text that starts with * in quotes.</source>
        <translation>課程不能使用 YAML 別名。以 * 開頭的文字請加上引號。</translation>
    </message>
    <message>
        <source>This is nested too deeply: the limit is %1 levels.</source>
        <translation>巢狀結構太深：上限是 %1 層。</translation>
    </message>
    <message>
        <source>A text belongs here. Put it in quotes if it starts with { or [, or has a colon in it.</source>
        <translation>此處應為文字。如果它以 { 或 [ 開頭，或含有冒號，請加上引號。</translation>
    </message>
    <message>
        <source>A value is missing just before this place.</source>
        <translation>此處之前缺少一個值。</translation>
    </message>
    <message>
        <source>Write true or false here.</source>
        <translation>此處請寫 true 或 false。</translation>
    </message>
    <message>
        <source>Lines of the form &apos;key: value&apos; belong here.</source>
        <translation>此處應為「key: value」形式的行。</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is missing here.</source>
        <translation>此處缺少鍵「%1」。</translation>
    </message>
    <message>
        <source>There is no key &apos;%1&apos; here.</source>
        <translation>此處不能有鍵「%1」。</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; comes twice. A new page or item starts with a dash.</source>
        <translation>鍵「%1」出現了兩次。新的一頁或一項要以連字號開頭。</translation>
    </message>
    <message>
        <source>The file ends in the middle of something. It may have been cut off.</source>
        <translation>檔案在內容中途結束。它可能被截斷了。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Indent with spaces, and put a text that has a colon in it in quotes.</source>
        <translation>這不是有效的 YAML（%1）。請用空格縮排，含有冒號的文字請加上引號。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>The glossary has no term &apos;%1&apos;.</source>
        <translation>詞彙表中沒有術語「%1」。</translation>
    </message>
    <message>
        <source>The translation lacks %1: %2</source>
        <translation>譯文缺少 %1：%2</translation>
    </message>
    <message>
        <source>The translation adds %1: %2</source>
        <translation>譯文多出 %1：%2</translation>
    </message>
    <message>
        <source>%1 (pages: %2, questions: %3, claims: %4)</source>
        <translation>%1（%2 頁，%3 道題，%4 條論斷）</translation>
    </message>
    <message>
        <source>A condition belongs here, but this comes to &apos;%1&apos;.</source>
        <translation>此處應為條件，但結果是「%1」。</translation>
    </message>
    <message>
        <source>An object belongs here, but this comes to &apos;%1&apos;.</source>
        <translation>此處應為物件，但結果是「%1」。</translation>
    </message>
    <message>
        <source>A number belongs here, but this comes to &apos;%1&apos;.</source>
        <translation>此處應為數字，但結果是「%1」。</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <translation>這個數太大。</translation>
    </message>
    <message>
        <source>A word in quotes belongs here, but this comes to &apos;%1&apos;.</source>
        <translation>此處應為帶引號的詞，但結果是「%1」。</translation>
    </message>
    <message>
        <source>The program has no variable &apos;%1&apos; at this moment.</source>
        <translation>此刻程式中沒有變數「%1」。</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos; that holds a reference.</source>
        <translation>%1 沒有存放參考的欄位「%2」。</translation>
    </message>
    <message>
        <source>There is no element %1 here.</source>
        <translation>此處沒有元素 %1。</translation>
    </message>
    <message>
        <source>Nothing is called &apos;%1&apos; at this moment.</source>
        <translation>此刻沒有名為「%1」的東西。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no &apos;%2&apos;.</source>
        <translation>「%1」沒有「%2」。</translation>
    </message>
    <message>
        <source>A task&apos;s goal cannot look at past events.</source>
        <translation>任務的目標不能查看過去的事件。</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;.</source>
        <translation>沒有函式「%1」。</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>此處除以了零。</translation>
    </message>
    <message>
        <source>This does not come within %1 steps, the limit for a lesson&apos;s run.</source>
        <translation>在 %1 步之內沒有等到它，而這是課程執行的上限。</translation>
    </message>
    <message>
        <source>This takes too long to work out. Use a shorter run or a simpler expression.</source>
        <translation>計算耗時太長。請縮短執行，或簡化運算式。</translation>
    </message>
    <message>
        <source>{%1} comes to nothing at this moment.</source>
        <translation>此刻 {%1} 沒有值。</translation>
    </message>
    <message>
        <source>A lesson can do at most %1 things by hand.</source>
        <translation>一課最多只能有 %1 次手動操作。</translation>
    </message>
    <message>
        <source>The run ends before this can be done.</source>
        <translation>還沒來得及執行此操作，執行就結束了。</translation>
    </message>
    <message>
        <source>The run ends before the moment &apos;%1&apos; comes.</source>
        <translation>時刻「%1」還沒到，執行就結束了。</translation>
    </message>
    <message>
        <source>The claim &apos;%1&apos; is false.</source>
        <translation>論斷「%1」不成立。</translation>
    </message>
    <message>
        <source>The claim &apos;%1&apos; is false: the run gives %2.</source>
        <translation>論斷「%1」不成立：執行的結果是 %2。</translation>
    </message>
    <message>
        <source>This must name objects, spaces, roots or panels that are there at this moment.</source>
        <translation>此處必須指定此刻存在的物件、空間、根或面板。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the quoted text: %2</source>
        <translation>「%1」不在引文中：%2</translation>
    </message>
    <message>
        <source>Only objects and spaces can be picked.</source>
        <translation>只能選擇物件和空間。</translation>
    </message>
    <message>
        <source>There must be from 2 to %1 things to pick from, but there are %2.</source>
        <translation>候選項應有 2 到 %1 個，實際有 %2 個。</translation>
    </message>
    <message>
        <source>This choice is wrong in the run, so it needs a &apos;why&apos;.</source>
        <translation>這個選項在執行中是錯的，所以需要「why」。</translation>
    </message>
    <message>
        <source>Nothing under &apos;wrong&apos; explains a mistake about %1.</source>
        <translation>「wrong」下沒有解釋關於 %1 的錯誤。</translation>
    </message>
    <message>
        <source>The run makes none of the answers right.</source>
        <translation>根據執行結果，沒有一個答案是對的。</translation>
    </message>
    <message>
        <source>The run makes more than one answer right.</source>
        <translation>根據執行結果，正確答案不止一個。</translation>
    </message>
    <message>
        <source>The task is done before it begins.</source>
        <translation>任務還沒開始就已完成。</translation>
    </message>
    <message>
        <source>What &apos;then&apos; does by hand does not reach this goal.</source>
        <translation>「then」中的手動操作達不到這個目標。</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a lesson is %1 KB.</source>
        <translation>檔案太大：一課的上限是 %1 KB。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>這不是 UTF-8 文字。請把檔案另存為 UTF-8。</translation>
    </message>
    <message>
        <source>Nobody can act by hand during a collection. Go on to a later moment first.</source>
        <translation>回收期間無法手動操作。請先前進到之後的時刻。</translation>
    </message>
</context>
<context>
    <name>MapPicture</name>
    <message>
        <source>%1 from %2</source>
        <translation>從 %2 起的 %1</translation>
    </message>
    <message>
        <source>top · %1 free</source>
        <translation>top · 可用 %1</translation>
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
        <translation>你沒有正在執行的 JVM。</translation>
    </message>
    <message>
        <source>Watch a real JVM.</source>
        <translation>觀察真實的 JVM。</translation>
    </message>
    <message>
        <source>No window: print one sample as text, or with no PID list the JVMs.</source>
        <translation>不開啟視窗：以文字輸出一次取樣；不給 PID 則列出各個 JVM。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不帶值。</translation>
    </message>
    <message>
        <source>%1 needs a value after it.</source>
        <translation>%1 後面需要一個值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a command. The commands are: %2.</source>
        <translation>「%1」既不是檔案，也不是指令。可用的指令：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one word too many for: %2</source>
        <translation>多出了「%1」。用法：%2</translation>
    </message>
    <message>
        <source>Name a Java file: %1</source>
        <translation>請指定一個 Java 檔案：%1</translation>
    </message>
    <message>
        <source>%1 is not an option of: %2</source>
        <translation>%1 不是此指令的選項：%2</translation>
    </message>
    <message>
        <source>%1 belongs to gclab %2.</source>
        <translation>%1 是 gclab %2 的選項。</translation>
    </message>
    <message>
        <source>%1 needs a number, counted from 1, not &apos;%2&apos;.</source>
        <translation>%1 需要一個從 1 起的數字，而不是「%2」。</translation>
    </message>
    <message>
        <source>The window: an example, playing; or the file, paused at its start.</source>
        <translation>開啟視窗：播放一個範例；或開啟檔案，暫停在起點。</translation>
    </message>
    <message>
        <source>Start in presenter mode.</source>
        <translation>以簡報模式啟動。</translation>
    </message>
    <message>
        <source>gclab warning: %1</source>
        <translation>gclab 警告：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>錯誤：%1</translation>
    </message>
    <message>
        <source>%1:%2:%3: error: %4</source>
        <translation>%1:%2:%3: 錯誤：%4</translation>
    </message>
    <message>
        <source>The log&apos;s file is the program itself, %1, which would be lost.</source>
        <translation>日誌檔案就是程式本身（%1），寫入會使它遺失。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>無法寫入標準輸出。</translation>
    </message>
    <message>
        <source>The narration as text, one step a line.</source>
        <translation>以文字輸出解說，每步一行。</translation>
    </message>
    <message>
        <source>Only collection N, counted from 1.</source>
        <translation>僅第 N 次回收，從 1 數起。</translation>
    </message>
    <message>
        <source>Turns off: %1</source>
        <translation>關閉：%1</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1預設：%2。</translation>
    </message>
    <message>
        <source>gclab shows how Java&apos;s garbage collectors work, by running them.</source>
        <translation>gclab 透過實際執行 Java 的垃圾回收器，展示它們的運作原理。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Options. A //JAVA_OPTIONS line in the file holds defaults, and the command line wins.</source>
        <translation>選項。檔案中的 //JAVA_OPTIONS 行提供預設值，命令列優先。</translation>
    </message>
    <message>
        <source>Decides the order in which threads take turns in a recorded run. Default: 1.</source>
        <translation>決定記錄執行時各執行緒輪流執行的順序。預設：1。</translation>
    </message>
    <message>
        <source>Run that method of a listing that has no main.</source>
        <translation>程式碼範例沒有 main 時，執行指定的方法。</translation>
    </message>
    <message>
        <source>The encoding of the file, such as GBK. Default: UTF-8.</source>
        <translation>檔案的編碼，例如 GBK。預設：UTF-8。</translation>
    </message>
    <message>
        <source>Switch a barrier off, to see a reachable object get lost.</source>
        <translation>關閉一種屏障，觀察可達物件如何遺失。</translation>
    </message>
    <message>
        <source>Check the heap before and after every collection.</source>
        <translation>在每次回收前後驗證堆積。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可選值：%1。</translation>
    </message>
    <message>
        <source>Print this text, or the version.</source>
        <translation>顯示本說明或版本。</translation>
    </message>
    <message>
        <source>The size of the young generation: Eden and both survivor spaces.</source>
        <translation>新生代的大小：Eden 區加兩個 Survivor 區。</translation>
    </message>
    <message>
        <source>The unified log of later JDKs, short or detailed. Add :file=FILE for a file.</source>
        <translation>較新 JDK 的統一日誌，簡略或詳細。加上 :file=FILE 可寫入檔案。</translation>
    </message>
    <message>
        <source>Write the log to a file, with time stamps.</source>
        <translation>把日誌寫入檔案，並帶時間戳記。</translation>
    </message>
    <message>
        <source>A SIZE is in bytes, or has k, m or g after it. A heap can be as small as 1k.</source>
        <translation>SIZE 以位元組為單位，也可以後接 k、m 或 g。堆積最小可到 1k。</translation>
    </message>
    <message>
        <source>gclab does not have the language &apos;%1&apos;. It has: %2.</source>
        <translation>gclab 不支援語言「%1」。支援的語言：%2。</translation>
    </message>
    <message>
        <source>No window: output, GC log and exit status as java gives them.</source>
        <translation>不開啟視窗：輸出、GC 日誌和結束狀態與 java 一致。</translation>
    </message>
    <message>
        <source>The window writes no log file: it shows the log in a panel.</source>
        <translation>視窗不寫日誌檔案，而是在面板中顯示日誌。</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>%1 的值應為 %2 之一，而不是「%3」。</translation>
    </message>
    <message>
        <source>--allocation needs a size such as 500m or 4g, not &apos;%1&apos;.</source>
        <translation>--allocation 需要一個大小，如 500m 或 4g，而不是「%1」。</translation>
    </message>
    <message>
        <source>gclab compare writes no GC log, so -Xloggc is ignored.</source>
        <translation>gclab compare 不寫 GC 日誌，因此忽略 -Xloggc。</translation>
    </message>
    <message>
        <source>One table: the program under each collector.</source>
        <translation>用一張表列出程式在各回收器下的表現。</translation>
    </message>
    <message>
        <source>What to print. CSV and JSON have every figure.</source>
        <translation>輸出格式。CSV 和 JSON 包含全部數據。</translation>
    </message>
    <message>
        <source>The textbook algorithms too.</source>
        <translation>同時包含教科書演算法。</translation>
    </message>
    <message>
        <source>Stop each run when it has allocated this much. Default: 16 heaps.</source>
        <translation>每次執行配置到這個量就停止。預設：堆積大小的 16 倍。</translation>
    </message>
    <message>
        <source>Stop each run after this long. Default: 10.</source>
        <translation>每次執行到這個時間長度就停止。預設：10。</translation>
    </message>
    <message>
        <source>Runs of each collector on the real clock. Default: 3, or fewer if they are slow.</source>
        <translation>依真實時鐘執行每個回收器的次數。預設：3，較慢時會減少。</translation>
    </message>
    <message>
        <source>Default: real, but modelled for a heap of up to 64 KB.</source>
        <translation>預設：真實時間；堆積不超過 64 KB 時用模擬時間。</translation>
    </message>
    <message>
        <source>An empty heap has no program to compare the collectors on.</source>
        <translation>空堆積沒有程式，無法比較回收器。</translation>
    </message>
    <message>
        <source>Open a lesson of the course.</source>
        <translation>開啟課程中的一課。</translation>
    </message>
    <message>
        <source>Play the lesson, or all of them, with no window, and test what it claims.</source>
        <translation>不開啟視窗，播放一課或全部課程，並檢驗其中的論斷。</translation>
    </message>
    <message>
        <source>The steps of collection %1 are no longer in the history, which keeps only the latest.</source>
        <translation>第 %1 次回收的步驟已不在歷史紀錄中，歷史紀錄只保留最近的部分。</translation>
    </message>
    <message>
        <source>There is no collection %1: the run had %2 in all.</source>
        <translation>沒有第 %1 次回收：這次執行共有 %2 次。</translation>
    </message>
    <message>
        <source>--size needs a width and a height from %1x%2 to %3x%4, not &apos;%5&apos;.</source>
        <translation>--size 需要寬和高，範圍從 %1x%2 到 %3x%4，而不是「%5」。</translation>
    </message>
    <message>
        <source>--hold needs a number of seconds from 0.1 to 60, not &apos;%1&apos;.</source>
        <translation>--hold 需要 0.1 到 60 之間的秒數，而不是「%1」。</translation>
    </message>
    <message>
        <source>--gc needs the number of a collection, counted from 1, or a range such as 2-4, not &apos;%1&apos;.</source>
        <translation>--gc 需要回收的序號（從 1 數起）或 2-4 這樣的範圍，而不是「%1」。</translation>
    </message>
    <message>
        <source>Name the file to write with -o. It must end in .png, .svg, .pdf, .gif or .csv.</source>
        <translation>請用 -o 指定輸出檔案，檔名須以 .png、.svg、.pdf、.gif 或 .csv 結尾。</translation>
    </message>
    <message>
        <source>Name a collection, as in --gc 1.</source>
        <translation>請指定一次回收，例如 --gc 1。</translation>
    </message>
    <message>
        <source>--hold is for a GIF only.</source>
        <translation>--hold 只用於 GIF。</translation>
    </message>
    <message>
        <source>The run has not got there in %1 s; collections so far: %2. Give it longer with --wait, or name an earlier collection with --gc.</source>
        <translation>執行 %1 秒後仍未到達該處；目前已回收 %2 次。請用 --wait 延長時間，或用 --gc 指定更早的回收。</translation>
    </message>
    <message>
        <source>Running the program. Collections so far: %1.</source>
        <translation>正在執行程式。目前已回收 %1 次。</translation>
    </message>
    <message>
        <source>--step is for a PNG or an SVG only.</source>
        <translation>--step 只用於 PNG 或 SVG。</translation>
    </message>
    <message>
        <source>gclab render writes no log file.</source>
        <translation>gclab render 不寫日誌檔案。</translation>
    </message>
    <message>
        <source>There is no step %1: --gc %2 has %3 in all.</source>
        <translation>沒有第 %1 步：--gc %2 共有 %3 步。</translation>
    </message>
    <message>
        <source>Drawn %1 of %2 steps.</source>
        <translation>已繪製 %1 步，共 %2 步。</translation>
    </message>
    <message>
        <source>No window: a step as PNG or SVG, a collection as PDF or GIF, or the graphs as CSV.</source>
        <translation>不開啟視窗：把一步存為 PNG 或 SVG，把一次回收存為 PDF 或 GIF，或把圖表存為 CSV。</translation>
    </message>
    <message>
        <source>The file to write. Its ending chooses the format.</source>
        <translation>輸出檔案。格式由副檔名決定。</translation>
    </message>
    <message>
        <source>Collection N, or N to M. A CSV without it has the whole run.</source>
        <translation>第 N 次回收，或第 N 到 M 次。CSV 不加此項則包含整次執行。</translation>
    </message>
    <message>
        <source>For PNG and SVG: which line of gclab explain --gc N. Default: 1.</source>
        <translation>用於 PNG 和 SVG：對應 gclab explain --gc N 的第幾行。預設：1。</translation>
    </message>
    <message>
        <source>In pixels. Default: 1280x720.</source>
        <translation>單位為像素。預設：1280x720。</translation>
    </message>
    <message>
        <source>The colours. Default: light.</source>
        <translation>配色。預設：light。</translation>
    </message>
    <message>
        <source>How the heap is drawn. Default: objects.</source>
        <translation>堆積的繪製方式。預設：objects。</translation>
    </message>
    <message>
        <source>Show the references of every live object.</source>
        <translation>顯示所有存活物件的參考。</translation>
    </message>
    <message>
        <source>How long a GIF rests on each step. Default: time to read it.</source>
        <translation>GIF 在每一步停留多久。預設：足夠讀完解說。</translation>
    </message>
    <message>
        <source>How long the program may take to get there. Default: 60.</source>
        <translation>等待程式執行到該處的最長時間。預設：60。</translation>
    </message>
    <message>
        <source>%1 exists already. To replace it, give its whole name.</source>
        <translation>%1 已存在。若要取代，請提供完整的檔名。</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 by %2 pixels.</source>
        <translation>記憶體不足，無法產生 %1 × %2 像素的圖片。</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened. gclab --help lists the commands that need none.</source>
        <translation>視窗需要圖形顯示環境，但無法開啟。gclab --help 列出了不需要它的指令。</translation>
    </message>
    <message>
        <source>Young collections</source>
        <translation>新生代回收</translation>
    </message>
    <message>
        <source>Full collections</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Threads and parallel collectors</source>
        <translation>執行緒與平行回收器</translation>
    </message>
    <message>
        <source>Without a barrier</source>
        <translation>如果沒有屏障</translation>
    </message>
    <message>
        <source>How objects and classes die</source>
        <translation>物件和類別如何消亡</translation>
    </message>
    <message>
        <source>Textbook algorithms</source>
        <translation>教科書演算法</translation>
    </message>
    <message>
        <source>Objects grow old</source>
        <translation>物件逐漸變老</translation>
    </message>
    <message>
        <source>Most objects die young. The rest age, and move to Old.</source>
        <translation>多數物件朝生暮死，其餘的年齡增加，進入老年代。</translation>
    </message>
    <message>
        <source>Dirty cards</source>
        <translation>髒卡</translation>
    </message>
    <message>
        <source>How a young object is found when only Old points to it.</source>
        <translation>只被老年代參考的新生代物件是如何被找到的。</translation>
    </message>
    <message>
        <source>Survivor overflow</source>
        <translation>Survivor 區溢出</translation>
    </message>
    <message>
        <source>Too many survivors: early promotion, and a lower threshold.</source>
        <translation>存活物件太多：提前晉升，門檻降低。</translation>
    </message>
    <message>
        <source>Mark and compact</source>
        <translation>標記與整理</translation>
    </message>
    <message>
        <source>White, grey and black; then live objects slide together.</source>
        <translation>白、灰、黑三色標記，然後存活物件滑到一起。</translation>
    </message>
    <message>
        <source>Promotion failure</source>
        <translation>晉升失敗</translation>
    </message>
    <message>
        <source>Old runs out of room in the middle of a young collection.</source>
        <translation>新生代回收進行到一半，老年代的空間用完了。</translation>
    </message>
    <message>
        <source>A memory leak</source>
        <translation>記憶體洩漏</translation>
    </message>
    <message>
        <source>What is reachable stays, all the way to an OutOfMemoryError.</source>
        <translation>可達的物件一直留著，直到 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>TLABs and safepoints</source>
        <translation>TLAB 與安全點</translation>
    </message>
    <message>
        <source>Each thread has its own buffer, and all stop for a collection.</source>
        <translation>每個執行緒有自己的緩衝區，回收時全都要停下。</translation>
    </message>
    <message>
        <source>Work stealing</source>
        <translation>工作竊取</translation>
    </message>
    <message>
        <source>Workers copy into their own buffers, and an idle one steals.</source>
        <translation>工作執行緒複製到各自的緩衝區，閒置的執行緒去竊取工作。</translation>
    </message>
    <message>
        <source>Two workers race</source>
        <translation>兩個工作執行緒競爭</translation>
    </message>
    <message>
        <source>Both copy one object, and a compare-and-swap picks the winner.</source>
        <translation>兩者複製同一個物件，由 CAS 決出勝者。</translation>
    </message>
    <message>
        <source>The dense prefix</source>
        <translation>稠密前綴</translation>
    </message>
    <message>
        <source>Parallel Old leaves the nearly full regions where they are.</source>
        <translation>Parallel Old 讓幾乎全滿的 Region 留在原地。</translation>
    </message>
    <message>
        <source>Adaptive sizing</source>
        <translation>自適應調整</translation>
    </message>
    <message>
        <source>Parallel grows Eden to meet its throughput goal.</source>
        <translation>Parallel 擴大 Eden 區，以達到吞吐量目標。</translation>
    </message>
    <message>
        <source>A deadlock</source>
        <translation>死結</translation>
    </message>
    <message>
        <source>Two threads each hold the lock that the other wants.</source>
        <translation>兩個執行緒各自持有對方想要的鎖。</translation>
    </message>
    <message>
        <source>A CMS cycle</source>
        <translation>CMS 週期</translation>
    </message>
    <message>
        <source>Seven phases, two pauses, and garbage that floats.</source>
        <translation>七個階段、兩次停頓，還有浮動垃圾。</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>記憶體碎片</translation>
    </message>
    <message>
        <source>Enough is free, but no hole is large enough for a promotion.</source>
        <translation>可用總量足夠，卻沒有一塊大到能容納晉升的物件。</translation>
    </message>
    <message>
        <source>Concurrent mode failure</source>
        <translation>並行模式失敗</translation>
    </message>
    <message>
        <source>Old fills before the cycle ends, and Serial Old steps in.</source>
        <translation>週期結束前老年代就滿了，只好由 Serial Old 接手。</translation>
    </message>
    <message>
        <source>Remembered sets</source>
        <translation>記憶集</translation>
    </message>
    <message>
        <source>A store, its card, and the young pause that finds it.</source>
        <translation>一次參考寫入、對應的卡，以及找到它的新生代停頓。</translation>
    </message>
    <message>
        <source>Humongous objects</source>
        <translation>巨型物件</translation>
    </message>
    <message>
        <source>Regions of their own, which a young pause can free.</source>
        <translation>它們獨佔 Region，新生代停頓就能回收。</translation>
    </message>
    <message>
        <source>Garbage first</source>
        <translation>垃圾優先</translation>
    </message>
    <message>
        <source>A marking cycle ranks the regions for the mixed pauses.</source>
        <translation>標記週期給 Region 排序，供混合回收選用。</translation>
    </message>
    <message>
        <source>To-space exhausted</source>
        <translation>To 空間耗盡</translation>
    </message>
    <message>
        <source>No region is left to copy to, and a full collection follows.</source>
        <translation>沒有 Region 可供複製，隨後發生 Full GC。</translation>
    </message>
    <message>
        <source>The lost object: CMS</source>
        <translation>物件消失：CMS</translation>
    </message>
    <message>
        <source>The program hides an object from the marker.</source>
        <translation>程式讓一個物件躲過了標記。</translation>
    </message>
    <message>
        <source>The lost object: G1</source>
        <translation>物件消失：G1</translation>
    </message>
    <message>
        <source>The same, with no SATB buffer to save it.</source>
        <translation>同樣的情形，且沒有 SATB 緩衝區來補救。</translation>
    </message>
    <message>
        <source>The lost card</source>
        <translation>漏記的卡</translation>
    </message>
    <message>
        <source>A young collection misses a reference from Old.</source>
        <translation>新生代回收漏掉了來自老年代的參考。</translation>
    </message>
    <message>
        <source>Soft, weak and phantom</source>
        <translation>軟參考、弱參考和虛參考</translation>
    </message>
    <message>
        <source>Three references that do not keep their objects for ever.</source>
        <translation>三種不會永遠留住物件的參考。</translation>
    </message>
    <message>
        <source>finalize()</source>
        <translation>finalize()</translation>
    </message>
    <message>
        <source>An object rescues itself, but only once.</source>
        <translation>物件可以自救，但只有一次機會。</translation>
    </message>
    <message>
        <source>The string table</source>
        <translation>字串池</translation>
    </message>
    <message>
        <source>An interned string dies like any other.</source>
        <translation>已 intern 的字串也和其他物件一樣會消亡。</translation>
    </message>
    <message>
        <source>Class unloading</source>
        <translation>類別卸載</translation>
    </message>
    <message>
        <source>A class goes when its instances and its loader have gone.</source>
        <translation>實例和類別載入器都消失後，類別才會卸載。</translation>
    </message>
    <message>
        <source>Reference counting</source>
        <translation>參考計數</translation>
    </message>
    <message>
        <source>One null frees a whole list, but a cycle leaks.</source>
        <translation>一個 null 就能釋放整條鏈結串列，但循環參考會洩漏。</translation>
    </message>
    <message>
        <source>Mark-sweep</source>
        <translation>標記-清除</translation>
    </message>
    <message>
        <source>Enough is free in all, but no hole is large enough.</source>
        <translation>可用總量足夠，卻沒有一塊足夠大。</translation>
    </message>
    <message>
        <source>Semispace copying</source>
        <translation>半區複製</translation>
    </message>
    <message>
        <source>The scan pointer chases the free pointer.</source>
        <translation>scan 指標追趕 free 指標。</translation>
    </message>
    <message>
        <source>Mark-compact</source>
        <translation>標記-整理</translation>
    </message>
    <message>
        <source>Mark, plan, adjust and move, pass by pass.</source>
        <translation>標記、計算位址、調整參考、移動，一遍接一遍。</translation>
    </message>
    <message>
        <source>Incremental marking</source>
        <translation>增量標記</translation>
    </message>
    <message>
        <source>Short pauses, and a barrier that turns objects grey.</source>
        <translation>短暫的停頓，加上把物件變灰的屏障。</translation>
    </message>
    <message>
        <source>Conservative marking</source>
        <translation>保守式標記</translation>
    </message>
    <message>
        <source>A number that looks like a reference keeps garbage alive.</source>
        <translation>一個看起來像參考的數字讓垃圾活了下來。</translation>
    </message>
    <message>
        <source>Empty heap</source>
        <translation>空堆積</translation>
    </message>
    <message>
        <source>Make and link objects by hand.</source>
        <translation>手動建立物件，並用參考連接它們。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>無法讀取 %1：它是資料夾。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>無法讀取 %1：%2</translation>
    </message>
    <message>
        <source>There is no encoding named &apos;%1&apos;. Some that exist: GBK, Big5, Shift_JIS, windows-1252, UTF-16.</source>
        <translation>沒有名為「%1」的編碼。可用的有 GBK、Big5、Shift_JIS、windows-1252、UTF-16 等。</translation>
    </message>
    <message>
        <source>The file has bytes that are not %1. Try another --encoding.</source>
        <translation>檔案中有不屬於 %1 的位元組。請用 --encoding 換一種編碼。</translation>
    </message>
    <message>
        <source>The program has characters that %1 cannot hold, so it was not saved.</source>
        <translation>程式中有 %1 無法表示的字元，因此沒有儲存。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>無法寫入 %1：%2</translation>
    </message>
    <message>
        <source>The counter file %1 is cut short: it has only %2 bytes.</source>
        <translation>計數器檔案 %1 不完整：只有 %2 位元組。</translation>
    </message>
    <message>
        <source>The counter file %1 is damaged at byte %2.</source>
        <translation>計數器檔案 %1 在第 %2 位元組處損壞。</translation>
    </message>
    <message>
        <source>The JVM is still starting, and has not filled %1 yet. Try again.</source>
        <translation>JVM 仍在啟動，還沒有寫好 %1。請重試。</translation>
    </message>
    <message>
        <source>The counter file %1 has format %2, and gclab reads only format %3.</source>
        <translation>計數器檔案 %1 的格式為 %2，而 gclab 只能讀取格式 %3。</translation>
    </message>
    <message>
        <source>You have no permission to read the counters of process %1. Run gclab as the user who started it.</source>
        <translation>你無權讀取行程 %1 的計數器。請以啟動該行程的使用者身分執行 gclab。</translation>
    </message>
    <message>
        <source>Process %1 has no counter file under %2, which GCLAB_PERFDATA_ROOT names.</source>
        <translation>在 GCLAB_PERFDATA_ROOT 指定的 %2 下，沒有行程 %1 的計數器檔案。</translation>
    </message>
    <message>
        <source>The counter file of JVM %1, %2, has been deleted, perhaps by a cleaner of temporary files. Only a restart brings it back.</source>
        <translation>JVM %1 的計數器檔案 %2 已被刪除，可能是暫存檔案清理程式所為。只有重新啟動該 JVM 才能恢復。</translation>
    </message>
    <message>
        <source>Process %1 is a JVM, but it publishes no counters. Start it without -XX:-UsePerfData and -XX:+PerfDisableSharedMem, and with room in /tmp.</source>
        <translation>行程 %1 是 JVM，但沒有發布計數器。啟動時請去掉 -XX:-UsePerfData 和 -XX:+PerfDisableSharedMem，並確保 /tmp 有剩餘空間。</translation>
    </message>
    <message>
        <source>JVM %1 has ended. Its counter file, %2, is stale: it was left behind.</source>
        <translation>JVM %1 已結束。它的計數器檔案 %2 是遺留的過期檔案。</translation>
    </message>
    <message>
        <source>There is no process %1.</source>
        <translation>行程 %1 不存在。</translation>
    </message>
    <message>
        <source>Process %1 (%2) is not a JVM.</source>
        <translation>行程 %1（%2）不是 JVM。</translation>
    </message>
    <message>
        <source>JVM %1 publishes no counters of its heap.</source>
        <translation>JVM %1 沒有發布堆積的計數器。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a process id, which is a number such as 4711.</source>
        <translation>「%1」不是行程編號。行程編號是 4711 這樣的數字。</translation>
    </message>
    <message>
        <source>This machine cannot reserve %1 KB of memory. Try a smaller -Xmx.</source>
        <translation>本機無法保留 %1 KB 記憶體。請減小 -Xmx。</translation>
    </message>
    <message>
        <source>The system has no thread to give to the collector.</source>
        <translation>系統無法為回收器提供執行緒。</translation>
    </message>
    <message>
        <source>The verifier found that the reachable object at byte %1 of the heap was about to be freed.</source>
        <translation>驗證器發現，堆積中第 %1 位元組處的可達物件即將被釋放。</translation>
    </message>
    <message>
        <source>A reachable object (%1) was lost: with the card mark off, the collector never saw a reference to it.</source>
        <translation>一個可達物件（%1）遺失了：卡標記已關閉，回收器沒有看到指向它的參考。</translation>
    </message>
    <message>
        <source>A reachable object (%1) was lost: with the marking barrier off, the program hid it from the marker.</source>
        <translation>一個可達物件（%1）遺失了：標記屏障已關閉，程式讓它躲過了標記。</translation>
    </message>
    <message>
        <source>The verifier found no valid header at byte %1 of the heap.</source>
        <translation>驗證器在堆積中第 %1 位元組處沒有找到有效的物件標頭。</translation>
    </message>
    <message>
        <source>The verifier found a forwarding pointer left at byte %1 of the heap.</source>
        <translation>驗證器在堆積中第 %1 位元組處發現殘留的轉送指標。</translation>
    </message>
    <message>
        <source>The verifier found a reference to byte %1 of the heap, where no object starts.</source>
        <translation>驗證器發現一個指向堆積中第 %1 位元組的參考，但那裡不是物件的起點。</translation>
    </message>
    <message>
        <source>The verifier found a reference at byte %1 of the heap that no card remembers.</source>
        <translation>驗證器在堆積中第 %1 位元組處發現一個沒有被任何卡記錄的參考。</translation>
    </message>
    <message>
        <source>Frees an object when nothing points to it. Cycles leak.</source>
        <translation>沒有參考指向物件時就釋放它。循環參考會洩漏。</translation>
    </message>
    <message>
        <source>Marks what is alive, and leaves holes where the garbage was.</source>
        <translation>標記存活物件，垃圾所在之處留下可用區塊。</translation>
    </message>
    <message>
        <source>Copies what is alive to the other half of the heap.</source>
        <translation>把存活物件複製到堆積的另一半。</translation>
    </message>
    <message>
        <source>Marks what is alive, and slides it together.</source>
        <translation>標記存活物件，再讓它們滑到一起。</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>增量式</translation>
    </message>
    <message>
        <source>Mark-sweep in short slices between the program&apos;s steps.</source>
        <translation>把標記-清除分成小片，穿插在程式的執行之間。</translation>
    </message>
    <message>
        <source>Conservative</source>
        <translation>保守式</translation>
    </message>
    <message>
        <source>Mark-sweep that takes any stack variable for a possible reference.</source>
        <translation>把堆疊上的任何變數都當作可能的參考的標記-清除。</translation>
    </message>
    <message>
        <source>A program can have at most %1 classes.</source>
        <translation>一個程式最多只能有 %1 個類別。</translation>
    </message>
    <message>
        <source>The program is too large to compile.</source>
        <translation>程式太大，無法編譯。</translation>
    </message>
    <message>
        <source>%1 does not implement %2 of %3.</source>
        <translation>%1 沒有實作 %3 的 %2。</translation>
    </message>
    <message>
        <source>This method is too large to compile. Split it into smaller ones.</source>
        <translation>此方法太大，無法編譯。請拆成幾個較小的方法。</translation>
    </message>
    <message>
        <source>%1 has no main method. Choose the method to run with --method: %2</source>
        <translation>%1 沒有 main 方法。請用 --method 選擇要執行的方法：%2</translation>
    </message>
    <message>
        <source>%1 has no method %3 that can be run. Choose one of these: %2</source>
        <translation>%1 沒有可執行的方法 %3。請從中選擇：%2</translation>
    </message>
    <message>
        <source>%1 has several methods named %3. Choose one of these: %2</source>
        <translation>%1 有多個名為 %3 的方法。請從中選擇：%2</translation>
    </message>
    <message>
        <source>%1 has no main method. Add one: public static void main(String[] args)</source>
        <translation>%1 沒有 main 方法。請加入：public static void main(String[] args)</translation>
    </message>
    <message>
        <source>The system has no thread left to run the program on.</source>
        <translation>系統已沒有可用來執行程式的執行緒。</translation>
    </message>
    <message>
        <source>This method is void, so it gives no value.</source>
        <translation>此方法是 void，沒有回傳值。</translation>
    </message>
    <message>
        <source>%1 is not static, so it needs an instance of %2.</source>
        <translation>%1 不是 static，需要 %2 的實例。</translation>
    </message>
    <message>
        <source>%1 is abstract in %2, so there is nothing to call.</source>
        <translation>%1 在 %2 中是抽象方法，無法呼叫。</translation>
    </message>
    <message>
        <source>%1 is not a class.</source>
        <translation>%1 不是類別。</translation>
    </message>
    <message>
        <source>%1 is an enum, so its only instances are its constants.</source>
        <translation>%1 是列舉，它的實例只有它的常數。</translation>
    </message>
    <message>
        <source>%1 is final, so it cannot be extended.</source>
        <translation>%1 是 final，不能被繼承。</translation>
    </message>
    <message>
        <source>%1 is abstract, so it cannot be instantiated.</source>
        <translation>%1 是抽象的，不能實例化。</translation>
    </message>
    <message>
        <source>%1 is an inner class, so it needs an instance of %2. Declare it static if it has no use for one.</source>
        <translation>%1 是內部類別，需要 %2 的實例。如果用不到，請把它宣告為 static。</translation>
    </message>
    <message>
        <source>%1 is static, so it takes no outer instance.</source>
        <translation>%1 是 static，不需要外部實例。</translation>
    </message>
    <message>
        <source>%1 is already declared.</source>
        <translation>%1 已經宣告過。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; repeats or contradicts an earlier modifier.</source>
        <translation>「%1」與前面的修飾詞重複或衝突。</translation>
    </message>
    <message>
        <source>The package %1 is reserved for the library.</source>
        <translation>套件 %1 是為類別庫保留的。</translation>
    </message>
    <message>
        <source>There are too many imports: the limit is %1.</source>
        <translation>import 太多：上限是 %1。</translation>
    </message>
    <message>
        <source>This is outside any class. There may be one &apos;}&apos; too many before it.</source>
        <translation>此處不在任何類別中。前面可能多了一個「}」。</translation>
    </message>
    <message>
        <source>This library file must declare %1 and nothing else.</source>
        <translation>此類別庫檔案必須宣告且只能宣告 %1。</translation>
    </message>
    <message>
        <source>There are too many parameters here: the limit is %1.</source>
        <translation>此處的參數太多：上限是 %1。</translation>
    </message>
    <message>
        <source>The program has too many classes and lambdas: the limit is %1.</source>
        <translation>程式中的類別和 lambda 太多：上限是 %1。</translation>
    </message>
    <message>
        <source>The method %1 needs a return type, such as void.</source>
        <translation>方法 %1 需要回傳型別，例如 void。</translation>
    </message>
    <message>
        <source>gclab does not support native methods.</source>
        <translation>gclab 不支援 native 方法。</translation>
    </message>
    <message>
        <source>The method %1 is abstract, so it cannot have a body.</source>
        <translation>方法 %1 是抽象的，不能有方法本體。</translation>
    </message>
    <message>
        <source>The method %1 needs a body.</source>
        <translation>方法 %1 需要方法本體。</translation>
    </message>
    <message>
        <source>%1 cannot be abstract, because nothing could override it.</source>
        <translation>%1 不能是抽象的，因為它無法被覆寫。</translation>
    </message>
    <message>
        <source>A constructor cannot be static or synchronized.</source>
        <translation>建構子不能是 static 或 synchronized。</translation>
    </message>
    <message>
        <source>Too many methods are named %1: the limit is %2.</source>
        <translation>名為 %1 的方法太多：上限是 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be a bound of %2.</source>
        <translation>%1 不能作為 %2 的邊界。</translation>
    </message>
    <message>
        <source>%1 inherits from itself.</source>
        <translation>%1 繼承了自身。</translation>
    </message>
    <message>
        <source>%1 is a class, but an interface is needed here.</source>
        <translation>%1 是類別，但此處需要介面。</translation>
    </message>
    <message>
        <source>%1 is an interface: write &apos;implements&apos;, not &apos;extends&apos;.</source>
        <translation>%1 是介面：應寫「implements」，而不是「extends」。</translation>
    </message>
    <message>
        <source>An interface has &apos;extends&apos;, not &apos;implements&apos;.</source>
        <translation>介面應使用「extends」，而不是「implements」。</translation>
    </message>
    <message>
        <source>A class can extend only one class.</source>
        <translation>一個類別只能繼承一個類別。</translation>
    </message>
    <message>
        <source>This class has too many supertypes: the limit is %1.</source>
        <translation>此類別的父型別太多：上限是 %1。</translation>
    </message>
    <message>
        <source>No parameter can follow one with &apos;...&apos;.</source>
        <translation>帶「...」的參數後面不能再有參數。</translation>
    </message>
    <message>
        <source>%1 is not an exception class.</source>
        <translation>%1 不是例外類別。</translation>
    </message>
    <message>
        <source>%1(...) can only be the first statement of a constructor.</source>
        <translation>%1(...) 只能是建構子的第一個陳述式。</translation>
    </message>
    <message>
        <source>An expression is expected here, not &apos;%1&apos;.</source>
        <translation>此處應為運算式，而不是「%1」。</translation>
    </message>
    <message>
        <source>An object is needed here, but this is of type %1.</source>
        <translation>此處需要物件，但它的型別是 %1。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one char. Use double quotes for a string.</source>
        <translation>單引號中只能有一個 char。字串請用雙引號。</translation>
    </message>
    <message>
        <source>%1 is a class, but a value is needed here.</source>
        <translation>%1 是類別，但此處需要值。</translation>
    </message>
    <message>
        <source>%1 is used before its declaration.</source>
        <translation>%1 在宣告之前就被使用。</translation>
    </message>
    <message>
        <source>An array is needed here, but this is of type %1.</source>
        <translation>此處需要陣列，但它的型別是 %1。</translation>
    </message>
    <message>
        <source>An array of the type parameter %1 cannot be created.</source>
        <translation>不能建立型別參數 %1 的陣列。</translation>
    </message>
    <message>
        <source>Values in braces can only initialise something declared as an array.</source>
        <translation>大括號中的值只能用來初始化宣告為陣列的變數。</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2.</source>
        <translation>%1 不能轉換為 %2。</translation>
    </message>
    <message>
        <source>%1 can never be an instance of %2.</source>
        <translation>%1 不可能是 %2 的實例。</translation>
    </message>
    <message>
        <source>A return statement is missing: this can end without returning %1.</source>
        <translation>缺少 return 陳述式：此處可能沒有回傳 %1 就結束。</translation>
    </message>
    <message>
        <source>The final field %1 may be left without a value.</source>
        <translation>final 欄位 %1 可能沒有被指派。</translation>
    </message>
    <message>
        <source>This can throw %1, which must be caught, or declared with &apos;throws&apos;.</source>
        <translation>此處可能拋出 %1，必須捕捉它，或用「throws」宣告。</translation>
    </message>
    <message>
        <source>This method has too many variables.</source>
        <translation>此方法的變數太多。</translation>
    </message>
    <message>
        <source>%1 is final, so it can be assigned only once.</source>
        <translation>%1 是 final，只能指派一次。</translation>
    </message>
    <message>
        <source>%1 is assigned more than once, so a lambda or an inner class cannot use it. Copy it to a final variable.</source>
        <translation>%1 被指派不止一次，lambda 或內部類別不能使用它。請把它複製到 final 變數中。</translation>
    </message>
    <message>
        <source>%1 may not have been given a value yet.</source>
        <translation>%1 可能尚未指派值。</translation>
    </message>
    <message>
        <source>This statement can never be reached.</source>
        <translation>這個陳述式永遠執行不到。</translation>
    </message>
    <message>
        <source>A lambda or method reference can stand only where an interface with one abstract method is needed.</source>
        <translation>lambda 或方法參考只能用在需要函式介面（只有一個抽象方法）的地方。</translation>
    </message>
    <message>
        <source>The number of this lambda&apos;s parameters must be %1, not %2.</source>
        <translation>此 lambda 的參數個數應為 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>This is of type %1, but %2 is needed here.</source>
        <translation>它的型別是 %1，但此處需要 %2。</translation>
    </message>
    <message>
        <source>This lambda gives a value, but its interface takes none.</source>
        <translation>此 lambda 有回傳值，但它的介面不需要回傳值。</translation>
    </message>
    <message>
        <source>The class %1 is not public.</source>
        <translation>類別 %1 不是 public。</translation>
    </message>
    <message>
        <source>A type argument cannot be %1. Use a class, such as %2.</source>
        <translation>型別引數不能是 %1。請使用類別，例如 %2。</translation>
    </message>
    <message>
        <source>The number of type arguments for %1 must be %2, not %3.</source>
        <translation>%1 的型別引數個數應為 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 has no class named %2.</source>
        <translation>%1 中沒有名為 %2 的類別。</translation>
    </message>
    <message>
        <source>void can only be the result of a method.</source>
        <translation>void 只能用作方法的回傳型別。</translation>
    </message>
    <message>
        <source>An array can have at most %1 dimensions.</source>
        <translation>陣列最多只能有 %1 維。</translation>
    </message>
    <message>
        <source>&apos;var&apos; can be used only for a local variable with a value.</source>
        <translation>「var」只能用於帶初始值的區域變數。</translation>
    </message>
    <message>
        <source>%1 is not imported. Add: import %2;</source>
        <translation>沒有匯入 %1。請加入：import %2;</translation>
    </message>
    <message>
        <source>There is no class %1 in this file or in gclab&apos;s library. Did you mean %2?</source>
        <translation>此檔案和 gclab 的類別庫中都沒有類別 %1。是不是 %2？</translation>
    </message>
    <message>
        <source>There is no class %1 in this file or in gclab&apos;s library.</source>
        <translation>此檔案和 gclab 的類別庫中都沒有類別 %1。</translation>
    </message>
    <message>
        <source>An enum&apos;s constructor cannot call super(...).</source>
        <translation>列舉的建構子不能呼叫 super(...)。</translation>
    </message>
    <message>
        <source>This constructor ends up calling itself.</source>
        <translation>此建構子最終會呼叫自身。</translation>
    </message>
    <message>
        <source>Too many outer variables are used here: the limit is %1.</source>
        <translation>此處使用的外部變數太多：上限是 %1。</translation>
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
        <translation>%1 需要 %2 的實例，但這段程式碼是 static 的。</translation>
    </message>
    <message>
        <source>%1 cannot be used before the superclass&apos;s constructor has run.</source>
        <translation>父類別的建構子執行之前，不能使用 %1。</translation>
    </message>
    <message>
        <source>%1 is not a class around this code.</source>
        <translation>%1 不是包含這段程式碼的類別。</translation>
    </message>
    <message>
        <source>The local variable %1 cannot be reached from here.</source>
        <translation>此處無法存取區域變數 %1。</translation>
    </message>
    <message>
        <source>%1 is a method of %2. Write %1() to call it.</source>
        <translation>%1 是 %2 的方法。呼叫它請寫 %1()。</translation>
    </message>
    <message>
        <source>%1 has no field named %2. Did you mean %3?</source>
        <translation>%1 沒有名為 %2 的欄位。是不是 %3？</translation>
    </message>
    <message>
        <source>%1 has no field named %2.</source>
        <translation>%1 沒有名為 %2 的欄位。</translation>
    </message>
    <message>
        <source>There is no variable named %1. Did you mean %2?</source>
        <translation>沒有名為 %1 的變數。是不是 %2？</translation>
    </message>
    <message>
        <source>There is no variable named %1.</source>
        <translation>沒有名為 %1 的變數。</translation>
    </message>
    <message>
        <source>The operator %1 cannot be applied to %2 and %3.</source>
        <translation>運算子 %1 不能用於 %2 和 %3。</translation>
    </message>
    <message>
        <source>The operator %1 cannot be applied to %2.</source>
        <translation>運算子 %1 不能用於 %2。</translation>
    </message>
    <message>
        <source>Only a variable, a field or an array element can be assigned.</source>
        <translation>只能給變數、欄位或陣列元素指派值。</translation>
    </message>
    <message>
        <source>%1 is a local variable from outside this lambda or class, so it cannot be assigned here.</source>
        <translation>%1 是此 lambda 或類別之外的區域變數，不能在此指派值。</translation>
    </message>
    <message>
        <source>%1 is final, so it cannot be assigned.</source>
        <translation>%1 是 final，不能指派值。</translation>
    </message>
    <message>
        <source>This call is ambiguous: both %1 and %2 match.</source>
        <translation>此呼叫有歧義：%1 和 %2 都相符。</translation>
    </message>
    <message>
        <source>There is no method named %1.</source>
        <translation>沒有名為 %1 的方法。</translation>
    </message>
    <message>
        <source>There is no method named %1. Did you mean %2?</source>
        <translation>沒有名為 %1 的方法。是不是 %2？</translation>
    </message>
    <message>
        <source>%1 has no method named %2. Did you mean %3?</source>
        <translation>%1 沒有名為 %2 的方法。是不是 %3？</translation>
    </message>
    <message>
        <source>%1 in gclab&apos;s library has no method %2.</source>
        <translation>gclab 類別庫中的 %1 沒有方法 %2。</translation>
    </message>
    <message>
        <source>%1 has no method named %2.</source>
        <translation>%1 沒有名為 %2 的方法。</translation>
    </message>
    <message>
        <source>No form of %1 takes (%2).</source>
        <translation>%1 沒有接受 (%2) 的多載。</translation>
    </message>
    <message>
        <source>This lambda or method reference does not fit %1.</source>
        <translation>此 lambda 或方法參考與 %1 不相符。</translation>
    </message>
    <message>
        <source>%1 takes (%2), but is given (%3).</source>
        <translation>%1 接受 (%2)，傳入的卻是 (%3)。</translation>
    </message>
    <message>
        <source>%1 is final in %2, so it cannot be overridden.</source>
        <translation>%1 在 %2 中是 final，不能覆寫。</translation>
    </message>
    <message>
        <source>%1 must be public, as it is in %2.</source>
        <translation>%1 必須是 public，與 %2 中一致。</translation>
    </message>
    <message>
        <source>%1 cannot be less visible than it is in %2.</source>
        <translation>%1 的可見性不能低於它在 %2 中的可見性。</translation>
    </message>
    <message>
        <source>%1 must return %2, as it does in %3.</source>
        <translation>%1 必須回傳 %2，與 %3 中一致。</translation>
    </message>
    <message>
        <source>%1 cannot throw %2, because it does not in %3.</source>
        <translation>%1 不能拋出 %2，因為它在 %3 中不拋出。</translation>
    </message>
    <message>
        <source>%1 cannot be static or private, because it overrides a method of %2.</source>
        <translation>%1 覆寫了 %2 的方法，不能是 static 或 private。</translation>
    </message>
    <message>
        <source>%1 must be static, as it is in %2.</source>
        <translation>%1 必須是 static，與 %2 中一致。</translation>
    </message>
    <message>
        <source>%1 is marked @Override, but overrides nothing.</source>
        <translation>%1 標有 @Override，卻沒有覆寫任何方法。</translation>
    </message>
    <message>
        <source>%1 is abstract, so its class must be abstract too.</source>
        <translation>%1 是抽象的，所以它所在的類別也必須是抽象的。</translation>
    </message>
    <message>
        <source>A local variable cannot be %1.</source>
        <translation>區域變數不能是 %1。</translation>
    </message>
    <message>
        <source>&apos;var&apos; cannot take its type from null.</source>
        <translation>「var」無法從 null 推論型別。</translation>
    </message>
    <message>
        <source>This is not a statement: nothing is done with its value.</source>
        <translation>這不是陳述式：它的值沒有被使用。</translation>
    </message>
    <message>
        <source>An array or an Iterable is needed here, but this is of type %1.</source>
        <translation>此處需要陣列或 Iterable，但它的型別是 %1。</translation>
    </message>
    <message>
        <source>There is no loop labelled %1 around this.</source>
        <translation>外層沒有標籤為 %1 的迴圈。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not inside a loop.</source>
        <translation>「%1」不在迴圈中。</translation>
    </message>
    <message>
        <source>&apos;return&apos; cannot be used in an initialiser.</source>
        <translation>初始化區塊中不能使用「return」。</translation>
    </message>
    <message>
        <source>A value of type %1 must be returned here.</source>
        <translation>此處必須回傳 %1 型別的值。</translation>
    </message>
    <message>
        <source>This method is void, so it cannot return a value.</source>
        <translation>此方法是 void，不能回傳值。</translation>
    </message>
    <message>
        <source>The plain name of a constant of %1 is needed here.</source>
        <translation>此處需要 %1 的常數名稱，且不加限定。</translation>
    </message>
    <message>
        <source>The value of a case must be a constant.</source>
        <translation>case 的值必須是常數。</translation>
    </message>
    <message>
        <source>A switch needs an int, a char, a String or an enum, but this is of type %1.</source>
        <translation>switch 需要 int、char、String 或列舉，但它的型別是 %1。</translation>
    </message>
    <message>
        <source>This switch already has this case.</source>
        <translation>此 switch 中已有這個 case。</translation>
    </message>
    <message>
        <source>%1 is already caught before this.</source>
        <translation>%1 已在前面被捕捉。</translation>
    </message>
    <message>
        <source>A resource must be one AutoCloseable variable with a value.</source>
        <translation>資源必須是一個帶初始值的 AutoCloseable 變數。</translation>
    </message>
    <message>
        <source>This string constant is too long: the limit is %1 characters.</source>
        <translation>此字串常數太長：上限是 %1 個字元。</translation>
    </message>
    <message>
        <source>The program&apos;s string constants are too long in total.</source>
        <translation>程式中字串常數的總長度太大。</translation>
    </message>
    <message>
        <source>This is of type %1, which may not fit in %2. Add a cast if the loss is intended.</source>
        <translation>它的型別是 %1，%2 可能容納不下。如果可以接受損失，請加上強制轉型。</translation>
    </message>
    <message>
        <source>This byte is not UTF-8. Save the file as UTF-8, or name its encoding with --encoding.</source>
        <translation>此位元組不是 UTF-8。請把檔案另存為 UTF-8，或用 --encoding 指定編碼。</translation>
    </message>
    <message>
        <source>This string has no closing quote on its line.</source>
        <translation>此字串在本行缺少結束引號。</translation>
    </message>
    <message>
        <source>This character literal has no closing quote.</source>
        <translation>此字元常值缺少結束引號。</translation>
    </message>
    <message>
        <source>gclab supports Unicode escapes only inside string and character literals.</source>
        <translation>gclab 只支援字串和字元常值中的 Unicode 跳脫序列。</translation>
    </message>
    <message>
        <source>%1 is a typographic quote. Java needs straight quotes.</source>
        <translation>%1 是彎引號。Java 需要半形直引號。</translation>
    </message>
    <message>
        <source>%1 is a full-width character. Java needs the plain %2 here.</source>
        <translation>%1 是全形字元。Java 在此處需要半形的 %2。</translation>
    </message>
    <message>
        <source>The control character %1 cannot be used in Java code.</source>
        <translation>Java 程式碼中不能使用控制字元 %1。</translation>
    </message>
    <message>
        <source>The character %1 (%2) cannot be used in Java code.</source>
        <translation>Java 程式碼中不能使用字元 %1（%2）。</translation>
    </message>
    <message>
        <source>This comment is never closed with */.</source>
        <translation>此註解沒有用 */ 結束。</translation>
    </message>
    <message>
        <source>gclab does not support text blocks.</source>
        <translation>gclab 不支援文字區塊。</translation>
    </message>
    <message>
        <source>The number %1 is outside the range of its type.</source>
        <translation>數字 %1 超出了其型別的範圍。</translation>
    </message>
    <message>
        <source>%1 is not a valid number.</source>
        <translation>%1 不是有效的數字。</translation>
    </message>
    <message>
        <source>This is not an escape that Java knows. A backslash itself is written twice.</source>
        <translation>Java 沒有這種跳脫序列。反斜線本身要寫兩次。</translation>
    </message>
    <message>
        <source>%1 is too large for an int. Write %1L for a long.</source>
        <translation>%1 超出了 int 的範圍。long 請寫成 %1L。</translation>
    </message>
    <message>
        <source>A name is expected here, not &apos;%1&apos;.</source>
        <translation>此處應為名稱，而不是「%1」。</translation>
    </message>
    <message>
        <source>A type is expected here, not &apos;%1&apos;.</source>
        <translation>此處應為型別，而不是「%1」。</translation>
    </message>
    <message>
        <source>A statement cannot start with &apos;%1&apos;.</source>
        <translation>陳述式不能以「%1」開頭。</translation>
    </message>
    <message>
        <source>A class, field or method is expected here, not &apos;%1&apos;. Statements belong inside a method; check the braces.</source>
        <translation>此處應為類別、欄位或方法，而不是「%1」。陳述式應寫在方法內，請檢查大括號。</translation>
    </message>
    <message>
        <source>&apos;case&apos; or &apos;default&apos; is expected here, not &apos;%1&apos;.</source>
        <translation>此處應為「case」或「default」，而不是「%1」。</translation>
    </message>
    <message>
        <source>A try block needs &apos;catch&apos; or &apos;finally&apos; after it.</source>
        <translation>try 區塊後面需要「catch」或「finally」。</translation>
    </message>
    <message>
        <source>A new array needs a length, or its elements in braces.</source>
        <translation>建立陣列需要提供長度，或在大括號中列出元素。</translation>
    </message>
    <message>
        <source>A method cannot be declared inside another method. A &apos;}&apos; may be missing before this.</source>
        <translation>不能在方法內部宣告方法。前面可能少了一個「}」。</translation>
    </message>
    <message>
        <source>A variable can be declared here only inside braces.</source>
        <translation>此處只有加上大括號才能宣告變數。</translation>
    </message>
    <message>
        <source>gclab does not support records. Use a class.</source>
        <translation>gclab 不支援 record。請改用類別。</translation>
    </message>
    <message>
        <source>gclab does not support sealed classes.</source>
        <translation>gclab 不支援密封類別。</translation>
    </message>
    <message>
        <source>gclab does not support modules.</source>
        <translation>gclab 不支援模組。</translation>
    </message>
    <message>
        <source>gclab does not support switch expressions.</source>
        <translation>gclab 不支援 switch 運算式。</translation>
    </message>
    <message>
        <source>gclab does not support case labels with &apos;-&gt;&apos;, several values or patterns. Write &apos;case value:&apos; for each value.</source>
        <translation>gclab 不支援帶「-&gt;」、多個值或模式的 case 標籤。請為每個值寫一個「case 值:」。</translation>
    </message>
    <message>
        <source>gclab does not support patterns in instanceof. Use a cast.</source>
        <translation>gclab 不支援 instanceof 模式比對。請使用強制轉型。</translation>
    </message>
    <message>
        <source>gclab does not support the form outer.super(...).</source>
        <translation>gclab 不支援 outer.super(...) 這種寫法。</translation>
    </message>
    <message>
        <source>The file ends too early. A &apos;}&apos; may be missing.</source>
        <translation>檔案意外結束。可能少了一個「}」。</translation>
    </message>
    <message>
        <source>This &apos;}&apos; has no matching &apos;{&apos;.</source>
        <translation>這個「}」沒有對應的「{」。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is expected here.</source>
        <translation>此處應為「%1」。</translation>
    </message>
    <message>
        <source>The file is too large: gclab compiles at most %1 MB.</source>
        <translation>檔案太大：gclab 最多編譯 %1 MB。</translation>
    </message>
    <message>
        <source>This is nested or chained too deeply: the limit is %1 levels.</source>
        <translation>巢狀結構或鏈式呼叫太深：上限是 %1 層。</translation>
    </message>
    <message>
        <source>gclab does not have this collector.</source>
        <translation>gclab 沒有這個回收器。</translation>
    </message>
    <message>
        <source>This machine has no memory left for gclab&apos;s own tables. Try a smaller -Xmx.</source>
        <translation>本機已沒有記憶體存放 gclab 自己的表。請減小 -Xmx。</translation>
    </message>
    <message>
        <source>Deadlock: every thread waits, and none can wake another: %1</source>
        <translation>死結：所有執行緒都在等待，誰也無法喚醒別的執行緒：%1</translation>
    </message>
    <message>
        <source>-Xloggc: needs the name of a file after its colon.</source>
        <translation>-Xloggc: 的冒號後面需要檔名。</translation>
    </message>
    <message>
        <source>%1 changes nothing here, and is ignored.</source>
        <translation>%1 在這裡不起作用，已忽略。</translation>
    </message>
    <message>
        <source>%1 is one of HotSpot&apos;s collectors: choose it with %2.</source>
        <translation>%1 是 HotSpot 的回收器：請用 %2 選擇它。</translation>
    </message>
    <message>
        <source>--algorithm does not know &apos;%1&apos;. It takes one of: %2.</source>
        <translation>--algorithm 不能是「%1」。可選值：%2。</translation>
    </message>
    <message>
        <source>--barrier-off takes marking, card or none, not &apos;%1&apos;.</source>
        <translation>--barrier-off 的值應為 marking、card 或 none，而不是「%1」。</translation>
    </message>
    <message>
        <source>Of %1, gclab follows only the selectors gc and gc*, and the name of a file.</source>
        <translation>對於 %1，gclab 只採用選擇器 gc、gc* 和檔名。</translation>
    </message>
    <message>
        <source>--seed needs a whole number, not &apos;%1&apos;.</source>
        <translation>--seed 需要整數，而不是「%1」。</translation>
    </message>
    <message>
        <source>VM option &apos;%1&apos; is a switch: write -XX:+%1 or -XX:-%1.</source>
        <translation>JVM 參數「%1」是開關：請寫成 -XX:+%1 或 -XX:-%1。</translation>
    </message>
    <message>
        <source>VM option &apos;%1&apos; takes a value, and no + or -: write -XX:%1=&lt;value&gt;.</source>
        <translation>JVM 參數「%1」需要值，不帶 + 或 -：請寫成 -XX:%1=&lt;value&gt;。</translation>
    </message>
    <message>
        <source>Unrecognized VM option &apos;%1&apos;. gclab --help lists the options.</source>
        <translation>無法辨識 JVM 參數「%1」。gclab --help 會列出所有參數。</translation>
    </message>
    <message>
        <source>Unrecognized VM option &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation>無法辨識 JVM 參數「%1」。是不是「%2」？</translation>
    </message>
    <message>
        <source>%1 would change the result, but gclab does not model it. Leave it out.</source>
        <translation>%1 會改變結果，但 gclab 沒有模擬它。請去掉此參數。</translation>
    </message>
    <message>
        <source>%1 is obsolete: JDK 8 no longer has it. It is ignored.</source>
        <translation>%1 已淘汰：JDK 8 中已沒有它。已忽略。</translation>
    </message>
    <message>
        <source>%1 is ignored: gclab writes only the lines of JDK 8&apos;s -XX:+PrintGCDetails and -XX:+PrintTenuringDistribution.</source>
        <translation>已忽略 %1：gclab 只輸出 JDK 8 的 -XX:+PrintGCDetails 和 -XX:+PrintTenuringDistribution 的日誌行。</translation>
    </message>
    <message>
        <source>Unrecognized option &apos;%1&apos;. gclab --help lists the options.</source>
        <translation>無法辨識選項「%1」。gclab --help 會列出所有選項。</translation>
    </message>
    <message>
        <source>Unrecognized option &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation>無法辨識選項「%1」。是不是「%2」？</translation>
    </message>
    <message>
        <source>The flags are longer than the limit of %1 KB.</source>
        <translation>參數的長度超過了 %1 KB 的上限。</translation>
    </message>
    <message>
        <source>This option writes a file, so a //JAVA_OPTIONS line may not hold it. Give it on the command line.</source>
        <translation>此選項會寫檔案，不能放在 //JAVA_OPTIONS 行中。請在命令列上提供。</translation>
    </message>
    <message>
        <source>--lang is the reader&apos;s choice, so a //JAVA_OPTIONS line may not hold it.</source>
        <translation>--lang 由讀者自己選擇，不能放在 //JAVA_OPTIONS 行中。</translation>
    </message>
    <message>
        <source>Invalid size in &apos;%1&apos;. Write a whole number of bytes, or one with k, m or g after it, such as 20m.</source>
        <translation>「%1」中的大小無效。請寫整數位元組數，或在整數後加 k、m 或 g，例如 20m。</translation>
    </message>
    <message>
        <source>Invalid value in &apos;%1&apos;. Write a whole number.</source>
        <translation>「%1」中的值無效。請寫整數。</translation>
    </message>
    <message>
        <source>%1 of %2 is invalid; must be between %3 and %4</source>
        <translation>%1 的值 %2 無效；必須介於 %3 和 %4 之間</translation>
    </message>
    <message>
        <source>gclab does not have the collector that -XX:+%1 asks for. It has:%2</source>
        <translation>gclab 沒有 -XX:+%1 指定的回收器。可用的有：%2</translation>
    </message>
    <message>
        <source>Conflicting collector combinations in option list: -XX:+%1 and -XX:+%2. Keep one of them.</source>
        <translation>回收器參數相互衝突：-XX:+%1 和 -XX:+%2。請只保留一個。</translation>
    </message>
    <message>
        <source>VM option &apos;%1&apos; is experimental and must be enabled via -XX:+UnlockExperimentalVMOptions.</source>
        <translation>JVM 參數「%1」是實驗性的，必須先用 -XX:+UnlockExperimentalVMOptions 啟用。</translation>
    </message>
    <message>
        <source>MinHeapFreeRatio (%1) must be less than or equal to MaxHeapFreeRatio (%2)</source>
        <translation>MinHeapFreeRatio（%1）必須小於或等於 MaxHeapFreeRatio（%2）</translation>
    </message>
    <message>
        <source>disabling UseAdaptiveSizePolicy; it is incompatible with UseParNewGC.</source>
        <translation>已停用 UseAdaptiveSizePolicy：它與 UseParNewGC 不相容。</translation>
    </message>
    <message>
        <source>Using the %1 young collector with the %2 collector is deprecated and will likely be removed in a future release</source>
        <translation>%1 新生代回收器與 %2 回收器的組合已不建議使用，將來的版本可能會移除</translation>
    </message>
    <message>
        <source>ignoring option %1; support was removed in 8.0. --jdk 7 has it.</source>
        <translation>已忽略參數 %1：8.0 起不再支援。--jdk 7 支援它。</translation>
    </message>
    <message>
        <source>ignoring option %1; JDK 7 has no Metaspace.</source>
        <translation>已忽略參數 %1：JDK 7 沒有元空間。</translation>
    </message>
    <message>
        <source>%1 does not apply to %2, and is ignored.</source>
        <translation>%1 不適用於 %2，已忽略。</translation>
    </message>
    <message>
        <source>--barrier-off marking changes nothing: only CMS, G1 and the incremental algorithm have that barrier.</source>
        <translation>--barrier-off marking 不起作用：只有 CMS、G1 和增量式演算法有這種屏障。</translation>
    </message>
    <message>
        <source>--barrier-off card changes nothing: no textbook algorithm has cards.</source>
        <translation>--barrier-off card 不起作用：教科書演算法都沒有卡表。</translation>
    </message>
    <message>
        <source>Serial with Serial Old: one thread collects.</source>
        <translation>Serial 加 Serial Old：單一執行緒回收。</translation>
    </message>
    <message>
        <source>ParNew: Serial&apos;s young collection on several threads.</source>
        <translation>ParNew：Serial 新生代回收的多執行緒版本。</translation>
    </message>
    <message>
        <source>Parallel Scavenge with Parallel Old, JDK 8&apos;s default.</source>
        <translation>Parallel Scavenge 加 Parallel Old，JDK 8 的預設組合。</translation>
    </message>
    <message>
        <source>Turn it off to pair Parallel Scavenge with Serial Old.</source>
        <translation>關閉後，Parallel Scavenge 與 Serial Old 搭配。</translation>
    </message>
    <message>
        <source>CMS: Old is marked and swept while the program runs.</source>
        <translation>CMS：在程式執行的同時標記並清除老年代。</translation>
    </message>
    <message>
        <source>G1: a heap of regions, the default from JDK 9.</source>
        <translation>G1：堆積由 Region 組成，JDK 9 起的預設回收器。</translation>
    </message>
    <message>
        <source>ZGC: objects move while the program runs.</source>
        <translation>ZGC：在程式執行的同時移動物件。</translation>
    </message>
    <message>
        <source>Shenandoah: objects move while the program runs.</source>
        <translation>Shenandoah：在程式執行的同時移動物件。</translation>
    </message>
    <message>
        <source>Epsilon: nothing is ever collected.</source>
        <translation>Epsilon：從不回收。</translation>
    </message>
    <message>
        <source>Begin with the objects that a real JDK 8 starts with. Try it if your log differs from the book&apos;s.</source>
        <translation>啟動時帶上真實 JDK 8 啟動時就有的物件。日誌與書上不一致時可以試試。</translation>
    </message>
    <message>
        <source>7 has a permanent generation in place of Metaspace.</source>
        <translation>選 7 時使用永久代，而不是元空間。</translation>
    </message>
    <message>
        <source>In a recorded run, the cores that a concurrent cycle shares with the program.</source>
        <translation>記錄執行時，並行週期與程式共用的核心數。</translation>
    </message>
    <message>
        <source>The most that the heap may grow to.</source>
        <translation>堆積大小的上限。</translation>
    </message>
    <message>
        <source>The size that the heap starts with.</source>
        <translation>堆積的初始大小。</translation>
    </message>
    <message>
        <source>The size that the young generation starts with. -Xmn sets this and MaxNewSize.</source>
        <translation>新生代的初始大小。-Xmn 同時設定它和 MaxNewSize。</translation>
    </message>
    <message>
        <source>The most that the young generation may grow to.</source>
        <translation>新生代大小的上限。</translation>
    </message>
    <message>
        <source>Old is this many times the young generation, unless that has a size of its own.</source>
        <translation>老年代是新生代的多少倍；單獨指定了新生代大小時無效。</translation>
    </message>
    <message>
        <source>Eden is this many times one survivor space.</source>
        <translation>Eden 區是一個 Survivor 區的多少倍。</translation>
    </message>
    <message>
        <source>At the start, the young generation is this many times one survivor space.</source>
        <translation>開始時，新生代是一個 Survivor 區的多少倍。</translation>
    </message>
    <message>
        <source>The young generation stays at least this many times one survivor space.</source>
        <translation>新生代至少是一個 Survivor 區的多少倍。</translation>
    </message>
    <message>
        <source>Old grows if less than this percentage is free after a full collection.</source>
        <translation>Full GC 後可用比例低於此百分比，老年代就擴充。</translation>
    </message>
    <message>
        <source>Old shrinks if more than this percentage is free after a full collection.</source>
        <translation>Full GC 後可用比例高於此百分比，老年代就縮減。</translation>
    </message>
    <message>
        <source>The least that Old grows or shrinks by.</source>
        <translation>老年代每次擴充或縮減的最小幅度。</translation>
    </message>
    <message>
        <source>An object of this age is promoted to Old, at the latest.</source>
        <translation>物件最遲在這個年齡晉升到老年代。</translation>
    </message>
    <message>
        <source>The tenuring threshold of the first collection.</source>
        <translation>第一次回收的晉升門檻。</translation>
    </message>
    <message>
        <source>The threshold drops if survivors fill more than this percentage of their space.</source>
        <translation>存活物件佔 Survivor 區的比例超過此百分比，門檻就降低。</translation>
    </message>
    <message>
        <source>Objects of at least this size are allocated in Old. 0 turns it off.</source>
        <translation>達到此大小的物件直接在老年代配置。0 表示關閉。</translation>
    </message>
    <message>
        <source>Promote every object that survives a young collection.</source>
        <translation>撐過一次新生代回收的物件全部晉升。</translation>
    </message>
    <message>
        <source>Promote only what does not fit the survivor space.</source>
        <translation>只晉升 Survivor 區放不下的物件。</translation>
    </message>
    <message>
        <source>The number of workers that share a pause.</source>
        <translation>停頓期間分擔工作的執行緒數。</translation>
    </message>
    <message>
        <source>The number of threads that mark while the program runs.</source>
        <translation>在程式執行的同時進行標記的執行緒數。</translation>
    </message>
    <message>
        <source>Each thread allocates from a buffer of its own in Eden.</source>
        <translation>每個執行緒在 Eden 區中用自己的緩衝區配置物件。</translation>
    </message>
    <message>
        <source>The size of a thread&apos;s allocation buffer.</source>
        <translation>執行緒配置緩衝區的大小。</translation>
    </message>
    <message>
        <source>The size, in 8-byte words, of a worker&apos;s buffer in the survivor space.</source>
        <translation>工作執行緒在 Survivor 區中的緩衝區大小，以 8 位元組的字組為單位。</translation>
    </message>
    <message>
        <source>The size, in 8-byte words, of a worker&apos;s buffer in Old.</source>
        <translation>工作執行緒在老年代中的緩衝區大小，以 8 位元組的字組為單位。</translation>
    </message>
    <message>
        <source>Fit the workers&apos; buffers to what earlier collections copied.</source>
        <translation>根據以往回收的複製量調整工作執行緒的緩衝區。</translation>
    </message>
    <message>
        <source>Resize the spaces after each collection, to meet the goals.</source>
        <translation>每次回收後調整各空間的大小，以達到目標。</translation>
    </message>
    <message>
        <source>The pause goal, in milliseconds.</source>
        <translation>停頓時間目標，單位為毫秒。</translation>
    </message>
    <message>
        <source>The throughput goal: the program runs this many times as long as the collector.</source>
        <translation>吞吐量目標：程式的執行時間是回收器的多少倍。</translation>
    </message>
    <message>
        <source>Throw OutOfMemoryError when collections take nearly all the time and free nearly nothing.</source>
        <translation>回收幾乎佔去全部時間卻幾乎回收不到記憶體時，拋出 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>For the overhead limit: the percentage of time spent collecting.</source>
        <translation>用於開銷上限：回收所佔時間的百分比。</translation>
    </message>
    <message>
        <source>For the overhead limit: the percentage of the heap left free.</source>
        <translation>用於開銷上限：堆積中剩餘可用的百分比。</translation>
    </message>
    <message>
        <source>Ignore System.gc().</source>
        <translation>忽略 System.gc()。</translation>
    </message>
    <message>
        <source>Run a young collection before a full one.</source>
        <translation>在 Full GC 之前先做一次新生代回收。</translation>
    </message>
    <message>
        <source>System.gc() leaves no garbage in place.</source>
        <translation>System.gc() 不在原地留下任何垃圾。</translation>
    </message>
    <message>
        <source>The percentage of Old that may stay as garbage, to save moving what lies above it.</source>
        <translation>為了少移動上方的物件，老年代中允許留下的垃圾百分比。</translation>
    </message>
    <message>
        <source>Serial Old leaves no garbage in place in one of this many collections.</source>
        <translation>每這麼多次回收中，Serial Old 有一次不留任何垃圾。</translation>
    </message>
    <message>
        <source>The first collection in which Parallel Old leaves no garbage in place.</source>
        <translation>Parallel Old 首次不留任何垃圾是在第幾次回收。</translation>
    </message>
    <message>
        <source>After this many more collections, Parallel Old again leaves no garbage in place.</source>
        <translation>再過這麼多次回收，Parallel Old 再次不留任何垃圾。</translation>
    </message>
    <message>
        <source>A cycle starts when Old is this percentage full. -1 leaves it to CMSTriggerRatio.</source>
        <translation>老年代佔用達到此百分比時啟動週期。-1 表示由 CMSTriggerRatio 決定。</translation>
    </message>
    <message>
        <source>Start cycles by occupancy alone, never by prediction.</source>
        <translation>只依佔用率啟動週期，不做預測。</translation>
    </message>
    <message>
        <source>A cycle starts when this percentage of MinHeapFreeRatio has been used up.</source>
        <translation>MinHeapFreeRatio 被用掉此百分比時啟動週期。</translation>
    </message>
    <message>
        <source>The first cycle starts when Old is this percentage full.</source>
        <translation>老年代佔用達到此百分比時啟動第一個週期。</translation>
    </message>
    <message>
        <source>The milliseconds that CMS waits for a young collection before it looks at Old.</source>
        <translation>CMS 檢查老年代之前，等待新生代回收的毫秒數。</translation>
    </message>
    <message>
        <source>Run a young collection before the remark pause.</source>
        <translation>在重新標記之前先做一次新生代回收。</translation>
    </message>
    <message>
        <source>System.gc() starts a concurrent cycle instead of a full collection.</source>
        <translation>System.gc() 啟動並行週期，而不是 Full GC。</translation>
    </message>
    <message>
        <source>The size of a region.</source>
        <translation>Region 的大小。</translation>
    </message>
    <message>
        <source>Marking starts when old regions take this percentage of the heap.</source>
        <translation>老年代 Region 佔堆積的比例達到此百分比時開始標記。</translation>
    </message>
    <message>
        <source>The percentage of the heap kept free for evacuation.</source>
        <translation>為疏散預留的可用空間佔堆積的百分比。</translation>
    </message>
    <message>
        <source>Mixed collections stop when less than this percentage can be reclaimed.</source>
        <translation>可回收的比例低於此百分比時，停止混合回收。</translation>
    </message>
    <message>
        <source>The number of mixed collections that the old regions are spread over.</source>
        <translation>老年代 Region 分攤到多少次混合回收中回收。</translation>
    </message>
    <message>
        <source>The least percentage of the heap that is young.</source>
        <translation>新生代佔堆積的最小百分比。</translation>
    </message>
    <message>
        <source>The greatest percentage of the heap that is young.</source>
        <translation>新生代佔堆積的最大百分比。</translation>
    </message>
    <message>
        <source>An old region with more than this percentage live is left alone.</source>
        <translation>存活比例高於此百分比的老年代 Region 不回收。</translation>
    </message>
    <message>
        <source>A mixed collection takes at most this percentage of the regions from Old.</source>
        <translation>一次混合回收選取的老年代 Region，最多佔全部 Region 的此百分比。</translation>
    </message>
    <message>
        <source>Allow the experimental flags.</source>
        <translation>允許使用實驗性參數。</translation>
    </message>
    <message>
        <source>The size of each thread&apos;s stack.</source>
        <translation>每個執行緒的堆疊大小。</translation>
    </message>
    <message>
        <source>Touch the heap&apos;s pages at the start, so that no pause has to.</source>
        <translation>啟動時預先存取堆積的記憶體分頁，免得在停頓中才存取。</translation>
    </message>
    <message>
        <source>Ask the system for huge pages for the heap.</source>
        <translation>向系統申請用大型分頁存放堆積。</translation>
    </message>
    <message>
        <source>The amount of class metadata that first causes a collection.</source>
        <translation>類別中繼資料首次觸發回收的大小。</translation>
    </message>
    <message>
        <source>The most class metadata that there may be.</source>
        <translation>類別中繼資料的上限。</translation>
    </message>
    <message>
        <source>The part of Metaspace that class pointers point into.</source>
        <translation>元空間中類別指標所指向的部分。</translation>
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
        <translation>每有 1 MB 可用記憶體，未使用的軟參考就多保留這麼多毫秒。</translation>
    </message>
    <message>
        <source>One line for each collection. -verbose:gc is the same.</source>
        <translation>每次回收輸出一行。與 -verbose:gc 相同。</translation>
    </message>
    <message>
        <source>The figures of each generation, and a summary of the heap at the end.</source>
        <translation>各世代的數據，以及結束時的堆積摘要。</translation>
    </message>
    <message>
        <source>The tenuring threshold, and the bytes of each age.</source>
        <translation>晉升門檻，以及各年齡的位元組數。</translation>
    </message>
    <message>
        <source>The seconds since the start, before each entry.</source>
        <translation>在每筆日誌前加上啟動以來的秒數。</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>回收器</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Ageing and promotion</source>
        <translation>年齡與晉升</translation>
    </message>
    <message>
        <source>Threads and buffers</source>
        <translation>執行緒與緩衝區</translation>
    </message>
    <message>
        <source>Goals and limits</source>
        <translation>目標與限制</translation>
    </message>
    <message>
        <source>Stacks and pages</source>
        <translation>堆疊與記憶體分頁</translation>
    </message>
    <message>
        <source>Classes and references</source>
        <translation>類別與參考</translation>
    </message>
    <message>
        <source>The modelled JVM</source>
        <translation>模擬的 JVM</translation>
    </message>
    <message>
        <source>GC log</source>
        <translation>GC 日誌</translation>
    </message>
    <message>
        <source>Initial heap size set to a larger value than the maximum heap size: -Xms is %1 bytes and -Xmx is %2.</source>
        <translation>堆積的初始大小超過了上限：-Xms 為 %1 位元組，-Xmx 為 %2。</translation>
    </message>
    <message>
        <source>A heap of %1 bytes is too small: -Xms and -Xmx must be at least 1k. A size with no k, m or g is in bytes.</source>
        <translation>%1 位元組的堆積太小：-Xms 和 -Xmx 至少要 1k。不帶 k、m 或 g 的大小以位元組為單位。</translation>
    </message>
    <message>
        <source>A heap of %1 MB is too large: on this machine -Xmx can be at most %2m.</source>
        <translation>%1 MB 的堆積太大：本機的 -Xmx 最多為 %2m。</translation>
    </message>
    <message>
        <source>Invalid young gen ratio specified: SurvivorRatio and NewRatio must be at least 1.</source>
        <translation>新生代比例無效：SurvivorRatio 和 NewRatio 至少為 1。</translation>
    </message>
    <message>
        <source>The young generation (%1 bytes) would take the whole heap (%2 bytes), so it is cut to %3 bytes.</source>
        <translation>新生代（%1 位元組）會佔滿整個堆積（%2 位元組），因此縮減為 %3 位元組。</translation>
    </message>
    <message>
        <source>The program caught an OutOfMemoryError.</source>
        <translation>程式捕捉了 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>Collect with one of the textbook algorithms below.</source>
        <translation>用下列教科書演算法之一進行回收。</translation>
    </message>
    <message>
        <source>Textbook algorithms, in place of HotSpot&apos;s collectors</source>
        <translation>教科書演算法，用來代替 HotSpot 的回收器</translation>
    </message>
    <message>
        <source>A scenario has its own flags, so those given here are not used.</source>
        <translation>情境有自己的參數，所以不使用這裡提供的參數。</translation>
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
        <translation>%1 無法執行。%2</translation>
    </message>
    <message>
        <source>There is no lesson %1: the course has lessons 1 to %2.</source>
        <translation>沒有第 %1 課：課程包含第 1 到 %2 課。</translation>
    </message>
    <message>
        <source>Print it as text, with the run&apos;s numbers and the answers.</source>
        <translation>以文字輸出，包含執行中的數字和答案。</translation>
    </message>
    <message>
        <source>The same, after a list of the moments that it passes.</source>
        <translation>同上，並先列出它經過的各個時刻。</translation>
    </message>
    <message>
        <source>List the texts of the course in that folder, for lupdate.</source>
        <translation>列出該資料夾中課程的文字，供 lupdate 使用。</translation>
    </message>
    <message>
        <source>These flags do not apply to %1: %2</source>
        <translation>這些參數不適用於 %1：%2</translation>
    </message>
    <message>
        <source>This command leaves out the hands-on actions of the scenario.</source>
        <translation>此指令不執行情境中的手動操作。</translation>
    </message>
    <message>
        <source>This run does not have every place that the scenario names.</source>
        <translation>情境中指定的位置在這次執行中並不都存在。</translation>
    </message>
    <message>
        <source>A real JVM&apos;s flags</source>
        <translation>真實 JVM 的參數</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>第 %1 課</translation>
    </message>
    <message>
        <source>Reference counting has no collections: it frees each object at once.</source>
        <translation>參考計數沒有回收過程：它會立即釋放每個物件。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>local %1</source>
        <translation>區域變數 %1</translation>
    </message>
    <message>
        <source>%1() · %2</source>
        <translation>%1() · %2</translation>
    </message>
    <message>
        <source>a temporary of its thread</source>
        <translation>所線上程的暫存值</translation>
    </message>
    <message>
        <source>%1() · temporary</source>
        <translation>%1() · 暫存值</translation>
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
        <translation>常數 %1</translation>
    </message>
    <message>
        <source>JNI handle %1</source>
        <translation>JNI 控制代碼 %1</translation>
    </message>
    <message>
        <source>%1() · the number %2</source>
        <translation>%1() · 數字 %2</translation>
    </message>
    <message>
        <source>the string table</source>
        <translation>字串池</translation>
    </message>
    <message>
        <source>the class table · %1</source>
        <translation>類別表 · %1</translation>
    </message>
    <message>
        <source>object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>%1 (JVM)</source>
        <translation>%1（JVM）</translation>
    </message>
    <message>
        <source>a root</source>
        <translation>一個根</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Eden</source>
        <translation>Eden 區</translation>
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
        <translation>可用</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆積</translation>
    </message>
    <message>
        <source>Half %1</source>
        <translation>半區 %1</translation>
    </message>
    <message>
        <source>the JVM&apos;s own area</source>
        <translation>JVM 自己的區域</translation>
    </message>
    <message>
        <source>the heap</source>
        <translation>堆積</translation>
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
        <translation>執行緒 %1</translation>
    </message>
    <message>
        <source>Your thread</source>
        <translation>你的執行緒</translation>
    </message>
    <message>
        <source>The refinement thread</source>
        <translation>細化執行緒</translation>
    </message>
    <message>
        <source>The marker</source>
        <translation>標記執行緒</translation>
    </message>
    <message>
        <source>The CMS thread</source>
        <translation>CMS 執行緒</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>工作執行緒 %1</translation>
    </message>
    <message>
        <source>The collector</source>
        <translation>回收器</translation>
    </message>
    <message>
        <source>Safepoint</source>
        <translation>安全點</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>根掃描</translation>
    </message>
    <message>
        <source>Dirty cards</source>
        <translation>髒卡</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互換</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計算位址</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>彙總</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>調整參考</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>References</source>
        <translation>參考處理</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選回收集合</translation>
    </message>
    <message>
        <source>Update sets</source>
        <translation>更新記憶集</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>互換</translation>
    </message>
    <message>
        <source>Mark in slices</source>
        <translation>分片標記</translation>
    </message>
    <message>
        <source>Initial mark</source>
        <translation>初始標記</translation>
    </message>
    <message>
        <source>Root regions</source>
        <translation>根區域掃描</translation>
    </message>
    <message>
        <source>Concurrent mark</source>
        <translation>並行標記</translation>
    </message>
    <message>
        <source>Preclean</source>
        <translation>預清理</translation>
    </message>
    <message>
        <source>Abortable preclean</source>
        <translation>可中止預清理</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>重新標記</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合回收</translation>
    </message>
    <message>
        <source>What locals and statics point to is copied.</source>
        <translation>複製區域變數和靜態變數指向的物件。</translation>
    </message>
    <message>
        <source>Unmarked objects become holes. Nothing moves.</source>
        <translation>未標記的物件變成可用區塊。物件不移動。</translation>
    </message>
    <message>
        <source>The from-space is emptied, and the halves swap roles.</source>
        <translation>清空 From 空間，兩個半區互換角色。</translation>
    </message>
    <message>
        <source>Each short pause turns a few grey objects black.</source>
        <translation>每次短暫的停頓把幾個灰色物件變黑。</translation>
    </message>
    <message>
        <source>Every thread stops where its references are known.</source>
        <translation>每個執行緒都停在參考位置已知的地方。</translation>
    </message>
    <message>
        <source>The young objects that locals and statics point to are copied.</source>
        <translation>複製區域變數和靜態變數指向的新生代物件。</translation>
    </message>
    <message>
        <source>Old&apos;s dirty cards are searched for references to young objects.</source>
        <translation>在老年代的髒卡中尋找指向新生代物件的參考。</translation>
    </message>
    <message>
        <source>Whatever the copies point to is copied too, until nothing is left.</source>
        <translation>副本指向的物件也要複製，直到沒有剩餘。</translation>
    </message>
    <message>
        <source>Eden and the from-space are emptied, and the survivor spaces swap roles.</source>
        <translation>清空 Eden 區和 From 空間，兩個 Survivor 區互換角色。</translation>
    </message>
    <message>
        <source>Every object that the roots lead to is marked as live.</source>
        <translation>從根可達的物件都標記為存活。</translation>
    </message>
    <message>
        <source>Each live object is given the address that it will slide to.</source>
        <translation>為每個存活物件算出它將滑到的位址。</translation>
    </message>
    <message>
        <source>The live bytes of each region decide where its objects will go.</source>
        <translation>各 Region 的存活位元組數決定其中物件的去向。</translation>
    </message>
    <message>
        <source>References are rewritten to hold the new addresses.</source>
        <translation>把參考改寫為新位址。</translation>
    </message>
    <message>
        <source>The live objects slide together, over the garbage.</source>
        <translation>存活物件滑到一起，蓋過垃圾。</translation>
    </message>
    <message>
        <source>Region by region, references are rewritten and objects slide together.</source>
        <translation>逐一改寫各 Region 的參考，並讓物件滑到一起。</translation>
    </message>
    <message>
        <source>The cards are reset, and the generations may grow or shrink.</source>
        <translation>重設卡表，各世代可能擴充或縮減。</translation>
    </message>
    <message>
        <source>Soft, weak, final and phantom references are kept or cleared.</source>
        <translation>保留或清除軟參考、弱參考、終結參考和虛參考。</translation>
    </message>
    <message>
        <source>G1 chooses the regions to evacuate: all young ones, and in a mixed pause some old ones.</source>
        <translation>G1 選出要疏散的 Region：全部新生代 Region，混合回收時再加上部分老年代 Region。</translation>
    </message>
    <message>
        <source>The queued cards are refined, so that each region knows who points into it.</source>
        <translation>細化佇列中的卡，讓每個 Region 知道誰指向它。</translation>
    </message>
    <message>
        <source>The evacuated regions become free.</source>
        <translation>疏散完的 Region 變為可用。</translation>
    </message>
    <message>
        <source>In a short pause, the objects that the roots point to are marked.</source>
        <translation>在短暫的停頓中，標記根直接指向的物件。</translation>
    </message>
    <message>
        <source>What the survivor regions point to is marked, while the program runs.</source>
        <translation>在程式執行的同時，標記 Survivor Region 指向的物件。</translation>
    </message>
    <message>
        <source>The marking goes on beside the program.</source>
        <translation>標記與程式同時進行。</translation>
    </message>
    <message>
        <source>The objects that the program has written to are scanned again, beside the program.</source>
        <translation>在程式執行的同時，重新掃描被程式寫過的物件。</translation>
    </message>
    <message>
        <source>Precleaning repeats until a good moment for the remark pause.</source>
        <translation>反覆預清理，等待適合重新標記的時機。</translation>
    </message>
    <message>
        <source>In a pause, the marking catches up with what the program has changed.</source>
        <translation>在停頓中，補上程式改動過的部分的標記。</translation>
    </message>
    <message>
        <source>Unmarked objects become holes, beside the program. Nothing moves.</source>
        <translation>在程式執行的同時，未標記的物件變成可用區塊。物件不移動。</translation>
    </message>
    <message>
        <source>The mark bitmap is cleared for the next cycle.</source>
        <translation>清空標記位元圖，供下一週期使用。</translation>
    </message>
    <message>
        <source>In a pause, regions with nothing live are freed, and the others are ranked.</source>
        <translation>在停頓中，釋放沒有存活物件的 Region，並給其餘的排序。</translation>
    </message>
    <message>
        <source>Young pauses also evacuate the old regions that hold the most garbage.</source>
        <translation>新生代停頓順帶疏散垃圾最多的老年代 Region。</translation>
    </message>
    <message>
        <source>G1 marking</source>
        <translation>G1 標記</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Mark-sweep</source>
        <translation>標記-清除</translation>
    </message>
    <message>
        <source>Semispace copying</source>
        <translation>半區複製</translation>
    </message>
    <message>
        <source>Mark-compact</source>
        <translation>標記-整理</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>增量式</translation>
    </message>
    <message>
        <source>mixed collection %1</source>
        <translation>第 %1 次（混合回收）</translation>
    </message>
    <message>
        <source>initial mark, pause %1</source>
        <translation>第 %1 次（初始標記）</translation>
    </message>
    <message>
        <source>remark, pause %1</source>
        <translation>第 %1 次（重新標記）</translation>
    </message>
    <message>
        <source>cleanup, pause %1</source>
        <translation>第 %1 次（清理）</translation>
    </message>
    <message>
        <source>slice %1</source>
        <translation>第 %1 個分片</translation>
    </message>
    <message>
        <source>collection %1</source>
        <translation>第 %1 次回收</translation>
    </message>
    <message>
        <source>young collection %1</source>
        <translation>第 %1 次（新生代回收）</translation>
    </message>
    <message>
        <source>full collection %1</source>
        <translation>第 %1 次（Full GC）</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>閒置</translation>
    </message>
    <message>
        <source>running</source>
        <translation>執行</translation>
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
        <translation>等待結束</translation>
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
        <translation>複製</translation>
    </message>
    <message>
        <source>steal</source>
        <translation>竊取</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>算位址</translation>
    </message>
    <message>
        <source>adjust</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>收尾</translation>
    </message>
    <message>
        <source>preclean</source>
        <translation>預清理</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>refine</source>
        <translation>細化</translation>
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
        <translation>強</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>軟</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱</translation>
    </message>
    <message>
        <source>final</source>
        <translation>終結</translation>
    </message>
    <message>
        <source>phantom</source>
        <translation>虛</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>the phase that frees regions</comment>
        <translation>釋放</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The cause is an allocation that failed.</source>
        <translation>起因是一次配置失敗。</translation>
    </message>
    <message>
        <source>The cause is a call of System.gc().</source>
        <translation>起因是呼叫了 System.gc()。</translation>
    </message>
    <message>
        <source>The collector itself has decided on it (Ergonomics).</source>
        <translation>這是回收器自己的決定（Ergonomics）。</translation>
    </message>
    <message>
        <source>CMS needs the roots to hold still for a moment.</source>
        <translation>CMS 需要根暫時保持不變。</translation>
    </message>
    <message>
        <source>CMS cannot finish marking while the program keeps changing references.</source>
        <translation>程式不斷修改參考，CMS 就無法完成標記。</translation>
    </message>
    <message>
        <source>The young regions are used up.</source>
        <translation>新生代 Region 已用完。</translation>
    </message>
    <message>
        <source>The cause is a humongous allocation.</source>
        <translation>起因是配置巨型物件。</translation>
    </message>
    <message>
        <source>The marking cycle needs the heap to hold still for a moment.</source>
        <translation>標記週期需要堆積暫時保持不變。</translation>
    </message>
    <message>
        <source>The classes&apos; metadata has reached its threshold.</source>
        <translation>類別中繼資料達到了門檻。</translation>
    </message>
    <message>
        <source>It is the last attempt to make room for a class&apos;s metadata.</source>
        <translation>這是為類別中繼資料騰出空間的最後一次嘗試。</translation>
    </message>
    <message>
        <source>The program has allocated enough for the next slice.</source>
        <translation>程式配置的量已夠觸發下一個分片。</translation>
    </message>
    <message>
        <source>You have asked for it.</source>
        <translation>這是你請求的。</translation>
    </message>
    <message>
        <source>Pause %1 begins, as part of %2&apos;s cycle.</source>
        <translation>第 %1 次停頓開始，它是 %2 週期的一部分。</translation>
    </message>
    <message>
        <source>Collection %1 begins: a mixed collection by %2.</source>
        <translation>第 %1 次回收開始：%2 執行混合回收。</translation>
    </message>
    <message>
        <source>Collection %1 begins: a young collection by %2.</source>
        <translation>第 %1 次回收開始：%2 執行新生代回收。</translation>
    </message>
    <message>
        <source>Collection %1 begins: a full collection by %2.</source>
        <translation>第 %1 次回收開始：%2 執行 Full GC。</translation>
    </message>
    <message>
        <source>It must wait until every thread has stopped at a safepoint. Still running: %1.</source>
        <translation>必須等所有執行緒都停在安全點。還有 %1 個執行緒在執行。</translation>
    </message>
    <message>
        <source>The world is stopped, but nothing will move.</source>
        <translation>進入全域停頓，但物件不會移動。</translation>
    </message>
    <message>
        <source>The world is stopped, because objects are about to move.</source>
        <translation>物件即將移動，所以進入全域停頓。</translation>
    </message>
    <message>
        <source>%1 stops at a safepoint.</source>
        <translation>%1 停在安全點。</translation>
    </message>
    <message>
        <source>It was the last. The world is stopped, and the collector knows where every reference is.</source>
        <translation>它是最後一個。現在進入全域停頓，回收器知道每個參考的位置。</translation>
    </message>
    <message>
        <source>A thread stops only where all its references are known, so the pause waits for the slowest. Still running: %1.</source>
        <translation>執行緒只能停在所有參考位置都已知的地方，所以停頓要等最慢的執行緒。還有 %1 個執行緒在執行。</translation>
    </message>
    <message>
        <source>The threads are asked to stop.</source>
        <translation>要求各執行緒停下。</translation>
    </message>
    <message>
        <source>The collector decides about the Reference objects.</source>
        <translation>回收器處理 Reference 物件。</translation>
    </message>
    <message>
        <source>It has listed %1 without following them, and takes them in the order soft, weak, final, phantom.</source>
        <translation>它登記了 %1 而沒有追蹤，現在依軟、弱、終結、虛的順序處理。</translation>
    </message>
    <message>
        <source>G1 chooses the collection set.</source>
        <translation>G1 選擇回收集合。</translation>
    </message>
    <message>
        <source>Every young region is in it. A mixed pause adds the old regions that free the most for their cost.</source>
        <translation>所有新生代 Region 都在其中。混合回收還會加入回收效益最高的老年代 Region。</translation>
    </message>
    <message>
        <source>G1 brings the remembered sets up to date.</source>
        <translation>G1 更新記憶集。</translation>
    </message>
    <message>
        <source>No card is waiting in the queue, so they are complete.</source>
        <translation>佇列中沒有待處理的卡，記憶集已經完整。</translation>
    </message>
    <message>
        <source>The refinement thread has left %1 in the queue, and the pause must deal with them first.</source>
        <translation>細化執行緒在佇列中留下了 %1，這次停頓必須先處理完。</translation>
    </message>
    <message>
        <source>The evacuation is done.</source>
        <translation>疏散完成。</translation>
    </message>
    <message>
        <source>Every live object has left the collection set, unless there was no room for it.</source>
        <translation>除了無處可放的，所有存活物件都已離開回收集合。</translation>
    </message>
    <message>
        <source>The collector follows the roots.</source>
        <translation>回收器從 GC Roots 開始追蹤。</translation>
    </message>
    <message>
        <source>Locals and statics hold %1. Each young object that they point to is alive, and is copied out.</source>
        <translation>區域變數和靜態變數持有 %1。它們指向的新生代物件都是存活的，要複製出去。</translation>
    </message>
    <message>
        <source>G1 scans the remembered sets of the collection set.</source>
        <translation>G1 掃描回收集合的記憶集。</translation>
    </message>
    <message>
        <source>They list %1 that may point into it. The rest of the heap is not looked at.</source>
        <translation>其中列出了 %1，可能有參考指向回收集合。堆積的其餘部分不必查看。</translation>
    </message>
    <message>
        <source>The collector looks at Old&apos;s dirty cards.</source>
        <translation>回收器查看老年代的髒卡。</translation>
    </message>
    <message>
        <source>Old is empty, so nothing in it can point to a young object.</source>
        <translation>老年代是空的，不可能有參考指向新生代物件。</translation>
    </message>
    <message>
        <source>No card is dirty, so nothing in Old points to a young object, and its %1 can be skipped.</source>
        <translation>沒有髒卡，表示老年代沒有參考指向新生代物件，它的 %1 都可以跳過。</translation>
    </message>
    <message>
        <source>Old objects may point to young ones, but only from a dirty card: %1 of %2. The clean ones are skipped.</source>
        <translation>老年代物件可能指向新生代物件，但只會在髒卡中：%2 中有 %1 張是髒卡。乾淨的卡直接跳過。</translation>
    </message>
    <message>
        <source>The collector follows the references in the copies.</source>
        <translation>回收器追蹤副本中的參考。</translation>
    </message>
    <message>
        <source>Nothing has been copied, so there is nothing to follow.</source>
        <translation>沒有複製任何物件，也就沒有參考可追蹤。</translation>
    </message>
    <message>
        <source>It has copied %1 so far. Whatever a copy points to is alive too, and is copied in turn.</source>
        <translation>目前已複製 %1。副本指向的物件也是存活的，要接著複製。</translation>
    </message>
    <message>
        <source>The copying is done.</source>
        <translation>複製完成。</translation>
    </message>
    <message>
        <source>Every reference that a live object holds has been followed.</source>
        <translation>存活物件持有的每個參考都已追蹤過。</translation>
    </message>
    <message>
        <source>Marking begins: every object is white.</source>
        <translation>標記開始：所有物件都是白色。</translation>
    </message>
    <message>
        <source>The roots hold %1. What they lead to turns grey, then black; what stays white is garbage.</source>
        <translation>GC Roots 持有 %1。從它們可達的物件先變灰，再變黑；最後仍是白色的就是垃圾。</translation>
    </message>
    <message>
        <source>The collector plans the new addresses.</source>
        <translation>回收器計算新位址。</translation>
    </message>
    <message>
        <source>It will pack the %1 still alive from the bottom of Old, keeping their order. Nothing moves yet.</source>
        <translation>仍然存活的 %1 將從老年代底部起依原順序緊密排列。現在還不移動。</translation>
    </message>
    <message>
        <source>The collector sums up the live data, region by region.</source>
        <translation>回收器逐一彙總各 Region 的存活資料。</translation>
    </message>
    <message>
        <source>The sums tell where each region&apos;s objects will go, so that workers can move them independently. Regions in use: %1.</source>
        <translation>由彙總結果可知各 Region 中物件的去向，工作執行緒便能各自獨立地移動它們。使用中的 Region：%1。</translation>
    </message>
    <message>
        <source>The collector rewrites the references.</source>
        <translation>回收器改寫參考。</translation>
    </message>
    <message>
        <source>The roots get the new addresses now. The references inside the %1 still alive follow during compaction.</source>
        <translation>現在先把根改為新位址。仍然存活的 %1 內部的參考，到整理時再改。</translation>
    </message>
    <message>
        <source>The roots and the %1 still alive must hold the new addresses before anything moves.</source>
        <translation>移動之前，根和仍然存活的 %1 都必須改用新位址。</translation>
    </message>
    <message>
        <source>The live objects slide together.</source>
        <translation>存活物件滑到一起。</translation>
    </message>
    <message>
        <source>The collector takes the %1 in address order, so nothing is overwritten before it has moved.</source>
        <translation>回收器依位址順序處理這 %1，所以物件不會在移走之前被覆寫。</translation>
    </message>
    <message>
        <source>The heap is compacted, region by region.</source>
        <translation>逐一整理堆積的各個 Region。</translation>
    </message>
    <message>
        <source>A worker claims a region, rewrites its objects&apos; references and slides them. Regions in use: %1.</source>
        <translation>工作執行緒認領一個 Region，改寫其中物件的參考，再滑動物件。使用中的 Region：%1。</translation>
    </message>
    <message>
        <source>The collector checks the generations&apos; sizes.</source>
        <translation>回收器檢查各世代的大小。</translation>
    </message>
    <message>
        <source>Old now holds %1. A generation may grow if it is too full, or shrink if it is too empty.</source>
        <translation>老年代現在已用 %1。世代過滿時可能擴充，過於空曠時可能縮減。</translation>
    </message>
    <message>
        <source>The next phase is %1.</source>
        <translation>下一階段是 %1。</translation>
    </message>
    <message>
        <source>That is what was asked for, however much room there is.</source>
        <translation>這是明確請求的，與剩餘多少空間無關。</translation>
    </message>
    <message>
        <source>A young collection is too risky: Old might not hold what it would promote.</source>
        <translation>新生代回收風險太大：老年代可能容納不下要晉升的物件。</translation>
    </message>
    <message>
        <source>The young collection could not move every live object, so Eden cannot simply be emptied.</source>
        <translation>新生代回收沒能移走所有存活物件，所以不能直接清空 Eden 區。</translation>
    </message>
    <message>
        <source>The request is for %1, and Eden has only %2 free even now.</source>
        <translation>請求的大小是 %1，而 Eden 區到現在也只有 %2 可用。</translation>
    </message>
    <message>
        <source>A new object of %1 must go to Old, which has only %2 free.</source>
        <translation>一個 %1 的新物件必須進入老年代，而老年代只有 %2 可用。</translation>
    </message>
    <message>
        <source>Old has only %1 free, under the limit of %2.</source>
        <translation>老年代只有 %1 可用，低於 %2 的下限。</translation>
    </message>
    <message>
        <source>Old had to grow from %1 to %2 in this pause, which is a sign that it needs collecting.</source>
        <translation>這次停頓中老年代不得不從 %1 擴充到 %2，表示它需要回收了。</translation>
    </message>
    <message>
        <source>The last full collection could not empty Eden, so a young one would have no chance.</source>
        <translation>上一次 Full GC 都沒能清空 Eden 區，新生代回收更不可能成功。</translation>
    </message>
    <message>
        <source>Old has %1 free, less than the %2 that the next young collection is expected to promote.</source>
        <translation>老年代有 %1 可用，少於下一次新生代回收預計晉升的 %2。</translation>
    </message>
    <message>
        <source>Even after a pause, no free region, or run of them, can take %1. G1&apos;s last resort is a single-threaded compaction.</source>
        <translation>停頓之後，仍沒有單一或連續的可用 Region 能容納 %1。G1 的最後手段是單一執行緒整理。</translation>
    </message>
    <message>
        <source>A young collection cannot unload classes, and their metadata needs room.</source>
        <translation>新生代回收不能卸載類別，而類別中繼資料需要空間。</translation>
    </message>
    <message>
        <source>%1 still fit nowhere. This is the last attempt before an OutOfMemoryError, so no garbage is left in place.</source>
        <translation>%1 仍然無處可放。這是拋出 OutOfMemoryError 前的最後一次嘗試，所以不留任何垃圾。</translation>
    </message>
    <message>
        <source>%1 will collect the whole heap.</source>
        <translation>%1 將回收整個堆積。</translation>
    </message>
    <message>
        <source>Pause %1 is over, and the program goes on.</source>
        <translation>第 %1 次停頓結束，程式繼續執行。</translation>
    </message>
    <message>
        <source>It took %1 (modelled), and was not meant to free anything.</source>
        <translation>耗時 %1（模擬），這次停頓本來就不回收記憶體。</translation>
    </message>
    <message>
        <source>The heap went from %1 to %2 in a pause of %3 (modelled).</source>
        <translation>堆積的佔用從 %1 變為 %2，停頓 %3（模擬）。</translation>
    </message>
    <message>
        <source>Collection %1 is over, and has freed %2.</source>
        <translation>第 %1 次回收結束，釋放了 %2。</translation>
    </message>
    <message>
        <source>It promoted %1 to Old.</source>
        <translation>有 %1 晉升到老年代。</translation>
    </message>
    <message>
        <source>It must take %1 more, and has not reached its maximum.</source>
        <translation>它還要再容納 %1，而且尚未達到上限。</translation>
    </message>
    <message>
        <source>Only %1 of Old was free, under MinHeapFreeRatio, %2.</source>
        <translation>老年代只有 %1 可用，低於 MinHeapFreeRatio（%2）。</translation>
    </message>
    <message>
        <source>%1 of Old was free, over MaxHeapFreeRatio, %2.</source>
        <translation>老年代有 %1 可用，高於 MaxHeapFreeRatio（%2）。</translation>
    </message>
    <message>
        <source>The young generation follows Old&apos;s size: NewRatio makes Old %1 times as large.</source>
        <translation>新生代的大小跟隨老年代：按 NewRatio，老年代是它的 %1 倍。</translation>
    </message>
    <message>
        <source>The pause goal is missed: pauses average %1, over MaxGCPauseMillis, %2. A smaller space is collected sooner and faster.</source>
        <translation>未達到停頓目標：平均停頓 %1，超過 MaxGCPauseMillis（%2）。空間越小，回收得越早，也越快。</translation>
    </message>
    <message>
        <source>The throughput goal is missed: collections take %1 of the time, and GCTimeRatio allows %2. A larger space fills less often.</source>
        <translation>未達到吞吐量目標：回收佔了 %1 的時間，而 GCTimeRatio 只允許 %2。空間越大，填滿的次數越少。</translation>
    </message>
    <message>
        <source>Collections take %1 of the time, within the %2 allowed, so the footprint goal gives memory back.</source>
        <translation>回收佔 %1 的時間，在允許的 %2 以內，所以依記憶體佔用目標歸還記憶體。</translation>
    </message>
    <message>
        <source>It is sized for the %1 that are expected to survive the next collection.</source>
        <translation>它的大小依下一次回收預計存活的 %1 確定。</translation>
    </message>
    <message>
        <source>%1 grows from %2 to %3.</source>
        <translation>%1 從 %2 擴充到 %3。</translation>
    </message>
    <message>
        <source>%1 shrinks from %2 to %3.</source>
        <translation>%1 從 %2 縮減到 %3。</translation>
    </message>
    <message>
        <source>%1 takes %2 of %3 as a promotion buffer (PLAB).</source>
        <translation>%1 從 %3 取 %2 作為晉升緩衝區（PLAB）。</translation>
    </message>
    <message>
        <source>Inside it the worker can place copies with no lock.</source>
        <translation>工作執行緒在其中放置副本無須上鎖。</translation>
    </message>
    <message>
        <source>The last %1 of its previous buffer go unused.</source>
        <translation>上一個緩衝區末尾的 %1 就此閒置。</translation>
    </message>
    <message>
        <source>%1 and %2 race to copy %3.</source>
        <translation>%1 和 %2 爭相複製 %3。</translation>
    </message>
    <message>
        <source>Neither saw a forwarding pointer, so each has made a copy. The first to install its pointer by compare-and-swap wins.</source>
        <translation>雙方都沒看到轉送指標，於是各複製了一份。誰先用 CAS 寫入轉送指標，誰就獲勝。</translation>
    </message>
    <message>
        <source>%1 loses the race for %2.</source>
        <translation>%1 在對 %2 的競爭中落敗。</translation>
    </message>
    <message>
        <source>Its compare-and-swap found the forwarding pointer of %1. It takes back its own copy, and points “%2” at the winner&apos;s.</source>
        <translation>它執行 CAS 時發現了 %1 寫入的轉送指標，於是撤回自己的副本，讓「%2」指向勝者的副本。</translation>
    </message>
    <message>
        <source>%1 steals work from %2.</source>
        <translation>%1 從 %2 竊取工作。</translation>
    </message>
    <message>
        <source>Its own queue is empty, so it takes what is waiting in the other&apos;s.</source>
        <translation>自己的佇列空了，於是取走對方佇列中等待的工作。</translation>
    </message>
    <message>
        <source>Its own queue is empty, so it takes the oldest %1 of the %2 entries in the other&apos;s.</source>
        <translation>自己的佇列空了，於是從對方佇列的 %2 項中取走最早的 %1 項。</translation>
    </message>
    <message>
        <source>The workers agree that nothing is left.</source>
        <translation>各工作執行緒確認已沒有工作。</translation>
    </message>
    <message>
        <source>Nothing is left to follow.</source>
        <translation>已沒有可追蹤的參考。</translation>
    </message>
    <message>
        <source>Every queue is empty and no worker is busy, so no new work can appear. Steals on the way: %1.</source>
        <translation>所有佇列都空了，也沒有執行緒在忙，不會再有新工作。期間的竊取次數：%1。</translation>
    </message>
    <message>
        <source>The queue is empty, so every live object has been found.</source>
        <translation>佇列已空，表示所有存活物件都已找到。</translation>
    </message>
    <message>
        <source>A black object now points to a white one.</source>
        <translation>現在有一個黑色物件指向白色物件。</translation>
    </message>
    <message>
        <source>The pre-write barrier saves the old value, %1, in the SATB buffer, so marking will still find it.</source>
        <translation>寫入前屏障把舊值 %1 存入 SATB 緩衝區，所以標記仍能找到它。</translation>
    </message>
    <message>
        <source>G1 allows that: it acts only when a path to the white one is erased.</source>
        <translation>G1 允許這樣：只有通往白色物件的路徑被刪除時，它才會處理。</translation>
    </message>
    <message>
        <source>The write barrier dirties card %1, so CMS will scan %2 again before it sweeps.</source>
        <translation>寫入屏障把卡 %1 變髒，所以 CMS 會在清除前重新掃描 %2。</translation>
    </message>
    <message>
        <source>%1 was white, and could have been hidden from the marking. So the write barrier turns it grey.</source>
        <translation>%1 原是白色，有可能躲過標記，所以寫入屏障把它變灰。</translation>
    </message>
    <message>
        <source>The write barrier has nothing to do: no reference to a white object has been stored.</source>
        <translation>寫入屏障無事可做：沒有寫入指向白色物件的參考。</translation>
    </message>
    <message>
        <source>The marking barrier is off, so nothing notes that white %1 has lost this path.</source>
        <translation>標記屏障已關閉，白色的 %1 失去了這條路徑，卻沒有留下紀錄。</translation>
    </message>
    <message>
        <source>The marking barrier is off, so the marker will not learn of this store.</source>
        <translation>標記屏障已關閉，標記執行緒不會知道這次寫入。</translation>
    </message>
    <message>
        <source>Old and humongous regions take %1, over the threshold of %2 (InitiatingHeapOccupancyPercent).</source>
        <translation>老年代和巨型 Region 佔 %1，超過了門檻 %2（InitiatingHeapOccupancyPercent）。</translation>
    </message>
    <message>
        <source>Old holds %1, over the threshold of %2. CMS must start early, as the program allocates while it works.</source>
        <translation>老年代已用 %1，超過了門檻 %2。CMS 工作時程式還在配置，所以必須提早開始。</translation>
    </message>
    <message>
        <source>Old holds %1. With no statistics yet, CMS starts its first cycle from %2 on.</source>
        <translation>老年代已用 %1。由於還沒有統計資料，CMS 在達到 %2 時啟動第一個週期。</translation>
    </message>
    <message>
        <source>Old holds %1 of %2, and at this rate would fill before a later cycle could end.</source>
        <translation>老年代已用 %1，共 %2；照此速度，再晚啟動週期，不等結束就會填滿。</translation>
    </message>
    <message>
        <source>Old had to grow for an allocation.</source>
        <translation>為了一次配置，老年代不得不擴充。</translation>
    </message>
    <message>
        <source>Old has %1 free, and the next young collection is expected to promote %2.</source>
        <translation>老年代有 %1 可用，而下一次新生代回收預計晉升 %2。</translation>
    </message>
    <message>
        <source>A concurrent cycle has been asked for.</source>
        <translation>收到了啟動並行週期的請求。</translation>
    </message>
    <message>
        <source>The classes&apos; metadata has reached its threshold, and a cycle can unload classes.</source>
        <translation>類別中繼資料達到了門檻，而並行週期可以卸載類別。</translation>
    </message>
    <message>
        <source>A marking cycle is due, and will begin with the next young pause.</source>
        <translation>該啟動標記週期了，它將隨下一次新生代停頓開始。</translation>
    </message>
    <message>
        <source>CMS starts a cycle.</source>
        <translation>CMS 啟動一個週期。</translation>
    </message>
    <message>
        <source>Initial mark: every old object is white.</source>
        <translation>初始標記：所有老年代物件都是白色。</translation>
    </message>
    <message>
        <source>Each old region notes its top as TAMS; what is put above it counts as live. What the roots point to turns grey.</source>
        <translation>每個老年代 Region 把目前的 top 記為 TAMS，此後放在它之上的物件都算存活。根指向的物件變灰。</translation>
    </message>
    <message>
        <source>Only the old objects that a root or a young object points to are marked now, which keeps the pause short.</source>
        <translation>現在只標記根或新生代物件直接指向的老年代物件，所以停頓很短。</translation>
    </message>
    <message>
        <source>The marker has no survivor region to scan.</source>
        <translation>標記執行緒沒有 Survivor Region 可掃描。</translation>
    </message>
    <message>
        <source>Nothing young survived the pause, so no young object can point to an old one.</source>
        <translation>這次停頓後沒有新生代物件存活，也就不會有新生代物件指向老年代。</translation>
    </message>
    <message>
        <source>The marker scans the survivor regions, while the program runs.</source>
        <translation>標記執行緒掃描 Survivor Region，程式同時執行。</translation>
    </message>
    <message>
        <source>The old objects that they point to turn grey. It must be through the %1 before the next pause moves their objects.</source>
        <translation>它們指向的老年代物件變灰。必須趕在下一次停頓移動其中的物件之前，掃描完這 %1。</translation>
    </message>
    <message>
        <source>Concurrent marking begins, and the program keeps running.</source>
        <translation>並行標記開始，程式繼續執行。</translation>
    </message>
    <message>
        <source>It starts from %1 on the mark stack. The program may change references meanwhile, so a barrier watches each store.</source>
        <translation>從標記堆疊上的 %1 開始。其間程式可能修改參考，所以每次寫入都有屏障監視。</translation>
    </message>
    <message>
        <source>CMS precleans, while the program runs.</source>
        <translation>CMS 進行預清理，程式同時執行。</translation>
    </message>
    <message>
        <source>The program has dirtied no card during marking, so there is nothing to catch up with.</source>
        <translation>標記期間程式沒有產生髒卡，沒有需要補的標記。</translation>
    </message>
    <message>
        <source>The program has dirtied %1 during marking. Scanning them now leaves less for the remark pause.</source>
        <translation>標記期間程式把 %1 變髒了。現在先掃描，可以減少重新標記的工作。</translation>
    </message>
    <message>
        <source>CMS keeps precleaning, and waits for a good moment.</source>
        <translation>CMS 繼續預清理，等待合適的時機。</translation>
    </message>
    <message>
        <source>The remark pause must scan all of Eden, and should not follow a young pause at once. Waiting to be scanned: %1.</source>
        <translation>重新標記要掃描整個 Eden 區，又不宜緊跟在新生代停頓之後。待掃描：%1。</translation>
    </message>
    <message>
        <source>Remark: the marking catches up with the program.</source>
        <translation>重新標記：補上程式改動過的部分。</translation>
    </message>
    <message>
        <source>The SATB buffers still hold %1. With the world stopped, no more can arrive.</source>
        <translation>SATB 緩衝區中還有 %1。全域停頓期間不會再增加。</translation>
    </message>
    <message>
        <source>CMS scans the roots, the young generation and %1 again. With the world stopped, nothing can change.</source>
        <translation>CMS 重新掃描根、新生代和 %1。全域停頓期間，一切都不會變。</translation>
    </message>
    <message>
        <source>CMS sweeps Old, while the program runs.</source>
        <translation>CMS 清除老年代的垃圾，程式同時執行。</translation>
    </message>
    <message>
        <source>White objects become holes on the free lists. Nothing moves, so no reference has to change.</source>
        <translation>白色物件變成可用串列上的可用區塊。物件不移動，所以參考都不用改。</translation>
    </message>
    <message>
        <source>CMS resets its marks.</source>
        <translation>CMS 重設標記。</translation>
    </message>
    <message>
        <source>The mark bitmap is cleared, ready for the next cycle.</source>
        <translation>清空標記位元圖，為下一週期做好準備。</translation>
    </message>
    <message>
        <source>Cleanup: G1 counts what is live in each region.</source>
        <translation>清理：G1 統計每個 Region 的存活量。</translation>
    </message>
    <message>
        <source>That is the marked objects plus all above TAMS. Nothing is copied in this pause.</source>
        <translation>即已標記的物件加上 TAMS 之上的全部物件。這次停頓不複製物件。</translation>
    </message>
    <message>
        <source>Mixed collections are next.</source>
        <translation>接下來是混合回收。</translation>
    </message>
    <message>
        <source>After one more young pause, each pause also evacuates some of the %1 in the ranking.</source>
        <translation>再經過一次新生代停頓後，每次停頓還會從排好序的 %1 中疏散一部分。</translation>
    </message>
    <message>
        <source>%1 scans card %2 again.</source>
        <translation>%1 重新掃描卡 %2。</translation>
    </message>
    <message>
        <source>A young collection cleaned it, but the mod-union table remembers that it was dirty.</source>
        <translation>新生代回收已把它變乾淨，但 mod-union 表記得它曾是髒卡。</translation>
    </message>
    <message>
        <source>The program has written to it since marking began.</source>
        <translation>標記開始後，程式寫過這張卡。</translation>
    </message>
    <message>
        <source>It covers no marked object, so nothing can have been missed.</source>
        <translation>它的範圍內沒有已標記的物件，所以不會有遺漏。</translation>
    </message>
    <message>
        <source>Its marked objects (%1) may now point to white ones.</source>
        <translation>其中已標記的 %1 個物件現在可能指向白色物件。</translation>
    </message>
    <message>
        <source>CMS saves %1 in the mod-union table.</source>
        <translation>CMS 把 %1 記入 mod-union 表。</translation>
    </message>
    <message>
        <source>The young collection is about to clean the dirty cards, but the marking still needs to know of those stores.</source>
        <translation>新生代回收即將把髒卡變乾淨，但標記還需要知道這些寫入。</translation>
    </message>
    <message>
        <source>Precleaning ends, and the remark pause is next.</source>
        <translation>預清理結束，接下來是重新標記。</translation>
    </message>
    <message>
        <source>Eden holds %1, so the pause falls midway between two young collections.</source>
        <translation>Eden 區已用 %1，所以這次停頓正好落在兩次新生代回收的中間。</translation>
    </message>
    <message>
        <source>It has waited as long as it may, and Eden holds %1.</source>
        <translation>等待時間已到上限，Eden 區已用 %1。</translation>
    </message>
    <message>
        <source>Old is too full for the next young collection, so the cycle must hurry.</source>
        <translation>老年代太滿，經不起下一次新生代回收，週期必須加快。</translation>
    </message>
    <message>
        <source>CMS skips the abortable preclean.</source>
        <translation>CMS 跳過可中止預清理。</translation>
    </message>
    <message>
        <source>Eden holds only %1, so the remark pause will be short anyway.</source>
        <translation>Eden 區只用了 %1，重新標記的停頓本來就會很短。</translation>
    </message>
    <message>
        <source>%1 takes over an SATB buffer.</source>
        <translation>%1 接手一個 SATB 緩衝區。</translation>
    </message>
    <message>
        <source>It holds %1 that the program has overwritten. Each white object among them turns grey.</source>
        <translation>其中有被程式覆寫的 %1。它們指向的白色物件都變灰。</translation>
    </message>
    <message>
        <source>Marked as live: %1 (%2). Garbage: %3 (%4).</source>
        <translation>標記為存活：%1（%2）。垃圾：%3（%4）。</translation>
    </message>
    <message>
        <source>Marking is complete: whatever is still white is garbage.</source>
        <translation>標記完成：仍是白色的就是垃圾。</translation>
    </message>
    <message>
        <source>Floating garbage, which is dead but must wait for the next cycle: %1 (%2).</source>
        <translation>浮動垃圾（已經死亡，但要等到下一週期）：%1（%2）。</translation>
    </message>
    <message>
        <source>%1 frees %2 at %3.</source>
        <translation>%1 釋放 %3 處的 %2。</translation>
    </message>
    <message>
        <source>That leaves a hole of %1, which goes on the free list for its size.</source>
        <translation>留下一個 %1 的可用區塊，放入對應大小的可用串列。</translation>
    </message>
    <message>
        <source>The %1 merge with the free memory beside them into one hole of %2.</source>
        <translation>這 %1 與相鄰的可用記憶體合併成一個 %2 的可用區塊。</translation>
    </message>
    <message>
        <source>It took %1, and with %2 cores did not slow the program.</source>
        <translation>耗時 %1；有 %2 個核心，沒有拖慢程式。</translation>
    </message>
    <message>
        <source>For %1 it shared the cores (%2) with the program, which ran at %3 of its speed.</source>
        <translation>在 %1 的時間裡，它與程式共用 %2 個核心，程式的速度降到 %3。</translation>
    </message>
    <message>
        <source>The marking cycle is over, and cleanup has freed %1.</source>
        <translation>標記週期結束，清理階段釋放了 %1。</translation>
    </message>
    <message>
        <source>The CMS cycle is over, and has freed %1.</source>
        <translation>CMS 週期結束，釋放了 %1。</translation>
    </message>
    <message>
        <source>Old has %1 free, and its largest hole has %2.</source>
        <translation>老年代有 %1 可用，最大的可用區塊為 %2。</translation>
    </message>
    <message>
        <source>The cycle is interrupted.</source>
        <translation>週期被中斷。</translation>
    </message>
    <message>
        <source>A full collection has been asked for during the phase “%1”, so the cycle&apos;s work is dropped.</source>
        <translation>在「%1」階段收到了 Full GC 的請求，本週期的工作作廢。</translation>
    </message>
    <message>
        <source>Concurrent mode failure: the cycle has lost the race.</source>
        <translation>並行模式失敗：週期沒能趕上程式的配置。</translation>
    </message>
    <message>
        <source>The marking cycle is abandoned.</source>
        <translation>標記週期被放棄。</translation>
    </message>
    <message>
        <source>Memory ran out during the phase “%1”. Its work is lost, and one thread compacts the whole heap with the world stopped.</source>
        <translation>記憶體在「%1」階段耗盡。已做的工作作廢，改由一個執行緒在全域停頓中整理整個堆積。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 more %2</source>
        <translation>另外 %1 個 %2</translation>
    </message>
    <message>
        <source>%1 more objects</source>
        <translation>另外 %1 個物件</translation>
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
        <translation>這一步還包括：%1。</translation>
    </message>
    <message>
        <source>The program allocates %1.</source>
        <translation>程式配置 %1。</translation>
    </message>
    <message>
        <source>That is %1, and %2 now holds %3.</source>
        <translation>共 %1，%2 現在已用 %3。</translation>
    </message>
    <message>
        <source>The collector copies %1.</source>
        <translation>回收器複製 %1。</translation>
    </message>
    <message>
        <source>The free pointer moves up by %1.</source>
        <translation>free 指標前移 %1。</translation>
    </message>
    <message>
        <source>That is %1, the last of it to %2. The survivor spaces now hold %3, and Old %4.</source>
        <translation>共 %1，最後一個複製到 %2。現在 Survivor 區已用 %3，老年代已用 %4。</translation>
    </message>
    <message>
        <source>The collector marks %1.</source>
        <translation>回收器標記 %1。</translation>
    </message>
    <message>
        <source>A root or a marked object points to each, so these %1 are alive.</source>
        <translation>每個都被根或已標記的物件參考，所以這 %1 是存活的。</translation>
    </message>
    <message>
        <source>The collector plans addresses for %1.</source>
        <translation>回收器為 %1 計算位址。</translation>
    </message>
    <message>
        <source>These %1 will lie one after another, in their present order.</source>
        <translation>這 %1 將依現有順序緊密排列。</translation>
    </message>
    <message>
        <source>The collector moves %1.</source>
        <translation>回收器移動 %1。</translation>
    </message>
    <message>
        <source>These %1 go to their new addresses, closing the gaps that garbage left.</source>
        <translation>這 %1 移到新位址，填上垃圾留下的空隙。</translation>
    </message>
    <message>
        <source>Folded into this step: %1.</source>
        <translation>這一步摺疊了：%1。</translation>
    </message>
    <message>
        <source>More of the same: %1.</source>
        <translation>更多同類步驟：%1。</translation>
    </message>
    <message>
        <source>The last of them: %1</source>
        <translation>其中最後一步：%1</translation>
    </message>
    <message>
        <source>allocations (%1)</source>
        <translation>配置（%1）</translation>
    </message>
    <message>
        <source>objects copied (%1)</source>
        <translation>複製物件（%1）</translation>
    </message>
    <message>
        <source>objects marked (%1)</source>
        <translation>標記物件（%1）</translation>
    </message>
    <message>
        <source>objects scanned (%1)</source>
        <translation>掃描物件（%1）</translation>
    </message>
    <message>
        <source>addresses planned (%1)</source>
        <translation>計算位址（%1）</translation>
    </message>
    <message>
        <source>objects moved (%1)</source>
        <translation>移動物件（%1）</translation>
    </message>
    <message>
        <source>reference stores (%1)</source>
        <translation>寫入參考（%1）</translation>
    </message>
    <message>
        <source>assignments to roots (%1)</source>
        <translation>指派值給根（%1）</translation>
    </message>
    <message>
        <source>lines printed (%1)</source>
        <translation>輸出行（%1）</translation>
    </message>
    <message>
        <source>exceptions thrown (%1)</source>
        <translation>拋出例外（%1）</translation>
    </message>
    <message>
        <source>stretches of computing (%1)</source>
        <translation>純計算（%1）</translation>
    </message>
    <message>
        <source>buffers taken (%1)</source>
        <translation>取得緩衝區（%1）</translation>
    </message>
    <message>
        <source>waits (%1)</source>
        <translation>等待（%1）</translation>
    </message>
    <message>
        <source>cards scanned (%1)</source>
        <translation>掃描卡（%1）</translation>
    </message>
    <message>
        <source>cards left dirty (%1)</source>
        <translation>保留髒卡（%1）</translation>
    </message>
    <message>
        <source>forwarding pointers followed (%1)</source>
        <translation>跟隨轉送指標（%1）</translation>
    </message>
    <message>
        <source>failed promotions (%1)</source>
        <translation>晉升失敗（%1）</translation>
    </message>
    <message>
        <source>steps of races (%1)</source>
        <translation>競爭的步驟（%1）</translation>
    </message>
    <message>
        <source>steals (%1)</source>
        <translation>竊取（%1）</translation>
    </message>
    <message>
        <source>objects with references rewritten (%1)</source>
        <translation>改寫物件的參考（%1）</translation>
    </message>
    <message>
        <source>fillers left (%1)</source>
        <translation>留下填充物件（%1）</translation>
    </message>
    <message>
        <source>regions summed up (%1)</source>
        <translation>彙總 Region（%1）</translation>
    </message>
    <message>
        <source>cards scanned again (%1)</source>
        <translation>重新掃描卡（%1）</translation>
    </message>
    <message>
        <source>cards refined (%1)</source>
        <translation>細化卡（%1）</translation>
    </message>
    <message>
        <source>runs of garbage swept (%1)</source>
        <translation>清除成片的垃圾（%1）</translation>
    </message>
    <message>
        <source>regions taken for Eden (%1)</source>
        <translation>為 Eden 區取得 Region（%1）</translation>
    </message>
    <message>
        <source>old regions considered (%1)</source>
        <translation>評估老年代 Region（%1）</translation>
    </message>
    <message>
        <source>regions freed (%1)</source>
        <translation>釋放 Region（%1）</translation>
    </message>
    <message>
        <source>Reference objects met (%1)</source>
        <translation>發現 Reference 物件（%1）</translation>
    </message>
    <message>
        <source>Reference objects decided (%1)</source>
        <translation>處理 Reference 物件（%1）</translation>
    </message>
    <message>
        <source>objects freed (%1)</source>
        <translation>釋放物件（%1）</translation>
    </message>
    <message>
        <source>classes loaded (%1)</source>
        <translation>載入類別（%1）</translation>
    </message>
    <message>
        <source>regions claimed (%1)</source>
        <translation>認領 Region（%1）</translation>
    </message>
    <message>
        <source>other steps (%1)</source>
        <translation>其他步驟（%1）</translation>
    </message>
    <message>
        <source>%1 marks %2 grey.</source>
        <translation>%1 把 %2 標為灰色。</translation>
    </message>
    <message>
        <source>It was reachable when marking began, so it counts as live.</source>
        <translation>標記開始時它是可達的，所以算作存活。</translation>
    </message>
    <message>
        <source>The cycle does not mark young objects, so it treats each of them as a root.</source>
        <translation>週期不標記新生代物件，所以把它們都當作根。</translation>
    </message>
    <message>
        <source>So it is alive, and waits on the mark stack for its own references to be followed.</source>
        <translation>所以它是存活的，進入標記堆疊，等待追蹤它自己的參考。</translation>
    </message>
    <message>
        <source>%1 has scanned %2, which turns black.</source>
        <translation>%1 掃描完 %2，它變為黑色。</translation>
    </message>
    <message>
        <source>It points to nothing, so there is nothing to follow.</source>
        <translation>它不指向任何物件，沒有參考可追蹤。</translation>
    </message>
    <message>
        <source>It holds %1, but none to a white object.</source>
        <translation>它持有 %1，但都不指向白色物件。</translation>
    </message>
    <message>
        <source>It holds %1, and following them has turned %2 grey.</source>
        <translation>它持有 %1，追蹤之後有 %2 變灰。</translation>
    </message>
    <message>
        <source>Nothing is grey, so whatever is still white is garbage.</source>
        <translation>已沒有灰色物件，仍是白色的就是垃圾。</translation>
    </message>
    <message>
        <source>This time there is none. Alive: %1 (%2).</source>
        <translation>這次沒有垃圾。存活：%1（%2）。</translation>
    </message>
    <message>
        <source>Alive: %1 (%2). Garbage: %3 (%4).</source>
        <translation>存活：%1（%2）。垃圾：%3（%4）。</translation>
    </message>
    <message>
        <source>%1 of garbage low in %2 stay, as a filler.</source>
        <translation>%2 底部的 %1 垃圾留在原地，成為填充物件。</translation>
    </message>
    <message>
        <source>That is cheaper than moving everything above. MarkSweepDeadRatio allows %1 more of such waste.</source>
        <translation>這比移動上方的所有物件划算。MarkSweepDeadRatio 還允許再浪費 %1。</translation>
    </message>
    <message>
        <source>%1 will stay where it is.</source>
        <translation>%1 將留在原地。</translation>
    </message>
    <message>
        <source>There is no gap below it to close.</source>
        <translation>它的下方沒有空隙可填。</translation>
    </message>
    <message>
        <source>%1 will move to %2 in %3.</source>
        <translation>%1 將移到 %3 的 %2。</translation>
    </message>
    <message>
        <source>That is the next free place, %1 lower. The address is noted in its mark word.</source>
        <translation>這是下一個空位，比原來低 %1。新位址記在它的 Mark Word 中。</translation>
    </message>
    <message>
        <source>A full collection slides objects across regions, and every region that it fills becomes old.</source>
        <translation>Full GC 跨 Region 滑動物件，被填入物件的 Region 都成為老年代。</translation>
    </message>
    <message>
        <source>A full collection moves live young objects to Old whatever their age, while there is room.</source>
        <translation>只要還有空間，Full GC 就把存活的新生代物件移入老年代，不論年齡。</translation>
    </message>
    <message>
        <source>Old has no room for it, so it is packed into the young generation.</source>
        <translation>老年代放不下它，所以把它整理到新生代中。</translation>
    </message>
    <message>
        <source>%1 rewrites the roots.</source>
        <translation>%1 改寫根中的參考。</translation>
    </message>
    <message>
        <source>%1 rewrites the references in %2.</source>
        <translation>%1 改寫 %2 中的參考。</translation>
    </message>
    <message>
        <source>None of their targets moves, so nothing changes.</source>
        <translation>它們指向的物件都不移動，所以沒有變化。</translation>
    </message>
    <message>
        <source>It changes %1. A changed reference holds the address that its target has after compaction.</source>
        <translation>改寫了 %1。改寫後的參考存放的是目標物件整理後的位址。</translation>
    </message>
    <message>
        <source>It goes from %1 to %2, where every reference to it will look.</source>
        <translation>它從 %1 移到 %2，所有指向它的參考都會到那裡找它。</translation>
    </message>
    <message>
        <source>%1 slides %2 down by %3.</source>
        <translation>%1 把 %2 向下滑動 %3。</translation>
    </message>
    <message>
        <source>%1 moves %2 from %3 to %4.</source>
        <translation>%1 把 %2 從 %3 移到 %4。</translation>
    </message>
    <message>
        <source>Its mark word held the new address, so its age, %1, is lost.</source>
        <translation>它的 Mark Word 曾用來存放新位址，所以年齡（%1）遺失了。</translation>
    </message>
    <message>
        <source>Moving %1 has freed %2.</source>
        <translation>移動了 %1，釋放了 %2。</translation>
    </message>
    <message>
        <source>Nothing had to move, and %1 are freed.</source>
        <translation>無須移動任何物件，釋放了 %1。</translation>
    </message>
    <message>
        <source>The collector has moved %1, and freed nothing.</source>
        <translation>回收器移動了 %1，沒有釋放任何記憶體。</translation>
    </message>
    <message>
        <source>%1 of garbage stay as fillers.</source>
        <translation>有 %1 垃圾作為填充物件留下。</translation>
    </message>
    <message>
        <source>The heap is compact: each space&apos;s free memory is in one piece.</source>
        <translation>堆積已整理完畢：每個空間的可用記憶體都連成一片。</translation>
    </message>
    <message>
        <source>%1 did not fit Old and stay young, so all of Old&apos;s used cards are dirty.</source>
        <translation>有 %1 放不進老年代，仍留在新生代，所以老年代已用部分的卡全是髒卡。</translation>
    </message>
    <message>
        <source>No young object is left, so every card is clean.</source>
        <translation>新生代已沒有物件，所以每張卡都是乾淨的。</translation>
    </message>
    <message>
        <source>Region %1, in %2, holds %3 of live data.</source>
        <translation>Region %1（位於 %2）有 %3 存活資料。</translation>
    </message>
    <message>
        <source>The mark bitmap gives the sum for its %1. Adding up the regions before it tells where its objects go.</source>
        <translation>由標記位元圖可算出它這 %1 中的存活量。把前面各 Region 累加起來，就知道其中物件的去向。</translation>
    </message>
    <message>
        <source>Old is empty, so there is nothing to leave in place.</source>
        <translation>老年代是空的，沒有什麼可留在原地。</translation>
    </message>
    <message>
        <source>Compacting from the very bottom frees the most for the copying that it takes.</source>
        <translation>從最底部開始整理，回收量與複製量之比最高。</translation>
    </message>
    <message>
        <source>Moving it would take much copying and free little. It keeps %1 of garbage; up to %2 are allowed.</source>
        <translation>移動它要複製很多，卻回收很少。它留下 %1 垃圾，最多允許 %2。</translation>
    </message>
    <message>
        <source>System.gc() compacts as far as it can, so only regions with no garbage stay.</source>
        <translation>System.gc() 會盡量整理，所以只有不含垃圾的 Region 留在原地。</translation>
    </message>
    <message>
        <source>This is the last attempt before an OutOfMemoryError, so only regions with no garbage stay.</source>
        <translation>這是拋出 OutOfMemoryError 前的最後一次嘗試，所以只有不含垃圾的 Region 留在原地。</translation>
    </message>
    <message>
        <source>More is alive than Old can hold, so only regions with no garbage stay.</source>
        <translation>存活物件超出了老年代的容量，所以只有不含垃圾的 Region 留在原地。</translation>
    </message>
    <message>
        <source>Every so often a full collection compacts as far as it can, so only regions with no garbage stay.</source>
        <translation>每隔若干次，Full GC 會盡量整理一次，所以只有不含垃圾的 Region 留在原地。</translation>
    </message>
    <message>
        <source>Old gets no dense prefix: any object may move.</source>
        <translation>老年代沒有稠密前綴：任何物件都可能移動。</translation>
    </message>
    <message>
        <source>The first %1 of Old form the dense prefix, which stays in place.</source>
        <translation>老年代開頭的 %1 構成稠密前綴，留在原地。</translation>
    </message>
    <message>
        <source>%1 claims region %2.</source>
        <translation>%1 認領 Region %2。</translation>
    </message>
    <message>
        <source>It lies in the dense prefix, so its %1 of live data stay, and only their references change.</source>
        <translation>它位於稠密前綴中，其中 %1 存活資料不移動，只改寫參考。</translation>
    </message>
    <message>
        <source>It will rewrite the references in the region&apos;s %1 of live data, and slide the objects.</source>
        <translation>它將改寫該 Region 中 %1 存活資料裡的參考，並滑動物件。</translation>
    </message>
    <message>
        <source>%1 lists %2 instead of following it.</source>
        <translation>%1 登記 %2，暫不追蹤。</translation>
    </message>
    <message>
        <source>A %1 reference does not make %2 live. The collector decides once it has followed all strong references.</source>
        <translation>%1參考不能使 %2 存活。回收器要等追蹤完所有強參考再做決定。</translation>
    </message>
    <message>
        <source>%1 keeps %2 alive.</source>
        <translation>%1 讓 %2 繼續存活。</translation>
    </message>
    <message>
        <source>The soft reference has gone unused for %1. With this much free memory it may do so for %2.</source>
        <translation>這個軟參考已有 %1 未使用。依目前的可用記憶體，它可以閒置 %2。</translation>
    </message>
    <message>
        <source>%1 clears %2.</source>
        <translation>%1 清除 %2。</translation>
    </message>
    <message>
        <source>%1 stays as it is.</source>
        <translation>%1 保持不變。</translation>
    </message>
    <message>
        <source>A stronger path leads to %1, so it is alive anyway.</source>
        <translation>有更強的路徑通往 %1，它本來就是存活的。</translation>
    </message>
    <message>
        <source>%1 is gone for good. The phantom reference goes to its queue, to tell the program so.</source>
        <translation>%1 已徹底消亡。虛參考進入參考佇列，以此通知程式。</translation>
    </message>
    <message>
        <source>Only soft references led to %1, and it has gone unused for too long. Now get() returns null.</source>
        <translation>只有軟參考通往 %1，而且它太久未被使用。現在 get() 回傳 null。</translation>
    </message>
    <message>
        <source>No strong or soft path leads to %1, so from now on get() returns null.</source>
        <translation>沒有強參考或軟參考的路徑通往 %1，所以 get() 從此回傳 null。</translation>
    </message>
    <message>
        <source>Before an OutOfMemoryError every soft reference is cleared, however recently %1 was used.</source>
        <translation>拋出 OutOfMemoryError 之前會清除所有軟參考，不管 %1 最近是否用過。</translation>
    </message>
    <message>
        <source>%1 is unreachable, but is kept for its finalize().</source>
        <translation>%1 已不可達，但為了執行 finalize() 而保留。</translation>
    </message>
    <message>
        <source>It stays, with all that it points to, and %1 goes to the Finalizer thread&apos;s queue. Only a later collection can free it.</source>
        <translation>它和它指向的物件都留下，%1 進入 Finalizer 執行緒的佇列。要到以後的回收才能釋放它。</translation>
    </message>
    <message>
        <source>%1 gets a Finalizer.</source>
        <translation>%1 得到一個 Finalizer。</translation>
    </message>
    <message>
        <source>Its class has a finalize() method, so it will take at least two collections to disappear.</source>
        <translation>它的類別有 finalize() 方法，所以至少要兩次回收才會消失。</translation>
    </message>
    <message>
        <source>%1 puts %2 on its queue.</source>
        <translation>%1 把 %2 放入它的參考佇列。</translation>
    </message>
    <message>
        <source>The collector has handed it over, and whoever polls the queue now finds it.</source>
        <translation>回收器已把它移交出來，現在輪詢佇列就能取到它。</translation>
    </message>
    <message>
        <source>%1 runs finalize() on %2.</source>
        <translation>%1 執行 %2 的 finalize()。</translation>
    </message>
    <message>
        <source>That happens only once. If the method stores “this” somewhere reachable, the object is rescued.</source>
        <translation>這只會發生一次。如果方法把「this」存到可達的地方，物件就自救成功。</translation>
    </message>
    <message>
        <source>The Finalizer lets go of %1.</source>
        <translation>Finalizer 不再持有 %1。</translation>
    </message>
    <message>
        <source>Unless finalize() has rescued it, it is garbage now. It will never be finalized again.</source>
        <translation>除非已在 finalize() 中自救，否則它現在就是垃圾。它的 finalize() 不會再執行。</translation>
    </message>
    <message>
        <source>%1 enters the string table.</source>
        <translation>%1 進入字串池。</translation>
    </message>
    <message>
        <source>It stays an ordinary object in the heap. The table alone does not keep it through a full collection.</source>
        <translation>它仍是堆積中的普通物件。僅靠字串池，它撐不過 Full GC。</translation>
    </message>
    <message>
        <source>The string table is pruned.</source>
        <translation>清理字串池。</translation>
    </message>
    <message>
        <source>Interned strings that nothing else reaches leave it. Removed: %1. Kept: %2.</source>
        <translation>從別處不可達的已 intern 的字串被移出。移除：%1。保留：%2。</translation>
    </message>
    <message>
        <source>%1 loads the class %2.</source>
        <translation>%1 載入類別 %2。</translation>
    </message>
    <message>
        <source>Its metadata takes %1 of PermGen, which now holds %2. In the heap, %3 stands for it.</source>
        <translation>它的中繼資料佔用永久代 %1，永久代現在已用 %2。在堆積中由 %3 代表它。</translation>
    </message>
    <message>
        <source>Its metadata takes %1 of Metaspace, which now holds %2. In the heap, %3 stands for it.</source>
        <translation>它的中繼資料佔用元空間 %1，元空間現在已用 %2。在堆積中由 %3 代表它。</translation>
    </message>
    <message>
        <source>A class is unloaded.</source>
        <translation>卸載了一個類別。</translation>
    </message>
    <message>
        <source>%1 classes are unloaded.</source>
        <translation>卸載了 %1 個類別。</translation>
    </message>
    <message>
        <source>Neither an instance, nor a Class object, nor the loader is reachable, so %1 of metadata are freed.</source>
        <translation>實例、Class 物件和類別載入器都不可達，所以釋放了 %1 中繼資料。</translation>
    </message>
    <message>
        <source>PermGen has no room for another class.</source>
        <translation>永久代放不下更多的類別。</translation>
    </message>
    <message>
        <source>Metaspace has no room for another class.</source>
        <translation>元空間放不下更多的類別。</translation>
    </message>
    <message>
        <source>It holds %1, and its maximum is %2. A collection must unload classes, or an OutOfMemoryError follows.</source>
        <translation>已用 %1，上限是 %2。回收必須卸載一些類別，否則就會拋出 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>It holds %1, and its threshold is %2. A collection looks for classes to unload before it grows.</source>
        <translation>已用 %1，門檻是 %2。擴充之前，先回收一次，看有沒有類別可以卸載。</translation>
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
        <translation>一個根</translation>
    </message>
    <message>
        <source>It is held by %1, unseen by the collector.</source>
        <translation>它由 %1 持有，回收器卻沒有看到。</translation>
    </message>
    <message>
        <source>It was stored in %1 (%2), and with the card mark off, no young collection looked there.</source>
        <translation>它被存入 %1（%2），而卡標記已關閉，新生代回收沒有查看那裡。</translation>
    </message>
    <message>
        <source>It was stored in %1 (%2), which the marker had finished with.</source>
        <translation>它被存入 %1（%2），而標記執行緒已處理完那裡。</translation>
    </message>
    <message>
        <source>The path from %1 was erased (%2), and no barrier noticed.</source>
        <translation>來自 %1 的路徑被刪除（%2），卻沒有屏障察覺。</translation>
    </message>
    <message>
        <source>%1 is lost: it is reachable, yet about to be freed.</source>
        <translation>%1 遺失了：它是可達的，卻即將被釋放。</translation>
    </message>
    <message>
        <source>That object or root no longer exists.</source>
        <translation>該物件或根已不存在。</translation>
    </message>
    <message>
        <source>%1 is garbage, and no program could touch it.</source>
        <translation>%1 是垃圾，任何程式都碰不到它。</translation>
    </message>
    <message>
        <source>That field cannot hold an object of that type.</source>
        <translation>該欄位不能存放這種類型的物件。</translation>
    </message>
    <message>
        <source>That belongs to a library class or to the JVM itself.</source>
        <translation>它屬於類別庫中的類別或 JVM 自身。</translation>
    </message>
    <message>
        <source>This collector has no concurrent cycle, or one is running already.</source>
        <translation>此回收器沒有並行週期，或者已有週期在執行。</translation>
    </message>
    <message>
        <source>That cannot be done.</source>
        <translation>無法執行此操作。</translation>
    </message>
    <message>
        <source>The heap waits for you.</source>
        <translation>堆積在等你操作。</translation>
    </message>
    <message>
        <source>There is no program. Allocate objects, link them, and ask for a collection.</source>
        <translation>這裡沒有程式。請配置物件、建立參考，再請求一次回收。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>the survivor space</source>
        <translation>Survivor 區</translation>
    </message>
    <message>
        <source>A reference to it was overwritten, and saved in an SATB buffer.</source>
        <translation>指向它的參考被覆寫，並存入了 SATB 緩衝區。</translation>
    </message>
    <message>
        <source>%1, on a card of the remembered set, points to it.</source>
        <translation>記憶集所列卡上的 %1 指向它。</translation>
    </message>
    <message>
        <source>A variable of %1() holds the number %2. Read as a reference it leads into this object, and the collector cannot tell which is meant.</source>
        <translation>%1() 的一個變數存放著數字 %2。當作參考來看，它正好指向這個物件內部，而回收器無法分辨它是數字還是參考。</translation>
    </message>
    <message>
        <source>The root “%1” points to it.</source>
        <translation>根「%1」指向它。</translation>
    </message>
    <message>
        <source>%1, on a dirty card of Old, points to it.</source>
        <translation>老年代髒卡上的 %1 指向它。</translation>
    </message>
    <message>
        <source>%1 points to it.</source>
        <translation>%1 指向它。</translation>
    </message>
    <message>
        <source>The heap is empty, and the program is about to start.</source>
        <translation>堆積是空的，程式即將開始。</translation>
    </message>
    <message>
        <source>G1 has cut it into %1 of %2. Each becomes Eden, survivor, old or humongous as it is needed.</source>
        <translation>G1 把它分成 %1，每個 %2。每個 Region 視需要成為 Eden、Survivor、老年代或巨型 Region。</translation>
    </message>
    <message>
        <source>New objects will go to Eden (%1). Those that outlive a collection move to a survivor space (%2), and in the end to Old (%3).</source>
        <translation>新物件將進入 Eden 區（%1）。撐過回收的移到 Survivor 區（%2），最終進入老年代（%3）。</translation>
    </message>
    <message>
        <source>%1 allocates %2 in %3.</source>
        <translation>%1 在 %3 中配置 %2。</translation>
    </message>
    <message>
        <source>Its %1 are more than half a region, %2, so it is humongous: it gets regions of its own, and never moves.</source>
        <translation>它有 %1，超過半個 Region（%2），所以是巨型物件：獨佔 Region，且從不移動。</translation>
    </message>
    <message>
        <source>The region&apos;s top pointer simply moves up by %1, which leaves %2 free.</source>
        <translation>只需把 Region 的 top 指標前移 %1，還剩 %2 可用。</translation>
    </message>
    <message>
        <source>Eden&apos;s top pointer simply moves up by %1, which leaves %2 free.</source>
        <translation>只需把 Eden 區的 top 指標前移 %1，還剩 %2 可用。</translation>
    </message>
    <message>
        <source>It takes the next %1 of the thread&apos;s own buffer (TLAB), so no lock is needed. The buffer has %2 left.</source>
        <translation>它佔用執行緒自己的緩衝區（TLAB）中接下來的 %1，無須上鎖。緩衝區還剩 %2。</translation>
    </message>
    <message>
        <source>Its %1 do not fit the thread&apos;s own buffer (TLAB), so it goes straight to the region&apos;s top.</source>
        <translation>它有 %1，執行緒自己的緩衝區（TLAB）放不下，所以直接配置在 Region 的 top 處。</translation>
    </message>
    <message>
        <source>Its %1 do not fit the thread&apos;s own buffer (TLAB), so it goes straight to Eden&apos;s top. Eden has %2 left.</source>
        <translation>它有 %1，執行緒自己的緩衝區（TLAB）放不下，所以直接配置在 Eden 區的 top 處。Eden 區還剩 %2。</translation>
    </message>
    <message>
        <source>Eden has only %1 free even after a full collection, so these %2 spill into the from-space.</source>
        <translation>Full GC 之後 Eden 區仍只有 %1 可用，所以這 %2 放進了 From 空間。</translation>
    </message>
    <message>
        <source>Its %1 reach PretenureSizeThreshold, %2, so it skips the young generation.</source>
        <translation>它有 %1，達到了 PretenureSizeThreshold（%2），所以跳過新生代。</translation>
    </message>
    <message>
        <source>Its %1 are more than all of Eden, %2, so no young collection could make room.</source>
        <translation>它有 %1，比整個 Eden 區（%2）還大，新生代回收也騰不出空間。</translation>
    </message>
    <message>
        <source>Its %1 do not fit what is left of Eden and are at least half of Eden (%2), so it goes to Old with no collection.</source>
        <translation>它有 %1，Eden 區剩餘的空間放不下，又達到了 Eden 區的一半（%2），所以不經回收直接進入老年代。</translation>
    </message>
    <message>
        <source>Eden has only %1 free and collecting cannot make room there, so Old takes these %2.</source>
        <translation>Eden 區只有 %1 可用，回收也騰不出空間，所以這 %2 由老年代接收。</translation>
    </message>
    <message>
        <source>The top pointer simply moves up by %1, which leaves %2 free.</source>
        <translation>只需把 top 指標前移 %1，還剩 %2 可用。</translation>
    </message>
    <message>
        <source>It belongs to the JVM itself, and takes no room in the heap.</source>
        <translation>它屬於 JVM 自身，不佔用堆積空間。</translation>
    </message>
    <message>
        <source>%1 sets %2 to null.</source>
        <translation>%1 把 %2 設為 null。</translation>
    </message>
    <message>
        <source>%1 points %2 at %3.</source>
        <translation>%1 讓 %2 指向 %3。</translation>
    </message>
    <message>
        <source>That reference no longer holds %1.</source>
        <translation>該參考不再持有 %1。</translation>
    </message>
    <message>
        <source>The card mark is switched off, so no young collection will learn of this reference from Old.</source>
        <translation>卡標記已關閉，新生代回收不會知道這個來自老年代的參考。</translation>
    </message>
    <message>
        <source>The card mark is switched off, so card %1 stays as it is.</source>
        <translation>卡標記已關閉，所以卡 %1 保持不變。</translation>
    </message>
    <message>
        <source>The write barrier stops early: the reference leads into no other region.</source>
        <translation>寫入屏障提前結束：這個參考沒有指向其他 Region。</translation>
    </message>
    <message>
        <source>The write barrier stops early: %1 is young, and every pause scans all live young objects.</source>
        <translation>寫入屏障提前結束：%1 在新生代，而每次停頓都會掃描所有存活的新生代物件。</translation>
    </message>
    <message>
        <source>The write barrier marks a card, but %1 is young, and only Old&apos;s cards are ever scanned.</source>
        <translation>寫入屏障標記了一張卡，但 %1 在新生代，而只有老年代的卡才會被掃描。</translation>
    </message>
    <message>
        <source>%1 lies outside the heap, so its references count as roots.</source>
        <translation>%1 在堆積之外，所以它的參考算作根。</translation>
    </message>
    <message>
        <source>The reference crosses regions, so the write barrier dirties card %1 and queues it for the target&apos;s remembered set.</source>
        <translation>這個參考跨越了 Region，所以寫入屏障把卡 %1 變髒並放入佇列，等待記入目標的記憶集。</translation>
    </message>
    <message>
        <source>Old now points to a young object. The write barrier dirties card %1, so the next young collection finds this reference without searching all of Old.</source>
        <translation>老年代現在指向一個新生代物件。寫入屏障把卡 %1 變髒，下一次新生代回收不必搜尋整個老年代就能找到這個參考。</translation>
    </message>
    <message>
        <source>The write barrier dirties card %1. It does so after every reference store, without looking at what is stored.</source>
        <translation>寫入屏障把卡 %1 變髒。每次寫入參考後它都這樣做，不看寫入的是什麼。</translation>
    </message>
    <message>
        <source>The write barrier stops: card %1 is dirty and queued already.</source>
        <translation>寫入屏障結束：卡 %1 已是髒卡，並且已在佇列中。</translation>
    </message>
    <message>
        <source>The write barrier marks card %1, which is dirty already: marking is cheaper than checking.</source>
        <translation>寫入屏障標記卡 %1，儘管它已是髒卡：直接標記比先檢查更省事。</translation>
    </message>
    <message>
        <source>%1 copies %2 from %3 to %4.</source>
        <translation>%1 把 %2 從 %3 複製到 %4。</translation>
    </message>
    <message>
        <source>System.arraycopy runs the write barrier once for the whole range, and dirties %1.</source>
        <translation>System.arraycopy 對整個範圍只執行一次寫入屏障，把 %1 變髒。</translation>
    </message>
    <message>
        <source>Only the references are copied, not the objects. No clean card of Old is touched.</source>
        <translation>只複製參考，不複製物件。沒有改動老年代中任何乾淨的卡。</translation>
    </message>
    <message>
        <source>The root lets go of %1, which is garbage unless something else leads to it.</source>
        <translation>這個根不再持有 %1；如果沒有別的路徑通往它，它就是垃圾。</translation>
    </message>
    <message>
        <source>“%1” becomes null.</source>
        <translation>「%1」變為 null。</translation>
    </message>
    <message>
        <source>Nothing is freed until a collection runs.</source>
        <translation>回收發生之前，不會釋放任何記憶體。</translation>
    </message>
    <message>
        <source>“%1” now points to %2.</source>
        <translation>「%1」現在指向 %2。</translation>
    </message>
    <message>
        <source>%1 prints “%2”.</source>
        <translation>%1 輸出「%2」。</translation>
    </message>
    <message>
        <source>The line goes to System.err.</source>
        <translation>這一行寫到 System.err。</translation>
    </message>
    <message>
        <source>The line goes to System.out.</source>
        <translation>這一行寫到 System.out。</translation>
    </message>
    <message>
        <source>%1 throws %2.</source>
        <translation>%1 拋出 %2。</translation>
    </message>
    <message>
        <source>An exception is an object like any other. Each frame that it leaves takes its roots with it.</source>
        <translation>例外也是普通的物件。它每退出一個堆疊框架，那個堆疊框架中的根就隨之消失。</translation>
    </message>
    <message>
        <source>Nothing in %1 catches the %2.</source>
        <translation>%1 中沒有程式碼捕捉 %2。</translation>
    </message>
    <message>
        <source>Its message is “%1”.</source>
        <translation>它的訊息是「%1」。</translation>
    </message>
    <message>
        <source>The thread prints a stack trace and ends.</source>
        <translation>執行緒輸出堆疊追蹤後結束。</translation>
    </message>
    <message>
        <source>%1 computes without touching the heap&apos;s references.</source>
        <translation>%1 在做計算，沒有改動堆積中的參考。</translation>
    </message>
    <message>
        <source>In %1 loop turns and calls it has made no object, so the collector has nothing to do.</source>
        <translation>在 %1 次迴圈和呼叫中它沒有建立物件，回收器無事可做。</translation>
    </message>
    <message>
        <source>%1 takes %2 of Eden as its own buffer (TLAB).</source>
        <translation>%1 從 Eden 區取 %2 作為自己的緩衝區（TLAB）。</translation>
    </message>
    <message>
        <source>Inside it the thread can allocate with no lock.</source>
        <translation>執行緒在其中配置物件無須上鎖。</translation>
    </message>
    <message>
        <source>There is no room for a new %1.</source>
        <translation>沒有空間存放新的 %1。</translation>
    </message>
    <message>
        <source>It is humongous: %1 needs free regions side by side for its %2, and asks for a pause.</source>
        <translation>它是巨型物件：%1 需要連續的可用 Region 來容納這 %2，於是請求一次停頓。</translation>
    </message>
    <message>
        <source>%1 needs %2 and Eden may take no more regions, so it asks for a pause.</source>
        <translation>%1 需要 %2，而 Eden 區不能再佔用更多 Region，於是請求一次停頓。</translation>
    </message>
    <message>
        <source>Old has no room for a new %1.</source>
        <translation>老年代放不下新的 %1。</translation>
    </message>
    <message>
        <source>%1 needs %2 and Old has %3 free, so it asks for a collection.</source>
        <translation>%1 需要 %2，而老年代只有 %3 可用，於是請求一次回收。</translation>
    </message>
    <message>
        <source>Eden has no room for a new %1.</source>
        <translation>Eden 區放不下新的 %1。</translation>
    </message>
    <message>
        <source>%1 needs %2 and Eden has %3 free, so it asks for a collection.</source>
        <translation>%1 需要 %2，而 Eden 區只有 %3 可用，於是請求一次回收。</translation>
    </message>
    <message>
        <source>The JVM gives up: GC overhead limit exceeded.</source>
        <translation>JVM 放棄了：GC overhead limit exceeded。</translation>
    </message>
    <message>
        <source>Nearly all the time goes to full collections that leave only %1 free in Old, so %2 gets an OutOfMemoryError.</source>
        <translation>時間幾乎全花在 Full GC 上，老年代卻只剩 %1 可用，所以 %2 得到 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>The heap is out of memory.</source>
        <translation>堆積記憶體耗盡。</translation>
    </message>
    <message>
        <source>After every kind of collection, %1 fit neither Eden (%2 free) nor Old (%3 free), so %4 gets an OutOfMemoryError.</source>
        <translation>各種回收都試過了，Eden 區（可用 %2）和老年代（可用 %3）仍放不下 %1，所以 %4 得到 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>You ask for a collection.</source>
        <translation>你請求了一次回收。</translation>
    </message>
    <message>
        <source>The heap holds %1 now.</source>
        <translation>堆積現在已用 %1。</translation>
    </message>
    <message>
        <source>%1 calls System.gc().</source>
        <translation>%1 呼叫 System.gc()。</translation>
    </message>
    <message>
        <source>-XX:+DisableExplicitGC is set, so nothing happens.</source>
        <translation>設定了 -XX:+DisableExplicitGC，所以什麼也不會發生。</translation>
    </message>
    <message>
        <source>That asks for a full collection, whether the heap needs one or not. It holds %1 now.</source>
        <translation>這會請求一次 Full GC，不管堆積是否需要。堆積現在已用 %1。</translation>
    </message>
    <message>
        <source>The thread %1 starts to run.</source>
        <translation>執行緒 %1 開始執行。</translation>
    </message>
    <message>
        <source>It shares the heap but has its own stack, whose references are roots too.</source>
        <translation>它與其他執行緒共享堆積，但有自己的堆疊，堆疊中的參考也是根。</translation>
    </message>
    <message>
        <source>The thread %1 ends.</source>
        <translation>執行緒 %1 結束。</translation>
    </message>
    <message>
        <source>Its stack is gone, so whatever only it could reach is garbage.</source>
        <translation>它的堆疊消失了，只有它才能到達的物件都成了垃圾。</translation>
    </message>
    <message>
        <source>A waiting thread counts as stopped, so no collection has to wait for it. Its stack still holds roots.</source>
        <translation>等待中的執行緒視同已停止，回收不必等它。它的堆疊中仍然有根。</translation>
    </message>
    <message>
        <source>%1 sleeps for %2.</source>
        <translation>%1 休眠 %2。</translation>
    </message>
    <message>
        <source>%1 waits for %2 to end.</source>
        <translation>%1 等待 %2 結束。</translation>
    </message>
    <message>
        <source>%1 waits for a lock that %2 holds.</source>
        <translation>%1 等待 %2 持有的鎖。</translation>
    </message>
    <message>
        <source>%1 waits for a lock.</source>
        <translation>%1 等待鎖。</translation>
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
        <translation>程式正全速執行。</translation>
    </message>
    <message>
        <source>Collections so far: %1 young and %2 full, with pauses of %3 in all. Pause to see the objects again.</source>
        <translation>目前已有 %1 次新生代回收、%2 次 Full GC，共停頓 %3。暫停後可再次看到物件。</translation>
    </message>
    <message>
        <source>Every step is recorded again.</source>
        <translation>重新開始記錄每一步。</translation>
    </message>
    <message>
        <source>A walk of the heap found %1. Objects have new numbers, and their earlier lives are unknown.</source>
        <translation>走訪堆積找到了 %1。物件已重新編號，此前的經歷不得而知。</translation>
    </message>
    <message>
        <source>It never needed a collection.</source>
        <translation>它自始至終不需要回收。</translation>
    </message>
    <message>
        <source>Collections: %1 young and %2 full, with pauses of %3 in all.</source>
        <translation>共有 %1 次新生代回收、%2 次 Full GC，總計停頓 %3。</translation>
    </message>
    <message>
        <source>The program has finished.</source>
        <translation>程式執行結束。</translation>
    </message>
    <message>
        <source>The program has ended with an error (exit status %1).</source>
        <translation>程式因錯誤而結束（結束狀態 %1）。</translation>
    </message>
    <message>
        <source>The program has called System.exit(%1).</source>
        <translation>程式呼叫了 System.exit(%1)。</translation>
    </message>
    <message>
        <source>Every thread is waiting, so none can wake another.</source>
        <translation>所有執行緒都在等待，誰也無法喚醒別的執行緒。</translation>
    </message>
    <message>
        <source>%1 waits for %2.</source>
        <translation>%1 在等 %2。</translation>
    </message>
    <message>
        <source>The program is deadlocked.</source>
        <translation>程式發生了死結。</translation>
    </message>
    <message>
        <source>The run stops: it has lost a reachable object.</source>
        <translation>執行停止：遺失了一個可達物件。</translation>
    </message>
    <message>
        <source>A real JVM would go on with a dangling reference. Run it again with the barrier on.</source>
        <translation>真實的 JVM 會帶著懸置參考繼續執行。請開啟屏障再執行一次。</translation>
    </message>
    <message>
        <source>The run cannot go on.</source>
        <translation>執行無法繼續。</translation>
    </message>
    <message>
        <source>%1 takes free region %2 for Eden.</source>
        <translation>%1 把可用的 Region %2 用作 Eden 區。</translation>
    </message>
    <message>
        <source>The young generation now has %1 of the %2 that it may take before the next pause.</source>
        <translation>下一次停頓之前新生代最多可用 %2，現在已有 %1 個。</translation>
    </message>
    <message>
        <source>%1 refines card %2, in %3.</source>
        <translation>%1 細化 %3 中的卡 %2。</translation>
    </message>
    <message>
        <source>It points into no other region, so it is simply clean again.</source>
        <translation>它沒有指向其他 Region，所以直接變回乾淨。</translation>
    </message>
    <message>
        <source>It points into %1, so it enters that region&apos;s remembered set, and is clean again.</source>
        <translation>它指向 %1，所以記入該 Region 的記憶集，然後變回乾淨。</translation>
    </message>
    <message>
        <source>It points into %1, such as %2. It enters the remembered set of each, and is clean again.</source>
        <translation>它指向 %1，例如 %2。它被記入其中每一個的記憶集，然後變回乾淨。</translation>
    </message>
    <message>
        <source>G1 adds old region %1 to the collection set.</source>
        <translation>G1 把老年代 Region %1 加入回收集合。</translation>
    </message>
    <message>
        <source>G1 leaves old region %1, and all ranked below it.</source>
        <translation>G1 不選老年代 Region %1，排在它後面的也都不選。</translation>
    </message>
    <message>
        <source>It frees %1 for a predicted %2. Each mixed pause must take at least %3, whatever the cost.</source>
        <translation>可釋放 %1，預計耗時 %2。不論代價多大，每次混合回收至少要選 %3。</translation>
    </message>
    <message>
        <source>It frees %1 for a predicted %2, which fits the %3 left of the pause goal.</source>
        <translation>可釋放 %1，預計耗時 %2，沒有超出停頓目標剩餘的 %3。</translation>
    </message>
    <message>
        <source>It would take a predicted %1, and only %2 are left of the pause goal.</source>
        <translation>預計要耗時 %1，而停頓目標只剩 %2。</translation>
    </message>
    <message>
        <source>No pause takes more than %1 of Old (G1OldCSetRegionThresholdPercent).</source>
        <translation>一次停頓最多從老年代選 %1（G1OldCSetRegionThresholdPercent）。</translation>
    </message>
    <message>
        <source>Together they hold no more garbage than the %1 of the heap that G1HeapWastePercent tolerates.</source>
        <translation>它們的垃圾加起來，也沒有超過 G1HeapWastePercent 容許的量（堆積的 %1）。</translation>
    </message>
    <message>
        <source>The young size is fixed, so a pause takes only the minimum of %1.</source>
        <translation>新生代大小是固定的，所以一次停頓只選最低限度的 %1。</translation>
    </message>
    <message>
        <source>The collection set has %1.</source>
        <translation>回收集合中有 %1。</translation>
    </message>
    <message>
        <source>Eden: %1, survivor: %2, old: %3. G1 predicts a pause of %4, against a goal of %5.</source>
        <translation>Eden：%1，Survivor：%2，老年代：%3。G1 預計停頓 %4，目標是 %5。</translation>
    </message>
    <message>
        <source>G1 frees %1 at a stroke.</source>
        <translation>G1 一舉釋放 %1。</translation>
    </message>
    <message>
        <source>It copied %1 out, and never looked at the garbage: %2 (%3).</source>
        <translation>它只複製出存活的 %1，完全沒有查看垃圾：%2（%3）。</translation>
    </message>
    <message>
        <source>It could not empty %1, now counted as old.</source>
        <translation>有 %1 沒能清空，現在算作老年代。</translation>
    </message>
    <message>
        <source>G1 frees a humongous %1 early.</source>
        <translation>G1 提前釋放一個巨型的 %1。</translation>
    </message>
    <message>
        <source>The pause found no reference to its %1, so %2 can be freed with no marking cycle.</source>
        <translation>這次停頓沒有發現指向這 %1 的參考，所以不經標記週期就能釋放 %2。</translation>
    </message>
    <message>
        <source>Cleanup frees region %1.</source>
        <translation>清理階段釋放 Region %1。</translation>
    </message>
    <message>
        <source>Marking found nothing live in its %1, so nothing has to be copied.</source>
        <translation>標記在它的 %1 中沒有發現存活物件，所以無須複製。</translation>
    </message>
    <message>
        <source>No old region is worth evacuating, so no mixed collection follows.</source>
        <translation>沒有值得疏散的老年代 Region，所以不會進行混合回收。</translation>
    </message>
    <message>
        <source>They hold %1 of garbage, more than the %2 tolerated, so mixed collections follow.</source>
        <translation>它們含有 %1 垃圾，超過容許的 %2，所以接下來進行混合回收。</translation>
    </message>
    <message>
        <source>They hold %1 of garbage, within the %2 tolerated, so no mixed collection follows.</source>
        <translation>它們含有 %1 垃圾，在容許的 %2 以內，所以不會進行混合回收。</translation>
    </message>
    <message>
        <source>G1 finds no old region to rank.</source>
        <translation>G1 沒有找到可排序的老年代 Region。</translation>
    </message>
    <message>
        <source>G1 ranks %1, garbage first.</source>
        <translation>G1 給 %1 排序，垃圾優先。</translation>
    </message>
    <message>
        <source>Left out as too full of live data: %1.</source>
        <translation>因存活資料太多而排除：%1。</translation>
    </message>
    <message>
        <source>That is the most whose predicted pause, %1, meets the goal of %2.</source>
        <translation>這是預計停頓（%1）不超過目標 %2 的最大規模。</translation>
    </message>
    <message>
        <source>It may not be smaller. The predicted pause is %1, against a goal of %2.</source>
        <translation>不能再小了。預計停頓 %1，目標是 %2。</translation>
    </message>
    <message>
        <source>The pause goal of %1 would allow more, but G1MaxNewSizePercent does not.</source>
        <translation>%1 的停頓目標允許更大，但 G1MaxNewSizePercent 不允許。</translation>
    </message>
    <message>
        <source>More would eat into the free regions that G1ReservePercent keeps for evacuation.</source>
        <translation>再大就會佔用 G1ReservePercent 為疏散預留的可用 Region。</translation>
    </message>
    <message>
        <source>The flags fix its size, so the pause goal has no say.</source>
        <translation>參數固定了它的大小，停頓目標不起作用。</translation>
    </message>
    <message>
        <source>Mixed collections keep it small, which leaves time in the pause for old regions.</source>
        <translation>混合回收期間它保持較小，好在停頓中給老年代 Region 留出時間。</translation>
    </message>
    <message>
        <source>The young generation stays at %1.</source>
        <translation>新生代保持為 %1。</translation>
    </message>
    <message>
        <source>The young generation goes from %1 to %2.</source>
        <translation>新生代從 %1 個變為 %2。</translation>
    </message>
    <message>
        <source>The heap grows from %1 to %2.</source>
        <translation>堆積從 %1 擴充到 %2。</translation>
    </message>
    <message>
        <source>The heap shrinks from %1 to %2.</source>
        <translation>堆積從 %1 縮減到 %2。</translation>
    </message>
    <message>
        <source>After a full collection, its free share must lie between MinHeapFreeRatio and MaxHeapFreeRatio.</source>
        <translation>Full GC 之後，堆積的可用比例必須介於 MinHeapFreeRatio 和 MaxHeapFreeRatio 之間。</translation>
    </message>
    <message>
        <source>Pauses take more of the time than GCTimeRatio allows, and a larger heap needs fewer.</source>
        <translation>停頓所佔的時間超過了 GCTimeRatio 的限度，而堆積越大，停頓次數越少。</translation>
    </message>
    <message>
        <source>A hole of exactly %1 is on the free lists.</source>
        <translation>可用串列上正好有一個 %1 的可用區塊。</translation>
    </message>
    <message>
        <source>It takes %1 of the smallest hole that fits, which leaves %2.</source>
        <translation>它從放得下的最小可用區塊中取 %1，還剩 %2。</translation>
    </message>
    <message>
        <source>Its count is 0 until something points to it.</source>
        <translation>在有參考指向它之前，它的計數為 0。</translation>
    </message>
    <message>
        <source>It is black from the start, so this cycle will not free it.</source>
        <translation>它一開始就是黑色，所以本週期不會釋放它。</translation>
    </message>
    <message>
        <source>%1 is freed in turn: its count is 0.</source>
        <translation>%1 隨之被釋放：它的計數為 0。</translation>
    </message>
    <message>
        <source>%1 is freed at once: its count is 0.</source>
        <translation>%1 立即被釋放：它的計數為 0。</translation>
    </message>
    <message>
        <source>Its %1 go back on the free lists.</source>
        <translation>它佔的 %1 回到可用串列。</translation>
    </message>
    <message>
        <source>It held %1, so the count of what it pointed to drops as well.</source>
        <translation>它持有 %1，所以被它指向的物件的計數也隨之減少。</translation>
    </message>
    <message>
        <source>The young collection may not run.</source>
        <translation>不能進行新生代回收。</translation>
    </message>
    <message>
        <source>%1 still holds objects, so there is nowhere to copy to.</source>
        <translation>%1 中還有物件，所以無處可複製。</translation>
    </message>
    <message>
        <source>Old can take %1, which covers neither the %2 expected to be promoted nor all %3 of the young objects.</source>
        <translation>老年代能容納 %1，既不夠預計晉升的 %2，也不夠全部新生代物件的 %3。</translation>
    </message>
    <message>
        <source>Old has enough room, so the young collection may run.</source>
        <translation>老年代空間足夠，可以進行新生代回收。</translation>
    </message>
    <message>
        <source>Old probably has enough room, so the young collection may run.</source>
        <translation>老年代空間多半夠用，可以進行新生代回收。</translation>
    </message>
    <message>
        <source>Old can take %1. That is less than all %2 of the young objects, but nothing has been promoted so far, so the collector takes the risk.</source>
        <translation>老年代能容納 %1，少於全部新生代物件的 %2；但至今還沒有物件晉升過，所以回收器冒險一試。</translation>
    </message>
    <message>
        <source>Old can take %1, enough even if all %2 of the young objects were promoted.</source>
        <translation>老年代能容納 %1，即使 %2 的新生代物件全部晉升也夠用。</translation>
    </message>
    <message>
        <source>Old can take %1. That is less than all %2 of the young objects, but earlier collections suggest that only %3 will be promoted.</source>
        <translation>老年代能容納 %1，少於全部新生代物件的 %2；但根據以往的回收，預計只會晉升 %3。</translation>
    </message>
    <message>
        <source>%1 scans card %2, in %3.</source>
        <translation>%1 掃描 %3 中的卡 %2。</translation>
    </message>
    <message>
        <source>A remembered set lists it. It covers %1, with %2 into the collection set.</source>
        <translation>記憶集中列有這張卡。它涵蓋 %1，其中有 %2 指向回收集合。</translation>
    </message>
    <message>
        <source>%1 scans dirty card %2.</source>
        <translation>%1 掃描髒卡 %2。</translation>
    </message>
    <message>
        <source>It covers %1, with no reference to a young object, so it is clean again.</source>
        <translation>它涵蓋 %1，沒有指向新生代物件的參考，所以變回乾淨。</translation>
    </message>
    <message>
        <source>It covers %1, with %2 to the young generation. Such a reference counts as a root.</source>
        <translation>它涵蓋 %1，其中有 %2 指向新生代。這樣的參考算作根。</translation>
    </message>
    <message>
        <source>Its age, %1, is below the threshold, %2, and %3 has room.</source>
        <translation>它的年齡是 %1，低於門檻 %2，而且 %3 還有空間。</translation>
    </message>
    <message>
        <source>Its age, %1, has reached the threshold, %2.</source>
        <translation>它的年齡是 %1，已達到門檻 %2。</translation>
    </message>
    <message>
        <source>Its age is only %1, but the survivor regions are full, so it is promoted early.</source>
        <translation>它的年齡只有 %1，但 Survivor Region 已滿，所以提前晉升。</translation>
    </message>
    <message>
        <source>Its age is only %1, but the %2 left in %3 are too few for another promotion buffer.</source>
        <translation>它的年齡只有 %1，但 %3 剩下的 %2 不夠再分出一個晉升緩衝區。</translation>
    </message>
    <message>
        <source>Its age is only %1, but it needs %2 and %3 has %4 free, so it is promoted early.</source>
        <translation>它的年齡只有 %1，但它需要 %2，而 %3 只有 %4 可用，所以提前晉升。</translation>
    </message>
    <message>
        <source>Its region is being emptied, to free the garbage around it.</source>
        <translation>它所在的 Region 正被清空，以便釋放它周圍的垃圾。</translation>
    </message>
    <message>
        <source>-XX:+AlwaysTenure promotes every survivor at once.</source>
        <translation>-XX:+AlwaysTenure 讓所有存活物件立即晉升。</translation>
    </message>
    <message>
        <source>%1 promotes %2 from %3 to %4.</source>
        <translation>%1 把 %2 從 %3 晉升到 %4。</translation>
    </message>
    <message>
        <source>%1 comes to %2 again.</source>
        <translation>%1 再次遇到 %2。</translation>
    </message>
    <message>
        <source>It could not be moved and is forwarded to itself, so “%1” stays as it is.</source>
        <translation>它沒能移走，轉送指標指向自身，所以「%1」保持不變。</translation>
    </message>
    <message>
        <source>%1 follows the forwarding pointer of %2.</source>
        <translation>%1 跟隨 %2 的轉送指標。</translation>
    </message>
    <message>
        <source>It has been copied already, so “%1” just gets its new address in %2, %3.</source>
        <translation>它已經複製過，所以只需把「%1」改為它在 %2 中的新位址 %3。</translation>
    </message>
    <message>
        <source>Evacuation fails: there is no room for %1.</source>
        <translation>疏散失敗：沒有空間存放 %1。</translation>
    </message>
    <message>
        <source>It needs %1 and no region is free (to-space exhausted). It stays, forwarded to itself, and its region will become old.</source>
        <translation>它需要 %1，卻沒有可用的 Region（to-space exhausted）。它留在原地，轉送指標指向自身，所在的 Region 將成為老年代。</translation>
    </message>
    <message>
        <source>Promotion fails: no hole fits %1.</source>
        <translation>晉升失敗：沒有可用區塊放得下 %1。</translation>
    </message>
    <message>
        <source>It needs %1. Old has %2 free, but in pieces: the largest hole has %3. A full collection must follow.</source>
        <translation>它需要 %1。老年代有 %2 可用，但都是碎片：最大的可用區塊只有 %3。接下來必須進行 Full GC。</translation>
    </message>
    <message>
        <source>Promotion fails: there is no room for %1.</source>
        <translation>晉升失敗：沒有空間存放 %1。</translation>
    </message>
    <message>
        <source>It needs %1, and Old, with %2 free, cannot take it. It stays where it is, forwarded to itself, and a full collection must follow.</source>
        <translation>它需要 %1，而老年代只有 %2 可用，容納不下。它留在原地，轉送指標指向自身，接下來必須進行 Full GC。</translation>
    </message>
    <message>
        <source>Card %1 is queued for a remembered set.</source>
        <translation>卡 %1 進入佇列，等待記入記憶集。</translation>
    </message>
    <message>
        <source>%1 points to %2, in another region, which must know of that reference.</source>
        <translation>%1 指向另一個 Region 中的 %2，那個 Region 必須知道這個參考。</translation>
    </message>
    <message>
        <source>Card %1 is left dirty for the next collection.</source>
        <translation>卡 %1 保持為髒卡，留給下一次回收。</translation>
    </message>
    <message>
        <source>%1 in Old points to %2, which is still young, so that reference must be found again.</source>
        <translation>老年代中的 %1 指向仍在新生代的 %2，下次還得找到這個參考。</translation>
    </message>
    <message>
        <source>Eden and the from-space are emptied at a stroke.</source>
        <translation>Eden 區和 From 空間被一舉清空。</translation>
    </message>
    <message>
        <source>Moving their top pointers back frees %1 (%2); garbage is never even looked at. %3 survived, and %4 went to Old.</source>
        <translation>把 top 指標撥回起點，就釋放了 %1（%2），完全不必查看垃圾。%3 存活，%4 進入老年代。</translation>
    </message>
    <message>
        <source>The survivor spaces swap roles.</source>
        <translation>兩個 Survivor 區互換角色。</translation>
    </message>
    <message>
        <source>%1 holds the survivors and is now the from-space. The next collection will copy to %2. Only the names change; nothing moves.</source>
        <translation>%1 存放著存活物件，現在是 From 空間。下一次回收將複製到 %2。變的只是名稱，物件並不移動。</translation>
    </message>
    <message>
        <source>All survivors together take %1, within the desired %2, so MaxTenuringThreshold applies.</source>
        <translation>存活物件共佔 %1，沒有超過期望的 %2，所以採用 MaxTenuringThreshold。</translation>
    </message>
    <message>
        <source>The survivors of age 1 alone take %1, more than the desired %2.</source>
        <translation>僅年齡為 1 的存活物件就佔 %1，超過了期望的 %2。</translation>
    </message>
    <message>
        <source>The survivors of ages 1 to %1 together take %2, more than the desired %3.</source>
        <translation>年齡 1 到 %1 的存活物件共佔 %2，超過了期望的 %3。</translation>
    </message>
    <message>
        <source>The next collection promotes those of age %1 or more.</source>
        <translation>下一次回收將晉升年齡達到 %1 的物件。</translation>
    </message>
    <message>
        <source>The to-space overflowed, so objects should leave it sooner.</source>
        <translation>To 空間溢出了，所以物件應當早些離開。</translation>
    </message>
    <message>
        <source>The survivor spaces cannot grow further, so objects should leave them sooner.</source>
        <translation>Survivor 區不能再擴大，所以物件應當早些離開。</translation>
    </message>
    <message>
        <source>Young collections cost more time than full ones, so objects should be copied fewer times.</source>
        <translation>新生代回收比 Full GC 更耗時，所以應當減少物件的複製次數。</translation>
    </message>
    <message>
        <source>Full collections cost more time than young ones, so objects should stay young for longer.</source>
        <translation>Full GC 比新生代回收更耗時，所以物件應當在新生代多留一陣子。</translation>
    </message>
    <message>
        <source>Parallel Scavenge keeps no table of ages. Only its adaptive policy moves the threshold, and it has not done so.</source>
        <translation>Parallel Scavenge 沒有年齡表。只有自適應策略會調整門檻，而它這次沒有調整。</translation>
    </message>
    <message>
        <source>The tenuring threshold stays at %1.</source>
        <translation>晉升門檻保持為 %1。</translation>
    </message>
    <message>
        <source>The tenuring threshold drops from %1 to %2.</source>
        <translation>晉升門檻從 %1 降到 %2。</translation>
    </message>
    <message>
        <source>The tenuring threshold rises from %1 to %2.</source>
        <translation>晉升門檻從 %1 升到 %2。</translation>
    </message>
    <message>
        <source>It gives back what it grew by in this pause, since enough is free without it.</source>
        <translation>不靠這次停頓中擴充的部分，可用空間也已足夠，所以把它歸還。</translation>
    </message>
    <message>
        <source>That is a root, and whatever a root leads to stays alive.</source>
        <translation>這是一個根，從根可達的物件都會存活。</translation>
    </message>
    <message>
        <source>Pauses of marking cycles: %1 more.</source>
        <translation>另有 %1 次標記週期內的停頓。</translation>
    </message>
</context>
<context>
    <name>ObjectBox</name>
    <message>
        <source>hole</source>
        <translation>可用區塊</translation>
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
        <translation>軟可達</translation>
    </message>
    <message>
        <source>soft only</source>
        <translation>僅軟參考</translation>
    </message>
    <message>
        <source>weakly reachable</source>
        <translation>弱可達</translation>
    </message>
    <message>
        <source>weak only</source>
        <translation>僅弱參考</translation>
    </message>
    <message>
        <source>awaits finalize()</source>
        <translation>等待 finalize()</translation>
    </message>
    <message>
        <source>finalizable</source>
        <translation>待終結</translation>
    </message>
    <message>
        <source>phantom reachable</source>
        <translation>虛可達</translation>
    </message>
    <message>
        <source>phantom</source>
        <translation>虛可達</translation>
    </message>
    <message>
        <source>count %1</source>
        <translation>計數 %1</translation>
    </message>
    <message>
        <source>leaked</source>
        <translation>已洩漏</translation>
    </message>
    <message>
        <source>LOST</source>
        <translation>遺失</translation>
    </message>
    <message>
        <source>floating garbage</source>
        <translation>浮動垃圾</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>浮動</translation>
    </message>
    <message>
        <source>racing</source>
        <translation>競爭中</translation>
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
        <translation>已移動</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>不動</translation>
    </message>
    <message>
        <source>new: counts as live</source>
        <translation>新物件：算作存活</translation>
    </message>
    <message>
        <source>new: live</source>
        <translation>新：存活</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>年齡 %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 objects, mostly %2</source>
        <translation>%1 個物件，多為 %2</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 個物件</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>%1 個已移走</translation>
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
        <translation>點選展開</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>可用 %1</translation>
    </message>
    <message>
        <source>%1
%2 from %3
Click to unfold.</source>
        <translation>%1
從 %3 起的 %2
點選展開。</translation>
    </message>
    <message>
        <source>%1 has %2 left in its own allocation buffer (TLAB).</source>
        <translation>%1 自己的配置緩衝區（TLAB）還剩 %2。</translation>
    </message>
    <message>
        <source>%1 has %2 left in its own promotion buffer (PLAB).</source>
        <translation>%1 自己的晉升緩衝區（PLAB）還剩 %2。</translation>
    </message>
</context>
<context>
    <name>ObjectFacts</name>
    <message>
        <source>forwarded to itself · tag 11</source>
        <translation>轉送到自身 · 旗標位元 11</translation>
    </message>
    <message>
        <source>forwarded to %1 · tag 11</source>
        <translation>轉送到 %1 · 旗標位元 11</translation>
    </message>
    <message>
        <source>age %1 (bits %2)</source>
        <translation>年齡 %1（二進位 %2）</translation>
    </message>
    <message>
        <source>its old place, %1, is forwarded (tag 11)</source>
        <translation>原位置 %1 已轉送（旗標位元 11）</translation>
    </message>
    <message>
        <source>%1 · due for promotion (threshold %2)</source>
        <translation>%1 · 即將晉升（門檻 %2）</translation>
    </message>
    <message>
        <source>%1 · the threshold is %2</source>
        <translation>%1 · 門檻為 %2</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1 more that are not null</source>
        <translation>另有 %1 個不為 null</translation>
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
        <translation>選取它即可查看</translation>
    </message>
    <message>
        <source>Leaked</source>
        <translation>已洩漏</translation>
    </message>
    <message>
        <source>No root leads to it, but a cycle keeps its count above 0, so it is never freed.</source>
        <translation>從根已不可達，但循環參考使它的計數大於 0，所以永遠不會釋放。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>Floating: no root leads to it, but this cycle counts it as live, so it waits for the next.</source>
        <translation>浮動垃圾：從根已不可達，但本週期把它算作存活，要等到下一週期。</translation>
    </message>
    <message>
        <source>No root leads to it. It takes up room until its space is collected.</source>
        <translation>從根已不可達。在所在空間被回收之前，它仍佔著記憶體。</translation>
    </message>
    <message>
        <source>its thread has just made it</source>
        <translation>執行緒剛剛建立了它</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 個</translation>
    </message>
    <message>
        <source>Held only by</source>
        <translation>僅有的參考</translation>
    </message>
    <message>
        <source>a %1 reference:</source>
        <translation>%1參考：</translation>
    </message>
    <message>
        <source>by nothing: a full collection, or a cycle&apos;s remark, can unload it</source>
        <translation>無：Full GC 或週期中的重新標記可以卸載它</translation>
    </message>
    <message>
        <source>by its loader, %1</source>
        <translation>它的類別載入器 %1</translation>
    </message>
    <message>
        <source>by an instance, %1</source>
        <translation>實例 %1</translation>
    </message>
    <message>
        <source>by a Class object, %1</source>
        <translation>Class 物件 %1</translation>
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
        <translation>在 GC %1 中晉升：To 空間已滿</translation>
    </message>
    <message>
        <source>promoted in GC %1: AlwaysTenure</source>
        <translation>在 GC %1 中晉升：AlwaysTenure</translation>
    </message>
    <message>
        <source>promoted in GC %1: old enough</source>
        <translation>在 GC %1 中晉升：年齡已到</translation>
    </message>
    <message>
        <source>the heap</source>
        <translation>堆積</translation>
    </message>
    <message>
        <source>a humongous region</source>
        <translation>巨型 Region</translation>
    </message>
    <message>
        <source>the from-space</source>
        <translation>From 空間</translation>
    </message>
    <message>
        <source>made before recording resumed</source>
        <translation>建立於恢復記錄之前</translation>
    </message>
    <message>
        <source>made in %1 before the first GC</source>
        <translation>首次 GC 之前建立於 %1</translation>
    </message>
    <message>
        <source>made in %1 after GC %2</source>
        <translation>GC %2 之後建立於 %1</translation>
    </message>
    <message>
        <source>copied to a survivor space once</source>
        <translation>複製到 Survivor 區 1 次</translation>
    </message>
    <message>
        <source>copied to a survivor space %1 times</source>
        <translation>複製到 Survivor 區 %1 次</translation>
    </message>
    <message>
        <source>last moved in GC %1</source>
        <translation>最近一次在 GC %1 中移動</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>目標位址</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>參考計數</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年齡</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>none: above TAMS, so it counts as live</source>
        <translation>無：在 TAMS 之上，算作存活</translation>
    </message>
    <message>
        <source>black: new since the cycle began</source>
        <translation>黑色：週期開始後新增</translation>
    </message>
    <message>
        <source>Queued in</source>
        <translation>所在佇列</translation>
    </message>
    <message>
        <source>the SATB buffer of %1</source>
        <translation>%1 的 SATB 緩衝區</translation>
    </message>
    <message>
        <source>Class held</source>
        <translation>類別的持有者</translation>
    </message>
    <message>
        <source>Pointed to by</source>
        <translation>參考來源</translation>
    </message>
    <message>
        <source>Mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>物件標頭</translation>
    </message>
    <message>
        <source>16 B: mark word, class, length</source>
        <translation>16 B：Mark Word、類別指標、長度</translation>
    </message>
    <message>
        <source>12 B: mark word, class</source>
        <translation>12 B：Mark Word、類別指標</translation>
    </message>
    <message>
        <source>Made at</source>
        <translation>建立位置</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Life so far</source>
        <translation>經歷</translation>
    </message>
</context>
<context>
    <name>ObjectsPicture</name>
    <message>
        <source>Click a region to open it here.</source>
        <translation>點選一個 Region，在這裡展開。</translation>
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
        <translation>記錄的物件還太少。</translation>
    </message>
    <message>
        <source>age, in objects made since</source>
        <translation>年齡（此後建立的物件數）</translation>
    </message>
    <message>
        <source>No pause has ended yet.</source>
        <translation>還沒有已結束的停頓。</translation>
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
        <translation>週期</translation>
    </message>
    <message>
        <source>No collector has paused.</source>
        <translation>沒有回收器發生過停頓。</translation>
    </message>
    <message>
        <source>allocated so far</source>
        <translation>累計配置量</translation>
    </message>
    <message>
        <source>longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>percentile of the pauses</source>
        <translation>停頓的百分位</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Your progress is not being saved. %1</source>
        <translation>你的學習進度沒有儲存。%1</translation>
    </message>
    <message>
        <source>Your progress is not being saved, because %1 comes from a newer gclab.</source>
        <translation>你的學習進度沒有儲存，因為 %1 來自更新的 gclab。</translation>
    </message>
    <message>
        <source>Your saved progress was damaged, so it starts again. The old file is now %1.</source>
        <translation>已儲存的學習進度損壞了，所以重新開始記錄。舊檔案現在是 %1。</translation>
    </message>
    <message>
        <source>Your progress is not being saved, because %1 is damaged.</source>
        <translation>你的學習進度沒有儲存，因為 %1 已損壞。</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>1 object</source>
        <translation>1 個物件</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 個物件</translation>
    </message>
    <message>
        <source>1 reference</source>
        <translation>1 個參考</translation>
    </message>
    <message>
        <source>%1 references</source>
        <translation>%1 個參考</translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1 張卡</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 張卡</translation>
    </message>
    <message>
        <source>1 region</source>
        <translation>1 個 Region</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 個 Region</translation>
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
        <translation>Eden %1 · Survivor %2 · 老年代 %3 · 巨型 %4 · 可用 %5</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>remembered set: empty</source>
        <translation>記憶集：空</translation>
    </message>
    <message>
        <source>none point in</source>
        <translation>無參考指入</translation>
    </message>
    <message>
        <source>remembered set: %1 in region %2</source>
        <translation>記憶集：Region %2 中的 %1</translation>
    </message>
    <message>
        <source>remembered set: %1 in regions %2</source>
        <translation>記憶集：Region %2 中的 %1</translation>
    </message>
    <message>
        <source>pointed into from %1</source>
        <translation>參考來自 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>來自 %1</translation>
    </message>
    <message>
        <source>Region %1 is reserved, but not part of the heap yet.</source>
        <translation>Region %1 已保留，但還不是堆積的一部分。</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>已用：%1</translation>
    </message>
    <message>
        <source>Live, as last counted: %1</source>
        <translation>上次統計的存活量：%1</translation>
    </message>
    <message>
        <source>It is in the collection set.</source>
        <translation>它在回收集合中。</translation>
    </message>
    <message>
        <source>Click to keep it open.</source>
        <translation>點選使它保持展開。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Collector</source>
        <translation>回收器</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備註</translation>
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
        <translation>它執行程式用了 %1；其次是 %3，用了 %2。</translation>
    </message>
    <message>
        <source>They are too close to rank, from %1; the next, %3, took %2.</source>
        <translation>它們難分高下，最快 %1；其次是 %3，用了 %2。</translation>
    </message>
    <message>
        <source>The run times, %1 to %2, are too close to rank.</source>
        <translation>執行時間在 %1 到 %2 之間，難分高下。</translation>
    </message>
    <message>
        <source>For short pauses</source>
        <translation>追求短停頓</translation>
    </message>
    <message>
        <source>Its longest pause took %1; that of the next, %3, took %2.</source>
        <translation>它的最長停頓為 %1；其次是 %3，為 %2。</translation>
    </message>
    <message>
        <source>Their longest pauses are too close to rank, from %1; that of the next, %3, took %2.</source>
        <translation>它們的最長停頓難分高下，最短 %1；其次是 %3，為 %2。</translation>
    </message>
    <message>
        <source>The longest pauses, %1 to %2, are too close to rank.</source>
        <translation>最長停頓在 %1 到 %2 之間，難分高下。</translation>
    </message>
    <message>
        <source>For a small footprint</source>
        <translation>追求低記憶體佔用</translation>
    </message>
    <message>
        <source>It committed %1; the next, %3, took %2.</source>
        <translation>它提交了 %1 記憶體；其次是 %3，用了 %2。</translation>
    </message>
    <message>
        <source>They committed about %1; the next, %3, took %2.</source>
        <translation>它們提交了約 %1 記憶體；其次是 %3，用了 %2。</translation>
    </message>
    <message>
        <source>All committed %1 to %2. With -Xms below -Xmx, each sizes the heap in its own way.</source>
        <translation>提交的記憶體都在 %1 到 %2 之間。讓 -Xms 小於 -Xmx，各回收器才會依自己的方式調整堆積大小。</translation>
    </message>
    <message>
        <source>No clear winner</source>
        <translation>沒有明顯的勝者</translation>
    </message>
    <message>
        <source>All committed %1. With -Xms below -Xmx, each sizes the heap in its own way.</source>
        <translation>提交的記憶體都是 %1。讓 -Xms 小於 -Xmx，各回收器才會依自己的方式調整堆積大小。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>執行時間</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停頓次數</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Total pause</source>
        <translation>總停頓</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長停頓</translation>
    </message>
    <message>
        <source>Promoted</source>
        <translation>晉升量</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>記憶體佔用</translation>
    </message>
    <message>
        <source>Out of time after allocating %1</source>
        <translation>配置 %1 後逾時</translation>
    </message>
    <message>
        <source>Out of memory after allocating %1</source>
        <translation>配置 %1 後記憶體耗盡</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失敗：%1</translation>
    </message>
    <message>
        <source>Cannot start: %1</source>
        <translation>無法啟動：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 Try %3</source>
        <translation>%1：%2可以試試 %3</translation>
    </message>
    <message>
        <source>The program was stopped after %1, in which it did not end and allocated only %2. That gives collectors too little to do, so the others were not tried.</source>
        <translation>程式執行 %1 後被終止，其間既沒有結束，也只配置了 %2。回收器幾乎無事可做，所以沒有再試其他回收器。</translation>
    </message>
    <message>
        <source>No collector got through the program, so none can be recommended.</source>
        <translation>沒有一個回收器能執行完程式，因此無法推薦。</translation>
    </message>
    <message>
        <source>Only %1 got through the program.</source>
        <translation>只有 %1 執行完了程式。</translation>
    </message>
    <message>
        <source>The program never filled the heap, so no collector had anything to do. Try a smaller -Xmx.</source>
        <translation>程式從未填滿堆積，回收器都無事可做。請減小 -Xmx。</translation>
    </message>
    <message>
        <source>The program had not ended, so it is compared over its first %1 of allocation.</source>
        <translation>程式沒有結束，所以只比較它最初配置 %1 的過程。</translation>
    </message>
    <message>
        <source>A run was given %1 at most.</source>
        <translation>每次執行最多 %1。</translation>
    </message>
    <message>
        <source>Times are modelled from the work done, so they repeat exactly.</source>
        <translation>時間是依工作量模擬的，所以每次完全相同。</translation>
    </message>
    <message>
        <source>Times are real. Each row is the middle one of %1 runs, and collectors whose runs overlap are not ranked.</source>
        <translation>時間是真實的。每列取 %1 次執行的中位數，結果範圍重疊的回收器不分名次。</translation>
    </message>
    <message>
        <source>Times are real, from one run each, so differences under 30% are not ranked.</source>
        <translation>時間是真實的，各只執行一次，所以差距不到 30% 的不分名次。</translation>
    </message>
    <message>
        <source>Reference counting never stops the world, so it is not ranked on pauses: it pays in run time, at every store and in cascades of frees.</source>
        <translation>參考計數從不全域停頓，所以不參與停頓的排名：它的代價體現在執行時間上，花在每次寫入和連鎖釋放中。</translation>
    </message>
    <message>
        <source>%1, or any of the %2 others with a star</source>
        <translation>%1，或其他帶星號的 %2 個</translation>
    </message>
    <message>
        <source>Times are real.</source>
        <translation>時間為真實值。</translation>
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
        <translation>常數</translation>
    </message>
    <message>
        <source>JNI</source>
        <translation>JNI</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱參考</translation>
    </message>
    <message>
        <source>classes (weak)</source>
        <translation>類別（弱參考）</translation>
    </message>
    <message>
        <source>your locals</source>
        <translation>你的區域變數</translation>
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
        <translation>字串池</translation>
    </message>
    <message>
        <source>temp</source>
        <extracomment>A value that an expression is working with, which has no name.</extracomment>
        <translation>暫存值</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>GC Roots</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 個</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 檔案</translation>
    </message>
</context>
<context>
    <name>ScenarioFile</name>
    <message>
        <source>The line ends too early. Expected: %1</source>
        <translation>此行不完整。應為：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here. Expected: %2</source>
        <translation>「%1」不應出現在這裡。應為：%2</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>行尾</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之間的整數</translation>
    </message>
    <message>
        <source>a phase such as roots or mark, or after</source>
        <translation>roots、mark 等階段名，或 after</translation>
    </message>
    <message>
        <source>An option here writes a file, which a scenario may not do.</source>
        <translation>這裡有一個選項會寫檔案，情境不允許這樣做。</translation>
    </message>
    <message>
        <source>--lang is the reader&apos;s choice, so a scenario may not hold it.</source>
        <translation>--lang 由讀者自己選擇，不能放在情境中。</translation>
    </message>
    <message>
        <source>This is not a scenario. One is UTF-8 text that begins with &apos;gclab scenario 1&apos;.</source>
        <translation>這不是情境檔案。情境檔案是以「gclab scenario 1」開頭的 UTF-8 文字。</translation>
    </message>
    <message>
        <source>A newer gclab saved this scenario, in version %1 of the format. This gclab reads up to version %2.</source>
        <translation>此情境由更新的 gclab 儲存，格式版本為 %1。目前的 gclab 最高只能讀取版本 %2。</translation>
    </message>
    <message>
        <source>the name of a file</source>
        <translation>檔名</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 actions, and as many bookmarks.</source>
        <translation>一個情境最多包含 %1 個操作，書籤的上限也一樣。</translation>
    </message>
    <message>
        <source>The file ends here, without the line &apos;end of scenario&apos;. It may have been cut off.</source>
        <translation>檔案到此結束，卻沒有「end of scenario」這一行。它可能被截斷了。</translation>
    </message>
    <message>
        <source>The line &apos;program&apos; is missing before this one.</source>
        <translation>此行之前缺少「program」行。</translation>
    </message>
    <message>
        <source>It holds more than a scenario may.</source>
        <translation>它的內容超出了情境的上限。</translation>
    </message>
    <message>
        <source>the name of a class</source>
        <translation>類別名稱</translation>
    </message>
</context>
<context>
    <name>Showing</name>
    <message>
        <source>Garbage: no root leads to it any more.</source>
        <translation>垃圾：從根已不可達。</translation>
    </message>
    <message>
        <source>The object has been copied. This old place holds a forwarding pointer.</source>
        <translation>物件已被複製，原位置留有轉送指標。</translation>
    </message>
    <message>
        <source>One of two copies. The worker that loses the race takes its copy back.</source>
        <translation>兩個副本之一。競爭落敗的工作執行緒會撤回自己的副本。</translation>
    </message>
    <message>
        <source>A dummy array plugs this gap, so that the space can be walked object by object.</source>
        <translation>用一個佔位陣列填上這段空隙，以便逐一走訪整個空間的物件。</translation>
    </message>
    <message>
        <source>No strong reference leads to it, only a soft, weak, final or phantom one.</source>
        <translation>沒有強參考通往它，只有軟參考、弱參考、終結參考或虛參考。</translation>
    </message>
    <message>
        <source>White: the marking has not reached it.</source>
        <translation>白色：標記尚未走訪到它。</translation>
    </message>
    <message>
        <source>Grey: reached, but its references have not been followed yet.</source>
        <translation>灰色：已走訪，但它的參考還沒有追蹤。</translation>
    </message>
    <message>
        <source>Black: reached, and all its references have been followed.</source>
        <translation>黑色：已走訪，它的參考也都已追蹤。</translation>
    </message>
    <message>
        <source>Filler</source>
        <translation>填充物件</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>可用區塊</translation>
    </message>
    <message>
        <source>%1 at %2 in %3</source>
        <translation>%1，位於 %3 的 %2</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>年齡 %1</translation>
    </message>
    <message>
        <source>Floating garbage: unreachable, but this cycle will not free it.</source>
        <translation>浮動垃圾：已不可達，但本週期不會釋放它。</translation>
    </message>
    <message>
        <source>Moved by worker %1</source>
        <translation>由工作執行緒 %1 移動</translation>
    </message>
    <message>
        <source>Free memory on a free list. Only an object that fits can use it.</source>
        <translation>可用串列上的可用記憶體。只有放得下的物件才能使用它。</translation>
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
        <translation>Survivor 區</translation>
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
        <translation>此演算法把所有物件放在同一個空間中。</translation>
    </message>
    <message>
        <source>The to-space: it stands empty until a collection copies the live objects here.</source>
        <translation>To 空間：平時空著，回收時把存活物件複製到這裡。</translation>
    </message>
    <message>
        <source>The from-space: the half that the program uses.</source>
        <translation>From 空間：程式正在使用的那一半。</translation>
    </message>
    <message>
        <source>New objects are made here, each at the top pointer.</source>
        <translation>新物件在這裡建立，每個都放在 top 指標處。</translation>
    </message>
    <message>
        <source>Objects that have lived long, or fit nowhere else. A young collection leaves them alone.</source>
        <translation>存放長期存活或別處放不下的物件。新生代回收不動它們。</translation>
    </message>
    <message>
        <source>The to-space: a young collection copies live objects here, if their age is below %1.</source>
        <translation>To 空間：新生代回收把年齡小於 %1 的存活物件複製到這裡。</translation>
    </message>
    <message>
        <source>The from-space: it holds the survivors of the last young collection.</source>
        <translation>From 空間：存放上一次新生代回收的存活物件。</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>已用：%1</translation>
    </message>
    <message>
        <source>It may grow to %1 (the dashed part of its bar).</source>
        <translation>最大可擴充到 %1（長條的虛線部分）。</translation>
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
        <translation>%2 中有 %1 存活，所以連續 %3 次 Full GC 都回收甚少，下一次很快又會到來。</translation>
    </message>
    <message>
        <source>A request for %1 found no room in a heap of %2, of which %3 was alive at the last full collection.</source>
        <translation>%2 的堆積放不下 %1 的請求；上一次 Full GC 時其中有 %3 存活。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>The share of %1 in which the world was not stopped. Work that a collector does while the program runs does not lower it.</source>
        <translation>在 %1 中，不處於全域停頓的時間比例。回收器與程式並行完成的工作不會拉低它。</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停頓次數</translation>
    </message>
    <message>
        <source>Young or mixed: %1. Full: %2. For a concurrent cycle: %3.</source>
        <translation>新生代或混合回收：%1。Full GC：%2。並行週期內的停頓：%3。</translation>
    </message>
    <message>
        <source>Longest pause</source>
        <translation>最長停頓</translation>
    </message>
    <message>
        <source>Half of the pauses took at most %1, and 99% at most %2.</source>
        <translation>一半的停頓不超過 %1，99% 不超過 %2。</translation>
    </message>
    <message>
        <source>Total pause</source>
        <translation>總停頓</translation>
    </message>
    <message>
        <source>All the time that the world was stopped.</source>
        <translation>全域停頓的總時間。</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>The program has allocated %1 in %2.</source>
        <translation>程式在 %2 內配置了 %1。</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>晉升</translation>
    </message>
    <message>
        <source>Young collections have moved %1 to Old in %2.</source>
        <translation>新生代回收在 %2 內把 %1 移入了老年代。</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>記憶體佔用</translation>
    </message>
    <message>
        <source>The most memory that the heap has had committed. At most %1 of it was in use.</source>
        <translation>堆積提交過的最大記憶體量。其中最多用到 %1。</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>記憶體碎片</translation>
    </message>
    <message>
        <source>Of %1 free for long-lived objects, %2 lies in pieces apart from the largest.</source>
        <translation>可供長期存活物件使用的 %1 可用記憶體中，有 %2 分散在最大的一塊之外。</translation>
    </message>
    <message>
        <source>The share of objects that are still reachable at each age.</source>
        <translation>各年齡上仍然可達的物件比例。</translation>
    </message>
    <message>
        <source>%1 of objects are still alive at age %2.</source>
        <translation>%1 的物件到年齡 %2 時仍然存活。</translation>
    </message>
    <message>
        <source>%1 of objects are dead by age %2.</source>
        <translation>%1 的物件到年齡 %2 時已經死亡。</translation>
    </message>
    <message>
        <source>Probably a leak</source>
        <translation>可能有記憶體洩漏</translation>
    </message>
    <message>
        <source>Heap too small</source>
        <translation>堆積太小</translation>
    </message>
    <message>
        <source>Concurrent mode failure</source>
        <translation>並行模式失敗</translation>
    </message>
    <message>
        <source>Premature promotion</source>
        <translation>過早晉升</translation>
    </message>
    <message>
        <source>What the collections leave has grown steadily from %1 to %2, of %3. A leak fills a larger heap too, only later.</source>
        <translation>回收後剩下的量從 %1 持續成長到 %2（總共 %3）。如果是洩漏，再大的堆積也會被填滿，只是晚一些。</translation>
    </message>
    <message>
        <source>Of %1 promoted, %2 went to Old before it had aged, and at least %3 has died there, where it costs more to collect.</source>
        <translation>晉升的 %1 中，有 %2 年齡未到就進入了老年代，其中至少 %3 已在那裡死亡，而那裡的回收代價更高。</translation>
    </message>
    <message>
        <source>%1 of the heap&apos;s %2 is garbage whose counts never reach zero, because it lies in cycles. A tracing collector frees it.</source>
        <translation>堆積的 %2 中有 %1 是垃圾，它們處在循環參考中，計數永遠不會歸零。追蹤式回收器可以回收它們。</translation>
    </message>
    <message>
        <source>A request for %1 found no room in a heap of %2. If a larger one fills up too, look for a leak or for garbage in cycles.</source>
        <translation>%2 的堆積放不下 %1 的請求。如果更大的堆積也會被填滿，請尋找洩漏或循環參考的垃圾。</translation>
    </message>
    <message>
        <source>A request for %1 found no room: %2 was free, but in pieces that were too small.</source>
        <translation>放不下 %1 的請求：雖有 %2 可用，但都是太小的碎片。</translation>
    </message>
    <message>
        <source>The heap filled up before the concurrent cycle was done, and a full collection had to stop the world. Cycles cut short: %1. The longest pause took %2.</source>
        <translation>並行週期還沒完成，堆積就滿了，只好用 Full GC 全域停頓。被中斷的週期數：%1。最長停頓 %2。</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>What is garbage?</source>
        <translation>什麼是垃圾？</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>演算法</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>Collectors</source>
        <translation>回收器</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>實務</translation>
    </message>
</context>
<context>
    <name>TextbookNarrator</name>
    <message>
        <source>No marking is under way, so the write barrier does nothing.</source>
        <translation>目前沒有在標記，所以寫入屏障什麼也不做。</translation>
    </message>
    <message>
        <source>This algorithm needs no write barrier.</source>
        <translation>此演算法不需要寫入屏障。</translation>
    </message>
    <message>
        <source>That reference no longer holds %1.</source>
        <translation>該參考不再持有 %1。</translation>
    </message>
    <message>
        <source>Each of them raises one count, and what it replaces lowers one.</source>
        <translation>每個參考使一個計數加一，被它取代的參考則使一個計數減一。</translation>
    </message>
    <message>
        <source>Only the references are copied, not the objects.</source>
        <translation>只複製參考，不複製物件。</translation>
    </message>
    <message>
        <source>No hole fits a new %1.</source>
        <translation>沒有可用區塊放得下新的 %1。</translation>
    </message>
    <message>
        <source>The from-space has no room for a new %1.</source>
        <translation>From 空間放不下新的 %1。</translation>
    </message>
    <message>
        <source>The heap has no room for a new %1.</source>
        <translation>堆積放不下新的 %1。</translation>
    </message>
    <message>
        <source>Reference counting has no collection to fall back on.</source>
        <translation>參考計數沒有回收可以依靠。</translation>
    </message>
    <message>
        <source>So %1 asks for a collection.</source>
        <translation>於是 %1 請求一次回收。</translation>
    </message>
    <message>
        <source>The request is refused, although enough is free in all.</source>
        <translation>可用總量雖然足夠，請求還是被拒絕了。</translation>
    </message>
    <message>
        <source>%1 gets an OutOfMemoryError.</source>
        <translation>%1 得到 OutOfMemoryError。</translation>
    </message>
    <message>
        <source>Reference counting has no collections. What it can free is free already, and a cycle stays.</source>
        <translation>參考計數沒有回收過程。能釋放的早已釋放，循環參考則一直留著。</translation>
    </message>
    <message>
        <source>Pause to see the objects again.</source>
        <translation>暫停後可再次看到物件。</translation>
    </message>
    <message>
        <source>Slice %1 begins.</source>
        <translation>第 %1 個分片開始。</translation>
    </message>
    <message>
        <source>The heap is about to hold more than %1, so a cycle starts while there is room.</source>
        <translation>堆積的佔用即將超過 %1，所以趁還有空間啟動一個週期。</translation>
    </message>
    <message>
        <source>The room has run out before the cycle has ended, so this pause does all the rest.</source>
        <translation>週期還沒結束，空間就用完了，所以這次停頓要做完剩下的全部工作。</translation>
    </message>
    <message>
        <source>It stops for a little of the collector&apos;s work.</source>
        <translation>程式暫時停下，讓回收器做一小部分工作。</translation>
    </message>
    <message>
        <source>Collection %1 begins.</source>
        <translation>第 %1 次回收開始。</translation>
    </message>
    <message>
        <source>The program stands still until it is over.</source>
        <translation>回收結束之前，程式停止不動。</translation>
    </message>
    <message>
        <source>The sweep has reached the end of the heap, and the cycle is over.</source>
        <translation>清除已到達堆積的末尾，週期結束。</translation>
    </message>
    <message>
        <source>This slice took %1 (modelled) and freed %2. The next cycle starts above %3.</source>
        <translation>這個分片耗時 %1（模擬），釋放了 %2。佔用超過 %3 時啟動下一週期。</translation>
    </message>
    <message>
        <source>The slice is over, and the program goes on.</source>
        <translation>分片結束，程式繼續執行。</translation>
    </message>
    <message>
        <source>It took %1 (modelled) and freed %2.</source>
        <translation>耗時 %1（模擬），釋放了 %2。</translation>
    </message>
    <message>
        <source>It took %1 (modelled). Still grey: %2.</source>
        <translation>耗時 %1（模擬）。仍是灰色：%2。</translation>
    </message>
    <message>
        <source>This time soft references are cleared too.</source>
        <translation>這一次連軟參考也清除。</translation>
    </message>
    <message>
        <source>%1 still do not fit, and this is the last attempt before an OutOfMemoryError.</source>
        <translation>%1 仍然放不下，這是拋出 OutOfMemoryError 前的最後一次嘗試。</translation>
    </message>
    <message>
        <source>The scan pointer and the free pointer both start at the bottom of the to-space. What the roots point to is copied first.</source>
        <translation>scan 指標和 free 指標都從 To 空間的底部出發。先複製根指向的物件。</translation>
    </message>
    <message>
        <source>The scan pointer sets off after the free pointer.</source>
        <translation>scan 指標開始追趕 free 指標。</translation>
    </message>
    <message>
        <source>Between them lie the copies whose references are still to be followed: %1 now. So the to-space is its own queue.</source>
        <translation>兩者之間是參考尚待追蹤的副本，現在有 %1 個。所以 To 空間本身就是佇列。</translation>
    </message>
    <message>
        <source>The scan pointer has caught up with the free pointer.</source>
        <translation>scan 指標追上了 free 指標。</translation>
    </message>
    <message>
        <source>Every live object has been copied, and every reference holds the new address.</source>
        <translation>所有存活物件都已複製，所有參考都已改為新位址。</translation>
    </message>
    <message>
        <source>It will pack the %1 still alive from the bottom of the heap, keeping their order. Nothing moves yet.</source>
        <translation>仍然存活的 %1 將從堆積的底部起依原順序緊密排列。現在還不移動。</translation>
    </message>
    <message>
        <source>The sweep begins at the bottom of the heap.</source>
        <translation>清除從堆積的底部開始。</translation>
    </message>
    <message>
        <source>Nothing may move: the collector would have to rewrite what points to it, and that might be a number of the program&apos;s.</source>
        <translation>物件都不能移動：移動就得改寫指向它的值，而那個值可能只是程式裡的一個數字。</translation>
    </message>
    <message>
        <source>Marking looked only at the %1 alive. The sweep must look at every block in all %2.</source>
        <translation>標記只查看了存活的 %1，清除卻必須查看全部 %2 中的每個區塊。</translation>
    </message>
    <message>
        <source>Initial mark: every object is white.</source>
        <translation>初始標記：所有物件都是白色。</translation>
    </message>
    <message>
        <source>This slice only turns grey what the roots point to. Later slices will go on from there.</source>
        <translation>這個分片只把根指向的物件變灰，後面的分片再從那裡繼續。</translation>
    </message>
    <message>
        <source>The marking goes on where it left off.</source>
        <translation>標記從上次中斷的地方繼續。</translation>
    </message>
    <message>
        <source>The mark stack has kept %1 for it. It scans only a few, to keep the pause short.</source>
        <translation>標記堆疊為它留著 %1。它只掃描其中幾個，好讓停頓保持短暫。</translation>
    </message>
    <message>
        <source>Remark: the collector looks at the roots again.</source>
        <translation>重新標記：回收器再次查看根。</translation>
    </message>
    <message>
        <source>Roots have no barrier, so the program may have moved a white object into one.</source>
        <translation>根沒有屏障，程式可能已把白色物件存入某個根。</translation>
    </message>
    <message>
        <source>The next slices will sweep.</source>
        <translation>接下來的分片將進行清除。</translation>
    </message>
    <message>
        <source>Each frees the white objects in a part of the heap. New objects are black, and stay.</source>
        <translation>每個分片釋放堆積中一部分區域的白色物件。新物件是黑色的，會留下。</translation>
    </message>
    <message>
        <source>A number keeps %1 alive.</source>
        <translation>一個數字讓 %1 活了下來。</translation>
    </message>
    <message>
        <source>The collector copies %1 to the free pointer.</source>
        <translation>回收器把 %1 複製到 free 指標處。</translation>
    </message>
    <message>
        <source>Its old place keeps a forwarding pointer to %1.</source>
        <translation>原位置留下一個指向 %1 的轉送指標。</translation>
    </message>
    <message>
        <source>The scan pointer moves past %1.</source>
        <translation>scan 指標越過 %1。</translation>
    </message>
    <message>
        <source>All that it points to is in the to-space now, and its references say so.</source>
        <translation>它指向的物件現在都在 To 空間中，它的參考也已更新。</translation>
    </message>
    <message>
        <source>The from-space is emptied in one stroke.</source>
        <translation>From 空間被一舉清空。</translation>
    </message>
    <message>
        <source>Its garbage, %1 (%2), was never looked at. Only the %3 alive cost any work.</source>
        <translation>其中的垃圾，即 %1（%2），根本沒有被查看過。只有存活的 %3 需要花工夫。</translation>
    </message>
    <message>
        <source>The halves swap roles.</source>
        <translation>兩個半區互換角色。</translation>
    </message>
    <message>
        <source>The program goes on in %1, and %2 stands idle until the next collection.</source>
        <translation>程式在 %1 中繼續執行，%2 則閒置到下一次回收。</translation>
    </message>
    <message>
        <source>%1 will move to %2.</source>
        <translation>%1 將移到 %2。</translation>
    </message>
    <message>
        <source>That is the next free place, %1 lower.</source>
        <translation>這是下一個空位，比原來低 %1。</translation>
    </message>
    <message>
        <source>The heap is compact: its free memory is in one piece.</source>
        <translation>堆積已整理完畢：可用記憶體連成一片。</translation>
    </message>
    <message>
        <source>The collector has moved %1 and freed %2. Allocation only has to move the top pointer.</source>
        <translation>回收器移動了 %1，釋放了 %2。配置時只需移動 top 指標。</translation>
    </message>
    <message>
        <source>It has %1. Each object will count the references to it, and be freed when none is left.</source>
        <translation>它有 %1。每個物件都記錄指向自己的參考數，歸零時就被釋放。</translation>
    </message>
    <message>
        <source>The program gets only one half, %1. When that is full, the live objects move to the other.</source>
        <translation>程式只能使用一半，即 %1。用滿之後，存活物件移到另一半。</translation>
    </message>
    <message>
        <source>When its %1 are full, the live objects will slide together.</source>
        <translation>它的 %1 用滿之後，存活物件將滑到一起。</translation>
    </message>
    <message>
        <source>When half of its %1 is used, marking and sweeping will begin, in short slices.</source>
        <translation>它的 %1 用掉一半時，將開始分片進行標記和清除。</translation>
    </message>
    <message>
        <source>When its %1 are full, the garbage will be swept onto free lists. Nothing ever moves.</source>
        <translation>它的 %1 用滿之後，垃圾將被清除，空間放入可用串列。物件從不移動。</translation>
    </message>
    <message>
        <source>The heap holds %1.</source>
        <translation>堆積已用 %1。</translation>
    </message>
    <message>
        <source>Pauses: %1, which took %2 in all.</source>
        <translation>停頓 %1 次，共耗時 %2。</translation>
    </message>
    <message>
        <source>It needs %1, and %2 are free.</source>
        <translation>它需要 %1，而可用的有 %2。</translation>
    </message>
    <message>
        <source>It needs %1. There are %2 free, but in pieces: the largest hole has %3.</source>
        <translation>它需要 %1。可用的有 %2，但都是碎片：最大的可用區塊只有 %3。</translation>
    </message>
    <message>
        <source>It needs %1, and %2 are free. But a hole of %3 would leave a rest too small for a free list.</source>
        <translation>它需要 %1，而可用的有 %2。但 %3 的可用區塊配置後，餘下的部分太小，放不進可用串列。</translation>
    </message>
    <message>
        <source>%1 has a count of %2.</source>
        <translation>%1 的計數為 %2。</translation>
    </message>
    <message>
        <source>No count changes.</source>
        <translation>計數都沒有變化。</translation>
    </message>
    <message>
        <source>The count of %1 drops to %2. No root leads to it, but a cycle holds it: it has leaked.</source>
        <translation>%1 的計數降為 %2。它從根已不可達，卻被循環參考持有：它洩漏了。</translation>
    </message>
    <message>
        <source>The count of %1 drops to %2.</source>
        <translation>%1 的計數降為 %2。</translation>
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
        <translation>標記堆疊</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>佇列</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>標記堆疊</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>佇列</translation>
    </message>
</context>
<context>
    <name>gclab::AgeHistogram</name>
    <message>
        <source>Histogram of ages</source>
        <translation>年齡直方圖</translation>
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
        <translation>由 gclab 統計：Parallel 沒有年齡表</translation>
    </message>
    <message>
        <source>Tenuring threshold %1, at most %2</source>
        <translation>晉升門檻 %1，上限 %2</translation>
    </message>
    <message>
        <source>Age %1: %2</source>
        <translation>年齡 %1：%2</translation>
    </message>
    <message>
        <source>Parallel keeps no table of ages, so a real JVM has none to show.</source>
        <translation>Parallel 沒有年齡表，所以真實的 JVM 無從顯示。</translation>
    </message>
</context>
<context>
    <name>gclab::Appearance</name>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Beginner&apos;s level of detail</source>
        <translation>初學者檢視（隱藏細節）</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色佈景主題</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>減少動畫</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>預設大小</translation>
    </message>
</context>
<context>
    <name>gclab::AttachFeature</name>
    <message>
        <source>Watch a real JVM…</source>
        <translation>觀察真實的 JVM…</translation>
    </message>
    <message>
        <source>Watch a real JVM</source>
        <translation>觀察真實的 JVM</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Left out, because the lab does not model it: %1</source>
        <translation>實驗室沒有模擬，已略去：%1</translation>
    </message>
</context>
<context>
    <name>gclab::Bookmarks</name>
    <message>
        <source>Bookmarks</source>
        <translation>書籤</translation>
    </message>
    <message>
        <source>Bookmark this step…</source>
        <translation>為這一步加入書籤…</translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation>刪除此書籤</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一個書籤</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>上一個書籤</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>書籤</translation>
    </message>
    <message>
        <source>A name for this step:</source>
        <translation>這一步的名稱：</translation>
    </message>
</context>
<context>
    <name>gclab::BreakpointList</name>
    <message>
        <source>Remove this breakpoint</source>
        <translation>刪除此中斷點</translation>
    </message>
    <message>
        <source>Click a line&apos;s number to stop there. “Stop at”, under the heap, has phases, promotions, and the selected object&apos;s moves and death.</source>
        <translation>點選行號即可在該行停下。堆積下方的「中斷點」還可以選階段、晉升，以及所選物件的移動和消亡。</translation>
    </message>
    <message>
        <source>Play, Phase and Next GC stop at these. Full speed does not.</source>
        <translation>「播放」「階段」和「下次 GC」會在這些中斷點停下，全速執行則不會。</translation>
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
        <translation>選取一個物件，可在它移動或消亡時停下。</translation>
    </message>
    <message>
        <source>Stop when %1 moves</source>
        <translation>%1 移動時停下</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 移動</translation>
    </message>
    <message>
        <source>Stop when %1 is freed</source>
        <translation>%1 被釋放時停下</translation>
    </message>
    <message>
        <source>%1 is freed</source>
        <translation>%1 被釋放</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>目前沒有程式在執行。</translation>
    </message>
    <message>
        <source>A phase of a young collection</source>
        <translation>新生代回收的階段</translation>
    </message>
    <message>
        <source>A phase of a full collection</source>
        <translation>Full GC 的階段</translation>
    </message>
    <message>
        <source>A phase of the concurrent cycle</source>
        <translation>並行週期的階段</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>階段：%1</translation>
    </message>
    <message>
        <source>Any promotion to Old</source>
        <translation>任何物件晉升到老年代</translation>
    </message>
    <message>
        <source>A promotion</source>
        <translation>發生晉升</translation>
    </message>
    <message>
        <source>For a line, click its number, or press F9 in it.</source>
        <translation>要停在某一行，請點選行號，或在該行按 F9。</translation>
    </message>
    <message>
        <source>A phase of a collection</source>
        <translation>回收的階段</translation>
    </message>
    <message>
        <source>A phase of the cycle</source>
        <translation>週期的階段</translation>
    </message>
</context>
<context>
    <name>gclab::ChoiceButton</name>
    <message>
        <source>chosen</source>
        <translation>已選</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>(missed)</source>
        <translation>（漏選）</translation>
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
        <translation>現行 JDK</translation>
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
        <translation>教科書</translation>
    </message>
    <message>
        <source>Pick a pair to run the program again under it. Later JDKs have dropped the dashed ones.</source>
        <translation>選擇一種組合，用它重新執行程式。虛線的組合已被較新的 JDK 移除。</translation>
    </message>
</context>
<context>
    <name>gclab::CompareFeature</name>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>This program under every collector, or under two side by side (Ctrl+K)</source>
        <translation>用所有回收器執行此程式，或並排比較兩個（Ctrl+K）</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
</context>
<context>
    <name>gclab::ComparePage</name>
    <message>
        <source>All collectors</source>
        <translation>所有回收器</translation>
    </message>
    <message>
        <source>Two side by side</source>
        <translation>並排比較</translation>
    </message>
    <message>
        <source>Ways to compare</source>
        <translation>比較方式</translation>
    </message>
    <message>
        <source>The other way to compare</source>
        <translation>切換比較方式</translation>
    </message>
</context>
<context>
    <name>gclab::ComparisonView</name>
    <message>
        <source>The collectors&apos; figures</source>
        <translation>各回收器的數據</translation>
    </message>
    <message>
        <source>Pause lengths</source>
        <translation>停頓時間</translation>
    </message>
    <message>
        <source>Total pause so far</source>
        <translation>累計停頓</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>回收器</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Select a row to pick out its lines and read its diagnosis. Double-click it, or press Enter, to watch it side by side.</source>
        <translation>選取一列，可突顯它的曲線並查看診斷。按兩下或按 Enter，可並排觀察。</translation>
    </message>
    <message>
        <source>Heap in use after a pause, at its peaks</source>
        <translation>停頓後的堆積佔用（峰值）</translation>
    </message>
</context>
<context>
    <name>gclab::CourseFeature</name>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>詞彙表</translation>
    </message>
    <message>
        <source>Tour of the window</source>
        <translation>介面導覽</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>開啟課程</translation>
    </message>
    <message>
        <source>Lessons (*.yaml *.yml)</source>
        <translation>課程 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Preparing the lesson…</source>
        <translation>正在準備課程…</translation>
    </message>
    <message>
        <source>The lesson cannot be opened. %1</source>
        <translation>無法開啟這一課。%1</translation>
    </message>
    <message>
        <source>Close this bar</source>
        <translation>關閉此列</translation>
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
        <translation>從第 %1 頁繼續，共 %2 頁</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>開啟課程檔案…</translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation>已完成 %1 課，共 %2 課</translation>
    </message>
</context>
<context>
    <name>gclab::CoursePanel</name>
    <message>
        <source>Course</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>本課</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>詞彙表</translation>
    </message>
    <message>
        <source>Close the course</source>
        <translation>關閉課程</translation>
    </message>
</context>
<context>
    <name>gclab::Document</name>
    <message>
        <source>Save the program</source>
        <translation>儲存程式</translation>
    </message>
    <message>
        <source>Java files (*.java);;All files (*)</source>
        <translation>Java 檔案 (*.java);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>%1 was not saved. It is not UTF-8, and adding characters beyond ASCII would leave it in two encodings. Remove them, or give its encoding in the flags, as in --encoding GBK.</source>
        <translation>%1 沒有儲存。它不是 UTF-8，加入 ASCII 以外的字元會使檔案混用兩種編碼。請刪除這些字元，或在參數中指定編碼，例如 --encoding GBK。</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 有未儲存的修改。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Programs, scenarios and lessons (%1);;All files (*)</source>
        <translation>程式、情境和課程 (%1);;所有檔案 (*)</translation>
    </message>
</context>
<context>
    <name>gclab::ExportDialog</name>
    <message>
        <source>The step on show, as a picture for a slide or a web page.</source>
        <translation>把目前步驟存為圖片，用於投影片或網頁。</translation>
    </message>
    <message>
        <source>The step on show, as a drawing that scales and can be edited.</source>
        <translation>把目前步驟存為可縮放、可編輯的向量圖。</translation>
    </message>
    <message>
        <source>A page for each step of a collection, with its narration.</source>
        <translation>一次回收的每一步各佔一頁，附帶解說。</translation>
    </message>
    <message>
        <source>A collection as an animation, with time to read each step.</source>
        <translation>把一次回收做成動畫，每一步都留有閱讀時間。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>記憶體圖</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>參考圖</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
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
        <translation>預覽</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>匯出進度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>First collection</source>
        <translation>從第幾次回收</translation>
    </message>
    <message>
        <source>Last collection</source>
        <translation>到第幾次回收</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>回收</translation>
    </message>
    <message>
        <source>Running the program to the end of collection %1…</source>
        <translation>正在執行程式，直到第 %1 次回收結束…</translation>
    </message>
    <message>
        <source>Drawn %1 of %2 steps.</source>
        <translation>已繪製 %1 步，共 %2 步。</translation>
    </message>
</context>
<context>
    <name>gclab::ExportFeature</name>
    <message>
        <source>Copy this step as a picture</source>
        <translation>把這一步複製為圖片</translation>
    </message>
    <message>
        <source>This step as PNG or SVG…</source>
        <translation>這一步（PNG 或 SVG）…</translation>
    </message>
    <message>
        <source>A collection as PDF…</source>
        <translation>一次回收（PDF）…</translation>
    </message>
    <message>
        <source>A collection as an animated GIF…</source>
        <translation>一次回收（GIF 動畫）…</translation>
    </message>
    <message>
        <source>The graphs as CSV…</source>
        <translation>圖表（CSV）…</translation>
    </message>
    <message>
        <source>This step is on the clipboard, as a picture.</source>
        <translation>這一步已作為圖片複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已儲存為 %1</translation>
    </message>
</context>
<context>
    <name>gclab::ExportJob</name>
    <message>
        <source>There is not enough memory for this export.</source>
        <translation>記憶體不足，無法匯出。</translation>
    </message>
</context>
<context>
    <name>gclab::FigureGrid</name>
    <message>
        <source>Figures</source>
        <translation>數據</translation>
    </message>
</context>
<context>
    <name>gclab::FlagsForm</name>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>gclab::FlagsPanel</name>
    <message>
        <source>Flags to run with</source>
        <translation>執行參數</translation>
    </message>
    <message>
        <source>Paste flags or a whole java command here, such as -Xmx20m -Xmn10m</source>
        <translation>在此貼上參數或整行 java 指令，例如 -Xmx20m -Xmn10m</translation>
    </message>
    <message>
        <source>The box wins over the program&apos;s own flags: %1</source>
        <translation>此框優先於程式內附的參數：%1</translation>
    </message>
    <message>
        <source>These flags name no collector, so gclab runs Serial. JDK 8 would pick Parallel, and later JDKs G1.</source>
        <translation>這些參數沒有指定回收器，所以 gclab 使用 Serial。JDK 8 會選 Parallel，更新的 JDK 會選 G1。</translation>
    </message>
    <message>
        <source>%1 has no effect under %2.</source>
        <translation>%1 在 %2 下不起作用。</translation>
    </message>
    <message>
        <source>The window shows the log in its own panel. Only gclab run writes it to a file.</source>
        <translation>視窗在自己的面板中顯示日誌。只有 gclab run 會把日誌寫入檔案。</translation>
    </message>
</context>
<context>
    <name>gclab::GlossaryView</name>
    <message>
        <source>Search the glossary</source>
        <translation>搜尋詞彙表</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>術語</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>詞彙表</translation>
    </message>
    <message>
        <source>No term has “%1” in it.</source>
        <translation>沒有包含「%1」的術語。</translation>
    </message>
</context>
<context>
    <name>gclab::GraphStrips</name>
    <message>
        <source>double-click for all</source>
        <translation>按兩下顯示全部</translation>
    </message>
    <message>
        <source>cycle at %1</source>
        <translation>%1 時啟動週期</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>圖表</translation>
    </message>
</context>
<context>
    <name>gclab::HandMenus</name>
    <message>
        <source>The program has no class that can be made by hand yet.</source>
        <translation>程式中還沒有可以手動建立實例的類別。</translation>
    </message>
    <message>
        <source>Another length…</source>
        <translation>其他長度…</translation>
    </message>
    <message>
        <source>The array&apos;s length:</source>
        <translation>陣列長度：</translation>
    </message>
    <message>
        <source>Drag from one object to another, or select an object first.</source>
        <translation>請從一個物件拖到另一個物件，或先選取一個物件。</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>現為 %1</translation>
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
        <translation>請點選一個箭頭，或先選取一個物件。</translation>
    </message>
    <message>
        <source>No reference to or from %1 is yours to cut.</source>
        <translation>%1 沒有可供你切斷的參考。</translation>
    </message>
    <message>
        <source>Select an object to give it a root.</source>
        <translation>選取一個物件，為它加入根。</translation>
    </message>
    <message>
        <source>Hold %1 in a local variable, on the stack</source>
        <translation>用堆疊上的區域變數持有 %1</translation>
    </message>
    <message>
        <source>Hold %1 in a static field</source>
        <translation>用靜態欄位持有 %1</translation>
    </message>
    <message>
        <source>Hold %1 in a constant</source>
        <translation>用常數持有 %1</translation>
    </message>
    <message>
        <source>Hold %1 in a JNI handle</source>
        <translation>用 JNI 控制代碼持有 %1</translation>
    </message>
    <message>
        <source>Young collection</source>
        <translation>新生代回收</translation>
    </message>
    <message>
        <source>Full collection</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Only CMS and G1 have a concurrent cycle.</source>
        <translation>只有 CMS 和 G1 有並行週期。</translation>
    </message>
    <message>
        <source>A concurrent cycle is running already.</source>
        <translation>已有並行週期在執行。</translation>
    </message>
    <message>
        <source>Concurrent cycle</source>
        <translation>並行週期</translation>
    </message>
    <message>
        <source>Run one slice</source>
        <translation>執行一個分片</translation>
    </message>
    <message>
        <source>Collect now</source>
        <translation>立即回收</translation>
    </message>
</context>
<context>
    <name>gclab::HandsOn</name>
    <message>
        <source>+ New</source>
        <translation>+ 新增</translation>
    </message>
    <message>
        <source>Allocate an object</source>
        <translation>配置一個物件</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>連接</translation>
    </message>
    <message>
        <source>Store a reference in the selected object</source>
        <translation>在所選物件中寫入參考</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切斷</translation>
    </message>
    <message>
        <source>Cut a reference to or from the selected object</source>
        <translation>切斷指向或來自所選物件的參考</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>根</translation>
    </message>
    <message>
        <source>Add or drop a root</source>
        <translation>加入或清空根</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>回收</translation>
    </message>
    <message>
        <source>Ask for a collection</source>
        <translation>請求一次回收</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>中斷點</translation>
    </message>
    <message>
        <source>Set a breakpoint</source>
        <translation>設定中斷點</translation>
    </message>
    <message>
        <source>Switch a barrier off, to see what it is for</source>
        <translation>關閉一種屏障，看看它有什麼用</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>中斷點</translation>
    </message>
    <message>
        <source>Stop at (%1)</source>
        <translation>中斷點（%1）</translation>
    </message>
    <message>
        <source>Add a root</source>
        <translation>加入根</translation>
    </message>
    <message>
        <source>Barriers on</source>
        <translation>屏障已開啟</translation>
    </message>
    <message>
        <source>As in HotSpot.</source>
        <translation>與 HotSpot 一致。</translation>
    </message>
    <message>
        <source>Marking barrier off</source>
        <translation>關閉標記屏障</translation>
    </message>
    <message>
        <source>Two stores can hide an object from the marker.</source>
        <translation>兩次寫入就能讓物件躲過標記。</translation>
    </message>
    <message>
        <source>Card mark off</source>
        <translation>關閉卡標記</translation>
    </message>
    <message>
        <source>A young collection misses what only Old points to.</source>
        <translation>新生代回收會漏掉只被老年代參考的物件。</translation>
    </message>
    <message>
        <source>A stretch at full speed cannot be run again, so the run stands before it.</source>
        <translation>全速執行的部分無法重播，所以執行停在它之前。</translation>
    </message>
    <message>
        <source>Pause to change the heap by hand.</source>
        <translation>暫停後可以手動修改堆積。</translation>
    </message>
    <message>
        <source>The heap is empty. Make an object with “+ New”.</source>
        <translation>堆積是空的。請用「+ 新增」建立物件。</translation>
    </message>
    <message>
        <source>Begin with “+ New”.</source>
        <translation>從「+ 新增」開始。</translation>
    </message>
    <message>
        <source>Act here, and the run goes on differently from this step.</source>
        <translation>在此操作，執行將從這一步起走向不同的結果。</translation>
    </message>
    <message>
        <source>Act to go on differently.</source>
        <translation>操作後，執行將會不同。</translation>
    </message>
    <message>
        <source>Drag between objects to store a reference. Click an arrow to cut it.</source>
        <translation>在物件之間拖曳可寫入參考，點選箭頭可切斷它。</translation>
    </message>
    <message>
        <source>Drag to link. Click an arrow to cut.</source>
        <translation>拖曳以連接，點選箭頭以切斷。</translation>
    </message>
    <message>
        <source>Drag to link.</source>
        <translation>拖曳以連接。</translation>
    </message>
    <message>
        <source>Card mark OFF</source>
        <translation>卡標記已關閉</translation>
    </message>
    <message>
        <source>Marking barrier OFF</source>
        <translation>標記屏障已關閉</translation>
    </message>
    <message>
        <source>Running again up to this step: %1%</source>
        <translation>正在重新執行到這一步：%1%</translation>
    </message>
    <message>
        <source>Stopped at a breakpoint: %1</source>
        <translation>已停在中斷點：%1</translation>
    </message>
    <message>
        <source>Breakpoint: %1</source>
        <translation>中斷點：%1</translation>
    </message>
    <message>
        <source>This collector has none.</source>
        <translation>此回收器沒有這種屏障。</translation>
    </message>
</context>
<context>
    <name>gclab::HeapPanel</name>
    <message>
        <source>Objects</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Each object as a box, in address order</source>
        <translation>每個物件一個方框，依位址排列</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>記憶體圖</translation>
    </message>
    <message>
        <source>The heap to scale. Zoom with the wheel, and drag to move.</source>
        <translation>依比例繪製的堆積。滾輪縮放，拖曳平移。</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>參考圖</translation>
    </message>
    <message>
        <source>What the roots reach, and through which references</source>
        <translation>從根能到達哪些物件，經過哪些參考</translation>
    </message>
    <message>
        <source>All arrows</source>
        <translation>全部箭頭</translation>
    </message>
    <message>
        <source>Show the references of every live object</source>
        <translation>顯示所有存活物件的參考</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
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
        <translation>顯示整個堆積</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>重排</translation>
    </message>
    <message>
        <source>Lay the graph out afresh</source>
        <translation>重新排列參考圖</translation>
    </message>
    <message>
        <source>The heap</source>
        <translation>堆積</translation>
    </message>
    <message>
        <source>Phases of the collection</source>
        <translation>回收的各個階段</translation>
    </message>
    <message>
        <source>Views of the heap</source>
        <translation>堆積的檢視</translation>
    </message>
</context>
<context>
    <name>gclab::JvmChooser</name>
    <message>
        <source>Which JVM do you want to watch?</source>
        <translation>要觀察哪個 JVM？</translation>
    </message>
    <message>
        <source>No JVM of yours is running. Start a Java program, and it appears here.</source>
        <translation>你沒有正在執行的 JVM。啟動一個 Java 程式，它就會出現在這裡。</translation>
    </message>
    <message>
        <source>Back to the graphs</source>
        <translation>返回圖表</translation>
    </message>
    <message>
        <source>JVMs on this machine</source>
        <translation>本機上的 JVM</translation>
    </message>
    <message>
        <source>Process id</source>
        <translation>行程編號</translation>
    </message>
    <message>
        <source>Or type a process id</source>
        <translation>或輸入行程編號</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀察</translation>
    </message>
    <message>
        <source>Every HotSpot JVM publishes counters of its heap. gclab only reads them, as jstat does, so the program is not disturbed.</source>
        <translation>每個 HotSpot JVM 都會發布堆積的計數器。gclab 和 jstat 一樣只讀取它們，不會干擾程式。</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>行程</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>回收器</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>There is no JVM to watch yet.</source>
        <translation>還沒有可觀察的 JVM。</translation>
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
        <translation>暫停</translation>
    </message>
    <message>
        <source>Hold the picture, or return to the present (Space). The JVM runs on, and no sample is lost.</source>
        <translation>定住畫面，或回到現在（空白鍵）。JVM 繼續執行，取樣不會遺失。</translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation>更新頻率</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>匯出 CSV…</translation>
    </message>
    <message>
        <source>Save every sample as a table</source>
        <translation>把所有取樣儲存為表格</translation>
    </message>
    <message>
        <source>Try these flags in the lab</source>
        <translation>在實驗室中試用這些參數</translation>
    </message>
    <message>
        <source>Step through collections with this JVM&apos;s collector and heap flags</source>
        <translation>用此 JVM 的回收器和堆積參數，單步觀察回收過程</translation>
    </message>
    <message>
        <source>This JDK may update a space&apos;s counters only when it collects, so Eden can look empty.</source>
        <translation>此 JDK 可能只在回收時才更新空間的計數器，所以 Eden 區可能看起來是空的。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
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
        <translation>顯示全部取樣</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Go back in time: drag this, click a graph, or press Left and Right</source>
        <translation>回看過去：拖曳這裡、點選圖表，或按左右方向鍵</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>暫停或繼續</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>下一個取樣</translation>
    </message>
    <message>
        <source>Previous sample</source>
        <translation>上一個取樣</translation>
    </message>
    <message>
        <source>First sample</source>
        <translation>第一個取樣</translation>
    </message>
    <message>
        <source>Latest sample</source>
        <translation>最新的取樣</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Process %1 · Java %2 · %3</source>
        <translation>行程 %1 · Java %2 · %3</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>JVM exited · showing %1</source>
        <translation>JVM 已結束 · 正在顯示 %1</translation>
    </message>
    <message>
        <source>Paused at %1 · the JVM runs on</source>
        <translation>暫停於 %1 · JVM 仍在執行</translation>
    </message>
    <message>
        <source>Live · running for %1</source>
        <translation>即時 · 已執行 %1</translation>
    </message>
    <message>
        <source>The JVM has exited. You can still go through its history, and export it.</source>
        <translation>JVM 已結束。你仍可以查看並匯出它的歷史紀錄。</translation>
    </message>
</context>
<context>
    <name>gclab::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Select an object</source>
        <translation>選擇物件</translation>
    </message>
    <message>
        <source>Unfold the pile around it</source>
        <translation>展開它周圍摺疊的物件</translation>
    </message>
    <message>
        <source>Zoom the map</source>
        <translation>縮放記憶體圖</translation>
    </message>
    <message>
        <source>Move along the map</source>
        <translation>平移記憶體圖</translation>
    </message>
    <message>
        <source>Let go, or back to the heap</source>
        <translation>取消選擇，或回到堆積</translation>
    </message>
    <message>
        <source>Breakpoint on this line</source>
        <translation>在此行設定中斷點</translation>
    </message>
    <message>
        <source>Through the run</source>
        <translation>執行控制</translation>
    </message>
    <message>
        <source>Hands on</source>
        <translation>手動操作</translation>
    </message>
    <message>
        <source>In the heap</source>
        <translation>在堆積中</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>在編輯器中</translation>
    </message>
    <message>
        <source>Files and tools</source>
        <translation>檔案與工具</translation>
    </message>
</context>
<context>
    <name>gclab::LanguageMenu</name>
    <message>
        <source>Language</source>
        <extracomment>Keep the English word beside the translation, for whoever has chosen a language that they cannot read.</extracomment>
        <translation>語言 (Language)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
</context>
<context>
    <name>gclab::LessonView</name>
    <message>
        <source>Previous</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>本課</translation>
    </message>
    <message>
        <source>Close the definition</source>
        <translation>關閉釋義</translation>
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
        <translation>本課的下一頁</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The heap has moved on from this page.</source>
        <translation>堆積已不再是這一頁的狀態。</translation>
    </message>
    <message>
        <source>Not there yet.</source>
        <translation>還沒完成。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回到該狀態</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
</context>
<context>
    <name>gclab::LossNotice</name>
    <message>
        <source>The store</source>
        <translation>寫入</translation>
    </message>
    <message>
        <source>The cut</source>
        <translation>切斷</translation>
    </message>
    <message>
        <source>The loss</source>
        <translation>遺失</translation>
    </message>
    <message>
        <source>Go to where the object was lost</source>
        <translation>跳到物件遺失的地方</translation>
    </message>
    <message>
        <source>Go to the store that put the object where the collector did not look</source>
        <translation>跳到那次寫入：它把物件放到了回收器不會查看的地方</translation>
    </message>
    <message>
        <source>Go to the store that took away the path which the collector would have followed</source>
        <translation>跳到那次寫入：它刪除了回收器本會追蹤的路徑</translation>
    </message>
    <message>
        <source>Again, barrier on</source>
        <translation>開啟屏障重來</translation>
    </message>
    <message>
        <source>The same run, with all that you did by hand, from just before the stores</source>
        <translation>保留你的全部手動操作，從這些寫入之前重新執行</translation>
    </message>
    <message>
        <source>%1 is reachable, yet lost.</source>
        <translation>%1 是可達的，卻遺失了。</translation>
    </message>
    <message>
        <source>A reachable object was lost at full speed, where stores are not recorded.</source>
        <translation>全速執行時遺失了一個可達物件，而全速執行不記錄寫入。</translation>
    </message>
</context>
<context>
    <name>gclab::MainMenu</name>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Move through the run</source>
        <translation>執行控制</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
</context>
<context>
    <name>gclab::MainWindow</name>
    <message>
        <source>New program</source>
        <translation>新增程式</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Run changes</source>
        <translation>執行修改</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重設版面配置</translation>
    </message>
    <message>
        <source>%1[*] – gclab</source>
        <translation>%1[*] – gclab</translation>
    </message>
    <message>
        <source>Save the scenario…</source>
        <translation>儲存情境…</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
</context>
<context>
    <name>gclab::NarrationBox</name>
    <message>
        <source>Open these %1 steps</source>
        <translation>展開這 %1 步</translation>
    </message>
    <message>
        <source>%1 of %2 · Fold again</source>
        <translation>%1 / %2 · 收合</translation>
    </message>
</context>
<context>
    <name>gclab::ObjectInspector</name>
    <message>
        <source>Click an object in the heap to see its fields, why it is alive, and its life so far.</source>
        <translation>點選堆積中的物件，查看它的欄位、存活原因和經歷。</translation>
    </message>
    <message>
        <source>Objects are not tracked at full speed. Pause to see them again.</source>
        <translation>全速執行時不追蹤物件。暫停後可再次看到。</translation>
    </message>
    <message>
        <source>Object #%1 does not exist at this step: it has been collected, or is not made yet.</source>
        <translation>物件 #%1 在這一步不存在：它已被回收，或者尚未建立。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，位於 %2</translation>
    </message>
    <message>
        <source>This follows the steps. Click an object to stay with it.</source>
        <translation>這裡跟隨目前步驟。點選一個物件即可固定顯示它。</translation>
    </message>
    <message>
        <source>Details of the object</source>
        <translation>物件詳細資訊</translation>
    </message>
</context>
<context>
    <name>gclab::Offers</name>
    <message>
        <source>This runs %1(). The listing has other methods too.</source>
        <translation>現在執行的是 %1()。程式碼範例中還有其他方法。</translation>
    </message>
    <message>
        <source>A comment mentions %1</source>
        <translation>註解中提到了 %1</translation>
    </message>
    <message>
        <source>Run with these flags</source>
        <translation>用這些參數執行</translation>
    </message>
    <message>
        <source>Which method should run?</source>
        <translation>要執行哪個方法？</translation>
    </message>
    <message>
        <source>The file is not UTF-8. Read it as:</source>
        <translation>檔案不是 UTF-8。以此編碼讀取：</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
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
        <translation>本課的各頁</translation>
    </message>
</context>
<context>
    <name>gclab::Panels</name>
    <message>
        <source>Program and details</source>
        <translation>程式與詳細資訊</translation>
    </message>
    <message>
        <source>Visual GC</source>
        <translation>Visual GC</translation>
    </message>
    <message>
        <source>Threads and GC log</source>
        <translation>執行緒與 GC 日誌</translation>
    </message>
    <message>
        <source>Fold or unfold all panels</source>
        <translation>收合或展開所有面板</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Fold the program away</source>
        <translation>收合程式</translation>
    </message>
    <message>
        <source>Fold Visual GC away</source>
        <translation>收合 Visual GC</translation>
    </message>
    <message>
        <source>Fold the threads away</source>
        <translation>收合執行緒</translation>
    </message>
    <message>
        <source>Show the threads and the GC log</source>
        <translation>顯示執行緒與 GC 日誌</translation>
    </message>
    <message>
        <source>Next view of the heap</source>
        <translation>堆積的下一個檢視</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>轉到下一個面板</translation>
    </message>
</context>
<context>
    <name>gclab::PhaseRibbon</name>
    <message>
        <source>Marking</source>
        <translation>標記</translation>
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
        <translation>參考</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>記憶集</translation>
    </message>
    <message>
        <source>Program ended</source>
        <translation>程式已結束</translation>
    </message>
    <message>
        <source>Program runs</source>
        <translation>程式執行中</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Eden is %1 full</source>
        <translation>Eden 區已用 %1</translation>
    </message>
    <message>
        <source>The from-space is %1 full</source>
        <translation>From 空間已用 %1</translation>
    </message>
    <message>
        <source>The heap is %1 full</source>
        <translation>堆積已用 %1</translation>
    </message>
    <message>
        <source>%1 · an object is freed when its count reaches 0</source>
        <translation>%1 · 物件的計數歸零時即被釋放</translation>
    </message>
    <message>
        <source>%1 · a cycle starts above %2</source>
        <translation>%1 · 超過 %2 時啟動週期</translation>
    </message>
    <message>
        <source>%1 · when it has no room, a collection starts</source>
        <translation>%1 · 放不下時開始回收</translation>
    </message>
    <message>
        <source>No pauses</source>
        <translation>沒有停頓</translation>
    </message>
    <message>
        <source>Collections: %1</source>
        <translation>回收次數：%1</translation>
    </message>
    <message>
        <source>Collection %1</source>
        <translation>第 %1 次回收</translation>
    </message>
    <message>
        <source>GC %1</source>
        <translation>GC %1</translation>
    </message>
    <message>
        <source>%1: %2
Click to go there.</source>
        <translation>%1：%2
點選跳到該處。</translation>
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
        <translation>簡報模式</translation>
    </message>
    <message>
        <source>Leave presenter mode (Escape)</source>
        <translation>離開簡報模式（Esc）</translation>
    </message>
</context>
<context>
    <name>gclab::ReportTab</name>
    <message>
        <source>Textbook algorithms too</source>
        <translation>包含教科書演算法</translation>
    </message>
    <message>
        <source>Run longer</source>
        <translation>執行更久</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>複製為 CSV</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新執行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Allow four times the allocation and the time</source>
        <translation>把配置量和時間放寬到四倍</translation>
    </message>
    <message>
        <source>Progress of the comparison</source>
        <translation>比較進度</translation>
    </message>
    <message>
        <source>Running the program under %1…</source>
        <translation>正在用 %1 執行程式…</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比較已取消。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在啟動…</translation>
    </message>
</context>
<context>
    <name>gclab::RunColumn</name>
    <message>
        <source>More flags, such as -Xmx4k</source>
        <translation>更多參數，例如 -Xmx4k</translation>
    </message>
    <message>
        <source>Flags for this side alone. Enter starts both runs again.</source>
        <translation>僅用於這一側的參數。按 Enter 後兩側都重新執行。</translation>
    </message>
</context>
<context>
    <name>gclab::ScenarioFiles</name>
    <message>
        <source>Stay here</source>
        <translation>留在這裡</translation>
    </message>
    <message>
        <source>The scenario will hold the run on show, without the edits that have not been run.</source>
        <translation>情境將儲存目前顯示的執行，不含尚未執行的修改。</translation>
    </message>
    <message>
        <source>This step cannot be saved, because a stretch at full speed lies before it, and that never runs the same way twice. The scenario will open at the last step before that stretch.</source>
        <translation>這一步無法儲存，因為它之前有一段全速執行，而全速執行每次都不一樣。情境將從那一段之前的最後一步開啟。</translation>
    </message>
    <message>
        <source>The bookmarks after the stretch at full speed will be left out.</source>
        <translation>全速執行之後的書籤將不會儲存。</translation>
    </message>
    <message>
        <source>Nothing runs, so there is no scenario to save.</source>
        <translation>目前沒有程式在執行，沒有可儲存的情境。</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>儲存情境</translation>
    </message>
    <message>
        <source>gclab scenarios (*.gclab)</source>
        <translation>gclab 情境 (*.gclab)</translation>
    </message>
    <message>
        <source>Running up to the saved step…</source>
        <translation>正在執行到儲存的那一步…</translation>
    </message>
    <message>
        <source>The run does not have every step that the scenario names, so this may not be what was saved. Perhaps its program or its flags have been changed.</source>
        <translation>情境中指定的步驟在這次執行中並不都存在，所以這裡可能與儲存時不同。它的程式或參數也許被改過。</translation>
    </message>
    <message>
        <source>This run has bookmarks that are not saved. Save them in a scenario?</source>
        <translation>這次執行有尚未儲存的書籤。要把它們儲存到情境中嗎？</translation>
    </message>
    <message>
        <source>Your bookmarks and what you did by hand end with this run. Save them in a scenario?</source>
        <translation>你的書籤和手動操作會隨這次執行一起結束。要把它們儲存到情境中嗎？</translation>
    </message>
    <message>
        <source>What you did by hand ends with this run. Save it in a scenario?</source>
        <translation>你的手動操作會隨這次執行一起結束。要把它們儲存到情境中嗎？</translation>
    </message>
    <message>
        <source>What you did by hand after the stretch at full speed will be left out.</source>
        <translation>全速執行之後的手動操作將不會儲存。</translation>
    </message>
</context>
<context>
    <name>gclab::Scrubber</name>
    <message>
        <source>Position in the run</source>
        <translation>執行位置</translation>
    </message>
    <message>
        <source>Drag to go back and forth. Red marks are collections.</source>
        <translation>拖曳可前進或後退。紅色標記表示回收。</translation>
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
        <translation>左側回收器</translation>
    </message>
    <message>
        <source>Left flags</source>
        <translation>左側參數</translation>
    </message>
    <message>
        <source>Right collector</source>
        <translation>右側回收器</translation>
    </message>
    <message>
        <source>Right flags</source>
        <translation>右側參數</translation>
    </message>
    <message>
        <source>Place in both runs</source>
        <translation>兩側的執行位置</translation>
    </message>
    <message>
        <source>The run cannot start. %1</source>
        <translation>無法開始執行。%1</translation>
    </message>
    <message>
        <source>%1 made. The left run waits for the right.</source>
        <translation>已建立 %1。左側正在等待右側。</translation>
    </message>
    <message>
        <source>%1 made. The right run waits for the left.</source>
        <translation>已建立 %1。右側正在等待左側。</translation>
    </message>
    <message>
        <source>%1 made.</source>
        <translation>已建立 %1。</translation>
    </message>
    <message>
        <source>%1 made. Line %2: %3</source>
        <translation>已建立 %1。第 %2 行：%3</translation>
    </message>
    <message>
        <source>Modelled times</source>
        <translation>模擬時間</translation>
    </message>
    <message>
        <source>Both runs stand at the start. Press Play, or Next GC.</source>
        <translation>兩側都停在起點。請按「播放」或「下次 GC」。</translation>
    </message>
</context>
<context>
    <name>gclab::SpaceBoxes</name>
    <message>
        <source>Spaces</source>
        <translation>空間</translation>
    </message>
    <message>
        <source>%1: %2 used; a collection is due at %3</source>
        <translation>%1：已用 %2；達到 %3 時觸發回收</translation>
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
        <translation>物件壽命</translation>
    </message>
    <message>
        <source>Pause lengths</source>
        <translation>停頓時間</translation>
    </message>
    <message>
        <source>The share of objects that are still reachable when so many more have been made. A steep fall and a low, flat tail are the generational hypothesis: most objects die young. Stretches at full speed are not counted.</source>
        <translation>又建立了這麼多物件之後，仍然可達的物件比例。先陡降、再拖著低平的長尾，這就是世代假說：多數物件朝生暮死。全速執行的部分不計入。</translation>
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
        <translation>總計</translation>
    </message>
    <message>
        <source>While gclab records, its clock counts work, so that a run repeats exactly. Only at full speed is time real.</source>
        <translation>記錄時，gclab 的時鐘依工作量計時，所以每次執行完全相同。只有全速執行時才是真實時間。</translation>
    </message>
    <message>
        <source>Objects marked</source>
        <translation>標記的物件</translation>
    </message>
    <message>
        <source>Bytes copied</source>
        <translation>複製的位元組</translation>
    </message>
    <message>
        <source>Blocks swept</source>
        <translation>清除的區塊</translation>
    </message>
    <message>
        <source>Bytes swept</source>
        <translation>清除的位元組</translation>
    </message>
    <message>
        <source>Cards examined</source>
        <translation>檢查的卡</translation>
    </message>
    <message>
        <source>Cards scanned</source>
        <translation>掃描的卡</translation>
    </message>
    <message>
        <source>Count updates</source>
        <translation>計數更新</translation>
    </message>
    <message>
        <source>No trouble · real and modelled times</source>
        <translation>未發現問題 · 真實與模擬時間</translation>
    </message>
    <message>
        <source>No trouble · modelled times</source>
        <translation>未發現問題 · 模擬時間</translation>
    </message>
    <message>
        <source>Real and modelled times</source>
        <translation>真實與模擬時間</translation>
    </message>
    <message>
        <source>Modelled times</source>
        <translation>模擬時間</translation>
    </message>
    <message>
        <source>%1 Full speed is not counted.</source>
        <translation>%1全速執行的部分不計入。</translation>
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
        <translation>G1 細化執行緒</translation>
    </message>
    <message>
        <source>G1 marker</source>
        <translation>G1 標記執行緒</translation>
    </message>
    <message>
        <source>CMS thread</source>
        <translation>CMS 執行緒</translation>
    </message>
    <message>
        <source>GC worker %1</source>
        <translation>GC 執行緒 %1</translation>
    </message>
    <message>
        <source>GC thread</source>
        <translation>GC 執行緒</translation>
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
        <translation>點選跳到第 %1 步。按住 Ctrl 捲動滾輪可縮放。</translation>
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
        <translation>停在安全點</translation>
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
        <translation>範例與檔案</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>回收器</translation>
    </message>
    <message>
        <source>Back to the lab</source>
        <translation>返回實驗室</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Back to the lab (Escape)</source>
        <translation>返回實驗室（Esc）</translation>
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
        <translation>每一步都在這裡解說：發生了什麼，為什麼。</translation>
    </message>
    <message>
        <source>Time is yours. Space plays and pauses, the arrow keys go a step back or on, and N jumps to the next collection.</source>
        <translation>時間由你掌控。空白鍵播放或暫停，方向鍵後退或前進一步，N 跳到下一次回收。</translation>
    </message>
    <message>
        <source>During a collection, this ribbon shows its phases. Click one to go there.</source>
        <translation>回收期間，這個階段條顯示它的各個階段。點選即可跳至該處。</translation>
    </message>
    <message>
        <source>Pick another example here, or open a Java file of your own. Beside it, pick another collector for the same program.</source>
        <translation>在這裡選擇其他範例，或開啟你自己的 Java 檔案。旁邊可以為同一個程式換一種回收器。</translation>
    </message>
    <message>
        <source>The lessons and the glossary are here. Each lesson takes about five minutes.</source>
        <translation>課程和詞彙表在這裡。每課大約五分鐘。</translation>
    </message>
    <message>
        <source>Start lesson 1</source>
        <translation>開始第 1 課</translation>
    </message>
    <message>
        <source>Close this bar</source>
        <translation>關閉此列</translation>
    </message>
    <message>
        <source>Take a tour</source>
        <translation>介面導覽</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>New here? Learn how it works, five minutes at a time.</source>
        <translation>第一次使用？每次五分鐘，學會垃圾回收的原理。</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 / %2 · %3</translation>
    </message>
    <message>
        <source>This is a real heap. Each box is an object, and faint boxes are garbage. Pause with Space, and click one to see why it is alive.</source>
        <translation>這是一個真正的堆積。每個方框是一個物件，黯淡的方框是垃圾。按空白鍵暫停，再點選一個，看看它為什麼存活。</translation>
    </message>
</context>
<context>
    <name>gclab::TranscriptView</name>
    <message>
        <source>Copy all</source>
        <translation>全部複製</translation>
    </message>
    <message>
        <source>The program has printed nothing so far.</source>
        <translation>程式還沒有任何輸出。</translation>
    </message>
    <message>
        <source>No collection has ended yet. A click on an entry will go to its collection.</source>
        <translation>還沒有已結束的回收。點選一筆日誌可跳到對應的回收。</translation>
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
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>單步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>下一階段</translation>
    </message>
    <message>
        <source>Previous phase</source>
        <translation>上一階段</translation>
    </message>
    <message>
        <source>Next collection</source>
        <translation>下一次回收</translation>
    </message>
    <message>
        <source>Previous collection</source>
        <translation>上一次回收</translation>
    </message>
    <message>
        <source>Open or close a folded step</source>
        <translation>展開或收合摺疊的步驟</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Restart (Home)</source>
        <translation>重新開始（Home）</translation>
    </message>
    <message>
        <source>One step back (Left or Page Up)</source>
        <translation>後退一步（← 或 Page Up）</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暫停（空白鍵）</translation>
    </message>
    <message>
        <source>One step on (Right or Page Down)</source>
        <translation>前進一步（→ 或 Page Down）</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Next phase (P); with Shift, the previous</source>
        <translation>下一階段（P）；加 Shift 為上一階段</translation>
    </message>
    <message>
        <source>Next GC</source>
        <translation>下次 GC</translation>
    </message>
    <message>
        <source>Next collection (N); with Shift, the previous</source>
        <translation>下一次回收（N）；加 Shift 為上一次</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed ([ and ]). At full speed nothing is recorded but the totals.</source>
        <translation>速度（[ 和 ]）。全速執行時只記錄總量。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>減慢</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
</context>
<context>
    <name>gclab::TroubleCard</name>
    <message>
        <source>Try these flags</source>
        <translation>試試這些參數</translation>
    </message>
    <message>
        <source>Run again with %1</source>
        <translation>用 %1 重新執行</translation>
    </message>
</context>
<context>
    <name>gclab::VisualGcPanel</name>
    <message>
        <source>Histogram</source>
        <translation>直方圖</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空間</translation>
    </message>
    <message>
        <source>GC at %1</source>
        <translation>%1 時 GC</translation>
    </message>
    <message>
        <source>Reserved size</source>
        <translation>保留大小</translation>
    </message>
    <message>
        <source>Scale each graph to the most that its space may grow to</source>
        <translation>依各空間可擴充到的最大值縮放圖表</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>A title reads: name (maximum, capacity): used.
The pointer reads off values, the wheel zooms, and a drag moves along.</source>
        <translation>標題格式：名稱（最大值，容量）：已用。
滑鼠停留可讀數，滾輪縮放，拖曳平移。</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>真實時間</translation>
    </message>
    <message>
        <source>real and modelled</source>
        <translation>真實與模擬時間</translation>
    </message>
    <message>
        <source>modelled time</source>
        <translation>模擬時間</translation>
    </message>
</context>
<context>
    <name>gclab::Workspace</name>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Run changes</source>
        <translation>執行修改</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>Visual GC</source>
        <translation>Visual GC</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>執行緒</translation>
    </message>
    <message>
        <source>GC log</source>
        <translation>GC 日誌</translation>
    </message>
    <message>
        <source>%1
The run is over. Go back to see what led to this.</source>
        <translation>%1
執行已結束。後退可查看事情的起因。</translation>
    </message>
    <message>
        <source>Not run yet (Ctrl+R)</source>
        <translation>尚未執行（Ctrl+R）</translation>
    </message>
    <message>
        <source>The run cannot start. %1</source>
        <translation>無法開始執行。%1</translation>
    </message>
</context>
<context>
    <name>gclab::WorldChip</name>
    <message>
        <source>Nothing runs</source>
        <translation>沒有程式執行</translation>
    </message>
    <message>
        <source>Full speed · totals only</source>
        <translation>全速 · 僅記錄總量</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>World stopped · %1</source>
        <translation>全域停頓 · %1</translation>
    </message>
    <message>
        <source>World stopped · GC %1</source>
        <translation>全域停頓 · GC %1</translation>
    </message>
    <message>
        <source>World stopped</source>
        <translation>全域停頓</translation>
    </message>
    <message>
        <source>Stopping the world · %1 to go</source>
        <translation>正在停止執行緒 · 還剩 %1</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Collector runs · %1</source>
        <translation>回收器執行中 · %1</translation>
    </message>
    <message>
        <source>Collector runs</source>
        <translation>回收器執行中</translation>
    </message>
    <message>
        <source>No program · your turn</source>
        <translation>沒有程式 · 請你操作</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>請你操作</translation>
    </message>
    <message>
        <source>Program runs · %1</source>
        <translation>程式執行中 · %1</translation>
    </message>
    <message>
        <source>Program and collector run</source>
        <translation>程式與回收器並行執行</translation>
    </message>
    <message>
        <source>Program runs</source>
        <translation>程式執行中</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死結</translation>
    </message>
    <message>
        <source>A reachable object was lost</source>
        <translation>遺失了一個可達物件</translation>
    </message>
    <message>
        <source>Object lost</source>
        <translation>物件遺失</translation>
    </message>
    <message>
        <source>Program finished</source>
        <translation>程式已結束</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已結束</translation>
    </message>
    <message>
        <source>Program failed · exit status %1</source>
        <translation>程式失敗 · 結束狀態 %1</translation>
    </message>
    <message>
        <source>Program failed</source>
        <translation>程式失敗</translation>
    </message>
</context>
<context>
    <name>gclab::course::LessonSession</name>
    <message>
        <source>Your turn</source>
        <translation>輪到你了</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>預測</translation>
    </message>
    <message>
        <source>Click each one, in the heap or here.</source>
        <translation>在堆積中或在這裡逐一點選。</translation>
    </message>
    <message>
        <source>Click it in the heap, or here.</source>
        <translation>在堆積中或在這裡點選它。</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>替我完成</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>顯示答案</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完成。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太對。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答對了。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自己試試</translation>
    </message>
    <message>
        <source>Run with %1</source>
        <translation>用 %1 執行</translation>
    </message>
    <message>
        <source>That is the end of the lesson. Predictions right at the first go: %1 of %2.</source>
        <translation>本課到此結束。%2 道預測題中，你一次就答對了 %1 道。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部課程</translation>
    </message>
    <message>
        <source>What should I see?</source>
        <translation>應該看到什麼？</translation>
    </message>
</context>
</TS>
