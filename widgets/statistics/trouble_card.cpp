#include "widgets/statistics/trouble_card.h"

#include "widgets/controls/controls.h"
#include "widgets/statistics/statistics_text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace gclab {

TroubleCard::TroubleCard()
    : title_(makeLabel()), evidence_(makeLabel()), flagsLabel_(makeLabel({}, "muted")),
      try_(makeButton(tr("Try these flags"), "outlined")) {
    title_->setStyleSheet("font-weight: 600");
    QBoxLayout* column = makeColumn(this, 3);
    column->setContentsMargins(11, 6, 6, 7);
    for (QWidget* part : {title_, evidence_, flagsLabel_}) column->addWidget(part);
    column->addWidget(try_, 0, Qt::AlignLeft);
    connect(try_, &QToolButton::clicked, this, [this] { Q_EMIT flagsChosen(QString(flags_)); });
}

void TroubleCard::setDiagnosis(const Diagnosis& diagnosis, const Statistics& run) {
    flags_ = QString::fromStdString(diagnosis.flags);
    title_->setText(troubleName(diagnosis.trouble));
    evidence_->setText(keepingUnits(diagnosisText(diagnosis, run)));
    // A flag is longer than the panel is wide, so it may break between its words, but not after a dash.
    QString breakable;
    for (const QChar c : flags_) {
        if (c.isUpper() && !breakable.isEmpty() && breakable.back().isLower()) breakable += QChar(0x200B);
        breakable += c == ' ' ? QChar('\n') : c;
        if (c == '-') breakable += QChar(0x2060);
    }
    flagsLabel_->setText(breakable);
    flagsLabel_->setHidden(flags_.isEmpty());
    try_->setHidden(flags_.isEmpty());
    try_->setToolTip(tr("Run again with %1").arg(flags_));
}

void TroubleCard::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), blend(theme.panel, theme.stopped, 0.14));
    painter.fillRect(0, 0, 3, height(), theme.stopped);
}

} // namespace gclab
