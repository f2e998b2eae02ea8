#include "core-gc/java/runtime/classes/statics.h"

#include "core-gc/heap/catalog.h"

namespace gclab::java {

Statics::Statics(const Program& program, Catalog& catalog)
    : primitives_(program.statics.size()), references_(program.statics.size()) {
    for (const Field& field : program.statics) {
        if (field.kind == ValueKind::Reference) roots_.push_back(uint32_t(names_.size()));
        const Class& owner = program[field.owner];
        const bool isLambda = owner.name.find("$$Lambda") != std::string::npos; // its one instance is the JVM's affair
        names_.push_back({.kind = RootKind::Static,
                          .inLibrary = !owner.isUser || isLambda,
                          .owner = catalog.intern(owner.simpleName),
                          .name = catalog.intern(field.name)});
    }
}

void Statics::forEachRoot(FunctionRef<void(Ref&)> visit) {
    for (const uint32_t index : roots_) visit(references_[index]);
}

void Statics::forEachNamedRoot(uint32_t fromDepth, FunctionRef<void(Ref&, const RootName&)> visit) {
    if (fromDepth > 0) return;
    for (const uint32_t index : roots_) visit(references_[index], names_[index]);
}

} // namespace gclab::java
