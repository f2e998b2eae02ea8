#pragma once

#include <QFrame>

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
    void addTool(QWidget* tool, int stretch = 0);
    /// Beneath the pages. It stays when they are folded away.
    void addFooter(QWidget* footer);
    void setPagesVisible(bool visible);

Q_SIGNALS:
    void pageShown(QWidget* page);

private:
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QWidget* header_;
};

} // namespace gclab
