// The flags that a Java file gives: in its //JAVA_OPTIONS lines, and in its other comments.
#include "core-gc/java/compile_error.h"
#include "core-gc/options/flag_parser.h"
#include "core-gc/options/flag_text.h"

#include <algorithm>

namespace gclab {
namespace {

java::SourcePlace placeOf(std::string_view word, std::string_view fileName, int number, std::string_view line) {
    const auto characters = [](std::string_view text) {
        return int(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
    };
    // The word's dash may have been a typographic one, so look for what follows it.
    const size_t at = word.size() > 1 ? line.find(word.substr(1)) : std::string_view::npos;
    java::SourcePlace place{std::string(fileName), number, 1, characters(line), std::string(line)};
    if (at != std::string_view::npos) {
        place.column = std::max(1, characters(line.substr(0, at)));
        place.length = characters(word);
    }
    return place;
}

void checkAllowedInSource(const FlagSet& flags) {
    if (!flags.logFile.empty())
        throw FlagError(
            Message(GCLAB_TEXT(
                "This option writes a file, so a //JAVA_OPTIONS line may not hold it. Give it on the command line.")),
            flags.unifiedLog.empty() ? "-Xloggc:" + flags.logFile : "-Xlog:");
    if (!flags.language.empty())
        throw FlagError(Message(GCLAB_TEXT("--lang is the reader's choice, so a //JAVA_OPTIONS line may not hold it.")),
                        "--lang");
}

} // namespace

FlagSet flagsInComments(std::string_view source) {
    std::vector<std::string> words;
    for (const std::string& word : optionWordsInComments(source)) {
        try {
            if (parseFlags({&word, 1}).logFile.empty()) words.push_back(word);
        } catch (const FlagError&) {
            // Prose, or a flag that gclab would refuse: nothing to offer.
        }
    }
    return parseFlags(words);
}

FlagSet parseFlagsInSource(std::string_view fileName, std::string_view source) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF", marker = "JAVA_OPTIONS";
    if (source.starts_with(byteOrderMark)) source.remove_prefix(byteOrderMark.size());
    Bytes length;
    std::vector<std::string> words; // of the lines so far, which read as one, so that two collectors conflict there too
    for (int number = 1; !source.empty(); ++number) {
        const std::string_view line = source.substr(0, source.find_first_of("\r\n"));
        source.remove_prefix(line.size());
        source.remove_prefix(source.starts_with("\r\n") ? 2 : std::min<size_t>(1, source.size()));

        const size_t at = line.find(marker);
        if (at == std::string_view::npos) continue;
        std::string opening = withPlainPunctuation(line.substr(0, at));
        std::erase_if(opening, [](char c) { return c == ' ' || c == '\t'; });
        if (opening != "//") continue;
        try {
            const std::string_view rest = line.substr(at + marker.size());
            checkFlagTextLength(length += Bytes(line.size()));
            checkAllowedInSource(parsePastedFlags(rest));
            for (std::string& word : optionWords(rest)) words.push_back(std::move(word));
        } catch (const FlagError& error) {
            throw java::CompileError(error.message(), placeOf(error.word(), fileName, number, line));
        }
    }
    return parseFlags(words);
}

} // namespace gclab
