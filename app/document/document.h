#pragma once

#include "app/scenario/examples.h"
#include "core-gc/base/message.h"

#include <QObject>

#include <functional>

namespace gclab {

class ProgramEditor;

/// The program in the editor, and where it came from. Nothing here drops unsaved edits without asking; a function that
/// returns false has been cancelled, or has told the user why it failed.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(ProgramEditor& editor);

    /// "Shop.java"
    QString fileName() const { return origin_.fileName; }
    /// An example's title, or the file's name.
    QString title() const;
    /// Null for a file.
    const Example* example() const { return origin_.example; }

    /// Empty unless it has a file.
    const QString& path() const { return origin_.path; }

    /// For a file that has been read already.
    void load(const QString& path, const QByteArray& source);
    bool open(const Example& example);
    bool open(const QString& path);
    /// For a program that has no file of its own, such as a lesson's.
    bool open(const QString& fileName, const Message& title, const QByteArray& source);
    bool startNew();
    bool save();
    bool saveAs();
    bool mayDiscard();
    /// Asked before the run on show ends, for what the user has added to that.
    std::function<bool()> mayLeaveRun = [] { return true; };

    /// If the editor's bytes are not UTF-8, shows them as that encoding, and saves in it from then on. Throws
    /// UserError.
    void decodeAs(const std::string& encoding);

Q_SIGNALS:
    void nameChanged();

private:
    struct Origin {
        QString fileName;
        QString path;  ///< empty for an example or a new program
        Message title; ///< if it is not the file's name
        const Example* example = nullptr;
    };

    void replace(Origin origin, const QByteArray& source);
    bool write(const QString& path);
    bool mayDropEdits();

    ProgramEditor& editor_;
    Origin origin_;
    QByteArray original_;
    std::string encoding_; ///< empty if the editor has the file's own bytes
};

} // namespace gclab
