// ParNew: Serial's heap and policy, with a young collection that several workers share. The world is stopped
// throughout.
//
//   1. Safepoint     The threads stop, and the promotion guarantee is checked.
//   2. Roots         The workers claim roots, and copy into promotion buffers of their own.
//   3. Dirty cards   They claim dirty cards.
//   4. Copy          Each works off its queue of copies, and steals from the others when it is empty.
//   5. Swap          As under Serial.
//
// Old is collected by Serial Old, on one thread.

#include "core-gc/collectors/parnew/parnew.h"

#include "core-gc/collectors/generational/classic_collector.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

class ParNew final : public ClassicCollector {
public:
    explicit ParNew(Machine& machine)
        : ClassicCollector(machine, CollectionKind::ParNew, {"ParNew", " (promotion failed)", "par new generation  "}),
          survivorPlab_(machine.plan().scale.youngPlab) {}

private:
    YoungRules youngRules() const override {
        // A classroom's buffers hold only a few objects, so a tenth of one would send every object past them.
        const uint64_t directShare = machine_.plan().scale.classroom ? 2 : 10;
        const Bytes oldPlab = machine_.plan().scale.oldPlab;
        return {CollectionKind::ParNew,
                tenuring_.threshold,
                machine_.options().alwaysTenure,
                {.exclusive = false,
                 .size = survivorPlab_,
                 .directFrom = survivorPlab_ / directShare,
                 .takesRemainder = true},
                {.exclusive = false, .size = oldPlab, .directFrom = oldPlab / directShare, .directIfNoBuffer = true}};
    }

    /// The more of its buffers a collection left unused, the more of them each worker should go through next time.
    void learnFrom(const YoungOutcome& outcome) override {
        const HeapPlan& plan = machine_.plan();
        if (!machine_.options().resizePlab || plan.scale.classroom || outcome.inSurvivorBuffers == 0_B) return;
        const double unusedShare = outcome.unusedInSurvivorBuffers.real() / outcome.inSurvivorBuffers.real();
        const double refills = std::max(1.0, std::floor(unusedShare * machine_.options().targetSurvivorRatio / 10));
        plabSize_.sample((outcome.inSurvivorBuffers - outcome.unusedInSurvivorBuffers).real() /
                         (refills * plan.workers));
        survivorPlab_ = std::max(plan.scale.smallestTlab, Bytes(uint64_t(plabSize_.value())).roundedDown(wordSize));
    }

    Bytes survivorPlab_;
    WeightedAverage plabSize_{75};
};

} // namespace

std::unique_ptr<Collector> makeParNew(Machine& machine) {
    return std::make_unique<ParNew>(machine);
}

} // namespace gclab
