#include "app/window/appearance.h"

#include "widgets/theme/theme.h"

#include <QAction>
#include <QCoreApplication>
#include <QSettings>
#include <QWidget>

namespace gclab {
namespace {

struct Appearance {
    Q_DECLARE_TR_FUNCTIONS(Appearance)

public:
    bool dark = QSettings().value("dark", Theme::current().isDark()).toBool();
    int zoomPercent = QSettings().value("zoomPercent", 100).toInt();

    void apply() {
        zoomPercent = std::clamp(zoomPercent, 80, 200);
        Theme(dark ? ThemeKind::Dark : ThemeKind::Light, zoomPercent / 100.0).apply();
    }

    void keep() {
        apply();
        QSettings settings;
        settings.setValue("dark", dark);
        settings.setValue("zoomPercent", zoomPercent);
    }
};

} // namespace

void restoreAppearance() {
    Appearance().apply();
}

QList<QAction*> makeAppearanceActions(QWidget& window) {
    const auto appearance = std::make_shared<Appearance>();
    const auto zoom = [&](const QString& name, const QList<QKeySequence>& keys, int change) {
        QAction* action = window.addAction(name, [appearance, change] {
            appearance->zoomPercent = change == 0 ? 100 : appearance->zoomPercent + change;
            appearance->keep();
        });
        action->setShortcuts(keys);
        return action;
    };
    return {window.addAction(Appearance::tr("Light or dark"), Qt::CTRL | Qt::Key_T,
                             [appearance] {
                                 appearance->dark = !appearance->dark;
                                 appearance->keep();
                             }),
            zoom(Appearance::tr("Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 10),
            zoom(Appearance::tr("Smaller text"), {Qt::CTRL | Qt::Key_Minus}, -10),
            zoom(Appearance::tr("Normal text"), {Qt::CTRL | Qt::Key_0}, 0),
            window.addAction(Appearance::tr("Full screen"), Qt::Key_F11,
                             [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); })};
}

} // namespace gclab
