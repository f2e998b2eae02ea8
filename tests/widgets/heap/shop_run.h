#pragma once

#include "core-gc/machine/experiment.h"

namespace gclab::test {

/// A shop that keeps its latest orders. Each order has a cart with an item, and leaves a page of garbage behind.
struct Shop {
    CollectorId collector = CollectorId::Serial;
    uint32_t workers = 2;
    Bytes heap = 4_KB;
    uint32_t orders = 120; ///< for each thread; System.gc() follows the last
    uint32_t kept = 6;
    uint32_t pageLength = 90;
    uint32_t threads = 1;
    uint64_t seed = 1;
};

/// A shop's run, recorded to its end.
class ShopRun {
public:
    explicit ShopRun(const Shop& shop = {});

    StepNumber lastStep() const { return experiment_.history().lastStep(); }
    std::shared_ptr<const Moment> at(Position position) const;

    /// The first step from `from` on whose headline is an Event. Throws if there is none.
    template <typename Event>
    std::shared_ptr<const Moment> first(StepNumber from = 0) const {
        return firstWith(event::Headline(Event{}).index(), from);
    }

private:
    std::shared_ptr<const Moment> firstWith(size_t headline, StepNumber from) const;

    Experiment experiment_;
};

std::unique_ptr<Workload> shopWorkload(const Shop& shop);
Options optionsOf(const Shop& shop);

} // namespace gclab::test
