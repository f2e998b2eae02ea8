#include "widgets/course/course_overview.h"

#include "widgets/controls/controls.h"
#include "widgets/course/choice_button.h"
#include "widgets/course/course_parts.h"
#include "widgets/course/prose_label.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace gclab {
namespace {

bool isUnderWay(const CourseOverview::Row& row) {
    return row.page > 0 && row.page + 1 < row.pages;
}

ChoiceButton* makeLessonButton(const CourseOverview::Row& row) {
    const QString title =
        row.finished ? CourseOverview::tr("%1. %2").arg(QString::number(row.number), row.title) : row.title;
    const QString note =
        isUnderWay(row) ? CourseOverview::tr("Go on from page %1 of %2").arg(row.page + 1).arg(row.pages) : row.summary;
    using Look = ChoiceButton::Look;
    auto* button = new ChoiceButton(QString::number(row.number),
                                    "<span class=term>" + title.toHtmlEscaped() + "</span><br><span class=muted>" +
                                        note.toHtmlEscaped() + "</span>",
                                    row.finished      ? Look::Right
                                    : isUnderWay(row) ? Look::Taken
                                                      : Look::Open);
    button->setAccessibleDescription(row.finished ? CourseOverview::tr("finished") : QString());
    return button;
}

} // namespace

CourseOverview::CourseOverview() : tally_(makeLabel({}, "muted")) {
    area_ = makeScrollingColumn(list_, 4);
    QToolButton* open = makeButton(tr("Open a lesson file…"), "flat");
    connect(open, &QToolButton::clicked, this, &CourseOverview::fileRequested);
    QBoxLayout* column = makeColumn(this, 6);
    column->addWidget(area_, 1);
    QBoxLayout* footer = makeRow(nullptr, 6);
    footer->addWidget(tally_, 1);
    footer->addWidget(open);
    column->addLayout(footer);
}

void CourseOverview::setRows(const std::vector<Row>& rows) {
    auto next = std::ranges::find_if(rows, isUnderWay);
    if (next == rows.end()) next = std::ranges::find(rows, false, &Row::finished);
    suggestion_ = next == rows.end() ? 1 : next->number;
    tally_->setText(tr("%1 of %2 finished").arg(std::ranges::count_if(rows, &Row::finished)).arg(rows.size()));

    setFocusProxy(nullptr);
    emptyLayout(*list_);
    QString part;
    for (const Row& row : rows) {
        if (std::exchange(part, row.part) != row.part) {
            if (list_->count() != 0) list_->addSpacing(8);
            list_->addWidget(makeLabel(part, "heading"));
        }
        ChoiceButton* button = makeLessonButton(row);
        connect(button, &ChoiceButton::clicked, this, [this, number = row.number] { Q_EMIT lessonRequested(number); });
        list_->addWidget(button);
        if (row.number != suggestion_) continue;
        setFocusProxy(button);
        QTimer::singleShot(0, button, [this, button] { area_->ensureWidgetVisible(button); }); // once it is laid out
    }
    list_->addStretch();
}

} // namespace gclab
