#include "tests/app/window/window_fixture.h"

#include "app/commands/language.h"
#include "widgets/editor/program_editor.h"
#include "widgets/flags/flags_panel.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>

namespace gclab {
namespace {

/// Every text of every control, sorted.
QStringList textsIn(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) continue;
        texts << widget->toolTip() << widget->accessibleName();
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) texts << button->text();
        if (const auto* label = qobject_cast<const QLabel*>(widget)) texts << label->text();
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
            for (int i = 0; i < tabs->count(); ++i) texts << tabs->tabText(i);
    }
    for (const QAction* action : window.actions()) texts << action->text();
    texts.removeAll(QString());
    texts.sort();
    return texts;
}

class LanguageTest : public WindowTest {
protected:
    ~LanguageTest() override { useLanguage("en"); }
};

TEST_F(LanguageTest, ASwitchGivesTheTextsOfAFreshStart) {
    const auto prepare = [](MainWindow& each) {
        each.lab().showScenario({"A.java", "class A { public static void main(String[] a) { new A(); } }"},
                                Message("A"));
        each.resize(1280, 720);
        each.show();
        QApplication::processEvents();
    };
    prepare(window);
    chooseInMenu("Language", "简体中文");
    MainWindow fresh;
    prepare(fresh);
    const QStringList wanted = textsIn(fresh);
    for (const QString& text : textsIn(window)) EXPECT_TRUE(wanted.contains(text)) << text.toStdString();
    EXPECT_NE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    EXPECT_TRUE(Theme::current().font().families().contains("Noto Sans CJK SC"));
}

TEST_F(LanguageTest, ThereAndBackChangesNothing) {
    openExample("Shop.java");
    chooseInMenu("Language", "English");
    press(Qt::Key_N);
    find<ProgramEditor>()->append("// mine\n");
    QApplication::processEvents();
    const QStringList before = textsIn(window);
    const Experiment* run = &experiment();
    const StepNumber stepBefore = step();
    for (const char* language : {"繁體中文", "简体中文", "English"})
        chooseInMenu(QCoreApplication::translate("gclab::LanguageMenu", "Language"), language);
    EXPECT_EQ(textsIn(window).join('\n').toStdString(), before.join('\n').toStdString());
    EXPECT_EQ(&experiment(), run);
    EXPECT_EQ(step(), stepBefore);
    EXPECT_TRUE(find<ProgramEditor>()->source().endsWith("// mine\n"));
}

TEST_F(LanguageTest, ASwitchLeavesFaultyFlagsInTheirBox) {
    openExample("Shop.java");
    showTab("Flags");
    auto* flags = find<FlagsPanel>();
    paste(flags->findChild<QPlainTextEdit*>(), "-XX:+Nonsense");
    chooseInMenu("Language", "简体中文");
    EXPECT_EQ(currentLanguage().toStdString(), "zh_CN");
    EXPECT_EQ(flags->text().toStdString(), "-XX:+Nonsense");
}

TEST_F(LanguageTest, ALocaleGetsTheLanguageOfItsScript) {
    for (const auto& [locale, language] : {std::pair{"zh", "zh_CN"},
                                           {"zh_SG", "zh_CN"},
                                           {"zh-Hans-HK", "zh_CN"},
                                           {"zh_HK", "zh_TW"},
                                           {"zh_MO", "zh_TW"},
                                           {"zh-Hant", "zh_TW"},
                                           {"zh_TW.UTF-8", "zh_TW"},
                                           {"en_GB", "en"}}) {
        useLanguage(locale);
        EXPECT_EQ(currentLanguage().toStdString(), language) << locale;
    }
    EXPECT_THROW(useLanguage("tlh"), UserError);
}

} // namespace
} // namespace gclab
