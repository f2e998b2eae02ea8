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
        <source>%1: %2 for %3</source>
        <translation>%1：%2 / %3</translation>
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
        <translation>元空间</translation>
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
        <source>%1 does not apply to %2.</source>
        <translation>%1 不适用于 %2。</translation>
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
        <source>%1 takes one of these, not &apos;%2&apos;: %3.</source>
        <translation>%1 的值不能是“%2”，可选值：%3。</translation>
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
        <translation>7 用永久代，而不是元空间。</translation>
    </message>
    <message>
        <source>In a recorded run, the cores that a concurrent cycle shares with the program.</source>
        <translation>记录运行时，并发周期与程序共用的核心数。</translation>
    </message>
    <message>
        <source>The most that the heap may grow to.</source>
        <translation>堆的最大大小。</translation>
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
        <translation>新生代的最大大小。</translation>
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
        <translation>配合 --jdk 7：永久代的最大大小。</translation>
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
        <translation>堆的初始大小超过了最大大小：-Xms 为 %1 字节，-Xmx 为 %2。</translation>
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
        <translation>必须等所有线程都停在安全点。仍在运行：%1。</translation>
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
        <translation>线程只能停在所有引用位置都已知的地方，所以停顿要等最慢的线程。仍在运行：%1。</translation>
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
        <translation>其中已标记的对象（%1）现在可能指向白色对象。</translation>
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
        <translation>%1 在 %3 分配 %2。</translation>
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
        <source>A local or static variable is a root, and whatever a root leads to stays alive.</source>
        <translation>局部变量和静态变量都是根，从根可达的对象都会存活。</translation>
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
        <translation>它复制出了 %1，对垃圾看都没看：%2（%3）。</translation>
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
        <translation>新生代从 %1 变为 %2。</translation>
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
        <translation>把 top 指针拨回起点，就释放了 %1（%2），对垃圾看都不用看。%3 存活，%4 进入老年代。</translation>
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
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>share of the pauses that are no longer</source>
        <translation>不超过该时长的停顿占比</translation>
    </message>
    <message>
        <source>allocated so far</source>
        <translation>累计分配量</translation>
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
        <source>%1, or one of %2 others</source>
        <translation>%1，或另外 %2 个之一</translation>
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
    <name>SavedScenario</name>
    <message>
        <source>the name of a class</source>
        <translation>类名</translation>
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
        <source>Free memory on one of CMS&apos;s lists. Only an object that fits can use it.</source>
        <translation>CMS 空闲列表上的空闲内存。只有放得下的对象才能使用它。</translation>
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
        <source>The heap filled up before the concurrent cycle was done, and a full collection had to stop the world. Cycles lost so: %1. The longest pause took %2.</source>
        <translation>并发周期还没完成，堆就满了，只好用 Full GC 全局停顿。这样失败的周期数：%1。最长停顿 %2。</translation>
    </message>
    <message>
        <source>Of %1 promoted, %2 went to Old before it had aged, and at least %3 has died there, where it costs more to collect.</source>
        <translation>晋升的 %1 中，有 %2 年龄未到就进入了老年代，其中至少 %3 已在那里死亡，而那里的回收代价更高。</translation>
    </message>
    <message>
        <source>%1 of the heap&apos;s %2 is garbage whose counts never reach zero, because it lies in cycles. A tracing collector frees it.</source>
        <translation>堆的 %2 中有 %1 是垃圾，它们处在循环引用中，计数永远不会归零。追踪式收集器可以回收它们。</translation>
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
        <translation>两者之间是引用尚待追踪的副本，现在有 %1。所以 To 空间本身就是队列。</translation>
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
        <source>A real JVM&apos;s flags</source>
        <translation>真实 JVM 的参数</translation>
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
</context>
<context>
    <name>gclab::CollectorChart</name>
    <message>
        <source>To JDK %1</source>
        <translation>到 JDK %1 为止</translation>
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
        <source>Heap in use after each pause</source>
        <translation>每次停顿后的堆占用</translation>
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
        <source>Only CMS and G1 have one.</source>
        <translation>只有 CMS 和 G1 有这种屏障。</translation>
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
        <source>Both runs stand at the start. Press Play, or Next GC. Times are modelled.</source>
        <translation>两侧都停在起点。请按“播放”或“下次 GC”。时间为模拟值。</translation>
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
        <source>No trouble found. Times are real and modelled.</source>
        <translation>未发现问题。时间含真实值和模拟值。</translation>
    </message>
    <message>
        <source>No trouble found. Times are modelled.</source>
        <translation>未发现问题。时间为模拟值。</translation>
    </message>
    <message>
        <source>Times are real and modelled.</source>
        <translation>时间含真实值和模拟值。</translation>
    </message>
    <message>
        <source>Times are modelled.</source>
        <translation>时间为模拟值。</translation>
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
        <translation>GC 工作线程 %1</translation>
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
</context>
<context>
    <name>gclab::TimelineLegend</name>
    <message>
        <source>stops at a safepoint</source>
        <translation>停在安全点</translation>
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
</TS>
