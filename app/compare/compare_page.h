#pragma once

#include "app/lab/page.h"
#include "app/scenario/scenario.h"

class QStackedWidget;
class QTabBar;

namespace gclab {

class ReportTab;
class SideBySide;

/// Compare's two tabs. Each starts its runs when it is first looked at, and keeps them until the scenario changes.
class ComparePage : public Page {
    Q_OBJECT
public:
    ComparePage();

    /// Goes on with the tab that was open.
    void open(const Scenario& scenario);

    bool usesTransport() const override;
    void obey(Transport command) override;
    bool isMoving() const override;
    Speed speed() const override;
    void setSpeed(Speed speed) override;
    void leave() override;

private:
    /// The scenario's own collector beside that one, or beside another if they are the same.
    void showAgainst(CollectorId rival);
    void showTab();

    std::optional<Scenario> scenario_;
    bool pairStarted_ = false;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    ReportTab* report_;
    SideBySide* pair_;
};

} // namespace gclab
