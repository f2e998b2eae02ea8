#pragma once

#include "core-gc/collectors/generational/heap_sizer.h"
#include "core-gc/collectors/generational/serial_old.h"
#include "core-gc/collectors/generational/young_collection.h"
#include "core-gc/collectors/parnew/par_new_buffers.h"

namespace gclab {

/// The policy that Serial, ParNew and CMS share: where an object goes, when the young generation is collected, and when
/// Serial Old joins in.
class ClassicCollector : public TwoGenerations {
public:
    /// `youngKind` is DefNew or ParNew.
    ClassicCollector(Machine& machine, CollectionKind youngKind, OldFactory makeOld = contiguousOld);

    Allocation allocate(Bytes size) override;
    bool wantsOld(Bytes size) const override { return pretenureFrom_ != 0_B && size >= pretenureFrom_; }
    Allocation collectAndAllocate(Bytes size) override;
    void collectFully(Cause cause) override { collectFully(cause, reasonFor(cause), {}); }
    void collectYoung() override { collectYoungFor(Cause::User); }
    void collectYoungFor(Cause cause) { collectForRequest(cause, {}); }
    std::string summary() const override;

    event::GuaranteeChecked guarantee() const;
    bool youngIsHopeless() const { return youngIsHopeless_; }
    /// Old has room again, though no collection of it has said so.
    void giveYoungAnotherChance() { youngIsHopeless_ = false; }

protected:
    /// Called before Serial Old runs. Returns Old's name in the log.
    virtual std::string prepareOldCollection(const Collection&) { return "Tenured"; }
    virtual void afterYoungAttempt() {}
    virtual std::string oldSummary() const;

private:
    static std::unique_ptr<OldGeneration> contiguousOld(Machine& machine, Address bottom);

    Allocation allocateInYoung(Bytes size);
    Allocation allocateInOld(Bytes size, OldGeneration::Growth growth);

    void collectForRequest(Cause cause, Bytes size);
    /// Says why Old must be collected too, if the young collection was refused or failed.
    std::optional<event::FullReason> attemptYoung(Collection& collection);
    void collectFully(Cause cause, event::FullReason reason, Bytes size);
    void collectOld(Collection& collection, event::FullReason reason, Bytes needed, Bytes available);
    void finish(Collection& collection, Bytes oldCapacityAtStart, bool youngFailed);

    CollectionKind youngKind_;
    ParNewBuffers parNewBuffers_;
    Bytes pretenureFrom_;
    SerialOld serialOld_;
    HeapSizer sizer_;
    PaddedAverage promotion_;
    std::atomic<bool> youngIsHopeless_ = false; // so allocation goes to Old, and the next collection is a full one
    bool spillsIntoFromSpace_ = false;
};

} // namespace gclab
