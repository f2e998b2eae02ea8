// gclab-fuzz frontend|flags SECONDS SEED
// Feeds damaged input to the Java compiler or the flag parser. A seed always gives the same inputs.

#include "tests/fuzz/damaged_flags.h"
#include "tests/fuzz/damaged_sources.h"

#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <future>

namespace {

using namespace gclab;
using Clock = std::chrono::steady_clock;

/// Far beyond what any input takes, under sanitizers on a busy machine too.
constexpr std::chrono::seconds hang(120);

void fuzz(const std::string& target, std::chrono::seconds duration, unsigned seed, std::atomic<long>& inputs) {
    const bool isFrontEnd = target == "frontend";
    const std::string lastInput = std::filesystem::absolute(fmt::format("fuzz-{}-{}.txt", target, seed));
    fmt::print(stderr, "If this fails, the input is in {}\n", lastInput);
    const SourceDamager damager;
    std::mt19937 random(seed);
    const Clock::time_point end = Clock::now() + duration;
    std::ofstream file(lastInput, std::ios::binary);
    long accepted = 0;
    do {
        const std::string input = isFrontEnd ? damager.next(random) : damagedFlags(random);
        file.seekp(0) << input << std::flush;
        std::filesystem::resize_file(lastInput, input.size());
        accepted += (isFrontEnd ? compilesOrIsRefusedInPlace(input) : flagsAreAccepted(input)) ? 1 : 0;
        ++inputs;
    } while (Clock::now() < end);
    std::filesystem::remove(lastInput);
    fmt::print("{} inputs: {} accepted, {} refused\n", inputs.load(), accepted, inputs - accepted);
}

} // namespace

int main(int count, char** words) {
    const std::string target = count == 4 ? words[1] : "";
    if (target != "frontend" && target != "flags") {
        fmt::print(stderr, "Usage: gclab-fuzz frontend|flags SECONDS SEED\n");
        return 2;
    }
    try {
        std::atomic<long> inputs = 0;
        auto run = std::async(std::launch::async, fuzz, target, std::chrono::seconds(std::stoi(words[2])),
                              std::stoul(words[3]), std::ref(inputs));
        for (long before = 0; run.wait_for(hang) == std::future_status::timeout; before = inputs) {
            if (inputs != before) continue;
            fmt::print(stderr, "It hangs.\n");
            std::abort();
        }
        run.get();
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
