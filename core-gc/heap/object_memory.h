#pragma once

#include "core-gc/base/ids.h"
#include "core-gc/base/platform.h"
#include "core-gc/heap/mark_word.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>

namespace gclab {

// An object: the mark word, a 4-byte type, then its fields; or, in an array, the length and the elements.
inline constexpr Bytes typeOffset = 8_B;
inline constexpr Bytes lengthOffset = 12_B;
inline constexpr Bytes elementsOffset = 16_B;
inline constexpr Bytes minObjectSize = 16_B;
inline constexpr Bytes referentOffset = 12_B; ///< in a java.lang.ref.Reference

/// The int[] that stands in unused gaps, so that a space can be walked from object to object.
inline constexpr TypeId fillerType{0};

/// All that a collector knows about a type.
struct Layout {
    uint32_t fixedSize : 24;    ///< an instance's size, or an array's header
    uint32_t referenceKind : 8; ///< a ReferenceKind; unless it is None, the first reference field is the referent
    uint8_t elementSize;        ///< 0 unless it is an array
    bool hasReferenceElements;

    uint16_t referenceFieldCount;
    const uint32_t* referenceOffsets; ///< ascending

    Bytes sizeWith(uint32_t length) const { return Bytes((fixedSize + uint64_t(length) * elementSize + 7) & ~7ULL); }
    bool hasReferences() const { return hasReferenceElements || referenceFieldCount != 0; }
    std::span<const uint32_t> referenceFields() const { return {referenceOffsets, referenceFieldCount}; }
};

/// A space with free lists has no block under 24 bytes, so a 16-byte object takes 24 there.
struct Padding {
    static constexpr Bytes smallestBlock = 24_B;
    Range space; ///< empty under other collectors

    Bytes blockSize(Address at, Bytes size) const {
        return size < smallestBlock && space.contains(at) ? smallestBlock : size;
    }
};

/// Reads and writes objects in the reserved block, with no barrier. Two pointers, so hot loops hold it by value.
///
/// Accesses are atomic, which costs nothing on x86, because threads do race here: a Java program may, and the
/// collectors' workers do by design.
class ObjectMemory {
public:
    ObjectMemory(std::byte* base, const Layout* layouts) : base_(base), layouts_(layouts) {}

    std::byte* bytes(Address address) const { return base_ + address.offset(); }

    template <typename Value>
    Value read(Address address, int order = __ATOMIC_RELAXED) const {
        Value value;
        __atomic_load(reinterpret_cast<Aliasing<Value>*>(bytes(address)), &value, order);
        return value;
    }
    template <typename Value>
    void write(Address address, Value value, int order = __ATOMIC_RELAXED) const {
        __atomic_store(reinterpret_cast<Aliasing<Value>*>(bytes(address)), &value, order);
    }

    /// Whoever reads a reference also sees the header that was written before it was stored.
    Ref reference(Address slot) const { return Ref(read<uint32_t>(slot, __ATOMIC_ACQUIRE)); }
    void setReference(Address slot, Ref value) const { write(slot, number(value), __ATOMIC_RELEASE); }

    /// Returns what was there.
    Ref exchangeReference(Address slot, Ref value) const {
        return Ref(__atomic_exchange_n(reinterpret_cast<uint32_t*>(bytes(slot)), number(value), __ATOMIC_ACQ_REL));
    }

