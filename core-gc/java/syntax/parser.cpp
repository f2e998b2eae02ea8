#include "core-gc/java/syntax/parser.h"

#include "core-gc/java/syntax/grammar.h"

#include <algorithm>

namespace gclab::java {
namespace grammar {
namespace {

/// %1 is the token that was found.
const char* wordingOf(Fault fault) {
    switch (fault) {
    case Fault::NoName: return GCLAB_TEXT("A name is expected here, not '%1'.");
    case Fault::NoType: return GCLAB_TEXT("A type is expected here, not '%1'.");
    case Fault::NoExpression: return GCLAB_TEXT("An expression is expected here, not '%1'.");
    case Fault::NoStatement: return GCLAB_TEXT("A statement cannot start with '%1'.");
    case Fault::NoMember:
        return GCLAB_TEXT("A class, field or method is expected here, not '%1'. Statements belong inside a method; "
                          "check the braces.");
    case Fault::NoCase: return GCLAB_TEXT("'case' or 'default' is expected here, not '%1'.");
    case Fault::NoHandler: return GCLAB_TEXT("A try block needs 'catch' or 'finally' after it.");
    case Fault::NoArraySize: return GCLAB_TEXT("A new array needs a length, or its elements in braces.");
    case Fault::NestedMethod:
        return GCLAB_TEXT("A method cannot be declared inside another method. A '}' may be missing before this.");
    case Fault::LoneDeclaration: return GCLAB_TEXT("A variable can be declared here only inside braces.");
    case Fault::Record: return GCLAB_TEXT("gclab does not support records. Use a class.");
    case Fault::Sealed: return GCLAB_TEXT("gclab does not support sealed classes.");
    case Fault::Module: return GCLAB_TEXT("gclab does not support modules.");
    case Fault::SwitchExpression: return GCLAB_TEXT("gclab does not support switch expressions.");
    case Fault::ModernCase:
        return GCLAB_TEXT("gclab does not support case labels with '->', several values or patterns. Write 'case "
                          "value:' for each value.");
    case Fault::Pattern: return GCLAB_TEXT("gclab does not support patterns in instanceof. Use a cast.");
    case Fault::QualifiedSuperCall: return GCLAB_TEXT("gclab does not support the form outer.super(...).");
    }
    return "";
}

const Node& deepestIn(const Node& node) {
    const Node* highest = nullptr;
    for (const Node* child : node) {
        if (child != nullptr && (highest == nullptr || child->height > highest->height)) highest = child;
    }
    return highest ? deepestIn(*highest) : node;
}

} // namespace

int precedenceOf(Token token) {
    switch (token) {
    case OrOr: return 1;
    case AndAnd: return 2;
    case Or: return 3;
    case Xor: return 4;
    case And: return 5;
    case Equal:
    case NotEqual: return 6;
    case Less:
    case LessEqual:
    case Greater:
    case GreaterEqual:
    case Instanceof: return 7;
    case Shl:
    case Shr:
    case Ushr: return 8;
    case Plus:
    case Minus: return 9;
    case Star:
    case Slash:
    case Percent: return 10;
    default: return 0;
    }
}

void Parser::reduce(Syntax kind, std::uint32_t keyToken, std::size_t firstChild) {
    Node& node = *arena_.make<Node>(kind, static_cast<Token>(tokens_.kinds[keyToken]));
    node.tokenIndex = keyToken;
    node.at = node.whole = tokens_.spans[keyToken];
    node.last = tokens_.spans[index() > keyToken ? index() - 1 : keyToken];
    const std::size_t count = nodes.size() - firstChild;
    node.children = {arena_.makeArray<const Node*>(count), count};
    std::copy_n(nodes.data() + firstChild, count, node.children.begin());
    for (const Node* child : node) {
        if (child == nullptr) continue;
        node.height = std::max<int>(node.height, child->height + (kind == Syntax::List ? 0 : 1));
        node.whole.offset = std::min(node.whole.offset, child->whole.offset);
    }
    node.whole.length = node.last.offset + node.last.length - node.whole.offset;
    if (node.height > limits::nesting) NestingGuard::refuse(deepestIn(node).at);
    nodes.resize(firstChild);
    nodes.push_back(&node);
}

void Parser::skipBrackets(Token open, Token close) {
    int unclosed = 0;
    do {
        if (token() == End) refuseMissing(close);
        unclosed += token() == open ? 1 : token() == close ? -1 : 0;
        bump();
    } while (unclosed > 0);
}

void Parser::refuse(Fault fault) const {
    if (token() == End) fail(span(), GCLAB_TEXT("The file ends too early. A '}' may be missing."));
    if (fault == Fault::NoMember && token() == RightBrace) fail(span(), GCLAB_TEXT("This '}' has no matching '{'."));
    fail(span(), wordingOf(fault), span().text());
}

void Parser::refuseMissing(Token token) const {
    const Span& previous = tokens_.spans[index() - 1];
    fail({previous.file, previous.offset + previous.length, 0}, GCLAB_TEXT("'%1' is expected here."),
         spellingOf(token));
}

} // namespace grammar

const Node& parseUnit(const Tokens& tokens, MethodBodies bodies, Arena& arena) {
    grammar::Parser parser(tokens, bodies, arena);
    grammar::matches<grammar::Unit>(parser);
    return *parser.nodes.back();
}

const Node& parseSkippedBlock(const Tokens& tokens, const Node& skipped, Arena& arena) {
    grammar::Parser parser(tokens, MethodBodies::Parse, arena);
    parser.bump(skipped.tokenIndex);
    grammar::matches<grammar::Block>(parser);
    return *parser.nodes.back();
}

} // namespace gclab::java
