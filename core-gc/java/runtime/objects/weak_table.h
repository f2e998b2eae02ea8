#pragma once

#include "core-gc/heap/roots.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace gclab::java {

/// A list of objects that it does not keep alive. `Entry::object` becomes null when a collection finds it dead.
///
/// It grows only at its end, and each entry counts as a frame of its own, so the recorder looks only at the new ones.
template <typename Entry>
class WeakTable : public RootGroup {
public:
    explicit WeakTable(RootKind kind) : kind_(kind) {}

    void forEachRoot(FunctionRef<void(Ref&)> visit) override {
        for (Entry& entry : entries_) visit(entry.object);
    }
    void forEachNamedRoot(uint32_t fromDepth, FunctionRef<void(Ref&, const RootName&)> visit) override {
        for (uint32_t i = fromDepth; i < entries_.size(); ++i)
            visit(entries_[i].object, {.kind = kind_, .inLibrary = true, .name = nameOf(entries_[i]), .depth = i});
    }
    uint32_t takeUnchangedDepth() override { return std::exchange(unchanged_, uint32_t(entries_.size())); }
    std::optional<RootKind> weakKind() const override { return kind_; }
    void pruned() override {
        unchanged_ = 0;
        dead_ = std::count_if(entries_.begin(), entries_.end(), isDead);
    }

protected:
    static bool isDead(const Entry& entry) { return entry.object == Ref::Null; }
    virtual Symbol nameOf(const Entry&) const { return Symbol::None; }

    bool isMostlyDead() const { return dead_ > entries_.size() / 2; }
    /// Renumbers the entries. Not during a collection.
    void dropDead() {
        if (std::exchange(dead_, 0) == 0) return;
        std::erase_if(entries_, isDead);
        unchanged_ = 0;
    }

    std::vector<Entry> entries_;

private:
    RootKind kind_;
    uint32_t unchanged_ = 0;
    size_t dead_ = 0;
};

} // namespace gclab::java
