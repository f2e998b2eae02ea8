#include "tests/widgets/heap/shop_run.h"

#include <stdexcept>

namespace gclab::test {
namespace {

constexpr Bytes linkOffset = 16_B;

struct Types {
    TypeId order, cart, item, orders, bytes;
};

class Clerk final : public ThreadBody {
public:
    Clerk(const Shop& shop, Types types, Catalog& catalog) : shop_(shop), types_(types) {
        const char* variables[] = {"recent", "cart", "item", "page", "order"};
        for (size_t i = 0; i < names_.size(); ++i)
            names_[i] = {RootKind::Local, false, catalog.intern(i == Recent ? "main" : "serve"),
                         catalog.intern(variables[i]), i == Recent ? 0U : 1U};
    }

    void forEachRoot(FunctionRef<void(Ref&)> visit) override {
        for (Ref& root : roots_) visit(root);
    }
    void forEachNamedRoot(uint32_t, FunctionRef<void(Ref&, const RootName&)> visit) override {
        for (size_t i = 0; i < roots_.size(); ++i) visit(roots_[i], names_[i]);
    }
    uint32_t line() const override { return 7; }

    void run(Mutator& self) override {
        const auto make = [&](Variable variable, TypeId type, uint32_t length = 0) {
            self.poll();
            return (roots_[variable] = self.allocate(type, length)) != Ref::Null;
        };
        if (!make(Recent, types_.orders, shop_.kept)) return;
        for (uint32_t i = 0; i < shop_.orders; ++i) {
            if (!make(Cart, types_.cart) || !make(Item, types_.item)) return;
            self.storeField(roots_[Cart], linkOffset, roots_[Item]);
            if (!make(Page, types_.bytes, shop_.pageLength) || !make(Order, types_.order)) return;
            self.storeField(roots_[Order], linkOffset, roots_[Cart]);
            self.storeElement(roots_[Recent], i % shop_.kept, roots_[Order]);
            std::fill(roots_.begin() + Cart, roots_.end(), Ref::Null);
        }
        self.requestCollection();
    }

private:
    enum Variable { Recent, Cart, Item, Page, Order };

    Shop shop_;
    Types types_;
    std::array<Ref, 5> roots_{};
    std::array<RootName, 5> names_;
};

class ShopWorkload final : public Workload {
public:
    explicit ShopWorkload(const Shop& shop) : shop_(shop) {}

    void start(Host& host) override {
        const auto linked = [&](const char* name, const char* field) {
            return host.defineType(
                {name, false, {}, 24_B, {{"id", ValueKind::Int, 12_B}, {field, ValueKind::Reference, linkOffset}}});
        };
        const Types types{linked("Order", "cart"), linked("Cart", "item"), host.defineType({"<b>&", false, {}, 16_B}),
                          host.defineType({"Order[]", true}), host.defineType({"byte[]", true, ValueKind::Byte})};
        for (uint32_t i = 0; i < shop_.threads; ++i)
            host.startThread(i == 0 ? "main" : "clerk", false, std::make_unique<Clerk>(shop_, types, host.catalog()));
    }

private:
    Shop shop_;
};

} // namespace

std::unique_ptr<Workload> shopWorkload(const Shop& shop) {
    return std::make_unique<ShopWorkload>(shop);
}

Options optionsOf(const Shop& shop) {
    Options options;
    options.collector = shop.collector;
    options.parallelGcThreads = shop.workers;
    options.initialHeapSize = options.maxHeapSize = shop.heap;
    options.newSize = options.maxNewSize = shop.heap / 2;
    options.seed = shop.seed;
    return options;
}

ShopRun::ShopRun(const Shop& shop) : experiment_(optionsOf(shop), shopWorkload(shop)) {
    experiment_.runTo(UINT64_MAX);
    experiment_.awaitIdle();
}

std::shared_ptr<const Moment> ShopRun::at(Position position) const {
    return std::make_shared<const Moment>(experiment_.history().at(position));
}

std::shared_ptr<const Moment> ShopRun::firstWith(size_t headline, StepNumber from) const {
    for (StepNumber step = from; step <= lastStep(); ++step)
        if (auto moment = at({step}); moment->happening.headline.index() == headline) return moment;
    throw std::runtime_error("the run has no such step");
}

} // namespace gclab::test
