// All of java.lang.reflect.Proxy's classes share one class of the program, Proxy.Instance, which has a method for every
// interface method that anything calls. Which interfaces a proxy really implements is for the interpreter to check.

#include "core-gc/java/codegen/linker.h"

namespace gclab::java {
namespace {

std::string qualifiedName(const Type* erased) {
    if (erased->is(TypeKind::Array)) return qualifiedName(erased->element) + "[]";
    return erased->is(TypeKind::Class) ? erased->symbol->binaryName : ClassTable::describe(erased);
}

std::string descriptionOf(const MethodSymbol& method, ClassTable& classes) {
    const auto list = [&](const Types& types) {
        std::string text;
        for (const Type* type : types) text += (text.empty() ? "" : ",") + qualifiedName(classes.erasure(type));
        return text;
    };
    const char* modifier = method.isAbstract()                   ? "abstract "
                           : method.owner->isInterface()         ? "default "
                           : method.modifiers.has(Token::Native) ? "native "
                                                                 : "";
    return std::string("public ") + modifier + list({method.result}) + ' ' + method.owner->binaryName + '.' +
           std::string(method.name) + '(' + list(method.parameters) + ')' + (method.thrown.empty() ? "" : " throws ") +
           list(method.thrown);
}

} // namespace

bool Linker::isProxied(const MethodSymbol& method) const {
    return method.owner->isInterface() ||
           (method.owner->raw == classes_.object() && method.modifiers.has(Token::Public));
}

MethodId Linker::proxy(MethodSymbol& declared) {
    ClassSymbol& owner = *linked(proxyClass_).type->symbol;
    ProxiedMethod entry{.declared = declared.id,
                        .invoker = reach(checker_.reflectiveCaller(owner, declared)),
                        .result = classOf(declared.result),
                        .description = descriptionOf(declared, classes_)};
    for (const Type* type : declared.thrown) entry.thrown.push_back(classOf(type));
    program_.proxiedMethods.push_back(std::move(entry));
    return reach(checker_.proxyMethod(owner, declared, program_.proxiedMethods.size() - 1));
}

void Linker::proxyEarlierCalls() {
    std::vector<VirtualCall*> calls;
    for (const LinkedClass& each : linked_) {
        if (each.type->is(TypeKind::Class) && each.type->symbol->isInterface())
            calls.insert(calls.end(), each.calls.begin(), each.calls.end());
    }
    for (VirtualCall* call : calls) findTarget(*call, proxyClass_);
}

} // namespace gclab::java
