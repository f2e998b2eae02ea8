#pragma once

#include "widgets/picture/showing.h"
#include "widgets/theme/theme.h"

#include <QWidget>

namespace gclab {

/// What the shades mean, as far as the moment has them and the line has room.
void paintLegend(QPainter& painter, const Theme& theme, const QRectF& rect, const Showing& showing,
                 bool ofGraph = false);

class Legend : public QWidget {
public:
    using QWidget::QWidget;
    /// The Graph view has no regions, cards or holes to explain.
    void setShowing(Showing showing, bool ofGraph);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Showing showing_;
    bool ofGraph_ = false;
};

} // namespace gclab
