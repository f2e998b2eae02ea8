#include "app/scenario/examples.h"

#include "app/scenario/source_file.h"
#include "core-gc/base/message.h"

namespace gclab {
namespace {

constexpr const char* young = GCLAB_TEXT("Young collections");
constexpr const char* full = GCLAB_TEXT("Full collections");
constexpr const char* threads = GCLAB_TEXT("Threads and parallel collectors");

constexpr const char* g1 = "G1";
constexpr const char* cms = "CMS";
constexpr const char* barriers = GCLAB_TEXT("Without a barrier");
constexpr const char* dying = GCLAB_TEXT("How objects and classes die");
constexpr const char* textbook = GCLAB_TEXT("Textbook algorithms");

constexpr Speed brisk{Speed().notch + 1};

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
    {"CmsCycle.java", cms, GCLAB_TEXT("A CMS cycle"), GCLAB_TEXT("Seven phases, two pauses, and garbage that floats.")},
    {"CmsFragments.java", cms, GCLAB_TEXT("Fragmentation"),
     GCLAB_TEXT("Enough is free, but no hole is large enough for a promotion.")},
    {"CmsTooLate.java", cms, GCLAB_TEXT("Concurrent mode failure"),
     GCLAB_TEXT("Old fills before the cycle ends, and Serial Old steps in.")},
    {"G1Young.java", g1, GCLAB_TEXT("Remembered sets"),
     GCLAB_TEXT("A store, its card, and the young pause that finds it.")},
    {"Humongous.java", g1, GCLAB_TEXT("Humongous objects"),
     GCLAB_TEXT("Regions of their own, which a young pause can free.")},
    {"G1Mixed.java", g1, GCLAB_TEXT("Garbage first"),
     GCLAB_TEXT("A marking cycle ranks the regions for the mixed pauses."), brisk},
    {"G1Exhausted.java", g1, GCLAB_TEXT("To-space exhausted"),
     GCLAB_TEXT("No region is left to copy to, and a full collection follows.")},
    {"LostCms.java", barriers, GCLAB_TEXT("The lost object: CMS"),
     GCLAB_TEXT("The program hides an object from the marker.")},
    {"LostG1.java", barriers, GCLAB_TEXT("The lost object: G1"),
     GCLAB_TEXT("The same, with no SATB buffer to save it.")},
    {"LostCard.java", barriers, GCLAB_TEXT("The lost card"),
     GCLAB_TEXT("A young collection misses a reference from Old.")},
    {"References.java", dying, GCLAB_TEXT("Soft, weak and phantom"),
     GCLAB_TEXT("Three references that do not keep their objects for ever."), brisk},
    {"Phoenix.java", dying, GCLAB_TEXT("finalize()"), GCLAB_TEXT("An object rescues itself, but only once.")},
    {"Interning.java", dying, GCLAB_TEXT("The string table"), GCLAB_TEXT("An interned string dies like any other.")},
    {"Unloading.java", dying, GCLAB_TEXT("Class unloading"),
     GCLAB_TEXT("A class goes when its instances and its loader have gone.")},
    {"Counting.java", textbook, GCLAB_TEXT("Reference counting"),
     GCLAB_TEXT("One null frees a whole list, but a cycle leaks.")},
    {"Holes.java", textbook, GCLAB_TEXT("Mark-sweep"),
     GCLAB_TEXT("Enough is free in all, but no hole is large enough.")},
    {"Halves.java", textbook, GCLAB_TEXT("Semispace copying"), GCLAB_TEXT("The scan pointer chases the free pointer.")},
    {"Sliding.java", textbook, GCLAB_TEXT("Mark-compact"), GCLAB_TEXT("Mark, plan, adjust and move, pass by pass.")},
    {"Slices.java", textbook, GCLAB_TEXT("Incremental marking"),
     GCLAB_TEXT("Short pauses, and a barrier that turns objects grey.")},
    {"LuckyNumber.java", textbook, GCLAB_TEXT("Conservative marking"),
     GCLAB_TEXT("A number that looks like a reference keeps garbage alive.")},
};

} // namespace

QByteArray Example::source() const {
    return readSourceFile(QString(":/examples/") + fileName);
}

std::span<const Example> examples() {
    return all;
}

const Example& emptyHeapExample() {
    static constexpr Example empty{"EmptyHeap.java", nullptr, GCLAB_TEXT("Empty heap"),
                                   GCLAB_TEXT("Make and link objects by hand.")};
    return empty;
}

} // namespace gclab
