#include "app/course/lesson_session.h"

#include "app/course/syllabus.h"
#include "app/lab/lab.h"
#include "app/playback/playback.h"
#include "widgets/course/lesson_view.h"
#include "widgets/heap/heap_view.h"

#include <QFileInfo>
#include <QMouseEvent>

namespace gclab::course {

LessonSession::LessonSession(Lab& lab, LessonView& view, Progress& progress, std::shared_ptr<const PlayedLesson> played,
                             const Listing* listing)
    : lab_(lab), view_(view), progress_(progress), played_(std::move(played)), listing_(listing),
      key_(listing ? listing->key : QFileInfo(played_->lesson.path).absoluteFilePath()), record_(progress.of(key_)),
      stagehand_(lab), spotlight_(new Spotlight(lab.window(), [this] { return marks(); })) {
    connect(&view, &LessonView::nextRequested, this, &LessonSession::next);
    connect(&view, &LessonView::backRequested, this, &LessonSession::back);
    connect(&view, &LessonView::chosen, this, &LessonSession::choose);
    connect(&view, &LessonView::pageRequested, this, [this](size_t index) { turnTo(index, false); });
    connect(&view, &LessonView::returnRequested, this, [this] { stagehand_.goTo(cue(), title(), false); });
    connect(&stagehand_, &Stagehand::moved, this, &LessonSession::followRun);
    connect(&lab.playback(), &Playback::runChanged, this, [this] {
        if (std::exchange(trial_, std::nullopt)) show();
    });
    connect(&lab, &Lab::languageChanged, this, &LessonSession::show);
    lab.heap().canvas().installEventFilter(this);

    const bool isUnderWay = size_t(record_.page) + 1 < played_->pages.size();
    if (!isUnderWay || record_.page == 0) record_.answers.clear(); // a second go is counted afresh
    turnTo(isUnderWay ? size_t(record_.page) : 0, false);
}

LessonSession::~LessonSession() {
    delete spotlight_;
}

const Cue& LessonSession::cue() const {
    const PlayedPage& shown = page();
    return revealed_ && shown.then ? *shown.then : shown.cue;
}

Message LessonSession::title() const {
    return listing_ ? Message(GCLAB_TEXT("Lesson %1"), listing_->number)
                    : Message("%1", played_->lesson.title.toStdString());
}

bool LessonSession::isTaken(size_t choice) const {
    return answers_.contains(index_) && std::ranges::count(answers_.at(index_), choice) != 0;
}

void LessonSession::turnTo(size_t index, bool forwards) {
    if (isAsking()) answers_.erase(index_);
    index_ = index;
    revealed_ = !forwards && answers_.contains(index);
    didTask_ = false;
    if (!revealed_) answers_.erase(index);
    save();
    stagehand_.goTo(cue(), title(), forwards);
    show();
}

void LessonSession::next() {
    if (isAsking()) return submit();
    if (isLast()) return Q_EMIT ended();
    turnTo(index_ + 1, true);
}

void LessonSession::back() {
    if (revealed_) {
        answers_.erase(index_);
        turnTo(index_, false);
    } else if (index_ > 0) {
        turnTo(index_ - 1, false);
    }
}

void LessonSession::reveal() {
    revealed_ = true;
    if (didTask_)
        stagehand_.stay(cue());
    else
        stagehand_.goTo(cue(), title(), true);
    show();
}

void LessonSession::choose(size_t choice) {
    if (isLast()) return tryOut(choice);
    if (!isAsking() || choice >= page().choices.size()) return;
    std::vector<size_t>& answer = answers_[index_];
    if (std::erase(answer, choice) == 0) answer.push_back(choice);
    if (page().picksAll)
        show();
    else
        submit();
}

void LessonSession::submit() {
    if (const std::vector<size_t>& answer = answers_[index_]; !page().choices.empty()) {
        record_.answers.try_emplace(int(index_), page().mistakeIn(answer) == nullptr);
        save();
    }
    reveal();
}

/// The last page's choices are its trials, and then its solution.
void LessonSession::tryOut(size_t choice) {
    const std::vector<Trial>& trials = played_->trials;
    if (choice < trials.size() && lab_.showScenario(trials[choice].scenario, title())) {
        lab_.setExercise(true);
        trial_ = choice;
        if (const std::optional<Position> stop = trials[choice].stop)
            lab_.playback().travelTo(*stop);
        else
            lab_.playback().play();
    }
    if (choice == trials.size() && !played_->solution.source.isEmpty()) revealed_ = true;
    show();
}

bool LessonSession::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        const QPointF point = static_cast<QMouseEvent*>(event)->position();
        QMetaObject::invokeMethod(
            this, [this, point] { clickAt(point); }, Qt::QueuedConnection); // after the view
    }
    return false;
}

void LessonSession::clickAt(QPointF point) {
    if (!isAsking() || !stagehand_.showsRun()) return;
    // A region is drawn twice: in the grid, and opened to its objects.
    const Scene& scene = lab_.playback().moment()->scene;
    const Hit hit = lab_.heap().canvas().hitAt(point);
    const SceneObject* object = hit.root ? nullptr : scene.object(hit.object);
    const Value space{SpaceValue{object ? scene.spaceOf(object->at) : SpaceId::None}};
    for (size_t i = 0; i < page().choices.size(); ++i) {
        const Value& target = page().choices[i].target;
        if (target != space && !stagehand_.markOf(target).rect.contains(point)) continue;
        lab_.heap().pick(ObjectId::None);
        view_.setFocus();
        return choose(i);
    }
}

