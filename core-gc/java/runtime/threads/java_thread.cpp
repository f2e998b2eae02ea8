#include "core-gc/java/runtime/threads/java_thread.h"
#include "core-gc/java/bytecode/unicode.h"

#include "core-gc/java/runtime/natives/natives.h"
#include "core-gc/java/runtime/objects/array_contents.h"
#include "core-gc/options/options.h"

namespace gclab::java {
namespace {

constexpr Bytes minStackSize = 16_KB, maxStackSize = 1024_MB;
constexpr int32_t maxArrayLength = INT32_MAX - 2; // HotSpot's

Bytes stackSizeFor(Bytes wanted, const Options& options) {
    return std::clamp(wanted == Bytes() ? options.threadStackSize : wanted, minStackSize, maxStackSize);
}

} // namespace

JavaThread::JavaThread(Runtime& runtime, Ref threadObject, MethodId first, Bytes stackSize)
    : runtime_(runtime), memory_(runtime.host.memory()),
      stack_(stackSizeFor(stackSize, runtime.host.options()), runtime.program[first]), threadObject_(threadObject) {}

void JavaThread::run(Mutator& self) {
    self_ = &self;
    locker_ = runtime_.monitors.addThread(self);
    hashState_ = (number(self.id()) + 1) * 0x9E3779B9U;
    setField(threadObject_, known().threadNumber, number(self.id()));
    for (bool running = true; running;) {
        try {
            interpret();
            running = false;
        } catch (const Fault& fault) {
            running = unwind(throwableFor(fault, std::exchange(runningNative_, nullptr)), nullptr);
        }
    }
    runtime_.monitors.removeThread(locker_);
}

void JavaThread::forEachRoot(FunctionRef<void(Ref&)> visit) {
    visit(threadObject_);
    stack_.forEachRoot(visit);
    for (Ref& slot : held_) visit(slot);
}

void JavaThread::forEachNamedRoot(uint32_t fromDepth, FunctionRef<void(Ref&, const RootName&)> visit) {
    if (fromDepth == 0) visit(threadObject_, RootName{.kind = RootKind::Runtime, .inLibrary = true});
    stack_.forEachNamedRoot(fromDepth, visit);
    for (Ref& slot : held_) visit(slot, stack_.nameOf(*stack_.top(), Root::unnamed));
}

/// Each thread draws from its own xorshift sequence, so that hashes are the same in every run.
uint32_t JavaThread::identityHash(Ref object) {
    MarkWord mark = memory_.mark(object);
    while (mark.hash() == 0) {
        hashState_ ^= hashState_ << 13;
        hashState_ ^= hashState_ >> 17;
        hashState_ ^= hashState_ << 5;
        const MarkWord hashed = mark.withHash(hashState_ & MarkWord::maxHash);
        if (memory_.replaceMark(object, mark, hashed)) mark = hashed;
    }
    return mark.hash();
}

std::u16string JavaThread::charsOf(Ref string) const {
    return readChars(memory_, required(memory_.reference(required(string) + known().stringValue)));
}

bool JavaThread::isProxyFor(Ref object, ClassId interface) const {
    return classIdOf(object) == known().proxy &&
           runtime_.proxyClasses.implements(memory_.reference(object + known().proxyType), interface);
}

std::string JavaThread::classNameOf(Ref object) const {
    const Ref proxyClass =
        classIdOf(object) == known().proxy ? memory_.reference(object + known().proxyType) : Ref::Null;
    return proxyClass == Ref::Null ? classOf(object).name : runtime_.proxyClasses.qualifiedName(proxyClass);
}

Ref JavaThread::classObjectOf(Ref object) {
    const ClassId type = classIdOf(object);
    return type == known().proxy ? memory_.reference(object + known().proxyType) : classObject(type);
}

std::string JavaThread::textOf(Ref string) const {
    return encodeUtf8(charsOf(string));
}

Ref JavaThread::allocate(ClassId type, int32_t length) {
    if (length < 0) throw Fault{FaultKind::NegativeArraySize};
    if (length > maxArrayLength) throw Fault{FaultKind::OutOfMemory, "Requested array size exceeds VM limit"};
    runtime_.program.load(type);
    Ref object = outsideHeap_ ? runtime_.area.tryAllocate(type, length) : Ref::Null;
    if (object == Ref::Null) object = self_->allocate(typeOf(type), length);
    if (object != Ref::Null) return object;
    const bool overhead = self_->outOfMemory() == OutOfMemory::GcOverheadLimit;
    throw Fault{FaultKind::OutOfMemory, overhead ? "GC overhead limit exceeded" : "Java heap space"};
}

Ref JavaThread::newCharArray(std::u16string_view text) {
    const Ref chars = allocate(known().charArray, int32_t(text.size()));
    writeChars(memory_, chars, text);
    return chars;
}

Ref JavaThread::newString(std::string_view utf8) {
    const Held chars(*this, newCharArray(decodeUtf8(utf8)));
    const Held string(*this, allocate(known().string));
    self_->storeField(*string, known().stringValue, *chars);
    return *string;
}

Ref JavaThread::newMessage(std::string_view utf8) {
    const Ref shared = runtime_.area.tryString(self(), utf8);
    return shared != Ref::Null ? shared : newString(utf8);
}

/// The recorder must find the variable among the roots. A new one is there only from the next instruction on; one whose
/// block ends with this assignment, only until then.
void JavaThread::assignLocalRecorded(const Instruction& store) {
    Frame& frame = *stack_.top();
    const Ref before = stack_.referenceIn(store.a), after = frame.slots[store.b].ref();
    frame.slots[store.a].set(after);
    assigningLine_ = stack_.userLine();
    ++frame.pc;
    if (before != Ref::Null && !stack_.isRoot(store.a)) --frame.pc;
    self_->noteRootAssigned(nullptr, stack_.nameOf(frame, uint16_t(store.x)), before, after);
    assigningLine_ = 0;
}

void JavaThread::assignStaticRecorded(uint32_t index, Ref value) {
    Statics& statics = runtime_.statics;
    const Ref before = statics.reference(index);
    statics.setReference(index, value);
    self_->noteRootAssigned(&statics, statics.nameOf(index), before, value);
}

void JavaThread::park(Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited) {
    const State state = reason == Wait::Monitor ? State::Blocked : deadline ? State::TimedWaiting : State::Waiting;
    setField(threadObject_, known().threadState, number(state));
    self_->park(reason, deadline, awaited);
    setField(threadObject_, known().threadState, number(State::Runnable));
}

bool JavaThread::parkUnlessDue(Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited) {
    if (isInterrupted() || (deadline && runtime_.host.now() >= *deadline)) return false;
    park(reason, deadline, awaited);
    return true;
}

bool JavaThread::isInterrupted() const {
    return memory_.read<uint8_t>(threadObject_ + known().threadInterrupted, __ATOMIC_SEQ_CST) != 0;
}

void JavaThread::throwIfInterrupted(std::string_view message) {
    if (!isInterrupted()) return;
    setField<uint8_t>(threadObject_, known().threadInterrupted, 0);
    throw Fault{FaultKind::Interrupted, std::string(message)};
}

} // namespace gclab::java
