#include "tests/app/hands/hands_fixture.h"

#include "app/hands/hands_on.h"
#include "app/scenario/examples.h"
#include "widgets/hands/tool_strip.h"
#include "widgets/heap/heap_view.h"
#include "widgets/text/names.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>

namespace gclab {

void HandsTest::openEmptyHeap(CollectorId collector) {
    FlagSet flags;
    flags.choose(collector);
    flags.verify = true;
    QTimer discard; // what was done in the run before, if gclab asks
    discard.callOnTimeout([this] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            box->button(QMessageBox::Discard)->click();
            window.activateWindow(); // as a window manager would
        }
    });
    discard.start(1);
    window.showExample(emptyHeapExample(), flags);
    discard.stop();
    awaitRest();
}

void HandsTest::awaitRest() {
    QApplication::processEvents();
    ASSERT_TRUE(
        await([this] { return !window.findChild<HandsOn*>()->isRerunning() && !window.playback().isMoving(); }));
}

void HandsTest::use(const QString& tool, const QStringList& entries) {
    click(button(tool));
    choose(entries);
}

void HandsTest::choose(const QStringList& entries) {
    for (const QString& words : entries) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu) throw std::runtime_error("no menu is open for " + words.toStdString() + "; " + hint());
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find_if(actions, [&](QAction* each) { return each->text().startsWith(words); });
        if (found == actions.end()) throw std::runtime_error(words.toStdString() + " is not among " + menuText());
        QMenu* submenu = (*found)->menu();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        if (submenu) await([submenu] { return submenu->isVisible(); });
    }
    window.activateWindow(); // as a window manager would
    await([this] { return window.isActiveWindow(); });
    awaitRest();
}

std::string HandsTest::menuText() {
    QString text;
    if (const QWidget* menu = QApplication::activePopupWidget())
        for (const QAction* entry : menu->actions())
            text += (entry->isEnabled() ? entry->text() : '[' + entry->text() + ']') + '\n';
    return text.toStdString();
}

ObjectId HandsTest::makeNode() {
    use("+ New", {"new Node"});
    const auto* assigned = headline<event::RootAssigned>();
    if (!assigned) throw std::runtime_error("no Node was made");
    return assigned->after;
}

HeapView& HandsTest::view() {
    return *find<HeapView>();
}

QPointF HandsTest::centreOf(ObjectId object) {
    if (view().rectOf(object).isEmpty()) throw std::runtime_error("no box for " + std::to_string(number(object)));
    return view().rectOf(object).center();
}

QPoint HandsTest::inWindow(QPointF point) {
    return view().mapTo(&window, point.toPoint());
}

void HandsTest::pressOn(ObjectId object) {
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, inWindow(centreOf(object)));
}

void HandsTest::moveTo(QPointF point) {
    QTest::mouseMove(window.windowHandle(), inWindow(point));
}

void HandsTest::releaseOn(ObjectId object) {
    moveTo(centreOf(object));
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, inWindow(centreOf(object)));
    awaitRest();
}

void HandsTest::link(ObjectId holder, const QString& field, ObjectId target) {
    pressOn(holder);
    releaseOn(target);
    choose({objectName(scene(), holder) + '.' + field});
}

QPointF HandsTest::middleOfArrow(ObjectId holder, ObjectId target) {
    for (const auto& [path, reference] : view().arrows())
        if (reference.holder == holder &&
            target == (holder == ObjectId::None ? scene().root(reference.root)->target
                                                : scene().target(holder, reference.offset)))
            return path.pointAtPercent(0.5);
    throw std::runtime_error("no such arrow");
}

void HandsTest::cut(ObjectId holder, ObjectId target) {
    click(&view(), middleOfArrow(holder, target).toPoint());
    awaitRest();
}

void HandsTest::select(ObjectId object) {
    click(&view(), centreOf(object).toPoint());
}

void HandsTest::playOn() {
    while (window.playback().speed().notch < Speed::full - 1) press(Qt::Key_BracketRight);
    press(Qt::Key_Space);
    awaitRest();
}

void HandsTest::stepUntil(const std::function<bool()>& condition) {
    for (int left = 2000; !condition(); press(Qt::Key_Right))
        if (--left == 0) throw std::runtime_error("stepping has not come to that");
}

std::string HandsTest::hint() {
    return find<ToolStrip>()->hint().toStdString();
}

std::string HandsTest::cue() {
    return find<GestureLayer>()->cue().text.toStdString();
}

} // namespace gclab
