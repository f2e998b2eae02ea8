#pragma once

#include "core-gc/heap/roots.h"
#include "core-gc/journal/history/history.h"

namespace gclab {

/// What the user can do to a paused heap. Each goes through the real allocator and barriers, on a thread of its own.
namespace hand {

/// The object is put in a new local variable of the user's thread.
struct Allocate {
    TypeId type; ///< one of Experiment::handTypes()
    uint32_t length = 0;
};

/// A target of None cuts the reference.
struct Store {
    ObjectId holder;
    uint32_t offset;
    ObjectId target;
};

struct AddRoot {
    RootKind kind; ///< Local, Static, Constant or Jni
    ObjectId target;
};

/// One that was added by hand, or a named variable of the user's program, which becomes null.
struct DropRoot {
    RootId root;
};

enum class Collect : uint8_t { Young, Full, Cycle };

} // namespace hand

using HandAction = std::variant<hand::Allocate, hand::Store, hand::AddRoot, hand::DropRoot, hand::Collect>;

/// With the program, its options and its seed, a list of these makes the same run again.
struct ScriptedAction {
    StepNumber after;
    HandAction action;
};

} // namespace gclab
