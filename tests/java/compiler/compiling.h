#pragma once

#include "core-gc/java/compiler.h"

#include <string>

namespace gclab::java {

inline std::string inClass(const std::string& members) {
    return "class T { " + members + " }";
}

inline std::string inMain(const std::string& statements) {
    return inClass("public static void main(String[] args) { " + statements + " }");
}

/// The message of the error, or nothing if the source compiles.
inline std::string errorIn(const std::string& source) {
    try {
        compile("T.java", source);
        return "";
    } catch (const CompileError& error) {
        return error.what();
    }
}

} // namespace gclab::java
