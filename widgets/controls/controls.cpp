#include "widgets/controls/controls.h"

#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace gclab {
namespace {

/// In a square of 16 units.
void draw(QPainter& painter, Glyph glyph) {
    const auto shape = [&](const QPolygonF& points) { painter.drawPolygon(points); };
    const auto line = [&](const QPolygonF& points) { painter.drawPolyline(points); };
    switch (glyph) {
    case Glyph::Restart:
        painter.drawArc(QRectF(3, 3.5, 10, 10), 175 * 16, 300 * 16);
        return shape({{3, 4.5}, {6, 2}, {6.5, 5.5}});
    case Glyph::Back: return shape({{10.5, 4.5}, {5, 8}, {10.5, 11.5}});
    case Glyph::Play: return shape({{4.5, 3.5}, {12.5, 8}, {4.5, 12.5}});
    case Glyph::Pause: painter.drawRect(QRectF(4.5, 3.5, 1.6, 9)); return painter.drawRect(QRectF(10, 3.5, 1.6, 9));
    case Glyph::Step: return shape({{5.5, 4.5}, {11, 8}, {5.5, 11.5}});
    case Glyph::Phase: shape({{2.5, 5}, {7, 8}, {2.5, 11}}); return shape({{9, 5}, {13.5, 8}, {9, 11}});
    case Glyph::Collection: shape({{3.5, 4.5}, {9, 8}, {3.5, 11.5}}); return line({{12, 4}, {12, 12}});
    case Glyph::Stop: return painter.drawRect(QRectF(4.5, 4.5, 7, 7));
    case Glyph::Left: return line({{10, 4}, {6, 8}, {10, 12}});
    case Glyph::Right: return line({{6, 4}, {10, 8}, {6, 12}});
    case Glyph::Up: return line({{4, 10}, {8, 6}, {12, 10}});
    case Glyph::Down: return line({{4, 6}, {8, 10}, {12, 6}});
    case Glyph::Menu:
        for (const double y : {4, 8, 12}) line({{3, y}, {13, y}});
        return;
    case Glyph::Close: line({{4, 4}, {12, 12}}); return line({{12, 4}, {4, 12}});
    case Glyph::Book:
        line({{8, 4.5}, {5.5, 3}, {2, 3}, {2, 12}, {5.5, 12}, {8, 13.5}, {8, 4.5}});
        return line({{8, 4.5}, {10.5, 3}, {14, 3}, {14, 12}, {10.5, 12}, {8, 13.5}});
    case Glyph::Columns:
        for (const double x : {2.0, 9.5}) line({{x, 3}, {x + 4.5, 3}, {x + 4.5, 13}, {x, 13}, {x, 3}});
        return;
    case Glyph::Bookmark: return line({{4.5, 2.5}, {11.5, 2.5}, {11.5, 13.5}, {8, 10.5}, {4.5, 13.5}, {4.5, 2.5}});
    case Glyph::Check: return line({{3.5, 8.5}, {6.5, 11.5}, {12.5, 4.5}});
    }
}

class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, bool white) : glyph_(glyph), white_(white) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const Theme theme = Theme::current();
        const QColor colour = mode == QIcon::Disabled ? blend(theme.panel, theme.muted, 0.6)
                              : white_                ? QColor(Qt::white)
                                                      : theme.text;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(colour);
        draw(*painter, glyph_);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine* clone() const override { return new GlyphEngine(glyph_, white_); }

private:
    Glyph glyph_;
    bool white_;
};

QBoxLayout* makeBox(QBoxLayout::Direction direction, QWidget* widget, int spacing) {
    auto* layout = new QBoxLayout(direction, widget);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QIcon iconOf(Glyph glyph, bool white) {
    return QIcon(new GlyphEngine(glyph, white));
}

QToolButton* makeButton(const QString& text, const char* role) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeIconButton(Glyph glyph, const QString& name, const char* role) {
    QToolButton* button = makeButton(name, role);
    button->setIcon(iconOf(glyph));
    button->setToolTip(name);
    return button;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // a long word must not widen the window
    label->setProperty("role", role);
    return label;
}

QBoxLayout* makeRow(QWidget* widget, int spacing) {
    return makeBox(QBoxLayout::LeftToRight, widget, spacing);
}

QBoxLayout* makeColumn(QWidget* widget, int spacing) {
    return makeBox(QBoxLayout::TopToBottom, widget, spacing);
}

QString fitting(const QStringList& wordings, const QFontMetrics& metrics, int width) {
    for (const QString& wording : wordings)
        if (metrics.horizontalAdvance(wording) <= width) return wording;
    return metrics.elidedText(wordings.last(), Qt::ElideRight, width);
}

QString plainToolTip(const QStringList& lines) {
    return "<p style='white-space:pre'>" + lines.join('\n').toHtmlEscaped() + "</p>";
}

bool isThemeChange(const QEvent* event) {
    return event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
           event->type() == QEvent::StyleChange;
}

} // namespace gclab
