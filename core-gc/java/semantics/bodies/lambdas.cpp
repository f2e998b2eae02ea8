#include "core-gc/java/semantics/bodies/checker.h"
#include "core-gc/java/semantics/bodies/flow.h"

// A lambda becomes what it does on a JVM: a method in the class around it, which takes the captured variables first,
// and a small class whose fields hold them and whose one method passes them on. A method reference is a lambda whose
// body is the call.
namespace gclab::java {

MethodSymbol& Checker::beginLambda(const Span& at) {
    const MethodSymbol* host = method_;
    while (host->enclosing != nullptr) host = host->enclosing;
    const std::string_view hostName = !host->name.starts_with('<') ? host->name : host->isStatic() ? "static" : "new";
    const std::string name = "lambda$" + std::string(hostName) + '$' + std::to_string(host->owner->lambdaCount++);
    MethodSymbol& lambda = classes_.makeMethod(*host->owner, classes_.keep(name), {Token::Private}, at);
    if (method_->isStatic()) lambda.modifiers.add(Token::Static);
    lambda.enclosing = method_;
    return lambda;
}

Checker::Argument Checker::functionalArgument(const Node& syntax) {
    Argument result{&syntax};
    if (syntax.kind == Syntax::MethodReference) {
        result.qualifier = qualifier(syntax[0]);
    } else if (syntax.kind == Syntax::Lambda && syntax[0].size() == 0 && syntax[1].kind == Syntax::Call) {
        result.earlyLambda = &beginLambda(syntax.at);
        const InMethod context(*this, *result.earlyLambda);
        result.earlyBody = arena_.make<Argument>(argument(syntax[1]));
    }
    return result;
}

Expr* Checker::functional(Argument& argument, const Type* pattern) {
    const Node& syntax = *argument.syntax;
    if (pattern != nullptr && !pattern->is(TypeKind::Class)) pattern = classes_.withoutWildcard(infer_.solve(pattern));
    if (syntax.kind == Syntax::Conditional) return value(syntax, infer_.solve(pattern));
    MethodSymbol* declared = pattern ? classes_.functionalMethod(pattern) : nullptr;
    if (declared == nullptr) {
        fail(syntax.whole,
             GCLAB_TEXT(
                 "A lambda or method reference can stand only where an interface with one abstract method is needed."));
    }
    if (pattern->is(TypeKind::Class)) {
        Types arguments = pattern->arguments;
        for (const Type*& type : arguments) type = classes_.withoutWildcard(type);
        pattern = classes_.classType(*pattern->symbol, std::move(arguments));
    }
    const Bindings bindings = classes_.bindingsFor(pattern, *declared->owner);

    MethodSymbol& lambda = argument.earlyLambda ? *argument.earlyLambda : beginLambda(syntax.at);
    lambda.end = syntax.last;
    Types patterns;
    for (const Type* type : declared->parameters) {
        lambda.parameters.push_back(
            classes_.valueType(infer_.solve(patterns.emplace_back(classes_.substitute(type, bindings))), type));
    }
    const Type* resultPattern = classes_.substitute(declared->result, bindings);
    lambda.result = infer_.solveCertain(resultPattern);
    for (const Type* type : declared->thrown)
        lambda.thrown.push_back(infer_.solve(classes_.substitute(type, bindings)));

    Expr* receiver =
        syntax.kind == Syntax::MethodReference && syntax[0].kind != Syntax::Super ? argument.qualifier.value : nullptr;
    Local* receiverCopy = receiver ? &build_.local(lambda, "", syntax.at, receiver->type) : nullptr;
    {
        const InMethod context(*this, lambda);
        lambda.isHidden = syntax.kind == Syntax::MethodReference;
        lambda.body = lambda.isHidden ? lambdaResult(referencedCall(argument, patterns, receiverCopy), syntax.whole)
                                      : lambdaBody(argument, patterns);
    }
    for (const Type* type : lambda.returnedTypes) infer_.learnFromValue(resultPattern, type);

    std::vector<Local*> captured;
    if (receiverCopy != nullptr) captured.push_back(receiverCopy);
    for (const MethodSymbol::Capture& capture : lambda.captures) captured.push_back(capture.copy);
    lambda.parameterLocals.insert(lambda.parameterLocals.begin(), captured.begin(), captured.end());
    lambda.parameters.clear();
    for (const Local* local : lambda.parameterLocals) lambda.parameters.push_back(local->type);
    if (!lambda.usesThis) lambda.modifiers.add(Token::Static);
    checkFlow(classes_, lambda);
    return lambdaObject(lambda, infer_.solve(pattern), *declared, receiver);
}

Stmt* Checker::lambdaBody(Argument& argument, const Types& patterns) {
    const Node& syntax = *argument.syntax;
    const Node& parameters = syntax[0];
    if (parameters.size() != patterns.size()) {
        fail(syntax.at, GCLAB_TEXT("The number of this lambda's parameters must be %1, not %2."), patterns.size(),
             parameters.size());
    }
    const std::size_t mark = declared_.size();
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        const Node& parameter = parameters[i];
        const Type* type = method_->parameters[i];
        const bool isBare = parameter.kind == Syntax::Leaf;
        if (!isBare && !isVar(parameter[1])) {
            const Type* written =
                classes_.withDimensions(classes_.resolveVariableType(parameter[1], parameter[4], scope()),
                                        parameter.optional(2) ? 1 : 0, parameter.whole);
            if (!classes_.mayOverlap(type, written)) {
                fail(parameter[1].whole, GCLAB_TEXT("This is of type %1, but %2 is needed here."),
                     ClassTable::describe(written), ClassTable::describe(type));
            }
            infer_.learnExactly(patterns[i], type = written);
        }
        method_->parameterLocals.push_back(
            &declare(isBare ? parameter.at : parameter[3].at, type, isBare ? nullptr : &parameter[0]));
    }
    const Node& body = syntax[1];
    const bool isVoid = method_->result->is(TypeKind::Void);
    if (body.kind != Syntax::Block && isVoid && !isStatementExpression(body)) {
        fail(body.whole, GCLAB_TEXT("This lambda gives a value, but its interface takes none."));
    }
    Stmt* result = nullptr;
    if (body.kind == Syntax::Block) {
        result = block(body);
    } else if (argument.earlyBody != nullptr) {
        result = lambdaResult(finishArgument(*argument.earlyBody, method_->result), body.whole);
    } else {
        result = lambdaResult(expression(body, method_->result), body.whole);
    }
    closeScope(mark);
    return result;
}

