#pragma once

#include "core-gc/base/platform.h"
#include "core-gc/heap/roots.h"
#include "core-gc/java/runtime/classes/linked_program.h"
#include "core-gc/java/runtime/threads/value.h"

#include <optional>

namespace gclab::java {

struct Frame {
    const LinkedMethod* method;
    const Instruction* pc; ///< in a caller, the call; in the top frame, current only outside the interpreter's loop
    Value* slots;
    bool seen; ///< takeUnchangedDepth() has met this frame, so its callers have not run since

    uint32_t index() const { return uint32_t(pc - method->code); }
};

/// A thread's frames, in one block of -Xss bytes. Slots grow from its low end and Frame records from its high end, so
/// a frame's caller is `frame + 1`, and the stack overflows when the two meet.
class CallStack {
public:
    /// A method's number and a line for each frame, innermost first.
    using Trace = std::vector<int32_t>;

    struct Catch {
        Frame* frame;
        const ExceptionHandler* handler;
    };

    CallStack(Bytes size, const LinkedMethod& first);

    Frame* top() const { return top_; }
    void setTop(Frame* frame) { top_ = frame; }
    Frame* bottom() const { return bottom_; }
    uint32_t depthOf(const Frame* frame) const { return uint32_t(bottom_ - frame); }

    static bool hasRoom(const Frame* caller, const Value* slots, const LinkedMethod& callee) {
        return reinterpret_cast<const std::byte*>(caller) - reinterpret_cast<const std::byte*>(slots) >=
               ptrdiff_t(sizeNow(callee.frameBytes));
    }

    void forEachRoot(FunctionRef<void(Ref& slot)> visit) const;
    void forEachNamedRoot(uint32_t fromDepth, FunctionRef<void(Ref& slot, const RootName&)> visit) const;
    void forEachOtherWord(FunctionRef<void(uint32_t word, Symbol method)> visit) const;
    RootName nameOf(const Frame& frame, uint16_t variable) const;
    /// What the top frame's slot refers to; null if it holds no reference at this instruction.
    Ref referenceIn(Slot slot) const;
    bool isRoot(Slot slot) const;
    uint32_t takeUnchangedDepth();

    /// The line of the innermost frame of the user's code; 0 if there is none.
    uint32_t userLine() const;
    /// Appends to `trace`. If `constructed` is given, that throwable's own constructors are left out.
    void appendTrace(Trace& trace, const Class* constructed) const;
    std::optional<Catch> findCatch(const Class& thrown) const;

private:
    template <typename Visit>
    void walkRoots(uint32_t fromDepth, const Visit& visit) const;

    ReservedMemory block_;
    Frame* bottom_;
    Frame* top_;
};

} // namespace gclab::java
