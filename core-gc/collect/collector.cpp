#include "core-gc/collect/collector.h"

#include "core-gc/machine/machine.h"

namespace gclab {

event::FullReason reasonFor(Cause cause) {
    if (cause == Cause::LastDitch) return event::FullReason::LastAttempt;
    return cause == Cause::MetadataThreshold ? event::FullReason::Metadata : event::FullReason::Requested;
}

BufferPolicy bufferPolicyFor(const Machine& machine, Bytes eden, size_t threads) {
    const Scale& scale = machine.plan().scale;
    const uint64_t refills = scale.classroom ? 3 : 50; // a fiftieth of a classroom's Eden would hold one object
    const Bytes wanted = machine.options().tlabSize.value_or(eden / (refills * std::max<size_t>(threads, 1)));
    const Bytes size = std::max(wanted, scale.smallestTlab).roundedDown(wordSize);
    return {size, size / (scale.classroom ? 4 : 64)};
}

} // namespace gclab
