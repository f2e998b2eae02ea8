// The interpreter's loop. Each instruction ends by jumping straight to the code of the next (a computed goto), which
// gives the processor's branch predictor one place per opcode to learn from. Calls push frames and never recurse in
// C++.
//
// `pc`, `slots` and `frame` live in registers. Before anything that may look at the stack (a safepoint, a step, a
// fault), SAVE writes them back.

#include "core-gc/java/bytecode/arithmetic.h"
#include "core-gc/java/bytecode/java_numbers.h"
#include "core-gc/java/runtime/threads/java_thread.h"

namespace gclab::java {
namespace {

[[noreturn, gnu::cold, gnu::noinline]] void fail(FaultKind kind, const char* message = "") {
    throw Fault{kind, message};
}

[[noreturn, gnu::cold, gnu::noinline]] void failIndex(int32_t index) {
    throw Fault{FaultKind::ArrayIndex, std::to_string(index)};
}

[[noreturn, gnu::cold, gnu::noinline]] void failCast(const std::string& from, const Class& to) {
    throw Fault{FaultKind::ClassCast, from + " cannot be cast to " + to.name};
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are labels and types
// clang-format off
#define A slots[pc->a]
#define B slots[pc->b]
#define C slots[pc->c]
#define RARELY(condition) __builtin_expect(bool(condition), false)
#define SAVE() (frame->pc = pc, stack_.setTop(frame))
#define DISPATCH() goto* labels[number(pc->op)]
#define NEXT() { ++pc; DISPATCH(); }
#define JUMP() { const int32_t distance = pc->x; pc += distance;                                                       \
                 if (RARELY(self.pollRequested()) && distance <= 0) goto poll;                                         \
                 DISPATCH(); }
#define REQUIRE(object) if (RARELY((object) == Ref::Null)) goto nullPointer

#define BINARY(name, Type, operation, right) name: A.set(arithmetic::operation(B.as<Type>(), Type(right))); NEXT()
#define DIVISION(name, Type, operation, right)                                                                         \
    name: if (std::is_integral_v<Type> && RARELY((right) == 0)) goto divisionByZero;                                   \
    A.set(arithmetic::operation(B.as<Type>(), Type(right))); NEXT()
#define ARITHMETIC(T, Type, right)                                                                                     \
    BINARY(Add##T, Type, add, right) BINARY(Sub##T, Type, subtract, right) BINARY(Mul##T, Type, multiply, right)       \
    DIVISION(Div##T, Type, divide, right) DIVISION(Rem##T, Type, remainder, right)
#define INTEGER(T, Type, right)                                                                                        \
    ARITHMETIC(T, Type, right)                                                                                         \
    BINARY(And##T, Type, bitAnd, right) BINARY(Or##T, Type, bitOr, right) BINARY(Xor##T, Type, bitXor, right)          \
    BINARY(Shl##T, Type, shiftLeft, right) BINARY(Shr##T, Type, shiftRight, right)                                     \
    BINARY(Ushr##T, Type, shiftRightUnsigned, right)
#define UNARY(name, Type, function) name: A.set(function(B.as<Type>())); NEXT()
#define SATURATE(name, From, To) name: A.set(saturate<To>(B.as<From>())); NEXT()

#define BRANCH(name, condition) name: if (condition) JUMP() NEXT()
#define BRANCHES(T, Type, right)                                                                                       \
    BRANCH(IfEq##T, A.as<Type>() == right) BRANCH(IfNe##T, A.as<Type>() != right)                                      \
    BRANCH(IfLt##T, A.as<Type>() < right)  BRANCH(IfGe##T, A.as<Type>() >= right)                                      \
    BRANCH(IfGt##T, A.as<Type>() > right)  BRANCH(IfLe##T, A.as<Type>() <= right)

// Loads acquire and stores release, which costs nothing on x86 and is all that a volatile field needs but its Fence.
#define FIELD() const Ref object = B.as<Ref>(); REQUIRE(object); const Bytes offset{uint32_t(pc->x)}
#define ELEMENT(Type)                                                                                                  \
    const Ref array = B.as<Ref>(); REQUIRE(array);                                                                     \
    const auto index = C.as<uint32_t>(); if (RARELY(index >= memory.lengthOf(array))) goto outOfBounds;                \
    [[maybe_unused]] const Address element = array + elementsOffset + Bytes(sizeof(Type)) * index
#define LOADS(T, Type, elementOrder)                                                                                   \
    GetField##T: { FIELD(); A.set(memory.read<Type>(object + offset, __ATOMIC_ACQUIRE)); NEXT() }                      \
    GetElement##T: { ELEMENT(Type); A.set(memory.read<Type>(element, elementOrder)); NEXT() }
#define STORES(T, Type)                                                                                                \
    PutField##T: { FIELD(); memory.write(object + offset, A.as<Type>(), __ATOMIC_RELEASE);                             \
                   if (RARELY(self.recording())) goto fieldWritten;                                                    \
                   NEXT() }                                                                                            \
    PutElement##T: { ELEMENT(Type); memory.write(element, A.as<Type>()); NEXT() }

#define CALL(target, firstSlot) {                                                                                      \
        callee = target;                                                                                               \
        arguments = firstSlot;                                                                                         \
        frame->pc = pc;                                                                                                \
        if (RARELY(callee->code == nullptr)) goto callNative;                                                          \
        if (RARELY(!CallStack::hasRoom(frame, arguments, *callee))) goto noRoom;                                       \
        --frame;                                                                                                       \
        frame->method = callee;                                                                                        \
        frame->slots = slots = arguments;                                                                              \
        frame->seen = false;                                                                                           \
        pc = callee->code;                                                                                             \
        if (RARELY(self.pollRequested())) goto poll;                                                                   \
        DISPATCH();                                                                                                    \
    }
#define RETURN() { if (RARELY(frame == stack_.bottom())) goto finished;                                                \
                   ++frame; pc = frame->pc; slots = frame->slots; NEXT() }

void JavaThread::interpret() {
#define LABEL(name, a, b, c, flow) &&name,
    static const void* const labels[] = {GCLAB_OPCODES(LABEL)};

    Mutator& self = *self_;
    const ObjectMemory memory = memory_;
    const LinkedMethod* const methods = &runtime_.program[MethodId()];
    const LinkedClass* const classes = &runtime_.program[ClassId()];
    const auto classOf = [=](Ref object) -> const LinkedClass& {
        return classes[number(java::classOf(memory.typeOf(object)))];
    };
    const ClassId proxy = known().proxy;
    const auto isInstance = [=, this](Ref object, ClassId type) {
        return classOf(object).source->isSubtypeOf(type) ||
               (RARELY(java::classOf(memory.typeOf(object)) == proxy) && isProxyFor(object, type));
    };
    Frame* frame;
    const Instruction* pc;
    Value* slots;
    const LinkedMethod* callee;
    Value* arguments;

resume:
    frame = stack_.top();
    pc = frame->pc;
    slots = frame->slots;
    DISPATCH();

Move: A = B; NEXT()
MoveRef: A = B; NEXT()
StoreLocal:
    if (RARELY(self.recording())) {
        SAVE();
        assignLocalRecorded(*pc);
        NEXT()
    }
    A = B;
    NEXT()
Const32: A.set(pc->x); NEXT()
Const64: A.set(runtime_.program.source().wideConstants[pc->x]); NEXT()
ConstNull: A.set(Ref::Null); NEXT()
ConstString: A.set(runtime_.strings.literal(self, pc->x)); NEXT()
ConstClass: A.set(runtime_.area.classObject(self, ClassId(pc->x))); NEXT()

    INTEGER(Int, int32_t, C.as<int32_t>()) INTEGER(IntImm, int32_t, pc->x)
    INTEGER(Long, int64_t, C.as<int64_t>()) INTEGER(LongImm, int64_t, pc->x)
    ARITHMETIC(Float, float, C.as<float>()) ARITHMETIC(Double, double, C.as<double>())
CompareFloat: A.set(arithmetic::compare(B.as<float>(), C.as<float>(), pc->x)); NEXT()
CompareDouble: A.set(arithmetic::compare(B.as<double>(), C.as<double>(), pc->x)); NEXT()

    UNARY(NegInt, int32_t, arithmetic::negate) UNARY(NegLong, int64_t, arithmetic::negate)
    UNARY(NegFloat, float, arithmetic::negate) UNARY(NegDouble, double, arithmetic::negate)
    UNARY(IntToLong, int32_t, int64_t) UNARY(IntToFloat, int32_t, float)  UNARY(IntToDouble, int32_t, double)
    UNARY(LongToInt, int64_t, int32_t) UNARY(LongToFloat, int64_t, float) UNARY(LongToDouble, int64_t, double)
    UNARY(IntToByte, int32_t, int8_t)  UNARY(IntToChar, int32_t, uint16_t) UNARY(IntToShort, int32_t, int16_t)
    SATURATE(FloatToInt, float, int32_t)   SATURATE(FloatToLong, float, int64_t)   UNARY(FloatToDouble, float, double)
    SATURATE(DoubleToInt, double, int32_t) SATURATE(DoubleToLong, double, int64_t) UNARY(DoubleToFloat, double, float)

Jump: JUMP()
    BRANCHES(Int, int32_t, B.as<int32_t>()) BRANCHES(IntImm, int32_t, pc->comparand())
    BRANCHES(Long, int64_t, B.as<int64_t>()) BRANCHES(LongImm, int64_t, pc->comparand())
    BRANCH(IfSame, A.as<Ref>() == B.as<Ref>()) BRANCH(IfNotSame, A.as<Ref>() != B.as<Ref>())
    BRANCH(IfNull, A.as<Ref>() == Ref::Null) BRANCH(IfNotNull, A.as<Ref>() != Ref::Null)
Switch:
    pc += frame->method->source->switches[pc->x].jumpFor(A.as<int32_t>());
    DISPATCH();

    LOADS(Byte, int8_t, __ATOMIC_RELAXED) LOADS(Char, uint16_t, __ATOMIC_RELAXED) LOADS(Short, int16_t, __ATOMIC_RELAXED)
    LOADS(Int, int32_t, __ATOMIC_RELAXED) LOADS(Long, int64_t, __ATOMIC_RELAXED)  LOADS(Ref, uint32_t, __ATOMIC_ACQUIRE)
    STORES(8, uint8_t) STORES(16, uint16_t) STORES(32, uint32_t) STORES(64, uint64_t)
PutFieldRef: {
    FIELD();
    SAVE();
    self.storeField(object, offset, A.as<Ref>());
    NEXT()
}
PutElementRef: {
    ELEMENT(Ref);
    const Ref value = A.as<Ref>();
    SAVE();
    if (value != Ref::Null && !isInstance(value, classOf(array).source->elementClass))
        fail(FaultKind::ArrayStore, classNameOf(value).c_str());
    self.storeElement(array, index, value);
    NEXT()
}
ArrayLength:
    REQUIRE(B.as<Ref>());
    A.set(memory.lengthOf(B.as<Ref>()));
    NEXT()

GetStatic: A.set(runtime_.statics.primitive(pc->x)); NEXT()
GetStaticRef: A.set(runtime_.statics.reference(pc->x)); NEXT()
PutStatic: runtime_.statics.setPrimitive(pc->x, A.as<uint64_t>()); NEXT()
PutStaticRef:
    if (RARELY(self.recording())) {
        SAVE();
        assignStaticRecorded(pc->x, A.as<Ref>());
        NEXT()
    }
    runtime_.statics.setReference(pc->x, A.as<Ref>());
    NEXT()
Fence: __sync_synchronize(); NEXT() // std::atomic_thread_fence does not compile under ThreadSanitizer

InitClass:
    if (RARELY(!runtime_.classStates.isUsable(ClassId(pc->x), self))) goto initialize;
    NEXT()
New: {
    const Bytes size{sizeNow(classes[pc->x].instanceBytes)};
    Ref object = RARELY(outsideHeap_) ? Ref::Null : self.tryAllocate(typeOf(ClassId(pc->x)), size);
    if (RARELY(object == Ref::Null)) object = (SAVE(), allocate(ClassId(pc->x)));
    A.set(object);
    NEXT()
}
NewArray: {
    const TypeId type = typeOf(ClassId(pc->x));
    const auto length = B.as<int32_t>();
    Ref array = Ref::Null;
    if (!RARELY(outsideHeap_ || length < 0)) array = self.tryAllocate(type, memory.layout(type).sizeWith(length), length);
    if (RARELY(array == Ref::Null)) array = (SAVE(), allocate(ClassId(pc->x), length));
    A.set(array);
    NEXT()
}
InstanceOf:
    A.set(B.as<Ref>() != Ref::Null && isInstance(B.as<Ref>(), ClassId(pc->x)));
    NEXT()
CheckCast:
    if (A.as<Ref>() != Ref::Null && RARELY(!isInstance(A.as<Ref>(), ClassId(pc->x)))) {
        SAVE();
        failCast(classNameOf(A.as<Ref>()), *classes[pc->x].source);
    }
    NEXT()
CheckNull: REQUIRE(A.as<Ref>()); NEXT()

InvokeStatic: CALL(&methods[pc->x], &A)
InvokeDirect: REQUIRE(A.as<Ref>()); CALL(&methods[pc->x], &A)
InvokeVirtual: REQUIRE(A.as<Ref>()); CALL(classOf(A.as<Ref>()).vtable[pc->b], &A)
InvokeInterface: REQUIRE(A.as<Ref>()); CALL(classOf(A.as<Ref>()).itable[pc->b], &A)
Return: slots[0] = A; RETURN()
ReturnRef: slots[0] = A; RETURN()
ReturnVoid: RETURN()

Throw:
    REQUIRE(A.as<Ref>());
    SAVE();
    if (unwind(A.as<Ref>(), &A)) goto resume;
    return;
MonitorEnter:
    REQUIRE(A.as<Ref>());
    SAVE();
    runtime_.monitors.enter(*this, A.ref());
    NEXT()
MonitorExit:
    SAVE();
    runtime_.monitors.exit(*this, A.as<Ref>());
    NEXT()

callNative:
    stack_.setTop(frame);
    runningNative_ = callee;
    callee->native(*this, arguments);
    runningNative_ = nullptr;
    if (RARELY(continuation_ != nullptr)) CALL(std::exchange(continuation_, nullptr), arguments)
    NEXT()
noRoom:
    runtime_.program.load(*callee);
    if (!CallStack::hasRoom(frame, arguments, *callee)) goto stackOverflow;
    CALL(callee, arguments)
initialize:
    callee = &runtime_.program[known().initialize];
    arguments = slots + frame->method->source->frameSlots;
    runtime_.program.load(*callee);
    if (!CallStack::hasRoom(frame, arguments, *callee)) goto stackOverflow;
    arguments->set(pc->x);
    CALL(callee, arguments)
poll:
    SAVE();
    self.poll();
    DISPATCH();
fieldWritten:
    self.noteFieldWritten(B.as<Ref>(), Bytes(pc->x));
    NEXT()

nullPointer: SAVE(); fail(FaultKind::NullPointer);
outOfBounds: SAVE(); failIndex(C.as<int32_t>());
divisionByZero: SAVE(); fail(FaultKind::Arithmetic, "/ by zero");
stackOverflow: SAVE(); fail(FaultKind::StackOverflow);
finished: SAVE();
}
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

} // namespace gclab::java

#undef A
#undef B
#undef C
