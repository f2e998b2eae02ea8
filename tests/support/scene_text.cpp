#include "tests/support/scene_text.h"
#include "core-gc/journal/scene/reachability.h"

#include <sstream>

namespace gclab::test {

namespace {

std::string describe(const Scene& scene, FunctionRef<bool(Ref)> withReferences) {
    std::ostringstream text;
    const auto place = [&](ObjectId id) { return scene.object(id) ? number(scene.object(id)->at) : 0; };
    for (const SpaceState& space : scene.spaces)
        text << "space " << int(space.kind) << ' ' << space.used().count() << '/' << space.capacity().count() << ' '
             << space.isToSpace << '\n';
    scene.blocks.forEach([&](const Block& block) {
        if (block.kind == Block::Kind::Hole) text << "hole " << number(block.at) << " words " << block.words << "\n";
        if (block.object == ObjectId::None) return;
        const SceneObject& object = *scene.object(block.object);
        text << number(block.at) << " kind " << int(block.kind) << " type " << number(object.type) << " words "
             << object.words << " length " << object.length << " age " << int(object.age) << " count " << object.count;
        scene.forEachEdgeFrom(object.id, [&](const Edge& edge) {
            if (scene.object(edge.target) && withReferences(object.at))
                text << ' ' << edge.offset << "->" << place(edge.target);
        });
        scene.fields.forEach(pairKey(number(object.id), 0), pairKey(number(object.id) + 1, 0),
                             [&](const FieldValue& field) {
                                 if (field.bits != 0) text << ' ' << field.offset << '=' << field.bits;
                             });
        text << '\n';
    });
    text << scene.objects.size() << " objects; dirty cards:";
    scene.dirtyCards.forEach([&](const DirtyCard& dirty) { text << ' ' << number(dirty.card); });
    text << "\nremembered:";
    scene.remembered.forEach(
        [&](const RememberedCard& entry) { text << ' ' << number(entry.region) << ':' << number(entry.card); });
    text << "\nthreshold " << scene.tenuring.threshold << ", collections " << scene.counters.young << '+'
         << scene.counters.full << '\n';
    return text.str();
}

} // namespace

std::string heapAsText(const Scene& scene) {
    return describe(scene, [](Ref) { return true; });
}

std::string heapAsText(const Scene& scene, const Scene& real) {
    const Reachability reachability(real);
    return describe(scene, [&](Ref at) {
        return real.counters.cycles == 0 || (real.blockAt(at) && !reachability.isGarbage(real.blockAt(at)->object));
    });
}

std::string sceneAsText(const Scene& scene) {
    std::ostringstream text;
    text << heapAsText(scene) << "time " << scene.time.count() << '\n';
    if (scene.collection) text << "phase " << int(scene.collection->phase) << '\n';
    scene.objects.forEach([&](const SceneObject& object) {
        text << number(object.id) << '@' << number(object.at) << ':' << int(scene.colourOf(object)) << ':'
             << number(object.planned) << ' ';
    });
    scene.roots.forEach(
        [&](const SceneRoot& root) { text << "root " << root.key() << "->" << number(root.target) << '\n'; });
    scene.work.forEach(
        [&](const WorkEntry& entry) { text << "work " << int(entry.worker) << ' ' << number(entry.object) << '\n'; });
    for (const SceneBuffer& buffer : scene.buffers) text << "buffer " << buffer.top.offset() << '\n';
    for (const SceneThread& thread : scene.threads)
        text << "thread " << number(thread.id) << ' ' << int(thread.activity) << '\n';
    return text.str();
}

} // namespace gclab::test
