// How a run ends, and what works when the heap, the stack or the threads have run out.

#include "core-gc/java/bytecode/program.h"
#include "core-gc/java/compiler.h"
#include "core-gc/java/runtime/java_workload.h"
#include "core-gc/java/runtime/natives/natives.h"
#include "tests/java/runtime/recorded_run.h"

#include <gmock/gmock.h>

namespace gclab::java {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* hoard = "static class Link { Link next; } static Link all;"
                              "static void fill() { for (;;) { Link l = new Link(); l.next = all; all = l; } }";

TEST(Ending, AnUncaughtExceptionPrintsItsTraceAndGivesStatus1) {
    const JavaRun run = runJava(compileMain("int[] two = new int[2];\ntwo[2] = 1;"), heapOf(1_KB));
    EXPECT_EQ(run.errors, "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: 2\n"
                          "\tat Main.main(Main.java:3)\n");
    EXPECT_EQ(run.outcome.status, 1);
}

TEST(Ending, AnotherThreadsExceptionLeavesTheStatusAlone) {
    const JavaRun run = runJava(compileMain("new Thread(() -> { throw new Error(); }).start();"), heapOf(1_MB));
    EXPECT_THAT(run.errors, StartsWith("Exception in thread \"Thread-0\" java.lang.Error\n\tat Main.lambda$main$0("));
    EXPECT_EQ(run.outcome.status, 0);
}

TEST(Ending, ExitEndsAThreadThatLoopsForEver) {
    const auto program = compileMain("new Thread(() -> { for (;;) {} }).start(); System.exit(args[0].length());");
    EXPECT_EQ(runJava(program, heapOf(1_MB), {"老年代"}).outcome.status, 3);
}

TEST(Ending, ADeadlockNamesItsThreads) {
    const auto program = compileMain(R"(
        Object lock = new Object();
        Thread rival = new Thread(() -> { synchronized (lock) {} }, "rival");
        synchronized (lock) { rival.start(); rival.join(); })");
    const Outcome outcome = runJava(program, heapOf(1_MB)).outcome;
    EXPECT_EQ(outcome.ending, event::Ending::Deadlock);
    EXPECT_THAT(outcome.detail.english(), testing::AllOf(HasSubstr("rival"), HasSubstr("main")));
}

TEST(Ending, AProgramWithNothingToRunIsRefused) {
    EXPECT_THROW(makeWorkload(compile("Empty.java", "class Empty {}"), {}), UserError);
}

TEST(FullHeap, AnOutOfMemoryErrorHasItsTrace) {
    const JavaRun run = runJava(compileMain("fill();", hoard), heapOf(1_KB));
    EXPECT_EQ(run.errors, "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n"
                          "\tat Main.fill(Main.java:1)\n\tat Main.main(Main.java:2)\n");
    EXPECT_EQ(run.outcome.status, 1);
}

TEST(FullHeap, TheRuntimeStillThrowsAndPrints) {
    const auto program = compileMain(R"(
        try { fill(); } catch (OutOfMemoryError e) { System.out.println(e.getMessage()); }
        try { System.out.println(1 / args.length); } catch (ArithmeticException e) { e.printStackTrace(); })",
                                     hoard);
    const JavaRun run = runJava(program, heapOf(1_KB));
    EXPECT_EQ(run.output, "Java heap space\n");
    EXPECT_EQ(run.errors, "java.lang.ArithmeticException: / by zero\n\tat Main.main(Main.java:4)\n");
}

TEST(SmallHeap, TheLibraryTakesNothingFromIt) {
    const auto program = compileMain(R"(
        Integer cached = 100;
        System.out.println("text"); System.out.println(2.5); System.out.println(Main.class.getName());
        Math.random();
        System.out.println(Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());)");
    EXPECT_EQ(runJava(program, heapOf(1_KB), {"argument"}).output, "text\n2.5\nMain\n0\n");
}

TEST(RuntimeArea, EndlessDistinctErrorsDoNotExhaustIt) {
    const auto program =
        compileMain(R"(
        for (int i = 0; i < 1100; i++) try { dive(i); } catch (Error e) { if (e.getStackTrace().length < i / 2) throw e; }
        try { args[7].length(); } catch (RuntimeException e) { System.out.println(e); }
        fill();)",
                    std::string(hoard) + "static void dive(int n) { if (n == 0) throw new Error(); dive(n - 1); }");
    const JavaRun run = runJava(program, heapOf(1_MB));
    EXPECT_EQ(run.output, "java.lang.ArrayIndexOutOfBoundsException: 7\n");
    EXPECT_THAT(run.errors, HasSubstr("java.lang.OutOfMemoryError"));
}

