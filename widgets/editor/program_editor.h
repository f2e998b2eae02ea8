#pragma once

#include "core-gc/java/compile_error.h"

#include <Qsci/qsciscintilla.h>
#include <Qsci/qscistyle.h>

namespace gclab {

/// Edits Java. It holds the file's own bytes, so line ends and whatever is not UTF-8 come out as they went in.
class ProgramEditor : public QsciScintilla {
    Q_OBJECT
public:
    ProgramEditor();

    /// Also forgets the undo history, and counts as unmodified.
    void setSource(QByteArray source);
    QByteArray source() const;

    /// From 1; 0 for none.
    void setRunningLine(uint32_t line);
    uint32_t runningLine() const { return runningLine_; }
    /// Puts the cursor there.
    void goToLine(uint32_t line);

    /// A click in the gutter, or F9, sets or removes one. They move with the text. Lines count from 1.
    void toggleBreakpoint(uint32_t line);
    std::vector<uint32_t> breakpoints() const;

    /// Underlines the place and writes the cause beneath it, until the next edit.
    void showError(const java::SourcePlace& place, const QString& cause);
    void clearError();

Q_SIGNALS:
    void breakpointsChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void applyTheme();
    void fitMargin();
    void layOutError();

    QsciStyle errorStyle_;
    QString error_;
    int errorLine_ = 0;
    uint32_t runningLine_ = 0;
    bool hasByteOrderMark_ = false;
};

} // namespace gclab
