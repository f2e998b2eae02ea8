#pragma once

#include "app/export/formats.h"

#include <functional>

class QWidget;

namespace gclab {

/// Opens a file dialog and returns. `chosen` gets a path that ends as the format's files do, unless the user cancels.
/// If it throws UserError, the user is told. `name` is a suggestion, with no ending.
void chooseExportFile(QWidget* parent, const QString& name, Format format, std::function<void(const QString&)> chosen);

/// Asks where, writes the file whole or not at all, and tells the user if it cannot.
void saveCsv(QWidget* parent, const QString& name, const QByteArray& csv);

} // namespace gclab
