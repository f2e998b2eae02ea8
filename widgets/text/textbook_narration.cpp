// The steps of the textbook algorithms, wherever the words for HotSpot's collectors would be wrong.

#include "widgets/text/narrator.h"

#include "core-gc/heap/object_memory.h"
#include "core-gc/journal/scene/reachability.h"

namespace gclab {

class Narrator::Textbook : Narrator {
    Q_DECLARE_TR_FUNCTIONS(TextbookNarrator)
public:
    using Words = std::optional<Narration>;

    explicit Textbook(const Moment& moment) : Narrator(moment) {}

    Words operator()(const auto&) const { return {}; }

    // ---- The program

    Words operator()(const event::RunBegan& e) const {
        return with(usual(e).headline, plan().arg(sizeText(inUse().capacity())));
    }

    Words operator()(const event::ReferenceStored& e) const {
        if (e.marking != event::MarkingEffect::None) return {};
        if (scene_.countsReferences()) return with(usual(e).headline, counts(e.before, e.after));
        return with(usual(e).headline, sentences(scene_.collector == CollectorId::Incremental
                                                     ? tr("No marking is under way, so the write barrier does nothing.")
                                                     : tr("This algorithm needs no write barrier."),
                                                 e.before == ObjectId::None || e.before == e.after
                                                     ? QString()
                                                     : tr("That reference no longer holds %1.").arg(name(e.before))));
    }

    Words operator()(const event::RootAssigned& e) const {
        return scene_.countsReferences() ? with(usual(e).headline, counts(e.before, e.after)) : Words();
    }

    Words operator()(const event::ElementsCopied& e) const {
        return with(usual(e).headline, scene_.countsReferences()
                                           ? tr("Each of them raises one count, and what it replaces lowers one.")
                                           : tr("Only the references are copied, not the objects."));
    }

    Words operator()(const event::AllocationFailed& e) const {
        const QString type = typeName(*scene_.catalog, e.type, e.length);
        return with(isFragmented(e.size)              ? tr("No hole fits a new %1.").arg(type)
                    : inUse().kind == SpaceKind::Half ? tr("The from-space has no room for a new %1.").arg(type)
                                                      : tr("The heap has no room for a new %1.").arg(type),
                    sentences(shortage(e.size), scene_.countsReferences()
                                                    ? tr("Reference counting has no collection to fall back on.")
                                                    : tr("So %1 asks for a collection.").arg(who())));
    }

    Words operator()(const event::HeapExhausted& e) const {
        return with(isFragmented(e.size) ? tr("The request is refused, although enough is free in all.")
                                         : usual(e).headline,
                    sentences(shortage(e.size), tr("%1 gets an OutOfMemoryError.").arg(who())));
    }

    Words operator()(const event::CollectionRequested& e) const {
        if (!scene_.countsReferences()) return {};
        return with(usual(e).headline,
                    tr("Reference counting has no collections. What it can free is free already, and a cycle stays."));
    }

    Words operator()(const event::RanAtFullSpeed& e) const {
        return with(usual(e).headline, sentences(totals(), tr("Pause to see the objects again.")));
    }

    Words operator()(const event::RunFinished& e) const {
        return e.ending <= event::Ending::Exited ? with(usual(e).headline, totals()) : Words();
    }

    // ---- Collections

    Words operator()(const event::CollectionBegan& e) const {
        if (e.kind == CollectionKind::Slice)
            return with(tr("Slice %1 begins.").arg(countText(e.number)),
                        e.cause == Cause::Pacing && !scene_.cycle
                            ? tr("The heap is about to hold more than %1, so a cycle starts while there is room.")
                                  .arg(sizeText(scene_.cycleThreshold))
                        : e.cause == Cause::AllocationFailure
                            ? tr("The room has run out before the cycle has ended, so this pause does all the rest.")
                            : sentences(causeSentence(e.cause), tr("It stops for a little of the collector's work.")));
        return with(tr("Collection %1 begins.").arg(countText(e.number)),
                    sentences(causeSentence(e.cause), tr("The program stands still until it is over.")));
    }

    Words operator()(const event::CollectionEnded& e) const {
        if (!collectorIs(CollectionKind::Slice)) return {};
        const QString time = durationText(e.pause), freed = sizeText(e.usedBefore.less(e.usedAfter));
        if (!scene_.cycle)
            return with(tr("The sweep has reached the end of the heap, and the cycle is over."),
                        tr("This slice took %1 (modelled) and freed %2. The next cycle starts above %3.")
                            .arg(time, freed, sizeText(scene_.cycleThreshold)));
        return with(
            tr("The slice is over, and the program goes on."),
            e.usedAfter < e.usedBefore
                ? tr("It took %1 (modelled) and freed %2.").arg(time, freed)
                : tr("It took %1 (modelled). Still grey: %2.").arg(time, objectsText(scene_.queueLength(WorkerId(0)))));
    }

