// Class objects, initialisation and stack traces.
#include "core-gc/java/runtime/natives/natives.h"
#include "core-gc/java/runtime/threads/java_thread.h"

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

/// Class::simpleName is a label, which an anonymous class has too: "Outer$1".
std::string_view simpleNameOf(const Class& type) {
    const size_t mark = type.simpleName.rfind('$');
    const bool isAnonymous = mark != std::string::npos && type.simpleName.find("$$") == std::string::npos &&
                             type.simpleName.find_first_not_of("0123456789", mark + 1) == std::string::npos;
    return isAnonymous ? std::string_view() : type.simpleName;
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
    addTraceNatives(table);
}

} // namespace gclab::java
