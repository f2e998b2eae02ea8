#pragma once

#include "widgets/picture/showing.h"

namespace gclab {

/// A line of the inspector. The label is plain text. The value is rich text, in which a link is "object:31" or
/// "line:10".
struct Fact {
    QString label;
    QString value;
};

/// `reachability` must be for this very moment, or null.
std::vector<Fact> factsOf(const Showing& showing, const SceneObject& object, const QString& sourceName);

} // namespace gclab
