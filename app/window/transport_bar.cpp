#include "app/window/transport_bar.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace gclab {
namespace {

constexpr int buttonGap = 5;
constexpr double speedWidth = 8.5, iconButtonWidth = 2.7; // ems

/// As Lab::controlNames() has them, in the order of the buttons.
constexpr std::array buttonNames{"restart", "back", "play", "step", "phase", "next-gc"};

QString textOf(Speed speed) {
    if (speed.isFull()) return TransportBar::tr("Full speed");
    if (speed.rate() < 1) return TransportBar::tr("A step every %1 s").arg(1 / speed.rate());
    if (speed.rate() > 100) return TransportBar::tr("%L1 steps/s").arg(int(speed.rate()));
    return TransportBar::tr("%Ln step(s) a second", nullptr, int(speed.rate()));
}

} // namespace

TransportBar::TransportBar() : speedText_(makeLabel({}, "muted")), slider_(new QSlider(Qt::Horizontal)) {
    using enum Transport;
    setObjectName("transport");
    bind(PlayOrPause, tr("Play or pause"), {Qt::Key_Space});
    bind(Step, tr("Step"), {Qt::Key_Right, Qt::Key_PageDown});
    bind(Back, tr("Back"), {Qt::Key_Left, Qt::Key_PageUp});
    bind(NextPhase, tr("Next phase"), {Qt::Key_P});
    bind(PreviousPhase, tr("Previous phase"), {Qt::SHIFT | Qt::Key_P});
    bind(NextCollection, tr("Next collection"), {Qt::Key_N});
    bind(PreviousCollection, tr("Previous collection"), {Qt::SHIFT | Qt::Key_N});
    bind(ToggleFold, tr("Open or close a folded step"), {Qt::Key_O});
    bind(Restart, tr("Restart"), {Qt::Key_Home});

    QBoxLayout* row = makeRow(this, buttonGap);
    const auto addButton = [&](Glyph glyph, const QString& text, const QString& tip, Transport command,
                               Transport withShift) {
        QToolButton* button = makeIconButton(glyph, text, glyph == Glyph::Play ? "primary" : "");
        button->setObjectName(buttonNames.at(buttons_.size()));
        button->setToolTip(tip);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        button->setAutoRepeat(command == Step || command == Back);
        connect(button, &QToolButton::clicked, this, [this, command, withShift] {
            Q_EMIT commanded(QGuiApplication::keyboardModifiers() & Qt::ShiftModifier ? withShift : command);
        });
        row->addWidget(button);
        return buttons_.emplace_back(button);
    };
    addButton(Glyph::Restart, tr("Restart"), tr("Restart (Home)"), Restart, Restart);
    addButton(Glyph::Back, tr("Back"), tr("One step back (Left or Page Up)"), Back, Back);
    play_ = addButton(Glyph::Play, tr("Play"), tr("Play or pause (Space)"), PlayOrPause, PlayOrPause);
    addButton(Glyph::Step, tr("Step"), tr("One step on (Right or Page Down)"), Step, Step);
    addButton(Glyph::Phase, tr("Phase"), tr("Next phase (P); with Shift, the previous"), NextPhase, PreviousPhase);
    addButton(Glyph::Collection, tr("Next GC"), tr("Next collection (N); with Shift, the previous"), NextCollection,
              PreviousCollection);

    slider_->setRange(0, Speed::full);
    slider_->setObjectName("speed");
    slider_->setPageStep(1);
    slider_->setAccessibleName(tr("Speed"));
    slider_->setToolTip(tr("Speed ([ and ]). At full speed nothing is recorded but the totals."));
    slider_->setFocusPolicy(Qt::TabFocus);
    connect(slider_, &QSlider::valueChanged, this, [this](int notch) { Q_EMIT speedChosen({notch}); });
    const auto bindSpeed = [this](const QString& name, Qt::Key key, int change) {
        addAction(name, key, this, [this, change] { slider_->setValue(slider_->value() + change); });
    };
    bindSpeed(tr("Faster"), Qt::Key_BracketRight, 1);
    bindSpeed(tr("Slower"), Qt::Key_BracketLeft, -1);
    speedText_->setWordWrap(false);
    QBoxLayout* speed = makeColumn(nullptr, 0);
    speed->addWidget(speedText_);
    speed->addWidget(slider_);
    row->addSpacing(buttonGap);
    row->addLayout(speed, 1);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
}

void TransportBar::bind(Transport command, const QString& name, const QList<QKeySequence>& keys) {
    QAction* action = addAction(name, this, [this, command] { Q_EMIT commanded(command); });
    action->setShortcuts(keys);
    action->setAutoRepeat(command != Transport::PlayOrPause);
}

void TransportBar::setState(bool isMoving, Speed speed) {
    play_->setText(isMoving ? tr("Pause") : tr("Play"));
    play_->setIcon(iconOf(isMoving ? Glyph::Pause : Glyph::Play, true));
    const QSignalBlocker quiet(slider_);
    slider_->setValue(speed.notch);
    speedText_->setText(textOf(speed));
}

int TransportBar::widthFor(bool withText) const {
    const Theme theme = Theme::current();
    int width = theme.px(withText ? speedWidth : speedWidth * 0.9) + buttonGap;
    for (const QToolButton* button : buttons_) width += widthOf(button, withText) + buttonGap;
    return width;
}

/// Play keeps one width for both of its words, so that its neighbours stay under the pointer.
int TransportBar::widthOf(const QToolButton* button, bool withText) const {
    const Theme theme = Theme::current();
    const QFontMetrics metrics(theme.font());
    if (!withText || button == buttons_.front()) return theme.px(iconButtonWidth);
    const int text = button == play_
                         ? std::max(metrics.horizontalAdvance(tr("Play")), metrics.horizontalAdvance(tr("Pause")))
                         : metrics.horizontalAdvance(button->text());
    constexpr int stylePixels = 14; // the style's own spacing, which does not shrink with the zoom
    return theme.px(iconButtonWidth - 0.5) + std::max(theme.px(1), stylePixels) + text;
}

int TransportBar::leastWidthWithText() const {
    return widthFor(true) - Theme::current().px(speedWidth * 0.15);
}

QSize TransportBar::sizeHint() const {
    return {widthFor(true), QWidget::sizeHint().height()};
}

QSize TransportBar::minimumSizeHint() const {
    return {widthFor(false), sizeHint().height()};
}

void TransportBar::fitButtons() {
    const Theme theme = Theme::current();
    const bool withText = width() >= leastWidthWithText();
    for (QToolButton* button : buttons_) {
        button->setToolButtonStyle(withText && button != buttons_.front() ? Qt::ToolButtonTextBesideIcon
                                                                          : Qt::ToolButtonIconOnly);
        button->setIconSize({theme.px(1.2), theme.px(1.2)});
        button->setFixedWidth(widthOf(button, withText));
    }
    speedText_->setFont(theme.font(0.85));
}

bool TransportBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || isThemeChange(event)) fitButtons();
    return QWidget::event(event);
}

} // namespace gclab
