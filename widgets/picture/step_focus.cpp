#include "widgets/picture/step_focus.h"

#include "core-gc/heap/object_memory.h"
#include "core-gc/journal/scene/reachability.h"
#include "widgets/picture/showing.h"

namespace gclab {
namespace {

constexpr size_t mostLinks = 8;

class FocusFinder {
public:
    explicit FocusFinder(const Scene& scene) : scene_(scene) {}

    StepFocus focus;

    void operator()(const event::Allocated& e) { about(e.object); }
    void operator()(const event::Thrown& e) { about(e.exception); }
    void operator()(const event::ReferenceStored& e) {
        about(e.holder);
        assigned({e.holder, e.offset}, e.before, e.after);
        if (e.effect != event::CardEffect::OutsideOld && e.effect != event::CardEffect::SameRegion) focus.card = e.card;
    }
    void operator()(const event::RootAssigned& e) {
        about(e.after == ObjectId::None ? e.before : e.after);
        focus.root = e.root;
        assigned({.root = e.root}, e.before, e.after);
    }
    void operator()(const event::ElementsCopied& e) {
        about(e.to);
        keepInView(e.from);
    }
    void operator()(const event::AllocationFailed& e) {
        if (!scene_.hasGenerations()) focus.spaces = {SpaceId(scene_.spaces.front().isToSpace ? 1 : 0)};
        spacesOf(e.wantsOld ? SpaceKind::Old : SpaceKind::Eden);
    }
    void operator()(const event::ObjectFreed& e) { focus.places = {e.holeStart}; }
    void operator()(const event::GuaranteeChecked&) { spacesOf(SpaceKind::Old); }
    void operator()(const event::SpaceResized& e) { focus.spaces = {e.space}; }
    void operator()(const event::SurvivorsSwapped& e) { focus.spaces = {e.from, e.to}; }
    void operator()(const event::YoungCleared&) {
        for (size_t i = 0; i < scene_.spaces.size(); ++i)
            if (scene_.spaces[i].kind != SpaceKind::Old && !scene_.spaces[i].isToSpace)
                focus.spaces.push_back(SpaceId(i));
    }
    void operator()(const event::CardScanned& e) {
        followCard(e.card, [&](const SceneObject& target) {
            const SpaceId space = scene_.spaceOf(target.at);
            return scene_.hasRegions() && space != SpaceId::None ? scene_.regionFacts[number(space)].inCollectionSet
                                                                 : isYoung(target.at);
        });
    }
    void operator()(const event::CardRescanned& e) {
        followCard(e.card, [&](const SceneObject& target) { return scene_.colourOf(target) == Colour::White; });
    }
    void operator()(const event::CardRefined& e) {
        const SpaceId own = scene_.spaceOf(scene_.rangeOf(e.card).start);
        followCard(e.card, [&](const SceneObject& target) { return scene_.spaceOf(target.at) != own; });
    }
    void operator()(const event::RunSwept& e) { focus.places = {e.start}; }
    void operator()(const event::EdenRegionTaken& e) { focus.spaces = {e.region}; }
    void operator()(const event::RegionConsidered& e) { focus.spaces = {e.region}; }
    void operator()(const event::EmptyRegionFreed& e) { focus.spaces = {e.region}; }
    void operator()(const event::HumongousReclaimed& e) { focus.spaces = {e.firstRegion}; }
    void operator()(const event::ReferenceDiscovered& e) { withReferent(e.object, e.referent); }
    void operator()(const event::SoftReferenceKept& e) { withReferent(e.object, e.referent); }
    void operator()(const event::ReferenceProcessed& e) { withReferent(e.object, e.referent); }
    void operator()(const event::MilestoneReached& e) { about(e.object); }
    void operator()(const event::ClassLoaded& e) { about(e.object); }
    void operator()(const event::ActionRefused& e) { about(e.object); }
    void operator()(const event::ObjectLost& e) {
        about(e.object);
        focus.lost = true;
        if (e.holder != ObjectId::None) follow({e.holder}, e.object);
        if (e.erasedFrom != ObjectId::None) follow({e.erasedFrom}, e.object, Link::Style::Cut);
    }
    void operator()(const event::CardKeptDirty& e) {
        about(e.holder);
        focus.card = e.card;
        follow({e.holder}, e.target);
    }
    void operator()(const event::ObjectCopied& e) {
        reached(e.object, e.referrer);
        forward(e.from, e.to);
    }
    void operator()(const event::ForwardingFollowed& e) {
        reached(e.object, e.referrer);
        if (const SceneObject* object = scene_.object(e.object); object && !object->selfForwarded)
            forward(object->previous, object->at);
    }
    void operator()(const event::PromotionFailed& e) { reached(e.object, e.referrer); }
    void operator()(const event::RaceLost& e) { (*this)(event::ForwardingFollowed{e.object, e.referrer}); }
    void operator()(const event::CopyContested& e) {
        about(e.object);
        if (const SceneObject* object = scene_.object(e.object))
            for (const Ref copy : {e.rivalCopy, e.copy}) forward(object->at, copy);
    }
    void operator()(const event::WorkStolen& e) { focus.robbed = e.victim; }
    void operator()(const event::ObjectMarked& e) { reached(e.object, e.referrer); }
    void operator()(const event::ObjectScanned& e) { withReferences(e.object); }
    void operator()(const event::ReferencesAdjusted& e) { withReferences(e.object); }
    void operator()(const event::DeadSpaceKept& e) { focus.places = {e.at}; }
    void operator()(const event::AddressPlanned& e) {
        about(e.object);
        if (const SceneObject* object = scene_.object(e.object); object && object->at != e.to)
            focus.links.push_back({Link::Style::Forwarding, {}, object->at, e.to});
    }
    void operator()(const event::ObjectSlid& e) { about(e.object); }
    void operator()(const event::RegionSummarised& e) { focus.region = e.index; }
    void operator()(const event::RegionClaimed& e) { focus.region = e.index; }
    void operator()(const auto&) {}

private:
    void followCard(CardId id, FunctionRef<bool(const SceneObject&)> matters);
    void withReferent(ObjectId reference, ObjectId referent) {
        const auto slot = uint32_t(referentOffset.count());
        about(reference);
        const bool isCleared = scene_.target(reference, slot) == ObjectId::None;
        follow({reference, slot}, referent, isCleared ? Link::Style::Cut : Link::Style::Followed);
    }
    void keepInView(ObjectId id) {
        if (const SceneObject* object = scene_.object(id)) focus.places.emplace_back(object->at);
    }
    void about(ObjectId object) {
        focus.object = object;
        keepInView(object);
    }
    bool isOld(Address address) const { return scene_.hasCards(address); }
    bool isYoung(Address address) const { return scene_.spaceOf(address) != SpaceId::None && !isOld(address); }
    void follow(const Referrer& referrer, ObjectId target, Link::Style style = Link::Style::Followed) {
        std::optional<Link> link = linkOf(scene_, referrer, target, style);
        if (!link || focus.links.size() == mostLinks) return;
        const bool needsCard = !link->root && isOld(link->from) && isYoung(link->to) && !scene_.marking;
        if (link->style == Link::Style::Followed && (needsCard || referrer.onDirtyCard))
            link->style = Link::Style::OldToYoung;
        focus.links.push_back(*link);
        keepInView(target);
        keepInView(referrer.holder);
    }
    void assigned(const Referrer& slot, ObjectId before, ObjectId after) {
        follow(slot, after);
        if (before != after) follow(slot, before, Link::Style::Cut);
    }
    void reached(ObjectId object, const Referrer& referrer) {
        about(object);
        if (referrer.holder == ObjectId::None && !referrer.fromSatbBuffer) focus.root = referrer.root;
        follow(referrer, object);
    }
    void forward(Address from, Address to) {
        focus.links.push_back({Link::Style::Forwarding, {}, from, to});
        focus.places.insert(focus.places.end(), {from, to});
    }
    void withReferences(ObjectId holder) {
        about(holder);
        forFirstEdgesFrom(scene_, holder, mostLinks, [&](const Edge& edge) {
            follow({holder, edge.offset}, edge.target);
        });
    }
    void spacesOf(SpaceKind kind) {
        for (size_t i = 0; i < scene_.spaces.size(); ++i)
            if (scene_.spaces[i].kind == kind) focus.spaces.push_back(SpaceId(i));
    }

