#pragma once

#include "core-gc/collectors/generational/heap_sizer.h"
#include "core-gc/collectors/generational/serial_old.h"
#include "core-gc/collectors/generational/young_collection.h"

namespace gclab {

/// The policy that Serial and ParNew share: where an object goes, when the young generation is collected, and when
/// Serial Old joins in. They differ only in how they copy.
class ClassicCollector : public TwoGenerations {
public:
    struct Names {
        std::string_view inLog, promotionFailed, inSummary;
    };

    ClassicCollector(Machine& machine, CollectionKind youngKind, Names names);

    Allocation allocate(Bytes size) override;
    bool wantsOld(Bytes size) const override { return pretenureFrom_ != 0_B && size >= pretenureFrom_; }
    Allocation collectAndAllocate(Bytes size) override;
    void collectExplicitly() override;
    std::string summary() const override;

protected:
    virtual YoungRules youngRules() const = 0;
    virtual void learnFrom(const YoungOutcome&) {}

private:
    Allocation allocateInYoung(Bytes size);
    Allocation allocateInOld(Bytes size, OldGeneration::Growth growth);
    event::GuaranteeChecked guarantee() const;

    void collectForRequest(Bytes size);
    /// Says why Old must be collected too, if the young collection was refused or failed.
    std::optional<event::FullReason> attemptYoung(Collection& collection);
    void collectFully(Cause cause, event::FullReason reason, Bytes size);
    void collectOld(Collection& collection, event::FullReason reason, Bytes needed, Bytes available);
    void finish(Collection& collection, Bytes oldCapacityAtStart);

    CollectionKind youngKind_;
    Names names_;
    Bytes pretenureFrom_;
    SerialOld serialOld_;
    HeapSizer sizer_;
    PaddedAverage promotion_;
    bool youngIsHopeless_ = false; // so allocation goes to Old, and the next collection is a full one
    bool spillsIntoFromSpace_ = false;
};

} // namespace gclab
