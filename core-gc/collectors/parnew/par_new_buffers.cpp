#include "core-gc/collectors/parnew/par_new_buffers.h"

#include "core-gc/machine/machine.h"

namespace gclab {

ParNewBuffers::ParNewBuffers(const Machine& machine)
    : machine_(machine), survivorPlab_(machine.plan().scale.youngPlab) {}

void ParNewBuffers::complete(YoungRules& rules) const {
    const Scale& scale = machine_.plan().scale;
    rules.alwaysTenure = machine_.options().alwaysTenure;
    rules.survivorBuffers = {.exclusive = false,
                             .size = survivorPlab_,
                             .directFrom = survivorPlab_ / scale.plabWasteDivisor,
                             .takesRemainder = true};
    rules.oldBuffers = {.exclusive = false,
                        .size = scale.oldPlab,
                        .directFrom = scale.oldPlab / scale.plabWasteDivisor,
                        .directIfNoBuffer = true};
}

/// The more of its buffers a collection left unused, the more of them each worker should go through next time.
void ParNewBuffers::learnFrom(const YoungOutcome& outcome) {
    const HeapPlan& plan = machine_.plan();
    if (!machine_.options().resizePlab || plan.scale.classroom || outcome.inSurvivorBuffers == 0_B) return;
    const double unusedShare = outcome.unusedInSurvivorBuffers.real() / outcome.inSurvivorBuffers.real();
    const double refills = std::max(1.0, std::floor(unusedShare * machine_.options().targetSurvivorRatio / 10));
    wanted_.sample((outcome.inSurvivorBuffers - outcome.unusedInSurvivorBuffers).real() / (refills * plan.workers));
    survivorPlab_ = std::max(plan.scale.smallestTlab, Bytes(uint64_t(wanted_.value())).roundedDown(wordSize));
}

} // namespace gclab
