#include "widgets/statistics/figure_grid.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gclab {
namespace {

constexpr double tileHeight = 2.75, tileGap = 0.3; // ems

} // namespace

FigureGrid::FigureGrid(int columns) : columns_(columns) {
    setAccessibleName(tr("Figures"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FigureGrid::setTiles(std::vector<Tile> tiles) {
    if (tiles == tiles_) return;
    if (tiles.size() != tiles_.size()) updateGeometry();
    tiles_ = std::move(tiles);
    QStringList lines;
    for (const Tile& tile : tiles_) lines << tile.name + ": " + tile.value;
    setAccessibleDescription(lines.join('\n'));
    update();
}

QSize FigureGrid::sizeHint() const {
    return {Theme::current().px(7.0 * columns_), tiles_.empty() ? 0 : rectOf(tiles_.size() - 1).bottom() + 1};
}

QRect FigureGrid::rectOf(size_t tile) const {
    const Theme theme = Theme::current();
    const int gap = theme.px(tileGap), column = int(tile) % columns_, row = int(tile) / columns_;
    const auto edge = [&](int index) { return (width() + gap) * index / columns_; };
    return {edge(column), row * (theme.px(tileHeight) + gap), edge(column + 1) - edge(column) - gap,
            theme.px(tileHeight)};
}

bool FigureGrid::event(QEvent* event) {
    if (isThemeChange(event)) updateGeometry();
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (size_t i = 0; i < tiles_.size(); ++i)
        if (rectOf(i).contains(help->pos()))
            QToolTip::showText(help->globalPos(), "<p>" + tiles_[i].explanation.toHtmlEscaped() + "</p>", this,
                               rectOf(i));
    return true;
}

void FigureGrid::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t i = 0; i < tiles_.size(); ++i) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.well);
        painter.drawRoundedRect(rectOf(i), theme.px(0.4), theme.px(0.4));
        const QRect inside = rectOf(i).adjusted(theme.px(0.5), theme.px(0.2), -theme.px(0.2), -theme.px(0.15));
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour, Qt::Alignment where) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(inside, where, fitting({text}, painter.fontMetrics(), inside.width()));
        };
        write(tiles_[i].name, theme.font(0.8), theme.muted, Qt::AlignTop);
        write(tiles_[i].value, theme.font(1.15, QFont::DemiBold), theme.text, Qt::AlignBottom);
    }
}

} // namespace gclab
