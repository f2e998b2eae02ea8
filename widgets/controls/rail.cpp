#include "widgets/controls/rail.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace gclab {

Rail::Rail(const QString& title, Glyph arrow) {
    setText(title);
    setIcon(iconOf(arrow));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
}

QSize Rail::sizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(2), theme.px(10)};
}

void Rail::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : theme.border);
    painter.setBrush(underMouse() ? theme.accentSoft : theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme.px(0.6), theme.px(0.6));
    const int side = theme.px(1.2);
    icon().paint(&painter, QRect((width() - side) / 2, theme.px(0.7), side, side));
    painter.rotate(90);
    painter.setFont(theme.font(1, QFont::Medium));
    painter.setPen(theme.muted);
    painter.drawText(QRect(theme.px(2.6), -width(), height(), width()), Qt::AlignVCenter, text());
}

} // namespace gclab
