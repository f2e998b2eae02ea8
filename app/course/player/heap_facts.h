#pragma once

#include "app/course/player/value.h"

#include <QStringList>

namespace gclab {
class Reachability;
struct Statistics;
} // namespace gclab

namespace gclab::course {

class LessonRun;

/// What a lesson can know about the heap at one moment. The scene is replayed only if something is asked of it.
class HeapFacts {
public:
    /// At an entry of the run that has been found.
    HeapFacts(LessonRun& run, size_t index);
    /// At a moment of the learner's own run, of whose past and future nothing is known.
    explicit HeapFacts(std::shared_ptr<const Moment> moment);

    LessonRun* run() const { return run_; }
    size_t index() const { return index_; }
    const std::shared_ptr<const Moment>& moment() const;
    const Scene& scene() const { return moment()->scene; }
    const Catalog& catalog() const { return *scene().catalog; }

    /// Both are null for None.
    Value object(ObjectId id) const;
    Value space(SpaceId id) const;
    /// Those of the heap in address order.
    Values objects(FunctionRef<bool(const SceneObject&)> wanted) const;
    const Reachability& reachability() const;
    /// Only with a run.
    Statistics statistics() const;

    /// The user's variable of that name, in the innermost frame that has one. Null if there is none.
    const SceneRoot* variable(const QString& name) const;
    /// Of the object's reference field of that name.
    std::optional<uint32_t> offsetOf(ObjectId object, const QString& field) const;

    // Each is empty if there is no such name.
    std::optional<Value> named(const QString& name) const;
    std::optional<Value> property(const ObjectValue& object, const QString& name) const;
    std::optional<Value> property(const SpaceValue& space, const QString& name) const;

    QStringList names() const;
    static QStringList objectProperties();
    static QStringList spaceProperties();

private:
    LessonRun* run_ = nullptr;
    size_t index_ = 0;
    mutable std::shared_ptr<const Moment> moment_;
    mutable std::shared_ptr<const Reachability> reachability_;
};

} // namespace gclab::course
