#include "widgets/course/course_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/course/course_overview.h"
#include "widgets/course/course_parts.h"
#include "widgets/course/lesson_view.h"

#include <QKeyEvent>
#include <QToolButton>

namespace gclab {

CoursePanel::CoursePanel()
    : lesson_(new LessonView), overview_(new CourseOverview), glossary_(new GlossaryView), trouble_(new Notice) {
    addPage(overview_, tr("Course"));
    addPage(lesson_, tr("Lesson"));
    addPage(glossary_, tr("Glossary"));
    QToolButton* close = makeIconButton(Glyph::Close, tr("Close the course"));
    connect(close, &QToolButton::clicked, this, &CoursePanel::closeRequested);
    addTool(close);
    addFooter(trouble_);
}

void CoursePanel::showTab(QWidget& page) {
    showPage(&page);
    page.setFocus();
}

void CoursePanel::setGlossary(const std::vector<GlossaryEntry>& entries) {
    lesson_->setGlossary(entries);
    glossary_->setEntries(entries);
}

void CoursePanel::showTrouble(const QString& text) {
    trouble_->say(text, Notice::Tone::Error);
}

void CoursePanel::keyPressEvent(QKeyEvent* event) {
    if (!pressFocusedButton(*event)) event->ignore();
}

} // namespace gclab
