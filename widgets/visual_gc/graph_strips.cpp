#include "widgets/visual_gc/graph_strips.h"

#include "widgets/controls/controls.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace gclab {
namespace {

/// Of a strip's height. One young collection must still show beside a full one that took a hundred times as long.
constexpr double lowestPulse = 0.12;
/// Of a real JVM's axis, in seconds.
constexpr double firstSpan = 30, narrowestSpan = 2;

Duration timeAt(double seconds) {
    return Duration(qRound64(seconds * 1e9));
}

/// The round number of seconds that is at least this.
double tickStep(double least) {
    for (const int step : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800})
        if (step >= least) return step;
    return 3600 * std::ceil(least / 3600);
}

} // namespace

class GraphStrips::Plot : public QCustomPlot {
public:
    explicit Plot(GraphStrips& owner) : owner_(owner) {
        plotLayout()->clear();
        plotLayout()->setRowSpacing(0);
        setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
        setNotAntialiasedElement(QCP::aeFills);
        setPlottingHint(QCP::phImmediateRefresh, false); // it would repaint the whole window out of turn
        layer("overlay")->setMode(QCPLayer::lmLogical);  // empty, and not worth a buffer
        setAttribute(Qt::WA_OpaquePaintEvent);
        setFocusPolicy(Qt::NoFocus);
        applyTheme();
        connect(this, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
            if (!mMouseHasMoved && !rows_.empty())
                Q_EMIT owner_.timeClicked(timeAt(timeAxis()->pixelToCoord(event->position().x())));
        });
    }

    void setData(GraphData data) {
        const double before = inSeconds(data_.present.time);
        data_ = std::move(data);
        const std::vector<Strip> strips = data_.strips(height() >= Theme::current().px(22));
        if (!std::ranges::equal(strips, rows_, {}, {}, &Row::strip)) makeRows(strips);
        if (zoomed_ && timeAxis()->range().contains(before)) keepPresentInView();
        fill();
    }

    void setScaledToMaximum(bool on) {
        scaledToMaximum_ = on;
        fill();
    }

    void resetZoom() {
        zoomed_ = false;
        fill();
        Q_EMIT owner_.viewMoved();
    }

    void zoomBy(double factor) {
        if (rows_.empty()) return;
        const QCPRange range = timeAxis()->range();
        timeAxis()->scaleRange(1 / factor, std::clamp(inSeconds(data_.present.time), range.lower, range.upper));
        replot(rpQueuedReplot);
    }

    bool isZoomed() const { return zoomed_; }
    QCPRange visibleRange() const { return rows_.empty() ? QCPRange() : timeAxis()->range(); }

    QStringList titles() const {
        QStringList all;
        for (const Row& row : rows_) all << data_.titles(row.strip, hoveredPoint()).first();
        return all;
    }

protected:
    bool event(QEvent* event) override {
        const bool handled = QCustomPlot::event(event);
        if (isThemeChange(event)) applyTheme();
        if (event->type() == QEvent::Resize && !rows_.empty()) setData(data_);
        if (event->type() == QEvent::Leave) pointer_.reset();
        if (event->type() == QEvent::MouseMove) pointer_ = static_cast<QMouseEvent*>(event)->position().x();
        if (event->type() == QEvent::MouseButtonDblClick) resetZoom();
        if (event->type() == QEvent::Leave || event->type() == QEvent::MouseMove) update();
        return handled;
    }

    // The texts and lines go on top of the plot's buffer, so that the pointer's moves need no replot.
    void paintEvent(QPaintEvent* event) override {
        QCustomPlot::paintEvent(event);
        if (rows_.empty()) return;
        const Theme theme = Theme::current();
        const GraphPoint* hovered = hoveredPoint();
        QPainter painter(this);
        const bool hasGoneBack = data_.present.time < data_.points.back().time;
        for (const Row& row : rows_) {
            const QRect area = row.area->rect(), title(0, area.top() - titleHeight(), width(), titleHeight());
            painter.setFont(data_.isSampled ? theme.font(0.95, QFont::Medium) : theme.font(0.85));
            painter.setPen(theme.text);
            painter.drawText(title.adjusted(0, 0, 0, -theme.px(0.1)), Qt::AlignBottom,
                             fitting(data_.titles(row.strip, hovered), painter.fontMetrics(), width()));
            if (hasGoneBack) painter.fillRect(lineAt(data_.present.time, area, 2), theme.accent);
            if (hovered) painter.fillRect(lineAt(hovered->time, area, 1), theme.text);
            if (row.strip == Strip::Old && data_.cycleThreshold != 0_B) paintThreshold(painter, theme, row);
        }
        const QRect foot(0, rows_.back().area->bottom() + 1, width(), theme.px(1.1));
        painter.setFont(theme.font(0.75));
        painter.setPen(theme.muted);
        if (data_.isSampled) return paintTicks(painter, theme, foot);
        painter.drawText(foot, Qt::AlignVCenter, durationText(timeAt(timeAxis()->range().lower)));
        painter.drawText(foot, Qt::AlignCenter, zoomed_ ? GraphStrips::tr("double-click for all") : data_.clock);
        painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, durationText(timeAt(timeAxis()->range().upper)));
    }

