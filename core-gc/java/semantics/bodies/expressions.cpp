#include "core-gc/java/semantics/bodies/checker.h"
#include "core-gc/java/syntax/literals.h"

namespace gclab::java {

Expr* Checker::expression(const Node& syntax, const Type* target) {
    if (syntax.kind == Syntax::Name || syntax.kind == Syntax::Select) return variable(syntax);
    const NestingGuard guard(depth_, syntax.at);
    switch (syntax.kind) {
    case Syntax::Literal: return literal(syntax, false);
    case Syntax::Parenthesized: return value(syntax[0], target);
    case Syntax::This: return thisOrSuper(syntax);
    case Syntax::Call: return finish(prepareCall(syntax), target);
    case Syntax::New: return finish(prepareCreation(syntax), target);
    case Syntax::Index: return index(syntax);
    case Syntax::NewArray: return newArray(syntax);
    case Syntax::ArrayLiteral: return arrayLiteral(syntax, target);
    case Syntax::Prefix: return prefix(syntax);
    case Syntax::Postfix:
        return update(syntax, syntax.token == Token::Increment ? Operator::Add : Operator::Sub, ExprKind::PostUpdate);
    case Syntax::Binary: return binary(syntax);
    case Syntax::InstanceOf: return typeTest(syntax);
    case Syntax::Assign: return assignment(syntax);
    case Syntax::Conditional: return conditional(syntax, target);
    case Syntax::Cast: return cast(syntax);
    case Syntax::ClassLiteral: return classLiteral(syntax);
    case Syntax::Lambda:
    case Syntax::MethodReference: return functional(*arena_.make<Argument>(functionalArgument(syntax)), target);
    case Syntax::ConstructorCall:
        fail(syntax.at, GCLAB_TEXT("%1(...) can only be the first statement of a constructor."), syntax.text());
    default: fail(syntax.whole, GCLAB_TEXT("An expression is expected here, not '%1'."), syntax.text());
    }
}

Expr* Checker::value(const Node& syntax, const Type* target) {
    Expr* result = expression(syntax, target);
    if (result->type->is(TypeKind::Void)) fail(syntax.whole, GCLAB_TEXT("This method is void, so it gives no value."));
    return result;
}

Expr* Checker::valueAs(const Node& syntax, const Type* type) {
    return build_.convertImplicitly(value(syntax, type), type, syntax.whole);
}

Expr* Checker::reference(const Node& syntax) {
    Expr* result = value(syntax);
    if (result->type->isPrimitive()) {
        fail(syntax.whole, GCLAB_TEXT("An object is needed here, but this is of type %1."),
             ClassTable::describe(result->type));
    }
    return result;
}

Expr* Checker::literal(const Node& syntax, bool isNegated) {
    const Span& at = syntax.at;
    switch (syntax.token) {
    case Token::Null: return build_.null(at);
    case Token::String: return build_.string(at, readQuoted(at));
    case Token::Character: {
        const std::u16string text = readQuoted(at);
        if (text.size() != 1)
            fail(at, GCLAB_TEXT("Single quotes hold exactly one char. Use double quotes for a string."));
        return build_.integer(at, text[0], TypeKind::Char);
    }
    case Token::Number: {
        static constexpr std::array kinds{TypeKind::Int, TypeKind::Long, TypeKind::Float, TypeKind::Double};
        const NumberLiteral number = readNumber(at, isNegated);
        Expr* result = build_.integer(at, number.integer, kinds[static_cast<std::size_t>(number.kind)]);
        result->real = number.real;
        return result;
    }
    default: return build_.integer(at, syntax.token == Token::True ? 1 : 0, TypeKind::Boolean);
    }
}

Expr* Checker::variable(const Node& syntax) {
    Expr* result = qualifier(syntax).value;
    if (result == nullptr) fail(syntax.whole, GCLAB_TEXT("%1 is a class, but a value is needed here."), syntax.text());
    const FieldSymbol* field = result->field;
    if (syntax.kind == Syntax::Name && field != nullptr && method_->isInitializer() && field->owner == method_->owner &&
        field->isStatic() == method_->isStatic() && field->at.offset > syntax.at.offset) {
        fail(syntax.at, GCLAB_TEXT("%1 is used before its declaration."), field->name);
    }
    return result;
}

Expr* Checker::index(const Node& syntax) {
    Expr* array = value(syntax[0]);
    if (!array->type->is(TypeKind::Array)) {
        fail(syntax[0].whole, GCLAB_TEXT("An array is needed here, but this is of type %1."),
             ClassTable::describe(array->type));
    }
    return build_.element(syntax.at, array, valueAs(syntax[1], basic(TypeKind::Int)));
}

Expr* Checker::newArray(const Node& syntax) {
    const Type* element = classes_.resolve(syntax[0], scope());
    if (element->is(TypeKind::Variable)) {
        fail(syntax[0].whole, GCLAB_TEXT("An array of the type parameter %1 cannot be created."), element->name);
    }
    const Type* type = classes_.withDimensions(element, syntax[1].size() + syntax[2].size(), syntax.whole);
    if (syntax.optional(3) != nullptr) return arrayLiteral(syntax[3], type);
    std::vector<Expr*> lengths;
    for (const Node* length : syntax[1]) lengths.push_back(valueAs(*length, basic(TypeKind::Int)));
    return build_.make(ExprKind::NewArray, syntax.at, type, std::move(lengths));
}

Expr* Checker::arrayLiteral(const Node& syntax, const Type* type) {
    if (type == nullptr || !type->is(TypeKind::Array)) {
        fail(syntax.at, GCLAB_TEXT("Values in braces can only initialise something declared as an array."));
    }
    std::vector<Expr*> elements;
    for (const Node* element : syntax) elements.push_back(valueAs(*element, type->element));
    return build_.make(ExprKind::ArrayLiteral, syntax.at, type, std::move(elements));
}

Expr* Checker::cast(const Node& syntax) {
    Types types;
    for (const Node* each : syntax[0]) {
        if (!types.emplace_back(classes_.resolve(*each, scope()))->is(TypeKind::Class) && syntax[0].size() > 1) {
            fail(each->whole, GCLAB_TEXT("%1 is not a class."), each->whole.text());
        }
    }
    const Type* type = classes_.intersection(std::move(types));
    const Syntax form = syntax[1].withoutParentheses().kind;
    Expr* operand = value(syntax[1], form == Syntax::Call || form == Syntax::New ? nullptr : type);
    const Type* from = operand->type;
    const bool isAllowed = (from->isNumeric() && type->isNumeric()) || classes_.isConvertible(from, type) ||
                           (from->isReference() && classes_.mayOverlap(from, classes_.boxed(type)));
    if (!isAllowed) {
        fail(syntax.whole, GCLAB_TEXT("%1 cannot be cast to %2."), ClassTable::describe(from),
             ClassTable::describe(type));
    }
    if (type->isPrimitive() || (operand->isConstant() && type == from)) return build_.convert(operand, type);
    return build_.make(ExprKind::Cast, syntax.at, type,
                       {from->isPrimitive() ? build_.convert(operand, type) : operand});
}

Expr* Checker::typeTest(const Node& syntax) {
    Expr* operand = reference(syntax[0]);
    const Type* type = classes_.resolve(syntax[1], scope());
    if (!classes_.mayOverlap(operand->type, type)) {
        fail(syntax.whole, GCLAB_TEXT("%1 can never be an instance of %2."), ClassTable::describe(operand->type),
             ClassTable::describe(type));
    }
    Expr* result = build_.make(ExprKind::InstanceOf, syntax.at, basic(TypeKind::Boolean), {operand});
    result->subject = classes_.erasure(type);
    return result;
}

Expr* Checker::classLiteral(const Node& syntax) {
    const Type* type = classes_.erasure(classes_.resolve(syntax[0], scope()));
    ClassSymbol& mirror = classes_.complete(*classes_.libraryType("java.lang.Class")->symbol);
    const Type* argument = type->is(TypeKind::Void) ? basic(TypeKind::Unknown) : classes_.boxed(type);
    Expr* result = build_.make(ExprKind::ClassLiteral, syntax.at, classes_.classType(mirror, {argument}));
    result->subject = type;
    return result;
}

const Type* Checker::conditionalType(const Expr& first, const Expr& second) {
    if (first.type == second.type) return first.type;
    const Type* a = classes_.unboxed(first.type);
    const Type* b = classes_.unboxed(second.type);
    if (a == b && a->isPrimitive()) return first.type->isReference() && second.type->isReference() ? first.type : a;
    if (!a->isNumeric() || !b->isNumeric()) {
        return classes_.commonSupertype(classes_.boxed(first.type), classes_.boxed(second.type));
    }
    const auto holds = [&](const Type* small, const Expr& other) {
        if (small->is(TypeKind::Short) && classes_.unboxed(other.type)->is(TypeKind::Byte)) return true;
        return small->kind < TypeKind::Int && other.isConstant() && other.type->is(TypeKind::Int) &&
               build_.convert(build_.copy(other, other.at), small)->integer == other.integer;
    };
    return holds(a, second) ? a : holds(b, first) ? b : promoted(a, b);
}

Expr* Checker::conditional(const Node& syntax, const Type* target) {
    Expr* test = condition(syntax[0]);
    Expr* first = value(syntax[1], target);
    Expr* second = value(syntax[2], target);
    const Type* type = conditionalType(*first, *second);
    return build_.operation(ExprKind::Conditional, syntax.at, type,
                            {test, build_.convert(first, type), build_.convert(second, type)});
}

} // namespace gclab::java
