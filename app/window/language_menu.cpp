#include "app/window/language_menu.h"

#include "app/commands/language.h"
#include "app/window/retranslator.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"

#include <QLocale>
#include <QSettings>
#include <QToolButton>

namespace gclab {
namespace {

constexpr const char* languageKey = "language";

/// In the language itself, if that can be drawn.
QString ownName(const QString& language) {
    if (!canDraw(language)) return englishName(language);
    return language == "en" ? "English" : QLocale(language).nativeLanguageName();
}

} // namespace

LanguageMenu::LanguageMenu(Retranslator& retranslator, Notice& notice, QWidget* parent)
    : QMenu(parent), retranslator_(retranslator), notice_(notice) {
    //: Keep the English word beside the translation, for whoever has chosen a language that they cannot read.
    setTitle(tr("Language"));
    connect(this, &QMenu::aboutToShow, this, &LanguageMenu::fill);
    QToolButton* close = makeIconButton(Glyph::Close, tr("Close"));
    connect(close, &QToolButton::clicked, &notice, &Notice::clear);
    notice.addButton(close);
    reportMissingFont();
}

void LanguageMenu::recallLanguage() {
    const QString chosen = QSettings().value(languageKey).toString();
    if (requestedLanguage().isEmpty() && languages().contains(chosen)) useLanguage(chosen);
}

void LanguageMenu::fill() {
    clear();
    const auto add = [this](const QString& language, const QString& name) {
        QAction* action = addAction(name, this, [this, language] { choose(language); });
        action->setCheckable(true);
        action->setChecked(language == requestedLanguage());
    };
    add({}, tr("As the system"));
    addSeparator();
    for (const QString& language : languages()) add(language, ownName(language));
}

void LanguageMenu::choose(const QString& language) {
    QSettings().setValue(languageKey, language);
    retranslator_.across([&] { useLanguage(language); });
    reportMissingFont();
    Q_EMIT languageChanged();
}

void LanguageMenu::reportMissingFont() {
    notice_.say(missingFontWarning(), Notice::Tone::Error);
}

} // namespace gclab
