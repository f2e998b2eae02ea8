// CMS: Old is marked and swept by a thread of its own, mostly while the program runs (cms_cycle.h).
//
//   1. Initial mark         stopped   Mark the old objects that roots or young objects point to.
//   2. Concurrent mark      running   Trace Old from those.
//   3. Preclean             running   Rescan the marked objects on cards that the program has dirtied meanwhile.
//   4. Abortable preclean   running   Go on doing so until Eden is half full.
//   5. Remark               stopped   Rescan the roots, young and the cards that are left; deal with References.
//   6. Sweep                running   Put the white objects on the free lists. Nothing moves.
//   7. Reset                running   Clear the mark bitmap.
//
// The barrier is the ordinary card mark. Young collections are ParNew's or DefNew's, and go on during a cycle. If Old
// fills first, or has no hole large enough, Serial Old compacts the whole heap: during a cycle, that is the concurrent
// mode failure.

#include "core-gc/collectors/cms/cms.h"

#include "core-gc/collectors/cms/cms_cycle.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

std::unique_ptr<OldGeneration> makeOld(Machine& machine, Address bottom) {
    return std::make_unique<FreeListOld>(machine, bottom);
}

class Cms final : public ClassicCollector {
public:
    explicit Cms(Machine& machine)
        : ClassicCollector(machine,
                           machine.options().collector == CollectorId::Cms ? CollectionKind::ParNew
                                                                           : CollectionKind::DefNew,
                           makeOld),
          old_(static_cast<FreeListOld&>(old())), cycle_(*this, old_) {}

    void start() override { cycle_.start("CMS"); }
    bool hasCycles() const override { return true; }
    bool canStartCycle() const override { return !cycle_.trigger().requested() && !cycle_.running(); }
    Bytes cycleThreshold() const override { return cycle_.trigger().threshold(); }
    Bytes largestHole() const override { return old_.largestHole(); }
    void describe(Scene& scene) const override { cycle_.describe(scene); }

    void startCycle(Cause cause) override {
        if (cause == Cause::SystemGc) collectYoungFor(cause); // as the cycle itself leaves young alone
        if (cycle_.running()) return;
        cycle_.trigger().request(cause == Cause::MetadataThreshold ? event::CycleTrigger::Metadata
                                                                   : event::CycleTrigger::Requested);
        cycle_.wake();
    }

    void format(ObjectMemory memory, Address at, const Request& request) override {
        std::unique_lock lock(old_.mutex(), std::defer_lock);
        if (!young().contains(at)) lock.lock(); // the CMS thread may be walking that card
        Collector::format(memory, at, request);
    }

    BarrierReport store(Strand& thread, Address slot, Address marked, Ref value) override {
        using event::MarkingEffect;
        BarrierReport report = ClassicCollector::store(thread, slot, marked, value);
        if (cycle_.marking() && report.card != event::CardEffect::OutsideOld)
            report.marking = machine_.options().barrierOff == BarrierOff::None ? MarkingEffect::WillRescan
                                                                               : MarkingEffect::BarrierOff;
        return report;
    }

private:
    std::string prepareOldCollection(const Collection& collection) override {
        if (!cycle_.running()) return "CMS";
        cycle_.abandon(collection);
        const bool requested = collection.cause() == Cause::SystemGc || collection.cause() == Cause::User;
        return requested ? "CMS (concurrent mode interrupted)" : "CMS (concurrent mode failure)";
    }

    void afterYoungAttempt() override {
        cycle_.youngCollected();
        cycle_.trigger().youngCollected();
        cycle_.wake();
    }

    std::string oldSummary() const override {
        const Space& space = old_.space();
        return machine_.log().generationLine("concurrent mark-sweep generation", old_.capacity(), old_.used(),
                                             {space.bottom(), space.end(), space.reserved().end});
    }

    FreeListOld& old_;
    CmsCycle cycle_;
};

} // namespace

std::unique_ptr<Collector> makeCms(Machine& machine) {
    return std::make_unique<Cms>(machine);
}

} // namespace gclab
