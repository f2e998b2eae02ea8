// A declaration is entered by its name alone. The types that it mentions are resolved here, on first use.
#include "core-gc/java/semantics/classes/class_table.h"
#include "core-gc/java/syntax/limits.h"

#include <algorithm>

namespace gclab::java {

void ClassTable::resolveBounds(const Types& parameters, const Node& list, Scope scope) {
    for (std::size_t i = 0; i < list.size(); ++i) {
        Types bounds;
        for (const Node* syntax : list[i][1]) {
            const Type* bound = bounds.emplace_back(resolve(*syntax, scope));
            // A variable can only be the sole bound, so following first bounds finds every cycle.
            const Type* root = bound;
            for (std::size_t steps = 0;
                 root != parameters[i] && root->is(TypeKind::Variable) && steps < limits::supertypes; ++steps) {
                root = root->arguments[0];
            }
            if (!root->is(TypeKind::Class) || (root != bound && list[i][1].size() > 1)) {
                fail(syntax->whole, GCLAB_TEXT("%1 cannot be a bound of %2."), describe(bound), parameters[i]->name);
            }
        }
        // A variable has to exist before its bounds, which may mention it.
        if (!bounds.empty()) const_cast<Type*>(parameters[i])->arguments = std::move(bounds);
    }
}

void ClassTable::resolveSupertypes(ClassSymbol& symbol) {
    const Node& syntax = *symbol.syntax;
    const auto supertype = [&](const Node& name, bool wantsInterface) {
        const Type* type = resolve(name, {&symbol});
        if (!type->is(TypeKind::Class)) fail(name.whole, GCLAB_TEXT("%1 is not a class."), describe(type));
        ClassSymbol& parent = complete(*type->symbol);
        if (parent.header != Progress::Done) fail(name.whole, GCLAB_TEXT("%1 inherits from itself."), symbol.name);
        if (parent.isInterface() != wantsInterface) {
            fail(name.whole,
                 wantsInterface ? GCLAB_TEXT("%1 is a class, but an interface is needed here.")
                                : GCLAB_TEXT("%1 is an interface: write 'implements', not 'extends'."),
                 parent.name);
        }
        if (parent.modifiers.has(Token::Final) || parent.kind == ClassSymbol::Kind::Enum ||
            parent.binaryName == "java.lang.Enum") {
            fail(name.whole, GCLAB_TEXT("%1 is final, so it cannot be extended."), parent.name);
        }
        return type;
    };
    if (symbol.isInterface()) {
        if (syntax[4].size() > 0) fail(syntax[4].at, GCLAB_TEXT("An interface has 'extends', not 'implements'."));
    } else if (syntax[3].size() > 1) {
        fail(syntax[3][1].whole, GCLAB_TEXT("A class can extend only one class."));
    } else if (syntax[3].size() == 1) {
        symbol.superclass = supertype(syntax[3][0], false);
    } else if (symbol.kind == ClassSymbol::Kind::Enum) {
        symbol.superclass = classType(*libraryType("java.lang.Enum")->symbol, {symbol.raw});
    }
    for (const Node* name : syntax[symbol.isInterface() ? 3 : 4]) symbol.interfaces.push_back(supertype(*name, true));
}

void ClassTable::collectAncestors(ClassSymbol& symbol) {
    Types ancestors{symbol.type};
    const auto inherit = [&](const Type* parent) {
        const Bindings bindings = bindingsFor(parent, complete(*parent->symbol));
        for (const Type* ancestor : parent->symbol->ancestors) {
            const auto isSame = [&](const Type* known) { return known->symbol == ancestor->symbol; };
            if (std::none_of(ancestors.begin(), ancestors.end(), isSame)) {
                ancestors.push_back(substitute(ancestor, bindings));
            }
        }
        if (ancestors.size() > limits::supertypes) {
            fail(symbol.at, GCLAB_TEXT("This class has too many supertypes: the limit is %1."), limits::supertypes);
        }
    };
    if (symbol.superclass != nullptr) inherit(symbol.superclass);
    for (const Type* interface : symbol.interfaces) inherit(interface);
    if (symbol.isInterface()) std::rotate(ancestors.begin() + 1, ancestors.begin() + 2, ancestors.end());
    symbol.ancestors = std::move(ancestors);
}

ClassSymbol& ClassTable::complete(ClassSymbol& symbol) {
    if (symbol.header != Progress::NotStarted) return symbol;
    load(symbol);
    if (symbol.header != Progress::NotStarted) return symbol;
    const NestingGuard guard(depth_, symbol.at);
    // While it is under way, the class inherits nothing: its header cannot name an inherited member class.
    symbol.header = Progress::UnderWay;
    symbol.ancestors = {symbol.type};
    if (symbol.syntax != nullptr) resolveSupertypes(symbol);
    if (symbol.superclass == nullptr && symbol.raw != object_) symbol.superclass = object_;
    collectAncestors(symbol);
    symbol.header = Progress::Done;
    if (symbol.syntax != nullptr) resolveBounds(symbol.typeParameters, (*symbol.syntax)[2], {&symbol});
    return symbol;
}

const Type* ClassTable::typeOf(FieldSymbol& field) {
    if (field.type == nullptr) field.type = resolveVariableType(*field.typeSyntax, (*field.syntax)[1], {field.owner});
    return field.type;
}

MethodSymbol& ClassTable::withSignature(MethodSymbol& method) {
    if (method.hasSignature) return method;
    method.hasSignature = true;
    const Node& syntax = *method.syntax;
    const Scope scope{method.owner, &method};
    method.typeParameters = declareTypeParameters(syntax[1]);
    resolveBounds(method.typeParameters, syntax[1], scope);
    method.result = method.isConstructor() ? basic(TypeKind::Void)
                                           : withDimensions(resolve(syntax[2], scope), syntax[5].size(), method.at);
    if (syntax[4].size() > limits::parameters) {
        fail(method.at, GCLAB_TEXT("There are too many parameters here: the limit is %1."), limits::parameters);
    }
    for (const Node* parameter : syntax[4]) {
        if (method.isVarargs) fail(parameter->whole, GCLAB_TEXT("No parameter can follow one with '...'."));
        method.isVarargs = parameter->optional(2) != nullptr;
        const Type* type = resolveVariableType((*parameter)[1], (*parameter)[4], scope);
        method.parameters.push_back(method.isVarargs ? arrayOf(type) : type);
    }
    for (const Node* thrown : syntax[6]) {
        if (!isSubtype(method.thrown.emplace_back(resolve(*thrown, scope)), libraryType("java.lang.Throwable"))) {
            fail(thrown->whole, GCLAB_TEXT("%1 is not an exception class."), thrown->whole.text());
        }
    }
    return method;
}

const std::vector<MethodSymbol*>& ClassTable::declaredMethods(ClassSymbol& owner, std::string_view name) {
    static const std::vector<MethodSymbol*> none;
    const auto found = complete(owner).methodsByName.find(name);
    if (found == owner.methodsByName.end()) return none;
    for (MethodSymbol* method : found->second) withSignature(*method);
    return found->second;
}

} // namespace gclab::java
