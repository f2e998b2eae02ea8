#pragma once

#include "core-gc/heap/object_memory.h"

namespace gclab {

/// Remembers the layout of the last object that was asked about. Neighbours often have one type, and then the
/// processor guesses the comparison and runs on, instead of waiting for the header and then for the table.
class RecentLayout {
public:
    const Layout& of(ObjectMemory memory, Ref object) {
        if (const TypeId type = memory.typeOf(object); type != type_) {
            type_ = type;
            layout_ = &memory.layout(type);
            instanceSize_ = layout_->elementSize == 0 ? layout_->sizeWith(0) : 0_B;
        }
        return *layout_;
    }

    /// Of the object that of() was last given.
    Bytes size(ObjectMemory memory, Ref object) const {
        return instanceSize_ != 0_B ? instanceSize_ : layout_->sizeWith(memory.lengthOf(object));
    }

private:
    TypeId type_{UINT32_MAX};
    const Layout* layout_ = nullptr;
    Bytes instanceSize_;
};

} // namespace gclab
