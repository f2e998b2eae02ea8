#include "core-gc/base/message.h"

namespace gclab {

std::string Message::fill(std::string_view wording) const {
    std::string text;
    for (size_t i = 0; i < wording.size(); ++i) {
        const size_t argument = i + 1 < wording.size() ? size_t(wording[i + 1] - '1') : arguments.size();
        if (wording[i] == '%' && argument < arguments.size()) {
            text += arguments[argument];
            ++i;
        } else {
            text += wording[i];
        }
    }
    return text;
}

} // namespace gclab
