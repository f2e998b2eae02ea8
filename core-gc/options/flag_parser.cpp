#include "core-gc/options/flag_parser.h"

#include "core-gc/base/nearest_name.h"
#include "core-gc/collectors/registry.h"
#include "core-gc/options/flag_text.h"
#include "core-gc/options/foreign_flags.h"

#include <algorithm>
#include <charconv>

namespace gclab {
namespace {

/// Digits, with HotSpot's k, m, g or t after them. Too large a number reads as the largest, for the range to refuse.
std::optional<int64_t> numberIn(std::string_view text) {
    int64_t number = 0;
    const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::invalid_argument) return std::nullopt;
    if (error == std::errc::result_out_of_range) number = INT64_MAX;
    const std::string_view unit = text.substr(rest - text.data());
    if (unit.empty()) return number;
    const size_t power = std::string_view("kKmMgGtT").find(unit[0]);
    if (unit.size() > 1 || power == std::string_view::npos) return std::nullopt;
    const int64_t factor = int64_t(1) << (10 * (power / 2 + 1));
    return number < 0 || number > INT64_MAX / factor ? INT64_MAX : number * factor;
}

std::string nearestFlag(std::string_view name) {
    NearestName search(name);
    for (const Flag& flag : flagTable()) search.consider(flag.name);
    for (const ForeignFlag& flag : foreignFlags()) search.consider(flag.name);
    std::string nearest(findFlag(name) ? name : search.best());
    const Flag* flag = findFlag(nearest);
    if (!flag || flag->isOwn()) return nearest;
    return flag->kind() == FlagKind::Switch ? flag->spelled(1) : "-XX:" + nearest + "=<value>";
}

/// Removes the text up to the separator, and returns it.
std::string_view take(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

class Parser {
public:
    FlagSet parse(std::span<const std::string> words) {
        for (size_t i = 0; i < words.size(); ++i) {
            word_ = withPlainPunctuation(words[i]);
            if (takesNextWord(word_)) {
                if (++i == words.size()) fail(Message(GCLAB_TEXT("%1 needs a value after it."), word_));
                word_ += "=" + words[i];
            }
            readWord();
        }
        return flags_;
    }

private:
    [[noreturn]] void fail(Message message) const { throw FlagError(std::move(message), word_); }

    std::optional<std::string_view> after(std::string_view prefix) const {
        if (!word_.starts_with(prefix)) return std::nullopt;
        return std::string_view(word_).substr(prefix.size());
    }

    void readWord() {
        if (const auto body = after("-XX:")) return readHotSpotFlag(*body);
        for (const Flag& flag : flagTable())
            if (const auto size = after(flag.shortForm); size && !flag.shortForm.empty()) return readValue(flag, *size);
        if (const auto size = after("-Xmn")) {
            readValue(*findFlag("NewSize"), *size);
            return readValue(*findFlag("MaxNewSize"), *size);
        }
        if (word_ == "-verbose:gc" || word_ == "-verbosegc") return flags_.set(*findFlag("PrintGC"), 1);
        if (const auto what = after("-Xlog:")) return readUnifiedLog(*what);
        if (word_.starts_with("--") && readOwnOption()) return;
        if (const auto file = after("-Xloggc:")) {
            if (file->empty()) fail(Message(GCLAB_TEXT("-Xloggc: needs the name of a file after its colon.")));
            flags_.logFile = *file;
        } else if (const std::string option = word_.substr(0, word_.find('=')); takesNextWord(option)) {
            flags_.notes.emplace_back(GCLAB_TEXT("%1 changes nothing here, and is ignored."), option);
        } else if (const auto kind = kindOfLauncherOption(word_)) {
            readForeign(*kind, ' ');
        } else {
            failUnknownOption();
        }
    }

    /// False if it is none of gclab's.
    bool readOwnOption() {
        const size_t equals = word_.find('=');
        const std::string name = word_.substr(0, equals);
        if (equals == std::string::npos) {
            const bool off = name.starts_with("--no-");
            const Flag* flag = findFlag(off ? "-" + name.substr(name.find('-', 2)) : name);
            const bool isSwitch = flag && flag->kind() == FlagKind::Switch;
            if (isSwitch) flags_.set(*flag, !off);
            flags_.verify |= name == "--verify";
            return isSwitch || name == "--verify";
        }
        const std::string value = word_.substr(equals + 1);
        if (value.empty()) fail(Message(GCLAB_TEXT("%1 needs a value after it."), name));
        if (const Flag* flag = findFlag(name); flag && flag->kind() != FlagKind::Switch)
            readValue(*flag, value);
        else if (name == "--seed")
            readSeed(value);
        else if (name == "--barrier-off")
            readBarrier(value);
        else if (name == "--algorithm")
            readAlgorithm(value);
        else if (name == "--lang")
            flags_.language = value;
        else if (name == "--encoding")
            flags_.encoding = value;
        else if (name == "--method")
            flags_.method = value;
        else
            return false;
        return true;
    }

    void readAlgorithm(std::string_view name) {
        std::string names;
        for (const CollectorEntry& entry : collectors()) {
            if (entry.name == name && !isTextbook(entry.id))
                fail(Message(GCLAB_TEXT("%1 is one of HotSpot's collectors: choose it with %2."), name, entry.flags));
            if (entry.name == name) return void(flags_.algorithm = entry.id);
            if (isTextbook(entry.id)) names.append(names.empty() ? "" : ", ").append(entry.name);
        }
        fail(Message(GCLAB_TEXT("--algorithm does not know '%1'. It takes one of: %2."), name, names));
    }

    void readBarrier(std::string_view name) {
        const auto* found = std::ranges::find(barrierNames, name);
        if (found == std::end(barrierNames))
            fail(Message(GCLAB_TEXT("--barrier-off takes marking, card or none, not '%1'."), name));
        flags_.barrierOff = BarrierOff(found - barrierNames);
    }

    /// -Xlog:selectors:output:decorators
    void readUnifiedLog(std::string_view rest) {
        std::string_view selectors = take(rest, ':'), output = take(rest, ':');
        bool selected = false, whole = rest.empty() && output != "stderr";
        while (!selectors.empty()) {
            std::string_view level = take(selectors, ',');
            const std::string_view tags = take(level, '=');
            const bool known = (tags == "gc" || tags == "gc*") && level != "off";
            if (known && flags_.unifiedLog != "gc*") flags_.unifiedLog = tags;
            selected |= known;
            whole &= known && (level.empty() || level == "info");
        }
        if (output.starts_with("file=")) output.remove_prefix(output.find('=') + 1);
        if (selected && !output.empty() && output != "stdout" && output != "stderr") flags_.logFile = output;
        if (!whole || !selected)
            flags_.notes.emplace_back(
                GCLAB_TEXT("Of %1, gclab follows only the selectors gc and gc*, and the name of a file."), word_);
    }

    void readSeed(std::string_view text) {
        uint64_t seed = 0;
        const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
        if (error != std::errc() || rest != text.data() + text.size())
            fail(Message(GCLAB_TEXT("--seed needs a whole number, not '%1'."), text));
        flags_.seed = seed;
    }

    void readHotSpotFlag(std::string_view body) {
        const char sign = body.starts_with('+') || body.starts_with('-') ? body[0] : ' ';
        if (sign != ' ') body.remove_prefix(1);
        const size_t equals = body.find('=');
        const std::string_view name = body.substr(0, equals);
        const Flag* flag = findFlag(name);
        if (!flag || flag->isOwn()) return readUnlisted(name, sign);

        if (flag->kind() == FlagKind::Switch) {
            if (sign == ' ' || equals != std::string_view::npos)
                fail(Message(GCLAB_TEXT("VM option '%1' is a switch: write -XX:+%1 or -XX:-%1."), name));
            // These two exclude each other, and the later wins.
            if (sign == '+' && (name == "AlwaysTenure" || name == "NeverTenure")) {
                const Flag& rival = *findFlag(name == "AlwaysTenure" ? "NeverTenure" : "AlwaysTenure");
                if (flags_.value(rival) == 1) flags_.erase(rival);
            }
            return flags_.set(*flag, sign == '+');
        }
        if (sign != ' ' || equals == std::string_view::npos)
            fail(Message(GCLAB_TEXT("VM option '%1' takes a value, and no + or -: write -XX:%1=<value>."), name));
        // Unlike -Xss, its long form counts kilobytes.
        readValue(*flag, std::string(body.substr(equals + 1)) + (name == "ThreadStackSize" ? "k" : ""));
    }

    void readValue(const Flag& flag, std::string_view text) {
        try {
            flags_.set(flag, parseFlagValue(flag, text));
        } catch (const FlagError& error) {
            if (numberIn(text)) fail(error.message());
            fail(Message(error.message().pattern, word_));
        }
    }

    void readUnlisted(std::string_view name, char sign) {
        for (const ForeignFlag& flag : foreignFlags())
            if (flag.name == name) return readForeign(flag.kind, sign);
        const std::string nearest = nearestFlag(name);
        if (nearest.empty())
            fail(Message(GCLAB_TEXT("Unrecognized VM option '%1'. gclab --help lists the options."), name));
        fail(Message(GCLAB_TEXT("Unrecognized VM option '%1'. Did you mean '%2'?"), name, nearest));
    }

    void readForeign(ForeignKind kind, char sign) {
        using enum ForeignKind;
        if (kind == Unmodelled || (kind == AlwaysOn && sign != '+') || (kind == AlwaysOff && sign != '-'))
            fail(Message(GCLAB_TEXT("%1 would change the result, but gclab does not model it. Leave it out."), word_));
        if (kind == Obsolete)
            flags_.notes.emplace_back(GCLAB_TEXT("%1 is obsolete: JDK 8 no longer has it. It is ignored."), word_);
        else if (kind == LogOnly)
            flags_.notes.emplace_back(GCLAB_TEXT("%1 is ignored: gclab writes only the lines of JDK 8's "
                                                 "-XX:+PrintGCDetails and -XX:+PrintTenuringDistribution."),
                                      word_);
        else
            flags_.notes.emplace_back(GCLAB_TEXT("%1 changes nothing here, and is ignored."), word_);
    }

    [[noreturn]] void failUnknownOption() const {
        const std::string_view word = word_;
        const size_t dashes = std::min(word.find_first_not_of('-'), word.size());
        const size_t stem = std::min(word.find_first_of("0123456789=", dashes), word.size());
        NearestName search(word.substr(0, stem));
        for (const char* option :
             {"-Xmx",    "-Xms",     "-Xmn",        "-Xss",          "-Xloggc:",   "-verbose:gc", "--seed",
              "--lang",  "--verify", "--help",      "--version",     "--gc",       "-Xlog:gc",    "--barrier-off",
              "--cores", "--jdk",    "--algorithm", "--jvm-startup", "--encoding", "--method"})
            search.consider(option);
        std::string nearest(search.best());
        if (!nearest.empty()) nearest += word.substr(stem);
        // A -XX flag whose prefix is damaged or missing.
        if (const size_t name = word.find_first_not_of("-+:xX"); nearest.empty() && name != std::string_view::npos)
            nearest = nearestFlag(word.substr(name, word.find('=') - name));
        if (nearest.empty() || nearest == word)
            fail(Message(GCLAB_TEXT("Unrecognized option '%1'. gclab --help lists the options."), word));
        fail(Message(GCLAB_TEXT("Unrecognized option '%1'. Did you mean '%2'?"), word, nearest));
    }

    FlagSet flags_;
    std::string word_;
};

} // namespace

bool isOption(std::string_view word) {
    return withPlainPunctuation(word).starts_with('-');
}

bool takesNextWord(std::string_view option) {
    constexpr std::string_view options[] = {"--seed",      "--lang",     "--barrier-off", "--cores",
                                            "--jdk",       "--encoding", "--method",      "-cp",
                                            "--algorithm", "-classpath", "--class-path",  "--add-opens"};
    return std::ranges::count(options, withPlainPunctuation(option)) != 0;
}

int64_t parseFlagValue(const Flag& flag, std::string_view text) {
    const std::string word = "-XX:" + std::string(flag.name) + "=" + std::string(text);
    const std::optional<int64_t> value = numberIn(text);
    if (!value && flag.kind() == FlagKind::Size)
        throw FlagError(Message(GCLAB_TEXT("Invalid size in '%1'. Write a whole number of bytes, or one with k, m or g "
                                           "after it, such as 20m."),
                                word),
                        word);
    if (!value) throw FlagError(Message(GCLAB_TEXT("Invalid value in '%1'. Write a whole number."), word), word);
    if (*value < flag.range.least || *value > flag.range.most)
        throw FlagError(Message(GCLAB_TEXT("%1 of %2 is invalid; must be between %3 and %4"), flag.name, text,
                                flag.valueText(flag.range.least), flag.valueText(flag.range.most)),
                        word);
    return *value;
}

FlagSet parseFlags(std::span<const std::string> words) {
    return Parser().parse(words);
}

FlagSet parsePastedFlags(std::string_view text) {
    checkFlagTextLength(Bytes(text.size()));
    return parseFlags(optionWords(text));
}

} // namespace gclab
