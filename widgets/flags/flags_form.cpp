#include "widgets/flags/flags_form.h"

#include "widgets/controls/controls.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace gclab {

FlagsForm::FlagsForm() {
    QBoxLayout* column = makeColumn(this, 8);
    QLabel* heading = nullptr;
    for (const Flag& flag : flagTable()) {
        if (flag.topic == FlagTopic::Choice) continue; // the collector picker's
        if (!heading || rows_.back().flag->topic != flag.topic) {
            heading = makeLabel(translated(Message(titleOf(flag.topic))), "heading");
            heading->setContentsMargins(0, 8, 0, 0);
            column->addWidget(heading);
        }
        rows_.push_back(makeFlagRow(flag, heading));
        column->addWidget(rows_.back().widget);
    }
}

FlagsForm::Row FlagsForm::makeFlagRow(const Flag& flag, QWidget* heading) {
    Row row{&flag, heading, new QWidget};
    const QString name = QString::fromUtf8(flag.name);
    QBoxLayout* column = makeColumn(row.widget, 1);
    if (flag.kind() == FlagKind::Switch) {
        row.box = new QCheckBox(name);
        row.box->setAccessibleName(name);
        row.box->setFocusPolicy(Qt::TabFocus);
        row.box->setMinimumWidth(1);
        connect(row.box, &QCheckBox::clicked, this, [this, &flag](bool on) { Q_EMIT edited(&flag, on ? "1" : "0"); });
        column->addWidget(row.box);
    } else {
        row.field = new QLineEdit;
        row.field->setAccessibleName(name);
        row.field->setFixedWidth(Theme::current().px(5));
        row.field->setAlignment(Qt::AlignRight);
        row.field->setPlaceholderText(flag.usual.empty() ? tr("auto") : QString::fromUtf8(flag.usual));
        connect(row.field, &QLineEdit::editingFinished, this, [this, &flag, field = row.field] {
            if (!field->isModified()) return;
            field->setModified(false);
            Q_EMIT edited(&flag, field->text().trimmed());
        });
        QBoxLayout* line = makeRow(nullptr, 4);
        line->addWidget(
            makeLabel(flag.shortForm.empty() ? name : QString("%1 (%2)").arg(name, QString::fromUtf8(flag.shortForm))),
            1);
        line->addWidget(row.field);
        column->addLayout(line);
    }
    column->addWidget(makeLabel(translated(Message(flag.help)), "muted"));
    return row;
}

void FlagsForm::display(const FlagSet& flags, CollectorId collector) {
    const QWidget* lastHeadingShown = nullptr;
    for (const Row& row : rows_) {
        const std::optional<int64_t> value = flags.value(*row.flag);
        const bool shown = value || flags.reads(*row.flag, collector);
        if (shown) lastHeadingShown = row.heading;
        row.widget->setVisible(shown);
        row.heading->setVisible(lastHeadingShown == row.heading);
        if (row.box) row.box->setChecked(value ? *value != 0 : row.flag->usual == "on");
        if (row.field) row.field->setText(value ? QString::fromStdString(row.flag->valueText(*value)) : QString());
    }
}

} // namespace gclab
