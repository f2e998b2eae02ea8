#include "app/commands/window_command.h"

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/course/course_feature.h"
#include "app/lab/lab.h"
#include "app/scenario/examples.h"
#include "app/scenario/scenario_file.h"
#include "app/window/language_menu.h"
#include "app/window/main_window.h"

#include <QApplication>

namespace gclab {
namespace {

int runMainWindow(const FlagSet& flags, const std::function<void(MainWindow&)>& fill) {
    // A fault in a program is shown in the editor, where it can be mended. One in the command line is the shell's to
    // see.
    flags.resolve();
    printWarnings(flags.notes);
    if (!flags.logFile.empty())
        printWarnings({Message(GCLAB_TEXT("The window writes no log file: it shows the log in a panel."))});

    QApplication::setOrganizationName("gclab");
    QApplication::setWindowIcon(QIcon(":/packaging/gclab.svg"));
    QApplication::setDesktopFileName("gclab");
    LanguageMenu::recallLanguage();
    MainWindow window;
    window.recallLayout();
    fill(window);
    window.show();
    return QApplication::exec();
}

} // namespace

int runWindow(const FlagSet& flags, const std::function<void(Lab&)>& begin) {
    return runMainWindow(flags, [&](MainWindow& window) {
        window.showExample(examples().front(), flags);
        begin(window.lab());
    });
}

int windowCommand(const CommandLine& line) {
    return runMainWindow(line.flags, [&](MainWindow& window) {
        const QString path = QString::fromStdString(line.path);
        if (path.isEmpty()) {
            window.showExample(examples().front(), line.flags);
            if (!line.has("--present")) window.lab().findChild<CourseFeature*>()->welcome();
        } else if (!window.openClaimedFile(path)) {
            window.showFile(path, line.scenario());
        }
        if (isScenarioFile(path) && !line.flags.words().empty())
            printWarnings({Message(GCLAB_TEXT("A scenario has its own flags, so those given here are not used."))});
        if (line.has("--present")) window.present();
    });
}

} // namespace gclab
