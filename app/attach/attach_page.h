#pragma once

#include "app/lab/page.h"
#include "core-gc/base/processes.h"

class QStackedLayout;

namespace gclab {

class JvmChooser;
class JvmView;
struct JvmFacts;

/// First the list of JVMs, then Visual GC of the one chosen. That one is sampled on while the user is in the lab, so
/// that its history has no gap.
class AttachPage : public Page {
    Q_OBJECT
public:
    AttachPage();

    /// Throws UserError, and then leaves everything as it was.
    void watch(ProcessId id);
    void retranslate();

Q_SIGNALS:
    void labWanted(const gclab::JvmFacts& jvm);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void turnTo(QWidget* widget);

    QStackedLayout* stack_;
    JvmChooser* chooser_;
    JvmView* view_ = nullptr;
};

} // namespace gclab
