#include "tests/fuzz/damaged_sources.h"

#include "core-gc/java/compiler.h"

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace gclab {
namespace {

using Words = std::vector<std::string>;

Words wordsOf(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    const auto isLetter = [](char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; };
    Words words;
    for (const char letter : text.str()) {
        if (words.empty() || (letter != ' ' && !(isLetter(letter) && isLetter(words.back().back()))))
            words.emplace_back();
        words.back() += letter;
    }
    return words;
}

int sortOf(const std::string& word) {
    const auto first = static_cast<unsigned char>(word[0]);
    return std::isupper(first) != 0 ? 0 : std::islower(first) != 0 ? 1 : std::isdigit(first) != 0 ? 2 : 3;
}

/// The line that starts at or after word `at`.
auto lineFrom(const Words& words, std::size_t at) {
    const auto isLineEnd = [](const std::string& word) { return word[0] == '\n'; };
    const auto begin = std::find_if(words.begin() + at, words.end(), isLineEnd);
    return std::pair(begin, begin == words.end() ? begin : std::find_if(begin + 1, words.end(), isLineEnd));
}

/// Swapping like for like, or whole lines, often gets past the parser to the later passes.
void damage(Words& words, const Words& donor, std::mt19937& random) {
    const std::size_t at = random() % words.size();
    const std::size_t from = random() % donor.size();
    switch (random() % 12) {
    case 0: words.resize(at + 1); break;
    case 1: words[at] = " "; break;
    case 2: words[at] += donor[from]; break;
    case 3: words[at] = static_cast<char>(random()); break;
    case 4: {
        std::string run;
        for (std::size_t i = at; i < std::min(at + 1 + from % 4, words.size()); ++i) run += words[i];
        for (std::size_t copies = random() % 600; copies > 0 && words[at].size() < 10000; --copies)
            words[at].insert(0, run);
        break;
    }
    case 5: {
        const auto [begin, end] = lineFrom(words, at);
        words.erase(begin == words.begin() ? end : begin, end);
        break;
    }
    case 6:
    case 7: {
        const auto [begin, end] = lineFrom(donor, from);
        words.insert(lineFrom(words, at).first, begin, end);
        break;
    }
    default:
        const auto isAlike = [&](const std::string& word) { return sortOf(word) == sortOf(words[at]); };
        const auto other = std::find_if(donor.begin() + from, donor.end(), isAlike);
        if (other != donor.end()) words[at] = *other + ' ';
    }
}

} // namespace

SourceDamager::SourceDamager() {
    const std::filesystem::directory_iterator folder(GCLAB_SOURCE_DIR "/tests/java/programs");
    for (const std::filesystem::path& file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        if (file.extension() == ".java") programs_.push_back(wordsOf(file));
    }
}

std::string SourceDamager::next(std::mt19937& random) const {
    const Words& original = programs_[random() % programs_.size()];
    Words words = original;
    do {
        damage(words, random() % 8 == 0 ? programs_[random() % programs_.size()] : original, random);
    } while (random() % 4 == 0);
    std::string text;
    for (const std::string& word : words) text += word;
    return text;
}

bool compilesOrIsRefusedInPlace(const std::string& source) {
    try {
        java::compile("Damaged.java", source);
    } catch (const java::EntryPointError&) {
        return true;
    } catch (const java::CompileError& error) {
        const java::SourcePlace& place = error.place();
        const auto lineEnds =
            std::count_if(source.begin(), source.end(), [](char c) { return c == '\n' || c == '\r'; });
        if (place.file != "Damaged.java" || place.line < 1 || place.line > lineEnds + 1 || place.column < 1 ||
            place.column + place.length - 2 > std::ssize(place.lineText)) {
            throw std::logic_error("An error is placed outside the source: " + std::string(error.what()));
        }
        return false;
    }
    return true;
}

} // namespace gclab
