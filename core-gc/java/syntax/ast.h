#pragma once

#include "core-gc/java/syntax/token.h"

#include <span>

namespace gclab::java {

/// Each comment lists the node's children. One marked `?` may be null, and `[x]` is a List of x.
enum class Syntax : std::uint8_t {
    List,
    Leaf, ///< one token: a name, a modifier, a pair of brackets

    Unit,          ///< [package name part], [Import], [member]
    Import,        ///< `static`?, [name part or `*`]
    Annotation,    ///< name part...
    Class,         ///< [modifier], name, [TypeParameter], [extended type], [implemented type], [member]
    TypeParameter, ///< name, [bound]
    EnumConstant,  ///< name, [argument], [member]?
    Fields,        ///< [modifier], type, [Declarator]
    Declarator,    ///< name, [brackets], initial value?
    Method,        ///< [modifier], [TypeParameter], result type? (none for a constructor), name, [Parameter],
                   ///< [brackets], [thrown type], Block or SkippedBlock?
    Parameter,     ///< [modifier], type, `...`?, name, [brackets]
    Initializer,   ///< [modifier], Block

    PrimitiveType,
    ClassType, ///< qualifying ClassType?, name, [type argument]? (empty for a diamond)
    ArrayType, ///< element type
    Wildcard,  ///< `extends` or `super`?, bound?

    Block,        ///< statement...
    SkippedBlock, ///< the body of a library method, to be parsed if it is needed
    Locals,       ///< as Fields
    Evaluate,     ///< expression
    Empty,
    If,           ///< condition, statement, statement?
    While,        ///< condition, statement
    Do,           ///< statement, condition
    For,          ///< [statement], condition?, [Evaluate], statement
    ForEach,      ///< Parameter, expression, statement
    Switch,       ///< expression, [Case or statement]
    Case,         ///< expression? (none for default)
    Labeled,      ///< name, statement
    Break,        ///< name?
    Continue,     ///< name?
    Return,       ///< expression?
    Throw,        ///< expression
    Try,          ///< [Locals or expression], Block, [Catch], Block?
    Catch,        ///< [modifier], [type], name, Block
    Synchronized, ///< expression, Block
    Assert,       ///< condition, message?

    Literal,
    Name,
    This,            ///< no child, or the qualifying name
    Super,           ///< likewise
    Select,          ///< target, name
    Call,            ///< target?, [type argument], name, [argument]
    ConstructorCall, ///< [argument], for this(...) and super(...)
    Index,           ///< array, index
    New,             ///< outer instance?, ClassType, [argument], [member]?
    NewArray,        ///< element type, [length], [brackets], ArrayLiteral?
    ArrayLiteral,    ///< element...
    Prefix,          ///< operand
    Postfix,         ///< operand
    Binary,          ///< left, right
    InstanceOf,      ///< operand, type
    Assign,          ///< target, value
    Conditional,     ///< condition, value, value
    Cast,            ///< [type], operand
    Lambda,          ///< [Parameter or name], Block or expression
    MethodReference, ///< expression or type, name or `new`
    ClassLiteral,    ///< type
    Parenthesized,   ///< expression
};

struct Node {
    Syntax kind = Syntax::Leaf;
    /// The token that tells its form: an operator, a keyword; otherwise the first.
    Token token = Token::End;
    std::uint16_t height = 0;
    std::uint32_t tokenIndex = 0;
    Span at;    ///< that token
    Span whole; ///< all of it
    Span last;  ///< its last token
    std::span<const Node*> children;

    const Node& operator[](std::size_t index) const { return *children[index]; }
    const Node* optional(std::size_t index) const { return children[index]; }
    std::size_t size() const { return children.size(); }
    auto begin() const { return children.begin(); }
    auto end() const { return children.end(); }
    std::string_view text() const { return at.text(); }

    const Node& withoutParentheses() const {
        const Node* node = this;
        while (node->kind == Syntax::Parenthesized) node = node->children[0];
        return *node;
    }
};

} // namespace gclab::java
