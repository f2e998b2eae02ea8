#pragma once

#include "core-gc/java/runtime/runtime.h"
#include "core-gc/java/runtime/threads/call_stack.h"

#include <utility>

namespace gclab::java {

/// One thread of a Java program: its stack, and what the interpreter and the natives do on its behalf.
/// SAFEPOINT and STEP mean what they do in Mutator.
class JavaThread final : public ThreadBody {
public:
    /// Keeps an object alive, and the reference up to date, while C++ allocates more.
    class Held {
    public:
        Held(JavaThread& thread, Ref object) : thread_(thread), index_(thread.held_.size()) {
            thread.held_.push_back(object);
        }
        ~Held() { thread_.held_.pop_back(); }
        Held(const Held&) = delete;
        Ref operator*() const { return thread_.held_[index_]; }

    private:
        JavaThread& thread_;
        size_t index_;
    };

    /// Ordinals of Thread.State.
    enum class State : int32_t { New, Runnable, Blocked, Waiting, TimedWaiting };

    /// A thread that will run the method `first`. A stack size of zero stands for -Xss.
    JavaThread(Runtime& runtime, Ref threadObject, MethodId first, Bytes stackSize);
    /// Where the caller puts the arguments of that method.
    Value* arguments() const { return stack_.bottom()->slots; }

    void run(Mutator& self) override;
    uint32_t line() const override { return assigningLine_ != 0 ? assigningLine_ : stack_.userLine(); }
    void forEachRoot(FunctionRef<void(Ref&)> visit) override;
    void forEachNamedRoot(uint32_t fromDepth, FunctionRef<void(Ref&, const RootName&)> visit) override;
    void forEachOtherWord(FunctionRef<void(uint32_t, Symbol)> visit) const override { stack_.forEachOtherWord(visit); }
    uint32_t takeUnchangedDepth() override { return stack_.takeUnchangedDepth(); }

    Runtime& runtime() const { return runtime_; }
    const WellKnown& known() const { return runtime_.program.known(); }
    Mutator& self() const { return *self_; }
    const ObjectMemory& memory() const { return memory_; }
    Ref threadObject() const { return threadObject_; }
    LockerId locker() const { return locker_; }

    ClassId classIdOf(Ref object) const { return java::classOf(memory_.typeOf(object)); }
    const Class& classOf(Ref object) const { return *runtime_.program[classIdOf(object)].source; }
    bool isInstance(Ref object, ClassId type) const {
        return classOf(object).isSubtypeOf(type) || isProxyFor(object, type);
    }
    std::string classNameOf(Ref object) const;
    /// What getClass() gives.
    Ref classObjectOf(Ref object);
    Ref classObject(ClassId type) { return runtime_.area.classObject(*self_, type); }
    Ref constantString(std::string_view utf8) { return runtime_.area.string(*self_, utf8); }
    uint32_t identityHash(Ref object);
    std::u16string charsOf(Ref string) const;
    std::string textOf(Ref string) const;

    /// SAFEPOINT, STEP. These throw a Fault if there is no room.
    Ref allocate(ClassId type, int32_t length = 0);
    Ref newCharArray(std::u16string_view text);
    Ref newString(std::string_view utf8);
    /// SAFEPOINT, STEP. From the runtime area while that has room, so that errors can be reported from a full heap.
    Ref newMessage(std::string_view utf8);
    /// SAFEPOINT, STEP. The backtrace of a throwable under construction.
    Ref captureTrace(const Class& throwable);
    /// Sends new objects to the runtime area, or to the heap again. Returns the previous setting.
    bool allocateOutsideHeap(bool outside) { return std::exchange(outsideHeap_, outside); }

    /// For a native method: once it returns, this static method is called in its place, with the slots that it leaves.
    void continueWith(MethodId method) { continuation_ = &runtime_.program[method]; }

    /// For the primitive fields that C++ writes, which the recorder must hear of too.
    void noteFieldWritten(Ref holder, Bytes offset) {
        if (self_->recording()) self_->noteFieldWritten(holder, offset);
    }
    template <typename Primitive>
    void setField(Ref holder, Bytes offset, Primitive value) {
        memory_.write(holder + offset, value, __ATOMIC_SEQ_CST);
        noteFieldWritten(holder, offset);
    }

    /// SAFEPOINT. Mutator::park, which Thread.getState() can see.
    void park(Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited);
    /// SAFEPOINT. Parks once, unless the thread is interrupted or the deadline has come. Returns whether it did.
    bool parkUnlessDue(Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited = {});
    bool isInterrupted() const;
    /// Clears a pending interrupt and throws it.
    void throwIfInterrupted(std::string_view message);

private:
    /// Runs from the top frame until the bottom one returns or a Fault is thrown. In interpreter.cpp.
    void interpret();
    bool isProxyFor(Ref object, ClassId interface) const;
    void assignLocalRecorded(const Instruction& store);
    void assignStaticRecorded(uint32_t index, Ref value);

    // In throwing.cpp.
    Ref throwableFor(const Fault& fault, const LinkedMethod* native);
    Ref newTrace(const CallStack::Trace& trace);
    /// STEP. Makes the frame that catches the throwable the top one. False if none does.
    bool unwind(Ref throwable, const Value* thrownFrom);

    Runtime& runtime_;
    const ObjectMemory memory_;
    Mutator* self_ = nullptr;
    CallStack stack_;
    bool outsideHeap_ = false;
    const LinkedMethod* runningNative_ = nullptr;
    const LinkedMethod* continuation_ = nullptr;
    Ref threadObject_;
    std::vector<Ref> held_;
    LockerId locker_ = LockerId::None;
    uint32_t hashState_ = 0;
    uint32_t assigningLine_ = 0;       // while the top frame stands just past the assignment that is being recorded
    const Value* passingOn_ = nullptr; // where the latest `finally` keeps what it will throw again
    bool uncaught_ = false;
};

} // namespace gclab::java
