#pragma once

#include "core-gc/java/bytecode/program.h"
#include "core-gc/java/compile_error.h"

#include <memory>
#include <string_view>

namespace gclab::java {

/// Compiles one Java file, with what it reaches of the library. Throws CompileError. Any thread may call it.
///
/// Program::main becomes the entry point named `method` ("test" or "Demo.test"); without a name, main, or else the only
/// entry point. Throws EntryPointError if that leaves several, or if the name fits none.
///
/// The library is resources/java/, embedded at build time: java.util.Map is resources/java/java/util/Map.java, one
/// top-level class to a file. It is ordinary Java, except that it may ignore access rules and checked exceptions.
/// Only what is reachable is compiled, so the library says what C++ needs:
///
/// - A method or constructor marked `@Keep` is compiled whenever its class is in the program; find it with
///   Program::findMethod. A kept constructor makes its class one that can have instances. A kept static method keeps
///   the class's initialiser too. To call a virtual method from C++, keep a static method that calls it.
/// - java.lang.Vm is in every program, so its kept methods are the place to create the exceptions that the interpreter
///   throws, to run a thread, and so on.
/// - String, Class, arrays, and the class that a reachable native method returns can have instances too.
///
/// Generated code calls these, where the program uses the feature:
///
/// - `+` on strings: StringBuilder(), append(Object, String, boolean, char, int, long, float or double), toString()
/// - boxing: Integer.valueOf(int), intValue(), and their like
/// - for-each: Iterable.iterator(), Iterator.hasNext(), next()
/// - switch: String.hashCode(), equals(Object); Enum.ordinal()
/// - enums: Enum's fields `name` and `ordinal`, which it sets without a constructor, and Enum's
///   `static Enum valueOf(Enum[] values, String name, String className)`. An enum's constants are in its `$VALUES`.
/// - try with resources: AutoCloseable.close(), Throwable.addSuppressed(Throwable)
/// - `new` of a class with a finalize(): java.lang.ref.Finalizer.register(Object)
/// - each interface method of a proxy: Proxy.Instance.dispatch(int, Object[])
/// - each argument of Method.invoke(): java.lang.reflect.ReflectiveArgument
/// - an array's clone(): Object.clone(). Arrays implement Cloneable and java.io.Serializable.
///
/// Object's constructor is never called.
std::shared_ptr<const Program> compile(std::string_view fileName, std::string_view utf8Source,
                                       std::string_view method = {});

/// For each of Program::entryPoints, the name that chooses it: the method's own, with its class's if that is needed.
std::vector<std::string> entryPointNames(const Program& program);

/// Checks and compiles every method of the library, reachable or not, for its tests. Throws CompileError.
std::shared_ptr<const Program> compileWholeLibrary();

} // namespace gclab::java
