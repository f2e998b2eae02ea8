#include "widgets/editor/program_editor.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QTextLayout>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexerjava.h>

namespace gclab {
namespace {

constexpr int numberMargin = 0, arrowMargin = 1;
constexpr int breakpointMarker = 0, arrowMarker = 1, lineMarker = 2, errorIndicator = 8;
constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

class JavaLexer : public QsciLexerJava {
public:
    using QsciLexerJava::QsciLexerJava;

    const char* keywords(int set) const override {
        if (set != 1) return nullptr;
        return "abstract assert boolean break byte case catch char class continue default do double else enum extends "
               "false final finally float for if implements import instanceof int interface long native new null "
               "package private protected public return short static strictfp super switch synchronized this throw "
               "throws transient true try var void volatile while";
    }
};

} // namespace

ProgramEditor::ProgramEditor() {
    setUtf8(true);
    setLexer(new JavaLexer(this));
    setFrameShape(NoFrame);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setAutoIndent(true);
    lexer()->setAutoIndentStyle(AiMaintain); // its guesses from braces and keywords are often wrong
    setIndentationsUseTabs(false);
    setIndentationWidth(2);
    setTabWidth(4);
    setMarginLineNumbers(numberMargin, true);
    for (const int margin : {numberMargin, arrowMargin}) {
        setMarginSensitivity(margin, true);
        SendScintilla(SCI_SETMARGINCURSORN, margin, SC_CURSORARROW);
    }
    connect(this, &QsciScintilla::marginClicked, this, [this](int, int index) { toggleBreakpoint(index + 1); });
    connect(this, &QsciScintilla::linesChanged, this, &ProgramEditor::breakpointsChanged, Qt::QueuedConnection);
    markerDefine(Circle, breakpointMarker);
    markerDefine(RightTriangle, arrowMarker);
    markerDefine(Background, lineMarker);
    indicatorDefine(SquiggleIndicator, errorIndicator);
    setAnnotationDisplay(AnnotationStandard);
    // With Ctrl, these are the window's.
    for (const auto key : {Qt::Key_Plus, Qt::Key_Minus, Qt::Key_T, Qt::Key_L})
        if (QsciCommand* command = standardCommands()->boundTo((Qt::CTRL | key).toCombined())) command->setKey(0);
    connect(this, &QsciScintilla::textChanged, this, &ProgramEditor::clearError, Qt::QueuedConnection);
    connect(this, &QsciScintilla::linesChanged, this, &ProgramEditor::fitMargin);
    applyTheme();
}

void ProgramEditor::setSource(QByteArray source) {
    hasByteOrderMark_ = source.startsWith(byteOrderMark);
    if (hasByteOrderMark_) source.remove(0, byteOrderMark.size());
    clearError();
    setRunningLine(0);
    markerDeleteAll(breakpointMarker);
    Q_EMIT breakpointsChanged();
    QSignalBlocker noEdit(this);
    setEolMode(source.contains("\r\n") ? EolWindows : EolUnix);
    SendScintilla(SCI_CLEARALL);
    SendScintilla(SCI_APPENDTEXT, uintptr_t(source.size()), source.constData());
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    noEdit.unblock(); // QScintilla learns of the save point through a signal of its own
    setModified(false);
    fitMargin();
}

QByteArray ProgramEditor::source() const {
    QByteArray text(static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), length());
    return hasByteOrderMark_ ? text.prepend(byteOrderMark) : text;
}

void ProgramEditor::setRunningLine(uint32_t line) {
    if (std::exchange(runningLine_, line) == line) return;
    markerDeleteAll(arrowMarker);
    markerDeleteAll(lineMarker);
    if (line == 0) return;
    const int index = int(line) - 1;
    markerAdd(index, arrowMarker);
    markerAdd(index, lineMarker);
    if (hasFocus()) return; // do not scroll away from someone who is typing
    // In rows, since long lines wrap. It scrolls no further than it must, and leaves a row or two around the line.
    SendScintilla(SCI_ENSUREVISIBLE, index);
    const long top = SendScintilla(SCI_VISIBLEFROMDOCLINE, index), end = top + SendScintilla(SCI_WRAPCOUNT, index);
    const long first = std::max(SendScintilla(SCI_GETFIRSTVISIBLELINE), end + 2 - SendScintilla(SCI_LINESONSCREEN));
    setFirstVisibleLine(int(std::max(0L, std::min(first, top - 2))));
}

void ProgramEditor::toggleBreakpoint(uint32_t line) {
    const int index = int(line) - 1;
    const auto isSet = [&] { return (markersAtLine(index) & 1U << breakpointMarker) != 0; };
    if (!isSet())
        markerAdd(index, breakpointMarker);
    else
        while (isSet()) markerDelete(index, breakpointMarker); // joining two lines leaves both of theirs
    Q_EMIT breakpointsChanged();
}

std::vector<uint32_t> ProgramEditor::breakpoints() const {
    std::vector<uint32_t> lines;
    for (int line = 0; (line = markerFindNext(line, 1U << breakpointMarker) + 1) > 0;) lines.push_back(line);
    return lines;
}

