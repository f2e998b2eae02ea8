#pragma once

#include "app/window/main_window.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

namespace gclab {

/// Keeps a test away from the user's own settings.
struct PrivateSettings {
    PrivateSettings();

    QTemporaryDir folder;
};

/// The real window on the offscreen platform. Keys and clicks go in where the window system's would.
class WindowTest : public testing::Test, private PrivateSettings {
protected:
    WindowTest();

    QString pathOf(const QString& name) const { return folder.filePath(name); }
    /// Writes the file, and opens it as the command line does.
    void openFile(const QByteArray& source);
    void openExample(std::string_view fileName);

    /// Both wait until the playback has got where they sent it, unless it plays.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(QWidget* widget, QPoint at = {});
    void pressWithoutWaiting(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void paste(QWidget* into, const QString& text);
    /// Clicks that button of the next message box. Its text goes to `question`.
    void answerNextQuestion(int standardButton);
    /// Types the name into the next file or text dialog, and presses Enter.
    void typeIntoNextDialog(const QString& text);
    void drop(const QString& path);
    /// The entry with that text, in the submenu with that title or in the main menu itself.
    void chooseInMenu(const QString& submenu, const QString& entry);
    void showTab(const QString& title);
    static bool await(const std::function<bool()>& condition);

    template <typename Widget>
    Widget* find(const QString& accessibleName = {}) {
        for (Widget* widget : window.findChildren<Widget*>())
            if (accessibleName.isEmpty() || widget->accessibleName() == accessibleName) return widget;
        throw std::runtime_error("no such widget: " + accessibleName.toStdString());
    }
    QWidget* button(const QString& text);
    /// The texts of the notices that can be seen.
    std::string notices();
    std::string chip();

    const Moment& moment() const { return *window.playback().moment(); }
    StepNumber step() const { return moment().position.step; }
    const Experiment& experiment() const { return *window.playback().experiment(); }

    MainWindow window;
    std::string question;

private:
    /// Offers each modal dialog to `handle`, until that returns true.
    void whenOpen(std::function<bool(QWidget&)> handle);
    void settle();
};

} // namespace gclab
