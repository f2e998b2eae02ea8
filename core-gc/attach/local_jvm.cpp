#include "core-gc/attach/local_jvm.h"

#include "core-gc/attach/counter_table.h"
#include "core-gc/base/message.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <set>

namespace gclab {
namespace {

namespace fs = std::filesystem;

bool isCounterFolder(const fs::path& folder) {
    return folder.filename().string().starts_with("hsperfdata_");
}

/// As many as can be read: other users' folders are closed, and JVMs come and go meanwhile.
std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error))
        entries.push_back(at->path());
    return entries;
}

std::vector<fs::path> counterFilesIn(const fs::path& home) {
    std::vector<fs::path> files;
    for (const fs::path& folder : entriesOf(home))
        if (isCounterFolder(folder)) std::ranges::copy(entriesOf(folder), std::back_inserter(files));
    return files;
}

std::optional<ProcessId> parseProcessId(std::string_view text) {
    uint32_t id = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
    if (error != std::errc() || end != text.data() + text.size() || id == 0) return {};
    return ProcessId(id);
}

UserError noPermission(ProcessId id) {
    return UserError(Message(
        GCLAB_TEXT("You have no permission to read the counters of process %1. Run gclab as the user who started it."),
        uint32_t(id)));
}

/// The file that the process writes to. A file's name proves nothing: a JVM that is killed leaves its file behind, and
/// its id goes to another process.
fs::path counterFileOf(ProcessId id, const std::optional<Process>& process, const CounterHome& home) {
    const std::string number = std::to_string(uint32_t(id));
    const std::vector<fs::path> files = counterFilesIn(home.folder);
    const auto named = std::ranges::find_if(files, [&](const fs::path& file) { return file.filename() == number; });
    if (home.isOnlyPlace && named == files.end())
        throw UserError(Message(GCLAB_TEXT("Process %1 has no counter file under %2, which GCLAB_PERFDATA_ROOT names."),
                                number, home.folder.string()));
    const auto mapped = process ? filesMappedBy(id) : std::vector<MappedFile>();
    if (!mapped && named == files.end()) throw noPermission(id);
    if (!mapped) return *named;

    for (const MappedFile& file : *mapped) {
        if (!file.isWrittenThrough || !isCounterFolder(file.path.parent_path())) continue;
        if (file.isDeleted)
            throw UserError(Message(GCLAB_TEXT("The counter file of JVM %1, %2, has been deleted, perhaps by a "
                                               "cleaner of temporary files. Only a restart brings it back."),
                                    number, file.path.string()));
        return std::ranges::count(files, file.path) && file.path.filename() == number ? file.path : file.fromOutside;
    }
    if (std::ranges::any_of(*mapped, [](const MappedFile& file) { return file.path.filename() == "libjvm.so"; }))
        throw UserError(Message(GCLAB_TEXT("Process %1 is a JVM, but it publishes no counters. Start it without "
                                           "-XX:-UsePerfData and -XX:+PerfDisableSharedMem, and with room in /tmp."),
                                number));
    if (named != files.end())
        throw UserError(Message(GCLAB_TEXT("JVM %1 has ended. Its counter file, %2, is stale: it was left behind."),
                                number, named->string()));
    if (!process) throw UserError(Message(GCLAB_TEXT("There is no process %1."), number));
    throw UserError(Message(GCLAB_TEXT("Process %1 (%2) is not a JVM."), number, process->name));
}

} // namespace

CounterHome usualCounterHome() {
    const char* named = std::getenv("GCLAB_PERFDATA_ROOT");
    return named && *named ? CounterHome{named, true} : CounterHome{"/tmp"};
}

LocalJvm::LocalJvm(ProcessId id, const CounterHome& home) : id_(id) {
    const std::optional<Process> process = runningProcess(id);
    path_ = counterFileOf(id, process, home);
    birth_ = process ? process->birth : 0;
    std::error_code error;
    if (fs::is_regular_file(path_, error)) file_.open(path_, std::ios::binary); // opening a pipe would wait for ever
    if (!file_.is_open()) throw noPermission(id);
    const CounterTable counters = readCounters();
    if (!counters.has("sun.gc.generation.1.space.0.used"))
        throw UserError(Message(GCLAB_TEXT("JVM %1 publishes no counters of its heap."), uint32_t(id)));
    facts_.emplace(counters);
    started_ = std::chrono::steady_clock::now() - uptimeOf(counters);
}

bool LocalJvm::isRunning() const {
    const std::optional<Process> process = runningProcess(id_);
    return process && process->birth == birth_;
}

CounterTable LocalJvm::readCounters() {
    file_.clear();
    const auto size = std::clamp<int64_t>(file_.seekg(0, std::ios::end).tellg(), 0, largestCounterFile.count());
    std::string bytes(size_t(size), '\0');
    bytes.resize(size_t(file_.seekg(0).read(bytes.data(), size).gcount()));
    return {bytes, path_.string()};
}

JvmSample LocalJvm::sample() {
    // The JVM's own clock stands still while it is stopped, and the latest JVMs publish none.
    return {readCounters(), std::chrono::steady_clock::now() - started_};
}

std::vector<LocalJvm> localJvms(const CounterHome& home) {
    std::set<ProcessId> ids;
    for (const fs::path& file : counterFilesIn(home.folder))
        if (const auto id = parseProcessId(file.filename().string())) ids.insert(*id);
    std::vector<LocalJvm> jvms;
    for (const ProcessId id : ids) {
        try {
            jvms.emplace_back(id, home);
        } catch (const UserError&) { // whoever asks for it by its id is told why
        }
    }
    return jvms;
}

ProcessId processIdIn(std::string_view text) {
    if (const auto id = parseProcessId(text)) return *id;
    throw UserError(Message(GCLAB_TEXT("'%1' is not a process id, which is a number such as 4711."), text));
}

} // namespace gclab
