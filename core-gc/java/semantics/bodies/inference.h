#pragma once

#include "core-gc/java/semantics/classes/class_table.h"

namespace gclab::java {

/// Works out the type arguments of generic calls. A `pattern` is a type that may contain Inferred variables, which
/// collect what is learned. It never fails: what it cannot tell becomes Unknown.
class Inference {
public:
    explicit Inference(ClassTable& classes) : classes_(classes) {}

    /// A value of type `actual` is passed where `pattern` is declared.
    void learnFromValue(const Type* pattern, const Type* actual);
    /// A result of type `pattern` is used where `target` is needed.
    void learnFromTarget(const Type* pattern, const Type* target);
    void learnExactly(const Type* pattern, const Type* actual);

    /// Whether nothing is known yet of one of its variables.
    bool isOpen(const Type* pattern);
    /// The best guess so far.
    const Type* solve(const Type* pattern);
    /// Only what later evidence cannot change.
    const Type* solveCertain(const Type* pattern);

private:
    void learnFromTypeArgument(const Type* pattern, const Type* actual);

    ClassTable& classes_;
};

} // namespace gclab::java
