#include "core-gc/java/bytecode/program.h"

#include <fmt/core.h>

#include <array>

namespace gclab::java {

const OpInfo& infoOf(Op op) {
#define GCLAB_OPCODE_INFO(name, a, b, c, flow)                                                                         \
    OpInfo{#name, OperandRole::a, OperandRole::b, OperandRole::c, ControlFlow::flow},
    static constexpr OpInfo table[] = {GCLAB_OPCODES(GCLAB_OPCODE_INFO)};
#undef GCLAB_OPCODE_INFO
    return table[static_cast<std::size_t>(op)];
}

std::uint32_t bytesOf(ValueKind kind) {
    static constexpr std::array<std::uint8_t, 10> bytes{1, 1, 2, 2, 4, 8, 4, 8, 4, 0};
    return bytes[static_cast<std::size_t>(kind)];
}

const Field* Class::findField(std::string_view fieldName) const {
    const auto field = std::find_if(fields.rbegin(), fields.rend(), [&](auto& each) { return each.name == fieldName; });
    return field == fields.rend() ? nullptr : &*field;
}

void RootMaps::rootsAt(std::uint32_t pc, std::vector<Root>& roots) const {
    roots.clear();
    for (std::uint32_t link = highest[pc]; link != 0; link = links[link].lower) roots.push_back(links[link].root);
    std::reverse(roots.begin(), roots.end());
}

ClassId Program::findClass(std::string_view name) const {
    const auto found = std::find_if(classes.begin(), classes.end(), [&](auto& each) { return each.name == name; });
    return found == classes.end() ? ClassId::None : static_cast<ClassId>(found - classes.begin());
}

MethodId Program::findMethod(ClassId owner, std::string_view name, std::string_view signature) const {
    const auto found = std::find_if(methods.begin(), methods.end(), [&](const Method& each) {
        return each.owner == owner && each.name == name && (signature.empty() || each.signature == signature);
    });
    return found == methods.end() ? MethodId::None : static_cast<MethodId>(found - methods.begin());
}

std::string Program::qualifiedName(MethodId id) const {
    const Method& method = (*this)[id];
    return (*this)[method.owner].name + '.' + method.name + method.signature;
}

std::string Program::disassemble(MethodId id) const {
    const Method& method = (*this)[id];
    std::string text = qualifiedName(id) + '\n';
    std::vector<Root> roots;
    for (std::uint32_t pc = 0; pc < method.code.size(); ++pc) {
        const Instruction& instruction = method.code[pc];
        const OpInfo& info = infoOf(instruction.op);
        text += fmt::format("{:4} line {:<4} {:16} {:3} {:3} {:3} {:6}  roots:", pc, method.lines[pc], info.name,
                            instruction.a, instruction.b, instruction.c, instruction.x);
        method.roots.rootsAt(pc, roots);
        for (const Root& root : roots) {
            text += fmt::format(" {}", root.slot);
            if (root.variable != Root::unnamed) text += '=' + method.variables[root.variable].name;
        }
        if (info.a == OperandRole::Frame) text += "  calls " + qualifiedName(static_cast<MethodId>(instruction.x));
        text += '\n';
    }
    for (const ExceptionHandler& handler : method.handlers) {
        text += fmt::format("     [{}, {}) -> {} in slot {}: {}\n", handler.begin, handler.end, handler.target,
                            handler.slot, handler.type == ClassId::None ? "any" : (*this)[handler.type].name);
    }
    return text;
}

} // namespace gclab::java
