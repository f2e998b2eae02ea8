#include "core-gc/java/codegen/root_maps.h"

#include <set>
#include <stdexcept>
#include <unordered_map>
#include <utility>

namespace gclab::java {
namespace {

/// A set of roots: the index of its highest link. Equal sets are the same list, so they compare as numbers.
using List = std::uint32_t;
constexpr List empty = 0;
constexpr List unreached = UINT32_MAX;

class Lists {
public:
    explicit Lists(const Span& at) : at_(at) {}

    bool contains(List list, Slot slot) const {
        while (list != empty && links_[list].root.slot > slot) list = links_[list].lower;
        return list != empty && links_[list].root.slot == slot;
    }

    List with(List list, Root root) {
        const List rest = peelAbove(list, root.slot);
        const bool isPresent = rest != empty && links_[rest].root.slot == root.slot;
        if (isPresent && links_[rest].root.variable == root.variable) return list;
        return restore(link(root, isPresent ? links_[rest].lower : rest));
    }

    List without(List list, Slot slot) {
        const List rest = peelAbove(list, slot);
        return rest != empty && links_[rest].root.slot == slot ? restore(links_[rest].lower) : list;
    }

    /// Of two names for one slot, the intersection keeps the one declared first.
    List merge(List first, List second, bool isUnion) {
        peeled_.clear();
        while (first != second && first != empty && second != empty) {
            spend(1);
            const RootMaps::Link a = links_[first];
            const RootMaps::Link b = links_[second];
            if (a.root.slot == b.root.slot) {
                peeled_.push_back({a.root.slot, std::min(a.root.variable, b.root.variable)});
            } else if (isUnion) {
                peeled_.push_back(a.root.slot > b.root.slot ? a.root : b.root);
            }
            if (a.root.slot >= b.root.slot) first = a.lower;
            if (b.root.slot >= a.root.slot) second = b.lower;
        }
        return restore(isUnion ? std::max(first, second) : std::min(first, second));
    }

    /// Every slot of `upper` is above those of `lower`.
    List stack(List upper, List lower) {
        peeled_.clear();
        for (; upper != empty; upper = links_[upper].lower) peeled_.push_back(links_[upper].root);
        return restore(lower);
    }

    std::vector<RootMaps::Link> release() { return std::move(links_); }

private:
    static constexpr std::size_t mostLinks = 2000000;
    static constexpr std::size_t mostSteps = 20000000;

    void spend(std::size_t steps) {
        steps_ += steps;
        if (steps_ > mostSteps || links_.size() > mostLinks) refuseLargeMethod(at_);
    }

    List link(Root root, List lower) {
        spend(4);
        const std::uint64_t key = std::uint64_t{lower} << 32 | std::uint64_t{root.variable} << 16 | root.slot;
        const auto [entry, isNew] = known_.try_emplace(key, links_.size());
        if (isNew) links_.push_back({root, lower});
        return entry->second;
    }

    List peelAbove(List list, Slot slot) {
        peeled_.clear();
        for (; list != empty && links_[list].root.slot > slot; list = links_[list].lower)
            peeled_.push_back(links_[list].root);
        return list;
    }

    List restore(List list) {
        for (auto root = peeled_.rbegin(); root != peeled_.rend(); ++root) list = link(*root, list);
        return list;
    }

    Span at_;
    std::vector<RootMaps::Link> links_{1};
    std::unordered_map<std::uint64_t, List> known_;
    std::vector<Root> peeled_; ///< highest first
    std::size_t steps_ = 0;
};

class Analysis {
public:
    Analysis(const Program& program, const Method& method, const std::vector<LocalWrite>& writes, const Span& at)
        : program_(program), method_(method), writes_(writes), lists_(at), locals_(method.code.size(), unreached),
          temporaries_(method.code.size(), empty) {}

    RootMaps run() {
        followLocals();
        while (followTemporaries()) {
        }
        require(temporaries_[0] == empty);
        RootMaps maps;
        for (std::uint32_t pc = 0; pc < method_.code.size(); ++pc) {
            if (locals_[pc] == unreached) {
                maps.highest.push_back(empty);
                continue;
            }
            maps.highest.push_back(lists_.stack(temporaries_[pc], locals_[pc]));
            forEachReferenceInput(method_.code[pc],
                                  [&](Slot slot) { require(lists_.contains(maps.highest.back(), slot)); });
        }
        maps.links = lists_.release();
        return maps;
    }

private:
    void require(bool isSound) const {
        if (!isSound) throw std::logic_error("The code generated for " + method_.name + " misuses a reference");
    }

    template <typename Visit>
    void forEachSuccessor(std::uint32_t pc, Visit visit) const {
        const Instruction& instruction = method_.code[pc];
        const ControlFlow flow = infoOf(instruction.op).flow;
        if (flow == ControlFlow::Next || flow == ControlFlow::Branch) visit(pc + 1);
        if (flow == ControlFlow::Jump || flow == ControlFlow::Branch) visit(pc + instruction.x);
        if (flow != ControlFlow::Switch) return;
        visit(pc + method_.switches[instruction.x].defaultJump);
        for (const std::int32_t jump : method_.switches[instruction.x].jumps) visit(pc + jump);
    }

