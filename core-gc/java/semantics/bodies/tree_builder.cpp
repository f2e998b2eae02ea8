#include "core-gc/java/semantics/bodies/tree_builder.h"

#include "core-gc/java/semantics/bodies/folding.h"
#include "core-gc/java/syntax/limits.h"

#include <algorithm>

namespace gclab::java {
namespace {

void noteAssignment(Expr& expr, const Local* local) {
    if (local == nullptr) return;
    expr.assignsSeveral |= expr.assignedLocal != nullptr && expr.assignedLocal != local;
    expr.assignedLocal = local;
}

void inheritAssignments(Expr& expr, const Expr& operand) {
    expr.assignsSeveral |= operand.assignsSeveral;
    noteAssignment(expr, operand.assignedLocal);
}

} // namespace

Expr* TreeBuilder::make(ExprKind kind, const Span& at, const Type* type, std::vector<Expr*> operands) {
    Expr* expr = arena_.make<Expr>(kind, at, type, classes_.erasure(type), std::move(operands));
    for (const Expr* operand : expr->operands) inheritAssignments(*expr, *operand);
    return expr;
}

Expr* TreeBuilder::operation(ExprKind kind, const Span& at, const Type* type, std::vector<Expr*> operands,
                             Operator op) {
    Expr* expr = make(kind, at, type, std::move(operands));
    expr->op = op;
    fold(*expr);
    return expr;
}

Expr* TreeBuilder::integer(const Span& at, std::int64_t value, TypeKind kind) {
    Expr* expr = make(ExprKind::Constant, at, classes_.basic(kind));
    expr->integer = value;
    return expr;
}

Expr* TreeBuilder::string(const Span& at, std::u16string text) {
    if (text.size() > limits::stringConstantLength) {
        fail(at, GCLAB_TEXT("This string constant is too long: the limit is %1 characters."),
             limits::stringConstantLength);
    }
    foldedCharacters_ += text.size();
    if (foldedCharacters_ > limits::stringConstantCharacters) {
        fail(at, GCLAB_TEXT("The program's string constants are too long in total."));
    }
    Expr* expr = make(ExprKind::Constant, at, classes_.string());
    expr->text = arena_.make<std::u16string>(std::move(text));
    return expr;
}

Expr* TreeBuilder::copy(const Expr& expr, const Span& at) {
    Expr* result = arena_.make<Expr>(expr);
    result->at = at;
    return result;
}

Expr* TreeBuilder::read(const Span& at, Local& local) {
    Expr* expr = make(ExprKind::Local, at, local.type);
    expr->local = &local;
    return expr;
}

Expr* TreeBuilder::read(const Span& at, Expr* object, FieldSymbol& field) {
    const Type* declared = classes_.typeOf(field);
    Expr* expr = object ? make(ExprKind::Field, at, declared, {convert(object, field.owner->raw)})
                        : make(ExprKind::Static, at, declared);
    if (object != nullptr) {
        const Bindings bindings = classes_.bindingsFor(object->type, *field.owner);
        expr->type = classes_.valueType(classes_.substitute(declared, bindings), declared);
    }
    expr->field = &field;
    return expr;
}

Expr* TreeBuilder::element(const Span& at, Expr* array, Expr* index) {
    return make(ExprKind::Element, at, array->type->element, {convert(array, array->type), index});
}

Expr* TreeBuilder::assign(const Span& at, Expr* target, Expr* value, ExprKind kind) {
    // A static field reached through an instance.
    if (target->kind == ExprKind::Sequence) return sequence(&(*target)[0], assign(at, &(*target)[1], value, kind));
    Expr* expr = make(kind, at, target->type, {target, convert(value, target->erased)});
    expr->erased = target->erased;
    noteAssignment(*expr, target->local);
    return expr;
}

Expr* TreeBuilder::compare(const Span& at, Operator op, Expr* left, Expr* right) {
    return operation(ExprKind::Compare, at, classes_.basic(TypeKind::Boolean), {left, right}, op);
}

Expr* TreeBuilder::nullCheck(Expr* value) {
    if (value->kind == ExprKind::This) return value;
    Expr* expr = make(ExprKind::NullCheck, value->at, value->type, {value});
    expr->erased = value->erased;
    return expr;
}

Expr* TreeBuilder::sequence(Expr* effect, Expr* value) {
    Expr* expr = make(ExprKind::Sequence, value->at, value->type, {effect, value});
    expr->erased = value->erased;
    return expr;
}

Expr* TreeBuilder::call(const Span& at, MethodSymbol& method, std::vector<Expr*> operands, ExprKind kind) {
    const std::size_t first = operands.size() - method.parameters.size();
    for (std::size_t i = 0; i < operands.size(); ++i) {
        operands[i] = convert(operands[i], i < first ? method.owner->raw : method.parameters[i - first]);
    }
    Expr* expr = make(kind, at, kind == ExprKind::New ? method.owner->raw : method.result, std::move(operands));
    expr->method = &method;
    return expr;
}

Expr* TreeBuilder::callLibrary(const Span& at, const Type* owner, std::string_view name, const Types& parameters,
                               std::vector<Expr*> operands) {
    const auto isErasure = [&](const Type* declared, const Type* erased) {
        return classes_.erasure(declared) == erased;
    };
    for (const Type* ancestor : classes_.complete(*owner->symbol).ancestors) {
        for (MethodSymbol* method : classes_.declaredMethods(*ancestor->symbol, name)) {
            if (std::equal(method->parameters.begin(), method->parameters.end(), parameters.begin(), parameters.end(),
                           isErasure)) {
                return call(at, *method, std::move(operands), method->isConstructor() ? ExprKind::New : ExprKind::Call);
            }
        }
    }
    fail(at, GCLAB_TEXT("%1 in gclab's library has no method %2."), ClassTable::describe(owner),
         std::string(name) + '(' + ClassTable::describe(parameters) + ')');
}

Expr* TreeBuilder::append(const Span& at, Expr* builder, Expr* value) {
    const Type* type = value->erased;
    if (type->is(TypeKind::Byte) || type->is(TypeKind::Short)) type = classes_.basic(TypeKind::Int);
    if (type->isReference() && type != classes_.string()) type = classes_.object();
    return callLibrary(at, classes_.libraryType("java.lang.StringBuilder"), "append", {type}, {builder, value});
}

Expr* TreeBuilder::concatenate(const Span& at, Expr* left, Expr* right) {
    if (left->isConstant() && right->isConstant()) return string(at, textOf(*left) + textOf(*right));
    const Type* builderType = classes_.libraryType("java.lang.StringBuilder");
    // A chain of + shares one builder.
    Expr* builder =
        left->isConcatenation ? left->operands[0] : append(at, callLibrary(at, builderType, "<init>", {}, {}), left);
    Expr* result = callLibrary(at, builderType, "toString", {}, {append(at, builder, right)});
    result->isConcatenation = true;
    return result;
}

void TreeBuilder::preset(Expr& creation, FieldSymbol& field, Expr* value) {
    creation.presets.emplace_back(&field, convert(value, classes_.typeOf(field)));
    inheritAssignments(creation, *value);
}

Expr* TreeBuilder::convert(Expr* value, const Type* type) {
    const Type* from = value->type;
    const Span& at = value->at;
    if (type->isPrimitive()) {
        if (from->isPrimitive()) return from == type ? value : operation(ExprKind::Convert, at, type, {value});
        const Type* primitive = classes_.unboxed(from)->isPrimitive() ? classes_.unboxed(from) : type;
        const Type* box = classes_.boxed(primitive);
        return convert(callLibrary(at, box, ClassTable::describe(primitive) + "Value", {}, {convert(value, box)}),
                       type);
    }
    if (from->isPrimitive()) {
        const Type* primitive = classes_.unboxed(type)->isPrimitive() ? classes_.unboxed(type) : from;
        return convert(callLibrary(at, classes_.boxed(primitive), "valueOf", {primitive}, {value}), type);
    }
    return classes_.isSubtype(value->erased, type) ? value : make(ExprKind::Cast, at, type, {value});
}

Expr* TreeBuilder::convertImplicitly(Expr* value, const Type* type, const Span& at) {
    const Type* from = value->type;
    if (from->is(TypeKind::Unknown) ||
        (classes_.isConvertible(from, type) && !classes_.haveClashingArguments(from, type))) {
        return convert(value, type);
    }
    const Type* primitive = classes_.unboxed(type);
    const auto isSmall = [](const Type* each) { return each->isIntegral() && !each->is(TypeKind::Long); };
    if (value->isConstant() && isSmall(from) && isSmall(primitive) && !primitive->is(TypeKind::Int)) {
        Expr* narrowed = convert(value, primitive);
        if (narrowed->integer == value->integer) return convert(narrowed, type);
    }
    fail(at,
         from->isNumeric() && type->isNumeric()
             ? GCLAB_TEXT("This is of type %1, which may not fit in %2. Add a cast if the loss is intended.")
             : GCLAB_TEXT("This is of type %1, but %2 is needed here."),
         ClassTable::describe(from), ClassTable::describe(type));
}

Stmt* TreeBuilder::statement(StmtKind kind, const Span& at, Expr* value, std::vector<Stmt*> statements) {
    return arena_.make<Stmt>(kind, at, value, std::move(statements));
}

Stmt* TreeBuilder::block(const Span& at, std::vector<Stmt*> statements) {
    return statement(StmtKind::Block, at, nullptr, std::move(statements));
}

Stmt* TreeBuilder::declare(Local& local, Expr* value) {
    Stmt* declaration = statement(StmtKind::Declare, local.at, value ? convert(value, local.type) : nullptr);
    declaration->local = &local;
    return declaration;
}

Stmt* TreeBuilder::finishWith(const MethodSymbol& method, Expr* value) {
    if (method.result->is(TypeKind::Void)) return evaluate(value);
    return statement(StmtKind::Return, value->at, convert(value, method.result));
}

Local& TreeBuilder::local(MethodSymbol& method, std::string_view name, const Span& at, const Type* type) {
    return *arena_.make<Local>(name, at, type, &method);
}

std::vector<Expr*> TreeBuilder::readParameters(MethodSymbol& method) {
    std::vector<Expr*> reads;
    for (const Type* type : method.parameters) {
        reads.push_back(read(method.at, *method.parameterLocals.emplace_back(&local(method, "", method.at, type))));
    }
    return reads;
}

} // namespace gclab::java
