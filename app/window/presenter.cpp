#include "app/window/presenter.h"

#include "app/window/appearance.h"
#include "app/workspace/panels.h"
#include "app/workspace/workspace.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/world_chip.h"
#include "widgets/heap/heap_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace gclab {

Presenter::Presenter(QWidget& window, Workspace& workspace, Appearance& appearance)
    : window_(window), workspace_(workspace), appearance_(appearance), action_(window.addAction(tr("Presenter mode"))),
      corner_(new QWidget(&workspace.heap())), chip_(new WorldChip(nullptr, 11)) {
    // A clicker's start button sends one of the two.
    action_->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    action_->setCheckable(true);
    action_->setAutoRepeat(false);
    connect(action_, &QAction::toggled, this, &Presenter::turn);

    QToolButton* leave = makeIconButton(Glyph::Close, tr("Leave presenter mode (Escape)"));
    connect(leave, &QToolButton::clicked, action_, &QAction::toggle);
    QBoxLayout* row = makeRow(corner_, 4);
    row->addWidget(chip_);
    row->addWidget(leave);
    corner_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    corner_->hide();
}

bool Presenter::isOn() const {
    return action_->isChecked();
}

void Presenter::turn(bool on) {
    if (on) {
        before_ = window_.windowState();
        sizeBefore_ = window_.size();
    }
    // The panels go before the type grows and come back after it has shrunk, or they would stretch the window.
    if (!on) appearance_.setPresenting(false);
    workspace_.panels().setBare(on);
    workspace_.heap().setBare(on ? corner_ : nullptr);
    window_.setWindowState(on ? before_ | Qt::WindowFullScreen : before_);
    // The window system gives the size back later. On a small screen the panels would stretch the full one first.
    if (!on && before_ == Qt::WindowNoState) window_.resize(sizeBefore_);
    if (on) appearance_.setPresenting(true);
    workspace_.focusHeap();
}

} // namespace gclab
