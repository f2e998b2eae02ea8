#pragma once

#include "app/attach/jvm_watch.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace gclab {

class AgeHistogram;
class GraphStrips;
class Notice;
class PickerButton;
class SpaceBoxes;
class WorldChip;

/// Visual GC of one real JVM, over a whole window.
class JvmView : public QWidget {
    Q_OBJECT
public:
    /// Throws UserError.
    explicit JvmView(ProcessId id);

    const JvmWatch& watch() const { return watch_; }
    void refresh();

Q_SIGNALS:
    void otherJvmWanted();
    void labWanted();

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makeToolRow();
    QWidget* makeFacts();
    QWidget* makeGraphs();
    void bindKeys();
    void fitToTheme();
    void showState();
    void showGraphs();
    void placeScrubber();

    JvmWatch watch_;
    SpaceBoxes* spaces_;
    GraphStrips* graphs_;
    AgeHistogram* histogram_;
    QWidget *side_, *histogramPanel_;
    QLabel *name_, *summary_;
    QToolButton *pause_, *fit_;
    PickerButton* rate_;
    QSlider* scrubber_;
    WorldChip* chip_;
    Notice* notice_;
};

} // namespace gclab
