#pragma once

#include "widgets/course/choice_button.h"
#include "widgets/course/glossary_view.h"

#include <optional>

class QFrame;
class QGridLayout;
class QKeyEvent;
class QLabel;
class QToolButton;

namespace gclab {

class Notice;
class PageStrip;

/// One page of a lesson, from top to bottom. What is empty is left out.
struct LessonSheet {
    struct Option {
        QString html;
        ChoiceButton::Look look = ChoiceButton::Look::Open;
    };

    QString title;
    size_t page = 0, pages = 0;
    QString body;        ///< rich text, as are `prompt`, `why` and `outcome`
    QString quote, mark; ///< a piece of the log or the output, and the part of it that is meant
    QString promptHeading, prompt, hint;
    std::vector<Option> choices;
    bool inColumns = false;         ///< the choices are short
    bool choicesAreAnswers = false; ///< they have letters then, and otherwise numbers
    bool choicesAreOver = false;
    QString verdict, why;
    bool isRight = false;
    QString outcome;
    QString footnote;
    QString next;            ///< on the button
    bool nextIsUsual = true; ///< if not, it gives an answer away, and Enter does not press it
    bool canGoBack = false;
};

/// Shows a lesson's pages. Enter, Backspace, the digits and the letters of an open question work in it, and in any
/// widget that it filters.
class LessonView : public QWidget {
    Q_OBJECT
public:
    enum class Whereabouts : uint8_t {
        InPlace,
        Away,   ///< the heap shows something else than the page speaks of
        AtWork, ///< on a task
    };

    LessonView();

    void showSheet(const LessonSheet& sheet);
    void clear() { showSheet({}); }
    void setWhereabouts(Whereabouts whereabouts);
    void setGlossary(std::vector<GlossaryEntry> entries);

Q_SIGNALS:
    void nextRequested();
    void backRequested();
    void pageRequested(size_t page);
    void returnRequested();
    void chosen(size_t index);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeContent();
    QLayout* makeFooter();
    ProseLabel* makeProse(double scale = 1.08);
    void showChoices(const LessonSheet& sheet);
    void placeQuoteAndScroll(bool isAnswered);
    void scrollToNews();
    void showTerm(const QString& key);
    std::optional<size_t> answerOf(const QKeyEvent& event) const;
    /// While a question is open, the letters of its answers are not the window's shortcuts.
    bool claimsShortcut(QEvent& event) const;
    bool takeKey(const QKeyEvent& event);

    std::vector<GlossaryEntry> glossary_;
    ProseLabel *title_, *body_, *quote_, *prompt_, *verdict_, *outcome_, *term_;
    QLabel *hint_, *footnote_, *count_;
    PageStrip* strip_;
    QScrollArea* area_ = nullptr;
    QGridLayout* choices_;
    QFrame *quoteFrame_ = nullptr, *termFrame_ = nullptr;
    Notice* away_;
    QToolButton *return_, *back_, *next_;
    size_t openAnswers_ = 0;
    bool nextIsUsual_ = false, isAnswered_ = false;
};

} // namespace gclab
