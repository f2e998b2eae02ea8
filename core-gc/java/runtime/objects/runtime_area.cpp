#include "core-gc/java/runtime/objects/runtime_area.h"
#include "core-gc/java/bytecode/unicode.h"

#include "core-gc/java/runtime/objects/array_contents.h"
#include "core-gc/machine/host.h"

#include <new>

namespace gclab::java {

RuntimeArea::RuntimeArea(Host& host, const LinkedProgram& program)
    : host_(host), program_(program), memory_(host.memory()), classObjects_(program.source().classes.size()) {}

Ref RuntimeArea::allocate(ClassId type, uint32_t length) {
    program_.load(type);
    const Ref object = host_.allocateOutsideHeap(typeOf(type), length);
    if (object == Ref::Null) throw std::bad_alloc();
    return object;
}

Ref RuntimeArea::tryAllocate(ClassId type, uint32_t length) {
    const std::lock_guard lock(mutex_);
    const Bytes size = memory_.layout(typeOf(type)).sizeWith(length);
    if (size > allowance_) return Ref::Null;
    allowance_ -= size;
    return allocate(type, length);
}

Ref RuntimeArea::classObject(Mutator& self, ClassId type) {
    std::atomic<Ref>& slot = classObjects_[number(type)];
    if (slot != Ref::Null) return slot;
    const std::lock_guard lock(mutex_);
    if (slot != Ref::Null) return slot;
    program_.load(type);
    const Ref object = allocate(program_.known().classClass);
    memory_.write(object + program_.known().classNumber, number(type));
    if (self.recording()) self.noteFieldWritten(object, program_.known().classNumber);
    return slot = object;
}

Ref RuntimeArea::string(Mutator& self, std::string_view utf8) {
    return intern(self, decodeUtf8(utf8), false);
}

Ref RuntimeArea::findString(const std::u16string& text) {
    const std::lock_guard lock(mutex_);
    const auto found = strings_.find(text);
    return found == strings_.end() ? Ref::Null : found->second;
}

Ref RuntimeArea::tryString(Mutator& self, std::string_view utf8) {
    return intern(self, decodeUtf8(utf8), true);
}

Ref RuntimeArea::intern(Mutator& self, const std::u16string& text, bool fromAllowance) {
    const std::lock_guard lock(mutex_);
    if (const Ref found = findString(text); found != Ref::Null) return found;
    const WellKnown& known = program_.known();
    const auto length = uint32_t(text.size());
    const Ref chars = fromAllowance ? tryAllocate(known.charArray, length) : allocate(known.charArray, length);
    if (chars == Ref::Null) return Ref::Null;
    writeChars(memory_, chars, text);
    const Ref string = allocate(known.string);
    self.storeField(string, known.stringValue, chars);
    return strings_[text] = string;
}

Ref RuntimeArea::tryTrace(const std::vector<int32_t>& trace) {
    const std::lock_guard lock(mutex_);
    if (const auto found = traces_.find(trace); found != traces_.end()) return found->second;
    const Ref array = tryAllocate(program_.known().intArray, uint32_t(trace.size()));
    if (array == Ref::Null) return Ref::Null;
    writeInts(memory_, array, trace);
    return traces_[trace] = array;
}

Ref RuntimeArea::outOfMemoryError(Mutator& self, std::string_view message, const std::vector<int32_t>& trace) {
    const std::lock_guard lock(mutex_);
    const Ref text = string(self, message), backtrace = tryTrace(trace);
    Ref& error = outOfMemoryErrors_[{text, backtrace}];
    if (error != Ref::Null) return error;
    const WellKnown& known = program_.known();
    error = allocate(known.faults[number(FaultKind::OutOfMemory)]);
    self.storeField(error, known.throwableMessage, text);
    self.storeField(error, known.throwableBacktrace, backtrace);
    return error;
}

} // namespace gclab::java
