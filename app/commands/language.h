#pragma once

#include <QStringList>

namespace gclab {

/// English, and each translation that was built in: "en", "zh_CN".
QStringList languages();

/// Translates the application into that language, or into the system's if it is empty. Throws UserError.
void useLanguage(const QString& language);

/// One of languages().
QString currentLanguage();

} // namespace gclab
