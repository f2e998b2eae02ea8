#include "app/commands/command_line.h"

#include "app/scenario/source_file.h"
#include "core-gc/options/flag_parser.h"

#include <QFileInfo>

namespace gclab {
namespace {

void checkIsNoCommand(const std::string& word) {
    if (word.find_first_of("./") != std::string::npos || QFileInfo::exists(QString::fromStdString(word))) return;
    throw UserError(
        Message(GCLAB_TEXT("'%1' is neither a file nor a command. The commands are run and explain."), word));
}

} // namespace

CommandLine::CommandLine(std::span<const std::string> words) {
    std::vector<std::string> options;
    for (size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const bool mayBeCommand = command == Command::Window && path.empty();
        // As with java, all that follows the file of `run` is the program's.
        if (!path.empty() && (command == Command::Run || !isOption(word))) {
            arguments.push_back(word);
        } else if (word == "--help" || word == "-help" || word == "-h" || (mayBeCommand && word == "help")) {
            command = Command::Help;
            break;
        } else if (word == "--version" || word == "-version") {
            command = Command::Version;
            break;
        } else if (word == "--gc") {
            readCollection(++i < words.size() ? words[i] : "");
        } else if (word.starts_with("--gc=")) {
            readCollection(word.substr(word.find('=') + 1));
        } else if (isOption(word)) {
            options.push_back(word);
            if (takesNextWord(word) && i + 1 < words.size()) options.push_back(words[++i]);
        } else if (mayBeCommand && (word == "run" || word == "explain")) {
            command = word == "run" ? Command::Run : Command::Explain;
        } else {
            if (mayBeCommand) checkIsNoCommand(word);
            path = word;
        }
    }
    flags = parseFlags(options);

    if (path.empty() && (command == Command::Run || command == Command::Explain))
        throw UserError(Message(GCLAB_TEXT("Name a Java file: gclab %1 [options] File.java"),
                                command == Command::Run ? "run" : "explain"));
    if (collection && (command == Command::Run || command == Command::Window))
        throw UserError(Message(GCLAB_TEXT("--gc belongs to gclab explain.")));
}

void CommandLine::readCollection(std::string_view number) {
    collection = QByteArrayView(number).toUInt();
    if (collection == 0U)
        throw UserError(
            Message(GCLAB_TEXT("--gc needs the number of a collection, counted from 1, not '%1'."), number));
}

Scenario CommandLine::scenario() const {
    const QString file = QString::fromStdString(path);
    const QByteArray bytes = readSourceFile(file);
    Scenario scenario{QFileInfo(file).fileName().toStdString(), bytes.toStdString(), flags, arguments};
    // The window decodes for itself, because it must also save.
    if (command != Command::Window) scenario.source = decodeSource(bytes, scenario.allFlags().encoding).toStdString();
    return scenario;
}

} // namespace gclab
