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

/// Stands for a size until its class is loaded. Nothing has room for it, so the first use leaves the fast path by a
/// check that is there anyway. Read such a size with sizeNow().
inline constexpr uint32_t untilLoaded = UINT32_MAX;
inline uint32_t sizeNow(const uint32_t& size) {
    return __atomic_load_n(&size, __ATOMIC_RELAXED);
}

/// A method as the interpreter calls it.
struct LinkedMethod {
    const Instruction* code; ///< null if it is native
    Native native;
    const Method* source;
    mutable uint32_t frameBytes; ///< of the thread's stack; `untilLoaded` before the first call
    MethodId id;
    bool isHidden; ///< from stack traces
    Symbol name;
    std::vector<Symbol> variableNames;
};

struct LinkedClass {
    const Class* source;
    std::vector<const LinkedMethod*> vtable, itable;
    mutable uint32_t instanceBytes = untilLoaded;
    uint32_t metadataBytes = 0;
};

/// The classes, methods and fields of the library that C++ works with.
struct WellKnown {
    ClassId string, charArray, byteArray, intArray, classClass, thread, cloneable, proxy;
    std::array<ClassId, faultClassNames.size()> faults;
    MethodId runMain, runThread, initialize, registerFinalizer;
    Bytes stringValue, throwableMessage, throwableBacktrace, referent;
    Bytes classNumber, classProxyNumber, classInterfaces, proxyType;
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

    /// Counts the class and its supertypes into Metaspace, unless that has been done. Any thread may call these.
    void load(ClassId type) const;
    /// Loads its class, and gives it its true frameBytes.
    void load(const LinkedMethod& method) const;

    /// "Shop.serve(Shop.java:12)"; a negative line stands for a native method.
    std::string describeFrame(MethodId method, int32_t line) const;

private:
    std::shared_ptr<const Program> program_;
    Host& host_;
    std::vector<LinkedMethod> methods_;
    std::vector<LinkedClass> classes_;
    WellKnown known_;
};

} // namespace gclab::java
