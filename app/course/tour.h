#pragma once

#include "widgets/controls/notice.h"

#include <QPointer>

class QToolButton;

namespace gclab {

class Lab;
class Spotlight;

/// A bar above the heap that offers the first lesson, and then can point out the parts of the window one by one.
/// Whatever is running goes on, and keeps the keys.
class Tour : public Notice {
    Q_OBJECT
public:
    explicit Tour(Lab& lab);

    /// Unless the user has answered the offer before.
    void offer();
    void begin() { showStop(0); }
    void end();

Q_SIGNALS:
    void lessonRequested();

private:
    static constexpr int offering = -1;

    void showStop(int stop);

    Lab& lab_;
    QToolButton *lesson_, *next_;
    QPointer<Spotlight> spotlight_;
    int stop_ = offering;
};

} // namespace gclab
