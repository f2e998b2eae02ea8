#include "widgets/course/page_strip.h"

#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace gclab {

PageStrip::PageStrip() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Pages of the lesson"));
}

void PageStrip::setPage(size_t page, size_t pages) {
    page_ = page;
    pages_ = pages;
    update();
}

QSize PageStrip::sizeHint() const {
    return {1, Theme::current().px(0.9)};
}

void PageStrip::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (size_t page = 0; page < pages_; ++page) {
        const double pitch = width() / double(pages_), thickness = theme.em * (page == page_ ? 0.5 : 0.28);
        painter.setBrush(page <= page_ ? theme.accent : theme.border);
        painter.drawRoundedRect(QRectF(pitch * double(page), (height() - thickness) / 2, pitch * 0.88, thickness), 2,
                                2);
    }
}

void PageStrip::mousePressEvent(QMouseEvent* event) {
    const auto page = size_t(std::max(0.0, event->position().x()) / width() * double(pages_));
    if (page < pages_) Q_EMIT pageRequested(page);
}

} // namespace gclab
