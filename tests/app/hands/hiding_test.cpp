// The user hides an object from the collector with the mouse.

#include "tests/app/hands/hands_fixture.h"

#include "widgets/flags/flags_panel.h"
#include "widgets/heap/heap_panel.h"

namespace gclab {
namespace {

using testing::HasSubstr;

class Hiding : public HandsTest, public testing::WithParamInterface<CollectorId> {
protected:
    /// Of a chain of three old objects, the white last one is moved from the grey one to the black one.
    void hide() {
        showTab("Graph");
        black = makeNode(), grey = makeNode(), white = makeNode();
        link(black, "left", grey);
        link(grey, "left", white);
        cut(ObjectId::None, grey);
        cut(ObjectId::None, white);
        use("Collect", {"Full"});
        playOn();
        use("Collect", {"Concurrent"});
        stepUntil([this] { return !scene().collection && colourOf(black) == Colour::Black; });
        ASSERT_EQ(colourOf(grey), Colour::Grey);

        link(black, "right", white);
        storeStep = step();
        cut(grey, white);
        cutStep = step();
        ASSERT_EQ(scene().cycle.value_or(SceneCycle()).phase, Phase::ConcurrentMark);
        ASSERT_EQ(colourOf(white), Colour::White);
        ASSERT_EQ(scene().target(grey, 12), ObjectId::None);
    }

    void expectSurvival() {
        for (int left = 5; left > 0 && scene().cycle; --left) playOn();
        EXPECT_FALSE(experiment().outcome());
        EXPECT_FALSE(scene().cycle);
        EXPECT_EQ(scene().counters.cycles, 1U);
        EXPECT_NE(scene().object(white), nullptr);
        EXPECT_EQ(scene().target(black, 16), white);
        EXPECT_EQ(scene().target(grey, 12), ObjectId::None);
        EXPECT_EQ(notices(), "");
    }

    ObjectId black{}, grey{}, white{};
    StepNumber storeStep = 0, cutStep = 0;
};

TEST_P(Hiding, TheBarrierSavesTheObject) {
    openEmptyHeap(GetParam());
    ASSERT_NO_FATAL_FAILURE(hide());
    expectSurvival();
}

TEST_P(Hiding, WithoutItTheRunStopsShowsBothStoresAndOffersAnotherGo) {
    openEmptyHeap(GetParam());
    use("Barriers on", {"Marking barrier off"});
    EXPECT_THAT(find<FlagsPanel>()->text().toStdString(), HasSubstr("marking"));
    ASSERT_NO_FATAL_FAILURE(hide());
    for (int left = 5; left > 0 && !headline<event::ObjectLost>(); --left) playOn();
    ASSERT_TRUE(headline<event::ObjectLost>());
    EXPECT_EQ(find<HeapPanel>()->selection(), white);
    EXPECT_THAT(notices(), HasSubstr("Node #3 is reachable"));
    EXPECT_TRUE(button("Marking barrier OFF")->property("alarming").toBool());

    click(button("The store"));
    EXPECT_EQ(step(), storeStep);
    click(button("The cut"));
    EXPECT_EQ(step(), cutStep);

    click(button("Again, barrier on"));
    awaitRest();
    EXPECT_EQ(scene().barrierOff, BarrierOff::None);
    EXPECT_THAT(find<FlagsPanel>()->text().toStdString(), testing::Not(HasSubstr("marking")));
    expectSurvival();
}

TEST_P(Hiding, SwitchingTheBarrierOffKeepsThePlaceAndWhatWasDoneByHand) {
    openEmptyHeap(GetParam());
    ASSERT_NO_FATAL_FAILURE(hide());
    use("Barriers on", {"Marking barrier off"});
    EXPECT_EQ(step(), cutStep);
    for (int left = 5; left > 0 && !headline<event::ObjectLost>(); --left) playOn();
    ASSERT_TRUE(headline<event::ObjectLost>());
    EXPECT_EQ(headline<event::ObjectLost>()->object, white);
}

INSTANTIATE_TEST_SUITE_P(Concurrent, Hiding, testing::Values(CollectorId::Cms, CollectorId::G1),
                         [](const auto& each) { return each.param == CollectorId::G1 ? "G1" : "Cms"; });

TEST_F(HandsTest, WithTheCardMarkOffAYoungCollectionLosesWhatOnlyOldPointsTo) {
    openEmptyHeap(CollectorId::Serial);
    showTab("Graph");
    use("Barriers on", {"Card mark off"});
    const ObjectId old = makeNode();
    use("Collect", {"Full"});
    playOn();
    const ObjectId young = makeNode();
    link(old, "data", young);
    const StepNumber store = step();
    cut(ObjectId::None, young);
    use("Collect", {"Young"});
    playOn();
    ASSERT_TRUE(headline<event::ObjectLost>());
    click(button("The store"));
    EXPECT_EQ(step(), store);
    click(button("Again, barrier on"));
    awaitRest();
    EXPECT_EQ(scene().counters.young, 1U);
    EXPECT_NE(scene().object(young), nullptr);
}

} // namespace
} // namespace gclab
