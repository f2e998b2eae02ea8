#include "core-gc/heap/catalog.h"

namespace gclab {

Catalog::Catalog() {
    intern(""); // Symbol::None
}

Symbol Catalog::intern(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = symbols_.find(text); known != symbols_.end()) return known->second;
    const auto symbol = Symbol(texts_.size());
    symbols_.emplace(texts_.emplace_back(text), symbol);
    return symbol;
}

const std::string& Catalog::text(Symbol symbol) const {
    const std::scoped_lock lock(mutex_);
    return texts_.at(number(symbol));
}

TypeId Catalog::add(TypeInfo type) {
    const std::scoped_lock lock(mutex_);
    types_.push_back(std::move(type));
    return TypeId(types_.size() - 1);
}

const TypeInfo& Catalog::type(TypeId id) const {
    const std::scoped_lock lock(mutex_);
    return types_.at(number(id));
}

} // namespace gclab
