#include "app/document/document.h"

#include "app/scenario/source_file.h"
#include "widgets/controls/questions.h"
#include "widgets/editor/program_editor.h"
#include "widgets/text/quantities.h"

#include <QFileInfo>

namespace gclab {
namespace {

constexpr const char* newProgram = R"(//JAVA_OPTIONS -Xms4k -Xmx4k
//JAVA_OPTIONS -XX:-UseTLAB
public class Main {
  public static void main(
      String[] args) {
    for (int i = 0; i < 100; i++) {
      byte[] data = new byte[100];
    }
  }
}
)";

/// Whether saving would put UTF-8, as typed here, among text of another encoding.
bool mixesEncodings(const QByteArray& original, const QByteArray& edited) {
    if (original.isValidUtf8() || edited.isValidUtf8()) return false;
    qsizetype next = 0;
    for (const char byte : edited)
        if (byte & 0x80 && (next = original.indexOf(byte, next) + 1) == 0) return true;
    return false;
}

} // namespace

Document::Document(ProgramEditor& editor) : QObject(&editor), editor_(editor) {}

QString Document::title() const {
    const QString given = translated(origin_.title);
    return given.isEmpty() ? fileName() : given;
}

void Document::replace(Origin origin, const QByteArray& source) {
    origin_ = std::move(origin);
    original_ = source;
    encoding_.clear();
    editor_.setSource(source);
    Q_EMIT nameChanged();
}

void Document::load(const QString& path, const QByteArray& source) {
    const QFileInfo file(path);
    replace({file.fileName(), file.absoluteFilePath()}, source);
}

bool Document::open(const Example& example) {
    if (!mayDiscard()) return false;
    replace({.fileName = example.fileName, .title = Message(example.title), .example = &example}, example.source());
    return true;
}

bool Document::open(const QString& path) {
    try {
        const QByteArray source = readSourceFile(path);
        if (!mayDiscard()) return false;
        load(path, source);
        return true;
    } catch (const UserError& error) {
        complain(editor_, translated(error.message()));
        return false;
    }
}

bool Document::open(const QString& fileName, const Message& title, const QByteArray& source) {
    if (!mayDiscard()) return false;
    replace({.fileName = fileName, .title = title}, source);
    return true;
}

bool Document::startNew() {
    return open("Main.java", {}, newProgram);
}

bool Document::save() {
    return origin_.path.isEmpty() ? saveAs() : write(origin_.path);
}

bool Document::saveAs() {
    const QString path =
        askWhereToSave(editor_, tr("Save the program"), origin_.path.isEmpty() ? fileName() : origin_.path,
                       tr("Java files (*.java);;All files (*)"), ".java");
    return !path.isEmpty() && write(path);
}

bool Document::write(const QString& path) {
    const QByteArray source = editor_.source();
    if (mixesEncodings(original_, source)) {
        complain(editor_,
                 tr("%1 was not saved. It is not UTF-8, and adding characters beyond ASCII would leave it in two "
                    "encodings. Remove them, or give its encoding in the flags, as in --encoding GBK.")
                     .arg(fileName()));
        return false;
    }
    try {
        writeSourceFile(path, encodeSource(source, encoding_));
    } catch (const UserError& error) {
        complain(editor_, translated(error.message()));
        return false;
    }
    origin_ = {QFileInfo(path).fileName(), path};
    editor_.setModified(false);
    Q_EMIT nameChanged();
    return true;
}

void Document::decodeAs(const std::string& encoding) {
    // A wrong guess can be put right for as long as nothing has been edited.
    const bool guessesAgain = !encoding_.empty() && encoding != encoding_ && !editor_.isModified();
    const QByteArray bytes = guessesAgain ? encodeSource(editor_.source(), encoding_) : editor_.source();
    if (encoding.empty() || bytes.isValidUtf8()) return;
    const QByteArray text = decodeSource(bytes, encoding);
    if (editor_.isModified())
        editor_.setText(QString::fromUtf8(text)); // which keeps it modified
    else
        editor_.setSource(text);
    encoding_ = encoding;
}

/// The run comes last, because an answer about it is remembered, and must not be followed by a Cancel.
bool Document::mayDiscard() {
    return mayDropEdits() && mayLeaveRun();
}

bool Document::mayDropEdits() {
    if (!editor_.isModified()) return true;
    const int answer = ask(editor_, tr("%1 has changes that are not saved.").arg(fileName()),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace gclab
