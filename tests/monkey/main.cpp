// gclab-monkey SEED ACTIONS: random keys and clicks on the real window. It fails on a crash, a hang, a damaged heap or
// a warning from Qt. The seed fixes its choices, but not when the run's threads and timers get their turn.

#include "app/commands/language.h"
#include "app/scenario/examples.h"
#include "app/scenario/source_file.h"
#include "tests/attach/recorded_jvm.h"
#include "tests/monkey/monkey.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>

#include <cstdio>

namespace gclab {
namespace {

/// All that gclab reads or writes for a user goes to this folder.
void confineTo(const QTemporaryDir& folder) {
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(folder.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    if (!QDir(folder.path()).mkdir("files") || !QDir::setCurrent(folder.filePath("files")))
        qFatal("The monkey has no folder of its own.");
}

void plantFiles() {
    writeSourceFile("Good.java", examples().front().source());
    writeSourceFile("<b>&\".java", examples().back().source());
    writeSourceFile("Cut.java", examples().front().source().left(300));
    for (const char* name : {"noise.java", "noise.lesson", "noise.gclab"})
        writeSourceFile(name, QByteArray("\xFF\xFE{[\0\x80", 6));
}

void failOnWarning(QtMsgType type, const QMessageLogContext&, const QString& message) {
    // The offscreen platform has no window manager, and says so at every turn.
    if (message.startsWith("This plugin does not support")) return;
    std::fprintf(stderr, "%s\n", qPrintable(message));
    if (type != QtDebugMsg && type != QtInfoMsg && !qEnvironmentVariableIsSet("MONKEY_GOES_ON")) std::abort();
}

} // namespace
} // namespace gclab

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): unwinding would hide where it came from
    using namespace gclab;
    const uint64_t actions = argc == 3 ? QByteArray(argv[2]).toULongLong() : 0;
    if (actions == 0) {
        std::fputs("usage: gclab-monkey SEED ACTIONS\n", stderr);
        return 2;
    }
    const QTemporaryDir folder;
    confineTo(folder);
    const RecordedJvm jvm("jdk8-cms"); // the only one that the window can find
    qputenv("GCLAB_PERFDATA_ROOT", jvm.home.c_str());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("gclab");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setQuitOnLastWindowClosed(false);
    qInstallMessageHandler(failOnWarning);
    useLanguage("en");
    plantFiles();

    Monkey monkey(QByteArray(argv[1]).toULongLong(), actions);
    monkey.run();
    monkey.printSummary();
    return 0;
}