    MarkWord mark(Ref object) const { return MarkWord(read<uint64_t>(object, __ATOMIC_ACQUIRE)); }
    void setMark(Ref object, MarkWord mark) const { write(object, mark.bits()); }
    /// Compare-and-swap. On failure `expected` becomes the word that is there.
    bool replaceMark(Ref object, MarkWord& expected, MarkWord desired) const {
        uint64_t seen = expected.bits();
        const bool won = __atomic_compare_exchange_n(reinterpret_cast<uint64_t*>(bytes(object)), &seen, desired.bits(),
                                                     false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
        expected = MarkWord(seen);
        return won;
    }

    TypeId typeOf(Ref object) const { return TypeId(read<uint32_t>(object + typeOffset)); }
    uint32_t lengthOf(Ref array) const { return read<uint32_t>(array + lengthOffset); }
    const Layout& layout(TypeId type) const { return layouts_[number(type)]; }
    const Layout& layoutOf(Ref object) const { return layout(typeOf(object)); }
    /// An instance's first field is read as if it were a length, and multiplied by 0: there is no branch to mispredict.
    Bytes sizeOf(Ref object) const { return layoutOf(object).sizeWith(lengthOf(object)); }

    static Address elementSlot(Ref array, uint32_t index) { return array + elementsOffset + referenceSize * index; }

    /// Writes a header and zeroes the rest. `length` is 0 for an instance.
    void format(Address at, Bytes size, TypeId type, uint32_t length) const {
        writeHeader(at, type, length);
        if (size > 96_B) {
            std::memset(bytes(at + minObjectSize), 0, (size - minObjectSize).count());
            return;
        }
        for (Bytes done = minObjectSize; done < size; done += wordSize) write<uint64_t>(at + done, 0);
    }

    /// Makes a gap of at least minObjectSize look like an object. Its contents are left as they are.
    void fill(Range gap) const { writeHeader(gap.start, fillerType, uint32_t((gap.size() - elementsOffset) / 4_B)); }

    /// Copies all but the mark word to a place that does not overlap.
    void copyBody(Ref from, Address to, Bytes size) const {
        if (size > 96_B) {
            std::memcpy(bytes(to + wordSize), bytes(from + wordSize), (size - wordSize).count());
            return;
        }
        for (Bytes done = wordSize; done < size; done += wordSize) write(to + done, read<uint64_t>(from + done));
    }

    /// Calls `visit` with the address of each reference slot of `object`, in order.
    template <typename Visit>
    void forEachSlot(Ref object, Visit&& visit) const {
        const Layout& layout = layoutOf(object);
        for (const uint32_t offset : layout.referenceFields()) visit(object + Bytes(offset));
        if (layout.hasReferenceElements) forEachSlotIn(elements(object), visit);
    }
    /// The same for the slots that lie within `window`.
    template <typename Visit>
    void forEachSlot(Ref object, Range window, Visit&& visit) const {
        const Layout& layout = layoutOf(object);
        for (const uint32_t offset : layout.referenceFields())
            if (window.contains(object + Bytes(offset))) visit(object + Bytes(offset));
        if (!layout.hasReferenceElements) return;
        const Range all = elements(object);
        forEachSlotIn({std::max(all.start, window.start), std::min(all.end, window.end)}, visit);
    }
    template <typename Visit>
    static void forEachSlotIn(Range elements, Visit&& visit) {
        for (Address slot = elements.start; slot < elements.end; slot += referenceSize) visit(slot);
    }
    Range elements(Ref referenceArray) const {
        return {elementSlot(referenceArray, 0), elementSlot(referenceArray, lengthOf(referenceArray))};
    }

    /// Calls `visit` with each object and filler of a range that has no unformatted gap.
    template <typename Visit>
    void forEachObject(Range range, Visit&& visit, Padding padding = {}) const {
        for (Address at = range.start; at < range.end;) {
            const Bytes size = padding.blockSize(at, sizeOf(at.ref()));
            visit(at.ref(), size);
            at += size;
        }
    }

    void prefetch(Address address) const { prefetchForWriting(bytes(address)); }

private:
    template <typename Value>
    struct MayAlias {
        using Type [[gnu::may_alias]] = Value;
    };
    template <typename Value>
    using Aliasing = typename MayAlias<Value>::Type;

    void writeHeader(Address at, TypeId type, uint32_t length) const {
        write(at, MarkWord().bits());
        write(at + typeOffset, number(type));
        write(at + lengthOffset, length);
    }

    std::byte* base_;
    const Layout* layouts_;
};

} // namespace gclab