    Words operator()(const event::FullCollectionChosen& e) const {
        return with(tr("This time soft references are cleared too."),
                    tr("%1 still do not fit, and this is the last attempt before an OutOfMemoryError.")
                        .arg(sizeText(e.needed)));
    }

    Words operator()(const event::PhaseBegan& e) const {
        switch (e.phase) {
        case Phase::Roots:
            return with(usual(e).headline, tr("The scan pointer and the free pointer both start at the bottom of the "
                                              "to-space. What the roots point to is copied first."));
        case Phase::Copy:
            return with(tr("The scan pointer sets off after the free pointer."),
                        tr("Between them lie the copies whose references are still to be followed: %1 now. So the "
                           "to-space is its own queue.")
                            .arg(countText(e.count)));
        case Phase::Flip:
            return with(tr("The scan pointer has caught up with the free pointer."),
                        tr("Every live object has been copied, and every reference holds the new address."));
        case Phase::Plan:
            return with(usual(e).headline, tr("It will pack the %1 still alive from the bottom of the heap, keeping "
                                              "their order. Nothing moves yet.")
                                               .arg(objectsText(e.count)));
        case Phase::Sweep:
            return with(tr("The sweep begins at the bottom of the heap."),
                        scene_.collector == CollectorId::Conservative
                            ? tr("Nothing may move: the collector would have to rewrite what points to it, and that "
                                 "might be a number of the program's.")
                            : tr("Marking looked only at the %1 alive. The sweep must look at every block in all %2.")
                                  .arg(objectsText(e.count), sizeText(inUse().capacity())));
        default: return {};
        }
    }

    Words operator()(const event::CyclePhaseBegan& e) const {
        switch (e.phase) {
        case Phase::InitialMark:
            return with(tr("Initial mark: every object is white."),
                        tr("This slice only turns grey what the roots point to. Later slices will go on from there."));
        case Phase::MarkSlice:
            return with(tr("The marking goes on where it left off."),
                        tr("The mark stack has kept %1 for it. It scans only a few, to keep the pause short.")
                            .arg(objectsText(e.count)));
        case Phase::Remark:
            return with(tr("Remark: the collector looks at the roots again."),
                        tr("Roots have no barrier, so the program may have moved a white object into one."));
        default:
            return with(tr("The next slices will sweep."),
                        tr("Each frees the white objects in a part of the heap. New objects are black, and stay."));
        }
    }

    Words operator()(const event::ObjectMarked& e) const {
        const SceneRoot* root = e.referrer.holder == ObjectId::None ? scene_.root(e.referrer.root) : nullptr;
        if (!root || root->name.kind != RootKind::Guess) return {};
        return with(tr("A number keeps %1 alive.").arg(name(e.object)), pointedToBy(e.referrer));
    }

    Words operator()(const event::ObjectCopied& e) const {
        return with(tr("The collector copies %1 to the free pointer.").arg(name(e.object)),
                    sentences(pointedToBy(e.referrer),
                              tr("Its old place keeps a forwarding pointer to %1.").arg(addressText(e.to))));
    }

    Words operator()(const event::ObjectScanned& e) const {
        if (!collectorIs(CollectionKind::Semispace)) return {};
        return with(tr("The scan pointer moves past %1.").arg(name(e.object)),
                    e.references == 0 ? usual(e).reason
                                      : tr("All that it points to is in the to-space now, and its references say so."));
    }

    Words operator()(const event::YoungCleared& e) const {
        return with(tr("The from-space is emptied in one stroke."),
                    tr("Its garbage, %1 (%2), was never looked at. Only the %3 alive cost any work.")
                        .arg(objectsText(e.objects), sizeText(e.freed), sizeText(e.survived)));
    }

    Words operator()(const event::SurvivorsSwapped& e) const {
        return with(tr("The halves swap roles."),
                    tr("The program goes on in %1, and %2 stands idle until the next collection.")
                        .arg(spaceName(scene_, e.from), spaceName(scene_, e.to)));
    }

    Words operator()(const event::AddressPlanned& e) const {
        const SceneObject* object = scene_.object(e.object);
        if (!object || object->at == e.to) return {};
        return with(tr("%1 will move to %2.").arg(name(e.object), addressText(e.to)),
                    tr("That is the next free place, %1 lower.").arg(sizeText(Address(object->at) - Address(e.to))));
    }

