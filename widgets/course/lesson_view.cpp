#include "widgets/course/lesson_view.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/course/course_parts.h"
#include "widgets/course/page_strip.h"
#include "widgets/course/prose_label.h"
#include "widgets/course/spotlight.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QToolButton>

namespace gclab {
namespace {

QFrame* makeWell(QWidget* content) {
    auto* well = new QFrame;
    well->setProperty("role", "well");
    QBoxLayout* row = makeRow(well, 0);
    row->setContentsMargins(8, 6, 6, 6);
    row->addWidget(content, 1);
    return well;
}

QString headed(const QString& heading, const QColor& colour, const QString& html) {
    if (heading.isEmpty()) return html;
    return "<div class=term style='color:" + colour.name() + "'>" + heading.toHtmlEscaped() + "</div>" + html;
}

QString quoted(const QString& quote, const QString& mark) {
    if (quote.isEmpty()) return {};
    const qsizetype at = mark.isEmpty() ? quote.size() : quote.indexOf(mark);
    const QString html = quote.left(at).toHtmlEscaped() + "<span class=mark>" + mark.toHtmlEscaped() + "</span>" +
                         quote.mid(at + mark.size()).toHtmlEscaped();
    return "<div class=quote style='white-space:pre-wrap'>" + html + "</div>";
}

/// A paragraph has a margin, which a button has no room for.
QString asOneLine(QString html) {
    return html.remove("<p>").replace("</p>", " ");
}

} // namespace

LessonView::LessonView()
    : title_(makeProse(1.25)), body_(makeProse()), quote_(makeProse()), prompt_(makeProse()), verdict_(makeProse()),
      outcome_(makeProse()), term_(makeProse(1)), hint_(makeLabel({}, "muted")), footnote_(makeLabel({}, "muted")),
      count_(makeLabel({}, "muted")), strip_(new PageStrip), choices_(new QGridLayout), away_(new Notice),
      return_(makeButton({}, "outlined")), back_(makeButton(tr("Previous"))), next_(makeButton({}, "primary")) {
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Lesson"));
    termFrame_ = makeWell(term_);
    QToolButton* closeTerm = makeIconButton(Glyph::Close, tr("Close the definition"));
    static_cast<QBoxLayout*>(termFrame_->layout())->addWidget(closeTerm, 0, Qt::AlignTop);
    away_->addButton(return_);

    QBoxLayout* column = makeColumn(this, 6);
    column->addWidget(title_);
    column->addWidget(strip_);
    column->addWidget(makeContent(), 1);
    column->addWidget(termFrame_);
    column->addWidget(away_);
    column->addLayout(makeFooter());

    connect(closeTerm, &QToolButton::clicked, termFrame_, &QWidget::hide);
    connect(return_, &QToolButton::clicked, this, &LessonView::returnRequested);
    connect(strip_, &PageStrip::pageRequested, this, &LessonView::pageRequested);
    clear();
}

ProseLabel* LessonView::makeProse(double scale) {
    auto* label = new ProseLabel(scale);
    connect(label, &QLabel::linkActivated, this, &LessonView::showTerm, Qt::QueuedConnection);
    return label;
}

QWidget* LessonView::makeContent() {
    QBoxLayout* column = nullptr;
    area_ = makeScrollingColumn(column, 6);
    connect(
        area_->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] {
            if (isAnswered_) scrollToNews();
        },
        Qt::QueuedConnection);
    quoteFrame_ = makeWell(quote_);
    choices_->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{quoteFrame_, body_, prompt_, hint_}) column->addWidget(part);
    column->addLayout(choices_);
    column->addSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{verdict_, outcome_, footnote_}) column->addWidget(part);
    column->addStretch(1);
    return area_;
}

QLayout* LessonView::makeFooter() {
    back_->setShortcut(Qt::ALT | Qt::Key_Left);
    back_->setToolTip(tr("Backspace, or Alt+Left"));
    next_->setToolTip(tr("Enter, or Alt+Right"));
    addAction(tr("Next page of the lesson"), Qt::ALT | Qt::Key_Right, next_, &QToolButton::click);
    connect(back_, &QToolButton::clicked, this, &LessonView::backRequested);
    connect(next_, &QToolButton::clicked, this, &LessonView::nextRequested);
    count_->setAlignment(Qt::AlignCenter);
    QBoxLayout* row = makeRow(nullptr, 6);
    row->addWidget(back_);
    row->addWidget(count_, 1);
    row->addWidget(next_);
    return row;
}

