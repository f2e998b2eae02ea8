#pragma once

#include "core-gc/journal/scene/scene.h"

namespace gclab {

/// Whether the edge is the referent of a soft, weak, final or phantom reference.
bool isReferent(const Scene& scene, const Edge& edge);

/// Which objects of a scene the program can still reach, and how. Building it walks the whole graph, so for a large
/// scene do that off the GUI thread. It holds for any scene of the run with the same graphVersion.
class Reachability {
public:
    explicit Reachability(const Scene& scene);

    uint64_t graphVersion() const { return graphVersion_; }
    /// False for an object that is newer than the scene, so an outdated answer never calls a live object garbage
    /// as long as time has gone forwards.
    bool isGarbage(ObjectId object) const;
    /// The strongest kind of Reference that reaches it, if nothing strong does; otherwise None. Such an object does not
    /// count as garbage until the reference has been cleared.
    ReferenceKind heldOnlyBy(ObjectId object) const;

    /// Under reference counting: garbage that a cycle holds, so that its count will never reach zero.
    bool isLeaked(ObjectId object) const;

    /// A shortest chain of references to the object; empty if it is garbage. The first link is a root, or has a holder
    /// in the runtime area; each later link's holder is what the link before it points to.
    std::vector<Referrer> pathTo(ObjectId object) const;

private:
    struct Entry {
        ObjectId id;
        bool reached = false;
        bool outsideHeap = false;
        bool leaked = false;
        ReferenceKind heldBy = ReferenceKind::None;
        Referrer referrer;
    };
    void makeIndex();
    size_t bucketOf(ObjectId object) const;
    const Entry* find(ObjectId object) const;
    void findLeaks(const Scene& scene);

    std::vector<Entry> entries_; // by id
    /// Where each bucket of ids starts in the entries. The last bucket has all that are outside the heap.
    std::vector<uint32_t> bucketStarts_;
    unsigned bucketShift_ = 0;
    uint64_t graphVersion_;
};

} // namespace gclab
