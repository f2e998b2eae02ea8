#include "core-gc/collectors/registry.h"
#include "core-gc/statistics/diagnosis.h"
#include "tests/statistics/measured_run.h"

#include <gmock/gmock.h>

namespace gclab::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Findings {
    std::vector<std::string_view> troubles;
    std::string cure;
};

Findings examine(std::string_view flags, const std::string& body, std::string_view over = {}) {
    const Options options = optionsFrom(flags, over);
    Findings findings;
    for (const Diagnosis& diagnosis : diagnose(measure(options, body), options)) {
        findings.troubles.push_back(nameOf(diagnosis.trouble));
        findings.cure += diagnosis.flags + ' ';
    }
    return findings;
}

/// The trouble is named, alone, and the flags that come with it make it go away.
void expectCured(std::string_view trouble, std::string_view flags, const std::string& body) {
    const Findings findings = examine(flags, body);
    EXPECT_THAT(findings.troubles, ElementsAre(trouble)) << flags;
    EXPECT_THAT(examine(flags, body, findings.cure).troubles, IsEmpty()) << flags << ' ' << findings.cure;
}

/// Keeps `count` arrays of 200 bytes, then makes garbage.
std::string keepThenChurn(int count) {
    return "for (int i = 0; i < " + std::to_string(count) +
           "; i++) { kept = new Node(kept); kept.load = new byte[160]; }"
           "for (int i = 0; i < 2500; i++) { byte[] junk = new byte[60]; }";
}

std::string flagsFor(const CollectorEntry& collector) {
    return std::string(collector.flags) + " -Xmx32k -XX:ParallelGCThreads=2";
}

TEST(Diagnosis, NamesALeakUnderEveryCollector) {
    for (const CollectorEntry& collector : collectors())
        if (collector.id != CollectorId::ReferenceCounting) { // it has no collections to tell a trend by
            EXPECT_THAT(examine(flagsFor(collector) + " -Xmx8k",
                                "for (;;) { kept = new Node(kept); byte[] junk = new byte[100]; }")
                            .troubles,
                        ElementsAre("leak"))
                << collector.name;
        }
}

TEST(Diagnosis, NamesTheCyclesThatReferenceCountingLeaks) {
    expectCured("leak", "--algorithm=refcount -Xmx8k",
                "for (int i = 0; i < 999; i++) { Node n = new Node(null); n.next = n; }");
}

TEST(Diagnosis, NamesTheLeakOfTheExample) {
    const auto run = recordJava("", readTestFile("../resources/examples/Leak.java"));
    const std::vector<Diagnosis> found = diagnose(run->statistics(run->history().at({UINT64_MAX})), run->options());
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].trouble, Trouble::Leak);
}

TEST(Diagnosis, ALargeButLevelLiveSetNeedsALargerHeap) {
    expectCured("heap-too-small", "-Xmx32k", keepThenChurn(125));
}

TEST(Diagnosis, OneRequestMayBeTooLargeForTheHeap) {
    expectCured("heap-too-small", "-Xmx32k", "byte[] all = new byte[100000];");
}

TEST(Diagnosis, NamesPrematurePromotion) {
    const std::string body =
        "byte[][] recent = new byte[20][]; for (int i = 0; i < 3000; i++) recent[i % 20] = new byte[100];";
    expectCured("premature-promotion", "-Xmx32k", body);
    expectCured("premature-promotion", "-Xmx32k -XX:SurvivorRatio=1 -Xmn18k -XX:MaxTenuringThreshold=0", body);
}

TEST(Diagnosis, NamesConcurrentModeFailure) {
    const std::string source = readTestFile("../resources/examples/CmsTooLate.java");
    const auto findings = [&](const std::string& flags) {
        const auto run = recordJava(flags, source);
        return diagnose(run->statistics(run->history().at({UINT64_MAX})), run->options());
    };
    const std::vector<Diagnosis> found = findings("");
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].trouble, Trouble::ConcurrentModeFailure);
    EXPECT_THAT(findings(found[0].flags), IsEmpty());
}

TEST(Diagnosis, FindsNothingInAHealthyRunUnderAnyCollector) {
    for (const CollectorEntry& collector : collectors())
        for (const std::string& body :
             {keepThenChurn(0), keepThenChurn(40), keepThenChurn(40) + "System.gc(); System.gc(); System.gc();"})
            EXPECT_THAT(examine(flagsFor(collector), body).troubles, IsEmpty()) << collector.name << ' ' << body;
}

TEST(Diagnosis, FindsNothingAtAnyStepOfTheFirstExample) {
    const auto run = recordJava("", readTestFile("../resources/examples/Shop.java"));
    for (StepNumber step = 0; step <= run->history().lastStep(); step += 7)
        ASSERT_THAT(diagnose(run->statistics(run->history().at({step})), run->options()), IsEmpty()) << step;
}

} // namespace
} // namespace gclab::test
