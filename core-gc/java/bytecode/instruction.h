#pragma once

#include <cstdint>
#include <string_view>

/// The instruction set: register based, with every name resolved to a number.
///
/// A frame is an array of 64-bit slots: the locals where javac puts them, then the temporaries. As in javac, a long or
/// double local or argument counts as two slots; its value is in the first, and the second is never touched. An int
/// (or boolean, byte, char, short) or the bits of a float are in the low half of a slot; the high half means nothing.
/// No instruction reads a slot that has not been written, so frames need no clearing.
///
/// Below, `a`, `b` and `c` stand for the slots that those operands number, unless said otherwise. An instruction's
/// result may share a slot with one of its inputs, and is not written if the instruction throws. Null checks, bounds
/// checks, division by zero, shift counts and conversions behave as in Java.
namespace gclab::java {

// X(name, role of a, role of b, role of c, how control continues)
// clang-format off
#define GCLAB_OPCODES(X)                                                                                               \
    X(Move,        Out,    In,    None, Next) /* a = b, all 64 bits */                                                 \
    X(MoveRef,     OutRef, InRef, None, Next)                                                                          \
    X(StoreLocal,  OutRef, InRef, None, Next) /* MoveRef into the user's variable Method::variables[x]: a step */      \
    X(Const32,     Out,    None,  None, Next) /* a = x: an int, or a float's bits */                                   \
    X(Const64,     Out,    None,  None, Next) /* a = Program::wideConstants[x]: a long, or a double's bits */          \
    X(ConstNull,   OutRef, None,  None, Next)                                                                          \
    X(ConstString, OutRef, None,  None, Next) /* a = the interned Program::strings[x] */                               \
    X(ConstClass,  OutRef, None,  None, Next) /* a = the Class object of class x */                                    \
                                                                                                                       \
    /* a = b OP c. The count of a long shift is an int. */                                                             \
    GCLAB_INTEGER_OPCODES(X, Int, In) GCLAB_INTEGER_OPCODES(X, Long, In)                                               \
    /* a = b OP x. A divisor is never 0 or -1, and a shift count is already in range. */                               \
    GCLAB_INTEGER_OPCODES(X, IntImm, None) GCLAB_INTEGER_OPCODES(X, LongImm, None)                                     \
    GCLAB_ARITHMETIC_OPCODES(X, Float, In) GCLAB_ARITHMETIC_OPCODES(X, Double, In)                                     \
    /* a = -1, 0 or 1 as b is below, equal to or above c; x if either is NaN */                                        \
    X(CompareFloat, Out, In, In, Next) X(CompareDouble, Out, In, In, Next)                                             \
    /* a = OP b */                                                                                                     \
    X(NegInt,      Out, In, None, Next) X(NegLong,      Out, In, None, Next) X(NegFloat,      Out, In, None, Next)     \
    X(NegDouble,   Out, In, None, Next)                                                                                \
    X(IntToLong,   Out, In, None, Next) X(IntToFloat,   Out, In, None, Next) X(IntToDouble,   Out, In, None, Next)     \
    X(LongToInt,   Out, In, None, Next) X(LongToFloat,  Out, In, None, Next) X(LongToDouble,  Out, In, None, Next)     \
    X(FloatToInt,  Out, In, None, Next) X(FloatToLong,  Out, In, None, Next) X(FloatToDouble, Out, In, None, Next)     \
    X(DoubleToInt, Out, In, None, Next) X(DoubleToLong, Out, In, None, Next) X(DoubleToFloat, Out, In, None, Next)     \
    X(IntToByte,   Out, In, None, Next) X(IntToChar,    Out, In, None, Next) X(IntToShort,    Out, In, None, Next)     \
                                                                                                                       \
    /* A jump goes x instructions on from itself. Every loop has a jump with x <= 0: the place to poll. */             \
    X(Jump, None, None, None, Jump)                                                                                    \
    GCLAB_BRANCH_OPCODES(X, Int, In) GCLAB_BRANCH_OPCODES(X, Long, In)           /* if (a OP b) */                     \
    GCLAB_BRANCH_OPCODES(X, IntImm, None) GCLAB_BRANCH_OPCODES(X, LongImm, None) /* if (a OP comparand()) */           \
    X(IfSame, InRef, InRef, None, Branch) X(IfNotSame, InRef, InRef, None, Branch)                                     \
    X(IfNull, InRef, None,  None, Branch) X(IfNotNull, InRef, None,  None, Branch)                                     \
    X(Switch, In, None, None, Switch) /* jumps forwards by Method::switches[x].jumpFor(a) */                           \
                                                                                                                       \
    /* a = the field of b at byte offset x. Byte serves boolean too, Int float, and Long double. */                    \
    GCLAB_LOAD_OPCODES(X, GetField, None)                                                                              \
    GCLAB_STORE_OPCODES(X, PutField, None) /* the field of b at byte offset x = a */                                   \
    GCLAB_LOAD_OPCODES(X, GetElement, In)  /* a = b[c] */                                                              \
    GCLAB_STORE_OPCODES(X, PutElement, In) /* b[c] = a; PutElementRef may throw ArrayStoreException */                 \
    X(ArrayLength, Out, InRef, None, Next)                                                                             \
    /* Between a and Program::statics[x]; a primitive moves as a whole slot. The number b is its class. */             \
    X(GetStatic, Out, None, None, Next) X(GetStaticRef, OutRef, None, None, Next)                                      \
    X(PutStatic, In,  None, None, Next) X(PutStaticRef, InRef,  None, None, Next)                                      \
    /* Follows each store to a volatile field. With acquiring loads and releasing stores, volatile needs no more. */   \
    X(Fence, None, None, None, Next)                                                                                   \
                                                                                                                       \
    /* Initialises class x, superclasses first, unless that is done or under way in this thread. No other              \
       instruction initialises a class. An initialiser's frame starts above this whole frame. */                       \
    X(InitClass,  None,   None,  None, Next)                                                                           \
    X(New,        OutRef, None,  None, Next) /* a = a zeroed instance of class x */                                    \
    X(NewArray,   OutRef, In,    None, Next) /* a = a zeroed array of the array class x, of length b */                \
    X(InstanceOf, Out,    InRef, None, Next) /* a = b instanceof class x */                                            \
    X(CheckCast,  InRef,  None,  None, Next) /* throws unless a is null or an instance of class x */                   \
    X(CheckNull,  InRef,  None,  None, Next) /* throws if a is null */                                                 \
                                                                                                                       \
    /* Frames overlap: the callee's slot 0 is the caller's slot a, where the arguments start (the receiver first)      \
       and where the result is left. x is the method named in the source; any target may be native. */                 \
    X(InvokeStatic,    Frame, None, None, Next) /* calls x; also used where the receiver cannot be null */             \
    X(InvokeDirect,    Frame, None, None, Next) /* calls x after a null check of a */                                  \
    X(InvokeVirtual,   Frame, None, None, Next) /* calls entry number b of the receiver's Class::vtable */             \
    X(InvokeInterface, Frame, None, None, Next) /* calls entry number b of the receiver's Class::itable */             \
    X(Return,     In,    None, None, Stop) /* slot 0 = a */                                                            \
    X(ReturnRef,  InRef, None, None, Stop) /* likewise; a constructor returns `this` */                                \
    X(ReturnVoid, None,  None, None, Stop)                                                                             \
                                                                                                                       \
    X(Throw, InRef, None, None, Stop) /* throws a, or NullPointerException */                                          \
    /* Always paired, on every path: a synchronized method holds these and a handler, like a synchronized block. */    \
    X(MonitorEnter, InRef, None, None, Next) X(MonitorExit, InRef, None, None, Next)

#define GCLAB_ARITHMETIC_OPCODES(X, T, c)                                                                              \
    X(Add##T, Out, In, c, Next) X(Sub##T, Out, In, c, Next) X(Mul##T, Out, In, c, Next)                                \
    X(Div##T, Out, In, c, Next) X(Rem##T, Out, In, c, Next)
#define GCLAB_INTEGER_OPCODES(X, T, c)                                                                                 \
    GCLAB_ARITHMETIC_OPCODES(X, T, c)                                                                                  \
    X(And##T, Out, In, c, Next) X(Or##T,  Out, In, c, Next) X(Xor##T,  Out, In, c, Next)                               \
    X(Shl##T, Out, In, c, Next) X(Shr##T, Out, In, c, Next) X(Ushr##T, Out, In, c, Next)
#define GCLAB_BRANCH_OPCODES(X, T, b)                                                                                  \
    X(IfEq##T, In, b, None, Branch) X(IfNe##T, In, b, None, Branch) X(IfLt##T, In, b, None, Branch)                    \
    X(IfGe##T, In, b, None, Branch) X(IfGt##T, In, b, None, Branch) X(IfLe##T, In, b, None, Branch)
#define GCLAB_LOAD_OPCODES(X, P, c)                                                                                    \
    X(P##Byte, Out, InRef, c, Next) X(P##Char, Out, InRef, c, Next) X(P##Short, Out,    InRef, c, Next)                \
    X(P##Int,  Out, InRef, c, Next) X(P##Long, Out, InRef, c, Next) X(P##Ref,   OutRef, InRef, c, Next)
#define GCLAB_STORE_OPCODES(X, P, c)                                                                                   \
    X(P##8,  In, InRef, c, Next) X(P##16,  In,    InRef, c, Next) X(P##32, In, InRef, c, Next)                         \
    X(P##64, In, InRef, c, Next) X(P##Ref, InRef, InRef, c, Next)
// clang-format on

enum class Op : std::uint16_t {
#define GCLAB_OPCODE_NAME(name, a, b, c, flow) name,
    GCLAB_OPCODES(GCLAB_OPCODE_NAME)
#undef GCLAB_OPCODE_NAME
};

using Slot = std::uint16_t;

struct Instruction {
    Op op = Op::ReturnVoid;
    Slot a = 0;
    Slot b = 0;
    Slot c = 0;
    std::int32_t x = 0;

    /// The constant of a compare-and-branch, which needs x for its jump.
    std::int32_t comparand() const { return static_cast<std::int32_t>(b | std::uint32_t{c} << 16); }
};

/// What an instruction does with the slot that an operand numbers. None: the operand is not a slot.
enum class OperandRole : std::uint8_t { None, In, InRef, Out, OutRef, Frame };
enum class ControlFlow : std::uint8_t { Next, Jump, Branch, Switch, Stop };

struct OpInfo {
    std::string_view name;
    OperandRole a, b, c;
    ControlFlow flow;
};

const OpInfo& infoOf(Op op);

} // namespace gclab::java
