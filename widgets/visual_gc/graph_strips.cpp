#include "widgets/visual_gc/graph_strips.h"

#include "widgets/controls/controls.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace gclab {
namespace {

enum Strip : uint8_t { GcTime, Eden, Survivor0, Survivor1, Old, StripCount };

const SpaceUsage& spaceOf(const HeapUsage& usage, int strip) {
    return strip == Eden ? usage.eden : strip == Old ? usage.old : usage.survivors.at(strip - Survivor0);
}

} // namespace

class GraphStrips::Plot : public QCustomPlot {
public:
    Plot() {
        plotLayout()->clear();
        plotLayout()->setRowSpacing(0);
        for (int strip = 0; strip < StripCount; ++strip) addStrip(strip);
        setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
        setNoAntialiasingOnDrag(true);
        setNotAntialiasedElement(QCP::aeFills);
        setFocusPolicy(Qt::NoFocus);
        applyTheme();
    }

    void setSamples(std::vector<Sample> samples, const Counters& counters, const QString& clock) {
        samples_ = std::move(samples);
        counters_ = counters;
        clock_ = clock;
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

    /// The longest first. While the pointer is on the graphs they give the values beneath it.
    QStringList titlesOf(int strip) const {
        if (samples_.empty()) return {QString()};
        const auto withCollections = [](const QString& title, uint32_t count, Duration time) {
            return QStringList{
                GraphStrips::tr("%1 · %n collection(s), %2", nullptr, int(count)).arg(title, durationText(time)),
                GraphStrips::tr("%1 · %n GC(s)", nullptr, int(count)).arg(title), title};
        };
        const Sample* hovered = hoveredSample();
        if (strip == GcTime) return hovered ? titlesOfTime(*hovered) : titlesOfGcTime();
        const std::array names = {GraphStrips::tr("Eden"), GraphStrips::tr("Survivor 0"), GraphStrips::tr("Survivor 1"),
                                  GraphStrips::tr("Old")};
        const SpaceUsage& space = spaceOf((hovered ? *hovered : samples_.back()).usage, strip);
        const QString title =
            GraphStrips::tr("%1 (%2, %3): %4")
                .arg(names.at(strip - Eden), sizeText(space.maximum), sizeText(space.capacity), sizeText(space.used));
        if (!hovered && strip == Eden) return withCollections(title, counters_.young, counters_.youngTime);
        if (!hovered && strip == Old) return withCollections(title, counters_.full, counters_.fullTime);
        return {title};
    }

protected:
    bool event(QEvent* event) override {
        const bool handled = QCustomPlot::event(event);
        if (isThemeChange(event)) applyTheme();
        if (event->type() == QEvent::Leave) pointer_.reset();
        if (event->type() == QEvent::MouseMove) pointer_ = static_cast<QMouseEvent*>(event)->position().x();
        if (event->type() == QEvent::MouseButtonDblClick) resetZoom();
        if (event->type() == QEvent::Leave || event->type() == QEvent::MouseMove) update();
        return handled;
    }

    // The texts and the cursor go on top of the plot's buffer, so that the pointer's moves need no replot.
    void paintEvent(QPaintEvent* event) override {
        QCustomPlot::paintEvent(event);
        if (samples_.empty()) return;
        const Theme theme = Theme::current();
        QPainter painter(this);
        painter.setFont(theme.font(0.85));
        painter.setPen(theme.text);
        for (int strip = 0; strip < StripCount; ++strip) {
            const QRect area = axisRect(strip)->rect(), title(0, area.top() - theme.px(1.15), width(), theme.px(1.15));
            painter.drawText(title, Qt::AlignVCenter, fitting(titlesOf(strip), painter.fontMetrics(), width()));
            if (const Sample* hovered = hoveredSample())
                painter.fillRect(
                    QRectF(timeAxis()->coordToPixel(inSeconds(hovered->time)), area.top(), 1, area.height()),
                    theme.text);
        }
        const auto timeText = [](double seconds) { return durationText(Duration(qRound64(seconds * 1e9))); };
        const QRect foot(0, axisRect(Old)->bottom() + 1, width(), theme.px(1.1));
        painter.setFont(theme.font(0.75));
        painter.setPen(theme.muted);
        painter.drawText(foot, Qt::AlignVCenter, timeText(timeAxis()->range().lower));
        painter.drawText(foot, Qt::AlignCenter, zoomed_ ? GraphStrips::tr("double-click for all") : clock_);
        painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, timeText(timeAxis()->range().upper));
    }

private:
    QCPAxis* timeAxis() const { return used_[GcTime]->keyAxis(); }

