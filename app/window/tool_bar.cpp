#include "app/window/tool_bar.h"

#include "app/scenario/examples.h"
#include "app/window/transport_bar.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/picker_button.h"
#include "widgets/controls/world_chip.h"
#include "widgets/flags/collector_chart.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QWidgetAction>

namespace gclab {
namespace {

/// In a bar narrower than this many ems, those buttons show only their icons.
constexpr double roomForFeatureTexts = 95, roomForTransportTexts = 84, leastBarWidth = 56;

} // namespace

ToolBar::ToolBar()
    : programPicker_(new PickerButton(tr("Examples and files"), 13.5)),
      collectorPicker_(new PickerButton(tr("Collector"), 13)),
      back_(makeIconButton(Glyph::Left, tr("Back to the lab"), "")), more_(makeIconButton(Glyph::Menu, tr("Menu"), "")),
      pageTitle_(makeLabel({}, "title")), transport_(new TransportBar), chip_(new WorldChip), row_(makeRow(this, 6)) {
    programPicker_->setObjectName("examples");
    collectorPicker_->setObjectName("collector");
    chip_->setObjectName("chip");
    more_->setObjectName("menu");

    connect(programPicker_->menu(), &QMenu::aboutToShow, this, &ToolBar::fillExamples);
    connect(collectorPicker_->menu(), &QMenu::aboutToShow, this, &ToolBar::fillCollectors);
    more_->setMenu(new QMenu(more_));
    more_->setPopupMode(QToolButton::InstantPopup);
    back_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    back_->setToolTip(tr("Back to the lab (Escape)"));
    connect(back_, &QToolButton::clicked, this, &ToolBar::backClicked);
    pageTitle_->setWordWrap(false);
    for (QToolButton* button : {back_, more_}) button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    programPicker_->addAction(tr("Examples and files"), Qt::CTRL | Qt::Key_E, programPicker_, &QToolButton::showMenu);
    collectorPicker_->addAction(tr("Collector"), Qt::CTRL | Qt::Key_G, collectorPicker_, &QToolButton::showMenu);
    more_->addAction(tr("Menu"), Qt::Key_F10, more_, &QToolButton::showMenu);

    for (QWidget* part :
         std::initializer_list<QWidget*>{back_, pageTitle_, programPicker_, collectorPicker_, transport_})
        row_->addWidget(part);
    row_->addStretch();
    row_->addWidget(chip_);
    row_->addWidget(more_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setPage({});
}

QMenu& ToolBar::mainMenu() const {
    return *more_->menu();
}

void ToolBar::addFileActions(const QList<QAction*>& actions) {
    fileActions_ << actions;
}

void ToolBar::fillExamples() {
    QMenu& menu = *programPicker_->menu();
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto add = [this](QMenu& to, const Example& example) {
        // What follows a tab goes in the column of the shortcuts.
        const QString text = translated(Message(example.title)) + '\t' + translated(Message(example.promise));
        to.addAction(text, this, [this, &example] { Q_EMIT examplePicked(example); });
    };
    const char* group = nullptr;
    QMenu* submenu = nullptr;
    for (const Example& example : examples()) {
        if (std::exchange(group, example.group) != example.group) submenu = menu.addMenu(translated(Message(group)));
        add(*submenu, example);
    }
    add(menu, emptyHeapExample());
    menu.addSeparator();
    menu.addActions(fileActions_);
}

void ToolBar::fillCollectors() {
    QMenu* menu = collectorPicker_->menu();
    menu->clear();
    auto* chart = new CollectorChart;
    chart->setCurrent(collector_);
    connect(chart, &CollectorChart::picked, menu, &QMenu::close);
    connect(chart, &CollectorChart::picked, this, &ToolBar::collectorPicked);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(chart);
    menu->addAction(holder);
}

void ToolBar::addButton(const QString& name, QAction* action) {
    QToolButton* button = featureButtons_.emplace_back(makeButton({}));
    button->setObjectName(name);
    if (action->icon().isNull()) action->setIcon(iconOf(name == "learn" ? Glyph::Book : Glyph::Columns));
    action->setIconVisibleInMenu(false);
    button->setDefaultAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    row_->insertWidget(row_->indexOf(more_), button);
}

void ToolBar::setProgram(const QString& title) {
    programPicker_->setChoice({title});
}

void ToolBar::setCollector(CollectorId id) {
    const CollectorEntry& collector = *findCollector(id);
    const QString name = CollectorChart::pairName(collector);
    collector_ = id;
    const QString shorter = QString(name).remove(" Scavenge");
    // A pair goes by its young collector, unless its old one is CMS.
    const QString shortest = collector.old == "CMS" ? QString("CMS") : shorter.section(" + ", 0, 0);
    collectorPicker_->setChoice({name, shorter, shortest, QString::fromUtf8(collector.name)});
}

void ToolBar::setPage(const QString& title) {
    pageTitle_->setText(title);
    for (QWidget* part : std::initializer_list<QWidget*>{back_, pageTitle_}) part->setHidden(title.isEmpty());
    for (QWidget* part : std::initializer_list<QWidget*>{programPicker_, collectorPicker_, chip_})
        part->setHidden(!title.isEmpty());
}

/// The pickers and the chip give way first, then the words on the buttons.
void ToolBar::fit() {
    const Theme theme = Theme::current();
    const bool withText = width() >= theme.px(roomForFeatureTexts);
    for (QToolButton* button : featureButtons_) {
        button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        button->setFixedWidth(withText ? theme.px(3.3) + QFontMetrics(theme.font()).horizontalAdvance(button->text())
                                       : theme.px(2.7));
    }
    chip_->setMaximumWidth(std::max(theme.px(10.5), width() - theme.px(roomForFeatureTexts)));
    transport_->setMinimumWidth(width() >= theme.px(roomForTransportTexts) ? transport_->leastWidthWithText() : 0);
    transport_->setMaximumWidth(width() >= theme.px(roomForTransportTexts) ? QWIDGETSIZE_MAX
                                                                           : transport_->minimumSizeHint().width());
}

QSize ToolBar::minimumSizeHint() const {
    return {Theme::current().px(leastBarWidth), row_->minimumSize().height()};
}

bool ToolBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || isThemeChange(event)) fit();
    return QWidget::event(event);
}

} // namespace gclab
