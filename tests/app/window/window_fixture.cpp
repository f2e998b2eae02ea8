#include "tests/app/window/window_fixture.h"

#include "app/scenario/examples.h"
#include "app/scenario/source_file.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/world_chip.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QWindow>
#include <QtGui/qtestsupport_gui.h>

namespace gclab {

PrivateSettings::PrivateSettings() {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
}

WindowTest::WindowTest() {
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        // The offscreen platform has no window manager, and says so at every turn.
        if (!message.startsWith("This plugin does not support")) ADD_FAILURE() << message.toStdString();
    });

    window.resize(1280, 720);
    window.show();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
}

void WindowTest::openFile(const QByteArray& source) {
    writeSourceFile(pathOf("Test.java"), source);
    window.showFile(pathOf("Test.java"), {"Test.java", source.toStdString()});
    settle();
}

void WindowTest::openExample(std::string_view fileName) {
    openFile(std::ranges::find(examples(), fileName, &Example::fileName)->source());
}

bool WindowTest::await(const std::function<bool()>& condition) {
    constexpr int patience = 120'000; // ms; only a failing test comes near it
    return QTest::qWaitFor(condition, patience);
}

void WindowTest::settle() {
    QApplication::processEvents();
    EXPECT_TRUE(await([this] { return window.playback().isPlaying() || !window.playback().isMoving(); }));
}

void WindowTest::pressWithoutWaiting(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QWidget* popup = QApplication::activePopupWidget();
    QTest::keyClick((popup ? popup : &window)->windowHandle(), key, modifiers);
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    pressWithoutWaiting(key, modifiers);
    settle();
}

void WindowTest::click(QWidget* widget, QPoint at) {
    ASSERT_TRUE(widget->isVisible());
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), at.isNull() ? widget->rect().center() : at));
    settle();
}

void WindowTest::paste(QWidget* into, const QString& text) {
    click(into);
    QApplication::clipboard()->setText(text);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
}

void WindowTest::whenOpen(std::function<bool(QWidget&)> handle) {
    auto* watch = new QTimer(&window);
    QObject::connect(watch, &QTimer::timeout, &window, [this, watch, handle = std::move(handle)] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || !handle(*dialog)) return;
        watch->stop();
        window.activateWindow(); // as a window manager would
    });
    watch->start(1);
}

void WindowTest::answerNextQuestion(int standardButton) {
    question.clear();
    whenOpen([this, standardButton](QWidget& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (!box) return false;
        question = box->text().toStdString();
        QTest::mouseClick(box->button(QMessageBox::StandardButton(standardButton)), Qt::LeftButton);
        return true;
    });
}

void WindowTest::typeIntoNextDialog(const QString& text) {
    whenOpen([text](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>();
        if (!field || !field->hasFocus()) return false;
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
        return true;
    });
}

void WindowTest::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &release);
    settle();
}

void WindowTest::chooseInMenu(const QString& submenu, const QString& entry) {
    const auto in = [](QMenu* menu, const QString& text) {
        Q_EMIT menu->aboutToShow();
        for (QAction* action : menu->actions())
            if (action->text() == text) return action;
        throw std::runtime_error("no such entry: " + text.toStdString());
    };
    QMenu* menu = window.lab().widget("menu")->findChild<QMenu*>();
    in(submenu.isEmpty() ? menu : in(menu, submenu)->menu(), entry)->trigger();
    settle();
}

void WindowTest::showTab(const QString& title) {
    for (QTabBar* tabs : window.findChildren<QTabBar*>())
        for (int i = 0; i < tabs->count(); ++i)
            if (tabs->tabText(i) == title) return click(tabs, tabs->tabRect(i).center());
    FAIL() << "no such tab";
}

QWidget* WindowTest::button(const QString& text) {
    for (QAbstractButton* candidate : window.findChildren<QAbstractButton*>())
        if (candidate->text() == text && candidate->isVisible()) return candidate;
    throw std::runtime_error("no such button: " + text.toStdString());
}

std::string WindowTest::notices() {
    std::string all;
    for (const Notice* notice : window.findChildren<Notice*>())
        if (notice->isVisible()) all += notice->text().toStdString() + '\n';
    return all;
}

std::string WindowTest::chip() {
    return find<WorldChip>()->text().toStdString();
}

} // namespace gclab
