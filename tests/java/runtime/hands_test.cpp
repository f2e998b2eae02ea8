// What the user may do by hand to a paused Java program.

#include "core-gc/collectors/registry.h"
#include "core-gc/java/runtime/java_workload.h"
#include "tests/java/runtime/recorded_run.h"

#include <gmock/gmock.h>

namespace gclab::java {
namespace {

constexpr const char* members = R"(
    interface Named {}
    abstract static class Base implements Named { Named friend; String name() { return "base"; } }
    static class Node extends Base { Node next; }
    static class Unused extends Node { String name() { return "unused"; } }
    static class Failure extends Exception { Object detail; }
    class Inner {}
    enum Colour { RED }
    static Node kept;)";

constexpr const char* body = R"(
    Node node = kept = new Node();
    Object others = new Object[] {new Node[1], new HashMap<>().put(1, 2), new Failure(), Colour.RED, (Runnable)() -> {}};
    Thread.sleep(10);
    System.out.println(kept == null ? "no static" : kept.next == null ? "no next" : kept.next.name());
    try { node.name(); } catch (NullPointerException e) { System.out.println("no local"); })";

class JavaHands {
public:
    /// Paused where main sleeps.
    explicit JavaHands(CollectorId collector = CollectorId::Serial)
        : run(heapOf(8_KB, collector), makeWorkload(compileMain(body, members), {})) {
        while (countOf<event::ThreadParked>(run.history()) == 0) {
            run.runTo(run.history().lastStep() + 1);
            run.awaitIdle();
        }
    }

    Scene scene() const { return run.history().at({run.history().lastStep()}).scene; }

    TypeId type(const std::string& name) const {
        const auto catalog = scene().catalog;
        uint32_t id = 1;
        while (catalog->type(TypeId(id)).name != name) ++id;
        return TypeId(id);
    }

    Bytes offset(const std::string& holder, const std::string& field) const {
        const std::vector<FieldInfo>& fields = scene().catalog->type(type(holder)).fields;
        return std::find_if(fields.begin(), fields.end(), [&](auto& each) { return each.name == field; })->offset;
    }

    bool canHold(const std::string& holder, const std::string& field, const std::string& value) const {
        return run.canHold(type(holder), field.empty() ? elementsOffset : offset(holder, field),
                           value == "null" ? std::nullopt : std::optional(type(value)));
    }

    SceneRoot root(const std::string& name) const {
        const Scene now = scene();
        SceneRoot found{};
        now.roots.forEach([&](const SceneRoot& each) {
            if (now.catalog->text(each.name.name) == name) found = each;
        });
        return found;
    }

    void perform(const HandAction& action) {
        const StepNumber before = run.history().lastStep();
        run.perform(action);
        run.runTo(Landmark::HandAction, before);
        run.awaitIdle();
    }

    Experiment run;
};

TEST(JavaHands, OffersTheUsersPlainClassesAndArrays) {
    const JavaHands hands;
    std::vector<std::string> names;
    for (const TypeId type : hands.run.handTypes()) names.push_back(hands.scene().catalog->type(type).name);
    EXPECT_THAT(names, testing::UnorderedElementsAre("Main", "Node", "Unused", "Inner", "byte[]", "Object[]", "Node[]",
                                                     "Colour[]"));
}

TEST(JavaHands, StoresAreTypeCheckedAndKeptOutOfTheLibrary) {
    const JavaHands hands;
    EXPECT_TRUE(hands.canHold("Node", "next", "Unused"));
    EXPECT_TRUE(hands.canHold("Unused", "friend", "Node"));
    EXPECT_TRUE(hands.canHold("Failure", "detail", "byte[]"));
    EXPECT_TRUE(hands.canHold("Node[]", "", "Unused"));
    EXPECT_TRUE(hands.canHold("Object[]", "", "HashMap"));
    EXPECT_FALSE(hands.canHold("Node", "next", "Main"));
    EXPECT_FALSE(hands.canHold("Node[]", "", "Object"));
    EXPECT_FALSE(hands.canHold("byte[]", "", "null"));
    EXPECT_FALSE(hands.canHold("Failure", "backtrace", "null"));
    EXPECT_FALSE(hands.canHold("String", "value", "null"));
    EXPECT_FALSE(hands.canHold("Inner", "this$0", "null"));
}

TEST(JavaHands, TheProgramCallsAnObjectThatWasMadeByHand) {
    for (const CollectorEntry& collector : collectors()) {
        SCOPED_TRACE(collector.name);
        JavaHands hands(collector.id);
        hands.perform(hand::Allocate{hands.type("Unused")});
        const ObjectId made = eventsOf<event::Allocated>(hands.run.history()).back().object;
        hands.perform(hand::Store{hands.root("kept").target, uint32_t(hands.offset("Node", "next").count()), made});
        runComparingSceneWithHeap(hands.run, 1);
        EXPECT_EQ(outputOf(hands.run), "unused\n");
    }
}

TEST(JavaHands, TheProgramFindsItsDroppedVariablesNull) {
    JavaHands hands;
    hands.perform(hand::DropRoot{hands.root("node").id});
    hands.perform(hand::DropRoot{hands.root("kept").id});
    runComparingSceneWithHeap(hands.run, 1);
    EXPECT_EQ(outputOf(hands.run), "no static\nno local\n");
}

TEST(JavaHands, AnActionComesBeforeTheNextAllocationOrCollectionOfStraightCode) {
    const auto program = compileMain("byte[] a = new byte[8]; byte[] b = new byte[8]; System.gc(); a = new byte[8];");
    Options options = heapOf(8_KB);
    options.useTlab = false;
    for (StepNumber step = 1; step <= 3; ++step) {
        Experiment run(options, makeWorkload(program, {}));
        run.runTo(step);
        run.awaitIdle();
        run.perform(hand::Allocate{run.handTypes().front()});
        run.runTo(Landmark::HandAction, step);
        run.awaitIdle();
        EXPECT_EQ(run.history().next(Landmark::HandAction, step), step + 1);
    }
}

} // namespace
} // namespace gclab::java
