#pragma once

#include "core-gc/heap/catalog.h"
#include "core-gc/java/runtime/objects/runtime_area.h"
#include "core-gc/java/runtime/objects/weak_table.h"

namespace gclab::java {

struct InternedString {
    Ref object;
    uint32_t hash;
};

/// The one String for each text that is a literal or has been interned.
///
/// Whichever comes first supplies the object. A literal that comes first is made in the runtime area. An interned
/// string stays where it is, and is held weakly, until a literal with its text is used: from then on it is a constant.
class StringTable final : public WeakTable<InternedString> {
public:
    StringTable(Host& host, const LinkedProgram& program, RuntimeArea& area);

    Ref literal(Mutator& self, uint32_t index) {
        Ref resolved;
        __atomic_load(&literals_.strings[index], &resolved, __ATOMIC_ACQUIRE);
        return resolved != Ref::Null ? resolved : resolve(self, index);
    }

    /// STEP. `text` is the string's.
    Ref intern(Mutator& self, Ref string, const std::u16string& text);

private:
    struct Literals final : RootGroup {
        void forEachRoot(FunctionRef<void(Ref&)> visit) override;
        void forEachNamedRoot(uint32_t fromDepth, FunctionRef<void(Ref&, const RootName&)> visit) override;

        std::vector<Ref> strings;                            // indexed like Program::strings
        std::vector<std::pair<uint32_t, RootName>> adoptees; // those that were interned first
    };

    Ref resolve(Mutator& self, uint32_t index);

    // These need the mutex.
    Ref find(Mutator& self, const std::u16string& text, uint32_t hash) const;
    void add(Ref string, uint32_t hash);
    void enterInIndex(uint32_t entry);

    const LinkedProgram& program_;
    RuntimeArea& area_;
    Catalog& catalog_;
    Literals literals_;
    std::mutex mutex_;
    std::vector<uint32_t> index_; // open addressing; at most half full
};

} // namespace gclab::java
