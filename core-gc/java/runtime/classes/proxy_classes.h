#pragma once

#include "core-gc/heap/object_memory.h"
#include "core-gc/java/runtime/classes/linked_program.h"
#include "core-gc/java/runtime/objects/weak_table.h"

#include <mutex>

namespace gclab::java {

struct ProxyClass {
    Ref object;     ///< its Class object
    Bytes metadata; ///< zero once it is unloaded
    uint32_t number;
};

/// The classes that java.lang.reflect.Proxy has defined, which are the only ones that can be unloaded.
class ProxyClasses final : public WeakTable<ProxyClass> {
public:
    ProxyClasses(Host& host, const LinkedProgram& program);

    /// SAFEPOINT, STEP. `classObject` is a root, and has its interfaces. Throws a Fault if Metaspace is full.
    void define(JavaThread& thread, const Ref& classObject, bool isLoadersFirst);

    /// Empty for the Class object of any other class.
    std::optional<std::vector<ClassId>> interfacesOf(Ref classObject) const;
    bool implements(Ref classObject, ClassId type) const;
    /// As Class.getName() gives it.
    std::string qualifiedName(Ref classObject) const;
    std::string simpleName(Ref classObject) const;

    void pruned() override;

private:
    Symbol nameOf(const ProxyClass& entry) const override;

    Host& host_;
    const LinkedProgram& program_;
    const ObjectMemory memory_;
    std::mutex mutex_;
    uint32_t defined_ = 0;
};

} // namespace gclab::java
