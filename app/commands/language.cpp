#include "app/commands/language.h"

#include "app/commands/console.h"
#include "core-gc/base/message.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace gclab {
namespace {

constexpr const char* folder = ":/translations";
constexpr const char* prefix = "gclab_";
constexpr const char* english = "en";

/// The language in use. It is a child of the application, and its translators leave with it.
struct Installed : QObject {
    static constexpr const char* name = "language";

    QString requested, wanted, current;
    QTranslator own, qt;
};

Installed* installed() {
    return static_cast<Installed*>(
        QCoreApplication::instance()->findChild<QObject*>(Installed::name, Qt::FindDirectChildrenOnly));
}

/// The script decides, not the country: Hong Kong reads Taiwan's characters, and Singapore the mainland's.
QString languageOf(const QString& localeName) {
    const QLocale locale(localeName);
    for (const QString& language : languages())
        if (const QLocale offered(language);
            offered.language() == locale.language() && offered.script() == locale.script())
            return language;
    return {};
}

QString systemLanguage() {
    for (const QString& locale : QLocale::system().uiLanguages())
        if (QString language = languageOf(locale); !language.isEmpty()) return language;
    return english;
}

QString hanFontFor(const QString& language) {
    switch (QLocale(language).script()) {
    case QLocale::SimplifiedHanScript: return "Noto Sans CJK SC";
    case QLocale::TraditionalHanScript: return "Noto Sans CJK TC";
    default: return {};
    }
}

} // namespace

QStringList languages() {
    QStringList found{english};
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) found << file.baseName().remove(prefix);
    found.removeDuplicates();
    return found;
}

QString englishName(const QString& language) {
    const QLocale locale(language);
    return QLocale::languageToString(locale.language()) + " (" + QLocale::scriptToString(locale.script()) + ')';
}

bool canDraw(const QString& language) {
    if (hanFontFor(language).isEmpty() || !qobject_cast<QGuiApplication*>(QCoreApplication::instance())) return true;
    const bool isSimplified = QLocale(language).script() == QLocale::SimplifiedHanScript;
    return !QFontDatabase::families(isSimplified ? QFontDatabase::SimplifiedChinese : QFontDatabase::TraditionalChinese)
                .isEmpty();
}

void useLanguage(const QString& locale) {
    const QString requested = locale.isEmpty() ? locale : languageOf(locale);
    if (requested.isEmpty() && !locale.isEmpty())
        throw UserError(Message(GCLAB_TEXT("gclab does not have the language '%1'. It has: %2."), locale.toStdString(),
                                languages().join(", ").toStdString()));
    delete installed();
    auto* language = new Installed;
    language->setObjectName(Installed::name);
    language->setParent(QCoreApplication::instance());
    language->requested = requested;
    language->wanted = requested.isEmpty() ? systemLanguage() : requested;
    language->current = canDraw(language->wanted) ? language->wanted : english;
    Theme::preferHanFont(hanFontFor(language->current));

    if (language->current != english &&
        language->qt.load("qtbase_" + language->current, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&language->qt);
    // English has a file too, for its plurals.
    if (language->own.load(prefix + language->current, folder)) QCoreApplication::installTranslator(&language->own);
    if (language->current != language->wanted) printErrorLine(missingFontWarning());
}

QString currentLanguage() {
    return installed() ? installed()->current : english;
}

QString requestedLanguage() {
    return installed() ? installed()->requested : QString();
}

QString missingFontWarning() {
    const Installed* language = installed();
    if (!language || language->current == language->wanted) return {};
    // Not translated: it is only ever shown in English.
    return QString("No font on this computer has the characters of %1, so gclab stays in English. Install one, such as "
                   "Noto Sans CJK (the package fonts-noto-cjk), and start gclab again.")
        .arg(englishName(language->wanted));
}

} // namespace gclab
