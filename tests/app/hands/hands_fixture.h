#pragma once

#include "tests/app/window/window_fixture.h"

class QMenu;

namespace gclab {

class HeapView;

/// The real window, worked with the mouse as a user would.
class HandsTest : public WindowTest {
protected:
    void openEmptyHeap(CollectorId collector);
    /// Clicks the tool, and then the entries that start with those words, through the submenus.
    void use(const QString& tool, const QStringList& entries);
    void choose(const QStringList& entries);
    /// The entries of the open menu, a line each; a grey one is in brackets.
    static std::string menuText();

    ObjectId makeNode();
    void pressOn(ObjectId object);
    void moveTo(QPointF point);
    void releaseOn(ObjectId object);
    void link(ObjectId holder, const QString& field, ObjectId target);
    /// Of the arrow to `target` from the holder, or from a root if that is None.
    QPointF middleOfArrow(ObjectId holder, ObjectId target);
    void cut(ObjectId holder, ObjectId target);
    void select(ObjectId object);
    /// At the fastest recorded speed, until the playback stops by itself.
    void playOn();
    void stepUntil(const std::function<bool()>& condition);
    void awaitRest();

    HeapView& view();
    QPointF centreOf(ObjectId object);
    std::string hint();
    std::string cue();
    const Scene& scene() const { return moment().scene; }
    Colour colourOf(ObjectId object) const { return scene().colourOf(*scene().object(object)); }
    template <typename Event>
    const Event* headline() const {
        return std::get_if<Event>(&moment().happening.headline);
    }

private:
    QPoint inWindow(QPointF point);
};

} // namespace gclab
