#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/language.h"
#include "core-gc/collectors/registry.h"
#include "widgets/text/quantities.h"

namespace gclab {
namespace {

void printEntry(const QString& term, const QString& meaning) {
    constexpr int termWidth = 42;
    printLine("  " + term.leftJustified(termWidth) + "  " + meaning);
}

void printHeading(const char* heading) {
    printLine('\n' + translated(Message(heading)));
}

void printCommand(const Command& command) {
    const auto pair = [](std::string_view first, std::string_view second) {
        return (QString::fromUtf8(first) + ' ' + QString::fromUtf8(second)).trimmed();
    };
    printEntry("gclab " + pair(command.name, command.usage), translated(Message(command.summary)));
    for (const CommandOption& option : command.options)
        printEntry("    " + pair(option.name, option.value), translated(Message(option.help)));
}

void printFlag(const Flag& flag) {
    const QString name = QString::fromUtf8(flag.name), value = flag.kind() == FlagKind::Size ? "SIZE" : "N";
    QString term =
        flag.kind() == FlagKind::Switch ? (flag.usual == "on" ? "-XX:-" : "-XX:+") + name : "-XX:" + name + '=' + value;
    if (flag.isOwn()) term = flag.kind() == FlagKind::Switch ? name : name + " N";
    if (!flag.shortForm.empty()) term = QString::fromUtf8(flag.shortForm) + value;
    const std::string help = translated(Message(flag.help)).toStdString();
    Message meaning("%1", help);
    if (flag.usual == "on")
        meaning = Message(GCLAB_TEXT("Turns off: %1"), help);
    else if (flag.kind() != FlagKind::Switch && !flag.usual.empty())
        meaning = Message(GCLAB_TEXT("%1 Default: %2."), help, flag.usual);
    printEntry(term, translated(meaning));
}

} // namespace

void printHelp() {
    const auto entry = [](const char* term, const Message& meaning) { printEntry(term, translated(meaning)); };
    printLine(translated(Message(GCLAB_TEXT("gclab shows how Java's garbage collectors work, by running them."))));

    printHeading(GCLAB_TEXT("Usage"));
    for (const Command& command : commands()) printCommand(command);

    printHeading(GCLAB_TEXT("Options. A //JAVA_OPTIONS line in the file holds defaults, and the command line wins."));
    entry("--algorithm NAME", Message(GCLAB_TEXT("Collect with one of the textbook algorithms below.")));
    entry("--seed N",
          Message(GCLAB_TEXT("Decides the order in which threads take turns in a recorded run. Default: 1.")));
    entry("--method NAME", Message(GCLAB_TEXT("Run that method of a listing that has no main.")));
    entry("--encoding NAME", Message(GCLAB_TEXT("The encoding of the file, such as GBK. Default: UTF-8.")));
    entry("--barrier-off marking|card",
          Message(GCLAB_TEXT("Switch a barrier off, to see a reachable object get lost.")));
    entry("--verify", Message(GCLAB_TEXT("Check the heap before and after every collection.")));
    entry("--lang LANGUAGE", Message(GCLAB_TEXT("One of: %1."), languages().join(", ").toStdString()));
    entry("--help, --version", Message(GCLAB_TEXT("Print this text, or the version.")));

    printHeading(titleOf(FlagTopic::Choice));
    CollectorSet present = 0;
    for (const CollectorEntry& collector : collectors()) {
        present |= setOf(collector.id);
        if (!collector.gist)
            printEntry(QString::fromUtf8(collector.flags), QString::fromStdString(pairName(collector)));
    }
    printHeading(GCLAB_TEXT("Textbook algorithms, in place of HotSpot's collectors"));
    for (const CollectorEntry& collector : collectors())
        if (collector.gist) printEntry(QString::fromUtf8(collector.flags), translated(Message(collector.gist)));

    FlagTopic topic = FlagTopic::Choice;
    for (const Flag& flag : flagTable()) {
        if (flag.topic == FlagTopic::Choice || !(flag.actsUnder & present)) continue;
        if (std::exchange(topic, flag.topic) != flag.topic) printHeading(titleOf(topic));
        if (flag.name == "NewSize")
            entry("-XmnSIZE", Message(GCLAB_TEXT("The size of the young generation: Eden and both survivor spaces.")));
        printFlag(flag);
    }
    entry("-Xlog:gc, -Xlog:gc*",
          Message(GCLAB_TEXT("The unified log of later JDKs, short or detailed. Add :file=FILE for a file.")));
    entry("-Xloggc:FILE", Message(GCLAB_TEXT("Write the log to a file, with time stamps.")));
    printHeading(GCLAB_TEXT("A SIZE is in bytes, or has k, m or g after it. A heap can be as small as 1k."));
}

} // namespace gclab
