#pragma once

#include "app/scenario/examples.h"

#include <QObject>

namespace gclab {

class ProgramEditor;

/// The program in the editor, and where it came from. Nothing here drops unsaved edits without asking; a function that
/// returns false has been cancelled, or has told the user why it failed.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(ProgramEditor& editor);

    /// "Shop.java"
    QString fileName() const;
    /// An example's title, or the file's name.
    QString title() const;
    /// Null for a file.
    const Example* example() const { return example_; }

    /// For a file that has been read already.
    void load(const QString& path, const QByteArray& source);
    bool open(const Example& example);
    bool open(const QString& path);
    bool askAndOpen();
    bool startNew();
    bool save();
    bool saveAs();
    bool mayDiscard();

    /// If the editor's bytes are not UTF-8, shows them as that encoding, and saves in it from then on. Throws
    /// UserError.
    void decodeAs(const std::string& encoding);

Q_SIGNALS:
    void nameChanged();

private:
    void replace(const QString& path, const Example* example, const QByteArray& source);
    bool write(const QString& path);
    void complain(const QString& text) const;

    ProgramEditor& editor_;
    QString path_; ///< empty for an example or a new program
    const Example* example_ = nullptr;
    QByteArray original_;
    std::string encoding_; ///< empty if the editor has the file's own bytes
};

} // namespace gclab
