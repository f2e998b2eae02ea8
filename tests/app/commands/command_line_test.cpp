#include "tests/app/commands/command_fixture.h"

namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* churn = R"(//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:-UseTLAB
class Churn {
    public static void main(String[] args) {
        for (int i = 0; i < 10; i++) { byte[] junk = new byte[200]; }
        for (String word : args) System.out.println(word);
    }
})";

class CommandLineTest : public gclab::CommandTest {
protected:
    CommandLineTest() { write("Churn.java", churn); }
};

TEST_F(CommandLineTest, RunGivesWhatFollowsTheFileToTheProgram) {
    const Result result = gclab("run --lang en Churn.java -Xmx1 --help -style \"two 字\"");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, "-Xmx1\n--help\n-style\ntwo 字\n");
    EXPECT_EQ(result.err, "");
}

TEST_F(CommandLineTest, TheLogGoesToStandardOutputOrAFile) {
    EXPECT_THAT(gclab("run -XX:+PrintGCDetails Churn.java").out,
                AllOf(StartsWith("[GC (Allocation Failure) [DefNew"), HasSubstr("def new generation")));
    EXPECT_THAT(gclab("run -XX:+UseParallelGC -XX:+PrintGCDetails Churn.java").out, HasSubstr("PSYoungGen"));
    EXPECT_THAT(gclab("run -Xlog:gc Churn.java").out, HasSubstr("GC(0) Pause Young"));
    EXPECT_EQ(gclab("run -Xloggc:gc.log Churn.java done").out, "done\n");
    EXPECT_THAT(read("gc.log"), ContainsRegex("[0-9]\\.[0-9]{3}: \\[GC \\(Allocation Failure\\)"));
}

TEST_F(CommandLineTest, TheExitStatusIsTheProgramsOwn) {
    write("Exit.java", "class Exit { public static void main(String[] a) { System.exit(42); } }");
    EXPECT_EQ(gclab("run Exit.java").status, 42);
    expectRefusal("run " GCLAB_SOURCE_DIR "/resources/examples/Leak.java",
                  "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n\tat ");
    expectRefusal("run " GCLAB_SOURCE_DIR "/resources/examples/Deadlock.java", "eadlock");
}

TEST_F(CommandLineTest, AFaultInTheSourceHasItsPlaceAndACaret) {
    write("Bad.java", "class Bad {\r\n  public static void main(String[] a) {\r\n\tint 字 = nothing;\r\n  }\r\n}\r\n");
    expectRefusal("run Bad.java", "Bad.java:3:10: error: ");
    expectRefusal("explain Bad.java", "\n\tint 字 = nothing;\n\t         ^\n");
    write("Log.java", "//JAVA_OPTIONS -Xloggc:gc.log\nclass Log {}");
    expectRefusal("run Log.java", "Log.java:1:16: error: This option writes a file");
    EXPECT_EQ(read("gc.log"), "no such file");
}

TEST_F(CommandLineTest, BadInputIsNamed) {
    write("Huge.java", QByteArray(2 << 20, ' '));
    expectRefusal("run Huge.java", "Huge.java is too large");
    expectRefusal("run Missing.java", "Cannot read Missing.java: No such file");
    expectRefusal("run .", "it is a folder");
    expectRefusal("run", "Name a Java file");
    expectRefusal("rnu Churn.java", "'rnu' is neither a file nor a command");
    expectRefusal("run -Xloggc:no/gc.log Churn.java", "Cannot write no/gc.log");
    expectRefusal("run -Xloggc:/dev/full Churn.java", "No space left");
    expectRefusal("run -Xms8k Churn.java", "larger value than the maximum");
    expectRefusal("run -XX:+UseZGC Churn.java", "-XX:+UseSerialGC");
    expectRefusal("run --lang tlh Churn.java", "It has: en");
    expectRefusal("explain Churn.java --gc 0", "counted from 1");
    expectRefusal("explain Churn.java --gc 99", "There is no collection 99");
    expectRefusal("Churn.java", "needs a display");
}

