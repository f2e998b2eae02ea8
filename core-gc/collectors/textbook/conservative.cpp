// Conservative mark-sweep (Boehm and Weiser, 1988), for languages whose compilers do not say where the references are.
//
// Any variable on a stack might be a reference. So each one whose bits, read as a reference, lead into an object keeps
// that object alive, even if it is really a number. And nothing may move, since moving an object means rewriting what
// points to it, which would change the number. The rest is mark_sweep.cpp.

#include "core-gc/collectors/textbook/mark_sweep.h"
#include "core-gc/collectors/textbook/textbook.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

/// The roots of one collection that are no references. Those that are pass the same test, and are roots anyway.
class Guesses final : public RootGroup {
public:
    struct Guess {
        Ref target; ///< first the word, then the object that it leads into
        RootName name;
    };
    std::vector<Guess> all;

    void forEachRoot(FunctionRef<void(Ref&)> visit) override {
        for (Guess& guess : all) visit(guess.target);
    }
    void forEachNamedRoot(uint32_t, FunctionRef<void(Ref&, const RootName&)> visit) override {
        for (Guess& guess : all) visit(guess.target, guess.name);
    }
};

class Conservative final : public MarkSweep {
public:
    explicit Conservative(Machine& machine) : MarkSweep(machine) {}

    void start() override { machine_.addRoots(guesses_); }

private:
    void collect(Cause cause) override {
        scanStacks();
        findObjects();
        MarkSweep::collect(cause);
        guesses_.all.clear();
        if (Recorder* recorder = machine_.recorder()) recorder->dropRoots(machine_.idOf(guesses_));
    }

    void scanStacks() {
        for (const Strand* strand : machine_.world().threads())
            strand->body->forEachOtherWord([&](uint32_t word, Symbol method) {
                if (!whole().contains(Ref(word))) return;
                const Symbol name =
                    machine_.recorder() ? machine_.catalog().intern(std::to_string(word)) : Symbol::None;
                guesses_.all.push_back({Ref(word), {.kind = RootKind::Guess, .owner = method, .name = name}});
            });
    }

    /// Replaces each word by the object that it leads into, or by null if it leads into a hole.
    void findObjects() {
        std::vector<Guesses::Guess>& all = guesses_.all;
        if (all.empty()) return;
        std::ranges::stable_sort(all, {}, &Guesses::Guess::target);
        auto next = all.begin();
        forEachObject([&](Ref block, Bytes size) {
            for (; next != all.end() && next->target < (block + size).ref(); ++next)
                next->target = machine_.memory().mark(block) == MarkWord::hole() ? Ref::Null : block;
        });
    }

    Guesses guesses_;
};

} // namespace

std::unique_ptr<Collector> makeConservative(Machine& machine) {
    return std::make_unique<Conservative>(machine);
}

} // namespace gclab
