#pragma once

#include "core-gc/base/message.h"
#include "core-gc/journal/history/history.h"

#include <QWidget>

namespace gclab {

class FlagsPanel;
class HeapPanel;
class Notice;
class ObjectInspector;
class Offers;
class Panels;
class Playback;
class ProgramEditor;
class Scrubber;
class Timeline;
class TranscriptView;
class VisualGcPanel;

/// The heap and the panels around it, all showing one playback.
class Workspace : public QWidget {
    Q_OBJECT
public:
    explicit Workspace(Playback& playback);

    ProgramEditor& editor() const { return *editor_; }
    HeapPanel& heap() const { return *heap_; }
    FlagsPanel& flags() const { return *flags_; }
    Offers& offers() const { return *offers_; }
    Panels& panels() const { return *panels_; }
    Scrubber& scrubber() const { return *scrubber_; }

    void setSourceName(const QString& fileName);
    /// Whether the editor or the flags hold something other than what is running.
    void setEdited(bool edited);
    /// In place: in the editor if it has a place in the source, otherwise with the flags.
    void showError(const UserError& error);
    void clearError();
    /// Gives the keys back to the transport.
    void focusHeap();

    /// Above the heap.
    void addNotice(QWidget* notice);
    /// A tab beneath the program, known by its object name.
    void addDetail(QWidget* page, const QString& title);
    void showDetail(QWidget* page);

Q_SIGNALS:
    void runRequested();

private:
    void fillSides();
    void fillBottom();
    void followPlayback();
    void showMoment(std::chrono::milliseconds glide);
    void showVisualGc();
    void showEnding(const Moment& moment);

    Playback& playback_;
    HeapPanel* heap_;
    ObjectInspector* inspector_;
    ProgramEditor* editor_;
    FlagsPanel* flags_;
    TranscriptView *output_, *log_;
    VisualGcPanel* visualGc_ = nullptr; ///< until it is first shown
    Timeline* timeline_;
    Scrubber* scrubber_;
    Notice *editedNotice_, *errorNotice_, *endingNotice_;
    Offers* offers_;
    Panels* panels_;
    uint64_t textSerial_ = 0;
    bool edited_ = false;
};

} // namespace gclab
