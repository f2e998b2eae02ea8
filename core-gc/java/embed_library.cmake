# Run as a script: writes OUTPUT, a C++ file that defines libraryFiles() with every Java file under ROOT.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/*.java)
list(TRANSFORM paths REPLACE "\\.java$" "" OUTPUT_VARIABLE names)
list(TRANSFORM names REPLACE "/" ".")
list(SORT names)

set(entries "")
foreach(name IN LISTS names)
    string(REPLACE "." "/" path ${name})
    file(READ ${ROOT}/${path}.java text)
    string(APPEND entries "{\"${name}\"sv, R\"gclab_java(${text})gclab_java\"sv},\n")
endforeach()
list(LENGTH names count)

file(WRITE ${OUTPUT} "#include \"core-gc/java/semantics/classes/library.h\"
#include <array>
std::span<const gclab::java::LibraryFile> gclab::java::libraryFiles() {
using namespace std::string_view_literals;
static constexpr std::array<LibraryFile, ${count}> files{{
${entries}}};
return files;
}
")
