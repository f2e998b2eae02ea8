#include "widgets/heap/legend.h"

#include "core-gc/base/function_ref.h"
#include "widgets/picture/pen.h"
#include "widgets/text/names.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Legend)
};

/// Writes entries from left to right, leaving out those that do not fit.
class LegendLine {
public:
    LegendLine(const Pen& pen, const QRectF& rect, SpaceKind space)
        : pen_(pen), space_(space), rest_(rect), font_(pen.theme.font(rect.height() * 0.68 / pen.em)) {}

    void shade(Shade shade, const QString& text, Colour mark = Colour::None) {
        const ShadeStyle style = styleOf(pen_.theme, space_, shade);
        entry(text, [&](const QRectF& swatch) {
            pen_.box(swatch, style.fill, style.line, 0.2, style.dashed);
            if (mark != Colour::None) pen_.colourMark(swatch.center(), mark, style.text);
        });
    }
    void patch(const QColor& colour, const QString& text) {
        entry(text, [&](const QRectF& swatch) { pen_.box(swatch.adjusted(0, 2, 0, -2), colour, {}, 0.15); });
    }
    void arrow(Link::Style style, const QString& text) {
        entry(text, [&](const QRectF& swatch) {
            QPainterPath path({swatch.left(), swatch.center().y()});
            path.lineTo(swatch.right() - 2, swatch.center().y());
            pen_.arrow(path, style);
        });
    }
    void leak(const QString& text) {
        entry(text, [&](const QRectF& swatch) { pen_.box(swatch, {}, pen_.theme.stopped, 0.2, true); });
    }
    void badge(const QString& text) {
        entry(text, [&](const QRectF& swatch) { pen_.badge(swatch.center(), Actor::of(WorkerId(1))); });
    }
    void note(const QString& text) { pen_.text(rest_, {text}, font_, pen_.theme.muted, Qt::AlignLeft); }

private:
    void entry(const QString& text, FunctionRef<void(const QRectF&)> paintSwatch) {
        const double height = rest_.height(), indent = 1.55 * height, width = indent + widthOf(font_, text);
        if (width > rest_.width()) return;
        paintSwatch({rest_.left() + 1, rest_.top() + 0.12 * height, 1.15 * height, 0.76 * height});
        pen_.text(rest_.adjusted(indent, 0, 1, 0), {text}, font_, pen_.theme.muted, Qt::AlignLeft);
        rest_.setLeft(rest_.left() + width + height);
    }

    const Pen& pen_;
    SpaceKind space_;
    QRectF rest_;
    QFont font_;
};

void paintTextbookLegend(LegendLine& line, const Scene& scene, bool ofGraph) {
    const bool copying = scene.collection && scene.collection->kind == CollectionKind::Semispace;
    line.shade(Shade::Live, Text::tr("reachable"));
    if (scene.countsReferences())
        line.leak(Text::tr("leaked: unreachable, but never freed"));
    else
        line.shade(Shade::Garbage, scene.collection ? Text::tr("garbage") : Text::tr("garbage, not yet collected"));
    if (copying && !ofGraph) line.shade(Shade::Forwarded, Text::tr("moved: holds a forwarding pointer"));
    if (copying) line.shade(Shade::Live, Text::tr("references still to follow"), Colour::Grey);
    if (scene.spaces.front().hasFreeList && !ofGraph) line.shade(Shade::Hole, Text::tr("hole"));
    if (scene.collection && scene.collection->kind == CollectionKind::MarkCompact)
        line.arrow(Link::Style::Forwarding, Text::tr("planned address"));
    line.arrow(Link::Style::Followed, Text::tr("reference"));
}

} // namespace

