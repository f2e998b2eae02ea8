#include "core-gc/machine/hands.h"

#include "core-gc/collect/collector.h"
#include "core-gc/journal/recording/program_trace.h"
#include "core-gc/journal/scene/reachability.h"
#include "core-gc/machine/droppable_roots.h"
#include "core-gc/machine/machine.h"

namespace gclab {

using event::Refusal;

class Hands::Thread final : public ThreadBody {
public:
    explicit Thread(Hands& hands) : hands_(hands), machine_(hands.machine_) {}

    void forEachRoot(FunctionRef<void(Ref&)> visit) override {
        for (Root& root : roots_) visit(root.object);
    }
    void forEachNamedRoot(uint32_t, FunctionRef<void(Ref&, const RootName&)> visit) override {
        for (Root& root : roots_) visit(root.object, root.name);
    }

    void run(Mutator& self) override {
        self_ = &self;
        for (;; self.rest()) {
            while (self.recording() && !hands_.due_.empty()) {
                const HandAction action = hands_.due_.front();
                hands_.due_.pop_front();
                recorder().setActivity(Actor::of(self.id()), Activity::Running);
                std::visit([this](const auto& each) { perform(each); }, action);
            }
        }
    }

private:
    struct Root {
        Ref object;
        RootName name;
    };

    Recorder& recorder() const { return *machine_.recorder(); }
    void step(const event::Headline& headline) { ProgramTrace(recorder(), self_->strand()).step(headline); }
    void refuse(Refusal reason, ObjectId object = ObjectId::None) { step(event::ActionRefused{reason, object}); }

    /// Null, after saying why, if no program could lay hands on it.
    const SceneObject* reachable(ObjectId id) {
        const Scene& scene = recorder().scene();
        if (scene.object(id) == nullptr) return refuse(Refusal::Gone, id), nullptr;
        const Reachability reachability(scene);
        if (reachability.isGarbage(id) || reachability.heldOnlyBy(id) != ReferenceKind::None)
            return refuse(Refusal::Unreachable, id), nullptr;
        return scene.object(id);
    }

    RootName addRoot(RootKind kind, Ref object) {
        const uint32_t index = rootsMade_++;
        const std::string name = char('a' + index % 26) + (index < 26 ? "" : std::to_string(index / 26 + 1));
        return roots_.emplace_back(Root{object, {kind, false, Symbol::None, machine_.catalog().intern(name)}}).name;
    }

    void perform(const hand::Allocate& action) {
        const std::vector<TypeId> types = machine_.workload().handTypes();
        if (std::find(types.begin(), types.end(), action.type) == types.end()) return refuse(Refusal::NotTheUsers);
        const bool isArray = self_->memory().layout(action.type).elementSize != 0;
        const Ref object = self_->allocate(action.type, isArray ? std::min<uint32_t>(action.length, INT32_MAX) : 0);
        if (object == Ref::Null) return;
        const RootName name = addRoot(RootKind::Local, object);
        if (self_->recording()) self_->noteRootAssigned(this, name, Ref::Null, object);
    }

    void perform(const hand::Store& action) {
        const SceneObject* holder = reachable(action.holder);
        if (holder == nullptr) return;
        const SceneObject* target = action.target == ObjectId::None ? nullptr : reachable(action.target);
        if (target == nullptr && action.target != ObjectId::None) return;

        const Bytes offset(action.offset);
        bool isSlot = false;
        self_->memory().forEachSlot(holder->at, {holder->at + offset, holder->at + offset + 1_B},
                                    [&](Address) { isSlot = true; });
        const Workload& workload = machine_.workload();
        if (!isSlot || action.offset % 4 != 0 || holder->at < heapStart.ref() ||
            !workload.canHold(holder->type, offset, {}))
            return refuse(Refusal::NotTheUsers, action.holder);
        if (target && !workload.canHold(holder->type, offset, target->type))
            return refuse(Refusal::WrongType, action.target);

        const Ref value = target ? target->at : Ref::Null;
        if (self_->memory().layout(holder->type).hasReferenceElements)
            self_->storeElement(holder->at, uint32_t((offset - elementsOffset) / referenceSize), value);
        else
            self_->storeField(holder->at, offset, value);
    }

    void perform(const hand::AddRoot& action) {
        if (action.kind == RootKind::Temporary || action.kind == RootKind::Runtime || isWeak(action.kind))
            return refuse(Refusal::NotTheUsers);
        const SceneObject* target = reachable(action.target);
        if (target == nullptr) return;
        addRoot(action.kind, target->at);
        step(event::RootAssigned{{self_->strand().stack, uint32_t(roots_.size() - 1)}, ObjectId::None, action.target});
    }

    void perform(const hand::DropRoot& action) {
        const SceneRoot* found = recorder().scene().root(action.root);
        if (found == nullptr || found->target == ObjectId::None) return refuse(Refusal::Gone);
        const SceneRoot root = *found;
        if (!hand::mayDrop(root.name, machine_.catalog())) return refuse(Refusal::NotTheUsers, root.target);

        bool dropped = false;
        machine_.forEachRootGroup([&](RootGroupId id, RootGroup& group) {
            if (id != root.id.group) return;
            uint32_t index = 0;
            group.forEachNamedRoot(0, [&](Ref& slot, const RootName& name) {
                if (index++ != root.id.index || name != root.name) return;
                slot = Ref::Null;
                dropped = true;
            });
        });
        if (!dropped) return refuse(Refusal::Gone);
        recorder().add(event::RootChanged{root.id, root.name, ObjectId::None});
        step(event::RootAssigned{root.id, root.target, ObjectId::None});
    }

    void perform(hand::Collect kind) {
        Collector& collector = machine_.collector();
        if (kind == hand::Collect::Cycle && !collector.canStartCycle()) return refuse(Refusal::NoCycle);
        step(event::CollectionRequested{false});
        machine_.untilAtSafepoint(self_->strand(), [&] {
            if (kind == hand::Collect::Young) collector.collectYoung();
            if (kind == hand::Collect::Full) collector.collectFully(Cause::User);
            if (kind == hand::Collect::Cycle) collector.startCycle(Cause::User);
        });
    }

    Hands& hands_;
    Machine& machine_;
    Mutator* self_ = nullptr;
    std::deque<Root> roots_;
    uint32_t rootsMade_ = 0;
};

void Hands::schedule(const ScriptedAction& action) {
    const std::scoped_lock lock(mutex_);
    script_.push_back(action);
}

std::vector<ScriptedAction> Hands::script() const {
    const std::scoped_lock lock(mutex_);
    return script_;
}

void Hands::admit(StepNumber lastStep) {
    {
        const std::scoped_lock lock(mutex_);
        while (admitted_ < script_.size() && script_[admitted_].after <= lastStep)
            due_.push_back(script_[admitted_++].action);
    }
    if (due_.empty()) return;
    if (thread_ == nullptr) thread_ = machine_.startThread("you", Role::User, std::make_unique<Thread>(*this));
    if (thread_ != nullptr) machine_.world().giveNextTurn(thread_->strand());
}

} // namespace gclab
