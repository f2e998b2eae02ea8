#include "app/compare/run_column.h"

#include "core-gc/machine/experiment.h"
#include "core-gc/options/flag_parser.h"
#include "core-gc/statistics/statistics.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/picker_button.h"
#include "widgets/controls/world_chip.h"
#include "widgets/flags/collector_chart.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/statistics/statistics_text.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>

namespace gclab {
namespace {

constexpr int tilesShown = 4;

} // namespace

RunColumn::RunColumn(const QString& collectorName, const QString& flagsName)
    : picker_(new PickerButton(collectorName, 14)), flags_(new QLineEdit), chip_(new WorldChip), error_(new Notice),
      heap_(new HeapPanel), figures_(new FigureGrid(tilesShown)) {
    for (const CollectorEntry& entry : collectors())
        picker_->menu()->addAction(CollectorChart::pairName(entry), this, [this, id = entry.id] {
            setCollector(id);
            Q_EMIT choiceChanged();
        });
    flags_->setAccessibleName(flagsName);
    flags_->setPlaceholderText(tr("More flags, such as -Xmx4k"));
    flags_->setToolTip(tr("Flags for this side alone. Enter starts both runs again."));
    connect(flags_, &QLineEdit::editingFinished, this, &RunColumn::takeTypedFlags);
    connect(flags_, &QLineEdit::returnPressed, heap_, qOverload<>(&QWidget::setFocus));
    chip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QBoxLayout* head = makeRow(nullptr, 6);
    head->addWidget(picker_);
    head->addWidget(flags_, 1);
    head->addWidget(chip_, 1);
    QBoxLayout* column = makeColumn(this, 5);
    column->addLayout(head);
    column->addWidget(error_);
    column->addWidget(heap_, 1);
    column->addWidget(figures_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // both columns are as wide, whatever they show
}

void RunColumn::setChoice(const FlagSet& own, const FlagSet& defaults) {
    // The choice is resolved by itself, because the other flags may not suit it, which starting the run will say.
    const FlagSet all = own.over(defaults);
    FlagSet choice, rest = own;
    choice.algorithm = all.algorithm;
    rest.algorithm.reset();
    for (const Flag& flag : flagTable()) {
        if (flag.topic != FlagTopic::Choice) continue;
        if (const auto value = all.value(flag)) choice.set(flag, *value);
        rest.erase(flag);
    }
    setCollector(choice.resolve().options.collector);
    QStringList words;
    for (const std::string& word : rest.words()) words << QString::fromStdString(word);
    flags_->setText(words.join(' '));
}

void RunColumn::setCollector(CollectorId collector) {
    collector_ = collector;
    QString name = CollectorChart::pairName(*findCollector(collector));
    picker_->setChoice({name, QString(name).remove(" Scavenge")});
}

/// A collector that is named among them moves to the picker, so that the two never disagree.
void RunColumn::takeTypedFlags() {
    if (!flags_->isModified()) return;
    flags_->setModified(false);
    try {
        setChoice(flags(), {});
    } catch (const UserError&) {
        // Starting the runs shows it.
    }
    Q_EMIT choiceChanged();
}

FlagSet RunColumn::flags() const {
    FlagSet picked;
    picked.choose(collector_);
    return parsePastedFlags(flags_->text().toStdString()).over(picked);
}

void RunColumn::showError(const QString& text) {
    error_->say(text, Notice::Tone::Error);
}

void RunColumn::showPosition(const Experiment& run, Position position, std::chrono::milliseconds glide) {
    if (moment_ && moment_->position == position) return;
    moment_ = std::make_shared<const Moment>(run.history().at(position));
    heap_->setMoment(moment_, glide);
    chip_->setMoment(*moment_);
    chip_->show();
    std::vector<FigureGrid::Tile> tiles = tilesOf(run.statistics(*moment_));
    tiles.resize(tilesShown);
    figures_->setTiles(std::move(tiles));
}

void RunColumn::clear() {
    moment_.reset();
    heap_->setMoment(nullptr);
    chip_->hide();
    figures_->setTiles({});
}

} // namespace gclab
