#pragma once

#include <QObject>

namespace gclab {

class Lab;

/// Joins Statistics and Compare to the window.
class CompareFeature : public QObject {
    Q_OBJECT
public:
    explicit CompareFeature(Lab& lab);
};

} // namespace gclab
