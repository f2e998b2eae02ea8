#pragma once

#include "core-gc/threads/mutator.h"

namespace gclab {

/// --jvm-startup: stands in for what a real JDK 8 has put in Eden by the time main begins, about 379 KB, of which about
/// 270 KB stay live. They are why a real log differs from a textbook's sums.
class JvmStartup final : public RootGroup {
public:
    /// Call on the main thread, before the program.
    void allocate(Machine& machine, Mutator& self);

    void forEachRoot(FunctionRef<void(Ref&)> visit) override { visit(first_); }
    void forEachNamedRoot(uint32_t, FunctionRef<void(Ref&, const RootName&)> visit) override {
        visit(first_, {.kind = RootKind::Runtime, .inLibrary = true});
    }

private:
    Ref first_ = Ref::Null;
};

} // namespace gclab
