#include "core-gc/java/semantics/bodies/checker.h"
#include "core-gc/java/semantics/bodies/flow.h"

#include <algorithm>

namespace gclab::java {
namespace {

bool isFunctional(const Node& parenthesized) {
    const Node& syntax = parenthesized.withoutParentheses();
    if (syntax.kind == Syntax::Conditional) return isFunctional(syntax[1]) || isFunctional(syntax[2]);
    return syntax.kind == Syntax::Lambda || syntax.kind == Syntax::MethodReference;
}

} // namespace

Checker::Argument Checker::argument(const Node& syntax) {
    if (isFunctional(syntax)) return functionalArgument(syntax.withoutParentheses());
    Argument result{&syntax};
    if (syntax.kind == Syntax::Call || syntax.kind == Syntax::New) {
        const NestingGuard guard(depth_, syntax.at);
        Invocation& call = syntax.kind == Syntax::Call ? prepareCall(syntax) : prepareCreation(syntax);
        result.type = infer_.solve(call.result);
        const auto isWaiting = [](const Argument& each) { return each.value == nullptr; };
        if (result.type != call.result && call.result->is(TypeKind::Class) &&
            (infer_.isOpen(call.result) || std::any_of(call.arguments.begin(), call.arguments.end(), isWaiting))) {
            result.pending = &call;
            return result;
        }
        result.value = finish(call, nullptr);
    } else {
        result.value = value(syntax);
    }
    result.type = result.value->type;
    return result;
}

Checker::Invocation& Checker::invocation(const Span& at, ExprKind kind, const Type* site, const Node* arguments) {
    Invocation& call = *arena_.make<Invocation>(at, kind, site);
    for (std::size_t i = 0; arguments != nullptr && i < arguments->size(); ++i) {
        const Type* type = call.arguments.emplace_back(argument((*arguments)[i])).type;
        if (type != nullptr && type->is(TypeKind::Void)) {
            fail((*arguments)[i].whole, GCLAB_TEXT("This method is void, so it gives no value."));
        }
    }
    return call;
}

Checker::Invocation& Checker::prepareCall(const Node& syntax) {
    const Node* target = syntax.optional(0);
    const Meaning left = target ? qualifier(*target) : Meaning{};
    const bool isSuper = target != nullptr && target->kind == Syntax::Super;
    Invocation& call = invocation(syntax[2].at, isSuper ? ExprKind::DirectCall : ExprKind::Call,
                                  left.value ? left.value->type : left.type, &syntax[3]);
    call.receiver = left.value;
    for (const Node* type : syntax[1]) {
        call.typeArguments.push_back(classes_.withoutWildcard(classes_.resolveTypeArgument(*type, scope())));
    }
    if (target != nullptr) {
        chooseMethod(call);
    } else {
        findUnqualified(call);
    }
    return call;
}

void Checker::findUnqualified(Invocation& call) {
    const std::string_view name = call.at.text();
    for (ClassSymbol* around = method_->owner; around != nullptr; around = around->outer) {
        std::vector<MethodSymbol*> candidates = classes_.findMethods(around->type, name);
        std::erase_if(candidates, [&](const MethodSymbol* method) { return !isInherited(*method, *around); });
        if (candidates.empty()) continue;
        call.site = around->type;
        if (!chooseOverload(call, candidates)) refuseCall(call, candidates);
        if (!call.method->isStatic()) call.receiver = instanceOf(*around, call.at);
        return;
    }
    std::vector<MethodSymbol*> candidates;
    for (const auto& [symbol, imported] : method_->owner->unit->staticImports) {
        if (imported != "*" && imported != name) continue;
        classes_.requireAccess(*symbol, call.at, *method_->owner->unit);
        for (MethodSymbol* method : classes_.findMethods(symbol->raw, name)) {
            const bool isNew = std::find(candidates.begin(), candidates.end(), method) == candidates.end();
            if (isNew && method->isStatic() && isAccessible(*method, nullptr)) candidates.push_back(method);
        }
    }
    if (!chooseOverload(call, candidates)) {
        for (const MethodSymbol* method : classes_.findMethods(method_->owner->type, name)) {
            requireAccess(*method, nullptr, call.at);
        }
        refuseCall(call, candidates);
    }
}

void Checker::chooseMethod(Invocation& call) {
    const std::vector<MethodSymbol*> all = classes_.findMethods(call.site, call.at.text());
    const bool isArrayClone = call.site->is(TypeKind::Array) && call.at.text() == "clone";
    const Type* through = call.kind == ExprKind::DirectCall ? nullptr : call.site;
    std::vector<MethodSymbol*> candidates = all;
    std::erase_if(candidates,
                  [&](const MethodSymbol* method) { return !isArrayClone && !isAccessible(*method, through); });
    if (!chooseOverload(call, candidates)) {
        if (chooseOverload(call, all)) requireAccess(*call.method, through, call.at);
        refuseCall(call, candidates);
    }
    if (isArrayClone) call.result = call.site;
    if (call.receiver == nullptr && !call.method->isStatic()) {
        fail(call.at, GCLAB_TEXT("%1 is not static, so it needs an instance of %2."),
             ClassTable::describe(*call.method), call.method->owner->name);
    }
    if (call.kind == ExprKind::DirectCall && call.method->isAbstract()) {
        fail(call.at, GCLAB_TEXT("%1 is abstract in %2, so there is nothing to call."),
             ClassTable::describe(*call.method), call.method->owner->name);
    }
}

Checker::Invocation& Checker::prepareCreation(const Node& syntax) {
    const Node& name = syntax[1];
    Expr* outer = syntax.optional(0) ? reference(syntax[0]) : nullptr;
    const Type* type = outer ? classes_.resolveMember(outer->type, name, scope()) : classes_.resolve(name, scope());
    if (!type->is(TypeKind::Class)) fail(name.whole, GCLAB_TEXT("%1 is not a class."), name.whole.text());
    const ClassSymbol& symbol = classes_.complete(*type->symbol);
    if (symbol.kind == ClassSymbol::Kind::Enum || symbol.binaryName == "java.lang.Enum") {
        fail(name.whole, GCLAB_TEXT("%1 is an enum, so its only instances are its constants."), symbol.name);
    }
    if (syntax.optional(3) != nullptr && symbol.modifiers.has(Token::Final)) {
        fail(name.whole, GCLAB_TEXT("%1 is final, so it cannot be extended."), symbol.name);
    }
    Invocation& call = invocation(name[1].at, ExprKind::New, type, &syntax[2]);
    call.receiver = outer;
    call.isDiamond = name.optional(2) != nullptr && name[2].size() == 0;
    call.classBody = syntax.optional(3);
    chooseConstructor(call);
    return call;
}

void Checker::chooseConstructor(Invocation& call) {
    ClassSymbol& symbol = classes_.complete(*call.site->symbol);
    const bool isForSubclass = call.kind == ExprKind::Construct || call.classBody != nullptr;
    if (symbol.isAbstract() && !isForSubclass) {
        fail(call.at, GCLAB_TEXT("%1 is abstract, so it cannot be instantiated."), symbol.name);
    }
    const auto& all = classes_.declaredMethods(symbol.isInterface() ? *classes_.object()->symbol : symbol, "<init>");
    std::vector<MethodSymbol*> candidates = all;
    std::erase_if(candidates, [&](const MethodSymbol* method) {
        return !isAccessible(*method, call.site) && !(isForSubclass && method->modifiers.has(Token::Protected));
    });
    if (chooseOverload(call, candidates)) return;
    if (chooseOverload(call, all)) requireAccess(*call.method, call.site, call.at);
    if (all.empty()) fail(call.at, GCLAB_TEXT("%1 is not a class."), call.at.text());
    refuseCall(call, candidates.empty() ? all : candidates);
}

Expr* Checker::finishArgument(Argument& argument, const Type* pattern) {
    if (argument.value != nullptr) return argument.value;
    const NestingGuard guard(depth_, argument.syntax->at);
    if (argument.pending == nullptr) return functional(argument, pattern);
    Expr* result = finish(*argument.pending, classes_.withoutWildcard(infer_.solve(pattern)));
    infer_.learnFromValue(pattern, result->type);
    return result;
}

std::vector<Expr*> Checker::finishArguments(Invocation& call) {
    std::vector<Expr*> values;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        values.push_back(finishArgument(call.arguments[i], call.parameters[i]));
    }
    if (!call.spreadsVarargs) return values;
    const Type* declared = call.method->parameters.back();
    const Type* array = classes_.valueType(infer_.solve(classes_.substitute(declared, call.bindings)), declared);
    std::vector<Expr*> spread(values.begin() + call.method->parameters.size() - 1, values.end());
    values.resize(values.size() - spread.size());
    for (Expr*& element : spread) element = build_.convertImplicitly(element, array->element, element->at);
    values.push_back(build_.make(ExprKind::ArrayLiteral, call.at, array, std::move(spread)));
    return values;
}

