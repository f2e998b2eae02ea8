#include "app/course/course_feature.h"

#include "app/course/format/prose.h"
#include "app/course/glossary.h"
#include "app/course/lesson_session.h"
#include "app/course/player/lesson_run.h"
#include "app/course/syllabus.h"
#include "app/course/tour.h"
#include "app/lab/lab.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/questions.h"
#include "widgets/course/course_overview.h"
#include "widgets/course/course_panel.h"
#include "widgets/course/glossary_view.h"
#include "widgets/course/lesson_view.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/text/quantities.h"

#include <QAction>
#include <QFileDialog>
#include <QFutureWatcher>
#include <QToolButton>
#include <QtConcurrentRun>

namespace gclab {

using namespace course;

namespace {

struct Opened {
    std::shared_ptr<const PlayedLesson> played;
    QString failure;
};

Opened playInBackground(const Listing* listing, const QString& path,
                        const std::shared_ptr<std::atomic<bool>>& calledOff) {
    try {
        return {std::make_shared<const PlayedLesson>(play(listing ? listing->read() : readLesson(path), *calledOff))};
    } catch (const UserError& error) {
        return {nullptr, translated(error.message())};
    } catch (const CalledOff&) {
        return {};
    }
}

} // namespace

CourseFeature::CourseFeature(Lab& lab) : QObject(&lab), lab_(lab) {
    addActions();
    for (const char* ending : {".yaml", ".yml"})
        lab.claimFiles(ending, [this](const QString& path) { openFile(path); });
}

CourseFeature::~CourseFeature() {
    callOff();
}

void CourseFeature::addActions() {
    const auto add = [this](Lab::Menu menu, const QString& text, const QKeySequence& key, auto perform) {
        auto* action = new QAction(text, this);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, perform);
        lab_.addToMenu(menu, action);
        return action;
    };
    QAction* learn = add(Lab::Menu::Tools, tr("Learn"), Qt::CTRL | Qt::Key_L, [this] {
        if (panel_ && panel_->overview().isVisible())
            session_ ? panel_->showTab(panel_->lesson()) : close();
        else
            showOverview();
    });
    learn->setIcon(iconOf(Glyph::Book));
    lab_.addToToolBar("learn", learn);
    add(Lab::Menu::Help, tr("Glossary"), Qt::Key_F1, &CourseFeature::showGlossary);
    add(Lab::Menu::Help, tr("Tour of the window"), {}, [this] { tour().begin(); });
}

Tour& CourseFeature::tour() {
    if (tour_) return *tour_;
    tour_ = new Tour(lab_);
    connect(tour_, &Tour::lessonRequested, this, [this] { openLesson(1); });
    return *tour_;
}

void CourseFeature::welcome() {
    tour().offer();
}

void CourseFeature::makePanel() {
    progress_ = std::make_unique<Progress>(Progress::usualPath());
    panel_ = new CoursePanel;
    panel_->showTrouble(progress_->trouble());
    lab_.heap().installEventFilter(&panel_->lesson()); // its keys work from the heap too
    fillGlossary();
    connect(panel_, &CoursePanel::closeRequested, this, &CourseFeature::close);
    connect(panel_, &CoursePanel::pageShown, this, [this](QWidget* page) {
        if (page == &panel_->overview()) fillOverview();
        if (page == &panel_->lesson() && !session_ && !isOpening()) openLesson(panel_->overview().suggestion());
    });
    connect(&panel_->overview(), &CourseOverview::lessonRequested, this, &CourseFeature::openLesson);
    connect(&panel_->overview(), &CourseOverview::fileRequested, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(&lab_.window(), tr("Open a lesson"), {}, tr("Lessons (*.yaml *.yml)"));
        if (!path.isEmpty()) openFile(path);
    });
    connect(&lab_, &Lab::languageChanged, this, [this] {
        fillOverview();
        fillGlossary();
    });
}

CoursePanel& CourseFeature::showPanel() {
    if (tour_) tour_->end();
    if (!panel_) makePanel();
    lab_.leavePage();
    lab_.setSidePanel(panel_);
    return *panel_;
}

void CourseFeature::showOverview() {
    CoursePanel& panel = showPanel();
    fillOverview();
    panel.showTab(panel.overview());
}

