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
        <source>%1: %2 for %3</source>
        <translation>%1：%2 / %3</translation>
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
        <translation>元空間</translation>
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
        <source>%1 does not apply to %2.</source>
        <translation>%1 不適用於 %2。</translation>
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
        <source>%1 takes one of these, not &apos;%2&apos;: %3.</source>
        <translation>%1 的值不能是「%2」，可選值：%3。</translation>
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
        <translation>只被老年代參考的新生代物件是怎樣被找到的。</translation>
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
        <translation>7 用永久代，而不是元空間。</translation>
    </message>
    <message>
        <source>In a recorded run, the cores that a concurrent cycle shares with the program.</source>
        <translation>記錄執行時，並行週期與程式共用的核心數。</translation>
    </message>
    <message>
        <source>The most that the heap may grow to.</source>
        <translation>堆積的最大大小。</translation>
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
        <translation>新生代的最大大小。</translation>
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
        <translation>配合 --jdk 7：永久代的最大大小。</translation>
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
        <translation>堆積的初始大小超過了最大大小：-Xms 為 %1 位元組，-Xmx 為 %2。</translation>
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
        <translation>所在執行緒的暫存值</translation>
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
        <translation>必須等所有執行緒都停在安全點。仍在執行：%1。</translation>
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
        <translation>執行緒只能停在所有參考位置都已知的地方，所以停頓要等最慢的執行緒。仍在執行：%1。</translation>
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
        <translation>其中已標記的物件（%1）現在可能指向白色物件。</translation>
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
        <translation>該欄位不能存放這種型別的物件。</translation>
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
        <translation>%1 在 %3 配置 %2。</translation>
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
        <source>A local or static variable is a root, and whatever a root leads to stays alive.</source>
        <translation>區域變數和靜態變數都是根，從根可達的物件都會存活。</translation>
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
        <translation>它複製出了 %1，對垃圾看都沒看：%2（%3）。</translation>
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
        <translation>新生代從 %1 變為 %2。</translation>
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
        <translation>把 top 指標撥回起點，就釋放了 %1（%2），對垃圾看都不用看。%3 存活，%4 進入老年代。</translation>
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
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>share of the pauses that are no longer</source>
        <translation>不超過該時間長度的停頓比例</translation>
    </message>
    <message>
        <source>allocated so far</source>
        <translation>累計配置量</translation>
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
        <source>%1, or one of %2 others</source>
        <translation>%1，或另外 %2 個之一</translation>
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
    <name>SavedScenario</name>
    <message>
        <source>the name of a class</source>
        <translation>類別名稱</translation>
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
        <source>Free memory on one of CMS&apos;s lists. Only an object that fits can use it.</source>
        <translation>CMS 可用串列上的可用記憶體。只有放得下的物件才能使用它。</translation>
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
        <source>The heap filled up before the concurrent cycle was done, and a full collection had to stop the world. Cycles lost so: %1. The longest pause took %2.</source>
        <translation>並行週期還沒完成，堆積就滿了，只好用 Full GC 全域停頓。這樣失敗的週期數：%1。最長停頓 %2。</translation>
    </message>
    <message>
        <source>Of %1 promoted, %2 went to Old before it had aged, and at least %3 has died there, where it costs more to collect.</source>
        <translation>晉升的 %1 中，有 %2 年齡未到就進入了老年代，其中至少 %3 已在那裡死亡，而那裡的回收代價更高。</translation>
    </message>
    <message>
        <source>%1 of the heap&apos;s %2 is garbage whose counts never reach zero, because it lies in cycles. A tracing collector frees it.</source>
        <translation>堆積的 %2 中有 %1 是垃圾，它們處在循環參考中，計數永遠不會歸零。追蹤式回收器可以回收它們。</translation>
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
        <translation>兩者之間是參考尚待追蹤的副本，現在有 %1。所以 To 空間本身就是佇列。</translation>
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
        <source>A real JVM&apos;s flags</source>
        <translation>真實 JVM 的參數</translation>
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
</context>
<context>
    <name>gclab::CollectorChart</name>
    <message>
        <source>To JDK %1</source>
        <translation>到 JDK %1 為止</translation>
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
        <source>Heap in use after each pause</source>
        <translation>每次停頓後的堆積佔用</translation>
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
        <source>Only CMS and G1 have one.</source>
        <translation>只有 CMS 和 G1 有這種屏障。</translation>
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
        <source>Both runs stand at the start. Press Play, or Next GC. Times are modelled.</source>
        <translation>兩側都停在起點。請按「播放」或「下次 GC」。時間為模擬值。</translation>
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
        <source>No trouble found. Times are real and modelled.</source>
        <translation>未發現問題。時間含真實值和模擬值。</translation>
    </message>
    <message>
        <source>No trouble found. Times are modelled.</source>
        <translation>未發現問題。時間為模擬值。</translation>
    </message>
    <message>
        <source>Times are real and modelled.</source>
        <translation>時間含真實值和模擬值。</translation>
    </message>
    <message>
        <source>Times are modelled.</source>
        <translation>時間為模擬值。</translation>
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
        <translation>GC 工作執行緒 %1</translation>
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
</context>
<context>
    <name>gclab::TimelineLegend</name>
    <message>
        <source>stops at a safepoint</source>
        <translation>停在安全點</translation>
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
</TS>