    void addStrip(int strip) {
        auto* area = new QCPAxisRect(this);
        plotLayout()->addElement(strip, 0, area);
        area->setAutoMargins(QCP::msNone);
        area->setMinimumSize(1, 1);
        area->setRangeDrag(Qt::Horizontal);
        area->setRangeZoom(Qt::Horizontal);
        for (QCPAxis* axis : area->axes()) {
            axis->setVisible(false);
            axis->grid()->setVisible(false);
        }
        area->setLayer("background");
        QCPAxis *time = area->axis(QCPAxis::atBottom), *value = area->axis(QCPAxis::atLeft);
        capacity_.at(strip) = addGraph(time, value);
        capacity_.at(strip)->setLineStyle(QCPGraph::lsStepLeft);
        used_.at(strip) = addGraph(time, value);
        if (strip == GcTime) used_.at(strip)->setLineStyle(QCPGraph::lsStepLeft);
        connect(time, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this](const QCPRange& range) {
            if (!settingRange_) zoomTo(range);
        });
    }

    /// With room to the right that grows in leaps, so that the curves keep still from step to step.
    QCPRange wholeRange() const {
        const double now = samples_.empty() ? 0 : inSeconds(samples_.back().time);
        double end = 1e-6;
        while (end < now) end *= 1.5;
        return {0, end};
    }

    void zoomTo(QCPRange range) {
        zoomed_ = range.size() < wholeRange().size();
        setTimeRange(range.bounded(0, wholeRange().upper));
    }

    void setTimeRange(const QCPRange& range) {
        const QScopedValueRollback guard(settingRange_, true);
        for (QCPGraph* graph : used_) graph->keyAxis()->setRange(range);
    }

    void fill() {
        for (int strip = 0; strip < StripCount; ++strip) {
            QVector<QCPGraphData> used, capacity;
            double top = 1;
            for (const Sample& sample : samples_) {
                const double time = inSeconds(sample.time);
                if (strip == GcTime) {
                    used.append({time, sample.collecting ? 1.0 : 0.0});
                    continue;
                }
                const SpaceUsage& space = spaceOf(sample.usage, strip);
                used.append({time, space.used.real()});
                capacity.append({time, space.capacity.real()});
                top = std::max(top, (scaledToMaximum_ ? space.maximum : space.capacity).real());
            }
            used_.at(strip)->data()->set(used, true);
            capacity_.at(strip)->data()->set(capacity, true);
            used_.at(strip)->valueAxis()->setRange(-0.03 * top, 1.06 * top);
        }
        if (!zoomed_) setTimeRange(wholeRange());
        replot(rpQueuedReplot);
    }

    void applyTheme() {
        const Theme theme = Theme::current();
        const std::array colours = {theme.stopped, theme.eden, theme.survivor, theme.survivor, theme.old};
        setBackground(theme.panel);
        plotLayout()->setMargins({0, 0, 0, theme.px(1.25)});
        for (int strip = 0; strip < StripCount; ++strip) {
            axisRect(strip)->setMargins({0, theme.px(strip == 0 ? 1.15 : 1.35), 0, 0});
            axisRect(strip)->setBackground(theme.well);
            used_.at(strip)->setPen(QPen(theme.isDark() ? colours.at(strip) : colours.at(strip).darker(115)));
            used_.at(strip)->setBrush(blend(theme.well, colours.at(strip), 0.38));
            capacity_.at(strip)->setPen(QPen(blend(theme.well, theme.muted, 0.4)));
        }
        replot(rpQueuedReplot);
    }

    const Sample* hoveredSample() const {
        if (!pointer_ || samples_.empty()) return nullptr;
        const double time = timeAxis()->pixelToCoord(*pointer_);
        return &*std::ranges::min_element(
            samples_, {}, [time](const Sample& sample) { return std::abs(inSeconds(sample.time) - time); });
    }

    static QStringList titlesOfTime(const Sample& sample) {
        return {(sample.collecting ? GraphStrips::tr("At %1: collecting") : GraphStrips::tr("At %1: the program runs"))
                    .arg(durationText(sample.time))};
    }

    QStringList titlesOfGcTime() const {
        const int count = int(counters_.young + counters_.full);
        const QString time = durationText(counters_.youngTime + counters_.fullTime);
        const QString totals = GraphStrips::tr("GC time: %n collection(s), %1", nullptr, count).arg(time);
        if (!counters_.lastCause) return {totals};
        const QString cause = causeName(*counters_.lastCause);
        return {GraphStrips::tr("%1 · %2").arg(totals, cause),
                GraphStrips::tr("%n GC(s), %1 · %2", nullptr, count).arg(time, cause), totals};
    }

    std::array<QCPGraph*, StripCount> used_{}, capacity_{};
    std::vector<Sample> samples_;
    Counters counters_;
    std::optional<double> pointer_;
    QString clock_;
    bool scaledToMaximum_ = false, zoomed_ = false, settingRange_ = false;
};

GraphStrips::GraphStrips() : plot_(new Plot) {
    setAccessibleName(tr("Graphs"));
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setMinimumSize(100, 140);
    makeColumn(this, 0)->addWidget(plot_);
}

void GraphStrips::setSamples(std::vector<Sample> samples, const Counters& counters, const QString& clock) {
    plot_->setSamples(std::move(samples), counters, clock);
}

void GraphStrips::setScaledToMaximum(bool on) {
    plot_->setScaledToMaximum(on);
}

void GraphStrips::resetZoom() {
    plot_->resetZoom();
}

QStringList GraphStrips::titles() const {
    QStringList all;
    for (int strip = 0; strip < StripCount; ++strip) all << plot_->titlesOf(strip).first();
    return all;
}

} // namespace gclab
