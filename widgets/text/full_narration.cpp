// The steps of a full collection.

#include "widgets/text/narrator.h"

namespace gclab {

Narration Narrator::operator()(const event::ObjectMarked& e) const {
    if (e.referrer.fromSatbBuffer)
        return {tr("%1 marks %2 grey.").arg(who(), name(e.object)),
                sentences(pointedToBy(e.referrer), tr("It was reachable when marking began, so it counts as live."))};
    if (inCycle() && isYoungObject(e.referrer.holder))
        return {tr("%1 marks %2 grey.").arg(who(), name(e.object)),
                sentences(pointedToBy(e.referrer),
                          tr("The cycle does not mark young objects, so it treats each of them as a root."))};
    return {tr("%1 marks %2 grey.").arg(who(), name(e.object)),
            sentences(pointedToBy(e.referrer),
                      tr("So it is alive, and waits on the mark stack for its own references to be followed."))};
}

Narration Narrator::operator()(const event::ObjectScanned& e) const {
    return {tr("%1 has scanned %2, which turns black.").arg(who(), name(e.object)),
            e.references == 0  ? tr("It points to nothing, so there is nothing to follow.")
            : e.newlyGrey == 0 ? tr("It holds %1, but none to a white object.").arg(referencesText(e.references))
                               : tr("It holds %1, and following them has turned %2 grey.")
                                     .arg(referencesText(e.references), objectsText(e.newlyGrey))};
}

Narration Narrator::operator()(const event::MarkingEnded& e) const {
    return {tr("Nothing is grey, so whatever is still white is garbage."),
            e.deadObjects == 0
                ? tr("This time there is none. Alive: %1 (%2).").arg(objectsText(e.liveObjects), sizeText(e.live))
                : tr("Alive: %1 (%2). Garbage: %3 (%4).")
                      .arg(objectsText(e.liveObjects), sizeText(e.live), objectsText(e.deadObjects), sizeText(e.dead))};
}

Narration Narrator::operator()(const event::DeadSpaceKept& e) const {
    return {tr("%1 of garbage low in %2 stay, as a filler.").arg(sizeText(e.size), spaceAt(e.at)),
            tr("That is cheaper than moving everything above. MarkSweepDeadRatio allows %1 more of such waste.")
                .arg(sizeText(e.budgetLeft))};
}

Narration Narrator::operator()(const event::AddressPlanned& e) const {
    const SceneObject* object = scene_.object(e.object);
    if (!object || object->at == e.to)
        return {tr("%1 will stay where it is.").arg(name(e.object)), tr("There is no gap below it to close.")};
    const QString headline = tr("%1 will move to %2 in %3.").arg(name(e.object), addressText(e.to), spaceAt(e.to));
    if (scene_.spaceOf(e.to) == scene_.spaceOf(object->at))
        return {headline, tr("That is the next free place, %1 lower. The address is noted in its mark word.")
                              .arg(sizeText(Address(object->at) - Address(e.to)))};
    if (isG1())
        return {headline,
                tr("A full collection slides objects across regions, and every region that it fills becomes old.")};
    return {headline,
            scene_.space(scene_.spaceOf(e.to)).kind == SpaceKind::Old
                ? tr("A full collection moves live young objects to Old whatever their age, while there is room.")
                : tr("Old has no room for it, so it is packed into the young generation.")};
}

Narration Narrator::operator()(const event::ReferencesAdjusted& e) const {
    return {e.object == ObjectId::None ? tr("%1 rewrites the roots.").arg(who())
                                       : tr("%1 rewrites the references in %2.").arg(who(), name(e.object)),
            e.changed == 0
                ? tr("None of their targets moves, so nothing changes.")
                : tr("It changes %1. A changed reference holds the address that its target has after compaction.")
                      .arg(referencesText(e.changed))};
}

Narration Narrator::operator()(const event::ObjectSlid& e) const {
    const QString move =
        tr("It goes from %1 to %2, where every reference to it will look.").arg(addressText(e.from), addressText(e.to));
    return {scene_.spaceOf(e.from) == scene_.spaceOf(e.to)
                ? tr("%1 slides %2 down by %3.").arg(who(), name(e.object), sizeText(Address(e.from) - Address(e.to)))
                : tr("%1 moves %2 from %3 to %4.").arg(who(), name(e.object), spaceAt(e.from), spaceAt(e.to)),
            sentences(move, e.ageAfter == e.ageBefore
                                ? QString()
                                : tr("Its mark word held the new address, so its age, %1, is lost.").arg(e.ageBefore))};
}

Narration Narrator::operator()(const event::CompactionEnded& e) const {
    QString reason = tr("Moving %1 has freed %2.").arg(objectsText(e.moved), sizeText(e.freed));
    if (e.moved == 0) reason = tr("Nothing had to move, and %1 are freed.").arg(sizeText(e.freed));
    if (e.freed == 0_B) reason = tr("The collector has moved %1, and freed nothing.").arg(objectsText(e.moved));
    if (e.deadKept > 0_B) reason = sentences(reason, tr("%1 of garbage stay as fillers.").arg(sizeText(e.deadKept)));
    return {tr("The heap is compact: each space's free memory is in one piece."),
            sentences(reason, e.leftInYoung > 0_B
                                  ? tr("%1 did not fit Old and stay young, so all of Old's used cards are dirty.")
                                        .arg(sizeText(e.leftInYoung))
                                  : tr("No young object is left, so every card is clean."))};
}

Narration Narrator::operator()(const event::RegionSummarised& e) const {
    return {tr("Region %1, in %2, holds %3 of live data.").arg(countText(e.index), spaceAt(e.start), sizeText(e.live)),
            tr("The mark bitmap gives the sum for its %1. Adding up the regions before it tells where its objects go.")
                .arg(sizeText(Address(e.end) - Address(e.start)))};
}

Narration Narrator::operator()(const event::DensePrefixChosen& e) const {
    const auto reason = [&] {
        using R = event::PrefixReason;
        if (firstSpace(SpaceKind::Old).used() == 0_B) return tr("Old is empty, so there is nothing to leave in place.");
        switch (e.reason) {
        case R::BestRatio:
            return e.regions == 0
                       ? tr("Compacting from the very bottom frees the most for the copying that it takes.")
                       : tr("Moving it would take much copying and free little. It keeps %1 of garbage; up to "
                            "%2 are allowed.")
                             .arg(sizeText(e.deadKept), sizeText(e.allowance));
        case R::Requested: return tr("System.gc() compacts as far as it can, so only regions with no garbage stay.");
        case R::LastAttempt:
            return tr("This is the last attempt before an OutOfMemoryError, so only regions with no garbage stay.");
        case R::HeapTooFull: return tr("More is alive than Old can hold, so only regions with no garbage stay.");
        case R::Periodic:
            return tr(
                "Every so often a full collection compacts as far as it can, so only regions with no garbage stay.");
        }
        return QString();
    };
    return {e.regions == 0 ? tr("Old gets no dense prefix: any object may move.")
                           : tr("The first %1 of Old form the dense prefix, which stays in place.")
                                 .arg(sizeText(Address(e.end) - firstSpace(SpaceKind::Old).bottom)),
            reason()};
}

Narration Narrator::operator()(const event::RegionClaimed& e) const {
    const QString live = sizeText(e.index < scene_.regions.size() ? scene_.regions[e.index].live : Bytes());
    return {
        tr("%1 claims region %2.").arg(who(), countText(e.index)),
        e.inDensePrefix
            ? tr("It lies in the dense prefix, so its %1 of live data stay, and only their references change.")
                  .arg(live)
            : tr("It will rewrite the references in the region's %1 of live data, and slide the objects.").arg(live)};
}

} // namespace gclab
