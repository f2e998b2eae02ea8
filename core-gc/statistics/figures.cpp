#include "core-gc/statistics/figures.h"

#include "core-gc/statistics/statistics.h"

#include <algorithm>

namespace gclab {

std::span<const Figure> figures() {
    using enum Figure::Unit;
    using Run = const Statistics&;
    static constexpr Figure all[] = {
        {"run_time_ms", Milliseconds, [](Run run) { return 1000 * inSeconds(run.elapsed); }},
        {"throughput_percent", Percent, [](Run run) { return run.throughput(); }},
        {"pauses", Count, [](Run run) { return double(run.pauses.count()); }},
        {"young_pauses", Count, [](Run run) { return double(run.pauses.count(PauseKind::Young)); }},
        {"full_pauses", Count, [](Run run) { return double(run.pauses.count(PauseKind::Full)); }},
        {"cycle_pauses", Count, [](Run run) { return double(run.pauses.count(PauseKind::Cycle)); }},
        {"total_pause_ms", Milliseconds, [](Run run) { return 1000 * inSeconds(run.pauses.total()); }},
        {"median_pause_ms", Milliseconds, [](Run run) { return 1000 * inSeconds(run.pauses.percentile(50)); }},
        {"p99_pause_ms", Milliseconds, [](Run run) { return 1000 * inSeconds(run.pauses.percentile(99)); }},
        {"longest_pause_ms", Milliseconds, [](Run run) { return 1000 * inSeconds(run.pauses.longest()); }},
        {"allocated_bytes", Size, [](Run run) { return run.allocated.real(); }},
        {"allocated_bytes_per_s", SizePerSecond, [](Run run) { return run.allocationRate(); }},
        {"promoted_bytes", Size, [](Run run) { return run.promoted.real(); }},
        {"promoted_bytes_per_s", SizePerSecond, [](Run run) { return run.promotionRate(); }},
        {"footprint_bytes", Size, [](Run run) { return run.footprint.real(); }},
        {"peak_use_bytes", Size, [](Run run) { return run.peakUse.real(); }},
        {"fragmentation_percent", Percent, [](Run run) { return run.fragmentation.percent(); }},
        {"objects_marked", Count, [](Run run) { return double(run.work.objectsMarked); }},
        {"bytes_copied", Size, [](Run run) { return run.work.bytesCopied.real(); }},
        {"blocks_swept", Count, [](Run run) { return double(run.work.blocksSwept); }},
        {"bytes_swept", Size, [](Run run) { return run.work.bytesSwept.real(); }},
        {"cards_examined", Count, [](Run run) { return double(run.work.cardsExamined); }},
        {"cards_scanned", Count, [](Run run) { return double(run.work.cardsScanned); }},
        {"count_updates", Count, [](Run run) { return double(run.work.countUpdates); }},
    };
    return all;
}

} // namespace gclab
