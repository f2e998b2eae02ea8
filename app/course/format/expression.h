#pragma once

#include "app/course/format/file_place.h"

#include <vector>

namespace gclab::course {

/// What a lesson asks the run: `cart.age + 1 == threshold`, `objects where it.garbage`.
struct Expression {
    enum class Kind : uint8_t {
        Number,
        Word, ///< in quotes
        Name,
        Member,   ///< `text` of its one operand
        Index,    ///< the first operand at the second
        Call,     ///< of the function `text`
        Operator, ///< `text`, with one or two operands
        List,     ///< operands with commas between them
    };

    Kind kind = Kind::Name;
    QString text;
    std::vector<Expression> operands;
    FilePlace place;
};

/// Throws UserError.
Expression parseExpression(const QString& source, const FilePlace& place);

} // namespace gclab::course
