#pragma once

#include "core-gc/options/flag_set.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace gclab {

/// A field for each flag of the table that acts under the collector.
class FlagsForm : public QWidget {
    Q_OBJECT
public:
    FlagsForm();

    void display(const FlagSet& flags, CollectorId collector);

Q_SIGNALS:
    /// As typed, or "1" or "0" for a switch; empty if the field was cleared.
    void edited(const gclab::Flag* flag, const QString& text);

private:
    struct Row {
        const Flag* flag;
        QWidget* heading; ///< of its topic
        QWidget* widget;
        QLineEdit* field = nullptr; ///< one of these two
        QCheckBox* box = nullptr;
    };

    Row makeFlagRow(const Flag& flag, QWidget* heading);

    std::vector<Row> rows_;
};

} // namespace gclab
