#include "app/course/player/value.h"

#include "core-gc/base/overloaded.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QLocale>

#include <cmath>

namespace gclab::course {
namespace {

QString quantityText(const Quantity& quantity) {
    using enum Quantity::Unit;
    constexpr double largest = 1e12; // a lesson's arithmetic can give anything
    const double amount = std::min(std::abs(quantity.amount), largest);
    const QString sign = quantity.amount < 0 ? "-" : "";
    const auto whole = uint64_t(std::round(amount));
    switch (quantity.unit) {
    case Bytes: return sign + sizeText(gclab::Bytes(whole));
    case Milliseconds: return sign + durationText(Duration(int64_t(amount * 1e6)));
    case Percent: return sign + percentText(amount);
    case Address: return addressText(heapStart + gclab::Bytes(whole));
    case None: break;
    }
    return sign + (amount == double(whole) ? countText(whole) : QString::number(amount, 'f', 1));
}

QString listText(const Values& items) {
    QStringList texts;
    for (const Value& item : items) texts << item.text();
    return texts.join(", ");
}

QString factsText(const Facts& facts) {
    QStringList texts;
    for (const auto& [name, value] : facts) texts << name + '=' + value.text();
    return texts.join("; ");
}

} // namespace

Values Value::items() const {
    if (const auto* list = as<Values>()) return *list;
    return isNull() ? Values() : Values{*this};
}

QString Value::text() const {
    return std::visit(
        Overloaded{[](std::monostate) { return QString("null"); },
                   [](bool truth) { return QString(truth ? "true" : "false"); },
                   [](const Quantity& quantity) { return quantityText(quantity); },
                   [](const QString& word) { return word; }, [](const ObjectValue& object) { return object.name; },
                   [](const SpaceValue& space) { return spaceName(space.namedAt->scene, space.id); },
                   [](const RootId&) { return QString("root"); }, [](const PanelValue& panel) { return panel.name; },
                   [](const Values& items) { return listText(items); },
                   [](const std::shared_ptr<const Facts>& facts) { return factsText(*facts); }},
        content);
}

bool Value::operator==(const Value& other) const {
    return content == other.content;
}

Value countValue(uint64_t count) {
    return {Quantity{double(count)}};
}

Value sizeValue(Bytes size) {
    return {Quantity{size.real(), Quantity::Unit::Bytes}};
}

Value timeValue(Duration duration) {
    return {Quantity{inSeconds(duration) * 1000, Quantity::Unit::Milliseconds}};
}

Value addressValue(Address address) {
    return address < heapStart ? Value() : Value{Quantity{(address - heapStart).real(), Quantity::Unit::Address}};
}

Value factsValue(Facts facts) {
    return {std::make_shared<const Facts>(std::move(facts))};
}

} // namespace gclab::course
