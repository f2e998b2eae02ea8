#pragma once

#include "core-gc/journal/history.h"

#include <QCoreApplication>

namespace gclab {

struct Theme;

enum class Strip : uint8_t { Classes, GcTime, Eden, Survivor0, Survivor1, Old, Metaspace };

/// What Visual GC's graphs show, apart from how they are drawn.
struct GraphData {
    Q_DECLARE_TR_FUNCTIONS(GraphData)

public:
    struct Levels {
        double used, capacity, maximum;
    };

    std::vector<Sample> samples; ///< the last is the present
    Counters counters;
    MetaspaceState metaspace;
    Bytes cycleThreshold;
    bool hasRegions = false;
    QString clock; ///< what kind of time the axis has

    /// From the top, without those that have nothing to show. In little room, the method area has none until it
    /// matters.
    std::vector<Strip> strips(bool isRoomy) const;
    Levels levels(Strip strip, const Sample& sample) const;
    /// The longest wording first. For a sample under the pointer, or else for the present and the totals.
    QStringList titles(Strip strip, const Sample* pointedAt) const;
    static QColor colourOf(Strip strip, const Theme& theme);

private:
    QString nameOf(Strip strip) const;
    QStringList titlesOfGcTime() const;
    QStringList titlesOfOld(const QString& title) const;
};

} // namespace gclab
