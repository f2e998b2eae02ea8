#include "widgets/visual_gc/visual_gc_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"
#include "widgets/visual_gc/age_histogram.h"
#include "widgets/visual_gc/graph_strips.h"
#include "widgets/visual_gc/space_boxes.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace gclab {
namespace {

GraphPoint pointOf(const Sample& sample, const MetaspaceState& metaspace) {
    return {sample.time,
            sample.usage,
            {sample.metaspace, 0_B, std::max(metaspace.threshold, metaspace.maximum)},
            sample.classesLoaded,
            sample.classesUnloaded,
            sample.collecting ? 1.0 : 0.0};
}

std::map<Strip, QStringList> totalsOf(const Scene& scene, const HeapShape& shape) {
    const Counters& done = scene.counters;
    const uint32_t pauses = done.young + done.full + done.cyclePauses;
    const Duration pauseTime = done.youngTime + done.fullTime + done.cyclePauseTime;
    // Visual GC counts the two pauses of a cycle as two full collections. They are neither.
    const QStringList ofOld = done.cycles > 0 ? GraphData::cycleTotals(done.cycles, done.cyclePauses, done.full)
                              : shape.has(Strip::Eden) ? GraphData::collectionTotals(done.full, done.fullTime)
                                                       : GraphData::collectionTotals(pauses, pauseTime);
    return {
        {Strip::GcTime, GraphData::pauseTotals(pauses, pauseTime, done.lastCause ? causeName(*done.lastCause) : "")},
        {Strip::Eden, GraphData::collectionTotals(done.young, done.youngTime)},
        {Strip::Old, ofOld},
        {Strip::MethodArea, {VisualGcPanel::tr("GC at %1").arg(sizeText(scene.metaspace.threshold))}}};
}

} // namespace

QLayout* makeGraphsHeading(GraphStrips* graphs) {
    auto* reserved = new QCheckBox(VisualGcPanel::tr("Reserved size"));
    reserved->setFocusPolicy(Qt::TabFocus);
    reserved->setToolTip(VisualGcPanel::tr("Scale each graph to the most that its space may grow to"));
    QObject::connect(reserved, &QCheckBox::toggled, graphs, &GraphStrips::setScaledToMaximum);
    QLabel* title = makeLabel(VisualGcPanel::tr("Graphs"), "heading");
    title->setToolTip(
        VisualGcPanel::tr("A title reads: name (maximum, capacity): used.\nThe pointer reads off values, the "
                          "wheel zooms, and a drag moves along."));
    QBoxLayout* heading = makeRow(nullptr, 0);
    heading->addWidget(title, 1);
    heading->addWidget(reserved);
    return heading;
}

VisualGcPanel::VisualGcPanel()
    : spaces_(new SpaceBoxes), graphs_(new GraphStrips), histogram_(new AgeHistogram),
      histogramTitle_(makeLabel(tr("Histogram"), "heading")) {
    QBoxLayout* column = makeColumn(this, 2);
    column->addWidget(makeLabel(tr("Spaces"), "heading"));
    column->addWidget(spaces_, 4);
    column->addLayout(makeGraphsHeading(graphs_));
    column->addWidget(graphs_, 13);
    column->addWidget(histogramTitle_);
    column->addWidget(histogram_, 5);
}

void VisualGcPanel::setPlace(const History& history, std::shared_ptr<const Moment> moment, bool followsFullSpeed) {
    followsFullSpeed_ = followsFullSpeed;
    if (std::exchange(history_, &history) != &history) graphs_->resetZoom();
    moment_ = std::move(moment);
    refresh();
}

void VisualGcPanel::showEvent(QShowEvent*) {
    refresh();
}

void VisualGcPanel::refresh() {
    if (!history_ || !isVisible()) return;
    const Scene& scene = moment_->scene;
    const HeapUsage usage = scene.usage();
    const MetaspaceState& metaspace = scene.metaspace;
    GraphData data;
    for (const Sample& sample : history_->samples(moment_->position.step))
        if (sample.time <= scene.time) data.points.push_back(pointOf(sample, metaspace)); // not so in a folded step
    data.present =
        data.points.emplace_back(pointOf({moment_->position.step, scene.time, usage, scene.collection.has_value(),
                                          metaspace.used, metaspace.loaded, metaspace.unloaded},
                                         metaspace));
    data.shape = {usage, scene.hasRegions(), metaspace.permGen};
    data.totals = totalsOf(scene, data.shape);
    data.methodAreaMatters = metaspace.unloaded > 0 || metaspace.used * 10 >= metaspace.threshold;
    data.cycleThreshold = scene.cycleThreshold;
    data.clock = !scene.detailed ? tr("real time") : followsFullSpeed_ ? tr("real and modelled") : tr("modelled time");

    spaces_->setUsage(data.shape, usage, {metaspace.used, metaspace.threshold, data.present.methodArea.maximum}, true);
    histogram_->setTenuring(scene.tenuring, usage, scene.hasRegions(), true);
    histogram_->setVisible(data.shape.hasAges());
    histogramTitle_->setVisible(data.shape.hasAges());
    graphs_->setData(std::move(data));
}

} // namespace gclab
