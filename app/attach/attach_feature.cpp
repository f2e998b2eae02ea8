#include "app/attach/attach_feature.h"

#include "app/window/lab.h"

namespace gclab {

AttachFeature::AttachFeature(Lab& lab) : QObject(&lab) {}

} // namespace gclab
