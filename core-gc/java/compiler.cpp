#include "core-gc/java/compiler.h"

#include "core-gc/java/codegen/linker.h"
#include "core-gc/java/semantics/library.h"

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

} // namespace

std::shared_ptr<const Program> compile(std::string_view fileName, std::string_view utf8Source) {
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
    for (MethodSymbol* method : entryPoints) {
        program.entryPoints.push_back(linker.reach(*method));
        linker.initializationFor(*method->owner, nullptr);
        const int rank = method->owner->outer != nullptr ? 0 : method->owner->modifiers.has(Token::Public) ? 2 : 1;
        if (method->name == "main" && method->parameters == commandLine && rank > bestRank) {
            program.main = method->id;
            bestRank = rank;
        }
    }
    for (ClassSymbol* symbol : withMemberClasses(classes)) { // the user may allocate these by hand
        if (symbol->kind == ClassSymbol::Kind::Class && !symbol->isAbstract()) linker.instantiate(symbol->raw);
    }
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
