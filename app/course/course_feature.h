#pragma once

#include <QObject>

#include <atomic>
#include <memory>

namespace gclab {

class CoursePanel;
class Lab;
class Notice;
class Tour;
namespace course {
class LessonSession;
class Progress;
struct Listing;
struct PlayedLesson;
} // namespace course

/// Joins the lessons to the window.
class CourseFeature : public QObject {
    Q_OBJECT
public:
    explicit CourseFeature(Lab& lab);
    ~CourseFeature() override;

    /// At a start with no file: offers the first lesson and the tour, until the user has answered once.
    void welcome();
    void showOverview();
    void showGlossary();

    // A lesson is played to its end in the background, and then opens. One that fails leaves all as it was.
    void openLesson(int number);
    void openFile(const QString& path);
    bool isOpening() const { return opening_ != nullptr; }
    /// `listing` is null for a lesson from disk.
    void showLesson(std::shared_ptr<const course::PlayedLesson> played, const course::Listing* listing);

private:
    void addActions();
    CoursePanel& showPanel();
    void makePanel();
    void close();
    void open(const course::Listing* listing, const QString& path);
    void callOff();
    void goOnFromLesson();
    void fillOverview();
    void fillGlossary();
    void report(const QString& text, bool isError);
    Tour& tour();

    Lab& lab_;
    CoursePanel* panel_ = nullptr;
    Tour* tour_ = nullptr;
    Notice* notice_ = nullptr;
    std::unique_ptr<course::Progress> progress_;
    std::unique_ptr<course::LessonSession> session_;
    std::shared_ptr<std::atomic<bool>> opening_; // set to call it off
};

} // namespace gclab
