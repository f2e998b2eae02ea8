#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/language.h"

#include <QApplication>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdio>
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

/// For exceptions that nothing can catch: TBB starts its workers from threads of its own.
[[noreturn]] void explainExhaustion() {
    bool isExhausted = false;
    try {
        if (const std::exception_ptr error = std::current_exception()) std::rethrow_exception(error);
    } catch (const std::bad_alloc&) {
        isExhausted = true;
    } catch (const std::exception& error) {
        isExhausted = std::string_view(error.what()).starts_with("pthread_create");
        if (!isExhausted) std::fprintf(stderr, "gclab: %s\n", error.what());
    } catch (...) {
    }
    if (!isExhausted) std::abort();
    // In English, because translating would allocate.
    std::fputs("Error: This machine has no memory or thread left to give. Try a smaller -Xmx or fewer GC threads.\n",
               stderr);
    std::_Exit(1);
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

/// For a command line that was not read to its end, because of --help or a fault. Empty if it names none that there is.
QString languageNamedIn(const std::vector<std::string>& words) {
    for (const QString& language : languages()) {
        const std::string name = language.toStdString();
        const std::array<std::string, 2> apart = {"--lang", name};
        if (std::ranges::count(words, "--lang=" + name) > 0 ||
            std::search(words.begin(), words.end(), apart.begin(), apart.end()) != words.end())
            return language;
    }
    return {};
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
    std::set_terminate(explainExhaustion);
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
        useLanguage(performs ? QString::fromStdString(line.flags.language) : languageNamedIn(words));
        const int status = perform(line);
        if (std::ferror(stdout)) throw UserError(Message(GCLAB_TEXT("Cannot write to standard output.")));
        return status;
    } catch (const UserError& error) {
        if (!application) { // a fault in the command line comes before any language has been chosen
            application = makeApplication(Needs::Nothing, qtArgc, argv);
            useLanguage(languageNamedIn(words));
        }
        printError(error, path);
        return 1;
    }
}
