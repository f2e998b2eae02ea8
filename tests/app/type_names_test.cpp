#include <gtest/gtest.h>

#include <QDirIterator>
#include <QRegularExpression>

#include <map>

namespace {

// The linker would merge their inline destructors without a word, and the program would crash somewhere else.
TEST(SourcesTest, NoTwoHeadersDefineATypeOfOneName) {
    const QRegularExpression definition(R"(^(?:namespace ([\w:]+)|(?:struct|class) (\w+)(?: [^;]*)?) \{)");
    std::map<QString, QString> headers;
    for (const char* folder : {"/app", "/core-gc", "/widgets"}) {
        for (QDirIterator files(GCLAB_SOURCE_DIR + QString(folder), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            ASSERT_TRUE(file.open(QIODevice::ReadOnly));
            QStringList scope;
            while (!file.atEnd()) {
                const QString line = file.readLine();
                const QRegularExpressionMatch match = definition.match(line);
                if (line.startsWith("} // namespace") && !scope.isEmpty()) scope.removeLast();
                if (match.hasCaptured(1)) scope << match.captured(1);
                if (!match.hasCaptured(2)) continue;
                const QString name = scope.join("::") + "::" + match.captured(2);
                EXPECT_EQ(headers.try_emplace(name, file.fileName()).first->second.toStdString(),
                          file.fileName().toStdString())
                    << name.toStdString();
            }
        }
    }
    EXPECT_TRUE(headers.contains("gclab::Experiment"));
}

} // namespace
