#include "core-gc/journal/recording/scene_index.h"

namespace gclab {

using namespace event;

namespace {

template <typename... Events>
bool holdsOneOf(const auto& variant) {
    return (std::holds_alternative<Events>(variant) || ...);
}

} // namespace

ObjectId SceneIndex::lookUp(Ref object) const {
    const Block* block = scene_.blocks.find(Address(object).offset());
    if (block == nullptr || block->object == ObjectId::None) return ObjectId::None;
    recentFor(object) = {object, block->object, era_};
    return block->object;
}

// Only the frequent events are named as harmless, so a new kind of event is safe without a word here.

void SceneIndex::follow(const Quiet& change) {
    if (const auto* changed = std::get_if<RootChanged>(&change))
        setRoot(changed->root, {changed->name, changed->target});
    else if (const auto* cut = std::get_if<RootsTruncated>(&change); cut && cut->count < roots(cut->group).size())
        roots_[number(cut->group)].resize(cut->count);
    else if (!holdsOneOf<FieldWritten, SlotChanged, WorkPushed, WorkPopped, CopyScanned, ActivityChanged>(change))
        ++era_;
}

void SceneIndex::follow(const Headline& headline) {
    if (const auto* made = std::get_if<Allocated>(&headline))
        recentFor(made->at) = {made->at, made->object, era_};
    else if (const auto* copied = std::get_if<ObjectCopied>(&headline))
        recentFor(copied->to) = {copied->to, copied->object, era_};
    else if (!holdsOneOf<ReferenceStored, RootAssigned, ElementsCopied, ForwardingFollowed, CardScanned, CardKeptDirty,
                         ObjectMarked, ObjectScanned>(headline))
        ++era_;
}

void SceneIndex::rebuild() {
    ++era_;
    roots_.clear();
    scene_.roots.forEach([&](const SceneRoot& root) { setRoot(root.id, {root.name, root.target}); });
}

void SceneIndex::setRoot(RootId id, const Root& root) {
    if (number(id.group) >= roots_.size()) roots_.resize(number(id.group) + 1);
    std::vector<Root>& group = roots_[number(id.group)];
    if (id.index < group.size())
        group[id.index] = root;
    else
        group.push_back(root);
}

} // namespace gclab