void paintLegend(QPainter& painter, const Theme& theme, const QRectF& rect, const Showing& showing, bool ofGraph) {
    const Pen pen(painter, theme);
    const Scene& scene = showing.scene();
    LegendLine line(pen, rect, scene.hasGenerations() ? SpaceKind::Eden : scene.spaces.front().kind);
    if (!scene.detailed) return line.note(Text::tr("At full speed the bars show how full each space really is."));
    if (showing.isMarking()) {
        line.shade(Shade::White, Text::tr("white: not reached"), Colour::White);
        line.shade(Shade::Grey, Text::tr("grey: reached, references still to follow"), Colour::Grey);
        line.shade(Shade::Black, Text::tr("black: done"), Colour::Black);
        return line.arrow(Link::Style::Followed, Text::tr("reference"));
    }
    const bool copying = scene.collection && isYoung(scene.collection->kind);
    const auto shows = [&](Link::Style style) {
        return std::ranges::count(showing.focus.links, style, &Link::style) > 0;
    };
    if (shows(Link::Style::Weak)) {
        line.arrow(Link::Style::Weak, Text::tr("soft, weak, final or phantom"));
        line.shade(Shade::Feeble, Text::tr("held only by those"));
    }
    if (showing.cycleHasColours() && !copying) {
        line.shade(Shade::White, Text::tr("white: not reached"), Colour::White);
        line.shade(Shade::Grey, Text::tr("grey: to be scanned"), Colour::Grey);
        line.shade(Shade::Black, Text::tr("black: done"), Colour::Black);
        line.arrow(Link::Style::Cut, Text::tr("erased"));
        if (ofGraph) return;
        if (scene.hasGenerations()) line.patch(theme.stopped, Text::tr("dirty card"));
        if (scene.hasRegions() && !theme.showsInternals) return;
        if (scene.hasRegions()) return line.note(Text::tr("above TAMS: live"));
        return line.shade(Shade::Hole, Text::tr("hole"));
    }
    if (!scene.hasGenerations()) return paintTextbookLegend(line, scene, ofGraph);
    if (ofGraph) {
        line.shade(Shade::Live, Text::tr("reachable"));
        line.shade(Shade::Garbage, Text::tr("garbage, not yet collected"));
        if (copying) line.shade(Shade::Live, Text::tr("references still to follow"), Colour::Grey);
        line.arrow(Link::Style::Followed, Text::tr("this step's reference"));
        return line.arrow(Link::Style::OldToYoung, Text::tr("from Old to young"));
    }
    if (scene.hasRegions())
        return line.note(
            copying
                ? Text::tr("Red corner: in the collection set   ·   Dashed box: moved   ·   ▶ points into the outlined "
                           "region")
                : Text::tr("A region's bar: in use, black where counted live   ·   ▶ points into the outlined region"));
    line.shade(Shade::Live, Text::tr("reachable"));
    line.shade(Shade::Garbage, scene.collection ? Text::tr("garbage") : Text::tr("garbage, not yet collected"));
    if (copying) line.shade(Shade::Forwarded, Text::tr("moved: holds a forwarding pointer"));
    if (scene.collection && hasSeveralWorkers(scene)) line.badge(Text::tr("moved by that worker"));
    if (scene.collection && scene.collection->kind == CollectionKind::SerialOld)
        line.arrow(Link::Style::Forwarding, Text::tr("planned address"));
    if (scene.regions.empty())
        line.patch(theme.stopped, Text::tr("dirty card"));
    else
        line.patch(theme.text, Text::tr("dense prefix: stays in place"));
    if (copying) line.shade(Shade::Live, Text::tr("references still to follow"), Colour::Grey);
    line.arrow(Link::Style::Followed, Text::tr("reference"));
    if (!scene.marking) line.arrow(Link::Style::OldToYoung, Text::tr("from Old to young"));
}

void Legend::setShowing(Showing showing, bool ofGraph) {
    ofGraph_ = ofGraph;
    showing_ = std::move(showing);
    update();
}

void Legend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (showing_.moment) paintLegend(painter, Theme::current(), rect(), showing_, ofGraph_);
}

} // namespace gclab
