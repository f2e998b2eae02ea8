#include "core-gc/attach/counter_table.h"
#include "core-gc/attach/jvm_history.h"
#include "core-gc/attach/lab_flags.h"
#include "tests/attach/recorded_jvm.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <iterator>
#include <random>

namespace gclab {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

const std::map<std::string, std::string> collectorByRecording = {{"jdk7-parallel", "Parallel"},
                                                                 {"jdk8-serial", "Serial"},
                                                                 {"jdk8-parallel", "Parallel"},
                                                                 {"jdk8-cms", "CMS"},
                                                                 {"jdk8-g1", "G1"},
                                                                 {"jdk17-g1", "G1"},
                                                                 {"jdk17-parallel", "Parallel"},
                                                                 {"jdk17-z", "ZGC"},
                                                                 {"jdk25-serial", "Serial"},
                                                                 {"jdk25-g1", "G1"},
                                                                 {"jdk25-z", "ZGC"},
                                                                 {"jdk25-shenandoah", "Shenandoah"},
                                                                 {"jdk25-epsilon", "Epsilon"}};

CounterTable countersOf(const std::string& recording) {
    return {recordedFile(recording + ".perf"), recording};
}

std::map<std::string, std::string> asJstatColumns(const JvmSample& sample) {
    std::map<std::string, std::string> columns;
    const auto space = [&](const std::string& name, const SpaceUsage& usage) {
        columns[name + "C"] = fmt::format("{:.1f}", usage.capacity.real() / 1024);
        columns[name + "U"] = fmt::format("{:.1f}", usage.used.real() / 1024);
    };
    const auto work = [&](const std::string& name, const JvmSample::Work& done) {
        columns[name] = std::to_string(done.count);
        columns[name + "T"] = fmt::format("{:.3f}", inSeconds(done.time));
    };
    space("S0", sample.usage.survivors[0]);
    space("S1", sample.usage.survivors[1]);
    space("E", sample.usage.eden);
    space("O", sample.usage.old);
    space("M", sample.methodArea);
    space("P", sample.methodArea);
    space("CCS", sample.classSpace);
    work("YGC", sample.young);
    work("FGC", sample.full);
    work("CGC", sample.cyclePauses);
    work("GC", sample.collecting());
    return columns;
}

TEST(Counters, AgreeWithJstatInEveryColumn) {
    for (const auto& [recording, collector] : collectorByRecording) {
        SCOPED_TRACE(recording);
        const CounterTable counters = countersOf(recording);
        EXPECT_EQ(JvmFacts(counters).collectorName, collector);
        const auto ours = asJstatColumns(JvmSample(counters, {}));
        std::istringstream jstat(recordedFile(recording + ".jstat"));
        const std::vector<std::string> words(std::istream_iterator<std::string>(jstat), {});
        ASSERT_GE(words.size(), 30U);
        for (size_t i = 0; i < words.size() / 2; ++i) {
            const std::string& theirs = words[i + words.size() / 2];
            if (theirs == "-")
                EXPECT_EQ(std::stod(ours.at(words[i])), 0) << words[i];
            else
                EXPECT_EQ(ours.at(words[i]), theirs) << words[i];
        }
    }
}

TEST(Counters, GiveAgesCauseAndClock) {
    const CounterTable counters = countersOf("jdk8-serial");
    const JvmSample sample(counters, uptimeOf(counters));
    EXPECT_EQ(sample.time, Duration(905'242'398));
    EXPECT_EQ(sample.lastCause, "Allocation Failure");
    EXPECT_EQ(sample.bytesOfAge[1], 730'912_B);
    EXPECT_EQ(sample.tenuringThreshold, 1U);
    EXPECT_EQ(sample.maxTenuringThreshold, 5U);
    EXPECT_EQ(sample.desiredSurvivorSize, 557'056_B);
    EXPECT_EQ(uptimeOf(countersOf("jdk7-parallel")), Duration(1'153'108'000)); // its ticks are microseconds
    EXPECT_FALSE(JvmFacts(countersOf("jdk8-parallel")).hasAges);
    EXPECT_EQ(JvmFacts(countersOf("jdk8-cms")).fullCount, FullCount::AndCyclePauses);
}

TEST(Counters, SpacesThatShareTheHeapCountItOnce) {
    for (const char* recording : {"jdk8-g1", "jdk17-g1", "jdk25-g1", "jdk17-z", "jdk25-z"}) {
        const HeapUsage usage = JvmSample(countersOf(recording), {}).usage;
        EXPECT_EQ(usage.eden.maximum + usage.survivors[0].maximum + usage.survivors[1].maximum + usage.old.maximum,
                  64_MB)
            << recording;
    }
}

TEST(Counters, AFileCutAnywhereIsCalledShort) {
    const std::string bytes = recordedFile("jdk25-epsilon.perf");
    for (size_t size = 0; size < bytes.size(); size += 7)
        EXPECT_THAT([&] { CounterTable(bytes.substr(0, size), "f"); },
                    testing::ThrowsMessage<UserError>(testing::HasSubstr("cut short")));
}

TEST(Counters, DamageGivesAMessageOrValuesThatAreSafeToUse) {
    std::mt19937_64 random(1);
    int read = 0, refused = 0;
    for (const auto& entry : collectorByRecording) {
        const std::string whole = recordedFile(entry.first + ".perf");
        for (int round = 0; round < 400; ++round) {
            std::string bytes = whole;
            for (uint64_t harm = 1 + random() % 6; harm > 0; --harm) {
                const size_t at = random() % (round % 8 == 0 ? 32 : bytes.size() - 8);
                const uint64_t values[] = {0, UINT64_MAX, INT64_MAX, INT32_MAX, random(), random() % 256};
                std::memcpy(&bytes[at / 4 * 4], &values[random() % 6], size_t(1) << random() % 4);
            }
            try {
                const CounterTable counters(bytes, "f");
                const JvmSample sample(counters, uptimeOf(counters));
                const LabFlags flags((JvmFacts(counters)));
                ASSERT_GE(sample.usage.used(), sample.usage.old.used);
                ASSERT_GE(std::min(sample.time, sample.collecting().time), Duration());
                ++read;
            } catch (const UserError& error) {
                ASSERT_THAT(error.what(),
                            testing::AnyOf(testing::HasSubstr("file f "), testing::HasSubstr("starting")));
                ++refused;
            }
        }
    }
    EXPECT_GT(read, 500);
    EXPECT_GT(refused, 500);
}

TEST(LabFlags, CarryTheHeapFlagsAndTheCollectorInUse) {
    JvmFacts jvm(countersOf("jdk17-g1"));
    jvm.arguments = "-Dx=1 -ea -Xmx2g -Xloggc:gc.log -XX:+PrintGCDetails -XX:+HeapDumpOnOutOfMemoryError "
                    "-XX:MaxGCPauseMillis=50 -XX:+UseStringDeduplication -javaagent:a.jar";
    const LabFlags carried(jvm);
    EXPECT_THAT(carried.flags.words(), UnorderedElementsAre("-XX:+UseG1GC", "-Xmx2g", "-XX:MaxGCPauseMillis=50"));
    EXPECT_THAT(carried.leftOut, ElementsAre("-XX:+UseStringDeduplication"));

    jvm.arguments = "-Dx=" + std::string(1013, 'x') + " -Xmx51";
    EXPECT_THAT(LabFlags(jvm).flags.words(), ElementsAre("-XX:+UseG1GC"));
    EXPECT_THAT(LabFlags(JvmFacts(countersOf("jdk25-z"))).leftOut, ElementsAre("ZGC"));
    EXPECT_EQ(LabFlags(JvmFacts(countersOf("jdk7-parallel"))).flags.resolve().options.jdk, 7U);
    for (const auto& entry : collectorByRecording)
        EXPECT_EQ(LabFlags(JvmFacts(countersOf(entry.first))).flags.resolve().options.maxHeapSize, 64_MB);
}

TEST(JvmHistory, DropsItsOldestAndOutlinesWithPeaksAndTroughs) {
    JvmSample sample(countersOf("jdk8-serial"), {});
    JvmHistory history(sample);
    const auto last = int64_t(JvmHistory::capacity) + 9;
    for (int64_t i = 1; i <= last; ++i) {
        sample.time = Duration(i * 10);
        sample.usage.eden.used = i == 777 ? 9_MB : i == 55'555 ? 0_B : 1_MB;
        history.add(sample);
    }
    EXPECT_EQ(history.at({}).time, Duration(100));
    EXPECT_EQ(history.at(Duration(205), -1).time, Duration(190));

    std::vector<int64_t> times;
    for (const JvmSample* chosen : history.outline({}, Duration::max(), 100)) times.push_back(chosen->time.count());
    EXPECT_LE(times.size(), 202U);
    EXPECT_TRUE(std::ranges::is_sorted(times));
    EXPECT_THAT(times, testing::IsSupersetOf(std::vector<int64_t>{100, 7770, 555'550, last * 10}));
    EXPECT_EQ(history.outline(Duration(1000), Duration(1490), 100).size(), 50U);
}

} // namespace
} // namespace gclab
