#pragma once

// The format is described in docs/teachers.md.

#include "app/scenario/saved_scenario.h"

namespace gclab {

inline constexpr const char* scenarioEnding = ".gclab";

/// To judge by its name.
bool isScenarioFile(const QString& path);

/// Throws UserError, naming the file, the line and the cause.
SavedScenario readScenarioFile(const QString& path);
/// Replaces the file whole or not at all. Throws UserError.
void writeScenarioFile(const QString& path, const SavedScenario& saved);

} // namespace gclab
