#include "core-gc/java/runtime/java_workload.h"

#include "core-gc/base/message.h"
#include "core-gc/java/runtime/java_thread.h"

namespace gclab::java {
namespace {

MethodId entryPointOf(const Program& program) {
    if (program.main != MethodId::None) return program.main;
    if (program.entryPoints.size() == 1) return program.entryPoints.front();
    throw UserError(Message(GCLAB_TEXT("%1 has no main method. Add one: public static void main(String[] args)"),
                            program.fileName));
}

class JavaWorkload final : public Workload {
public:
    JavaWorkload(std::shared_ptr<const Program> program, std::vector<std::string> arguments)
        : program_(std::move(program)), arguments_(std::move(arguments)), entryPoint_(entryPointOf(*program_)) {}

    void start(Host& host) override {
        runtime_ = std::make_unique<Runtime>(program_, host);
        host.addRoots(runtime_->statics);

        const WellKnown& known = runtime_->program.known();
        auto main = std::make_unique<JavaThread>(*runtime_, makeMainThreadObject(), known.runMain, Bytes());
        Value* arguments = main->arguments();
        arguments[0].set(runtime_->area.stringArray(arguments_));
        arguments[1].set((*program_)[entryPoint_].owner);
        arguments[2].set(entryPoint_);
        if (host.startThread("main", false, std::move(main)) == nullptr)
            throw UserError(Message(GCLAB_TEXT("The system has no thread left to run the program on.")));
    }

private:
    Ref makeMainThreadObject() {
        const WellKnown& known = runtime_->program.known();
        const ObjectMemory memory = runtime_->host.memory();
        const Ref thread = runtime_->area.allocate(known.thread);
        memory.setReference(thread + known.threadName, runtime_->area.string("main"));
        memory.write(thread + known.threadState, number(JavaThread::State::Runnable));
        memory.write<int64_t>(thread + known.threadId, 1);
        return thread;
    }

    std::shared_ptr<const Program> program_;
    std::vector<std::string> arguments_;
    MethodId entryPoint_;
    std::unique_ptr<Runtime> runtime_;
};

} // namespace

std::unique_ptr<Workload> makeWorkload(std::shared_ptr<const Program> program, std::vector<std::string> arguments) {
    return std::make_unique<JavaWorkload>(std::move(program), std::move(arguments));
}

} // namespace gclab::java
