#include "core-gc/java/semantics/folding.h"

#include "core-gc/java/bytecode/java_numbers.h"
#include "core-gc/java/syntax/literals.h"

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

std::uint64_t calculate(Operator op, std::int64_t left, std::int64_t right, bool isLong) {
    const auto a = static_cast<std::uint64_t>(left);
    const auto b = static_cast<std::uint64_t>(right);
    const unsigned count = b & (isLong ? 63 : 31);
    switch (op) {
    case Operator::Add: return a + b;
    case Operator::Sub: return a - b;
    case Operator::Mul: return a * b;
    case Operator::Div: return right == -1 ? 0 - a : left / right;
    case Operator::Rem: return right == -1 ? 0 : left % right;
    case Operator::And: return a & b;
    case Operator::Or: return a | b;
    case Operator::Xor: return a ^ b;
    case Operator::Shl: return a << count;
    case Operator::Shr: return left >> count;
    default: return (isLong ? a : a & UINT32_MAX) >> count;
    }
}

/// Working in double and rounding to float afterwards gives exactly float's results for these five.
double calculate(Operator op, double left, double right) {
    switch (op) {
    case Operator::Add: return left + right;
    case Operator::Sub: return left - right;
    case Operator::Mul: return left * right;
    case Operator::Div: return left / right;
    default: return std::fmod(left, right);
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
        operation.integer = calculate(Operator::Sub, 0, first.integer, true);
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
        } else {
            operation.integer = calculate(op, first.integer, last.integer, first.type->is(TypeKind::Long));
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
    case TypeKind::Float: return toUtf16(javaText(static_cast<float>(constant.real)));
    case TypeKind::Double: return toUtf16(javaText(constant.real));
    default: return constant.text != nullptr ? *constant.text : toUtf16(std::to_string(constant.integer));
    }
}

} // namespace gclab::java
