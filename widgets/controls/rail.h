#pragma once

#include "widgets/controls/controls.h"

#include <QAbstractButton>

namespace gclab {

/// What is left of a side panel that is folded away: a narrow button with the panel's name down it.
class Rail : public QAbstractButton {
public:
    Rail(const QString& title, Glyph arrow);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace gclab
