#pragma once

#include "core-gc/java/syntax/source_file.h"

#include <string>
#include <string_view>
#include <vector>

namespace gclab::java {

// clang-format off
#define GCLAB_FIXED_TOKENS(X)                                                                                          \
    X(Boolean, "boolean") X(Byte, "byte") X(Char, "char") X(Short, "short") X(Int, "int") X(Long, "long")              \
    X(Float, "float") X(Double, "double") X(Void, "void")                                                              \
    X(Public, "public") X(Protected, "protected") X(Private, "private") X(Static, "static") X(Final, "final")          \
    X(Abstract, "abstract") X(Native, "native") X(Synchronized, "synchronized") X(Volatile, "volatile")                \
    X(Transient, "transient") X(Strictfp, "strictfp") X(Default, "default")                                            \
    X(Assert, "assert") X(Break, "break") X(Case, "case") X(Catch, "catch") X(Class, "class") X(Const, "const")        \
    X(Continue, "continue") X(Do, "do") X(Else, "else") X(Enum, "enum") X(Extends, "extends") X(Finally, "finally")    \
    X(For, "for") X(Goto, "goto") X(If, "if") X(Implements, "implements") X(Import, "import")                          \
    X(Instanceof, "instanceof") X(Interface, "interface") X(New, "new") X(Package, "package") X(Return, "return")      \
    X(Super, "super") X(Switch, "switch") X(This, "this") X(Throw, "throw") X(Throws, "throws") X(Try, "try")          \
    X(While, "while") X(True, "true") X(False, "false") X(Null, "null")                                                \
    X(LeftParen, "(") X(RightParen, ")") X(LeftBrace, "{") X(RightBrace, "}") X(LeftBracket, "[")                      \
    X(RightBracket, "]") X(Semicolon, ";") X(Comma, ",") X(Dot, ".") X(Ellipsis, "...") X(At, "@") X(Question, "?")    \
    X(Colon, ":") X(DoubleColon, "::") X(Arrow, "->") X(Increment, "++") X(Decrement, "--") X(Not, "!") X(Tilde, "~")  \
    /* These three groups are in the order of the semantic pass's Operator. */                                         \
    X(Plus, "+") X(Minus, "-") X(Star, "*") X(Slash, "/") X(Percent, "%") X(And, "&") X(Or, "|") X(Xor, "^")           \
    X(Shl, "<<") X(Shr, ">>") X(Ushr, ">>>")                                                                           \
    X(Equal, "==") X(NotEqual, "!=") X(Less, "<") X(GreaterEqual, ">=") X(Greater, ">") X(LessEqual, "<=")             \
    X(PlusAssign, "+=") X(MinusAssign, "-=") X(StarAssign, "*=") X(SlashAssign, "/=") X(PercentAssign, "%=")           \
    X(AndAssign, "&=") X(OrAssign, "|=") X(XorAssign, "^=") X(ShlAssign, "<<=") X(ShrAssign, ">>=")                    \
    X(UshrAssign, ">>>=")                                                                                              \
    X(Assign, "=") X(AndAnd, "&&") X(OrOr, "||")
// clang-format on

enum class Token : char {
#define GCLAB_TOKEN_NAME(name, text) name,
    GCLAB_FIXED_TOKENS(GCLAB_TOKEN_NAME)
#undef GCLAB_TOKEN_NAME
        Identifier,
    Number,
    Character,
    String,
    End
};

/// Of a token that is always spelled the same.
std::string_view spellingOf(Token token);

/// A file as tokens, the last of which is End. Each `>` of a shift is a token, since it may close type arguments:
/// `>>>` gives Ushr, Shr, Greater.
struct Tokens {
    std::string kinds; ///< one Token to a byte: the text that the grammar reads
    std::vector<Span> spans;
};

Tokens tokenize(const SourceFile& file);

} // namespace gclab::java
