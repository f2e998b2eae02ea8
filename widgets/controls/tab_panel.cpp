#include "widgets/controls/tab_panel.h"

#include "widgets/controls/controls.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace gclab {

TabPanel::TabPanel(QWidget* parent)
    : QFrame(parent), tabs_(new QTabBar), pages_(new QStackedWidget), header_(new QWidget),
      tools_(makeRow(nullptr, 0)) {
    setProperty("role", "panel");
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        pages_->setCurrentIndex(index);
        Q_EMIT pageShown(pages_->currentWidget());
    });

    QBoxLayout* row = makeRow(header_, 0);
    row->addWidget(tabs_);
    row->addStretch();
    row->addLayout(tools_);
    QBoxLayout* column = makeColumn(this, 4);
    column->setContentsMargins(10, 4, 8, 6);
    column->addWidget(header_);
    column->addWidget(pages_, 1);
}

void TabPanel::addPage(QWidget* page, const QString& title) {
    page->setAccessibleName(title);
    if (tabs_->count() == 0) tabs_->setAccessibleName(title);
    pages_->addWidget(page);
    tabs_->addTab(title);
    tabs_->updateGeometry(); // a hidden one does not tell its layout
}

void TabPanel::showPage(QWidget* page) {
    tabs_->setCurrentIndex(pages_->indexOf(page));
}

QWidget* TabPanel::currentPage() const {
    return pages_->currentWidget();
}

void TabPanel::addTool(QWidget* tool) {
    tools_->insertWidget(0, tool);
}

void TabPanel::addKey(QWidget* key) {
    auto* row = static_cast<QBoxLayout*>(header_->layout());
    row->insertWidget(row->indexOf(tools_), key, 1);
}

void TabPanel::addFooter(QWidget* footer) {
    layout()->addWidget(footer);
}

void TabPanel::setPagesVisible(bool visible) {
    header_->setVisible(visible);
    pages_->setVisible(visible);
    setSizePolicy(QSizePolicy::Preferred, visible ? QSizePolicy::Preferred : QSizePolicy::Fixed);
}

} // namespace gclab
