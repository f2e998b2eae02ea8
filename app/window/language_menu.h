#pragma once

#include <QMenu>

namespace gclab {

class Notice;
class Retranslator;

/// Changes the language of the open window, and remembers the choice.
class LanguageMenu : public QMenu {
    Q_OBJECT
public:
    /// `notice` is for saying that a font is missing.
    LanguageMenu(Retranslator& retranslator, Notice& notice, QWidget* parent);

    /// Takes up the language that was chosen last time, unless the command line has named one. Call it before anything
    /// is put into words.
    static void recallLanguage();

Q_SIGNALS:
    void languageChanged();

private:
    void fill();
    void choose(const QString& language);
    void reportMissingFont();

    Retranslator& retranslator_;
    Notice& notice_;
};

} // namespace gclab
