#pragma once

#include "app/commands/command_line.h"
#include "core-gc/base/function_ref.h"

#include <QElapsedTimer>

namespace gclab {

class Experiment;

/// Says how far a long job has come, every few seconds; a short one says nothing.
class ProgressLines {
public:
    ProgressLines() { clock_.start(); }

    void say(FunctionRef<Message()> news);

private:
    QElapsedTimer clock_;
};

/// How long a command waits for a program to get somewhere, since an endless one may never do so.
class Patience {
public:
    static constexpr CommandOption option{"--wait", "SECONDS",
                                          GCLAB_TEXT("How long the program may take to get there. Default: 60.")};

    /// The time runs from here. Throws UserError.
    explicit Patience(const CommandLine& line);

    std::chrono::seconds limit() const { return limit_; }
    /// Until the experiment is idle. Throws UserError when the time is up.
    void await(const Experiment& experiment);
    [[noreturn]] void giveUp(const Experiment& experiment) const;

private:
    std::chrono::seconds limit_;
    QElapsedTimer clock_;
    ProgressLines lines_;
};

} // namespace gclab
