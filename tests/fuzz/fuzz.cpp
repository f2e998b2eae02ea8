// gclab-fuzz frontend|flags SECONDS SEED
// Feeds damaged input to the Java compiler or the flag parser. A seed always gives the same inputs.

#include "tests/fuzz/damaged_flags.h"
#include "tests/fuzz/damaged_sources.h"

#include <fmt/core.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <future>

namespace {

using namespace gclab;
using Clock = std::chrono::steady_clock;

/// Far beyond what any input takes, under sanitizers on a busy machine too.
constexpr std::chrono::seconds hang(120);

void fuzz(const std::string& target, std::chrono::seconds duration, unsigned seed) {
    const bool isFrontEnd = target == "frontend";
    const std::string lastInput = std::filesystem::absolute(fmt::format("fuzz-{}-{}.txt", target, seed));
    fmt::print(stderr, "If this fails, the input is in {}\n", lastInput);
    const SourceDamager damager;
    std::mt19937 random(seed);
    const Clock::time_point end = Clock::now() + duration;
    long inputs = 0;
    long accepted = 0;
    do {
        const std::string input = isFrontEnd ? damager.next(random) : damagedFlags(random);
        std::ofstream(lastInput, std::ios::binary) << input;
        auto result = std::async(std::launch::async, isFrontEnd ? compilesOrIsRefusedInPlace : flagsAreAccepted, input);
        if (result.wait_for(hang) == std::future_status::timeout) {
            fmt::print(stderr, "It hangs.\n");
            std::abort();
        }
        accepted += result.get() ? 1 : 0;
        ++inputs;
    } while (Clock::now() < end);
    std::filesystem::remove(lastInput);
    fmt::print("{} inputs: {} accepted, {} refused\n", inputs, accepted, inputs - accepted);
}

} // namespace

int main(int count, char** words) {
    const std::string target = count == 4 ? words[1] : "";
    if (target != "frontend" && target != "flags") {
        fmt::print(stderr, "Usage: gclab-fuzz frontend|flags SECONDS SEED\n");
        return 2;
    }
    try {
        fuzz(target, std::chrono::seconds(std::stoi(words[2])), std::stoul(words[3]));
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
