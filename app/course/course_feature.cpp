#include "app/course/course_feature.h"

#include "app/window/lab.h"

namespace gclab {

CourseFeature::CourseFeature(Lab& lab) : QObject(&lab) {}

} // namespace gclab
