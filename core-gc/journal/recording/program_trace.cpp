#include "core-gc/journal/recording/program_trace.h"

#include "core-gc/collect/collector.h"
#include "core-gc/journal/recording/heap_walk.h"
#include "core-gc/machine/machine.h"

namespace gclab {

using namespace event;

namespace {

constexpr uint64_t pollsWorthAStep = 200'000;
constexpr size_t maxExcerpt = sizeof(Printed::text) - sizeof("…");

std::string excerptOf(std::string_view text) {
    text = text.substr(0, text.find('\n'));
    if (text.size() <= maxExcerpt) return std::string(text);
    size_t end = maxExcerpt;
    while ((uint8_t(text[end]) & 0xC0) == 0x80) --end; // not in the middle of a character
    return std::string(text.substr(0, end)) + "…";
}

Bytes freeIn(const SpaceUsage& space) {
    return space.capacity - space.used;
}

} // namespace

ProgramTrace::ProgramTrace(Recorder& recorder, Strand& strand)
    : recorder_(recorder), strand_(strand), memory_(strand.mutator.memory()), actor_(strand.actor) {}

void ProgramTrace::step(const Headline& headline, ObjectId newest) {
    recorder_.syncRoots(strand_.stack, *strand_.body, newest);
    recorder_.machine().collector().beforeStep();
    recorder_.setLine(strand_.body->line());
    recorder_.step(actor_, headline);
}

void ProgramTrace::allocated(const Allocation& allocation) {
    if (allocation.placement != Placement::Tlab && allocation.placement != Placement::Eden) recorder_.syncSpaces();
    recorder_.setLine(strand_.body->line());
    const Allocated made = recorder_.describeNew(allocation.at.ref(), allocation.placement, allocation.limit);
    step(made, made.object);
}

void ProgramTrace::allocationFailed(const Request& request, bool wantsOld) {
    const HeapUsage usage = recorder_.scene().usage();
    step(AllocationFailed{request.type, request.length, request.size, freeIn(usage.eden), freeIn(usage.old), wantsOld});
}

void ProgramTrace::heapExhausted(Bytes size, bool overheadLimit) {
    recorder_.syncSpaces();
    const HeapUsage usage = recorder_.scene().usage();
    step(HeapExhausted{size, freeIn(usage.eden), freeIn(usage.old), overheadLimit});
}

void ProgramTrace::bufferTaken(Range buffer, Bytes wasted) {
    recorder_.syncSpaces();
    recorder_.add(BufferChanged{actor_, BufferKind::Tlab, buffer});
    step(TlabTaken{buffer.size(), wasted});
}

void ProgramTrace::stored(Ref holder, Address slot, Address marked, const BarrierReport& report) {
    const Scene& scene = recorder_.scene();
    const ObjectId id = recorder_.idOf(holder), after = recorder_.idOf(memory_.reference(slot));
    const auto offset = uint32_t((slot - holder).count());
    const ObjectId before = scene.target(id, offset);
    if (holder < heapStart.ref()) return recorder_.add(SlotChanged{id, offset, after});
    const bool inOld = scene.hasCards(marked);
    if (before == after && !inOld && strand_.role != Role::User) return;
    step(ReferenceStored{id, offset, before, after, report.card,
                         inOld ? scene.cardOf(scene.hasRegions() ? slot : marked) : CardId(), report.marking});
}

void ProgramTrace::elementsCopied(Ref from, Ref to, Range written) {
    const ObjectId id = recorder_.idOf(to);
    ObjectMemory::forEachSlotIn(written, [&](Address slot) {
        const auto offset = uint32_t((slot - to).count());
        const ObjectId target = recorder_.idOf(memory_.reference(slot));
        if (target != recorder_.scene().target(id, offset)) recorder_.add(SlotChanged{id, offset, target});
    });
    step(ElementsCopied{recorder_.idOf(from), id, uint32_t(written.size() / referenceSize),
                        recorder_.syncCards(written)});
}

void ProgramTrace::fieldWritten(Ref holder, Bytes offset) {
    for (const FieldInfo& field : recorder_.typeOf(holder).fields)
        if (field.offset == offset)
            recorder_.add(
                FieldWritten{recorder_.idOf(holder), uint32_t(offset.count()), fieldBits(memory_, holder, field)});
}

void ProgramTrace::rootAssigned(RootGroup* group, const RootName& name, Ref before, Ref after) {
    // A local that only takes an object changes nothing for a tracing collector, and shows with the next step.
    if (group == nullptr && before < heapStart.ref() && !recorder_.scene().countsReferences()) return;
    if (group == nullptr && before == after) return;
    const RootGroupId id = group && group != strand_.body.get() ? recorder_.machine().idOf(*group) : strand_.stack;
    recorder_.syncRoots(id, group ? *group : *strand_.body);
    if (name.inLibrary || std::max(before, after) < heapStart.ref() || before == after) return;
    if (const std::optional<RootId> root = recorder_.findRoot(id, name))
        step(RootAssigned{*root, recorder_.idOf(before), recorder_.idOf(after)});
}

void ProgramTrace::printed(Stream stream, std::string_view text) {
    if (text == "\n") return;
    Printed line{.isError = stream == Stream::Err};
    excerptOf(text).copy(line.text.data(), line.text.size() - 1);
    step(line);
}

void ProgramTrace::uncaught(TypeId exception, std::string_view message) {
    step(Uncaught{exception, recorder_.machine().catalog().intern(excerptOf(message))});
}

void ProgramTrace::parked(Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited) {
    const Activity activity = activityOf(reason);
    recorder_.setActivity(actor_, activity);
    const Duration timeout = deadline ? std::max(Duration(1), *deadline - recorder_.machine().now()) : Duration();
    step(ThreadParked{activity, awaited.has_value(), awaited.value_or(ThreadId()), timeout});
}

void ProgramTrace::rests() {
    if (strand_.role == Role::Service) return;
    recorder_.syncRoots(strand_.stack, *strand_.body);
    recorder_.setActivity(actor_, Activity::Waiting);
}

uint32_t ProgramTrace::polled() {
    const uint64_t polls = recorder_.countPoll();
    if (polls >= pollsWorthAStep && strand_.role != Role::Service) step(Computed{polls});
    return polls == 1 || strand_.role == Role::Service ? effortOfStep : 1;
}

} // namespace gclab
