#include "app/window/stage.h"

#include "app/document/runner.h"
#include "app/lab/page.h"
#include "app/playback/playback.h"
#include "app/window/tool_bar.h"
#include "app/window/transport_bar.h"
#include "app/workspace/workspace.h"
#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>

namespace gclab {

Stage::Stage(Playback& playback, Runner& runner, Workspace& workspace, ToolBar& toolBar)
    : playback_(playback), workspace_(workspace), toolBar_(toolBar), lab_(new QWidget), labRow_(makeRow(lab_, 6)) {
    labRow_->addWidget(&workspace, 1);
    makeColumn(this, 0)->addWidget(lab_);

    connect(&toolBar.transport(), &TransportBar::commanded, this,
            [this, &runner](Transport command) { page_ ? page_->obey(command) : runner.obey(command); });
    connect(&toolBar.transport(), &TransportBar::speedChosen, this,
            [this](Speed speed) { page_ ? page_->setSpeed(speed) : playback_.setSpeed(speed); });
    connect(&playback, &Playback::stateChanged, this, &Stage::showTransport);
    connect(&toolBar, &ToolBar::backClicked, this, &Stage::leavePage);
    connect(&runner, &Runner::programReplaced, this, &Stage::leavePage);
    connect(&runner, &Runner::started, this, &Stage::leavePage);
    showTransport();
}

void Stage::setSidePanel(QWidget* panel) {
    if (sidePanel_ && sidePanel_ != panel) sidePanel_->hide();
    sidePanel_ = panel;
    if (!panel) return;
    leavePage();
    if (labRow_->indexOf(panel) < 0) labRow_->insertWidget(0, panel);
    fitSidePanel();
    panel->show();
}

void Stage::fitSidePanel() {
    const Theme theme = Theme::current();
    if (sidePanel_)
        sidePanel_->setFixedWidth(std::min(width() * 2 / 5, std::clamp(width() / 4, theme.px(25), theme.px(30))));
}

void Stage::showPage(Page* page, const QString& title) {
    playback_.pause();
    if (layout()->indexOf(page) < 0) {
        layout()->addWidget(page);
        connect(page, &Page::transportChanged, this, &Stage::showTransport);
    }
    turnTo(page, title);
    page->setFocus();
}

void Stage::leavePage() {
    if (!showsPage()) return;
    turnTo(nullptr, {});
    workspace_.focusHeap();
}

bool Stage::showsPage() const {
    return lab_->isHidden();
}

void Stage::turnTo(Page* page, const QString& title) {
    if (Page* before = std::exchange(page_, page); before && before != page) {
        before->hide();
        before->leave();
    }
    lab_->setHidden(page != nullptr);
    if (page) page->show();
    toolBar_.setPage(title);
    showTransport();
    Q_EMIT pageChanged();
}

void Stage::showTransport() {
    TransportBar& transport = toolBar_.transport();
    const bool isUsed = !page_ || page_->usesTransport();
    transport.setVisible(isUsed);
    for (QAction* action : transport.actions()) action->setEnabled(isUsed);
    transport.setState(page_ ? page_->isMoving() : playback_.isMoving(), page_ ? page_->speed() : playback_.speed());
}

bool Stage::event(QEvent* event) {
    if (event->type() == QEvent::Resize || isThemeChange(event)) fitSidePanel();
    return QWidget::event(event);
}

} // namespace gclab