    const Scene& scene_;
};

void FocusFinder::followCard(CardId id, FunctionRef<bool(const SceneObject&)> matters) {
    focus.card = id;
    const Range card = scene_.rangeOf(id);
    const Block* first = scene_.blockAt(card.start);
    scene_.blocks.forEach(first ? first->key() : card.start.offset(), card.end.offset(), [&](const Block& block) {
        // An array's slots count where they lie; an instance's, where its header does.
        const bool isArray = scene_.catalog->type(block.type).isArray;
        const auto offsetOf = [&](Address address) {
            return uint32_t((std::max<Address>(address, block.at) - block.at).count());
        };
        const uint32_t from = isArray ? offsetOf(card.start) : 0, to = isArray ? offsetOf(card.end) : UINT32_MAX;
        scene_.edges.forEach(pairKey(number(block.object), from), pairKey(number(block.object), to),
                             [&](const Edge& edge) {
                                 const SceneObject* target = scene_.object(edge.target);
                                 if (target && matters(*target)) follow({edge.holder, edge.offset}, edge.target);
                             });
    });
}

} // namespace

StepFocus focusOf(const Moment& moment) {
    FocusFinder finder(moment.scene);
    std::visit(finder, moment.happening.headline);
    return std::move(finder.focus);
}

std::optional<Link> linkOf(const Scene& scene, const Referrer& referrer, ObjectId target, Link::Style style) {
    const SceneObject* to = scene.object(target);
    if (!to || referrer.fromSatbBuffer) return {};
    const auto styleIf = [&](bool isWeakLink) {
        return isWeakLink && style != Link::Style::Cut ? Link::Style::Weak : style;
    };
    if (referrer.holder == ObjectId::None) {
        const SceneRoot* root = scene.root(referrer.root);
        return Link{styleIf(root && isWeak(root->name.kind)), referrer.root, {}, to->at};
    }
    const SceneObject* from = scene.object(referrer.holder);
    if (!from) return {};
    return Link{styleIf(isReferent(scene, {referrer.holder, referrer.offset, target})),
                {},
                from->at,
                to->at,
                Bytes(referrer.offset)};
}

std::optional<Link> linkOf(const Moment& moment, const Referrer& referrer, ObjectId target, Link::Style style) {
    const Scene& scene = moment.scene;
    std::optional<Link> link = linkOf(scene, referrer, target, style);
    const SceneObject* holder = scene.object(referrer.holder);
    if (!link || !holder || !scene.collection || scene.marking) return link;
    const Ref before = scene.object(target)->previous;
    const Block* oldPlace = scene.blockAt(before);
    if (!oldPlace || oldPlace->kind != Block::Kind::Forwarded || oldPlace->object != target) return link;

    const auto hasBeenFollowed = [&](const auto& e) {
        if constexpr (requires { e.referrer; })
            return e.referrer.holder == referrer.holder && e.referrer.offset >= referrer.offset;
        else
            return std::is_same_v<decltype(e), const event::CardKeptDirty&>;
    };
    const bool isCopied = holder->movedIn == scene.collection->number || holder->selfForwarded;
    const bool waits = isCopied ? scene.colourOf(*holder) == Colour::Grey
                                : holder->at >= heapStart.ref() && !scene.hasCards(holder->at);
    if (waits && !std::visit(hasBeenFollowed, moment.happening.headline)) link->to = before;
    return link;
}

} // namespace gclab
