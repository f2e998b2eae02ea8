#include "core-gc/java/codegen/layout.h"

#include <array>

namespace gclab::java {
namespace {

constexpr std::uint32_t headerBytes = 12;
constexpr std::uint32_t references = 0; ///< in place of a width, the group of all references

/// HotSpot knows these classes' offsets by heart, and keeps an older layout for them.
constexpr std::array<std::string_view, 15> referencesFirst{
    "java.lang.String",    "java.lang.Class",         "java.lang.ClassLoader",
    "java.lang.Throwable", "java.lang.ref.Reference", "java.lang.ref.SoftReference",
    "java.lang.Boolean",   "java.lang.Character",     "java.lang.Byte",
    "java.lang.Short",     "java.lang.Integer",       "java.lang.Long",
    "java.lang.Float",     "java.lang.Double",        "java.lang.StackTraceElement"};

std::uint32_t alignUp(std::uint32_t offset, std::uint32_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

class Packer {
public:
    Packer(std::span<Field> fields, std::uint32_t start) : end_(start) {
        for (Field& field : fields) waiting_.push_back(&field);
    }

    /// Places the groups in turn, each in declaration order, as far as they fit below `limit`.
    void place(std::initializer_list<std::uint32_t> widths, std::uint32_t limit = UINT32_MAX) {
        for (const std::uint32_t width : widths) {
            std::erase_if(waiting_, [&](Field* field) {
                const std::uint32_t bytes = bytesOf(field->kind);
                if ((field->kind == ValueKind::Reference ? references : bytes) != width) return false;
                if (alignUp(end_, bytes) + bytes > limit) return false;
                field->offset = alignUp(end_, bytes);
                end_ = field->offset + bytes;
                return true;
            });
        }
    }

    std::uint32_t end() const { return end_; }

private:
    std::vector<Field*> waiting_;
    std::uint32_t end_;
};

} // namespace

std::uint32_t layOutInstance(std::string_view className, std::span<const Field> inherited, std::span<Field> own) {
    const std::uint32_t start =
        inherited.empty() ? headerBytes : alignUp(inherited.back().offset + bytesOf(inherited.back().kind), 4);
    Packer packer(own, start);
    if (std::find(referencesFirst.begin(), referencesFirst.end(), className) != referencesFirst.end()) {
        packer.place({references});
    } else if (std::any_of(own.begin(), own.end(), [](const Field& field) { return bytesOf(field.kind) == 8; })) {
        packer.place({4, 2, 1, references}, alignUp(start, 8)); // the hole before the first long
    }
    packer.place({8, 4, 2, 1, references});
    return alignUp(packer.end(), 8);
}

void layOutStatics(std::span<Field> fields) {
    Packer packer(fields, 0);
    packer.place({references, 8, 4, 2, 1});
}

} // namespace gclab::java
