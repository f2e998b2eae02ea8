#pragma once

#include "core-gc/base/function_ref.h"
#include "core-gc/java/semantics/symbols.h"
#include "core-gc/java/syntax/arena.h"

#include <array>

namespace gclab::java {

/// Pairs of a type parameter and what stands for it.
using Bindings = std::vector<std::pair<const Type*, const Type*>>;

/// Every class and type of one compilation: declares them, finds them by name, and relates them.
///
/// Generics are checked leniently: subtyping looks at erased types only, and type arguments serve to work out the types
/// of members. Safety never rests on them, since a cast is inserted wherever an erased type falls short.
class ClassTable {
public:
    explicit ClassTable(Arena& arena);

    // declarations.cpp

    /// Returns the file's top-level classes.
    std::vector<ClassSymbol*> enterUserFile(const SourceFile& file);
    /// A class inside a method. `syntax` is null for an anonymous class, whose supertype is then given.
    ClassSymbol& enterLocalClass(const Node* syntax, const Node* members, const Span& at, MethodSymbol& method,
                                 const Type* supertype);
    ClassSymbol& enterLambdaClass(ClassSymbol& host, const Span& at, const Type* interface);
    FieldSymbol& addField(ClassSymbol& owner, std::string_view name, Modifiers modifiers, const Type* type);
    MethodSymbol& addMethod(ClassSymbol& owner, std::string_view name, Modifiers modifiers, Types parameters,
                            const Type* result);
    /// A method that no name finds.
    MethodSymbol& makeMethod(ClassSymbol& owner, std::string_view name, Modifiers modifiers, const Span& at);
    static Modifiers readModifiers(const Node& list);
    std::string_view keep(std::string text) { return *arena_.make<std::string>(std::move(text)); }

    // completion.cpp

    /// Parses the class if need be, and resolves its supertypes.
    ClassSymbol& complete(ClassSymbol& symbol);
    const Type* typeOf(FieldSymbol& field);
    MethodSymbol& withSignature(MethodSymbol& method);
    /// Those that the class itself declares, with their signatures.
    const std::vector<MethodSymbol*>& declaredMethods(ClassSymbol& owner, std::string_view name);

    // lookup.cpp

    /// By qualified name, among the user's top-level classes and the library's; null if there is none.
    ClassSymbol* findTopLevel(const std::string& name);
    /// One that generated code needs; its absence is a fault of the library.
    const Type* libraryType(const std::string& name);
    /// Null if nothing of that name is in scope.
    const Type* findType(std::string_view name, const Span& at, Scope scope);
    ClassSymbol* findMemberClass(ClassSymbol& owner, std::string_view name);
    FieldSymbol* findField(const Type* type, std::string_view name);
    /// The methods of that name that the type declares or inherits, without the overridden ones.
    std::vector<MethodSymbol*> findMethods(const Type* type, std::string_view name);
    const Type* resolve(const Node& syntax, Scope scope);
    const Type* resolveTypeArgument(const Node& syntax, Scope scope);
    /// The ClassType `syntax` as a member of `qualifier`.
    const Type* resolveMember(const Type* qualifier, const Node& syntax, Scope scope);
    /// As resolve, refusing void, and with a dimension for each pair of `brackets`.
    const Type* resolveVariableType(const Node& syntax, const Node& brackets, Scope scope);
    const Type* withDimensions(const Type* element, std::size_t count, const Span& at);
    void requireAccess(ClassSymbol& symbol, const Span& at, const Unit& from);
    [[noreturn]] void refuseUnknownClass(const Span& name, Scope scope);
    [[noreturn]] void refuseUnknownClass(const Span& at, const std::string& qualifiedName);

    // types.cpp

