#pragma once

#include "core-gc/java/codegen/root_maps.h"

namespace gclab::java {

enum class Label : std::uint32_t {};

/// Collects one method's instructions: hands out slots, resolves jumps, and drops what follows a jump unlabelled.
class Assembler {
public:
    /// `at` is blamed if the method grows too large.
    explicit Assembler(const Span& at) : at_(at) {}

    void emit(const Span& at, Op op, Slot a = 0, Slot b = 0, Slot c = 0, std::int32_t x = 0);
    std::uint32_t pc() const { return code_.size(); }
    bool isReachable() const { return isReachable_; }
    /// Changes wherever paths may join.
    std::uint32_t blockNumber() const { return blockNumber_; }

    Label newLabel();
    /// The code here is reachable if a jump so far leads to it, or the code before it does.
    void bind(Label label);
    /// For a loop's body or a handler, which are reached from further on or from the side.
    Label bindReachable();
    void jump(const Span& at, Label target, Op op = Op::Jump, Slot a = 0, Slot b = 0, Slot c = 0);
    void jumpByTable(const Span& at, Slot selector, std::vector<std::pair<std::int32_t, Label>> cases, Label otherwise);
    /// The handler starts at the next instruction.
    void addHandler(std::uint32_t begin, std::uint32_t end, ClassId type, Slot slot);

    /// Locals form a stack, as in javac. A reference with a name becomes one of Method::variables.
    Slot pushLocal(std::string_view name, ValueKind kind);
    Slot localsTop() const { return locals_.size(); }
    void popLocals(Slot top);
    /// Moves the top above every slot used so far.
    void skipUsedLocals() { locals_.resize(localSlots_); }
    std::uint16_t variableIn(Slot slot) const { return locals_[slot].variable; }
    /// The scope of a variable that is declared with a value starts once it has it.
    void beginScope(Slot slot);

    /// Temporaries form a second stack. Their numbers are provisional until the number of locals is known.
    Slot pushTemporary();
    Slot temporariesTop() const { return temporariesTop_; }
    void popTemporaries(Slot top) { temporariesTop_ = top; }
    static bool isTemporary(Slot slot) { return slot >= firstTemporary; }

    /// Fills in everything about the method's code.
    void finish(Program& program, MethodId id);

private:
    static constexpr Slot firstTemporary = 0x8000;

    struct Target {
        std::uint32_t pc = 0;
        bool isUsed = false;
    };

    std::int32_t use(Label label);

    Span at_;
    std::vector<Instruction> code_; ///< a jump holds its label until finish()
    std::vector<std::uint32_t> lines_;
    std::vector<LocalWrite> writes_;
    std::vector<Target> targets_;
    std::vector<SwitchTable> switches_;
    std::vector<ExceptionHandler> handlers_;
    std::vector<LocalWrite> handlerWrites_;
    std::size_t protectedInstructions_ = 0;
    std::vector<Variable> variables_;
    std::vector<LocalWrite> locals_; ///< per slot in use
    Slot localSlots_ = 0;
    Slot temporariesTop_ = firstTemporary;
    Slot temporarySlots_ = 0;
    bool isReachable_ = true;
    std::uint32_t blockNumber_ = 0;
};

} // namespace gclab::java
