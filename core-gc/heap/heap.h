#pragma once

#include "core-gc/base/platform.h"
#include "core-gc/heap/card_table.h"
#include "core-gc/heap/catalog.h"
#include "core-gc/heap/object_memory.h"
#include "core-gc/heap/object_starts.h"

#include <atomic>

namespace gclab {

struct Options;

/// The reserved block, with the types of the objects in it and the side tables that cover all of it. A collector
/// divides what lies above heapStart into spaces.
class Heap {
public:
    Heap(Bytes reserved, Bytes cardSize, Catalog& catalog);

    ObjectMemory memory() const { return memory_; }
    Range reserved() const { return reserved_; }
    CardTable& cards() { return cards_; }
    ObjectStarts& objectStarts() { return starts_; }
    Padding padding() const { return padding_; }
    void setPadding(Padding padding) { padding_ = padding; }

    /// Asks for huge pages for a space, and touches its first `committed` bytes, if the flags say so.
    void prepare(Range space, Bytes committed, const Options& options);

    TypeId defineType(TypeInfo type);
    bool isType(TypeId type) const { return number(type) < typeCount_.load(); }

    /// Null if the runtime area is full.
    Ref allocateOutside(TypeId type, uint32_t length);
    // At a safepoint:
    Range runtimeArea() const { return {runtimeStart, runtimeTop_}; }
    const std::vector<Ref>& runtimeObjectsWithReferences() const { return runtimeHolders_; }

private:
    static constexpr Address runtimeStart{16}; // address 0 is null
    static constexpr uint32_t maxTypes = 1 << 20;

    Catalog& catalog_;
    Range reserved_;
    ReservedMemory block_;
    ReservedMemory layouts_; // never moves, so threads read it while types are added
    ObjectMemory memory_;
    CardTable cards_;
    ObjectStarts starts_;
    Padding padding_;

    std::mutex mutex_;
    std::deque<std::vector<uint32_t>> referenceOffsets_;
    std::atomic<uint32_t> typeCount_ = 0;

    Address runtimeTop_ = runtimeStart;
    std::vector<Ref> runtimeHolders_;
};

} // namespace gclab
