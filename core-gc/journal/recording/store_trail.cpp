#include "core-gc/journal/recording/store_trail.h"

#include "core-gc/journal/scene/scene.h"

namespace gclab {

void StoreTrail::add(const Happening& happening, uint64_t step) {
    makeRoom();
    if (const auto* store = std::get_if<event::ReferenceStored>(&happening.headline)) {
        stores_[pairKey(number(store->holder), number(store->after))] = {store->holder, happening.line, step};
        erasures_[store->before] = {store->holder, happening.line, step};
    } else if (const auto* root = std::get_if<event::RootAssigned>(&happening.headline)) {
        erasures_.try_emplace(root->before, Store{ObjectId::None, happening.line, step});
    }
}

void StoreTrail::makeRoom() {
    constexpr size_t mostRemembered = 1 << 20;
    if (stores_.size() > mostRemembered) stores_.clear();
    if (erasures_.size() > mostRemembered) erasures_.clear();
}

event::ObjectLost StoreTrail::explainLoss(ObjectId holder, ObjectId lost, BarrierOff barrier) const {
    const auto found = [](const auto& map, auto key) { return map.contains(key) ? map.at(key) : Store(); };
    const Store store = found(stores_, pairKey(number(holder), number(lost))), erasure = found(erasures_, lost);
    return {lost, holder, barrier, store.line, erasure.line, erasure.holder, store.step, erasure.step};
}

} // namespace gclab
