#pragma once

#include <QObject>

namespace gclab {

class Lab;

/// Joins the exports to the window.
class ExportFeature : public QObject {
    Q_OBJECT
public:
    explicit ExportFeature(Lab& lab);
};

} // namespace gclab
