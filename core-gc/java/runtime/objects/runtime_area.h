#pragma once

#include "core-gc/java/runtime/classes/linked_program.h"
#include "core-gc/threads/mutator.h"

#include <atomic>
#include <map>
#include <mutex>
#include <unordered_map>

namespace gclab::java {

/// The runtime's own objects, which lie outside the heap so that a small heap holds only what the program made.
///
/// Nothing here is ever freed. Literals and Class objects are as many as the program has; everything that a running
/// program can ask for again and again comes out of an allowance, and the try functions give null once that is spent.
/// Any thread may call, giving its own Mutator; nothing is a safepoint or a step.
class RuntimeArea {
public:
    RuntimeArea(Host& host, const LinkedProgram& program);

    Ref classObject(Mutator& self, ClassId type);
    /// The one String with this text. For names, of which there are only so many.
    Ref string(Mutator& self, std::string_view utf8);
    Ref string(Mutator& self, const std::u16string& text) { return intern(self, text, false); }
    /// Null if it has not been made.
    Ref findString(const std::u16string& text);

    Ref allocate(ClassId type, uint32_t length = 0);

    Ref tryAllocate(ClassId type, uint32_t length = 0);
    Ref tryString(Mutator& self, std::string_view utf8);
    /// An int[] with these contents, shared by all throwables from the same place.
    Ref tryTrace(const std::vector<int32_t>& trace);

    /// Shared by all that ran out at the same place. Has no trace if the allowance is spent.
    Ref outOfMemoryError(Mutator& self, std::string_view message, const std::vector<int32_t>& trace);

private:
    Ref intern(Mutator& self, const std::u16string& text, bool fromAllowance);

    Host& host_;
    const LinkedProgram& program_;
    const ObjectMemory memory_;
    std::vector<std::atomic<Ref>> classObjects_;

    std::recursive_mutex mutex_;
    Bytes allowance_ = 4_MB;
    std::unordered_map<std::u16string, Ref> strings_;
    std::map<std::vector<int32_t>, Ref> traces_;
    std::map<std::pair<Ref, Ref>, Ref> outOfMemoryErrors_; // by message and trace
};

} // namespace gclab::java
