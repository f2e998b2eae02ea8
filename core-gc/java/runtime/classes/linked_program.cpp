#include "core-gc/java/runtime/classes/linked_program.h"

#include "core-gc/java/runtime/natives/natives.h"
#include "core-gc/java/runtime/threads/call_stack.h"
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

// About what HotSpot takes for a class's own record, and for each field, method and instruction.
constexpr uint32_t metadataPerClass = 560, metadataPerField = 32, metadataPerMethod = 160, metadataPerInstruction = 6;

/// The library classes whose subclasses the heap and its pictures treat specially.
struct SpecialClasses {
    explicit SpecialClasses(const Program& program)
        : loader(program.findClass("java.lang.ClassLoader")),
          references{{{program.findClass("java.lang.ref.SoftReference"), ReferenceKind::Soft},
                      {program.findClass("java.lang.ref.WeakReference"), ReferenceKind::Weak},
                      {program.findClass("java.lang.ref.Finalizer"), ReferenceKind::Final},
                      {program.findClass("java.lang.ref.PhantomReference"), ReferenceKind::Phantom}}} {}

    ClassId loader;
    std::array<std::pair<ClassId, ReferenceKind>, 4> references;
};

constexpr std::string_view proxyClassName = "java.lang.reflect.Proxy$Instance";

TypeInfo describe(const Class& type, const SpecialClasses& special) {
    TypeInfo info{.name = type.name == proxyClassName ? "$Proxy" : type.simpleName,
                  .isArray = type.kind == Class::Kind::Array,
                  .elementKind = heapKindOf(type.elementKind),
                  .instanceSize = std::max(Bytes(type.instanceBytes), minObjectSize),
                  .isLoader = type.isSubtypeOf(special.loader),
                  .isClassObject = type.name == "java.lang.Class"};
    for (const auto& [base, kind] : special.references)
        if (type.isSubtypeOf(base)) info.referenceKind = kind;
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
    const ClassId finalizer = program.findClass("java.lang.ref.Finalizer");
    WellKnown known{
        .string = program.findClass("java.lang.String"),
        .charArray = program.findClass("[C"),
        .byteArray = program.findClass("[B"),
        .intArray = program.findClass("[I"),
        .classClass = program.findClass("java.lang.Class"),
        .thread = program.findClass("java.lang.Thread"),
        .cloneable = program.findClass("java.lang.Cloneable"),
        .proxy = program.findClass(proxyClassName),
        .runMain = program.findMethod(vm, "runMain"),
        .runThread = program.findMethod(vm, "runThread"),
        .initialize = program.findMethod(vm, "initialize"),
        .registerFinalizer = finalizer == ClassId::None ? MethodId::None : program.findMethod(finalizer, "register"),
        .stringValue = offset("java.lang.String", "value"),
        .throwableMessage = offset("java.lang.Throwable", "detailMessage"),
        .throwableBacktrace = offset("java.lang.Throwable", "backtrace"),
        .referent = offset("java.lang.ref.Reference", "referent"),
        .classNumber = offset("java.lang.Class", "number"),
        .classProxyNumber = offset("java.lang.Class", "proxyNumber"),
        .classInterfaces = offset("java.lang.Class", "interfaces"),
        .proxyType = offset(proxyClassName, "type"),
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
                        .frameBytes = untilLoaded,
                        .id = id,
                        .isHidden = method.isHidden || program[method.owner].name == "java.lang.Vm",
                        .name = catalog.intern(method.name)};
    for (const Variable& variable : method.variables) linked.variableNames.push_back(catalog.intern(variable.name));
    return linked;
}

} // namespace

LinkedProgram::LinkedProgram(std::shared_ptr<const Program> program, Host& host)
    : program_(std::move(program)), host_(host), known_(findWellKnown(*program_)) {
    const NativeTable natives;
    for (uint32_t i = 0; i < program_->methods.size(); ++i)
        methods_.push_back(link(*program_, MethodId(i), natives, host.catalog()));

    const auto resolve = [this](const std::vector<MethodId>& table) {
        std::vector<const LinkedMethod*> targets;
        targets.reserve(table.size());
        for (const MethodId id : table) targets.push_back(id == MethodId::None ? nullptr : &(*this)[id]);
        return targets;
    };
    const SpecialClasses special(*program_);
    for (const Class& type : program_->classes) {
        if (host.defineType(describe(type, special)) != typeOf(ClassId(classes_.size())))
            throw std::logic_error("the heap has types that are not the program's");
        classes_.push_back({&type, resolve(type.vtable), resolve(type.itable), untilLoaded,
                            uint32_t(metadataPerClass + metadataPerField * (type.fields.size() + type.staticCount))});
    }
    for (const Method& method : program_->methods)
        classes_[number(method.owner)].metadataBytes += metadataPerMethod + metadataPerInstruction * method.code.size();
}

void LinkedProgram::load(ClassId type) const {
    if (type == ClassId::None || sizeNow((*this)[type].instanceBytes) != untilLoaded) return;
    const LinkedClass& linked = (*this)[type];
    const Class& source = *linked.source;
    const uint32_t size = host_.memory().layout(typeOf(type)).fixedSize;
    if (__atomic_exchange_n(&linked.instanceBytes, size, __ATOMIC_RELAXED) != untilLoaded) return;
    load(source.superclass);
    load(source.elementClass);
    for (const ClassId interface : source.interfaces) load(interface);
    const bool isDeclared = source.kind == Class::Kind::Instance || source.kind == Class::Kind::Interface;
    if (isDeclared && type != known_.proxy) host_.addClass(Bytes(linked.metadataBytes));
}

void LinkedProgram::load(const LinkedMethod& method) const {
    load(method.source->owner);
    __atomic_store_n(&method.frameBytes, uint32_t(method.source->frameSlots * sizeof(Value) + sizeof(Frame)),
                     __ATOMIC_RELAXED);
}

std::string LinkedProgram::describeFrame(MethodId method, int32_t line) const {
    const Method& source = (*program_)[method];
    const Class& owner = (*program_)[source.owner];
    if (line < 0) return fmt::format("{}.{}(Native Method)", owner.name, source.name);
    return fmt::format("{}.{}({}:{})", owner.name, source.name, owner.sourceFile, line);
}

} // namespace gclab::java
