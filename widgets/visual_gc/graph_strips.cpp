#include "widgets/visual_gc/graph_strips.h"

#include "widgets/controls/controls.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace gclab {

class GraphStrips::Plot : public QCustomPlot {
public:
    Plot() {
        plotLayout()->clear();
        plotLayout()->setRowSpacing(0);
        setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
        setNotAntialiasedElement(QCP::aeFills);
        setFocusPolicy(Qt::NoFocus);
        applyTheme();
    }

    void setData(GraphData data) {
        data_ = std::move(data);
        const std::vector<Strip> strips = data_.strips(height() >= Theme::current().px(22));
        if (!std::ranges::equal(strips, rows_, {}, {}, &Row::strip)) makeRows(strips);
        fill();
    }

    void setScaledToMaximum(bool on) {
        scaledToMaximum_ = on;
        fill();
    }

    void resetZoom() {
        zoomed_ = false;
        fill();
    }

    QStringList titles() const {
        QStringList all;
        for (const Row& row : rows_) all << data_.titles(row.strip, hoveredSample()).first();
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
        const Sample* hovered = hoveredSample();
        QPainter painter(this);
        for (const Row& row : rows_) {
            const QRect area = row.area->rect(), title(0, area.top() - theme.px(1.15), width(), theme.px(1.15));
            painter.setFont(theme.font(0.85));
            painter.setPen(theme.text);
            painter.drawText(title, Qt::AlignVCenter,
                             fitting(data_.titles(row.strip, hovered), painter.fontMetrics(), width()));
            if (hovered)
                painter.fillRect(
                    QRectF(timeAxis()->coordToPixel(inSeconds(hovered->time)), area.top(), 1, area.height()),
                    theme.text);
            if (row.strip == Strip::Old && data_.cycleThreshold != 0_B) paintThreshold(painter, theme, row);
        }
        const auto timeText = [](double seconds) { return durationText(Duration(qRound64(seconds * 1e9))); };
        const QRect foot(0, rows_.back().area->bottom() + 1, width(), theme.px(1.1));
        painter.setFont(theme.font(0.75));
        painter.setPen(theme.muted);
        painter.drawText(foot, Qt::AlignVCenter, timeText(timeAxis()->range().lower));
        painter.drawText(foot, Qt::AlignCenter, zoomed_ ? GraphStrips::tr("double-click for all") : data_.clock);
        painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, timeText(timeAxis()->range().upper));
    }

private:
    struct Row {
        Strip strip;
        QCPAxisRect* area;
        QCPGraph *capacity, *used;
    };

    QCPAxis* timeAxis() const { return rows_.front().used->keyAxis(); }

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
            axis->grid()->setVisible(false);
        }
        QCPAxis *time = area->axis(QCPAxis::atBottom), *value = area->axis(QCPAxis::atLeft);
        const Row& row = rows_.emplace_back(Row{strip, area, addGraph(time, value), addGraph(time, value)});
        row.capacity->setLineStyle(QCPGraph::lsStepLeft);
        if (strip == Strip::GcTime) row.used->setLineStyle(QCPGraph::lsStepLeft);
        connect(time, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this](const QCPRange& range) {
            if (!settingRange_) zoomTo(range);
        });
    }

    /// With room to the right that grows in leaps, so that the curves keep still from step to step.
    QCPRange wholeRange() const {
        double end = 1e-6;
        while (end < inSeconds(data_.samples.back().time)) end *= 1.5;
        return {0, end};
    }

    void zoomTo(QCPRange range) {
        zoomed_ = range.size() < wholeRange().size() * 0.999;
        setTimeRange(range.bounded(0, wholeRange().upper));
    }

    void setTimeRange(const QCPRange& range) {
        const QScopedValueRollback guard(settingRange_, true);
        for (const Row& row : rows_) row.used->keyAxis()->setRange(range);
    }

    void fill() {
        if (rows_.empty()) return;
        for (const Row& row : rows_) {
            QVector<QCPGraphData> used, capacity;
            double top = 1;
            for (const Sample& sample : data_.samples) {
                const GraphData::Levels levels = data_.levels(row.strip, sample);
                used.append({inSeconds(sample.time), levels.used});
                if (levels.capacity > 0) capacity.append({inSeconds(sample.time), levels.capacity});
                top = std::max({top, levels.used, scaledToMaximum_ ? levels.maximum : levels.capacity});
            }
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
            const QColor colour = GraphData::colourOf(row.strip, theme);
            row.area->setMargins({0, theme.px(1.25), 0, 0});
            row.area->setBackground(theme.well);
            row.used->setPen(QPen(theme.isDark() ? colour : colour.darker(115)));
            row.used->setBrush(blend(theme.well, colour, 0.38));
            row.capacity->setPen(QPen(blend(theme.well, theme.muted, 0.4)));
        }
        replot(rpQueuedReplot);
    }

    const Sample* hoveredSample() const {
        if (!pointer_ || rows_.empty()) return nullptr;
        const double time = timeAxis()->pixelToCoord(*pointer_);
        return &*std::ranges::min_element(
            data_.samples, {}, [time](const Sample& sample) { return std::abs(inSeconds(sample.time) - time); });
    }

    GraphData data_;
    std::vector<Row> rows_; ///< none until there are samples
    std::optional<double> pointer_;
    bool scaledToMaximum_ = false, zoomed_ = false, settingRange_ = false;
};

GraphStrips::GraphStrips() : plot_(new Plot) {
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

QStringList GraphStrips::titles() const {
    return plot_->titles();
}

} // namespace gclab
