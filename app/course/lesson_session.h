#pragma once

#include "app/course/progress.h"
#include "app/course/stagehand.h"

namespace gclab {
class LessonView;
struct LessonSheet;
} // namespace gclab

namespace gclab::course {

struct Listing;

/// One learner going through one lesson: the page that they are on, their answers, and what the heap shows for it.
class LessonSession : public QObject {
    Q_OBJECT
public:
    /// `listing` is null for a lesson from disk.
    LessonSession(Lab& lab, LessonView& view, Progress& progress, std::shared_ptr<const PlayedLesson> played,
                  const Listing* listing);
    ~LessonSession() override;

    const Listing* listing() const { return listing_; }

    void next();
    void back();

Q_SIGNALS:
    /// The learner wants to go on from the last page.
    void ended();
    void saved();

protected:
    /// Takes clicks on the heap as answers.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const PlayedPage& page() const { return played_->pages[index_]; }
    const Cue& cue() const;
    bool isLast() const { return index_ + 1 == played_->pages.size(); }
    bool isAsking() const { return page().then && !revealed_; }
    bool isTaken(size_t choice) const;
    Message title() const;

    void turnTo(size_t index, bool forwards);
    void reveal();
    void choose(size_t choice);
    void clickAt(QPointF point);
    void submit();
    void tryOut(size_t choice);
    void followRun();
    void save();

    void show();
    void addQuestion(LessonSheet& sheet) const;
    void addTrials(LessonSheet& sheet) const;
    std::vector<Spotlight::Mark> marks() const;

    Lab& lab_;
    LessonView& view_;
    Progress& progress_;
    std::shared_ptr<const PlayedLesson> played_;
    const Listing* listing_;
    QString key_; // of its progress
    Progress::Record record_;
    Stagehand stagehand_;
    QPointer<Spotlight> spotlight_;
    size_t index_ = 0;
    bool revealed_ = false;
    bool didTask_ = false;
    std::optional<size_t> trial_;                   // whose run is on show
    std::map<size_t, std::vector<size_t>> answers_; // by page; those of the page on show may not be final
};

} // namespace gclab::course
