#include "tests/java/runtime/run_java.h"

#include "core-gc/java/compiler.h"
#include "core-gc/java/runtime/java_workload.h"

namespace gclab::java {

Options heapOf(Bytes size, CollectorId collector) {
    Options options;
    options.collector = collector;
    options.initialHeapSize = options.maxHeapSize = size;
    options.parallelGcThreads = 2;
    options.verify = true;
    return options;
}

Finished runJava(const std::shared_ptr<const Program>& program, const Options& options,
                 std::vector<std::string> arguments) {
    Finished run{};
    run.outcome =
        runToEnd(options, makeWorkload(program, std::move(arguments)), [&](Stream stream, std::string_view text) {
            (stream == Stream::Out ? run.out : stream == Stream::Err ? run.err : run.gcLog) += text;
        });
    return run;
}

std::shared_ptr<const Program> compileMain(const std::string& body, const std::string& members) {
    return compile("Main.java", "import java.util.*; import java.lang.ref.*; import java.lang.reflect.*; "
                                "public class Main { " +
                                    members + " public static void main(String[] args) throws Exception {\n" + body +
                                    "\n} }");
}

} // namespace gclab::java