TEST_F(CommandLineTest, EachCommandTakesOnlyItsOwnOptionsAndOperand) {
    expectRefusal("run --gc 1 Churn.java", "--gc belongs to gclab explain");
    expectRefusal("Churn.java --check", "--check belongs to gclab lesson");
    expectRefusal("explain Churn.java --gc", "--gc needs a value");
    expectRefusal("lesson --check=yes", "--check takes no value");
    expectRefusal("lesson 1 2 --check", "'2' is one word too many for: gclab lesson");
    expectRefusal("lesson -Xmx2k --check", "-Xmx2k is not an option of: gclab lesson");
    EXPECT_EQ(gclab("--gc 1 explain Churn.java").out, gclab("explain Churn.java --gc=1").out);
}

TEST_F(CommandLineTest, NoFileIsLostToTheLog) {
    expectRefusal("run -Xloggc:./Churn.java Churn.java", "is the program itself");
    EXPECT_EQ(read("Churn.java"), churn);
    write("gc.log", "earlier");
    expectRefusal("run -Xloggc:gc.log -Xmx1 Churn.java", "too small");
    EXPECT_EQ(read("gc.log"), "earlier");
}

TEST_F(CommandLineTest, AFlagThatChangesNothingGetsOneLine) {
    const Result result = gclab("run -server Churn.java done");
    EXPECT_EQ(result.out, "done\n");
    EXPECT_EQ(result.err, "gclab warning: -server changes nothing here, and is ignored.\n");
}

TEST_F(CommandLineTest, ExplainNarratesARunOrOneCollectionOfIt) {
    const Result whole = gclab("explain Churn.java"), first = gclab("explain Churn.java --gc 1"),
                 second = gclab("explain --gc=2 Churn.java");
    EXPECT_EQ(whole.status + first.status + second.status, 0);
    EXPECT_THAT(first.out, AllOf(HasSubstr("ollection 1"), Not(HasSubstr("ollection 2"))));
    EXPECT_THAT(second.out, AllOf(HasSubstr("ollection 2"), Not(HasSubstr("ollection 3"))));
    EXPECT_THAT(whole.out, AllOf(HasSubstr(first.out), HasSubstr(second.out), HasSubstr("byte[200]")));
}

TEST_F(CommandLineTest, ExplainGivesUpOnACollectionThatNeverComes) {
    write("Spin.java", "class Spin { public static void main(String[] a) { while (true) {} } }");
    expectRefusal("explain Spin.java --gc 1 --wait 1", "has not got there in 1 s");
    expectRefusal("explain Spin.java --gc 1 --algorithm refcount", "has no collections");
    expectRefusal("explain Spin.java --wait 1", "Name a collection");
}

TEST_F(CommandLineTest, AListingRunsByItsMethodAndEncoding) {
    write("Book.java", "static void one() { System.out.println(\"\xB6\xD1\"); }\nstatic void two() {}\n");
    expectRefusal("run Book.java", "--encoding");
    expectRefusal("run --encoding Klingon Book.java", "no encoding named 'Klingon'");
    expectRefusal("run --encoding GBK Book.java", "--method");
    EXPECT_EQ(gclab("run --encoding GBK --method one Book.java").out, "堆\n");
}

TEST_F(CommandLineTest, ALostObjectIsAnErrorUnlessTheBarrierIsOn) {
    expectRefusal("run " GCLAB_SOURCE_DIR "/resources/examples/LostCard.java", "reachable object");
    EXPECT_EQ(gclab("run --barrier-off none " GCLAB_SOURCE_DIR "/resources/examples/LostCard.java").status, 0);
}

TEST_F(CommandLineTest, TheHelpAndFaultsInOptionsFollowLang) {
    EXPECT_NE(gclab("--help --lang zh_CN").out, gclab("--help").out);
    EXPECT_NE(gclab("run --lang=zh_CN -XX:+Foo Churn.java").err, gclab("run -XX:+Foo Churn.java").err);
}

TEST_F(CommandLineTest, HelpAndVersionNeedNoDisplay) {
    EXPECT_THAT(gclab("--help").out, AllOf(HasSubstr("gclab explain"), HasSubstr("-XX:MaxTenuringThreshold=N"),
                                           HasSubstr("-XX:+UseParNewGC"), HasSubstr("--algorithm=semispace"),
                                           HasSubstr("--theme light|dark")));
    EXPECT_THAT(gclab("--version").out, ContainsRegex("^gclab [0-9]+\\.[0-9]+\\.[0-9]+\n$"));
}

} // namespace
