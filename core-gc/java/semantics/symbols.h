#pragma once

#include "core-gc/java/bytecode/program.h"
#include "core-gc/java/syntax/ast.h"

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

/// What names in the source stand for. Symbols are filled in on demand, since a program uses little of the library.
namespace gclab::java {

struct ClassSymbol;
struct Expr;
struct MethodSymbol;
struct Stmt;
struct Type;
using Types = std::vector<const Type*>;

/// Up to Void, in the order of ValueKind.
enum class TypeKind : std::uint8_t {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Long,
    Float,
    Double,
    Class,
    Void,
    Array,
    Variable, ///< a type parameter; without a name, an intersection
    Wildcard,
    Null,
    Inferred, ///< a type parameter of one generic call, while its arguments are checked
    Unknown,  ///< what inference could not tell: it converts to anything, by a checked cast
};

/// There is one object for each erased type, so those compare by address.
struct Type {
    TypeKind kind = TypeKind::Unknown;
    ClassSymbol* symbol = nullptr;
    /// Of a class: its type arguments, then its enclosing classes'; none if it is raw. Of a variable: its bounds.
    Types arguments;
    /// Of an array: its element. Of a wildcard: its bound, if any. Of an Inferred: the type parameter.
    const Type* element = nullptr;
    bool isLowerBound = false; ///< `? super`
    std::string_view name;
    int weight = 1; ///< how many types it is built of
    mutable const Type* arrayType = nullptr;

    /// What is known of an Inferred: it is this, or a supertype of this, or a subtype of this.
    mutable const Type* exactly = nullptr;
    mutable const Type* atLeast = nullptr;
    mutable const Type* atMost = nullptr;

    bool is(TypeKind other) const { return kind == other; }
    bool isPrimitive() const { return kind <= TypeKind::Double; }
    bool isNumeric() const { return isPrimitive() && kind != TypeKind::Boolean; }
    bool isIntegral() const { return isNumeric() && kind <= TypeKind::Long; }
    bool isReference() const { return !isPrimitive() && kind != TypeKind::Void; }
    ValueKind valueKind() const { return isReference() ? ValueKind::Reference : static_cast<ValueKind>(kind); }
};

enum class Visibility : std::uint8_t { Private, Package, Protected, Public };

class Modifiers {
public:
    Modifiers() = default;
    Modifiers(std::initializer_list<Token> tokens) {
        for (const Token token : tokens) add(token);
    }

    bool has(Token token) const { return (bits_ & bitOf(token)) != 0; }
    void add(Token token) { bits_ |= bitOf(token); }
    Visibility visibility() const {
        if (has(Token::Public)) return Visibility::Public;
        if (has(Token::Protected)) return Visibility::Protected;
        return has(Token::Private) ? Visibility::Private : Visibility::Package;
    }

    bool isKept = false;         ///< @Keep
    bool claimsOverride = false; ///< @Override

private:
    static std::uint32_t bitOf(Token token) { return 1U << static_cast<unsigned>(token); }

    std::uint32_t bits_ = 0;
};

enum class Progress : std::uint8_t { NotStarted, UnderWay, Done };

struct Unit {
    const SourceFile* file = nullptr;
    Tokens tokens;
    const Node* syntax = nullptr;
    std::string package;
    bool isUser = false;
    bool importsEverything = false; ///< a listing without a class has no imports either
    std::unordered_map<std::string_view, ClassSymbol*> visibleClasses; ///< declared, imported, or looked up before
    std::vector<std::string> importedPackages;
    std::vector<ClassSymbol*> openedClasses;                              ///< `import a.B.*`, static or not
    std::vector<std::pair<ClassSymbol*, std::string_view>> staticImports; ///< the name may be "*"
};

struct Member {
    std::string_view name;
    Span at;
    ClassSymbol* owner = nullptr;
    Modifiers modifiers;

    bool isStatic() const { return modifiers.has(Token::Static); }
};

struct FieldSymbol : Member {
    const Node* typeSyntax = nullptr;
    const Node* syntax = nullptr; ///< a Declarator or an EnumConstant; null if the compiler added the field
    const Type* type = nullptr;   ///< see ClassTable::typeOf
    int ordinal = -1;             ///< of an enum constant
    Progress folding = Progress::NotStarted;
    const Expr* constant = nullptr;

    std::uint32_t position = 0; ///< set by the linker: the offset, or the index of a static

    const Node* initialValue() const { return syntax && ordinal < 0 ? syntax->optional(2) : nullptr; }
};

struct Local {
    std::string_view name; ///< empty if the compiler added it
    Span at;
    const Type* type = nullptr;
    MethodSymbol* method = nullptr;
    bool isFinal = false;
    bool isCapturedCopy = false;
    const Expr* constant = nullptr;
    Span capturedAt; ///< where a lambda or a local class first uses it

