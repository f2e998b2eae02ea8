#pragma once

#include "core-gc/journal/history/history.h"

#include <QString>

#include <map>

namespace gclab::course {

struct Value;

struct Quantity {
    enum class Unit : uint8_t { None, Bytes, Milliseconds, Percent, Address };
    double amount = 0;
    Unit unit = Unit::None;

    bool operator==(const Quantity& other) const { return amount == other.amount; }
};

/// It keeps its name and size after its death.
struct ObjectValue {
    ObjectId id;
    QString name;
    Bytes size;

    bool operator==(const ObjectValue& other) const { return id == other.id; }
};

struct SpaceValue {
    SpaceId id;
    std::shared_ptr<const Moment> namedAt; ///< a region's name follows its kind

    bool operator==(const SpaceValue& other) const { return id == other.id; }
};

/// A part of the window, to point at.
struct PanelValue {
    QString name;

    bool operator==(const PanelValue&) const = default;
};

using Values = std::vector<Value>;
using Facts = std::map<QString, Value>;

/// What an expression comes to.
struct Value {
    std::variant<std::monostate, bool, Quantity, QString, ObjectValue, SpaceValue, RootId, PanelValue, Values,
                 std::shared_ptr<const Facts>>
        content;

    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&content);
    }
    bool isNull() const { return content.index() == 0; }
    /// The items of a list; none for null; and anything else alone.
    Values items() const;
    /// For the learner, in their language.
    QString text() const;

    bool operator==(const Value&) const;
};

Value countValue(uint64_t count);
Value sizeValue(Bytes size);
Value timeValue(Duration duration);
/// Null for Ref::Null.
Value addressValue(Address address);
Value factsValue(Facts facts);

} // namespace gclab::course
