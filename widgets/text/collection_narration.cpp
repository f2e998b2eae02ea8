// The steps that every collection has, and those of parallel workers.

#include "widgets/text/narrator.h"

namespace gclab {

QString Narrator::causeSentence(Cause cause) const {
    switch (cause) {
    case Cause::AllocationFailure: return tr("The cause is an allocation that failed.");
    case Cause::SystemGc: return tr("The cause is a call of System.gc().");
    case Cause::Ergonomics: return tr("The collector itself has decided on it (Ergonomics).");
    case Cause::CmsInitialMark: return tr("CMS needs the roots to hold still for a moment.");
    case Cause::CmsFinalRemark: return tr("CMS cannot finish marking while the program keeps changing references.");
    case Cause::G1EvacuationPause: return tr("The young regions are used up.");
    case Cause::G1HumongousAllocation: return tr("The cause is a humongous allocation.");
    case Cause::G1Marking: return tr("The marking cycle needs the heap to hold still for a moment.");
    case Cause::MetadataThreshold: return tr("The classes' metadata has reached its threshold.");
    case Cause::LastDitch: return tr("It is the last attempt to make room for a class's metadata.");
    case Cause::Pacing: return tr("The program has allocated enough for the next slice.");
    case Cause::User: return tr("You have asked for it.");
    }
    return {};
}

Narration Narrator::operator()(const event::CollectionBegan& e) const {
    const QString headline = isCyclePause(e.kind)                ? tr("Pause %1 begins, as part of %2's cycle.")
                             : e.kind == CollectionKind::G1Mixed ? tr("Collection %1 begins: a mixed collection by %2.")
                             : isYoung(e.kind)                   ? tr("Collection %1 begins: a young collection by %2.")
                                                                 : tr("Collection %1 begins: a full collection by %2.");
    const QString world =
        e.threadsToStop > 0
            ? tr("It must wait until every thread has stopped at a safepoint. Still running: %1.").arg(e.threadsToStop)
        : isCyclePause(e.kind) ? tr("The world is stopped, but nothing will move.")
                               : tr("The world is stopped, because objects are about to move.");
    return {headline.arg(countText(e.number), collectorName(e.kind)), sentences(causeSentence(e.cause), world)};
}

Narration Narrator::operator()(const event::ThreadArrived& e) const {
    return {tr("%1 stops at a safepoint.").arg(who()),
            e.stillRunning == 0
                ? tr("It was the last. The world is stopped, and the collector knows where every reference is.")
                : tr("A thread stops only where all its references are known, so the pause waits for the slowest. "
                     "Still running: %1.")
                      .arg(e.stillRunning)};
}

Narration Narrator::operator()(const event::PhaseBegan& e) const {
    const QString count = countText(e.count), total = countText(e.total), objects = objectsText(e.count);
    switch (e.phase) {
    case Phase::Safepoint: return {tr("The threads are asked to stop."), phasePurpose(scene_, e.phase)};
    case Phase::References:
        return {tr("The collector decides about the Reference objects."),
                tr("It has listed %1 without following them, and takes them in the order soft, weak, final, phantom.")
                    .arg(referencesText(e.count))};
    case Phase::CollectionSet:
        return {
            tr("G1 chooses the collection set."),
            tr("Every young region is in it. A mixed pause adds the old regions that free the most for their cost.")};
    case Phase::RememberedSets:
        return {tr("G1 brings the remembered sets up to date."),
                e.count == 0
                    ? tr("No card is waiting in the queue, so they are complete.")
                    : tr("The refinement thread has left %1 in the queue, and the pause must deal with them first.")
                          .arg(cardsText(e.count))};
    case Phase::FreeRegions:
        return {tr("The evacuation is done."),
                tr("Every live object has left the collection set, unless there was no room for it.")};
    case Phase::Roots:
        return {tr("The collector follows the roots."),
                tr("Locals and statics hold %1. Each young object that they point to is alive, and is copied out.")
                    .arg(referencesText(e.count))};
    case Phase::Cards:
        if (isG1())
            return {tr("G1 scans the remembered sets of the collection set."),
                    tr("They list %1 that may point into it. The rest of the heap is not looked at.")
                        .arg(cardsText(e.count))};
        return {tr("The collector looks at Old's dirty cards."),
                e.total == 0   ? tr("Old is empty, so nothing in it can point to a young object.")
                : e.count == 0 ? tr("No card is dirty, so nothing in Old points to a young object, and its %1 can be "
                                    "skipped.")
                                     .arg(cardsText(e.total))
                               : tr("Old objects may point to young ones, but only from a dirty card: %1 of %2. The "
                                    "clean ones are skipped.")
                                     .arg(count, cardsText(e.total))};
    case Phase::Copy:
        return {tr("The collector follows the references in the copies."),
                e.count == 0
                    ? tr("Nothing has been copied, so there is nothing to follow.")
                    : tr("It has copied %1 so far. Whatever a copy points to is alive too, and is copied in turn.")
                          .arg(objects)};
    case Phase::Swap:
        return {tr("The copying is done."), tr("Every reference that a live object holds has been followed.")};
    case Phase::Mark:
        return {tr("Marking begins: every object is white."),
                tr("The roots hold %1. What they lead to turns grey, then black; what stays white is garbage.")
                    .arg(referencesText(e.count))};
    case Phase::Plan:
        return {tr("The collector plans the new addresses."),
                tr("It will pack the %1 still alive from the bottom of Old, keeping their order. Nothing moves yet.")
                    .arg(objects)};
    case Phase::Summary:
        return {tr("The collector sums up the live data, region by region."),
                tr("The sums tell where each region's objects will go, so that workers can move them independently. "
                   "Regions in use: %1.")
                    .arg(total)};
    case Phase::Adjust:
        return {tr("The collector rewrites the references."),
                collectorIs(CollectionKind::ParallelOld)
                    ? tr("The roots get the new addresses now. The references inside the %1 still alive follow "
                         "during compaction.")
                          .arg(objects)
                    : tr("The roots and the %1 still alive must hold the new addresses before anything moves.")
                          .arg(objects)};
    case Phase::Move:
        return {tr("The live objects slide together."),
                tr("The collector takes the %1 in address order, so nothing is overwritten before it has moved.")
                    .arg(objects)};
    case Phase::Compact:
        return {tr("The heap is compacted, region by region."),
                tr("A worker claims a region, rewrites its objects' references and slides them. Regions in use: %1.")
                    .arg(total)};
    case Phase::Resize:
        return {tr("The collector checks the generations' sizes."),
                tr("Old now holds %1. A generation may grow if it is too full, or shrink if it is too empty.")
                    .arg(fillText(scene_.usage().old.used, scene_.usage().old.capacity))};
    default: return {tr("The next phase is %1.").arg(phaseName(e.phase)), phasePurpose(scene_, e.phase)};
    }
}

Narration Narrator::operator()(const event::FullCollectionChosen& e) const {
    const QString needed = sizeText(e.needed), available = sizeText(e.available);
    const auto reason = [&] {
        using R = event::FullReason;
        switch (e.reason) {
        case R::Requested: return tr("That is what was asked for, however much room there is.");
        case R::GuaranteeFailed:
            return tr("A young collection is too risky: Old might not hold what it would promote.");
        case R::PromotionFailed:
            return tr("The young collection could not move every live object, so Eden cannot simply be emptied.");
        case R::RequestTooLarge:
            return tr("The request is for %1, and Eden has only %2 free even now.").arg(needed, available);
        case R::Pretenured:
            return tr("A new object of %1 must go to Old, which has only %2 free.").arg(needed, available);
        case R::OldNearlyFull: return tr("Old has only %1 free, under the limit of %2.").arg(available, needed);
        case R::OldGrew:
            return tr("Old had to grow from %1 to %2 in this pause, which is a sign that it needs collecting.")
                .arg(available, needed);
        case R::YoungStillFull:
            return tr("The last full collection could not empty Eden, so a young one would have no chance.");
        case R::PromotionOutlook:
            return tr("Old has %1 free, less than the %2 that the next young collection is expected to promote.")
                .arg(available, needed);
        case R::NoFreeRegion:
            return tr("Even after a pause, no free region, or run of them, can take %1. G1's last resort is a "
                      "single-threaded compaction.")
                .arg(needed);
        case R::Metadata: return tr("A young collection cannot unload classes, and their metadata needs room.");
        case R::LastAttempt:
            return tr("%1 still fit nowhere. This is the last attempt before an OutOfMemoryError, so no garbage is "
                      "left in place.")
                .arg(needed);
        }
        return QString();
    };
    return {tr("%1 will collect the whole heap.").arg(collectorName(e.kind)), reason()};
}

Narration Narrator::operator()(const event::CollectionEnded& e) const {
    if (scene_.collection && isCyclePause(scene_.collection->kind) && e.usedAfter >= e.usedBefore)
        return {tr("Pause %1 is over, and the program goes on.").arg(countText(scene_.counters.collections)),
                tr("It took %1 (modelled), and was not meant to free anything.").arg(durationText(e.pause))};
    const QString totals = tr("The heap went from %1 to %2 in a pause of %3 (modelled).")
                               .arg(sizeText(e.usedBefore), sizeText(e.usedAfter), durationText(e.pause));
    return {tr("Collection %1 is over, and has freed %2.")
                .arg(countText(scene_.counters.collections), sizeText(e.usedBefore.less(e.usedAfter))),
            sentences(totals, e.promoted > 0_B ? tr("It promoted %1 to Old.").arg(sizeText(e.promoted)) : QString())};
}

Narration Narrator::operator()(const event::SpaceResized& e) const {
    const QString measured = percentText(e.measured), goal = percentText(e.goal);
    const auto seconds = [](double count) { return durationText(Duration(int64_t(count * 1e9))); };
    const auto reason = [&] {
        using R = event::ResizeReason;
        switch (e.reason) {
        case R::Demand:
            return tr("It must take %1 more, and has not reached its maximum.")
                .arg(sizeText(Bytes(uint64_t(e.measured))));
        case R::TooLittleFree: return tr("Only %1 of Old was free, under MinHeapFreeRatio, %2.").arg(measured, goal);
        case R::TooMuchFree:
            if (e.measured <= e.goal)
                return tr("It gives back what it grew by in this pause, since enough is free without it.");
            return tr("%1 of Old was free, over MaxHeapFreeRatio, %2.").arg(measured, goal);
        case R::FollowsOld:
            return tr("The young generation follows Old's size: NewRatio makes Old %1 times as large.").arg(e.goal);
        case R::PauseGoal:
            return tr("The pause goal is missed: pauses average %1, over MaxGCPauseMillis, %2. A smaller space is "
                      "collected sooner and faster.")
                .arg(seconds(e.measured), seconds(e.goal));
        case R::ThroughputGoal:
            return tr("The throughput goal is missed: collections take %1 of the time, and GCTimeRatio allows %2. A "
                      "larger space fills less often.")
                .arg(measured, goal);
        case R::Footprint:
            return tr("Collections take %1 of the time, within the %2 allowed, so the footprint goal gives memory "
                      "back.")
                .arg(measured, goal);
        case R::SurvivorNeed:
            return tr("It is sized for the %1 that are expected to survive the next collection.")
                .arg(sizeText(Bytes(uint64_t(e.measured))));
        }
        return QString();
    };
    return {(e.after > e.before ? tr("%1 grows from %2 to %3.") : tr("%1 shrinks from %2 to %3."))
                .arg(spaceName(scene_, e.space), sizeText(e.before), sizeText(e.after)),
            reason()};
}

Narration Narrator::operator()(const event::PlabTaken& e) const {
    const QString space = e.kind == BufferKind::OldPlab ? spaceName({.kind = SpaceKind::Old}) : survivorName(true);
    return {tr("%1 takes %2 of %3 as a promotion buffer (PLAB).").arg(who(), sizeText(e.size), space),
            sentences(tr("Inside it the worker can place copies with no lock."),
                      e.wasted > 0_B ? tr("The last %1 of its previous buffer go unused.").arg(sizeText(e.wasted))
                                     : QString())};
}

Narration Narrator::operator()(const event::CopyContested& e) const {
    return {tr("%1 and %2 race to copy %3.").arg(who(), worker(e.rival), name(e.object)),
            tr("Neither saw a forwarding pointer, so each has made a copy. The first to install its pointer by "
               "compare-and-swap wins.")};
}

Narration Narrator::operator()(const event::RaceLost& e) const {
    return {tr("%1 loses the race for %2.").arg(who(), name(e.object)),
            tr("Its compare-and-swap found the forwarding pointer of %1. It takes back its own copy, and points “%2” "
               "at the winner's.")
                .arg(worker(e.winner), slot(e.referrer))};
}

Narration Narrator::operator()(const event::WorkStolen& e) const {
    return {tr("%1 steals work from %2.").arg(who(), worker(e.victim)),
            e.victimKeeps == 0
                ? tr("Its own queue is empty, so it takes what is waiting in the other's.")
                : tr("Its own queue is empty, so it takes the oldest %1 of the %2 entries in the other's.")
                      .arg(countText(e.count), countText(uint64_t(e.count) + e.victimKeeps))};
}

Narration Narrator::operator()(const event::WorkersTerminated& e) const {
    return {hasSeveralWorkers(scene_) ? tr("The workers agree that nothing is left.")
                                      : tr("Nothing is left to follow."),
            hasSeveralWorkers(scene_)
                ? tr("Every queue is empty and no worker is busy, so no new work can appear. Steals on the way: %1.")
                      .arg(countText(e.steals))
                : tr("The queue is empty, so every live object has been found.")};
}

} // namespace gclab
