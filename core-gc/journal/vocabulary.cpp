#include "core-gc/journal/vocabulary.h"

namespace gclab {

std::span<const Phase> phasesOf(CollectionKind kind) {
    using P = Phase;
    static constexpr Phase rootsFirst[] = {P::Safepoint, P::Roots, P::Cards, P::Copy, P::Swap};
    static constexpr Phase cardsFirst[] = {P::Safepoint, P::Cards, P::Roots, P::Copy, P::Swap};
    static constexpr Phase serialOld[] = {P::Safepoint, P::Mark, P::Plan, P::Adjust, P::Move, P::Resize};
    static constexpr Phase parallelOld[] = {P::Safepoint, P::Mark, P::Summary, P::Adjust, P::Compact, P::Resize};
    switch (kind) {
    case CollectionKind::DefNew:
    case CollectionKind::ParNew: return rootsFirst;
    case CollectionKind::ParallelScavenge: return cardsFirst;
    case CollectionKind::SerialOld: return serialOld;
    case CollectionKind::ParallelOld: return parallelOld;
    }
    return {};
}

} // namespace gclab
