#include "widgets/controls/picker_button.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QStyleOptionToolButton>
#include <QStylePainter>

namespace gclab {

PickerButton::PickerButton(const QString& name, double ems) : ems_(ems), wordings_{name} {
    setAccessibleName(name);
    setToolTip(name);
    setMenu(new QMenu(this));
    setPopupMode(InstantPopup);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
}

void PickerButton::setChoice(const QStringList& wordings) {
    wordings_ = wordings;
    setText(wordings.first());
}

QSize PickerButton::sizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(ems_), theme.px(2.4)};
}

QSize PickerButton::minimumSizeHint() const {
    return {sizeHint().width() * 3 / 5, sizeHint().height()};
}

void PickerButton::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QStylePainter painter(this);
    QStyleOptionToolButton frame;
    initStyleOption(&frame);
    frame.text.clear();
    painter.drawComplexControl(QStyle::CC_ToolButton, frame);

    const int side = theme.px(1), margin = theme.px(0.7);
    const QRect arrow(width() - margin - side, (height() - side) / 2, side, side);
    iconOf(Glyph::Down).paint(&painter, arrow);
    const QRect room(margin, 0, arrow.left() - margin - 2, height());
    painter.setPen(theme.text);
    painter.drawText(room, Qt::AlignVCenter, fitting(wordings_, fontMetrics(), room.width()));
}

} // namespace gclab
