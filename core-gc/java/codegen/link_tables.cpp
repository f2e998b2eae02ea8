// The tables for calls and casts, which can be built only when every class and call of the program is known.
#include "core-gc/java/codegen/linker.h"

#include <bit>

namespace gclab::java {

/// Each called method has an entry of its own, after those of its class's superclasses, which have lower ids.
void Linker::buildDispatchTables() {
    for (std::size_t i = 0; i < linked_.size(); ++i) {
        LinkedClass& owner = linked_[i];
        const bool isInterface = program_.classes[i].kind == Class::Kind::Interface;
        const ClassId superclass = program_.classes[i].superclass;
        if (superclass != ClassId::None) owner.vtableSize = linked(superclass).vtableSize;
        for (VirtualCall* call : owner.calls) {
            call->index = isInterface ? program_.interfaceMethods.size() : owner.vtableSize++;
            if (isInterface) program_.interfaceMethods.push_back(call->declared->id);
            for (const auto& [receiver, target] : call->targets) {
                std::vector<MethodId>& table = isInterface ? entry(receiver).itable : entry(receiver).vtable;
                table.resize(call->index + 1, MethodId::None);
                table.back() = target;
            }
        }
    }
}

/// A call with one possible target needs no table. Object's and interfaces' do: classes made at run time have them.
void Linker::bindVirtualCalls() {
    std::unordered_map<MethodId, MethodId> onlyTargets;
    for (const auto& entry : calls_) {
        const auto& targets = entry.second.targets;
        const ClassSymbol& owner = *entry.second.declared->owner;
        if (!targets.empty() && !owner.isInterface() && owner.raw != classes_.object() &&
            std::all_of(targets.begin(), targets.end(), [&](auto& each) { return each.second == targets[0].second; })) {
            onlyTargets[entry.first] = targets[0].second;
        }
    }
    for (Method& method : program_.methods) {
        for (Instruction& instruction : method.code) {
            if (instruction.op != Op::InvokeVirtual && instruction.op != Op::InvokeInterface) continue;
            const auto declared = static_cast<MethodId>(instruction.x);
            if (const auto only = onlyTargets.find(declared); only != onlyTargets.end()) {
                instruction.op = Op::InvokeDirect;
                instruction.x = static_cast<std::int32_t>(only->second);
            } else {
                instruction.b = calls_.at(declared).index;
            }
        }
    }
}

/// A class's direct supertypes and an array's element have lower ids, so theirs are ready.
void Linker::recordSupertypes() {
    for (std::size_t i = 0; i < linked_.size(); ++i) {
        Class& each = program_.classes[i];
        const auto add = [&](ClassId id) {
            const auto bit = static_cast<std::size_t>(id);
            each.supertypes.resize(std::max(each.supertypes.size(), bit / 64 + 1));
            each.supertypes[bit / 64] |= std::uint64_t{1} << bit % 64;
        };
        const auto forEachSupertype = [&](ClassId id, auto visit) {
            if (id == ClassId::None) return;
            const std::vector<std::uint64_t>& words = entry(id).supertypes;
            for (std::size_t at = 0; at < words.size(); ++at) {
                for (std::uint64_t word = words[at]; word != 0; word &= word - 1) {
                    visit(static_cast<ClassId>(at * 64 + std::countr_zero(word)));
                }
            }
        };
        add(static_cast<ClassId>(i));
        forEachSupertype(each.superclass, add);
        for (const ClassId interface : each.interfaces) forEachSupertype(interface, add);
        forEachSupertype(each.elementClass, [&](ClassId element) {
            if (linked(element).arrayClass != ClassId::None) add(linked(element).arrayClass);
        });
    }
}

} // namespace gclab::java
