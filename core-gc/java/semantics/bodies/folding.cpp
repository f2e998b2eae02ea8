#include "core-gc/java/semantics/bodies/folding.h"
#include "core-gc/java/bytecode/arithmetic.h"

#include "core-gc/java/bytecode/java_numbers.h"
#include "core-gc/java/bytecode/unicode.h"

#include <algorithm>

namespace gclab::java {
namespace {

bool isReal(const Type* type) {
    return type->is(TypeKind::Float) || type->is(TypeKind::Double);
}

std::int64_t wrap(std::uint64_t value, TypeKind kind) {
    switch (kind) {
    case TypeKind::Byte: return static_cast<std::int8_t>(value);
    case TypeKind::Char: return static_cast<std::uint16_t>(value);
    case TypeKind::Short: return static_cast<std::int16_t>(value);
    case TypeKind::Int: return static_cast<std::int32_t>(value);
    default: return static_cast<std::int64_t>(value);
    }
}

/// A float is worked on as a double: rounding afterwards gives exactly float's results for its five operators.
template <typename Number>
Number calculate(Operator op, Number left, Number right) {
    if constexpr (std::is_integral_v<Number>) {
        switch (op) {
        case Operator::And: return arithmetic::bitAnd(left, right);
        case Operator::Or: return arithmetic::bitOr(left, right);
        case Operator::Xor: return arithmetic::bitXor(left, right);
        case Operator::Shl: return arithmetic::shiftLeft(left, right);
        case Operator::Shr: return arithmetic::shiftRight(left, right);
        case Operator::Ushr: return arithmetic::shiftRightUnsigned(left, right);
        default: break;
        }
    }
    switch (op) {
    case Operator::Add: return arithmetic::add(left, right);
    case Operator::Sub: return arithmetic::subtract(left, right);
    case Operator::Mul: return arithmetic::multiply(left, right);
    case Operator::Div: return arithmetic::divide(left, right);
    default: return arithmetic::remainder(left, right);
    }
}

template <typename Value>
bool compare(Operator op, const Value& left, const Value& right) {
    switch (op) {
    case Operator::Eq: return left == right;
    case Operator::Ne: return left != right;
    case Operator::Lt: return left < right;
    case Operator::Ge: return left >= right;
    case Operator::Gt: return left > right;
    default: return left <= right;
    }
}

void convert(Expr& result, const Expr& value) {
    const bool isLong = result.type->is(TypeKind::Long);
    if (isReal(value.type)) {
        result.real = value.real;
        result.integer = isLong ? saturate<std::int64_t>(value.real) : saturate<std::int32_t>(value.real);
    } else {
        result.real =
            result.type->is(TypeKind::Float) ? static_cast<float>(value.integer) : static_cast<double>(value.integer);
        result.integer = value.integer;
    }
}

} // namespace

void fold(Expr& operation) {
    const auto isConstant = [](const Expr* operand) { return operand->isConstant(); };
    if (!std::all_of(operation.operands.begin(), operation.operands.end(), isConstant)) return;
    const Expr& first = operation[0];
    const Expr& last = *operation.operands.back();
    const Operator op = operation.op;
    switch (operation.kind) {
    case ExprKind::Negate:
        operation.integer = arithmetic::negate(first.integer);
        operation.real = -first.real;
        break;
    case ExprKind::Not: operation.integer = first.integer ^ 1; break;
    case ExprKind::And: operation.integer = first.integer & last.integer; break;
    case ExprKind::Or: operation.integer = first.integer | last.integer; break;
    case ExprKind::Convert: convert(operation, first); break;
    case ExprKind::Conditional: {
        const Expr& chosen = operation[first.integer != 0 ? 1 : 2];
        operation.integer = chosen.integer;
        operation.real = chosen.real;
        operation.text = chosen.text;
        break;
    }
    case ExprKind::Compare:
        operation.integer = first.text != nullptr ? compare(op, *first.text, *last.text)
                            : isReal(first.type)  ? compare(op, first.real, last.real)
                                                  : compare(op, first.integer, last.integer);
        break;
    default:
        if (isReal(first.type)) {
            operation.real = calculate(op, first.real, last.real);
        } else if ((op == Operator::Div || op == Operator::Rem) && last.integer == 0) {
            return;
        } else if (first.type->is(TypeKind::Long)) {
            operation.integer = calculate(op, first.integer, last.integer);
        } else {
            operation.integer = calculate<std::int32_t>(op, first.integer, last.integer);
        }
    }
    operation.integer = wrap(operation.integer, operation.type->kind);
    if (operation.type->is(TypeKind::Float)) operation.real = static_cast<float>(operation.real);
    operation.kind = ExprKind::Constant;
    operation.operands.clear();
}

std::u16string textOf(const Expr& constant) {
    switch (constant.type->kind) {
    case TypeKind::Boolean: return constant.integer != 0 ? u"true" : u"false";
    case TypeKind::Char: return {static_cast<char16_t>(constant.integer)};
    case TypeKind::Float: return decodeUtf8(javaText(static_cast<float>(constant.real)));
    case TypeKind::Double: return decodeUtf8(javaText(constant.real));
    default: return constant.text != nullptr ? *constant.text : decodeUtf8(std::to_string(constant.integer));
    }
}

} // namespace gclab::java
