#pragma once

#include "core-gc/java/bytecode/instruction.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gclab::java {

/// Indices into Program::classes and Program::methods.
enum class ClassId : std::uint32_t { None = UINT32_MAX };
enum class MethodId : std::uint32_t { None = UINT32_MAX };

enum class ValueKind : std::uint8_t { Boolean, Byte, Char, Short, Int, Long, Float, Double, Reference, Void };

/// Bytes taken in an object or array; a reference takes 4.
std::uint32_t bytesOf(ValueKind kind);
/// Slots taken as a local or an argument.
inline Slot slotsOf(ValueKind kind) {
    return kind == ValueKind::Long || kind == ValueKind::Double ? 2 : 1;
}

struct Field {
    std::string name;
    std::string typeName; ///< erased and unqualified: "int", "Node", "byte[]"
    ValueKind kind = ValueKind::Int;
    ClassId owner = ClassId::None;
    /// From the start of the object; for a static, from the start of its class's block of statics.
    std::uint32_t offset = 0;
    /// Only of a user's instance field, and None if the program has no other use for that class.
    ClassId declaredClass = ClassId::None;
};

struct Class {
    /// A Primitive exists only as the value of a literal such as `int.class`.
    enum class Kind : std::uint8_t { Instance, Interface, Array, Primitive };

    Kind kind = Kind::Instance;
    std::string name;       ///< as Class.getName() gives it: "demo.Outer$Node", "[B", "[Ljava.lang.String;"
    std::string simpleName; ///< for labels: "Node", "byte[]"; "Outer$1" where the source gives no name
    std::string sourceFile; ///< for stack traces: "String.java"
    bool isUser = false;    ///< declared in the user's file
    bool isAbstract = false;
    bool isPublic = false;
    bool hasInstances = false;          ///< something can create one
    ClassId superclass = ClassId::None; ///< None only for Object and primitives
    std::vector<ClassId> interfaces;    ///< the direct ones

    std::vector<Field> fields;       ///< of an instance, inherited ones too, by rising offset
    std::uint32_t instanceBytes = 0; ///< with the header, rounded up to 8

    ValueKind elementKind = ValueKind::Void; ///< of an array
    ClassId elementClass = ClassId::None;    ///< of an array of references

    /// Its statics are Program::statics[firstStatic, firstStatic + staticCount): references first, as in HotSpot.
    /// All start as zero. Constants are folded into their uses and never stored.
    std::uint32_t firstStatic = 0;
    std::uint32_t staticCount = 0;

    MethodId initializer = MethodId::None; ///< its own <clinit>, if it has one and anything can trigger it
    MethodId finalizer = MethodId::None;   ///< its finalize(), unless that is empty

    /// Filled in only for classes that can have instances, and with only the methods that something calls.
    std::vector<MethodId> vtable;
    std::vector<MethodId> itable; ///< indexed like Program::interfaceMethods, up to the last that the class has

    /// Bit n is set if an instance can be assigned to class n. Words past the end are zero.
    std::vector<std::uint64_t> supertypes;

    bool isSubtypeOf(ClassId other) const {
        const auto bit = static_cast<std::uint32_t>(other);
        return bit / 64 < supertypes.size() && (supertypes[bit / 64] >> bit % 64 & 1) != 0;
    }
    /// Null if there is none. A subclass's field hides its superclass's.
    const Field* findField(std::string_view fieldName) const;
};

/// Instructions [begin, end) are protected. The first entry that matches wins: the interpreter puts the exception into
/// `slot` and continues at `target`.
struct ExceptionHandler {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t target = 0;
    ClassId type = ClassId::None; ///< None catches everything
    Slot slot = 0;
};

/// Jumps are relative to the Switch instruction.
struct SwitchTable {
    std::int32_t lowest = 0;        ///< where there are no keys, jumps[i] is for the value lowest + i
    std::vector<std::int32_t> keys; ///< otherwise it is for keys[i]; they rise
    std::vector<std::int32_t> jumps;
    std::int32_t defaultJump = 0;

    std::int32_t jumpFor(std::int32_t value) const {
        if (keys.empty()) {
            const std::uint32_t index = static_cast<std::uint32_t>(value) - static_cast<std::uint32_t>(lowest);
            return index < jumps.size() ? jumps[index] : defaultJump;
        }
        const auto key = std::lower_bound(keys.begin(), keys.end(), value);
        return key != keys.end() && *key == value ? jumps[key - keys.begin()] : defaultJump;
    }
};

