#include "tests/monkey/trail.h"

#include <execinfo.h>
#include <unistd.h>

#include <condition_variable>
#include <csignal>
#include <cstring>
#include <utility>

// The sanitizers end in abort(), so that their reports get the trail too.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" const char* __asan_default_options() {
    return "abort_on_error=1";
}
extern "C" const char* __ubsan_default_options() {
    return "abort_on_error=1:print_stacktrace=1";
}
// NOLINTEND(bugprone-reserved-identifier)

namespace gclab {
namespace {

const Trail* trailForSignals = nullptr;

void putText(const char* text) {
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text, std::strlen(text));
}

void reportSignal(int signal) {
    std::array<void*, 64> stack{};
    backtrace_symbols_fd(stack.data(), backtrace(stack.data(), int(stack.size())), STDERR_FILENO);
    if (trailForSignals) trailForSignals->print();
    _exit(128 + signal);
}

} // namespace

Trail::Trail(uint64_t seed)
    : watchdog_([this, guiThread = pthread_self()](const std::stop_token& stop) { watch(stop, guiThread); }) {
    qstrncpy(heading_.data(), qPrintable(QString("FAILED with seed %1. The last actions:\n").arg(seed)),
             heading_.size());
    trailForSignals = this;
    std::signal(SIGABRT, reportSignal);
#ifndef __SANITIZE_ADDRESS__ // which has more to say about these
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) std::signal(signal, reportSignal);
#endif
}

Trail::~Trail() {
    trailForSignals = nullptr;
}

void Trail::add(uint64_t action, const QString& deed) {
    Line& line = lines_.at(count_ % lines_.size());
    const QByteArray text = QByteArray::number(qulonglong(action)) + ' ' + deed.simplified().toUtf8();
    qstrncpy(line.data(), text.left(qsizetype(line.size()) - 2) + '\n', line.size());
    ++count_;
}

void Trail::print() const {
    putText(heading_.data());
    for (size_t i = 0; i < lines_.size(); ++i) putText(lines_.at((count_ + i) % lines_.size()).data());
}

void Trail::watch(const std::stop_token& stop, pthread_t guiThread) const {
    constexpr std::chrono::seconds patience(60); // far more than any action takes, even on a busy machine
    std::mutex mutex;
    std::condition_variable_any never;
    std::unique_lock lock(mutex);
    for (size_t seen = SIZE_MAX; !stop.stop_requested(); never.wait_for(lock, stop, patience, [] { return false; })) {
        if (std::exchange(seen, count_) != count_) continue;
        putText("The window has hung, here:\n");
        pthread_kill(guiThread, SIGABRT);
    }
}

} // namespace gclab
