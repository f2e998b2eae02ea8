#pragma once

#include "widgets/hands/gesture_layer.h"

namespace gclab {

class Playback;

/// What the user may do by hand at the step on show. The engine checks again; these rules say so beforehand.
class HandRules : public GestureRules {
public:
    HandRules(const Playback& playback, const HeapView& view) : playback_(playback), view_(view) {}

    /// Why nothing at all can be done, the longest wording first; empty if something can.
    QStringList obstacle() const;
    /// Whether the run can take an action as it stands, without being run again up to here.
    bool isAtTheFront() const;

    Verdict mayTouch(ObjectId object) const;
    Verdict mayPoint(const Pointing& pointing) const override;
    Verdict mayCut(const Referrer& reference) const override;

    /// The offsets of the holder's slots that can take the target, or null. Of a long array: the first few, and the
    /// first empty one.
    std::vector<uint32_t> slotsFor(ObjectId holder, ObjectId target) const;
    static uint32_t offsetOfElement(uint32_t index);

private:
    const Scene& scene() const;
    bool canHold(ObjectId holder, uint32_t offset, ObjectId target) const;

    const Playback& playback_;
    const HeapView& view_;
};

} // namespace gclab
