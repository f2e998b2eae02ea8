#include "tests/app/hands/hands_fixture.h"

#include "core-gc/collectors/registry.h"
#include "widgets/heap/heap_view.h"

#include <QApplication>
#include <QContextMenuEvent>

namespace gclab {
namespace {

using testing::HasSubstr;

constexpr const char* boxes = R"(//JAVA_OPTIONS -Xmx2k -XX:-UseTLAB
class Test {
  static Box first = new Box();
  static Tag tag = new Tag();
  public static void main(String[] args) {
    while (true) first.next = new Box();
  }
}
class Box { Box next; }
class Tag { int id; }
)";

TEST_F(HandsTest, EveryCollectorFreesWhatWasCutAndKeepsWhatWasLinked) {
    for (const CollectorEntry& collector : collectors()) {
        SCOPED_TRACE(collector.name);
        openEmptyHeap(collector.id);
        showTab("Graph");
        const ObjectId holder = makeNode(), kept = makeNode(), dropped = makeNode();
        link(holder, "right", kept);
        use("Roots", {"Drop"});
        cut(ObjectId::None, kept);
        use("Collect", {isTextbook(collector.id) ? "Collect now" : "Young"});
        playOn();
        EXPECT_TRUE(headline<event::Idled>());
        EXPECT_EQ(scene().target(holder, 16), kept);
        EXPECT_EQ(scene().object(dropped), nullptr);
    }
}

TEST_F(HandsTest, TheObjectsViewHasTheSameGestures) {
    for (const CollectorId collector : {CollectorId::Serial, CollectorId::G1}) {
        openEmptyHeap(collector);
        const ObjectId holder = makeNode(), target = makeNode();
        link(holder, "left", target);
        EXPECT_EQ(scene().target(holder, 12), target);
        moveTo(middleOfArrow(holder, target));
        EXPECT_EQ(cue(), "Cut Node #1.left");
        cut(holder, target);
        EXPECT_EQ(scene().target(holder, 12), ObjectId::None);
    }
}

TEST_F(HandsTest, TheCueSaysWhatIsNotAllowedAndNothingHappens) {
    openEmptyHeap(CollectorId::Serial);
    const ObjectId node = makeNode(), garbage = makeNode();
    use("Roots", {"Drop"});
    use("+ New", {"new byte[]", "new byte[16]"});
    const ObjectId bytes = headline<event::RootAssigned>()->after;
    const StepNumber before = step();
    pressOn(node);
    moveTo(centreOf(garbage));
    EXPECT_THAT(cue(), HasSubstr("Node #2 is garbage"));
    releaseOn(garbage);
    pressOn(bytes);
    releaseOn(node);
    EXPECT_THAT(hint(), HasSubstr("has no reference field"));

    pressOn(node);
    moveTo(centreOf(bytes));
    press(Qt::Key_Escape);
    releaseOn(bytes);
    EXPECT_EQ(menuText(), "");
    EXPECT_EQ(step(), before);
}

TEST_F(HandsTest, TheKeyboardIsEnough) {
    openEmptyHeap(CollectorId::Serial);
    const auto pickFirst = [this](Qt::Key tool) {
        for (const Qt::Key key : {tool, Qt::Key_Down, Qt::Key_Return}) press(key);
        choose({});
    };
    pickFirst(Qt::Key_A);
    pickFirst(Qt::Key_A);
    press(Qt::Key_Down); // selects the step's object, the second
    pickFirst(Qt::Key_L);
    press(Qt::Key_Up);
    EXPECT_EQ(cue(), "Node #2.left = Node #1");
    press(Qt::Key_Return);
    EXPECT_EQ(scene().target(ObjectId(2), 12), ObjectId(1));
    press(Qt::Key_X);
    choose({"Cut Node #2.left"});
    EXPECT_EQ(scene().target(ObjectId(2), 12), ObjectId::None);
}

TEST_F(HandsTest, EachKindOfRootKeepsItsObjectAlive) {
    openEmptyHeap(CollectorId::Serial);
    const ObjectId node = makeNode();
    for (const auto& [words, kind] : {std::pair{"a static", RootKind::Static},
                                      {"a constant", RootKind::Constant},
                                      {"a JNI", RootKind::Jni},
                                      {"a local", RootKind::Local}}) {
        const RootId before = headline<event::RootAssigned>()->root;
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, centreOf(node).toPoint(), {});
        QApplication::sendEvent(&view(), &rightClick);
        choose({"Add a root", QString("Hold Node #1 in ") + words});
        ASSERT_TRUE(headline<event::RootAssigned>());
        const RootId added = headline<event::RootAssigned>()->root;
        EXPECT_EQ(scene().root(added)->name.kind, kind);
        EXPECT_NE(added, before);
    }
    for (int i = 0; i < 5; ++i) {
        EXPECT_FALSE(view().showing().isGarbage(node));
        use("Roots", {"Drop"});
    }
    EXPECT_TRUE(view().showing().isGarbage(node));
}

