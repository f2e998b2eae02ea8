#pragma once

#include <span>
#include <string_view>

namespace gclab::java {

struct LibraryFile {
    std::string_view className; ///< "java.util.Map"
    std::string_view text;
};

/// The files of resources/java/, sorted by class name. The build generates the definition.
std::span<const LibraryFile> libraryFiles();

} // namespace gclab::java
