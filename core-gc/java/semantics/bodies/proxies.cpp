#include "core-gc/java/semantics/bodies/checker.h"

// The two bridges between a typed call and its reflective form, in which the arguments are boxed in an Object[].
namespace gclab::java {

MethodSymbol& Checker::proxyMethod(ClassSymbol& proxy, MethodSymbol& declared, std::size_t number) {
    const Span& at = proxy.at;
    MethodSymbol& method = classes_.makeMethod(proxy, declared.name, {}, at);
    method.isHidden = true;
    for (const Type* type : declared.parameters) method.parameters.push_back(classes_.erasure(type));
    method.result = classes_.erasure(declared.result);

    const Type* arrayType = classes_.arrayOf(classes_.object());
    std::vector<Expr*> boxed = build_.readParameters(method);
    for (Expr*& each : boxed) each = build_.convert(each, classes_.object());
    Expr* arguments = boxed.empty() ? build_.null(at) : build_.make(ExprKind::ArrayLiteral, at, arrayType, boxed);
    Expr* self = build_.make(ExprKind::This, at, proxy.raw);
    method.body =
        build_.finishWith(method, build_.callLibrary(at, proxy.raw, "dispatch", {basic(TypeKind::Int), arrayType},
                                                     {self, build_.integer(at, std::int64_t(number)), arguments}));
    return method;
}

Expr* Checker::fittedArgument(Expr* argument, const Type* parameter) {
    const Type* object = classes_.object();
    if (parameter == object) return argument;
    const Span& at = argument->at;
    const Type* fitting = classes_.libraryType("java.lang.reflect.ReflectiveArgument");
    if (parameter->isPrimitive())
        return build_.callLibrary(at, fitting, ClassTable::describe(parameter) + "Of", {object}, {argument});
    Expr* type = build_.make(ExprKind::ClassLiteral, at, classes_.libraryType("java.lang.Class"));
    type->subject = parameter;
    return build_.callLibrary(at, fitting, "instanceOf", {object, type->type}, {argument, type});
}

MethodSymbol& Checker::reflectiveCaller(ClassSymbol& proxy, MethodSymbol& declared) {
    const Span& at = proxy.at;
    MethodSymbol& method = classes_.makeMethod(proxy, "invoke", {Token::Static}, at);
    method.isHidden = true;
    method.parameters = {classes_.object(), classes_.arrayOf(classes_.object())};
    method.result = classes_.object();

    const std::vector<Expr*> given = build_.readParameters(method);
    std::vector<Expr*> operands{given[0]};
    for (std::size_t i = 0; i < declared.parameters.size(); ++i) {
        Expr* argument = build_.element(at, build_.copy(*given[1], at), build_.integer(at, std::int64_t(i)));
        operands.push_back(fittedArgument(argument, classes_.erasure(declared.parameters[i])));
    }
    Expr* call = build_.call(at, declared, std::move(operands));
    method.body = declared.result->is(TypeKind::Void)
                      ? build_.block(at, {build_.evaluate(call), build_.finishWith(method, build_.null(at))})
                      : build_.finishWith(method, call);
    return method;
}

} // namespace gclab::java
