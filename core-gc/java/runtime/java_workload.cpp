#include "core-gc/java/runtime/java_workload.h"

#include "core-gc/base/message.h"
#include "core-gc/java/runtime/hand_rules.h"
#include "core-gc/java/runtime/threads/java_thread.h"

namespace gclab::java {
namespace {

MethodId entryPointOf(const Program& program) {
    if (program.main != MethodId::None) return program.main;

    throw UserError(Message(GCLAB_TEXT("%1 has no main method. Add one: public static void main(String[] args)"),
                            program.fileName));
}

class JavaWorkload final : public Workload {
public:
    JavaWorkload(std::shared_ptr<const Program> program, std::vector<std::string> arguments, InputSource input)
        : program_(std::move(program)), arguments_(std::move(arguments)), entryPoint_(entryPointOf(*program_)),
          input_(input) {}

    void start(Host& host) override {
        runtime_ = std::make_unique<Runtime>(program_, arguments_, host);
        runtime_->input = input_;
        host.addRoots(runtime_->statics);

        const WellKnown& known = runtime_->program.known();
        auto main =
            std::make_unique<JavaThread>(*runtime_, runtime_->area.allocate(known.thread), known.runMain, Bytes());
        Value* arguments = main->arguments();
        arguments[0].set(int32_t(arguments_.size()));
        arguments[1].set((*program_)[entryPoint_].owner);
        arguments[2].set(entryPoint_);
        if (host.startThread("main", false, std::move(main)) == nullptr)
            throw UserError(Message(GCLAB_TEXT("The system has no thread left to run the program on.")));
    }

    std::vector<TypeId> handTypes() const override { return handTypesOf(*program_); }
    bool canHold(TypeId holder, Bytes offset, std::optional<TypeId> value) const override {
        return mayStoreByHand(*program_, holder, offset, value);
    }

private:
    std::shared_ptr<const Program> program_;
    std::vector<std::string> arguments_;
    MethodId entryPoint_;
    InputSource input_;
    std::unique_ptr<Runtime> runtime_;
};

} // namespace

std::unique_ptr<Workload> makeWorkload(std::shared_ptr<const Program> program, std::vector<std::string> arguments,
                                       InputSource input) {
    return std::make_unique<JavaWorkload>(std::move(program), std::move(arguments), input);
}

} // namespace gclab::java