private:
    struct Row {
        Strip strip;
        QCPAxisRect* area;
        QCPGraph *capacity, *used;
    };

    QCPAxis* timeAxis() const { return rows_.front().used->keyAxis(); }

    int titleHeight() const { return Theme::current().px(data_.isSampled ? 1.75 : 1.25); }

    QRectF lineAt(Duration time, const QRect& area, double width) const {
        return {timeAxis()->coordToPixel(inSeconds(time)) - width / 2, double(area.top()), width,
                double(area.height())};
    }

    void paintTicks(QPainter& painter, const Theme& theme, const QRect& foot) const {
        const QCPRange range = timeAxis()->range();
        const double step = tickStep(range.size() * theme.px(7) / width());
        for (auto tick = int64_t(std::ceil(range.lower / step)); double(tick) * step <= range.upper; ++tick) {
            const Duration time = timeAt(double(tick) * step);
            const QRectF mark = lineAt(time, foot.adjusted(0, 0, 0, -foot.height() / 2), 1);
            const QRect label = foot.adjusted(int(mark.right()) + theme.px(0.3), 1, 0, 1);
            painter.fillRect(mark, theme.muted);
            if (painter.fontMetrics().horizontalAdvance(clockText(time)) <= label.width())
                painter.drawText(label, Qt::AlignVCenter, clockText(time));
        }
    }

    void paintThreshold(QPainter& painter, const Theme& theme, const Row& row) const {
        const QRect area = row.area->rect();
        const int y = std::max(area.top(), int(row.used->valueAxis()->coordToPixel(data_.cycleThreshold.real())));
        painter.setPen(QPen(theme.stopped, 1, Qt::DashLine));
        painter.drawLine(area.left(), y, area.right(), y);
        if (area.height() < theme.px(1.8)) return;
        painter.setFont(theme.font(0.72));
        painter.setPen(theme.text);
        const int height = theme.px(0.9), top = y - area.top() >= height ? y - height : y + 1;
        painter.drawText(QRect(2, top, width(), height), Qt::AlignVCenter,
                         GraphStrips::tr("cycle at %1").arg(sizeText(data_.cycleThreshold)));
    }

    /// In a whole window, the spaces that matter most get most of the height.
    static double stretchOf(Strip strip) {
        return strip == Strip::Eden || strip == Strip::Old ? 2.4 : strip < Strip::Eden ? 1 : 1.25;
    }

    void makeRows(const std::vector<Strip>& strips) {
        rows_.clear();
        clearPlottables();
        plotLayout()->clear();
        for (const Strip strip : strips) addRow(strip);
        zoomed_ = false;
        applyTheme();
    }

    void addRow(Strip strip) {
        auto* area = new QCPAxisRect(this);
        plotLayout()->addElement(int(rows_.size()), 0, area);
        area->setAutoMargins(QCP::msNone);
        area->setMinimumSize(1, 1);
        area->setRangeDrag(Qt::Horizontal);
        area->setRangeZoom(Qt::Horizontal);
        area->setLayer("background");
        for (QCPAxis* axis : area->axes()) {
            axis->setVisible(false);
            axis->setTicks(false); // or it would work them out for each replot all the same
            axis->setTickLabels(false);
            axis->grid()->setVisible(false);
        }
        QCPAxis *time = area->axis(QCPAxis::atBottom), *value = area->axis(QCPAxis::atLeft);
        const Row& row = rows_.emplace_back(Row{strip, area, addGraph(time, value), addGraph(time, value)});
        row.capacity->setLineStyle(QCPGraph::lsStepLeft);
        if (data_.showsWork(strip)) row.used->setLineStyle(QCPGraph::lsStepLeft);
        if (data_.isSampled) plotLayout()->setRowStretchFactor(int(rows_.size()) - 1, stretchOf(strip));
        connect(time, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this](const QCPRange& range) {
            if (!settingRange_) zoomTo(range);
        });
    }

    /// The lab's has room to the right that grows in leaps, so that the curves keep still from step to step.
    QCPRange wholeRange() const {
        const double first = inSeconds(data_.points.front().time), last = inSeconds(data_.points.back().time);
        if (data_.isSampled) return {first, std::max(last, first + firstSpan)};
        double end = 1e-6;
        while (end < last) end *= 1.5;
        return {0, end};
    }

    void zoomTo(QCPRange range) {
        const QCPRange whole = wholeRange();
        if (data_.isSampled && range.size() < narrowestSpan) range.lower = range.upper - narrowestSpan;
        zoomed_ = range.size() < whole.size() * 0.999;
        setTimeRange(range.bounded(whole.lower, whole.upper));
        Q_EMIT owner_.viewMoved();
    }

    void keepPresentInView() {
        const QCPRange range = timeAxis()->range();
        const double now = inSeconds(data_.present.time);
        setTimeRange(range + (now - std::clamp(now, range.lower, range.upper)));
    }

    void setTimeRange(const QCPRange& range) {
        const QScopedValueRollback guard(settingRange_, true);
        for (const Row& row : rows_) row.used->keyAxis()->setRange(range);
    }

    void fill() {
        if (rows_.empty()) return;
        for (const Row& row : rows_) {
            QVector<QCPGraphData> used, capacity;
            double top = data_.showsWork(row.strip) ? 1e-9 : 1;
            for (const GraphPoint& point : data_.points) {
                const GraphData::Levels levels = data_.levels(row.strip, point);
                used.append({inSeconds(point.time), levels.used});
                if (levels.capacity > 0) capacity.append({inSeconds(point.time), levels.capacity});
                top = std::max({top, levels.used, scaledToMaximum_ ? levels.maximum : levels.capacity});
            }
            if (data_.showsWork(row.strip))
                for (QCPGraphData& pulse : used)
                    if (pulse.value > 0) pulse.value = std::max(pulse.value, lowestPulse * top);
            row.used->data()->set(used, true);
            row.capacity->data()->set(capacity, true);
            row.used->valueAxis()->setRange(-0.03 * top, 1.06 * top);
        }
        if (!zoomed_) setTimeRange(wholeRange());
        replot(rpQueuedReplot);
    }

    void applyTheme() {
        const Theme theme = Theme::current();
        setBackground(theme.panel);
        plotLayout()->setMargins({0, 0, 0, theme.px(1.25)});
        for (const Row& row : rows_) {
            const QColor colour = colourOf(row.strip, theme);
            row.area->setMargins({0, titleHeight(), 0, 0});
            row.area->setBackground(theme.well);
            row.used->setPen(QPen(theme.isDark() ? colour : colour.darker(115)));
            row.used->setBrush(blend(theme.well, colour, 0.38));
            row.capacity->setPen(QPen(blend(theme.well, theme.muted, 0.4)));
        }
        replot(rpQueuedReplot);
    }

    const GraphPoint* hoveredPoint() const {
        if (!pointer_ || rows_.empty()) return nullptr;
        const double time = timeAxis()->pixelToCoord(*pointer_);
        return &*std::ranges::min_element(
            data_.points, {}, [time](const GraphPoint& point) { return std::abs(inSeconds(point.time) - time); });
    }

    GraphStrips& owner_;
    GraphData data_;
    std::vector<Row> rows_; ///< none until there are points
    std::optional<double> pointer_;
    bool scaledToMaximum_ = false, zoomed_ = false, settingRange_ = false;
};

GraphStrips::GraphStrips() : plot_(new Plot(*this)) {
    setAccessibleName(tr("Graphs"));
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setMinimumSize(100, 140);
    makeColumn(this, 0)->addWidget(plot_);
}

void GraphStrips::setData(GraphData data) {
    plot_->setData(std::move(data));
}

void GraphStrips::setScaledToMaximum(bool on) {
    plot_->setScaledToMaximum(on);
}

void GraphStrips::resetZoom() {
    plot_->resetZoom();
}

void GraphStrips::zoomBy(double factor) {
    plot_->zoomBy(factor);
}

bool GraphStrips::isZoomed() const {
    return plot_->isZoomed();
}

std::pair<Duration, Duration> GraphStrips::visibleTimes() const {
    return {timeAt(plot_->visibleRange().lower), timeAt(plot_->visibleRange().upper)};
}

QStringList GraphStrips::titles() const {
    return plot_->titles();
}

} // namespace gclab
