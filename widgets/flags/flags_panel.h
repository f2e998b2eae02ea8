#pragma once

#include "core-gc/options/flag_set.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QScrollArea;

namespace gclab {

class FlagsForm;
class Notice;

/// For a label: with hyphens that do not break, so that a flag stays on one line.
QString flagsText(const FlagSet& flags);

/// The window's own flags, which win over the program's //JAVA_OPTIONS: a box to paste them into, and a form that
/// writes into that box.
class FlagsPanel : public QWidget {
    Q_OBJECT
public:
    FlagsPanel();

    /// What the box holds. Throws FlagError.
    FlagSet flags() const;
    /// Does not signal.
    void setFlags(FlagSet flags);
    /// Drops the flags that were about one file: its encoding and its method.
    void forgetFile();
    QString text() const;

    /// Shows the flags of a run that has started, with what there is to say about them.
    void showRun(const FlagSet& fromProgram, const Settings& settings);
    void showError(const UserError& error);

Q_SIGNALS:
    /// The box has been typed in.
    void edited();
    void runRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void change(const Flag* flag, const QString& text);

    QPlainTextEdit* box_;
    QLabel* fromProgram_;
    Notice* notice_;
    QScrollArea* scroller_;
    FlagsForm* form_ = nullptr; ///< made when first shown
    FlagSet inForce_;
    CollectorId collector_ = CollectorId::Serial;
};

} // namespace gclab
