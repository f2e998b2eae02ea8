// G1's own steps.

#include "widgets/text/narrator.h"

namespace gclab {

Narration Narrator::operator()(const event::EdenRegionTaken& e) const {
    return {tr("%1 takes free region %2 for Eden.").arg(who(), countText(number(e.region))),
            tr("The young generation now has %1 of the %2 that it may take before the next pause.")
                .arg(countText(e.youngRegions), regionsText(e.target))};
}

Narration Narrator::operator()(const event::CardRefined& e) const {
    const QString target = spaceName(scene_, e.firstTarget);
    return {
        tr("%1 refines card %2, in %3.").arg(who(), countText(number(e.card)), spaceAt(scene_.rangeOf(e.card).start)),
        e.targets == 0 ? tr("It points into no other region, so it is simply clean again.")
        : e.targets == 1
            ? tr("It points into %1, so it enters that region's remembered set, and is clean again.").arg(target)
            : tr("It points into %1, such as %2. It enters the remembered set of each, and is clean again.")
                  .arg(regionsText(e.targets), target)};
}

Narration Narrator::operator()(const event::RegionConsidered& e) const {
    using V = event::RegionVerdict;
    const QString garbage = sizeText(e.garbage), predicted = durationText(e.predicted),
                  left = durationText(std::max(e.timeLeft, Duration()));
    const QString taken = tr("G1 adds old region %1 to the collection set.").arg(number(e.region));
    const QString passed = tr("G1 leaves old region %1, and all ranked below it.").arg(number(e.region));
    switch (e.verdict) {
    case V::TakenForMinimum:
        return {taken, tr("It frees %1 for a predicted %2. Each mixed pause must take at least %3, whatever the cost.")
                           .arg(garbage, predicted, regionsText(e.limit))};
    case V::TakenInTime:
        return {taken, tr("It frees %1 for a predicted %2, which fits the %3 left of the pause goal.")
                           .arg(garbage, predicted, left)};
    case V::LeftNoTime:
        return {passed,
                tr("It would take a predicted %1, and only %2 are left of the pause goal.").arg(predicted, left)};
    case V::LeftAtLimit:
        return {passed,
                tr("No pause takes more than %1 of Old (G1OldCSetRegionThresholdPercent).").arg(regionsText(e.limit))};
    case V::LeftNotWorthIt:
        return {passed,
                tr("Together they hold no more garbage than the %1 of the heap that G1HeapWastePercent tolerates.")
                    .arg(percentText(e.limit))};
    case V::LeftFixedYoung:
        return {passed,
                tr("The young size is fixed, so a pause takes only the minimum of %1.").arg(regionsText(e.limit))};
    }
    return {};
}

Narration Narrator::operator()(const event::CollectionSetChosen& e) const {
    return {tr("The collection set has %1.").arg(regionsText(e.edenRegions + e.survivorRegions + e.oldRegions)),
            tr("Eden: %1, survivor: %2, old: %3. G1 predicts a pause of %4, against a goal of %5.")
                .arg(countText(e.edenRegions), countText(e.survivorRegions), countText(e.oldRegions),
                     durationText(e.predicted), durationText(e.goal))};
}

Narration Narrator::operator()(const event::CollectionSetFreed& e) const {
    return {tr("G1 frees %1 at a stroke.").arg(regionsText(e.regions)),
            sentences(tr("It copied %1 out, and never looked at the garbage: %2 (%3).")
                          .arg(sizeText(e.copied), objectsText(e.objects), sizeText(e.freed)),
                      e.failedRegions == 0
                          ? QString()
                          : tr("It could not empty %1, now counted as old.").arg(regionsText(e.failedRegions)))};
}

Narration Narrator::operator()(const event::HumongousReclaimed& e) const {
    return {tr("G1 frees a humongous %1 early.").arg(typeName(*scene_.catalog, e.type, e.length)),
            tr("The pause found no reference to its %1, so %2 can be freed with no marking cycle.")
                .arg(sizeText(e.size), regionsText(e.regions))};
}

Narration Narrator::operator()(const event::EmptyRegionFreed& e) const {
    return {tr("Cleanup frees region %1.").arg(number(e.region)),
            tr("Marking found nothing live in its %1, so nothing has to be copied.").arg(sizeText(e.freed))};
}

Narration Narrator::operator()(const event::RegionsRanked& e) const {
    const QString reclaimable = sizeText(e.reclaimable), tolerated = sizeText(e.tolerated);
    const QString outlook =
        e.candidates == 0 ? tr("No old region is worth evacuating, so no mixed collection follows.")
        : e.reclaimable > e.tolerated
            ? tr("They hold %1 of garbage, more than the %2 tolerated, so mixed collections follow.")
                  .arg(reclaimable, tolerated)
            : tr("They hold %1 of garbage, within the %2 tolerated, so no mixed collection follows.")
                  .arg(reclaimable, tolerated);
    return {e.candidates == 0 ? tr("G1 finds no old region to rank.")
                              : tr("G1 ranks %1, garbage first.").arg(regionsText(e.candidates)),
            sentences(outlook, e.tooLive == 0
                                   ? QString()
                                   : tr("Left out as too full of live data: %1.").arg(regionsText(e.tooLive)))};
}

Narration Narrator::operator()(const event::YoungTargetSet& e) const {
    const auto reason = [&] {
        using R = event::YoungSizeReason;
        switch (e.reason) {
        case R::PauseGoal:
            return tr("That is the most whose predicted pause, %1, meets the goal of %2.")
                .arg(durationText(e.predicted), durationText(e.goal));
        case R::LowerBound:
            return tr("It may not be smaller. The predicted pause is %1, against a goal of %2.")
                .arg(durationText(e.predicted), durationText(e.goal));
        case R::UpperBound:
            return tr("The pause goal of %1 would allow more, but G1MaxNewSizePercent does not.")
                .arg(durationText(e.goal));
        case R::Reserve: return tr("More would eat into the free regions that G1ReservePercent keeps for evacuation.");
        case R::Fixed: return tr("The flags fix its size, so the pause goal has no say.");
        case R::MixedAhead:
            return tr("Mixed collections keep it small, which leaves time in the pause for old regions.");
        }
        return QString();
    };
    return {e.after == e.before
                ? tr("The young generation stays at %1.").arg(regionsText(e.after))
                : tr("The young generation goes from %1 to %2.").arg(countText(e.before), regionsText(e.after)),
            reason()};
}

Narration Narrator::operator()(const event::HeapResized& e) const {
    return {(e.after > e.before ? tr("The heap grows from %1 to %2.") : tr("The heap shrinks from %1 to %2."))
                .arg(sizeText(e.before), sizeText(e.after)),
            e.afterFullCollection
                ? tr("After a full collection, its free share must lie between MinHeapFreeRatio and MaxHeapFreeRatio.")
                : tr("Pauses take more of the time than GCTimeRatio allows, and a larger heap needs fewer.")};
}

} // namespace gclab
