// Objects and arrays: identity, copying and allocation.

#include "core-gc/java/runtime/natives/natives.h"
#include "core-gc/java/runtime/threads/java_thread.h"

namespace gclab::java {
namespace {

template <typename Unit>
void moveUnits(ObjectMemory memory, Address from, Address to, Bytes size) {
    constexpr Bytes unit{sizeof(Unit)};
    if (to < from)
        for (Bytes at; at < size; at += unit) memory.write(to + at, memory.read<Unit>(from + at));
    else
        for (Bytes at = size; at > Bytes(); at -= unit)
            memory.write(to + at - unit, memory.read<Unit>(from + at - unit));
}

/// memmove for memory that other threads may be using: atomic, in the widest units that the alignment allows.
void movePrimitives(const ObjectMemory& memory, Address from, Address to, Bytes size) {
    const uint64_t starts = from.offset() | to.offset();
    const Bytes words = size.roundedDown(wordSize);
    if (starts % 8 == 0 && words != size && words != Bytes()) {
        if (to < from) moveUnits<uint64_t>(memory, from, to, words);
        movePrimitives(memory, from + words, to + words, size - words);
        if (to >= from) moveUnits<uint64_t>(memory, from, to, words);
        return;
    }
    switch (std::countr_zero(starts | size.count())) {
    case 0: return moveUnits<uint8_t>(memory, from, to, size);
    case 1: return moveUnits<uint16_t>(memory, from, to, size);
    case 2: return moveUnits<uint32_t>(memory, from, to, size);
    default: return moveUnits<uint64_t>(memory, from, to, size);
    }
}

void copyCheckingEach(JavaThread& thread, Ref from, uint32_t fromIndex, Ref to, uint32_t toIndex, uint32_t count) {
    for (uint32_t i = 0; i < count; ++i) {
        const Ref element = thread.memory().reference(ObjectMemory::elementSlot(from, fromIndex + i));
        if (element != Ref::Null && !thread.isInstance(element, thread.classOf(to).elementClass))
            throw Fault{FaultKind::ArrayStore};
        thread.self().storeElement(to, toIndex + i, element);
    }
}

void copyArray(JavaThread& thread, Ref from, int32_t fromIndex, Ref to, int32_t toIndex, int32_t count) {
    const ObjectMemory& memory = thread.memory();
    const Class &source = thread.classOf(required(from)), &target = thread.classOf(required(to));
    if (source.kind != Class::Kind::Array || source.elementKind != target.elementKind)
        throw Fault{FaultKind::ArrayStore};
    if ((fromIndex | toIndex | count) < 0 || int64_t(fromIndex) + count > memory.lengthOf(from) ||
        int64_t(toIndex) + count > memory.lengthOf(to))
        throw Fault{FaultKind::ArrayIndex};
    if (count == 0) return;

    if (source.elementKind != ValueKind::Reference) {
        const Bytes width{memory.layoutOf(from).elementSize};
        movePrimitives(memory, from + elementsOffset + width * fromIndex, to + elementsOffset + width * toIndex,
                       width * count);
    } else if (source.isSubtypeOf(thread.classIdOf(to))) {
        thread.self().copyElements(from, fromIndex, to, toIndex, count);
    } else {
        copyCheckingEach(thread, from, fromIndex, to, toIndex, count);
    }
}

Ref cloneObject(JavaThread& thread, const Ref& original) {
    const ObjectMemory& memory = thread.memory();
    const Class& type = thread.classOf(original);
    const bool isArray = type.kind == Class::Kind::Array;
    if (!isArray && !type.isSubtypeOf(thread.known().cloneable)) throw Fault{FaultKind::CloneNotSupported, type.name};
    const int32_t length = isArray ? int32_t(memory.lengthOf(original)) : 0;
    const JavaThread::Held copy(thread, thread.allocate(thread.classIdOf(original), length));
    if (isArray) copyArray(thread, original, 0, *copy, 0, length);
    for (const Field& field : type.fields) {
        const Bytes offset{field.offset};
        if (field.kind != ValueKind::Reference) {
            movePrimitives(memory, original + offset, *copy + offset, Bytes(bytesOf(field.kind)));
            thread.noteFieldWritten(*copy, offset);
        } else if (const Ref value = memory.reference(original + offset); value != Ref::Null) {
            thread.self().storeField(*copy, offset, value);
        }
    }
    if (type.finalizer != MethodId::None && thread.known().registerFinalizer != MethodId::None)
        thread.continueWith(thread.known().registerFinalizer);
    return *copy;
}

} // namespace

void addObjectNatives(NativeTable& table) {
    table.add("java.lang.Object.getClass()", [](JavaThread& thread, Ref self) { return thread.classObjectOf(self); });
    table.add("java.lang.Object.hashCode()", [](JavaThread& thread, Ref self) { return thread.identityHash(self); });
    table.add("java.lang.Object.clone()",
              [](JavaThread& thread, const Ref& self) { return cloneObject(thread, self); });
    table.add("java.lang.System.identityHashCode(Object)",
              [](JavaThread& thread, Ref object) { return object == Ref::Null ? 0 : thread.identityHash(object); });
    table.add("java.lang.System.arraycopy(Object,int,Object,int,int)",
              [](JavaThread& thread, Ref from, int32_t fromIndex, Ref to, int32_t toIndex, int32_t count) {
                  copyArray(thread, from, fromIndex, to, toIndex, count);
              });
    table.add("java.lang.Vm.invoke(Object,int)",
              [](JavaThread& thread, Ref, MethodId method) { thread.continueWith(method); });
    table.add("java.lang.Vm.newArrayLike(Object,int)", [](JavaThread& thread, Ref model, int32_t length) {
        return thread.allocate(thread.classIdOf(required(model)), length);
    });
    table.add("java.lang.Vm.allocateOutsideHeap(boolean)",
              [](JavaThread& thread, bool outside) { return thread.allocateOutsideHeap(outside); });
}

} // namespace gclab::java
