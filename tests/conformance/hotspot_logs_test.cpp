// Each case in cases/ has the log that JDK 8 wrote for it. gclab must make the same pauses, with the same sizes.

#include "tests/support/java_run.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <regex>

namespace gclab::test {
namespace {

/// One word of a log that tells what happened, or one size in kilobytes.
struct Token {
    std::string text;
    std::optional<double> kilobytes;
};

/// What follows the case's opening System.gc(), without times, addresses, Metaspace, age tables and G1's details.
std::vector<Token> tokensOf(std::string log) {
    log = log.substr(0, log.find("\nHeap\n"));
    log = log.substr(log.find("[Times:", log.find("Full GC (System.gc())")));
    static const std::regex noise(R"(\[Metaspace[^\]]*\]|\[YG occupancy[^\]]*\])");
    static const std::regex token(
        R"(\[(?:Full )?GC (?:pause |remark|cleanup|\()[^\[,\n\d]*|\[(?:DefNew|ParNew|PSYoungGen|Tenured|PSOldGen|ParOldGen|CMS)[: \n])"
        R"(|promotion failed|new threshold \d+|(\d+(?:\.\d)?)([BKM])\b)");
    log = std::regex_replace(log, noise, "");
    std::vector<Token> tokens;
    for (std::sregex_iterator match(log.begin(), log.end(), token), end; match != end; ++match) {
        std::string text = match->str();
        text.erase(text.find_last_not_of(" \n") + 1);
        tokens.push_back({text});
        if ((*match)[1].matched)
            tokens.back().kilobytes = std::stod((*match)[1]) * ((*match)[2] == "B"   ? 1 / 1024.0
                                                                : (*match)[2] == "M" ? 1024
                                                                                     : 1);
    }
    return tokens;
}

/// What was live after the opening System.gc() on the real JVM. The case's ballast array stands in for it.
long startupBytes(const std::string& log) {
    std::smatch match;
    const std::string opening = log.substr(log.find("Full GC (System.gc())"));
    std::regex_search(opening, match, std::regex(R"([\])] +\d+K->(\d+)K)"));
    return std::stol(match[1]) * 1024;
}

std::vector<std::string> caseNames() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(GCLAB_SOURCE_DIR "/tests/conformance/cases"))
        if (entry.path().extension() == ".java") names.push_back(entry.path().stem());
    std::sort(names.begin(), names.end());
    return names;
}

class HotSpotLogs : public testing::TestWithParam<std::string> {};

TEST_P(HotSpotLogs, Agree) {
    const std::string recorded = readTestFile("conformance/cases/" + GetParam() + ".gc");
    const std::string source = std::regex_replace(readTestFile("conformance/cases/" + GetParam() + ".java"),
                                                  std::regex(R"(ballast = new byte\[0\])"),
                                                  "ballast = new byte[" + std::to_string(startupBytes(recorded)) + "]");
    const JavaRun run = runJava("-XX:-UseTLAB -XX:-ResizePLAB -XX:YoungPLABSize=256 -XX:OldPLABSize=256 "
                                "-XX:+PrintGCDetails -XX:+PrintTenuringDistribution",
                                source);
    ASSERT_EQ(run.outcome.status, 0) << run.errors;

    // HotSpot holds some memory of its own softly, workers leave the ends of buffers, and G1 fills those of regions.
    const double slack = occurrences(source, "UseSerialGC") != 0 ? 20 : occurrences(source, "UseG1GC") != 0 ? 160 : 48;
    const std::vector<Token> wanted = tokensOf(recorded), got = tokensOf(run.log);
    ASSERT_FALSE(wanted.empty());
    ASSERT_EQ(got.size(), wanted.size()) << run.log;
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i].kilobytes && got[i].kilobytes)
            ASSERT_NEAR(*got[i].kilobytes, *wanted[i].kilobytes, slack) << "token " << i << " of\n" << run.log;
        else
            ASSERT_EQ(got[i].text, wanted[i].text) << run.log;
    }
}

INSTANTIATE_TEST_SUITE_P(Cases, HotSpotLogs, testing::ValuesIn(caseNames()),
                         [](const auto& each) { return each.param; });

} // namespace
} // namespace gclab::test
