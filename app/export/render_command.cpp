#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/patience.h"
#include "app/export/csv.h"
#include "app/export/exporter.h"
#include "app/scenario/scenario_file.h"
#include "app/scenario/source_file.h"
#include "widgets/text/quantities.h"

#include <future>

namespace gclab {
namespace {

using std::chrono::milliseconds;

QSize readSize(const std::string& text) {
    const QStringList sides = QString::fromStdString(text).toLower().replace(u'×', 'x').split('x');
    const QSize size = sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize();
    if (size.expandedTo(Look::smallest).boundedTo(Look::largest) == size) return size;
    throw UserError(Message(GCLAB_TEXT("--size needs a width and a height from %1x%2 to %3x%4, not '%5'."),
                            Look::smallest.width(), Look::smallest.height(), Look::largest.width(),
                            Look::largest.height(), text));
}

milliseconds readHold(const std::string& text) {
    const double seconds = QString::fromStdString(text).toDouble();
    if (seconds >= 0.1 && seconds <= 60) return milliseconds(qRound(1000 * seconds));
    throw UserError(Message(GCLAB_TEXT("--hold needs a number of seconds from 0.1 to 60, not '%1'."), text));
}

CollectionRange readCollections(const std::string& text) {
    const QStringList ends = QString::fromStdString(text).replace(u'–', '-').split('-');
    const CollectionRange range{ends.front().toUInt(), ends.back().toUInt()};
    if (ends.size() <= 2 && range.first > 0 && range.first <= range.last) return range;
    throw UserError(Message(
        GCLAB_TEXT("--gc needs the number of a collection, counted from 1, or a range such as 2-4, not '%1'."), text));
}

Exporter readExporter(const CommandLine& line) {
    Exporter exporter;
    exporter.path = QString::fromStdString(line.value("-o").value_or(""));
    const std::optional<Format> format = formatOfFile(exporter.path);
    if (!format)
        throw UserError(
            Message(GCLAB_TEXT("Name the file to write with -o. It must end in .png, .svg, .pdf, .gif or .csv.")));
    exporter.format = *format;
    const bool hasOwnStep =
        holdsOneStep(*format) && !line.has("--step") && isScenarioFile(QString::fromStdString(line.path));
    if (*format != Format::Csv && !hasOwnStep && !line.has("--gc"))
        throw UserError(Message(GCLAB_TEXT("Name a collection, as in --gc 1.")));
    if (*format != Format::Gif && line.has("--hold")) throw UserError(Message(GCLAB_TEXT("--hold is for a GIF only.")));

    if (const auto size = line.value("--size")) exporter.look.size = readSize(*size);
    if (const auto hold = line.value("--hold")) exporter.hold = readHold(*hold);
    exporter.look.theme = ThemeKind(line.choice("--theme", {"light", "dark"}));
    exporter.look.view = HeapPanel::View(line.choice("--view", {"objects", "map", "graph"}));
    exporter.look.allReferences = line.has("--arrows");
    return exporter;
}

/// Records the collections, or without any the whole run.
StepRange recordWithin(Experiment& experiment, std::optional<CollectionRange> collections, Patience& patience) {
    const auto await = [&] { patience.await(experiment); };
    if (collections) return recordCollections(experiment, *collections, await);
    experiment.runTo(UINT64_MAX);
    await();
    return {0, experiment.history().lastStep()};
}

/// Repeats the scenario's hands-on actions, and gives the position at which it was saved.
Position playBackWithin(Experiment& experiment, const SavedScenario& saved, const Patience& patience) {
    std::stop_source stop;
    auto journey = std::async(std::launch::async, [&] { return playBack(experiment, saved, stop.get_token()); });
    if (journey.wait_for(patience.limit()) == std::future_status::timeout) {
        stop.request_stop();
        patience.giveUp(experiment);
    }
    const Arrival arrival = journey.get();
    if (!arrival.isComplete)
        printWarnings({Message(GCLAB_TEXT("This run does not have every place that the scenario names."))});
    return arrival.position;
}

int render(const CommandLine& line) {

    Exporter exporter = readExporter(line);
    const std::optional<std::string> named = line.value("--gc");
    const auto collections = named ? std::optional(readCollections(*named)) : std::nullopt;
    const std::optional<uint32_t> stepNumber = line.number("--step");
    if (stepNumber && !holdsOneStep(exporter.format))
        throw UserError(Message(GCLAB_TEXT("--step is for a PNG or an SVG only.")));
    Patience patience(line);

    const bool isSaved = isScenarioFile(QString::fromStdString(line.path));
    const SavedScenario saved = line.savedScenario();
    const Launch launch(saved.scenario, isSaved);
    exporter.look.title = QString::fromStdString(saved.scenario.fileName);
    exporter.checkPath();
    printWarnings(launch.settings.warnings);
    printWarnings(launch.settings.notes);
    if (!line.flags.logFile.empty()) printWarnings({Message(GCLAB_TEXT("gclab render writes no log file."))});

    Experiment experiment(launch.settings.options, launch.workload());
    const History& history = experiment.history();
    const Position position = isSaved ? playBackWithin(experiment, saved, patience) : Position();
    const bool endsAsSaved = isSaved && !collections;
    const StepRange steps = endsAsSaved ? StepRange{0, position.step} : recordWithin(experiment, collections, patience);
    if (exporter.format == Format::Csv) {
        writeSourceFile(exporter.path, graphsAsCsv(history, steps.last));
    } else if (endsAsSaved) {
        exporter.write(std::make_shared<const Moment>(history.at(position)), Exporter::placeOf(position.step));
    } else if (holdsOneStep(exporter.format)) {
        const StepNumber step = steps.first + stepNumber.value_or(1) - 1;
        if (step > steps.last)
            throw UserError(Message(GCLAB_TEXT("There is no step %1: --gc %2 has %3 in all."), step - steps.first + 1,
                                    named.value_or(""), steps.count()));
        exporter.write(std::make_shared<const Moment>(history.at({step})), Exporter::placeOf(step, steps));
    } else {
        exporter.progress = [lines = ProgressLines()](uint64_t done, uint64_t total) mutable {
            lines.say([&] { return Message(GCLAB_TEXT("Drawn %1 of %2 steps."), done, total); });
        };
        exporter.write(history, steps);
    }
    return 0;
}

} // namespace

Command renderCommand() {
    return {
        .name = "render",
        .usage = "[options] File.java --gc N -o FILE",
        .summary = GCLAB_TEXT("No window: a step as PNG or SVG, a collection as PDF or GIF, or the graphs as CSV."),
        .operand = Operand::JavaFile,
        .options = {{"-o", "FILE", GCLAB_TEXT("The file to write. Its ending chooses the format.")},
                    {"--gc", "N|N-M", GCLAB_TEXT("Collection N, or N to M. A CSV without it has the whole run.")},
                    {"--step", "K", GCLAB_TEXT("For PNG and SVG: which line of gclab explain --gc N. Default: 1.")},
                    {"--size", "WxH", GCLAB_TEXT("In pixels. Default: 1280x720.")},
                    {"--theme", "light|dark", GCLAB_TEXT("The colours. Default: light.")},
                    {"--view", "objects|map|graph", GCLAB_TEXT("How the heap is drawn. Default: objects.")},
                    {"--arrows", "", GCLAB_TEXT("Show the references of every live object.")},
                    {"--hold", "SECONDS", GCLAB_TEXT("How long a GIF rests on each step. Default: time to read it.")},
                    Patience::option},
        .needs = Command::always<Needs::Fonts>,
        .perform = render};
}

} // namespace gclab
