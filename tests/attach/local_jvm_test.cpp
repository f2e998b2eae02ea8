#include "core-gc/attach/local_jvm.h"

#include "core-gc/base/message.h"
#include "tests/attach/recorded_jvm.h"

#include <gmock/gmock.h>

namespace gclab {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string refusalOf(ProcessId id, const fs::path& home) {
    try {
        return LocalJvm(id, {home}).facts().command;
    } catch (const UserError& error) {
        return error.what();
    }
}

std::string refusalOf(const RecordedJvm& process) {
    return refusalOf(process.id, process.home);
}

TEST(LocalJvm, IsListedFollowedAndOutlivedByItsLastValues) {
    RecordedJvm process("jdk8-serial");
    std::ofstream(process.file.parent_path() / "notes.txt") << "no JVM";
    std::vector<LocalJvm> jvms = localJvms({process.home});
    ASSERT_EQ(jvms.size(), 1U);
    LocalJvm& jvm = jvms.front();
    EXPECT_EQ(jvm.id(), process.id);
    EXPECT_EQ(jvm.facts().command, "Churn 120000");
    EXPECT_EQ(jvm.sample().young.count, 53U);
    EXPECT_TRUE(jvm.isRunning());

    process.set("sun.gc.collector.0.invocations", 54);
    process.end();
    EXPECT_TRUE(localJvms({process.home}).empty());
    fs::remove(process.file);
    EXPECT_FALSE(jvm.isRunning());
    EXPECT_EQ(jvm.sample().young.count, 54U);
}

TEST(LocalJvm, SurvivesAFileThatShrinksAndComesBack) {
    const RecordedJvm process("jdk17-g1");
    LocalJvm jvm(process.id, {process.home});
    fs::resize_file(process.file, 0);
    EXPECT_THROW(jvm.sample(), UserError);
    process.overwrite(0, process.bytes);
    EXPECT_EQ(jvm.sample().cyclePauses.count, 12U);
}

TEST(LocalJvm, EachFaultOfTheFileHasItsOwnMessage) {
    const RecordedJvm process("jdk8-g1");
    const auto after = [&](size_t offset, const std::string& damage) {
        process.overwrite(0, process.bytes);
        process.overwrite(offset, damage);
        return refusalOf(process);
    };
    EXPECT_THAT(after(0, "GIF8"), HasSubstr("is damaged at byte 0."));
    EXPECT_THAT(after(32, "\xFF\xFF\xFF"), HasSubstr("is damaged at byte 32."));
    EXPECT_THAT(after(5, "\x01"), HasSubstr("has format 1"));
    EXPECT_THAT(after(7, std::string(1, '\0')), HasSubstr("still starting"));
    EXPECT_THAT(after(28, std::string(4, '\0')), HasSubstr("publishes no counters of its heap"));
    fs::resize_file(process.file, 100);
    EXPECT_THAT(refusalOf(process), HasSubstr("cut short: it has only 100 bytes"));
    fs::remove(process.file);
    EXPECT_THAT(refusalOf(process), HasSubstr("has been deleted"));
}

TEST(LocalJvm, EachKindOfWrongProcessHasItsOwnMessage) {
    EXPECT_THAT(refusalOf(RecordedJvm("jdk8-g1", "libjvm.so")), HasSubstr("is a JVM, but it publishes no counters"));
    EXPECT_THAT(refusalOf(RecordedJvm("jdk8-g1", "libother.so")), HasSubstr("is not a JVM"));

    RecordedJvm process("jdk8-g1");
    process.end();
    EXPECT_THAT(refusalOf(process), HasSubstr("is stale"));
    fs::rename(process.file, process.file.parent_path() / std::to_string(getpid())); // the id is in use again
    EXPECT_THAT(refusalOf(ProcessId(getpid()), process.home), HasSubstr("is stale"));
    EXPECT_THAT(refusalOf(process), HasSubstr("There is no process"));
    const RecordedJvm elsewhere("jdk8-g1");
    EXPECT_NO_THROW(LocalJvm(elsewhere.id, {process.home}));
    EXPECT_THROW(LocalJvm(elsewhere.id, {process.home, true}), UserError);
    for (const char* text : {"", "0", "-1", "12x", "99999999999"}) EXPECT_THROW(processIdIn(text), UserError);
}

TEST(LocalJvm, AClosedFileSaysThatPermissionIsLacking) {
    const RecordedJvm process("jdk8-g1");
    fs::permissions(process.file, fs::perms::none);
    const uid_t user = geteuid(), nobody = 65534;
    if (user == 0 && seteuid(nobody) != 0) GTEST_SKIP() << "root may read anything, and cannot step down here";
    const std::string refusal = refusalOf(process);
    ASSERT_EQ(seteuid(user), 0);
    prctl(PR_SET_DUMPABLE, 1); // a change of user closes this process, and its children, to others
    EXPECT_THAT(refusal, HasSubstr("no permission"));
}

} // namespace
} // namespace gclab
