#pragma once

#include "core-gc/base/function_ref.h"
#include "core-gc/base/ids.h"
#include "core-gc/heap/address.h"

#include <optional>

namespace gclab {

enum class RootKind : uint8_t {
    Local,     ///< a local variable or parameter
    Temporary, ///< a value that an expression is working with
    Static,
    Runtime,     ///< held by the JVM itself, such as a running thread's Thread object
    Constant,    ///< made by hand
    Jni,         ///< made by hand
    Guess,       ///< a stack word that a conservative collector takes for a reference; `name` is its value
    StringTable, ///< weak: an interned string
    ClassTable,  ///< weak: the Class object of a class that can be unloaded; `name` is the class's
};

constexpr bool isWeak(RootKind kind) {
    return kind >= RootKind::StringTable;
}

struct RootName {
    RootKind kind = RootKind::Runtime;
    bool inLibrary = false;      ///< belongs to a library class, not to the user's code
    Symbol owner = Symbol::None; ///< the method of a local or temporary ("serve"); the class of a static ("Shop")
    Symbol name = Symbol::None;  ///< the variable; none for a temporary
    uint32_t depth = 0;          ///< the frame, counted from the bottom of the stack

    bool operator==(const RootName&) const = default;
};

/// References held outside the heap. The collector reads and updates them while their owner stands at a safepoint.
class RootGroup {
public:
    virtual ~RootGroup() = default;

    /// Visits every slot that holds a reference, null or not; a stack's from its bottom frame up.
    virtual void forEachRoot(FunctionRef<void(Ref& slot)> visit) = 0;

    /// The same slots in the same order, with their names, leaving out the frames below `fromDepth`.
    /// Only a recorded run calls this.
    virtual void forEachNamedRoot(uint32_t fromDepth, FunctionRef<void(Ref& slot, const RootName&)> visit) = 0;

    /// How many frames at the bottom have not run since the last call. It spares the recorder a walk of a deep stack.
    virtual uint32_t takeUnchangedDepth() { return 0; }

    /// StringTable or ClassTable for a group that keeps nothing alive: a collection that can tell sets the slots of
    /// dead objects to null, and then calls pruned(), in the middle of the pause: that must neither move a slot nor
    /// look at an object.
    virtual std::optional<RootKind> weakKind() const { return {}; }
    virtual void pruned() {}
};

} // namespace gclab
