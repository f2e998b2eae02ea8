#pragma once

#include <random>
#include <string>
#include <vector>

namespace gclab {

/// Makes damaged copies of the programs in tests/java/programs.
class SourceDamager {
public:
    SourceDamager();
    std::string next(std::mt19937& random) const;

private:
    std::vector<std::vector<std::string>> programs_; ///< as words, each with the spaces after it
};

/// False if the compiler refuses the source. Throws std::logic_error if the error's place is not in the source.
bool compilesOrIsRefusedInPlace(const std::string& source);

} // namespace gclab
