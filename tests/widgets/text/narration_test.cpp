#include "widgets/text/narration.h"

#include "tests/widgets/heap/shop_run.h"
#include "widgets/text/quantities.h"

#include <QRegularExpression>
#include <gmock/gmock.h>

namespace gclab::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

std::string told(const Moment& moment) {
    const Narration narration = narrate(moment);
    return (narration.headline + " | " + narration.reason).toStdString();
}

TEST(Quantities, SmallSizesAreExactAndLargeOnesHaveThreeDigits) {
    EXPECT_EQ(sizeText(1640_B).toStdString(), "1,640 B");
    EXPECT_EQ(sizeText(200_KB + 16_B).toStdString(), "200 KB");
    EXPECT_EQ(sizeText(1280_KB).toStdString(), "1.25 MB");
    EXPECT_EQ(sizeText(16384_MB).toStdString(), "16 GB");
    EXPECT_EQ(fillText(1592_B, 1640_B).toStdString(), "1,592 of 1,640 B");
    EXPECT_EQ(durationText(std::chrono::microseconds(1250)).toStdString(), "1.25 ms");
    EXPECT_EQ(addressText(heapStart + 368_B).toStdString(), "0x0170");
}

TEST(Narration, EveryStepOfEveryCollectorHasAHeadlineAndAReason) {
    const QRegularExpression placeholder("%\\d");
    for (const CollectorId collector : {CollectorId::Serial, CollectorId::ParNew, CollectorId::Parallel,
                                        CollectorId::ParallelSerialOld, CollectorId::Cms, CollectorId::G1})
        for (const uint32_t kept : {6, 60}) { // with 60, the heap runs out
            const ShopRun run({.collector = collector, .kept = kept, .threads = 2});
            for (StepNumber step = 0; step <= run.lastStep(); ++step) {
                const Narration narration = narrate(*run.at({step}));
                const QString both = narration.headline + narration.reason;
                ASSERT_TRUE(narration.headline.endsWith('.') && narration.reason.endsWith('.')) << both.toStdString();
                ASSERT_FALSE(both.contains(placeholder) || both.contains("object #")) << both.toStdString();
                ASSERT_FALSE(collector == CollectorId::Serial && both.contains("worker", Qt::CaseInsensitive))
                    << both.toStdString();
            }
        }
}

TEST(Narration, ACopyNamesItsReferrerAgeAndThreshold) {
    EXPECT_EQ(
        told(*ShopRun().first<event::ObjectCopied>()),
        "The collector copies Order[6] #1 from Eden to S1. | The root “main() · recent” points to it. Its age, 0, "
        "is below the threshold, 15, and S1 has room.");
    EXPECT_THAT(told(*ShopRun({.collector = CollectorId::ParNew}).first<event::ObjectCopied>()),
                MatchesRegex("Worker [01] .*"));
}

TEST(Narration, AFoldedStepAddsUpItsGroups) {
    Moment moment = *ShopRun().first<event::Allocated>();
    const auto example = std::get<event::Allocated>(moment.happening.headline);
    moment.parts = 8003;
    moment.folded = {{example, 8000, example.type, 1008, false, 8000_KB}, {event::Printed{}, 3}};
    EXPECT_THAT(told(moment), HasSubstr("The program allocates 8,000 more Order[1008]. | That is 7.81 MB"));
    EXPECT_THAT(told(moment), HasSubstr("lines printed (3)"));
    moment.folded.push_back({example, 2, example.type, 4, false, 64_B});
    EXPECT_THAT(told(moment), HasSubstr("8,002 more objects"));
}

TEST(ChineseSpacing, KeepsSpacesOnlyBesideLatinLettersAndInQuotations) {
    const auto spaced = [](const char* text) { return withoutWideSpaces(text).toStdString(); };
    EXPECT_EQ(spaced("收集器 把 Cart #3 从 Eden 区 晋升到 老年代。"), "收集器把 Cart #3 从 Eden 区晋升到老年代。");
    EXPECT_EQ(spaced("你的线程 输出“你 好”。"), "你的线程输出“你 好”。");
    EXPECT_EQ(spaced("main prints “你 好”."), "main prints “你 好”.");
}

} // namespace
} // namespace gclab::test
