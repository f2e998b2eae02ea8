// How objects and classes die, and what the user does by hand.

#include "widgets/text/narrator.h"

namespace gclab {

Narration Narrator::operator()(const event::ReferenceDiscovered& e) const {
    return {
        tr("%1 lists %2 instead of following it.").arg(who(), name(e.object)),
        tr("A %1 reference does not make %2 live. The collector decides once it has followed all strong references.")
            .arg(referenceKindName(e.kind), name(e.referent))};
}

Narration Narrator::operator()(const event::SoftReferenceKept& e) const {
    return {tr("%1 keeps %2 alive.").arg(name(e.object), name(e.referent)),
            tr("The soft reference has gone unused for %1. With this much free memory it may do so for %2.")
                .arg(durationText(e.idle), durationText(e.allowed))};
}

Narration Narrator::operator()(const event::ReferenceProcessed& e) const {
    const QString reference = name(e.object), referent = name(e.referent),
                  cleared = tr("%1 clears %2.").arg(who(), reference);
    switch (e.reason) {
    case event::ReferenceFate::ReferentIsLive:
        return {tr("%1 stays as it is.").arg(reference),
                tr("A stronger path leads to %1, so it is alive anyway.").arg(referent)};
    case event::ReferenceFate::Cleared:
        return {cleared,
                e.kind == ReferenceKind::Phantom
                    ? tr("%1 is gone for good. The phantom reference goes to its queue, to tell the program so.")
                          .arg(referent)
                : e.kind == ReferenceKind::Soft
                    ? tr("Only soft references led to %1, and it has gone unused for too long. Now get() returns null.")
                          .arg(referent)
                    : tr("No strong or soft path leads to %1, so from now on get() returns null.").arg(referent)};
    case event::ReferenceFate::ClearedForRoom:
        return {cleared, tr("Before an OutOfMemoryError every soft reference is cleared, however recently %1 was used.")
                             .arg(referent)};
    case event::ReferenceFate::Revived:
        return {tr("%1 is unreachable, but is kept for its finalize().").arg(referent),
                tr("It stays, with all that it points to, and %1 goes to the Finalizer thread's queue. Only a later "
                   "collection can free it.")
                    .arg(reference)};
    }
    return {};
}

Narration Narrator::operator()(const event::MilestoneReached& e) const {
    const QString object = name(e.object);
    switch (e.reason) {
    case event::Milestone::FinalizerRegistered:
        return {tr("%1 gets a Finalizer.").arg(object),
                tr("Its class has a finalize() method, so it will take at least two collections to disappear.")};
    case event::Milestone::Enqueued:
        return {tr("%1 puts %2 on its queue.").arg(who(), object),
                tr("The collector has handed it over, and whoever polls the queue now finds it.")};
    case event::Milestone::FinalizeBegins:
        return {tr("%1 runs finalize() on %2.").arg(who(), object),
                tr("That happens only once. If the method stores “this” somewhere reachable, the object is rescued.")};
    case event::Milestone::FinalizeEnded:
        return {tr("The Finalizer lets go of %1.").arg(object),
                tr("Unless finalize() has rescued it, it is garbage now. It will never be finalized again.")};
    case event::Milestone::Interned:
        return {
            tr("%1 enters the string table.").arg(object),
            tr("It stays an ordinary object in the heap. The table alone does not keep it through a full collection.")};
    }
    return {};
}

Narration Narrator::operator()(const event::StringTablePruned& e) const {
    return {tr("The string table is pruned."),
            tr("Interned strings that nothing else reaches leave it. Removed: %1. Kept: %2.")
                .arg(countText(e.removed), countText(e.kept))};
}

Narration Narrator::operator()(const event::ClassLoaded& e) const {
    return {tr("%1 loads the class %2.").arg(who(), text(e.name)),
            (scene_.metaspace.permGen
                 ? tr("Its metadata takes %1 of PermGen, which now holds %2. In the heap, %3 stands for it.")
                 : tr("Its metadata takes %1 of Metaspace, which now holds %2. In the heap, %3 stands for it."))
                .arg(sizeText(e.size), sizeText(scene_.metaspace.used), name(e.object))};
}

Narration Narrator::operator()(const event::ClassesUnloaded& e) const {
    return {e.classes == 1 ? tr("A class is unloaded.") : tr("%1 classes are unloaded.").arg(countText(e.classes)),
            tr("Neither an instance, nor a Class object, nor the loader is reachable, so %1 of metadata are freed.")
                .arg(sizeText(e.freed))};
}

Narration Narrator::operator()(const event::MetadataLimitReached& e) const {
    return {
        scene_.metaspace.permGen ? tr("PermGen has no room for another class.")
                                 : tr("Metaspace has no room for another class."),
        (e.isMaximum
             ? tr("It holds %1, and its maximum is %2. A collection must unload classes, or an OutOfMemoryError "
                  "follows.")
             : tr("It holds %1, and its threshold is %2. A collection looks for classes to unload before it grows."))
            .arg(sizeText(e.used), sizeText(e.limit))};
}

Narration Narrator::operator()(const event::ObjectLost& e) const {
    const auto when = [](uint64_t step, uint32_t line) {
        return line == 0 ? tr("step %1").arg(countText(step))
                         : tr("step %1, line %2").arg(countText(step), countText(line));
    };
    const QString holder = e.holder == ObjectId::None ? tr("a root") : name(e.holder),
                  stored = when(e.storeStep, e.storeLine);
    QString reason = e.storeStep == 0 ? tr("It is held by %1, unseen by the collector.").arg(holder)
                     : e.barrier == BarrierOff::Card
                         ? tr("It was stored in %1 (%2), and with the card mark off, no young collection looked there.")
                               .arg(holder, stored)
                         : tr("It was stored in %1 (%2), which the marker had finished with.").arg(holder, stored);
    if (e.eraseStep != 0)
        reason = sentences(reason, tr("The path from %1 was erased (%2), and no barrier noticed.")
                                       .arg(e.erasedFrom == ObjectId::None ? tr("a root") : name(e.erasedFrom),
                                            when(e.eraseStep, e.eraseLine)));
    return {tr("%1 is lost: it is reachable, yet about to be freed.").arg(name(e.object)), reason};
}

Narration Narrator::operator()(const event::ActionRefused& e) const {
    const auto reason = [&] {
        switch (e.reason) {
        case event::Refusal::Gone: return tr("That object or root no longer exists.");
        case event::Refusal::Unreachable:
            return tr("%1 is garbage, and no program could touch it.").arg(name(e.object));
        case event::Refusal::WrongType: return tr("That field cannot hold an object of that type.");
        case event::Refusal::NotTheUsers: return tr("That belongs to a library class or to the JVM itself.");
        case event::Refusal::NoCycle: return tr("This collector has no concurrent cycle, or one is running already.");
        }
        return QString();
    };
    return {tr("That cannot be done."), reason()};
}

Narration Narrator::operator()(const event::Idled&) const {
    return {tr("The heap waits for you."),
            tr("There is no program. Allocate objects, link them, and ask for a collection.")};
}

} // namespace gclab
