#pragma once

#include <cstdint>
#include <type_traits>

namespace gclab {

/// A class or an array type. It is the "class pointer" in an object's header.
enum class TypeId : uint32_t {};
/// The number that an object keeps for life in a recorded run, wherever it moves. Counts from 1.
enum class ObjectId : uint32_t { None = 0 };
/// A name that a Catalog holds.
enum class Symbol : uint32_t { None = 0 };
/// A thread of the program; main is 0. Never reused.
enum class ThreadId : uint32_t {};
/// A collector's worker, from 0.
enum class WorkerId : uint8_t {};
/// A space, by its place in the collector's list of spaces.
enum class SpaceId : uint16_t { None = 0xFFFF };
/// A card, counted from the first card of Old.
enum class CardId : uint32_t {};
/// A thread's stack, the statics, or another group of roots.
enum class RootGroupId : uint32_t {};

template <typename Id, typename = std::enable_if_t<std::is_enum_v<Id>>>
constexpr std::underlying_type_t<Id> number(Id id) {
    return static_cast<std::underlying_type_t<Id>>(id);
}

} // namespace gclab