Expr* Checker::finish(Invocation& call, const Type* target) {
    if (target != nullptr) infer_.learnFromTarget(call.result, target);
    std::vector<Expr*> operands = finishArguments(call);
    MethodSymbol& method = *call.method;
    Expr* result = nullptr;
    if (call.kind == ExprKind::New) {
        result = finishCreation(call, std::move(operands));
    } else {
        if (!method.isStatic() && call.kind != ExprKind::Construct) operands.insert(operands.begin(), call.receiver);
        result = build_.call(call.at, method, std::move(operands), call.kind);
        result->type = classes_.valueType(infer_.solve(call.result), method.result);
    }
    const bool isArrayClone = call.site != nullptr && call.site->is(TypeKind::Array) && method.name == "clone";
    for (std::size_t i = 0; i < method.thrown.size() && !isArrayClone; ++i) {
        result->thrown.push_back(infer_.solve(classes_.substitute(method.thrown[i], call.bindings)));
    }
    return method.isStatic() && call.receiver != nullptr ? build_.sequence(call.receiver, result) : result;
}

Expr* Checker::finishCreation(Invocation& call, std::vector<Expr*> arguments) {
    const Type* type = infer_.solve(call.result);
    MethodSymbol& constructor = call.classBody ? anonymousClass(call, type) : *call.method;
    Expr* creation = build_.call(call.at, constructor, std::move(arguments), ExprKind::New);
    creation->type = call.classBody ? constructor.owner->type : type;
    presetHiddenFields(*creation, *type->symbol, call.receiver);
    if (call.classBody != nullptr) presetHiddenFields(*creation, *constructor.owner, nullptr);
    return creation;
}

