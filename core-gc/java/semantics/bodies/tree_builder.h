#pragma once

#include "core-gc/java/semantics/classes/class_table.h"
#include "core-gc/java/semantics/tree.h"

namespace gclab::java {

/// Makes nodes of the checked tree, folding constants and spelling out conversions. It knows nothing of scopes.
class TreeBuilder {
public:
    TreeBuilder(ClassTable& classes, Arena& arena) : classes_(classes), arena_(arena) {}

    Expr* make(ExprKind kind, const Span& at, const Type* type, std::vector<Expr*> operands = {});
    /// As make, for an operation on primitives, which may fold.
    Expr* operation(ExprKind kind, const Span& at, const Type* type, std::vector<Expr*> operands,
                    Operator op = Operator::Add);
    Expr* integer(const Span& at, std::int64_t value, TypeKind kind = TypeKind::Int);
    Expr* string(const Span& at, std::u16string text);
    Expr* null(const Span& at) { return make(ExprKind::Null, at, classes_.basic(TypeKind::Null)); }
    Expr* copy(const Expr& expr, const Span& at);
    Expr* read(const Span& at, Local& local);
    /// `object` is null for a static field.
    Expr* read(const Span& at, Expr* object, FieldSymbol& field);
    Expr* element(const Span& at, Expr* array, Expr* index);
    Expr* assign(const Span& at, Expr* target, Expr* value, ExprKind kind = ExprKind::Assign);
    Expr* compare(const Span& at, Operator op, Expr* left, Expr* right);
    Expr* nullCheck(Expr* value);
    Expr* sequence(Expr* effect, Expr* value);
    /// Converts the operands, of which the receiver is the first, to what the method declares.
    Expr* call(const Span& at, MethodSymbol& method, std::vector<Expr*> operands, ExprKind kind = ExprKind::Call);
    /// A call of a method that generated code relies on, found by its erased parameters.
    Expr* callLibrary(const Span& at, const Type* owner, std::string_view name, const Types& parameters,
                      std::vector<Expr*> operands);
    Expr* concatenate(const Span& at, Expr* left, Expr* right);
    void preset(Expr& creation, FieldSymbol& field, Expr* value);

    /// Widens, narrows, boxes, unboxes or casts, without asking whether the language allows it.
    Expr* convert(Expr* value, const Type* type);
    /// As convert, where the language allows it in an assignment; otherwise an error at `at`.
    Expr* convertImplicitly(Expr* value, const Type* type, const Span& at);

    Stmt* statement(StmtKind kind, const Span& at, Expr* value = nullptr, std::vector<Stmt*> statements = {});
    Stmt* block(const Span& at, std::vector<Stmt*> statements);
    Stmt* evaluate(Expr* value) { return statement(StmtKind::Evaluate, value->at, value); }
    Stmt* declare(Local& local, Expr* value);
    /// Returns the value, or evaluates it if the method is void.
    Stmt* finishWith(const MethodSymbol& method, Expr* value);
    Local& local(MethodSymbol& method, std::string_view name, const Span& at, const Type* type);
    /// Gives a generated method a local for each parameter, and returns reads of them.
    std::vector<Expr*> readParameters(MethodSymbol& method);

private:
    Expr* append(const Span& at, Expr* builder, Expr* value);

    ClassTable& classes_;
    Arena& arena_;
    std::size_t foldedCharacters_ = 0;
};

} // namespace gclab::java
