#pragma once

#include <QObject>

namespace gclab {

class Lab;

/// Joins the lessons to the window.
class CourseFeature : public QObject {
    Q_OBJECT
public:
    explicit CourseFeature(Lab& lab);
};

} // namespace gclab
