#include "tests/collectors/java_run.h"

#include "core-gc/java/compiler.h"
#include "core-gc/java/runtime/java_workload.h"
#include "core-gc/options/flag_parser.h"

#include <fstream>
#include <sstream>

namespace gclab::test {
namespace {

Options optionsOf(std::string_view flags, std::string_view source) {
    return parsePastedFlags(flags).over(parseFlagsInSource("Test.java", source)).resolve().options;
}

std::unique_ptr<Workload> workloadOf(std::string_view source) {
    return java::makeWorkload(java::compile("Test.java", source), {});
}

} // namespace

JavaRun runJava(std::string_view flags, std::string_view source) {
    JavaRun run{};
    run.outcome = runToEnd(optionsOf(flags, source), workloadOf(source), [&](Stream stream, std::string_view text) {
        (stream == Stream::Out ? run.output : stream == Stream::Err ? run.errors : run.log) += text;
    });
    return run;
}

std::unique_ptr<Experiment> recordJava(std::string_view flags, std::string_view source, Bytes historyCap) {
    auto experiment = std::make_unique<Experiment>(optionsOf(flags, source), workloadOf(source), historyCap);
    experiment->runTo(UINT64_MAX);
    experiment->awaitIdle();
    return experiment;
}

std::string readTestFile(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(GCLAB_SOURCE_DIR "/tests/" + path).rdbuf();
    return text.str();
}

size_t occurrences(std::string_view text, std::string_view part) {
    size_t count = 0;
    for (size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

} // namespace gclab::test
