#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

namespace gclab {

/// Lies over the window and rings what a lesson or the tour speaks of. Clicks go through it.
class Spotlight : public QWidget {
    Q_OBJECT
public:
    enum class Style : uint8_t {
        Pointed,
        Candidate, ///< may be picked as an answer
        Taken,
    };
    /// It follows its widget, and is repainted whenever that is.
    struct Mark {
        QWidget* widget = nullptr; ///< null for no mark
        QRectF rect;               ///< empty for the whole widget
        Style style = Style::Pointed;
        QString badge;
    };

    /// `marks` is asked at each paint. Call update() when its answer changes for another reason than the widgets'.
    Spotlight(QWidget& window, std::function<std::vector<Mark>()> marks);

    std::vector<Mark> marks() const { return marks_(); }
    /// Of the rings. No space or state of the heap has it.
    static QColor colour();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<std::vector<Mark>()> marks_;
};

} // namespace gclab
