#pragma once

#include "core-gc/collect/averages.h"
#include "core-gc/collect/collection.h"
#include "core-gc/collect/collector.h"
#include "core-gc/collect/compacting/slide_plan.h"
#include "core-gc/collectors/generational/old_generation.h"

namespace gclab {

inline constexpr SpaceId edenId{0}, oldId{3};

/// The heap of every collector but G1: Eden, two survivors and Old, with a card table over Old. The policies that
/// decide when to collect it derive from this.
class TwoGenerations : public Collector {
public:
    /// How far each young space may grow.
    struct YoungLimits {
        Bytes eden, survivor;
    };

    using OldFactory = std::unique_ptr<OldGeneration> (*)(Machine&, Address bottom);

    TwoGenerations(Machine& machine, YoungLimits limits, OldFactory makeOld);

    Machine& machine() const { return machine_; }
    Space& eden() { return eden_; }
    Space& from() { return survivors_[fromIndex_]; }
    Space& to() { return survivors_[1 - fromIndex_]; }
    OldGeneration& old() { return *old_; }
    const Space& eden() const { return eden_; }
    const Space& from() const { return survivors_[fromIndex_]; }
    const Space& to() const { return survivors_[1 - fromIndex_]; }
    const OldGeneration& old() const { return *old_; }
    SpaceId fromId() const { return SpaceId(1 + fromIndex_); }
    SpaceId toId() const { return SpaceId(2 - fromIndex_); }
    Range young() const { return {eden_.bottom(), old_->space().bottom()}; }

    /// As the log counts them: without the to-space.
    Bytes youngUsed() const { return eden_.used() + from().used(); }
    Bytes youngCapacity() const { return eden_.capacity() + from().capacity(); }

    void swapSurvivors() { fromIndex_ = 1 - fromIndex_; }
    void setHeapIsSound(bool sound) { sound_ = sound; }
    SlidePlan& slidePlan() { return slidePlan_; }

    Range allocateBuffer(Bytes least, Bytes most) override { return eden_.claim(least, most); }
    BufferPolicy bufferPolicy(size_t threads) const override;
    bool hasPlainBarrier() const override;
    BarrierReport store(Strand& thread, Address slot, Address marked, Ref value) override;
    std::vector<SpaceState> spaces() const override;
    Bytes capacity() const override { return youngCapacity() + old_->capacity(); }
    Bytes maxCapacity() const override;
    Tenuring tenuring() const override { return tenuring_; }
    void forEachObject(FunctionRef<void(Ref, Bytes)> visit) const override;
    bool heapIsSound() const override { return sound_; }
    bool remembers(Ref holder, Address slot, Ref target) const override;

protected:
    /// Half a survivor, or whatever TargetSurvivorRatio says.
    Bytes desiredSurvivorSize() const;
    /// "eden space 8192K,   7% used ", as the heap summary has it.
    std::string spaceLine(std::string_view name, const Space& space, int percentWidth) const;

    Machine& machine_;
    Tenuring tenuring_;

private:
    Space eden_;
    std::array<Space, 2> survivors_;
    size_t fromIndex_ = 0;
    std::unique_ptr<OldGeneration> old_;
    LiveMap live_;
    SlidePlan slidePlan_;
    bool sound_ = true;
};

} // namespace gclab
