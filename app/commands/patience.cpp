#include "app/commands/patience.h"

#include "app/commands/console.h"
#include "app/playback/recording.h"
#include "widgets/text/quantities.h"

namespace gclab {

using std::chrono::milliseconds;

void ProgressLines::say(FunctionRef<Message()> news) {
    constexpr std::chrono::seconds interval(5);
    if (milliseconds(clock_.elapsed()) < interval) return;
    printErrorLine(translated(news()));
    clock_.restart();
}

Patience::Patience(const CommandLine& line) : limit_(line.number(option.name).value_or(60)) {
    clock_.start();
}

void Patience::await(const Experiment& experiment) {
    pollUntilIdle(experiment, [&] {
        if (milliseconds(clock_.elapsed()) > limit_) giveUp(experiment);
        lines_.say([&] {
            return Message(GCLAB_TEXT("Running the program. Collections so far: %1."),
                           collectionsSoFar(experiment.history()));
        });
    });
}

void Patience::giveUp(const Experiment& experiment) const {
    throw UserError(Message(GCLAB_TEXT("The run has not got there in %1 s; collections so far: %2. Give it longer with "
                                       "--wait, or name an earlier collection with --gc."),
                            limit_.count(), collectionsSoFar(experiment.history())));
}

} // namespace gclab
