#pragma once

#include "app/playback/speed.h"
#include "app/playback/transport.h"

#include <QWidget>

namespace gclab {

/// Takes the place of the workspace: see Lab::showPage(). While it does, the transport's buttons and keys are its own.
class Page : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// If not, the transport is hidden and its keys are free.
    virtual bool usesTransport() const { return false; }
    virtual void obey(Transport /*command*/) {}
    virtual bool isMoving() const { return false; }
    virtual Speed speed() const { return {}; }
    virtual void setSpeed(Speed /*speed*/) {}

    /// The user has gone back to the lab, or on to another page: stop whatever runs.
    virtual void leave() {}

Q_SIGNALS:
    /// Send it when usesTransport(), isMoving() or speed() has changed.
    void transportChanged();
};

} // namespace gclab