    Slot slot = 0; ///< set by the code generator
};

struct MethodSymbol : Member {
    const Node* syntax = nullptr; ///< null if the compiler added the method
    bool hasSignature = false;
    Types typeParameters;
    Types parameters;
    const Type* result = nullptr;
    Types thrown;
    bool isVarargs = false;
    bool isHidden = false;

    /// Set once the body is checked.
    Stmt* body = nullptr;
    std::vector<Local*> parameterLocals;
    Span end;
    MethodSymbol* delegate = nullptr; ///< the constructor that its this(...) calls

    /// Of a lambda's body: the method that it is written in, and what it takes from there.
    MethodSymbol* enclosing = nullptr;
    struct Capture {
        Local* original;
        Local* copy;
    };
    std::vector<Capture> captures;
    bool usesThis = false;

    /// What is in scope at the point that the checker has reached.
    std::unordered_map<std::string_view, Local*> locals;
    std::unordered_map<std::string_view, ClassSymbol*> localClasses;
    struct JumpTarget {
        Stmt* statement;
        std::string_view label;
        bool labelsLoop = false;
    };
    std::vector<JumpTarget> jumpTargets;
    bool isBeforeSuperCall = false;
    Types returnedTypes;

    MethodId id = MethodId::None; ///< set by the linker

    bool isConstructor() const { return name == "<init>"; }
    bool isInitializer() const { return name == "<clinit>" || name == "<fields>"; }
    bool isAbstract() const { return modifiers.has(Token::Abstract); }
};

struct ClassSymbol {
    enum class Kind : std::uint8_t { Class, Interface, Enum, Lambda };

    std::string_view name; ///< empty for an anonymous class
    std::string binaryName;
    const Type* raw = nullptr;
    std::string_view libraryText; ///< of a library class whose file has not been parsed yet

    /// Set when its declaration is entered.
    Kind kind = Kind::Class;
    Span at;
    Unit* unit = nullptr;
    const Node* syntax = nullptr; ///< null if it is anonymous
    const Node* members = nullptr;
    Modifiers modifiers;
    ClassSymbol* outer = nullptr;
    MethodSymbol* enclosingMethod = nullptr; ///< of a local or anonymous class
    bool hasOuterInstance = false;
    Types typeParameters; ///< its own, then those of the classes whose inner class it is
    std::size_t ownTypeParameters = 0;
    const Type* type = nullptr; ///< of `this`
    std::vector<ClassSymbol*> memberClasses;
    std::unordered_map<std::string_view, ClassSymbol*> memberClassesByName;
    std::vector<FieldSymbol*> fields;
    std::unordered_map<std::string_view, FieldSymbol*> fieldsByName;
    std::vector<MethodSymbol*> methods;
    std::unordered_map<std::string_view, std::vector<MethodSymbol*>> methodsByName;

    /// Set by ClassTable::complete.
    Progress header = Progress::NotStarted;
    const Type* superclass = nullptr; ///< Object, for an interface
    Types interfaces;
    /// Itself and all its supertypes, each as it inherits it: the superclasses upwards, then the interfaces.
    /// An interface has Object last.
    Types ancestors;
    std::unordered_map<std::string_view, std::vector<MethodSymbol*>> allMethodsByName; ///< inherited too; a cache

    /// Set by the checker.
    bool knowsStaticInitializer = false;
    MethodSymbol* staticInitializer = nullptr;
    MethodSymbol* fieldInitializer = nullptr; ///< its body is part of every constructor that calls super
    FieldSymbol* outerField = nullptr;
    struct Capture {
        Local* original;
        FieldSymbol* field;
    };
    std::vector<Capture> captures;
    Progress checking = Progress::NotStarted;
    int lambdaCount = 0;

    bool isInterface() const { return kind == Kind::Interface; }
    bool isAbstract() const { return isInterface() || modifiers.has(Token::Abstract); }
    bool isUser() const { return unit != nullptr && unit->isUser; }
    ClassSymbol* superSymbol() const { return superclass ? superclass->symbol : nullptr; }
    /// Whether such a member of `ancestor` is passed down to it. The user's file is one package, the library another.
    bool inherits(Modifiers member, const ClassSymbol& ancestor) const {
        return member.visibility() > (ancestor.isUser() == isUser() ? Visibility::Private : Visibility::Package);
    }
};

/// Where a name is written: in a class, and perhaps in one of its methods.
struct Scope {
    ClassSymbol* owner = nullptr;
    MethodSymbol* method = nullptr;
};

} // namespace gclab::java
