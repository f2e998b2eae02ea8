#pragma once

#include "core-gc/journal/history/history.h"

#include <QWidget>

namespace gclab {

/// One object: its header, address and fields, why it is alive, and its life so far. While nothing is selected it
/// follows the object that the step is about. It has no frame of its own, and scrolls.
class ObjectInspector : public QWidget {
    Q_OBJECT
public:
    explicit ObjectInspector(QWidget* parent = nullptr);
    ~ObjectInspector() override;

    /// Null empties it. Costs nothing while the inspector is hidden.
    void setMoment(std::shared_ptr<const Moment> moment);
    /// Does not signal.
    void setSelection(ObjectId object);
    /// For "Made at Shop.java:10".
    void setSourceName(const QString& fileName);

Q_SIGNALS:
    /// The user has clicked a reference. Pass it on to HeapPanel::setSelection.
    void selectionChanged(gclab::ObjectId object);
    /// The user has clicked the line that made the object.
    void lineRequested(uint32_t line);

protected:
    bool event(QEvent* event) override;

private:
    void refresh();
    QString page();

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gclab
