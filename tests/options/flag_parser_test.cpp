#include "core-gc/options/flag_parser.h"

#include "core-gc/collectors/registry.h"
#include "core-gc/java/compile_error.h"
#include "core-gc/options/heap_plan.h"

#include <gmock/gmock.h>

#include <random>

namespace gclab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Options optionsOf(std::string_view text) {
    return parsePastedFlags(text).resolve().options;
}

std::string errorOf(std::string_view text) {
    try {
        optionsOf(text);
    } catch (const UserError& error) {
        return error.what();
    }
    return "no error";
}

TEST(Flags, SetTheirFields) {
    const Options options = optionsOf("-Xms20M -Xmx1g -Xmn10240k -Xss256k -XX:SurvivorRatio=6 -XX:-UseTLAB -verbose:gc "
                                      "-XX:PretenureSizeThreshold=3145728 -XX:CMSInitiatingOccupancyFraction=-1 "
                                      "-XX:ParallelCMSThreads=3 --seed 7 --verify");
    EXPECT_EQ(options.collector, CollectorId::Serial);
    EXPECT_EQ(options.initialHeapSize, 20_MB);
    EXPECT_EQ(options.maxHeapSize, 1024_MB);
    EXPECT_EQ(options.newSize, 10_MB);
    EXPECT_EQ(options.maxNewSize, 10_MB);
    EXPECT_EQ(options.threadStackSize, 256_KB);
    EXPECT_EQ(options.survivorRatio, 6U);
    EXPECT_EQ(options.pretenureSizeThreshold, 3_MB);
    EXPECT_EQ(options.cmsInitiatingOccupancyFraction, -1);
    EXPECT_EQ(options.concGcThreads, 3U);
    EXPECT_EQ(options.seed, 7U);
    EXPECT_TRUE(options.printGc && options.verify && !options.useTlab);
    EXPECT_EQ(optionsOf("-XX:ThreadStackSize=512").threadStackSize, 512_KB);
}

TEST(Flags, TheLastWins) {
    EXPECT_EQ(optionsOf("-Xmx1m -XX:MaxHeapSize=3m").maxHeapSize, 3_MB);
    const Options options = optionsOf("-XX:+AlwaysTenure -XX:+NeverTenure");
    EXPECT_TRUE(options.neverTenure && !options.alwaysTenure);
    EXPECT_THAT(parsePastedFlags("-XX:-AlwaysTenure -XX:+NeverTenure").words(),
                ElementsAre("-XX:-AlwaysTenure", "-XX:+NeverTenure"));
    EXPECT_EQ(optionsOf("-XX:+UseSerialGC -XX:-UseSerialGC -XX:+UseParNewGC").collector, CollectorId::ParNew);
}

TEST(Flags, ChooseEveryCollectorOfTheRegistry) {
    for (const CollectorEntry& entry : collectors()) {
        EXPECT_EQ(optionsOf(entry.flags).collector, entry.id);
        FlagSet flags = parsePastedFlags("-XX:+UseParallelGC -XX:-UseParallelOldGC");
        flags.choose(entry.id);
        EXPECT_EQ(flags.resolve().options.collector, entry.id);
    }
    EXPECT_EQ(optionsOf("-XX:+UseParallelOldGC").collector, CollectorId::Parallel);
}

