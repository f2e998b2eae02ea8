#pragma once

#include "core-gc/journal/history/history.h"

#include <QWidget>

namespace gclab {

/// Says whether the world is stopped, and for what; or how the run has ended.
class WorldChip : public QWidget {
    Q_OBJECT
public:
    enum class State : uint8_t { Running, Concurrent, Stopping, Stopped, Still, Failed };

    /// It asks for `ems` of width, and makes do with 10.
    explicit WorldChip(QWidget* parent = nullptr, double ems = 21);

    /// An empty heap has no program, and only the user acts on it.
    void setMoment(const Moment& moment, bool isEmptyHeap = false);
    /// The longest wording first.
    void set(State state, QStringList wordings);
    QString text() const { return wordings_.first(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setEnding(const event::RunFinished& finished);

    double ems_;
    State state_ = State::Still;
    QStringList wordings_; ///< the longest first
};

} // namespace gclab
