#include "widgets/flags/flags_panel.h"

#include "core-gc/options/flag_parser.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/flags/collector_chart.h"
#include "widgets/flags/flags_form.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace gclab {
namespace {

QString joined(const FlagSet& flags, QChar separator) {
    QStringList words;
    for (const std::string& word : flags.words()) words << QString::fromStdString(word);
    return words.join(separator);
}

} // namespace

QString flagsText(const FlagSet& flags) {
    return joined(flags, ' ').replace('-', QChar(0x2011)).replace(':', ":\u2060");
}

FlagsPanel::FlagsPanel()
    : box_(new QPlainTextEdit), fromProgram_(makeLabel({}, "muted")), notice_(new Notice), scroller_(new QScrollArea) {
    box_->setAccessibleName(tr("Flags to run with"));
    box_->setPlaceholderText(tr("Paste flags or a whole java command here, such as -Xmx20m -Xmn10m"));
    box_->setProperty("role", "well");
    box_->setFixedHeight(Theme::current().px(5.6));
    box_->setTabChangesFocus(true);
    box_->installEventFilter(this);
    connect(box_, &QPlainTextEdit::textChanged, this, &FlagsPanel::edited);

    auto* page = new QWidget;
    QBoxLayout* column = makeColumn(page, 6);
    column->setContentsMargins(0, 2, 4, 0);
    column->addWidget(box_);
    column->addWidget(notice_);
    column->addWidget(fromProgram_);
    column->addStretch();
    scroller_->setWidget(page);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->viewport()->setAutoFillBackground(false);
    page->setAutoFillBackground(false);
    makeColumn(this, 0)->addWidget(scroller_);
}

QString FlagsPanel::text() const {
    return box_->toPlainText();
}

FlagSet FlagsPanel::flags() const {
    return parsePastedFlags(text().toStdString());
}

void FlagsPanel::setFlags(FlagSet flags) {
    flags.logFile.clear(); // the window writes none
    const QSignalBlocker noEdit(this);
    box_->selectAll();
    box_->insertPlainText(joined(flags, '\n')); // so that it can be undone
}

void FlagsPanel::forgetFile() {
    try {
        FlagSet own = flags();
        if (std::exchange(own.encoding, {}).size() + std::exchange(own.method, {}).size() > 0) setFlags(own);
    } catch (const FlagError&) {
        // The run that follows reports it.
    }
}

void FlagsPanel::showRun(const FlagSet& fromProgram, const Settings& settings) {
    inForce_ = flags().over(fromProgram);
    collector_ = settings.options.collector;
    if (form_) form_->display(inForce_, collector_);
    fromProgram_->setText(tr("The box wins over the program's own flags: %1").arg(flagsText(fromProgram)));
    fromProgram_->setVisible(!fromProgram.words().empty());

    QStringList remarks;
    if (inForce_.hasValues() && !inForce_.namesCollector())
        remarks << tr(
            "These flags name no collector, so gclab runs Serial. JDK 8 would pick Parallel, and later JDKs G1.");
    for (const auto& messages : {settings.warnings, settings.notes})
        for (const Message& message : messages) remarks << translated(message);
    for (const Flag* flag : inForce_.idleUnder(collector_))
        remarks << tr("%1 has no effect under %2.")
                       .arg(QString::fromUtf8(flag->name), CollectorChart::pairName(*findCollector(collector_)));
    if (!inForce_.logFile.empty())
        remarks << tr("The window shows the log in its own panel. Only gclab run writes it to a file.");
    notice_->say(remarks.join('\n'));
}

void FlagsPanel::showError(const UserError& error) {
    notice_->say(translated(error.message()), Notice::Tone::Error);
    scroller_->ensureVisible(0, 0);
}

void FlagsPanel::change(const Flag* flag, const QString& text) {
    try {
        FlagSet own = flags();
        if (text.isEmpty())
            own.erase(*flag);
        else
            own.set(*flag, parseFlagValue(*flag, text.toStdString()));
        if (text == "1" && flag->name == "AlwaysTenure") own.erase(*findFlag("NeverTenure"));
        setFlags(own);
        Q_EMIT runRequested();
    } catch (const FlagError& error) {
        showError(error);
    }
}

bool FlagsPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if ((key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) || key->modifiers() & Qt::ShiftModifier)
        return false;
    Q_EMIT runRequested();
    return true;
}

void FlagsPanel::showEvent(QShowEvent*) {
    if (form_) return;
    form_ = new FlagsForm;
    auto* column = static_cast<QBoxLayout*>(scroller_->widget()->layout());
    column->insertWidget(column->count() - 1, form_);
    form_->display(inForce_, collector_);
    connect(form_, &FlagsForm::edited, this, &FlagsPanel::change);
}

} // namespace gclab
