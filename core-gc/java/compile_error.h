#pragma once

#include "core-gc/base/message.h"

#include <string>
#include <utility>

namespace gclab::java {

struct SourcePlace {
    std::string file;
    int line = 1;         ///< from 1
    int column = 1;       ///< from 1, in Unicode characters; a tab is one, a byte order mark none
    int length = 1;       ///< in characters, within the line; at least 1
    std::string lineText; ///< without its line end; bytes that are not UTF-8 appear as U+FFFD
};

/// The first fault found in a Java source. message() says what is wrong, and place() where.
class CompileError : public UserError {
public:
    CompileError(Message message, SourcePlace place) : UserError(std::move(message)), place_(std::move(place)) {}

    const SourcePlace& place() const { return place_; }

private:
    SourcePlace place_;
};

/// The file is valid, but it is not clear which of its methods is to run.
class EntryPointError : public UserError {
public:
    EntryPointError(Message message, std::vector<std::string> candidates)
        : UserError(std::move(message)), candidates_(std::move(candidates)) {}

    /// The names that compile() takes for this file, in source order.
    const std::vector<std::string>& candidates() const { return candidates_; }

private:
    std::vector<std::string> candidates_;
};

} // namespace gclab::java
