#include "widgets/statistics/statistics_text.h"

#include "core-gc/statistics/statistics.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>

#include <cmath>

namespace gclab {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Statistics)
};

QString rateText(double bytesPerSecond) {
    return Words::tr("%1/s").arg(sizeText(Bytes(uint64_t(bytesPerSecond))));
}

QString heapTooSmallText(const Statistics& run) {
    const Symptoms& symptoms = run.symptoms;
    if (symptoms.outOfMemory == 0)
        return Words::tr(
                   "%1 of %2 is alive, so %3 full collections in a row have freed little, and the next soon follows.")
            .arg(sizeText(symptoms.live), sizeText(symptoms.usable), countText(symptoms.crowded));
    if (run.pauses.count(PauseKind::Full) == 0)
        return Words::tr("A request for %1 found no room in a heap of %2. If a larger one fills up too, look for a "
                         "leak or for garbage in cycles.")
            .arg(sizeText(symptoms.refused), sizeText(symptoms.usable));
    if (run.fragmentation.scattered != 0_B && run.fragmentation.free >= symptoms.refused)
        return Words::tr("A request for %1 found no room: %2 was free, but in pieces that were too small.")
            .arg(sizeText(symptoms.refused), sizeText(run.fragmentation.free));
    return Words::tr(
               "A request for %1 found no room in a heap of %2, of which %3 was alive at the last full collection.")
        .arg(sizeText(symptoms.refused), sizeText(symptoms.usable), sizeText(symptoms.live));
}

} // namespace

std::vector<FigureGrid::Tile> tilesOf(const Statistics& run) {
    const Pauses& pauses = run.pauses;
    return {
        {Words::tr("Throughput"), percentText(run.throughput()),
         Words::tr("The share of %1 in which the world was not stopped. Work that a collector does while the program "
                   "runs does not lower it.")
             .arg(durationText(run.elapsed))},
        {Words::tr("Pauses"), countText(pauses.count()),
         Words::tr("Young or mixed: %1. Full: %2. For a concurrent cycle: %3.")
             .arg(countText(pauses.count(PauseKind::Young)), countText(pauses.count(PauseKind::Full)),
                  countText(pauses.count(PauseKind::Cycle)))},
        {Words::tr("Longest pause"), durationText(pauses.longest()),
         Words::tr("Half of the pauses took at most %1, and 99% at most %2.")
             .arg(durationText(pauses.percentile(50)), durationText(pauses.percentile(99)))},
        {Words::tr("Total pause"), durationText(pauses.total()), Words::tr("All the time that the world was stopped.")},
        {Words::tr("Allocation"), rateText(run.allocationRate()),
         Words::tr("The program has allocated %1 in %2.").arg(sizeText(run.allocated), durationText(run.elapsed))},
        {Words::tr("Promotion"), rateText(run.promotionRate()),
         Words::tr("Young collections have moved %1 to Old in %2.")
             .arg(sizeText(run.promoted), durationText(run.elapsed))},
        {Words::tr("Footprint"), sizeText(run.footprint),
         Words::tr("The most memory that the heap has had committed. At most %1 of it was in use.")
             .arg(sizeText(run.peakUse))},
        {Words::tr("Fragmentation"), percentText(run.fragmentation.percent()),
         Words::tr("Of %1 free for long-lived objects, %2 lies in pieces apart from the largest.")
             .arg(sizeText(run.fragmentation.free), sizeText(run.fragmentation.scattered))},
    };
}

QString lifetimeSummary(const Lifetimes& lifetimes) {
    const std::vector<Lifetimes::Survival> curve = lifetimes.curve();
    if (curve.size() < 3) return Words::tr("The share of objects that are still reachable at each age.");
    // The knee of the curve, where nine tenths of the dying is done.
    const double lasting = curve.back().percent, knee = lasting + (100 - lasting) / 10;
    if (lasting > 50)
        return Words::tr("%1 of objects are still alive at age %2.")
            .arg(percentText(std::round(lasting)), countText(curve.back().age));
    const auto at = std::ranges::find_if(curve, [&](const Lifetimes::Survival& each) { return each.percent <= knee; });
    return Words::tr("%1 of objects are dead by age %2.")
        .arg(percentText(std::floor(100 - at->percent)), countText(at->age));
}

QString keepingUnits(QString text) {
    for (qsizetype i = 1; i < text.size(); ++i)
        if (text[i] == ' ' && text[i - 1].isDigit()) text[i] = QChar::Nbsp;
    return text;
}

QString troubleName(Trouble trouble) {
    switch (trouble) {
    case Trouble::Leak: return Words::tr("Probably a leak");
    case Trouble::HeapTooSmall: return Words::tr("Heap too small");
    case Trouble::ConcurrentModeFailure: return Words::tr("Concurrent mode failure");
    case Trouble::PrematurePromotion: return Words::tr("Premature promotion");
    }
    return {};
}

QString diagnosisText(const Diagnosis& diagnosis, const Statistics& run) {
    const Symptoms& symptoms = run.symptoms;
    switch (diagnosis.trouble) {
    case Trouble::Leak:
        if (!symptoms.growth)
            return Words::tr("%1 of the heap's %2 is garbage whose counts never reach zero, because it lies in cycles. "
                             "A tracing collector frees it.")
                .arg(sizeText(symptoms.inCycles), sizeText(symptoms.usable));
        return Words::tr("What the collections leave has grown steadily from %1 to %2, of %3. A leak fills a larger "
                         "heap too, only later.")
            .arg(sizeText(symptoms.growth->from), sizeText(symptoms.growth->to), sizeText(symptoms.usable));
    case Trouble::HeapTooSmall: return heapTooSmallText(run);
    case Trouble::ConcurrentModeFailure:
        return Words::
            tr("The heap filled up before the concurrent cycle was done, and a full collection had to stop the world. "
               "Cycles cut short: %1. The longest pause took %2.")
                .arg(countText(symptoms.cyclesOvertaken), durationText(run.pauses.longest()));
    case Trouble::PrematurePromotion:
        return Words::tr("Of %1 promoted, %2 went to Old before it had aged, and at least %3 has died there, where it "
                         "costs more to collect.")
            .arg(sizeText(run.promoted), sizeText(run.promotedEarly), sizeText(symptoms.diedInOld));
    }
    return {};
}

} // namespace gclab
