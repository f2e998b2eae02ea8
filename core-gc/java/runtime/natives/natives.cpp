#include "core-gc/java/runtime/natives/natives.h"

#include <stdexcept>

namespace gclab::java {

NativeTable::NativeTable() {
    addObjectNatives(*this);
    addClassNatives(*this);
    addSystemNatives(*this);
    addThreadNatives(*this);
    addNumberNatives(*this);
    addLifetimeNatives(*this);
}

Native NativeTable::find(const std::string& name) const {
    const auto found = natives_.find(name);
    if (found == natives_.end()) throw std::logic_error("no native for " + name);
    return found->second;
}

Ref required(Ref object) {
    if (object == Ref::Null) throw Fault{FaultKind::NullPointer};
    return object;
}

} // namespace gclab::java
