#pragma once

#include "core-gc/journal/history/history.h"
#include "core-gc/options/flag_set.h"

#include <QWidget>

class QLineEdit;

namespace gclab {

class Experiment;
class FigureGrid;
class HeapPanel;
class Notice;
class PickerButton;
class WorldChip;

/// One of the two runs: its collector and further flags, its heap, and its figures.
class RunColumn : public QWidget {
    Q_OBJECT
public:
    RunColumn(const QString& collectorName, const QString& flagsName);

    /// The picker gets the collector, and the field the rest of `own`. Does not signal. Throws UserError if the flags
    /// name two collectors.
    void setChoice(const FlagSet& own, const FlagSet& defaults);
    /// To go over the scenario's. Throws FlagError.
    FlagSet flags() const;

    /// Empty clears it.
    void showError(const QString& text);
    void showPosition(const Experiment& run, Position position, std::chrono::milliseconds glide);
    void clear();
    HeapPanel& heap() const { return *heap_; }
    /// Null if it is cleared.
    const Moment* moment() const { return moment_.get(); }

Q_SIGNALS:
    void choiceChanged();

private:
    void setCollector(CollectorId collector);
    void takeTypedFlags();

    CollectorId collector_{};
    PickerButton* picker_;
    QLineEdit* flags_;
    WorldChip* chip_;
    Notice* error_;
    HeapPanel* heap_;
    FigureGrid* figures_;
    std::shared_ptr<const Moment> moment_;
};

} // namespace gclab
