#include "app/export/export_feature.h"

#include "app/window/lab.h"

namespace gclab {

ExportFeature::ExportFeature(Lab& lab) : QObject(&lab) {}

} // namespace gclab