TEST(Stack, ItsDepthFollowsItsSize) {
    const auto program = compileMain("try { dive(); } catch (StackOverflowError e) { System.out.println(depth); }",
                                     "static int depth; static void dive() { depth++; dive(); }");
    Options options = heapOf(1_KB);
    const int deep = std::stoi(runJava(program, options).output);
    options.threadStackSize = options.threadStackSize / 4;
    EXPECT_GT(deep, 10'000);
    EXPECT_NEAR(deep, 4 * std::stoi(runJava(program, options).output), 20);
}

TEST(Stack, TheLibraryCanFirstBeUsedWhereItOverflows) {
    const auto program = compileMain("dive();", R"(static void dive() {
        try { dive(); } catch (StackOverflowError e) { System.out.println(Integer.valueOf(1).intValue()); } })");
    EXPECT_EQ(runJava(program, heapOf(1_MB)).output, "1\n");
}

TEST(SmallHeap, PrintingATraceKeepsNothingAlive) {
    const auto program = compileMain("for (int i = 0; i < 100; i++) new Error(\"a\", new Error()).printStackTrace();");
    EXPECT_EQ(runJava(program, heapOf(1_KB)).outcome.status, 0);
}

TEST(Threads, TooManyGiveAnOutOfMemoryError) {
    const auto program = compileMain(R"(
        for (;;) {
            Thread thread = new Thread(() -> { try { Thread.sleep(1000000); } catch (InterruptedException e) {} });
            thread.setDaemon(true);
            thread.start();
        })");
    EXPECT_THAT(runJava(program, heapOf(1_MB)).errors,
                HasSubstr("OutOfMemoryError: unable to create new native thread"));
}

TEST(Threads, ALockCanBeEnteredMoreOftenThanTheMarkWordCounts) {
    const auto program = compileMain("System.out.println(enter(20000) + \" \" + Thread.holdsLock(Main.class));",
                                     "static synchronized int enter(int n) { return n == 0 ? 0 : 1 + enter(n - 1); }");
    Options options = heapOf(1_MB);
    options.threadStackSize = 8_MB;
    EXPECT_EQ(runJava(program, options).output, "20000 false\n");
}

TEST(StandardInput, IsAtItsEndUnlessThereIsASource) {
    EXPECT_EQ(runJava(compileMain("System.out.println(System.in.read());"), heapOf(1_KB)).output, "-1\n");
}

TEST(StandardInput, GivesTheBytesOfItsSource) {
    const auto program = compileMain("byte[] two = new byte[2]; System.exit(System.in.read(two) + two[1]);");
    const InputSource sevens = [] { return std::optional(7); };
    EXPECT_EQ(runToEnd(heapOf(1_KB), makeWorkload(program, {}, sevens), {}).status, 9);
}

TEST(StandardInput, WaitingForItHoldsUpNeitherACollectionNorTheEnd) {
    const auto program = compileMain(R"(
        new Thread(() -> { System.gc(); System.exit(4); }).start();
        System.in.read();
        System.exit(5);)");
    const InputSource silence = [] { return std::optional<int>(); };
    EXPECT_EQ(runToEnd(heapOf(1_MB), makeWorkload(program, {}, silence), {}).status, 4);
}

TEST(Library, EveryNativeMethodIsBound) {
    const auto library = compileWholeLibrary();
    const NativeTable natives;
    for (uint32_t i = 0; i < library->methods.size(); ++i) {
        if (!library->methods[i].isNative) continue;
        EXPECT_NO_THROW(natives.find(library->qualifiedName(MethodId(i))));
    }
}

TEST(Library, ObjectsHaveJdk8Sizes) {
    const auto library = compileWholeLibrary();
    const std::pair<std::string, uint32_t> sizes[] = {{"lang.Object", 16},
                                                      {"lang.Integer", 16},
                                                      {"lang.Long", 24},
                                                      {"lang.String", 24},
                                                      {"lang.StringBuilder", 24},
                                                      {"lang.Throwable", 32},
                                                      {"util.ArrayList", 24},
                                                      {"util.LinkedList", 32},
                                                      {"util.LinkedList$Node", 24},
                                                      {"util.HashMap", 48},
                                                      {"util.HashMap$Node", 32},
                                                      {"util.LinkedHashMap", 56},
                                                      {"util.Hashtable", 48},
                                                      {"util.HashSet", 16},
                                                      {"util.Vector", 32},
                                                      {"util.ArrayDeque", 24},
                                                      {"util.Random", 32},
                                                      {"util.WeakHashMap", 48},
                                                      {"lang.ref.WeakReference", 32},
                                                      {"lang.ref.PhantomReference", 32},
                                                      {"lang.ref.SoftReference", 40},
                                                      {"lang.ref.Finalizer", 40},
                                                      {"lang.ref.ReferenceQueue", 32},
                                                      {"lang.ThreadLocal$Entry", 32}};
    for (const auto& [name, bytes] : sizes)
        EXPECT_EQ((*library)[library->findClass("java." + name)].instanceBytes, bytes) << name;
}

} // namespace
} // namespace gclab::java
