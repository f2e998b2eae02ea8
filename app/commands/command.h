#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace gclab {

struct CommandLine;

/// What a command's one word that is no option stands for.
enum class Operand : uint8_t {
    JavaFile,         ///< required; later words go to its main method, and options may still follow
    JavaFileAndRest,  ///< required; as with java, all that follows it is the program's
    OptionalJavaFile, ///< the window can do without
    OptionalWord,     ///< the command reads it itself, and takes no Java options
};

enum class Needs : uint8_t {
    Nothing, ///< a QCoreApplication
    Fonts,   ///< a QApplication that paints off screen
    Display,
};

struct CommandOption {
    std::string_view name;  ///< "--gc"
    std::string_view value; ///< as the help shows it: "N". Empty for a switch
    const char* help;       ///< a GCLAB_TEXT
};

/// One row of the table from which the parser, the help and main follow.
struct Command {
    std::string_view name;
    std::string_view usage; ///< what follows the name: "[options] File.java"
    const char* summary;    ///< a GCLAB_TEXT
    Operand operand;
    std::vector<CommandOption> options;
    Needs (*needs)(const CommandLine&) = always<Needs::Nothing>;
    int (*perform)(const CommandLine&); ///< returns the exit status, and throws UserError

    template <Needs What>
    static Needs always(const CommandLine&) {
        return What;
    }
};

} // namespace gclab
