#include "app/course/player/evaluator.h"

#include "app/course/format/lesson.h"
#include "app/course/player/event_facts.h"
#include "app/course/player/lesson_run.h"
#include "core-gc/heap/object_memory.h"
#include "core-gc/statistics/statistics.h"

#include <cmath>

namespace gclab::course {
namespace {

using Unit = Quantity::Unit;

bool isAmong(const Values& list, const Value& value) {
    return std::find(list.begin(), list.end(), value) != list.end();
}

/// Lists never nest: one that is added to another becomes part of it.
void append(Values& list, const Value& value) {
    if (const auto* items = value.as<Values>())
        list.insert(list.end(), items->begin(), items->end());
    else
        list.push_back(value);
}

Value calculate(const QString& sign, const Quantity& a, const Quantity& b) {
    if (sign == "<") return {a.amount < b.amount};
    if (sign == "<=") return {a.amount <= b.amount};
    if (sign == ">") return {a.amount > b.amount};
    if (sign == ">=") return {a.amount >= b.amount};
    const Unit unit = a.unit == Unit::None ? b.unit : a.unit;
    if (sign == "+") return {Quantity{a.amount + b.amount, unit}};
    if (sign == "-") return {Quantity{a.amount - b.amount, b.unit == Unit::Address ? Unit::Bytes : unit}};
    if (sign == "*") return {Quantity{a.amount * b.amount, unit}};
    return {Quantity{a.amount / b.amount, a.unit == b.unit ? Unit::None : a.unit}};
}

} // namespace

Value Evaluator::value(const Expression& expression) const {
    using enum Expression::Kind;
    spend(expression, 1);
    switch (expression.kind) {
    case Number: return {Quantity{expression.text.toDouble()}};
    case Word: return {expression.text};
    case Name: return name(expression);
    case Member: return member(value(expression.operands[0]), expression);
    case Index: return element(expression);
    case Call: return call(expression);
    case Operator: return operation(expression);
    case List: break;
    }
    Values items;
    for (const Expression& operand : expression.operands) append(items, value(operand));
    return {items};
}

void Evaluator::spend(const Expression& expression, uint64_t work) const {
    if (heap_.run()) heap_.run()->spend(expression.place, work);
}

bool Evaluator::holds(const Expression& expression) const {
    const Value result = value(expression);
    if (!result.as<bool>())
        expression.place.fail(tr("A condition belongs here, but this comes to '%1'.").arg(result.text()));
    return *result.as<bool>();
}

ObjectId Evaluator::object(const Expression& expression) const {
    const Value result = value(expression);
    if (result.isNull()) return ObjectId::None;
    if (!result.as<ObjectValue>())
        expression.place.fail(tr("An object belongs here, but this comes to '%1'.").arg(result.text()));
    return result.as<ObjectValue>()->id;
}

Quantity Evaluator::quantity(const Value& value, const Expression& expression) const {
    if (!value.as<Quantity>())
        expression.place.fail(tr("A number belongs here, but this comes to '%1'.").arg(value.text()));
    if (!std::isfinite(value.as<Quantity>()->amount)) expression.place.fail(tr("This number is too large."));
    return *value.as<Quantity>();
}

QString Evaluator::word(const Expression& expression) const {
    const Value result = value(expression);
    if (!result.as<QString>())
        expression.place.fail(tr("A word in quotes belongs here, but this comes to '%1'.").arg(result.text()));
    return *result.as<QString>();
}

RootId Evaluator::root(const QString& variable, const FilePlace& place) const {
    const SceneRoot* found = heap_.variable(variable);
    if (!found) place.fail(tr("The program has no variable '%1' at this moment.").arg(variable));
    return found->id;
}

std::pair<ObjectId, uint32_t> Evaluator::slot(const Expression& expression) const {
    const ObjectId holder = object(expression.operands[0]);
    if (expression.kind == Expression::Kind::Member) {
        if (const auto offset = heap_.offsetOf(holder, expression.text)) return {holder, *offset};
        expression.place.fail(
            tr("%1 has no field '%2' that holds a reference.").arg(heap_.object(holder).text(), expression.text));
    }
    const double index = quantity(value(expression.operands[1]), expression).amount;
    const SceneObject* array = heap_.scene().object(holder);
    if (!array || index < 0 || index >= array->length)
        expression.place.fail(tr("There is no element %1 here.").arg(index));
    return {holder, uint32_t((elementsOffset + referenceSize * uint64_t(index)).count())};
}

Value Evaluator::name(const Expression& expression) const {
    const QString& name = expression.text;
    if (it_ && name == "it") return *it_;
    std::optional<Value> found = names_.contains(name) ? names_.at(name) : heap_.named(name);
    if (found) {
        if (const auto* list = found->as<Values>()) spend(expression, list->size());
        return *found;
    }
    QStringList known = heap_.names();
    for (const auto& entry : names_) known << entry.first;
    expression.place.failUnknown(tr("Nothing is called '%1' at this moment.").arg(name), name, known);
}

Value Evaluator::member(const Value& owner, const Expression& expression) const {
    const QString& name = expression.text;
    std::optional<Value> found;
    QStringList known;
    if (const auto* list = owner.as<Values>()) {
        if (name == "count") return countValue(list->size());
        if (name == "first" || name == "last")
            return list->empty() ? Value() : name == "first" ? list->front() : list->back();
        Values each;
        for (const Value& item : *list) append(each, member(item, expression));
        spend(expression, each.size());
        return {each};
    }
    if (const auto* object = owner.as<ObjectValue>()) {
        found = heap_.property(*object, name);
        if (!found) known = HeapFacts::objectProperties();
    } else if (const auto* space = owner.as<SpaceValue>()) {
        found = heap_.property(*space, name);
        if (!found) known = HeapFacts::spaceProperties();
    } else if (const auto* facts = owner.as<std::shared_ptr<const Facts>>()) {
        if ((*facts)->contains(name)) return (*facts)->at(name);
        for (const auto& entry : **facts) known << entry.first;
    }
    if (!found) expression.place.failUnknown(tr("'%1' has no '%2'.").arg(owner.text().left(60), name), name, known);
    return *found;
}

Value Evaluator::element(const Expression& expression) const {
    const Value owner = value(expression.operands[0]);
    const auto* list = owner.as<Values>();
    if (!list) {
        const auto [array, offset] = slot(expression);
        return heap_.object(heap_.scene().target(array, offset));
    }
    const double index = quantity(value(expression.operands[1]), expression).amount;
    if (index < 0 || index >= double(list->size()))
        expression.place.fail(tr("There is no element %1 here.").arg(index));
    return (*list)[size_t(index)];
}

Value Evaluator::events(const Expression& expression) const {
    const QString name = word(expression.operands[0]);
    if (!eventNames().contains(name))
        expression.place.failUnknown(tr("There is no moment '%1'.").arg(name), name, eventNames());
    if (!heap_.run()) expression.place.fail(tr("A task's goal cannot look at past events."));
    Values found;
    for (size_t i = 0; i <= heap_.index(); ++i) {
        const LessonRun::Entry& entry = heap_.run()->entry(i);
        if (eventName(entry.happening.headline) == name)
            found.push_back(factsValue(factsOf(entry.happening, entry.collection, heap_)));
    }
    spend(expression, heap_.index() / 16 + 8 * found.size());
    return {found};
}

Value Evaluator::call(const Expression& expression) const {
    const QString& function = expression.text;
    const Expression& first = expression.operands[0];
    if (function == "events") return events(expression);
    if (function == "root") return {root(word(first), expression.place)};
    if (function == "all") {
        const std::string type = word(first).toStdString();
        spend(expression, heap_.scene().objects.size());
        return {
            heap_.objects([&](const SceneObject& object) { return heap_.catalog().type(object.type).name == type; })};
    }
    if (function == "panel") {
        const QString name = word(first);
        const QStringList known =
            panelNames() + QStringList{"ribbon", "narration", "transport", "chip", "collector", "compare"};
        if (!known.contains(name)) expression.place.failUnknown(tr("There is no panel '%1'.").arg(name), name, known);
        return {PanelValue{name}};
    }
    if (function == "surviving" && heap_.run()) {
        const double later = std::clamp(quantity(value(first), expression).amount, 0.0, 1e9);
        return {Quantity{std::round(heap_.statistics().lifetimes.percentSurviving(uint64_t(later))), Unit::Percent}};
    }
    const QStringList numeric{"sum", "max", "min", "round", "percent", "bytes"};
    if (!numeric.contains(function))
        expression.place.failUnknown(tr("There is no function '%1'.").arg(function), function,
                                     numeric + QStringList{"events", "root", "all", "panel", "surviving"});
    Values arguments;
    for (const Expression& operand : expression.operands) append(arguments, value(operand));
    if (arguments.empty() && function == "sum") return countValue(0);
    Quantity result = quantity(arguments.empty() ? Value() : arguments.front(), expression);
    for (size_t i = 1; i < arguments.size(); ++i) {
        const double next = quantity(arguments[i], expression).amount;
        if (function == "sum") result.amount += next;
        if (function == "max") result.amount = std::max(result.amount, next);
        if (function == "min") result.amount = std::min(result.amount, next);
    }
    if (function == "round") result.amount = std::round(result.amount);
    if (function == "bytes") result.unit = Unit::Bytes;
    if (function == "percent") result = {std::round(result.amount * 100), Unit::Percent};
    return {result};
}

Value Evaluator::combineLists(const Expression& expression, const Values& left, const Values& right) const {
    spend(expression, left.size() * right.size() / 8);
    const auto allIn = [](const Values& some, const Values& others) {
        return std::ranges::all_of(some, [&](const Value& each) { return isAmong(others, each); });
    };
    if (expression.text == "in") return {allIn(left, right)};
    if (expression.text != "-") return {(allIn(left, right) && allIn(right, left)) == (expression.text == "==")};
    Values rest = left;
    std::erase_if(rest, [&](const Value& each) { return isAmong(right, each); });
    return {rest};
}

Value Evaluator::operation(const Expression& expression) const {
    const QString& sign = expression.text;
    const std::vector<Expression>& operands = expression.operands;
    if (sign == "not") return {!holds(operands[0])};
    if (sign == "and") return {holds(operands[0]) && holds(operands[1])};
    if (sign == "or") return {holds(operands[0]) || holds(operands[1])};
    const Value left = value(operands[0]);
    if (sign == "where") {
        Values kept = left.items();
        std::erase_if(kept, [&](const Value& each) { return !Evaluator(heap_, names_, each).holds(operands[1]); });
        return {kept};
    }
    const Value right = value(operands[1]);
    const bool compares = sign == "==" || sign == "!=", hasList = left.as<Values>() || right.as<Values>();
    if (sign == "in" && left.as<QString>() && right.as<QString>()) return {right.text().contains(left.text())};
    if (sign == "in" && left.isNull()) return {false};
    if (sign == "in" || (hasList && (compares || sign == "-")))
        return combineLists(expression, left.items(), right.items());
    if (compares) return {(left == right) == (sign == "==")};
    const Quantity a = quantity(left, expression), b = quantity(right, expression);
    if (sign == "/" && b.amount == 0) expression.place.fail(tr("This divides by zero."));
    return {calculate(sign, a, b)};
}

} // namespace gclab::course