/// A named local or parameter (or `this`) of a reference type.
struct Variable {
    std::string name;
    Slot slot = 0;
    std::uint32_t scopeBegin = 0; ///< instructions [scopeBegin, scopeEnd); as a root outside them, it is stale
    std::uint32_t scopeEnd = 0;
};

/// A slot that holds a reference (or null) which the collector must keep alive and update.
struct Root {
    static constexpr std::uint16_t unnamed = UINT16_MAX;

    Slot slot = 0;
    std::uint16_t variable = unnamed; ///< index into Method::variables; temporaries and hidden locals have none
};

/// The roots of all instructions of a method. Neighbours differ little, so they are lists that share their tails.
struct RootMaps {
    struct Link {
        Root root;
        std::uint32_t lower = 0; ///< the link of the next lower slot; link 0 is the empty list
    };
    std::vector<Link> links;
    std::vector<std::uint32_t> highest; ///< per instruction

    /// Replaces `roots` with those on entry to instruction `pc`, its inputs included, by rising slot.
    /// While an Invoke's callee has a frame, the slots from the Invoke's `a` up are the callee's: skip them.
    void rootsAt(std::uint32_t pc, std::vector<Root>& roots) const;
};

struct Method {
    ClassId owner = ClassId::None;
    std::string name;      ///< "main", "<init>", "<clinit>", "lambda$main$0"
    std::string signature; ///< erased and unqualified, without spaces: "(Object,int,char[])"
    bool isStatic = false;
    bool isNative = false; ///< has no code; neither has an abstract method, which is never a target
    bool isUser = false;   ///< its lines are lines of the user's file
    bool isHidden = false; ///< glue (a bridge, a lambda's forwarder) that stack traces leave out

    std::vector<ValueKind> parameters; ///< the receiver first
    ValueKind result = ValueKind::Void;
    Slot argumentSlots = 0;
    Slot localSlots = 0; ///< arguments included; the temporaries follow
    Slot frameSlots = 0; ///< locals, temporaries and outgoing arguments; at least 1, for the result

    std::vector<Instruction> code;
    std::vector<std::uint32_t> lines; ///< per instruction, from 1
    std::vector<ExceptionHandler> handlers;
    std::vector<SwitchTable> switches;
    std::vector<Variable> variables;
    RootMaps roots;
};

/// A method that a java.lang.reflect.Proxy passes to its handler.
struct ProxiedMethod {
    MethodId declared = MethodId::None;
    MethodId invoker = MethodId::None; ///< `static Object invoke(Object target, Object[] arguments)`, which calls it
    ClassId result = ClassId::None;
    std::string description; ///< as Method.toString() gives it
    std::vector<ClassId> thrown;
};

/// A whole compiled program: all of the user's file, and what it can reach of the library. It never changes, so any
/// number of runs and threads may share it.
struct Program {
    std::string fileName;
    /// Always has Object, String, Class, Object[], String[] and the arrays of all primitives.
    std::vector<Class> classes;
    std::vector<Method> methods;
    std::vector<Field> statics;
    std::vector<std::u16string> strings; ///< no two alike
    std::vector<std::int64_t> wideConstants;
    std::vector<MethodId> interfaceMethods; ///< the interface method that each itable index stands for
    std::vector<ProxiedMethod> proxiedMethods;

    /// The entry point to run, usually `static void main(String[])`; None only if there are no entry points.
    /// Whoever starts a method initialises its class first.
    MethodId main = MethodId::None;
    /// The user's static methods that take nothing or a String[], in source order: what can run in place of main.
    std::vector<MethodId> entryPoints;

    const Class& operator[](ClassId id) const { return classes[static_cast<std::uint32_t>(id)]; }
    const Method& operator[](MethodId id) const { return methods[static_cast<std::uint32_t>(id)]; }

    /// By Class::name; None if the program does not use it. These searches are linear: keep their results.
    ClassId findClass(std::string_view name) const;
    /// A method that `owner` itself declares. An empty signature matches any.
    MethodId findMethod(ClassId owner, std::string_view name, std::string_view signature = {}) const;
    /// "java.lang.System.arraycopy(Object,int,Object,int,int)": the key that natives are bound by.
    std::string qualifiedName(MethodId id) const;
    /// A listing of the method's instructions with their roots.
    std::string disassemble(MethodId id) const;
};

} // namespace gclab::java
