#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace gclab {

/// The lessons by part, with how far the learner has come in each.
class CourseOverview : public QWidget {
    Q_OBJECT
public:
    struct Row {
        int number;
        QString part, title, summary;
        int page, pages; ///< `page` counts from 0
        bool finished;
    };

    CourseOverview();

    void setRows(const std::vector<Row>& rows);
    /// The first lesson that is under way, or else the first that is not finished.
    int suggestion() const { return suggestion_; }

Q_SIGNALS:
    void lessonRequested(int number);
    void fileRequested();

private:
    QLabel* tally_;
    QScrollArea* area_ = nullptr;
    QBoxLayout* list_ = nullptr;
    int suggestion_ = 1;
};

} // namespace gclab
