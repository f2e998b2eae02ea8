#include "core-gc/heap/heap.h"

#include "core-gc/base/message.h"
#include "core-gc/options/options.h"

namespace gclab {

Heap::Heap(Bytes reserved, Bytes cardSize, Catalog& catalog)
    : catalog_(catalog), reserved_{heapStart, heapStart + reserved}, block_(Bytes(reserved_.end.offset())),
      layouts_(Bytes(sizeof(Layout)) * maxTypes), memory_(block_.data(), layouts_.data<Layout>()),
      cards_(reserved_.end, cardSize), starts_(reserved_.end, cardSize) {
    defineType({.name = "filler", .isArray = true, .elementKind = ValueKind::Int});
}

void Heap::prepare(Range space, Bytes committed, const Options& options) {
    const Bytes offset(space.start.offset());
    if (options.useTransparentHugePages) block_.preferHugePages(offset, space.size());
    if (options.alwaysPreTouch) block_.touch(offset, committed);
}

TypeId Heap::defineType(TypeInfo type) {
    const std::scoped_lock lock(mutex_);
    if (typeCount_ == maxTypes)
        throw UserError(Message(GCLAB_TEXT("A program can have at most %1 classes."), maxTypes));
    std::vector<uint32_t>& offsets = referenceOffsets_.emplace_back();
    for (const FieldInfo& field : type.fields)
        if (field.kind == ValueKind::Reference) offsets.push_back(uint32_t(field.offset.count()));
    std::sort(offsets.begin(), offsets.end());

    layouts_.data<Layout>()[typeCount_] = {
        .fixedSize = uint32_t((type.isArray ? elementsOffset : type.instanceSize).count()),
        .referenceKind = number(type.referenceKind),
        .elementSize = uint8_t(type.isArray ? widthOf(type.elementKind).count() : 0),
        .hasReferenceElements = type.isArray && type.elementKind == ValueKind::Reference,
        .referenceFieldCount = uint16_t(offsets.size()),
        .referenceOffsets = offsets.data(),
    };
    ++typeCount_;
    return catalog_.add(std::move(type));
}

Ref Heap::allocateOutside(TypeId type, uint32_t length) {
    const Layout& layout = memory_.layout(type);
    const Bytes size = layout.sizeWith(length);
    const std::scoped_lock lock(mutex_);
    if (size > heapStart - runtimeTop_) return Ref::Null;
    const Ref object = runtimeTop_.ref();
    runtimeTop_ += size;
    memory_.format(object, size, type, length);
    if (layout.hasReferences()) runtimeHolders_.push_back(object);
    return object;
}

} // namespace gclab
