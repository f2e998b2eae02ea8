#include "core-gc/java/runtime/classes/proxy_classes.h"

#include "core-gc/java/runtime/threads/java_thread.h"
#include "core-gc/options/options.h"

namespace gclab::java {
namespace {

// About what JDK 8 takes. A loader's first class also pays for the loader's own chunks of Metaspace.
constexpr Bytes perClass = 1_KB, perInterface = 1_KB, perLoader = 4_KB;

std::string nameFor(uint32_t number) {
    return "$Proxy" + std::to_string(number);
}

} // namespace

ProxyClasses::ProxyClasses(Host& host, const LinkedProgram& program)
    : WeakTable(RootKind::ClassTable), host_(host), program_(program), memory_(host.memory()) {
    host.addRoots(*this);
}

void ProxyClasses::define(JavaThread& thread, const Ref& classObject, bool isLoadersFirst) {
    const WellKnown& known = program_.known();
    const size_t interfaces = interfacesOf(classObject).value_or(std::vector<ClassId>()).size();
    const Bytes metadata = perClass + perInterface * interfaces + (isLoadersFirst ? perLoader : 0_B);
    Mutator& self = thread.self();
    if (!self.allocateMetadata(metadata))
        throw Fault{FaultKind::OutOfMemory, host_.options().jdk == 7 ? "PermGen space" : "Metaspace"};

    std::unique_lock lock(mutex_);
    if (isMostlyDead()) dropDead();
    const uint32_t proxyNumber = defined_++;
    entries_.push_back({classObject, metadata, proxyNumber});
    lock.unlock();

    thread.setField(classObject, known.classNumber, number(known.proxy));
    thread.setField(classObject, known.classProxyNumber, proxyNumber);
    if (!self.recording()) return;
    self.noteRootAssigned(this, {.kind = RootKind::ClassTable, .inLibrary = true}, Ref::Null, classObject);
    self.noteClassLoaded(classObject, nameFor(proxyNumber), metadata);
}

std::optional<std::vector<ClassId>> ProxyClasses::interfacesOf(Ref classObject) const {
    const WellKnown& known = program_.known();
    const Ref array = classObject == Ref::Null ? Ref::Null : memory_.reference(classObject + known.classInterfaces);
    if (array == Ref::Null) return {};
    std::vector<ClassId> interfaces;
    ObjectMemory::forEachSlotIn(memory_.elements(array), [&](Address slot) {
        const Ref each = memory_.reference(slot);
        const ClassId id = each == Ref::Null ? known.proxy : ClassId(memory_.read<uint32_t>(each + known.classNumber));
        if (program_[id].source->kind == Class::Kind::Interface) interfaces.push_back(id);
    });
    return interfaces;
}

bool ProxyClasses::implements(Ref classObject, ClassId type) const {
    const auto interfaces = interfacesOf(classObject);
    return interfaces && std::any_of(interfaces->begin(), interfaces->end(),
                                     [&](ClassId each) { return program_[each].source->isSubtypeOf(type); });
}

std::string ProxyClasses::simpleName(Ref classObject) const {
    return nameFor(memory_.read<uint32_t>(classObject + program_.known().classProxyNumber));
}

/// An interface that is not public can be implemented only in its own package.
std::string ProxyClasses::qualifiedName(Ref classObject) const {
    std::string package = "com.sun.proxy.";
    for (const ClassId id : interfacesOf(classObject).value_or(std::vector<ClassId>())) {
        const Class& each = *program_[id].source;
        if (!each.isPublic) package = each.name.substr(0, each.name.rfind('.') + 1);
    }
    return package + simpleName(classObject);
}

void ProxyClasses::pruned() {
    WeakTable::pruned();
    uint32_t count = 0;
    Bytes freed;
    for (ProxyClass& entry : entries_) {
        if (!isDead(entry) || entry.metadata == 0_B) continue;
        ++count;
        freed += std::exchange(entry.metadata, 0_B);
    }
    if (count != 0) host_.unloadClasses(count, freed);
}

Symbol ProxyClasses::nameOf(const ProxyClass& entry) const {
    return host_.catalog().intern(nameFor(entry.number));
}

} // namespace gclab::java
