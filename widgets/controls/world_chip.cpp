#include "widgets/controls/world_chip.h"

#include "widgets/controls/controls.h"
#include "widgets/text/names.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace gclab {

WorldChip::WorldChip(QWidget* parent, double ems) : QWidget(parent), ems_(ems) {
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    set(State::Still, {tr("Nothing runs")});
}

void WorldChip::setMoment(const Moment& moment, bool isEmptyHeap) {
    const Scene& scene = moment.scene;
    if (const auto* finished = std::get_if<event::RunFinished>(&moment.happening.headline)) return setEnding(*finished);
    if (!scene.detailed) return set(State::Running, {tr("Full speed · totals only"), tr("Full speed")});
    if (scene.worldStopped()) {
        const SceneCollection& collection = *scene.collection;
        set(State::Stopped, {tr("World stopped · %1").arg(collectionName(collection.kind, collection.number)),
                             tr("World stopped · GC %1").arg(collection.number), tr("World stopped")});
    } else if (scene.collection) {
        set(State::Stopping,
            {tr("Stopping the world · %1 to go").arg(scene.collection->threadsToStop), tr("Stopping")});
    } else if (isEmptyHeap && scene.cycle && scene.cycle->phase != Phase::Mixed) {
        set(State::Concurrent, {tr("Collector runs · %1").arg(phaseName(scene.cycle->phase)), tr("Collector runs")});
    } else if (isEmptyHeap) {
        set(State::Still, {tr("No program · your turn"), tr("Your turn")});
    } else if (scene.cycle && scene.cycle->phase != Phase::Mixed) {
        set(State::Concurrent, {tr("Program runs · %1").arg(phaseName(scene.cycle->phase)),
                                tr("Program and collector run"), tr("Program runs")});
    } else {
        set(State::Running, {tr("Program runs")});
    }
}

void WorldChip::setEnding(const event::RunFinished& finished) {
    if (finished.ending == event::Ending::Deadlock) return set(State::Failed, {tr("Deadlock")});
    if (finished.ending == event::Ending::LostObject)
        return set(State::Failed, {tr("A reachable object was lost"), tr("Object lost")});
    if (finished.status == 0 && finished.ending != event::Ending::Fault)
        return set(State::Still, {tr("Program finished"), tr("Finished")});
    set(State::Failed, {tr("Program failed · exit status %1").arg(finished.status), tr("Program failed")});
}

void WorldChip::set(State state, QStringList wordings) {
    if (state == state_ && wordings == wordings_) return;
    state_ = state;
    wordings_ = std::move(wordings);
    setAccessibleName(text());
    update();
}

QSize WorldChip::sizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(ems_), theme.px(2.1)};
}

QSize WorldChip::minimumSizeHint() const {
    return {Theme::current().px(10), sizeHint().height()};
}

void WorldChip::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QColor colour = theme.stopped;
    switch (state_) {
    case State::Running: colour = theme.eden; break;
    case State::Concurrent: colour = theme.accent; break;
    case State::Stopping: colour = theme.survivor; break;
    case State::Stopped: break;
    case State::Still: colour = theme.neutral; break;
    case State::Failed: colour = theme.stopped.darker(140); break;
    }
    // A pill with a light, so that nobody takes it for a button. Only a stopped world shouts.
    const bool shouts = state_ == State::Stopped || state_ == State::Failed;
    const double half = std::min(height(), theme.px(2.1)) / 2.0, middle = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shouts ? colour : blend(theme.panel, colour, 0.22));
    painter.drawRoundedRect(QRectF(0, middle - half, width(), 2 * half), half, half);

    painter.setFont(theme.font(1, QFont::DemiBold));
    const int side = theme.px(1.1), lead = side + theme.px(0.25);
    const QString text = fitting(wordings_, painter.fontMetrics(), width() - lead - theme.px(0.8));
    const int left = (width() - lead - painter.fontMetrics().horizontalAdvance(text)) / 2;
    const QRect sign(left, (height() - side) / 2, side, side);
    painter.setBrush(colour);
    if (shouts)
        iconOf(state_ == State::Stopped ? Glyph::Stop : Glyph::Close, true).paint(&painter, sign);
    else
        painter.drawEllipse(QRectF(sign).center(), 0.32 * theme.em, 0.32 * theme.em);
    painter.setPen(shouts ? QColor(Qt::white) : theme.text);
    painter.drawText(rect().adjusted(left + lead, 0, 0, 0), Qt::AlignVCenter, text);
}

} // namespace gclab
