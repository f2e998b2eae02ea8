#pragma once

#include <string>
#include <string_view>

namespace gclab {

/// Finds what a mistyped name was meant to be. Case is ignored, and two swapped letters count as one slip.
class NearestName {
public:
    explicit NearestName(std::string_view typed);

    void consider(std::string_view candidate);
    /// Empty if no candidate was close. Of equally close ones, the first in the alphabet.
    const std::string& best() const { return best_; }

private:
    std::string typed_;
    std::string best_;
    std::size_t slips_; ///< of the best so far, or the most that are allowed
};

} // namespace gclab
