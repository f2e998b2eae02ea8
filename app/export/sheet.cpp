#include "app/export/sheet.h"

#include "core-gc/base/message.h"
#include "core-gc/journal/scene/reachability.h"
#include "widgets/graph/graph_picture.h"
#include "widgets/heap/legend.h"
#include "widgets/heap/narration_box.h"
#include "widgets/heap/phase_ribbon.h"
#include "widgets/map/map_picture.h"
#include "widgets/objects/objects_picture.h"
#include "widgets/picture/pen.h"
#include "widgets/text/names.h"

#include <QPainter>

namespace gclab {
namespace {

/// The type grows with the sheet, so that a larger export is sharper and not emptier.
Theme themeOf(const Look& look) {
    Theme theme(look.theme, std::min(look.size.width() / 1040.0, look.size.height() / 600.0));
    theme.showsInternals = look.showsInternals;
    return theme;
}

template <typename Kind>
std::unique_ptr<Picture> copyOrNew(const Picture* arranged) {
    const auto* same = dynamic_cast<const Kind*>(arranged);
    return same ? std::make_unique<Kind>(*same) : std::make_unique<Kind>();
}

std::unique_ptr<Picture> pictureFor(const Look& look) {
    if (look.view == HeapPanel::View::Graph) return copyOrNew<GraphPicture>(look.arranged.get());
    if (look.view == HeapPanel::View::Map) return copyOrNew<MapPicture>(look.arranged.get());
    return copyOrNew<ObjectsPicture>(look.arranged.get());
}

} // namespace

Sheet::Sheet(const Look& look) : look_(look), theme_(themeOf(look)), picture_(pictureFor(look)) {
    const int margin = theme_.px(0.9), gap = theme_.px(0.45);
    heap_ = QRect({}, look.size).adjusted(margin, gap, -margin, -margin);
    const auto cutTop = [&](double ems) {
        const QRect cut(heap_.topLeft(), QSize(heap_.width(), theme_.px(ems)));
        heap_.setTop(cut.bottom() + 1 + gap);
        return cut;
    };
    const auto cutBottom = [&](double ems) {
        const QRect cut(heap_.left(), heap_.bottom() + 1 - theme_.px(ems), heap_.width(), theme_.px(ems));
        heap_.setBottom(cut.top() - 1 - gap);
        return cut;
    };
    header_ = cutTop(1.7);
    ribbon_ = cutTop(2.1);
    words_ = cutBottom(5.8);
    legend_ = cutBottom(1.3);
}

void Sheet::show(std::shared_ptr<const Moment> moment, const QString& place) {
    std::shared_ptr<const Reachability> known = showing_.reachability;
    if (!known || known->graphVersion() != moment->scene.graphVersion)
        known = std::make_shared<const Reachability>(moment->scene);
    narration_ = narrate(*moment);
    place_ = place;
    showing_ = Showing(std::move(moment), std::move(known));
    showing_.selection = look_.selection;
    showing_.allReferences = look_.allReferences;
    picture_->show(showing_, heap_.size(), theme_);
}

QString Sheet::heading() const {
    QStringList parts{look_.title};
    if (const std::optional<SceneCollection>& collection = showing_.scene().collection)
        parts << collectorName(collection->kind) << collectionName(collection->kind, collection->number);
    return parts.join(QStringLiteral(" · "));
}

void Sheet::paint(QPainter& painter, double progress) const {
    painter.fillRect(QRect({}, look_.size), theme_.panel);
    {
        const Pen pen(painter, theme_);
        const double taken = pen.text(header_, {place_}, theme_.font(), theme_.muted, Qt::AlignRight) + 2 * theme_.em;
        pen.text(QRectF(header_).adjusted(0, 0, -taken, 0), {heading()}, theme_.font(1, QFont::DemiBold), theme_.muted,
                 Qt::AlignLeft);
    }
    paintRibbon(painter, theme_, ribbon_, *showing_.moment);
    painter.save();
    painter.setClipRect(heap_); // as the window's view does
    painter.translate(heap_.topLeft());
    picture_->paint(painter, progress);
    painter.restore();
    paintLegend(painter, theme_, legend_, showing_, look_.view == HeapPanel::View::Graph);
    paintNarration(painter, theme_, words_, narration_);
}

QImage Sheet::image(double progress) const {
    QImage image(look_.size, QImage::Format_RGB32);
    if (image.isNull())
        throw UserError(Message(GCLAB_TEXT("There is not enough memory for a picture of %1 by %2 pixels."),
                                look_.size.width(), look_.size.height()));
    QPainter painter(&image);
    paint(painter, progress);
    return image;
}

} // namespace gclab
