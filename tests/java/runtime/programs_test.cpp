// Each tests/java/programs/NAME.java must print NAME.out, which is what JDK 8 prints, under every collector.

#include "core-gc/collectors/registry.h"
#include "core-gc/java/compiler.h"
#include "tests/java/runtime/recorded_run.h"

#include <filesystem>
#include <gtest/gtest.h>

namespace gclab::java {
namespace {

constexpr const char* folder = GCLAB_SOURCE_DIR "/tests/java/programs/";

std::string contentsOf(const std::string& fileName) {
    return test::readTestFile("java/programs/" + fileName);
}

std::vector<std::string> programNames() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(folder))
        if (file.path().extension() == ".java") names.push_back(file.path().stem());
    std::sort(names.begin(), names.end());
    return names;
}

/// Reference counting clears no Reference and runs no finalize(), and a conservative collector heeds a stale variable.
bool mustDiffer(CollectorId collector, const std::string& name) {
    if (collector == CollectorId::Conservative) return name == "SlotReuse";
    const std::string source = contentsOf(name + ".java");
    const auto mentions = [&](const char* word) { return source.find(word) != std::string::npos; };
    return collector == CollectorId::ReferenceCounting &&
           (mentions("java.lang.ref.") || mentions("finalize()") || mentions("WeakHashMap"));
}

class JavaProgram : public testing::TestWithParam<std::string> {};

TEST_P(JavaProgram, PrintsWhatJdk8Prints) {
    const auto program = compile(GetParam() + ".java", contentsOf(GetParam() + ".java"));
    std::span<const CollectorEntry> chosen = collectors();
#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
    chosen = chosen.subspan(std::hash<std::string>()(GetParam()) % chosen.size(), 1); // they are ten times as slow
#endif
    for (const CollectorEntry& collector : chosen) {
        if (mustDiffer(collector.id, GetParam())) continue;
        SCOPED_TRACE(collector.name);
        Options options = heapOf(1_MB, collector.id);
        options.newSize = options.maxNewSize = 64_KB;
        const JavaRun run = runJava(program, options);
        ASSERT_EQ(run.outcome.status, 0) << run.outcome.detail.english() << run.errors;
        ASSERT_EQ(run.output, contentsOf(GetParam() + ".out"));
    }
}

INSTANTIATE_TEST_SUITE_P(All, JavaProgram, testing::ValuesIn(programNames()),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace gclab::java
