#pragma once

// Undoes what books, word processors and shell scripts do to flags.

#include "core-gc/base/units.h"

#include <string>
#include <string_view>
#include <vector>

namespace gclab {

/// Throws FlagError if it is more than longestFlagText.
void checkFlagTextLength(Bytes length);

/// With ASCII in place of typographic dashes, quotes and spaces, and of full-width punctuation. The file name in
/// -Xloggc: stays as it is.
std::string withPlainPunctuation(std::string_view text);

/// The options in pasted text, one to a word. A command's `java`, its class and the arguments after that are left out.
std::vector<std::string> optionWords(std::string_view text);

/// The first few dozen words in a Java source's comments that look like HotSpot's options; not those of //JAVA_OPTIONS.
std::vector<std::string> optionWordsInComments(std::string_view source);

} // namespace gclab
