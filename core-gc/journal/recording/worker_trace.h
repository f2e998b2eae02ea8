#pragma once

#include "core-gc/heap/catalog.h"
#include "core-gc/journal/events/collector_events.h"

namespace gclab {

class Recorder;

/// Records what one of a collector's workers does.
class WorkerTrace {
public:
    WorkerTrace(Recorder& recorder, WorkerId worker) : recorder_(recorder), worker_(worker) {}

    void does(Activity activity);
    /// The reference that the worker is following; the reports below name it.
    void follows(const Referrer& root) { referrer_ = root; }
    void follows(Address slot);

    // Queues
    void pushed(Ref object);
    void popped();
    void stole(WorkerId victim, size_t count);

    // Copying
    void scansCard(Range card, uint32_t objects, uint32_t youngReferences);
    void cardScanEnded() { onCard_ = false; }
    /// The copy is made and the forwarding pointer is not yet installed. Another worker may get a turn here.
    void aboutToForward(Ref object, Ref copy);
    void copied(Ref from, Ref to, CopyReason reason, uint32_t age, uint32_t threshold);
    void followedForwarding(Ref object);
    void lostRace(Ref object, Range ownCopy, bool becameFiller);
    void failedToPromote(Ref object);
    void scannedCopy(Ref copy);
    void keptCardDirty(Address slot, Ref target);
    void tookBuffer(BufferKind kind, Range buffer, Bytes wasted);
    void closedBuffer(BufferKind kind, Range rest);

    // References
    void discovered(Ref reference, Ref referent, ReferenceKind kind);
    void keptSoftly(Ref reference, Ref referent, Duration idle, Duration allowed);

    // Marking
    void marked(Ref object);
    void scanned(Ref object);

    // Compacting
    void planned(Ref object, Ref to);
    void adjusted(Ref object, uint32_t changed);
    void slid(Ref from, Ref to, uint32_t ageAfter);
    void claimedRegion(size_t index, bool inDensePrefix);

private:
    Actor actor() const { return Actor::of(worker_); }

    Recorder& recorder_;
    WorkerId worker_;
    Referrer referrer_;
    bool onCard_ = false;
    uint32_t newlyGrey_ = 0;
};

} // namespace gclab
