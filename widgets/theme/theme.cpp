#include "widgets/theme/theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QToolTip>
#include <QWidget>

namespace gclab {
namespace {

constexpr double baseEm = 13;
// What the application's palette and font cannot hold is kept beside them, in its properties.
constexpr const char *hidesInternalsKey = "hidesInternals", *reducesMotionKey = "reducesMotion",
                     *hanFontKey = "hanFont";

QVariant worn(const char* key) {
    const QCoreApplication* application = QCoreApplication::instance();
    return application ? application->property(key) : QVariant();
}

QStringList withFallbacks(const char* family, const char* generic) {
    const QString han = worn(hanFontKey).toString();
    return han.isEmpty() ? QStringList{family, generic} : QStringList{family, han, generic};
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.window);
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.well);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.running);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.isDark() ? theme.accent.lighter(120) : theme.running);
    palette.setColor(QPalette::Mid, theme.border);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.panel, theme.muted, 0.6));
    }
    return palette;
}

// Spin boxes, combo boxes and check boxes are left to Fusion: a styled one needs image files for its arrows.
constexpr const char* sheetPattern = R"(
QFrame[role="panel"] { background: @panel; border: 1px solid @border; border-radius: @large; }
QFrame[role="well"] { background: @well; border: 1px solid @border; border-radius: @medium; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="heading"] { color: @muted; font-weight: 600; }
QLabel[role="title"] { font-weight: 600; padding: 0 @large; }
QPushButton, QToolButton { background: @panel; border: 1px solid @border; border-radius: @medium;
    padding: @medium @large; icon-size: @icon; }
QPushButton:hover, QToolButton:hover { background: @hover; }
QPushButton:focus, QToolButton:focus { border-color: @accent; }
QPushButton:pressed, QToolButton:pressed, QPushButton:checked, QToolButton:checked { background: @soft; }
QToolButton::menu-indicator { image: none; }
QAbstractButton[role="primary"], QAbstractButton[role="primary"]:checked { background: @running;
    border-color: @running; color: white; }