void LessonView::showSheet(const LessonSheet& sheet) {
    title_->setHtml("<span class=term>" + sheet.title.toHtmlEscaped() + "</span>");
    strip_->setPage(sheet.page, sheet.pages);
    count_->setText(sheet.pages == 0 ? "" : tr("%1 of %2").arg(sheet.page + 1).arg(sheet.pages));
    body_->setHtml(sheet.body);
    quote_->setHtml(quoted(sheet.quote, sheet.mark));
    quoteFrame_->setHidden(sheet.quote.isEmpty());
    prompt_->setHtml(headed(sheet.promptHeading, Spotlight::colour(), sheet.prompt));
    verdict_->setHtml(headed(sheet.verdict, ChoiceButton::colourOf(sheet.isRight), sheet.why));
    outcome_->setHtml(sheet.outcome);
    for (const auto& [label, text] : {std::pair{hint_, sheet.hint}, {footnote_, sheet.footnote}}) {
        label->setText(text);
        label->setHidden(text.isEmpty());
    }
    showChoices(sheet);
    termFrame_->hide();
    placeQuoteAndScroll(!sheet.outcome.isEmpty());

    nextIsUsual_ = sheet.nextIsUsual;
    next_->setText(sheet.next);
    next_->setProperty("role", sheet.nextIsUsual ? "primary" : "");
    next_->style()->polish(next_);
    next_->setHidden(sheet.next.isEmpty());
    back_->setEnabled(sheet.canGoBack);
    if (sheet.pages == 0) away_->clear();

    QStringList spoken;
    for (const ProseLabel* label : {isAnswered_ ? verdict_ : body_, isAnswered_ ? outcome_ : prompt_})
        spoken << label->plainText();
    setAccessibleDescription(spoken.join(' ').simplified());
}

/// Once a question is answered, what is new lies below it.
void LessonView::placeQuoteAndScroll(bool isAnswered) {
    auto* column = static_cast<QBoxLayout*>(area_->widget()->layout());
    column->removeWidget(quoteFrame_);
    column->insertWidget(isAnswered ? column->indexOf(outcome_) + 1 : 0, quoteFrame_);
    isAnswered_ = isAnswered;
    scrollToNews();
}

void LessonView::scrollToNews() {
    area_->verticalScrollBar()->setValue(isAnswered_ ? (verdict_->isHidden() ? outcome_ : verdict_)->y() : 0);
}

void LessonView::showChoices(const LessonSheet& sheet) {
    const int focused = choices_->indexOf(QApplication::focusWidget());
    if (focused >= 0) setFocus();
    emptyLayout(*choices_);
    openAnswers_ = sheet.choicesAreAnswers && !sheet.choicesAreOver ? sheet.choices.size() : 0;
    const int columns = sheet.inColumns && sheet.choices.size() > 3 ? 2 : 1;
    choices_->setColumnStretch(0, 1);
    choices_->setColumnStretch(1, columns - 1);
    QWidget* before = prompt_;
    for (size_t i = 0; i < sheet.choices.size(); ++i) {
        const QString badge = sheet.choicesAreAnswers ? ChoiceButton::letterOf(i) : QString::number(i + 1);
        auto* button = new ChoiceButton(badge, asOneLine(sheet.choices[i].html), sheet.choices[i].look);
        connect(button, &ChoiceButton::clicked, this, [this, i] { Q_EMIT chosen(i); });
        choices_->addWidget(button, int(i) / columns, int(i) % columns);
        setTabOrder(std::exchange(before, button), button);
        if (sheet.choicesAreOver)
            button->setFocusPolicy(Qt::NoFocus);
        else if (int(i) == focused)
            button->setFocus();
    }
}

void LessonView::setWhereabouts(Whereabouts whereabouts) {
    if (whereabouts == Whereabouts::InPlace) return away_->clear();
    const bool isAway = whereabouts == Whereabouts::Away;
    away_->say(isAway ? tr("The heap has moved on from this page.") : tr("Not there yet."));
    return_->setText(isAway ? tr("Go back to it") : tr("Start again"));
}

void LessonView::setGlossary(std::vector<GlossaryEntry> entries) {
    glossary_ = std::move(entries);
}

void LessonView::showTerm(const QString& key) {
    const auto found = std::ranges::find(glossary_, key, &GlossaryEntry::key);
    if (found == glossary_.end()) return;
    term_->setHtml(found->card());
    termFrame_->show();
    setFocus();
}

std::optional<size_t> LessonView::answerOf(const QKeyEvent& event) const {
    const int index = event.key() - Qt::Key_A;
    const bool isPlain = !(event.modifiers() & ~Qt::ShiftModifier);
    if (!isVisible() || !isPlain || index < 0 || size_t(index) >= openAnswers_) return {};
    return size_t(index);
}

bool LessonView::claimsShortcut(QEvent& event) const {
    if (event.type() != QEvent::ShortcutOverride || !answerOf(static_cast<QKeyEvent&>(event))) return false;
    event.accept();
    return true;
}

bool LessonView::takeKey(const QKeyEvent& event) {
    if (!isVisible() || (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))) return false;
    const int key = event.key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (nextIsUsual_) next_->click();
    } else if (key == Qt::Key_Backspace) {
        back_->click();
    } else if (const std::optional<size_t> answer = answerOf(event)) {
        Q_EMIT chosen(*answer);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        Q_EMIT chosen(size_t(key - Qt::Key_1));
    } else {
        return false;
    }
    return true;
}

bool LessonView::event(QEvent* event) {
    return claimsShortcut(*event) || QWidget::event(event);
}

bool LessonView::eventFilter(QObject*, QEvent* event) {
    if (claimsShortcut(*event)) return true;
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event));
}

void LessonView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (pressFocusedButton(*event)) return;
    if (key == Qt::Key_Escape && termFrame_->isVisible())
        termFrame_->hide();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        area_->verticalScrollBar()->triggerAction(key == Qt::Key_Up ? QScrollBar::SliderSingleStepSub
                                                                    : QScrollBar::SliderSingleStepAdd);
    else if (!takeKey(*event))
        event->ignore();
}

} // namespace gclab
