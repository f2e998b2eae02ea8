#include "widgets/text/narrator.h"

#include <algorithm>

namespace gclab {

Narration narrate(const Moment& moment) {
    const Narrator narrator(moment);
    Narration narration = moment.folded.empty() ? narrator.single() : narrator.folded();
    for (QString* text : {&narration.headline, &narration.reason}) *text = withoutWideSpaces(std::move(*text));
    return narration;
}

Narration Narrator::single() const {
    std::optional<Narration> own = scene_.hasGenerations() ? std::nullopt : underTextbook();
    return own ? std::move(*own) : std::visit(*this, moment_.happening.headline);
}

QString Narrator::sentences(const QString& first, const QString& second) {
    //: Two sentences, one after the other.
    return first.isEmpty() || second.isEmpty() ? first + second : tr("%1 %2").arg(first, second);
}

Colour Narrator::colourOf(ObjectId object) const {
    const SceneObject* found = scene_.object(object);
    return found ? scene_.colourOf(*found) : Colour::None;
}

bool Narrator::isIn(ObjectId object, SpaceKind kind) const {
    const SceneObject* found = scene_.object(object);
    const SpaceId space = found ? scene_.spaceOf(found->at) : SpaceId::None;
    return space != SpaceId::None && scene_.space(space).kind == kind;
}

bool Narrator::isYoungObject(ObjectId object) const {
    return isIn(object, SpaceKind::Eden) || isIn(object, SpaceKind::Survivor);
}

const SpaceState& Narrator::firstSpace(SpaceKind kind) const {
    static const SpaceState none;
    const auto found = std::ranges::find(scene_.spaces, kind, &SpaceState::kind);
    return found == scene_.spaces.end() ? none : *found;
}

QString Narrator::survivorName(bool toSpace) const {
    if (isG1()) return tr("the survivor space");
    for (const SpaceState& space : scene_.spaces)
        if (space.kind == SpaceKind::Survivor && space.isToSpace == toSpace) return spaceName(space);
    return {};
}

QString Narrator::slot(const Referrer& referrer) const {
    if (referrer.holder == ObjectId::None) return rootName(scene_, referrer.root);
    return slotPath(scene_, referrer.holder, referrer.offset);
}

QString Narrator::pointedToBy(const Referrer& referrer) const {
    if (referrer.fromSatbBuffer) return tr("A reference to it was overwritten, and saved in an SATB buffer.");
    if (referrer.onDirtyCard && isG1())
        return tr("%1, on a card of the remembered set, points to it.").arg(slot(referrer));
    if (const SceneRoot* root = referrer.holder == ObjectId::None ? scene_.root(referrer.root) : nullptr;
        root && root->name.kind == RootKind::Guess)
        return tr("A variable of %1() holds the number %2. Read as a reference it leads into this object, and the "
                  "collector cannot tell which is meant.")
            .arg(text(root->name.owner), text(root->name.name));
    if (referrer.holder == ObjectId::None) return tr("The root “%1” points to it.").arg(slot(referrer));
    if (referrer.onDirtyCard) return tr("%1, on a dirty card of Old, points to it.").arg(slot(referrer));
    return tr("%1 points to it.").arg(slot(referrer));
}

} // namespace gclab
