#include "app/window/window_lab.h"

#include "app/document/opener.h"
#include "app/document/runner.h"
#include "app/document/scenario_files.h"
#include "app/window/main_menu.h"
#include "app/window/main_window.h"
#include "app/window/stage.h"
#include "app/window/tool_bar.h"
#include "app/workspace/panels.h"
#include "app/workspace/workspace.h"
#include "widgets/controls/lazy_page.h"

namespace gclab {

QWidget& WindowLab::window() const {
    return window_;
}

Playback& WindowLab::playback() const {
    return window_.playback_;
}

HeapPanel& WindowLab::heap() const {
    return window_.workspace_->heap();
}

const Scenario& WindowLab::scenario() const {
    return window_.runner_->running();
}

bool WindowLab::showScenario(const Scenario& scenario, const Message& title) {
    return window_.runner_->showScenario(scenario, title);
}

bool WindowLab::runWith(const FlagSet& added) {
    return window_.runner_->runWith(added);
}

void WindowLab::setExercise(bool isExercise) {
    window_.scenarioFiles_->setExercise(isExercise);
}

void WindowLab::showPanels(const QStringList& names) {
    window_.workspace_->panels().showOnly(names);
}

void WindowLab::revealPanel(const QString& name) {
    window_.workspace_->panels().reveal(name);
}

void WindowLab::restorePanels() {
    window_.workspace_->panels().restore();
}

QWidget* WindowLab::widget(const QString& name) const {
    if (name.isEmpty()) return nullptr;
    QWidget* control = window_.toolBar_->findChild<QWidget*>(name);
    return control ? control : window_.workspace_->panels().find(name);
}

void WindowLab::addNotice(QWidget* notice) {
    window_.workspace_->addNotice(notice);
}

void WindowLab::addTab(const QString& name, const QString& title, std::function<QWidget*()> makePage) {
    window_.workspace_->panels().add(Panels::Place::Right, name, title, new LazyPage(std::move(makePage)));
}

void WindowLab::setSidePanel(QWidget* panel) {
    window_.stage_->setSidePanel(panel);
}

void WindowLab::showPage(Page* page, const QString& title) {
    window_.stage_->showPage(page, title);
}

void WindowLab::leavePage() {
    window_.stage_->leavePage();
}

void WindowLab::addToMenu(Menu menu, QAction* action) {
    window_.menu_->add(menu, action);
}

void WindowLab::addToToolBar(const QString& name, QAction* action) {
    window_.addAction(action);
    window_.toolBar_->addButton(name, action);
}

void WindowLab::claimFiles(const QString& ending, std::function<void(const QString& path)> open) {
    window_.opener_->claim(ending, std::move(open));
}

} // namespace gclab
