// The steps of a concurrent cycle, and CMS's own.

#include "widgets/text/narrator.h"

namespace gclab {

QString Narrator::markingReason(const event::ReferenceStored& e) const {
    const bool hides = colourOf(e.holder) == Colour::Black && colourOf(e.after) == Colour::White;
    const QString danger = hides ? tr("A black object now points to a white one.") : QString();
    switch (e.marking) {
    case event::MarkingEffect::None: return {};
    case event::MarkingEffect::SavedOldValue:
        return tr("The pre-write barrier saves the old value, %1, in the SATB buffer, so marking will still find it.")
            .arg(name(e.before));
    case event::MarkingEffect::NothingToSave:
        return hides ? sentences(danger, tr("G1 allows that: it acts only when a path to the white one is erased."))
                     : QString();
    case event::MarkingEffect::WillRescan:
        return sentences(danger, tr("The write barrier dirties card %1, so CMS will scan %2 again before it sweeps.")
                                     .arg(countText(number(e.card)), name(e.holder)));
    case event::MarkingEffect::Shaded:
        return tr("%1 was white, and could have been hidden from the marking. So the write barrier turns it grey.")
            .arg(name(e.after));
    case event::MarkingEffect::NothingToShade:
        return tr("The write barrier has nothing to do: no reference to a white object has been stored.");
    case event::MarkingEffect::BarrierOff:
        return sentences(danger,
                         colourOf(e.before) == Colour::White
                             ? tr("The marking barrier is off, so nothing notes that white %1 has lost this path.")
                                   .arg(name(e.before))
                             : tr("The marking barrier is off, so the marker will not learn of this store."));
    }
    return {};
}

Narration Narrator::operator()(const event::CycleTriggered& e) const {
    const QString used = sizeText(e.used), limit = sizeText(e.limit);
    const auto reason = [&] {
        using T = event::CycleTrigger;
        switch (e.trigger) {
        case T::Occupancy:
            return isG1() ? tr("Old and humongous regions take %1, over the threshold of %2 "
                               "(InitiatingHeapOccupancyPercent).")
                                .arg(used, limit)
                          : tr("Old holds %1, over the threshold of %2. CMS must start early, as the program allocates "
                               "while it works.")
                                .arg(used, limit);
        case T::Bootstrap:
            return tr("Old holds %1. With no statistics yet, CMS starts its first cycle from %2 on.").arg(used, limit);
        case T::Prediction:
            return tr("Old holds %1 of %2, and at this rate would fill before a later cycle could end.")
                .arg(used, limit);
        case T::OldGrew: return tr("Old had to grow for an allocation.");
        case T::Guarantee:
            return tr("Old has %1 free, and the next young collection is expected to promote %2.").arg(used, limit);
        case T::Requested: return tr("A concurrent cycle has been asked for.");
        case T::Metadata: return tr("The classes' metadata has reached its threshold, and a cycle can unload classes.");
        }
        return QString();
    };
    return {isG1() ? tr("A marking cycle is due, and will begin with the next young pause.")
                   : tr("CMS starts a cycle."),
            reason()};
}

Narration Narrator::operator()(const event::CyclePhaseBegan& e) const {
    const bool g1 = e.kind == CycleKind::G1;
    const QString cards = cardsText(e.count);
    switch (e.phase) {
    case Phase::InitialMark:
        return {tr("Initial mark: every old object is white."),
                g1 ? tr("Each old region notes its top as TAMS; what is put above it counts as live. What the roots "
                        "point to turns grey.")
                   : tr("Only the old objects that a root or a young object points to are marked now, which keeps the "
                        "pause short.")};
    case Phase::RootRegions:
        if (e.count == 0)
            return {tr("The marker has no survivor region to scan."),
                    tr("Nothing young survived the pause, so no young object can point to an old one.")};
        return {
            tr("The marker scans the survivor regions, while the program runs."),
            tr("The old objects that they point to turn grey. It must be through the %1 before the next pause moves "
               "their objects.")
                .arg(regionsText(e.count))};
    case Phase::ConcurrentMark:
        return {tr("Concurrent marking begins, and the program keeps running."),
                tr("It starts from %1 on the mark stack. The program may change references meanwhile, so a barrier "
                   "watches each store.")
                    .arg(objectsText(e.count))};
    case Phase::Preclean:
        return {
            tr("CMS precleans, while the program runs."),
            e.count == 0
                ? tr("The program has dirtied no card during marking, so there is nothing to catch up with.")
                : tr("The program has dirtied %1 during marking. Scanning them now leaves less for the remark pause.")
                      .arg(cards)};
    case Phase::AbortablePreclean:
        return {tr("CMS keeps precleaning, and waits for a good moment."),
                tr("The remark pause must scan all of Eden, and should not follow a young pause at once. Waiting to be "
                   "scanned: %1.")
                    .arg(cards)};
    case Phase::Remark:
        return {tr("Remark: the marking catches up with the program."),
                g1 ? tr("The SATB buffers still hold %1. With the world stopped, no more can arrive.")
                         .arg(referencesText(e.count))
                   : tr("CMS scans the roots, the young generation and %1 again. With the world stopped, nothing can "
                        "change.")
                         .arg(cards)};
    case Phase::Sweep:
        return {tr("CMS sweeps Old, while the program runs."),
                tr("White objects become holes on the free lists. Nothing moves, so no reference has to change.")};
    case Phase::Reset:
        return {tr("CMS resets its marks."), tr("The mark bitmap is cleared, ready for the next cycle.")};
    case Phase::Cleanup:
        return {tr("Cleanup: G1 counts what is live in each region."),
                tr("That is the marked objects plus all above TAMS. Nothing is copied in this pause.")};
    case Phase::Mixed:
        return {tr("Mixed collections are next."),
                tr("After one more young pause, each pause also evacuates some of the %1 in the ranking.")
                    .arg(regionsText(e.count))};
    default: return (*this)(event::PhaseBegan{e.phase, e.count, 0});
    }
}

Narration Narrator::operator()(const event::CardRescanned& e) const {
    return {
        tr("%1 scans card %2 again.").arg(who(), countText(number(e.card))),
        sentences(e.fromModUnion
                      ? tr("A young collection cleaned it, but the mod-union table remembers that it was dirty.")
                      : tr("The program has written to it since marking began."),
                  e.markedObjects == 0
                      ? tr("It covers no marked object, so nothing can have been missed.")
                      : tr("Its marked objects (%1) may now point to white ones.").arg(countText(e.markedObjects)))};
}

Narration Narrator::operator()(const event::ModUnionSaved& e) const {
    return {tr("CMS saves %1 in the mod-union table.").arg(cardsText(e.cards)),
            tr("The young collection is about to clean the dirty cards, but the marking still needs to know of those "
               "stores.")};
}

Narration Narrator::operator()(const event::AbortablePrecleanEnded& e) const {
    const QString eden = fillText(e.edenUsed, e.edenCapacity),
                  ends = tr("Precleaning ends, and the remark pause is next.");
    switch (e.reason) {
    case event::PrecleanEnd::EdenHalfFull:
        return {ends, tr("Eden holds %1, so the pause falls midway between two young collections.").arg(eden)};
    case event::PrecleanEnd::TimedOut:
        return {ends, tr("It has waited as long as it may, and Eden holds %1.").arg(eden)};
    case event::PrecleanEnd::GuaranteeFails:
        return {ends, tr("Old is too full for the next young collection, so the cycle must hurry.")};
    case event::PrecleanEnd::EdenNearlyEmpty:
        return {tr("CMS skips the abortable preclean."),
                tr("Eden holds only %1, so the remark pause will be short anyway.").arg(eden)};
    }
    return {};
}

Narration Narrator::operator()(const event::SatbDrained& e) const {
    return {tr("%1 takes over an SATB buffer.").arg(who()),
            tr("It holds %1 that the program has overwritten. Each white object among them turns grey.")
                .arg(referencesText(e.entries))};
}

Narration Narrator::operator()(const event::CycleMarkingEnded& e) const {
    const QString totals =
        tr("Marked as live: %1 (%2). Garbage: %3 (%4).")
            .arg(objectsText(e.liveObjects), sizeText(e.live), objectsText(e.deadObjects), sizeText(e.dead));
    return {tr("Marking is complete: whatever is still white is garbage."),
            sentences(totals, e.floatingObjects == 0
                                  ? QString()
                                  : tr("Floating garbage, which is dead but must wait for the next cycle: %1 (%2).")
                                        .arg(objectsText(e.floatingObjects), sizeText(e.floating)))};
}

Narration Narrator::operator()(const event::RunSwept& e) const {
    const QString hole = sizeText(Address(e.end) - Address(e.start));
    return {
        tr("%1 frees %2 at %3.").arg(who(), objectsText(e.objects), addressText(e.start)),
        e.holesMerged == 0
            ? tr("That leaves a hole of %1, which goes on the free list for its size.").arg(hole)
            : tr("The %1 merge with the free memory beside them into one hole of %2.").arg(sizeText(e.freed), hole)};
}

Narration Narrator::operator()(const event::CycleEnded& e) const {
    const QString time = durationText(e.duration), cores = countText(e.cores);
    const QString cost = e.programSpeed >= 0.995F
                             ? tr("It took %1, and with %2 cores did not slow the program.").arg(time, cores)
                             : tr("For %1 it shared the cores (%2) with the program, which ran at %3 of its speed.")
                                   .arg(time, cores, percentText(qRound(100 * e.programSpeed)));
    if (e.kind == CycleKind::G1)
        return {tr("The marking cycle is over, and cleanup has freed %1.").arg(sizeText(e.freed)), cost};
    return {tr("The CMS cycle is over, and has freed %1.").arg(sizeText(e.freed)),
            sentences(cost, tr("Old has %1 free, and its largest hole has %2.")
                                .arg(sizeText(firstSpace(SpaceKind::Old).holes), sizeText(scene_.largestHole())))};
}

Narration Narrator::operator()(const event::CycleAbandoned& e) const {
    const QString phase = phaseName(e.phase);
    if (e.requested)
        return {tr("The cycle is interrupted."),
                tr("A full collection has been asked for during the phase “%1”, so the cycle's work is dropped.")
                    .arg(phase)};
    return {e.kind == CycleKind::Cms ? tr("Concurrent mode failure: the cycle has lost the race.")
                                     : tr("The marking cycle is abandoned."),
            tr("Memory ran out during the phase “%1”. Its work is lost, and one thread compacts the whole heap with "
               "the world stopped.")
                .arg(phase)};
}

} // namespace gclab
