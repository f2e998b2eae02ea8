#include "core-gc/options/flag_text.h"

#include "core-gc/options/flag_parser.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace gclab {
namespace {

constexpr std::string_view logOption = "-Xloggc:";

constexpr std::string_view longDashes[] = {"\u2013", "\u2014"};
/// How the options that are written with two hyphens begin.
constexpr std::string_view ownOptions[] = {"algorithm", "barrier", "cores",  "encoding", "jdk",   "jvm",
                                           "lang",      "method",  "no-jvm", "seed",     "verify"};

constexpr std::pair<std::string_view, std::string_view> plainForms[] = {
    {"\u2010", "-"}, {"\u2011", "-"},  {"\u2012", "-"},  {"\u2013", "-"}, {"\u2014", "-"}, {"\u2015", "-"},
    {"\u2212", "-"}, {"\uFF0D", "-"},  {"\uFF0B", "+"},  {"\uFF1A", ":"}, {"\uFF1D", "="}, {"\uFF0C", ","},
    {"\u3001", ","}, {"\u201C", "\""}, {"\u201D", "\""}, {"\u2018", "'"}, {"\u2019", "'"}, {"\u00A0", " "},
    {"\u2002", " "}, {"\u2003", " "},  {"\u2009", " "},  {"\u202F", " "}, {"\u3000", " "}, {"\u200B", ""},
    {"\u2060", ""},  {"\u00AD", ""},   {"\uFEFF", ""},
};

/// A word processor turns two hyphens into one long dash.
bool opensWithLongDashForTwo(std::string_view text) {
    for (const std::string_view dash : longDashes) {
        const auto follows = [&](std::string_view option) { return text.substr(dash.size()).starts_with(option); };
        if (text.starts_with(dash) && std::ranges::any_of(ownOptions, follows)) return true;
    }
    return false;
}

bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// Splits at spaces. Quotes round a list of flags vanish; those that open inside an option keep its value whole.
std::vector<std::string> splitWords(std::string_view text) {
    std::vector<std::string> words(1);
    char quote = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        std::string& word = words.back();
        const bool inValue = word.starts_with("-Xlog") || word.starts_with("-D");
        if (quote) {
            if (c == quote)
                quote = 0;
            else
                word += c;
        } else if (c == '"' || c == '\'' || c == '`') {
            if (word.starts_with('-') && (word.ends_with('=') || word.ends_with(':')))
                quote = c;
            else if (word.ends_with('='))
                words.emplace_back();
        } else if (isSpace(c)) {
            words.emplace_back();
        } else if (word.empty() && (c == '#' || text.substr(i).starts_with("// "))) {
            i = std::min(text.find('\n', i), text.size());
        } else if (!word.empty() && !inValue && text.substr(i).starts_with("-X")) {
            words.emplace_back("-"); // e-books lose the space between flags
        } else {
            word += c;
        }
    }
    for (std::string& word : words) word.erase(word.find_last_not_of("\\^,;") + 1); // line continuations and commas
    std::erase(words, "");
    return words;
}

/// Mends "-XX: +PrintGC" and "-XX:NewRatio = 2".
std::vector<std::string> joinBrokenFlags(const std::vector<std::string>& words) {
    std::vector<std::string> joined;
    for (const std::string& word : words) {
        const std::string_view last = joined.empty() ? std::string_view() : joined.back();
        const bool unfinished =
            last == "-" || last == "-XX" || last == "-XX:" || last == "-XX:+" || last == "-XX:-" || last == "-verbose:";
        const bool wantsValue =
            (last.starts_with("-XX:") && last.ends_with('=')) || (last.starts_with("-Xm") && last.size() == 4);
        if (unfinished || (wantsValue && !word.starts_with("-X")) ||
            (last.starts_with("-XX:") && word.starts_with('=')))
            joined.back() += word;
        else
            joined.push_back(word);
    }
    return joined;
}

