#include "widgets/objects/roots_strip.h"

#include "widgets/text/names.h"
#include "widgets/text/quantities.h"
#include "widgets/text/root_labels.h"

#include <QCoreApplication>
#include <QPainter>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RootsStrip)
};

QFont chipFont(const Theme& theme) {
    return theme.font(0.9, QFont::Medium);
}

/// The user's variables always. The others come and go with every step, so they show only when a collection follows
/// them.
bool isWorthShowing(const Scene& scene, const SceneRoot& root) {
    if (!root.name.inLibrary && (root.name.kind == RootKind::Static || root.name.kind == RootKind::Local)) return true;
    if (!scene.collection &&
        (root.name.kind == RootKind::Temporary || (root.name.kind == RootKind::Local && !scene.countsReferences())))
        return false;
    const SceneObject* target = scene.object(root.target);
    return target && scene.spaceOf(target->at) != SpaceId::None;
}

/// A deep stack gives only its bottom; `unseen` counts the rest.
std::vector<SceneRoot> rootsToShow(const Scene& scene, size_t& unseen) {
    constexpr uint32_t mostPerGroup = 200;
    std::vector<SceneRoot> roots;
    for (const SceneRoot* last = scene.roots.lastUpTo(UINT64_MAX - 1); last;) {
        const uint64_t start = pairKey(number(last->id.group), 0);
        scene.roots.forEach(start, start + mostPerGroup, [&](const SceneRoot& root) {
            const bool repeatsTable =
                root.name.kind == RootKind::StringTable && !roots.empty() && roots.back().name.kind == root.name.kind;
            if (!repeatsTable && isWorthShowing(scene, root)) roots.push_back(root);
        });
        if (!isWeak(last->name.kind)) unseen += std::max(last->id.index + 1, mostPerGroup) - mostPerGroup;
        last = start == 0 ? nullptr : scene.roots.lastUpTo(start - 1);
    }
    std::ranges::sort(roots, {}, [](const SceneRoot& root) {
        const bool isStatic = root.name.kind == RootKind::Static,
                   isJvms = root.name.kind == RootKind::Runtime || isWeak(root.name.kind);
        return std::pair(isJvms || (isStatic && root.name.inLibrary) ? 2 : isStatic ? 0 : 1, root.key());
    });
    return roots;
}

} // namespace

RootsStrip::RootsStrip(const Showing& showing, const Theme& theme, const QRectF& frame, int rows) : frame_(frame) {
    const Scene& scene = showing.scene();
    const double em = theme.em, height = 1.65 * em, gap = 0.35 * em,
                 spare = (frame.height() - rows * height) / (rows + 1);
    const QRectF line(frame.left() + 0.7 * em, frame.top() + spare, frame.width() - 1.4 * em, height);
    title_ = headingRect(theme, line, Text::tr("Roots"));
    const double left = title_.right() + 0.4 * em;
    const auto chipWidth = [&](const QString& text) {
        return std::min(widthOf(chipFont(theme), text), 12 * em) + 1.9 * em;
    };

    size_t unseen = 0;
    const std::vector<SceneRoot> roots = rootsToShow(scene, unseen);
    const SceneRoot* focused = showing.focus.root ? scene.root(*showing.focus.root) : nullptr;
    QPointF next(left, line.top());
    int row = 0;
    size_t shown = 0;
    for (; shown < roots.size(); ++shown) {
        const SceneRoot& root = roots[shown];
        const QString caption = captionOf(scene, root), label = labelOf(scene, root);
        const bool opensGroup = shown == 0 || caption != captionOf(scene, roots[shown - 1]) ||
                                root.name.depth != roots[shown - 1].name.depth;
        const double captionWidth = opensGroup ? std::min(widthOf(theme.font(0.85), caption), 14 * em) + 1.1 * em : 0;
        const double width = captionWidth + chipWidth(label);
        if (next.x() + width > line.right() && row + 1 < rows) next = {left, line.top() + ++row * (height + spare)};
        const bool mayBeLast = row + 1 == rows && (shown + 1 < roots.size() || unseen > 0);
        if (next.x() + width > line.right() - (mayBeLast ? 5.5 * em : 0)) break;
        if (opensGroup) chips_.push_back({{next, QSizeF(captionWidth - gap, height)}, caption, {}, true});
        chips_.push_back({{next + QPointF(captionWidth, 0), QSizeF(width - captionWidth, height)}, label, root});
        if (focused && (focused->id == root.id ||
                        (focused->name.kind == RootKind::StringTable && root.name.kind == focused->name.kind)))
            focused = nullptr;
        next.rx() += width + gap;
    }

    // The last place goes to the step's root if it has none yet, and otherwise tells how many are left out.
    unseen += roots.size() - shown;
    if (!focused && unseen == 0) return;
    const QString text = focused ? labelOf(scene, *focused) : Text::tr("%1 more").arg(countText(unseen));
    const QRectF rect(next, QSizeF(std::min(chipWidth(text), line.right() - next.x()), height));
    if (rect.width() > 2 * em) chips_.push_back({rect, text, focused ? std::optional(*focused) : std::nullopt});
}

void RootsStrip::paint(const Pen& pen, const Showing& showing) const {
    const Theme& theme = pen.theme;
    const Scene& scene = showing.scene();
    pen.box(frame_, theme.well, theme.border, 0.5);
    paintHeading(pen, title_, theme.neutral, Text::tr("Roots"));
    for (const Chip& chip : chips_) {
        if (!chip.root) {
            pen.text(chip.rect, {chip.text}, theme.font(0.85), theme.muted,
                     chip.isCaption ? Qt::AlignRight : Qt::AlignHCenter);
            continue;
        }
        const SceneObject* target = scene.object(chip.root->target);
        const SpaceId space = target ? scene.spaceOf(target->at) : SpaceId::None;
        pen.box(chip.rect, theme.panel, blend(theme.border, theme.muted, target ? 0.4 : 0), 0.4);
        pen.colourMark({chip.rect.left() + 0.72 * pen.em, chip.rect.center().y()},
                       target ? Colour::Black : Colour::White,
                       space == SpaceId::None ? theme.neutral : theme.colourOf(scene.space(space).kind));
        pen.text(chip.rect.adjusted(1.3 * pen.em, 0, -0.3 * pen.em, 0), {chip.text}, chipFont(theme),
                 target ? theme.text : theme.muted, Qt::AlignLeft);
        if (showing.focus.root == chip.root->id) pen.ring(chip.rect, theme.accent, 0);
    }
}

QRectF RootsStrip::rectOf(std::optional<RootId> root) const {
    for (const Chip& chip : chips_)
        if (chip.root && root &&
            (chip.root->id == root ||
             (chip.root->name.kind == RootKind::StringTable && chip.root->id.group == root->group)))
            return chip.rect;
    return title_;
}

const RootsStrip::Chip* RootsStrip::chipAt(QPointF point) const {
    for (const Chip& chip : chips_)
        if (chip.root && chip.rect.contains(point)) return &chip;
    return nullptr;
}

} // namespace gclab
