#pragma once

#include <QObject>

namespace gclab {

class ComparePage;
class FlagSet;
class Lab;

/// Joins Statistics and Compare to the window.
class CompareFeature : public QObject {
    Q_OBJECT
public:
    explicit CompareFeature(Lab& lab);

    // For the lab's scenario. They do nothing while it has none.
    void showReport();
    /// The flags go over the scenario's.
    void showSideBySide(const FlagSet& left, const FlagSet& right);

private:
    QWidget* makeStatisticsTab();
    bool openPage();

    Lab& lab_;
    ComparePage* page_ = nullptr; ///< made when it is first opened
};

} // namespace gclab
