#include "core-gc/machine/jvm_startup.h"

#include "core-gc/machine/machine.h"

#include <utility>

namespace gclab {

void JvmStartup::allocate(Machine& machine, Mutator& self) {
    constexpr Bytes live = 270_KB, all = 379_KB, usualSize = 128_B, nextOffset = 12_B;
    const TypeId type = machine.defineType(
        {.name = "JVM object", .instanceSize = usualSize, .fields = {{"next", ValueKind::Reference, nextOffset}}});
    const double scale = 1 / machine.plan().scale.slowdown;
    for (Bytes made; made < all.scaled(scale); made += usualSize) {
        const Ref object = self.allocate(type);
        if (object == Ref::Null) return;
        if (made >= live.scaled(scale)) continue;
        const Ref next = std::exchange(first_, object);
        self.storeField(object, nextOffset, next);
        if (self.recording()) self.noteRootAssigned(this, {.inLibrary = true}, next, object);
    }
}

} // namespace gclab
