#include "core-gc/java/semantics/bodies/checker.h"

#include <algorithm>

namespace gclab::java {
namespace {

/// The parameter that each of `count` arguments goes to.
Types spread(Types parameters, std::size_t count) {
    const Type* element = parameters.back()->element;
    parameters.pop_back();
    parameters.resize(count, element);
    return parameters;
}

/// The first statement of that kind, leaving out lambdas and classes; null if there is none.
const Node* findStatement(const Node& syntax, Syntax kind) {
    if (syntax.kind == kind) return &syntax;
    if (syntax.kind == Syntax::Lambda || syntax.kind == Syntax::Class || syntax.kind == Syntax::New) return nullptr;
    for (const Node* child : syntax) {
        if (const Node* found = child ? findStatement(*child, kind) : nullptr) return found;
    }
    return nullptr;
}

/// Judged by its form, since a lambda's block is checked only once its overload is chosen.
bool canComplete(const Node& statement) {
    const auto isTrue = [](const Node* test) {
        return !test || (test->kind == Syntax::Literal && test->token == Token::True);
    };
    switch (statement.kind) {
    case Syntax::Throw: return false;
    case Syntax::Block: return statement.size() == 0 || canComplete(*statement.children.back());
    case Syntax::While: return !isTrue(&statement[0]) || findStatement(statement, Syntax::Break) != nullptr;
    case Syntax::For: return !isTrue(statement.optional(1)) || findStatement(statement, Syntax::Break) != nullptr;
    default: return true;
    }
}

} // namespace

bool Checker::fitsShape(const Argument& argument, const Type* parameter) {
    parameter = classes_.withoutWildcard(parameter);
    const MethodSymbol* method = classes_.functionalMethod(parameter);
    if (method == nullptr) return parameter->is(TypeKind::Variable);
    const Node& syntax = *argument.syntax;
    const std::size_t count = method->parameters.size();
    const bool isVoid = method->result->is(TypeKind::Void);
    if (syntax.kind == Syntax::Lambda) {
        const Node& body = syntax[1];
        if (syntax[0].size() != count) return false;
        if (body.kind == Syntax::Block) {
            const Node* exit = findStatement(body, Syntax::Return);
            return exit != nullptr ? isVoid == (exit->optional(0) == nullptr) : isVoid || !canComplete(body);
        }
        if (argument.earlyBody != nullptr && argument.earlyBody->type->is(TypeKind::Void)) return isVoid;
        return !isVoid || isStatementExpression(body);
    }
    if (syntax.kind != Syntax::MethodReference || syntax[1].token == Token::New) return true;
    const Meaning& left = argument.qualifier;
    const auto targets = classes_.findMethods(left.value ? left.value->type : left.type, syntax[1].text());
    return targets.empty() || std::any_of(targets.begin(), targets.end(), [&](const MethodSymbol* target) {
               const std::size_t receivers = left.value == nullptr && !target->isStatic() ? 1 : 0;
               return (target->isVarargs || target->parameters.size() + receivers == count) &&
                      (isVoid || !target->result->is(TypeKind::Void));
           });
}

bool Checker::applies(const Invocation& call, const Types& parameters, Phase phase, bool trustsUnknown) {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Type* type = call.arguments[i].type;
        const bool fits = type == nullptr                                ? fitsShape(call.arguments[i], parameters[i])
                          : trustsUnknown && type->is(TypeKind::Unknown) ? true
                          : phase == Phase::Subtyping                    ? classes_.isSubtype(type, parameters[i])
                                                                         : classes_.isConvertible(type, parameters[i]);
        if (!fits || (type != nullptr && classes_.haveClashingArguments(type, parameters[i]))) return false;
    }
    return true;
}

bool Checker::isAtLeastAsSpecific(const Invocation& call, const Types& first, const Types& second) {
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
        if (classes_.isSubtype(first[i], second[i])) continue;
        if (i >= call.arguments.size() || call.arguments[i].type != nullptr) return false;
        // Of two functional interfaces, one that uses the result is preferred.
        const MethodSymbol* own = classes_.functionalMethod(first[i]);
        if (own == nullptr || own->result->is(TypeKind::Void) || classes_.isSubtype(second[i], first[i])) return false;
    }
    return true;
}

