#pragma once

#include "widgets/text/narration.h"
#include "widgets/theme/theme.h"

#include <QWidget>

class QToolButton;

namespace gclab {

/// The type follows the height of `rect`, and shrinks if the words need it. The headline keeps `corner` free.
void paintNarration(QPainter& painter, const Theme& theme, const QRectF& rect, const Narration& narration,
                    double corner = 0);

/// The narration, with a button that opens or closes a folded step.
class NarrationBox : public QWidget {
    Q_OBJECT
public:
    explicit NarrationBox(QWidget* parent = nullptr);
    void setMoment(const Moment* moment);

Q_SIGNALS:
    void foldClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeButton();

    Narration narration_;
    QToolButton* fold_;
};

} // namespace gclab
