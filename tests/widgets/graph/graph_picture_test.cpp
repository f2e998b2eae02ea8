#include "widgets/graph/graph_picture.h"

#include "core-gc/journal/scene/reachability.h"
#include "tests/widgets/heap/shop_run.h"

#include <gmock/gmock.h>

#include <QImage>
#include <QPainter>

namespace gclab::test {
namespace {

constexpr QSizeF size(900, 420);

Showing showingOf(const std::shared_ptr<const Moment>& moment) {
    return {moment, std::make_shared<Reachability>(moment->scene)};
}

std::map<ObjectId, QRectF> boxesOf(const GraphPicture& picture, const Scene& scene) {
    std::map<ObjectId, QRectF> boxes;
    scene.objects.forEach([&](const SceneObject& object) {
        if (!picture.rectOf(object.id).isEmpty()) boxes[object.id] = picture.rectOf(object.id);
    });
    return boxes;
}

TEST(GraphPicture, ShowsEveryLiveObjectApartFromTheOthersAndAboveTheGarbage) {
    const ShopRun run({.orders = 40, .kept = 3});
    GraphPicture picture;
    QImage image(size.toSize(), QImage::Format_RGB32);
    for (StepNumber step = 0; step <= run.lastStep(); ++step) {
        const Showing showing = showingOf(run.at({step}));
        picture.show(showing, size, Theme(ThemeKind::Light));
        const auto boxes = boxesOf(picture, showing.scene());
        showing.scene().objects.forEach([&](const SceneObject& object) {
            EXPECT_TRUE(showing.isGarbage(object.id) || boxes.contains(object.id)) << step;
        });
        for (const auto& [object, rect] : boxes) {
            ASSERT_TRUE(QRectF({}, size).contains(rect)) << step;
            ASSERT_EQ(picture.hitAt(rect.center()).object, object) << step;
            for (const auto& [other, otherRect] : boxes)
                if (showing.isGarbage(other) && !showing.isGarbage(object)) {
                    ASSERT_LT(rect.bottom(), otherRect.top()) << step;
                }
        }
        QPainter painter(&image);
        if (step % 20 == 0) picture.paint(painter, 0.5);
    }
}

TEST(GraphPicture, NothingMovesWhileTheCollectorMovesTheObjects) {
    const ShopRun run({.kept = 3});
    GraphPicture picture;
    const StepNumber first = run.first<event::CollectionBegan>()->position.step,
                     last = run.first<event::CollectionEnded>()->position.step;
    std::map<ObjectId, QRectF> before;
    for (StepNumber step = 0; step <= last; ++step) {
        const Showing showing = showingOf(run.at({step}));
        picture.show(showing, size, Theme(ThemeKind::Light));
        if (step == first) before = boxesOf(picture, showing.scene());
        for (const auto& [object, rect] : before)
            if (showing.scene().object(object) && !showing.isGarbage(object)) {
                ASSERT_EQ(picture.rectOf(object), rect) << step;
            }
    }
    EXPECT_GT(before.size(), 9U);
}

TEST(GraphPicture, OfALargeHeapShowsTheSelectionAndSaysWhatIsLeftOut) {
    const ShopRun run({.heap = 8_MB, .orders = 6000, .kept = 6000, .pageLength = 1});
    Showing showing = showingOf(run.first<event::CollectionRequested>());
    showing.selection = ObjectId(12'000);
    GraphPicture picture;
    picture.show(showing, size, Theme(ThemeKind::Dark));
    EXPECT_FALSE(picture.rectOf(showing.selection).isEmpty());
    EXPECT_THAT(boxesOf(picture, showing.scene()).size(), testing::AllOf(testing::Gt(10U), testing::Lt(150U)));
    EXPECT_THAT(picture.note().toStdString(), testing::HasSubstr("near the roots"));
}

} // namespace
} // namespace gclab::test
