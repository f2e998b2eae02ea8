#pragma once

#include <QWidget>

#include <vector>

namespace gclab {

/// Figures on tiles, each under its name.
class FigureGrid : public QWidget {
    Q_OBJECT
public:
    struct Tile {
        QString name;
        QString value;
        QString explanation; ///< its tool tip

        bool operator==(const Tile&) const = default;
    };

    explicit FigureGrid(int columns);

    /// They also become the accessible description, a line each.
    void setTiles(std::vector<Tile> tiles);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect rectOf(size_t tile) const;

    int columns_;
    std::vector<Tile> tiles_;
};

} // namespace gclab
