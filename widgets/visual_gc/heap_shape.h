#pragma once

#include "core-gc/heap/usage.h"

#include <QCoreApplication>

class QColor;

namespace gclab {

struct Theme;

/// The graphs from the top. From Eden on they are spaces, and have a box too.
enum class Strip : uint8_t { Compiler, Classes, GcTime, Eden, Survivor0, Survivor1, Old, MethodArea };

/// Which spaces a heap has, and so what they are called.
class HeapShape {
    Q_DECLARE_TR_FUNCTIONS(HeapShape)

public:
    HeapShape() = default;
    /// A space whose maximum is zero is not there. G1's come and go with their regions, but keep their places.
    HeapShape(const HeapUsage& usage, bool hasRegions, bool hasPermGen);

    bool has(Strip strip) const;
    /// Whether objects age in survivor spaces on their way to Old.
    bool hasAges() const { return hasOld_ && hasSurvivor_[1]; }
    /// The longest wording first.
    QStringList namesOf(Strip space) const;

private:
    bool hasEden_ = false, hasOld_ = false, hasPermGen_ = false;
    std::array<bool, 2> hasSurvivor_{};
};

const SpaceUsage& spaceOf(Strip space, const HeapUsage& usage, const SpaceUsage& methodArea);
QColor colourOf(Strip strip, const Theme& theme);

} // namespace gclab
