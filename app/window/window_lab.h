#pragma once

#include "app/lab/lab.h"

namespace gclab {

class MainWindow;

/// The main window's side of Lab: each request goes to the part of the window that it concerns.
class WindowLab : public Lab {
public:
    explicit WindowLab(MainWindow& window) : window_(window) {}

    QWidget& window() const override;
    Playback& playback() const override;
    HeapPanel& heap() const override;

    const Scenario& scenario() const override;
    bool showScenario(const Scenario& scenario, const Message& title) override;
    bool runWith(const FlagSet& added) override;
    void setExercise(bool isExercise) override;

    void showPanels(const QStringList& names) override;
    void revealPanel(const QString& name) override;
    void restorePanels() override;
    QWidget* widget(const QString& name) const override;

    void addNotice(QWidget* notice) override;
    void addTab(const QString& name, const QString& title, std::function<QWidget*()> makePage) override;
    void setSidePanel(QWidget* panel) override;
    void showPage(Page* page, const QString& title) override;
    void leavePage() override;

    void addToMenu(Menu menu, QAction* action) override;
    void addToToolBar(const QString& name, QAction* action) override;
    void claimFiles(const QString& ending, std::function<void(const QString& path)> open) override;

private:
    MainWindow& window_;
};

} // namespace gclab
