#include "core-gc/java/semantics/classes/class_table.h"

#include <algorithm>

namespace gclab::java {
namespace {

bool isVirtual(const MethodSymbol& method) {
    return !method.isStatic() && !method.isConstructor() && !method.modifiers.has(Token::Private);
}

} // namespace

/// With no receiver, as declared.
Types ClassTable::erasedParameters(MethodSymbol& method, const Type* receiver) {
    const Bindings bindings = receiver ? bindingsFor(receiver, *method.owner) : Bindings();
    Types erased = withSignature(method).parameters;
    for (const Type*& type : erased) type = erasure(substitute(type, bindings));
    return erased;
}

bool ClassTable::overrides(MethodSymbol& method, MethodSymbol& inherited, ClassSymbol& within) {
    if (&method == &inherited) return true;
    if (!isVirtual(method) || !isVirtual(inherited) || !method.owner->inherits(inherited.modifiers, *inherited.owner))
        return false;
    if (withSignature(method).parameters.size() != withSignature(inherited).parameters.size()) return false;
    if (erasedParameters(method, nullptr) == erasedParameters(inherited, nullptr)) return true;
    if (method.owner == inherited.owner) return false;
    const auto agreeIn = [&](const ClassSymbol& view) {
        return erasedParameters(method, view.type) == erasedParameters(inherited, view.type);
    };
    if (isSubclass(*method.owner, *inherited.owner) && agreeIn(*method.owner)) return true;
    return (method.owner->isInterface() || inherited.owner->isInterface() || inherited.isAbstract()) && agreeIn(within);
}

MethodSymbol* ClassTable::implementation(ClassSymbol& symbol, MethodSymbol& method) {
    MethodSymbol* best = nullptr;
    for (const Type* ancestor : complete(symbol).ancestors) {
        ClassSymbol& owner = *ancestor->symbol;
        for (MethodSymbol* candidate : declaredMethods(owner, method.name)) {
            if (!overrides(*candidate, method, symbol)) continue;
            // What the library does not make public, such as Object.clone(), implements no interface.
            const bool isClosed = !candidate->modifiers.has(Token::Public) && !owner.isUser();
            if (isClosed && method.owner->isInterface()) continue;
            // A class's method wins; among interfaces, the most specific.
            if (!owner.isInterface()) return candidate->isAbstract() ? nullptr : candidate;
            if (best == nullptr || isSubclass(owner, *best->owner) ||
                (best->isAbstract() && !isSubclass(*best->owner, owner))) {
                best = candidate;
            }
        }
    }
    if (best != nullptr && !best->isAbstract()) return best;
    const bool isLambda = symbol.kind == ClassSymbol::Kind::Lambda && !symbol.methods.empty();
    return isLambda && symbol.methods[0]->name == method.name &&
                   symbol.methods[0]->parameters.size() == method.parameters.size()
               ? symbol.methods[0]
               : nullptr;
}

MethodSymbol* ClassTable::functionalMethod(const Type* type) {
    if (type->is(TypeKind::Variable) && type->name.empty()) {
        for (const Type* bound : type->arguments) {
            if (MethodSymbol* method = functionalMethod(bound)) return method;
        }
    }
    if (!type->is(TypeKind::Class) || !complete(*type->symbol).isInterface()) return nullptr;
    ClassSymbol& symbol = *type->symbol;
    const auto [entry, isNew] = functionalMethods_.try_emplace(&symbol);
    if (!isNew) return entry->second;
    MethodSymbol* found = nullptr;
    for (const Type* ancestor : symbol.ancestors) {
        for (MethodSymbol* method : ancestor->symbol->methods) {
            if (!method->isAbstract() || implementation(symbol, withSignature(*method)) != nullptr) continue;
            if (found == nullptr) found = method;
            if (found->name != method->name || !overrides(*found, *method, symbol)) return nullptr;
        }
    }
    return entry->second = found;
}

void ClassTable::checkOverride(MethodSymbol& method, MethodSymbol& inherited, const Span& at) {
    const std::string name = describe(method);
    const std::string_view parent = inherited.owner->name;
    if (inherited.modifiers.has(Token::Final)) {
        fail(at, GCLAB_TEXT("%1 is final in %2, so it cannot be overridden."), name, parent);
    }
    if (method.modifiers.visibility() < inherited.modifiers.visibility()) {
        fail(at,
             inherited.modifiers.has(Token::Public) ? GCLAB_TEXT("%1 must be public, as it is in %2.")
                                                    : GCLAB_TEXT("%1 cannot be less visible than it is in %2."),
             name, parent);
    }
    const bool isDirect = isSubclass(*method.owner, *inherited.owner);
    const Type* wanted = substitute(inherited.result, bindingsFor(method.owner->type, *inherited.owner));
    if (wanted->isReference() ? !method.result->isReference() || (isDirect && !isSubtype(method.result, wanted))
                              : method.result != wanted) {
        fail(at, GCLAB_TEXT("%1 must return %2, as it does in %3."), name, describe(wanted), parent);
    }
    for (const Type* thrown : method.thrown) {
        const auto covers = [&](const Type* allowed) { return isSubtype(thrown, allowed); };
        if (!covers(libraryType("java.lang.RuntimeException")) && !covers(libraryType("java.lang.Error")) &&
            std::none_of(inherited.thrown.begin(), inherited.thrown.end(), covers)) {
            fail(at, GCLAB_TEXT("%1 cannot throw %2, because it does not in %3."), name, describe(thrown), parent);
        }
    }
}

void ClassTable::checkInheritance(ClassSymbol& symbol) {
    for (MethodSymbol* method : symbol.methods) {
        const Types parameters = erasedParameters(*method, nullptr);
        bool overridesAny = false;
        for (const Type* ancestor : symbol.ancestors) {
            if (method->isConstructor() && ancestor->symbol != &symbol) break;
            for (MethodSymbol* other : declaredMethods(*ancestor->symbol, method->name)) {
                if (other == method) break;
                const bool isAlike = erasedParameters(*other, nullptr) == parameters;
                const bool clashes = isAlike && symbol.inherits(other->modifiers, *other->owner);
                if (other->owner == &symbol) {
                    if (isAlike) fail(method->at, GCLAB_TEXT("%1 is already declared."), describe(*method));
                } else if (overrides(*method, *other, symbol)) {
                    checkOverride(*method, *other, method->at);
                    overridesAny = true;
                } else if (clashes && isVirtual(*other)) {
                    fail(method->at, GCLAB_TEXT("%1 cannot be static or private, because it overrides a method of %2."),
                         describe(*method), other->owner->name);
                } else if (clashes && !method->isStatic() && !other->owner->isInterface()) {
                    fail(method->at, GCLAB_TEXT("%1 must be static, as it is in %2."), describe(*method),
                         other->owner->name);
                }
            }
        }
        // The library is smaller than the JDK's, so the method meant may be one that it lacks.
        const auto isKnownFully = [&](const Type* type) { return type->symbol->isUser() || type == object_; };
        if (method->modifiers.claimsOverride && !overridesAny &&
            std::all_of(symbol.ancestors.begin(), symbol.ancestors.end(), isKnownFully)) {
            fail(method->at, GCLAB_TEXT("%1 is marked @Override, but overrides nothing."), describe(*method));
        }
    }
}

void ClassTable::checkImplemented(ClassSymbol& symbol) {
    const auto hasBody = [](const FieldSymbol* field) { return field->ordinal < 0 || field->syntax->optional(2); };
    const bool isAbstract = symbol.isAbstract() || (symbol.kind == ClassSymbol::Kind::Enum &&
                                                    std::all_of(symbol.fields.begin(), symbol.fields.end(), hasBody));
    if (isAbstract) return;
    for (const Type* ancestor : symbol.ancestors) {
        for (MethodSymbol* method : ancestor->symbol->methods) {
            if (!method->isAbstract()) continue;
            MethodSymbol* found = implementation(symbol, withSignature(*method));
            if (found == nullptr && method->owner == &symbol) {
                fail(method->at, GCLAB_TEXT("%1 is abstract, so its class must be abstract too."), describe(*method));
            }
            if (found == nullptr) {
                fail(symbol.at, GCLAB_TEXT("%1 does not implement %2 of %3."), describe(symbol.raw), describe(*method),
                     method->owner->name);
            }
            if (found->owner != &symbol && found->owner->isUser()) checkOverride(*found, *method, symbol.at);
        }
    }
}

} // namespace gclab::java
