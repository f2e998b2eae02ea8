#include "core-gc/collectors/generational/serial_old.h"

#include "core-gc/collect/compacting/slider.h"
#include "core-gc/collectors/generational/compaction.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

/// While nothing in a space has to move, a run of garbage within the budget is cheaper to keep than to close.
void keepDeadSpace(Collection& collection, Compaction& compaction, Range source, Bytes budget) {
    const LiveMap& live = compaction.live();
    for (Address at = live.nextDead(source); at < source.end; at = live.nextDead({at, source.end})) {
        const Range run{at, live.nextLive({at, source.end})};
        if (run.size() > budget) return;
        budget -= run.size();
        compaction.keepDead(run);
        collection.note(event::DeadSpaceKept{run.start.ref(), run.size(), budget});
    }
}

} // namespace

void SerialOld::collect(Collection& collection, bool lastAttempt) {
    const Options& options = heap_.machine().options();
    const bool compactsFully = ++invocations_ % std::max(1U, options.markSweepAlwaysCompactCount) == 0 || lastAttempt;
    const auto budgetOf = [&](size_t index, const Space& space) {
        if (compactsFully || deadSpace_ == DeadSpace::Nowhere || (index != 0 && deadSpace_ == DeadSpace::InOld))
            return 0_B;
        return space.capacity() * options.markSweepDeadRatio.value_or(5) / 100;
    };

    Compaction compaction(collection, heap_, 1);

    collection.beginPhase(Phase::Plan, compaction.liveObjects());
    size_t destination = 0;
    for (size_t index = 0; index < Compaction::spaceCount; ++index) {
        for (Range rest = compaction.space(index).usedRange(); !rest.empty();) {
            if (rest.start == compaction.top(destination))
                keepDeadSpace(collection, compaction, rest, budgetOf(index, compaction.space(index)));
            // The first object that does not fit moves the destination on for good. Its own space always has room.
            const Address cut = compaction.slideWhatFits(rest, destination);
            if (cut != rest.end) ++destination;
            rest.start = cut;
        }
    }

    Slider slider(collection, compaction.plan(), Slider::Ages::Reset);
    slider.slideAlone(compaction.liveObjects());
    compaction.finish(slider.objectsMoved());
}

} // namespace gclab
