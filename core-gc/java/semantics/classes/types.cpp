#include "core-gc/java/semantics/classes/class_table.h"

#include <algorithm>

namespace gclab::java {
namespace {

/// Nested generic calls can double a type at each level; past this size, its arguments are forgotten.
constexpr int heaviestType = 300;

constexpr std::array<std::string_view, 8> boxNames{"java.lang.Boolean", "java.lang.Byte",    "java.lang.Character",
                                                   "java.lang.Short",   "java.lang.Integer", "java.lang.Long",
                                                   "java.lang.Float",   "java.lang.Double"};

bool widens(TypeKind from, TypeKind to) {
    if (from == TypeKind::Boolean || to == TypeKind::Char) return false;
    return from < to && !(from == TypeKind::Char && to == TypeKind::Short);
}

} // namespace

const Type* ClassTable::arrayOf(const Type* element) {
    if (element->arrayType == nullptr) {
        element->arrayType =
            arena_.make<Type>(Type{.kind = TypeKind::Array, .element = element, .weight = element->weight + 1});
    }
    return element->arrayType;
}

const Type* ClassTable::classType(ClassSymbol& symbol, Types arguments) {
    if (arguments.empty()) return symbol.raw;
    int weight = 1;
    for (const Type* argument : arguments) weight += argument->weight;
    if (weight > heaviestType) return symbol.raw;
    return arena_.make<Type>(
        Type{.kind = TypeKind::Class, .symbol = &symbol, .arguments = std::move(arguments), .weight = weight});
}

const Type* ClassTable::wildcard(const Type* bound, bool isLowerBound) {
    if (bound != nullptr && bound->is(TypeKind::Wildcard)) bound = bound->isLowerBound ? nullptr : bound->element;
    if (bound == nullptr) return basic(TypeKind::Wildcard);
    return arena_.make<Type>(
        Type{.kind = TypeKind::Wildcard, .element = bound, .isLowerBound = isLowerBound, .weight = bound->weight + 1});
}

const Type* ClassTable::intersection(Types bounds) {
    if (bounds.size() == 1) return bounds[0];
    return arena_.make<Type>(Type{.kind = TypeKind::Variable, .arguments = std::move(bounds)});
}

const Type* ClassTable::erasure(const Type* type) {
    switch (type->kind) {
    case TypeKind::Class: return type->symbol->raw;
    case TypeKind::Array: return arrayOf(erasure(type->element));
    case TypeKind::Variable: return erasure(type->arguments[0]);
    case TypeKind::Inferred: return erasure(type->element);
    case TypeKind::Wildcard: return type->element && !type->isLowerBound ? erasure(type->element) : object_;
    case TypeKind::Unknown: return object_;
    default: return type;
    }
}

const Type* ClassTable::boxed(const Type* type) {
    return type->isPrimitive() ? libraryType(std::string(boxNames[static_cast<std::size_t>(type->kind)])) : type;
}

const Type* ClassTable::unboxed(const Type* type) {
    const ClassSymbol* symbol = type->isReference() ? erasure(type)->symbol : nullptr;
    if (symbol == nullptr) return type;
    const auto* const box = std::find(boxNames.begin(), boxNames.end(), symbol->binaryName);
    return box == boxNames.end() ? type : basic(static_cast<TypeKind>(box - boxNames.begin()));
}

const Type* ClassTable::substitute(const Type* type, const Bindings& bindings) {
    if (bindings.empty()) return type;
    return replaceVariables(type, [&](const Type* variable) {
        const auto bound =
            std::find_if(bindings.begin(), bindings.end(), [&](auto& each) { return each.first == variable; });
        return bound == bindings.end() ? variable : bound->second;
    });
}

const Type* ClassTable::replaceVariables(const Type* type, FunctionRef<const Type*(const Type*)> replacement) {
    switch (type->kind) {
    case TypeKind::Variable:
    case TypeKind::Inferred: return replacement(type);
    case TypeKind::Array: {
        const Type* element = replaceVariables(type->element, replacement);
        if (element->weight > heaviestType) return erasure(type);
        return arrayOf(element->is(TypeKind::Wildcard) ? valueType(element, type->element) : element);
    }
    case TypeKind::Wildcard: {
        const Type* bound = type->element ? replaceVariables(type->element, replacement) : nullptr;
        return bound == type->element ? type : wildcard(bound, type->isLowerBound);
    }
    case TypeKind::Class: {
        Types arguments = type->arguments;
        for (const Type*& argument : arguments) argument = replaceVariables(argument, replacement);
        return arguments == type->arguments ? type : classType(*type->symbol, std::move(arguments));
    }
    default: return type;
    }
}

const Type* ClassTable::withoutWildcard(const Type* type) const {
    if (!type->is(TypeKind::Wildcard)) return type;
    return type->element ? type->element : basic(TypeKind::Unknown);
}

Types ClassTable::classesOf(const Type* type) {
    switch (type->kind) {
    case TypeKind::Class: return {type};
    case TypeKind::Variable: return type->arguments.size() == 1 ? classesOf(type->arguments[0]) : type->arguments;
    case TypeKind::Inferred: return classesOf(type->element);
    case TypeKind::Wildcard: return classesOf(valueType(type, object_));
    case TypeKind::Array: return {object_, libraryType("java.lang.Cloneable"), libraryType("java.io.Serializable")};
    case TypeKind::Unknown: return {object_};
    default: return {};
    }
}

const Type* ClassTable::asSuper(const Type* type, ClassSymbol& ancestor) {
    if (!type->is(TypeKind::Class)) {
        for (const Type* each : classesOf(type)) {
            if (const Type* found = asSuper(each, ancestor)) return found;
        }
        return nullptr;
    }
    if (type->symbol == &ancestor) return type;
    if (ancestor.raw == object_) return object_;
    for (const Type* inherited : complete(*type->symbol).ancestors) {
        if (inherited->symbol != &ancestor) continue;
        return inherited->arguments.empty() ? inherited : substitute(inherited, bindingsFor(type, *type->symbol));
    }
    return nullptr;
}

Bindings ClassTable::bindingsFor(const Type* receiver, ClassSymbol& owner) {
    Bindings bindings;
    const Type* type = complete(owner).typeParameters.empty() ? nullptr : asSuper(receiver, owner);
    for (std::size_t i = 0; type != nullptr && i < owner.typeParameters.size(); ++i) {
        const Type* parameter = owner.typeParameters[i];
        bindings.emplace_back(parameter, i < type->arguments.size() ? type->arguments[i] : erasure(parameter));
    }
    return bindings;
}

const Type* ClassTable::valueType(const Type* substituted, const Type* declared) {
    if (substituted == declared && !declared->is(TypeKind::Wildcard)) return declared;
    const Type* type = substituted;
    if (type->is(TypeKind::Wildcard)) type = type->element && !type->isLowerBound ? type->element : object_;
    const Type* bound = erasure(declared);
    return isSubtype(type, bound) ? type : bound;
}

bool ClassTable::isSubtype(const Type* from, const Type* to) {
    if (from == to) return true;
    if (!from->isReference() || !to->isReference()) {
        return from->isPrimitive() && to->isPrimitive() && widens(from->kind, to->kind);
    }
    if (from->is(TypeKind::Null)) return true;
    const Type* target = erasure(to);
    if (target->is(TypeKind::Class)) return asSuper(from, *target->symbol) != nullptr;
    const Type* source = from->is(TypeKind::Array) ? from : erasure(from);
    if (!target->is(TypeKind::Array) || !source->is(TypeKind::Array)) return false;
    return source->element->isReference() ? isSubtype(source->element, target->element)
                                          : source->element == target->element;
}

bool ClassTable::isConvertible(const Type* from, const Type* to) {
    if (from->isPrimitive() == to->isPrimitive()) return isSubtype(from, to);
    return isSubtype(from->isPrimitive() ? boxed(from) : unboxed(from), to);
}

bool ClassTable::mayOverlap(const Type* first, const Type* second) {
    first = erasure(first);
    second = erasure(second);
    if (!first->isReference() || !second->isReference()) return first == second;
    if (isSubtype(first, second) || isSubtype(second, first)) return true;
    if (first->is(TypeKind::Array) && second->is(TypeKind::Array)) return mayOverlap(first->element, second->element);
    if (!first->is(TypeKind::Class) || !second->is(TypeKind::Class)) return false;
    const auto mayImplement = [&](const Type* type, const Type* interface) {
        return complete(*interface->symbol).isInterface() && !complete(*type->symbol).modifiers.has(Token::Final);
    };
    return mayImplement(first, second) || mayImplement(second, first);
}

bool ClassTable::haveClashingArguments(const Type* from, const Type* to) {
    const Type* viewed = to->is(TypeKind::Class) && !to->arguments.empty() ? asSuper(from, *to->symbol) : nullptr;
    for (std::size_t i = 0; viewed != nullptr && i < std::min(viewed->arguments.size(), to->arguments.size()); ++i) {
        const Type* given = viewed->arguments[i];
        const Type* wanted = withoutWildcard(to->arguments[i]);
        if (given->is(TypeKind::Class) && wanted->is(TypeKind::Class) &&
            (!mayOverlap(given, wanted) || haveClashingArguments(given, wanted)))
            return true;
    }
    return false;
}

const Type* ClassTable::commonSupertype(const Type* first, const Type* second) {
    if (first->is(TypeKind::Null) || first->is(TypeKind::Unknown)) return second->is(TypeKind::Null) ? first : second;
    if (first == second || second->is(TypeKind::Null) || second->is(TypeKind::Unknown)) return first;
    if (first->is(TypeKind::Array) && second->is(TypeKind::Array) && first->element->isReference() &&
        second->element->isReference()) {
        return arrayOf(commonSupertype(first->element, second->element));
    }
    Types shared;
    for (const Type* each : classesOf(first)) {
        for (const Type* ancestor : complete(*each->symbol).ancestors) {
            const auto isImplied = [&](const Type* known) { return isSubtype(known, ancestor); };
            const Type* other = asSuper(second, *ancestor->symbol);
            if (other == nullptr || ancestor == object_ || std::any_of(shared.begin(), shared.end(), isImplied))
                continue;
            // Where the two disagree on a type argument, nothing is known of it.
            Types arguments = asSuper(each, *ancestor->symbol)->arguments;
            arguments.resize(std::min(arguments.size(), other->arguments.size()));
            for (std::size_t i = 0; i < arguments.size(); ++i) {
                const Type* theirs = other->arguments[i];
                if (arguments[i]->is(TypeKind::Unknown) || theirs->is(TypeKind::Unknown)) {
                    arguments[i] = commonSupertype(arguments[i], theirs);
                } else if (!isSubtype(theirs, arguments[i])) {
                    arguments[i] = isSubtype(arguments[i], theirs) ? theirs : basic(TypeKind::Unknown);
                }
            }
            shared.push_back(classType(*ancestor->symbol, std::move(arguments)));
        }
    }
    return shared.empty() ? object_ : intersection(std::move(shared));
}

std::string ClassTable::describe(const Type* type) {
    switch (type->kind) {
    case TypeKind::Class: {
        const ClassSymbol& symbol = *type->symbol;
        std::string text =
            symbol.name.empty() ? symbol.binaryName.substr(symbol.binaryName.rfind('.') + 1) : std::string(symbol.name);
        if (type->arguments.empty() || symbol.ownTypeParameters == 0) return text;
        const std::size_t count = std::min(symbol.ownTypeParameters, type->arguments.size());
        return text + '<' + describe(Types(type->arguments.begin(), type->arguments.begin() + count)) + '>';
    }
    case TypeKind::Array: return describe(type->element) + "[]";
    case TypeKind::Variable: return type->name.empty() ? describe(type->arguments[0]) : std::string(type->name);
    case TypeKind::Inferred: return describe(type->element);
    case TypeKind::Wildcard:
        return type->element ? (type->isLowerBound ? "? super " : "? extends ") + describe(type->element) : "?";
    case TypeKind::Unknown: return "Object";
    case TypeKind::Null: return "null";
    case TypeKind::Void: return "void";
    default: return std::string(spellingOf(static_cast<Token>(type->kind)));
    }
}

std::string ClassTable::describe(const Types& types) {
    std::string text;
    for (const Type* type : types) text += (text.empty() ? "" : ", ") + (type ? describe(type) : "->");
    return text;
}

std::string ClassTable::describe(const MethodSymbol& method) {
    return std::string(method.isConstructor() ? method.owner->name : method.name) + '(' + describe(method.parameters) +
           ')';
}

} // namespace gclab::java
