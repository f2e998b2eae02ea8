#pragma once

#include "core-gc/options/flag_set.h"

namespace gclab {

/// A fault in one flag. word() is that flag, so that a caller can point at it.
class FlagError : public UserError {
public:
    FlagError(Message message, std::string word) : UserError(std::move(message)), word_(std::move(word)) {}

    const std::string& word() const { return word_; }

private:
    std::string word_;
};

/// The most text that the paste box or a //JAVA_OPTIONS line may hold.
inline constexpr Bytes longestFlagText = 64_KB;

/// Whether the word is an option, though its dash may be a typographic one.
bool isOption(std::string_view word);
/// Whether the option's value is the word after it, as in "--seed 7".
bool takesNextWord(std::string_view option);

/// Reads options, of which the last wins. Throws FlagError.
FlagSet parseFlags(std::span<const std::string> words);

/// Reads flags as people copy them from books, scripts and web pages: with typographic dashes and quotes, across lines,
/// or as a whole `java ...` command. Throws FlagError.
FlagSet parsePastedFlags(std::string_view text);

/// Reads the //JAVA_OPTIONS lines of a Java file, and refuses options that write files. Throws java::CompileError.
FlagSet parseFlagsInSource(std::string_view fileName, std::string_view source);

/// The flags that other comments mention, as a book's listings do: "VM args: -Xms20m -Xmx20m". It never throws.
FlagSet flagsInComments(std::string_view source);

/// Reads a number or a size for the flag, and checks its range. Throws FlagError.
int64_t parseFlagValue(const Flag& flag, std::string_view text);

} // namespace gclab