    const Type* basic(TypeKind kind) const { return &basicTypes_[static_cast<std::size_t>(kind)]; }
    const Type* object() const { return object_; }
    const Type* string() const { return string_; }
    const Type* arrayOf(const Type* element);
    const Type* classType(ClassSymbol& symbol, Types arguments);
    const Type* wildcard(const Type* bound, bool isLowerBound);
    const Type* intersection(Types bounds);
    const Type* erasure(const Type* type);
    /// A primitive's box; any other type unchanged.
    const Type* boxed(const Type* type);
    /// A box's primitive; any other type unchanged.
    const Type* unboxed(const Type* type);
    const Type* substitute(const Type* type, const Bindings& bindings);
    const Type* replaceVariables(const Type* type, FunctionRef<const Type*(const Type*)> replacement);
    /// How `type` inherits from `ancestor`; null if it does not.
    const Type* asSuper(const Type* type, ClassSymbol& ancestor);
    /// What the type parameters of `owner` mean in a member reached through `receiver`.
    Bindings bindingsFor(const Type* receiver, ClassSymbol& owner);
    /// The type of a value declared as `declared`, after substitution gave `substituted`: never a wildcard.
    const Type* valueType(const Type* substituted, const Type* declared);
    /// A wildcard's bound, whichever way it points; any other type unchanged.
    const Type* withoutWildcard(const Type* type) const;
    /// The classes whose members a value of the type has.
    Types classesOf(const Type* type);
    bool isSubclass(ClassSymbol& symbol, ClassSymbol& ancestor) { return asSuper(symbol.raw, ancestor) != nullptr; }
    /// Between erasures, and including the widening of primitives.
    bool isSubtype(const Type* from, const Type* to);
    /// Subtyping, or boxing or unboxing followed by it.
    bool isConvertible(const Type* from, const Type* to);
    /// Whether a reference of one type can be an instance of the other.
    bool mayOverlap(const Type* first, const Type* second);
    /// Whether `from` has a type argument that `to` rules out. Inference may only ever widen or narrow one, so this
    /// reports no more than unrelated classes.
    bool haveClashingArguments(const Type* from, const Type* to);
    const Type* commonSupertype(const Type* first, const Type* second);
    /// As the user would write it.
    static std::string describe(const Type* type);
    static std::string describe(const Types& types);
    static std::string describe(const MethodSymbol& method);

    // overriding.cpp

    /// Whether `method` takes the place of `inherited` in class `within`.
    bool overrides(MethodSymbol& method, MethodSymbol& inherited, ClassSymbol& within);
    /// What a call of `method` on an instance of `symbol` runs; null if nothing implements it.
    MethodSymbol* implementation(ClassSymbol& symbol, MethodSymbol& method);
    /// The one abstract method of a functional interface; null for any other type.
    MethodSymbol* functionalMethod(const Type* type);
    /// Checks a class of the user's against what it inherits.
    void checkInheritance(ClassSymbol& symbol);
    /// Checks that a class which is not abstract has every method.
    void checkImplemented(ClassSymbol& symbol);

private:
    ClassSymbol& makeClass(std::string_view name, std::string binaryName);
    Unit& parseFile(const SourceFile& file, bool isUser);
    void load(ClassSymbol& symbol);
    void enterClass(ClassSymbol& symbol, const Node& syntax);
    void enterTypeParameters(ClassSymbol& symbol);
    void enterMembers(ClassSymbol& symbol);
    void enterField(ClassSymbol& owner, const Node& syntax, const Node* typeSyntax, Modifiers modifiers);
    void enterMethod(ClassSymbol& owner, const Node& syntax);
    static void requireFewOverloads(const std::vector<MethodSymbol*>& methods);
    void enterImplicitMembers(ClassSymbol& symbol);
    void enterImport(Unit& unit, const Node& import);
    Types declareTypeParameters(const Node& list);
    void resolveBounds(const Types& parameters, const Node& list, Scope scope);
    void resolveSupertypes(ClassSymbol& symbol);
    void collectAncestors(ClassSymbol& symbol);

    ClassSymbol* findInUnit(std::string_view name, Unit& unit);
    const std::vector<MethodSymbol*>& allMethods(ClassSymbol& symbol, std::string_view name);
    void addUnlessOverridden(std::vector<MethodSymbol*>& methods, std::size_t nearer, MethodSymbol& method,
                             const Type* receiver);
    const Type* implicitType(ClassSymbol& symbol, Scope scope);
    const Type* resolveClassType(const Node& syntax, Scope scope, std::string& package);
    const Type* applyArguments(const Type* type, const Node& syntax, const Type* qualifier, Scope scope);
    Types enclosingArguments(ClassSymbol& symbol, const Type* qualifier, Scope scope);

    Types erasedParameters(MethodSymbol& method, const Type* receiver);
    void checkOverride(MethodSymbol& method, MethodSymbol& inherited, const Span& at);

    Arena& arena_;
    std::array<Type, static_cast<std::size_t>(TypeKind::Unknown) + 1> basicTypes_;
    std::unordered_map<std::string, ClassSymbol*> topLevel_;
    std::unordered_map<std::string, int> localClassCounts_; ///< for the numbers in Outer$1 and Outer$1Local
    std::unordered_map<const ClassSymbol*, MethodSymbol*> functionalMethods_;
    const Type* object_ = nullptr;
    const Type* string_ = nullptr;
    std::size_t classCount_ = 0;
    int lambdaCount_ = 0;
    int depth_ = 0;
};

} // namespace gclab::java
