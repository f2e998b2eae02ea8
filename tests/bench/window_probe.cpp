// Measures the real window from inside, at 1920x1080, and prints one "name value" a line.
//
//     gclab-window-probe frames|seek|memory|paused AMOUNT File.java FLAGS [ARGUMENT...]
//
// AMOUNT is in seconds, or for `seek` in steps. Each probe begins once the program has printed its first line.

#include "app/commands/language.h"
#include "app/scenario/source_file.h"
#include "app/window/main_window.h"
#include "core-gc/base/platform.h"
#include "core-gc/options/flag_parser.h"
#include "widgets/heap/heap_panel.h"

#include <QApplication>
#include <QFile>
#include <QFileInfo>
#include <QThread>

#include <fmt/core.h>

#include <random>

namespace gclab {
namespace {

using Stopwatch = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// A frame is all that the GUI thread does from the end of one repaint of the window to the end of the next.
class FrameTimer : public QApplication {
public:
    using QApplication::QApplication;

    std::vector<double> takeFrames() {
        busy_ = {};
        return std::exchange(frames_, {});
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) return QApplication::notify(receiver, event);
        painted_ |= event->type() == QEvent::Paint;
        if (std::exchange(inEvent_, true)) return QApplication::notify(receiver, event);
        const auto start = Stopwatch::now();
        const bool handled = QApplication::notify(receiver, event);
        busy_ += Stopwatch::now() - start;
        inEvent_ = false;
        if (std::exchange(painted_, false)) frames_.push_back(std::exchange(busy_, {}).count());
        return handled;
    }

private:
    std::vector<double> frames_;
    Milliseconds busy_{};
    bool inEvent_ = false;
    bool painted_ = false;
};

void printSpread(std::string_view name, std::vector<double> times) {
    if (times.empty()) throw std::runtime_error("the window painted no frame");
    std::sort(times.begin(), times.end());
    fmt::print("{0}.count {1}\n{0}.median {2}\n{0}.p99 {3}\n", name, times.size(), times[times.size() / 2],
               times[(times.size() - 1) * 99 / 100]);
}

void runEventsFor(double seconds) {
    QEventLoop loop;
    QTimer::singleShot(int(1000 * seconds), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double residentMegabytes() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

class WindowProbe {
public:
    /// Stands paused after the program's first line of output, and not before `step`.
    WindowProbe(FrameTimer& timer, const QString& path, const Scenario& scenario, StepNumber step) : timer_(timer) {
        window_.showFile(path, scenario);
        window_.resize(1920, 1080);
        window_.show();

        const Launch launch(scenario);
        auto experiment = std::make_unique<Experiment>(launch.settings.options, launch.workload());
        const History& history = experiment->history();
        const auto hasPrinted = [&] {
            return std::ranges::any_of(history.textSince(0),
                                       [](const auto& text) { return text.stream == Stream::Out; });
        };
        const auto runTo = [&](StepNumber goal) {
            experiment->runTo(goal);
            experiment->awaitIdle();
        };
        while (!hasPrinted() && !experiment->outcome()) runTo(history.lastStep() + 1);
        runTo(step);
        playback_.resume(std::move(experiment), history.lastStep());
        runEventsFor(0.3);
    }

    void measureFrames(double seconds) {
        using View = HeapPanel::View;
        for (const auto& [view, name] :
             {std::pair{View::Objects, "objects"}, {View::Map, "map"}, {View::Graph, "graph"}}) {
            window_.findChild<HeapPanel*>()->setView(view);
            runEventsFor(0.2);
            printSpread(name, play(stepAFrame, seconds));
        }
        fmt::print("objects {}\n", playback_.moment()->scene.objects.size());
    }

    void measureSeeks() {
        constexpr int seeks = 100;
        const StepNumber first = history().firstStep(), last = history().lastStep();
        std::mt19937_64 random(1);
        std::vector<double> anywhere, back;
        for (int i = 0; i < seeks; ++i) {
            anywhere.push_back(timeToShow([&] { playback_.seek({first + random() % (last - first)}); }));
            back.push_back(timeToShow([&] { playback_.stepBack(); }));
        }
        printSpread("seek", anywhere);
        printSpread("back", back);
        playback_.seek({last});
        printSpread("frame", play(stepAFrame, 1));
        fmt::print("steps {}\n", last - first + 1);
    }

    void measureMemory(double seconds) {
        play(Speed{Speed::full - 1}, seconds / 10);
        fmt::print("early {}\n", residentMegabytes());
        play(Speed{Speed::full - 1}, seconds * 9 / 10);
        fmt::print("late {}\ncap {}\nsteps {}\ndropped {}\n", residentMegabytes(), Experiment::defaultHistoryCap / 1_MB,
                   history().lastStep(), history().firstStep());
    }

    void measurePaused(double seconds) {
        play(stepAFrame, 0.5);
        runEventsFor(1); // for the last glide to end
        const ProcessorTime before = processorTime();
        runEventsFor(seconds);
        const ProcessorTime after = processorTime();
        fmt::print("share {}\n", inSeconds(after.user + after.system - before.user - before.system) / seconds);
    }

private:
    static constexpr Speed stepAFrame{7};
    static_assert(Speed::stepsPerSecond[stepAFrame.notch] == 60);

    const History& history() const { return playback_.experiment()->history(); }

    std::vector<double> play(Speed speed, double seconds) {
        timer_.takeFrames();
        playback_.setSpeed(speed);
        playback_.play();
        runEventsFor(seconds);
        playback_.pause();
        return timer_.takeFrames();
    }

    static double timeToShow(FunctionRef<void()> move) {
        const auto start = Stopwatch::now();
        move();
        QApplication::processEvents();
        return Milliseconds(Stopwatch::now() - start).count();
    }

    FrameTimer& timer_;
    MainWindow window_;
    Playback& playback_ = const_cast<Playback&>(window_.playback()); // the probe acts for the transport bar
};

void runProbe(FrameTimer& timer, const std::vector<std::string>& words) {
    if (words.size() < 4) throw std::runtime_error("usage: PROBE AMOUNT File.java FLAGS [ARGUMENT...]");
    const std::string& name = words[0];
    const double amount = std::stod(words[1]);
    const QString path = QString::fromStdString(words[2]);
    const Scenario scenario{QFileInfo(path).fileName().toStdString(),
                            readSourceFile(path).toStdString(),
                            parseFlagsInSource("FLAGS", "//JAVA_OPTIONS " + words[3]),
                            {words.begin() + 4, words.end()}};
    WindowProbe probe(timer, path, scenario, name == "seek" ? StepNumber(amount) : 0);
    if (name == "frames") return probe.measureFrames(amount);
    if (name == "seek") return probe.measureSeeks();
    if (name == "memory") return probe.measureMemory(amount);
    if (name == "paused") return probe.measurePaused(amount);
    throw std::runtime_error("no such probe: " + name);
}

} // namespace
} // namespace gclab

int main(int argc, char** argv) {
    int qtArgc = 1;
    gclab::FrameTimer timer(qtArgc, argv);
    try {
        gclab::useLanguage("en");
        gclab::runProbe(timer, {argv + 1, argv + argc});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
