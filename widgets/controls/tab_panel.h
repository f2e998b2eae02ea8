#pragma once

#include <QFrame>

class QBoxLayout;
class QStackedWidget;
class QTabBar;

namespace gclab {

/// A rounded panel with a row of tabs, and room for small buttons beside them.
class TabPanel : public QFrame {
    Q_OBJECT
public:
    explicit TabPanel(QWidget* parent = nullptr);

    void addPage(QWidget* page, const QString& title);
    void showPage(QWidget* page);
    QWidget* currentPage() const;
    /// Left of the tools that are there already.
    void addTool(QWidget* tool);
    /// Between the tabs and the tools, with all the room that they leave.
    void addKey(QWidget* key);
    /// Beneath the pages. It stays when they are folded away.
    void addFooter(QWidget* footer);
    void setPagesVisible(bool visible);

Q_SIGNALS:
    void pageShown(QWidget* page);

private:
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QWidget* header_;
    QBoxLayout* tools_;
};

} // namespace gclab
