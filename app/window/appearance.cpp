#include "app/window/appearance.h"

#include "widgets/theme/theme.h"

#include <QAction>
#include <QEvent>
#include <QScreen>
#include <QSettings>
#include <QWidget>

#include <cmath>

namespace gclab {
namespace {

constexpr const char *darkKey = "dark", *zoomKey = "zoomPercent", *simpleKey = "beginner", *motionKey = "reducedMotion";
constexpr int zoomStep = 10, leastZoom = 70, mostZoom = 400;
constexpr QSize largeWindow(1750, 950);
/// In ems: the least that the window needs with its panels and without them, and what presenter mode aims at.
constexpr QSize leastWindow(58, 38), leastBareWindow(40, 28), presenterWindow(68, 38);

/// The zoom at which that many ems fill the room.
int zoomToFill(QSize room, QSize ems) {
    const double em = std::min(double(room.width()) / ems.width(), double(room.height()) / ems.height());
    return int(100 * em / Theme(ThemeKind::Light).em) / zoomStep * zoomStep;
}

/// A small screen with a scale factor has no room for every panel, and spare pixels in each letter.
int usualZoom(const QScreen& screen) {
    constexpr QSize roomForAll(86, 47); // in ems
    const int sharpEnough = int(std::ceil(100 / screen.devicePixelRatio() / zoomStep)) * zoomStep;
    return std::min(100, std::max(zoomToFill(screen.availableSize(), roomForAll), sharpEnough));
}

} // namespace

Appearance::Appearance(QWidget& window) : QObject(&window), window_(window) {
    const QSettings settings;
    dark_ = settings.value(darkKey, Theme::current().isDark()).toBool();
    isSimple_ = settings.value(simpleKey).toBool();
    reducesMotion_ = settings.value(motionKey).toBool();
    if (const int percent = settings.value(zoomKey).toInt(); percent >= leastZoom && percent <= mostZoom)
        chosenZoom_ = percent;
    window.installEventFilter(this);
    apply();
}

QAction* Appearance::makeSwitch(const QString& name, const QKeySequence& key, bool& value, const char* setting) {
    QAction* action = window_.addAction(name, key);
    action->setCheckable(true);
    action->setChecked(value);
    connect(action, &QAction::toggled, this, [this, &value, setting](bool on) {
        value = on;
        QSettings().setValue(setting, on);
        apply();
    });
    return action;
}

QList<QAction*> Appearance::makeActions() {
    const auto add = [this](const QString& name, const QList<QKeySequence>& keys, auto act) {
        QAction* action = window_.addAction(name, this, act);
        action->setShortcuts(keys);
        return action;
    };
    QAction* simple = makeSwitch(tr("Beginner's level of detail"), Qt::Key_D, isSimple_, simpleKey);
    connect(simple, &QAction::toggled, this, &Appearance::detailChanged);
    return {simple,
            makeSwitch(tr("Dark theme"), Qt::CTRL | Qt::Key_T, dark_, darkKey),
            makeSwitch(tr("Reduced motion"), {}, reducesMotion_, motionKey),
            add(tr("Zoom in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                [this] { chooseZoom(zoomPercent() + zoomStep); }),
            add(tr("Zoom out"), {Qt::CTRL | Qt::Key_Minus}, [this] { chooseZoom(zoomPercent() - zoomStep); }),
            add(tr("Normal size"), {Qt::CTRL | Qt::Key_0}, [this] { chooseZoom(std::nullopt); }),
            add(tr("Full screen"), {Qt::Key_F11},
                [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); })};
}

void Appearance::setPresenting(bool presenting) {
    presenting_ = presenting;
    apply();
}

/// Never so large that the window outgrows the screen.
int Appearance::zoomPercent() const {
    const QSize room = window_.screen()->size().expandedTo(window_.size());
    const bool isLarge = window_.size().boundedTo(largeWindow) == largeWindow;
    const int wanted = presenting_ ? presenterZoom_.value_or(std::max(100, zoomToFill(room, presenterWindow)))
                                   : chosenZoom_.value_or(isLarge ? 120 : usualZoom(*window_.screen()));
    return std::clamp(wanted, leastZoom,
                      std::clamp(zoomToFill(room, presenting_ ? leastBareWindow : leastWindow), 100, mostZoom));
}

void Appearance::chooseZoom(std::optional<int> percent) {
    std::optional<int>& chosen = presenting_ ? presenterZoom_ : chosenZoom_;
    chosen = percent;
    if (percent) chosen = zoomPercent();
    QSettings().setValue(zoomKey, chosenZoom_.value_or(0));
    apply();
}

void Appearance::apply() {
    appliedZoom_ = zoomPercent();
    Theme theme(dark_ ? ThemeKind::Dark : ThemeKind::Light, appliedZoom_ / 100.0);
    theme.showsInternals = !isSimple_;
    theme.reducesMotion = reducesMotion_;
    theme.applyPaletteAndFont();
    if (isBuilt_) return theme.applyStyleSheet();
    // Qt tells a window of them only later, and by then the sheet has pinned what its parts have inherited.
    window_.setFont({});
    window_.setPalette({});
}

bool Appearance::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Polish) { // the window is about to be shown, and has its size
        if (zoomPercent() != appliedZoom_) apply();
        isBuilt_ = true;
        Theme::current().applyStyleSheet();
    }
    if (event->type() == QEvent::Resize && zoomPercent() != appliedZoom_) apply();
    return false;
}

} // namespace gclab
