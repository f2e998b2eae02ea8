#include "widgets/heap/narration_box.h"

#include "widgets/picture/pen.h"
#include "widgets/text/quantities.h"

#include <QPainter>
#include <QToolButton>

namespace gclab {

void paintNarration(QPainter& painter, const Theme& theme, const QRectF& rect, const Narration& narration,
                    double corner) {
    const Pen pen(painter, theme);
    pen.box(rect, theme.accentSoft, {}, 0.6);
    const double unit = rect.height() / 5.4; // a headline and two lines of reason
    const QRectF inner = rect.adjusted(unit, 0.45 * unit, -unit, -0.3 * unit);
    const QRectF headline(inner.topLeft(), QSizeF(inner.width() - corner, 1.9 * unit)),
        reason = inner.adjusted(0, 1.95 * unit, 0, 0);
    const auto largestFont = [&](double scale, QFont::Weight weight, const auto& fits) {
        QFont font = theme.font(scale * unit / theme.em, weight);
        while (font.pixelSize() > 0.75 * unit && !fits(font)) font.setPixelSize(font.pixelSize() - 1);
        return font;
    };
    const auto headlineFits = [&](const QFont& font) { return widthOf(font, narration.headline) <= headline.width(); };
    pen.text(headline, {narration.headline}, largestFont(1.3, QFont::DemiBold, headlineFits), theme.text,
             Qt::AlignLeft);
    QString words = narration.reason;
    for (const char* unitName : {"B", "KB", "MB", "#"}) // a line must not end between a figure and its unit
        words.replace(QStringLiteral(" ") + unitName, QChar(QChar::Nbsp) + QString(unitName));
    painter.setFont(largestFont(1.05, QFont::Normal, [&](const QFont& font) {
        return QFontMetricsF(font).boundingRect(reason, Qt::TextWordWrap, words).height() <= reason.height();
    }));
    painter.drawText(reason.adjusted(0, -0.2 * unit, 0, 0), Qt::TextWordWrap | Qt::AlignVCenter, words);
}

NarrationBox::NarrationBox(QWidget* parent) : QWidget(parent), fold_(new QToolButton(this)) {
    setObjectName("narration");
    fold_->setObjectName("fold");
    fold_->setProperty("role", "outlined");
    fold_->setFocusPolicy(Qt::TabFocus);
    fold_->hide();
    connect(fold_, &QToolButton::clicked, this, &NarrationBox::foldClicked);
}

void NarrationBox::setMoment(const Moment* moment) {
    narration_ = moment ? narrate(*moment) : Narration();
    setAccessibleName(narration_.headline);
    setAccessibleDescription(narration_.reason);
    const bool isFolded = moment && moment->parts > 1;
    if (isFolded) {
        const QString parts = countText(moment->parts);
        fold_->setText(moment->position.part == Position::whole
                           ? tr("Open these %1 steps").arg(parts)
                           : tr("%1 of %2 · Fold again").arg(countText(moment->position.part + 1), parts));
        placeButton();
    }
    fold_->setVisible(isFolded);
    update();
}

void NarrationBox::placeButton() {
    const int margin = height() / 10;
    fold_->adjustSize();
    fold_->move(width() - fold_->width() - margin, margin);
}

void NarrationBox::resizeEvent(QResizeEvent*) {
    placeButton();
}

void NarrationBox::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintNarration(painter, Theme::current(), rect(), narration_, fold_->isHidden() ? 0 : fold_->width());
}

} // namespace gclab