    Words operator()(const event::CompactionEnded& e) const {
        return with(tr("The heap is compact: its free memory is in one piece."),
                    tr("The collector has moved %1 and freed %2. Allocation only has to move the top pointer.")
                        .arg(objectsText(e.moved), sizeText(e.freed)));
    }

private:
    static Words with(const QString& headline, const QString& reason) { return Narration{headline, reason}; }
    Narration usual(const auto& e) const { return Narrator::operator()(e); }

    QString plan() const {
        switch (scene_.collector) {
        case CollectorId::ReferenceCounting:
            return tr("It has %1. Each object will count the references to it, and be freed when none is left.");
        case CollectorId::Semispace:
            return tr("The program gets only one half, %1. When that is full, the live objects move to the other.");
        case CollectorId::MarkCompact: return tr("When its %1 are full, the live objects will slide together.");
        case CollectorId::Incremental:
            return tr("When half of its %1 is used, marking and sweeping will begin, in short slices.");
        default: return tr("When its %1 are full, the garbage will be swept onto free lists. Nothing ever moves.");
        }
    }

    QString totals() const {
        const Counters& counters = scene_.counters;
        if (scene_.countsReferences()) return tr("The heap holds %1.").arg(sizeText(inUse().used()));
        return tr("Pauses: %1, which took %2 in all.")
            .arg(countText(counters.collections), durationText(counters.fullTime + counters.cyclePauseTime));
    }

    Bytes free() const { return inUse().capacity() - inUse().used(); }
    bool isFragmented(Bytes size) const {
        return inUse().hasFreeList && free() >= std::max(size, Padding::smallestBlock);
    }

    QString shortage(Bytes request) const {
        const QString size = sizeText(inUse().hasFreeList ? std::max(request, Padding::smallestBlock) : request);
        if (!isFragmented(request)) return tr("It needs %1, and %2 are free.").arg(size, sizeText(free()));
        return (scene_.largestHole() < request
                    ? tr("It needs %1. There are %2 free, but in pieces: the largest hole has %3.")
                    : tr("It needs %1, and %2 are free. But a hole of %3 would leave a rest too small for a free "
                         "list."))
            .arg(size, sizeText(free()), sizeText(scene_.largestHole()));
    }

    QString counts(ObjectId before, ObjectId after) const {
        const auto inHeap = [&](ObjectId id) {
            const SceneObject* object = before == after ? nullptr : scene_.object(id);
            return object && object->at >= heapStart.ref() ? object : nullptr;
        };
        QString text;
        if (const SceneObject* gains = inHeap(after))
            text = tr("%1 has a count of %2.").arg(name(after), countText(gains->count));
        const SceneObject* loses = inHeap(before);
        if (!loses) return text.isEmpty() ? tr("No count changes.") : text;
        constexpr size_t fewEnoughToTrace = 2000;
        const bool leaks = scene_.objects.size() < fewEnoughToTrace && Reachability(scene_).isLeaked(before);
        return sentences(
            text, (leaks ? tr("The count of %1 drops to %2. No root leads to it, but a cycle holds it: it has leaked.")
                         : tr("The count of %1 drops to %2."))
                      .arg(name(before), countText(loses->count)));
    }
};

std::optional<Narration> Narrator::underTextbook() const {
    return std::visit(Textbook(moment_), moment_.happening.headline);
}

const SpaceState& Narrator::inUse() const {
    return scene_.spaces[scene_.spaces.front().isToSpace ? 1 : 0];
}

QString Narrator::holeReason(const event::Allocated& e) const {
    const Bytes block = std::max(e.size, Padding::smallestBlock);
    const QString fit = e.limit == block ? tr("A hole of exactly %1 is on the free lists.").arg(sizeText(block))
                                         : tr("It takes %1 of the smallest hole that fits, which leaves %2.")
                                               .arg(sizeText(block), sizeText(e.limit - block));
    return sentences(fit, scene_.countsReferences() ? tr("Its count is 0 until something points to it.")
                          : scene_.cycle            ? tr("It is black from the start, so this cycle will not free it.")
                                                    : QString());
}

Narration Narrator::operator()(const event::ObjectFreed& e) const {
    const QString object = typeName(*scene_.catalog, e.type, e.length) + " #" + QString::number(number(e.object));
    return {(e.cascaded ? tr("%1 is freed in turn: its count is 0.") : tr("%1 is freed at once: its count is 0."))
                .arg(object),
            sentences(tr("Its %1 go back on the free lists.").arg(sizeText(e.size)),
                      e.references == 0 ? QString()
                                        : tr("It held %1, so the count of what it pointed to drops as well.")
                                              .arg(referencesText(e.references)))};
}

} // namespace gclab
