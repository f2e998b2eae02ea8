#include "widgets/course/choice_button.h"

#include "widgets/controls/controls.h"
#include "widgets/course/prose_label.h"
#include "widgets/course/spotlight.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace gclab {

ChoiceButton::ChoiceButton(QString badge, const QString& html, Look look) : badge_(std::move(badge)), look_(look) {
    auto* label = new ProseLabel(1);
    makeRow(this, 0)->addWidget(label, 0, Qt::AlignVCenter);
    label->setHtml(look == Look::Missed ? html + " <span class=muted>" + tr("(missed)").toHtmlEscaped() + "</span>"
                                        : html);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setFocusPolicy(Qt::NoFocus);
    setAccessibleName(label->plainText());
    if (look == Look::Taken || look == Look::Right || look == Look::Wrong)
        setAccessibleDescription(look == Look::Taken ? tr("chosen") : look == Look::Right ? tr("right") : tr("wrong"));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    fit();
}

QString ChoiceButton::letterOf(size_t index) {
    return QChar(char16_t(u'A' + index));
}

QColor ChoiceButton::colourOf(bool right) {
    const Theme theme = Theme::current();
    return right ? theme.eden.darker(theme.isDark() ? 100 : 140) : theme.stopped;
}

void ChoiceButton::fit() {
    const Theme theme = Theme::current();
    layout()->setContentsMargins(theme.px(2.5), theme.px(0.5), theme.px(0.4), theme.px(0.4));
}

void ChoiceButton::changeEvent(QEvent* event) {
    if (isThemeChange(event) && layout()) fit();
    QAbstractButton::changeEvent(event);
}

void ChoiceButton::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    const bool isJudged = look_ == Look::Right || look_ == Look::Wrong || look_ == Look::Missed,
               isMarked = isJudged || look_ == Look::Taken;
    const QColor colour = isJudged ? colourOf(look_ == Look::Right) : isMarked ? Spotlight::colour() : theme.muted;
    const bool isHovered = underMouse() && focusPolicy() != Qt::NoFocus;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() || isHovered ? theme.accent : isMarked ? colour : theme.border, hasFocus() ? 2 : 1));
    painter.setBrush(isHovered ? blend(theme.panel, theme.accentSoft, 0.5)
                               : blend(theme.panel, colour, isMarked ? 0.1 : 0));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 0.45 * theme.em, 0.45 * theme.em);

    const double size = 1.5 * theme.em;
    const QRectF disc(0.55 * theme.em, (height() - size) / 2, size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isMarked ? colour : blend(theme.panel, theme.muted, 0.2));
    painter.drawEllipse(disc);
    painter.setPen(isMarked ? theme.panel : theme.text);
    painter.setFont(theme.font(0.85, QFont::DemiBold));
    painter.drawText(disc, Qt::AlignCenter,
                     look_ == Look::Right    ? "✓"
                     : look_ == Look::Wrong  ? "✗"
                     : look_ == Look::Missed ? "!"
                                             : badge_);
}

} // namespace gclab
