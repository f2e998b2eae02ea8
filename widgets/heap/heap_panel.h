#pragma once

#include "core-gc/journal/history/history.h"

#include <QFrame>

namespace gclab {

class HeapView;

/// The centre of the window: the tabs Objects, Map and Graph, the phase ribbon, the view with its legend, and the
/// narration. It takes Up, Down, Enter, Escape, plus and minus while it has the focus, and leaves other keys to its
/// parent.
class HeapPanel : public QFrame {
    Q_OBJECT
public:
    enum class View : uint8_t { Objects, Map, Graph };

    explicit HeapPanel(QWidget* parent = nullptr);
    ~HeapPanel() override;

    /// Boxes whose addresses differ from the moment before glide for at most `glide`; zero jumps. Null empties it.
    void setMoment(std::shared_ptr<const Moment> moment, std::chrono::milliseconds glide = {});

    ObjectId selection() const;
    /// Does not signal.
    void setSelection(ObjectId object);
    /// As if the user had selected it.
    void pick(ObjectId object);

    View view() const;
    void setView(View view);
    void setAllArrows(bool shown);

    /// The widget that the heap is drawn on.
    HeapView& canvas() const;
    /// Above the narration.
    void addToolRow(QWidget* row);
    void setToolRowShown(bool shown);
    /// Hides the tabs and the tools, and has `corner` at the top right instead. Null brings them back.
    void setBare(QWidget* corner);

Q_SIGNALS:
    /// By the user; None if cleared. Also when the ids start anew: in another run, or after full speed.
    void selectionChanged(gclab::ObjectId object);
    /// The user wants to see the parts of the folded step: go to Position{step, 0}.
    void openFoldRequested(gclab::StepNumber step);
    /// The user wants to leave the opened step: go to Position{step}.
    void closeFoldRequested(gclab::StepNumber step);
    /// A click on the ribbon: go to the step that opens that phase of that collection. It may lie ahead, and the
    /// collection may end without it.
    void phaseRequested(uint32_t collection, gclab::Phase phase);

protected:
    bool event(QEvent* event) override;

private:
    void refresh(std::chrono::milliseconds glide = {});
    void announce();
    void retranslate();
    void arrange();

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gclab
