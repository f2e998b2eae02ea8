#include "tests/app/window/window_fixture.h"
#include "widgets/theme/theme.h"

#include <QSettings>
#include <QToolButton>

namespace gclab {
namespace {

using AppearanceTest = WindowTest;

TEST_F(AppearanceTest, ANewWindowWearsTheRememberedThemeAndZoomThroughout) {
    QSettings().setValue("dark", true);
    QSettings().setValue("zoomPercent", 80);
    const Theme chosen(ThemeKind::Dark, 0.8);
    Theme(ThemeKind::Light, 2).apply();

    MainWindow next;
    next.show();
    const QWidget* button = next.findChild<QToolButton*>("play");
    EXPECT_EQ(button->font().family(), chosen.font().family());
    EXPECT_EQ(button->font().pixelSize(), chosen.px(1));
    EXPECT_EQ(next.findChild<QWidget*>("heap")->palette().color(QPalette::Base), chosen.panel);
    Theme(ThemeKind::Light).apply();
}

} // namespace
} // namespace gclab
