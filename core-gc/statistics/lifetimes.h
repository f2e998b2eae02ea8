#pragma once

#include "core-gc/base/ids.h"

#include <random>
#include <vector>

namespace gclab {

struct Scene;

/// How long objects stay strongly reachable, which is the program's doing and no collector's. An object's age is the
/// number of objects made since. A census notes which objects of each age are reachable, and many of them add up to the
/// survival curve.
class Lifetimes {
public:
    struct Survival {
        uint32_t age;   ///< 1, 2, 4 and so on; it stands for the ages up to the next
        double percent; ///< of the objects, that are still reachable then
    };

    /// It never rises. Empty until two objects have been made in a recorded run.
    std::vector<Survival> curve() const;
    /// For any age; beyond the curve's end, its last value.
    double percentSurviving(uint32_t age) const;

private:
    friend class LifetimeCensus;

    struct AgeGroup {
        double made = 0, reachable = 0;
    };
    std::vector<AgeGroup> groups_;
};

/// Takes the censuses of a recorded run: at every allocation at first, then ever more seldom, so that they trace at
/// most about one object for each that is made.
class LifetimeCensus {
public:
    /// Call when the object is made, before anything else happens. True if that has changed lifetimes().
    bool atBirth(const Scene& scene, ObjectId object);
    /// After a stretch at full speed, whose objects are of unknown age.
    void forgetObjects() { first_ = 0; }

    const Lifetimes& lifetimes() const { return lifetimes_; }

private:
    Lifetimes lifetimes_;
    uint32_t first_ = 0; // object numbers: the oldest of known age, and those of the last and the next census
    uint32_t last_ = 0;
    uint32_t next_ = 0;
    std::minstd_rand random_; // so that the censuses do not fall in step with a loop
};

} // namespace gclab
