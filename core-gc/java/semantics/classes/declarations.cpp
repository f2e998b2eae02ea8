#include "core-gc/java/semantics/classes/class_table.h"
#include "core-gc/java/syntax/limits.h"
#include "core-gc/java/syntax/parser.h"

#include <algorithm>

namespace gclab::java {
namespace {

using Kind = ClassSymbol::Kind;

std::string qualify(const std::string& package, std::string_view name) {
    return package.empty() ? std::string(name) : package + '.' + std::string(name);
}

template <typename Symbol>
void declareOnce(std::unordered_map<std::string_view, Symbol*>& names, const Span& name, Symbol& symbol) {
    if (!names.emplace(name.text(), &symbol).second) fail(name, GCLAB_TEXT("%1 is already declared."), name.text());
}

} // namespace

ClassTable::ClassTable(Arena& arena) : arena_(arena) {
    for (std::size_t kind = 0; kind < basicTypes_.size(); ++kind) basicTypes_[kind].kind = static_cast<TypeKind>(kind);
    object_ = libraryType("java.lang.Object");
    string_ = libraryType("java.lang.String");
}

Modifiers ClassTable::readModifiers(const Node& list) {
    Modifiers modifiers;
    for (const Node* node : list) {
        if (node->kind == Syntax::Annotation) {
            modifiers.isKept |= node->children.back()->text() == "Keep";
            modifiers.claimsOverride |= node->children.back()->text() == "Override";
        } else if (modifiers.has(node->token) ||
                   (node->token <= Token::Private && modifiers.visibility() != Visibility::Package)) {
            fail(node->at, GCLAB_TEXT("'%1' repeats or contradicts an earlier modifier."), node->text());
        } else {
            modifiers.add(node->token);
        }
    }
    return modifiers;
}

ClassSymbol& ClassTable::makeClass(std::string_view name, std::string binaryName) {
    ClassSymbol& symbol = *arena_.make<ClassSymbol>(name, std::move(binaryName));
    symbol.type = symbol.raw = arena_.make<Type>(TypeKind::Class, &symbol);
    return symbol;
}

Unit& ClassTable::parseFile(const SourceFile& file, bool isUser) {
    Unit& unit = *arena_.make<Unit>(&file, tokenize(file));
    unit.isUser = isUser;
    unit.syntax = &parseUnit(unit.tokens, isUser ? MethodBodies::Parse : MethodBodies::Skip, arena_);
    for (const Node* part : (*unit.syntax)[0]) unit.package = qualify(unit.package, part->text());
    unit.importedPackages = {unit.package, "java.lang"};
    return unit;
}

std::vector<ClassSymbol*> ClassTable::enterUserFile(const SourceFile& file) {
    Unit& unit = parseFile(file, true);
    if (unit.package == "java" || unit.package.starts_with("java.")) {
        fail((*unit.syntax)[0].whole, GCLAB_TEXT("The package %1 is reserved for the library."), unit.package);
    }
    if (const Node& imports = (*unit.syntax)[1]; imports.size() > limits::imports) {
        fail(imports[limits::imports].whole, GCLAB_TEXT("There are too many imports: the limit is %1."),
             limits::imports);
    }
    const Node& members = (*unit.syntax)[2];
    const auto isClass = [](const Node* member) { return member->kind == Syntax::Class; };
    std::vector<ClassSymbol*> classes;
    if (std::all_of(members.begin(), members.end(), isClass)) {
        for (const Node* syntax : members) {
            const Span& name = (*syntax)[1].at;
            ClassSymbol& symbol = *classes.emplace_back(&makeClass(name.text(), qualify(unit.package, name.text())));
            symbol.unit = &unit;
            declareOnce(unit.visibleClasses, name, symbol);
            topLevel_[symbol.binaryName] = &symbol;
            enterClass(symbol, *syntax);
        }
    } else {
        // A listing of methods without a class around them gets one. After a public class, they betray a stray brace.
        const Node& first = members[0];
        const Modifiers modifiers = readModifiers(first[0]);
        if (isClass(&first) && modifiers.has(Token::Public) && !modifiers.has(Token::Static)) {
            fail((*std::find_if_not(members.begin(), members.end(), isClass))->at,
                 GCLAB_TEXT("This is outside any class. There may be one '}' too many before it."));
        }
        ClassSymbol& symbol = *classes.emplace_back(&makeClass("Main", qualify(unit.package, "Main")));
        symbol.unit = &unit;
        symbol.at = members.at;
        symbol.members = &members;
        unit.importsEverything = true;
        enterMembers(symbol);
    }
    for (const Node* import : (*unit.syntax)[1]) enterImport(unit, *import);
    return classes;
}

void ClassTable::load(ClassSymbol& symbol) {
    if (symbol.unit != nullptr) return;
    Unit& unit = parseFile(*arena_.make<SourceFile>(std::string(symbol.name) + ".java", symbol.libraryText), false);
    const Node& members = (*unit.syntax)[2];
    if (members.size() != 1 || members[0].kind != Syntax::Class ||
        qualify(unit.package, members[0][1].text()) != symbol.binaryName) {
        fail(members.at, GCLAB_TEXT("This library file must declare %1 and nothing else."), symbol.binaryName);
    }
    symbol.unit = &unit;
    enterClass(symbol, members[0]);
    for (const Node* import : (*unit.syntax)[1]) enterImport(unit, *import);
}

void ClassTable::enterClass(ClassSymbol& symbol, const Node& syntax) {
    symbol.syntax = &syntax;
    symbol.at = syntax[1].at;
    symbol.members = &syntax[5];
    symbol.modifiers = readModifiers(syntax[0]);
    symbol.kind = syntax.token == Token::Class  ? Kind::Class
                  : syntax.token == Token::Enum ? Kind::Enum
                                                : Kind::Interface;
    if (symbol.outer != nullptr) {
        const bool inInterface = symbol.outer->isInterface() && symbol.enclosingMethod == nullptr;
        if (inInterface) symbol.modifiers.add(Token::Public);
        const bool inListing =
            symbol.outer->syntax == nullptr && symbol.outer->outer == nullptr && !symbol.enclosingMethod;
        if (inInterface || inListing || symbol.kind != Kind::Class) symbol.modifiers.add(Token::Static);
        symbol.hasOuterInstance = !symbol.modifiers.has(Token::Static) &&
                                  (symbol.enclosingMethod == nullptr || !symbol.enclosingMethod->isStatic());
    }
    enterTypeParameters(symbol);
    enterMembers(symbol);
}

Types ClassTable::declareTypeParameters(const Node& list) {
    if (list.size() > limits::parameters) {
        fail(list.at, GCLAB_TEXT("There are too many parameters here: the limit is %1."), limits::parameters);
    }
    Types parameters;
    for (const Node* syntax : list) {
        parameters.push_back(
            arena_.make<Type>(Type{.kind = TypeKind::Variable, .arguments = {object_}, .name = syntax->text()}));
    }
    return parameters;
}

void ClassTable::enterTypeParameters(ClassSymbol& symbol) {
    symbol.typeParameters = declareTypeParameters((*symbol.syntax)[2]);
    symbol.ownTypeParameters = symbol.typeParameters.size();
    if (symbol.hasOuterInstance && symbol.enclosingMethod == nullptr) {
        const Types& outer = symbol.outer->typeParameters;
        symbol.typeParameters.insert(symbol.typeParameters.end(), outer.begin(), outer.end());
    }
    symbol.type = classType(symbol, symbol.typeParameters);
}

void ClassTable::enterMembers(ClassSymbol& symbol) {
    if (++classCount_ > limits::classes) {
        fail(symbol.at, GCLAB_TEXT("The program has too many classes and lambdas: the limit is %1."), limits::classes);
    }
    if (symbol.hasOuterInstance) symbol.outerField = &addField(symbol, "this$0", {}, symbol.outer->type);
    if (symbol.members == nullptr) return;
    int ordinal = 0;
    for (const Node* member : *symbol.members) {
        if (member->kind == Syntax::Class) {
            const Span& name = (*member)[1].at;
            ClassSymbol& nested = makeClass(name.text(), symbol.binaryName + '$' + std::string(name.text()));
            nested.unit = symbol.unit;
            nested.outer = &symbol;
            declareOnce(symbol.memberClassesByName, name, nested);
            symbol.memberClasses.push_back(&nested);
            enterClass(nested, *member);
        } else if (member->kind == Syntax::Fields) {
            const Modifiers modifiers = readModifiers((*member)[0]);
            for (const Node* declarator : (*member)[2]) enterField(symbol, *declarator, &(*member)[1], modifiers);
        } else if (member->kind == Syntax::EnumConstant) {
            enterField(symbol, *member, nullptr, {Token::Public, Token::Static, Token::Final});
            symbol.fields.back()->type = symbol.raw;
            symbol.fields.back()->ordinal = ordinal++;
        } else if (member->kind == Syntax::Method) {
            enterMethod(symbol, *member);
        }
    }
    enterImplicitMembers(symbol);
}

void ClassTable::enterImplicitMembers(ClassSymbol& symbol) {
    const bool isAnonymous = symbol.name.empty();
    if (!symbol.isInterface() && !isAnonymous && !symbol.methodsByName.contains("<init>")) {
        addMethod(symbol, "<init>", {Token::Public}, {}, basic(TypeKind::Void));
    }
    if (symbol.kind != Kind::Enum) return;
    addField(symbol, "$VALUES", {Token::Static}, arrayOf(symbol.raw));
    addMethod(symbol, "values", {Token::Public, Token::Static}, {}, arrayOf(symbol.raw));
    addMethod(symbol, "valueOf", {Token::Public, Token::Static}, {string_}, symbol.raw);
}

void ClassTable::enterField(ClassSymbol& owner, const Node& syntax, const Node* typeSyntax, Modifiers modifiers) {
    if (owner.isInterface()) modifiers = {Token::Public, Token::Static, Token::Final};
    FieldSymbol& field = addField(owner, syntax[0].text(), modifiers, nullptr);
    field.at = syntax[0].at;
    field.syntax = &syntax;
    field.typeSyntax = typeSyntax;
    declareOnce(owner.fieldsByName, field.at, field);
}

void ClassTable::enterMethod(ClassSymbol& owner, const Node& syntax) {
    const Span& name = syntax[3].at;
    const bool isConstructor = syntax.optional(2) == nullptr;
    if (isConstructor && (name.text() != owner.name || owner.isInterface())) {
        fail(name, GCLAB_TEXT("The method %1 needs a return type, such as void."), name.text());
    }
    Modifiers modifiers = readModifiers(syntax[0]);
    const bool hasBody = syntax.optional(7) != nullptr;
    if (owner.isInterface() && !modifiers.has(Token::Private)) {
        modifiers.add(Token::Public);
        if (!modifiers.has(Token::Default) && !modifiers.has(Token::Static)) modifiers.add(Token::Abstract);
    }
    const bool isAbstract = modifiers.has(Token::Abstract);
    const bool isNative = modifiers.has(Token::Native);
    if (isNative && owner.isUser()) fail(name, GCLAB_TEXT("gclab does not support native methods."));
    if (hasBody && isAbstract)
        fail(name, GCLAB_TEXT("The method %1 is abstract, so it cannot have a body."), name.text());
    if (!hasBody && !isAbstract && !isNative) fail(name, GCLAB_TEXT("The method %1 needs a body."), name.text());
    const bool isFixed = modifiers.has(Token::Static) || modifiers.has(Token::Private) || modifiers.has(Token::Final);
    if (isAbstract && (isFixed || isConstructor)) {
        fail(name, GCLAB_TEXT("%1 cannot be abstract, because nothing could override it."), name.text());
    }
    if (isConstructor && (modifiers.has(Token::Static) || modifiers.has(Token::Synchronized))) {
        fail(name, GCLAB_TEXT("A constructor cannot be static or synchronized."));
    }
    MethodSymbol& method = addMethod(owner, isConstructor ? "<init>" : name.text(), modifiers, {}, nullptr);
    method.at = name;
    method.end = syntax.last;
    method.syntax = &syntax;
    method.hasSignature = false;
    requireFewOverloads(owner.methodsByName[method.name]);
}

void ClassTable::requireFewOverloads(const std::vector<MethodSymbol*>& methods) {
    if (methods.size() <= limits::overloads) return;
    const Span& name = methods.front()->at;
    fail(name, GCLAB_TEXT("Too many methods are named %1: the limit is %2."), name.text(), limits::overloads);
}

FieldSymbol& ClassTable::addField(ClassSymbol& owner, std::string_view name, Modifiers modifiers, const Type* type) {
    FieldSymbol& field =
        *owner.fields.emplace_back(arena_.make<FieldSymbol>(Member{name, owner.at, &owner, modifiers}));
    field.type = type;
    return field;
}

MethodSymbol& ClassTable::makeMethod(ClassSymbol& owner, std::string_view name, Modifiers modifiers, const Span& at) {
    MethodSymbol& method = *arena_.make<MethodSymbol>(Member{name, at, &owner, modifiers});
    method.hasSignature = true;
    method.result = basic(TypeKind::Void);
    method.end = at;
    return method;
}

MethodSymbol& ClassTable::addMethod(ClassSymbol& owner, std::string_view name, Modifiers modifiers, Types parameters,
                                    const Type* result) {
    MethodSymbol& method = *owner.methods.emplace_back(&makeMethod(owner, name, modifiers, owner.at));
    method.parameters = std::move(parameters);
    method.result = result;
    owner.methodsByName[name].push_back(&method);
    return method;
}

ClassSymbol& ClassTable::enterLocalClass(const Node* syntax, const Node* members, const Span& at, MethodSymbol& method,
                                         const Type* supertype) {
    ClassSymbol& outer = *method.owner;
    const std::string_view name = syntax ? (*syntax)[1].text() : "";
    const int number = ++localClassCounts_[outer.binaryName + ' ' + std::string(name)];
    ClassSymbol& symbol = makeClass(name, outer.binaryName + '$' + std::to_string(number) + std::string(name));
    symbol.unit = outer.unit;
    symbol.outer = &outer;
    symbol.enclosingMethod = &method;
    if (syntax != nullptr) {
        declareOnce(method.localClasses, (*syntax)[1].at, symbol);
        enterClass(symbol, *syntax);
        return complete(symbol);
    }
    symbol.at = at;
    symbol.members = members;
    symbol.hasOuterInstance = !method.isStatic();
    const bool isInterface = complete(*supertype->symbol).isInterface();
    symbol.superclass = isInterface ? object_ : supertype;
    if (isInterface) symbol.interfaces = {supertype};
    enterMembers(symbol);
    return complete(symbol);
}

ClassSymbol& ClassTable::enterLambdaClass(ClassSymbol& host, const Span& at, const Type* interface) {
    ClassSymbol& symbol = makeClass("", host.binaryName + "$$Lambda$" + std::to_string(++lambdaCount_));
    symbol.kind = Kind::Lambda;
    symbol.unit = host.unit;
    symbol.at = at;
    symbol.superclass = object_;
    symbol.interfaces = classesOf(interface);
    std::erase(symbol.interfaces, object_);
    enterMembers(symbol);
    return complete(symbol);
}

} // namespace gclab::java
