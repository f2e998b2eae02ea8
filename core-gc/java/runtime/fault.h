#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace gclab::java {

/// The throwables that C++ raises. Vm.createdByInterpreter() in the library names the same classes.
enum class FaultKind : uint8_t {
    Arithmetic,
    ArrayIndex,
    ArrayStore,
    ClassCast,
    CloneNotSupported,
    IllegalArgument,
    IllegalMonitorState,
    Interrupted,
    NegativeArraySize,
    NoClassDefFound,
    NullPointer,
    OutOfMemory,
    StackOverflow,
};

inline constexpr auto faultClassNames = std::to_array<std::string_view>({
    "java.lang.ArithmeticException",
    "java.lang.ArrayIndexOutOfBoundsException",
    "java.lang.ArrayStoreException",
    "java.lang.ClassCastException",
    "java.lang.CloneNotSupportedException",
    "java.lang.IllegalArgumentException",
    "java.lang.IllegalMonitorStateException",
    "java.lang.InterruptedException",
    "java.lang.NegativeArraySizeException",
    "java.lang.NoClassDefFoundError",
    "java.lang.NullPointerException",
    "java.lang.OutOfMemoryError",
    "java.lang.StackOverflowError",
});

/// Thrown by an instruction or a native method. The thread turns it into a Java throwable, thrown at the same place.
struct Fault {
    FaultKind kind;
    std::string message; ///< empty for none
};

} // namespace gclab::java
