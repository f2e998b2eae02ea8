#include "app/commands/language.h"

#include "core-gc/base/message.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

namespace gclab {
namespace {

constexpr const char* folder = ":/translations";
constexpr const char* prefix = "gclab_";

} // namespace

QStringList languages() {
    QStringList found;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) found << file.baseName().remove(prefix);
    return found;
}

void useLanguage(const QString& language) {
    if (!language.isEmpty() && !languages().contains(language))
        throw UserError(Message(GCLAB_TEXT("gclab does not have the language '%1'. It has: %2."),
                                language.toStdString(), languages().join(", ").toStdString()));
    auto* translator = new QTranslator(QCoreApplication::instance());
    const bool loaded = language.isEmpty() ? translator->load(QLocale::system(), prefix, {}, folder)
                                           : translator->load(prefix + language, folder);
    // English has a file too, for its plurals.
    if (loaded || translator->load(QString(prefix) + "en", folder)) QCoreApplication::installTranslator(translator);
}

QString currentLanguage() {
    const auto* translator = QCoreApplication::instance()->findChild<QTranslator*>();
    return translator && !translator->isEmpty() ? QFileInfo(translator->filePath()).baseName().remove(prefix) : "en";
}

} // namespace gclab
