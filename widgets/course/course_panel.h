#pragma once

#include "widgets/controls/tab_panel.h"

namespace gclab {

class CourseOverview;
class GlossaryView;
class LessonView;
class Notice;
struct GlossaryEntry;

/// The side panel with the lesson, the list of lessons and the glossary.
class CoursePanel : public TabPanel {
    Q_OBJECT
public:
    CoursePanel();

    LessonView& lesson() const { return *lesson_; }
    CourseOverview& overview() const { return *overview_; }
    GlossaryView& glossary() const { return *glossary_; }

    /// One of those three. It gets the focus.
    void showTab(QWidget& page);
    void setGlossary(const std::vector<GlossaryEntry>& entries);
    /// With saved progress. Empty for none.
    void showTrouble(const QString& text);

Q_SIGNALS:
    void closeRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    LessonView* lesson_;
    CourseOverview* overview_;
    GlossaryView* glossary_;
    Notice* trouble_;
};

} // namespace gclab
