#include "core-gc/collectors/registry.h"

#include "core-gc/base/message.h"
#include "core-gc/collectors/cms/cms.h"
#include "core-gc/collectors/g1/g1.h"
#include "core-gc/collectors/parallel/parallel.h"
#include "core-gc/collectors/parnew/parnew.h"
#include "core-gc/collectors/serial/serial.h"
#include "core-gc/collectors/textbook/textbook.h"

#include <algorithm>

namespace gclab {

namespace {

constexpr CollectorEntry textbook(CollectorId id, std::string_view flag, std::string_view title,
                                  std::unique_ptr<Collector> (*create)(Machine&), const char* gist) {
    return {id, flag.substr(std::string_view("--algorithm=").size()), flag, title, title, 0, create, gist};
}

} // namespace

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
        textbook(Id::ReferenceCounting, "--algorithm=refcount", GCLAB_TEXT("Reference counting"), makeReferenceCounting,
                 GCLAB_TEXT("Frees an object when nothing points to it. Cycles leak.")),
        textbook(Id::MarkSweep, "--algorithm=mark-sweep", GCLAB_TEXT("Mark-sweep"), makeMarkSweep,
                 GCLAB_TEXT("Marks what is alive, and leaves holes where the garbage was.")),
        textbook(Id::Semispace, "--algorithm=semispace", GCLAB_TEXT("Semispace copying"), makeSemispace,
                 GCLAB_TEXT("Copies what is alive to the other half of the heap.")),
        textbook(Id::MarkCompact, "--algorithm=mark-compact", GCLAB_TEXT("Mark-compact"), makeMarkCompact,
                 GCLAB_TEXT("Marks what is alive, and slides it together.")),
        textbook(Id::Incremental, "--algorithm=incremental", GCLAB_TEXT("Incremental"), makeIncremental,
                 GCLAB_TEXT("Mark-sweep in short slices between the program's steps.")),
        textbook(Id::Conservative, "--algorithm=conservative", GCLAB_TEXT("Conservative"), makeConservative,
                 GCLAB_TEXT("Mark-sweep that takes any stack variable for a possible reference.")),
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