void CourseFeature::showGlossary() {
    CoursePanel& panel = showPanel();
    fillOverview();
    panel.showTab(panel.glossary());
}

void CourseFeature::close() {
    callOff();
    if (std::exchange(session_, nullptr)) {
        lab_.setExercise(false);
        lab_.heap().setAllArrows(false);
        lab_.restorePanels();
    }
    panel_->lesson().clear();
    lab_.setSidePanel(nullptr);
    lab_.heap().setFocus();
}

void CourseFeature::fillOverview() {
    static const std::vector<Lesson> lessons = [] {
        std::vector<Lesson> all;
        for (const Listing& listing : syllabus()) all.push_back(listing.read());
        return all;
    }();
    std::vector<CourseOverview::Row> rows;
    for (const Listing& listing : syllabus()) {
        const Lesson& lesson = lessons[rows.size()];
        const Progress::Record record = progress_->of(listing.key);
        rows.push_back({listing.number, QCoreApplication::translate(syllabusContext, listing.part.toUtf8()),
                        lesson.translate(lesson.title), lesson.translate(lesson.summary), record.page,
                        int(lesson.pages.size()), record.finished});
    }
    panel_->overview().setRows(rows);
}

void CourseFeature::fillGlossary() {
    std::vector<GlossaryEntry> entries;
    for (const Term& term : glossary())
        entries.push_back(
            {term.key, term.name(), term.englishName, proseToHtml(term.meaning()), proseToPlain(term.meaning())});
    panel_->setGlossary(entries);
}

void CourseFeature::openLesson(int number) {
    if (const Listing* listing = findListing(number)) open(listing, {});
}

void CourseFeature::openFile(const QString& path) {
    open(nullptr, path);
}

void CourseFeature::callOff() {
    if (const auto opening = std::exchange(opening_, nullptr)) *opening = true;
    if (notice_) notice_->clear();
}

void CourseFeature::open(const Listing* listing, const QString& path) {
    constexpr int patienceInMs = 400;
    callOff();
    const auto ticket = opening_ = std::make_shared<std::atomic<bool>>(false);
    QTimer::singleShot(patienceInMs, this, [this, ticket] {
        if (ticket == opening_) report(tr("Preparing the lesson…"), false);
    });
    auto* watcher = new QFutureWatcher<Opened>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, ticket, listing] {
        watcher->deleteLater();
        afterQuestions(*this, [this, ticket, listing, opened = watcher->result()] { // the lesson on show may be asking
            if (ticket != opening_) return;
            callOff();
            if (opened.played)
                showLesson(opened.played, listing);
            else
                report(tr("The lesson cannot be opened. %1").arg(opened.failure), true);
        });
    });
    watcher->setFuture(QtConcurrent::run(playInBackground, listing, path, ticket));
}

void CourseFeature::report(const QString& text, bool isError) {
    if (!notice_) {
        notice_ = new Notice;
        QToolButton* close = makeIconButton(Glyph::Close, tr("Close this bar"));
        connect(close, &QToolButton::clicked, this, &CourseFeature::callOff);
        notice_->addButton(close);
        lab_.addNotice(notice_);
    }
    notice_->say(text, isError ? Notice::Tone::Error : Notice::Tone::Information);
}

void CourseFeature::showLesson(std::shared_ptr<const PlayedLesson> played, const Listing* listing) {
    CoursePanel& panel = showPanel();
    session_.reset();
    session_ = std::make_unique<LessonSession>(lab_, panel.lesson(), *progress_, std::move(played), listing);
    connect(session_.get(), &LessonSession::ended, this, &CourseFeature::goOnFromLesson);
    connect(session_.get(), &LessonSession::saved, this, [this] { panel_->showTrouble(progress_->trouble()); });
    if (!progress_->trouble().isEmpty()) panel.showTrouble(progress_->trouble());
    panel.showTab(panel.lesson());
}

void CourseFeature::goOnFromLesson() {
    const Listing* listing = session_->listing();
    if (listing && findListing(listing->number + 1))
        openLesson(listing->number + 1);
    else
        showOverview();
}

} // namespace gclab
