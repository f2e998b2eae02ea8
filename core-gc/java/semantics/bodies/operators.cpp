#include "core-gc/java/semantics/bodies/checker.h"

#include <algorithm>

namespace gclab::java {
namespace {

/// `first` is the token of Add, in the same group as `token`.
Operator operatorOf(Token token, Token first) {
    return static_cast<Operator>(static_cast<int>(token) - static_cast<int>(first));
}

[[noreturn, gnu::noinline]] void refuseOperands(const Span& at, Operator op, const Expr& left, const Expr& right) {
    fail(at, GCLAB_TEXT("The operator %1 cannot be applied to %2 and %3."),
         spellingOf(static_cast<Token>(static_cast<int>(Token::Plus) + static_cast<int>(op))),
         ClassTable::describe(left.type), ClassTable::describe(right.type));
}

[[noreturn, gnu::noinline]] void refuseOperand(const Span& at, const Expr& operand) {
    fail(at, GCLAB_TEXT("The operator %1 cannot be applied to %2."), at.text(), ClassTable::describe(operand.type));
}

} // namespace

const Type* Checker::promoted(const Type* first, const Type* second) const {
    return basic(std::max({first->kind, second->kind, TypeKind::Int}));
}

Expr* Checker::prefix(const Node& syntax) {
    const Token token = syntax.token;
    if (token == Token::Increment || token == Token::Decrement) {
        return update(syntax, token == Token::Increment ? Operator::Add : Operator::Sub, ExprKind::Update);
    }
    const bool isLiteral = syntax[0].kind == Syntax::Literal;
    Expr* operand = isLiteral ? literal(syntax[0], token == Token::Minus) : value(syntax[0]);
    const Type* type = classes_.unboxed(operand->type);
    if (token == Token::Not     ? !type->is(TypeKind::Boolean)
        : token == Token::Tilde ? !type->isIntegral()
                                : !type->isNumeric()) {
        refuseOperand(syntax.at, *operand);
    }
    if (token == Token::Tilde) return applyOperator(syntax.at, Operator::Xor, operand, build_.integer(syntax.at, -1));
    if (token != Token::Not) type = promoted(type, type);
    operand = build_.convert(operand, type);
    if (token == Token::Plus) return operand;
    return build_.operation(token == Token::Not ? ExprKind::Not : ExprKind::Negate, syntax.at, type, {operand});
}

Expr* Checker::binary(const Node& syntax) {
    if (syntax.token == Token::AndAnd || syntax.token == Token::OrOr) {
        return build_.operation(syntax.token == Token::AndAnd ? ExprKind::And : ExprKind::Or, syntax.at,
                                basic(TypeKind::Boolean), {condition(syntax[0]), condition(syntax[1])});
    }
    Expr* left = value(syntax[0]);
    return applyOperator(syntax.at, operatorOf(syntax.token, Token::Plus), left, value(syntax[1]));
}

Expr* Checker::equality(const Span& at, Operator op, Expr* left, Expr* right) {
    const Type* a = classes_.unboxed(left->type);
    const Type* b = classes_.unboxed(right->type);
    const bool hasPrimitive = left->type->isPrimitive() || right->type->isPrimitive();
    if (hasPrimitive && (a == b || (a->isNumeric() && b->isNumeric()))) {
        const Type* type = a->isNumeric() ? promoted(a, b) : a;
        return build_.compare(at, op, build_.convert(left, type), build_.convert(right, type));
    }
    if (!classes_.mayOverlap(classes_.boxed(left->type), classes_.boxed(right->type)) ||
        (hasPrimitive && (a->is(TypeKind::Null) || b->is(TypeKind::Null)))) {
        refuseOperands(at, op, *left, *right);
    }
    const Type* type = a->isPrimitive() && hasPrimitive ? a : hasPrimitive ? b : classes_.object();
    return build_.compare(at, op, build_.convert(left, type), build_.convert(right, type));
}

Expr* Checker::applyOperator(const Span& at, Operator op, Expr* left, Expr* right) {
    if (op == Operator::Add &&
        (classes_.erasure(left->type) == classes_.string() || classes_.erasure(right->type) == classes_.string())) {
        return build_.concatenate(at, left, right);
    }
    if (op == Operator::Eq || op == Operator::Ne) return equality(at, op, left, right);
    const Type* a = classes_.unboxed(left->type);
    const Type* b = classes_.unboxed(right->type);
    const bool isBitwise = op >= Operator::And && op <= Operator::Ushr;
    const bool isLogical = isBitwise && !isShift(op) && a->is(TypeKind::Boolean) && b == a;
    if (!isLogical && !(isBitwise ? a->isIntegral() && b->isIntegral() : a->isNumeric() && b->isNumeric())) {
        refuseOperands(at, op, *left, *right);
    }
    const Type* type = isLogical ? a : promoted(a, isShift(op) ? a : b);
    left = build_.convert(left, type);
    right = build_.convert(right, isShift(op) ? basic(TypeKind::Int) : type);
    if (op >= Operator::Eq) return build_.compare(at, op, left, right);
    return build_.operation(ExprKind::Arithmetic, at, type, {left, right}, op);
}

Expr* Checker::assignable(const Node& parenthesized) {
    const Node& syntax = parenthesized.withoutParentheses();
    if (syntax.kind == Syntax::Index) return expression(syntax);
    Expr* target = syntax.kind == Syntax::Name || syntax.kind == Syntax::Select ? qualifier(syntax).value : nullptr;
    if (target == nullptr)
        fail(syntax.whole, GCLAB_TEXT("Only a variable, a field or an array element can be assigned."));
    const Expr& place = target->kind == ExprKind::Sequence ? (*target)[1] : *target;
    const FieldSymbol* field = place.field;
    if (field != nullptr ? field->syntax == nullptr : place.local != nullptr && place.local->isCapturedCopy) {
        fail(syntax.at,
             GCLAB_TEXT("%1 is a local variable from outside this lambda or class, so it cannot be assigned here."),
             syntax.text());
    }
    bool isFinal = place.isConstant() || place.kind == ExprKind::Length;
    if (field != nullptr && field->modifiers.has(Token::Final) && method_->owner->isUser()) {
        isFinal = field->initialValue() != nullptr || field->ordinal >= 0 || field->owner != method_->owner ||
                  field->isStatic() != method_->isStatic() || !(method_->isConstructor() || method_->isInitializer()) ||
                  (!field->isStatic() && place[0].kind != ExprKind::This);
    }
    if (isFinal) fail(syntax.at, GCLAB_TEXT("%1 is final, so it cannot be assigned."), syntax.text());
    return target;
}

Expr* Checker::assignment(const Node& syntax) {
    if (syntax.token != Token::Assign)
        return update(syntax, operatorOf(syntax.token, Token::PlusAssign), ExprKind::Update);
    Expr* target = assignable(syntax[0]);
    return build_.assign(syntax.at, target, valueAs(syntax[1], target->type));
}

/// A compound assignment, `++` or `--`.
Expr* Checker::update(const Node& syntax, Operator op, ExprKind kind) {
    Expr* target = assignable(syntax[0]);
    const Type* type = classes_.unboxed(target->type);
    if (syntax.size() == 1 && !type->isNumeric()) refuseOperand(syntax.at, *target);
    Expr* old = build_.make(ExprKind::OldValue, syntax.at, target->type);
    old->erased = target->erased;
    Expr* operand = syntax.size() == 1 ? build_.integer(syntax.at, 1) : value(syntax[1]);
    Expr* result = applyOperator(syntax.at, op, old, operand);
    result = result->type->isNumeric() ? build_.convert(result, target->type)
                                       : build_.convertImplicitly(result, target->type, syntax.whole);
    return build_.assign(syntax.at, target, result, kind);
}

} // namespace gclab::java