Stmt* Checker::lambdaResult(Expr* result, const Span& at) {
    if (method_->result->is(TypeKind::Void)) return build_.evaluate(result);
    if (result->type->is(TypeKind::Void)) fail(at, GCLAB_TEXT("This method is void, so it gives no value."));
    method_->returnedTypes.push_back(result->type);
    return build_.finishWith(*method_, build_.convertImplicitly(result, method_->result, at));
}

Expr* Checker::referencedCall(const Argument& argument, const Types& patterns, Local* receiver) {
    const Node& syntax = *argument.syntax;
    const Span& at = syntax[1].at;
    const Type* type = argument.qualifier.type;
    const std::vector<Expr*> parameters = build_.readParameters(*method_);
    Invocation& call = invocation(at, ExprKind::Call, type, nullptr);
    for (Expr* parameter : parameters) call.arguments.push_back({&syntax, parameter->type, parameter});

    if (syntax[1].token == Token::New) {
        if (type != nullptr && type->is(TypeKind::Array) && parameters.size() == 1) {
            Expr* length = build_.convertImplicitly(parameters[0], basic(TypeKind::Int), syntax.whole);
            return build_.make(ExprKind::NewArray, at, type, {length});
        }
        if (type == nullptr || !type->is(TypeKind::Class) ||
            classes_.complete(*type->symbol).kind == ClassSymbol::Kind::Enum) {
            fail(syntax[0].whole, GCLAB_TEXT("%1 is not a class."), syntax[0].whole.text());
        }
        call.kind = ExprKind::New;
        call.isDiamond = type->arguments.empty();
        chooseConstructor(call);
        return finish(call, method_->result);
    }

    if (type == nullptr) {
        call.kind = receiver ? ExprKind::Call : ExprKind::DirectCall;
        call.receiver = receiver ? build_.read(at, *receiver) : thisOrSuper(syntax[0]);
        call.site = call.receiver->type;
    } else if (!parameters.empty()) {
        // Unless a static method takes all the parameters, the first is the receiver.
        std::vector<MethodSymbol*> statics = classes_.findMethods(type, at.text());
        const std::size_t instanceMethods = std::erase_if(statics, [](auto* method) { return !method->isStatic(); });
        Invocation trial = call;
        if (instanceMethods > 0 && !chooseOverload(trial, statics)) {
            Expr* first = parameters[0];
            if (first->type->is(TypeKind::Unknown)) infer_.learnExactly(patterns[0], type);
            call.receiver = build_.convertImplicitly(first, type, syntax.whole);
            call.site = type->arguments.empty() ? call.receiver->type : type;
            call.arguments.erase(call.arguments.begin());
        }
    }
    chooseMethod(call);
    const std::size_t skipped = patterns.size() - call.arguments.size();
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        infer_.learnFromTarget(patterns[skipped + i], classes_.withoutWildcard(infer_.solve(call.parameters[i])));
    }
    return finish(call, method_->result);
}

Expr* Checker::lambdaObject(MethodSymbol& body, const Type* interface, MethodSymbol& declared, Expr* receiver) {
    const Span& at = body.at;
    std::vector<Expr*> captured;
    if (body.usesThis) captured.push_back(currentInstance(*body.owner, at));
    if (receiver != nullptr) captured.push_back(build_.nullCheck(receiver));
    for (const MethodSymbol::Capture& capture : body.captures)
        captured.push_back(reach(*capture.original, capture.copy->at));

    ClassSymbol& symbol = classes_.enterLambdaClass(*body.owner, at, interface);
    Expr* creation = build_.make(ExprKind::New, at, symbol.raw);
    std::vector<Expr*> operands;
    for (Expr* each : captured) {
        const std::string_view name = classes_.keep("arg$" + std::to_string(operands.size() + 1));
        FieldSymbol& field = classes_.addField(symbol, name, {}, each->type);
        build_.preset(*creation, field, each);
        operands.push_back(build_.read(at, build_.make(ExprKind::This, at, symbol.raw), field));
    }
    MethodSymbol& forwarder =
        classes_.addMethod(symbol, declared.name, {Token::Public}, declared.parameters, declared.result);
    forwarder.isHidden = true;
    for (Expr* parameter : build_.readParameters(forwarder)) operands.push_back(parameter);
    forwarder.body = build_.finishWith(forwarder, build_.call(at, body, std::move(operands)));

    if (captured.empty()) { // one instance serves every evaluation
        FieldSymbol& instance = classes_.addField(symbol, "INSTANCE", {Token::Static}, symbol.raw);
        symbol.staticInitializer = &classes_.makeMethod(symbol, "<clinit>", {Token::Static}, at);
        symbol.staticInitializer->isHidden = true;
        symbol.staticInitializer->body =
            build_.evaluate(build_.assign(at, build_.read(at, nullptr, instance), creation));
        creation = build_.read(at, nullptr, instance);
    }
    creation->type = interface;
    return creation;
}

} // namespace gclab::java
