#include "app/compare/compare_feature.h"

#include "app/window/lab.h"

namespace gclab {

CompareFeature::CompareFeature(Lab& lab) : QObject(&lab) {}

} // namespace gclab
