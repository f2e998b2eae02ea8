#include "core-gc/java/syntax/source_file.h"
#include "core-gc/java/bytecode/unicode.h"

#include "core-gc/java/compile_error.h"
#include "core-gc/java/syntax/limits.h"

#include <algorithm>

namespace gclab::java {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view replacementCharacter = "\xEF\xBF\xBD";

} // namespace

SourceFile::SourceFile(std::string_view name, std::string_view text) : name_(name), text_(text), lineStarts_{0} {
    if (text.size() > limits::sourceBytes) {
        throw CompileError(
            Message(GCLAB_TEXT("The file is too large: gclab compiles at most %1 MB."), limits::sourceBytes >> 20),
            SourcePlace{.file = name_});
    }
    if (text_.starts_with(byteOrderMark)) text_.remove_prefix(byteOrderMark.size());
    for (std::uint32_t i = 0; i < text_.size(); ++i) {
        if (text_[i] == '\n' || (text_[i] == '\r' && text_.substr(i + 1, 1) != "\n")) lineStarts_.push_back(i + 1);
    }
}

std::uint32_t SourceFile::lineAt(std::uint32_t offset) const {
    return std::upper_bound(lineStarts_.begin(), lineStarts_.end(), offset) - lineStarts_.begin();
}

std::string_view SourceFile::line(std::uint32_t number) const {
    const std::string_view rest = text_.substr(lineStarts_[number - 1]);
    return rest.substr(0, rest.find_first_of("\r\n"));
}

void throwCompileError(const Span& at, Message message) {
    SourcePlace place{.file = at.file->name(), .line = static_cast<int>(at.line()), .length = 0};
    const char* begin = at.file->text().data() + at.offset;
    for (std::string_view rest = at.file->line(place.line); !rest.empty();) {
        const char* character = rest.data();
        const bool isValid = takeCharacter(rest) != U'\uFFFD';
        place.lineText += isValid ? std::string_view(character, rest.data()) : replacementCharacter;
        if (character < begin) {
            ++place.column;
        } else if (character < begin + at.length) {
            ++place.length;
        }
    }
    place.length = std::max(place.length, 1);
    throw CompileError(std::move(message), std::move(place));
}

NestingGuard::NestingGuard(int& depth, const Span& at) : depth_(depth) {
    if (depth_ >= limits::nesting) refuse(at);
    ++depth_;
}

void NestingGuard::refuse(const Span& at) {
    fail(at, GCLAB_TEXT("This is nested or chained too deeply: the limit is %1 levels."), limits::nesting);
}

} // namespace gclab::java
