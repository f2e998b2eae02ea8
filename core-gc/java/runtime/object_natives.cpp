// Objects, arrays, classes and stack traces.

#include "core-gc/java/runtime/java_thread.h"
#include "core-gc/java/runtime/natives.h"

namespace gclab::java {
namespace {

const Program& programOf(const JavaThread& thread) {
    return thread.runtime().program.source();
}

ClassId idOfClassObject(const JavaThread& thread, Ref classObject) {
    return ClassId(thread.memory().read<uint32_t>(classObject + thread.known().classNumber));
}

const Class& classStoodFor(const JavaThread& thread, Ref classObject) {
    return programOf(thread)[idOfClassObject(thread, classObject)];
}

bool isProxyClass(const JavaThread& thread, Ref classObject) {
    return idOfClassObject(thread, classObject) == thread.known().proxy;
}

/// The number comes from a throwable's int[], which the user can hand to the program by dragging a reference.
MethodId checked(const JavaThread& thread, MethodId method) {
    if (number(method) >= programOf(thread).methods.size()) throw Fault{FaultKind::IllegalArgument};
    return method;
}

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

/// Class::simpleName is a label, which an anonymous class has too: "Outer$1".
std::string_view simpleNameOf(const Class& type) {
    const size_t mark = type.simpleName.rfind('$');
    const bool isAnonymous = mark != std::string::npos && type.simpleName.find("$$") == std::string::npos &&
                             type.simpleName.find_first_not_of("0123456789", mark + 1) == std::string::npos;
    return isAnonymous ? std::string_view() : type.simpleName;
}

void addClassNatives(NativeTable& table) {
    table.add("java.lang.Class.getName()", [](JavaThread& thread, Ref self) {
        return isProxyClass(thread, self) ? thread.newString(thread.runtime().proxyClasses.qualifiedName(self))
                                          : thread.constantString(classStoodFor(thread, self).name);
    });
    table.add("java.lang.Class.getSimpleName()", [](JavaThread& thread, Ref self) {
        return isProxyClass(thread, self) ? thread.newString(thread.runtime().proxyClasses.simpleName(self))
                                          : thread.constantString(simpleNameOf(classStoodFor(thread, self)));
    });
    table.add("java.lang.Class.interfaceAt(int)", [](JavaThread& thread, Ref self, uint32_t index) {
        const std::vector<ClassId>& interfaces = classStoodFor(thread, self).interfaces;
        return index < interfaces.size() ? thread.classObject(interfaces[index]) : Ref::Null;
    });
    table.add("java.lang.Class.getSuperclass()", [](JavaThread& thread, Ref self) {
        const Class& type = classStoodFor(thread, self);
        const bool hasNone = type.superclass == ClassId::None || type.kind == Class::Kind::Interface;
        return hasNone ? Ref::Null : thread.classObject(type.superclass);
    });
    table.add("java.lang.Class.isInterface()",
              [](JavaThread& thread, Ref self) { return classStoodFor(thread, self).kind == Class::Kind::Interface; });
    table.add("java.lang.Class.isArray()",
              [](JavaThread& thread, Ref self) { return classStoodFor(thread, self).kind == Class::Kind::Array; });
    table.add("java.lang.Class.isPrimitive()",
              [](JavaThread& thread, Ref self) { return classStoodFor(thread, self).kind == Class::Kind::Primitive; });
    table.add("java.lang.Class.isAssignableFrom(Class)", [](JavaThread& thread, Ref self, Ref other) {
        if (self == required(other) || isProxyClass(thread, self)) return self == other;
        const ClassId type = idOfClassObject(thread, self);
        return classStoodFor(thread, other).isSubtypeOf(type) || thread.runtime().proxyClasses.implements(other, type);
    });

    table.add("java.lang.Vm.beginInitialization(int)",
              [](JavaThread& thread, ClassId type) { return thread.runtime().classStates.begin(type, thread.self()); });
    table.add("java.lang.Vm.endInitialization(int,boolean)", [](JavaThread& thread, ClassId type, bool succeeded) {
        thread.runtime().classStates.end(type, succeeded);
    });
    table.add("java.lang.Vm.isLibraryClass(int)",
              [](JavaThread& thread, ClassId type) { return !programOf(thread)[type].isUser; });
    table.add("java.lang.Vm.superclassOf(int)",
              [](JavaThread& thread, ClassId type) { return programOf(thread)[type].superclass; });
    table.add("java.lang.Vm.initializerOf(int)",
              [](JavaThread& thread, ClassId type) { return programOf(thread)[type].initializer; });
}

void addTraceNatives(NativeTable& table) {
    table.add("java.lang.Throwable.captureTrace()",
              [](JavaThread& thread, Ref self) { return thread.captureTrace(thread.classOf(self)); });
    table.add("java.lang.StackTraceElement.describe(String,int,int)",
              [](JavaThread& thread, Ref prefix, MethodId method, int32_t line) {
                  return thread.constantString(thread.textOf(prefix) +
                                               thread.runtime().program.describeFrame(checked(thread, method), line));
              });
    table.add("java.lang.StackTraceElement.classOf(int)", [](JavaThread& thread, MethodId method) {
        return thread.classObject(programOf(thread)[checked(thread, method)].owner);
    });
    table.add("java.lang.StackTraceElement.nameOf(int)", [](JavaThread& thread, MethodId method) {
        return thread.constantString(programOf(thread)[checked(thread, method)].name);
    });
    table.add("java.lang.StackTraceElement.fileOf(int)", [](JavaThread& thread, MethodId method) {
        const Program& program = programOf(thread);
        return thread.constantString(program[program[checked(thread, method)].owner].sourceFile);
    });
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
    addClassNatives(table);
    addTraceNatives(table);
}

} // namespace gclab::java
