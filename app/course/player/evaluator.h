#pragma once

#include "app/course/format/expression.h"
#include "app/course/player/heap_facts.h"

#include <QCoreApplication>

namespace gclab::course {

/// Works out a lesson's expressions at one moment. Every function throws UserError, with the expression's place.
class Evaluator {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
public:
    /// `names` are the lesson's own, and hide all others. `it` is the candidate that is being spoken of.
    Evaluator(const HeapFacts& heap, const Facts& names, std::optional<Value> it = {})
        : heap_(heap), names_(names), it_(std::move(it)) {}

    Value value(const Expression& expression) const;
    bool holds(const Expression& expression) const;
    /// None for null.
    ObjectId object(const Expression& expression) const;
    RootId root(const QString& variable, const FilePlace& place) const;
    /// The holder and the offset of `a.field` or `a[3]`.
    std::pair<ObjectId, uint32_t> slot(const Expression& expression) const;

private:
    Value name(const Expression& expression) const;
    Value member(const Value& owner, const Expression& expression) const;
    Value element(const Expression& expression) const;
    Value call(const Expression& expression) const;
    Value events(const Expression& expression) const;
    Value operation(const Expression& expression) const;
    Value combineLists(const Expression& expression, const Values& left, const Values& right) const;
    Quantity quantity(const Value& value, const Expression& expression) const;
    QString word(const Expression& expression) const;
    void spend(const Expression& expression, uint64_t work) const;

    const HeapFacts& heap_;
    const Facts& names_;
    std::optional<Value> it_;
};

} // namespace gclab::course
