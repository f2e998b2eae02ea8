// Rules and formats in which generated programs found gclab to differ. The expected texts are those of real JDKs.

#include "tests/support/java_run.h"

#include <gmock/gmock.h>

namespace gclab::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

const std::string cmsFlags = "-XX:+UseConcMarkSweepGC -XX:-UseParNewGC -XX:-UseTLAB -XX:+PrintGCDetails "
                             "-XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100 "
                             "-XX:MaxTenuringThreshold=0 -XX:SurvivorRatio=8 ";

std::string programOf(const std::string& body) {
    return "class Main { static Object junk; static Object[] keep = new Object[15];"
           "public static void main(String[] args) {" +
           body + "} }";
}

/// Recorded, so that the CMS thread takes the same turns every time.
std::string recordedLog(const std::string& flags, const std::string& body) {
    const auto run = recordJava(flags, programOf(body));
    std::string log;
    for (const TextRecord& record : run->history().textSince(0)) log += record.text;
    return log;
}

TEST(CmsOfJdk8, SizesYoungFromXmxRoundedDown) {
    EXPECT_THAT(runJava("-XX:+UseConcMarkSweepGC -Xms13m -Xmx13m -XX:+PrintGCDetails", programOf("")).log,
                HasSubstr("par new generation   total 3712K"));
}

TEST(CmsOfJdk8, GrowsOldToItsMaximumAfterARefusedYoungCollection) {
    const std::string log = recordedLog(cmsFlags + "--jvm-startup -Xms6m -Xmx12m -Xmn2m", R"(
        for (int i = 0; i < 20; i++) {
            if (i == 15) keep = new Object[15];
            keep[i % 15] = new byte[680 << 10];
        })");
    EXPECT_THAT(log, ContainsRegex("DefNew: 1360K->1360K[^\n]*\\(9568K\\)"));
    EXPECT_THAT(log, HasSubstr("concurrent mark-sweep generation total 10240K"));
}

TEST(CmsOfJdk8, ExpectsOneLargePromotionToComeAgain) {
    const std::string log = recordedLog(cmsFlags + "-Xms10m -Xmx10m -Xmn4m", R"(
        for (int i = 0; i < 450; i++) {
            junk = new byte[100 << 10];
            if (i == 400) keep[0] = new byte[3000 << 10];
        })");
    EXPECT_THAT(log, HasSubstr("DefNew: 3300K->3300K(3712K)"));
}

std::string logOfTwoCollections(const std::string& flags) {
    return runJava("-Xms20m -Xmx20m -Xmn10m " + flags,
                   programOf("for (int i = 0; i < 5; i++) junk = new byte[2 << 20]; System.gc();"))
        .log;
}

TEST(LogOfJdk7, HasItsSpacingAndItsNamesForPermGen) {
    EXPECT_THAT(logOfTwoCollections("--jdk 7 -verbose:gc"), ContainsRegex("^\\[GC [0-9]+K->"));
    EXPECT_THAT(logOfTwoCollections("--jdk 7 -XX:+PrintGCDetails"), HasSubstr("[GC[DefNew: "));
    const std::string parallel = logOfTwoCollections("--jdk 7 -XX:+PrintGCDetails -XX:+UseParallelGC");
    EXPECT_THAT(parallel, HasSubstr("[Full GC [PSYoungGen: "));
    EXPECT_THAT(parallel, HasSubstr("K) [PSPermGen: "));
    EXPECT_THAT(parallel, HasSubstr("\n PSPermGen       total "));
}

TEST(LogOfLaterJdks, NamesTheCollectorAndGivesBothGenerations) {
    const std::string log = logOfTwoCollections("-Xlog:gc* -XX:-UseTLAB");
    EXPECT_THAT(log.substr(0, log.find('\n')), testing::EndsWith("] Using Serial"));
    EXPECT_THAT(log, HasSubstr("GC(0) DefNew: 6144K->0K(9216K)"));
    EXPECT_THAT(log, HasSubstr("GC(0) Tenured: 0K->2048K(10240K)"));
    EXPECT_THAT(log, HasSubstr("GC(1) DefNew: 4096K->0K(9216K)"));
}

} // namespace
} // namespace gclab::test
