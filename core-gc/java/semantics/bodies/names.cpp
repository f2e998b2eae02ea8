#include "core-gc/base/nearest_name.h"
#include "core-gc/java/semantics/bodies/checker.h"
#include "core-gc/java/syntax/limits.h"

#include <algorithm>

namespace gclab::java {
namespace {

std::string dottedName(const Node& syntax) {
    return syntax.kind == Syntax::Select ? dottedName(syntax[0]) + '.' + std::string(syntax.text())
                                         : std::string(syntax.text());
}

const ClassSymbol& outermost(const ClassSymbol& symbol) {
    return symbol.outer ? outermost(*symbol.outer) : symbol;
}

/// Adds an empty entry if there is none.
template <typename Capture>
Capture& captureOf(std::vector<Capture>& captures, Local& local, const Span& at) {
    for (Capture& capture : captures) {
        if (capture.original == &local) return capture;
    }
    if (captures.size() >= limits::parameters) {
        fail(at, GCLAB_TEXT("Too many outer variables are used here: the limit is %1."), limits::parameters);
    }
    captures.push_back({&local, nullptr});
    return captures.back();
}

} // namespace

bool Checker::isInherited(const Member& member, const ClassSymbol& by) {
    return member.owner == &by || by.inherits(member.modifiers, *member.owner);
}

/// `through` is the type of the instance that it is reached through, if any.
bool Checker::isAccessible(const Member& member, const Type* through) {
    ClassSymbol& from = *method_->owner;
    if (!from.isUser() || member.modifiers.has(Token::Public)) return true;
    if (member.modifiers.has(Token::Private)) return &outermost(from) == &outermost(*member.owner);
    if (member.owner->isUser()) return true;
    if (!member.modifiers.has(Token::Protected)) return false;
    for (ClassSymbol* around = &from; around != nullptr; around = around->outer) {
        if (classes_.isSubclass(*around, *member.owner) &&
            (through == nullptr || member.isStatic() || classes_.isSubtype(through, around->raw))) {
            return true;
        }
    }
    return false;
}

void Checker::requireAccess(const Member& member, const Type* through, const Span& at) {
    if (isAccessible(member, through)) return;
    fail(at,
         member.modifiers.has(Token::Private)     ? GCLAB_TEXT("%1 is private in %2.")
         : member.modifiers.has(Token::Protected) ? GCLAB_TEXT("%1 is protected in %2.")
                                                  : GCLAB_TEXT("%1 is not public in %2."),
         member.name == "<init>" ? std::string(member.owner->name) + "(...)" : std::string(member.name),
         member.owner->name);
}

Expr* Checker::currentInstance(ClassSymbol& symbol, const Span& what) {
    const auto refuse = [&] {
        fail(what, GCLAB_TEXT("%1 needs an instance of %2, but this code is static."), what.text(),
             ClassTable::describe(symbol.raw));
    };
    if (method_->isStatic()) refuse();
    for (MethodSymbol* lambda = method_; lambda != nullptr; lambda = lambda->enclosing) lambda->usesThis = true;
    Expr* instance = build_.make(ExprKind::This, what, method_->owner->type);
    for (ClassSymbol* around = method_->owner; around != &symbol; around = around->outer) {
        if (around->outerField == nullptr) refuse();
        instance = build_.read(what, instance, *around->outerField);
    }
    return instance;
}

Expr* Checker::instanceOf(ClassSymbol& symbol, const Span& what) {
    for (const MethodSymbol* method = method_; method != nullptr; method = method->enclosing) {
        if (method->isBeforeSuperCall && method->owner == &symbol) {
            fail(what, GCLAB_TEXT("%1 cannot be used before the superclass's constructor has run."), what.text());
        }
    }
    return currentInstance(symbol, what);
}

/// `super` is `this`, seen as its superclass.
Expr* Checker::thisOrSuper(const Node& syntax) {
    ClassSymbol* symbol = method_->owner;
    if (syntax.size() > 0) {
        const Type* named = qualifier(syntax[0]).type;
        for (const Type* interface : symbol->interfaces) {
            if (syntax.kind != Syntax::Super || named == nullptr || interface->symbol != named->symbol) continue;
            Expr* instance = instanceOf(*symbol, syntax.at);
            instance->type = interface;
            return instance;
        }
        while (symbol != nullptr && (named == nullptr || symbol != named->symbol)) symbol = symbol->outer;
        if (symbol == nullptr) {
            fail(syntax[0].whole, GCLAB_TEXT("%1 is not a class around this code."), syntax[0].whole.text());
        }
    }
    Expr* instance = instanceOf(*symbol, syntax.at);
    if (syntax.kind == Syntax::Super) instance->type = symbol->superclass;
    return instance;
}

/// A local as seen from the current method: itself, a lambda's copy of it, or a field of a local class.
Expr* Checker::reach(Local& local, const Span& at) {
    if (local.method == method_) return build_.read(at, local);
    if (local.capturedAt.file == nullptr) local.capturedAt = at;
    if (local.method->owner == method_->owner) {
        Local*& copy = captureOf(method_->captures, local, at).copy;
        if (copy == nullptr) copy = &build_.local(*method_, local.name, at, local.type);
        copy->isCapturedCopy = true;
        return build_.read(at, *copy);
    }
    ClassSymbol* holder = method_->owner;
    while (holder != nullptr && holder->outer != local.method->owner) holder = holder->outer;
    if (holder == nullptr || holder->enclosingMethod == nullptr || holder->modifiers.has(Token::Static)) {
        fail(at, GCLAB_TEXT("The local variable %1 cannot be reached from here."), local.name);
    }
    FieldSymbol*& field = captureOf(holder->captures, local, at).field;
    if (field == nullptr)
        field = &classes_.addField(*holder, classes_.keep("val$" + std::string(local.name)), {}, local.type);
    return build_.read(at, currentInstance(*holder, at), *field);
}

Expr* Checker::fieldAccess(const Span& at, Expr* object, FieldSymbol& field) {
    if (!field.isStatic()) return build_.read(at, object, field);
    const Expr* constant = constantOf(field);
    return constant ? build_.copy(*constant, at) : build_.read(at, nullptr, field);
}

Expr* Checker::findVariable(const Span& name) {
    const FieldSymbol* hidden = nullptr;
    for (Scope around = scope(); around.owner != nullptr;
         around = {around.owner->outer, around.owner->enclosingMethod}) {
        for (MethodSymbol* method = around.method; method != nullptr; method = method->enclosing) {
            const auto found = method->locals.find(name.text());
            if (found == method->locals.end()) continue;
            Local& local = *found->second;
            return local.constant ? build_.copy(*local.constant, name) : reach(local, name);
        }
        FieldSymbol* field = classes_.findField(around.owner->raw, name.text());
        if (field == nullptr) continue;
        if (!isInherited(*field, *around.owner)) {
            hidden = field;
            continue;
        }
        if (field->isStatic()) return fieldAccess(name, nullptr, *field);
        Expr* instance = instanceOf(*around.owner, name);
        return constantOf(*field) ? build_.copy(*field->constant, name) : fieldAccess(name, instance, *field);
    }
    for (const auto& [symbol, imported] : method_->owner->unit->staticImports) {
        if (imported != "*" && imported != name.text()) continue;
        FieldSymbol* field = classes_.findField(symbol->raw, name.text());
        if (field != nullptr && field->isStatic() && isAccessible(*field, symbol->raw)) {
            classes_.requireAccess(*symbol, name, *method_->owner->unit);
            return fieldAccess(name, nullptr, *field);
        }
    }
    if (hidden != nullptr && hidden->owner->isUser()) {
        fail(name, GCLAB_TEXT("%1 is private in %2."), hidden->name, hidden->owner->name);
    }
    return nullptr;
}

Checker::Meaning Checker::select(const Node& syntax) {
    const Span& name = syntax.at;
    const Meaning left = meaningOf(syntax[0]);
    if (left.value == nullptr && left.type == nullptr) {
        ClassSymbol* symbol = classes_.findTopLevel(dottedName(syntax));
        if (symbol != nullptr) classes_.requireAccess(*symbol, name, *method_->owner->unit);
        return {nullptr, symbol ? symbol->raw : nullptr};
    }
    const Type* site = left.value ? left.value->type : left.type;
    if (left.value != nullptr && site->is(TypeKind::Array) && name.text() == "length") {
        return {build_.make(ExprKind::Length, name, basic(TypeKind::Int), {build_.convert(left.value, site)})};
    }
    if (FieldSymbol* field = classes_.findField(site, name.text())) {
        requireAccess(*field, syntax[0].kind == Syntax::Super ? nullptr : site, name);
        if (left.value == nullptr && !field->isStatic()) {
            fail(name, GCLAB_TEXT("%1 is not static, so it needs an instance of %2."), name.text(), field->owner->name);
        }
        Expr* access = fieldAccess(name, left.value, *field);
        return {left.value != nullptr && field->isStatic() ? build_.sequence(left.value, access) : access};
    }
    if (left.type != nullptr && left.type->symbol != nullptr) {
        if (ClassSymbol* member = classes_.findMemberClass(*left.type->symbol, name.text())) {
            classes_.requireAccess(*member, name, *method_->owner->unit);
            return {nullptr, member->raw};
        }
    }
    const std::string owner = ClassTable::describe(site);
    if (!classes_.findMethods(site, name.text()).empty()) {
        fail(name, GCLAB_TEXT("%1 is a method of %2. Write %1() to call it."), name.text(), owner);
    }
    if (const std::string nearest = nearestMember(name.text(), site, false); !nearest.empty()) {
        fail(name, GCLAB_TEXT("%1 has no field named %2. Did you mean %3?"), owner, name.text(), nearest);
    }
    fail(name, GCLAB_TEXT("%1 has no field named %2."), owner, name.text());
}

Checker::Meaning Checker::meaningOf(const Node& syntax) {
    switch (syntax.kind) {
    case Syntax::Name:
        if (Expr* found = findVariable(syntax.at)) return {found};
        return {nullptr, classes_.findType(syntax.text(), syntax.at, scope())};
    case Syntax::Select: {
        const NestingGuard guard(depth_, syntax.at);
        return select(syntax);
    }
    case Syntax::Super: return {thisOrSuper(syntax)};
    case Syntax::ClassType:
    case Syntax::ArrayType: return {nullptr, classes_.resolve(syntax, scope())};
    default: return {value(syntax)};
    }
}

Checker::Meaning Checker::qualifier(const Node& syntax) {
    const Meaning meaning = meaningOf(syntax);
    if (meaning.value == nullptr && meaning.type == nullptr) refuseUnknownName(syntax);
    return meaning;
}

/// With no `site`, among all that is in scope.
std::string Checker::nearestMember(std::string_view name, const Type* site, bool isMethod) {
    NearestName nearest(name);
    const auto considerMembers = [&](const Type* type) {
        if (type->is(TypeKind::Array) && !isMethod) nearest.consider("length");
        for (const Type* each : classes_.classesOf(type)) {
            for (const Type* ancestor : classes_.complete(*each->symbol).ancestors) {
                const auto consider = [&](const Member* member) {
                    if (isAccessible(*member, type)) nearest.consider(member->name);
                };
                const ClassSymbol& owner = *ancestor->symbol;
                if (isMethod) std::for_each(owner.methods.begin(), owner.methods.end(), consider);
                if (!isMethod) std::for_each(owner.fields.begin(), owner.fields.end(), consider);
            }
        }
    };
    if (site != nullptr) considerMembers(site);
    for (Scope around = scope(); !site && around.owner; around = {around.owner->outer, around.owner->enclosingMethod}) {
        considerMembers(around.owner->raw);
        for (const MethodSymbol* method = around.method; method != nullptr && !isMethod; method = method->enclosing) {
            for (const auto& local : method->locals) nearest.consider(local.first);
        }
    }
    return nearest.best();
}

void Checker::refuseUnknownName(const Node& syntax) {
    const Node* first = &syntax;
    while (first->kind == Syntax::Select) first = &(*first)[0];
    const std::string_view name = first->text();
    if (first != &syntax && (name == "java" || name == "javax" || name == "sun" || name == "com" || name == "org")) {
        classes_.refuseUnknownClass(syntax.whole, dottedName(syntax));
    }
    std::string nearest = nearestMember(name, nullptr, false);
    if (nearest.empty() && name == "system") nearest = "System";
    if (!nearest.empty()) fail(first->at, GCLAB_TEXT("There is no variable named %1. Did you mean %2?"), name, nearest);
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (name[0] >= 'A' && name[0] <= 'Z' && std::any_of(name.begin(), name.end(), isLower)) {
        classes_.refuseUnknownClass(first->at, scope());
    }
    fail(first->at, GCLAB_TEXT("There is no variable named %1."), name);
}

} // namespace gclab::java