TEST(Flags, ErrorsNameTheCause) {
    const std::pair<const char*, const char*> cases[] = {
        {"-XX:+UseSerialG", "Did you mean '-XX:+UseSerialGC'?"},
        {"-XX:MaxGCPauseMills=10", "Did you mean '-XX:MaxGCPauseMillis=<value>'?"},
        {"-XX:CMSInitialOccupancyFraction=70", "CMSInitiatingOccupancyFraction"},
        {"-XX:+printgcdetails", "-XX:+PrintGCDetails"},
        {"-xx:+PrintGCDetails", "-XX:+PrintGCDetails"},
        {"-xmx20m", "Did you mean '-Xmx20m'?"},
        {"--verfy", "Did you mean '--verify'?"},
        {"-XX:+Banana", "Unrecognized VM option 'Banana'"},
        {"-XX:MaxTenuringThreshold=16", "MaxTenuringThreshold of 16 is invalid; must be between 0 and 15"},
        {"-XX:ParallelGCThreads=17", "between 1 and 16"},
        {"-Xmx20mb", "Invalid size in '-Xmx20mb'"},
        {"-Xmx1.5g", "Invalid size"},
        {"-Xmx99999999999999999999g", "is invalid"},
        {"-XX:NewRatio=two", "Invalid value in '-XX:NewRatio=two'"},
        {"-XX:UseTLAB", "is a switch"},
        {"-XX:+NewRatio", "takes a value"},
        {"--seed", "needs a value"},
        {"--seed x", "whole number"},
        {"-XX:+UseSerialGC -XX:+UseParallelGC", "-XX:+UseSerialGC and -XX:+UseParallelGC"},
        {"-XX:+UseZGC", "-XX:+UseZGC asks for. It has:\n  Serial + Serial Old: -XX:+UseSerialGC"},
        {"-XX:-UseCompressedOops", "-XX:-UseCompressedOops would change the result"},
        {"-XX:OldSize=5m", "would change the result"},
        {"-XX:G1NewSizePercent=3", "is experimental"},
        {"-XX:MinHeapFreeRatio=80", "MaxHeapFreeRatio (70)"},
    };
    for (const auto& [flags, cause] : cases) EXPECT_THAT(errorOf(flags), HasSubstr(cause)) << flags;
    EXPECT_THAT(errorOf(std::string(100'000, '-')), HasSubstr("limit of 64 KB"));
}

TEST(Flags, ThoseThatChangeNothingGetOneLineEach) {
    const Settings settings =
        parsePastedFlags("-server -XX:+HeapDumpOnOutOfMemoryError -XX:-HandlePromotionFailure -Da=b "
                         "-XX:PermSize=32m -XX:+UseCompressedOops -XX:+PrintGCDateStamps -Xmx8m")
            .resolve();
    ASSERT_EQ(settings.notes.size(), 7U);
    EXPECT_THAT(settings.notes[2].english(), HasSubstr("HandlePromotionFailure is obsolete"));
    EXPECT_EQ(settings.options.maxHeapSize, 8_MB);
    EXPECT_THAT(parsePastedFlags("-XX:+UseParNewGC").resolve().warnings.at(0).english(),
                HasSubstr("Using the ParNew young collector with the Serial old collector is deprecated"));
}

TEST(Flags, OfGclabItselfSetTheirFields) {
    const FlagSet flags = parsePastedFlags("-XX:+UseG1GC --barrier-off marking --cores=2 --jdk 7 --jvm-startup "
                                           "-XX:MaxPermSize=10m --encoding GBK --method test");
    const Settings settings = parsePastedFlags("--no-jvm-startup --barrier-off none").over(flags).resolve();
    EXPECT_EQ(flags.resolve().options.barrierOff, BarrierOff::Marking);
    EXPECT_TRUE(flags.resolve().options.jvmStartup);
    EXPECT_EQ(settings.options.barrierOff, BarrierOff::None);
    EXPECT_FALSE(settings.options.jvmStartup);
    EXPECT_EQ(settings.options.cores, 2U);
    EXPECT_EQ(settings.options.maxPermSize, 10_MB);
    EXPECT_TRUE(settings.notes.empty());
    EXPECT_EQ(parseFlags(flags.words()).words(), flags.words());
    EXPECT_THAT(errorOf("--jdk 11"), HasSubstr("between 7 and 8"));
    EXPECT_THAT(errorOf("--barrier-off all"), HasSubstr("marking, card or none"));
    EXPECT_THAT(parsePastedFlags("-XX:PermSize=32m").resolve().notes.at(0).english(), HasSubstr("removed in 8.0"));
}

TEST(Flags, AskForTheUnifiedLog) {
    const Options brief = optionsOf("-Xlog:gc"), detailed = optionsOf("-Xlog:gc*:file=gc.log");
    EXPECT_TRUE(brief.unifiedLog && brief.printGc && !brief.printGcDetails);
    EXPECT_TRUE(detailed.unifiedLog && detailed.printGcDetails);
    EXPECT_EQ(detailed.gcLogFile, "gc.log");
    EXPECT_EQ(optionsOf("-Xlog:gc=info:stdout").gcLogFile, "");
    EXPECT_EQ(parsePastedFlags("-Xlog:gc,safepoint").notes.size(), 1U);
    EXPECT_FALSE(optionsOf("-Xlog:class+load").unifiedLog);
    EXPECT_THROW(parseFlagsInSource("A.java", "//JAVA_OPTIONS -Xlog:gc:gc.log"), java::CompileError);
}

TEST(Flags, AreFoundInComments) {
    EXPECT_THAT(
        flagsInComments(
            "//JAVA_OPTIONS -Xss1m\n"
            "/** VM参数：-verbose:gc –Xms20M-Xmx20M\n * -XX:SurvivorRatio=8（默认）, not -Xbad or -Xloggc:x. */\n"
            "class A { String s = \"// -Xmn1m\"; } // try -XX:NewRatio=3.")
            .words(),
        ElementsAre("-Xmx20m", "-Xms20m", "-XX:NewRatio=3", "-XX:SurvivorRatio=8", "-XX:+PrintGC"));
}

TEST(Flags, SurviveBeingPasted) {
    for (const char* text : {
             "–Xmx20m —XX:SurvivorRatio=8 ‑XX:+PrintGCDetails",
             "-Xmx20m\u00A0-XX：SurvivorRatio＝8\u3000-XX:+PrintGCDetails",
             "\uFEFF-Xmx20m \\\r\n  -XX:SurvivorRatio=8 \\\r\n  -XX:+PrintGCDetails\r\n",
             "$ /usr/bin/java -cp . -Xmx20m -XX:SurvivorRatio=8 -XX:+PrintGCDetails com.shop.Main -Xmx1m x",
             "java -Xmx20m -XX:SurvivorRatio=8 -XX:+PrintGCDetails -jar shop.jar",
             "export JAVA_OPTS=“$JAVA_OPTS -Xmx20m -XX:SurvivorRatio=8 -XX:+PrintGCDetails”",
             "JAVA_OPTS=-Xmx20m -XX:SurvivorRatio=8 -XX:+PrintGCDetails",
             "* VM参数：-Xmx20m、-XX:SurvivorRatio=8，-XX:+PrintGCDetails",
             "VM options: -Xmx20m, -XX:SurvivorRatio = 8, -XX: +PrintGCDetails",
             "-Xmx20m-XX:SurvivorRatio=8-XX:+PrintGCDetails",
             "-Xmx20m # the heap\n-XX:SurvivorRatio=8 // Eden\n-XX:\n+PrintGCDetails",
             "//JAVA_OPTIONS -Xmx20m\n//JAVA_OPTIONS -XX:SurvivorRatio=8 -XX:+PrintGCDetails",
         })
        EXPECT_THAT(parsePastedFlags(text).words(),
                    ElementsAre("-Xmx20m", "-XX:SurvivorRatio=8", "-XX:+PrintGCDetails"))
            << text;
    EXPECT_THAT(errorOf("Xmx20m -Xms20m"), HasSubstr("Xmx20m"));
    EXPECT_THAT(errorOf("-Xms20m XX:+UseTLAB"), HasSubstr("Did you mean '-XX:+UseTLAB'?"));
    EXPECT_EQ(parseFlags(std::vector<std::string>{"–Xloggc:a – b.log"}).logFile, "a – b.log");
}

TEST(Flags, OfGclabItselfMayHaveALongDashForTheirTwoHyphens) {
    for (const std::string option : {"algorithm semispace", "barrier-off card", "cores 2", "encoding GBK", "jdk 7",
                                     "jvm-startup", "method test", "no-jvm-startup", "seed 3", "verify"})
        for (const char* dash : {"–", "—"})
            EXPECT_EQ(parsePastedFlags(dash + option).words(), parsePastedFlags("--" + option).words());
    EXPECT_EQ(parsePastedFlags("—lang zh_CN").language, "zh_CN");
}

TEST(FlagsInSource, AreDefaultsForTheCommandLine) {
    const FlagSet file = parseFlagsInSource("A.java", "\xEF\xBB\xBF//JAVA_OPTIONS -Xmx4k -XX:+UseZGC\r\n"
                                                      "  // JAVA_OPTIONS -Xmn1k\r\n"
                                                      "class A { String s = \"//JAVA_OPTIONS -Xbad\"; }");
    const Options options = parsePastedFlags("-Xmx8k -XX:+UseParallelGC").over(file).resolve().options;
    EXPECT_EQ(options.collector, CollectorId::Parallel);
    EXPECT_EQ(options.maxHeapSize, 8_KB);
    EXPECT_EQ(options.newSize, 1_KB);
}

TEST(FlagsInSource, MayNotWriteFiles) {
    try {
        parseFlagsInSource("A.java", "class A {}\n//JAVA_OPTIONS -Xmx4k -Xloggc:gc.log\n");
        FAIL();
    } catch (const java::CompileError& error) {
        EXPECT_THAT(error.what(), HasSubstr("writes a file"));
        EXPECT_EQ(error.place().line, 2);
        EXPECT_EQ(error.place().column, 23);
    }
    EXPECT_THROW(parseFlagsInSource("A.java", "//JAVA_OPTIONS -Xloggc:\n//JAVA_OPTIONS gc.log"), java::CompileError);
}

FlagSet randomFlags(std::mt19937_64& random) {
    FlagSet flags;
    for (const Flag& flag : flagTable()) {
        if (random() % 6 != 0) continue;
        const int64_t width = std::min<int64_t>(flag.range.most - flag.range.least, int64_t(1) << random() % 41);
        flags.set(flag, std::uniform_int_distribution<int64_t>(flag.range.least, flag.range.least + width)(random));
    }
    flags.erase(*findFlag(random() % 2 ? "AlwaysTenure" : "NeverTenure"));
    return flags;
}

TEST(FlagProperties, AnySetSurvivesBeingWrittenAndPasted) {
    std::mt19937_64 random(1);
    const char *dashes[] = {"-", "–", "—", "−"}, *gaps[] = {" ", "\n", " \\\r\n", "\u00A0", ", "};
    for (int round = 0; round < 500; ++round) {
        const FlagSet flags = randomFlags(random);
        std::string text = round % 2 ? "java " : "";
        for (const std::string& word : flags.words())
            text += dashes[random() % 4] + word.substr(1) + gaps[random() % 5];
        const FlagSet again = parsePastedFlags(text);
        for (const Flag& flag : flagTable())
            ASSERT_EQ(again.value(flag), flags.value(flag)) << flag.name << " in " << text;
    }
}

TEST(FlagProperties, DamagedTextGivesASoundHeapOrAnError) {
    std::mt19937_64 random(2);
    int planned = 0, refused = 0;
    for (int round = 0; round < 1500; ++round) {
        std::string text = "//JAVA_OPTIONS ";
        for (const std::string& word : randomFlags(random).words()) text += random() % 3 ? "" : word + ' ';
        for (uint64_t damage = random() % 3; damage > 0; --damage) text[random() % text.size()] = char(random());
        try {
            const HeapPlan plan = planHeap(parseFlagsInSource("A.java", text).resolve().options);
            ASSERT_TRUE(plan.eden > 0_B && plan.eden < plan.maxHeap && plan.initialOld <= plan.maxOld) << text;
            ++planned;
        } catch (const UserError& error) {
            ASSERT_STRNE(error.what(), "") << text;
            ++refused;
        }
    }
    EXPECT_GT(planned, 150);
    EXPECT_GT(refused, 150);
}

} // namespace
} // namespace gclab
