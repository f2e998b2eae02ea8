#pragma once

#include "core-gc/collect/concurrent/concurrent_marking.h"
#include "core-gc/collect/concurrent/cycle.h"
#include "core-gc/collectors/cms/cms_trigger.h"

namespace gclab {

/// The CMS thread, and the seven phases that it takes Old through.
class CmsCycle final : public Cycle {
public:
    CmsCycle(ClassicCollector& heap, FreeListOld& old);

    CmsTrigger& trigger() { return trigger_; }
    const CmsTrigger& trigger() const { return trigger_; }
    /// Makes the thread look at its triggers.
    void wake() { thread().unpark(); }
    void youngCollected() { ++youngCollections_; }
    /// Whether a store into Old matters to it.
    bool marking() const { return running() && phase() < Phase::Sweep; }

    void describe(Scene& scene) const override;

private:
    void serve() override;
    void forget() override;

    void initialMark();
    void concurrently(Phase phase, Activity activity, std::string_view name, FunctionRef<void()> work);
    void markUntilNothingIsGrey();
    void preclean();
    void precleanUntilEdenIsHalfFull();
    void remark();
    Bytes sweep();

    void markFromRootsAndYoung(Collection& collection);
    size_t cardsToRescan() const;
    bool wasWritten(Address card) const;
    void forEachCardToRescan(auto&& visit) const;
    void rescanCards(FunctionRef<void()> afterEach);
    void rescan(Address card);

    ClassicCollector& heap_;
    FreeListOld& old_;
    ConcurrentMarking marking_;
    CmsTrigger trigger_;
    uint32_t youngCollections_ = 0;
    Address sweptTo_;
};

} // namespace gclab
