#include "widgets/controls/notice.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace gclab {

Notice::Notice(QWidget* parent) : QFrame(parent), label_(makeLabel()) {
    QBoxLayout* row = makeRow(this, 6);
    row->setContentsMargins(10, 6, 6, 6);
    row->addWidget(label_, 1);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    hide();
}

void Notice::say(const QString& text, Tone tone) {
    constexpr qsizetype longest = 700; // a message may quote the user's text, and must leave room for the rest
    label_->setText(text.size() > longest ? text.left(longest) + QChar(0x2026) : text);
    tone_ = tone;
    setVisible(!text.isEmpty());
    update();
}

QString Notice::text() const {
    return label_->text();
}

void Notice::addButton(QWidget* button) {
    layout()->addWidget(button);
}

void Notice::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    const QColor tint = tone_ == Tone::Error ? theme.stopped : theme.accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(theme.panel, tint, 0.6));
    painter.setBrush(blend(theme.panel, tint, 0.16));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme.px(0.45), theme.px(0.45));
}

} // namespace gclab
