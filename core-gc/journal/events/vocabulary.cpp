#include "core-gc/journal/events/vocabulary.h"

namespace gclab {

std::span<const Phase> phasesOf(CollectionKind kind) {
    using P = Phase;
    static constexpr Phase rootsFirst[] = {P::Safepoint, P::Roots, P::Cards, P::Copy, P::References, P::Swap};
    static constexpr Phase cardsFirst[] = {P::Safepoint, P::Cards, P::Roots, P::Copy, P::References, P::Swap};
    static constexpr Phase serialOld[] = {P::Safepoint, P::Mark, P::References, P::Plan, P::Adjust, P::Move, P::Resize};
    static constexpr Phase parallelOld[] = {P::Safepoint, P::Mark,    P::References, P::Summary,
                                            P::Adjust,    P::Compact, P::Resize};
    static constexpr Phase g1[] = {P::Safepoint, P::CollectionSet, P::RememberedSets, P::Roots,
                                   P::Cards,     P::Copy,          P::References,     P::FreeRegions};
    static constexpr Phase markSweep[] = {P::Safepoint, P::Mark, P::References, P::Sweep};
    static constexpr Phase semispace[] = {P::Safepoint, P::Roots, P::Copy, P::References, P::Flip};
    static constexpr Phase markCompact[] = {P::Safepoint, P::Mark, P::References, P::Plan, P::Adjust, P::Move};
    switch (kind) {
    case CollectionKind::DefNew:
    case CollectionKind::ParNew: return rootsFirst;
    case CollectionKind::ParallelScavenge: return cardsFirst;
    case CollectionKind::SerialOld: return serialOld;
    case CollectionKind::ParallelOld: return parallelOld;
    case CollectionKind::MarkSweep: return markSweep;
    case CollectionKind::Semispace: return semispace;
    case CollectionKind::MarkCompact: return markCompact;
    case CollectionKind::Slice: return phasesOf(CycleKind::Incremental);
    case CollectionKind::G1Young:
    case CollectionKind::G1Mixed: return g1;
    case CollectionKind::CmsInitialMark:
    case CollectionKind::CmsRemark: return phasesOf(CycleKind::Cms);
    case CollectionKind::G1Remark:
    case CollectionKind::G1Cleanup: return phasesOf(CycleKind::G1);
    }
    return {};
}

std::span<const Phase> phasesOf(CycleKind kind) {
    using P = Phase;
    static constexpr Phase cms[] = {P::InitialMark, P::ConcurrentMark, P::Preclean, P::AbortablePreclean,
                                    P::Remark,      P::Sweep,          P::Reset};
    static constexpr Phase g1[] = {P::InitialMark, P::RootRegions, P::ConcurrentMark, P::Remark, P::Cleanup, P::Mixed};
    static constexpr Phase incremental[] = {P::InitialMark, P::MarkSlice, P::Remark, P::Sweep};
    if (kind == CycleKind::Incremental) return incremental;
    if (kind == CycleKind::Cms) return cms;
    return g1;
}

} // namespace gclab
