#pragma once

#include "core-gc/heap/roots.h"
#include "core-gc/java/bytecode/program.h"

namespace gclab {
class Catalog;
}

namespace gclab::java {

/// The static fields of all classes, indexed like Program::statics. Threads may race on them.
class Statics final : public RootGroup {
public:
    Statics(const Program& program, Catalog& catalog);

    uint64_t primitive(uint32_t index) const { return __atomic_load_n(&primitives_[index], __ATOMIC_ACQUIRE); }
    void setPrimitive(uint32_t index, uint64_t bits) { __atomic_store_n(&primitives_[index], bits, __ATOMIC_RELEASE); }

    Ref reference(uint32_t index) const {
        Ref value;
        __atomic_load(&references_[index], &value, __ATOMIC_ACQUIRE);
        return value;
    }
    void setReference(uint32_t index, Ref value) { __atomic_store(&references_[index], &value, __ATOMIC_RELEASE); }
    const RootName& nameOf(uint32_t index) const { return names_[index]; }

    void forEachRoot(FunctionRef<void(Ref&)> visit) override;
    void forEachNamedRoot(uint32_t fromDepth, FunctionRef<void(Ref&, const RootName&)> visit) override;

private:
    std::vector<uint64_t> primitives_;
    std::vector<Ref> references_;
    std::vector<RootName> names_;
    std::vector<uint32_t> roots_; // the indices that hold references
};

} // namespace gclab::java
