// Output, clocks, memory figures and the end of the run.

#include "core-gc/base/standard_input.h"
#include "core-gc/java/bytecode/java_numbers.h"
#include "core-gc/java/bytecode/unicode.h"
#include "core-gc/java/runtime/natives/natives.h"
#include "core-gc/java/runtime/threads/java_thread.h"
#include "core-gc/options/options.h"

#include <thread>

namespace gclab::java {
namespace {

/// A recorded run must repeat, so it always starts on the day that Java 8 came out.
constexpr Duration recordedStartDate = std::chrono::seconds(1'395'100'800);

int64_t currentTimeMillis(JavaThread& thread) {
    Runtime& runtime = thread.runtime();
    const Duration now = runtime.host.now();
    if (Duration unset{}; runtime.startDate.load() == unset) {
        const Duration today = std::chrono::system_clock::now().time_since_epoch();
        runtime.startDate.compare_exchange_strong(unset, thread.self().recording() ? recordedStartDate : today - now);
    }
    return std::chrono::duration_cast<std::chrono::milliseconds>(runtime.startDate.load() + now).count();
}

void print(JavaThread& thread, bool isError, std::string text, bool endLine) {
    if (endLine) text += '\n';
    if (!text.empty()) thread.self().print(isError ? Stream::Err : Stream::Out, text);
}

/// Waiting is resting between looks, so that it holds up neither a safepoint nor the end of the run.
int32_t nextInputByte(JavaThread& thread, bool wait) {
    constexpr std::chrono::milliseconds betweenLooks(20);
    Runtime& runtime = thread.runtime();
    const auto look = [&] {
        const std::lock_guard lock(runtime.inputMutex);
        return runtime.input ? runtime.input() : endOfInput;
    };
    for (;; thread.self().rest(runtime.host.now() + betweenLooks))
        if (const std::optional<int> next = look(); next || !wait) return next.value_or(endOfInput);
}

void addPrintNatives(NativeTable& table) {
    table.add("java.io.PrintStream.write(boolean,String,boolean)",
              [](JavaThread& thread, bool isError, Ref text, bool endLine) {
                  print(thread, isError, text == Ref::Null ? "null" : thread.textOf(text), endLine);
              });
    table.add("java.io.PrintStream.writeChar(boolean,char,boolean)",
              [](JavaThread& thread, bool isError, char16_t value, bool endLine) {
                  print(thread, isError, encodeUtf8({&value, 1}), endLine);
              });
    table.add("java.io.PrintStream.writeLong(boolean,long,boolean)",
              [](JavaThread& thread, bool isError, int64_t value, bool endLine) {
                  print(thread, isError, std::to_string(value), endLine);
              });
    table.add("java.io.PrintStream.writeFloat(boolean,float,boolean)",
              [](JavaThread& thread, bool isError, float value, bool endLine) {
                  print(thread, isError, javaText(value), endLine);
              });
    table.add("java.io.PrintStream.writeDouble(boolean,double,boolean)",
              [](JavaThread& thread, bool isError, double value, bool endLine) {
                  print(thread, isError, javaText(value), endLine);
              });
}

void addEncodingNatives(NativeTable& table) {
    table.add("java.lang.String.getBytes()", [](JavaThread& thread, Ref self) {
        const std::string utf8 = thread.textOf(self);
        const Ref bytes = thread.allocate(thread.known().byteArray, int32_t(std::min<size_t>(utf8.size(), INT32_MAX)));
        for (size_t i = 0; i < utf8.size(); ++i) thread.memory().write(bytes + elementsOffset + Bytes(i), utf8[i]);
        return bytes;
    });
    table.add("java.lang.String.decode(byte[],int,int)", [](JavaThread& thread, Ref bytes, int32_t at, int32_t count) {
        const ObjectMemory& memory = thread.memory();
        if ((at | count) < 0 || int64_t(at) + count > memory.lengthOf(required(bytes)))
            throw Fault{FaultKind::ArrayIndex};
        std::string utf8(count, '\0');
        for (int32_t i = 0; i < count; ++i) utf8[i] = memory.read<char>(bytes + elementsOffset + Bytes(at + i));
        return thread.newCharArray(decodeUtf8(utf8));
    });
}

} // namespace

void addSystemNatives(NativeTable& table) {
    table.add("java.lang.System.gc()", [](JavaThread& thread) { thread.self().requestCollection(); });
    table.add("java.lang.System.exit(int)", [](JavaThread& thread, int32_t status) { thread.self().exit(status); });
    table.add("java.lang.System.currentTimeMillis()", [](JavaThread& thread) { return currentTimeMillis(thread); });
    table.add("java.lang.System.nanoTime()", [](JavaThread& thread) { return thread.runtime().host.now().count(); });
    table.add("java.lang.Vm.setExitStatus(int)",
              [](JavaThread& thread, int32_t status) { thread.runtime().host.setExitStatus(status); });
    table.add("java.lang.Vm.argument(int)",
              [](JavaThread& thread, uint32_t index) { return thread.newString(thread.runtime().arguments[index]); });
    table.add("java.lang.Vm.seed()", [](JavaThread& thread) { return thread.runtime().host.options().seed; });

    table.add("java.lang.Runtime.totalMemory()",
              [](JavaThread& thread) { return thread.runtime().host.memoryFigures().total.count(); });
    table.add("java.lang.Runtime.maxMemory()",
              [](JavaThread& thread) { return thread.runtime().host.memoryFigures().maximum.count(); });
    table.add("java.lang.Runtime.freeMemory()", [](JavaThread& thread) {
        const Host::MemoryFigures figures = thread.runtime().host.memoryFigures();
        return figures.total.less(figures.used).count();
    });
    table.add("java.lang.Runtime.availableProcessors()", [](JavaThread& thread) {
        // A recorded run is the same on every machine.
        return thread.self().recording() ? thread.runtime().host.options().cores
                                         : std::max(std::thread::hardware_concurrency(), 1U);
    });
    table.add("java.io.InputStream.nextByte(boolean)",
              [](JavaThread& thread, bool wait) { return nextInputByte(thread, wait); });
    addPrintNatives(table);
    addEncodingNatives(table);
}

} // namespace gclab::java