void ProgramEditor::goToLine(uint32_t line) {
    setSelection(int(line) - 1, 0, int(line), 0);
    ensureCursorVisible();
}

void ProgramEditor::showError(const java::SourcePlace& place, const QString& cause) {
    clearError();
    error_ = cause;
    errorLine_ = std::min(place.line, lines()) - 1;
    const long lineEnd = SendScintilla(SCI_GETLINEENDPOSITION, errorLine_);
    const auto after = [&](long position, long characters) {
        const long moved = SendScintilla(SCI_POSITIONRELATIVE, position, characters); // 0 past the end of the text
        return moved < position ? lineEnd : std::min(moved, lineEnd);
    };
    const long start = after(SendScintilla(SCI_POSITIONFROMLINE, errorLine_), place.column - 1);
    const long end = after(start, place.length), from = std::max(0L, std::min(start, end - 1));
    SendScintilla(SCI_SETINDICATORCURRENT, errorIndicator);
    SendScintilla(SCI_INDICATORFILLRANGE, from, end - from);
    layOutError();
    SendScintilla(SCI_GOTOPOS, start);
    SendScintilla(SCI_VERTICALCENTRECARET);
}

void ProgramEditor::clearError() {
    if (std::exchange(error_, {}).isEmpty()) return;
    clearAnnotations();
    SendScintilla(SCI_SETINDICATORCURRENT, errorIndicator);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
}

/// Scintilla does not wrap an annotation.
void ProgramEditor::layOutError() {
    if (error_.isEmpty()) return;
    QStringList rows;
    for (const QString& paragraph : error_.split('\n')) {
        QTextLayout layout(paragraph, errorStyle_.font());
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width() - marginWidth(numberMargin) - marginWidth(arrowMargin) - Theme::current().px(2));
            rows << ' ' + paragraph.mid(line.textStart(), line.textLength()) + ' ';
        }
        layout.endLayout();
    }
    annotate(errorLine_, rows.join('\n'), errorStyle_);
}

void ProgramEditor::fitMargin() {
    setMarginWidth(numberMargin, QString::number(std::max(10, lines())) + ' ');
}

void ProgramEditor::applyTheme() {
    const Theme theme = Theme::current();
    const auto inPoints = [this](QFont font) { // Scintilla knows no pixel sizes
        font.setPointSizeF(font.pixelSize() * 72.0 / logicalDpiY());
        return font;
    };
    QFont font = inPoints(theme.monoFont(0.92));
    font.setFamily(
        "DejaVu Sans Mono"); // the theme's has ligatures, which Scintilla cannot turn off; != must look as typed
    QsciLexer& java = *lexer();
    java.setDefaultPaper(theme.panel);
    java.setDefaultFont(font);
    java.setPaper(theme.panel);
    java.setFont(font);
    java.setColor(theme.text);
    const auto colour = [&](std::initializer_list<int> styles, QRgb light, QRgb dark) {
        for (const int style : styles) java.setColor(theme.isDark() ? dark : light, style);
    };
    using L = QsciLexerJava;
    colour({L::Keyword}, 0x2457c5, 0x86abff);
    colour({L::Number}, 0xa8560a, 0xf2b93b);
    colour({L::DoubleQuotedString, L::SingleQuotedString, L::UnclosedString}, 0x0d7a59, 0x5fd0ae);
    colour(
        {L::Comment, L::CommentLine, L::CommentDoc, L::CommentLineDoc, L::CommentDocKeyword, L::CommentDocKeywordError},
        theme.muted.rgb(), theme.muted.rgb());
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, theme.panel);

    setMarginsFont(font);
    setMarginsBackgroundColor(theme.panel);
    setMarginsForegroundColor(blend(theme.panel, theme.muted, 0.8));
    setMarginWidth(arrowMargin, theme.px(0.9));
    fitMargin();
    setCaretForegroundColor(theme.text);
    setSelectionBackgroundColor(blend(theme.panel, theme.accent, 0.4));
    resetSelectionForegroundColor();
    setMarkerBackgroundColor(theme.accentSoft, lineMarker);
    setMarkerBackgroundColor(theme.survivor, arrowMarker);
    setMarkerForegroundColor(theme.survivor.darker(120), arrowMarker);
    setMarkerBackgroundColor(theme.stopped, breakpointMarker);
    setMarkerForegroundColor(theme.stopped, breakpointMarker);
    setIndicatorForegroundColor(theme.stopped, errorIndicator);
    errorStyle_.setFont(inPoints(theme.font(0.92)));
    errorStyle_.setColor(theme.text);
    errorStyle_.setPaper(blend(theme.panel, theme.stopped, 0.28));
    layOutError();
}

bool ProgramEditor::event(QEvent* event) {
    const bool handled = QsciScintilla::event(event);
    if (isThemeChange(event) && lexer()) applyTheme();
    if (event->type() == QEvent::Resize) layOutError();
    return handled;
}

void ProgramEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) return event->ignore(); // the window takes the keys back
    if (event->key() == Qt::Key_F9)
        return toggleBreakpoint(SendScintilla(SCI_LINEFROMPOSITION, SendScintilla(SCI_GETCURRENTPOS)) + 1);
    QsciScintilla::keyPressEvent(event);
}

} // namespace gclab
