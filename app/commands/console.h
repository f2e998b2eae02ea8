#pragma once

#include "app/commands/command_line.h"
#include "core-gc/machine/experiment.h"

#include <QFile>

namespace gclab {

void printLine(const QString& line);
void printErrorLine(const QString& line);
void printWarnings(const std::vector<Message>& warnings);

/// On standard error: for a fault in the source, `File.java:line:column`, the cause, the line and a caret.
void printError(const UserError& error, const std::string& path);

/// Sends a run's text where java would: to standard output, standard error, and the file of -Xloggc.
class Console {
public:
    /// Prints the warnings and opens the log file. Throws UserError.
    Console(const CommandLine& line, const Settings& settings);

    void write(Stream stream, std::string_view text);
    bool hasLogFile() const { return logFile_.isOpen(); }

    /// Says what ended the run, if the program did not. Throws UserError if some of the text could not be written.
    int finish(const std::optional<Outcome>& outcome);

private:
    QFile logFile_;
    QString logFailure_;
};

} // namespace gclab
