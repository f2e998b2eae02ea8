#include "app/compare/side_by_side.h"

#include "app/compare/request.h"
#include "app/compare/run_column.h"
#include "widgets/controls/controls.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/text/quantities.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QSlider>

namespace gclab {

SideBySide::SideBySide()
    : columns_{new RunColumn(tr("Left collector"), tr("Left flags")),
               new RunColumn(tr("Right collector"), tr("Right flags"))},
      place_(makeLabel()), scrubber_(new QSlider(Qt::Horizontal)) {
    QBoxLayout* runs = makeRow(nullptr, 10);
    for (RunColumn* column : columns_) {
        runs->addWidget(column, 1);
        connect(column, &RunColumn::choiceChanged, this, &SideBySide::restart);
    }
    place_->setWordWrap(false);
    place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scrubber_->setAccessibleName(tr("Place in both runs"));
    scrubber_->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* foot = makeRow(nullptr, 10);
    foot->addWidget(place_, 3);
    foot->addWidget(scrubber_, 2);
    QLabel* clock = makeLabel(tr("Modelled times"), "muted");
    clock->setWordWrap(false);
    clock->setMinimumWidth(0);
    foot->addWidget(clock);
    QBoxLayout* column = makeColumn(this, 5);
    column->addLayout(runs, 1);
    column->addLayout(foot);
    setFocusProxy(&columns_[0]->heap());

    connect(&playback_, &PairPlayback::moved, this, &SideBySide::showPlace);
    connect(scrubber_, &QSlider::valueChanged, this, [this](int index) { playback_.seek(size_t(index)); });
}

SideBySide::~SideBySide() {
    for (RunColumn* column : columns_) column->disconnect(this); // a field reports its text as it loses the focus
}

void SideBySide::start(const Scenario& scenario, const FlagSet& right) {
    scenario_ = scenario;
    sourceLines_ = QString::fromStdString(scenario.source).replace("\r\n", "\n").replace('\r', '\n').split('\n');
    columns_[0]->setChoice({}, scenario.allFlags());
    columns_[1]->setChoice(right, scenario.allFlags());
    restart();
}

void SideBySide::restart() {
    playback_.start(nullptr);
    std::array<std::unique_ptr<Experiment>, Lockstep::sides> runs;
    for (size_t side = 0; side < runs.size(); ++side) {
        try {
            Scenario scenario = scenario_;
            scenario.flags = columns_[side]->flags().over(scenario.flags);
            const Launch launch = launchToCompare(scenario);
            runs[side] = std::make_unique<Experiment>(launch.settings.options, launch.workload(), 320_MB);
            columns_[side]->showError({});
        } catch (const UserError& error) {
            columns_[side]->showError(tr("The run cannot start. %1").arg(translated(error.message())));
        }
    }
    if (runs[0] && runs[1]) playback_.start(std::make_unique<Lockstep>(std::move(runs)));
}

void SideBySide::obey(Transport command) {
    if (playback_.path() == nullptr) return;
    using enum Transport;
    switch (command) {
    case Restart: return playback_.path()->first() == 0 ? playback_.seek(0) : restart();
    case Back: return playback_.seek(std::max<size_t>(playback_.index(), 1) - 1);
    case PlayOrPause: return playback_.isMoving() ? playback_.pause() : playback_.play();
    case Step: return playback_.stepForward();
    case NextPhase: return playback_.next(Landmark::Phase);
    case PreviousPhase: return playback_.previous(Landmark::Phase);
    case NextCollection: return playback_.next(Landmark::Collection);
    case PreviousCollection: return playback_.previous(Landmark::Collection);
    default: return; // a fold would open on one side only
    }
}

void SideBySide::showPlace(std::chrono::milliseconds glide) {
    const Lockstep* path = playback_.path();
    for (size_t side = 0; side < columns_.size(); ++side) {
        if (path)
            columns_[side]->showPosition(path->run(side), path->at(playback_.index()).positions[side], glide);
        else
            columns_[side]->clear();
    }
    place_->setText(path ? placeText() : QString());
    const QSignalBlocker quiet(scrubber_);
    scrubber_->setEnabled(path != nullptr);
    if (path == nullptr) return;
    scrubber_->setRange(int(path->first()), int(path->last()));
    scrubber_->setValue(int(playback_.index()));
}

QString SideBySide::placeText() const {
    if (playback_.index() == 0) return tr("Both runs stand at the start. Press Play, or Next GC.");
    const Lockstep::Place& place = playback_.path()->at(playback_.index());
    const QString objects = objectsText(place.objects);
    if (place.waits[0]) return tr("%1 made. The left run waits for the right.").arg(objects);
    if (place.waits[1]) return tr("%1 made. The right run waits for the left.").arg(objects);
    const uint32_t line = std::max(columns_[0]->moment()->happening.line, columns_[1]->moment()->happening.line);
    if (line == 0) return tr("%1 made.").arg(objects);
    return tr("%1 made. Line %2: %3")
        .arg(objects, QString::number(line), sourceLines_.value(line - 1).trimmed().left(200));
}

bool SideBySide::event(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        for (RunColumn* column : columns_) column->clear();
        showPlace({});
    }
    return QWidget::event(event);
}

} // namespace gclab
