#include "core-gc/java/bytecode/unicode.h"
#include "core-gc/java/syntax/token.h"

#include <fmt/core.h>
#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/utf8.hpp>

#include <unordered_map>

namespace gclab::java {
namespace {

using namespace tao::pegtl;

// Text copied from a web page brings no-break, wide and zero-width spaces.
struct UnicodeSpace
    : sor<utf8::one<0xA0, 0x2028, 0x2029, 0x202F, 0x205F, 0x2060, 0x3000, 0xFEFF>, utf8::range<0x2000, 0x200F>> {};
struct Spaces : plus<one<' ', '\n', '\r', '\t', '\f', '\x1A'>> {};
struct LineComment : seq<two<'/'>, star<not_one<'\n', '\r'>>> {};
struct CommentStart : string<'/', '*'> {};
struct BlockComment : seq<string<'/', '*'>, until<string<'*', '/'>>> {};

// Everything beyond ASCII is a letter, apart from the blocks of punctuation and symbols.
struct UnicodeLetter
    : utf8::ranges<0xA2, 0xA5, 0xAA, 0xAA, 0xB5, 0xB5, 0xBA, 0xBA, 0xC0, 0xD6, 0xD8, 0xF6, 0xF8, 0x1FFF, 0x20A0, 0x218F,
                   0x2C00, 0x2DFF, 0x3005, 0x3007, 0x3040, 0xFDFF, 0xFF10, 0xFF19, 0xFF21, 0xFF3A, 0xFF41, 0xFF5A,
                   0xFF66, 0xFFDC, 0x10000, 0x1EFFF, 0x20000, 0x3FFFF> {};
struct Letter : sor<identifier_first, one<'$'>, UnicodeLetter> {};
struct Word : seq<Letter, star<sor<Letter, digit>>> {};

// Anything that starts like a number is one token; its value is worked out, or refused, later.
template <char... Exponent>
struct NumberTail : star<sor<seq<one<Exponent...>, one<'+', '-'>>, identifier_other, one<'.'>>> {};
struct Number
    : sor<seq<one<'0'>, one<'x', 'X'>, NumberTail<'p', 'P'>>, seq<opt<one<'.'>>, digit, NumberTail<'e', 'E'>>> {};

template <char Quote>
struct Quoted : seq<one<Quote>, until<one<Quote>, opt<one<'\\'>>, not_one<'\n', '\r'>>> {};
struct TextBlockStart : three<'"'> {};

struct Symbol
    : sor<one<'(', ')', '{', '}', '[', ']', ';', ',', '@', '?', '~'>, ellipsis, one<'.'>, string<'-', '>'>, two<':'>,
          one<':'>, two<'+'>, two<'-'>, two<'&'>, two<'|'>, seq<rep_min_max<1, 3, one<'>'>>, one<'='>>,
          seq<sor<two<'<'>, one<'+', '-', '*', '/', '%', '&', '|', '^', '!', '=', '<'>>, opt<one<'='>>>> {};
struct Angle : one<'>'> {};
struct Stray : sor<utf8::any, any> {};

struct File : until<eof, sor<Spaces, Word, LineComment, BlockComment, CommentStart, Number, Symbol, Angle,
                             TextBlockStart, Quoted<'"'>, Quoted<'\''>, UnicodeSpace, Stray>> {};

Token kindOf(std::string_view text) {
#define GCLAB_TOKEN_ENTRY(name, spelling) {spelling, Token::name},
    static const std::unordered_map<std::string_view, Token> kinds{GCLAB_FIXED_TOKENS(GCLAB_TOKEN_ENTRY)};
#undef GCLAB_TOKEN_ENTRY
    const auto found = kinds.find(text);
    return found == kinds.end() ? Token::Identifier : found->second;
}

void requireUtf8(const Span& span) {
    for (std::string_view rest = span.text(); !rest.empty();) {
        const std::size_t before = rest.size();
        if (takeCharacter(rest) == U'\uFFFD' && before - rest.size() == 1) {
            fail({span.file, static_cast<std::uint32_t>(span.offset + span.length - before), 1},
                 GCLAB_TEXT("This byte is not UTF-8. Save the file as UTF-8, or name its encoding with --encoding."));
        }
    }
}

[[noreturn]] void refuseStray(const Span& span) {
    requireUtf8(span);
    std::string_view text = span.text();
    const char32_t character = takeCharacter(text);
    const std::string code = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
    if (character == '"') fail(span, GCLAB_TEXT("This string has no closing quote on its line."));
    if (character == '\'') fail(span, GCLAB_TEXT("This character literal has no closing quote."));
    if (character == '\\' && span.file->text().substr(span.offset + 1, 1) == "u") {
        fail(span, GCLAB_TEXT("gclab supports Unicode escapes only inside string and character literals."));
    }
    if (character >= U'\u2018' && character <= U'\u201F') {
        fail(span, GCLAB_TEXT("%1 is a typographic quote. Java needs straight quotes."), span.text());
    }
    if (character >= U'\uFF01' && character <= U'\uFF5E') {
        fail(span, GCLAB_TEXT("%1 is a full-width character. Java needs the plain %2 here."), span.text(),
             std::string(1, static_cast<char>(character - U'\uFF01' + '!')));
    }
    if (character < ' ') fail(span, GCLAB_TEXT("The control character %1 cannot be used in Java code."), code);
    fail(span, GCLAB_TEXT("The character %1 (%2) cannot be used in Java code."), span.text(), code);
}

template <typename Rule>
Token classify(const Span& span) {
    if constexpr (std::is_same_v<Rule, Number>) {
        return Token::Number;
    } else if constexpr (std::is_same_v<Rule, Quoted<'"'>> || std::is_same_v<Rule, Quoted<'\''>>) {
        requireUtf8(span);
        return span.text()[0] == '"' ? Token::String : Token::Character;
    } else if constexpr (std::is_same_v<Rule, Angle>) {
        const std::string_view rest = span.file->text().substr(span.offset);
        return rest.starts_with(">>>") ? Token::Ushr : rest.starts_with(">>") ? Token::Shr : Token::Greater;
    } else if constexpr (std::is_same_v<Rule, CommentStart>) {
        fail(span, GCLAB_TEXT("This comment is never closed with */."));
    } else if constexpr (std::is_same_v<Rule, TextBlockStart>) {
        fail(span, GCLAB_TEXT("gclab does not support text blocks."));
    } else if constexpr (std::is_same_v<Rule, Stray>) {
        refuseStray(span);
    } else {
        return kindOf(span.text());
    }
}

template <typename Rule>
struct AddToken {
    template <typename Match>
    static void apply(const Match& match, const SourceFile& file, Tokens& tokens) {
        const Span span{&file, static_cast<std::uint32_t>(match.begin() - file.text().data()),
                        static_cast<std::uint32_t>(match.size())};
        tokens.kinds += static_cast<char>(classify<Rule>(span));
        tokens.spans.push_back(span);
    }
};

template <typename Rule, typename... Others>
constexpr bool isOneOf = (std::is_same_v<Rule, Others> || ...);

template <typename Rule>
struct Action
    : std::conditional_t<
          isOneOf<Rule, Word, Number, Symbol, Angle, Quoted<'"'>, Quoted<'\''>, CommentStart, TextBlockStart, Stray>,
          AddToken<Rule>, nothing<Rule>> {};

} // namespace

std::string_view spellingOf(Token token) {
#define GCLAB_TOKEN_SPELLING(name, spelling) spelling,
    static constexpr std::string_view spellings[] = {GCLAB_FIXED_TOKENS(GCLAB_TOKEN_SPELLING)};
#undef GCLAB_TOKEN_SPELLING
    return spellings[static_cast<std::size_t>(token)];
}

Tokens tokenize(const SourceFile& file) {
    Tokens tokens;
    tokens.spans.reserve(file.text().size() / 5);
    memory_input<tracking_mode::lazy> input(file.text(), "");
    parse<File, Action>(input, file, tokens);
    const std::uint32_t end = tokens.spans.empty() ? 0 : tokens.spans.back().offset + tokens.spans.back().length;
    tokens.kinds += static_cast<char>(Token::End);
    tokens.spans.push_back({&file, end, 0});
    return tokens;
}

} // namespace gclab::java
