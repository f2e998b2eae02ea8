#pragma once

#include <cstddef>

/// What the compiler refuses, so that no input can exhaust its time, its memory or a 512 KB stack.
namespace gclab::java::limits {

inline constexpr std::size_t sourceBytes = std::size_t{1} << 20;
/// Levels of the syntax tree. Each link of a chain (`a + b + c`, `a.b().c()`, `else if`) is a level too.
inline constexpr int nesting = 400;
/// Supertypes of one class, direct or not.
inline constexpr std::size_t supertypes = 200;
/// Methods of one class, inherited ones too, that share a name.
inline constexpr std::size_t overloads = 200;
inline constexpr std::size_t imports = 500;
inline constexpr int arrayDimensions = 255;
/// Of a method or a generic class; also the variables that a lambda or a local class captures.
inline constexpr std::size_t parameters = 255;
inline constexpr std::size_t stringConstantLength = 65535;
/// In all string constants, the steps of folding `a + b + c` included.
inline constexpr std::size_t stringConstantCharacters = 32000000;
inline constexpr std::size_t classes = 10000;
/// Of one method: its locals, and its temporaries.
inline constexpr std::size_t slots = 16000;
inline constexpr std::size_t methodInstructions = 200000;
inline constexpr std::size_t programInstructions = 2000000;

} // namespace gclab::java::limits
