#pragma once

#include "app/course/format/file_place.h"

#include <vector>

namespace gclab::course {

/// A part of a YAML file. Asking it for what it is not throws a UserError that names its place.
struct YamlNode {
    enum class Kind : uint8_t { Text, List, Map };

    Kind kind = Kind::Text;
    FilePlace place;
    QString scalar;
    std::vector<YamlNode> children; ///< of a map: key, value, key, value

    /// Without the white space around it, and never empty.
    QString text() const;
    bool flag() const;
    /// The items of a list; anything else is a list of itself.
    std::vector<const YamlNode*> items() const;

    /// Null if the map has no such key.
    const YamlNode* find(const char* key) const;
    const YamlNode& operator[](const char* key) const;
    void allowOnly(const QStringList& keys) const;
};

/// Throws UserError for a file that cannot be read, is not YAML, or is past the limits of size and nesting.
YamlNode readYaml(const QString& path);

} // namespace gclab::course
