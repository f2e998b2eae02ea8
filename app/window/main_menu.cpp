#include "app/window/main_menu.h"

#include <QMenu>

namespace gclab {

MainMenu::MainMenu(QMenu& menu, QWidget& window, const Entries& entries)
    : QObject(&window), menu_(menu), window_(window) {
    const auto fill = [&window](QMenu* into, const QList<QAction*>& actions) {
        into->addActions(actions);
        window.addActions(actions);
        return into;
    };
    fill(&menu, entries.file);
    export_ = menu.addMenu(tr("Export"));
    menu.addSeparator();
    fill(&menu, entries.run);
    fill(menu.addMenu(tr("Move through the run")), entries.transport);
    menu.addMenu(entries.bookmarks);
    menu.addSeparator();
    endOfTools_ = menu.addSeparator();
    fill(&menu, entries.present);
    menu.addMenu(tr("Panels"))->addActions(entries.panels); // their keys belong to the workspace
    fill(menu.addMenu(tr("View")), entries.appearance);
    menu.addMenu(entries.languages);
    menu.addSeparator();
    help_ = fill(menu.addMenu(tr("Help")), entries.help);
    menu.addAction(window.addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close));
}

void MainMenu::add(Lab::Menu place, QAction* action) {
    window_.addAction(action);
    switch (place) {
    case Lab::Menu::Export: return export_->addAction(action);
    case Lab::Menu::Tools: return menu_.insertAction(endOfTools_, action);
    case Lab::Menu::Help: return help_->addAction(action);
    }
}

} // namespace gclab
