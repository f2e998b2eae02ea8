#pragma once

#include "core-gc/base/function_ref.h"
#include "core-gc/java/codegen/assembler.h"
#include "core-gc/java/semantics/classes/class_table.h"
#include "core-gc/java/semantics/tree.h"

namespace gclab::java {

class Linker;

/// Turns one checked method into instructions.
class Generator {
public:
    Generator(ClassTable& classes, Linker& linker, MethodSymbol& method)
        : classes_(classes), linker_(linker), method_(method), code_(method.at) {}

    void generate(Program& program);

private:
    /// A variable, with the object and the index that locate it already evaluated.
    struct Place {
        const Expr& variable;
        Slot object = 0;
        Slot index = 0;
    };

    /// A statement that a jump can leave.
    struct Enclosing {
        const Stmt* statement = nullptr;
        Label end{};
        Label next{}; ///< where `continue` goes
        const Stmt* finalizer = nullptr;
        bool holdsMonitor = false;
        Slot monitor = 0;
        /// The instructions that its handlers protect. The code that leaves it is not among them.
        std::vector<std::pair<std::uint32_t, std::uint32_t>> ranges;
        std::uint32_t rangeBegin = 0;
    };

    // generate_expressions.cpp
    /// A slot that holds the value: a local's own, or a new temporary.
    Slot value(const Expr& expr);
    /// As value, in a slot that evaluating `later` leaves alone.
    Slot valueBefore(const Expr& expr, const Expr& later);
    /// Writes `result` only after the last read of any local.
    void into(const Expr& expr, Slot result);
    void discard(const Expr& expr);
    void move(const Expr& like, Slot to, Slot from);
    void constant(const Expr& expr, Slot result);
    void convert(const Expr& expr, Slot result);
    void arithmetic(const Expr& expr, Slot result);
    void select(const Expr& expr, Slot result);
    void branch(const Expr& test, bool outcome, Label target);
    void compare(const Expr& test, bool outcome, Label target);
    Place locate(const Expr& variable, const Expr& later);
    void load(const Place& place, Slot result);
    void store(const Place& place, Slot source);
    void storeField(const Span& at, FieldSymbol& field, Slot object, Slot source);
    void assignLocal(const Span& at, const Local& local, const Expr& source);
    /// Returns the slot of its value, which is meaningful only if `isUsed`.
    Slot assignment(const Expr& expr, bool isUsed);
    void initialize(const Span& at, ClassSymbol& symbol);
    /// `base` is the top temporary.
    void call(const Expr& expr, Slot base);
    void construct(const Expr& expr, Slot base);
    void passArguments(const Expr& expr, Slot first);
    void newArray(const Expr& expr, Slot result);
    void fillArray(const Span& at, const Type* type, std::span<const Slot> lengths, Slot result);
    void arrayLiteral(const Expr& expr, Slot result);

    // generate_statements.cpp
    void statement(const Stmt& statement);
    void declare(const Stmt& statement);
    void ifStatement(const Stmt& statement);
    void loop(const Stmt& statement);
    void switchStatement(const Stmt& statement);
    void jump(const Stmt& statement);
    void returnValue(const Span& at, const Expr* result);
    void tryStatement(const Stmt& statement);
    void synchronize(const Span& at, Slot monitor, FunctionRef<void()> body);
    std::size_t enter(const Stmt* statement);
    /// Runs the finalizers and releases the monitors from the innermost statement out to `outermost`, then `transfer`.
    void leave(const Span& at, std::size_t outermost, FunctionRef<void()> transfer);
    void cleanUp(const Span& at, const Enclosing& enclosing);
    void endRange(Enclosing& enclosing);
    /// Ends the innermost statement, with a handler that cleans up after any exception.
    void endProtected(const Span& at);

    ClassTable& classes_;
    Linker& linker_;
    MethodSymbol& method_;
    Assembler code_;
    std::vector<Enclosing> enclosing_;
    Slot oldValue_ = 0;
    std::unordered_map<ClassId, std::uint32_t> initializedInBlock_;
};

} // namespace gclab::java
