#include "app/playback/search.h"

namespace gclab {

std::optional<Position> firstMatch(const History& history, Position after, Position upTo, HappeningTest test) {
    Position from = after.part == Position::whole ? Position{after.step + 1} : Position{after.step, after.part + 1};
    for (; from.step <= upTo.step; from = {from.step + 1})
        if (const std::optional<Position> found = history.find(from, test))
            return *found <= upTo ? found : std::nullopt;
    return {};
}

std::optional<Position> lastMatchInStep(const History& history, Position before, HappeningTest test) {
    std::optional<Position> last;
    uint32_t parts = 0;
    history.find({before.step}, [&](const Happening& happening) {
        if (parts < before.part && test(happening)) last = {before.step, parts};
        return parts++ == before.part;
    });
    return last && parts == 1 ? Position{before.step} : last;
}

} // namespace gclab