/// Though it may have lost its dash, which is then reported rather than skipped.
bool looksLikeOption(std::string_view word) {
    return isOption(word) || word.starts_with("XX:") ||
           (word.starts_with("Xm") && word.find_first_of("0123456789") == 3);
}

bool isLauncher(std::string_view word) {
    const std::string_view program = word.substr(word.find_last_of("/\\") + 1);
    return program == "java" || program == "java.exe" || program == "javaw" || program == "gclab";
}

/// The comments of a Java source, one after another.
std::string commentsOf(std::string_view source) {
    std::string comments;
    for (size_t i = 0; i < source.size(); ++i) {
        const std::string_view rest = source.substr(i);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const std::string_view comment = rest.substr(0, rest[1] == '/' ? rest.find('\n') : rest.find("*/", 2));
            if (comment.find("JAVA_OPTIONS") == std::string_view::npos) comments.append(comment).push_back(' ');
            i += comment.size() + (rest[1] == '*' ? 1 : 0);
        } else if (const char quote = rest[0]; quote == '"' || quote == '\'') {
            for (++i; i < source.size() && source[i] != quote && source[i] != '\n'; ++i) i += source[i] == '\\' ? 1 : 0;
        }
    }
    return comments;
}

} // namespace

void checkFlagTextLength(Bytes length) {
    if (length > longestFlagText)
        throw FlagError(Message(GCLAB_TEXT("The flags are longer than the limit of %1 KB."), longestFlagText / 1_KB),
                        "");
}

std::string withPlainPunctuation(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto opens = [&](const auto& pair) { return text.starts_with(pair.first); };
        const auto* form = text[0] & 0x80 ? std::ranges::find_if(plainForms, opens) : std::end(plainForms);
        const bool found = form != std::end(plainForms);
        if (found && opensWithLongDashForTwo(text)) plain += '-';
        plain += found ? form->second : text.substr(0, 1);
        text.remove_prefix(found ? form->first.size() : 1);
        if (plain.ends_with(logOption)) {
            const std::string_view file = text.substr(0, text.find(" -"));
            plain += file;
            text.remove_prefix(file.size());
        }
    }
    return plain;
}

std::vector<std::string> optionWords(std::string_view text) {
    const std::vector<std::string> words = joinBrokenFlags(splitWords(withPlainPunctuation(text)));
    // What comes before the first option introduces the flags: "java", "export JAVA_OPTS=", "VM options:".
    auto word = std::ranges::find_if(words, looksLikeOption);
    const bool isCommand = std::any_of(words.begin(), word, isLauncher);
    if (word == words.end() && !isCommand) word = words.begin();

    std::vector<std::string> options;
    for (; word != words.end(); ++word) {
        if (word->starts_with('$') || word->starts_with('%') || word->starts_with("//") || word->starts_with('*'))
            continue;
        if (*word == "-jar" || (!looksLikeOption(*word) && (isCommand || word->ends_with(".java")))) break;
        if (!isOption(*word) && (word->ends_with('=') || *word == "export" || *word == "set")) continue;
        options.push_back(*word);
        if (takesNextWord(*word) && word + 1 != words.end()) options.push_back(*++word);
    }
    return options;
}

std::vector<std::string> optionWordsInComments(std::string_view source) {
    constexpr size_t most = 64;
    std::string text = withPlainPunctuation(commentsOf(source));
    const auto isProse = [](unsigned char c) {
        return c > 'z' || (!std::isalnum(c) && std::string_view("-+:=*").find(char(c)) == std::string_view::npos);
    };
    std::ranges::replace_if(text, isProse, ' ');
    std::vector<std::string> options;
    for (const std::string& word : joinBrokenFlags(splitWords(text))) {
        if (word.ends_with("-verbose:gc")) options.emplace_back("-verbose:gc");
        if (word.starts_with("-X")) options.push_back(word);
        if (options.size() >= most) break;
    }
    return options;
}

} // namespace gclab
