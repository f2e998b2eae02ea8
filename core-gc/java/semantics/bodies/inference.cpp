#include "core-gc/java/semantics/bodies/inference.h"

#include <algorithm>

namespace gclab::java {
namespace {

bool isInformative(const Type* type) {
    return !type->is(TypeKind::Null) && !type->is(TypeKind::Unknown) && !type->is(TypeKind::Void);
}

bool areReferenceArrays(const Type* first, const Type* second) {
    return first->is(TypeKind::Array) && second->is(TypeKind::Array) && first->element->isReference() &&
           second->element->isReference();
}

std::size_t sharedArguments(const Type* first, const Type* second) {
    return first && second ? std::min(first->arguments.size(), second->arguments.size()) : 0;
}

} // namespace

void Inference::learnFromValue(const Type* pattern, const Type* actual) {
    if (!isInformative(actual)) return;
    if (pattern->is(TypeKind::Inferred)) {
        actual = classes_.boxed(actual);
        pattern->atLeast = pattern->atLeast ? classes_.commonSupertype(pattern->atLeast, actual) : actual;
    } else if (areReferenceArrays(pattern, actual)) {
        learnFromValue(pattern->element, actual->element);
    } else if (pattern->is(TypeKind::Class) && !pattern->arguments.empty()) {
        const Type* viewed = classes_.asSuper(actual, *pattern->symbol);
        for (std::size_t i = 0; i < sharedArguments(pattern, viewed); ++i) {
            learnFromTypeArgument(pattern->arguments[i], viewed->arguments[i]);
        }
    }
}

void Inference::learnFromTypeArgument(const Type* pattern, const Type* actual) {
    const Type* inner = classes_.withoutWildcard(pattern);
    const bool isWildcard = pattern->is(TypeKind::Wildcard) || actual->is(TypeKind::Wildcard);
    if (!isWildcard) {
        learnExactly(pattern, actual);
    } else if (pattern->isLowerBound || actual->isLowerBound) {
        learnFromTarget(inner, classes_.withoutWildcard(actual));
    } else {
        learnFromValue(inner, classes_.withoutWildcard(actual));
    }
}

void Inference::learnExactly(const Type* pattern, const Type* actual) {
    if (!pattern->is(TypeKind::Inferred)) {
        learnFromValue(pattern, actual);
    } else if (pattern->exactly == nullptr && isInformative(actual)) {
        pattern->exactly = classes_.boxed(actual);
    }
}

void Inference::learnFromTarget(const Type* pattern, const Type* target) {
    if (!isInformative(target)) return;
    if (pattern->is(TypeKind::Inferred)) {
        target = classes_.boxed(target);
        if (pattern->atMost == nullptr || classes_.isSubtype(target, pattern->atMost)) pattern->atMost = target;
    } else if (areReferenceArrays(pattern, target)) {
        learnFromTarget(pattern->element, target->element);
    } else if (pattern->is(TypeKind::Class) && target->is(TypeKind::Class)) {
        const Type* viewed = classes_.asSuper(pattern, *target->symbol);
        for (std::size_t i = 0; i < sharedArguments(viewed, target); ++i) {
            const Type* own = viewed->arguments[i];
            const Type* wanted = target->arguments[i];
            if (own->is(TypeKind::Wildcard) || wanted->is(TypeKind::Wildcard)) {
                learnFromTarget(classes_.withoutWildcard(own), classes_.withoutWildcard(wanted));
            } else {
                learnExactly(own, wanted);
            }
        }
    }
}

bool Inference::isOpen(const Type* pattern) {
    bool found = false;
    classes_.replaceVariables(pattern, [&](const Type* variable) {
        found |= solve(variable)->is(TypeKind::Unknown);
        return variable;
    });
    return found;
}

const Type* Inference::solve(const Type* pattern) {
    return classes_.replaceVariables(pattern, [&](const Type* variable) {
        if (!variable->is(TypeKind::Inferred)) return variable;
        for (const Type* guess : {variable->exactly, variable->atLeast, variable->atMost}) {
            if (guess != nullptr) return guess;
        }
        return classes_.basic(TypeKind::Unknown);
    });
}

const Type* Inference::solveCertain(const Type* pattern) {
    return classes_.replaceVariables(pattern, [&](const Type* variable) {
        if (!variable->is(TypeKind::Inferred)) return variable;
        return variable->exactly ? variable->exactly : classes_.basic(TypeKind::Unknown);
    });
}

} // namespace gclab::java
