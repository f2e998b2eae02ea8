#include "core-gc/java/codegen/assembler.h"

#include "core-gc/java/syntax/limits.h"

namespace gclab::java {

void Assembler::emit(const Span& at, Op op, Slot a, Slot b, Slot c, std::int32_t x) {
    if (!isReachable_) return;
    if (code_.size() >= limits::methodInstructions) refuseLargeMethod(at_);
    code_.push_back({op, a, b, c, x});
    lines_.push_back(at.line());
    writes_.push_back(a < locals_.size() ? locals_[a] : LocalWrite{});
    const ControlFlow flow = infoOf(op).flow;
    isReachable_ = flow == ControlFlow::Next || flow == ControlFlow::Branch;
}

Label Assembler::newLabel() {
    targets_.emplace_back();
    return static_cast<Label>(targets_.size() - 1);
}

void Assembler::bind(Label label) {
    Target& target = targets_[static_cast<std::size_t>(label)];
    target.pc = pc();
    isReachable_ |= target.isUsed;
    ++blockNumber_;
}

Label Assembler::bindReachable() {
    const Label label = newLabel();
    bind(label);
    isReachable_ = true;
    return label;
}

std::int32_t Assembler::use(Label label) {
    targets_[static_cast<std::size_t>(label)].isUsed |= isReachable_;
    return static_cast<std::int32_t>(label);
}

void Assembler::jump(const Span& at, Label target, Op op, Slot a, Slot b, Slot c) {
    emit(at, op, a, b, c, use(target));
}

void Assembler::jumpByTable(const Span& at, Slot selector, std::vector<std::pair<std::int32_t, Label>> cases,
                            Label otherwise) {
    std::sort(cases.begin(), cases.end());
    SwitchTable& table = switches_.emplace_back();
    table.defaultJump = use(otherwise);
    const std::size_t range = cases.empty() ? 0 : std::int64_t{cases.back().first} - cases.front().first + 1;
    const bool isDense = range <= 4 * cases.size() + 8;
    if (isDense && !cases.empty()) {
        table.lowest = cases.front().first;
        table.jumps.assign(range, table.defaultJump);
    }
    for (const auto& [key, label] : cases) {
        if (!isDense) table.keys.push_back(key);
        (isDense ? table.jumps[key - table.lowest] : table.jumps.emplace_back()) = use(label);
    }
    emit(at, Op::Switch, selector, 0, 0, static_cast<std::int32_t>(switches_.size() - 1));
}

void Assembler::addHandler(std::uint32_t begin, std::uint32_t end, ClassId type, Slot slot) {
    protectedInstructions_ += end - begin;
    if (protectedInstructions_ > limits::programInstructions) refuseLargeMethod(at_);
    handlers_.push_back({begin, end, pc(), type, slot});
    handlerWrites_.push_back(locals_[slot]);
}

Slot Assembler::pushLocal(std::string_view name, ValueKind kind) {
    if (locals_.size() >= limits::slots || variables_.size() >= Root::unnamed) refuseLargeMethod(at_);
    const Slot slot = localsTop();
    locals_.resize(slot + slotsOf(kind));
    locals_[slot].isWide = slotsOf(kind) == 2;
    if (kind == ValueKind::Reference && !name.empty()) {
        locals_[slot].variable = variables_.size();
        variables_.push_back({std::string(name), slot, pc()});
    }
    localSlots_ = std::max(localSlots_, localsTop());
    return slot;
}

void Assembler::beginScope(Slot slot) {
    if (variableIn(slot) != Root::unnamed) variables_[variableIn(slot)].scopeBegin = pc();
}

void Assembler::popLocals(Slot top) {
    for (; locals_.size() > top; locals_.pop_back()) {
        if (locals_.back().variable != Root::unnamed) variables_[locals_.back().variable].scopeEnd = pc();
    }
}

Slot Assembler::pushTemporary() {
    if (temporariesTop_ >= firstTemporary + limits::slots) refuseLargeMethod(at_);
    temporarySlots_ = std::max<Slot>(temporarySlots_, temporariesTop_ - firstTemporary + 1);
    return temporariesTop_++;
}

void Assembler::finish(Program& program, MethodId id) {
    popLocals(0);
    for (std::uint32_t pc = 0; pc < code_.size(); ++pc) {
        Instruction& instruction = code_[pc];
        const OpInfo& info = infoOf(instruction.op);
        const auto relocate = [&](Slot& slot, OperandRole role) {
            if (role != OperandRole::None && isTemporary(slot)) slot = slot - firstTemporary + localSlots_;
        };
        relocate(instruction.a, info.a);
        relocate(instruction.b, info.b);
        relocate(instruction.c, info.c);
        const auto resolve = [&](std::int32_t& jump) { jump = static_cast<std::int32_t>(targets_[jump].pc - pc); };
        if (info.flow == ControlFlow::Jump || info.flow == ControlFlow::Branch) resolve(instruction.x);
        if (info.flow == ControlFlow::Switch) {
            SwitchTable& table = switches_[instruction.x];
            resolve(table.defaultJump);
            std::for_each(table.jumps.begin(), table.jumps.end(), resolve);
        }
    }
    Method& method = program.methods[static_cast<std::size_t>(id)];
    method.localSlots = localSlots_;
    method.frameSlots = std::max(1, localSlots_ + temporarySlots_);
    method.code = std::move(code_);
    method.lines = std::move(lines_);
    method.handlers = std::move(handlers_);
    method.switches = std::move(switches_);
    method.variables = std::move(variables_);
    writes_.insert(writes_.end(), handlerWrites_.begin(), handlerWrites_.end());
    method.roots = findRoots(program, method, writes_, at_);
}

} // namespace gclab::java
