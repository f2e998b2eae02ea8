#pragma once

#include "core-gc/journal/recording/recorder.h"

namespace gclab {

struct Allocation;
struct BarrierReport;
struct Request;

/// Records what one of the program's threads does.
class ProgramTrace {
public:
    ProgramTrace(Recorder& recorder, Strand& strand);

    /// Brings the thread's roots and line up to date, and makes a step.
    void step(const event::Headline& headline, ObjectId newest = ObjectId::None);

    void allocated(const Allocation& allocation);
    void allocationFailed(const Request& request, bool wantsOld);
    void heapExhausted(Bytes size, bool overheadLimit);
    void bufferTaken(Range buffer, Bytes wasted);
    void stored(Ref holder, Address slot, Address marked, const BarrierReport& report);
    void elementsCopied(Ref from, Ref to, Range written);
    void fieldWritten(Ref holder, Bytes offset);
    void rootAssigned(RootGroup* group, const RootName& name, Ref before, Ref after);
    void printed(Stream stream, std::string_view text);
    void uncaught(TypeId exception, std::string_view message);
    void parked(Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited);
    void rests();
    /// Returns how much of the thread's turn the work since its last poll has used.
    uint32_t polled();

    /// What a step takes of a turn; a poll with no step before it takes 1.
    static constexpr uint32_t effortOfStep = 32;

private:
    Recorder& recorder_;
    Strand& strand_;
    ObjectMemory memory_;
    Actor actor_;
};

} // namespace gclab
