#include "core-gc/java/runtime/natives.h"

#include <stdexcept>

namespace gclab::java {

NativeTable::NativeTable() {
    natives_["java.lang.Vm.invoke(Object,int)"] = nullptr;
    addObjectNatives(*this);
    addSystemNatives(*this);
    addThreadNatives(*this);
    addNumberNatives(*this);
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
