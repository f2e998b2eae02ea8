#pragma once

#include <QStringList>

namespace gclab {

/// English, and each translation that was built in: "en", "zh_CN".
QStringList languages();
/// "Chinese (Simplified Han)"
QString englishName(const QString& language);
/// False if the application paints, and no font has the language's characters.
bool canDraw(const QString& language);

/// Translates the application and Qt's dialogs into the language of that locale ("zh_HK", "zh-Hans"), or of the
/// system's if it is empty. It may be called again. A language that cannot be drawn gives English and a warning on
/// standard error. Throws UserError.
void useLanguage(const QString& locale);

/// One of languages().
QString currentLanguage();
/// The one of languages() that useLanguage() was asked for; empty if it was the system's.
QString requestedLanguage();
/// Empty unless English stands in for a language that cannot be drawn.
QString missingFontWarning();

} // namespace gclab
