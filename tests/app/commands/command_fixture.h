#pragma once

#include <gmock/gmock.h>

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace gclab {

/// Runs the real executable, with no display, in a folder of its own.
class CommandTest : public testing::Test {
protected:
    struct Result {
        int status;
        std::string out, err;
    };

    QString pathOf(const QString& name) const { return folder_.filePath(name); }

    void write(const QString& name, const QByteArray& bytes) {
        QFile file(pathOf(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    std::string read(const QString& name) {
        QFile file(pathOf(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "no such file";
    }

    Result gclab(const QString& line) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
        environment.insert("LC_ALL", "C");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(GCLAB_EXECUTABLE, QProcess::splitCommand(line));
        EXPECT_TRUE(process.waitForFinished(-1));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    void expectRefusal(const QString& line, const std::string& cause) {
        SCOPED_TRACE(line.toStdString());
        const Result result = gclab(line);
        EXPECT_EQ(result.status, 1);
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, testing::HasSubstr(cause));
    }

private:
    QTemporaryDir folder_;
};

} // namespace gclab
