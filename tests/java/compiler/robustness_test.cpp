#include "tests/java/compiler/compiling.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>
#include <sstream>

namespace gclab::java {
namespace {

using testing::HasSubstr;

/// Each # becomes the number of the repetition, and each @ the next number.
std::string repeated(const std::string& pattern, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        for (const char letter : pattern) {
            text += letter == '#' ? std::to_string(i) : letter == '@' ? std::to_string(i + 1) : std::string(1, letter);
        }
    }
    return text;
}

struct Nest {
    std::string before, open, middle, close, after;

    std::string source(int depth) const {
        return inClass(
            "interface F<X> { X get(); } static class P<A, B> {} static <X> X call(F<X> f) { return null; }"
            "static void call(Runnable r) {} static <X> P<X, X> pair(X x) { return null; }"
            "T self() { return this; } static int f(long a) { return 0; } static int f(Object a) { return 0; }"
            "static int n; static boolean b; static void main(String[] args) {" +
            before + repeated(open, depth) + middle + repeated(close, depth) + after + "}");
    }
};

const std::vector<Nest>& nests() {
    static const std::vector<Nest> all{
        {"n =", "(", "n", ")", ";"},
        {"n =", "n +", "n", "", ";"},
        {"String s = \"\"", "+ n", "", "", ";"},
        {"n =", "- ", "n", "", ";"},
        {"n =", "(int)", "n", "", ";"},
        {"n =", "b ? 1 :", "2", "", ";"},
        {"", "n =", "1", "", ";"},
        {"", "f(", "1", ")", ";"},
        {"", "pair(", "1", ")", ";"},
        {"", "call(() ->", "1", ")", ";"},
        {"", "call(() -> { return ", "1", "; })", ";"},
        {"new T()", ".self()", "", "", ";"},
        {"", "{", "", "}", ""},
        {"", "if (b) n++; else ", "n--;", "", ""},
        {"", "for (Object o# : args)", ";", "", ""},
        {"", "try {", "n++;", "} finally { n--; }", ""},
        {"", "new Object() { void f() {", "", "} };", ""},
        {"", "class C# {", "", "}", ""},
        {"", "P<T, ", "T", ">", " p;"},
    };
    return all;
}

TEST(Limits, DeepNestingCompilesWithoutBlowingUp) {
    for (const Nest& nest : nests()) EXPECT_EQ(errorIn(nest.source(70)), "") << nest.open;
}

TEST(Limits, DeeperNestingIsRefused) {
    for (const Nest& nest : nests()) {
        const std::string error = errorIn(nest.source(5000));
        EXPECT_NE(error, "") << nest.open;
        if (nest.close != ">") {
            EXPECT_THAT(error, HasSubstr("too deeply")) << nest.open;
        }
    }
}

TEST(Limits, LongChainsOfDeclarationsAreRefused) {
    EXPECT_THAT(errorIn(repeated("class C# extends C@ {}", 5000) + "class C5000 {}"), HasSubstr("the limit is"));
    EXPECT_THAT(errorIn(inClass(repeated("static final int C# = C@;", 5000) + "static final int C5000 = 0;")),
                HasSubstr("too deeply"));
}

TEST(Limits, WhatGrowsExponentiallyIsRefused) {
    EXPECT_THAT(errorIn(inMain(repeated("try { System.gc(); } finally {", 60) + repeated("}", 60))),
                HasSubstr("too large"));
    EXPECT_THAT(errorIn(inMain("final String s0 = \"x\";" + repeated("final String s@ = s# + s#;", 60))),
                HasSubstr("too long"));
}

TEST(Limits, AHugeFileIsRefusedAndALongOneIsNot) {
    EXPECT_THAT(errorIn(std::string(3 << 20, ' ')), HasSubstr("at most 2 MB"));
    EXPECT_EQ(errorIn(inMain(repeated("Object o# = new int[#];\n", 5000))), "");
}

std::vector<std::string> wordsOf(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(GCLAB_SOURCE_DIR "/tests/java/programs/" + name + ".java").rdbuf();
    std::vector<std::string> words{""};
    const auto isLetter = [](char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; };
    for (const char letter : text.str()) {
        if (letter != ' ' && !(isLetter(letter) && !words.back().empty() && isLetter(words.back().back())))
            words.emplace_back();
        words.back() += letter;
    }
    return words;
}

std::string damaged(std::vector<std::string> words, std::mt19937& random) {
    const std::size_t at = random() % words.size();
    const std::string other = words[random() % words.size()];
    switch (random() % 8) {
    case 0: words.resize(at); break;
    case 1: words[at].clear(); break;
    case 2: words[at] += other; break;
    case 3: words[at] = static_cast<char>(random()); break;
    default: // a word of the same sort usually gets past the parser
        for (std::size_t i = random() % words.size(); i < words.size() && !words[at].empty(); ++i) {
            const auto sort = [](const std::string& word) {
                const auto first = static_cast<unsigned char>(word[0]);
                return std::isupper(first) != 0 ? 0 : std::islower(first) != 0 ? 1 : 2;
            };
            if (words[i].empty() || sort(words[i]) != sort(words[at])) continue;
            words[at] = words[i] + ' ';
            break;
        }
    }
    std::string text;
    for (const std::string& word : words) text += word;
    return text;
}

TEST(DamagedSources, CompileOrGiveAnErrorInsideTheFile) {
    std::mt19937 random(20240607);
    int programs = 0;
    int errors = 0;
    for (const char* name : {"LanguageOperators", "LanguageControl", "LanguageClasses", "LanguageGenerics"}) {
        const std::vector<std::string> words = wordsOf(name);
        for (int round = 0; round < 150; ++round) {
            const std::string source = damaged(words, random);
            try {
                compile("T.java", source);
                ++programs;
            } catch (const CompileError& error) {
                ++errors;
                const SourcePlace& place = error.place();
                const auto lineEnds =
                    std::count_if(source.begin(), source.end(), [](char c) { return c == '\n' || c == '\r'; });
                ASSERT_EQ(place.file, "T.java") << error.what() << source;
                ASSERT_LE(place.line, lineEnds + 1) << source;
                ASSERT_GE(place.column, 1) << source;
                ASSERT_LE(place.column + place.length - 1, place.lineText.size() + 1) << source;
            }
        }
    }
    EXPECT_GT(programs, 20);
    EXPECT_GT(errors, 200);
}

} // namespace
} // namespace gclab::java
