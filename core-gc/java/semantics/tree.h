#pragma once

#include "core-gc/java/semantics/symbols.h"

/// The checked program: every name is resolved, every conversion is explicit, and the conveniences of the language
/// (lambdas, inner classes, boxing, for-each, string `+`) are spelled out in terms of the rest.
namespace gclab::java {

/// In the order of their tokens and of their opcodes. A comparison is next to its opposite.
enum class Operator : std::uint8_t { Add, Sub, Mul, Div, Rem, And, Or, Xor, Shl, Shr, Ushr, Eq, Ne, Lt, Ge, Gt, Le };

inline bool isShift(Operator op) {
    return op >= Operator::Shl && op <= Operator::Ushr;
}

/// Each comment lists the operands.
enum class ExprKind : std::uint8_t {
    Constant, ///< a primitive or a String
    Null,
    ClassLiteral,
    This,
    Local,
    Static,
    Field,       ///< object
    Element,     ///< array, index
    Length,      ///< array
    Assign,      ///< target, value
    Update,      ///< target, new value; the target is evaluated once
    PostUpdate,  ///< likewise, but yields the old value
    OldValue,    ///< of the target, as the leftmost operand within an update's new value
    Negate,      ///< operand
    Not,         ///< operand
    Arithmetic,  ///< left, right
    Compare,     ///< left, right
    And,         ///< left, right
    Or,          ///< left, right
    Conditional, ///< condition, value, value
    Convert,     ///< primitive
    Cast,        ///< reference
    NullCheck,   ///< reference
    InstanceOf,  ///< reference
    Sequence,    ///< effect, value
    Call,        ///< the receiver if there is one, arguments...
    DirectCall,  ///< likewise, but never dispatched: super.method()
    New,         ///< arguments...; a lambda's object has no constructor
    Construct,   ///< arguments...; this(...) or super(...)
    NewArray,    ///< lengths...
    ArrayLiteral ///< elements...
};

struct Expr {
    ExprKind kind = ExprKind::Null;
    Span at;
    const Type* type = nullptr;
    /// What the value is sure to be when the program runs: less than `type` says if it comes out of generic code.
    const Type* erased = nullptr;
    std::vector<Expr*> operands;

    Operator op = Operator::Add;
    std::int64_t integer = 0; ///< a boolean is 0 or 1
    double real = 0;
    const std::u16string* text = nullptr;
    Local* local = nullptr;
    FieldSymbol* field = nullptr;
    MethodSymbol* method = nullptr;
    const Type* subject = nullptr; ///< of InstanceOf and ClassLiteral
    bool isConcatenation = false;  ///< the toString() that ends a chain of string +
    Types thrown;

    /// Of New and Construct: fields that are set before the constructor runs (the outer instance, captured variables).
    std::vector<std::pair<FieldSymbol*, Expr*>> presets;

    /// The locals that evaluating it may assign, whose values an earlier operand must therefore copy.
    const Local* assignedLocal = nullptr;
    bool assignsSeveral = false;

    Expr& operator[](std::size_t index) const { return *operands[index]; }
    bool isConstant() const { return kind == ExprKind::Constant; }
    bool mayAssign(const Local* variable) const { return assignsSeveral || assignedLocal == variable; }
};

enum class StmtKind : std::uint8_t {
    Block,        ///< statements; a scope
    Declare,      ///< local, value?
    Evaluate,     ///< value
    If,           ///< value; statements: then, else?
    While,        ///< value?; statements: body, update
    DoWhile,      ///< likewise
    Switch,       ///< value; statements, among which are the Cases; a scope
    Case,         ///< value? (none for default)
    Labeled,      ///< statements: body
    Break,        ///< target
    Continue,     ///< target
    Return,       ///< value?
    Throw,        ///< value
    Try,          ///< statements: body, Catch...; finalizer?
    Catch,        ///< local, types; statements: body
    Synchronized, ///< value; statements: body
};

struct Stmt {
    StmtKind kind = StmtKind::Block;
    Span at;
    Expr* value = nullptr;
    std::vector<Stmt*> statements;

    Local* local = nullptr;
    Stmt* target = nullptr;
    Stmt* finalizer = nullptr;
    Types types;
    bool isWritten = false; ///< by the user, as a statement of its own: it has to be reachable
};

} // namespace gclab::java