bool Checker::chooseOverload(Invocation& call, const std::vector<MethodSymbol*>& candidates) {
    struct Match {
        MethodSymbol* method;
        Types parameters;
    };
    const std::size_t count = call.arguments.size();
    const auto matchesIn = [&](Phase phase, bool trustsUnknown) {
        std::vector<Match> matches;
        for (MethodSymbol* method : candidates) {
            Types parameters = method->parameters;
            if (phase == Phase::Varargs ? !method->isVarargs || count + 1 < parameters.size()
                                        : count != parameters.size()) {
                continue;
            }
            if (call.site != nullptr && !method->isStatic() && !call.isDiamond) {
                const Bindings bindings = classes_.bindingsFor(call.site, *method->owner);
                for (const Type*& type : parameters) type = classes_.substitute(type, bindings);
            }
            if (applies(call, phase == Phase::Varargs ? spread(parameters, count) : parameters, phase, trustsUnknown)) {
                matches.push_back({method, phase == Phase::Varargs ? spread(parameters, count + 1) : parameters});
            }
        }
        return matches;
    };
    for (const bool trustsUnknown : {false, true}) {
        for (const Phase phase : {Phase::Subtyping, Phase::Boxing, Phase::Varargs}) {
            const std::vector<Match> matches = matchesIn(phase, trustsUnknown);
            if (matches.empty()) continue;
            const Match* best = matches.data();
            for (const Match& match : matches) {
                if (!isAtLeastAsSpecific(call, best->parameters, match.parameters)) best = &match;
            }
            const auto isTyped = [](const Argument& each) { return each.type != nullptr; };
            for (const Match& match : matches) {
                if (!isAtLeastAsSpecific(call, best->parameters, match.parameters) && !trustsUnknown &&
                    std::all_of(call.arguments.begin(), call.arguments.end(), isTyped)) {
                    fail(call.at, GCLAB_TEXT("This call is ambiguous: both %1 and %2 match."),
                         ClassTable::describe(*match.method), ClassTable::describe(*best->method));
                }
            }
            call.method = best->method;
            call.spreadsVarargs = phase == Phase::Varargs;
            instantiate(call);
            return true;
        }
    }
    return false;
}

/// Gives the call its own variable for each type argument to infer, and learns what the arguments already tell.
void Checker::instantiate(Invocation& call) {
    const MethodSymbol& method = *call.method;
    const auto fresh = [&](const Type* parameter) {
        return arena_.make<Type>(Type{.kind = TypeKind::Inferred, .element = parameter});
    };
    const Type* site = call.site;
    if (call.isDiamond) {
        Types arguments;
        for (const Type* parameter : site->symbol->typeParameters) arguments.push_back(fresh(parameter));
        site = classes_.classType(*site->symbol, std::move(arguments));
    }
    if (site != nullptr && !method.isStatic()) call.bindings = classes_.bindingsFor(site, *method.owner);
    const bool isExplicit = call.typeArguments.size() == method.typeParameters.size();
    for (std::size_t i = 0; i < method.typeParameters.size(); ++i) {
        const Type* parameter = method.typeParameters[i];
        call.bindings.emplace_back(parameter, isExplicit ? call.typeArguments[i] : fresh(parameter));
    }
    call.result = call.kind == ExprKind::New ? site : classes_.substitute(method.result, call.bindings);
    call.parameters = call.spreadsVarargs ? spread(method.parameters, call.arguments.size()) : method.parameters;
    for (std::size_t i = 0; i < call.parameters.size(); ++i) {
        call.parameters[i] = classes_.substitute(call.parameters[i], call.bindings);
        if (const Expr* known = call.arguments[i].value) infer_.learnFromValue(call.parameters[i], known->type);
    }
}

void Checker::refuseCall(const Invocation& call, const std::vector<MethodSymbol*>& candidates) {
    const std::string_view name = call.at.text();
    if (candidates.empty()) {
        const std::string nearest = nearestMember(name, call.site, true);
        if (call.site == nullptr) {
            fail(call.at,
                 nearest.empty() ? GCLAB_TEXT("There is no method named %1.")
                                 : GCLAB_TEXT("There is no method named %1. Did you mean %2?"),
                 name, nearest);
        }
        const bool isLibrary = call.site->symbol != nullptr && !call.site->symbol->isUser();
        fail(call.at,
             !nearest.empty() ? GCLAB_TEXT("%1 has no method named %2. Did you mean %3?")
             : isLibrary      ? GCLAB_TEXT("%1 in gclab's library has no method %2.")
                              : GCLAB_TEXT("%1 has no method named %2."),
             ClassTable::describe(call.site), name, nearest);
    }
    Types given;
    for (const Argument& each : call.arguments) given.push_back(each.type);
    const MethodSymbol& first = *candidates[0];
    if (candidates.size() > 1) {
        fail(call.at, GCLAB_TEXT("No form of %1 takes (%2)."), first.isConstructor() ? first.owner->name : name,
             ClassTable::describe(given));
    }
    Types wanted = first.parameters;
    const Bindings bindings = call.site && !call.isDiamond ? classes_.bindingsFor(call.site, *first.owner) : Bindings();
    for (const Type*& type : wanted) type = classes_.substitute(type, bindings);
    for (std::size_t i = 0; given.size() == wanted.size() && i < given.size(); ++i) {
        if (given[i] == nullptr && !fitsShape(call.arguments[i], wanted[i])) {
            fail(call.arguments[i].syntax->whole, GCLAB_TEXT("This lambda or method reference does not fit %1."),
                 ClassTable::describe(wanted[i]));
        }
    }
    fail(call.at, GCLAB_TEXT("%1 takes (%2), but is given (%3)."), first.isConstructor() ? first.owner->name : name,
         ClassTable::describe(wanted), ClassTable::describe(given));
}

} // namespace gclab::java
