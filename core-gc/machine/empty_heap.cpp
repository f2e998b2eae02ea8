#include "core-gc/machine/empty_heap.h"

namespace gclab {
namespace {

class Idler final : public ThreadBody {
public:
    explicit Idler(Host& host) : host_(host) {}

    void forEachRoot(FunctionRef<void(Ref&)>) override {}
    void forEachNamedRoot(uint32_t, FunctionRef<void(Ref&, const RootName&)>) override {}

    void run(Mutator& self) override {
        for (;;) {
            self.rest(host_.now() + std::chrono::seconds(3)); // long enough for a collector's timers to fire
            if (self.recording()) self.noteIdle();
        }
    }

private:
    Host& host_;
};

class EmptyHeap final : public Workload {
public:
    void start(Host& host) override {
        node_ = host.defineType({.name = "Node",
                                 .instanceSize = 24_B,
                                 .fields = {{"left", ValueKind::Reference, 12_B},
                                            {"right", ValueKind::Reference, 16_B},
                                            {"data", ValueKind::Reference, 20_B}}});
        objects_ = host.defineType({.name = "Object[]", .isArray = true});
        bytes_ = host.defineType({.name = "byte[]", .isArray = true, .elementKind = ValueKind::Byte});
        host.startThread("main", false, std::make_unique<Idler>(host));
    }

    std::vector<TypeId> handTypes() const override { return {node_, objects_, bytes_}; }
    bool canHold(TypeId, Bytes, std::optional<TypeId>) const override { return true; }

private:
    TypeId node_{}, objects_{}, bytes_{};
};

} // namespace

std::unique_ptr<Workload> makeEmptyHeap() {
    return std::make_unique<EmptyHeap>();
}

} // namespace gclab
