#include "widgets/course/spotlight.h"

#include "widgets/theme/theme.h"

#include <QEvent>
#include <QPainter>

namespace gclab {
namespace {

/// A whole widget is ringed from outside, so that none of its own text is covered.
void paintMark(QPainter& painter, const Theme& theme, const Spotlight::Mark& mark) {
    const double em = theme.em, thickness = 0.22 * em, out = 0.24 * em;
    const QRectF room =
        QRectF(mark.widget->rect()).adjusted(thickness / 2, thickness / 2, -thickness / 2, -thickness / 2);
    const QMarginsF around(out, out, out, out);
    const QRectF ring = mark.rect.isEmpty() ? QRectF(mark.widget->rect()) + around : (mark.rect + around) & room;
    const bool isOpen = mark.style == Spotlight::Style::Candidate;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Spotlight::colour(), isOpen ? 0.12 * em : thickness, isOpen ? Qt::DashLine : Qt::SolidLine));
    painter.drawRoundedRect(ring, 0.55 * em, 0.55 * em);
    if (mark.badge.isEmpty()) return;

    const double size = 1.35 * em;
    const QRectF disc(std::min(ring.right() - 0.75 * size, room.right() - size),
                      std::max(ring.top() - 0.4 * size, room.top()), size, size);
    painter.setPen(QPen(Spotlight::colour(), 0.12 * em));
    painter.setBrush(isOpen ? theme.panel : Spotlight::colour());
    painter.drawEllipse(disc);
    painter.setPen(isOpen ? theme.text : theme.panel);
    painter.setFont(theme.font(0.85, QFont::Bold));
    painter.drawText(disc, Qt::AlignCenter, mark.badge);
}

} // namespace

Spotlight::Spotlight(QWidget& window, std::function<std::vector<Mark>()> marks)
    : QWidget(&window), marks_(std::move(marks)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(window.size());
    window.installEventFilter(this);
    show();
}

QColor Spotlight::colour() {
    return {Theme::current().isDark() ? QRgb(0xff6ec7) : QRgb(0xc4127f)};
}

bool Spotlight::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) resize(parentWidget()->size());
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move || event->type() == QEvent::Hide) update();
    return false;
}

void Spotlight::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : marks()) {
        if (!mark.widget || !mark.widget->isVisible()) continue;
        mark.widget->installEventFilter(this);
        painter.save();
        painter.translate(mark.widget->mapTo(parentWidget(), QPoint()));

        paintMark(painter, Theme::current(), mark);
        painter.restore();
    }
}

} // namespace gclab
