#pragma once

#include "core-gc/java/syntax/limits.h"
#include "core-gc/java/syntax/parser.h"

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>

/// The PEGTL rules that read tokens, build the tree and report errors; grammar.h is written in them.
namespace gclab::java::grammar {

namespace pegtl = tao::pegtl;
using pegtl::opt, pegtl::plus, pegtl::seq, pegtl::sor, pegtl::star;

enum class Fault : std::uint8_t {
    NoName,
    NoType,
    NoExpression,
    NoStatement,
    NoMember,
    NoCase,
    NoHandler,
    NoArraySize,
    NestedMethod,
    LoneDeclaration,
    Record,
    Sealed,
    Module,
    SwitchExpression,
    ModernCase,
    Pattern,
    QualifiedSuperCall,
};

/// PEGTL's input, with one byte for each token, and the stack of the nodes that wait for a parent.
class Parser : public pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf, const char*> {
public:
    Parser(const Tokens& tokens, MethodBodies bodies, Arena& arena)
        : memory_input(tokens.kinds, ""), skipsBodies(bodies == MethodBodies::Skip), tokens_(tokens), arena_(arena) {}

    std::uint32_t index() const { return current() - tokens_.kinds.data(); }
    Token token() const { return static_cast<Token>(peek_char()); }
    Token previousToken() const { return static_cast<Token>(current()[-1]); }
    const Span& span() const { return tokens_.spans[index()]; }

    /// Replaces the nodes from `firstChild` up with their parent.
    void reduce(Syntax kind, std::uint32_t keyToken, std::size_t firstChild);
    /// Moves past the bracket that closes the current one.
    void skipBrackets(Token open, Token close);
    [[noreturn]] void refuse(Fault fault) const;
    [[noreturn]] void refuseMissing(Token token) const;

    std::vector<const Node*> nodes;
    int depth = 0;
    int lookaheads = 0; ///< nothing is built while looking ahead
    const bool skipsBodies;

private:
    const Tokens& tokens_;
    Arena& arena_;
};

/// Consumes nothing unless all the rules match.
template <typename... Rules>
bool matches(Parser& in) {
    return pegtl::parse<seq<Rules...>, pegtl::nothing, pegtl::normal, pegtl::apply_mode::nothing,
                        pegtl::rewind_mode::required>(in);
}

template <Token... Kinds>
using Is = pegtl::one<static_cast<char>(Kinds)...>;
template <Token... Kinds>
using IsNot = pegtl::not_one<static_cast<char>(Kinds)..., static_cast<char>(Token::End)>;
template <Token First, Token Last>
using Between = pegtl::range<static_cast<char>(First), static_cast<char>(Last)>;

/// Makes a node of the last `Adopted` nodes and of those that the rules make.
template <Syntax Kind, std::size_t Adopted, typename... Rules>
struct Build {
    static bool match(Parser& in) {
        if (in.lookaheads > 0) return matches<Rules...>(in);
        const std::size_t size = in.nodes.size();
        const std::uint32_t keyToken = in.index();
        if (!matches<Rules...>(in)) {
            in.nodes.resize(size);
            return false;
        }
        in.reduce(Kind, keyToken, size - Adopted);
        return true;
    }
};
template <Syntax Kind, typename... Rules>
using Make = Build<Kind, 0, Rules...>;
/// For suffixes: the node before becomes the first child.
template <Syntax Kind, typename... Rules>
using Extend = Build<Kind, 1, Rules...>;
template <typename... Rules>
using ListOf = Make<Syntax::List, Rules...>;
template <Token... Kinds>
using Leaf = Make<Syntax::Leaf, Is<Kinds...>>;

/// Stands for a child that is left out.
struct Absent {
    static bool match(Parser& in) {
        if (in.lookaheads == 0) in.nodes.push_back(nullptr);
        return true;
    }
};
template <typename... Rules>
using Maybe = sor<seq<Rules...>, Absent>;

/// Looks ahead. The rules must not contain expressions or statements, so that no text is parsed over and over.
template <typename... Rules>
struct Ahead {
    static bool match(Parser& in) {
        ++in.lookaheads;
        const bool found = matches<pegtl::at<Rules...>>(in);
        --in.lookaheads;
        return found;
    }
};

/// Every cycle of the grammar goes through one of these.
template <typename... Rules>
struct Nested {
    [[gnu::noinline]] static bool match(Parser& in) {
        if (in.lookaheads > 0 && in.depth >= limits::nesting) return false;
        const NestingGuard guard(in.depth, in.span());
        return matches<Rules...>(in);
    }
};

template <Fault What>
struct Refuse {
    static bool match(Parser& in) { in.refuse(What); }
};
template <typename Rule, Fault What>
using Require = sor<Rule, Refuse<What>>;
/// Refuses at the start of what the rules match.
template <Fault What, typename... Rules>
using RefuseAt = seq<Ahead<Rules...>, Refuse<What>>;

template <Token Kind>
struct Need {
    static bool match(Parser& in) {
        if (in.token() != Kind) in.refuseMissing(Kind);
        in.bump();
        return true;
    }
};

template <Token Open, Token Close>
struct SkipBrackets {
    static bool match(Parser& in) {
        if (in.token() != Open) return false;
        in.skipBrackets(Open, Close);
        return true;
    }
};

/// An identifier that is a keyword only in some places.
template <char... Letters>
struct Word {
    static bool match(Parser& in) {
        static constexpr char word[] = {Letters..., '\0'};
        return in.span().text() == word && matches<Is<Token::Identifier>>(in);
    }
};

template <Token... Kinds>
struct After {
    static bool match(Parser& in) { return ((in.previousToken() == Kinds) || ...); }
};

struct SkippingBodies {
    static bool match(Parser& in) { return in.skipsBodies; }
};

/// How tightly a binary operator binds; 0 for any other token.
int precedenceOf(Token token);

/// Operands joined by binary operators, by precedence climbing. `TypeTest` is what starts with `instanceof`.
template <typename Operand, typename TypeTest>
struct Operators {
    static bool match(Parser& in) { return climb(in, 1); }

    static bool climb(Parser& in, int weakest) {
        if (!matches<Operand>(in)) return false;
        while (precedenceOf(in.token()) >= weakest) {
            if (matches<TypeTest>(in)) continue;
            const Token token = in.token();
            const std::uint32_t keyToken = in.index();
            const NestingGuard guard(in.depth, in.span());
            in.bump(token == Token::Ushr ? 3 : token == Token::Shr ? 2 : 1);
            if (!climb(in, precedenceOf(token) + 1)) in.refuse(Fault::NoExpression);
            in.reduce(Syntax::Binary, keyToken, in.nodes.size() - 2);
        }
        return true;
    }
};

} // namespace gclab::java::grammar
