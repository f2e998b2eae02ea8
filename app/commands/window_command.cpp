#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/scenario/examples.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QScreen>

namespace gclab {

int windowCommand(const CommandLine& line) {
    // A fault in the file is shown in the editor, where it can be mended. One in the command line is the shell's to
    // see.
    line.flags.resolve();
    printWarnings(line.flags.notes);
    if (!line.flags.logFile.empty())
        printWarnings({Message(GCLAB_TEXT("The window writes no log file: it shows the log in a panel."))});

    QApplication::setOrganizationName("gclab");

    MainWindow window;
    if (line.path.empty())
        window.showExample(examples().front(), line.flags);
    else
        window.showFile(QString::fromStdString(line.path), line.scenario());

    const QSize room = window.screen()->availableSize(), wanted(1600, 960);
    window.resize(wanted.boundedTo(room));
    if (window.size() == wanted)
        window.show();
    else
        window.showMaximized();
    return QApplication::exec();
}

} // namespace gclab
