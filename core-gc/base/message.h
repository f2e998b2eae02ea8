#pragma once

#include <concepts>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

/// Marks a sentence of core-gc for translation. The translation files list it in the context "Message".
#define GCLAB_TEXT(text) text

namespace gclab {

/// A sentence for the user, kept apart from its arguments so that the window can translate it.
///
///     Message(GCLAB_TEXT("%1 has no field named %2"), className, fieldName)
struct Message {
    const char* pattern = "";
    std::vector<std::string> arguments;

    Message() = default;
    template <typename... Arguments>
    explicit Message(const char* text, const Arguments&... values) : pattern(text), arguments{asText(values)...} {}

    /// `wording` (the pattern, or a translation of it) with %1 to %9 replaced.
    std::string fill(std::string_view wording) const;
    std::string english() const { return fill(pattern); }

private:
    static std::string asText(std::string_view text) { return std::string(text); }
    static std::string asText(std::integral auto number) { return std::to_string(number); }
};

/// A fault in what the user gave, or in what the machine can give; never a fault of gclab.
class UserError : public std::exception {
public:
    explicit UserError(Message message) : message_(std::move(message)), english_(message_.english()) {}

    const Message& message() const { return message_; }
    const char* what() const noexcept override { return english_.c_str(); }

private:
    Message message_;
    std::string english_;
};

} // namespace gclab
