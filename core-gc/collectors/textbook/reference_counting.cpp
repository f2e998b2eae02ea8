// Reference counting (Collins, 1960). Each object has a count of the references to it. A store raises the count of the
// new target and lowers that of the old one. At zero the object is freed, which lowers the counts of all that it points
// to, and so on. There is no collection and nothing is traced, so objects that point to each other are never freed.
//
// Fields are counted by the barrier. Roots have none: they are counted by comparing them with how they were, at every
// step while recording, and every few hundred allocations at full speed (Deutsch and Bobrow's deferral, 1976).
// The temporaries of an expression are not counted: they only put off the freeing of what they hold.
// A Reference object counts like any other holder, so none is ever cleared and no finalize() runs.

#include "core-gc/collect/root_slots.h"
#include "core-gc/collectors/textbook/non_moving_collector.h"
#include "core-gc/collectors/textbook/textbook.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

class ReferenceCounting final : public NonMovingCollector {
public:
    explicit ReferenceCounting(Machine& machine)
        : NonMovingCollector(machine), counts_(Bytes(sizeof(uint32_t)) * (capacity() / minObjectSize)) {}

    Allocation allocate(Bytes size) override {
        const Allocation found = NonMovingCollector::allocate(size);
        if (found) list(found.at.ref()); // nothing may ever point to it
        return found;
    }

    BarrierReport store(Strand&, Address slot, Address, Ref value) override {
        retain(value); // first, in case the slot holds it already
        letGo(machine_.memory().exchangeReference(slot, value));
        return {};
    }

    void beforeStep() override { countRoots(); }
    void afterStep(Strand& thread) override {
        if (!zeroes_.empty()) machine_.atSafepoint(thread, [&] { settle(); });
    }
    /// A thread that ends takes its variables with it, and no later step may come to count them.
    void takeBuffersOf(Strand& thread) override {
        machine_.untilAtSafepoint(thread, [&] { settle(); });
    }
    void beforeAllocation(Strand& thread, Bytes) override {
        if (machine_.recorder() || ++allocations_ > 256 + roots_.size())
            machine_.atSafepoint(thread, [&] { settle(); });
    }

    void describe(Scene& scene) const override {
        scene.blocks.forEach(heapStart.offset(), UINT64_MAX, [&](const Block& block) {
            if (block.kind == Block::Kind::Object) scene.objects.edit(number(block.object))->count = countOf(block.at);
        });
    }

private:
    /// The top bit of a count says that the object is on the list of those that may be at zero.
    static constexpr uint32_t listed = 1U << 31;

    std::atomic_ref<uint32_t> wordOf(Ref object) const {
        return std::atomic_ref(counts_.data<uint32_t>()[(object - heapStart) / minObjectSize]);
    }
    uint32_t countOf(Ref object) const { return wordOf(object) & ~listed; }

    bool isInUse(Ref object) const { return std::ranges::binary_search(temporaries_, object); }

    void retain(Ref object) {
        if (object < heapStart.ref()) return;
        ++wordOf(object);
        counted(object);
    }

    void letGo(Ref object) {
        if (object < heapStart.ref()) return;
        if (--wordOf(object) == 0) list(object);
        counted(object);
    }

    void list(Ref object) {
        if ((wordOf(object).fetch_or(listed) & listed) != 0) return;
        const std::scoped_lock lock(listing_);
        zeroes_.push_back(object);
    }

    void counted(Ref object) {
        updates_.fetch_add(1, std::memory_order_relaxed);
        if (Recorder* recorder = machine_.recorder())
            recorder->add(event::CountChanged{recorder->idOf(object), countOf(object)});
    }

    void countRoots() {
        std::swap(roots_, rootsBefore_);
        roots_.clear();
        temporaries_.clear();
        machine_.forEachRootGroup([&](RootGroupId, RootGroup& group) {
            group.forEachNamedRoot(0, [&](Ref& root, const RootName& name) {
                if (root >= heapStart.ref()) (name.kind == RootKind::Temporary ? temporaries_ : roots_).push_back(root);
            });
        });
        // Mostly a few at the top of one stack have changed.
        std::span<const Ref> now = roots_, before = rootsBefore_;
        while (!now.empty() && !before.empty() && now.front() == before.front())
            now = now.subspan(1), before = before.subspan(1);
        while (!now.empty() && !before.empty() && now.back() == before.back())
            now = now.first(now.size() - 1), before = before.first(before.size() - 1);
        for (const Ref root : now) retain(root);
        for (const Ref root : before) letGo(root);
    }

    /// With every root counted, a count of zero means garbage.
    void settle() {
        machine_.world().holdOthers();
        countRoots();
        std::ranges::sort(temporaries_);
        std::vector<Ref> dead, inUse;
        const auto sortOut = [&] {
            for (const Ref object : zeroes_) {
                if (countOf(object) == 0 && isInUse(object)) {
                    inUse.push_back(object);
                    continue;
                }
                wordOf(object) &= ~listed;
                if (countOf(object) == 0) dead.push_back(object);
            }
            zeroes_.clear();
        };
        sortOut();
        if (machine_.recorder() && !dead.empty()) RootSlots().gather(machine_); // brings the scene's roots up to date
        for (size_t next = 0, deadAtFirst = dead.size(); next < dead.size(); ++next) {
            free(dead[next], next >= deadAtFirst);
            sortOut();
        }
        zeroes_ = std::move(inUse);
        allocations_ = 0;
        machine_.work().countUpdates += updates_.exchange(0);
    }

    void free(Ref object, bool cascaded) {
        const ObjectMemory memory = machine_.memory();
        uint32_t references = 0;
        memory.forEachSlot(object, [&](Address slot) {
            references += memory.reference(slot) >= heapStart.ref();
            letGo(memory.reference(slot));
        });
        const event::RunSwept hole = release({object, object + blockSizeOf(object)});
        Recorder* recorder = machine_.recorder();
        if (recorder == nullptr) return;
        const SceneObject& gone = *recorder->scene().object(recorder->idOf(object));
        recorder->step(machine_.requester().actor, event::ObjectFreed{gone.id, gone.type, gone.length, hole.start,
                                                                      hole.end, hole.freed, references, cascaded});
    }

    /// When room is short, the weak tables let go of what nothing else holds.
    void collect(Cause) override {
        settle();
        machine_.forEachRootGroup([&](RootGroupId id, RootGroup& table) {
            if (!table.weakKind()) return;
            table.forEachRoot([&](Ref& entry) {
                if (entry >= heapStart.ref() && countOf(entry) == 1 && !isInUse(entry)) entry = Ref::Null;
            });
            table.pruned();
            if (Recorder* recorder = machine_.recorder()) recorder->syncRoots(id, table);
        });
        settle();
    }

    ReservedMemory counts_;
    std::vector<Ref> roots_, rootsBefore_; // as they were last counted
    std::vector<Ref> temporaries_;
    std::mutex listing_;
    std::vector<Ref> zeroes_;
    std::atomic<size_t> allocations_ = 0;
    std::atomic<uint64_t> updates_ = 0;
};

} // namespace

std::unique_ptr<Collector> makeReferenceCounting(Machine& machine) {
    return std::make_unique<ReferenceCounting>(machine);
}

} // namespace gclab
