#include "tests/engine/random_graph.h"

#include <map>
#include <random>

namespace gclab::test {
namespace {

struct Types {
    TypeId tiny, pair, wide, references, numbers;
};

struct ModelObject {
    TypeId type;
    uint32_t length;
    int32_t stamp;
    uint32_t hash;
    std::vector<size_t> slots; // indices into the model; 0 is null
};

class GraphThread final : public ThreadBody {
public:
    GraphThread(const GraphRecipe& recipe, uint32_t index, Types types, GraphReport& report)
        : recipe_(recipe), types_(types), report_(report), random_(recipe.seed * 100 + index), roots_(recipe.roots),
          modelRoots_(recipe.roots), model_(1) {}

    void forEachRoot(FunctionRef<void(Ref&)> visit) override {
        for (Ref& root : roots_) visit(root);
    }
    void forEachNamedRoot(uint32_t, FunctionRef<void(Ref&, const RootName&)> visit) override {
        for (Ref& root : roots_) visit(root, {.kind = RootKind::Temporary});
    }

    void run(Mutator& self) override {
        self_ = &self;
        for (uint32_t done = 1; done <= recipe_.operations; ++done) {
            const size_t a = pick(roots_.size()), b = pick(roots_.size()), choice = pick(100);
            if (choice < 40)
                allocate(a);
            else if (choice < 78)
                store(a, b);
            else if (choice < 92)
                load(a, b);
            else if (choice < 95)
                copyElements(a, b);
            else if (choice < 97)
                hash(a);
            else
                setRoot(a, Ref::Null, 0);
            if (recipe_.collectEvery != 0 && pick(recipe_.collectEvery) == 0) self.requestCollection();
            self.poll();
            if (done % 64 == 0) compare();
        }
    }

private:
    size_t pick(size_t count) { return random_() % count; }
    const ObjectMemory& memory() const { return self_->memory(); }

    void setRoot(size_t root, Ref object, size_t modelled) {
        roots_[root] = object;
        modelRoots_[root] = modelled;
    }

    std::vector<Address> slotsOf(Ref object) const {
        std::vector<Address> slots;
        memory().forEachSlot(object, [&](Address slot) { slots.push_back(slot); });
        return slots;
    }

    /// Where the object keeps a number of its own; nowhere in an array of references or an empty one.
    std::optional<Address> stampOf(Ref object, const ModelObject& model) const {
        if (model.type == types_.references || (model.type == types_.numbers && model.length == 0)) return {};
        return model.type == types_.numbers ? object + elementsOffset + 4_B * (model.length - 1) : object + 12_B;
    }

    void allocate(size_t root) {
        const TypeId choices[] = {types_.tiny, types_.pair,       types_.pair,
                                  types_.wide, types_.references, types_.numbers};
        const TypeId type = choices[pick(std::size(choices))];
        const bool isArray = type == types_.references || type == types_.numbers;
        const auto length = uint32_t(isArray ? pick(pick(4) == 0 ? recipe_.longestArray + 1 : 5) : 0);
        Ref object = self_->tryAllocate(type, memory().layout(type).sizeWith(length), length);
        if (object == Ref::Null) object = self_->allocate(type, length);
        if (object == Ref::Null) {
            ++report_.outOfMemory;
            compare();
            for (size_t each = 0; each < roots_.size(); ++each)
                if (pick(4) != 0) setRoot(each, Ref::Null, 0);
            return;
        }
        model_.push_back({type, length, int32_t(random_()), 0, std::vector<size_t>(slotsOf(object).size())});
        if (const auto stamp = stampOf(object, model_.back())) memory().write(*stamp, model_.back().stamp);
        if (self_->recording() && !isArray) self_->noteFieldWritten(object, 12_B);

        // Half of the time the new object keeps what the root held, so that the graph grows.
        const Ref previous = roots_[root];
        const size_t modelledPrevious = modelRoots_[root];
        setRoot(root, object, model_.size() - 1);
        if (pick(2) == 0) write(root, previous, modelledPrevious);
    }

    void write(size_t root, Ref value, size_t modelled) {
        ModelObject& holder = model_[modelRoots_[root]];
        if (holder.slots.empty()) return;
        const size_t slot = pick(holder.slots.size());
        holder.slots[slot] = modelled;
        if (holder.type == types_.references)
            self_->storeElement(roots_[root], uint32_t(slot), value);
        else
            self_->storeField(roots_[root], slotsOf(roots_[root])[slot] - roots_[root], value);
    }

