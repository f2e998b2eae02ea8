#include "core-gc/journal/scene/reachability.h"
#include "tests/widgets/heap/shop_run.h"
#include "widgets/map/map_picture.h"
#include "widgets/objects/objects_picture.h"
#include "widgets/picture/arrow_router.h"

#include <QImage>
#include <QPainter>
#include <gtest/gtest.h>

namespace gclab::test {
namespace {

constexpr QSizeF small(880, 370), large(1250, 700);

Showing showingOf(const std::shared_ptr<const Moment>& moment) {
    return {moment, std::make_shared<Reachability>(moment->scene)};
}

void show(Picture& picture, const std::shared_ptr<const Moment>& moment, QSizeF size = small) {
    picture.show(showingOf(moment), size, Theme::current());
}

QImage imageOf(const Picture& picture, double progress, QSizeF size = small) {
    QImage image(size.toSize(), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    picture.paint(painter, progress);
    return image;
}

const ObjectBox* boxHolding(const ObjectsPicture& picture, ObjectId object) {
    for (const ObjectBox& box : picture.boxes())
        if (box.object == object && box.holdsObject()) return &box;
    return nullptr;
}

/// Every block is in exactly one box, or in a closed region; the boxes lie apart, in view, and in address order; the
/// step's object has its own.
void checkLayout(const ObjectsPicture& picture, const Moment& moment, QSizeF size) {
    const Scene& scene = moment.scene;
    size_t covered = 0;
    const ObjectBox* before = nullptr;
    for (const ObjectBox& box : picture.boxes()) {
        ASSERT_TRUE(QRectF({}, size).contains(box.rect));
        if (box.inFold) continue;
        covered += blocksIn(scene, box.range);
        if (before && scene.spaceOf(before->range.start) == scene.spaceOf(box.range.start)) {
            ASSERT_LE(before->range.end, box.range.start);
            ASSERT_TRUE(box.rect.top() > before->rect.bottom() ||
                        (box.rect.top() == before->rect.top() && box.rect.left() > before->rect.right()));
        }
        before = &box;
    }
    if (!scene.hasRegions()) {
        ASSERT_EQ(covered, blocksIn(scene, {heapStart, scene.spaces.back().end}));
    }
    const ObjectId subject = focusOf(moment).object;
    ASSERT_TRUE(subject == ObjectId::None || boxHolding(picture, subject));
}

TEST(ObjectsPicture, GivesCmsOldTwoRowsAndRoomForArrowsInALowWindow) {
    const auto moment = ShopRun({.collector = CollectorId::Cms, .orders = 1}).at({0});
    const PanelPlan plan(moment->scene, {670, 355}, Theme(ThemeKind::Light));
    const SpacePanel& old = plan.panels.back();
    EXPECT_EQ(old.grid.rows, 2);
    EXPECT_GT(old.origin.y() - old.header.bottom(), 1.3 * plan.theme.em);
    EXPECT_LT(old.rectOf(old.grid.columns, 1).bottom() + old.cardHeight, old.frame.bottom());
    for (const SpacePanel& one : plan.panels)
        for (const SpacePanel& other : plan.panels) EXPECT_EQ(one.frame.intersects(other.frame), one.id == other.id);
}

TEST(ObjectsPicture, ShowsTheWholeHeapAtEveryStepForwardsAndBack) {
    for (const Shop& shop :
         {Shop{.orders = 30}, Shop{.orders = 45, .kept = 60},
          Shop{.collector = CollectorId::ParNew, .orders = 12, .threads = 2},
          Shop{.collector = CollectorId::Parallel, .workers = 16, .heap = 8_KB, .orders = 3, .threads = 9},
          Shop{.collector = CollectorId::Cms, .orders = 70, .kept = 16},
          Shop{.collector = CollectorId::G1, .orders = 45, .kept = 20},
          Shop{.heap = 2_MB, .orders = 5000, .kept = 500}}) {
        const ShopRun run(shop);
        for (const QSizeF size : {small, QSizeF(340, 230)}) {
            ObjectsPicture picture;
            for (StepNumber i = 0; i <= 2 * run.lastStep(); ++i) {
                const auto moment = run.at({std::min(i, 2 * run.lastStep() - i)});
                show(picture, moment, size);
                ASSERT_NO_FATAL_FAILURE(checkLayout(picture, *moment, size)) << "step " << moment->position.step;
            }
        }
    }
}

TEST(ObjectsPicture, InAYoungCollectionOnlyABoxWithANewAddressMoves) {
    const ShopRun run({.kept = 2});
    const StepNumber began = run.first<event::CollectionBegan>()->position.step,
                     cleared = run.first<event::YoungCleared>()->position.step;
    ObjectsPicture picture;
    std::map<Address, QPointF> places;
    for (StepNumber step = began; step < cleared; ++step) {
        show(picture, run.at({step}), large);
        for (const ObjectBox& box : picture.boxes())
            if (!box.inFold) {
                EXPECT_EQ(places.emplace(box.range.start, box.rect.topLeft()).first->second, box.rect.topLeft());
            }
    }
    EXPECT_GT(places.size(), 20U);
}

TEST(ObjectsPicture, ACopyGlidesThereAndBack) {
    const ShopRun run({.heap = 2_KB});
    const auto after = run.first<event::ObjectCopied>(), before = run.at({after->position.step - 1});
    const ObjectId object = focusOf(*after).object;
    ObjectsPicture picture;
    show(picture, before, large);
    const QRectF inEden = boxHolding(picture, object)->rect;
    show(picture, after, large);
    const QRectF inSurvivor = boxHolding(picture, object)->rect;
    const auto colourAt = [&](double share, double progress) {
        const QPointF corner = inEden.topLeft() + (inSurvivor.topLeft() - inEden.topLeft()) * share;
        return imageOf(picture, progress, large).pixelColor((corner + QPointF(3, 22)).toPoint());
    };
    EXPECT_EQ(colourAt(0.4, 0.4), Theme::current().eden);
    EXPECT_EQ(colourAt(0.7, 0.7), Theme::current().survivor);
    EXPECT_NE(colourAt(0.7, 1), Theme::current().survivor);
    show(picture, before, large);
    EXPECT_EQ(colourAt(0.7, 0.3), Theme::current().survivor);
    EXPECT_EQ(boxHolding(picture, object)->rect, inEden);
}

TEST(ObjectsPicture, GarbageIsFaintAndMarkingHasItsColours) {
    const ShopRun run({.orders = 3});
    ObjectsPicture picture;
    const ObjectId recent{1}, page{4};
    show(picture, run.first<event::CollectionRequested>());
    EXPECT_EQ(boxHolding(picture, recent)->shade, Shade::Live);
    EXPECT_EQ(boxHolding(picture, page)->shade, Shade::Garbage);
    show(picture, run.first<event::ObjectMarked>());
    EXPECT_EQ(boxHolding(picture, recent)->shade, Shade::Grey);
    show(picture, run.first<event::MarkingEnded>());
    EXPECT_EQ(boxHolding(picture, recent)->shade, Shade::Black);
    EXPECT_EQ(boxHolding(picture, page)->shade, Shade::White);
}

TEST(ObjectsPicture, AFoldOpensWhereItIsClicked) {
    ObjectsPicture picture;
    const auto moment = ShopRun({.heap = 2_MB, .orders = 1000}).first<event::CollectionRequested>();
    show(picture, moment);
    const auto fold = std::ranges::max_element(picture.boxes(), {}, [](const ObjectBox& box) {
        return box.kind == Cell::Kind::Fold ? box.range.size() : 0_B;
    });
    const Address start = fold->range.start;
    const ObjectId hidden = moment->scene.blockAt(start)->object;
    ASSERT_EQ(picture.hitAt(fold->rect.center()).fold, start);
    EXPECT_FALSE(boxHolding(picture, hidden));
    picture.unfold(start);
    show(picture, moment);
    for (uint32_t i = 0; i < 10; ++i) EXPECT_TRUE(boxHolding(picture, ObjectId(number(hidden) + i)));
}

TEST(ObjectsPicture, ACycleColoursOldAndItsSweepLeavesHoles) {
    const ShopRun run({.collector = CollectorId::Cms, .orders = 400, .kept = 8});
    ObjectsPicture picture;
    const auto marked = run.first<event::CycleMarkingEnded>();
    show(picture, marked, large);
    for (const ObjectBox& box : picture.boxes())
        if (box.holdsObject()) {
            EXPECT_EQ(box.shade >= Shade::White, box.space == SpaceKind::Old);
        }
    const auto swept = run.first<event::RunSwept>();
    show(picture, swept, large);
    const Address hole = focusOf(*swept).places.at(0);
    EXPECT_TRUE(std::ranges::any_of(picture.boxes(), [&](const ObjectBox& box) {
        return box.shade == Shade::Hole && !box.inFold && box.range.contains(hole);
    }));
}

TEST(ObjectsPicture, ARegionOpensWhereItIsClickedAndStaysOpen) {
    const ShopRun run({.collector = CollectorId::G1});
    const auto moment = run.first<event::CollectionBegan>();
    const SceneObject* object = moment->scene.object(ObjectId(1));
    ObjectsPicture picture;
    show(picture, moment);
    EXPECT_FALSE(picture.boxes().empty());
    ASSERT_FALSE(boxHolding(picture, object->id));
    std::optional<Address> region;
    for (int y = 50; y < 150; y += 5)
        for (int x = 0; x < small.width(); x += 5)
            if (const auto hit = picture.hitAt(QPointF(x, y)).fold;
                hit && moment->scene.spaceOf(*hit) == moment->scene.spaceOf(object->at))
                region = hit;
    picture.unfold(region.value_or(Address()));
    for (const StepNumber step : {moment->position.step, moment->position.step - 1, moment->position.step - 2}) {
        show(picture, run.at({step}));
        EXPECT_TRUE(boxHolding(picture, object->id));
    }
}

TEST(ArrowRouter, NoArrowCrossesABox) {
    std::vector<QRectF> boxes;
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < 5; ++column)
            boxes.emplace_back(10 + column * (60 + 9 * row), 20 + row * 42, 54 + 9 * row, 32);
    for (const QRectF& from : boxes)
        for (const QRectF& to : boxes) {
            const QPainterPath path = ArrowRouter(boxes, 13).route(from, to);
            EXPECT_TRUE(to.contains(path.currentPosition()));
            for (int i = 0; i <= 100; ++i) {
                const QPointF point = path.pointAtPercent(i / 100.0);
                ASSERT_TRUE(std::ranges::none_of(
                    boxes, [&](const QRectF& box) { return box.adjusted(2, 2, -2, -2).contains(point); }));
            }
        }
}

TEST(MapPicture, ZoomsFromTheWholeHeapToSingleObjectsAboutThePointer) {
    const auto moment = ShopRun({.heap = 2_MB, .orders = 4000}).first<event::CollectionRequested>();
    MapPicture map;
    show(map, moment);
    EXPECT_EQ(map.extent(), 2_MB);
    const QPointF point(400, 70), beside(700, 70);
    const ObjectId object = map.hitAt(point).object;
    ASSERT_NE(object, ObjectId::None);
    EXPECT_GT(number(map.hitAt(beside).object), number(object) + 1000);

    map.zoom(1e9, point);
    EXPECT_LT(map.extent(), 1_KB);
    EXPECT_EQ(map.hitAt(point).object, object);
    EXPECT_LT(number(map.hitAt(beside).object), number(object) + 4);
    map.drag(point, beside);
    EXPECT_EQ(map.hitAt(beside).object, object);
    map.showAll();
    EXPECT_EQ(map.extent(), 2_MB);
}

TEST(MapPicture, ObjectsSmallerThanAPixelLeaveNoGaps) {
    const auto moment = ShopRun({.heap = 2_MB, .orders = 4000}).first<event::CollectionRequested>();
    for (const double factor : {1.0, 1.3, 1.7}) {
        MapPicture map;
        show(map, moment);
        map.zoom(factor);
        const QImage image = imageOf(map, 1);
        for (int x = 5; x < 800; ++x) ASSERT_NE(image.pixelColor(x, 60), Theme::current().well) << x;
    }
}

TEST(ObjectsPicture, BothCopiesOfARaceHaveBoxes) {
    const ShopRun run({.heap = 2_MB, .orders = 1000});
    Moment moment = *run.first<event::CollectionRequested>();
    ObjectsPicture picture;
    show(picture, std::make_shared<Moment>(moment));
    const Ref first = moment.scene.object(ObjectId(1002))->at, second = moment.scene.object(ObjectId(2002))->at;
    ASSERT_FALSE(boxHolding(picture, ObjectId(1002)) || boxHolding(picture, ObjectId(2002)));
    for (const Address copy : {first, second}) moment.scene.blocks.edit(copy.offset())->kind = Block::Kind::Contested;
    moment.happening.headline = event::CopyContested{ObjectId(1), WorkerId(1), first, second};
    show(picture, std::make_shared<Moment>(moment));
    EXPECT_EQ(std::ranges::count_if(picture.boxes(),
                                    [](const ObjectBox& box) { return box.shade == Shade::Contested && !box.inFold; }),
              2);
}

TEST(Pictures, AtFullSpeedTheyShowTheFill) {
    Moment moment = *ShopRun().at({0});
    moment.scene.detailed = false;
    for (const bool isMap : {false, true}) {
        ObjectsPicture objects;
        MapPicture map;
        Picture& picture = isMap ? static_cast<Picture&>(map) : objects;
        const auto colourWith = [&](Bytes used) {
            moment.scene.spaces[0].top = moment.scene.spaces[0].bottom + used;
            show(picture, std::make_shared<Moment>(moment));
            return imageOf(picture, 1).pixelColor(200, 80);
        };
        EXPECT_GT(colourWith(1_KB).green(), colourWith(100_B).green() + 50);
    }
}

} // namespace
} // namespace gclab::test
