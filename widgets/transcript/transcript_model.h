#pragma once

#include "core-gc/journal/history/history.h"

#include <QAbstractListModel>

#include <deque>

namespace gclab {

/// The latest lines of a run's text, each of which knows when it was written.
class TranscriptModel : public QAbstractListModel {
public:
    TranscriptModel(bool showsFuture, QObject* parent) : QAbstractListModel(parent), showsFuture_(showsFuture) {}

    void clear();
    void append(const TextRecord& record);
    /// Tells the views what this and append() have changed. Returns whether anything has.
    bool setPlace(StepNumber step, uint32_t collection);

    int rowsWritten() const { return written_; }
    /// The row to keep in view: the last of the collection under way, or the last written.
    int rowOfInterest() const;
    uint32_t collectionOf(int row) const { return lines_[row].collection; }
    size_t longestLine() const { return longest_; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Line {
        /// From that step on, the line is that long.
        struct Stage {
            StepNumber step;
            size_t length;
        };
        std::string text;
        std::vector<Stage> stages;
        uint32_t collection = 0;
        bool isError = false;
    };

    void addToLine(const TextRecord& record, std::string_view piece);

    bool showsFuture_;
    std::deque<Line> lines_;
    bool lineIsOpen_ = false;
    size_t longest_ = 0;
    StepNumber step_ = 0;
    uint32_t collection_ = 0;
    int rows_ = 0, written_ = 0;
};

} // namespace gclab
