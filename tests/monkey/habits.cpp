#include "tests/monkey/habits.h"

#include "app/window/main_window.h"
#include "tests/monkey/input.h"
#include "widgets/heap/heap_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QTabBar>
#include <QThread>

namespace gclab {
namespace {

QWidget* menuOrDialog() {
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
}

QString nameOf(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return QString(widget.metaObject()->className()) + ' ' + widget.objectName() + ' ' +
           (button ? button->text() : widget.accessibleName()).left(40);
}

QString placeIn(const QWidget& widget, QPoint point) {
    return QString("%1 at %2,%3").arg(nameOf(widget)).arg(point.x()).arg(point.y());
}

const QStringList pastedTexts = {
    "-Xmx4k -Xmn2k",
    "-Xmx1k",
    "-Xmx2m -XX:+UseG1GC",
    "-Xmx64k -XX:+UseConcMarkSweepGC",
    "-XX:+UseParallelGC -XX:ParallelGCThreads=4",
    "-XX:MaxTenuringThreshold=0",
    "-XX:PretenureSizeThreshold=24 --verify",
    "--barrier-off card",
    "--algorithm mark-sweep",
    "--algorithm refcount",
    "--jdk 7 --seed 9",
    "-Xmx9999999g",
    "<b>&\"",
    "堆",
    "7",
    "}",
    "System.gc();",
    "while (true) {}",
    "//EMPTY_HEAP\n//JAVA_OPTIONS -Xmx2k",
    "class A { public static void main(String[] a) { while (true) new int[9].clone(); } }",
    "class A { static A n; A o; public static void main(String[] a) { for (;;) { A x = new A(); x.o = n; n = x; } } }",
    "",
};

} // namespace

void Habits::actOn(MainWindow& window) {
    window_ = &window;
    top_ = menuOrDialog() ? menuOrDialog() : &window;
    if (!QApplication::activePopupWidget() && !top_->isActiveWindow()) top_->activateWindow(); // as a desktop would
    if (auto* menu = qobject_cast<QMenu*>(top_)) return chooseFrom(*menu);
    if (auto* dialog = qobject_cast<QFileDialog*>(top_)) return answer(*dialog);
    if (qobject_cast<QMessageBox*>(top_)) return clickButton();
    if (top_ != &window && dice_.oneIn(8)) return press("dialog", Qt::Key_Escape);

    struct Habit {
        int inWindow, inDialog; // how often
        void (Habits::*act)();
    };
    static constexpr Habit habits[] = {
        {260, 0, &Habits::steer},         {70, 15, &Habits::pressAnyKey},  {20, 0, &Habits::pressShortcut},
        {30, 0, &Habits::openMenu},       {130, 40, &Habits::clickButton}, {40, 2, &Habits::clickTab},
        {80, 30, &Habits::clickAnywhere}, {40, 3, &Habits::dragAnywhere},  {50, 5, &Habits::hoverAnywhere},
        {25, 3, &Habits::scrollAnywhere}, {100, 0, &Habits::useHands},     {30, 0, &Habits::seek},
        {20, 2, &Habits::edit},           {8, 0, &Habits::resize},         {3, 0, &Habits::dropFile},
        {2, 1, &Habits::close},           {30, 10, &Habits::wait},
    };
    const auto weightOf = top_ == &window ? &Habit::inWindow : &Habit::inDialog;
    int total = 0;
    for (const Habit& habit : habits) total += habit.*weightOf;
    int roll = dice_.below(total);
    for (const Habit& habit : habits)
        if ((roll -= habit.*weightOf) < 0) return (this->*habit.act)();
}

void Habits::leaveDialog() {
    if ((top_ = menuOrDialog())) press("dialog", Qt::Key_Escape);
}

template <typename Widget>
Widget* Habits::someVisible() {
    QList<Widget*> found = top_->findChildren<Widget*>();
    found.removeIf([this](Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != top_ || widget->size().isEmpty();
    });
    return dice_.pick(found);
}

void Habits::press(const char* kind, QKeyCombination keys) {
    note_(kind, QKeySequence(keys).toString());
    input::press(top_, keys);
}

void Habits::chooseFrom(QMenu& menu) {
    QList<QAction*> actions = menu.actions();
    actions.removeIf([](QAction* action) { return action->isSeparator() || !action->isVisible(); });
    QAction* action = dice_.pick(actions);
    if (!action || dice_.oneIn(15)) return press("menu", Qt::Key_Escape);
    note_("menu", action->text());
    const QRect rect = menu.actionGeometry(action);
    if (!action->menu() && dice_.oneIn(2) && menu.rect().contains(rect))
        return input::click(&menu, dice_.pointIn(rect));
    menu.setActiveAction(action); // which opens a submenu
    if (!action->menu()) input::press(&menu, Qt::Key_Return);
}

QString Habits::someFile() {
    return QDir::current().filePath(dice_.pick(QDir::current().entryList(QDir::Files)));
}

// No stray key or click goes to a file dialog, which could delete any file.
void Habits::answer(QFileDialog& dialog) {
    if (dice_.oneIn(5)) return press("file", Qt::Key_Escape);
    const QString suggested = QFileInfo(dialog.selectedFiles().value(0)).fileName();
    const QString path = dialog.acceptMode() == QFileDialog::AcceptOpen || dice_.oneIn(6)
                             ? someFile()
                             : QDir::current().filePath(dice_.pick({"", "", "<b>&", "missing/"}) + suggested);
    note_("file", path);
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    name->setFocus();
    input::press(&dialog, Qt::Key_Return);
}

void Habits::steer() {
    using namespace Qt;
    const QWidget* focus = QApplication::focusWidget();
    if (focus && focus->testAttribute(WA_InputMethodEnabled) && !dice_.oneIn(4)) return press("steer", Key_Escape);
    if (dice_.oneIn(40)) return press("restart", Key_Home);
    press("steer", dice_.pick<QKeyCombination>(
                       {Key_Right,  Key_Right,     Key_Right,     Key_Right, Key_PageDown,    Key_PageDown,    Key_Left,
                        Key_PageUp, Key_Space,     Key_Space,     Key_P,     Key_P,           Key_N,           Key_N,
                        Key_N,      SHIFT | Key_P, SHIFT | Key_N, Key_O,     Key_BracketLeft, Key_BracketRight}));
}

void Habits::pressAnyKey() {
    using namespace Qt;
    const int key = dice_.oneIn(2)   ? Key_Space + dice_.below(Key_BracketRight - Key_Space + 1)
                    : dice_.oneIn(8) ? Key_F1 + dice_.below(12)
                                     : dice_.pick({Key_Tab, Key_Backtab, Key_Return, Key_Escape, Key_Up, Key_Down,
                                                   Key_Delete, Key_Backspace, Key_End, Key_Menu});
    press("key", QKeyCombination(dice_.oneIn(8) ? dice_.pick({ControlModifier, ShiftModifier}) : NoModifier, Key(key)));
}

void Habits::pressShortcut() {
    QList<QKeySequence> shortcuts;
    for (const QAction* action : window_->findChildren<QAction*>()) shortcuts += action->shortcuts();
    press("shortcut", dice_.pick(shortcuts)[0]);
}

void Habits::openMenu() {
    QWidget* button = window_->lab().widget(dice_.pick({"examples", "collector", "menu"}));
    if (!button->isVisible()) return press("key", Qt::Key_Escape);
    note_("button", nameOf(*button));
    input::click(button, button->rect().center());
}

void Habits::clickButton() {
    auto* button = someVisible<QAbstractButton>();
    if (!button) return pressAnyKey();
    note_("button", nameOf(*button));
    input::click(button, button->rect().center());
}

void Habits::clickTab() {
    auto* tabs = someVisible<QTabBar>();
    if (!tabs) return clickButton();
    const int tab = dice_.below(tabs->count());
    note_("tab", tabs->tabText(tab));
    input::click(tabs, tabs->tabRect(tab).center());
}

void Habits::clickAnywhere() {
    auto* widget = dice_.oneIn(2) ? someVisible<QWidget>() : top_;
    if (!widget) widget = top_;
    const QPoint at = dice_.pointIn(widget->rect());
    const int how = dice_.below(8);
    note_(how == 0 ? "double click" : how == 1 ? "right click" : "click", placeIn(*widget, at));
    if (how == 0) return input::doubleClick(widget, at);
    input::click(widget, at, how == 1 ? Qt::RightButton : Qt::LeftButton);
}

void Habits::dragAnywhere() {
    auto* widget = someVisible<QWidget>();
    if (!widget) return clickAnywhere();
    const QPoint from = dice_.pointIn(widget->rect()), to = dice_.pointIn(widget->rect().adjusted(-99, -99, 99, 99));
    note_("drag", placeIn(*widget, from));
    input::drag(widget, from, to);
}

void Habits::hoverAnywhere() {
    const QPoint point = dice_.pointIn(top_->rect());
    QWidget* widget = top_->childAt(point) ? top_->childAt(point) : top_;
    note_("hover", placeIn(*widget, widget->mapFrom(top_, point)));
    input::hover(widget, widget->mapFrom(top_, point));
}

void Habits::scrollAnywhere() {
    const QPoint at = dice_.pointIn(top_->rect());
    note_("wheel", placeIn(*top_, at));
    const int notches = dice_.pick({-9, -1, 1, 9});
    input::turnWheel(top_, at, notches, dice_.oneIn(3) ? Qt::ControlModifier : Qt::NoModifier);
}

/// Aims at boxes and arrows, which chance would seldom hit.
void Habits::useHands() {
    HeapView& canvas = window_->lab().heap().canvas();
    if (!canvas.isVisible() || !canvas.showing().moment) return clickButton();
    if (dice_.oneIn(2))
        return press("hands",
                     dice_.pick({Qt::Key_A, Qt::Key_A, Qt::Key_L, Qt::Key_X, Qt::Key_R, Qt::Key_C, Qt::Key_S}));
    const auto someBox = [&] {
        QPoint point;
        for (int tries = 0; tries < 30; ++tries)
            if (canvas.hitAt(point = dice_.pointIn(canvas.rect())).object != ObjectId::None) break;
        return point;
    };
    const std::vector<Arrow> arrows = canvas.arrows();
    const bool cuts = !arrows.empty() && dice_.oneIn(4);
    const QPoint at = cuts ? dice_.pick(arrows).path.pointAtPercent(0.5).toPoint() : someBox();
    note_("hands", placeIn(canvas, at));
    if (!cuts && dice_.oneIn(2)) return input::drag(&canvas, at, someBox());
    input::click(&canvas, at, dice_.oneIn(3) ? Qt::RightButton : Qt::LeftButton);
}

void Habits::seek() {
    QWidget* bar = window_->lab().widget(dice_.pick({"scrubber", "scrubber", "ribbon", "speed"}));
    if (!bar->isVisible()) return clickButton();
    const QPoint from = dice_.pointIn(bar->rect());
    note_("seek", placeIn(*bar, from));
    input::drag(bar, from, dice_.pointIn(bar->rect()));
}

void Habits::edit() {
    QList<QWidget*> fields = top_->findChildren<QWidget*>();
    fields.removeIf(
        [](QWidget* field) { return !field->isVisible() || !field->testAttribute(Qt::WA_InputMethodEnabled); });
    QWidget* field = dice_.pick(fields);
    if (!field) return clickTab();
    const QString text = dice_.pick(pastedTexts);
    note_("edit", nameOf(*field) + ": " + text);
    QApplication::clipboard()->setText(text);
    const QPointer<QWidget> top = top_;
    const auto pressIfStillOnTop = [&](QKeyCombination keys) {
        if (top && (!menuOrDialog() || menuOrDialog() == top)) input::press(top, keys);
    };
    input::click(field, dice_.pointIn(field->rect()));
    if (!dice_.oneIn(3)) pressIfStillOnTop(Qt::CTRL | Qt::Key_A);
    pressIfStillOnTop(Qt::CTRL | Qt::Key_V);
    pressIfStillOnTop(dice_.pick<QKeyCombination>({Qt::Key_F5, Qt::Key_F5, Qt::Key_Return, Qt::Key_Escape}));
}

void Habits::resize() {
    const QPoint corner = dice_.oneIn(10) ? dice_.pointIn({1, 1, 2000, 1200}) : dice_.pointIn({900, 540, 400, 200});
    note_("resize", QString("%1x%2").arg(corner.x()).arg(corner.y()));
    window_->resize(corner.x(), corner.y());
}

void Habits::dropFile() {
    const QString path = someFile();
    note_("drop", path);
    input::drop(window_, path);
}

void Habits::close() {
    note_("close", nameOf(*top_));
    top_->close();
}

void Habits::wait() {
    note_("wait", {});
    QThread::msleep(dice_.below(30));
}

} // namespace gclab
