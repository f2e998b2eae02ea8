#include "widgets/visual_gc/visual_gc_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/visual_gc/age_histogram.h"
#include "widgets/visual_gc/graph_strips.h"
#include "widgets/visual_gc/space_boxes.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace gclab {

VisualGcPanel::VisualGcPanel() : spaces_(new SpaceBoxes), graphs_(new GraphStrips), histogram_(new AgeHistogram) {
    auto* reserved = new QCheckBox(tr("Reserved size"));
    reserved->setFocusPolicy(Qt::TabFocus);
    reserved->setToolTip(tr("Scale each graph to the most that its space may grow to"));
    connect(reserved, &QCheckBox::toggled, graphs_, &GraphStrips::setScaledToMaximum);
    QBoxLayout* graphsHeading = makeRow(nullptr, 0);
    QLabel* graphsTitle = makeLabel(tr("Graphs"), "heading");
    graphsTitle->setToolTip(tr("A title reads: name (maximum, capacity): used.\nThe pointer reads off values, the "
                               "wheel zooms, and a drag moves along."));
    graphsHeading->addWidget(graphsTitle, 1);
    graphsHeading->addWidget(reserved);

    QBoxLayout* column = makeColumn(this, 2);
    column->addWidget(makeLabel(tr("Spaces"), "heading"));
    column->addWidget(spaces_, 4);
    column->addLayout(graphsHeading);
    column->addWidget(graphs_, 13);
    column->addWidget(makeLabel(tr("Histogram"), "heading"));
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
    std::vector<Sample> samples = history_->samples(moment_->position.step);
    std::erase_if(samples, [&](const Sample& sample) { return sample.time > scene.time; }); // within a folded step
    samples.push_back({moment_->position.step, scene.time, usage, scene.collection.has_value(), scene.metaspace.used,
                       scene.metaspace.loaded, scene.metaspace.unloaded});
    spaces_->setUsage(usage, scene.metaspace);
    const QString clock = !scene.detailed     ? tr("real time")
                          : followsFullSpeed_ ? tr("real and modelled")
                                              : tr("modelled time");
    graphs_->setData(
        {std::move(samples), scene.counters, scene.metaspace, scene.cycleThreshold, scene.hasRegions(), clock});
    // G1 has no survivor space of a set size; it allows twice the desired one, at the usual TargetSurvivorRatio.
    const Bytes capacity = scene.hasRegions()
                               ? std::max(usage.survivors[1].capacity, scene.tenuring.desiredSurvivorSize * 2)
                               : usage.survivors[0].capacity;
    histogram_->setTenuring(scene.tenuring, capacity, !scene.hasRegions());
}

} // namespace gclab
