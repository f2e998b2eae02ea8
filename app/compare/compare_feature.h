#pragma once

#include <QObject>

namespace gclab {

class ComparePage;

class Lab;

/// Joins Statistics and Compare to the window.
class CompareFeature : public QObject {
    Q_OBJECT
public:
    explicit CompareFeature(Lab& lab);

private:
    QWidget* makeStatisticsTab();
    void openPage();

    Lab& lab_;
    ComparePage* page_ = nullptr; ///< made when it is first opened
};

} // namespace gclab
