#include "widgets/hands/tool_strip.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QStyle>
#include <QToolButton>
#include <QToolTip>

namespace gclab {

ToolStrip::ToolStrip() : row_(makeRow(this, 4)) {
    row_->addStretch();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QToolButton* ToolStrip::addTool(Side side, const QString& text, const QString& purpose, Qt::Key key, Filler fill) {
    QToolButton* button = makeButton(text, "tool");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, this, [menu, fill = std::move(fill)] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    // Unlike a button's own menu, this runs no event loop of its own, and it opens upwards, clear of the narration.
    const auto open = [button, menu, side] {
        Q_EMIT menu->aboutToShow();
        const QSignalBlocker filledAlready(menu);
        const QSize size = menu->sizeHint();
        menu->popup(
            button->mapToGlobal(QPoint(side == Side::Left ? 0 : button->width() - size.width(), -size.height() - 2)));
    };
    connect(button, &QToolButton::clicked, this, open);
    const QAction* action = addAction(purpose, key, this, open);
    const auto explain = [button, action] {
        button->setToolTip(tr("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
    };
    connect(action, &QAction::changed, button, explain); // as the language does
    explain();
    row_->insertWidget(side == Side::Left ? leftCount_++ : row_->count(), button);
    return button;
}

void ToolStrip::setHint(const QStringList& wordings, bool urgent) {
    if (wordings == hint_ && urgent == urgent_) return;
    hint_ = wordings;
    urgent_ = urgent;
    setAccessibleDescription(hint());
    update();
}

void ToolStrip::setAlarming(QToolButton& button, bool alarming) {
    if (button.property("alarming").toBool() == alarming) return;
    button.setProperty("alarming", alarming);
    button.style()->unpolish(&button);
    button.style()->polish(&button);
}

QRect ToolStrip::hintRect() const {
    const QRect between = row_->itemAt(leftCount_)->geometry();
    const int margin = Theme::current().px(0.6);
    return {between.left() + margin, 0, between.width() - 2 * margin, height()};
}

bool ToolStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip({hint()}), this);
    return true;
}

void ToolStrip::paintEvent(QPaintEvent*) {
    if (hint_.isEmpty()) return;
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setFont(theme.font(0.92, urgent_ ? QFont::DemiBold : QFont::Normal));
    painter.setPen(urgent_ ? theme.stopped : theme.muted);
    painter.drawText(hintRect(), Qt::AlignVCenter, fitting(hint_, painter.fontMetrics(), hintRect().width()));
}

} // namespace gclab
