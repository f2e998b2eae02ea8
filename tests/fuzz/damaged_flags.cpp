#include "tests/fuzz/damaged_flags.h"

#include "core-gc/options/flag_parser.h"
#include "core-gc/options/heap_plan.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace gclab {
namespace {

// clang-format off
constexpr const char* values[] = {
    "", "0", "1", "-1", "15", "100", "1k", "4K", "2m", "20M", "1g", "64t", "0x10", "1.5m", "20mb", "2147483648",
    "9223372036854775807", "18446744073709551616", "9007199254740993g"};
constexpr const char* otherWords[] = {
    "java", "-server", "-verbose:gc", "-Xloggc:", "-Xlog:gc", "-Xlog:gc*:file=", "-Xss", "-Xmn", "-Dname=", "-cp ", "-XX:",
    "-XX:+UseZGC", "-XX:+UnlockExperimentalVMOptions", "-XX:PermSize=", "--seed ", "--lang ", "--jdk ", "--cores=",
    "--barrier-off ", "--verify", "Main.java"};
constexpr const char* debris[] = {"-", "–", "—", "=", ":", "+", "\"", "'", "“", "\u00A0", "\\\n", "\r\n", " ", "*", "\xE2\x80"};
// clang-format on

const auto& anyOf(const auto& choices, std::mt19937& random) {
    return choices[random() % std::size(choices)];
}

std::string anyWord(std::mt19937& random) {
    const Flag& flag = anyOf(flagTable(), random);
    switch (random() % 8) {
    case 0: return anyOf(otherWords, random);
    case 1: {
        const std::string word = anyOf(otherWords, random);
        return word + anyOf(values, random);
    }
    case 2: return "-XX:" + std::string(flag.name) + '=' + anyOf(values, random);
    case 3: return flag.spelled(flag.range.least);
    case 4: return flag.spelled(flag.range.most);
    default: return flag.spelled(std::clamp(std::int64_t{1} << random() % 32, flag.range.least, flag.range.most));
    }
}

template <typename Parse>
bool accepts(Parse parse) {
    FlagSet flags;
    try {
        flags = parse();
        planHeap(flags.resolve().options);
    } catch (const UserError&) {
        return false;
    }
    const std::vector<std::string> words = flags.words();
    if (parseFlags(words).words() != words) throw std::logic_error("The flags change when written out and read again");
    return true;
}

} // namespace

std::string damagedFlags(std::mt19937& random) {
    std::string text;
    do {
        text += anyWord(random) + ' ';
    } while (random() % 4 != 0);
    while (random() % 3 == 0 && !text.empty()) {
        const std::size_t at = random() % text.size();
        const std::size_t length = random() % 3;
        text.replace(at, length,
                     random() % 4 == 0 ? std::string(1, static_cast<char>(random())) : anyOf(debris, random));
    }
    return text;
}

bool flagsAreAccepted(const std::string& text) {
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) words.push_back(word);
    accepts([&] { return parseFlags(words); });
    accepts([&] { return parseFlagsInSource("Damaged.java", "//JAVA_OPTIONS " + text + "\nclass T {}"); });
    return accepts([&] { return parsePastedFlags(text); });
}

} // namespace gclab
