#include "app/window/appearance.h"

#include "widgets/theme/theme.h"

#include <QAction>
#include <QEvent>
#include <QSettings>
#include <QWidget>

namespace gclab {
namespace {

constexpr const char *darkKey = "dark", *zoomKey = "zoomPercent";
constexpr int zoomStep = 10, leastZoom = 80, mostZoom = 200;
constexpr QSize largeWindow(1750, 950);

} // namespace

Appearance::Appearance(QWidget& window)
    : QObject(&window), window_(window), dark_(QSettings().value(darkKey, Theme::current().isDark()).toBool()) {
    if (const int percent = QSettings().value(zoomKey).toInt()) chosenZoom_ = percent;
    window.installEventFilter(this);
    apply();
}

QList<QAction*> Appearance::makeActions() {
    const auto add = [this](const QString& name, const QList<QKeySequence>& keys, auto act) {
        QAction* action = window_.addAction(name, this, act);
        action->setShortcuts(keys);
        return action;
    };
    const auto turnTheme = [this] {
        dark_ = !dark_;
        QSettings().setValue(darkKey, dark_);
        apply();
    };
    return {add(tr("Light or dark"), {Qt::CTRL | Qt::Key_T}, turnTheme),
            add(tr("Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                [this] { chooseZoom(zoomPercent() + zoomStep); }),
            add(tr("Smaller text"), {Qt::CTRL | Qt::Key_Minus}, [this] { chooseZoom(zoomPercent() - zoomStep); }),
            add(tr("Normal text"), {Qt::CTRL | Qt::Key_0}, [this] { chooseZoom(std::nullopt); }),
            add(tr("Full screen"), {Qt::Key_F11},
                [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); })};
}

int Appearance::zoomPercent() const {
    const bool isLarge = window_.size().boundedTo(largeWindow) == largeWindow;
    return std::clamp(chosenZoom_.value_or(isLarge ? 120 : 100), leastZoom, mostZoom);
}

void Appearance::chooseZoom(std::optional<int> percent) {
    chosenZoom_ = percent;
    QSettings().setValue(zoomKey, percent.value_or(0));
    apply();
}

void Appearance::apply() {
    appliedZoom_ = zoomPercent();
    Theme(dark_ ? ThemeKind::Dark : ThemeKind::Light, appliedZoom_ / 100.0).apply();
}

bool Appearance::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize && zoomPercent() != appliedZoom_) apply();
    return false;
}

} // namespace gclab
