#pragma once

#include "app/lab/lab.h"

#include <QList>

class QMenu;

namespace gclab {

/// The order of the main menu. The key of each entry works anywhere in the window, whether the menu's button is on
/// show or not.
class MainMenu : public QObject {
    Q_OBJECT
public:
    struct Entries {
        QList<QAction*> file, run, transport, present, panels, appearance, help;
        QMenu *bookmarks, *languages;
    };

    MainMenu(QMenu& menu, QWidget& window, const Entries& entries);

    void add(Lab::Menu place, QAction* action);

private:
    QMenu& menu_;
    QWidget& window_;
    QMenu *export_ = nullptr, *help_ = nullptr;
    QAction* endOfTools_ = nullptr;
};

} // namespace gclab
