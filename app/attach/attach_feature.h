#pragma once

#include <QObject>

namespace gclab {

class Lab;

/// Joins the watching of a real JVM to the window.
class AttachFeature : public QObject {
    Q_OBJECT
public:
    explicit AttachFeature(Lab& lab);
};

} // namespace gclab
