#include "core-gc/base/nearest_name.h"
#include "core-gc/java/semantics/classes/class_table.h"
#include "core-gc/java/semantics/classes/library.h"
#include "core-gc/java/syntax/limits.h"

#include <algorithm>
#include <stdexcept>

namespace gclab::java {
namespace {

std::string_view lastPart(std::string_view qualifiedName) {
    return qualifiedName.substr(qualifiedName.rfind('.') + 1);
}

const LibraryFile* firstFileFrom(std::string_view name) {
    const auto files = libraryFiles();
    const auto found =
        std::partition_point(files.begin(), files.end(), [&](auto& file) { return file.className < name; });
    return found == files.end() ? nullptr : &*found;
}

const LibraryFile* fileWithSimpleName(std::string_view name) {
    for (const LibraryFile& file : libraryFiles()) {
        if (lastPart(file.className) == name) return &file;
    }
    return nullptr;
}

const Type* findNamed(const Types& parameters, std::size_t count, std::string_view name) {
    for (std::size_t i = 0; i < count; ++i) {
        if (parameters[i]->name == name) return parameters[i];
    }
    return nullptr;
}

} // namespace

ClassSymbol* ClassTable::findTopLevel(const std::string& name) {
    if (const auto known = topLevel_.find(name); known != topLevel_.end()) return known->second;
    const LibraryFile* file = firstFileFrom(name);
    if (file == nullptr || file->className != name) return nullptr;
    ClassSymbol& symbol = makeClass(lastPart(file->className), name);
    symbol.libraryText = file->text;
    return topLevel_[name] = &symbol;
}

const Type* ClassTable::libraryType(const std::string& name) {
    const ClassSymbol* symbol = findTopLevel(name);
    if (symbol == nullptr) throw std::logic_error("The Java library lacks " + name);
    return symbol->raw;
}

void ClassTable::enterImport(Unit& unit, const Node& import) {
    const bool isStatic = import.optional(0) != nullptr;
    const Node& parts = import[1];
    const std::string_view last = parts.children.back()->text();
    std::string path;
    ClassSymbol* symbol = nullptr;
    for (const Node* part : parts.children.first(parts.size() - (isStatic || last == "*" ? 1 : 0))) {
        path += (path.empty() ? "" : ".") + std::string(part->text());
        if (symbol == nullptr) {
            symbol = findTopLevel(path);
            continue;
        }
        load(*symbol);
        const auto member = symbol->memberClassesByName.find(part->text());
        if (member == symbol->memberClassesByName.end()) refuseUnknownClass(parts.whole, path);
        symbol = member->second;
    }
    // Listings often import more than they use, so a package that the library lacks is no fault yet.
    if (symbol == nullptr && last == "*" && !isStatic) {
        if (std::find(unit.importedPackages.begin(), unit.importedPackages.end(), path) ==
            unit.importedPackages.end()) {
            unit.importedPackages.push_back(path);
        }
        return;
    }
    if (symbol == nullptr) refuseUnknownClass(parts.whole, path);
    if (isStatic) unit.staticImports.emplace_back(symbol, last);
    if (isStatic || last == "*") {
        unit.openedClasses.push_back(symbol);
    } else {
        unit.visibleClasses.emplace(last, symbol);
    }
}

ClassSymbol* ClassTable::findInUnit(std::string_view name, Unit& unit) {
    if (const auto known = unit.visibleClasses.find(name); known != unit.visibleClasses.end()) return known->second;
    ClassSymbol* symbol = nullptr;
    for (const std::string& package : unit.importedPackages) {
        if (symbol == nullptr) symbol = findTopLevel(package + '.' + std::string(name));
    }
    for (ClassSymbol* opened : unit.openedClasses) {
        if (symbol == nullptr) symbol = findMemberClass(*opened, name);
    }
    if (symbol == nullptr && unit.importsEverything) {
        if (const LibraryFile* file = fileWithSimpleName(name)) symbol = findTopLevel(std::string(file->className));
    }
    if (symbol != nullptr) unit.visibleClasses.emplace(name, symbol);
    return symbol;
}

ClassSymbol* ClassTable::findMemberClass(ClassSymbol& owner, std::string_view name) {
    load(owner);
    if (const auto own = owner.memberClassesByName.find(name); own != owner.memberClassesByName.end())
        return own->second;
    for (const Type* ancestor : complete(owner).ancestors) {
        const auto found = ancestor->symbol->memberClassesByName.find(name);
        if (found == ancestor->symbol->memberClassesByName.end()) continue;
        if (owner.inherits(found->second->modifiers, *ancestor->symbol)) return found->second;
    }
    return nullptr;
}

Types ClassTable::enclosingArguments(ClassSymbol& symbol, const Type* qualifier, Scope scope) {
    const std::size_t count = symbol.typeParameters.size() - symbol.ownTypeParameters;
    if (count == 0) return {};
    const Type* outer = qualifier ? asSuper(qualifier, *symbol.outer) : nullptr;
    for (ClassSymbol* around = scope.owner; around != nullptr && outer == nullptr; around = around->outer) {
        outer = asSuper(around->type, *symbol.outer);
    }
    return outer && outer->arguments.size() == count ? outer->arguments : Types(count, basic(TypeKind::Unknown));
}

const Type* ClassTable::implicitType(ClassSymbol& symbol, Scope scope) {
    return symbol.ownTypeParameters > 0 ? symbol.raw : classType(symbol, enclosingArguments(symbol, nullptr, scope));
}

const Type* ClassTable::findType(std::string_view name, const Span& at, Scope scope) {
    ClassSymbol* symbol = nullptr;
    for (Scope around = scope; around.owner != nullptr && symbol == nullptr;
         around = {around.owner->outer, around.owner->enclosingMethod}) {
        for (MethodSymbol* method = around.method; method != nullptr; method = method->enclosing) {
            if (const auto local = method->localClasses.find(name); local != method->localClasses.end()) {
                return local->second->raw;
            }
            if (const Type* type = findNamed(method->typeParameters, method->typeParameters.size(), name)) return type;
        }
        ClassSymbol& owner = *around.owner;
        if (const Type* type = findNamed(owner.typeParameters, owner.ownTypeParameters, name)) {
            complete(owner);
            return type;
        }
        symbol = findMemberClass(owner, name);
    }
    if (symbol == nullptr) symbol = findInUnit(name, *scope.owner->unit);
    if (symbol == nullptr) return nullptr;
    requireAccess(*symbol, at, *scope.owner->unit);
    return implicitType(*symbol, scope);
}

void ClassTable::requireAccess(ClassSymbol& symbol, const Span& at, const Unit& from) {
    if (!from.isUser || symbol.isUser()) return;
    load(symbol);
    if (symbol.modifiers.visibility() < Visibility::Protected)
        fail(at, GCLAB_TEXT("The class %1 is not public."), symbol.binaryName);
}

const Type* ClassTable::resolveTypeArgument(const Node& syntax, Scope scope) {
    const Type* type = resolve(syntax, scope);
    if (type->isReference()) return type;
    fail(syntax.whole, GCLAB_TEXT("A type argument cannot be %1. Use a class, such as %2."), describe(type),
         describe(type->isPrimitive() ? boxed(type) : object_));
}

const Type* ClassTable::applyArguments(const Type* type, const Node& syntax, const Type* qualifier, Scope scope) {
    if (type->is(TypeKind::Class)) requireAccess(*type->symbol, syntax[1].at, *scope.owner->unit);
    if (syntax.optional(2) == nullptr || syntax[2].size() == 0) return type;
    const Node& arguments = syntax[2];
    if (type->is(TypeKind::Class)) load(*type->symbol);
    const std::size_t wanted = type->is(TypeKind::Class) ? type->symbol->ownTypeParameters : 0;
    if (arguments.size() != wanted) {
        fail(arguments.whole, GCLAB_TEXT("The number of type arguments for %1 must be %2, not %3."), describe(type),
             wanted, arguments.size());
    }
    Types resolved;
    for (const Node* argument : arguments) resolved.push_back(resolveTypeArgument(*argument, scope));
    for (const Type* outer : enclosingArguments(*type->symbol, qualifier, scope)) resolved.push_back(outer);
    return classType(*type->symbol, std::move(resolved));
}

const Type* ClassTable::resolveMember(const Type* qualifier, const Node& syntax, Scope scope) {
    const Span& name = syntax[1].at;
    ClassSymbol* member = qualifier->symbol ? findMemberClass(*qualifier->symbol, name.text()) : nullptr;
    if (member == nullptr) fail(name, GCLAB_TEXT("%1 has no class named %2."), describe(qualifier), name.text());
    const Type* type =
        member->ownTypeParameters > 0 ? member->raw : classType(*member, enclosingArguments(*member, qualifier, scope));
    return applyArguments(type, syntax, qualifier, scope);
}

/// Returns null while the name so far can only be a package, which is then in `package`.
const Type* ClassTable::resolveClassType(const Node& syntax, Scope scope, std::string& package) {
    const Span& name = syntax[1].at;
    if (syntax.optional(0) == nullptr) {
        package = name.text();
        const Type* type = findType(name.text(), name, scope);
        return type ? applyArguments(type, syntax, nullptr, scope) : nullptr;
    }
    if (const Type* qualifier = resolveClassType(syntax[0], scope, package))
        return resolveMember(qualifier, syntax, scope);
    package += '.' + std::string(name.text());
    const ClassSymbol* symbol = findTopLevel(package);
    return symbol ? applyArguments(symbol->raw, syntax, nullptr, scope) : nullptr;
}

const Type* ClassTable::resolve(const Node& syntax, Scope scope) {
    const NestingGuard guard(depth_, syntax.at);
    switch (syntax.kind) {
    case Syntax::PrimitiveType:
        return basic(syntax.token == Token::Void ? TypeKind::Void : static_cast<TypeKind>(syntax.token));
    case Syntax::ArrayType: return withDimensions(resolve(syntax[0], scope), 1, syntax.whole);
    case Syntax::Wildcard: {
        if (syntax.optional(1) == nullptr) return wildcard(nullptr, false);
        const Type* bound = resolve(syntax[1], scope);
        if (!bound->isReference()) fail(syntax[1].whole, GCLAB_TEXT("%1 is not a class."), describe(bound));
        return wildcard(bound, syntax[0].token == Token::Super);
    }
    default:
        std::string package;
        if (const Type* type = resolveClassType(syntax, scope, package)) return type;
        if (syntax.optional(0) == nullptr) refuseUnknownClass(syntax[1].at, scope);
        if (syntax[0].optional(0) == nullptr && fileWithSimpleName(syntax[0][1].text()) != nullptr) {
            refuseUnknownClass(syntax[0][1].at, scope);
        }
        refuseUnknownClass(syntax.whole, package);
    }
}

const Type* ClassTable::withDimensions(const Type* element, std::size_t count, const Span& at) {
    if (count == 0) return element;
    if (element->is(TypeKind::Void)) fail(at, GCLAB_TEXT("void can only be the result of a method."));
    std::size_t total = count;
    for (const Type* inner = element; inner->is(TypeKind::Array); inner = inner->element) ++total;
    if (total > limits::arrayDimensions) {
        fail(at, GCLAB_TEXT("An array can have at most %1 dimensions."), limits::arrayDimensions);
    }
    while (count-- > 0) element = arrayOf(element);
    return element;
}

const Type* ClassTable::resolveVariableType(const Node& syntax, const Node& brackets, Scope scope) {
    const Type* type = resolve(syntax, scope);
    if (type->is(TypeKind::Void)) fail(syntax.whole, GCLAB_TEXT("void can only be the result of a method."));
    return withDimensions(type, brackets.size(), syntax.whole);
}

FieldSymbol* ClassTable::findField(const Type* type, std::string_view name) {
    for (const Type* each : classesOf(type)) {
        for (const Type* ancestor : complete(*each->symbol).ancestors) {
            const auto found = ancestor->symbol->fieldsByName.find(name);
            if (found != ancestor->symbol->fieldsByName.end()) return found->second;
        }
    }
    return nullptr;
}

/// The first `nearer` of `methods` come from other classes, which the receiver inherits from sooner.
void ClassTable::addUnlessOverridden(std::vector<MethodSymbol*>& methods, std::size_t nearer, MethodSymbol& method,
                                     const Type* receiver) {
    const auto end = methods.begin() + nearer;
    const auto same = std::find_if(methods.begin(), end, [&](MethodSymbol* known) {
        return known->parameters.size() == method.parameters.size() &&
               (erasedParameters(*known, receiver) == erasedParameters(method, receiver) ||
                overrides(*known, method, *known->owner));
    });
    if (same == end) {
        methods.push_back(&method);
        requireFewOverloads(methods);
    } else if (isSubclass(*method.owner, *(*same)->owner)) {
        *same = &method;
    }
}

const std::vector<MethodSymbol*>& ClassTable::allMethods(ClassSymbol& symbol, std::string_view name) {
    const auto [entry, isNew] = complete(symbol).allMethodsByName.try_emplace(name);
    std::vector<MethodSymbol*>& methods = entry->second;
    if (!isNew) return methods;
    for (const Type* ancestor : symbol.ancestors) {
        ClassSymbol& owner = *ancestor->symbol;
        const std::size_t nearer = methods.size();
        for (MethodSymbol* method : declaredMethods(owner, name)) {
            if (method->isStatic() && owner.isInterface() && &owner != &symbol) continue;
            addUnlessOverridden(methods, nearer, *method, symbol.type);
        }
    }
    return methods;
}

std::vector<MethodSymbol*> ClassTable::findMethods(const Type* type, std::string_view name) {
    std::vector<MethodSymbol*> methods;
    for (const Type* each : classesOf(type)) {
        const std::size_t nearer = methods.size();
        for (MethodSymbol* method : allMethods(*each->symbol, name))
            addUnlessOverridden(methods, nearer, *method, type);
    }
    return methods;
}

void ClassTable::refuseUnknownClass(const Span& name, Scope scope) {
    if (name.text() == "var") fail(name, GCLAB_TEXT("'var' can be used only for a local variable with a value."));
    if (const LibraryFile* file = fileWithSimpleName(name.text())) {
        fail(name, GCLAB_TEXT("%1 is not imported. Add: import %2;"), name.text(), file->className);
    }
    NearestName nearest(name.text());
    for (const ClassSymbol* around = scope.owner; around != nullptr; around = around->outer) {
        for (const ClassSymbol* member : around->memberClasses) nearest.consider(member->name);
    }
    for (const auto& visible : scope.owner->unit->visibleClasses) nearest.consider(visible.first);
    for (const LibraryFile& file : libraryFiles()) nearest.consider(lastPart(file.className));
    for (char token = 0; token <= static_cast<char>(Token::Void); ++token) {
        nearest.consider(spellingOf(static_cast<Token>(token)));
    }
    if (!nearest.best().empty()) {
        fail(name, GCLAB_TEXT("There is no class %1 in this file or in gclab's library. Did you mean %2?"), name.text(),
             nearest.best());
    }
    refuseUnknownClass(name, std::string(name.text()));
}

void ClassTable::refuseUnknownClass(const Span& at, const std::string& qualifiedName) {
    fail(at, GCLAB_TEXT("There is no class %1 in this file or in gclab's library."), qualifiedName);
}

} // namespace gclab::java
