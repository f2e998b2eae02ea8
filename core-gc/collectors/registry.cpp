#include "core-gc/collectors/registry.h"

#include "core-gc/collectors/cms/cms.h"
#include "core-gc/collectors/g1/g1.h"
#include "core-gc/collectors/parallel/parallel.h"
#include "core-gc/collectors/parnew/parnew.h"
#include "core-gc/collectors/serial/serial.h"

#include <algorithm>

namespace gclab {

std::span<const CollectorEntry> collectors() {
    using Id = CollectorId;
    static constexpr CollectorEntry entries[] = {
        {Id::Serial, "serial", "-XX:+UseSerialGC", "Serial", "Serial Old", 0, makeSerial},
        {Id::ParNew, "parnew", "-XX:+UseParNewGC", "ParNew", "Serial Old", 8, makeParNew},
        {Id::Parallel, "parallel", "-XX:+UseParallelGC", "Parallel Scavenge", "Parallel Old", 0, makeParallel},
        {Id::ParallelSerialOld, "parallel-serial-old", "-XX:+UseParallelGC -XX:-UseParallelOldGC", "Parallel Scavenge",
         "Serial Old", 14, makeParallel},
        {Id::Cms, "cms", "-XX:+UseConcMarkSweepGC", "ParNew", "CMS", 13, makeCms},
        {Id::DefNewCms, "defnew-cms", "-XX:+UseConcMarkSweepGC -XX:-UseParNewGC", "Serial", "CMS", 8, makeCms},
        {Id::G1, "g1", "-XX:+UseG1GC", "G1", "G1", 0, makeG1},
    };
    return entries;
}

const CollectorEntry* findCollector(CollectorId id) {
    const auto all = collectors();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const CollectorEntry& entry) { return entry.id == id; });
    return found == all.end() ? nullptr : &*found;
}

} // namespace gclab
