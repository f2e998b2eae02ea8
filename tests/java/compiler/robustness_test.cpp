#include "tests/fuzz/damaged_sources.h"
#include "tests/java/compiler/compiling.h"

#include <gmock/gmock.h>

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
    EXPECT_THAT(errorIn(std::string(3 << 20, ' ')), HasSubstr("at most 1 MB"));
    EXPECT_EQ(errorIn(inMain(repeated("Object o# = new int[#];\n", 5000))), "");
}

TEST(DamagedSources, CompileOrGiveAnErrorInsideTheFile) {
    const SourceDamager damager;
    std::mt19937 random(20240607);
    int programs = 0;
    for (int round = 0; round < 500; ++round) {
        const std::string source = damager.next(random);
        ASSERT_NO_THROW(programs += compilesOrIsRefusedInPlace(source) ? 1 : 0) << source;
    }
    EXPECT_GT(programs, 10);
    EXPECT_LT(programs, 300);
}

} // namespace
} // namespace gclab::java
