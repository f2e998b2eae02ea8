#pragma once

#include <QScrollArea>

namespace gclab {

/// The breakpoints, each with a button that removes it.
class BreakpointList : public QScrollArea {
    Q_OBJECT
public:
    BreakpointList();

    void setNames(const QStringList& names);

Q_SIGNALS:
    void removalRequested(qsizetype index);
};

} // namespace gclab
