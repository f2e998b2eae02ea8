// What the program's threads do.

#include "widgets/text/narrator.h"

namespace gclab {

Narration Narrator::operator()(const event::RunBegan&) const {
    if (isG1())
        return {tr("The heap is empty, and the program is about to start."),
                tr("G1 has cut it into %1 of %2. Each becomes Eden, survivor, old or humongous as it is needed.")
                    .arg(regionsText(scene_.spaces.size()), sizeText(scene_.spaces.front().maximum))};
    return {tr("The heap is empty, and the program is about to start."),
            tr("New objects will go to Eden (%1). Those that outlive a collection move to a survivor space (%2), and "
               "in the end to Old (%3).")
                .arg(sizeText(firstSpace(SpaceKind::Eden).capacity()),
                     sizeText(firstSpace(SpaceKind::Survivor).capacity()),
                     sizeText(firstSpace(SpaceKind::Old).capacity()))};
}

Narration Narrator::operator()(const event::Allocated& e) const {
    return {tr("%1 allocates %2 in %3.").arg(who(), name(e.object), spaceAt(e.at)), placementReason(e)};
}

QString Narrator::placementReason(const event::Allocated& e) const {
    const SpaceState& eden =
        isG1() && isYoungObject(e.object) ? scene_.space(scene_.spaceOf(e.at)) : firstSpace(SpaceKind::Eden);
    const QString size = sizeText(e.size), limit = sizeText(e.limit), free = sizeText(eden.end - eden.top);
    switch (e.placement) {
    case Placement::Humongous:
        return tr("Its %1 are more than half a region, %2, so it is humongous: it gets regions of its own, and never "
                  "moves.")
            .arg(size, limit);
    case Placement::Eden:
        if (isG1()) return tr("The region's top pointer simply moves up by %1, which leaves %2 free.").arg(size, free);
        return tr("Eden's top pointer simply moves up by %1, which leaves %2 free.").arg(size, free);
    case Placement::Tlab: {
        Bytes rest;
        for (const SceneBuffer& buffer : scene_.buffers)
            if (buffer.range.contains(e.at)) rest = buffer.range.end - buffer.top;
        return tr("It takes the next %1 of the thread's own buffer (TLAB), so no lock is needed. The buffer has %2 "
                  "left.")
            .arg(size, sizeText(rest));
    }
    case Placement::OutsideTlab:
        if (isG1())
            return tr("Its %1 do not fit the thread's own buffer (TLAB), so it goes straight to the region's top.")
                .arg(size);
        return tr("Its %1 do not fit the thread's own buffer (TLAB), so it goes straight to Eden's top. Eden has %2 "
                  "left.")
            .arg(size, free);
    case Placement::FromSpace:
        return tr("Eden has only %1 free even after a full collection, so these %2 spill into the from-space.")
            .arg(free, size);
    case Placement::Pretenured:
        return tr("Its %1 reach PretenureSizeThreshold, %2, so it skips the young generation.").arg(size, limit);
    case Placement::LargerThanEden:
        return tr("Its %1 are more than all of Eden, %2, so no young collection could make room.").arg(size, limit);
    case Placement::HalfOfEden:
        return tr("Its %1 do not fit what is left of Eden and are at least half of Eden (%2), so it goes to Old "
                  "with no collection.")
            .arg(size, limit);
    case Placement::YoungIsFull:
        return tr("Eden has only %1 free and collecting cannot make room there, so Old takes these %2.")
            .arg(free, size);
    case Placement::Top:
        return tr("The top pointer simply moves up by %1, which leaves %2 free.")
            .arg(size, sizeText(inUse().end - inUse().top));
    case Placement::Hole: return holeReason(e);
    case Placement::RuntimeArea: return tr("It belongs to the JVM itself, and takes no room in the heap.");
    }
    return {};
}

Narration Narrator::operator()(const event::ReferenceStored& e) const {
    const QString place = slotPath(scene_, e.holder, e.offset);
    const bool letsGo = e.before != ObjectId::None && e.before != e.after;
    const QString marking = markingReason(e);
    return {e.after == ObjectId::None ? tr("%1 sets %2 to null.").arg(who(), place)
                                      : tr("%1 points %2 at %3.").arg(who(), place, name(e.after)),
            !marking.isEmpty()
                ? marking
                : sentences(barrierReason(e),
                            letsGo ? tr("That reference no longer holds %1.").arg(name(e.before)) : QString())};
}

QString Narrator::barrierReason(const event::ReferenceStored& e) const {
    const QString card = countText(number(e.card));
    switch (e.effect) {
    case event::CardEffect::BarrierOff:
        return isYoungObject(e.after)
                   ? tr("The card mark is switched off, so no young collection will learn of this reference from Old.")
                   : tr("The card mark is switched off, so card %1 stays as it is.").arg(card);
    case event::CardEffect::SameRegion:
        return tr("The write barrier stops early: the reference leads into no other region.");
    case event::CardEffect::OutsideOld:
        if (isG1() && isYoungObject(e.holder))
            return tr("The write barrier stops early: %1 is young, and every pause scans all live young objects.")
                .arg(name(e.holder));
        return isYoungObject(e.holder)
                   ? tr("The write barrier marks a card, but %1 is young, and only Old's cards are ever scanned.")
                         .arg(name(e.holder))
                   : tr("%1 lies outside the heap, so its references count as roots.").arg(name(e.holder));
    case event::CardEffect::Dirtied:
        if (isG1())
            return tr("The reference crosses regions, so the write barrier dirties card %1 and queues it for the "
                      "target's remembered set.")
                .arg(card);
        return isYoungObject(e.after)
                   ? tr("Old now points to a young object. The write barrier dirties card %1, so the next young "
                        "collection finds this reference without searching all of Old.")
                         .arg(card)
                   : tr("The write barrier dirties card %1. It does so after every reference store, without looking "
                        "at what is stored.")
                         .arg(card);
    case event::CardEffect::AlreadyDirty:
        if (isG1()) return tr("The write barrier stops: card %1 is dirty and queued already.").arg(card);
        return tr("The write barrier marks card %1, which is dirty already: marking is cheaper than checking.")
            .arg(card);
    }
    return {};
}

Narration Narrator::operator()(const event::ElementsCopied& e) const {
    return {tr("%1 copies %2 from %3 to %4.").arg(who(), referencesText(e.count), name(e.from), name(e.to)),
            e.cardsDirtied > 0
                ? tr("System.arraycopy runs the write barrier once for the whole range, and dirties %1.")
                      .arg(cardsText(e.cardsDirtied))
                : tr("Only the references are copied, not the objects. No clean card of Old is touched.")};
}

Narration Narrator::operator()(const event::RootAssigned& e) const {
    const QString root = rootName(scene_, e.root);
    const QString released =
        e.before == ObjectId::None || e.before == e.after
            ? QString()
            : tr("The root lets go of %1, which is garbage unless something else leads to it.").arg(name(e.before));
    if (e.after == ObjectId::None)
        return {tr("“%1” becomes null.").arg(root),
                sentences(released, tr("Nothing is freed until a collection runs."))};
    return {tr("“%1” now points to %2.").arg(root, name(e.after)),
            released.isEmpty() ? tr("That is a root, and whatever a root leads to stays alive.") : released};
}

Narration Narrator::operator()(const event::Printed& e) const {
    return {tr("%1 prints “%2”.").arg(who(), QString::fromUtf8(e.text.data()).simplified()),
            e.isError ? tr("The line goes to System.err.") : tr("The line goes to System.out.")};
}

Narration Narrator::operator()(const event::Thrown& e) const {
    return {tr("%1 throws %2.").arg(who(), name(e.exception)),
            tr("An exception is an object like any other. Each frame that it leaves takes its roots with it.")};
}

Narration Narrator::operator()(const event::Uncaught& e) const {
    const QString message = text(e.message).simplified();
    return {tr("Nothing in %1 catches the %2.").arg(who(), typeName(*scene_.catalog, e.exception, 0)),
            sentences(message.isEmpty() ? QString() : tr("Its message is “%1”.").arg(message),
                      tr("The thread prints a stack trace and ends."))};
}

Narration Narrator::operator()(const event::Computed& e) const {
    return {tr("%1 computes without touching the heap's references.").arg(who()),
            tr("In %1 loop turns and calls it has made no object, so the collector has nothing to do.")
                .arg(countText(e.loopsAndCalls))};
}

Narration Narrator::operator()(const event::TlabTaken& e) const {
    return {tr("%1 takes %2 of Eden as its own buffer (TLAB).").arg(who(), sizeText(e.size)),
            sentences(tr("Inside it the thread can allocate with no lock."),
                      e.wasted > 0_B ? tr("The last %1 of its previous buffer go unused.").arg(sizeText(e.wasted))
                                     : QString())};
}

Narration Narrator::operator()(const event::AllocationFailed& e) const {
    const QString type = typeName(*scene_.catalog, e.type, e.length), size = sizeText(e.size);
    if (isG1())
        return {tr("There is no room for a new %1.").arg(type),
                e.wantsOld
                    ? tr("It is humongous: %1 needs free regions side by side for its %2, and asks for a pause.")
                          .arg(who(), size)
                    : tr("%1 needs %2 and Eden may take no more regions, so it asks for a pause.").arg(who(), size)};
    if (e.wantsOld)
        return {
            tr("Old has no room for a new %1.").arg(type),
            tr("%1 needs %2 and Old has %3 free, so it asks for a collection.").arg(who(), size, sizeText(e.oldFree))};
    return {
        tr("Eden has no room for a new %1.").arg(type),
        tr("%1 needs %2 and Eden has %3 free, so it asks for a collection.").arg(who(), size, sizeText(e.edenFree))};
}

Narration Narrator::operator()(const event::HeapExhausted& e) const {
    if (e.overheadLimit)
        return {tr("The JVM gives up: GC overhead limit exceeded."),
                tr("Nearly all the time goes to full collections that leave only %1 free in Old, so %2 gets an "
                   "OutOfMemoryError.")
                    .arg(sizeText(e.oldFree), who())};
    return {tr("The heap is out of memory."),
            tr("After every kind of collection, %1 fit neither Eden (%2 free) nor Old (%3 free), so %4 gets an "
               "OutOfMemoryError.")
                .arg(sizeText(e.size), sizeText(e.edenFree), sizeText(e.oldFree), who())};
}

Narration Narrator::operator()(const event::CollectionRequested& e) const {
    if (scene_.handThread && moment_.happening.actor == Actor::of(*scene_.handThread))
        return {tr("You ask for a collection."), tr("The heap holds %1 now.").arg(sizeText(scene_.usage().used()))};
    return {tr("%1 calls System.gc().").arg(who()),
            e.ignored ? tr("-XX:+DisableExplicitGC is set, so nothing happens.")
                      : tr("That asks for a full collection, whether the heap needs one or not. It holds %1 now.")
                            .arg(sizeText(scene_.usage().used()))};
}

Narration Narrator::operator()(const event::ThreadStarted& e) const {
    return {tr("The thread %1 starts to run.").arg(threadName(scene_, e.thread)),
            tr("It shares the heap but has its own stack, whose references are roots too.")};
}

Narration Narrator::operator()(const event::ThreadEnded&) const {
    return {tr("The thread %1 ends.").arg(who()), tr("Its stack is gone, so whatever only it could reach is garbage.")};
}

Narration Narrator::operator()(const event::ThreadParked& e) const {
    const QString other = threadName(scene_, e.awaited);
    const QString reason = tr("A waiting thread counts as stopped, so no collection has to wait for it. Its stack "
                              "still holds roots.");
    switch (e.activity) {
    case Activity::Sleeping: return {tr("%1 sleeps for %2.").arg(who(), durationText(e.timeout)), reason};
    case Activity::Joining:
        if (e.hasAwaited) return {tr("%1 waits for %2 to end.").arg(who(), other), reason};
        break;
    case Activity::Blocked:
        return {e.hasAwaited ? tr("%1 waits for a lock that %2 holds.").arg(who(), other)
                             : tr("%1 waits for a lock.").arg(who()),
                reason};
    case Activity::Waiting: return {tr("%1 waits to be notified.").arg(who()), reason};
    default: break;
    }
    return {tr("%1 waits.").arg(who()), reason};
}

Narration Narrator::operator()(const event::RanAtFullSpeed&) const {
    const Counters& counters = scene_.counters;
    return {tr("The program runs at full speed."),
            tr("Collections so far: %1 young and %2 full, with pauses of %3 in all. Pause to see the objects again.")
                .arg(countText(counters.young), countText(counters.full),
                     durationText(counters.youngTime + counters.fullTime))};
}

Narration Narrator::operator()(const event::RecordingResumed& e) const {
    return {tr("Every step is recorded again."),
            tr("A walk of the heap found %1. Objects have new numbers, and their earlier lives are unknown.")
                .arg(objectsText(e.objects))};
}

Narration Narrator::operator()(const event::RunFinished& e) const {
    const Counters& counters = scene_.counters;
    QString totals = counters.collections == 0 ? tr("It never needed a collection.")
                                               : tr("Collections: %1 young and %2 full, with pauses of %3 in all.")
                                                     .arg(countText(counters.young), countText(counters.full),
                                                          durationText(counters.youngTime + counters.fullTime));
    if (counters.cyclePauses > 0)
        totals = sentences(totals, tr("Pauses of marking cycles: %1 more.").arg(countText(counters.cyclePauses)));
    switch (e.ending) {
    case event::Ending::Finished:
        return {e.status == 0 ? tr("The program has finished.")
                              : tr("The program has ended with an error (exit status %1).").arg(e.status),
                totals};
    case event::Ending::Exited: return {tr("The program has called System.exit(%1).").arg(e.status), totals};
    case event::Ending::Deadlock: {
        QString reason = tr("Every thread is waiting, so none can wake another.");
        int named = 0;
        for (const SceneThread& thread : scene_.threads)
            if (thread.awaited && ++named <= 4)
                reason = sentences(reason,
                                   tr("%1 waits for %2.").arg(text(thread.name), threadName(scene_, *thread.awaited)));
        return {tr("The program is deadlocked."), reason};
    }
    case event::Ending::LostObject:
        return {tr("The run stops: it has lost a reachable object."),
                tr("A real JVM would go on with a dangling reference. Run it again with the barrier on.")};
    case event::Ending::Fault: return {tr("The run cannot go on."), text(e.detail).simplified()};
    }
    return {};
}

} // namespace gclab
