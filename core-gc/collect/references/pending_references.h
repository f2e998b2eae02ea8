#pragma once

#include "core-gc/heap/roots.h"

#include <atomic>
#include <deque>
#include <mutex>

namespace gclab {

class Mutator;

/// The References that collections have dealt with, until the Reference Handler thread takes them to their queues.
class PendingReferences final : public RootGroup {
public:
    /// At a safepoint. The slot is a root from now on.
    Ref& add(Ref reference) { return references_.emplace_back(reference); }
    /// Null if there is none.
    Ref take() {
        const std::scoped_lock lock(mutex_);
        if (references_.empty()) return Ref::Null;
        const Ref reference = references_.back();
        references_.pop_back();
        return reference;
    }

    std::atomic<Mutator*> handler = nullptr;
    /// When the last collection ended, in milliseconds: what a soft reference's timestamp is set to.
    std::atomic<int64_t> softClock = 0;
    Bytes usedAfterOldCollection;

    void forEachRoot(FunctionRef<void(Ref&)> visit) override {
        for (Ref& reference : references_) visit(reference);
    }
    void forEachNamedRoot(uint32_t, FunctionRef<void(Ref&, const RootName&)> visit) override {
        for (Ref& reference : references_) visit(reference, {.kind = RootKind::Runtime, .inLibrary = true});
    }

private:
    std::mutex mutex_;
    std::deque<Ref> references_;
};

} // namespace gclab
