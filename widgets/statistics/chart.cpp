#include "widgets/statistics/chart.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace gclab {
namespace {

QPen linePen(size_t number, const QColor& colour, const Theme& theme) {
    constexpr Qt::PenStyle dashes[] = {Qt::SolidLine, Qt::DashLine};
    return {colour, theme.em / 8, dashes[number / 7 % std::size(dashes)]};
}

QCPScatterStyle markerOf(size_t number, const QColor& colour, const Theme& theme) {
    using Style = QCPScatterStyle;
    constexpr Style::ScatterShape shapes[] = {Style::ssCircle,  Style::ssSquare,           Style::ssTriangle,
                                              Style::ssDiamond, Style::ssTriangleInverted, Style::ssCross,
                                              Style::ssPlus};
    return {shapes[number % std::size(shapes)], QPen(colour, theme.em / 8),
            number < std::size(shapes) ? colour : theme.panel, theme.em * 0.55};
}

} // namespace

class Chart::Plot : public QCustomPlot {
public:
    Plot() {
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_TransparentForMouseEvents); // the wheel is for whatever scrolls around it
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setAutoAddPlottableToLegend(false);
        axisRect()->setMinimumSize(1, 1);
        legend->setFillOrder(QCPLegend::foColumnsFirst);
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setMargins({});
        axisRect()->insetLayout()->setMargins({2, 2, 4, 2});
    }

    void present(const ChartData& data) {
        const Theme theme = Theme::current();
        placeholder_ = data.series.empty() ? data.placeholder : QString();
        clearPlottables();
        setBackground(theme.panel);
        axisRect()->setBackground(theme.well);
        axisRect()->setMinimumMargins({0, theme.px(data.series.empty() ? 0 : 0.45), data.series.empty() ? 0 : 2, 0});
        setUp(*xAxis, data.x, theme, !data.series.empty());
        setUp(*yAxis, data.y, theme, !data.series.empty());
        legend->setFont(theme.font(0.78));
        legend->setTextColor(theme.text);
        legend->setIconSize(theme.px(0.9), theme.px(0.9));
        legend->setIconTextPadding(theme.px(0.2));
        legend->setColumnSpacing(theme.px(0.5));

        QCPBars* below = nullptr;
        for (const ChartSeries& series : data.series) {
            if (series.style == ChartSeries::Style::Bars)
                below = addBars(series, data.barWidth, below, theme);
            else
                addLine(series, theme);
        }
        legend->setVisible(legend->itemCount() != 0);
        replot(rpQueuedReplot);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QCustomPlot::paintEvent(event);
        const Theme theme = Theme::current();
        QPainter painter(this);
        painter.setFont(theme.font(0.85));
        painter.setPen(theme.muted);
        painter.drawText(rect().adjusted(6, 0, -6, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    }

private:
    static void setUp(QCPAxis& axis, const ChartAxis& wanted, const Theme& theme, bool visible) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const auto& [value, label] : wanted.ticks) ticker->addTick(value, label);
        axis.setTicker(ticker);
        axis.setVisible(visible);
        axis.setRange(wanted.low, wanted.high);
        axis.setBasePen(Qt::NoPen);
        axis.setTickPen(Qt::NoPen);
        axis.setSubTicks(false);
        axis.setPadding(0);
        axis.setTickLabelPadding(theme.px(0.2));
        axis.setTickLabelFont(theme.font(0.78));
        axis.setTickLabelColor(theme.muted);
        axis.setLabel(wanted.title);
        axis.setLabelPadding(0);
        axis.setLabelFont(theme.font(0.78));
        axis.setLabelColor(theme.muted);
        axis.grid()->setVisible(visible);
        axis.grid()->setPen(blend(theme.well, theme.border, 0.6));
        axis.grid()->setZeroLinePen(Qt::NoPen);
    }

    QCPBars* addBars(const ChartSeries& series, double width, QCPBars* below, const Theme& theme) {
        constexpr Qt::BrushStyle patterns[] = {Qt::SolidPattern, Qt::Dense2Pattern, Qt::Dense5Pattern};
        auto* bars = new QCPBars(xAxis, yAxis);
        for (const QPointF& point : series.points) bars->addData(point.x(), point.y());
        bars->setWidth(width);
        bars->setPen(theme.isDark() ? series.colour : series.colour.darker(110));
        bars->setBrush({series.colour, patterns[series.number % std::size(patterns)]});
        bars->setName(series.name);
        if (below) bars->moveAbove(below);
        if (!series.name.isEmpty()) bars->addToLegend();
        return bars;
    }

    void addLine(const ChartSeries& series, const Theme& theme) {
        QCPGraph* line = addGraph();
        for (const QPointF& point : series.points) line->addData(point.x(), point.y());
        if (series.style == ChartSeries::Style::Faint) return line->setPen(blend(theme.well, series.colour, 0.3));
        line->setPen(linePen(series.number, series.colour, theme));
        if (series.style == ChartSeries::Style::Area) return line->setBrush(blend(theme.well, series.colour, 0.38));

        // A few markers, at other places for each line, so that lines which lie on each other can be told apart.
        QCPGraph* markers = addGraph();
        markers->setLineStyle(QCPGraph::lsNone);
        markers->setScatterStyle(markerOf(series.number, series.colour, theme));
        const qsizetype count = series.points.size(), stride = std::max<qsizetype>(1, count / 4);
        for (qsizetype i = stride * qsizetype(series.number % 7) / 7; i < count; i += stride)
            markers->addData(series.points[i].x(), series.points[i].y());
    }

    QString placeholder_;
};

Chart::Chart(const QString& name, double ems) : plot_(new Plot), ems_(ems) {
    setAccessibleName(name);
    makeColumn(this, 0)->addWidget(plot_);
    plot_->present(data_);
}

void Chart::setData(ChartData data) {
    if (data == data_) return;
    data_ = std::move(data);
    plot_->present(data_);
}

QIcon Chart::keyOf(size_t number, const QColor& colour) {
    const Theme theme = Theme::current();
    const QSizeF size(theme.px(2), theme.px(1));
    QPixmap key((size * 2).toSize());
    key.setDevicePixelRatio(2);
    key.fill(Qt::transparent);
    QCPPainter painter(&key);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(linePen(number, colour, theme));
    painter.drawLine(QLineF(0, size.height() / 2, size.width(), size.height() / 2));
    const QCPScatterStyle marker = markerOf(number, colour, theme);
    marker.applyTo(&painter, painter.pen());
    marker.drawShape(&painter, size.width() / 2, size.height() / 2);
    painter.end();
    QIcon icon(key);
    icon.addPixmap(key, QIcon::Selected);
    return icon;
}

QSize Chart::minimumSizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(8), theme.px(ems_)};
}

bool Chart::event(QEvent* event) {
    if (isThemeChange(event)) {
        plot_->present(data_);
        updateGeometry();
    }
    return QWidget::event(event);
}

} // namespace gclab
