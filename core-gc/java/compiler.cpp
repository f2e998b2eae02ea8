#include "core-gc/java/compiler.h"

#include "core-gc/java/codegen/linker.h"
#include "core-gc/java/semantics/classes/library.h"

namespace gclab::java {
namespace {

struct Compilation {
    Arena arena;
    ClassTable classes{arena};
    Checker checker{classes, arena};
    std::shared_ptr<Program> program = std::make_shared<Program>();
};

std::vector<ClassSymbol*> withMemberClasses(std::vector<ClassSymbol*> classes) {
    for (std::size_t i = 0; i < classes.size(); ++i) {
        const ClassSymbol& symbol = *classes[i];
        classes.insert(classes.end(), symbol.memberClasses.begin(), symbol.memberClasses.end());
    }
    return classes;
}

/// The methods of the classes and of their member classes.
std::vector<MethodSymbol*> methodsOf(const std::vector<ClassSymbol*>& classes) {
    std::vector<MethodSymbol*> methods;
    for (const ClassSymbol* symbol : withMemberClasses(classes))
        methods.insert(methods.end(), symbol->methods.begin(), symbol->methods.end());
    return methods;
}

std::string withClass(const Program& program, MethodId id) {
    return program[program[id].owner].simpleName + '.' + program[id].name;
}

MethodId chooseEntryPoint(const Program& program, std::string_view name) {
    std::vector<MethodId> matches = program.entryPoints;
    std::erase_if(matches, [&](MethodId id) {
        return !name.empty() && name != program[id].name && name != withClass(program, id);
    });
    const auto isLikeFirst = [&](MethodId id) { return withClass(program, id) == withClass(program, matches[0]); };
    if (!matches.empty() && std::all_of(matches.begin(), matches.end(), isLikeFirst)) return matches[0];
    if (program.entryPoints.empty()) return MethodId::None;

    std::vector<std::string> names = entryPointNames(program);
    std::string list;
    for (const std::string& each : names) list += (list.empty() ? "" : ", ") + each;
    const char* wording = name.empty() ? GCLAB_TEXT("%1 has no main method. Choose the method to run with --method: %2")
                          : matches.empty() ? GCLAB_TEXT("%1 has no method %3 that can be run. Choose one of these: %2")
                                            : GCLAB_TEXT("%1 has several methods named %3. Choose one of these: %2");
    throw EntryPointError(Message(wording, program.fileName, list, name), std::move(names));
}

} // namespace

std::vector<std::string> entryPointNames(const Program& program) {
    std::unordered_map<std::string_view, int> uses;
    for (const MethodId id : program.entryPoints) ++uses[program[id].name];
    std::vector<std::string> names;
    for (const MethodId id : program.entryPoints)
        names.push_back(uses[program[id].name] > 1 ? withClass(program, id) : program[id].name);
    return names;
}

std::shared_ptr<const Program> compile(std::string_view fileName, std::string_view utf8Source,
                                       std::string_view method) {
    const SourceFile file(fileName, utf8Source);
    Compilation compilation;
    Program& program = *compilation.program;
    program.fileName = fileName;
    const std::vector<ClassSymbol*> classes = compilation.classes.enterUserFile(file);
    for (ClassSymbol* symbol : classes) compilation.checker.checkClass(*symbol);

    const Types commandLine{compilation.classes.arrayOf(compilation.classes.string())};
    std::vector<MethodSymbol*> entryPoints = methodsOf(classes);
    std::erase_if(entryPoints, [&](const MethodSymbol* method) {
        return !method->isStatic() || method->syntax == nullptr ||
               !(method->parameters.empty() || method->parameters == commandLine);
    });
    std::sort(entryPoints.begin(), entryPoints.end(), [](auto* a, auto* b) { return a->at.offset < b->at.offset; });

    Linker linker(compilation.classes, compilation.checker, program);
    int bestRank = -1;
    for (MethodSymbol* entry : entryPoints) {
        program.entryPoints.push_back(linker.reach(*entry));
        linker.initializationFor(*entry->owner, nullptr);
        const int rank = entry->owner->outer != nullptr ? 0 : entry->owner->modifiers.has(Token::Public) ? 2 : 1;
        if (entry->name == "main" && entry->parameters == commandLine && rank > bestRank) {
            program.main = entry->id;
            bestRank = rank;
        }
    }
    for (ClassSymbol* symbol : withMemberClasses(classes)) { // the user may allocate these by hand
        if (symbol->kind == ClassSymbol::Kind::Class && !symbol->isAbstract()) linker.instantiate(symbol->raw);
    }
    if (program.main == MethodId::None || !method.empty()) program.main = chooseEntryPoint(program, method);
    linker.finish();
    return compilation.program;
}

std::shared_ptr<const Program> compileWholeLibrary() {
    Compilation compilation;
    std::vector<ClassSymbol*> classes;
    for (const LibraryFile& file : libraryFiles()) {
        compilation.checker.checkClass(
            *classes.emplace_back(compilation.classes.findTopLevel(std::string(file.className))));
    }
    Linker linker(compilation.classes, compilation.checker, *compilation.program);
    for (MethodSymbol* method : methodsOf(classes)) {
        if (!method->isAbstract()) linker.reach(*method);
    }
    linker.finish();
    return compilation.program;
}

} // namespace gclab::java
