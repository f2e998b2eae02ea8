#include "core-gc/java/bytecode/unicode.h"
#include "core-gc/java/semantics/bodies/checker.h"
#include "core-gc/java/semantics/bodies/flow.h"
#include "core-gc/java/syntax/parser.h"

#include <algorithm>

namespace gclab::java {
namespace {

/// Whether it is built only of what constants may be built of, so that checking it declares nothing.
bool looksConstant(const Node& syntax) {
    switch (syntax.kind) {
    case Syntax::Literal:
    case Syntax::Name: return true;
    case Syntax::Select: return looksConstant(syntax[0]);
    case Syntax::Cast: return looksConstant(syntax[1]);
    case Syntax::Prefix:
    case Syntax::Binary:
    case Syntax::Conditional:
    case Syntax::Parenthesized:
        return syntax.token != Token::Increment && syntax.token != Token::Decrement &&
               std::all_of(syntax.begin(), syntax.end(), [](const Node* child) { return looksConstant(*child); });
    default: return false;
    }
}

bool isInitializerBlock(const Node& member, bool isStatic) {
    return member.kind == Syntax::Initializer && ClassTable::readModifiers(member[0]).has(Token::Static) == isStatic;
}

const Node* explicitConstructorCall(const Node* block) {
    if (block == nullptr || block->size() == 0) return nullptr;
    const Node& first = (*block)[0];
    return first.kind == Syntax::Evaluate && first[0].kind == Syntax::ConstructorCall ? &first[0] : nullptr;
}

/// "demo.Outer.Colour"
std::string canonicalName(const ClassSymbol& symbol) {
    return symbol.outer ? canonicalName(*symbol.outer) + '.' + std::string(symbol.name) : symbol.binaryName;
}

} // namespace

void Checker::checkClass(ClassSymbol& symbol) {
    const NestingGuard guard(depth_, symbol.at);
    classes_.complete(symbol).checking = Progress::UnderWay;
    for (FieldSymbol* field : symbol.fields) classes_.typeOf(*field);
    for (MethodSymbol* method : symbol.methods) classes_.withSignature(*method);
    if (symbol.isUser()) classes_.checkInheritance(symbol);
    classes_.checkImplemented(symbol);
    if (MethodSymbol* initializer = staticInitializerOf(symbol)) bodyOf(*initializer);
    for (MethodSymbol* method : symbol.methods) {
        if (method->syntax != nullptr || method->isConstructor()) bodyOf(*method);
    }
    for (ClassSymbol* member : symbol.memberClasses) checkClass(*member);
    symbol.checking = Progress::Done;
    for (const EarlyCreation& early : std::exchange(earlyCreations_[&symbol], {})) {
        const InMethod context(*this, *early.method);
        presetCaptures(*early.creation, symbol);
    }
}

const Expr* Checker::constantOf(FieldSymbol& field) {
    if (field.folding != Progress::NotStarted) return field.constant;
    const NestingGuard guard(depth_, field.at);
    field.folding = Progress::UnderWay;
    const Node* initial = field.initialValue();
    if (field.modifiers.has(Token::Final) && initial != nullptr && looksConstant(*initial)) {
        const Type* type = classes_.typeOf(field);
        if (type->isPrimitive() || type == classes_.string()) {
            const InMethod context(*this, classes_.makeMethod(*field.owner, "<constant>", field.modifiers, field.at));
            const Expr* result = valueAs(*initial, type);
            if (result->isConstant()) field.constant = result;
        }
    }
    field.folding = Progress::Done;
    return field.constant;
}

MethodSymbol* Checker::staticInitializerOf(ClassSymbol& symbol) {
    if (symbol.knowsStaticInitializer || classes_.complete(symbol).members == nullptr) return symbol.staticInitializer;
    symbol.knowsStaticInitializer = true;
    const auto needsCode = [&](FieldSymbol* field) {
        return field->isStatic() && (field->initialValue() || field->modifiers.has(Token::Final)) &&
               !constantOf(*field);
    };
    if (symbol.kind == ClassSymbol::Kind::Enum || std::any_of(symbol.fields.begin(), symbol.fields.end(), needsCode) ||
        std::any_of(symbol.members->begin(), symbol.members->end(),
                    [](const Node* member) { return isInitializerBlock(*member, true); })) {
        symbol.staticInitializer = &classes_.makeMethod(symbol, "<clinit>", {Token::Static}, symbol.at);
    }
    return symbol.staticInitializer;
}

/// The initial values of fields and the initialiser blocks, static or not as `method` is, in source order.
Stmt* Checker::initializers(MethodSymbol& method) {
    ClassSymbol& owner = *method.owner;
    const InMethod context(*this, method);
    std::vector<Stmt*> statements;
    if (method.isStatic() && owner.kind == ClassSymbol::Kind::Enum) {
        std::vector<Expr*> constants;
        for (FieldSymbol* field : owner.fields) {
            if (field->ordinal < 0) continue;
            statements.push_back(enumConstant(*field));
            constants.push_back(build_.read(owner.at, nullptr, *field));
        }
        FieldSymbol& values = *owner.fields.back();
        statements.push_back(build_.evaluate(
            build_.assign(owner.at, build_.read(owner.at, nullptr, values),
                          build_.make(ExprKind::ArrayLiteral, owner.at, values.type, std::move(constants)))));
    }
    for (const Node* member : *owner.members) {
        if (isInitializerBlock(*member, method.isStatic())) statements.push_back(block((*member)[1]));
        if (member->kind != Syntax::Fields) continue;
        for (const Node* declarator : (*member)[2]) {
            FieldSymbol& field = *owner.fieldsByName.at((*declarator)[0].text());
            if (field.isStatic() != method.isStatic() || field.initialValue() == nullptr) continue;
            if (field.isStatic() && constantOf(field) != nullptr) continue;
            Expr* target = build_.read(field.at, field.isStatic() ? nullptr : instanceOf(owner, field.at), field);
            statements.push_back(
                build_.evaluate(build_.assign(field.at, target, valueAs(*field.initialValue(), target->type))));
        }
    }
    return build_.block(owner.at, std::move(statements));
}

Stmt* Checker::fieldInitializersOf(ClassSymbol& symbol) {
    if (symbol.fieldInitializer == nullptr) {
        symbol.fieldInitializer = &classes_.makeMethod(symbol, "<fields>", {}, symbol.at);
        symbol.fieldInitializer->body = initializers(*symbol.fieldInitializer);
    }
    return symbol.fieldInitializer->body;
}

Stmt* Checker::enumConstant(FieldSymbol& field) {
    Invocation& call = invocation(field.at, ExprKind::New, field.owner->raw, &(*field.syntax)[1]);
    call.classBody = field.syntax->optional(2);
    chooseConstructor(call);
    Expr* constant = finish(call, nullptr);
    const Type* base = field.owner->superclass;
    build_.preset(*constant, *classes_.findField(base, "name"), build_.string(field.at, decodeUtf8(field.name)));
    build_.preset(*constant, *classes_.findField(base, "ordinal"), build_.integer(field.at, field.ordinal));
    return build_.evaluate(build_.assign(field.at, build_.read(field.at, nullptr, field), constant));
}

/// values() or valueOf(String).
Stmt* Checker::enumMethodBody(MethodSymbol& method) {
    const ClassSymbol& owner = *method.owner;
    const Span& at = method.at;
    Expr* values = build_.read(at, nullptr, *owner.fields.back());
    if (method.parameters.empty()) {
        return build_.finishWith(method, build_.callLibrary(at, classes_.object(), "clone", {}, {values}));
    }
    const Type* base = classes_.erasure(owner.superclass);
    Expr* name = build_.readParameters(method)[0];
    return build_.finishWith(
        method, build_.callLibrary(at, base, "valueOf", {classes_.arrayOf(base), classes_.string(), classes_.string()},
                                   {values, name, build_.string(at, decodeUtf8(canonicalName(owner)))}));
}

/// `syntax` is null for the implicit super(). Returns null where there is nothing to call.
Expr* Checker::constructorCall(const Node* syntax) {
    ClassSymbol& owner = *method_->owner;
    const bool isSuper = syntax == nullptr || syntax->token == Token::Super;
    if (isSuper && owner.kind == ClassSymbol::Kind::Enum && syntax != nullptr) {
        fail(syntax->at, GCLAB_TEXT("An enum's constructor cannot call super(...)."));
    }
    if (isSuper && (owner.superclass == nullptr || owner.kind == ClassSymbol::Kind::Enum)) return nullptr;
    method_->isBeforeSuperCall = true;
    Invocation& call = invocation(syntax ? syntax->at : method_->at, ExprKind::Construct,
                                  isSuper ? owner.superclass : owner.type, syntax ? &(*syntax)[0] : nullptr);
    chooseConstructor(call);
    Expr* result = finish(call, nullptr);
    method_->isBeforeSuperCall = false;
    if (isSuper) {
        presetHiddenFields(*result, *owner.superSymbol(), nullptr);
        return result;
    }
    method_->delegate = result->method;
    for (const MethodSymbol* next = method_->delegate; next != nullptr; next = next->delegate) {
        if (next == method_) fail(syntax->at, GCLAB_TEXT("This constructor ends up calling itself."));
    }
    return result;
}

Stmt* Checker::constructorBody(MethodSymbol& method, const Node* body) {
    const Node* callSyntax = explicitConstructorCall(body);
    std::vector<Stmt*> statements;
    if (Expr* call = constructorCall(callSyntax)) statements.push_back(build_.evaluate(call));
    if (method.delegate == nullptr) statements.push_back(fieldInitializersOf(*method.owner));
    if (body != nullptr) statements.push_back(block(*body, callSyntax ? 1 : 0));
    return build_.block(method.at, std::move(statements));
}

Stmt* Checker::bodyOf(MethodSymbol& method) {
    if (method.body != nullptr || method.isAbstract() || method.modifiers.has(Token::Native)) return method.body;
    ClassSymbol& owner = classes_.complete(*method.owner);
    const InMethod context(*this, classes_.withSignature(method));
    const std::size_t mark = declared_.size();
    const Node* body = method.syntax ? method.syntax->optional(7) : nullptr;
    if (body != nullptr) {
        if (body->kind == Syntax::SkippedBlock) body = &parseSkippedBlock(owner.unit->tokens, *body, arena_);
        for (std::size_t i = 0; i < method.parameters.size(); ++i) {
            const Node& parameter = (*method.syntax)[4][i];
            method.parameterLocals.push_back(&declare(parameter[3].at, method.parameters[i], &parameter[0]));
        }
    }
    if (method.isInitializer()) {
        method.body = initializers(method);
    } else if (method.isConstructor()) {
        method.body = constructorBody(method, body);
    } else {
        method.body = body != nullptr ? block(*body) : enumMethodBody(method);
    }
    closeScope(mark);
    checkFlow(classes_, method);
    return method.body;
}

MethodSymbol& Checker::bridge(MethodSymbol& declared, MethodSymbol& target) {
    MethodSymbol& method = classes_.makeMethod(*target.owner, target.name, {}, target.at);
    method.isHidden = true;
    method.parameters = declared.parameters;
    method.result = declared.result;
    std::vector<Expr*> operands = build_.readParameters(method);
    operands.insert(operands.begin(), build_.make(ExprKind::This, target.at, target.owner->raw));
    method.body = build_.finishWith(method, build_.call(target.at, target, std::move(operands), ExprKind::DirectCall));
    return method;
}

} // namespace gclab::java