    template <typename Visit>
    static void forEachReferenceParameter(const Method& method, Slot slot, Visit visit) {
        for (const ValueKind kind : method.parameters) {
            if (kind == ValueKind::Reference) visit(slot);
            slot += slotsOf(kind);
        }
    }

    template <typename Visit>
    void forEachReferenceInput(const Instruction& instruction, Visit visit) const {
        const OpInfo& info = infoOf(instruction.op);
        if (info.a == OperandRole::Frame)
            forEachReferenceParameter(program_.methods[instruction.x], instruction.a, visit);
        if (info.a == OperandRole::InRef) visit(instruction.a);
        if (info.b == OperandRole::InRef) visit(instruction.b);
    }

    /// The role of operand a as a result.
    OperandRole outputOf(const Instruction& instruction) const {
        const OperandRole role = infoOf(instruction.op).a;
        if (role != OperandRole::Frame)
            return role == OperandRole::Out || role == OperandRole::OutRef ? role : OperandRole::None;
        return program_.methods[instruction.x].result == ValueKind::Reference ? OperandRole::OutRef : OperandRole::Out;
    }

    /// Forwards: which locals hold a reference on every path.
    void followLocals() {
        std::set<std::uint32_t> waiting;
        const auto arrive = [&](std::uint32_t pc, List list) {
            const List merged = locals_[pc] == unreached ? list : lists_.merge(locals_[pc], list, false);
            if (merged != locals_[pc]) waiting.insert(pc);
            locals_[pc] = merged;
        };
        std::vector<std::vector<std::uint32_t>> handlersAt(method_.handlers.empty() ? 0 : method_.code.size());
        for (std::uint32_t i = 0; i < method_.handlers.size(); ++i) {
            for (std::uint32_t pc = method_.handlers[i].begin; pc < method_.handlers[i].end; ++pc)
                handlersAt[pc].push_back(i);
        }

        std::vector<List> lastThrownWith(method_.handlers.size(), unreached);
        std::vector<List> caughtWith = lastThrownWith;

        List entry = empty;
        std::uint16_t variable = 0; // the named parameters are the first variables
        forEachReferenceParameter(method_, 0, [&](Slot slot) {
            const bool isNamed = variable < method_.variables.size() && method_.variables[variable].slot == slot;
            entry = lists_.with(entry, {slot, isNamed ? variable++ : Root::unnamed});
        });
        arrive(0, entry);

        while (!waiting.empty()) {
            const std::uint32_t pc = waiting.extract(waiting.begin()).value();
            const Instruction& instruction = method_.code[pc];
            List list = locals_[pc];
            for (std::size_t i = 0; !handlersAt.empty() && i < handlersAt[pc].size(); ++i) {
                const std::uint32_t index = handlersAt[pc][i];
                if (std::exchange(lastThrownWith[index], list) == list) continue;
                const List before = caughtWith[index];
                caughtWith[index] = before == unreached ? list : lists_.merge(before, list, false);
                if (caughtWith[index] == before) continue;
                const ExceptionHandler& handler = method_.handlers[index];
                arrive(handler.target,
                       lists_.with(caughtWith[index], {handler.slot, writes_[method_.code.size() + index].variable}));
            }
            const OperandRole output = instruction.a < method_.localSlots ? outputOf(instruction) : OperandRole::None;
            if (output == OperandRole::OutRef) list = lists_.with(list, {instruction.a, writes_[pc].variable});
            if (output == OperandRole::Out) list = lists_.without(list, instruction.a);
            if (output == OperandRole::Out && writes_[pc].isWide) list = lists_.without(list, instruction.a + 1);
            forEachSuccessor(pc, [&](std::uint32_t next) { arrive(next, list); });
        }
    }

    /// Backwards: which temporaries will still be read as references. Returns whether anything changed.
    bool followTemporaries() {
        bool hasChanged = false;
        for (std::uint32_t pc = method_.code.size(); pc-- > 0;) {
            if (locals_[pc] == unreached) continue;
            const Instruction& instruction = method_.code[pc];
            List list = empty;
            forEachSuccessor(pc, [&](std::uint32_t next) { list = lists_.merge(list, temporaries_[next], true); });
            if (const OperandRole output = outputOf(instruction); output != OperandRole::None) {
                require(output == OperandRole::OutRef || !lists_.contains(list, instruction.a));
                list = lists_.without(list, instruction.a);
            }
            forEachReferenceInput(instruction, [&](Slot slot) {
                if (slot >= method_.localSlots) list = lists_.with(list, {slot});
            });
            hasChanged |= list != temporaries_[pc];
            temporaries_[pc] = list;
        }
        return hasChanged;
    }

    const Program& program_;
    const Method& method_;
    const std::vector<LocalWrite>& writes_;
    Lists lists_;
    std::vector<List> locals_;
    std::vector<List> temporaries_;
};

} // namespace

RootMaps findRoots(const Program& program, const Method& method, const std::vector<LocalWrite>& writes,
                   const Span& at) {
    return Analysis(program, method, writes, at).run();
}

void refuseLargeMethod(const Span& at) {
    fail(at, GCLAB_TEXT("This method is too large to compile. Split it into smaller ones."));
}

} // namespace gclab::java
