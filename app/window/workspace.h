#pragma once

#include "core-gc/base/message.h"
#include "core-gc/journal/history.h"

#include <QWidget>

#include <array>

class QSplitter;

namespace gclab {

class FlagsPanel;
class HeapPanel;
class Notice;
class ObjectInspector;
class Offers;
class Playback;
class ProgramEditor;
class Scrubber;
class TabPanel;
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
    /// One that shows or folds away each of the side panels, and one for all of them.
    QList<QAction*> foldActions() const;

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
    /// A tab beneath the program.
    void addDetail(QWidget* page, const QString& title);
    void showDetail(QWidget* page);

Q_SIGNALS:
    void runRequested();

protected:
    bool event(QEvent* event) override;

private:
    enum Side : uint8_t { Left, Right, Bottom };

    QWidget* makeLeft();
    QWidget* makeRight();
    QWidget* makeBottom();
    QAction* makeFoldAction(Side side, const QString& name, const QKeySequence& key);
    void followPlayback();
    void showMoment(std::chrono::milliseconds glide);
    void showEnding(const Moment& moment);
    void reveal(QWidget* page);
    void fitPanels();
    void shareSpace();

    Playback& playback_;
    HeapPanel* heap_;
    ObjectInspector* inspector_;
    ProgramEditor* editor_;
    FlagsPanel* flags_;
    TranscriptView *output_, *log_;
    VisualGcPanel* visualGc_;
    Timeline* timeline_;
    Scrubber* scrubber_;
    TabPanel *programTabs_ = nullptr, *detailTabs_ = nullptr, *bottomTabs_ = nullptr;
    Notice *editedNotice_, *errorNotice_, *endingNotice_;
    Offers* offers_ = nullptr;
    QSplitter *across_, *down_;
    std::array<QAction*, 3> shown_{}; ///< by Side
    QAction* heapOnly_ = nullptr;
    uint64_t textSerial_ = 0;
    double widthInEms_ = 1000; ///< when the panels were last fitted; they begin unfolded
    bool edited_ = false;
    bool arrangedByUser_ = false; ///< from then on, the sizes are theirs
};

} // namespace gclab
