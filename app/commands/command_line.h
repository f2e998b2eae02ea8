#pragma once

#include "app/scenario/scenario.h"

namespace gclab {

enum class Command : uint8_t { Window, Run, Explain, Help, Version };

struct CommandLine {
    /// The words after the program's name. Throws UserError.
    explicit CommandLine(std::span<const std::string> words);

    /// Reads the file. Throws UserError.
    Scenario scenario() const;

    Command command = Command::Window;
    FlagSet flags;
    std::string path;                   ///< of the Java file; only the window can do without
    std::vector<std::string> arguments; ///< for its main method
    std::optional<uint32_t> collection; ///< --gc

private:
    void readCollection(std::string_view number);
};

} // namespace gclab
