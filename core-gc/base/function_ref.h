#pragma once

#include <type_traits>
#include <utility>

namespace gclab {

template <typename Signature>
class FunctionRef;

/// A callback that is borrowed for one call, so passing it allocates nothing.
template <typename Result, typename... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <typename Callable, typename = std::enable_if_t<!std::is_same_v<Callable, FunctionRef>>>
    FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* target, Arguments... arguments) -> Result {
              return (*static_cast<const Callable*>(target))(std::forward<Arguments>(arguments)...);
          }) {}

    Result operator()(Arguments... arguments) const { return call_(callable_, std::forward<Arguments>(arguments)...); }

private:
    const void* callable_;
    Result (*call_)(const void*, Arguments...);
};

} // namespace gclab
