#include "app/attach/attach_page.h"

#include "app/attach/jvm_chooser.h"
#include "app/attach/jvm_view.h"
#include "widgets/text/quantities.h"

#include <QStackedLayout>

namespace gclab {

AttachPage::AttachPage() : stack_(new QStackedLayout(this)), chooser_(new JvmChooser) {
    stack_->addWidget(chooser_);
    connect(chooser_, &JvmChooser::cancelled, this, [this] { turnTo(view_); });
    connect(chooser_, &JvmChooser::chosen, this, [this](ProcessId id) {
        try {
            watch(id);
        } catch (const UserError& error) {
            chooser_->sayWhyNot(translated(error.message()));
        }
    });
}

void AttachPage::watch(ProcessId id) {
    if (!view_ || view_->watch().jvm().id() != id || !view_->watch().jvm().isRunning()) {
        delete std::exchange(view_, new JvmView(id));
        stack_->addWidget(view_);
        chooser_->setHasWatch(true);
        connect(view_, &JvmView::otherJvmWanted, this, [this] { turnTo(chooser_); });
        connect(view_, &JvmView::labWanted, this, [this] { Q_EMIT labWanted(view_->watch().jvm().facts()); });
    }
    turnTo(view_);
}

void AttachPage::retranslate() {
    if (view_) view_->refresh();
}

void AttachPage::turnTo(QWidget* widget) {
    stack_->setCurrentWidget(widget);
    setFocusProxy(widget);
    widget->setFocus();
}

void AttachPage::showEvent(QShowEvent*) {
    turnTo(stack_->currentWidget());
}

} // namespace gclab
