#include "app/commands/command_line.h"

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/scenario/scenario_file.h"
#include "app/scenario/source_file.h"
#include "core-gc/options/flag_parser.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <algorithm>

namespace gclab {
namespace {

const CommandOption* optionOf(const Command& command, std::string_view name) {
    const auto found = std::ranges::find(command.options, name, &CommandOption::name);
    return found == command.options.end() ? nullptr : &*found;
}

/// An option may come before its command, so every command is asked.
const CommandOption* findOption(const Command& likeliest, std::string_view name) {
    const CommandOption* option = optionOf(likeliest, name);
    for (const Command& command : commands())
        if (!option) option = optionOf(command, name);
    return option;
}

/// "run, explain": those with that option, or all of them.
std::string namesOfCommands(std::string_view option = {}) {
    std::string names;
    for (const Command& command : commands())
        if (!command.name.empty() && (option.empty() || optionOf(command, option)))
            names.append(names.empty() ? "" : ", ").append(command.name);
    return names;
}

std::string usageOf(const Command& command) {
    return "gclab " + std::string(command.name) + ' ' + std::string(command.usage);
}

} // namespace

CommandLine::CommandLine(std::span<const std::string> words) : command(&commands().front()) {
    std::vector<std::string> options;
    std::string javaOption; // the last one: any option that needs a program to act on
    for (size_t i = 0; i < words.size() && request == Request::Perform; ++i) {
        const std::string& word = words[i];
        const std::string name = word.substr(0, word.find('='));
        const bool hasNext = i + 1 < words.size();
        if (!path.empty() && (command->operand == Operand::JavaFileAndRest || !isOption(word))) {
            arguments.push_back(word);
        } else if (word == "--help" || word == "-help" || word == "-h" || (command->name.empty() && word == "help")) {
            request = Request::Help;
        } else if (word == "--version" || word == "-version") {
            request = Request::Version;
        } else if (const CommandOption* own = findOption(*command, name)) {
            const bool isSwitch = own->value.empty(), joined = name != word;
            if (isSwitch && joined) throw UserError(Message(GCLAB_TEXT("%1 takes no value."), name));
            if (!isSwitch && !joined && !hasNext)
                throw UserError(Message(GCLAB_TEXT("%1 needs a value after it."), name));
            given_[name] = isSwitch ? "" : joined ? word.substr(name.size() + 1) : words[++i];
        } else if (isOption(word)) {
            if (!name.ends_with("-lang")) javaOption = word;
            options.push_back(word);
            if (takesNextWord(word) && hasNext) options.push_back(words[++i]);
        } else {
            readOperand(word);
        }
    }
    flags = parseFlags(options);
    if (request == Request::Perform) check(javaOption);
}

void CommandLine::readOperand(const std::string& word) {
    if (command->name.empty()) {
        const auto named = std::ranges::find(commands(), word, &Command::name);
        if (named != commands().end()) {
            command = &*named;
            return;
        }
        if (word.find_first_of("./") == std::string::npos && !QFileInfo::exists(QString::fromStdString(word)))
            throw UserError(Message(GCLAB_TEXT("'%1' is neither a file nor a command. The commands are: %2."), word,
                                    namesOfCommands()));
    }
    if (!operand.empty())
        throw UserError(Message(GCLAB_TEXT("'%1' is one word too many for: %2"), word, usageOf(*command)));
    (command->operand == Operand::OptionalWord ? operand : path) = word;
}

void CommandLine::check(const std::string& javaOption) const {
    if (path.empty() && (command->operand == Operand::JavaFile || command->operand == Operand::JavaFileAndRest))
        throw UserError(Message(GCLAB_TEXT("Name a Java file: %1"), usageOf(*command)));
    if (command->operand == Operand::OptionalWord && !javaOption.empty())
        throw UserError(Message(GCLAB_TEXT("%1 is not an option of: %2"), javaOption, usageOf(*command)));
    for (const auto& [option, text] : given_) {
        if (optionOf(*command, option)) continue;
        const std::string owners = namesOfCommands(option);
        throw UserError(owners.empty() ? Message(GCLAB_TEXT("%1 is not an option of: %2"), option, usageOf(*command))
                                       : Message(GCLAB_TEXT("%1 belongs to gclab %2."), option, owners));
    }
}

std::optional<std::string> CommandLine::value(std::string_view option) const {
    const auto found = given_.find(option);
    return found == given_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<uint32_t> CommandLine::number(std::string_view option) const {
    const std::optional<std::string> text = value(option);
    if (!text) return std::nullopt;
    if (const uint32_t parsed = QByteArrayView(*text).toUInt()) return parsed;
    throw UserError(Message(GCLAB_TEXT("%1 needs a number, counted from 1, not '%2'."), option, *text));
}

size_t CommandLine::choice(std::string_view option, std::initializer_list<std::string_view> words) const {
    const std::optional<std::string> text = value(option);
    if (!text) return 0;
    const auto* found = std::ranges::find(words, QByteArray::fromStdString(*text).toLower().toStdString());
    if (found != words.end()) return size_t(found - words.begin());
    throw UserError(
        Message(GCLAB_TEXT("%1 takes one of %2, not '%3'."), option, fmt::format("{}", fmt::join(words, ", ")), *text));
}

SavedScenario CommandLine::savedScenario() const {
    const QString file = QString::fromStdString(path);
    if (isScenarioFile(file)) {
        SavedScenario saved = readScenarioFile(file);
        saved.scenario.flags = flags.over(saved.scenario.flags);
        if (!arguments.empty()) saved.scenario.arguments = arguments;
        return saved;
    }
    const QByteArray bytes = readSourceFile(file);
    Scenario scenario{QFileInfo(file).fileName().toStdString(), bytes.toStdString(), flags, arguments};
    // The window decodes for itself, because it must also save.
    if (!command->name.empty()) scenario.source = decodeSource(bytes, scenario.allFlags().encoding).toStdString();
    return {std::move(scenario)};
}

Scenario CommandLine::scenario() const {
    SavedScenario saved = savedScenario();
    if (!saved.actions.empty())
        printWarnings({Message(GCLAB_TEXT("This command leaves out the hands-on actions of the scenario."))});
    return std::move(saved.scenario);
}

} // namespace gclab
