#pragma once

#include "app/playback/speed.h"
#include "app/playback/transport.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace gclab {

/// The buttons that move through a run, their keys, and the speed. The keys work anywhere in the window.
class TransportBar : public QWidget {
    Q_OBJECT
public:
    TransportBar();

    void setState(bool isMoving, Speed speed);
    /// In less, the buttons show only their icons.
    int leastWidthWithText() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void commanded(gclab::Transport command);
    void speedChosen(gclab::Speed speed);

protected:
    bool event(QEvent* event) override;

private:
    void bind(Transport command, const QString& name, const QList<QKeySequence>& keys);
    void fitButtons();
    int widthFor(bool withText) const;
    int widthOf(const QToolButton* button, bool withText) const;

    std::vector<QToolButton*> buttons_;
    QToolButton* play_;
    QLabel* speedText_;
    QSlider* slider_;
};

} // namespace gclab
