#include "app/hands/hand_menus.h"

#include "app/playback/playback.h"
#include "widgets/picture/showing.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QInputDialog>
#include <QMenu>

namespace gclab {
namespace {

constexpr size_t mostEntries = 12;

} // namespace

bool hasCycles(CollectorId collector) {
    return collector == CollectorId::Cms || collector == CollectorId::DefNewCms || collector == CollectorId::G1;
}

HandMenus::HandMenus(const Playback& playback, const HandRules& rules, QWidget& window)
    : playback_(playback), rules_(rules), window_(window) {}

const Scene& HandMenus::scene() const {
    return playback_.moment()->scene;
}

QString HandMenus::plain(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

void HandMenus::addRemark(QMenu& menu, const QString& text) {
    menu.addAction(plain(text))->setEnabled(false);
}

HandAction HandMenus::cutting(const Referrer& reference) {
    if (reference.holder == ObjectId::None) return hand::DropRoot{reference.root};
    return hand::Store{reference.holder, reference.offset, ObjectId::None};
}

void HandMenus::add(QMenu& menu, const QString& text, const HandAction& action) {
    menu.addAction(text, this, [this, action] { Q_EMIT chosen(action); });
}

bool HandMenus::canActOn(QMenu& menu, ObjectId object, const QString& ifNone) const {
    const Verdict verdict = object == ObjectId::None ? Verdict{false, ifNone} : rules_.mayTouch(object);
    if (!verdict.allowed) addRemark(menu, verdict.text);
    return verdict.allowed;
}

std::optional<uint32_t> HandMenus::askNumber(const QString& question, uint32_t usual, uint32_t most) const {
    bool accepted = false;
    const int answer = QInputDialog::getInt(&window_, "gclab", question, int(usual), 0, int(most), 1, &accepted);
    return accepted ? std::optional(uint32_t(answer)) : std::nullopt;
}

void HandMenus::addAllocations(QMenu& menu) {
    const std::vector<TypeId> types = playback_.experiment()->handTypes();
    if (types.empty()) addRemark(menu, tr("The program has no class that can be made by hand yet."));
    for (const TypeId type : types) {
        const TypeInfo& info = scene().catalog->type(type);
        const QString name = plain("new " + QString::fromStdString(info.name));
        if (!info.isArray) {
            add(menu, name + '\t' + sizeText(info.instanceSize), hand::Allocate{type});
            continue;
        }
        QMenu& lengths = *menu.addMenu(name);
        const uint32_t usual = info.elementKind == ValueKind::Reference ? 4 : 16;
        for (const uint32_t length : {usual, usual * 4, usual * 16})
            add(lengths, plain("new " + typeName(*scene().catalog, type, length)), hand::Allocate{type, length});
        lengths.addAction(tr("Another length…"), this, [this, type, usual] {
            if (const auto length = askNumber(tr("The array's length:"), usual, INT32_MAX))
                Q_EMIT chosen(hand::Allocate{type, *length});
        });
    }
}

void HandMenus::addLinks(QMenu& menu, ObjectId holder) {
    if (!canActOn(menu, holder, tr("Drag from one object to another, or select an object first."))) return;
    if (const Verdict verdict = rules_.mayPoint({holder}); !verdict.allowed) return addRemark(menu, verdict.text);
    addFields(menu, {holder});
}

void HandMenus::addFields(QMenu& menu, const Pointing& pointing) {
    const auto choose = [this, pointing](uint32_t offset) {
        if (pointing.target == ObjectId::None)
            Q_EMIT pointingChosen({pointing.holder, offset});
        else
            Q_EMIT chosen(hand::Store{pointing.holder, offset, pointing.target});
    };
    const std::vector<uint32_t> offsets = rules_.slotsFor(pointing.holder, pointing.target);
    const QString target = pointing.target == ObjectId::None ? "…" : gclab::objectName(scene(), pointing.target);
    for (const uint32_t offset : offsets) {
        const ObjectId now = scene().target(pointing.holder, offset);
        QAction* entry = menu.addAction(plain(slotPath(scene(), pointing.holder, offset) + " = " + target) + '\t' +
                                            plain(tr("now %1").arg(gclab::objectName(scene(), now))),
                                        this, [choose, offset] { choose(offset); });
        if (now == ObjectId::None && !menu.activeAction() && pointing.target != ObjectId::None)
            menu.setActiveAction(entry);
    }
    const uint32_t length = scene().object(pointing.holder)->length;
    if (length <= offsets.size()) return;
    menu.addAction(tr("Another index…"), this, [this, choose, length] {
        if (const auto index = askNumber(tr("The index:"), 0, length - 1)) choose(HandRules::offsetOfElement(*index));
    });
}

void HandMenus::addCut(QMenu& menu, const Referrer& reference) {
    const Verdict verdict = rules_.mayCut(reference);
    if (!verdict.allowed) return addRemark(menu, verdict.text);
    const ObjectId target = reference.holder == ObjectId::None ? scene().root(reference.root)->target
                                                               : scene().target(reference.holder, reference.offset);
    add(menu, plain(verdict.text) + "\t→ " + plain(gclab::objectName(scene(), target)), cutting(reference));
}

void HandMenus::addCuts(QMenu& menu, ObjectId object) {
    if (!canActOn(menu, object, tr("Click an arrow, or select an object first."))) return;
    std::vector<Referrer> references;
    scene().edges.forEachWhile(pairKey(number(object), 0), pairKey(number(object) + 1, 0), [&](const Edge& edge) {
        if (edge.target != object) references.push_back({object, edge.offset});
        return references.size() < mostEntries;
    });
    std::ranges::copy(referrersOf(scene(), object, mostEntries), std::back_inserter(references));
    std::erase_if(references, [&](const Referrer& reference) { return !rules_.mayCut(reference).allowed; });
    for (const Referrer& reference : references) addCut(menu, reference);
    if (references.empty())
        addRemark(menu, tr("No reference to or from %1 is yours to cut.").arg(gclab::objectName(scene(), object)));
}

void HandMenus::addNewRoots(QMenu& menu, ObjectId object) {
    if (!canActOn(menu, object, tr("Select an object to give it a root."))) return;
    for (const auto& [kind, text] : {std::pair{RootKind::Local, tr("Hold %1 in a local variable, on the stack")},
                                     {RootKind::Static, tr("Hold %1 in a static field")},
                                     {RootKind::Constant, tr("Hold %1 in a constant")},
                                     {RootKind::Jni, tr("Hold %1 in a JNI handle")}})
        add(menu, plain(text.arg(gclab::objectName(scene(), object))), hand::AddRoot{kind, object});
}

void HandMenus::addDrops(QMenu& menu) {
    // The newest first: the user's own, and the frames at the top of a stack.
    size_t entries = 0, left = fewObjects;
    for (const SceneRoot* root = scene().roots.lastUpTo(UINT64_MAX - 1); root && entries < mostEntries && --left > 0;
         root = root->key() == 0 ? nullptr : scene().roots.lastUpTo(root->key() - 1)) {
        if (!rules_.mayCut({.root = root->id}).allowed) continue;
        addCut(menu, {.root = root->id});
        ++entries;
    }
}

void HandMenus::addCollections(QMenu& menu) {
    if (const CollectorId collector = playback_.experiment()->options().collector; isTextbook(collector)) {
        if (collector == CollectorId::Incremental) add(menu, tr("Run one slice"), hand::Collect::Young);
        return add(menu, tr("Collect now"), hand::Collect::Full);
    }
    add(menu, tr("Young collection"), hand::Collect::Young);
    add(menu, tr("Full collection"), hand::Collect::Full);
    if (!hasCycles(playback_.experiment()->options().collector))
        addRemark(menu, tr("Only CMS and G1 have a concurrent cycle."));
    else if (scene().cycle && scene().cycle->phase != Phase::Mixed)
        addRemark(menu, tr("A concurrent cycle is running already."));
    else
        add(menu, tr("Concurrent cycle"), hand::Collect::Cycle);
}

} // namespace gclab