void LessonSession::followRun() {
    if (isAsking() && page().goal) {
        const bool isLessonsProgram = lab_.scenario().source == cue().scenario->source;
        didTask_ = isLessonsProgram && page().isDoneAt(lab_.playback().moment());
        if (didTask_) {
            view_.setFocus();
            return submit();
        }
    }
    using enum LessonView::Whereabouts;
    view_.setWhereabouts(isLast() || !stagehand_.hasWandered() ? InPlace : isAsking() && page().goal ? AtWork : Away);
}

void LessonSession::save() {
    record_.page = int(index_);
    record_.finished = record_.finished || isLast();
    progress_.save(key_, record_);
    Q_EMIT saved();
}

void LessonSession::addQuestion(LessonSheet& sheet) const {
    using Look = ChoiceButton::Look;
    const Lesson& lesson = played_->lesson;
    const bool isTask = page().goal.has_value(), hasAnswer = answers_.contains(index_) && !answers_.at(index_).empty();
    sheet.prompt = page().prompt.html(lesson);
    sheet.choicesAreAnswers = true;
    for (size_t i = 0; i < page().choices.size(); ++i) {
        const Choice& choice = page().choices[i];
        const Look open = isTaken(i) ? Look::Taken : Look::Open;
        const Look right = page().picksAll && hasAnswer && !isTaken(i) ? Look::Missed : Look::Right;
        const Look judged = choice.isRight ? right : isTaken(i) ? Look::Wrong : Look::Passed;
        sheet.choices.push_back({choice.label.html(lesson), revealed_ ? judged : open});
    }

    sheet.promptHeading = isTask ? tr("Your turn") : tr("Predict");
    sheet.inColumns = !isTask && !page().choices.front().target.isNull();
    if (!revealed_) {
        if (sheet.inColumns)
            sheet.hint =
                page().picksAll ? tr("Click each one, in the heap or here.") : tr("Click it in the heap, or here.");
        sheet.next = isTask ? tr("Do it for me") : hasAnswer ? tr("Check") : tr("Show the answer");
        sheet.nextIsUsual = hasAnswer;
        return;
    }
    sheet.choicesAreOver = true;
    sheet.outcome = std::exchange(sheet.body, "<div class=muted>" + page().cue.text.html(lesson) + "</div>");
    if (!hasAnswer && !didTask_) return;
    const Choice* mistake = isTask ? nullptr : page().mistakeIn(answers_.at(index_));
    sheet.isRight = mistake == nullptr;
    sheet.verdict = isTask ? tr("Done.") : mistake ? tr("Not quite.") : tr("Right.");
    if (mistake) sheet.why = mistake->why.html(lesson);
}

void LessonSession::addTrials(LessonSheet& sheet) const {
    using Look = ChoiceButton::Look;
    sheet.promptHeading = tr("Try it yourself");
    sheet.prompt = std::exchange(sheet.body, {});
    for (const Trial& trial : played_->trials) {
        // On a line of its own, a flag is not broken at its dash.
        const QString flags = QString(' ' + trial.flags).toHtmlEscaped().replace(" -", "<br>-");
        sheet.choices.push_back({tr("Run with %1").arg("<code>" + flags + "</code>"),
                                 trial_ == sheet.choices.size() ? Look::Taken : Look::Open});
    }
    if (revealed_)
        sheet.outcome = played_->solution.html(played_->lesson);
    else if (!played_->solution.source.isEmpty())
        sheet.choices.push_back({tr("What should I see?").toHtmlEscaped()});
    if (played_->questions() != 0)
        sheet.footnote = tr("That is the end of the lesson. Predictions right at the first go: %1 of %2.")
                             .arg(record_.rightAnswers())
                             .arg(played_->questions());
    sheet.next = listing_ && findListing(listing_->number + 1) ? tr("Next lesson") : tr("All lessons");
}

void LessonSession::show() {
    const Lesson& lesson = played_->lesson;
    LessonSheet sheet{.title = lesson.translate(lesson.title),
                      .page = index_,
                      .pages = played_->pages.size(),
                      .body = cue().text.html(lesson),
                      .quote = cue().quote,
                      .mark = cue().mark,
                      .next = tr("Next"),
                      .canGoBack = index_ > 0 || revealed_};
    if (listing_) sheet.title = tr("%1. %2").arg(QString::number(listing_->number), sheet.title);
    if (page().then) addQuestion(sheet);
    if (isLast()) addTrials(sheet);
    view_.showSheet(sheet);
    spotlight_->update();
}

std::vector<Spotlight::Mark> LessonSession::marks() const {
    std::vector<Spotlight::Mark> all;
    for (const Value& target : cue().pointsAt) all.push_back(stagehand_.markOf(target));
    for (size_t i = 0; isAsking() && i < page().choices.size(); ++i) {
        Spotlight::Mark& mark = all.emplace_back(stagehand_.markOf(page().choices[i].target));
        mark.style = isTaken(i) ? Spotlight::Style::Taken : Spotlight::Style::Candidate;
        mark.badge = ChoiceButton::letterOf(i);
    }
    return all;
}

} // namespace gclab::course
