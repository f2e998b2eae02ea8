#pragma once

#include "core-gc/collectors/registry.h"

#include <QWidget>

class QToolButton;

namespace gclab {

/// The young collectors above the old ones, with a line for each pair that works together. On the line is a button
/// that names the JDKs which have the pair, and picks it. Beneath is a row of buttons for the textbook algorithms.
class CollectorChart : public QWidget {
    Q_OBJECT
public:
    CollectorChart();

    void setCurrent(CollectorId collector);
    /// "Parallel Scavenge + Serial Old"
    static QString pairName(const CollectorEntry& entry);

    QSize sizeHint() const override;

Q_SIGNALS:
    void picked(gclab::CollectorId collector);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    static std::span<const CollectorEntry> pairs();
    QRectF youngBox(const CollectorEntry& entry) const;
    QRectF oldBox(const CollectorEntry& entry) const;
    QLineF lineOf(const CollectorEntry& entry) const;

    std::vector<std::string_view> youngNames_, oldNames_; ///< from left to right
    std::vector<QToolButton*> buttons_;                   ///< in the registry's order
    size_t current_ = 0, pointedAt_ = 0;
};

} // namespace gclab
