#pragma once

#include <QDialog>

namespace gclab {

/// Every key of the window. It lists the actions themselves, so it cannot fall behind them.
class KeySheet : public QDialog {
    Q_OBJECT
public:
    /// The window's actions that are in none of these come last.
    struct Groups {
        QList<QAction*> moving, hands, looking;
    };

    KeySheet(QWidget& window, const Groups& groups);
};

} // namespace gclab
