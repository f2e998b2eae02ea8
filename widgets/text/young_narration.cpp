// The steps of a young collection.

#include "core-gc/heap/object_memory.h"
#include "widgets/text/narrator.h"

namespace gclab {

Narration Narrator::operator()(const event::GuaranteeChecked& e) const {
    const QString available = sizeText(e.available), expected = sizeText(e.expected), young = sizeText(e.youngUsed);
    if (!e.passed)
        return {tr("The young collection may not run."),
                !e.toSpaceEmpty ? tr("%1 still holds objects, so there is nowhere to copy to.").arg(survivorName(true))
                                : tr("Old can take %1, which covers neither the %2 expected to be promoted nor all %3 "
                                     "of the young objects.")
                                      .arg(available, expected, young)};
    const QString headline = e.available >= e.youngUsed
                                 ? tr("Old has enough room, so the young collection may run.")
                                 : tr("Old probably has enough room, so the young collection may run.");
    if (e.available < e.youngUsed && e.expected == 0_B)
        return {headline, tr("Old can take %1. That is less than all %2 of the young objects, but nothing has been "
                             "promoted so far, so the collector takes the risk.")
                              .arg(available, young)};
    return {headline,
            e.available >= e.youngUsed
                ? tr("Old can take %1, enough even if all %2 of the young objects were promoted.").arg(available, young)
                : tr("Old can take %1. That is less than all %2 of the young objects, but earlier collections suggest "
                     "that only %3 will be promoted.")
                      .arg(available, young, expected)};
}

Narration Narrator::operator()(const event::CardScanned& e) const {
    if (isG1())
        return {
            tr("%1 scans card %2, in %3.").arg(who(), countText(number(e.card)), spaceAt(scene_.rangeOf(e.card).start)),
            tr("A remembered set lists it. It covers %1, with %2 into the collection set.")
                .arg(objectsText(e.objects), referencesText(e.youngReferences))};
    return {
        tr("%1 scans dirty card %2.").arg(who(), countText(number(e.card))),
        e.youngReferences == 0
            ? tr("It covers %1, with no reference to a young object, so it is clean again.").arg(objectsText(e.objects))
            : tr("It covers %1, with %2 to the young generation. Such a reference counts as a root.")
                  .arg(objectsText(e.objects), referencesText(e.youngReferences))};
}

Narration Narrator::operator()(const event::ObjectCopied& e) const {
    const QString age = countText(e.age), threshold = countText(e.threshold), toSpace = survivorName(true);
    const auto reason = [&] {
        switch (e.reason) {
        case CopyReason::Survives:
            return tr("Its age, %1, is below the threshold, %2, and %3 has room.").arg(age, threshold, toSpace);
        case CopyReason::OldEnough: return tr("Its age, %1, has reached the threshold, %2.").arg(age, threshold);
        case CopyReason::Overflow: {
            const SceneObject* object = scene_.object(e.object);
            const Bytes size = object ? object->size() : Bytes(), free(e.toSpaceFree);
            if (isG1())
                return tr("Its age is only %1, but the survivor regions are full, so it is promoted early.").arg(age);
            if (size <= free)
                return tr("Its age is only %1, but the %2 left in %3 are too few for another promotion buffer.")
                    .arg(age, sizeText(free), toSpace);
            return tr("Its age is only %1, but it needs %2 and %3 has %4 free, so it is promoted early.")
                .arg(age, sizeText(size), toSpace, sizeText(free));
        }
        case CopyReason::AlreadyOld: return tr("Its region is being emptied, to free the garbage around it.");
        case CopyReason::AlwaysTenure: return tr("-XX:+AlwaysTenure promotes every survivor at once.");
        }
        return QString();
    };
    return {(e.reason == CopyReason::Survives || e.reason == CopyReason::AlreadyOld
                 ? tr("%1 copies %2 from %3 to %4.")
                 : tr("%1 promotes %2 from %3 to %4."))
                .arg(who(), name(e.object), spaceAt(e.from), spaceAt(e.to)),
            sentences(pointedToBy(e.referrer), reason())};
}

Narration Narrator::operator()(const event::ForwardingFollowed& e) const {
    const SceneObject* object = scene_.object(e.object);
    if (!object || object->selfForwarded)
        return {tr("%1 comes to %2 again.").arg(who(), name(e.object)),
                tr("It could not be moved and is forwarded to itself, so “%1” stays as it is.").arg(slot(e.referrer))};
    return {tr("%1 follows the forwarding pointer of %2.").arg(who(), name(e.object)),
            tr("It has been copied already, so “%1” just gets its new address in %2, %3.")
                .arg(slot(e.referrer), spaceAt(object->at), addressText(object->at))};
}

Narration Narrator::operator()(const event::PromotionFailed& e) const {
    const SceneObject* object = scene_.object(e.object);
    const QString size = sizeText(object ? object->size() : Bytes());
    if (isG1())
        return {tr("Evacuation fails: there is no room for %1.").arg(name(e.object)),
                tr("It needs %1 and no region is free (to-space exhausted). It stays, forwarded to itself, and its "
                   "region will become old.")
                    .arg(size)};
    // A hole must fit exactly or leave a block, and ParNew may have given up before it came to this object.
    const bool noHoleFits = object && e.largestHole < object->size() + Padding::smallestBlock;
    if (firstSpace(SpaceKind::Old).hasFreeList && e.largestHole < e.oldFree && noHoleFits)
        return {
            tr("Promotion fails: no hole fits %1.").arg(name(e.object)),
            tr("It needs %1. Old has %2 free, but in pieces: the largest hole has %3. A full collection must follow.")
                .arg(size, sizeText(e.oldFree), sizeText(e.largestHole))};
    return {tr("Promotion fails: there is no room for %1.").arg(name(e.object)),
            tr("It needs %1, and Old, with %2 free, cannot take it. It stays where it is, forwarded to itself, and a "
               "full collection must follow.")
                .arg(size, sizeText(e.oldFree))};
}

Narration Narrator::operator()(const event::CardKeptDirty& e) const {
    if (isG1())
        return {tr("Card %1 is queued for a remembered set.").arg(countText(number(e.card))),
                tr("%1 points to %2, in another region, which must know of that reference.")
                    .arg(name(e.holder), name(e.target))};
    return {tr("Card %1 is left dirty for the next collection.").arg(countText(number(e.card))),
            tr("%1 in Old points to %2, which is still young, so that reference must be found again.")
                .arg(name(e.holder), name(e.target))};
}

Narration Narrator::operator()(const event::YoungCleared& e) const {
    return {tr("Eden and the from-space are emptied at a stroke."),
            tr("Moving their top pointers back frees %1 (%2); garbage is never even looked at. %3 survived, and %4 "
               "went to Old.")
                .arg(objectsText(e.objects), sizeText(e.freed), sizeText(e.survived), sizeText(e.promoted))};
}

Narration Narrator::operator()(const event::SurvivorsSwapped& e) const {
    return {tr("The survivor spaces swap roles."),
            tr("%1 holds the survivors and is now the from-space. The next collection will copy to %2. Only the names "
               "change; nothing moves.")
                .arg(spaceName(scene_, e.from), spaceName(scene_, e.to))};
}

Narration Narrator::operator()(const event::ThresholdSet& e) const {
    const QString total = sizeText(e.total), desired = sizeText(e.desired);
    const auto reason = [&] {
        using R = event::ThresholdReason;
        switch (e.reason) {
        case R::AgesFit:
            return tr("All survivors together take %1, within the desired %2, so MaxTenuringThreshold applies.")
                .arg(total, desired);
        case R::AgesExceed:
            return sentences(
                e.age == 1 ? tr("The survivors of age 1 alone take %1, more than the desired %2.").arg(total, desired)
                           : tr("The survivors of ages 1 to %1 together take %2, more than the desired %3.")
                                 .arg(countText(e.age), total, desired),
                tr("The next collection promotes those of age %1 or more.").arg(e.after));
        case R::Overflow: return tr("The to-space overflowed, so objects should leave it sooner.");
        case R::SurvivorLimit:
            return tr("The survivor spaces cannot grow further, so objects should leave them sooner.");
        case R::YoungCostly:
            return tr("Young collections cost more time than full ones, so objects should be copied fewer times.");
        case R::FullCostly:
            return tr("Full collections cost more time than young ones, so objects should stay young for longer.");
        case R::Unchanged:
            return tr("Parallel Scavenge keeps no table of ages. Only its adaptive policy moves the threshold, and it "
                      "has not done so.");
        }
        return QString();
    };
    return {e.after == e.before ? tr("The tenuring threshold stays at %1.").arg(e.after)
                                : (e.after < e.before ? tr("The tenuring threshold drops from %1 to %2.")
                                                      : tr("The tenuring threshold rises from %1 to %2."))
                                      .arg(countText(e.before), countText(e.after)),
            reason()};
}

} // namespace gclab
