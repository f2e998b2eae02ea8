#include "widgets/timeline/timeline_legend.h"

#include "widgets/text/names.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace gclab {

TimelineLegend::TimelineLegend() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void TimelineLegend::setActivities(const std::set<Activity>& activities) {
    if (std::exchange(activities_, activities) != activities) update();
}

void TimelineLegend::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    struct Entry {
        QColor colour;
        QStringList names;
        bool isTick;
    };
    std::vector<Entry> entries;
    for (const Activity activity : activities_) {
        const QColor colour = theme.colourOf(activity);
        const auto same = std::ranges::find(entries, colour, &Entry::colour);
        if (activity == Activity::Stopped)
            entries.push_back({theme.stopped, {tr("stops at a safepoint")}, true});
        else if (same == entries.end())
            entries.push_back({colour, {activityName(activity)}, false});
        else
            same->names << activityName(activity);
    }

    QPainter painter(this);
    painter.setFont(theme.font(0.85));
    painter.setPen(theme.muted);
    const int side = theme.px(0.75);
    int x = theme.px(2);
    for (const Entry& entry : entries) {
        const QString text = entry.names.join(tr(", "));
        const int swatch = entry.isTick ? 2 : side, start = x + swatch + theme.px(0.35);
        const int length = painter.fontMetrics().horizontalAdvance(text);
        if (start + length > width()) return;
        painter.fillRect(x, (height() - side) / 2, swatch, side, entry.colour);
        painter.drawText(QRect(start, 0, length + 1, height()), Qt::AlignVCenter, text);
        x = start + length + theme.px(1.2);
    }
}

} // namespace gclab
