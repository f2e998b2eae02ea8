#include "core-gc/collectors/registry.h"
#include "tests/app/commands/command_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gclab {
namespace {

using testing::HasSubstr;
using testing::Not;

class CompareCommand : public CommandTest {
protected:
    void writeMain(const QByteArray& body) {
        write("Main.java", "class Main { static Object kept; public static void main(String[] a) throws Exception { " +
                               body + " } }");
    }

    QJsonObject report(const QString& options) {
        const Result result = gclab("compare --format json Main.java " + options);
        EXPECT_EQ(result.status, 0) << result.err;
        return QJsonDocument::fromJson(QByteArray::fromStdString(result.out)).object();
    }

    static qsizetype hotSpotCollectors() {
        return std::ranges::count_if(collectors(), [](const CollectorEntry& entry) { return !isTextbook(entry.id); });
    }

    const QByteArray churn = "System.out.println(\"hello\"); for (int i = 0; i < 500; i++) kept = new byte[40];";
};

TEST_F(CompareCommand, PrintsARowForEachCollectorAndAVerdictForEachGoal) {
    writeMain(churn);
    const Result result = gclab("compare -Xmx8k Main.java");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
    for (const char* part : {"\nSerial + Serial Old ", "\nParNew + CMS ", "\nG1 ",
                             "For throughput: ", "For short pauses: ", "For a small footprint: ", "Times are modelled"})
        EXPECT_THAT(result.out, HasSubstr(part));
    EXPECT_THAT(result.out, Not(HasSubstr("hello")));
}

TEST_F(CompareCommand, TakesTheTextbookAlgorithmsOnRequest) {
    writeMain(churn);
    EXPECT_EQ(report("-Xmx8k")["collectors"].toArray().size(), hotSpotCollectors());
    EXPECT_EQ(size_t(report("-Xmx8k --all")["collectors"].toArray().size()), collectors().size());
    EXPECT_THAT(gclab("compare -Xmx8k --all Main.java").out, HasSubstr("Reference counting never stops the world"));
}

TEST_F(CompareCommand, NumbersAreTheSameInEveryLocale) {
    writeMain(churn);
    const std::string csv = gclab("compare -Xmx8k --format csv Main.java").out;
    const QStringList lines = QString::fromStdString(csv).trimmed().split('\n');
    ASSERT_EQ(lines.size(), 1 + hotSpotCollectors());
    EXPECT_TRUE(lines[0].startsWith("collector,end,clock,run_time_ms,"));
    EXPECT_TRUE(lines[1].startsWith("serial,finished,modelled,"));
    for (const QString& line : lines) EXPECT_EQ(line.count(','), lines[0].count(','));

    for (const char* format : {"table", "csv", "json"}) {
        QProcess german;
        german.setEnvironment({"LC_ALL=de_DE.UTF-8"});
        german.start(GCLAB_EXECUTABLE, {"compare", "--lang", "en", "-Xmx8k", "--format", format, pathOf("Main.java")});
        ASSERT_TRUE(german.waitForFinished(-1));
        EXPECT_EQ(german.readAllStandardOutput().toStdString(),
                  gclab(QString("compare -Xmx8k Main.java --format ") + format).out);
    }
}

TEST_F(CompareCommand, RunningOutOfMemoryIsARow) {
    writeMain("kept = new byte[6500];"); // only G1 can give most of the heap to one object
    const Result result = gclab("compare -Xmx8k Main.java");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, testing::ContainsRegex("Serial \\+ Serial Old[^\n]*Out of memory"));
    EXPECT_THAT(result.out, HasSubstr("Only G1 got through the program."));
}

TEST_F(CompareCommand, AnUncaughtExceptionIsARow) {
    writeMain("throw new IllegalStateException(\"a, \\\"b\\\"\");");
    EXPECT_THAT(gclab("compare -Xmx8k --format csv Main.java").out,
                HasSubstr(",\"java.lang.IllegalStateException: a, \"\"b\"\"\"\n"));
}

TEST_F(CompareCommand, AnEndlessProgramIsComparedOverAStatedAllocation) {
    writeMain("for (;;) kept = new byte[1000];");
    const QJsonObject json = report("-Xmx4m --allocation 20m --runs 2 --time-limit 600");
    EXPECT_EQ(json["clock"], "real");
    EXPECT_EQ(json["runs"], 2);
    ASSERT_EQ(json["collectors"].toArray().size(), hotSpotCollectors());
    for (const auto& each : json["collectors"].toArray()) {
        const QJsonObject row = each.toObject();
        EXPECT_EQ(row["end"], "allocation-limit");
        EXPECT_NEAR(row["allocated_bytes"].toDouble(), 20 << 20, 1 << 19);
        EXPECT_GT(row["pauses"].toInt(), 0);
    }
    EXPECT_THAT(gclab("compare -Xmx16k Main.java").out, HasSubstr("compared over its first 512 KB of allocation"));
}

TEST_F(CompareCommand, AnEndlessProgramThatAllocatesNothingIsStopped) {
    for (const char* body : {"for (;;) {}", "Thread.sleep(1000000000);"}) {
        writeMain(body);
        const Result result = gclab("compare --time-limit 1 Main.java");
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.out, HasSubstr("The program was stopped after 1 s"));
    }
}

TEST_F(CompareCommand, NamesFlagsThatSomeCollectorsIgnore) {
    writeMain(churn);
    const Result result = gclab("compare -Xmx8k -XX:CMSInitiatingOccupancyFraction=50 Main.java");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err,
                testing::ContainsRegex("do not apply to serial, .*g1: -XX:CMSInitiatingOccupancyFraction=50"));
}

TEST_F(CompareCommand, RefusesWhatItCannotUse) {
    writeMain(churn);
    expectRefusal("compare --format xml Main.java", "table, csv, json");
    expectRefusal("compare --allocation lots Main.java", "--allocation needs a size");
    expectRefusal("compare --clock sundial Main.java", "real, modelled");
    writeMain("int x = ;");
    expectRefusal("compare Main.java", "Main.java:1:");
}

} // namespace
} // namespace gclab
