#include "core-gc/java/runtime/hand_rules.h"

#include "core-gc/java/runtime/classes/linked_program.h"

namespace gclab::java {
namespace {

/// Null for a type that the machine has added.
const Class* find(const Program& program, TypeId type) {
    return number(classOf(type)) < program.classes.size() ? &program[classOf(type)] : nullptr;
}

const Class& innermostElement(const Program& program, const Class& type) {
    return type.elementClass == ClassId::None ? type : innermostElement(program, program[type.elementClass]);
}

/// The compiler marks the names that it makes up (Outer$1, this$0, val$x) with a dollar sign.
bool isMadeUp(const std::string& name) {
    return name.find('$') != std::string::npos;
}

/// A library class needs its constructor to have run.
bool extendsOnlyObject(const Program& program, const Class& type) {
    return type.superclass == ClassId::None || (type.isUser && extendsOnlyObject(program, program[type.superclass]));
}

bool isHandType(const Program& program, const Class& type) {
    if (!type.hasInstances) return false; // it has no dispatch tables
    if (type.kind == Class::Kind::Array)
        return type.name == "[B" || type.name == "[Ljava.lang.Object;" || innermostElement(program, type).isUser;
    return type.isUser && !isMadeUp(type.simpleName) && extendsOnlyObject(program, type);
}

/// What the slot is declared to hold; nothing if it is not the user's to write.
std::optional<ClassId> slotType(const Program& program, const Class& holder, Bytes offset) {
    if (holder.elementClass != ClassId::None) {
        const Class& element = innermostElement(program, holder);
        const bool isEveryday = element.kind == Class::Kind::Array || element.superclass == ClassId::None ||
                                element.name == "java.lang.String";
        return element.isUser || isEveryday ? std::optional(holder.elementClass) : std::nullopt;
    }
    for (const Field& field : holder.fields) {
        if (Bytes(field.offset) != offset || field.kind != ValueKind::Reference) continue;
        if (program[field.owner].isUser && !isMadeUp(field.name)) return field.declaredClass;
    }
    return {};
}

} // namespace

std::vector<TypeId> handTypesOf(const Program& program) {
    std::vector<TypeId> types;
    for (const bool arrays : {false, true}) {
        for (uint32_t i = 0; i < program.classes.size(); ++i) {
            const Class& type = program.classes[i];
            if ((type.kind == Class::Kind::Array) == arrays && isHandType(program, type))
                types.push_back(typeOf(ClassId(i)));
        }
    }
    return types;
}

bool mayStoreByHand(const Program& program, TypeId holder, Bytes offset, std::optional<TypeId> value) {
    const Class* holderClass = find(program, holder);
    const std::optional<ClassId> declared = holderClass ? slotType(program, *holderClass, offset) : std::nullopt;
    if (!declared || !value) return declared.has_value();
    const Class* valueClass = find(program, *value);
    return valueClass != nullptr && valueClass->isSubtypeOf(*declared);
}

} // namespace gclab::java
