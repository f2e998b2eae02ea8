#pragma once

#include "core-gc/java/compile_error.h"
#include "widgets/text/quantities.h"

namespace gclab {

/// In the user's language, after its place in the source if it has one.
inline QString describe(const UserError& error) {
    QString cause = translated(error.message());
    const auto* inSource = dynamic_cast<const java::CompileError*>(&error);
    if (!inSource) return cause;
    const java::SourcePlace& place = inSource->place();
    return QString("%1:%2:%3: %4")
        .arg(QString::fromStdString(place.file), QString::number(place.line), QString::number(place.column), cause);
}

} // namespace gclab
