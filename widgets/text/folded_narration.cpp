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

/// One group for each kind of event, whatever the types; the largest first.
std::vector<FoldedGroup> byKind(const std::vector<FoldedGroup>& groups) {
    std::vector<FoldedGroup> kinds;
    for (const FoldedGroup& group : groups) {
        const auto kind = std::ranges::find(kinds, group.example.index(),
                                            [](const FoldedGroup& each) { return each.example.index(); });
        if (kind == kinds.end()) {
            kinds.push_back(group);
        } else {
            kind->count += group.count;
            kind->bytes += group.bytes;
        }
    }
    std::ranges::stable_sort(kinds, std::greater(), &FoldedGroup::count);
    return kinds;
}

} // namespace

Narration Narrator::folded() const {
    const std::vector<FoldedGroup> kinds = byKind(moment_.folded);
    // What changes the picture leads, even if something else happened more often.
    auto lead = std::ranges::find_if(
        kinds,
        isAbout<event::Allocated, event::ObjectCopied, event::ObjectMarked, event::AddressPlanned, event::ObjectSlid>);
    const bool isAboutObjects = lead != kinds.end();
    if (!isAboutObjects) lead = kinds.begin();

    constexpr qsizetype mostNamed = 3;
    QStringList types, others;
    for (const FoldedGroup& group : moment_.folded)
        if (isAboutObjects && group.example.index() == lead->example.index() && types.size() < mostNamed)
            types << tr("%1 × %2").arg(countText(group.count), typeOf(scene_, group));
    for (const FoldedGroup& kind : kinds)
        if (&kind != &*lead && others.size() < mostNamed) others << describe(kind);

    const QString count = countText(lead->count);
    Narration narration = summarise(*lead, types.size() == 1 ? tr("%1 more %2").arg(count, typeOf(scene_, *lead))
                                                             : tr("%1 more objects").arg(count));
    //: Between the items of a list.
    const QString comma = tr(", ");
    if (types.size() > 1) narration.reason = sentences(narration.reason, tr("Among them: %1.").arg(types.join(comma)));
    if (!others.isEmpty())
        narration.reason = sentences(narration.reason, tr("Also in this step: %1.").arg(others.join(comma)));
    return narration;
}

Narration Narrator::summarise(const FoldedGroup& group, const QString& objects) const {
    const QString bytes = sizeText(group.bytes);
    const auto allocated = [&](const event::Allocated& e) -> Narration {
        const SpaceId id = scene_.spaceOf(e.at);
        const SpaceState& space = id == SpaceId::None ? firstSpace(SpaceKind::Eden) : scene_.space(id);
        return {tr("The program allocates %1.").arg(objects),
                tr("That is %1, and %2 now holds %3.")
                    .arg(bytes, scene_.hasGenerations() ? spaceName(space) : spaceName(scene_, id),
                         fillText(space.used(), space.capacity()))};
    };
    const auto copied = [&](const event::ObjectCopied& e) -> Narration {
        if (!scene_.hasGenerations())
            return {tr("The collector copies %1.").arg(objects), tr("The free pointer moves up by %1.").arg(bytes)};
        const HeapUsage usage = scene_.usage();
        return {tr("The collector copies %1.").arg(objects),
                tr("That is %1, the last of it to %2. The survivor spaces now hold %3, and Old %4.")
                    .arg(bytes, spaceAt(e.to), sizeText(usage.survivors[0].used + usage.survivors[1].used),
                         sizeText(usage.old.used))};
    };
    const auto marked = [&](const event::ObjectMarked&) -> Narration {
        return {tr("The collector marks %1.").arg(objects),
                tr("A root or a marked object points to each, so these %1 are alive.").arg(bytes)};
    };
    const auto planned = [&](const event::AddressPlanned&) -> Narration {
        return {tr("The collector plans addresses for %1.").arg(objects),
                tr("These %1 will lie one after another, in their present order.").arg(bytes)};
    };
    const auto slid = [&](const event::ObjectSlid&) -> Narration {
        return {tr("The collector moves %1.").arg(objects),
                tr("These %1 go to their new addresses, closing the gaps that garbage left.").arg(bytes)};
    };
    const auto other = [&](const auto&) -> Narration {
        const Narration last = single();
        if (moment_.parts < 5)
            return {last.headline, sentences(last.reason, tr("Folded into this step: %1.").arg(describe(group)))};
        return {tr("More of the same: %1.").arg(describe(group)), tr("The last of them: %1").arg(last.headline)};
    };
    return std::visit(Overloaded{allocated, copied, marked, planned, slid, other}, group.example);
}

QString Narrator::describe(const FoldedGroup& group) const {
    using namespace event;
    const QString count = countText(group.count);
    if (isAbout<Allocated>(group)) return tr("allocations (%1)").arg(count);
    if (isAbout<ObjectCopied>(group)) return tr("objects copied (%1)").arg(count);
    if (isAbout<ObjectMarked>(group)) return tr("objects marked (%1)").arg(count);
    if (isAbout<ObjectScanned>(group)) return tr("objects scanned (%1)").arg(count);
    if (isAbout<AddressPlanned>(group)) return tr("addresses planned (%1)").arg(count);
    if (isAbout<ObjectSlid>(group)) return tr("objects moved (%1)").arg(count);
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
    if (isAbout<CardRescanned>(group)) return tr("cards scanned again (%1)").arg(count);
    if (isAbout<CardRefined>(group)) return tr("cards refined (%1)").arg(count);
    if (isAbout<RunSwept>(group)) return tr("runs of garbage swept (%1)").arg(count);
    if (isAbout<EdenRegionTaken>(group)) return tr("regions taken for Eden (%1)").arg(count);
    if (isAbout<RegionConsidered>(group)) return tr("old regions considered (%1)").arg(count);
    if (isAbout<EmptyRegionFreed, HumongousReclaimed>(group)) return tr("regions freed (%1)").arg(count);
    if (isAbout<ReferenceDiscovered, SoftReferenceKept>(group)) return tr("Reference objects met (%1)").arg(count);
    if (isAbout<ReferenceProcessed>(group)) return tr("Reference objects decided (%1)").arg(count);
    if (isAbout<ObjectFreed>(group)) return tr("objects freed (%1)").arg(count);
    if (isAbout<ClassLoaded>(group)) return tr("classes loaded (%1)").arg(count);
    if (isAbout<RegionClaimed>(group)) return tr("regions claimed (%1)").arg(count);
    return tr("other steps (%1)").arg(count);
}

} // namespace gclab
