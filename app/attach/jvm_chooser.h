#pragma once

#include "core-gc/base/processes.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;
class QTreeWidget;

namespace gclab {

class Notice;

/// The list of this machine's JVMs, which keeps itself up to date, and a field for the id of one that is not in it.
class JvmChooser : public QWidget {
    Q_OBJECT
public:
    JvmChooser();

    void sayWhyNot(const QString& cause);
    /// Offers a way back to the JVM that is being watched.
    void setHasWatch(bool hasWatch);

Q_SIGNALS:
    void chosen(gclab::ProcessId id);
    void cancelled();

protected:
    bool event(QEvent* event) override;

private:
    void fillList();
    void choose();
    void fitToTheme();

    QWidget* card_;
    QLabel *title_, *none_;
    QTreeWidget* list_;
    QLineEdit* id_;
    QToolButton* back_;
    Notice* notice_;
    QTimer timer_;
};

} // namespace gclab
