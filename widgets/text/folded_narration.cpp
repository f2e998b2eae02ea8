// A step that stands for a long run of like happenings.

#include "widgets/text/narrator.h"

#include "core-gc/base/overloaded.h"

#include <algorithm>

namespace gclab {
namespace {

template <typename... Events>
bool isAbout(const FoldedGroup& group) {
    return (std::holds_alternative<Events>(group.example) || ...);
}

QString typeOf(const Scene& scene, const FoldedGroup& group) {
    return group.lengthsVary ? QString::fromStdString(scene.catalog->type(group.type).name)
                             : typeName(*scene.catalog, group.type, group.length);
}

} // namespace

Narration Narrator::folded() const {
    const std::vector<FoldedGroup>& groups = moment_.folded;
    // What changes the picture leads, even if something else happened more often.
    auto lead = std::ranges::find_if(
        groups, isAbout<event::Allocated, event::ObjectCopied, event::ObjectMarked, event::ObjectSlid>);
    if (lead == groups.end()) lead = groups.begin();
    Narration narration = summarise(*lead);

    constexpr qsizetype mostNamed = 3;
    QStringList others;
    uint64_t unnamed = moment_.parts - lead->count;
    for (const FoldedGroup& group : groups) {
        if (&group == &*lead || others.size() == mostNamed) continue;
        others << describe(group);
        unnamed -= group.count;
    }
    if (unnamed > 0) others << tr("other steps (%1)").arg(countText(unnamed));
    if (!others.isEmpty())
        //: %1 is a list, such as "reference stores (8,000), lines printed (3)".
        narration.reason = sentences(narration.reason, tr("Also in this step: %1.").arg(others.join(tr(", "))));
    return narration;
}

Narration Narrator::summarise(const FoldedGroup& group) const {
    const QString count = countText(group.count), bytes = sizeText(group.bytes), type = typeOf(scene_, group);
    const auto allocated = [&](const event::Allocated& e) -> Narration {
        const SpaceId id = scene_.spaceOf(e.at);
        const SpaceState& space = id == SpaceId::None ? firstSpace(SpaceKind::Eden) : scene_.space(id);
        return {tr("The program allocates %1 more %2.").arg(count, type),
                tr("That is %1, and %2 now holds %3.")
                    .arg(bytes, spaceName(space), fillText(space.used(), space.capacity()))};
    };
    const auto copied = [&](const event::ObjectCopied& e) -> Narration {
        const HeapUsage usage = scene_.usage();
        return {tr("The collector copies %1 more %2.").arg(count, type),
                tr("That is %1, the last of it to %2. The survivor spaces now hold %3, and Old %4.")
                    .arg(bytes, spaceAt(e.to), sizeText(usage.survivors[0].used + usage.survivors[1].used),
                         sizeText(usage.old.used))};
    };
    const auto marked = [&](const event::ObjectMarked&) -> Narration {
        return {tr("The collector marks %1 more %2.").arg(count, type),
                tr("A root or a marked object points to each, so these %1 are alive.").arg(bytes)};
    };
    const auto planned = [&](const event::AddressPlanned&) -> Narration {
        return {tr("The collector plans addresses for %1 more %2.").arg(count, type),
                tr("These %1 will lie one after another, in their present order.").arg(bytes)};
    };
    const auto slid = [&](const event::ObjectSlid&) -> Narration {
        return {tr("The collector moves %1 more %2.").arg(count, type),
                tr("These %1 go to their new addresses, closing the gaps that garbage left.").arg(bytes)};
    };
    const auto other = [&](const auto&) -> Narration {
        const Narration last = std::visit(*this, moment_.happening.headline);
        return {tr("More of the same: %1.").arg(describe(group)), sentences(tr("The last of them:"), last.headline)};
    };
    return std::visit(Overloaded{allocated, copied, marked, planned, slid, other}, group.example);
}

QString Narrator::describe(const FoldedGroup& group) const {
    using namespace event;
    const QString count = countText(group.count);
    if (isAbout<Allocated>(group)) return tr("new %1 (%2)").arg(typeOf(scene_, group), count);
    if (isAbout<ObjectCopied>(group)) return tr("%1 copied (%2)").arg(typeOf(scene_, group), count);
    if (isAbout<ObjectMarked>(group)) return tr("%1 marked (%2)").arg(typeOf(scene_, group), count);
    if (isAbout<ObjectScanned>(group)) return tr("%1 scanned (%2)").arg(typeOf(scene_, group), count);
    if (isAbout<AddressPlanned>(group)) return tr("%1 planned (%2)").arg(typeOf(scene_, group), count);
    if (isAbout<ObjectSlid>(group)) return tr("%1 moved (%2)").arg(typeOf(scene_, group), count);
    if (isAbout<ReferenceStored, ElementsCopied>(group)) return tr("reference stores (%1)").arg(count);
    if (isAbout<RootAssigned>(group)) return tr("assignments to roots (%1)").arg(count);
    if (isAbout<Printed>(group)) return tr("lines printed (%1)").arg(count);
    if (isAbout<Thrown>(group)) return tr("exceptions thrown (%1)").arg(count);
    if (isAbout<Computed>(group)) return tr("stretches of computing (%1)").arg(count);
    if (isAbout<TlabTaken, PlabTaken>(group)) return tr("buffers taken (%1)").arg(count);
    if (isAbout<ThreadParked>(group)) return tr("waits (%1)").arg(count);
    if (isAbout<CardScanned>(group)) return tr("cards scanned (%1)").arg(count);
    if (isAbout<CardKeptDirty>(group)) return tr("cards left dirty (%1)").arg(count);
    if (isAbout<ForwardingFollowed>(group)) return tr("forwarding pointers followed (%1)").arg(count);
    if (isAbout<PromotionFailed>(group)) return tr("failed promotions (%1)").arg(count);
    if (isAbout<CopyContested, RaceLost>(group)) return tr("steps of races (%1)").arg(count);
    if (isAbout<WorkStolen>(group)) return tr("steals (%1)").arg(count);
    if (isAbout<ReferencesAdjusted>(group)) return tr("objects with references rewritten (%1)").arg(count);
    if (isAbout<DeadSpaceKept>(group)) return tr("fillers left (%1)").arg(count);
    if (isAbout<RegionSummarised>(group)) return tr("regions summed up (%1)").arg(count);
    if (isAbout<RegionClaimed>(group)) return tr("regions claimed (%1)").arg(count);
    return tr("other steps (%1)").arg(count);
}

} // namespace gclab
