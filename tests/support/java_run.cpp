#include "tests/support/java_run.h"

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

} // namespace

Options heapOf(Bytes size, CollectorId collector) {
    Options options;
    options.collector = collector;
    options.initialHeapSize = options.maxHeapSize = size;
    options.parallelGcThreads = 2;
    options.verify = true;
    return options;
}

std::shared_ptr<const java::Program> compileMain(const std::string& body, const std::string& members) {
    return java::compile("Main.java", "import java.util.*; import java.lang.ref.*; import java.lang.reflect.*; "
                                      "public class Main { " +
                                          members + " public static void main(String[] args) throws Exception {\n" +
                                          body + "\n} }");
}

JavaRun runJava(const std::shared_ptr<const java::Program>& program, const Options& options,
                std::vector<std::string> arguments) {
    JavaRun run{};
    run.outcome =
        runToEnd(options, java::makeWorkload(program, std::move(arguments)), [&](Stream stream, std::string_view text) {
            (stream == Stream::Out ? run.output : stream == Stream::Err ? run.errors : run.log) += text;
        });
    return run;
}

JavaRun runJava(std::string_view flags, std::string_view source) {
    return runJava(java::compile("Test.java", source), optionsOf(flags, source));
}

std::unique_ptr<Experiment> recordJava(std::string_view flags, std::string_view source, Bytes historyCap) {
    auto experiment = std::make_unique<Experiment>(
        optionsOf(flags, source), java::makeWorkload(java::compile("Test.java", source), {}), historyCap);
    runAll(*experiment);
    return experiment;
}

void runAll(Experiment& experiment) {
    experiment.runTo(UINT64_MAX);
    experiment.awaitIdle();
}

std::string outputOf(const Experiment& experiment) {
    std::string text;
    for (const TextRecord& record : experiment.history().textSince(0)) text += record.text;
    return text;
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