QAbstractButton[role="primary"]:hover { background: @accent; }
QAbstractButton[role="primary"]:focus { border-color: @text; }
QAbstractButton[role="primary"]:disabled { background: @panel; border-color: @border; color: @muted; }
QAbstractButton[role="flat"] { border-color: transparent; padding: @tiny @medium; color: @muted; }
QAbstractButton[role="flat"]:checked, QAbstractButton[role="flat"]:hover { color: @text; }
QAbstractButton[role="flat"]:focus { border-color: @accent; }
QAbstractButton[role="flat"]:disabled { color: @border; }
QAbstractButton[role="outlined"] { background: transparent; border-color: @accent; padding: @tiny @medium; }
QAbstractButton[role="outlined"]:hover, QAbstractButton[role="outlined"]:focus { background: @panel; }
QAbstractButton[role="tool"] { padding: @tiny @small; }
QAbstractButton[alarming="true"] { background: @stopped; border-color: @stopped; color: white; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QFileDialog QToolButton { padding: @tiny; }
QTabWidget::pane { border: none; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { background: transparent; color: @muted; font-weight: 500; padding: @small 1px; margin-right: @large;
    border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QTabBar::tab:selected:focus { background: @soft; }
QTabBar QToolButton { padding: 0; border-radius: 0; border: none; }
QLineEdit { background: @well; border: 1px solid @border; border-radius: @small; padding: @small; }
QCheckBox::indicator { width: @box; height: @box; }
QCheckBox::indicator:unchecked { background: @well; border: 1px solid @muted; border-radius: @tiny; }
QLineEdit:focus { border-color: @accent; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { background: transparent; border: none; padding: 0; }
QMenuBar { background: @window; }
QMenuBar::item { background: transparent; padding: @small @medium; border-radius: @small; }
QMenuBar::item:selected { background: @soft; }
QMenu { background: @panel; border: 1px solid @border; padding: @small; }
QMenu::item { padding: @small @large; border-radius: @small; }
QMenu::item:selected { background: @soft; color: @text; }
QMenu::item:disabled { color: @muted; }
QMenu::separator { height: 1px; background: @border; margin: @small; }
QToolTip { background: @panel; color: @text; border: 1px solid @muted; padding: @small; }
QSplitter::handle { background: transparent; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: @large; }
QScrollBar:horizontal { height: @large; }
QScrollBar::handle { background: @handle; border-radius: @tiny; margin: @tiny; }
QScrollBar::handle:vertical { min-height: @long; }
QScrollBar::handle:horizontal { min-width: @long; }
QScrollBar::handle:hover { background: @muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QAbstractScrollArea::corner { background: transparent; }
QSlider:horizontal { min-height: @long; }
QSlider::groove:horizontal { height: @small; background: @handle; border-radius: 1px; }
QSlider::sub-page:horizontal { background: @accent; border-radius: 1px; }
QSlider::handle:horizontal:focus { background: @text; }
QSlider::handle:horizontal { background: @accent; width: @knob; margin: -@medium 0; border-radius: @medium; }
)";

QString sheetOf(const Theme& theme) {
    const auto pixels = [](int count) { return QString::number(count) + "px"; };
    const int small = theme.px(0.3), medium = theme.px(0.45);
    const std::pair<const char*, QString> values[] = {
        {"@window", theme.window.name()},
        {"@panel", theme.panel.name()},
        {"@well", theme.well.name()},
        {"@border", theme.border.name()},
        {"@text", theme.text.name()},
        {"@muted", theme.muted.name()},
        {"@accent", theme.accent.name()},
        {"@soft", theme.accentSoft.name()},
        {"@stopped", theme.stopped.name()},
        {"@running", theme.running.name()},
        {"@hover", blend(theme.panel, theme.accentSoft, 0.5).name()},
        {"@handle", blend(theme.panel, theme.muted, 0.35).name()},
        {"@tiny", pixels(theme.px(0.18))},
        {"@small", pixels(small)},
        {"@medium", pixels(medium)},
        {"@large", pixels(theme.px(0.77))},
        {"@long", pixels(theme.px(1.6))},
        {"@icon", pixels(theme.px(1.23))},
        {"@box", pixels(theme.px(1))},
        {"@knob", pixels(small + 2 * medium)},
    };
    QString sheet = sheetPattern;
    for (const auto& [name, value] : values) sheet.replace(QLatin1String(name), value);
    return sheet;
}

} // namespace

// The spaces' colours differ in lightness as well as hue, which keeps them apart for colour-blind eyes.
Theme::Theme(ThemeKind themeKind, double zoom) : kind(themeKind), em(qRound(baseEm * zoom)) {
    const auto pick = [this](QRgb light, QRgb dark) { return QColor(isDark() ? dark : light); };
    window = pick(0xe9ecf1, 0x15171c);
    panel = pick(0xffffff, 0x1e2128);
    well = pick(0xf3f5f8, 0x14161b);
    border = pick(0xd3d8e0, 0x313641);
    text = pick(0x171a21, 0xe6e9ef);
    muted = pick(0x5b6577, 0x98a1b2);
    accent = pick(0x4a7dfc, 0x5b8cff);
    accentSoft = pick(0xdbe6fd, 0x33405c);
    stopped = pick(0xd9482f, 0xe5604d);
    running = pick(0x2b6cdf, 0x3f74ea);
    eden = pick(0x45c98f, 0x3ccb94);
    survivor = pick(0xf5c04e, 0xf2b93b);
    old = pick(0x6a9cf5, 0x5b93f5);
    humongous = pick(0xefc0f0, 0xebb8ee);
    neutral = pick(0x9aa3b5, 0x8b94a7);
    ink = QColor(0x10141a);
}

Theme Theme::current() {
    const bool dark = QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
    const int size = QGuiApplication::font().pixelSize();
    Theme theme(dark ? ThemeKind::Dark : ThemeKind::Light, size > 0 ? size / baseEm : 1);
    theme.showsInternals = !worn(hidesInternalsKey).toBool();
    theme.reducesMotion = worn(reducesMotionKey).toBool();
    return theme;
}

void Theme::preferHanFont(const QString& family) {
    qApp->setProperty(hanFontKey, family);
}

void Theme::apply() const {
    applyPaletteAndFont();
    applyStyleSheet();
}

void Theme::applyPaletteAndFont() const {
    qApp->setProperty(hidesInternalsKey, !showsInternals);
    qApp->setProperty(reducesMotionKey, reducesMotion);
    qApp->setStyleSheet({}); // a sheet pins each widget's palette and font
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(*this));
    QApplication::setFont(font());
    QToolTip::setFont(font());
}

void Theme::applyStyleSheet() const {
    qApp->setStyleSheet(sheetOf(*this));
}

QColor Theme::colourOf(SpaceKind space) const {
    switch (space) {
    case SpaceKind::Eden: return eden;
    case SpaceKind::Half:
    case SpaceKind::Survivor: return survivor;
    case SpaceKind::Whole:
    case SpaceKind::Old: return old;
    case SpaceKind::Free: return neutral;
    default: return humongous;
    }
}

QColor Theme::colourOf(Activity activity) const {
    switch (activity) {
    case Activity::Running: return eden;
    case Activity::Stopped: return blend(panel, stopped, 0.8);
    case Activity::Copying:
    case Activity::Sweeping:
    case Activity::Moving: return survivor;
    case Activity::Cards:
    case Activity::Marking: return old;
    case Activity::Stealing:
    case Activity::Blocked: return humongous;
    case Activity::Precleaning:
    case Activity::Refining:
    case Activity::Planning:
    case Activity::Adjusting: return {0x8fd3e0};
    default: return neutral;
    }
}

QColor Theme::colourOf(Actor actor) const {
    static constexpr QRgb onDark[] = {0xd7a2f5, 0x7fe0ee, 0xff9fbd, 0xc6e377, 0xffb784, 0xb3b8ff};
    static constexpr QRgb onLight[] = {0x8a3fc0, 0x087a8c, 0xc22f66, 0x567a0a, 0xb4540a, 0x4a50c8};
    const size_t index = actor.index % std::size(onDark);
    return {isDark() ? onDark[index] : onLight[index]};
}

QFont Theme::font(double scale, QFont::Weight weight) const {
    QFont result(withFallbacks("Inter", "sans-serif"));
    result.setPixelSize(std::max(1, px(scale)));
    result.setWeight(weight);
    result.setHintingPreference(QFont::PreferVerticalHinting);
    result.setStyleStrategy(QFont::PreferNoShaping); // both fonts would turn "0x1" into "0×1", and "->" into an arrow
    return result;
}

QFont Theme::monoFont(double scale) const {
    QFont result = font(scale);
    result.setFamilies(withFallbacks("JetBrains Mono", "monospace"));
    result.setStyleHint(QFont::Monospace, QFont::PreferNoShaping);
    return result;
}

QColor blend(const QColor& bottom, const QColor& top, double share) {
    const auto mix = [share](int from, int to) { return qRound(from + (to - from) * share); };
    return {mix(bottom.red(), top.red()), mix(bottom.green(), top.green()), mix(bottom.blue(), top.blue())};
}

void makeOpaque(QWidget& widget) {
    widget.setBackgroundRole(QPalette::Base);
    widget.setAutoFillBackground(true);
}

} // namespace gclab
