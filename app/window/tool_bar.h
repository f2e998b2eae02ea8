#pragma once

#include "core-gc/options/options.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace gclab {

class PickerButton;
class TransportBar;
class WorldChip;
struct Example;

/// The row at the top of the window. Over a page, a way back and the page's title stand in for the pickers.
class ToolBar : public QWidget {
    Q_OBJECT
public:
    ToolBar();

    TransportBar& transport() const { return *transport_; }
    WorldChip& chip() const { return *chip_; }
    QMenu& mainMenu() const;
    /// Beneath the examples.
    void addFileActions(const QList<QAction*>& actions);
    void addButton(const QString& name, QAction* action);

    void setProgram(const QString& title);
    void setCollector(CollectorId id);
    /// Empty for the workspace.
    void setPage(const QString& title);

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void examplePicked(const gclab::Example& example);
    void collectorPicked(gclab::CollectorId collector);
    void backClicked();

protected:
    bool event(QEvent* event) override;

private:
    // Each menu is made as it opens: start-up does not pay for it, and it is in the language of the moment.
    void fillExamples();
    void fillCollectors();
    void fit();

    PickerButton *programPicker_, *collectorPicker_;
    QToolButton *back_, *more_;
    QLabel* pageTitle_;
    TransportBar* transport_;
    WorldChip* chip_;
    QBoxLayout* row_;
    QList<QToolButton*> featureButtons_;
    QList<QAction*> fileActions_;
    CollectorId collector_ = CollectorId::Serial;
};

} // namespace gclab
