#pragma once

#include "core-gc/base/message.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gclab::java {

class SourceFile {
public:
    /// The text is borrowed for the whole compilation.
    SourceFile(std::string_view name, std::string_view text);

    const std::string& name() const { return name_; }
    /// Without a byte order mark.
    std::string_view text() const { return text_; }
    /// Lines count from 1.
    std::uint32_t lineAt(std::uint32_t offset) const;
    std::string_view line(std::uint32_t number) const;

private:
    std::string name_;
    std::string_view text_;
    std::vector<std::uint32_t> lineStarts_;
};

/// A run of bytes in a source file.
struct Span {
    const SourceFile* file = nullptr;
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    std::string_view text() const { return file->text().substr(offset, length); }
    std::uint32_t line() const { return file->lineAt(offset); }
};

[[noreturn]] void throwCompileError(const Span& at, Message message);

/// Ends the compilation. It is never inlined, which keeps the frames of the recursive passes small.
template <typename... Arguments>
[[noreturn, gnu::noinline, gnu::cold]] void fail(const Span& at, const char* pattern, const Arguments&... arguments) {
    throwCompileError(at, Message(pattern, arguments...));
}

/// Counts one level of a recursive pass for as long as it lives, and refuses one too many.
class NestingGuard {
public:
    NestingGuard(int& depth, const Span& at);
    NestingGuard(const NestingGuard&) = delete;
    NestingGuard& operator=(const NestingGuard&) = delete;
    ~NestingGuard() { --depth_; }

    [[noreturn]] static void refuse(const Span& at);

private:
    int& depth_;
};

} // namespace gclab::java
