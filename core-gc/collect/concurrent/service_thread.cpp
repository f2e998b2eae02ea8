#include "core-gc/collect/concurrent/service_thread.h"

#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

class Service final : public ThreadBody {
public:
    explicit Service(std::function<void(Mutator&)> round) : round_(std::move(round)) {}

    void forEachRoot(FunctionRef<void(Ref&)>) override {}
    void forEachNamedRoot(uint32_t, FunctionRef<void(Ref&, const RootName&)>) override {}

    void run(Mutator& self) override {
        for (;;) round_(self);
    }

private:
    std::function<void(Mutator&)> round_;
};

} // namespace

Mutator& startServiceThread(Machine& machine, std::string_view name, WorkerId actsAs,
                            std::function<void(Mutator&)> round) {
    Mutator* thread = machine.startThread(name, Role::Service, std::make_unique<Service>(std::move(round)), actsAs);
    if (thread == nullptr) throw UserError(Message(GCLAB_TEXT("The system has no thread to give to the collector.")));
    return *thread;
}

} // namespace gclab