    void store(size_t holder, size_t value) { write(holder, roots_[value], modelRoots_[value]); }

    void load(size_t holder, size_t into) {
        const std::vector<size_t>& slots = model_[modelRoots_[holder]].slots;
        if (slots.empty()) return;
        const size_t slot = pick(slots.size());
        if (slots[slot] != 0) setRoot(into, memory().reference(slotsOf(roots_[holder])[slot]), slots[slot]);
    }

    void copyElements(size_t from, size_t to) {
        const ModelObject source = model_[modelRoots_[from]];
        ModelObject& target = model_[modelRoots_[to]];
        if (source.type != types_.references || target.type != types_.references) return;
        const size_t count = pick(std::min(source.length, target.length) + 1);
        const size_t first = pick(source.length - count + 1), at = pick(target.length - count + 1);
        std::copy_n(source.slots.begin() + first, count, target.slots.begin() + at);
        self_->copyElements(roots_[from], uint32_t(first), roots_[to], uint32_t(at), uint32_t(count));
    }

    void hash(size_t root) {
        ModelObject& model = model_[modelRoots_[root]];
        if (modelRoots_[root] == 0 || model.hash != 0) return;
        model.hash = uint32_t(1 + pick(MarkWord::maxHash));
        memory().setMark(roots_[root], memory().mark(roots_[root]).withHash(model.hash));
    }

    void compare() {
        ++report_.comparisons;
        std::map<size_t, Ref> found;
        std::vector<std::pair<size_t, Ref>> toVisit;
        for (size_t i = 0; i < roots_.size(); ++i) toVisit.emplace_back(modelRoots_[i], roots_[i]);
        while (!toVisit.empty()) {
            const auto [index, object] = toVisit.back();
            toVisit.pop_back();
            const auto [known, isNew] = found.emplace(index, object);
            if (known->second != object || (index == 0) != (object == Ref::Null) ||
                (index != 0 && !same(object, model_[index]))) {
                ++report_.mismatches;
                return;
            }
            if (!isNew || index == 0) continue;
            const std::vector<Address> slots = slotsOf(object);
            for (size_t i = 0; i < slots.size(); ++i)
                toVisit.emplace_back(model_[index].slots[i], memory().reference(slots[i]));
        }
    }

    bool same(Ref object, const ModelObject& model) const {
        if (memory().typeOf(object) != model.type || memory().mark(object).hash() != model.hash) return false;
        const std::optional<Address> stamp = stampOf(object, model);
        return memory().sizeOf(object) == memory().layout(model.type).sizeWith(model.length) &&
               (!stamp || memory().read<int32_t>(*stamp) == model.stamp);
    }

    GraphRecipe recipe_;
    Types types_;
    GraphReport& report_;
    Mutator* self_ = nullptr;
    std::mt19937_64 random_;
    std::vector<Ref> roots_;
    std::vector<size_t> modelRoots_;
    std::vector<ModelObject> model_;
};

TypeInfo classWith(std::string name, uint32_t references) {
    TypeInfo type{.name = std::move(name), .instanceSize = (16_B + referenceSize * references).roundedUp(wordSize)};
    type.fields.push_back({"stamp", ValueKind::Int, 12_B});
    for (uint32_t i = 0; i < references; ++i)
        type.fields.push_back({"to" + std::to_string(i), ValueKind::Reference, 16_B + referenceSize * i});
    return type;
}

class RandomGraph final : public Workload {
public:
    RandomGraph(const GraphRecipe& recipe, GraphReport& report) : recipe_(recipe), report_(report) {}

    void start(Host& host) override {
        const Types types{host.defineType(classWith("Tiny", 0)), host.defineType(classWith("Pair", 2)),
                          host.defineType(classWith("Wide", 7)), host.defineType({.name = "Object[]", .isArray = true}),
                          host.defineType({.name = "int[]", .isArray = true, .elementKind = ValueKind::Int})};
        for (uint32_t i = 0; i < recipe_.threads; ++i)
            host.startThread("graph-" + std::to_string(i), false,
                             std::make_unique<GraphThread>(recipe_, i, types, report_));
    }

private:
    GraphRecipe recipe_;
    GraphReport& report_;
};

} // namespace

std::unique_ptr<Workload> randomGraph(const GraphRecipe& recipe, GraphReport& report) {
    return std::make_unique<RandomGraph>(recipe, report);
}

} // namespace gclab::test
