#include "app/scenario/examples.h"

#include "app/scenario/source_file.h"
#include "core-gc/base/message.h"

namespace gclab {
namespace {

constexpr const char* young = GCLAB_TEXT("Young collections");
constexpr const char* full = GCLAB_TEXT("Full collections");
constexpr const char* threads = GCLAB_TEXT("Threads and parallel collectors");

constexpr Example all[] = {
    {"Shop.java", young, GCLAB_TEXT("Objects grow old"),
     GCLAB_TEXT("Most objects die young. The rest age, and move to Old.")},
    {"Cards.java", young, GCLAB_TEXT("Dirty cards"),
     GCLAB_TEXT("How a young object is found when only Old points to it.")},
    {"Overflow.java", young, GCLAB_TEXT("Survivor overflow"),
     GCLAB_TEXT("Too many survivors: early promotion, and a lower threshold.")},
    {"Compaction.java", full, GCLAB_TEXT("Mark and compact"),
     GCLAB_TEXT("White, grey and black; then live objects slide together.")},
    {"PromotionFailure.java", full, GCLAB_TEXT("Promotion failure"),
     GCLAB_TEXT("Old runs out of room in the middle of a young collection.")},
    {"Leak.java", full, GCLAB_TEXT("A memory leak"),
     GCLAB_TEXT("What is reachable stays, all the way to an OutOfMemoryError.")},
    {"Safepoints.java", threads, GCLAB_TEXT("TLABs and safepoints"),
     GCLAB_TEXT("Each thread has its own buffer, and all stop for a collection.")},
    {"Stealing.java", threads, GCLAB_TEXT("Work stealing"),
     GCLAB_TEXT("Workers copy into their own buffers, and an idle one steals.")},
    {"Race.java", threads, GCLAB_TEXT("Two workers race"),
     GCLAB_TEXT("Both copy one object, and a compare-and-swap picks the winner.")},
    {"DensePrefix.java", threads, GCLAB_TEXT("The dense prefix"),
     GCLAB_TEXT("Parallel Old leaves the nearly full regions where they are.")},
    {"Adaptive.java", threads, GCLAB_TEXT("Adaptive sizing"),
     GCLAB_TEXT("Parallel grows Eden to meet its throughput goal.")},
    {"Deadlock.java", threads, GCLAB_TEXT("A deadlock"),
     GCLAB_TEXT("Two threads each hold the lock that the other wants.")},
};

} // namespace

QByteArray Example::source() const {
    return readSourceFile(QString(":/examples/") + fileName);
}

std::span<const Example> examples() {
    return all;
}

} // namespace gclab
