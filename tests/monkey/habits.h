#pragma once

#include "tests/monkey/dice.h"

#include <QKeySequence>
#include <QList>

#include <functional>

class QFileDialog;
class QMenu;
class QWidget;

namespace gclab {

class MainWindow;

/// What the monkey does to the window, one action at a time. It knows few controls by name, and finds the rest.
class Habits {
public:
    /// Told of each action before it is done.
    using Note = std::function<void(const char* kind, const QString& detail)>;

    Habits(Dice& dice, Note note) : dice_(dice), note_(std::move(note)) {}

    /// Acts on the menu or dialog that is on top, or else on the window.
    void actOn(MainWindow& window);
    /// Takes a step towards having no menu or dialog open.
    void leaveDialog();

private:
    void chooseFrom(QMenu& menu);
    void answer(QFileDialog& dialog);
    QString someFile();

    void steer();
    void pressAnyKey();
    void pressShortcut();
    void openMenu();
    void clickButton();
    void clickTab();
    void clickAnywhere();
    void dragAnywhere();
    void hoverAnywhere();
    void scrollAnywhere();
    void useHands();
    void seek();
    void edit();
    void resize();
    void dropFile();
    void close();
    void wait();

    void press(const char* kind, QKeyCombination keys);
    template <typename Widget>
    Widget* someVisible();

    Dice& dice_;
    Note note_;
    MainWindow* window_ = nullptr;
    QWidget* top_ = nullptr; ///< that gets the input
};

} // namespace gclab
