#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/language.h"

#include <QApplication>

#include <clocale>
#include <cstdlib>

namespace gclab {
namespace {

/// Without a display Qt would abort, with advice to reinstall.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtWarningMsg) printErrorLine(message);
    if (type != QtFatalMsg) return;
    printError(
        UserError(Message(GCLAB_TEXT(
            "The window needs a display, and none could be opened. gclab --help lists the commands that need none."))),
        {});
    std::_Exit(1);
}

/// Qt warns of each part of a desktop that it does not find, which is no news to a command that needs none.
void keepFatalMessages(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtFatalMsg) printErrorLine(message);
}

std::unique_ptr<QCoreApplication> makeApplication(Needs needs, int& argc, char** argv) {
    if (needs == Needs::Nothing) return std::make_unique<QCoreApplication>(argc, argv);
    if (needs == Needs::Fonts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would ask for the display
        qInstallMessageHandler(keepFatalMessages);
    } else {
        qInstallMessageHandler(explainMissingDisplay);
    }
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(nullptr);
    return application;
}

int perform(const CommandLine& line) {
    switch (line.request) {
    case CommandLine::Request::Perform: return line.command->perform(line);
    case CommandLine::Request::Help: printHelp(); break;
    case CommandLine::Request::Version: printLine("gclab " GCLAB_VERSION); break;
    }
    return 0;
}

} // namespace
} // namespace gclab

int main(int argc, char** argv) {
    using namespace gclab;
    const std::vector<std::string> words(argv + 1, argv + argc);
    int qtArgc = 1; // Qt would take some of the Java program's arguments for its own
    std::unique_ptr<QCoreApplication> application;
    std::string path;
    try {
        const CommandLine line(words);
        path = line.path;
        const bool performs = line.request == CommandLine::Request::Perform;
        application = makeApplication(performs ? line.command->needs(line) : Needs::Nothing, qtArgc, argv);
        QCoreApplication::setOrganizationName("gclab");
        std::setlocale(LC_NUMERIC, "C"); // Qt adopts the user's locale, but Java's numbers have none
        useLanguage(QString::fromStdString(line.flags.language));
        return perform(line);
    } catch (const UserError& error) {
        if (!application) { // a fault in the command line comes before any language has been chosen
            application = makeApplication(Needs::Nothing, qtArgc, argv);
            useLanguage({});
        }
        printError(error, path);
    } catch (const std::bad_alloc&) {
        printError(UserError(Message(GCLAB_TEXT("The machine has run out of memory."))), path);
    }
    return 1;
}
