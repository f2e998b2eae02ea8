#pragma once

#include "core-gc/base/ids.h"
#include "core-gc/base/units.h"
#include "core-gc/java/bytecode/program.h"
#include "core-gc/java/runtime/fault.h"

#include <memory>

namespace gclab {
class Host;
}

namespace gclab::java {

class JavaThread;
class Value;

/// Reads its arguments from the caller's slots, and leaves its result in the first.
using Native = void (*)(JavaThread&, Value* arguments);

/// A method as the interpreter calls it.
struct LinkedMethod {
    const Instruction* code; ///< null if it is native
    Native native;           ///< null for Vm.invoke too, which the interpreter itself carries out
    const Method* source;
    uint32_t frameBytes; ///< of the thread's stack
    MethodId id;
    bool isHidden; ///< from stack traces
    Symbol name;
    std::vector<Symbol> variableNames;
};

struct LinkedClass {
    const Class* source;
    std::vector<const LinkedMethod*> vtable, itable;
};

/// The classes, methods and fields of the library that C++ works with.
struct WellKnown {
    ClassId string, charArray, byteArray, intArray, classClass, thread, cloneable;
    std::array<ClassId, faultClassNames.size()> faults;
    MethodId runMain, runThread, initialize;
    Bytes stringValue, classNumber, throwableMessage, throwableBacktrace;
    Bytes threadName, threadState, threadInterrupted, threadNumber;
    Bytes atomicIntegerValue, atomicLongValue;
};

/// The heap numbers its types from 1, in the order in which they are defined.
constexpr TypeId typeOf(ClassId id) {
    return TypeId(number(id) + 1);
}
constexpr ClassId classOf(TypeId type) {
    return ClassId(number(type) - 1);
}

/// A program made ready for one run: its classes are types of the heap, and its natives are bound.
class LinkedProgram {
public:
    LinkedProgram(std::shared_ptr<const Program> program, Host& host);

    const Program& source() const { return *program_; }
    const WellKnown& known() const { return known_; }
    const LinkedMethod& operator[](MethodId id) const { return methods_[number(id)]; }
    const LinkedClass& operator[](ClassId id) const { return classes_[number(id)]; }

    /// "Shop.serve(Shop.java:12)"; a negative line stands for a native method.
    std::string describeFrame(MethodId method, int32_t line) const;

private:
    std::shared_ptr<const Program> program_;
    std::vector<LinkedMethod> methods_;
    std::vector<LinkedClass> classes_;
    WellKnown known_;
};

} // namespace gclab::java
