#pragma once

#include "app/scenario/source_file.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

namespace gclab {

inline QString samplePath(const QString& name) {
    return GCLAB_SOURCE_DIR "/tests/app/course/samples/" + name;
}

/// A teacher's folder, with the sample's program in it.
class LessonFolder {
public:
    LessonFolder() { write("Cafe.java", readSourceFile(samplePath("Cafe.java"))); }

    QString write(const QString& name, const QByteArray& bytes) const {
        writeSourceFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    /// The sample lesson with one piece replaced.
    QString writeChanged(const QByteArray& before, const QByteArray& after) const {
        QByteArray text = readSourceFile(samplePath("format1.yaml"));
        EXPECT_TRUE(text.contains(before)) << before.toStdString();
        return write("lesson.yaml", text.replace(text.indexOf(before), before.size(), after));
    }

private:
    QTemporaryDir folder_;
};

} // namespace gclab
