#pragma once

#include "core-gc/base/ids.h"
#include "core-gc/base/units.h"

#include <deque>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace gclab {

enum class ValueKind : uint8_t { Boolean, Byte, Char, Short, Int, Float, Long, Double, Reference };

constexpr Bytes widthOf(ValueKind kind) {
    constexpr uint8_t widths[] = {1, 1, 2, 2, 4, 4, 8, 8, 4};
    return Bytes(widths[number(kind)]);
}

/// The subclasses of java.lang.ref.Reference, in the order in which a collection deals with them. All have the referent
/// at offset 12, and at 20 a reference `next` that is null while they are active. A soft one has its timestamp at 32.
enum class ReferenceKind : uint8_t { None, Soft, Weak, Final, Phantom };

struct FieldInfo {
    std::string name;
    ValueKind kind;
    Bytes offset;
};

/// A class or an array type, as its owner describes it to the heap.
struct TypeInfo {
    std::string name; ///< short, as a learner writes it: "Order", "byte[]", "Order[][]"
    bool isArray = false;
    ValueKind elementKind = ValueKind::Reference;
    Bytes instanceSize;            ///< header included, a multiple of 8
    std::vector<FieldInfo> fields; ///< inherited ones too
    ReferenceKind referenceKind = ReferenceKind::None;
    bool isLoader = false;      ///< a ClassLoader
    bool isClassObject = false; ///< java.lang.Class
};

/// The names of one run. It only grows and what it returns stays valid, so any thread may read it.
class Catalog {
public:
    Catalog();

    Symbol intern(std::string_view text);
    const std::string& text(Symbol symbol) const;

    TypeId add(TypeInfo type);
    const TypeInfo& type(TypeId id) const;

private:
    mutable std::mutex mutex_;
    std::deque<std::string> texts_;
    std::unordered_map<std::string_view, Symbol> symbols_;
    std::deque<TypeInfo> types_;
};

} // namespace gclab
