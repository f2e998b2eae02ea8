#pragma once

#include "core-gc/base/processes.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>

namespace gclab {

inline std::string recordedFile(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(GCLAB_SOURCE_DIR "/tests/attach/counters/" + name, std::ios::binary).rdbuf();
    return bytes.str();
}

/// A process that has mapped a recorded counter file as a JVM would, in a temporary folder of its own.
class RecordedJvm {
public:
    explicit RecordedJvm(const std::string& recording, const std::string& fileName = "")
        : bytes(recordedFile(recording + ".perf")) {
        std::string pattern = std::filesystem::temp_directory_path() / "gclab-test-XXXXXX";
        home = mkdtemp(pattern.data());
        const std::filesystem::path folder = home / (fileName.empty() ? "hsperfdata_user" : "lib");
        std::filesystem::create_directory(folder);
        file = folder / "new";
        std::ofstream(file, std::ios::binary) << bytes;

        const int descriptor = open(file.c_str(), O_RDWR);
        void* mapping = mmap(nullptr, bytes.size(), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
        close(descriptor);
        child_ = fork();
        if (child_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            while (true) pause();
        }
        munmap(mapping, bytes.size());
        id = ProcessId(child_);
        file = folder / (fileName.empty() ? number() : fileName);
        std::filesystem::rename(folder / "new", file);
    }

    ~RecordedJvm() {
        end();
        std::filesystem::remove_all(home);
    }

    RecordedJvm(const RecordedJvm&) = delete;
    RecordedJvm& operator=(const RecordedJvm&) = delete;

    std::string number() const { return std::to_string(uint32_t(id)); }

    /// Leaves the file behind.
    void end() {
        if (child_ > 0) kill(child_, SIGKILL), waitpid(child_, nullptr, 0);
        child_ = 0;
    }

    void overwrite(size_t offset, const std::string& with) const {
        std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(std::streamoff(offset)) << with;
    }

    void set(const std::string& counter, int64_t value) const {
        const size_t afterName = bytes.find(counter + '\0') + counter.size() + 1;
        overwrite((afterName + 7) / 8 * 8, {reinterpret_cast<const char*>(&value), sizeof value});
    }

    const std::string bytes;
    std::filesystem::path home, file;
    ProcessId id{};

private:
    pid_t child_;
};

} // namespace gclab
