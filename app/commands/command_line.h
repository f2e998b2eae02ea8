#pragma once

#include "app/commands/command.h"
#include "app/scenario/scenario.h"

#include <map>
#include <optional>
#include <span>

namespace gclab {

struct SavedScenario;

struct CommandLine {
    enum class Request : uint8_t { Perform, Help, Version };

    /// The words after the program's name. Throws UserError.
    explicit CommandLine(std::span<const std::string> words);

    /// Reads the Java file, or the scenario file. Throws UserError.
    SavedScenario savedScenario() const;
    /// The same without hands-on actions, and with a warning if there were any.
    Scenario scenario() const;

    // The command's own options, by name: "--gc".
    bool has(std::string_view option) const { return given_.contains(option); }
    std::optional<std::string> value(std::string_view option) const;
    /// Throws UserError unless it is a whole number from 1 up.
    std::optional<uint32_t> number(std::string_view option) const;
    /// The place of its value among the words; 0 if it is not given. Throws UserError for any other value.
    size_t choice(std::string_view option, std::initializer_list<std::string_view> words) const;

    Request request = Request::Perform;
    const Command* command;
    FlagSet flags;
    std::string path;                   ///< of the Java file
    std::vector<std::string> arguments; ///< for its main method
    std::string operand;                ///< of a command that takes no Java file

private:
    void readOperand(const std::string& word);
    void check(const std::string& javaOption) const;

    std::map<std::string, std::string, std::less<>> given_;
};

} // namespace gclab