TEST_F(HandsTest, WhileTheWorldIsStoppedTheToolsAreOffAndSayWhy) {
    openFile(boxes);
    press(Qt::Key_N);
    EXPECT_FALSE(button("+ New")->isEnabled());
    EXPECT_THAT(hint(), HasSubstr("The world is stopped"));
    press(Qt::Key_A);
    EXPECT_THAT(menuText(), testing::StartsWith("[The world is stopped"));
}

TEST_F(HandsTest, InAProgramAStoreMustSuitTheFieldsType) {
    openFile(boxes);
    showTab("Graph");
    stepUntil([this] { return headline<event::ReferenceStored>() != nullptr; });
    const ObjectId first = headline<event::ReferenceStored>()->holder, tag{number(first) + 1};
    pressOn(first);
    moveTo(centreOf(tag));
    EXPECT_THAT(cue(), HasSubstr("No field of Box #1 can hold Tag #2"));
    releaseOn(tag);

    use("+ New", {"new Box"});
    ASSERT_TRUE(headline<event::RootAssigned>());
    const ObjectId own = headline<event::RootAssigned>()->after;
    pressOn(own);
    releaseOn(first); // with one field there is nothing to choose
    EXPECT_EQ(scene().target(own, 12), first);
}

TEST_F(HandsTest, AfterGoingBackTheRunGoesOnDifferently) {
    openEmptyHeap(CollectorId::Serial);
    const ObjectId holder = makeNode(), target = makeNode();
    const StepNumber fork = step();
    link(holder, "left", target);
    makeNode();
    while (step() > fork) press(Qt::Key_Left);
    select(holder);
    link(target, "data", holder);
    EXPECT_EQ(step(), fork + 1);
    EXPECT_EQ(view().showing().selection, holder);
    playOn();
    EXPECT_EQ(scene().objects.size(), 2U);
    EXPECT_EQ(scene().target(holder, 12), ObjectId::None);
    EXPECT_EQ(scene().target(target, 20), holder);
}

TEST_F(HandsTest, AProgramTooGoesOnDifferentlyFromBeforeACollection) {
    openFile(boxes);
    stepUntil([this] { return headline<event::ReferenceStored>() != nullptr; });
    const StepNumber fork = step();
    press(Qt::Key_N);
    press(Qt::Key_Home);
    stepUntil([&] { return step() == fork; });
    use("Collect", {"Full"});
    press(Qt::Key_N);
    EXPECT_EQ(scene().collection.value_or(SceneCollection()).cause, Cause::User);
    EXPECT_EQ(scene().counters.collections, 1U);
}

TEST_F(HandsTest, PastFullSpeedOnlyTheLatestStepCanBeActedOn) {
    openFile(boxes);
    while (!window.playback().speed().isFull()) press(Qt::Key_BracketRight);
    press(Qt::Key_Space);
    await([this] { return scene().counters.collections > 0; });
    press(Qt::Key_Space);
    stepUntil([this] { return headline<event::ReferenceStored>() != nullptr; });
    use("+ New", {"new Tag"});
    stepUntil([this] { return headline<event::RootAssigned>() != nullptr; });
    stepUntil([this] { return headline<event::ReferenceStored>() != nullptr; });
    press(Qt::Key_Right);
    press(Qt::Key_Left);
    EXPECT_FALSE(button("+ New")->isEnabled());
    EXPECT_THAT(hint(), HasSubstr("full speed cannot be run again"));
}

TEST_F(HandsTest, AnEmptyHeapDoesNotWaitForACollectionThatWillNeverCome) {
    openEmptyHeap(CollectorId::Serial);
    makeNode();
    press(Qt::Key_N);
    EXPECT_TRUE(headline<event::Idled>());
}

} // namespace
} // namespace gclab