/// Returns its constructor, which passes its arguments on to the superclass's.
MethodSymbol& Checker::anonymousClass(Invocation& call, const Type* supertype) {
    ClassSymbol& symbol = classes_.enterLocalClass(nullptr, call.classBody, call.at, *method_, supertype);
    MethodSymbol& constructor = classes_.makeMethod(symbol, "<init>", {}, call.at);
    constructor.parameters = call.method->parameters;
    constructor.thrown = {classes_.libraryType("java.lang.Throwable")};
    Expr* superCall = build_.call(call.at, *call.method, build_.readParameters(constructor), ExprKind::Construct);
    constructor.body = build_.block(call.at, {build_.evaluate(superCall), fieldInitializersOf(symbol)});
    checkFlow(classes_, constructor);
    checkClass(symbol);
    return constructor;
}

/// The fields that tie an inner class to its surroundings. Whoever creates or extends the class sets them.
void Checker::presetHiddenFields(Expr& creation, ClassSymbol& symbol, Expr* outer) {
    const Span& at = creation.at;
    if (symbol.outerField != nullptr) {
        if (outer == nullptr) {
            ClassSymbol* around = creation.kind == ExprKind::Construct ? method_->owner->outer : method_->owner;
            while (around != nullptr && around != symbol.outer &&
                   (symbol.enclosingMethod != nullptr || !classes_.isSubclass(*around, *symbol.outer))) {
                around = around->outer;
            }
            if (around == nullptr || (method_->isStatic() && symbol.enclosingMethod == nullptr)) {
                fail(at,
                     GCLAB_TEXT("%1 is an inner class, so it needs an instance of %2. Declare it static if it has no "
                                "use for one."),
                     symbol.name, symbol.outer->name);
            }
            build_.preset(creation, *symbol.outerField, currentInstance(*around, at));
        } else {
            build_.preset(creation, *symbol.outerField, build_.nullCheck(outer));
        }
    } else if (outer != nullptr) {
        fail(at, GCLAB_TEXT("%1 is static, so it takes no outer instance."), symbol.name);
    }
    if (symbol.enclosingMethod == nullptr) return;
    if (symbol.checking == Progress::Done) return presetCaptures(creation, symbol);
    // What it captures will come from the current instance, which a lambda must therefore hold.
    if (!method_->isStatic()) currentInstance(*method_->owner, at);
    earlyCreations_[&symbol].push_back({&creation, method_});
}

void Checker::presetCaptures(Expr& creation, ClassSymbol& symbol) {
    for (const ClassSymbol::Capture& capture : std::vector(symbol.captures)) {
        build_.preset(creation, *capture.field, reach(*capture.original, creation.at));
    }
}

} // namespace gclab::java
