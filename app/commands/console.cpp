#include "app/commands/console.h"

#include "app/commands/text_width.h"
#include "app/scenario/source_file.h"
#include "core-gc/java/compile_error.h"
#include "widgets/text/quantities.h"

#include <QFileInfo>

#include <cstdio>

namespace gclab {
namespace {

/// At once, as java does: the order of the two streams holds, and nothing is lost if the process is ended.
void put(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
}

void printPlace(const java::SourcePlace& place) {
    constexpr qsizetype reach = 80; // of a very long line, only this much is shown on each side
    const QList<uint> whole = QString::fromStdString(place.lineText).toUcs4();
    const qsizetype column = place.column - 1, first = std::max<qsizetype>(0, column - reach);
    QString line, caret;
    for (qsizetype i = first; i < std::min(whole.size(), column + reach); ++i) {
        const char32_t c = whole[i] == '\t' || QChar::isPrint(whole[i]) ? whole[i] : U'?';
        line += QString::fromUcs4(&c, 1);
        if (i < column) caret += c == '\t' ? QString('\t') : QString(columnsOf(c), ' ');
    }
    printErrorLine(line);
    printErrorLine(caret + '^');
}

} // namespace

void printLine(const QString& line) {
    put(stdout, line.toStdString() + '\n');
}

void printErrorLine(const QString& line) {
    put(stderr, line.toStdString() + '\n');
}

void printWarnings(const std::vector<Message>& warnings) {
    for (const Message& warning : warnings)
        printErrorLine(translated(Message(GCLAB_TEXT("gclab warning: %1"), translated(warning).toStdString())));
}

void printError(const UserError& error, const std::string& path) {
    const std::string cause = translated(error.message()).toStdString();
    const auto* inSource = dynamic_cast<const java::CompileError*>(&error);
    if (!inSource) return printErrorLine(translated(Message(GCLAB_TEXT("Error: %1"), cause)));
    const java::SourcePlace& place = inSource->place();
    printErrorLine(translated(Message(GCLAB_TEXT("%1:%2:%3: error: %4"), path.ends_with(place.file) ? path : place.file,
                                      place.line, place.column, cause)));
    printPlace(place);
}

Console::Console(const CommandLine& line, const Settings& settings) {
    printWarnings(settings.warnings);
    printWarnings(settings.notes);

    const QString logPath = QString::fromStdString(settings.options.gcLogFile);
    if (logPath.isEmpty()) return;
    if (QFileInfo(logPath) == QFileInfo(QString::fromStdString(line.path)))
        throw UserError(
            Message(GCLAB_TEXT("The log's file is the program itself, %1, which would be lost."), line.path));
    logFile_.setFileName(logPath);
    if (!logFile_.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) failToWrite(logPath, logFile_.errorString());
}

void Console::write(Stream stream, std::string_view text) {
    if (stream != Stream::GcLog || !hasLogFile()) return put(stream == Stream::Err ? stderr : stdout, text);
    if (logFile_.write(text.data(), qint64(text.size())) != qint64(text.size())) logFailure_ = logFile_.errorString();
}

int Console::finish(const std::optional<Outcome>& outcome) {
    if (!logFailure_.isEmpty()) failToWrite(logFile_.fileName(), logFailure_);
    if (!outcome) return 0;
    if (outcome->ending != event::Ending::Finished && outcome->ending != event::Ending::Exited)
        throw UserError(outcome->detail);
    return outcome->status;
}

} // namespace gclab
