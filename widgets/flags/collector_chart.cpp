#include "widgets/flags/collector_chart.h"

#include "core-gc/options/flag_set.h"
#include "widgets/controls/controls.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace gclab {
namespace {

// In ems.
constexpr double labelWidth = 5, columnWidth = 15, boxWidth = 11, boxHeight = 2.7, youngTop = 1.2, oldTop = 15.6;
constexpr double textbookTop = 20.4, footerTop = 24, chartHeight = 27.6;

QRectF boxAt(double column, double top) {
    const double em = Theme::current().em;
    return {em * (labelWidth + columnWidth * (column + 0.5) - boxWidth / 2), em * top, em * boxWidth, em * boxHeight};
}

} // namespace

std::span<const CollectorEntry> CollectorChart::pairs() {
    return {collectors().begin(), std::ranges::find_if(collectors(), isTextbook, &CollectorEntry::id)};
}

CollectorChart::CollectorChart() {
    for (const CollectorEntry& entry : pairs()) {
        if (std::ranges::count(youngNames_, entry.young) == 0) youngNames_.push_back(entry.young);
        if (std::ranges::count(oldNames_, entry.old) == 0) oldNames_.push_back(entry.old);
    }
    for (const CollectorEntry& entry : collectors()) {
        QToolButton* button = makeButton(isTextbook(entry.id) ? pairName(entry)
                                         : entry.lastJdk      ? tr("To JDK %1").arg(entry.lastJdk)
                                                              : tr("Current JDKs"));
        button->setParent(this);
        button->setAccessibleName(pairName(entry));
        button->setCheckable(true);
        button->installEventFilter(this);
        connect(button, &QToolButton::clicked, this, [this, id = entry.id] { Q_EMIT picked(id); });
        buttons_.push_back(button);
    }
    // Each old collector goes beneath its partners, so that few lines cross.
    std::ranges::sort(oldNames_, {}, [this](std::string_view name) {
        double sum = 0, partners = 0;
        for (const CollectorEntry& entry : pairs()) {
            sum += entry.old == name ? youngBox(entry).left() : 0;
            partners += entry.old == name ? 1 : 0;
        }
        return sum / partners;
    });
    setFocusPolicy(Qt::StrongFocus);
}

void CollectorChart::setCurrent(CollectorId collector) {
    pointedAt_ = current_ = findCollector(collector) - collectors().data();
    for (size_t i = 0; i < buttons_.size(); ++i) buttons_[i]->setChecked(i == current_);
    update();
}

QString CollectorChart::pairName(const CollectorEntry& entry) {
    return isTextbook(entry.id) ? translated(Message(entry.young.data()))
                                : QString::fromStdString(gclab::pairName(entry));
}

QSize CollectorChart::sizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(labelWidth + columnWidth * double(youngNames_.size()) - 1), theme.px(chartHeight)};
}

/// A collector of the whole heap has one box, which reaches across both rows.
QRectF CollectorChart::youngBox(const CollectorEntry& entry) const {
    const auto column = double(std::ranges::find(youngNames_, entry.young) - youngNames_.begin());
    return entry.young == entry.old ? boxAt(column, youngTop) | boxAt(column, oldTop) : boxAt(column, youngTop);
}

QRectF CollectorChart::oldBox(const CollectorEntry& entry) const {
    if (entry.young == entry.old) return youngBox(entry);
    return boxAt(double(std::ranges::find(oldNames_, entry.old) - oldNames_.begin()), oldTop);
}

QLineF CollectorChart::lineOf(const CollectorEntry& entry) const {
    const double em = Theme::current().em;
    return {youngBox(entry).center().x(), em * (youngTop + boxHeight), oldBox(entry).center().x(), em * oldTop};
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
    for (const CollectorEntry& entry : pairs()) {
        const bool hit = youngBox(entry).contains(event->position()) || oldBox(entry).contains(event->position());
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
    for (const auto& [top, title] :
         {std::pair{youngTop, tr("Young")}, {oldTop, tr("Old")}, {textbookTop, tr("Textbook")}}) {
        const QRectF band(em * 0.5, em * (top - 0.7), width() - em, em * (boxHeight + 1.4));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.well);
        painter.drawRoundedRect(band, em * 0.6, em * 0.6);
        painter.setPen(theme.muted);
        painter.drawText(band.adjusted(em, 0, 0, 0), Qt::AlignVCenter, title);
    }

    const CollectorEntry &current = collectors()[current_], &pointedAt = collectors()[pointedAt_];
    const auto box = [&](const QRectF& place, std::string_view name, const QColor& colour, bool isCurrent) {
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(isCurrent ? colour : blend(theme.panel, colour, 0.18));
        painter.drawRoundedRect(place, em * 0.45, em * 0.45);
        painter.setPen(isCurrent ? theme.ink : theme.text);
        painter.drawText(QRectF(place.topLeft(), QSizeF(place.width(), em * boxHeight)), Qt::AlignCenter,
                         QString::fromUtf8(name));
    };
    for (const CollectorEntry& entry : pairs()) {
        const bool stressed = &entry == &current || &entry == &pointedAt;
        painter.setPen(QPen(stressed ? theme.accent : theme.neutral, stressed ? 3 : 1.5,
                            entry.lastJdk ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(lineOf(entry));
    }
    for (const CollectorEntry& entry : pairs()) {
        if (entry.young == entry.old) {
            box(youngBox(entry), entry.young, theme.survivor, &entry == &current);
            continue;
        }
        box(youngBox(entry), entry.young, theme.eden, entry.young == current.young);
        box(oldBox(entry), entry.old, theme.old, entry.old == current.old);
    }

    const QRectF footer(em * 1.5, em * footerTop, width() - em * 3, em * 1.6);
    painter.setPen(theme.text);
    painter.drawText(footer, Qt::AlignVCenter, pairName(pointedAt));
    painter.setFont(theme.monoFont(0.92));
    painter.drawText(footer, Qt::AlignVCenter | Qt::AlignRight, QString::fromUtf8(pointedAt.flags));
    painter.setFont(theme.font());
    painter.setPen(theme.muted);
    painter.drawText(
        footer.translated(0, footer.height()), Qt::AlignVCenter,
        pointedAt.gist ? translated(Message(pointedAt.gist))
                       : tr("Pick a pair to run the program again under it. Later JDKs have dropped the dashed ones."));
}

void CollectorChart::resizeEvent(QResizeEvent*) {
    const double em = Theme::current().em, left = em * (labelWidth + 2);
    double spare = width() - left - em;
    for (size_t i = pairs().size(); i < buttons_.size(); ++i) spare -= buttons_[i]->sizeHint().width();
    spare /= double(buttons_.size() - pairs().size());
    double x = left;
    for (size_t i = pairs().size(); i < buttons_.size(); ++i) {
        const double width = buttons_[i]->sizeHint().width() + spare;
        buttons_[i]->setGeometry(QRectF(x, em * textbookTop, width - 0.4 * em, em * boxHeight).toRect());
        x += width;
    }
    for (size_t i = 0; i < pairs().size(); ++i) {
        QRect place({}, buttons_[i]->sizeHint());
        const QLineF line = lineOf(collectors()[i]);
        // Slanting lines cross at their middles, and meet upright ones at their ends.
        place.moveCenter(line.pointAt(line.dx() == 0 ? 0.5 : line.dx() > 0 ? 0.27 : 0.73).toPoint());
        buttons_[i]->setGeometry(place);
    }
}

void CollectorChart::showEvent(QShowEvent*) {
    setCurrent(collectors()[current_].id);
    setFocus();
}

} // namespace gclab
