#include "widgets/flags/collector_chart.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace gclab {
namespace {

// In ems.
constexpr double labelWidth = 5, columnWidth = 15.5, boxWidth = 11, boxHeight = 2.7, youngTop = 1.2, oldTop = 11.4;
constexpr double footerTop = 15.6, chartHeight = 19.2;

QRectF boxAt(double column, double top) {
    const double em = Theme::current().em;
    return {em * (labelWidth + columnWidth * (column + 0.5) - boxWidth / 2), em * top, em * boxWidth, em * boxHeight};
}

} // namespace

CollectorChart::CollectorChart() {
    for (const CollectorEntry& entry : collectors()) {
        if (std::ranges::count(youngNames_, entry.young) == 0) youngNames_.push_back(entry.young);
        QToolButton* button = makeButton(entry.lastJdk ? tr("To JDK %1").arg(entry.lastJdk) : tr("All JDKs"));
        button->setParent(this);
        button->setAccessibleName(pairName(entry));
        button->setCheckable(true);
        button->installEventFilter(this);
        connect(button, &QToolButton::clicked, this, [this, id = entry.id] { Q_EMIT picked(id); });
        buttons_.push_back(button);
    }
    setFocusPolicy(Qt::StrongFocus);
}

void CollectorChart::setCurrent(CollectorId collector) {
    pointedAt_ = current_ = findCollector(collector) - collectors().data();
    for (size_t i = 0; i < buttons_.size(); ++i) buttons_[i]->setChecked(i == current_);
    update();
}

QString CollectorChart::pairName(const CollectorEntry& entry) {
    return QString::fromUtf8(entry.young) + " + " + QString::fromUtf8(entry.old);
}

QSize CollectorChart::sizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(labelWidth + columnWidth * double(std::max<size_t>(3, youngNames_.size()))),
            theme.px(chartHeight)};
}

QRectF CollectorChart::youngBox(std::string_view name) const {
    return boxAt(double(std::ranges::find(youngNames_, name) - youngNames_.begin()), youngTop);
}

/// Midway beneath its partners.
QRectF CollectorChart::oldBox(std::string_view name) const {
    double left = 0, partners = 0;
    for (const CollectorEntry& entry : collectors()) {
        if (entry.old != name) continue;
        left += youngBox(entry.young).left();
        ++partners;
    }
    QRectF box = boxAt(0, oldTop);
    box.moveLeft(left / partners);
    return box;
}

QLineF CollectorChart::lineOf(const CollectorEntry& entry) const {
    const QRectF young = youngBox(entry.young), old = oldBox(entry.old);
    return {young.center().x(), young.bottom(), old.center().x(), old.top()};
}

bool CollectorChart::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        pointedAt_ = std::ranges::find(buttons_, watched) - buttons_.begin();
        update();
    }
    return false;
}

void CollectorChart::keyPressEvent(QKeyEvent* event) {
    const size_t count = buttons_.size();
    switch (event->key()) {
    case Qt::Key_Left: pointedAt_ = (pointedAt_ + count - 1) % count; break;
    case Qt::Key_Right: pointedAt_ = (pointedAt_ + 1) % count; break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: return buttons_[pointedAt_]->click();
    default: return event->ignore();
    }
    update();
}

/// A click on a collector picks its pair that is still in use, or else its first.
void CollectorChart::mouseReleaseEvent(QMouseEvent* event) {
    const CollectorEntry* best = nullptr;
    for (const CollectorEntry& entry : collectors()) {
        const bool hit =
            youngBox(entry.young).contains(event->position()) || oldBox(entry.old).contains(event->position());
        if (hit && (!best || (best->lastJdk && !entry.lastJdk))) best = &entry;
    }
    if (best) Q_EMIT picked(best->id);
}

void CollectorChart::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    const double em = theme.em;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme.font(1, QFont::DemiBold));
    for (const bool isYoung : {true, false}) {
        const QRectF band(em * 0.5, em * ((isYoung ? youngTop : oldTop) - 0.7), width() - em, em * (boxHeight + 1.4));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.well);
        painter.drawRoundedRect(band, em * 0.6, em * 0.6);
        painter.setPen(theme.muted);
        painter.drawText(band.adjusted(em, 0, 0, 0), Qt::AlignVCenter, isYoung ? tr("Young") : tr("Old"));
    }

    const CollectorEntry &current = collectors()[current_], &pointedAt = collectors()[pointedAt_];
    const auto box = [&](const QRectF& place, std::string_view name, const QColor& colour, bool isCurrent) {
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(isCurrent ? colour : blend(theme.panel, colour, 0.18));
        painter.drawRoundedRect(place, em * 0.45, em * 0.45);
        painter.setPen(isCurrent ? theme.ink : theme.text);
        painter.drawText(place, Qt::AlignCenter, QString::fromUtf8(name));
    };
    for (const CollectorEntry& entry : collectors()) {
        const bool stressed = &entry == &current || &entry == &pointedAt;
        painter.setPen(QPen(stressed ? theme.accent : theme.neutral, stressed ? 3 : 1.5,
                            entry.lastJdk ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(lineOf(entry));
    }
    for (const CollectorEntry& entry : collectors()) {
        box(youngBox(entry.young), entry.young, theme.eden, entry.young == current.young);
        box(oldBox(entry.old), entry.old, theme.old, entry.old == current.old);
    }

    const QRectF footer(em * 1.5, em * footerTop, width() - em * 3, em * 1.6);
    painter.setPen(theme.text);
    painter.drawText(footer, Qt::AlignVCenter, pairName(pointedAt));
    painter.setFont(theme.monoFont(0.92));
    painter.drawText(footer, Qt::AlignVCenter | Qt::AlignRight, QString::fromUtf8(pointedAt.flags));
    painter.setFont(theme.font());
    painter.setPen(theme.muted);
    painter.drawText(footer.translated(0, footer.height()), Qt::AlignVCenter,
                     tr("Pick a pair to run the program again under it. Later JDKs have dropped the dashed ones."));
}

void CollectorChart::resizeEvent(QResizeEvent*) {
    for (size_t i = 0; i < buttons_.size(); ++i) {
        QRect place({}, buttons_[i]->sizeHint());
        place.moveCenter(lineOf(collectors()[i]).center().toPoint());
        buttons_[i]->setGeometry(place);
    }
}

void CollectorChart::showEvent(QShowEvent*) {
    setCurrent(collectors()[current_].id);
    setFocus();
}

} // namespace gclab
