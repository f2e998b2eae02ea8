#include "core-gc/java/runtime/linked_program.h"

#include "core-gc/java/runtime/call_stack.h"
#include "core-gc/java/runtime/natives.h"
#include "core-gc/machine/host.h"

#include <fmt/core.h>
#include <stdexcept>

namespace gclab::java {
namespace {

gclab::ValueKind heapKindOf(ValueKind kind) {
    using Heap = gclab::ValueKind;
    constexpr Heap kinds[] = {Heap::Boolean, Heap::Byte,  Heap::Char,   Heap::Short,     Heap::Int,
                              Heap::Long,    Heap::Float, Heap::Double, Heap::Reference, Heap::Reference};
    return kinds[number(kind)];
}

TypeInfo describe(const Class& type) {
    TypeInfo info{.name = type.simpleName,
                  .isArray = type.kind == Class::Kind::Array,
                  .elementKind = heapKindOf(type.elementKind),
                  .instanceSize = std::max(Bytes(type.instanceBytes), minObjectSize)};
    for (const Field& field : type.fields)
        info.fields.push_back({field.name, heapKindOf(field.kind), Bytes(field.offset)});
    return info;
}

WellKnown findWellKnown(const Program& program) {
    const auto offset = [&](std::string_view className, std::string_view field) {
        const ClassId owner = program.findClass(className);
        return owner == ClassId::None ? Bytes() : Bytes(program[owner].findField(field)->offset);
    };
    const ClassId vm = program.findClass("java.lang.Vm");
    WellKnown known{

        .string = program.findClass("java.lang.String"),

        .charArray = program.findClass("[C"),
        .byteArray = program.findClass("[B"),
        .intArray = program.findClass("[I"),
        .classClass = program.findClass("java.lang.Class"),
        .thread = program.findClass("java.lang.Thread"),
        .cloneable = program.findClass("java.lang.Cloneable"),
        .runMain = program.findMethod(vm, "runMain"),
        .runThread = program.findMethod(vm, "runThread"),
        .initialize = program.findMethod(vm, "initialize"),
        .stringValue = offset("java.lang.String", "value"),
        .classNumber = offset("java.lang.Class", "number"),
        .throwableMessage = offset("java.lang.Throwable", "detailMessage"),
        .throwableBacktrace = offset("java.lang.Throwable", "backtrace"),
        .threadName = offset("java.lang.Thread", "name"),
        .threadState = offset("java.lang.Thread", "state"),
        .threadInterrupted = offset("java.lang.Thread", "interrupted"),
        .threadNumber = offset("java.lang.Thread", "number"),
        .atomicIntegerValue = offset("java.util.concurrent.atomic.AtomicInteger", "value"),
        .atomicLongValue = offset("java.util.concurrent.atomic.AtomicLong", "value"),
    };
    for (size_t i = 0; i < faultClassNames.size(); ++i) known.faults[i] = program.findClass(faultClassNames[i]);
    return known;
}

LinkedMethod link(const Program& program, MethodId id, const NativeTable& natives, Catalog& catalog) {
    const Method& method = program[id];
    LinkedMethod linked{.code = method.isNative ? nullptr : method.code.data(),
                        .native = method.isNative ? natives.find(program.qualifiedName(id)) : nullptr,
                        .source = &method,
                        .frameBytes = uint32_t(method.frameSlots * sizeof(Value) + sizeof(Frame)),
                        .id = id,
                        .isHidden = method.isHidden || program[method.owner].name == "java.lang.Vm",
                        .name = catalog.intern(method.name)};
    for (const Variable& variable : method.variables) linked.variableNames.push_back(catalog.intern(variable.name));
    return linked;
}

} // namespace

LinkedProgram::LinkedProgram(std::shared_ptr<const Program> program, Host& host)
    : program_(std::move(program)), known_(findWellKnown(*program_)) {
    const NativeTable natives;
    for (uint32_t i = 0; i < program_->methods.size(); ++i)
        methods_.push_back(link(*program_, MethodId(i), natives, host.catalog()));

    const auto resolve = [this](const std::vector<MethodId>& table) {
        std::vector<const LinkedMethod*> targets;
        targets.reserve(table.size());
        for (const MethodId id : table) targets.push_back(id == MethodId::None ? nullptr : &(*this)[id]);
        return targets;
    };
    for (const Class& type : program_->classes) {
        if (host.defineType(describe(type)) != typeOf(ClassId(classes_.size())))
            throw std::logic_error("the heap has types that are not the program's");
        classes_.push_back({&type, resolve(type.vtable), resolve(type.itable)});
    }
}

std::string LinkedProgram::describeFrame(MethodId method, int32_t line) const {
    const Method& source = (*program_)[method];
    const Class& owner = (*program_)[source.owner];
    if (line < 0) return fmt::format("{}.{}(Native Method)", owner.name, source.name);
    return fmt::format("{}.{}({}:{})", owner.name, source.name, owner.sourceFile, line);
}

} // namespace gclab::java
