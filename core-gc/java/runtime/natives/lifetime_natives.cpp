// References, finalization, the string table and proxies: what decides when objects and classes die.

#include "core-gc/java/runtime/natives/natives.h"
#include "core-gc/java/runtime/threads/java_thread.h"
#include "core-gc/journal/events/lifetime_events.h"

namespace gclab::java {
namespace {

using event::Milestone;

template <Milestone milestone>
void addMilestone(NativeTable& table, std::string_view name) {
    table.add(name, [](JavaThread& thread, Ref object) {
        if (thread.self().recording()) thread.self().noteMilestone(milestone, object);
    });
}

void addReferenceNatives(NativeTable& table) {
    table.add("java.lang.ref.Reference.loadReferent()", [](JavaThread& thread, Ref self) {
        const Ref referent = thread.memory().reference(self + thread.known().referent);
        if (referent != Ref::Null) thread.self().keepAlive(referent);
        return referent;
    });
    table.add("java.lang.ref.SoftReference.clock()",
              [](JavaThread& thread) { return thread.runtime().host.softReferenceClock(); });
    table.add("java.lang.ref.ReferenceHandler.takeOffice()",
              [](JavaThread& thread) { thread.runtime().host.setReferenceHandler(thread.self()); });
    table.add("java.lang.ref.ReferenceHandler.awaitPending()", [](JavaThread& thread) { thread.self().rest(); });
    table.add("java.lang.ref.ReferenceHandler.takePending()",
              [](JavaThread& thread) { return thread.self().takePendingReference(); });

    addMilestone<Milestone::Enqueued>(table, "java.lang.ref.ReferenceQueue.noteEnqueued(Object)");
    addMilestone<Milestone::FinalizerRegistered>(table, "java.lang.ref.Finalizer.noteRegistered(Object)");
    addMilestone<Milestone::FinalizeBegins>(table, "java.lang.ref.Finalizer.noteBegins(Object)");
    addMilestone<Milestone::FinalizeEnded>(table, "java.lang.ref.Finalizer.noteEnded(Object)");
}

const ProxiedMethod& proxied(const JavaThread& thread, uint32_t method) {
    return thread.runtime().program.source().proxiedMethods[method];
}

const Method& declared(const JavaThread& thread, uint32_t method) {
    return thread.runtime().program.source()[proxied(thread, method).declared];
}

void addProxyNatives(NativeTable& table) {
    table.add("java.lang.reflect.Proxy.define(Class,boolean)",
              [](JavaThread& thread, const Ref& type, bool isLoadersFirst) {
                  thread.runtime().proxyClasses.define(thread, type, isLoadersFirst);
              });
    table.add("java.lang.reflect.Method.nameOf(int)",
              [](JavaThread& thread, uint32_t method) { return thread.constantString(declared(thread, method).name); });
    table.add("java.lang.reflect.Method.describe(int)", [](JavaThread& thread, uint32_t method) {
        return thread.constantString(proxied(thread, method).description);
    });
    table.add("java.lang.reflect.Method.ownerOf(int)",
              [](JavaThread& thread, uint32_t method) { return thread.classObject(declared(thread, method).owner); });
    table.add("java.lang.reflect.Method.resultOf(int)",
              [](JavaThread& thread, uint32_t method) { return thread.classObject(proxied(thread, method).result); });
    table.add("java.lang.reflect.Method.parameterCountOf(int)", [](JavaThread& thread, uint32_t method) {
        return int32_t(declared(thread, method).parameters.size() - 1);
    });
    table.add("java.lang.reflect.Method.declares(int,Object)", [](JavaThread& thread, uint32_t method, Ref thrown) {
        const std::vector<ClassId>& types = proxied(thread, method).thrown;
        return std::any_of(types.begin(), types.end(), [&](ClassId type) { return thread.isInstance(thrown, type); });
    });
    table.add("java.lang.reflect.Method.call(Object,Object[],int)", [](JavaThread& thread, Ref, Ref, uint32_t method) {
        thread.continueWith(proxied(thread, method).invoker);
    });
}

} // namespace

void addLifetimeNatives(NativeTable& table) {
    table.add("java.lang.String.intern()", [](JavaThread& thread, Ref self) {
        return thread.runtime().strings.intern(thread.self(), self, thread.charsOf(self));
    });
    addReferenceNatives(table);
    addProxyNatives(table);
}

} // namespace gclab::java
