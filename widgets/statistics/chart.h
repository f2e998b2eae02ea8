#pragma once

#include <QIcon>
#include <QPolygonF>
#include <QWidget>

#include <vector>

namespace gclab {

/// Always linear: for a logarithmic one, give logarithms and label the ticks with the values.
struct ChartAxis {
    double low = 0, high = 1;
    std::vector<std::pair<double, QString>> ticks;
    QString title;

    bool operator==(const ChartAxis&) const = default;
};

struct ChartSeries {
    enum class Style : uint8_t {
        Line,  ///< with the dashes and the marker of its `number`
        Faint, ///< a line in the background
        Area,
        Bars, ///< stacked on the bars before, with the pattern of its `number`
    };

    Style style;
    QColor colour;
    QPolygonF points;
    size_t number = 0;
    QString name; ///< for a legend; none if empty

    bool operator==(const ChartSeries&) const = default;
};

struct ChartData {
    ChartAxis x, y;
    std::vector<ChartSeries> series;
    double barWidth = 0.85;
    QString placeholder; ///< shown instead if there is no series

    bool operator==(const ChartData&) const = default;
};

/// A small plot in the theme's colours.
class Chart : public QWidget {
public:
    /// It is at least `ems` high.
    Chart(const QString& name, double ems);

    void setData(ChartData data);
    const ChartData& data() const { return data_; }

    /// A sample of the line of that number.
    static QIcon keyOf(size_t number, const QColor& colour);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    class Plot; // keeps qcustomplot.h, which is slow to compile, in one file

    Plot* plot_;
    ChartData data_;
    double ems_;
};

} // namespace gclab
