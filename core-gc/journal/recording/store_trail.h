#pragma once

#include "core-gc/journal/events/event.h"

#include <unordered_map>

namespace gclab {

/// With a barrier off, remembers the latest stores to and away from each object, to explain how one was lost.
class StoreTrail {
public:
    void add(const Happening& happening, uint64_t step);
    event::ObjectLost explainLoss(ObjectId holder, ObjectId lost, BarrierOff barrier) const;

private:
    struct Store {
        ObjectId holder = ObjectId::None;
        uint32_t line = 0;
        uint64_t step = 0;
    };
    void makeRoom();

    std::unordered_map<uint64_t, Store> stores_; // by holder and target
    std::unordered_map<ObjectId, Store> erasures_;
};

} // namespace gclab
