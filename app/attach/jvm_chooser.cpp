#include "app/attach/jvm_chooser.h"

#include "core-gc/attach/local_jvm.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace gclab {

JvmChooser::JvmChooser()
    : card_(new QFrame), title_(makeLabel(tr("Which JVM do you want to watch?"))),
      none_(makeLabel(tr("No JVM of yours is running. Start a Java program, and it appears here."), "muted")),
      list_(new QTreeWidget), id_(new QLineEdit), back_(makeButton(tr("Back to the graphs"))), notice_(new Notice) {
    list_->setAccessibleName(tr("JVMs on this machine"));
    list_->setRootIsDecorated(false);
    list_->setAllColumnsShowFocus(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionsMovable(false);
    none_->setAlignment(Qt::AlignCenter);
    makeColumn(list_->viewport(), 0)->addWidget(none_);
    id_->setAccessibleName(tr("Process id"));
    id_->setPlaceholderText(tr("Or type a process id"));
    id_->setMaxLength(20);
    QToolButton* watch = makeButton(tr("Watch"), "primary");

    connect(list_, &QTreeWidget::itemActivated, this, [this] {
        id_->clear();
        choose();
    });
    connect(list_, &QTreeWidget::itemClicked, id_, &QLineEdit::clear);
    connect(id_, &QLineEdit::returnPressed, this, &JvmChooser::choose);
    connect(watch, &QToolButton::clicked, this, &JvmChooser::choose);
    connect(back_, &QToolButton::clicked, this, &JvmChooser::cancelled);
    connect(&timer_, &QTimer::timeout, this, &JvmChooser::fillList);

    auto* well = new QFrame;
    well->setProperty("role", "well");
    makeColumn(well, 0)->addWidget(list_);
    well->layout()->setContentsMargins(4, 4, 4, 4);
    QBoxLayout* buttons = makeRow(nullptr, 6);
    buttons->addWidget(id_, 1);
    buttons->addStretch(2);
    buttons->addWidget(back_);
    buttons->addWidget(watch);
    card_->setProperty("role", "panel");
    QBoxLayout* column = makeColumn(card_, 10);
    column->addWidget(title_);
    column->addWidget(makeLabel(tr("Every HotSpot JVM publishes counters of its heap. gclab only reads them, as jstat "
                                   "does, so the program is not disturbed."),
                                "muted"));
    column->addWidget(well, 1);
    column->addWidget(notice_);
    column->addLayout(buttons);
    makeRow(this, 0)->addWidget(card_);
    setFocusProxy(list_);
    setHasWatch(false);
    fitToTheme();
}

void JvmChooser::sayWhyNot(const QString& cause) {
    notice_->say(cause, Notice::Tone::Error);
}

void JvmChooser::setHasWatch(bool hasWatch) {
    back_->setVisible(hasWatch);
}

void JvmChooser::fitToTheme() {
    const Theme theme = Theme::current();
    card_->setMaximumSize(theme.px(64), theme.px(36));
    card_->layout()->setContentsMargins(QMargins() + theme.px(1.5));
    title_->setFont(theme.font(1.45, QFont::DemiBold));
    list_->setStyleSheet(
        QString(
            "QTreeView, QHeaderView { background: transparent; outline: none; }"
            "QTreeView::item { border: none; padding: %1px; } QTreeView::item:selected { background: %2; color: %3; }"
            "QHeaderView::section { background: transparent; border: none; padding: %1px %5px; color: %4; }")
            .arg(theme.px(0.5))
            .arg(theme.accentSoft.name(), theme.text.name(), theme.muted.name())
            .arg(theme.px(0.5) + 3));
}

bool JvmChooser::event(QEvent* event) {
    if (isThemeChange(event)) fitToTheme();
    if (event->type() == QEvent::Hide) timer_.stop();
    if (event->type() == QEvent::Show) {
        notice_->clear();
        fillList();
        timer_.start(std::chrono::seconds(1));
    }
    return QWidget::event(event);
}

void JvmChooser::fillList() {
    list_->setHeaderLabels({tr("Process"), tr("Java"), tr("Collector"), tr("Program")});
    const std::vector<LocalJvm> jvms = localJvms();
    // Rows stay in place, so that the selection and a double click survive.
    int row = 0;
    const auto idAt = [this](int index) { return ProcessId(list_->topLevelItem(index)->text(0).toUInt()); };
    for (const LocalJvm& jvm : jvms) {
        while (row < list_->topLevelItemCount() && idAt(row) < jvm.id()) delete list_->takeTopLevelItem(row);
        if (row == list_->topLevelItemCount() || idAt(row) != jvm.id()) {
            const JvmFacts& facts = jvm.facts();
            list_->insertTopLevelItem(
                row, new QTreeWidgetItem({QString::number(uint32_t(jvm.id())), QString::fromStdString(facts.version),
                                          QString::fromStdString(facts.collectorName),
                                          QString::fromStdString(facts.command)}));
        }
        ++row;
    }
    while (row < list_->topLevelItemCount()) delete list_->takeTopLevelItem(row);
    if (list_->selectedItems().isEmpty()) list_->setCurrentItem(list_->topLevelItem(0));
    none_->setVisible(jvms.empty());
}

void JvmChooser::choose() {
    QString text = id_->text().normalized(QString::NormalizationForm_KC).trimmed(); // full-width digits too
    if (text.isEmpty() && list_->currentItem()) text = list_->currentItem()->text(0);
    if (text.isEmpty()) return sayWhyNot(tr("There is no JVM to watch yet."));
    try {
        Q_EMIT chosen(processIdIn(text.toStdString()));
    } catch (const UserError& error) {
        sayWhyNot(translated(error.message()));
    }
}

} // namespace gclab
