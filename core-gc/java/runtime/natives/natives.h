#pragma once

#include "core-gc/java/runtime/classes/linked_program.h"
#include "core-gc/java/runtime/threads/value.h"

#include <unordered_map>
#include <utility>

namespace gclab::java {

/// The C++ behind the library's native methods, by Program::qualifiedName().
class NativeTable {
public:
    NativeTable();

    /// Throws std::logic_error if the library declares a native that C++ lacks.
    Native find(const std::string& name) const;

    /// Binds a lambda that takes the thread and then the Java arguments, the receiver first. A parameter of type
    /// `const Ref&` is the argument's own slot, and so stays right across a safepoint; a plain `Ref` does not.
    template <typename Function>
    void add(std::string_view name, Function) {
        natives_[name] = [](JavaThread& thread, Value* slots) { call<Function>(&Function::operator(), thread, slots); };
    }

private:
    template <typename Parameter>
    static Parameter read(Value& slot) {
        if constexpr (std::is_reference_v<Parameter>)
            return slot.ref();
        else if constexpr (std::is_same_v<Parameter, bool>)
            return slot.as<int32_t>() != 0;
        else
            return slot.as<Parameter>();
    }

    template <typename Function, typename Result, typename... Parameters>
    static void call(Result (Function::*)(JavaThread&, Parameters...) const, JavaThread& thread, Value* slots) {
        const auto invoke = [&]<size_t... i>(std::index_sequence<i...>)->Result {
            return Function()(thread, read<Parameters>(slots[firstSlotOf<Parameters...>(i)])...);
        };
        if constexpr (std::is_void_v<Result>)
            invoke(std::index_sequence_for<Parameters...>());
        else
            slots[0].set(invoke(std::index_sequence_for<Parameters...>()));
    }

    /// A long or a double takes two slots.
    template <typename... Parameters>
    static constexpr size_t firstSlotOf(size_t parameter) {
        size_t slot = 0, index = 0;
        ((slot += index++ >= parameter ? 0 : sizeof(Parameters) == 8 ? 2 : 1), ...);
        return slot;
    }

    std::unordered_map<std::string_view, Native> natives_;
};

/// Throws the Fault of a NullPointerException if the object is null.
Ref required(Ref object);

void addObjectNatives(NativeTable& table);
void addClassNatives(NativeTable& table);
void addSystemNatives(NativeTable& table);
void addThreadNatives(NativeTable& table);
void addNumberNatives(NativeTable& table);
void addLifetimeNatives(NativeTable& table);

} // namespace gclab::java
