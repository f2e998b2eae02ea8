#pragma once

#include <QPointer>
#include <QWidget>

class QBoxLayout;

namespace gclab {

class Page;
class Playback;
class Runner;
class ToolBar;
class Workspace;

/// What lies beneath the tool bar: the workspace with perhaps a side panel, or a page. It has the transport drive
/// whichever is on show.
class Stage : public QWidget {
    Q_OBJECT
public:
    Stage(Playback& playback, Runner& runner, Workspace& workspace, ToolBar& toolBar);

    void setSidePanel(QWidget* panel);
    void showPage(Page* page, const QString& title);
    void leavePage();
    bool showsPage() const;
    void showTransport();

Q_SIGNALS:
    void pageChanged();

protected:
    bool event(QEvent* event) override;

private:
    void fitSidePanel();
    void turnTo(Page* page, const QString& title);

    Playback& playback_;
    Workspace& workspace_;
    ToolBar& toolBar_;
    QWidget* lab_; ///< the side panel and the workspace
    QBoxLayout* labRow_;
    QPointer<QWidget> sidePanel_;
    QPointer<Page> page_;
};

} // namespace gclab
