#include "core-gc/java/codegen/generator.h"
#include "core-gc/java/codegen/linker.h"

#include <array>
#include <bit>
#include <utility>

namespace gclab::java {
namespace {

template <typename Offset>
Op advance(Op first, Offset offset) {
    return static_cast<Op>(static_cast<int>(first) + static_cast<int>(offset));
}

/// The types that arithmetic works in, in the order of their opcodes.
enum class Width : std::uint8_t { Int, Long, Float, Double };

Width widthOf(const Type* type) {
    return static_cast<Width>(std::max(0, static_cast<int>(type->kind) - static_cast<int>(TypeKind::Int)));
}

/// `first` is the first opcode of a group of loads or stores.
Op loadOp(Op first, const Type* type) {
    static constexpr std::array offsets{0, 0, 1, 2, 3, 4, 3, 4, 5};
    return advance(first, offsets[static_cast<std::size_t>(type->valueKind())]);
}

Op storeOp(Op first, const Type* type) {
    return advance(first, type->isReference() ? 4 : std::countr_zero(bytesOf(type->valueKind())));
}

bool isImmediate(const Expr& expr) {
    return expr.isConstant() && widthOf(expr.type) <= Width::Long &&
           expr.integer == static_cast<std::int32_t>(expr.integer);
}

bool isFreeConversion(const Expr& expr) {
    const TypeKind from = expr[0].type->kind;
    return (expr.type->is(TypeKind::Int) && from < TypeKind::Int) ||
           (expr.type->is(TypeKind::Short) && from == TypeKind::Byte);
}

/// Whether its value is its operand's.
bool isTransparent(const Expr& expr) {
    return expr.kind == ExprKind::Cast || expr.kind == ExprKind::NullCheck ||
           (expr.kind == ExprKind::Convert && isFreeConversion(expr));
}

std::int32_t numberOf(auto id) {
    return static_cast<std::int32_t>(id);
}

} // namespace

Slot Generator::value(const Expr& expr) {
    if (expr.kind == ExprKind::Local) return expr.local->slot;
    if (expr.kind == ExprKind::This) return 0;
    if (expr.kind == ExprKind::OldValue) return oldValue_;
    if (!isTransparent(expr)) {
        const Slot result = code_.pushTemporary();
        into(expr, result);
        return result;
    }
    const Slot slot = value(expr[0]);
    if (expr.kind == ExprKind::NullCheck) code_.emit(expr.at, Op::CheckNull, slot);
    if (expr.kind != ExprKind::Cast) return slot;
    const bool isIntersection = expr.type->is(TypeKind::Variable) && expr.type->name.empty();
    for (const Type* type : isIntersection ? expr.type->arguments : Types{expr.erased}) {
        if (classes_.isSubtype(expr[0].erased, type)) continue;
        code_.emit(expr.at, Op::CheckCast, slot, 0, 0, numberOf(linker_.classOf(type)));
    }
    return slot;
}

Slot Generator::valueBefore(const Expr& expr, const Expr& later) {
    const Slot slot = value(expr);
    const Expr* source = &expr;
    while (isTransparent(*source)) source = source->operands[0];
    if (source->kind != ExprKind::Local || !later.mayAssign(source->local)) return slot;
    const Slot copy = code_.pushTemporary();
    move(expr, copy, slot);
    return copy;
}

void Generator::move(const Expr& like, Slot to, Slot from) {
    if (to != from) code_.emit(like.at, like.type->isReference() ? Op::MoveRef : Op::Move, to, from);
}

void Generator::into(const Expr& expr, Slot result) {
    const Slot top = code_.temporariesTop();
    // What is built in steps needs the top temporary, with nothing above it.
    const auto inSteps = [&](void (Generator::*build)(const Expr&, Slot)) {
        const Slot slot = Assembler::isTemporary(result) && result + 1 == top ? result : code_.pushTemporary();
        (this->*build)(expr, slot);
        move(expr, result, slot);
    };
    switch (isTransparent(expr) ? ExprKind::Local : expr.kind) {
    case ExprKind::Constant: constant(expr, result); break;
    case ExprKind::Null: code_.emit(expr.at, Op::ConstNull, result); break;
    case ExprKind::ClassLiteral:
        code_.emit(expr.at, Op::ConstClass, result, 0, 0, numberOf(linker_.classOf(expr.subject)));
        break;
    case ExprKind::Static:
    case ExprKind::Field:
    case ExprKind::Element: load(locate(expr, expr), result); break;
    case ExprKind::Length: code_.emit(expr.at, Op::ArrayLength, result, value(expr[0])); break;
    case ExprKind::Assign:
    case ExprKind::Update:
    case ExprKind::PostUpdate: move(expr, result, assignment(expr, true)); break;
    case ExprKind::Negate: code_.emit(expr.at, advance(Op::NegInt, widthOf(expr.type)), result, value(expr[0])); break;
    case ExprKind::Arithmetic: arithmetic(expr, result); break;
    case ExprKind::Convert: convert(expr, result); break;
    case ExprKind::Not:
    case ExprKind::Compare:
    case ExprKind::And:
    case ExprKind::Or:
    case ExprKind::Conditional: select(expr, result); break;
    case ExprKind::InstanceOf:
        code_.emit(expr.at, Op::InstanceOf, result, value(expr[0]), 0, numberOf(linker_.classOf(expr.subject)));
        break;
    case ExprKind::Sequence:
        discard(expr[0]);
        into(expr[1], result);
        break;
    case ExprKind::Call:
    case ExprKind::DirectCall: inSteps(&Generator::call); break;
    case ExprKind::New:
    case ExprKind::Construct: inSteps(&Generator::construct); break;
    case ExprKind::NewArray: inSteps(&Generator::newArray); break;
    case ExprKind::ArrayLiteral: inSteps(&Generator::arrayLiteral); break;
    default:
        // Where `result` is the top temporary, an operand that needs one gets the same.
        if (result + 1 == top && Assembler::isTemporary(result)) code_.popTemporaries(result);
        move(expr, result, value(expr));
    }
    code_.popTemporaries(top);
}

void Generator::discard(const Expr& expr) {
    const Slot top = code_.temporariesTop();
    if (expr.kind >= ExprKind::Assign && expr.kind <= ExprKind::PostUpdate) {
        assignment(expr, false);
    } else {
        value(expr);
    }
    code_.popTemporaries(top);
}

void Generator::constant(const Expr& expr, Slot result) {
    const auto emit = [&](Op op, std::int32_t x) { code_.emit(expr.at, op, result, 0, 0, x); };
    switch (expr.type->kind) {
    case TypeKind::Class: return emit(Op::ConstString, linker_.stringIndex(*expr.text));
    case TypeKind::Long: return emit(Op::Const64, linker_.wideIndex(expr.integer));
    case TypeKind::Double: return emit(Op::Const64, linker_.wideIndex(std::bit_cast<std::int64_t>(expr.real)));
    case TypeKind::Float: return emit(Op::Const32, std::bit_cast<std::int32_t>(static_cast<float>(expr.real)));
    default: return emit(Op::Const32, numberOf(expr.integer));
    }
}

void Generator::convert(const Expr& expr, Slot result) {
    Slot source = value(expr[0]);
    const int from = static_cast<int>(widthOf(expr[0].type));
    const int to = static_cast<int>(widthOf(expr.type));
    if (from != to) {
        code_.emit(expr.at, advance(Op::IntToLong, 3 * from + (to > from ? to - 1 : to)), result, source);
        source = result;
    }
    if (expr.type->kind < TypeKind::Int) {
        code_.emit(expr.at,
                   advance(Op::IntToByte, static_cast<int>(expr.type->kind) - static_cast<int>(TypeKind::Byte)), result,
                   source);
    }
}

void Generator::arithmetic(const Expr& expr, Slot result) {
    const Operator op = expr.op;
    const Width width = widthOf(expr.type);
    const bool commutes = op == Operator::Add || op == Operator::Mul || (op >= Operator::And && op <= Operator::Xor);
    const bool swaps = commutes && isImmediate(expr[0]);
    const Expr& left = expr[swaps ? 1 : 0];
    const Expr& right = expr[swaps ? 0 : 1];
    const Slot first = valueBefore(left, right);
    const bool divides = op == Operator::Div || op == Operator::Rem;
    if (isImmediate(right) && !(divides && (right.integer == 0 || right.integer == -1))) {
        const std::int64_t operand = isShift(op) ? right.integer & (width == Width::Long ? 63 : 31) : right.integer;
        code_.emit(expr.at, advance(width == Width::Long ? Op::AddLongImm : Op::AddIntImm, op), result, first, 0,
                   numberOf(operand));
    } else {
        static constexpr std::array additions{Op::AddInt, Op::AddLong, Op::AddFloat, Op::AddDouble};
        code_.emit(expr.at, advance(additions[static_cast<std::size_t>(width)], op), result, first, value(right));
    }
}

/// A conditional, or a condition as a value.
void Generator::select(const Expr& expr, Slot result) {
    const bool isConditional = expr.kind == ExprKind::Conditional;
    const auto outcome = [&](bool isTrue) {
        if (isConditional) return into(expr[isTrue ? 1 : 2], result);
        code_.emit(expr.at, Op::Const32, result, 0, 0, isTrue ? 1 : 0);
    };
    const Label otherwise = code_.newLabel();
    const Label end = code_.newLabel();
    branch(isConditional ? expr[0] : expr, false, otherwise);
    outcome(true);
    code_.jump(expr.at, end);
    code_.bind(otherwise);
    outcome(false);
    code_.bind(end);
}

/// Jumps if the test has the given outcome. It drops the same paths as the flow check does.
void Generator::branch(const Expr& test, bool outcome, Label target) {
    const Slot top = code_.temporariesTop();
    if (test.isConstant()) {
        if ((test.integer != 0) == outcome) code_.jump(test.at, target);
    } else if (test.kind == ExprKind::Not) {
        branch(test[0], !outcome, target);
    } else if (test.kind == ExprKind::And || test.kind == ExprKind::Or) {
        const bool decisive = test.kind == ExprKind::Or;
        const Label end = code_.newLabel();
        branch(test[0], decisive, decisive == outcome ? target : end);
        branch(test[1], outcome, target);
        code_.bind(end);
    } else if (test.kind == ExprKind::Conditional) {
        const Label otherwise = code_.newLabel();
        const Label end = code_.newLabel();
        branch(test[0], false, otherwise);
        branch(test[1], outcome, target);
        code_.jump(test.at, end);
        code_.bind(otherwise);
        branch(test[2], outcome, target);
        code_.bind(end);
    } else if (test.kind == ExprKind::Compare) {
        compare(test, outcome, target);
    } else {
        code_.jump(test.at, target, outcome ? Op::IfNeIntImm : Op::IfEqIntImm, value(test));
    }
    code_.popTemporaries(top);
}

void Generator::compare(const Expr& test, bool outcome, Label target) {
    const Span& at = test.at;
    const int relation = (static_cast<int>(test.op) - static_cast<int>(Operator::Eq)) ^ (outcome ? 0 : 1);
    const Expr& right = test[1];
    const Slot left = valueBefore(test[0], right);
    if (right.kind == ExprKind::Null) return code_.jump(at, target, advance(Op::IfNull, relation), left);
    if (right.type->isReference()) return code_.jump(at, target, advance(Op::IfSame, relation), left, value(right));
    const Width width = widthOf(right.type);
    if (isImmediate(right)) {
        return code_.jump(at, target, advance(width == Width::Long ? Op::IfEqLongImm : Op::IfEqIntImm, relation), left,
                          static_cast<Slot>(right.integer), static_cast<Slot>(right.integer >> 16));
    }
    const Slot second = value(right);
    if (width <= Width::Long) {
        return code_.jump(at, target, advance(width == Width::Long ? Op::IfEqLong : Op::IfEqInt, relation), left,
                          second);
    }
    const Slot order = code_.pushTemporary();
    const int whenUnordered = test.op == Operator::Lt || test.op == Operator::Le ? 1 : -1;
    code_.emit(at, width == Width::Float ? Op::CompareFloat : Op::CompareDouble, order, left, second, whenUnordered);
    code_.jump(at, target, advance(Op::IfEqIntImm, relation), order);
}

Generator::Place Generator::locate(const Expr& variable, const Expr& later) {
    Place place{variable};
    if (!variable.operands.empty()) place.object = valueBefore(variable[0], later);
    if (variable.kind == ExprKind::Element) {
        place.index = &later == &variable ? value(variable[1]) : valueBefore(variable[1], later);
    }
    return place;
}

void Generator::load(const Place& place, Slot result) {
    const Expr& variable = place.variable;
    if (variable.kind == ExprKind::Element) {
        return code_.emit(variable.at, loadOp(Op::GetElementByte, variable.type), result, place.object, place.index);
    }
    const FieldSymbol& field = *variable.field;
    const Slot owner = numberOf(linker_.classOf(field.owner->raw));
    if (!field.isStatic()) {
        return code_.emit(variable.at, loadOp(Op::GetFieldByte, field.type), result, place.object, 0,
                          numberOf(field.position));
    }
    initialize(variable.at, *field.owner);
    code_.emit(variable.at, field.type->isReference() ? Op::GetStaticRef : Op::GetStatic, result, owner, 0,
               numberOf(field.position));
}

void Generator::store(const Place& place, Slot source) {
    const Expr& variable = place.variable;
    if (variable.kind != ExprKind::Element) return storeField(variable.at, *variable.field, place.object, source);
    code_.emit(variable.at, storeOp(Op::PutElement8, variable.type), source, place.object, place.index);
}

void Generator::storeField(const Span& at, FieldSymbol& field, Slot object, Slot source) {
    const Slot owner = numberOf(linker_.classOf(field.owner->raw));
    if (field.isStatic()) {
        initialize(at, *field.owner);
        code_.emit(at, field.type->isReference() ? Op::PutStaticRef : Op::PutStatic, source, owner, 0,
                   numberOf(field.position));
    } else {
        code_.emit(at, storeOp(Op::PutField8, field.type), source, object, 0, numberOf(field.position));
    }
    if (field.modifiers.has(Token::Volatile)) code_.emit(at, Op::Fence);
}

void Generator::assignLocal(const Span& at, const Local& local, const Expr& source) {
    const std::uint16_t variable = code_.variableIn(local.slot);
    if (variable == Root::unnamed || !method_.owner->isUser()) return into(source, local.slot);
    code_.emit(at, Op::StoreLocal, local.slot, value(source), 0, variable);
}

Slot Generator::assignment(const Expr& expr, bool isUsed) {
    const Expr& target = expr[0];
    const bool yieldsOld = isUsed && expr.kind == ExprKind::PostUpdate;
    if (target.kind == ExprKind::Local) {
        const Slot slot = target.local->slot;
        Slot old = slot;
        if (yieldsOld || (expr.kind != ExprKind::Assign && expr[1].mayAssign(target.local))) {
            move(target, old = code_.pushTemporary(), slot);
        }
        oldValue_ = old;
        assignLocal(expr.at, *target.local, expr[1]);
        return yieldsOld ? old : slot;
    }
    const Place place = locate(target, expr);
    const Slot old = expr.kind == ExprKind::Assign ? 0 : code_.pushTemporary();
    if (expr.kind != ExprKind::Assign) load(place, oldValue_ = old);
    const Slot source = value(expr[1]);
    store(place, source);
    return yieldsOld ? old : source;
}

void Generator::initialize(const Span& at, ClassSymbol& symbol) {
    const ClassId id = linker_.initializationFor(symbol, method_.owner);
    if (id == ClassId::None) return;
    const auto [entry, isNew] = initializedInBlock_.try_emplace(id, code_.blockNumber());
    if (!isNew && std::exchange(entry->second, code_.blockNumber()) == code_.blockNumber()) return;
    code_.emit(at, Op::InitClass, 0, 0, 0, numberOf(id));
}

void Generator::passArguments(const Expr& expr, Slot first) {
    code_.popTemporaries(first);
    for (const Expr* operand : expr.operands) {
        into(*operand, code_.pushTemporary());
        if (slotsOf(operand->type->valueKind()) == 2) code_.pushTemporary();
    }
}

void Generator::call(const Expr& expr, Slot base) {
    MethodSymbol& method = *expr.method;
    passArguments(expr, base);
    if (method.isStatic()) initialize(expr.at, *method.owner);
    const bool isFixed = expr.kind == ExprKind::DirectCall || method.isStatic() ||
                         method.modifiers.has(Token::Private) || method.modifiers.has(Token::Final);
    if (isFixed) {
        const bool mayBeNull = !method.isStatic() && expr[0].kind != ExprKind::This;
        code_.emit(expr.at, mayBeNull ? Op::InvokeDirect : Op::InvokeStatic, base, 0, 0,
                   numberOf(linker_.reach(method)));
    } else {
        code_.emit(expr.at, method.owner->isInterface() ? Op::InvokeInterface : Op::InvokeVirtual, base, 0, 0,
                   numberOf(linker_.dispatch(method)));
    }
}

void Generator::construct(const Expr& expr, Slot base) {
    Slot object = 0;
    MethodSymbol* registration = nullptr;
    if (expr.kind == ExprKind::New) {
        initialize(expr.at, *expr.erased->symbol);
        const ClassId type = linker_.instantiate(expr.erased);
        code_.emit(expr.at, Op::New, object = base, 0, 0, numberOf(type));
        registration = linker_.registrationOf(type);
    }
    for (const auto& [field, source] : expr.presets) {
        storeField(expr.at, *field, object, value(*source));
        code_.popTemporaries(base + 1);
    }
    const bool hasConstructor = expr.method != nullptr && !linker_.doesNothing(*expr.method);
    if (hasConstructor && object != base) code_.emit(expr.at, Op::MoveRef, base, object);
    passArguments(expr, base + 1);
    if (registration != nullptr) { // where a JVM would enter Object's constructor
        const Slot argument = code_.pushTemporary();
        code_.emit(expr.at, Op::MoveRef, argument, base);
        initialize(expr.at, *registration->owner);
        code_.emit(expr.at, Op::InvokeStatic, argument, 0, 0, numberOf(linker_.reach(*registration)));
    }
    if (hasConstructor) code_.emit(expr.at, Op::InvokeStatic, base, 0, 0, numberOf(linker_.reach(*expr.method)));
}

void Generator::newArray(const Expr& expr, Slot result) {
    std::vector<Slot> lengths;
    for (const Expr* length : expr.operands) lengths.push_back(valueBefore(*length, expr));
    // A negative length is refused even where an earlier one is zero.
    for (const Slot length : std::span(lengths).subspan(1)) {
        const Label isValid = code_.newLabel();
        code_.jump(expr.at, isValid, Op::IfGeIntImm, length);
        fillArray(expr.at, expr.erased, {&length, 1}, result);
        code_.bind(isValid);
    }
    fillArray(expr.at, expr.erased, lengths, result);
}

void Generator::fillArray(const Span& at, const Type* type, std::span<const Slot> lengths, Slot result) {
    code_.emit(at, Op::NewArray, result, lengths[0], 0, numberOf(linker_.instantiate(type)));
    if (lengths.size() == 1 || !code_.isReachable()) return;
    const Slot index = code_.pushTemporary();
    const Slot row = code_.pushTemporary();
    const Label test = code_.newLabel();
    code_.emit(at, Op::Const32, index);
    code_.jump(at, test);
    const Label body = code_.bindReachable();
    fillArray(at, type->element, lengths.subspan(1), row);
    code_.emit(at, Op::PutElementRef, row, result, index);
    code_.emit(at, Op::AddIntImm, index, index, 0, 1);
    code_.bind(test);
    code_.jump(at, body, Op::IfLtInt, index, lengths[0]);
}

void Generator::arrayLiteral(const Expr& expr, Slot result) {
    const Slot index = code_.pushTemporary();
    code_.emit(expr.at, Op::Const32, index, 0, 0, numberOf(expr.operands.size()));
    fillArray(expr.at, expr.erased, {&index, 1}, result);
    for (std::size_t i = 0; i < expr.operands.size(); ++i) {
        const Slot element = value(expr[i]);
        code_.emit(expr.at, Op::Const32, index, 0, 0, numberOf(i));
        code_.emit(expr.at, storeOp(Op::PutElement8, expr.erased->element), element, result, index);
        code_.popTemporaries(index + 1);
    }
}

} // namespace gclab::java
